"""Colours, and how wide a text is on a terminal."""

import re
from functools import cache
from unicodedata import category, east_asian_width

PLAIN, BOLD, RED, GREEN, YELLOW, BLUE, CYAN = (f"\x1b[{code}m" for code in (0, 1, "1;31", 32, "1;33", "1;34", "1;36"))
_NOT_ASCII = re.compile(r"[^\0-\x7f]")


def width(text: str) -> int:
    """Terminal cells: two for a Chinese character or an emoji, none for a combining mark."""
    if text.isascii():
        return len(text)
    others = _NOT_ASCII.findall(text)
    return len(text) - len(others) + sum(map(_cell_width, others))


@cache
def _cell_width(char: str) -> int:
    if category(char) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if east_asian_width(char) in ("W", "F") else 1


def padded(text: str, cells: int) -> str:
    return text + " " * (cells - width(text))


def paint(text: str, code: str, colour: bool) -> str:
    return code + text + PLAIN if colour else text
