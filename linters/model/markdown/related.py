"""The entries under a skill's "Related Skills" heading or label."""

import re
from collections.abc import Callable, Iterator
from itertools import dropwhile, pairwise
from typing import NamedTuple

from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Source, Span, line_at, line_start
from linters.model.markdown.literal import without_samples
from linters.model.markdown.mentions import Mention, read_mentions
from linters.model.markdown.tables import read_tables

_MAY_BE_A_LABEL = PrefixedPattern(
    r"(?:(?ai:related sk)|(?:相关|关联) ?(?:技|(?ai:sk))).*",
    *("related sk", "相关", "关联技", "关联sk", "关联 "),
)
_LABELS = {"related skill", "related skills", "相关技能", "关联技能"} | {
    f"{word}{space}skill{s}" for word in ("相关", "关联") for space in ("", " ") for s in ("", "s")
}
_MARKS = ("`", "**", "[")  # with which a cell that holds a name starts
_BULLET = r"(?:[-*+]|•|\d+[.)])[ \t]+"


class RelatedEntry(NamedTuple):
    lines: Span  # all that belongs to it
    names: Span  # the part in which skills are named
    mentions: list[Mention]


class RelatedList(NamedTuple):
    lines: Span  # from its label to the end of its last entry
    entries: list[RelatedEntry]


def read_related(source: Source, body_start: int, is_known: Callable[[str], bool]) -> list[Mention]:
    lists = read_related_lists(source, body_start, is_known)
    return [mention for found in lists for entry in found.entries for mention in entry.mentions]


def read_related_lists(source: Source, body_start: int, is_known: Callable[[str], bool]) -> list[RelatedList]:
    text = source.text
    labels = list(_find_labels(text, body_start))
    if not labels:
        return []
    text = without_samples(text, body_start)
    labels = [label for label in labels if text[line_start(text, label.start) : label.end].strip()]  # in no sample
    # A label with nothing after it opens a section, which runs to the next such label at most.
    openings = [line_start(text, start) for start, end in labels if not text[start:end].strip()]
    limits = dict(pairwise([*openings, len(text)]))
    lists = []
    for start, end in labels:
        first = line_start(text, start)
        if first in limits:
            section = _entries_of_section(_section(text[end : limits[first]]))
            places = [(lines.moved(end), names.moved(end)) for lines, names in section]
        else:
            places = [(Span(first, end), Span(start, end))]
        entries = [
            RelatedEntry(lines, names, read_mentions(text[names.start : names.end], names.start, is_known))
            for lines, names in places
        ]
        if entries:
            lists.append(RelatedList(Span(first, entries[-1].lines.end), entries))
    return lists


def _find_labels(text: str, start: int) -> Iterator[Span]:
    """For each line that starts with the label, the span of what follows the label."""
    for found in _MAY_BE_A_LABEL.finditer(text, start):
        first, end = line_at(text, found.start())
        label, _, rest = text[first:end].replace("：", ":").partition(":")
        words = "".join(dropwhile(lambda char: not char.isalpha(), label[:80]))
        if words.replace("（", "(").partition("(")[0].rstrip("*_# \t").lower() in _LABELS:
            yield Span(end - len(rest.lstrip("*_ \t")), end)


def _section(below_label: str) -> str:
    return below_label.partition("\n#")[0].partition("\n---\n")[0]


def _entries_of_section(section: str) -> list[tuple[Span, Span]]:
    """For each row, or else each bullet, or else the first line: its lines, and the part that names skills."""
    if "|" in section and (tables := read_tables(section)):
        header, rows = tables[0].header, tables[0].rows
        titled = [at for at, cell in enumerate(header.cells) if re.search("(?i)skill|技能", cell.text)]
        marked = [at for at in range(len(header.cells)) if all(row.cell(at).text.startswith(_MARKS) for row in rows)]
        column = [*titled, *marked, 0][0]
        return [(row.span, row.cell(column).span) for row in rows]
    lines = [Span(*line.span()) for line in re.finditer(r"(?m)^.*\S", section)]
    entries: list[tuple[Span, Span]] = []
    for line in lines:
        if bullet := re.compile(_BULLET).match(section, line.start):
            entries.append((line, Span(bullet.end(), line.end)))
        elif entries and section[line.start].isspace():
            entries[-1] = (Span(entries[-1][0].start, line.end), entries[-1][1])
        elif entries:
            break
    return entries or [(line, line) for line in lines[:1]]
