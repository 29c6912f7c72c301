"""Where a new row belongs in a router. It never goes where it would claim something, such as a topic or a weight."""

import re
from collections.abc import Callable, Sequence

from linters.base.patterns import lazy_pattern
from linters.base.source import Source, Span, TextEdit, apply_edits
from linters.base.text import Text
from linters.model.markdown.literal import without_samples
from linters.model.markdown.mentions import read_mentions
from linters.model.markdown.tables import read_tables
from linters.model.named_skills import listed_skills
from linters.model.names import main_language, name_key
from linters.model.router import RouteTable, read_router
from linters.openclaw.releases import NEWEST
from linters.openclaw.skills.frontmatter import read_frontmatter
from linters.routing.rows import NewRow, add_route, can_fill, fits_in_a_row, is_counter

ALL_SKILLS = Text("All skills", "全部技能")
OTHER_SKILLS = Text("Other skills", "其他技能")
HEADER = Text("| Situation | Skill |\n|---|---|", "| 场景 | 技能 |\n|---|---|")
HEADER_WITH_KEYWORDS = Text(
    "| Situation | Skill | Keywords |\n|---|---|---|", "| 场景 | 技能 | 关键词 |\n|---|---|---|"
)


# Headings and column titles of tables that name skills without being lists of routes.
_OTHER_PURPOSE = (
    r"\b(?:examples|tie.?break|conflict|fallback|bonus|boost|penalt|weight|scor(?:e|ing)|deprecated|retired|avoid"
    r"|never|do not|don't|chains?\b|after this|next skill|depend)"
    r"|示例|例子|冲突|权重|加分|得分|废弃|停用|禁用|不要|依赖"
)
_CATCH_ALL = (
    r"^[\W\d]*(?:(?:others?|general|all|misc\w*|everything)\b|其他|其它|通用|全部|所有)"
    r"|\bby (?:task|intent|situation|request)|按(?:场景|任务|需求)"
)
_NUMBER = r"[-+×x]? ?[\d.]+ ?[%×x]?"
_HEADING = lazy_pattern(r"^(#{1,6}) ", re.MULTILINE)

IsKnown = Callable[[str], bool]
Edits = tuple[TextEdit, ...]


def lists_routes(table: RouteTable) -> bool:
    """False for a table of weights, tie-breaks, worked examples and the like."""
    header, rows = table.table.header, table.table.rows
    # A column of example requests is usual in a list of routes.
    titles = " ".join(cell.text for cell in header.cells).lower().replace("examples", "").replace("示例", "")
    has_numbers = any(
        rows and all(re.fullmatch(_NUMBER, row.cell(column).text) for row in rows)
        for column, title in enumerate(header.cells)
        if not is_counter(title)
    )
    return not (has_numbers or re.search(_OTHER_PURPOSE, f"{table.table.heading.lower()} {titles}"))


def general_table(tables: Sequence[RouteTable], for_role: bool = False) -> RouteTable | None:
    """The one table of its kind, or else the one whose heading takes in any skill."""
    of_kind = [table for table in tables if (table.role_column is not None) == for_role and lists_routes(table)]
    if len(of_kind) > 1 and not for_role:
        of_kind = [table for table in of_kind if re.search(_CATCH_ALL, table.table.heading.lower())]
    return next(filter(can_fill, reversed(of_kind)), None)


def place_rows(router: Source, rows: Sequence[NewRow], is_known: IsKnown, *, first_table: bool = False) -> list[Edits]:
    """For each row the edits that add it, or none where it has no sure place. Rows may share an edit.

    A router that lists routes, but has no general table, gets one. Any other does so only with `first_table`.
    """
    text = router.text
    frontmatter = read_frontmatter(text, NEWEST)
    tables = read_router(text, frontmatter.body_start, is_known)
    body = without_samples(text, frontmatter.body_start)
    unread = _in_unread_rows(body, is_known)
    for_roles, general = general_table(tables, for_role=True), general_table(tables)
    new_table: Edits = ()
    # Rows for a role table go first, since at the end of that table they would fall into a new one after it.
    has_role_rows = for_roles and any(row.role for row in rows)
    if general is None and not has_role_rows and (first_table or any(map(lists_routes, tables))):
        new_table = (_new_table(text, body, tables, rows, is_known),)
        general = read_router(new_table[0].replacement, 0, is_known)[0]
    placed: list[Edits] = []
    for row in rows:
        if name_key(row.skill) in unread or not fits_in_a_row(row.skill):
            placed.append(())
        elif row.role and for_roles:
            placed.append((add_route(text, for_roles, row),))
        elif general is None:
            placed.append(())
        elif new_table:
            place, heading = new_table[0]
            placed.append((*new_table, add_route(heading, general, row)._replace(span=place)))
        else:
            placed.append((add_route(text, general, row),))
    # A row that does not read back would be added again by every run.
    edited = apply_edits(text, [edit for edits in placed for edit in edits])
    routed = _routed(read_router(edited, frontmatter.body_start, is_known))
    is_whole = routed >= _routed(tables)
    return [edits if is_whole and row.skill in routed else () for row, edits in zip(rows, placed, strict=True)]


def _routed(tables: Sequence[RouteTable]) -> set[str]:
    return {name for table in tables for route in table.routes for name, _ in route.skills}


def _new_table(text: str, body: str, tables: list[RouteTable], rows: Sequence[NewRow], is_known: IsKnown) -> TextEdit:
    """An empty table in a section of its own, after that of the last list of routes or else at the end."""
    level, end = 2, len(text)
    last = next(filter(lists_routes, reversed(tables)), None)
    if last:
        level = max([2, *map(len, _HEADING.findall(body, 0, last.table.span.start)[-1:])])
        later = (found for found in _HEADING.finditer(body, last.table.span.end) if len(found[1]) <= level)
        end = next((found.start() for found in later), end)
    before = text[:end].rstrip("\n")
    end = len(before.removesuffix("\n\n---").rstrip("\n"))
    # With no table to follow, the language is that of most of the router's lines.
    lines = [text[slice(*last.table.header.span)]] if last else filter(str.strip, body.split("\n"))
    lang = main_language(lines)
    title = (OTHER_SKILLS if tables or any(listed_skills(body, is_known, is_router=True)) else ALL_SKILLS).render(lang)
    has_keywords = 2 * sum(bool(row.keywords) for row in rows) >= len(rows)
    header = (HEADER_WITH_KEYWORDS if has_keywords else HEADER).render(lang)
    return TextEdit(Span(end, end), f"\n\n{'#' * level} {title}\n\n{header}")


def _in_unread_rows(body: str, is_known: IsKnown) -> set[str]:
    """Skills that have a row which is not read as theirs, since it shares a line with another."""
    names = []
    for table in read_tables(body):
        for row in table.rows:
            surplus = row.cells[len(table.header.cells) :]
            names += [name for cell in surplus for name, _ in read_mentions(cell.text, cell.start, is_known)]
    return set(map(name_key, names))
