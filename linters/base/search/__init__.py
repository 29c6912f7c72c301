"""Searching texts: for many patterns at once, and for the things that a request describes."""
