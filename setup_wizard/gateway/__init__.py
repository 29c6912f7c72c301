"""Talking to a running OpenClaw gateway, and reading what it answers."""
