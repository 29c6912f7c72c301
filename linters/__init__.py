"""Checks OpenClaw skills and their router."""
