"""Compares a description as written with what OpenClaw reads of it."""

from __future__ import annotations

import re

from linters.messages import Text
from linters.messages import descriptions as say
from linters.openclaw.frontmatter import Frontmatter
from linters.openclaw.javascript import trim
from linters.openclaw.yaml_block import unquote
from linters.quick_typing import NamedTuple
from linters.source import Span, line_end

_COMMENT_AFTER = r"[ \t]*(?:\n[ \t]+)?#(?! *skill-lint:)"
_LATER_LINES = r"(?:\n+(?![\w-]+:|#)[^\n]+)+"
_INDENTED_LINES = r"(?:\n+[ \t]+\S.*)*"


class Cut(NamedTuple):
    cause: Text
    lost: Span
    written: str  # the description as its author meant it


def find_cut(frontmatter: Frontmatter) -> Cut | None:
    entry = frontmatter.entry("description")
    if entry is None or frontmatter.fault:
        return None
    head = frontmatter.head
    if frontmatter.yaml_fault:
        return _cut_at_first_line(head, entry.span, frontmatter.yaml_fault.cause)
    if head[entry.start : entry.start + 1] in "\"'|>" or not isinstance(entry.value, str | float | bool):
        return None
    start = entry.end - len(head[entry.start : entry.end].lstrip(" \t\n"))
    if head[start : start + 1] in "\"'|>*":
        return None
    if head[start] in "!&" and (mark := re.match(r"[!&]\S*\s+(?![\"'|>])", head[start : entry.end])):
        if not frontmatter.description.startswith(head[start]) and f"*{mark[0][1:].strip()}" not in head:
            lost = Span(start, start + len(mark[0].rstrip()))
            return Cut(say.CUT_LEADING_MARK.fill(mark=head[start]), lost, head[start : value_end(head, start)])
        return None
    if "#" in head and (comment := re.compile(_COMMENT_AFTER).match(head, entry.end)):
        lost = Span(comment.end() - 1, line_end(head, comment.end()))
        return Cut(say.CUT_AT_HASH, lost, " ".join(head[start : value_end(head, start)].split()))
    return None


def value_end(head: str, start: int) -> int:
    """The end of a value's line and of the indented lines below it."""
    lines = re.compile(".*" + _INDENTED_LINES).match(head, start)
    return start + len(lines[0].rstrip()) if lines else start


def _cut_at_first_line(head: str, first_line: Span, cause: Text) -> Cut | None:
    """Where the YAML is broken, old releases keep only the text on the key's own line."""
    later = re.compile(_LATER_LINES).match(head, first_line.end)
    first = trim(head[first_line.start : first_line.end])
    if not first or not later or not trim(later[0]):
        return None
    start = later.end() - len(later[0].lstrip())
    written = trim(later[0]) if first[0] in "|>" and len(first) < 4 else unquote(first + later[0].rstrip())
    return Cut(
        say.CUT_AFTER_FIRST_LINE.fill(cause=cause).advised_as(cause), Span(start, line_end(head, start)), written
    )
