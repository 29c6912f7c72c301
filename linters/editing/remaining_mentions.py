"""The files that may refer to a skill, and where its old name still stands once they are edited."""

import contextlib
import glob
import os
import re
from collections.abc import Iterator

from linters.base.errors import LintError
from linters.base.files import read_input
from linters.base.paths import display_path, is_inside
from linters.base.source import Source
from linters.base.text import Text, listed
from linters.editing.lookup import Target
from linters.editing.proposal import Proposal
from linters.editing.role_map_edits import NO_ROLE_MAP_GIVEN
from linters.model.shipped_files import pages_and_scripts_of, text_files_of
from linters.model.skill import Skill
from linters.project.collection import Collection

STILL_NEEDED = Text(
    "Other skills send the agent to `{name}` or run its files, and will fail without it. Look at {places}.",
    "其他技能会让 Agent 使用 `{name}` 或运行它的文件，移除后这些地方会出错，请自行查看：{places}。",
)
STILL_MENTIONED = Text(
    "`{name}` also stands in text that is left as it is. Look at {places}.",
    "以下位置也提到了 `{name}`，这些文字不会被改动，请自行查看：{places}。",
)
CONFIG_MAY_NAME_IT = Text(
    "openclaw.json is not changed. If an agent's `skills` or `skills.entries` has `{name}`, change it there.",
    "openclaw.json 不会被改动。如果某个 Agent 的 `skills` 或 `skills.entries` 里有 `{name}`，请在那里修改。",
)


_MOST_PLACES = 10


def editable_files(target: Target) -> Iterator[tuple[Source, Skill]]:
    """Each skill's own file, pages and scripts, with that skill. A page or script that is not UTF-8 is left out."""
    for skill in (target.skill, *target.others):
        yield skill.source, skill
        for source in _readable(list(filter(target.collection.may_edit, pages_and_scripts_of(skill.folder.path)))):
            if "\ufffd" not in source.text:
                yield source, skill


def note_leftovers(proposal: Proposal, target: Target, new_name: str = "") -> None:
    """`new_name` is empty where the skill is removed."""
    collection, skill = target.collection, target.skill
    names = {name for name in (skill.name, skill.folder.name) if target.is_meant_by(name)} - {new_name}
    if not names:
        return
    # A name of several words is known in any spelling, as in `Meeting Notes`.
    spellings = [re.sub(r"\\[- ]|_", "[-_ ]", re.escape(name)) for name in names]
    any_name = "|".join(f"(?i:{name})" if "[-_ ]" in name else name for name in spellings)
    pattern = re.compile(rf"(?<![\w-])(?:{any_name})(?![\w-])", re.ASCII)
    mentioning = [
        _place(source, number, proposal)
        for source in _all_texts(collection)
        if new_name or not is_inside(source.path, skill.folder.path)
        for number, line in enumerate(proposal.draft(source).text.split("\n"), 1)
        if pattern.search(line)
    ]
    needing = {} if new_name else dict.fromkeys(_places_needing(target, proposal))
    if needing:
        proposal.notes.append(STILL_NEEDED.fill(name=skill.name, places=listed(list(needing), len(needing))))
    if places := [place for place in dict.fromkeys(mentioning) if place not in needing]:
        proposal.notes.append(STILL_MENTIONED.fill(name=skill.name, places=listed(places, _MOST_PLACES)))
    if collection.context.role_map is None and skill in collection.role_skills:
        proposal.notes.append(NO_ROLE_MAP_GIVEN)
    proposal.notes.append(CONFIG_MAY_NAME_IT.fill(name=skill.name))


def _all_texts(collection: Collection) -> Iterator[Source]:
    for skill in collection.skills:
        yield skill.source
        yield from text_files_of(skill)
    yield from _readable(sorted({*_pages_above(collection), *filter(None, [collection.settings.file])}))
    if role_map := collection.context.role_map:
        yield role_map.source


def _places_needing(target: Target, proposal: Proposal) -> Iterator[str]:
    for source, owner in editable_files(target):
        draft = proposal.draft(source)
        for reference in target.references_in(draft, owner) if owner is not target.skill else ():
            yield _place(source, draft.text.count("\n", 0, reference.span.start) + 1, proposal)


def _place(source: Source, line: int, proposal: Proposal) -> str:
    """Where the line will be once the folder is renamed."""
    path, folder = source.path, proposal.folder
    if folder and folder.new_path and is_inside(path, folder.path):
        path = folder.new_path + path.removeprefix(folder.path)
    return f"{display_path(path)}:{line}"


def _pages_above(collection: Collection) -> list[str]:
    """Such as a README that lists the skills."""
    folders = (collection.root.path, *collection.context.selection.paths)
    pages = [page for folder in folders for page in glob.glob(os.path.join(glob.escape(folder), "*.md"))]
    return [page for page in pages if page not in collection.by_path]


def _readable(paths: list[str]) -> Iterator[Source]:
    for path in paths:
        with contextlib.suppress(LintError):
            yield read_input(path)
