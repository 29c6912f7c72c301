"""Reads the parts of a skill's Markdown that the rules need. Spans are offsets into the file's clean text."""
