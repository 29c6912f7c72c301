"""JavaScript's ways with text and numbers, where they show in what OpenClaw does."""

import json
from math import inf, isfinite, isnan

WHITE_SPACE = (
    " \n\t\r\v\f\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000\ufeff"
)

_ASCII_IN_LOCALE_ORDER = "\t\n _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz"
_LOCALE_RANKS = str.maketrans(_ASCII_IN_LOCALE_ORDER, "".join(map(chr, range(len(_ASCII_IN_LOCALE_ORDER)))))


def trim(text: str) -> str:
    return text.strip(WHITE_SPACE)


def length(text: str) -> int:
    """Counts UTF-16 units, so an emoji is two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def first_units(text: str, count: int) -> str:
    """The first UTF-16 units of a text, without half an emoji."""
    return text.encode("utf-16-le", "surrogatepass")[: 2 * count].decode("utf-16-le", "ignore")


def locale_order(text: str) -> tuple[str, str]:
    """A sort key like `localeCompare`: exact for ASCII, and by code point beyond it."""
    return text.lower().translate(_LOCALE_RANKS), text.swapcase()


def to_string(value: object) -> str:
    """`String(value)` for a scalar, and `JSON.stringify(value)` for a list or mapping."""
    if isinstance(value, str):
        return value
    if isinstance(value, float) and not isfinite(value):
        return "NaN" if isnan(value) else "Infinity" if value > 0 else "-Infinity"
    return _stringify(value)


def _stringify(value: object) -> str:
    if isinstance(value, list):
        return "[" + ",".join(map(_stringify, value)) + "]"
    if isinstance(value, dict):
        return "{" + ",".join(f"{_stringify(key)}:{_stringify(value[key])}" for key in sorted(value, key=_rank)) + "}"
    if isinstance(value, float):
        return _number(value) if isfinite(value) else "null"
    return json.dumps(value, ensure_ascii=False)


def _rank(key: str) -> float:
    """An object lists its integer keys first."""
    return int(key) if len(key) < 10 and key.isdecimal() and str(int(key)) == key else inf


def _number(value: float) -> str:
    from decimal import Decimal  # slow to load, and few skills have a number for a text

    digits = Decimal(repr(value)).normalize()
    return format(digits, "f" if 1e-6 <= abs(value) < 1e21 else "e") if value else "0"
