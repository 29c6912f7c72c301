"""Taking back one earlier run, while all that was changed since stays."""
