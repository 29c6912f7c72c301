"""Keeps somebody else's words as mere text: on a terminal, in Markdown and in a CI annotation."""

import re
from collections.abc import Iterable

from linters.base.patterns import lazy_pattern

# Control characters, line separators, marks that turn the direction of writing, and halves of characters.
_UNSAFE = lazy_pattern("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_MARKDOWN = lazy_pattern(r"[\\`*\[\]|~]|(?<![^\W_])_|_(?![^\W_])|(?<!\S)#|^[+-]")
_LIST_NUMBER = lazy_pattern(r"^(\d+)(?=[.)](?: |$))")


def printable(text: str) -> str:
    """One line that cannot steer a terminal. A replacement mark shows where something was taken out."""
    return text if text.isprintable() else _UNSAFE.sub("\ufffd", text.replace("\t", "    ").replace("\n", " "))


def as_text(text: str) -> str:
    """One line that Markdown shows literally, and that cannot end a cell or a block."""
    line = re.sub(r"&(?=[#\w]+;)", "&amp;", _one_line(text)).replace("<", "&lt;").replace(">", "&gt;")
    return _LIST_NUMBER.sub(r"\1\\", _MARKDOWN.sub(r"\\\g<0>", line))


def as_cell(text: str) -> str:
    """For a table's cell whose words are read back and compared, so it takes backslashes alone."""
    return re.sub(r"[\\|`*\[\]<>~]", r"\\\g<0>", _one_line(text))


def as_code(text: str) -> str:
    """A code span. It suits a path, since a model would copy the backslashes of escaped text into its tool calls."""
    line = _UNSAFE.sub(" ", text)
    fence = "`" * (max(map(len, re.findall("`+", line)), default=0) + 1)
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"


def as_annotation(lines: Iterable[str]) -> str:
    """The message of a GitHub workflow command."""
    return "%0A".join(printable(line).replace("%", "%25") for line in lines)


def as_annotation_property(text: str) -> str:
    encoded = re.sub(r"[%\r\n:,]", lambda found: f"%{ord(found[0]):02X}", text)
    return printable(encoded)


def _one_line(text: str) -> str:
    return " ".join(_UNSAFE.sub(" ", text).split())
