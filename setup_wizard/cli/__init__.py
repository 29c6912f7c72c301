"""Commands: parse, call, choose an exit code. Each imports its work only when it runs."""
