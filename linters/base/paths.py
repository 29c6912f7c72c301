"""Paths as text: how they are shown, and how they lie to each other."""

import os
from collections.abc import Iterator


def display_path(path: str, cwd: str | None = None) -> str:
    """A path as people see it: from the current folder where it lies below that, and with forward slashes."""
    return path.removeprefix(os.path.join(cwd or os.getcwd(), "")).replace(os.sep, "/")


def ancestors(path: str) -> Iterator[str]:
    """The path itself, then each folder above it."""
    yield path
    while (parent := os.path.dirname(path)) != path:
        yield (path := parent)


def is_inside(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)


def is_link(path: str) -> bool:
    """Whether it is a symbolic link, or a Windows junction."""
    try:
        return bool(os.readlink(path))
    except (OSError, ValueError):
        return False
