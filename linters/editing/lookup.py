"""Finds the skill that a person means, and checks the name that they give to one."""

import os
import re
from typing import NamedTuple

from linters.base.errors import InputError
from linters.base.paths import display_path, is_inside
from linters.base.text import listed
from linters.messages import lifecycle as messages
from linters.model.names import advise_nearest, name_key
from linters.model.skill import Skill
from linters.project.collection import Collection
from linters.project.project import Project

_LONGEST_NAME = 64
# Windows keeps the first ones for devices, and OpenClaw gives the last a meaning of its own.
_RESERVED = r"con|prn|aux|nul|com\d|lpt\d|skills"


class Target(NamedTuple):
    collection: Collection
    skill: Skill
    names: frozenset[str]  # the name keys that mean this skill and no other

    def is_meant_by(self, name: str) -> bool:
        return name_key(name) in self.names

    @property
    def others(self) -> list[Skill]:
        """The other skills whose files may be edited: read whole, and not excluded by the settings."""
        excludes = self.collection.context.selection.excludes
        return [
            other
            for other in self.collection.skills
            if not (is_inside(other.path, self.skill.folder.path) or excludes(other.path))
            and other.lost_to != "file-size"
        ]


def find_target(project: Project, wanted: str) -> Target:
    """`wanted` is a skill's name, its folder's name, or the path of its folder."""
    everyone = [(collection, skill) for collection in project.collections for skill in collection.skills]
    if re.search(r"[/\\]", wanted):
        found = [pair for pair in everyone if os.path.abspath(wanted) in (pair[1].folder.path, pair[1].path)]
    else:
        found = [
            pair for pair in everyone if name_key(wanted) in (name_key(pair[1].name), name_key(pair[1].folder.name))
        ]
    if not found:
        known = [skill.name for _, skill in everyone]
        problem = messages.NO_SUCH_SKILL.fill(name=wanted, root=display_path(project.context.selection.paths[0]))
        raise InputError(advise_nearest(problem, wanted, known))
    if len(found) > 1:
        folders = [os.path.join(display_path(skill.folder.path), "") for _, skill in found]
        raise InputError(messages.SEVERAL_SKILLS.fill(name=wanted, folders=listed(folders)))
    collection, skill = found[0]
    if skill.folder is collection.root or is_inside(os.getcwd(), skill.folder.path):
        raise InputError(messages.FROM_INSIDE.fill(folder=display_path(skill.folder.path)))
    rivals = (other for other in collection.skills if other.is_sound or other.lost_to == "duplicate-name")
    taken = {name_key(other.name) for other in rivals if other is not skill}
    return Target(collection, skill, frozenset({name_key(skill.name), name_key(skill.folder.name)} - taken))


def check_router(collection: Collection) -> None:
    """A router that OpenClaw cannot read has no rows that could be kept in step."""
    if collection.router and not collection.router.is_sound:
        raise InputError(messages.ROUTER_BROKEN.fill(path=display_path(collection.router.path)))


def check_new_name(name: str, parent: str, collection: Collection, renamed: Skill | None = None) -> None:
    """`parent` is where its folder would be."""
    is_well_formed = re.fullmatch(r"[^\W_]+(?:-[^\W_]+)*", name) and name == name.lower()
    if not is_well_formed or len(name) > _LONGEST_NAME:
        raise InputError(messages.BAD_NAME.fill(name=name[: 2 * _LONGEST_NAME], limit=_LONGEST_NAME))
    if re.fullmatch(_RESERVED, name):
        raise InputError(messages.RESERVED_NAME.fill(name=name))
    for other in collection.skills:
        if other is not renamed and name in (name_key(other.name), name_key(other.folder.name)):
            raise InputError(messages.NAME_TAKEN.fill(name=name, path=display_path(other.folder.path)))
    folder = os.path.join(parent, name)
    is_own_folder = renamed and renamed.folder.name.lower() == name
    if os.path.lexists(folder) and not is_own_folder:
        raise InputError(messages.NAME_TAKEN.fill(name=name, path=display_path(folder)))
