"""Which skills a router leads to: by its tables, lists and prose, by its own pages, or through a second router."""

import os
from collections.abc import Iterator
from fnmatch import fnmatchcase

from linters.base.patterns import lazy_pattern
from linters.base.source import Span
from linters.model.markdown.literal import blanked, code_blocks, without_samples
from linters.model.shipped_files import text_files_of
from linters.model.skill import Skill
from linters.project.collection import Collection
from linters.project.references import Form, names_in
from linters.routing.placement import lists_routes

# A name of one word is an ordinary word too, so it needs a mark before it.
_NAME = lazy_pattern(
    r"""(?<![A-Za-z0-9])[A-Za-z0-9]+(?:[-_][A-Za-z0-9]+)+|(?:(?<=[`*/$"\[])|(?<=\w:)|(?<=[→>─] ))[^\W_]+"""
)
_FAMILY = lazy_pattern(r"`([a-z0-9][\w-]+-\*)`")
_FEWEST_IN_A_DIAGRAM = 3


def has_routes(collection: Collection) -> bool:
    """False for a router that chooses in some other way, and at most gives weights or examples."""
    router, tables = collection.router, collection.route_tables
    if router is None or not router.is_sound:
        return False
    asides = [table.table.span for table in tables if not lists_routes(table)]
    return len(asides) < len(tables) or bool(_named_by(router, collection, asides) - {router})


def unrouted_skills(collection: Collection) -> list[Skill]:
    router = collection.router
    routed = {collection.find(name) for route in collection.routes for name, _ in route.skills}
    if router and not routed.issuperset(collection.needing_a_route):
        # Cells past a table's width belong to a row that shares the line, which is a fault of its own.
        surplus = [
            Span(row.cells[width].start, row.span.end)
            for table in collection.route_tables
            for row in table.table.rows
            if len(row.cells) > (width := len(table.table.header.cells))
        ]
        routed |= _named_by(router, collection, surplus)
        for skill in (queue := [found for found in routed if found and found is not router]):
            further = set(_routes_of(skill, collection)) - routed
            routed |= further
            queue += further
    return [skill for skill in collection.needing_a_route if skill not in routed]


def _routes_of(skill: Skill, collection: Collection) -> Iterator[Skill]:
    names = (found.name for found in names_in(skill.source, skill, collection) if found.form is Form.ROUTE)
    return filter(None, map(collection.find, names))


def _named_by(router: Skill, collection: Collection, left_out: list[Span]) -> set[Skill]:
    text, start = router.source.text, router.frontmatter.body_start
    named = _named_in(blanked(without_samples(text, start), left_out), collection)
    blocks = [text[slice(*block)] for block in code_blocks(text, start)]
    pages = [page.text for page in text_files_of(router) if os.path.basename(page.path) in text]
    for other in (*blocks, *pages):
        if len(found := _named_in(other, collection)) >= _FEWEST_IN_A_DIAGRAM:
            named |= found
    return named


def _named_in(text: str, collection: Collection) -> set[Skill]:
    named = set(filter(None, map(collection.find, set(_NAME.findall(text)))))
    families = set(_FAMILY.findall(text))
    return named | {skill for skill in collection.skills if any(fnmatchcase(skill.name, name) for name in families)}
