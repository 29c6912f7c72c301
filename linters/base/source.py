"""A file's bytes, the clean text that every parser sees, and edits that change no other byte."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

BOM = "\ufeff"
_LARGE_BYTES = 2 * 1024 * 1024  # a skill may ship large data files


class Span(NamedTuple):
    """Offsets into a clean text: one with no byte order mark, whose lines end in a line feed."""

    start: int
    end: int

    def moved(self, by: int) -> Span:
        return Span(self.start + by, self.end + by)


FILE_START = Span(0, 0)


class TextEdit(NamedTuple):
    span: Span
    replacement: str


class Source(NamedTuple):
    path: str
    data: bytes

    @property
    def text(self) -> str:
        """The clean text."""
        return (_large_text if len(self.data) > _LARGE_BYTES else _small_text)(self.data)

    def edited(self, edits: Iterable[TextEdit]) -> Source:
        """Returns the file after the edits. It must be valid UTF-8."""
        return Source(self.path, apply_edits(self.data.decode("utf-8"), edits).encode("utf-8"))


def _decoded(data: bytes) -> str:
    return clean(data.decode("utf-8", "replace"))


# Keeping every text would triple a large run's memory. This many hold a root as full as OpenClaw allows.
_small_text = lru_cache(256)(_decoded)
_large_text = lru_cache(1)(_decoded)


def clean(raw: str) -> str:
    text = raw.removeprefix(BOM)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def apply_edits(raw: str, edits: Iterable[TextEdit]) -> str:
    """Applies edits, made against `clean(raw)`, to `raw`. A repeated edit is made once.

    New lines end as the file's first line does.
    """
    first_break = re.search(r"\r\n|\r|\n", raw)
    newline = first_break[0] if first_break else "\n"
    pieces = []
    copied = 0
    raw_at, clean_at = int(raw.startswith(BOM)), 0
    for span, replacement in sorted(dict.fromkeys(edits), key=lambda edit: edit.span):
        start = _advance(raw, raw_at, span.start - clean_at)
        pieces += [raw[copied:start], replacement.replace("\n", newline)]
        copied = raw_at = _advance(raw, start, span.end - span.start)
        clean_at = span.end
    return "".join(pieces) + raw[copied:]


def _advance(raw: str, offset: int, characters: int) -> int:
    """Moves on by a number of clean characters, of which CRLF is one."""
    while characters:
        pairs = raw.count("\r\n", offset, offset + characters + 1)
        offset += characters
        if raw[offset - 1 : offset + 1] == "\r\n":
            offset, pairs = offset + 1, pairs - 1
        characters = pairs
    return offset


def line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def line_end(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def line_at(text: str, offset: int) -> Span:
    return Span(line_start(text, offset), line_end(text, offset))
