"""The entries under a skill's "Related Skills" heading or label."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import dropwhile

from linters.markdown.literal import without_samples
from linters.markdown.mentions import Mention, read_mentions
from linters.markdown.tables import read_tables
from linters.source import Source, Span, line_end, line_start

# With each goes one of its bytes, since a single byte is ruled out at once.
_HINTS = [
    (hint, hint.encode(), byte)
    for hint, byte in (("elated ", b"e"), ("ELATED SK", b"K"), ("相关", b"\xb3"), ("关联", b"\x94"))
]
_LABELS = {"related skill", "related skills", "相关技能", "关联技能"} | {
    f"{word}{space}skill{s}" for word in ("相关", "关联") for space in ("", " ") for s in ("", "s")
}
_BULLET = r"(?:[-*+]|•|\d+[.)])[ \t]+"


def read_related(source: Source, body_start: int, is_known: Callable[[str], bool]) -> list[Mention]:
    hints = _hints_in(source.data)
    if not hints:
        return []
    text = source.text
    labels = sorted(label for hint in hints for label in _find_labels(text, hint, body_start))
    if not labels:
        return []
    text = without_samples(text, body_start)
    mentions = []
    for start, end in labels:
        if text[start:end].strip():
            mentions += read_mentions(text[start:end], start, is_known)
        elif text[line_start(text, start) : start].strip():  # the label is not in a sample
            mentions += _in_section(text[end : _section_end(text, end)], end, is_known)
    return mentions


def _hints_in(data: bytes) -> list[str]:
    """Parts of labels, looked for in the bytes so that most skills need not be decoded."""
    return [hint for hint, encoded, rare_byte in _HINTS if rare_byte in data and encoded in data]


def _find_labels(text: str, hint: str, start: int) -> Iterator[Span]:
    """For each line that starts with the label, the span of what follows the label."""
    while (at := text.find(hint, start)) >= 0:
        first, start = line_start(text, at), line_end(text, at)
        label, _, rest = text[first:start].replace("：", ":").partition(":")
        words = "".join(dropwhile(lambda char: not char.isalpha(), label[:80]))
        if words.replace("（", "(").partition("(")[0].rstrip("*_# \t").lower() in _LABELS:
            yield Span(start - len(rest.lstrip("*_ \t")), start)


def _section_end(text: str, start: int) -> int:
    ends = [text.find(mark, start) for mark in ("\n#", "\n---\n")]
    return min((end for end in ends if end >= 0), default=len(text))


def _in_section(section: str, start: int, is_known: Callable[[str], bool]) -> list[Mention]:
    if "|" in section and (tables := read_tables(section)):
        header, rows = tables[0].header, tables[0].rows
        column = next((at for at, cell in enumerate(header.cells) if re.search("(?i)skill|技能", cell.text)), 0)
        cells = [row.cell(column) for row in rows]
        return [mention for cell in cells for mention in read_mentions(cell.text, start + cell.start, is_known)]
    lines = list(re.finditer(r"(?m)^.*\S", section))
    entries = []
    for line in lines:
        if bullet := re.compile(_BULLET).match(section, line.start()):
            entries.append((section[bullet.end() : line.end()], bullet.end()))
        elif entries and not line[0][0].isspace():
            break
    if not entries and lines:
        entries = [(lines[0][0], lines[0].start())]
    return [mention for entry, at in entries for mention in read_mentions(entry, start + at, is_known)]
