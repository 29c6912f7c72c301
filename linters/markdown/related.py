"""The entries under a skill's "Related Skills" heading or label."""

from __future__ import annotations

import re
from collections.abc import Callable

from linters.markdown.literal import without_samples
from linters.markdown.mentions import Mention, read_mentions
from linters.markdown.tables import read_tables

_LABEL = re.compile(
    r"(?im)^(?P<lead>[^\w\n]{0,12}(?:\d+[.、] *)?)(?:related skills?|(?:相关|关联|相關) ?(?:技能|skills?))"
    r"[*_ \t]*(?:[:：][*_ \t]*(?P<inline>.*)|(?:[(（].*[)）])?$)"
)
_HEADING = re.compile(r"(?m)^(?:#{1,6} |---+$)")
_BULLET = re.compile(r"(?:[-*+•]|\d+[.)])[ \t]+")


def read_related(text: str, body_start: int, is_known: Callable[[str], bool]) -> list[Mention]:
    """Reads a skill's clean text."""
    if not _LABEL.search(text, body_start):
        return []
    text = without_samples(text, body_start)
    mentions = []
    for label in _LABEL.finditer(text):
        if label["inline"]:
            mentions += read_mentions(label["inline"], label.start("inline"), is_known)
            continue
        next_heading = _HEADING.search(text, label.end())
        section = text[label.end() : next_heading.start() if next_heading else len(text)]
        mentions += _in_section(section, label.end(), is_known)
    return mentions


def _in_section(section: str, start: int, is_known: Callable[[str], bool]) -> list[Mention]:
    if tables := read_tables(section):
        header, rows = tables[0].header, tables[0].rows
        column = next((at for at, cell in enumerate(header.cells) if re.search("(?i)skill|技能", cell.text)), 0)
        cells = [row.cell(column) for row in rows]
        return [mention for cell in cells for mention in read_mentions(cell.text, start + cell.start, is_known)]
    lines = list(re.finditer(r"(?m)^.*\S", section))
    entries = []
    for line in lines:
        if bullet := _BULLET.match(section, line.start()):
            entries.append((section[bullet.end() : line.end()], bullet.end()))
        elif entries and not line[0][0].isspace():
            break
    if not entries and lines:
        entries = [(lines[0][0], lines[0].start())]
    return [mention for entry, at in entries for mention in read_mentions(entry, start + at, is_known)]
