"""The files that a skill ships beside its SKILL.md."""

from __future__ import annotations

import os
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from functools import lru_cache

from linters.base.files import MAX_BYTES
from linters.base.source import Source
from linters.model.skill import Skill
from linters.openclaw.releases import SKILL_FILE
from linters.openclaw.skills.folders import MAX_DEPTH, SKIPPED_FOLDERS, is_skill_file_name

SCRIPT_EXTENSIONS = ("py", "sh", "bash", "zsh", "js", "mjs", "cjs", "ts", "ps1", "bat", "cmd", "rb", "pl", "php")
SKILLS_AT_HAND = 16  # how many the rules work on at a time

_MOST_KEPT_BYTES = 256 * 1024
_FOLDERS_OF_SCRIPTS = ("scripts", "bin")
_PACKAGE_FILES = ("package.json", "pyproject.toml", "requirements.txt", "Cargo.toml", "go.mod")
_INSTALLED = SKIPPED_FOLDERS | {"venv", ".venv", "site-packages", "__pycache__"}
_SNIFFED_BYTES = 8000  # as in Git, a file with a zero byte among these is not text


class _Files:
    """Lists a skill's folder once, and reads each small file once, for all the rules that go through them."""

    def __init__(self, skill: Skill) -> None:
        entries = _files_of(skill.folder.path) if skill.folder.has_other_files else ()
        self.paths = sorted(entry.path for entry in entries if entry.path != skill.path)
        self._kept: dict[str, bytes] = {}

    def read(self, path: str) -> bytes:
        data = self._kept[path] if path in self._kept else read_text(path)
        if len(data) <= _MOST_KEPT_BYTES:
            self._kept[path] = data
        return data


# Each run loads its skills afresh, so nothing here outlives a change on the disk.
_files_beside = lru_cache(SKILLS_AT_HAND)(_Files)


def text_files_of(skill: Skill) -> Iterator[Source]:
    """In the order of their paths, without the skill's own file."""
    files = _files_beside(skill)
    for path in files.paths:
        if data := files.read(path):
            yield Source(path, data)


def pages_and_scripts_of(folder: str) -> list[str]:
    """Their paths, without that of the skill's own file."""
    paths = (entry.path for entry in _files_of(folder) if not is_skill_file_name(entry.name))
    return sorted(path for path in paths if is_page(path) or is_script(path))


def has_code(skill: Skill) -> bool:
    paths = _files_beside(skill).paths
    return any(is_script(path) or _is_among_scripts(path) or os.path.basename(path) in _PACKAGE_FILES for path in paths)


def ships_a_file_named(skill: Skill, name: str) -> bool:
    return any(os.path.basename(path) == name for path in _files_beside(skill).paths)


def is_page(path: str) -> bool:
    return path.lower().endswith(".md") or is_skill_file_name(os.path.basename(path))


def is_script(path: str) -> bool:
    _, dot, extension = os.path.basename(path).lower().rpartition(".")
    return extension in SCRIPT_EXTENSIONS if dot else _is_among_scripts(path)


def _is_among_scripts(path: str) -> bool:
    return os.path.basename(os.path.dirname(path)) in _FOLDERS_OF_SCRIPTS


def _files_of(folder: str) -> Iterator[os.DirEntry[str]]:
    """It follows no link, and leaves out installed packages and inner skills."""
    folders = [(folder, 0)]
    for path, depth in folders:
        entries = _entries(path)
        if depth and any(entry.name == SKILL_FILE for entry in entries):
            continue
        for entry in entries:
            if entry.is_file(follow_symlinks=False):
                yield entry
            elif entry.is_dir(follow_symlinks=False) and entry.name not in _INSTALLED and depth < MAX_DEPTH:
                folders.append((entry.path, depth + 1))


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return list(entries)
    except OSError:  # `folder-unreadable` reports it
        return []


def read_text(path: str) -> bytes:
    """As UTF-8. Empty for a file that is not text, or that cannot be read."""
    try:
        with open(path, "rb") as file:
            head = file.read(_SNIFFED_BYTES)
            is_utf16 = head.startswith((BOM_UTF16_LE, BOM_UTF16_BE))  # what `>` writes in Windows PowerShell
            if b"\0" in head and not is_utf16:
                return b""
            data = head + file.read(MAX_BYTES - len(head)) if len(head) == _SNIFFED_BYTES else head
    except OSError:
        return b""
    return data.decode("utf-16", "replace").encode() if is_utf16 else data


def unread_skill_files(folder: str) -> list[str]:
    """The names of the files that differ from SKILL.md only in letter case, and are no link to it."""
    named = [entry for entry in _entries(folder) if entry.name.lower() == SKILL_FILE.lower()]
    if len(named) < 2 or any(entry.is_symlink() for entry in named):
        return []
    return sorted(entry.name for entry in named if entry.name != SKILL_FILE)
