"""Adds, renames and removes skills. Each works out a Proposal in memory, and writes nothing."""
