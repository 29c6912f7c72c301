"""Pure functions from what was read, and what was answered, to what should be written."""
