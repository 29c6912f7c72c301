"""Everything that one run looks at: its collections, and what it knows of the world around them."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from linters.base.errors import InputError
from linters.base.inputs import display_path, read_input
from linters.base.source import Source
from linters.messages import usage as messages
from linters.model.names import name_key
from linters.model.phrases import PhraseReader
from linters.model.skill import Skill
from linters.openclaw.folders import is_inside, walk
from linters.openclaw.releases import SKILL_FILE, Limits, release_for
from linters.openclaw.scan import Scanner
from linters.project.collection import Collection
from linters.project.discovery import find_roots
from linters.project.loader import load_root
from linters.project.selection import Selection
from linters.project.settings import Settings
from linters.rules.suppression import Directive, read_directives

if TYPE_CHECKING:
    from linters.model.role_map import RoleMap


class Project:
    """`pending` maps the path of a skill file or of the role map to what stands in for it; it need not exist yet."""

    def __init__(self, paths: list[str], settings: Settings, pending: Mapping[str, Source] | None = None) -> None:
        self.settings = settings
        self.release = release_for(settings.openclaw_version)
        self.selection = Selection(paths, settings, must_exist=pending is None)
        pending = pending or {}
        self.phrase_reader = PhraseReader(settings.trigger_labels, settings.exclusion_labels)
        self.limits = Limits(**settings.openclaw_limits)
        self.role_map: RoleMap | None = None
        self._directives: dict[str, list[Directive]] = {}
        self._extra_dirs = settings.extra_dirs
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

            self.role_map = parse_role_map(pending.get(settings.role_map) or read_input(settings.role_map))
        roots = find_roots(self.selection.paths, settings._replace(extra_dirs=self._extra_dirs))
        for path in pending:
            holders = [root for root in roots if is_inside(path, root.path)]
            if holders and os.path.basename(path) == SKILL_FILE and not os.path.lexists(path):
                holders[-1].make_place_for(path)
        self.collections = [
            Collection(self, root, load_root(root, self.scanner_for(root.path), pending)) for root in roots
        ]

    @property
    def selected_collections(self) -> list[Collection]:
        return [collection for collection in self.collections if collection.selected]

    @property
    def selected_skills(self) -> list[Skill]:
        return sorted((skill for found in self.collections for skill in found.selected), key=lambda skill: skill.path)

    def _follow_config(self, path: str) -> None:
        from linters.openclaw.config import read_skills_config

        config = read_skills_config(path)
        self.limits = Limits(**{**config.limits, **self.settings.openclaw_limits})
        self._extra_dirs += config.extra_dirs
        self._managed_dirs = (config.managed_dir,)
        self._link_targets = config.link_targets
        self._bundled = self.release.bundled.intersection(config.allowed_bundled or self.release.bundled)

    def roles_of(self, skill_name: str) -> list[str]:
        return [entry.role for entry in self.role_map.entries if entry.skill == skill_name] if self.role_map else []

    def directives_in(self, source: Source) -> list[Directive]:
        if source.path not in self._directives:
            self._directives[source.path] = read_directives(source)
        return self._directives[source.path]

    def scanner_for(self, root: str) -> Scanner:
        link_targets = None if root in self._managed_dirs else self._link_targets
        return Scanner(self.release, self.limits, root in self._extra_dirs, link_targets)

    @cached_property
    def external_skills(self) -> list[Skill]:
        """Those that load from the other folders that the settings or the config name."""
        return [skill for root in self._extra_dirs + self._managed_dirs for skill in self._loaded_from(root)]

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
        return [skill for skill in load_root(walk(root), self.scanner_for(root)) if skill.loads]


def open_project(paths: list[str], settings: Settings, pending: Mapping[str, Source] | None = None) -> Project:
    """Raises InputError where there is no skill to work on."""
    project = Project(paths, settings, pending)
    if not project.selected_collections and not project.selection.is_wholly_excluded():
        raise InputError(messages.NO_SKILLS.fill(paths=", ".join(map(display_path, paths))))
    return project
