"""The language server. Only `skill-lint server` imports it, since pygls takes longer to load than most checks run."""
