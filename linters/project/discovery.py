"""From the paths that were given to the skills roots that they belong to."""

import os
from itertools import islice

from linters.base.paths import ancestors, is_inside
from linters.openclaw.releases import NEWEST, SKILL_FILE
from linters.openclaw.skills.folders import Folder, is_skill_file_name, walk, walk_beside
from linters.project.settings import SETTINGS_FILE, Settings

ROOT_NAME = "skills"


def find_roots(paths: list[str], settings: Settings) -> list[Folder]:
    """Lists, whole, each root that holds one of the paths or lies below one."""
    tops: set[str] = set()
    lone_skills: set[str] = set()
    for path in paths:
        folder = os.path.dirname(path) if is_skill_file_name(os.path.basename(path)) else path
        if top := _top_of(folder, folder != path or _has_skill_file(folder), settings):
            tops.add(top)
        else:
            lone_skills.add(folder)
    outermost = [top for top in tops if tops.isdisjoint(islice(ancestors(top), 1, None))]
    roots = [root for top in outermost for root in _split(walk(top), settings)]
    by_parent: dict[str, list[str]] = {}
    for folder in sorted(lone_skills):
        if tops.isdisjoint(ancestors(folder)):
            by_parent.setdefault(os.path.dirname(folder), []).append(folder)
    roots += [walk_beside(parent, folders) for parent, folders in by_parent.items()]
    return sorted(roots, key=lambda root: root.path)


def _has_skill_file(folder: str) -> bool:
    return any(os.path.lexists(os.path.join(folder, name)) for name in (SKILL_FILE, SKILL_FILE.lower()))


def _top_of(folder: str, is_skill: bool, settings: Settings) -> str | None:
    """The folder to walk for a path. None for a skill with nothing around it to tell where its root is."""
    if declared := [root for root in settings.roots + settings.extra_dirs if is_inside(folder, root)]:
        return max(declared, key=len)
    holds_a_root = os.path.isdir(os.path.join(folder, ROOT_NAME))
    if not is_skill and (holds_a_root or os.path.basename(folder) == ROOT_NAME):
        return folder
    project = next((above for above in ancestors(folder) if _is_project(above, settings)), None)
    above = [ancestor for ancestor in ancestors(folder) if project is None or is_inside(ancestor, project)]
    if named := [ancestor for ancestor in above if os.path.basename(ancestor) == ROOT_NAME]:
        return named[-1] if project else named[0]
    if holds_a_root or not is_skill:
        return folder
    router = settings.router_name
    with_router = (top for top in above[2 : NEWEST.depth + 1] if _has_skill_file(os.path.join(top, router)))
    return project or next(with_router, None)


def _is_project(folder: str, settings: Settings) -> bool:
    """A home folder is none, even under git: walking it would take minutes."""
    is_repository = os.path.exists(os.path.join(folder, ".git")) and not _is_cloned_skill(folder)
    file = os.path.join(folder, SETTINGS_FILE)
    # `init` judges by settings that are not written yet. Those of one skill do not part it from the skills beside it.
    has_settings = (file == settings.file or os.path.isfile(file)) and not _has_skill_file(folder)
    return (is_repository or has_settings) and folder != os.path.expanduser("~")


def _is_cloned_skill(folder: str) -> bool:
    return os.path.basename(os.path.dirname(folder)) == ROOT_NAME and _has_skill_file(folder)


def _split(top: Folder, settings: Settings) -> list[Folder]:
    """Takes the roots out of a tree. The skills that are left over form one more."""
    declared = settings.roots + settings.extra_dirs
    if top.name == ROOT_NAME or top.path in declared:
        return [top]
    roots: list[Folder] = []
    is_flat = _is_flat(top)
    for folder in (queue := [top]):
        # OpenClaw, given a flat repository as its root, loads every inner `skills` folder that is not hidden.
        is_loaded_with_top = is_flat and os.sep + "." not in folder.path.removeprefix(top.path)
        inner = {
            child
            for child in folder.children
            if child.path in declared or (_is_named_root(child) and not is_loaded_with_top)
        }
        if inner:
            folder.children = [child for child in folder.children if child not in inner]
            roots += inner
        queue += [child for child in folder.children if child.children and not (child.is_skill or top.is_skill)]
    # A link such as `.agents/skills -> ../skills` is no second root.
    real_paths = {os.path.realpath(top.path) + root.path.removeprefix(top.path) for root in roots}
    roots = [root for root in roots if root.link_target not in real_paths]
    return [*roots, _holder_of_skills(top) if os.path.exists(os.path.join(top.path, ".git")) else top]


def _is_flat(top: Folder) -> bool:
    """Whether most of the folders at its top that hold skills are skills themselves."""
    holders = [child for child in top.children if any(part.skill_file for part in child.tree())]
    visible = [child for child in holders if not child.name.startswith(".")]
    has_own_root = top.is_skill or any(map(_is_named_root, visible))
    return not has_own_root and 2 * sum(child.is_skill for child in visible) > len(visible)


def _is_named_root(folder: Folder) -> bool:
    return folder.name == ROOT_NAME and (bool(folder.children) or not folder.skill_file)


def _holder_of_skills(repository: Folder) -> Folder:
    """The lowest folder that has all of a repository's remaining skills below it."""
    holder = repository
    while True:
        ways = [child for child in holder.children if any(part.skill_file or part.trouble for part in child.tree())]
        if len(ways) != 1 or ways[0].skill_file or holder.skill_file:
            return holder
        holder = ways[0]
