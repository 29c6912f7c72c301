"""Finds the skill or the root that a person means, and checks the name that they give to one."""

import os
import re
from typing import NamedTuple

from linters.base.errors import LintError
from linters.base.paths import display_path, is_inside
from linters.base.source import Source
from linters.base.text import Text, listed
from linters.model.names import advise_nearest, name_key
from linters.model.skill import MEND_IT, Skill
from linters.openclaw.releases import SKILL_FILE
from linters.project.collection import Collection
from linters.project.discovery import ROOT_NAME
from linters.project.project import Project
from linters.project.references import Reference, loose_references_to, references_in

BAD_NAME = Text(
    "`{name}` cannot be a skill's name.",
    "`{name}` 不能用作技能名称。",
    Text(
        "Use at most {limit} lower-case letters and digits, with hyphens between words, as in `meeting-notes`.",
        "请用小写字母、汉字或数字，词之间用连字符，最多 {limit} 个字符，如 `meeting-notes`。",
    ),
)
CHOOSE_ANOTHER = Text("Choose another name.", "请换一个名称。")
RESERVED_NAME = Text(
    "A folder named `{name}` has a special meaning to Windows or to OpenClaw.",
    "名为 `{name}` 的文件夹在 Windows 或 OpenClaw 中有特殊含义。",
    CHOOSE_ANOTHER,
)
NAME_TAKEN = Text("The name `{name}` is taken by {path}.", "名称 `{name}` 已被 {path} 占用。", CHOOSE_ANOTHER)
SEVERAL_SKILLS = Text(
    "`{name}` may mean any of {folders}.",
    "`{name}` 可能指 {folders} 中的任何一个。",
    Text("Give the path of the one that you mean.", "请改用它的路径。"),
)
NAME_THE_ROOT = Text("Name the folder that holds the skills with --root.", "请用 --root 指定存放技能的文件夹。")
SEVERAL_ROOTS = Text("There are several collections: {roots}.", "这里有多个技能集：{roots}。", NAME_THE_ROOT)
ROOT_IS_A_SKILL = Text(
    "{folder} is a skill itself, and OpenClaw loads none inside another.",
    "{folder} 本身就是一个技能，OpenClaw 不会加载嵌套在里面的技能。",
    NAME_THE_ROOT,
)
FROM_INSIDE = Text(
    "{folder} cannot be renamed or deleted from inside itself.",
    "不能在 {folder} 的内部给它改名或删除它。",
    Text("Go to the folder above it, and run the command there.", "请回到上一层文件夹再运行。"),
)
OUTSIDE_THE_ROOT = Text(
    "{path} is reached through a link, and really lies outside the root, at {real}. Nothing was changed.",
    "{path} 是通过链接访问的，实际位于根目录之外的 {real}。没有做任何改动。",
    Text("Run the command with a --root above that place.", "请用 --root 指定它实际所在位置的上层文件夹再运行。"),
)
NOT_OURS_TO_EDIT = Text(
    "{path} is excluded by the settings, or linked to another place. Nothing was changed.",
    "{path} 已在设置中排除，或与别处的文件相链接。没有做任何改动。",
    Text("Edit it by hand, or replace the link with a copy.", "请手动修改，或把链接换成副本。"),
)
ROUTER_BROKEN = Text(
    "OpenClaw cannot read the router {path}, so it cannot be kept in step.",
    "OpenClaw 无法读取路由技能 {path}，因此无法同步修改它。",
    MEND_IT,
)
ROUTERS_NAME = Text(
    "`{name}` is the router's name.",
    "`{name}` 是路由技能的名称。",
    Text("Choose another name. `new` creates the router by itself.", "请换一个名称。路由技能会由 `new` 自动创建。"),
)
NO_SUCH_SKILL = Text("There is no skill `{name}` in {root}.", "{root} 中没有技能 `{name}`。", NAME_THE_ROOT)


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

    def references_in(self, source: Source, owner: Skill) -> list[Reference]:
        """Those to this skill, in one of the files of `owner`. Each place counts once."""
        found = [*loose_references_to(self.skill, source, owner), *references_in(source, owner, self.collection)]
        by_span = {reference.span: reference for reference in found}
        return [by_span[span] for span in sorted(by_span) if self._is_reached_by(by_span[span])]

    def _is_reached_by(self, reference: Reference) -> bool:
        return reference.folder == self.skill.folder.path if reference.folder else self.is_meant_by(reference.name)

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
        problem = NO_SUCH_SKILL.fill(name=wanted, root=display_path(project.context.selection.paths[0]))
        raise LintError(advise_nearest(problem, wanted, known))
    if len(found) > 1:
        folders = [os.path.join(display_path(skill.folder.path), "") for _, skill in found]
        raise LintError(SEVERAL_SKILLS.fill(name=wanted, folders=listed(folders)))
    collection, skill = found[0]
    if skill.folder is collection.root or is_inside(os.getcwd(), skill.folder.path):
        raise LintError(FROM_INSIDE.fill(folder=display_path(skill.folder.path)))
    if not is_inside(os.path.realpath(os.path.dirname(skill.folder.path)), os.path.realpath(collection.root.path)):
        real = os.path.realpath(skill.folder.path)
        raise LintError(OUTSIDE_THE_ROOT.fill(path=display_path(skill.folder.path), real=display_path(real)))
    return Target(collection, skill)


