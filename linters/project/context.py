"""What all the collections of one run share: the settings, the release, and the skills that live elsewhere."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from linters.base.errors import InputError
from linters.base.inputs import read_input
from linters.base.source import Source
from linters.messages import usage as messages
from linters.model.names import name_key
from linters.model.phrases import PhraseReader
from linters.model.skill import Skill
from linters.openclaw.folders import Folder, walk
from linters.openclaw.releases import Limits, release_for
from linters.openclaw.scan import Scanner
from linters.project.loader import load_root
from linters.project.selection import Selection
from linters.project.settings import Settings

if TYPE_CHECKING:
    from linters.model.role_map import RoleMap


class Context:
    """`pending` maps the path of a skill file or of the role map to what stands in for it; it need not exist yet."""

    def __init__(self, paths: list[str], settings: Settings, pending: Mapping[str, Source] | None = None) -> None:
        self.settings = settings
        self.release = release_for(settings.openclaw_version)
        self.selection = Selection(paths, settings, must_exist=pending is None)
        self.pending = pending or {}
        self.phrase_reader = PhraseReader(settings.trigger_labels, settings.exclusion_labels)
        self.limits = Limits(**settings.openclaw_limits)
        self.role_map: RoleMap | None = None
        self.extra_dirs = settings.extra_dirs
        self._managed_dirs: tuple[str, ...] = ()
        self._link_targets: tuple[str, ...] = ()
        self._bundled = self.release.bundled if settings.bundled_skills else frozenset()
        for folder in settings.roots + settings.extra_dirs:
            if not os.path.isdir(folder):
                raise InputError(messages.NO_SUCH_SETTINGS_FOLDER.fill(path=folder))
        if settings.openclaw_config:
            self._follow_config(settings.openclaw_config)
        if settings.role_map:
            from linters.model.role_map import parse_role_map

            self.role_map = parse_role_map(self.pending.get(settings.role_map) or read_input(settings.role_map))

    def _follow_config(self, path: str) -> None:
        from linters.openclaw.config import read_skills_config

        config = read_skills_config(path)
        self.limits = Limits(**{**config.limits, **self.settings.openclaw_limits})
        self.extra_dirs += config.extra_dirs
        self._managed_dirs = (config.managed_dir,)
        self._link_targets = config.link_targets
        self._bundled = self.release.bundled.intersection(config.allowed_bundled or self.release.bundled)

    def roles_of(self, skill_name: str) -> list[str]:
        return [entry.role for entry in self.role_map.entries if entry.skill == skill_name] if self.role_map else []

    def load(self, root: Folder) -> list[Skill]:
        return load_root(root, self._scanner_for(root.path), self.pending)

    def _scanner_for(self, root: str) -> Scanner:
        link_targets = None if root in self._managed_dirs else self._link_targets
        return Scanner(self.release, self.limits, root in self.extra_dirs, link_targets)

    @cached_property
    def external_skills(self) -> list[Skill]:
        """Those that load from the other folders that the settings or the config name."""
        return [skill for root in self.extra_dirs + self._managed_dirs for skill in self._loaded_from(root)]

    @cached_property
    def external_names(self) -> frozenset[str]:
        """The name keys of the skills that live elsewhere."""
        found = [skill.name for skill in self.external_skills]
        return frozenset(map(name_key, (*self.settings.external_skills, *self._bundled, *found)))

    def names_loaded_from(self, root: str) -> list[str]:
        return [skill.name for skill in self._loaded_from(root)]

    def _loaded_from(self, root: str) -> list[Skill]:
        if not os.path.isdir(root):
            return []
        return [skill for skill in self.load(walk(root)) if skill.loads]
