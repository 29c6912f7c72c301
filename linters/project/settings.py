"""What a run is set to do, from `skill-lint.toml`, `[tool.skill-lint]` or the command line."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import NamedTuple

SETTINGS_FILE = "skill-lint.toml"
PROFILES = ("routing", "openclaw", "recommended", "all")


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
