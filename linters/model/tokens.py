"""Estimates a text's tokens with no tokenizer. The weights are fitted to o200k on public skills."""

import re
import string

# Each kind of character goes by one byte, with the UTF-8 bytes that start such a character.
_BYTES_OF_KIND = {
    b"a": string.ascii_letters.encode(),
    b" ": b" \t\r",
    b"0": string.digits.encode(),
    b"\n": b"\n",
    b"C": bytes([*range(0xE3, 0xEE), 0xEF]),  # Chinese, Japanese and Korean
    b"S": bytes([0xE0, 0xE1, 0xE2, 0xEE, *range(0xF0, 0x100)]),  # symbols and emoji
    b"L": bytes(range(0xC0, 0xE0)),  # other letters
    b"-": bytes(range(0x80, 0xC0)),  # the rest of a character of several bytes
}
_PUNCTUATION = b"."
_KIND_OF = {byte: kind for kind, members in _BYTES_OF_KIND.items() for byte in members}
_KINDS = b"".join(_KIND_OF.get(byte, _PUNCTUATION) for byte in range(256))

# The last two are the start of a word.
_WEIGHTS = {
    b"a": 0.05,
    b".": 1.08,
    b"0": 0.69,
    b"\n": 0.79,
    b"C": 0.76,
    b"S": 0.57,
    b"L": 0.27,
    b" a": 0.76,
    b".a": 0.45,
}
_MERGED_PUNCTUATION = re.compile(rb"\.(?=\.)")
_MERGED_WEIGHT = -0.92
_MOST_PER_BYTE = (_WEIGHTS[b"."] + _WEIGHTS[b"\n"]) / 2  # as when each line is one mark


def estimate_tokens(text: str | bytes) -> int:
    """Takes text, or its UTF-8 bytes."""
    kinds = (text.encode("utf-8", "replace") if isinstance(text, str) else text).translate(_KINDS)
    tokens = sum(weight * kinds.count(kind) for kind, weight in _WEIGHTS.items())
    return round(tokens + _MERGED_WEIGHT * len(_MERGED_PUNCTUATION.findall(kinds)))


def may_exceed(data: bytes, tokens: int) -> bool:
    """A quick bound, false only where the estimate is certainly within `tokens`."""
    if len(data) * _MOST_PER_BYTE + 1 <= tokens:
        return False
    others = data.translate(_KINDS, _BYTES_OF_KIND[b"a"] + _BYTES_OF_KIND[b"-"])
    marks = others.count(_PUNCTUATION)
    # At worst a word starts after each mark, and no other kind costs more than a line break.
    most = marks * (_WEIGHTS[b"."] + _WEIGHTS[b".a"]) + (len(others) - marks) * _WEIGHTS[b"\n"]
    return most + len(data) * _WEIGHTS[b"a"] > tokens
