"""Adds a row to a router's bytes."""

from collections.abc import Collection

from linters.base.source import Source
from linters.model.names import name_key
from linters.model.router import RouteTable, has_route, read_router
from linters.model.router_rows import NewRow, add_route, table_for
from linters.openclaw.frontmatter import Frontmatter, read_frontmatter
from linters.openclaw.releases import NEWEST


def with_row(router: bytes, route: NewRow, known: Collection[str]) -> bytes | None:
    """The router with a row for this skill, or None if it cannot take one. `known` holds name keys."""
    tables = _tables(router, known)
    if has_route(tables, route.skill):
        return router
    # A row in a table of roles would turn the skill into a role skill.
    situations = [table for table in tables if table.role_column is None]
    if not situations:
        return None
    source = Source("", router)
    try:
        edited = source.edited([add_route(source.text, table_for(situations, role_skill=False), route)]).data
    except UnicodeDecodeError:
        return None
    # A row that does not read back would be added again by every run.
    return edited if has_route(_tables(edited, known), route.skill) else None


def frontmatter_of(skill_file: bytes) -> Frontmatter:
    return read_frontmatter(Source("", skill_file).text, NEWEST)


def _tables(router: bytes, known: Collection[str]) -> list[RouteTable]:
    return read_router(Source("", router).text, frontmatter_of(router).body_start, lambda name: name_key(name) in known)
