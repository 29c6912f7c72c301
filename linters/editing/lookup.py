"""Finds the skill or the root that a person means, and checks the name that they give to one."""

import os
import re
from typing import NamedTuple

from linters.base.errors import InputError
from linters.base.paths import display_path, is_inside
from linters.base.text import listed
from linters.messages import lifecycle as messages
from linters.model.names import advise_nearest, name_key
from linters.model.skill import Skill
from linters.openclaw.releases import SKILL_FILE
from linters.project.collection import Collection
from linters.project.discovery import ROOT_NAME
from linters.project.project import Project

_WORKSPACE_FILES = ("AGENTS.md", "SOUL.md")
_LONGEST_NAME = 64
# Windows keeps the first ones for devices, and OpenClaw gives the last a meaning of its own.
_RESERVED = r"con|prn|aux|nul|com\d|lpt\d|skills"


class Target(NamedTuple):
    collection: Collection
    skill: Skill

    def is_meant_by(self, name: str) -> bool:
        """Whether a name, in any spelling, means this skill and no other."""
        if name_key(name) not in (name_key(self.skill.name), name_key(self.skill.folder.name)):
            return False
        rivals = {
            other.name
            for other in self.collection.skills
            if other is not self.skill
            and name_key(other.name) == name_key(name)
            and (other.is_sound or other.lost_to == "duplicate-name")
        }
        return not rivals or (name == self.skill.name and name not in rivals)

    @property
    def others(self) -> list[Skill]:
        """The other skills whose files may be edited. Of several paths to one file, only the first counts."""
        own_folder = os.path.realpath(self.skill.folder.path)
        by_real_path = {os.path.realpath(other.path): other for other in reversed(self.collection.skills)}
        return [
            other
            for path, other in reversed(by_real_path.items())
            if not is_inside(path, own_folder) and other.lost_to != "file-size" and self.collection.may_edit(other.path)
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
        found = [pair for pair in found if wanted in (pair[1].name, pair[1].folder.name)] or found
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
    if not is_inside(os.path.realpath(os.path.dirname(skill.folder.path)), os.path.realpath(collection.root.path)):
        real = os.path.realpath(skill.folder.path)
        raise InputError(messages.OUTSIDE_THE_ROOT.fill(path=display_path(skill.folder.path), real=display_path(real)))
    return Target(collection, skill)


def check_router(collection: Collection) -> None:
    """A router that OpenClaw cannot read has no rows that could be kept in step."""
    if collection.router and not collection.router.is_sound:
        raise InputError(messages.ROUTER_BROKEN.fill(path=display_path(collection.router.path)))


def check_editable(skill: Skill | None, collection: Collection) -> None:
    if skill and not collection.may_edit(skill.path):
        raise InputError(messages.NOT_OURS_TO_EDIT.fill(path=display_path(skill.path)))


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


def choose_root(given: str, project: Project) -> str:
    """The one root that a folder stands for. It may not exist yet."""
    inner = os.path.join(given, ROOT_NAME)
    roots = [collection.root for collection in project.selected_collections]
    if any(root.path == inner and not root.skill_file for root in roots):
        return inner
    if any(root.skill_file for root in roots) or os.path.lexists(os.path.join(given, SKILL_FILE)):
        raise InputError(messages.ROOT_IS_A_SKILL.fill(folder=display_path(given)))
    if len(roots) > 1:
        raise InputError(messages.SEVERAL_ROOTS.fill(roots=listed([display_path(root.path) for root in roots])))
    if roots:
        return roots[0].path
    # In a workspace, OpenClaw looks only in `skills`.
    if os.path.isdir(inner) or any(os.path.isfile(os.path.join(given, name)) for name in _WORKSPACE_FILES):
        return inner
    declared = [root for root in project.context.settings.roots if os.path.dirname(root) == given]
    return declared[0] if declared else _outermost(project.collections).root.path


def _outermost(collections: list[Collection]) -> Collection:
    return min(collections, key=lambda collection: len(collection.root.path))
