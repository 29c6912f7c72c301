"""New rows for a router, written in the manner of the rows that it has."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from linters.base.escaping import as_cell
from linters.base.source import Span, TextEdit
from linters.model.markdown.tables import Cell
from linters.model.phrase_reader import PhraseLists
from linters.model.phrases import join_phrases
from linters.model.router import RouteTable

_KEYWORDS_IN_NEW_ROW = 3
_SITUATION_LENGTH = 80


class NewRow(NamedTuple):
    skill: str
    situation: str
    keywords: Sequence[str] = ()
    role: str = ""


def route_to(name: str, description: PhraseLists, roles: Sequence[str] = ()) -> NewRow:
    """The keywords are the skill's own triggers, so the row cannot disagree with it."""
    sentence = re.split(r"[。！？\n]|[.!?](?:\s|$)", description.summary, maxsplit=1)[0]
    situation = sentence if len(sentence) <= _SITUATION_LENGTH else sentence[: _SITUATION_LENGTH - 1] + "…"
    keywords = list((description.triggers or {}).values())[:_KEYWORDS_IN_NEW_ROW]
    return NewRow(name, situation, keywords, ", ".join(roles))


def fits_in_a_row(name: str) -> bool:
    """OpenClaw takes any text as a name, and some would not read back from a cell."""
    return bool(re.fullmatch(r"\w[\w .:-]*\w|\w", name))


def table_for(tables: Sequence[RouteTable], role_skill: bool) -> RouteTable:
    """The last table of the right kind, or failing that the last one."""
    fitting = [table for table in tables if (table.role_column is not None) == role_skill]
    return ([table for table in fitting if table.keyword_column is not None] or fitting or tables)[-1]


def add_route(text: str, table: RouteTable, route: NewRow) -> TextEdit:
    """The edit that appends a row to one of the tables of `text`, in the manner of the rows that it has."""
    header = table.table.header
    values = {
        table.keyword_column: as_cell(join_phrases(route.keywords)),
        table.role_column: as_cell(route.role),
        table.skill_column: _skill_cell(route.skill, table),
    }
    free = [column for column, cell in enumerate(header.cells) if column not in values and not _is_counter(cell)]
    values[free[0] if free else None] = as_cell(route.situation)
    row = " | ".join(values.get(column, "") for column in range(len(header.cells)))
    header_line = text[slice(*header.span)]
    margin = header_line[: len(header_line) - len(header_line.lstrip(" \t>"))]
    end = table.table.span.end
    return TextEdit(Span(end, end), f"\n{margin}| {row} |")


def _is_counter(header: Cell) -> bool:
    return header.text.lower() in ("#", "no", "no.", "序号", "编号")


def _skill_cell(name: str, table: RouteTable) -> str:
    last = table.routes[-1].skill_cell.text if table.routes else "`"
    if re.fullmatch(r"[a-z0-9-]+", name) and last[:1] not in ("`", "[", ""):
        return f"**{name}**" if last.startswith("**") else name
    return "`{}`".format(name.replace("|", "\\|"))
