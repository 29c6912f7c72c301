"""What a run is set to do, from `skill-lint.toml`, `[tool.skill-lint]` or the command line."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from linters.base.inputs import read_input

SETTINGS_FILE = "skill-lint.toml"
PROFILES = ("routing", "openclaw")


class Conventions(NamedTuple):
    """The limits that are ours, not OpenClaw's."""

    description_length: int = 200
    min_triggers: int = 5
    max_triggers: int = 8
    file_tokens: int = 5000
    role_tokens: int = 500


class Settings(NamedTuple):
    """Paths are absolute. `base` is the folder that `exclude` patterns start from."""

    base: str = ""
    file: str | None = None
    profile: str = "routing"
    openclaw_version: str | None = None
    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    strict: bool = False
    exclude: tuple[str, ...] = ()
    roots: tuple[str, ...] = ()
    router: str | None = None
    unrouted: tuple[str, ...] = ()
    role_map: str | None = None
    baseline: str | None = None
    external_skills: tuple[str, ...] = ()
    bundled_skills: bool = False
    extra_dirs: tuple[str, ...] = ()
    openclaw_config: str | None = None
    installed_at: str | None = None
    trigger_labels: tuple[str, ...] = ()
    exclusion_labels: tuple[str, ...] = ()
    conventions: Conventions = Conventions()
    openclaw_limits: Mapping[str, int] = {}
    severity: Mapping[str, str] = {}
    constraints: Mapping[str, tuple[str, ...]] = {}  # of briefs, by role

    @property
    def router_name(self) -> str:
        return self.router or "skill-router"

    def with_files(self, **files: str | None) -> Settings:
        """These settings, with each file that is given in place of their own."""
        given = {name: os.path.abspath(os.path.expanduser(path)) for name, path in files.items() if path}
        return self._replace(**given)  # type: ignore[arg-type]


def find_settings(paths: list[str], file: str | None = None) -> Settings:
    """Reads `file`, or else the nearest settings above the paths, or else above the current folder."""
    starts = [os.path.abspath(path) for path in paths]
    file = file or _nearest_file(_common_path(starts)) or _nearest_file(os.getcwd())
    if file is None:
        return Settings(base=os.getcwd())
    from linters.project.settings_file import read_settings

    return read_settings(read_input(file))


def ancestors(path: str) -> Iterator[str]:
    """The path itself, then each folder above it."""
    yield path
    while (parent := os.path.dirname(path)) != path:
        yield (path := parent)


def _common_path(paths: list[str]) -> str:
    try:
        return os.path.commonpath(paths)
    except ValueError:  # they are on different drives
        return os.getcwd()


def _nearest_file(start: str) -> str | None:
    for folder in ancestors(start):
        own, shared = os.path.join(folder, SETTINGS_FILE), os.path.join(folder, "pyproject.toml")
        if os.path.isfile(own):
            return own
        if os.path.isfile(shared) and _has_our_table(shared):
            return shared
        if os.path.exists(os.path.join(folder, ".git")):
            break
    return None


def _has_our_table(pyproject: str) -> bool:
    """Looks without parsing, so that a pyproject.toml that is not for us costs nothing and cannot fail a run."""
    try:
        with open(pyproject, "rb") as file:
            return b"tool.skill-lint" in file.read().translate(None, b"\"' \0").lower().replace(b"_", b"-")
    except OSError:
        return False
