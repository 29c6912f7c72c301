"""Keeps labelled requests with their skill when it is renamed, and names those that a removed skill leaves behind."""

import os
from contextlib import suppress
from itertools import islice

from linters.base.errors import LintError
from linters.base.files import read_input
from linters.base.paths import ancestors, display_path, is_inside, is_link
from linters.base.source import Source, TextEdit
from linters.base.text import Text, listed
from linters.editing.changes import FolderChange
from linters.editing.lookup import Target
from linters.editing.proposal import Proposal
from linters.model.names import name_key
from linters.routing.labelled import skill_names_in
from linters.routing.request_files import request_files_of

MOVED = Text("The labelled requests in {old} move to {new}.", "{old} 中的标注请求将移到 {new}。")
STAYS = Text(
    "{old} keeps its name, since {new} exists. Merge the two yourself.",
    "{new} 已存在，所以 {old} 不会改名，请自行合并。",
)
LEFT_BEHIND = Text(
    "Labelled requests for `{name}` stay outside its folder, at {places}.",
    "`{name}` 的标注请求还留在它的文件夹之外：{places}。",
    Text(
        "Delete them, or give them to the skill that takes over. `skill-lint test` can no longer try them.",
        "请删除它们，或改为属于接手的技能。`skill-lint test` 已无法测试这些请求。",
    ),
)

_MOST_PLACES = 10


def follow_requests(proposal: Proposal, target: Target, new: str) -> None:
    """Its name inside the files, and a file or folder in a shared `evals/` that is named for it."""
    collection, skill = target
    moves = {}
    for path, _, owner in request_files_of(collection):
        if collection.context.selection.excludes(path) or not _is_plain_file(path):
            continue
        with suppress(LintError):  # `test` reports a file that cannot be read
            source = read_input(path)
            proposal.edit(source, _renamed(source, target, new))
        if owner is skill and not is_inside(path, skill.folder.path):
            moves.update(_move_for(path, target, new))
    for old_path, new_path in moves.items():
        places = {"old": display_path(old_path), "new": display_path(new_path)}
        if os.path.lexists(new_path):
            proposal.notes.append(STAYS.fill(**places))
        else:
            proposal.other_moves.append(FolderChange(old_path, new_path))
            proposal.notes.append(MOVED.fill(**places))


def note_requests_left(proposal: Proposal, target: Target) -> None:
    """They are people's work and may suit another skill, so they are named and not deleted."""
    collection, skill = target
    places = []
    for path, _, owner in request_files_of(collection):
        if is_inside(path, skill.folder.path) or collection.context.selection.excludes(path):
            continue
        if owner is skill:
            places.append(display_path(path))
            continue
        with suppress(LintError):
            text = read_input(path).text
            if first := next((span for name, span in skill_names_in(text) if target.is_meant_by(name)), None):
                line = text.count("\n", 0, first.start) + 1
                places.append(f"{display_path(path)}:{line}")
    if places:
        proposal.notes.append(LEFT_BEHIND.fill(name=skill.name, places=listed(places, _MOST_PLACES)))


def _is_plain_file(path: str) -> bool:
    """A write through a link would change a file elsewhere, and one to a hard link would sever it."""
    is_linked = os.path.islink(path) or is_link(os.path.dirname(path))
    return os.path.isfile(path) and not is_linked and os.stat(path).st_nlink == 1


def _renamed(source: Source, target: Target, new: str) -> list[TextEdit]:
    return [TextEdit(span, new) for name, span in skill_names_in(source.text) if target.is_meant_by(name)]


def _move_for(path: str, target: Target, new: str) -> dict[str, str]:
    for place in islice(ancestors(path), 3):
        parent, name = os.path.split(place)
        stem, dot, suffix = name.partition(".") if place == path else (name, "", "")
        if target.collection.find(stem) is target.skill:
            return {} if name_key(stem) == name_key(new) else {place: os.path.join(parent, new + dot + suffix)}
    return {}
