"""Reads and checks a `plan.md`."""
