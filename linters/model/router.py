"""The router's tables: which rows lead to which skills, on which keywords or for which roles."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from linters.base.patterns import lazy_pattern
from linters.model.markdown.literal import without_samples
from linters.model.markdown.mentions import Mention, read_mentions
from linters.model.markdown.tables import Cell, Table, TableLine, read_tables
from linters.model.names import name_key
from linters.model.phrases import split_phrases

_SKILL_HEADER = lazy_pattern(r"(?:skills?|技能) ?(?:names?|ids?|名称|名字|名|to \w+)?$")
_POINTING_HEADER = lazy_pattern("use|read|load|name|go to|route to|recommend|使用|推荐|读取|加载|调用|路由|名称")
_KEYWORD_HEADER = lazy_pattern("关键[词字]|關鍵[詞字]|触发词|key ?word|trigger(?:s| word| phrase)")
_NEGATION = lazy_pattern("不|排除|not |n't")
_ROLE_HEADERS = ("role", "roles", "角色")


class RouterRow(NamedTuple):
    line: TableLine
    skill_cell: Cell
    skills: list[Mention]
    keyword_cell: Cell | None

    @property
    def keywords(self) -> dict[str, str]:
        """As written, by their `comparable` form."""
        return split_phrases(self.keyword_cell.plain.rstrip("。.")) if self.keyword_cell else {}


class RouteTable(NamedTuple):
    table: Table
    skill_column: int
    keyword_column: int | None
    role_column: int | None  # a table that has one lists role skills
    routes: list[RouterRow]

    @property
    def is_headed_skill(self) -> bool:
        return bool(_SKILL_HEADER.search(_title(self.table.header.cells[self.skill_column])))

    @property
    def situation_columns(self) -> set[int]:
        """Those that say in prose when a row's skill is wanted."""
        titles = enumerate(map(_title, self.table.header.cells))
        taken = (self.skill_column, self.keyword_column)
        return {index for index, title in titles if index not in taken and not _NEGATION.search(title)}


class _Column(NamedTuple):
    position: int
    cells: list[Cell]
    mentions: list[list[Mention]]
    known: int  # how many of the cells name a skill that exists


def read_router(text: str, body_start: int, is_known: Callable[[str], bool]) -> list[RouteTable]:
    """Returns the tables of a router's clean text that route to skills, and leaves the others alone."""
    tables = (_as_route_table(table, is_known) for table in read_tables(without_samples(text, body_start)))
    return [table for table in tables if table]


def has_route(tables: Iterable[RouteTable], skill: str) -> bool:
    return any(
        name_key(name) == name_key(skill) for table in tables for route in table.routes for name, _ in route.skills
    )


def _as_route_table(table: Table, is_known: Callable[[str], bool]) -> RouteTable | None:
    titles = [_title(cell) for cell in table.header.cells]
    keywords_at = next((index for index, title in enumerate(titles) if _heads_keywords(title)), None)
    role_at = next((index for index, title in enumerate(titles) if title in _ROLE_HEADERS), None)
    named = {index for index, title in enumerate(titles) if _SKILL_HEADER.search(title)}
    others = set(range(len(titles))) - named - {keywords_at}
    for indexes in filter(None, (named, others)):
        column = _read_column(table, _likeliest(table, indexes, is_known), is_known)
        if _holds_skills(column, titles[column.position], has_keywords=keywords_at is not None):
            routes = [
                RouterRow(row, cell, skills, None if keywords_at is None else row.cell(keywords_at))
                for row, cell, skills in zip(table.rows, column.cells, column.mentions, strict=True)
            ]
            return RouteTable(table, column.position, keywords_at, role_at, routes)
    return None


def _title(header: Cell) -> str:
    """A header without its markup or a remark in brackets."""
    return header.text.lower().replace("（", "(").partition("(")[0].replace("*", "").replace("`", "").strip("_ :：")


def _heads_keywords(title: str) -> bool:
    return bool(_KEYWORD_HEADER.search(title)) and not _NEGATION.search(title)


def _likeliest(table: Table, indexes: set[int], is_known: Callable[[str], bool]) -> int:
    """The first of the columns that name most skills. It goes by rows, which may be far shorter than the header."""
    known = dict.fromkeys(sorted(indexes), 0)
    for row in table.rows if len(indexes) > 1 else ():
        for index, cell in enumerate(row.cells):
            if index in known:
                known[index] += any(is_known(name) for name, _ in read_mentions(cell.text, cell.start, is_known))
    return max(known, key=known.__getitem__)


def _read_column(table: Table, index: int, is_known: Callable[[str], bool]) -> _Column:
    cells = [row.cell(index) for row in table.rows]
    mentions = [read_mentions(cell.text, cell.start, is_known) for cell in cells]
    return _Column(index, cells, mentions, sum(any(is_known(name) for name, _ in names) for names in mentions))


def _holds_skills(column: _Column, title: str, has_keywords: bool) -> bool:
    """The less its header says, the more of a column's cells must name skills that exist."""
    rows = len(column.cells)
    if _SKILL_HEADER.search(title):
        # A table of people's skills has plain words.
        name_like = (cell.text.startswith(("`", "[")) or "-" in cell.text[1:] for cell in column.cells)
        return column.known > 0 or has_keywords or any(name_like) or not rows
    if has_keywords or _POINTING_HEADER.match(title):
        return column.known > 0 and column.known * 3 >= rows
    return column.known * 2 > rows


def role_key(role: str) -> str:
    """The form in which `Reviewer`, `` `reviewer` `` and `Role.REVIEWER` are one role."""
    return name_key(re.sub(r"^[A-Z]\w*\.(?=[A-Z])", "", role.strip("`*_ ")))


def routed_roles(tables: list[RouteTable]) -> dict[str, str]:
    """By the router's role tables. `reviewer (general)` answers to `reviewer`, where no row has that alone."""
    plain: dict[str, str] = {}
    with_remark: dict[str, str] = {}
    for table in tables:
        for route in table.routes:
            if table.role_column is None or not route.skills:
                continue
            cell = route.line.cell(table.role_column).plain
            without_remark = re.sub(r"[(（][^()（）]*[)）]", "", cell)
            for role in re.split("[,，、/]", without_remark):
                (plain if without_remark == cell else with_remark).setdefault(role_key(role), route.skills[0].name)
    return {role: skill for role, skill in (with_remark | plain).items() if role}
