"""The files that a skill ships beside its SKILL.md."""

from __future__ import annotations

import os
from collections.abc import Iterator

from linters.base.source import Source
from linters.openclaw.folders import MAX_DEPTH, SKIPPED_FOLDERS
from linters.openclaw.releases import SKILL_FILE

SCRIPT_EXTENSIONS = ("py", "sh", "bash", "zsh", "js", "mjs", "cjs", "ts", "ps1", "bat", "cmd", "rb", "pl", "php")
MOST_SCRIPT_BYTES = 1_000_000

_SETTINGS_EXTENSIONS = ("env", "toml", "ini", "yaml", "yml", "pem", "key")
_SCANNED_ENDINGS = (
    *(f".{extension}" for extension in SCRIPT_EXTENSIONS + _SETTINGS_EXTENSIONS),
    *(f"{name}.json" for name in ("config", "settings", "credentials", "secrets", "mcp")),
    ".env.local",
)
_FOLDERS_OF_SCRIPTS = ("scripts", "bin")
_OTHERS_CODE = SKIPPED_FOLDERS | {"venv", ".venv", "site-packages", "vendor", "__pycache__"}
_TESTS = frozenset({"test", "tests", "__tests__", "fixtures", "testdata"})


def scripts_of(folder: str) -> Iterator[Source]:
    """A skill's scripts and their settings files. It follows no link, and leaves out tests and inner skills."""
    folders = [(folder, 0)]
    for path, depth in folders:
        entries = _entries(path)
        if depth and any(entry.name == SKILL_FILE for entry in entries):
            continue
        holds_scripts = os.path.basename(path) in _FOLDERS_OF_SCRIPTS
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                if entry.name not in _OTHERS_CODE and entry.name not in _TESTS and depth < MAX_DEPTH:
                    folders.append((entry.path, depth + 1))
            elif entry.name.lower().endswith(_SCANNED_ENDINGS) or (holds_scripts and "." not in entry.name):
                yield from _read(entry)


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return list(entries)
    except OSError:  # `folder-unreadable` reports it
        return []


def _read(entry: os.DirEntry[str]) -> Iterator[Source]:
    if not entry.is_file(follow_symlinks=False):
        return
    try:
        with open(entry.path, "rb") as file:
            data = file.read(MOST_SCRIPT_BYTES)
    except OSError:
        return
    yield Source(entry.path, data)


def unread_skill_files(folder: str) -> list[str]:
    """The names of the files that differ from SKILL.md only in letter case, and are no link to it."""
    named = [entry for entry in _entries(folder) if entry.name.lower() == SKILL_FILE.lower()]
    if len(named) < 2 or any(entry.is_symlink() for entry in named):
        return []
    return sorted(entry.name for entry in named if entry.name != SKILL_FILE)
