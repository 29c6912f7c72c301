"""The skills of one root, with their router."""

from __future__ import annotations

import os
from collections.abc import KeysView
from fnmatch import fnmatchcase
from functools import cached_property

from linters.base.paths import is_inside
from linters.base.source import Span
from linters.model.names import name_key
from linters.model.phrase_reader import PhraseLists
from linters.model.router import RouterRow, RouteTable, read_router
from linters.model.skill import Skill
from linters.openclaw.skills.folders import Folder
from linters.openclaw.skills.manifest import is_offered_to_model
from linters.project.context import Context


class Collection:
    def __init__(self, context: Context, root: Folder, peers: list[Collection]) -> None:
        self.context = context
        self.peers = peers  # all the collections of the run, this one among them
        self.settings = context.settings
        self.root = root
        self._phrases: dict[Skill, PhraseLists] = {}

    @cached_property
    def skills(self) -> list[Skill]:
        """Read at first use, so that a process reads only the collections that it works on."""
        return self.context.load(self.root)

    @cached_property
    def selected(self) -> list[Skill]:
        return [skill for skill in self.skills if self.context.selection.includes(skill.path)]

    @cached_property
    def checked(self) -> list[Skill]:
        return [skill for skill in self.selected if skill.is_sound]

    @property
    def is_largest(self) -> bool:
        """True of one collection in a run."""
        return self is self.peers[0]._largest_peer

    @cached_property
    def _largest_peer(self) -> Collection:
        return max(self.peers, key=lambda peer: len(peer.selected))

    @cached_property
    def compared(self) -> KeysView[Skill]:
        """The skills that are held against one another, selected or not: each sound one that is not excluded."""
        excludes = self.context.selection.excludes
        return dict.fromkeys(skill for skill in self.skills if skill.is_sound and not excludes(skill.path)).keys()

    def phrases(self, skill: Skill) -> PhraseLists:
        """Its lists as their author wrote them. Read at first use, so that processes share the work."""
        if skill not in self._phrases:
            self._phrases[skill] = self.context.phrase_reader.read(skill.written_description)
        return self._phrases[skill]

    @cached_property
    def by_name(self) -> dict[str, Skill]:
        """Skills by name key. One that does not load answers to its folder too: it has its own diagnostic."""
        dropped = [skill for skill in self.skills if not skill.is_sound]
        return {
            **{name_key(name): skill for skill in dropped for name in (skill.folder.name, skill.name)},
            **{name_key(skill.name): skill for skill in self.skills if skill.is_sound},
        }

    @cached_property
    def by_folder(self) -> dict[str, Skill]:
        return {name_key(skill.folder.name): skill for skill in self.skills}

    @cached_property
    def skill_folders(self) -> frozenset[str]:
        return frozenset(skill.folder.path for skill in self.skills)

    @property
    def folder_names_of_run(self) -> frozenset[str]:
        """Those of the skills in every root."""
        return self.peers[0]._folder_names_of_peers

    @cached_property
    def _folder_names_of_peers(self) -> frozenset[str]:
        return frozenset(folder.name for peer in self.peers for folder in peer.root.tree() if folder.skill_file)

    @cached_property
    def by_path(self) -> dict[str, Skill]:
        return {skill.path: skill for skill in self.skills}

    def find(self, name: str) -> Skill | None:
        """The skill of exactly this name, or else of this name in another spelling, or else in such a folder."""
        return self._by_exact_name.get(name) or self.by_name.get(key := name_key(name)) or self.by_folder.get(key)

    @cached_property
    def _by_exact_name(self) -> dict[str, Skill]:
        return {skill.name: skill for skill in self.skills if skill.is_sound}

    def may_edit(self, path: str) -> bool:
        """Not what is excluded or linked in from outside the root, nor a hard link, which a write would sever."""
        if self.context.selection.excludes(path) or (os.path.isfile(path) and os.stat(path).st_nlink > 1):
            return False
        return is_inside(os.path.realpath(path), os.path.realpath(self.root.path))

    def knows(self, name: str) -> bool:
        """Whether a skill has this name, here or in a declared place."""
        return name_key(name) in self._known_keys

    def recognises(self, name: str) -> bool:
        """Whether a word is a skill's name or its folder's."""
        return (key := name_key(name)) in self._known_keys or key in self.by_folder

    @cached_property
    def _known_keys(self) -> frozenset[str]:
        return self.context.external_names.union(self.by_name, (name_key(s.name) for s in self._workspace_skills))

    @cached_property
    def _workspace_skills(self) -> list[Skill]:
        """A workspace has two roots, `skills` and `.agents/skills`, and its agent sees both. These are the other's."""
        if self.root.name != "skills":
            return []
        parent = os.path.dirname(self.root.path)
        other = os.path.dirname(parent) if os.path.basename(parent) == ".agents" else os.path.join(parent, ".agents")
        return self.context.loaded_from(os.path.join(other, "skills"))

    @property
    def sharing_the_prompt(self) -> list[Skill]:
        """The skills of the other roots that its agent is known to see, the lowest in rank first."""
        state_dir = os.path.dirname(os.path.dirname(self.root.path))
        is_installed = os.path.isfile(os.path.join(state_dir, "openclaw.json"))
        shared = self.context.loaded_from(os.path.join(state_dir, "skills")) if is_installed else []
        return [*self.context.external_skills, *shared, *self._workspace_skills]

    @cached_property
    def router(self) -> Skill | None:
        return self.find(self.settings.router_name)

    @property
    def needing_a_route(self) -> list[Skill]:
        """A skill that only a person may start is none of them: a row would send the model to it."""
        others = [
            skill for skill in self.compared if skill is not self.router and is_offered_to_model(skill.frontmatter)
        ]
        return [skill for skill in others if not any(fnmatchcase(skill.name, name) for name in self.settings.unrouted)]

    @cached_property
    def route_tables(self) -> list[RouteTable]:
        """Empty where there is no router, or one that OpenClaw cannot read."""
        if self.router is None or not self.router.is_sound:
            return []
        return read_router(self.router.source.text, self.router.frontmatter.body_start, self.recognises)

    @property
    def routes(self) -> list[RouterRow]:
        return [route for table in self.route_tables for route in table.routes]

    @cached_property
    def route_spans(self) -> frozenset[Span]:
        """Where the router's tables name skills."""
        return frozenset(span for route in self.routes for _, span in route.skills)

    @cached_property
    def role_skills(self) -> frozenset[Skill]:
        """The skills that ROLE_SKILL_MAP or a router table with a role column names."""
        names = [entry.skill for entry in self.context.role_map.entries] if self.context.role_map else []
        role_tables = [table for table in self.route_tables if table.role_column is not None]
        names += [mention.name for table in role_tables for route in table.routes for mention in route.skills]
        return frozenset(skill for name in names if name_key(name) in self.by_name and (skill := self.find(name)))


class Batch(Collection):
    """A collection with only some of its skills selected. What either works out about the whole, both keep."""

    __slots__ = ("checked", "selected")

    def __init__(self, whole: Collection, skills: list[Skill]) -> None:
        self.__dict__ = vars(whole)
        self.selected = skills
        self.checked = [skill for skill in skills if skill.is_sound]
