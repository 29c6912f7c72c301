"""Estimates a text's tokens with no tokenizer. The weights are fitted to o200k on public skills."""

from __future__ import annotations

import zlib

_LETTERS = bytes([*range(ord("a"), ord("z") + 1), *range(ord("A"), ord("Z") + 1)])
_CONTINUATION = bytes(range(0x80, 0xC0))

# Each UTF-8 byte gets the mark of its kind; what is not listed is punctuation.
_KINDS = {
    b"a": _LETTERS,
    b"0": b"0123456789",
    b" ": b" \t\r",
    b"\n": b"\n",
    b"_": _CONTINUATION,
    b"2": bytes(range(0xC0, 0xE0)),  # starts an accented, Greek or Cyrillic letter
    b"c": bytes([*range(0xE3, 0xEE), 0xEF]),  # starts a CJK character
    b"s": bytes([0xE0, 0xE1, 0xE2, 0xEE, *range(0xF0, 0x100)]),  # starts a symbol or an emoji
}
_MARK_OF = {byte: mark[0] for mark, members in _KINDS.items() for byte in members}
_MARKS = bytes(_MARK_OF.get(byte, ord(".")) for byte in range(256))
_WEIGHTS = {
    b"a": 0.05,
    b" a": 0.78,  # a word after a space
    b".a": 0.62,  # a word after punctuation
    b".": 0.98,
    b"..": -1.27,  # runs of punctuation merge
    b"0": 0.71,
    b"\n": 0.82,
    b"c": 0.78,
    b"s": 0.55,
    b"2": 0.28,
}
_ONE_FOR_A_NON_LETTER = bytes(mark not in b"a_" for mark in _MARKS)
_ADLER_MODULUS = 65521
_MOST_FOR_A_NON_LETTER = _WEIGHTS[b"."] + _WEIGHTS[b".a"]


def estimate_tokens(text: str | bytes) -> int:
    """Takes text, or its UTF-8 bytes."""
    marks = (text.encode("utf-8", "replace") if isinstance(text, str) else text).translate(_MARKS)
    return round(sum(weight * marks.count(pattern) for pattern, weight in _WEIGHTS.items()))


def may_exceed(data: bytes, tokens: int) -> bool:
    """A quick bound, false only where the estimate is certainly within `tokens`."""
    if len(data) <= tokens:
        return False
    if len(data) >= _ADLER_MODULUS:
        return True
    # The low half of an Adler checksum is the sum of the bytes, and no other way of counting them is as fast.
    non_letters = zlib.adler32(data.translate(_ONE_FOR_A_NON_LETTER), 0) & 0xFFFF
    return non_letters * _MOST_FOR_A_NON_LETTER + (len(data) - non_letters) * _WEIGHTS[b"a"] > tokens
