"""The questions, and the answers file that can stand in for the person."""
