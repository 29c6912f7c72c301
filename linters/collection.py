"""The skills of one root, with their router, and what a run knows about the world around them."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cached_property

from linters.discovery import Selection, find_roots
from linters.loader import load_root
from linters.messages import LintError
from linters.messages import usage as say
from linters.names import loose
from linters.openclaw.releases import Limits, release_for
from linters.openclaw.scan import Scanner
from linters.phrases import PhraseLists, PhraseReader
from linters.quick_typing import TYPE_CHECKING
from linters.settings import DEFAULT_ROUTER, Settings
from linters.skill import Skill
from linters.source import Source
from linters.suppression import Directive, read_directives
from linters.walk import Folder, walk

if TYPE_CHECKING:
    from linters.role_map import RoleMap
    from linters.router import Route, RouteTable


class Project:
    """Everything that one run looks at. `pending` maps a skill file's path to what stands in for it."""

    def __init__(self, paths: list[str], settings: Settings, pending: Mapping[str, Source] | None = None) -> None:
        self.settings = settings
        self.release = release_for(settings.openclaw_version)
        self.selection = Selection(paths, settings)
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
                raise LintError(say.NO_SUCH_SETTINGS_FOLDER.fill(path=folder))
        if settings.openclaw_config:
            self._follow_config(settings.openclaw_config)
        if settings.role_map:
            from linters.role_map import read_role_map

            self.role_map = read_role_map(settings.role_map)
        self.collections = [
            Collection(self, root, load_root(root, self.scanner_for(root.path), pending))
            for root in find_roots(self.selection, settings._replace(extra_dirs=self._extra_dirs))
        ]

    def _follow_config(self, path: str) -> None:
        from linters.openclaw.config import read_skills_config

        config = read_skills_config(path)
        self.limits = Limits(**{**config.limits, **self.settings.openclaw_limits})
        self._extra_dirs += config.extra_dirs
        self._managed_dirs = (config.managed_dir,)
        self._link_targets = config.link_targets
        self._bundled = self.release.bundled.intersection(config.allowed_bundled or self.release.bundled)

    def directives_in(self, source: Source) -> list[Directive]:
        if source.path not in self._directives:
            self._directives[source.path] = read_directives(source)
        return self._directives[source.path]

    def scanner_for(self, root: str) -> Scanner:
        link_targets = None if root in self._managed_dirs else self._link_targets
        return Scanner(self.release, self.limits, root in self._extra_dirs, link_targets)

    @cached_property
    def external_names(self) -> frozenset[str]:
        """The loose names of the skills that live elsewhere."""
        found = [name for root in self._extra_dirs + self._managed_dirs for name in self.names_loaded_from(root)]
        return frozenset(map(loose, (*self.settings.external_skills, *self._bundled, *found)))

    def names_loaded_from(self, root: str) -> list[str]:
        if not os.path.isdir(root):
            return []
        return [skill.name for skill in load_root(walk(root), self.scanner_for(root)) if skill.loads]


class Collection:
    def __init__(self, project: Project, root: Folder, skills: list[Skill]) -> None:
        self.project = project
        self.settings = project.settings
        self.root = root
        self.skills = skills
        self.selected = [skill for skill in skills if project.selection.includes(skill.path)]
        self.checked = [skill for skill in self.selected if skill.is_sound]

    @cached_property
    def phrases(self) -> dict[Skill, PhraseLists]:
        """The lists of each sound skill that is not excluded, as their author wrote them."""
        read, excludes = self.project.phrase_reader.read, self.project.selection.excludes
        sound = (skill for skill in self.skills if skill.is_sound and not excludes(skill.path))
        return {skill: read(skill.cut.written if skill.cut else skill.description) for skill in sound}

    @cached_property
    def by_name(self) -> dict[str, Skill]:
        """Skills by loose name. One that does not load answers to its folder too: it has its own diagnostic."""
        dropped = [skill for skill in self.skills if not skill.is_sound]
        return {
            **{loose(name): skill for skill in dropped for name in (skill.folder.name, skill.name)},
            **{loose(skill.name): skill for skill in self.skills if skill.is_sound},
        }

    @cached_property
    def by_folder(self) -> dict[str, Skill]:
        return {loose(skill.folder.name): skill for skill in self.skills}

    def knows(self, name: str) -> bool:
        """Whether a skill has this name, here or in a declared place."""
        key = loose(name)
        return key in self.by_name or key in self.project.external_names or key in self._workspace_names

    def recognises(self, name: str) -> bool:
        """Whether a word is a skill's name or its folder's."""
        return self.knows(name) or loose(name) in self.by_folder

    @cached_property
    def _workspace_names(self) -> frozenset[str]:
        """A workspace has two roots, `skills` and `.agents/skills`, and its agent sees both."""
        if self.root.name != "skills":
            return frozenset()
        parent = os.path.dirname(self.root.path)
        other = os.path.dirname(parent) if os.path.basename(parent) == ".agents" else os.path.join(parent, ".agents")
        return frozenset(map(loose, self.project.names_loaded_from(os.path.join(other, "skills"))))

    @cached_property
    def router(self) -> Skill | None:
        key = loose(self.settings.router or DEFAULT_ROUTER)
        return self.by_name.get(key) or self.by_folder.get(key)

    @cached_property
    def route_tables(self) -> list[RouteTable]:
        """Empty where there is no router, or one that OpenClaw cannot read."""
        if self.router is None or not self.router.is_sound:
            return []
        from linters.router import read_router

        return read_router(self.router.source.text, self.router.frontmatter.body_start, self.recognises)

    @property
    def routes(self) -> list[Route]:
        return [route for table in self.route_tables for route in table.routes]

    @cached_property
    def role_skills(self) -> frozenset[Skill]:
        """The skills that ROLE_SKILL_MAP or a router table with a role column names."""
        names = [entry.skill for entry in self.project.role_map.entries] if self.project.role_map else []
        role_tables = [table for table in self.route_tables if table.role_column is not None]
        names += [mention.name for table in role_tables for route in table.routes for mention in route.skills]
        return frozenset(self.by_name[loose(name)] for name in names if loose(name) in self.by_name)
