"""Estimates a text's tokens with no tokenizer. The weights are fitted to o200k on public skills."""

from __future__ import annotations

import zlib

_LETTER, _SPACE, _PUNCTUATION, _DIGIT, _NEWLINE, _CJK, _SYMBOL, _OTHER_LETTER = range(8)

# UTF-8 bytes by kind. A character of several bytes counts by its first; all that is not listed is punctuation.
_BYTES_OF = {
    _LETTER: [*range(ord("a"), ord("z") + 1), *range(ord("A"), ord("Z") + 1)],
    _SPACE: list(b" \t\r"),
    _DIGIT: list(b"0123456789"),
    _NEWLINE: list(b"\n"),
    _CJK: [*range(0xE3, 0xEE), 0xEF],
    _SYMBOL: [0xE0, 0xE1, 0xE2, 0xEE, *range(0xF0, 0x100)],
    _OTHER_LETTER: list(range(0xC0, 0xE0)),
}
_KIND_OF = {byte: kind for kind, members in _BYTES_OF.items() for byte in members}
_KIND_BITS = bytes(0 if 0x80 <= byte < 0xC0 else 1 << _KIND_OF.get(byte, _PUNCTUATION) for byte in range(256))

_WEIGHTS = {
    _LETTER: 0.05,
    _PUNCTUATION: 1.08,
    _DIGIT: 0.69,
    _NEWLINE: 0.79,
    _CJK: 0.76,
    _SYMBOL: 0.57,
    _OTHER_LETTER: 0.27,
}
# A word starts, or punctuation runs on and merges.
_PAIR_WEIGHTS = {(_SPACE, _LETTER): 0.76, (_PUNCTUATION, _LETTER): 0.45, (_PUNCTUATION, _PUNCTUATION): -0.92}

# With the pair that it may start, a punctuation mark costs at most two of these, and any other non-letter one.
_UNIT = 0.8
_UNITS = bytes({0: 0, 1 << _LETTER: 0, 1 << _PUNCTUATION: 2}.get(bits, 1) for bits in _KIND_BITS)
_LONGEST_SUMMABLE = 32_000  # bytes; beyond it, the checksum below wraps round


def estimate_tokens(text: str | bytes) -> int:
    """Takes text, or its UTF-8 bytes."""
    singles, pairs = _count_kinds(text.encode("utf-8", "replace") if isinstance(text, str) else text)
    weights = [*_WEIGHTS.values(), *_PAIR_WEIGHTS.values()]
    return round(sum(weight * count for weight, count in zip(weights, singles + pairs, strict=True)))


def _count_kinds(data: bytes) -> tuple[list[int], list[int]]:
    """Counts bits in one big integer, a byte to a byte of text. `bytes.count` is much slower."""
    kinds = int.from_bytes(data.translate(_KIND_BITS), "little")
    lowest_bits = int.from_bytes(b"\1" * len(data), "little")
    places = [kinds >> kind & lowest_bits for kind in range(8)]
    singles = [places[kind].bit_count() for kind in _WEIGHTS]
    return singles, [(places[first] & places[second] >> 8).bit_count() for first, second in _PAIR_WEIGHTS]


def may_exceed(data: bytes, tokens: int) -> bool:
    """A quick bound, false only where the estimate is certainly within `tokens`."""
    if len(data) <= tokens or len(data) > _LONGEST_SUMMABLE:
        return len(data) > tokens
    # The low half of an Adler checksum is the sum of the bytes, and no other way of adding them up is as fast.
    units = zlib.adler32(data.translate(_UNITS), 0) & 0xFFFF
    return units * _UNIT + len(data) * _WEIGHTS[_LETTER] > tokens
