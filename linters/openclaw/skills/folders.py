"""Lists a folder tree once, keeping only what bears on skills."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterator

from linters.base.paths import is_inside
from linters.base.text import Text
from linters.openclaw.releases import SKILL_FILE

FOLDER_UNREADABLE = Text(
    "This folder cannot be read ({reason}), so skills in it are not checked",
    "无法读取这个文件夹（{reason}），其中的技能未被检查",
    Text("Check its permissions, or exclude it.", "检查它的权限，或在设置中排除它。"),
)
FOLDER_TOO_DEEP = Text(
    "This folder is more than {limit} levels deep, so nothing in it is checked",
    "这个文件夹的深度超过 {limit} 层，其中的内容未被检查",
    Text("Move it up, or exclude it.", "把它移到较浅的位置，或在设置中排除它。"),
)
LINK_LOOP = Text(
    "This symbolic link leads back to itself in a loop, so it is not followed",
    "这个符号链接构成循环，因此没有跟随它",
    Text("Remove the link.", "删除这个链接。"),
)


MAX_DEPTH = 64
SKIPPED_FOLDERS = frozenset({".git", "node_modules"})
_MEANT_AS_SKILL_FILE = frozenset(
    {"skill.md", "skills.md", "skill.md.txt", "skill.md.md", "skill.txt", "skill.markdown", "skill .md", "skill.md "}
)


class Folder:
    __slots__ = ("children", "file_is_link", "has_other_files", "link_target", "name", "path", "skill_file", "trouble")

    def __init__(self, path: str, name: str) -> None:
        self.path = path
        self.name = name
        self.link_target = ""  # the real path, if this folder is a symbolic link
        self.children: list[Folder] = []
        self.skill_file = ""  # SKILL.md, or else a file that may be meant as one
        self.file_is_link = False
        self.has_other_files = True  # or folders, beside the skill file
        self.trouble: Text | None = None  # why it could not be listed

    @property
    def file_path(self) -> str:
        return f"{self.path}{os.sep}{self.skill_file}"

    @property
    def is_skill(self) -> bool:
        """Whether OpenClaw finds a SKILL.md here. Windows and macOS answer to any letter case."""
        if self.skill_file == SKILL_FILE:
            return True
        return bool(self.skill_file) and os.path.lexists(os.path.join(self.path, SKILL_FILE))

    def make_place_for(self, skill_file: str) -> None:
        """Adds to the tree a file below this folder that is not on the disk yet."""
        folder = self
        for name in os.path.relpath(os.path.dirname(skill_file), self.path).split(os.sep):
            if not os.path.lexists(folder.path):
                folder.trouble = None
            if not any(child.name == name for child in folder.children):
                folder.children.append(Folder(os.path.join(folder.path, name), name))
            folder = next(child for child in folder.children if child.name == name)
        folder.skill_file = os.path.basename(skill_file)

    def tree(self) -> Iterator[Folder]:
        folders = [self]
        for folder in folders:
            yield folder
            folders += folder.children


def walk(path: str) -> Folder:
    top = Folder(path, os.path.basename(path))
    _Walker().fill(top, 0, (), in_skill=False)
    return top


def walk_beside(parent: str, skill_folders: list[str]) -> Folder:
    """Lists some skills' folders and the skills next to them, but nothing else that their parent may hold."""
    top = Folder(parent, os.path.basename(parent))
    try:
        beside = [os.path.join(parent, name) for name in os.listdir(parent)]
    except OSError:
        beside = []
    beside = [path for path in beside if os.path.isfile(os.path.join(path, SKILL_FILE))]
    top.children = [walk(path) for path in dict.fromkeys(skill_folders + beside)]
    return top


def is_skill_file_name(name: str) -> bool:
    return name.lower() in _MEANT_AS_SKILL_FILE


class _Walker:
    def __init__(self) -> None:
        self._links_followed: set[str] = set()

    def fill(self, folder: Folder, depth: int, links_from: tuple[str, ...], in_skill: bool) -> None:
        """`links_from` holds the real place of each link that was followed to get here."""
        if depth > MAX_DEPTH:
            folder.trouble = FOLDER_TOO_DEEP.fill(limit=MAX_DEPTH)
            return
        try:
            subfolders = _list(folder)
        except OSError as error:
            folder.trouble = FOLDER_UNREADABLE.fill(reason=error.strerror)
            return
        in_skill = in_skill or folder.skill_file == SKILL_FILE
        for entry in subfolders:
            child = Folder(entry.path, entry.name)
            if entry.is_symlink() or _is_junction(entry):
                self._follow(child, depth + 1, links_from, in_skill)
            else:
                self.fill(child, depth + 1, links_from, in_skill)
            # Outside a skill, even an empty folder takes one of the places that OpenClaw looks at.
            if child.skill_file or child.children or child.trouble or not (in_skill or child.link_target):
                folder.children.append(child)

    def _follow(self, link: Folder, depth: int, links_from: tuple[str, ...], in_skill: bool) -> None:
        link.link_target = os.path.realpath(link.path)
        place = os.path.join(os.path.realpath(os.path.dirname(link.path)), link.name)
        links_from = (*links_from, place)
        if os.path.islink(link.link_target) or any(is_inside(origin, link.link_target) for origin in links_from):
            link.trouble = LINK_LOOP
        elif not in_skill and os.path.isdir(link.link_target) and place not in self._links_followed:
            self._links_followed.add(place)
            self.fill(link, depth, links_from, in_skill)


def _is_junction(entry: os.DirEntry[str]) -> bool:
    """Windows' other kinds of linked folder. Their tags vary, so one is known by leading elsewhere."""
    if sys.platform == "win32":
        attributes = entry.stat(follow_symlinks=False).st_file_attributes
        if attributes & stat.FILE_ATTRIBUTE_REPARSE_POINT:  # as OneDrive's ordinary folders are too
            own_place = os.path.join(os.path.realpath(os.path.dirname(entry.path)), entry.name)
            return os.path.realpath(entry.path) != own_place
    return False


def _is_trash(entry: os.DirEntry[str]) -> bool:
    """Where removed skills go: in a home folder, or at the top of another disk."""
    return entry.name.startswith(".Trash") or entry.path.endswith("/.local/share/Trash")


def _list(folder: Folder) -> list[os.DirEntry[str]]:
    """Notes the folder's skill file, and returns the entries that may be folders."""
    subfolders = []
    entries = list(os.scandir(folder.path))
    for entry in entries:
        name = entry.name
        if name == SKILL_FILE or (folder.skill_file != SKILL_FILE and name.lower() in _MEANT_AS_SKILL_FILE):
            folder.skill_file = name
            folder.file_is_link = entry.is_symlink()
        elif (entry.is_symlink() or entry.is_dir()) and name not in SKIPPED_FOLDERS and not _is_trash(entry):
            subfolders.append(entry)
    folder.has_other_files = len(entries) > bool(folder.skill_file)
    return subfolders
