"""Searches a text once for many patterns.

Each pattern declares the words that its matches start with. One pass of Aho-Corasick finds the words of all the
patterns, and a pattern is tried only where one of its own stands.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from ahocorasick_rs import BytesAhoCorasick, Implementation

from linters.base.patterns import lazy_pattern

_LONGEST_KEPT = 256 * 1024  # of longer texts, only the last is kept with its places

PREFIXES: list[tuple[str, PrefixedPattern]] = []


class PrefixedPattern:
    """Finds what the regular expression finds, provided that each match starts with one of the prefixes.

    The case of a prefix's ASCII letters does not matter. Make it at the top of a module, since it is never forgotten.
    """

    def __init__(self, pattern: str, *prefixes: str, flags: int = 0) -> None:
        self.regex = lazy_pattern(pattern, flags)
        PREFIXES.extend((prefix, self) for prefix in prefixes)

    def finditer(self, text: str, start: int = 0) -> Iterator[re.Match[str]]:
        for place in sorted(places_in(text).get(self, ())):
            if place >= start and (found := self.regex.match(text, place)):
                start = found.end()
                yield found

    def search(self, text: str, start: int = 0) -> re.Match[str] | None:
        return next(self.finditer(text, start), None)


def places_in(text: str) -> Mapping[PrefixedPattern, list[int]]:
    """The patterns that may match, each with the places to try."""
    # A module that is imported later adds prefixes, so their number is part of what is remembered.
    return (_scan_long if len(text) > _LONGEST_KEPT else _scan_short)(text, len(PREFIXES))


def _scan(text: str, prefix_count: int) -> dict[PrefixedPattern, list[int]]:
    places: dict[PrefixedPattern, list[int]] = {}
    for number, place, _ in _automaton(prefix_count).find_matches_as_indexes(_folded(text), overlapping=True):
        places.setdefault(PREFIXES[number][1], []).append(place)
    return places


_scan_short = lru_cache(512)(_scan)
_scan_long = lru_cache(1)(_scan)


@lru_cache(1)
def _automaton(prefix_count: int) -> BytesAhoCorasick:
    prefixes = [_folded(prefix) for prefix, _ in PREFIXES[:prefix_count]]
    return BytesAhoCorasick(prefixes, implementation=Implementation.DFA)


def _folded(text: str) -> bytes:
    """The lowest byte of each character, so that offsets stay. Where two characters share it, the pattern decides."""
    return (text.encode() if text.isascii() else text.encode("utf-32-le", "surrogatepass")[::4]).lower()
