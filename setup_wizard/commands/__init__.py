"""One module a command. Each returns a typed result, which `cli` renders."""
