"""From the paths that were given to the skills roots that they belong to."""

from __future__ import annotations

import os
from collections.abc import Iterable
from fnmatch import fnmatchcase
from itertools import islice

from linters.inputs import shown
from linters.messages import LintError
from linters.messages import usage as say
from linters.openclaw.releases import NEWEST, SKILL_FILE
from linters.settings import DEFAULT_ROUTER, SETTINGS_FILE, Settings, ancestors
from linters.walk import Folder, is_inside, is_skill_file_name, walk, walk_beside

_ROOT_NAME = "skills"


class Selection:
    """The files to report on: those under the given paths, less the excluded ones."""

    def __init__(self, paths: Iterable[str], settings: Settings) -> None:
        self.paths = list(dict.fromkeys(_target(path) for path in paths))
        self._exact = frozenset(map(os.path.normcase, self.paths))
        self._prefixes = tuple(os.path.join(path, "") for path in self._exact if os.path.isdir(path))
        self._base = os.path.join(settings.base, "")
        self._patterns = [pattern.replace("\\", "/").removeprefix("./").rstrip("/") for pattern in settings.exclude]

    def includes(self, path: str) -> bool:
        key = os.path.normcase(path)
        return (key in self._exact or key.startswith(self._prefixes)) and not self.excludes(path)

    def is_wholly_excluded(self) -> bool:
        """A commit may touch only excluded skills, which is no mistake."""
        return all(map(self.excludes, self.paths))

    def excludes(self, path: str) -> bool:
        """As in .gitignore, a pattern with no slash matches a name at any depth."""
        if not self._patterns:
            return False
        relative = "/" + path.removeprefix(self._base).replace(os.sep, "/") + "/"
        return any(fnmatchcase(relative, _anchored(pattern)) for pattern in self._patterns)


def _anchored(pattern: str) -> str:
    name = pattern.removeprefix("**/").removesuffix("/**")
    return f"/{name.lstrip('/')}/*" if "/" in pattern and not pattern.startswith("**/") else f"*/{name}/*"


def _target(path: str) -> str:
    """A skill's file stands for itself; any other file, such as the settings, for its folder."""
    absolute = os.path.abspath(path)
    if not os.path.lexists(absolute):
        raise LintError(say.NO_SUCH_PATH.fill(path=shown(path)))
    if os.path.isdir(absolute) or is_skill_file_name(os.path.basename(absolute)):
        return absolute
    if os.path.basename(absolute) in (SETTINGS_FILE, "pyproject.toml") or _enclosing_skill(absolute):
        return _enclosing_skill(absolute) or os.path.dirname(absolute)
    raise LintError(say.NOT_A_SKILL_PATH.fill(path=shown(path)))


def _enclosing_skill(path: str) -> str | None:
    return next((folder for folder in ancestors(path) if os.path.lexists(os.path.join(folder, SKILL_FILE))), None)


def find_roots(selection: Selection, settings: Settings) -> list[Folder]:
    """Lists each root that holds part of the selection, whole."""
    tops: dict[str, bool] = {}
    for path in selection.paths:
        folder = os.path.dirname(path) if is_skill_file_name(os.path.basename(path)) else path
        top, is_guess = _top_of(folder, folder != path or _has_skill_file(folder), settings)
        tops[top] = is_guess and tops.get(top, True)
    sure = [top for top, is_guess in tops.items() if not is_guess]
    outermost = [top for top in sure if not any(top != other and is_inside(top, other) for other in sure)]
    lone = [top for top, is_guess in tops.items() if is_guess and not any(is_inside(top, other) for other in sure)]
    roots = [root for top in outermost for root in _split(walk(top), settings)]
    for parent in dict.fromkeys(map(os.path.dirname, lone)):
        roots.append(walk_beside(parent, [folder for folder in lone if os.path.dirname(folder) == parent]))
    return sorted(roots, key=lambda root: root.path)


def _has_skill_file(folder: str) -> bool:
    return any(os.path.lexists(os.path.join(folder, name)) for name in (SKILL_FILE, SKILL_FILE.lower()))


def _top_of(folder: str, is_skill: bool, settings: Settings) -> tuple[str, bool]:
    """The folder to walk for a path, and whether it is just a skill whose root can only be guessed."""
    if declared := [root for root in settings.roots + settings.extra_dirs if is_inside(folder, root)]:
        return max(declared, key=len), False
    if not is_skill and (os.path.basename(folder) == _ROOT_NAME or os.path.isdir(os.path.join(folder, _ROOT_NAME))):
        return folder, False
    above = []
    for ancestor in ancestors(folder):
        above.append(ancestor)
        if is_project := _is_project(ancestor):
            break
    named = [ancestor for ancestor in above if os.path.basename(ancestor) == _ROOT_NAME]
    if named:
        return named[-1 if is_project else 0], False
    if not is_skill or os.path.isdir(os.path.join(folder, _ROOT_NAME)):
        return folder, False
    if is_project:
        return above[-1], False
    router = settings.router or DEFAULT_ROUTER
    with_router = (top for top in islice(above, 2, NEWEST.depth + 1) if _has_skill_file(os.path.join(top, router)))
    return next(((top, False) for top in with_router), (folder, True))


def _is_project(folder: str) -> bool:
    """A home folder is none, even under git: walking it would take minutes."""
    marked = os.path.exists(os.path.join(folder, ".git")) and not _is_cloned_skill(folder)
    return (marked or os.path.isfile(os.path.join(folder, SETTINGS_FILE))) and folder != os.path.expanduser("~")


def _is_cloned_skill(folder: str) -> bool:
    return os.path.basename(os.path.dirname(folder)) == _ROOT_NAME and _has_skill_file(folder)


def _split(top: Folder, settings: Settings) -> list[Folder]:
    """Takes the roots out of a tree. The skills that are left over form one more."""
    declared = settings.roots + settings.extra_dirs
    if top.name == _ROOT_NAME or top.path in declared:
        return [top]
    roots = []
    for folder in (queue := [top]):
        inner = [child for child in folder.children if child.path in declared or _is_named_root(child)]
        if inner:
            folder.children = [child for child in folder.children if child not in inner]
            roots += inner
        queue += [child for child in folder.children if child.children and not (child.is_skill or top.is_skill)]
    real_paths = {os.path.realpath(top.path) + root.path.removeprefix(top.path) for root in roots}
    roots = [root for root in roots if root.link_target not in real_paths]
    return [*roots, _holder_of_skills(top) if os.path.exists(os.path.join(top.path, ".git")) else top]


def _is_named_root(folder: Folder) -> bool:
    return folder.name == _ROOT_NAME and (bool(folder.children) or not folder.skill_file)


def _holder_of_skills(repository: Folder) -> Folder:
    """The lowest folder that has all of a repository's remaining skills below it."""
    holder = repository
    while True:
        ways = [child for child in holder.children if any(part.skill_file or part.trouble for part in child.tree())]
        if len(ways) != 1 or ways[0].skill_file or holder.skill_file:
            return holder
        holder = ways[0]