def check_router(collection: Collection) -> None:
    """A router that OpenClaw cannot read has no rows that could be kept in step."""
    if collection.router and not collection.router.is_sound:
        raise LintError(ROUTER_BROKEN.fill(path=display_path(collection.router.path)))


def check_editable(skill: Skill | None, collection: Collection) -> None:
    if skill and not collection.may_edit(skill.path):
        raise LintError(NOT_OURS_TO_EDIT.fill(path=display_path(skill.path)))


def check_new_name(name: str, parent: str, collection: Collection, renamed: Skill | None = None) -> None:
    """`parent` is where its folder would be."""
    is_well_formed = re.fullmatch(r"[^\W_]+(?:-[^\W_]+)*", name) and name == name.lower()
    if not is_well_formed or len(name) > _LONGEST_NAME:
        raise LintError(BAD_NAME.fill(name=name[: 2 * _LONGEST_NAME], limit=_LONGEST_NAME))
    if re.fullmatch(_RESERVED, name):
        raise LintError(RESERVED_NAME.fill(name=name))
    for other in collection.skills:
        if other is not renamed and name in (name_key(other.name), name_key(other.folder.name)):
            raise LintError(NAME_TAKEN.fill(name=name, path=display_path(other.folder.path)))
    folder = os.path.join(parent, name)
    is_own_folder = renamed and renamed.folder.name.lower() == name
    if os.path.lexists(folder) and not is_own_folder:
        raise LintError(NAME_TAKEN.fill(name=name, path=display_path(folder)))


def choose_root(given: str, project: Project) -> str:
    """The one root that a folder stands for. It may not exist yet."""
    inner = os.path.join(given, ROOT_NAME)
    roots = [collection.root for collection in project.selected_collections]
    if any(root.path == inner and not root.skill_file for root in roots):
        return inner
    if any(root.skill_file for root in roots) or os.path.lexists(os.path.join(given, SKILL_FILE)):
        raise LintError(ROOT_IS_A_SKILL.fill(folder=display_path(given)))
    if len(roots) > 1:
        raise LintError(SEVERAL_ROOTS.fill(roots=listed([display_path(root.path) for root in roots])))
    if roots:
        return roots[0].path
    # In a workspace, OpenClaw looks only in `skills`.
    if os.path.isdir(inner) or any(os.path.isfile(os.path.join(given, name)) for name in _WORKSPACE_FILES):
        return inner
    declared = [root for root in project.context.settings.roots if os.path.dirname(root) == given]
    return declared[0] if declared else _outermost(project.collections).root.path


def _outermost(collections: list[Collection]) -> Collection:
    return min(collections, key=lambda collection: len(collection.root.path))
