"""Where a page or a script refers to a skill, by its name or by a path into its folder.

`rename` rewrites these, `remove` lists them, and the rules report those that lead nowhere.
"""

import os
import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from linters.base.paths import ancestors, is_inside
from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Source, Span
from linters.model.markdown.literal import without_samples
from linters.model.markdown.mentions import Mention
from linters.model.markdown.related import read_related
from linters.model.named_skills import listed_skills, may_name_a_skill, pointers_to, skills_in_code, skills_in_sentences
from linters.model.names import name_key
from linters.model.router import RouteTable, read_router
from linters.model.shipped_files import is_page, is_script
from linters.model.skill import Skill
from linters.model.written_paths import WrittenPath, paths_through, written_paths
from linters.openclaw.releases import NEWEST
from linters.openclaw.skills.frontmatter import read_frontmatter
from linters.project.collection import Collection

_MARKED_WORDS = [lazy_pattern(rf"{mark}[/$]?([a-z][a-z0-9_-]{{0,80}})(?=[`*])") for mark in ("`", r"\*")]
_MAY_HEAD_SKILLS = PrefixedPattern(r"(?:(?ai:skill)|技能).*", "skill", "技能")
_RULE_LINE = lazy_pattern(r"\n[ >]{0,8}[|｜][ :]{0,2}-")


class Form(Enum):
    RELATED = auto()  # an entry under Related Skills
    ROUTE = auto()  # a row of a table, or an entry of a list, that leads to skills
    SENTENCE = auto()
    PATH = auto()


class Reference(NamedTuple):
    form: Form
    name: str
    span: Span  # of the name alone
    folder: str = ""  # where a path expects the skill
    inside: str = ""  # the rest of the path
    written: WrittenPath | None = None


def references_in(source: Source, owner: Skill, collection: Collection) -> list[Reference]:
    """`source` is one of the files of `owner`, or a draft of it. Each place counts once."""
    by_name = names_in(source, owner, collection) if is_page(source.path) else []
    return [*by_name, *{found.span: found for found in _paths_in(source, owner, collection)}.values()]


def loose_references_to(skill: Skill, source: Source, owner: Skill) -> Iterator[Reference]:
    """Those that can be told from other text only because the skill is there, so no rule could find them dead."""
    folder = skill.folder
    nearby = {os.path.dirname(source.path), owner.folder.path}
    for span, inside in paths_through(source.text, folder.name):
        file = os.path.normpath(os.path.join(folder.path, inside))
        is_shipped = (is_page(file) or is_script(file)) and is_inside(file, folder.path) and os.path.isfile(file)
        if is_shipped and not any(os.path.exists(os.path.join(start, folder.name)) for start in nearby):
            yield Reference(Form.PATH, folder.name, span, folder.path, inside)
    if is_page(source.path) and skill.name in source.text and not _is_named_for_a_program(skill):
        yield from (Reference(Form.SENTENCE, *found) for found in pointers_to(source.text, skill.name))


def _is_named_for_a_program(skill: Skill) -> bool:
    """Then "use `name`" may mean the program, which keeps its name."""
    command = rf"(?m)(?:^[ \t]*(?:\$ )?|`|\b(?:npx|uvx|install(?: -g)?) ){re.escape(skill.name)}(?: +[-<a-z]|@|$)"
    return bool(re.search(command, skill.body))


def names_in(page: Source, owner: Skill, collection: Collection) -> list[Reference]:
    text, is_known = page.text, collection.recognises
    is_router = owner is collection.router and page.path == owner.path
    start = (owner.frontmatter if page is owner.source else read_frontmatter(text, NEWEST)).body_start
    # Most pages name no other skill, and need no closer reading.
    marked = set(filter(is_known, {word for pattern in _MARKED_WORDS for word in pattern.findall(text)}))
    has_routes = is_router or len(marked) > 2 or _has_column_of_skills(text)
    has_list, has_sentence = len(marked) > 1, may_name_a_skill(text)
    body = without_samples(text, start) if is_router or has_list or has_sentence else ""
    tables = read_router(text, start, is_known) if has_routes else []
    rows = [_named_in(table) if is_router else _second_routes(table, collection) for table in tables]
    mentions = {
        Form.RELATED: read_related(page, start, is_known),
        Form.ROUTE: chain(*rows, listed_skills(body, is_known, is_router) if has_list else ()),
        Form.SENTENCE: chain(skills_in_sentences(body, is_known), skills_in_code(body, is_known) if is_router else ()),
    }
    references: dict[Span, Reference] = {}
    for form, found in mentions.items():
        for name, span in found:
            references.setdefault(span, Reference(form, name, span))
    return list(references.values())


