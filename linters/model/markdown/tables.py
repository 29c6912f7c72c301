"""Pipe tables, read as forgivingly as a model reads them.

A strict Markdown parser sees no table where the rule line is missing or a cell short, the pipes are full-width, or a
blank line parts the rows. An agent follows such a table all the same, so its rows have to be checked.
"""

import re
from typing import NamedTuple

from linters.base.source import Span

_RULE_LINE_CHARACTERS = "|｜-—–－=:：+ \t>"


class Cell(NamedTuple):
    text: str
    start: int

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self.text))

    @property
    def plain(self) -> str:
        """The text with its escapes undone, and a comma for each `<br>`."""
        if "\\" not in self.text and "<" not in self.text:
            return self.text
        return re.sub(r"\\([^\w\s]|_)|<br */?>", lambda markup: markup[1] or ",", self.text)


class TableLine(NamedTuple):
    """A table's line. Its span leaves out the line feed."""

    span: Span
    cells: list[Cell]

    def cell(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else Cell("", self.span.end)


class Table(NamedTuple):
    span: Span
    heading: str  # the nearest one above
    header: TableLine
    rows: list[TableLine]


def read_tables(text: str) -> list[Table]:
    """Finds the tables in a text from which samples were blanked."""
    tables: list[Table] = []
    lines = text.split("\n")
    heading = ""
    is_open = after_blank = False
    end = -1
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        start, end = end + 1, end + 1 + len(line)
        content = line.lstrip(" \t>\u3000")
        if not content:
            after_blank = True
            continue
        if ("|" not in line and "｜" not in line) or content.startswith(("# ", "## ", "### ")):
            heading = content.lstrip("# ") if content[0] == "#" else heading
            is_open = False
        elif _is_rule_line(following) and not _is_rule_line(line):
            is_open = True
            tables.append(Table(Span(start, end), heading, _split(line, start), []))
        elif is_open and (content[0] in "|｜" or not after_blank):
            table = tables[-1]
            tables[-1] = Table(Span(table.span.start, end), *table[1:])
            if line.strip(_RULE_LINE_CHARACTERS):
                table.rows.append(_split(line, start))
        elif is_open := content[0] in "|｜":
            tables.append(Table(Span(start, end), heading, _split(line, start), []))
        after_blank = False
    return tables


def _is_rule_line(line: str) -> bool:
    return not line.strip(_RULE_LINE_CHARACTERS) and line.strip("|｜ \t>") != "" and ("|" in line or "｜" in line)


def _split(line: str, start: int) -> TableLine:
    if "\\|" in line:
        pieces = re.split(r"(?<!\\)\|", line)
    else:
        # Full-width pipes part the cells only where ordinary ones do not do it alone.
        mixed = "｜" in line and (line.count("|") < 2 or "｜" in (line.strip()[0], line.strip()[-1]))
        pieces = (line.replace("｜", "|") if mixed else line).split("|")
    cells = []
    at = start
    for piece in pieces:
        text = piece.lstrip()
        cells.append(Cell(text.rstrip(), at + len(piece) - len(text)))
        at += len(piece) + 1
    if not cells[-1].text:
        cells.pop()
    if not cells[0].text.strip("> "):
        del cells[0]
    return TableLine(Span(start, start + len(line)), cells)