def _has_column_of_skills(text: str) -> bool:
    return any(_RULE_LINE.match(text, header.end()) for header in _MAY_HEAD_SKILLS.finditer(text))


def _named_in(table: RouteTable) -> list[Mention]:
    return [mention for route in table.routes for mention in route.skills]


def _second_routes(table: RouteTable, collection: Collection) -> list[Mention]:
    """Any skill may be a second router. Its table must show that by naming skills that are here."""
    names = {name for name, _ in _named_in(table)}
    known = set(filter(collection.recognises, names))
    if table.is_headed_skill:
        is_router = bool(known) and 2 * len(known) >= len(names)
    else:
        is_router = sum("-" in name for name in known) > 2 and 4 * len(known) >= 3 * len(names)
    return [
        mention
        for route in (table.routes if is_router else ())
        for mention in route.skills
        if mention.name in known or _is_written_as_name(mention.name, route.skill_cell.text, table)
    ]


def _is_written_as_name(name: str, cell: str, table: RouteTable) -> bool:
    is_marked = any(f"{mark}{name}" in cell for mark in "`*[/")
    is_bare_list = re.fullmatch(r"[\w-]+(?:[,、] ?[\w-]+)*", cell)
    return (is_marked and table.is_headed_skill) or ("-" in name and bool(is_marked or is_bare_list))


def _paths_in(source: Source, owner: Skill, collection: Collection) -> Iterator[Reference]:
    page = is_page(source.path)
    for path in written_paths(source.text, page, bool(owner.folder.children)):
        if path.is_from_root:
            starts = [] if _is_in_another_root(path, collection) else [collection.root.path]
        elif path.lead or not page:  # a script may count from its own folder or from the skill's
            starts = [os.path.dirname(source.path), owner.folder.path]
        else:
            starts = [os.path.dirname(source.path)]
        readings = [list(_walk(path, start, collection)) for start in starts]
        if leading_somewhere := [found for found in readings if found and os.path.isdir(found[-1].folder)]:
            yield from leading_somewhere[0]
        elif readings and not any(os.path.exists(os.path.join(start, *_names(path.steps))) for start in starts):
            yield from readings[0]


def _is_in_another_root(path: WrittenPath, collection: Collection) -> bool:
    """As `.agents/skills/notes` is, where the repository has that folder too."""
    ending = os.sep + os.path.normpath(path.lead.replace("\\", "/") + "skills")
    return not collection.root.path.endswith(ending) and any(
        peer.root.path.endswith(ending) and os.path.isdir(os.path.join(peer.root.path, *_names(path.steps[:1])))
        for peer in collection.peers
    )


def _walk(path: WrittenPath, place: str, collection: Collection) -> Iterator[Reference]:
    """Each step into a skill's folder, or to where one would stand."""
    for index, (name, span) in enumerate(path.steps):
        parent, place = place, os.path.normpath(os.path.join(place, name))
        if name in (".", ".."):
            continue
        is_there = os.path.lexists(place)
        if path.is_from_root and not is_there and index == 0 and (moved := collection.by_folder.get(name_key(name))):
            # A skill is installed without the folder that groups it.
            place, is_there = (moved.folder.path, True) if moved.folder.name == name else (place, False)
        if place in collection.skill_folders or (not is_there and _may_hold_skills(parent, collection)):
            yield Reference(Form.PATH, name, span, place, "/".join(_names(path.steps[index + 1 :])), path)
        if not is_there:
            return


def _may_hold_skills(folder: str, collection: Collection) -> bool:
    return is_inside(folder, collection.root.path) and collection.skill_folders.isdisjoint(ancestors(folder))


def _names(steps: list[Mention]) -> list[str]:
    return [name for name, _ in steps]
