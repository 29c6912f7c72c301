"""Searching once for all patterns hides no match."""

import random
import re
import sys
from importlib import import_module

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from linters.base.search.prefixes import PREFIXES, PrefixedPattern

import_module("linters.rules")
parse = import_module("re._parser" if sys.version_info >= (3, 11) else "sre_parse").parse
PATTERNS = list(dict.fromkeys(pattern for _, pattern in PREFIXES))
# Text of each width, halves of characters, and characters whose lowest byte is that of a letter or a mark.
FILLERS = ["", " ", "\n", "a", "é ", "İ", "中文", "📦", "\ud800", "ųūũŬŬ", "关联", "\r\n", "`", "/"]
each_pattern = pytest.mark.parametrize("pattern", PATTERNS, ids=lambda pattern: ascii(pattern.regex.pattern[:30]))


def spans(matches):
    return [match.span() for match in matches]


def test_the_rules_have_such_patterns():
    assert len(PATTERNS) > 40


def openings_without_a_prefix(nodes, prefixes, opening=""):
    """Follows every way through a parsed expression, until it has spelt out a prefix or no longer can."""
    if opening.startswith(prefixes):
        return
    if not nodes or not any(prefix.startswith(opening) for prefix in prefixes):
        yield opening
        return
    (kind, value), *rest = nodes
    match str(kind), value:
        case "LITERAL", code:
            yield from openings_without_a_prefix(rest, prefixes, opening + chr(code).lower())
            return
        case "IN", members:
            ways = [[member] for member in members]
        case "BRANCH", (_, branches):
            ways = branches
        case "SUBPATTERN", (*_, inner):
            ways = [inner]
        case "MAX_REPEAT", (least, most, inner):
            ways = [[]] * (least == 0) + [[*inner, (kind, (max(least - 1, 0), most - 1, inner))]] * (most > 0)
        case "ASSERT" | "ASSERT_NOT" | "AT", _:
            ways = [[]]
        case _:
            yield opening
            return
    for way in ways:
        yield from openings_without_a_prefix([*way, *rest], prefixes, opening)


def test_a_missing_prefix_is_noticed():
    nodes = list(parse(r"\b(?:API_?|[ab]\d)KEY|token"))
    assert set(openings_without_a_prefix(nodes, ("api_key", "token"))) == {"apik", "a", "b"}


@each_pattern
def test_every_match_starts_with_a_prefix(pattern):
    prefixes = tuple(prefix.lower() for prefix, owner in PREFIXES if owner is pattern)
    assert list(openings_without_a_prefix(list(parse(pattern.regex.pattern)), prefixes)) == []


@each_pattern
def test_a_pattern_finds_all_that_its_expression_does(pattern):
    matching = st.from_regex(re.compile(pattern.regex.pattern, pattern.regex.flags))
    chance = random.Random(0)

    @settings(max_examples=6, derandomize=True, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(matching)
    def check(sample):
        among = chance.choice(FILLERS).join([chance.choice(FILLERS), sample, sample, chance.choice(FILLERS)])
        for text, start in ((sample, 0), (among, 0), (among, chance.randrange(len(among)))):
            assert spans(pattern.finditer(text, start)) == spans(pattern.regex.finditer(text, start))

    check()


def test_a_pattern_that_comes_later_is_found_in_a_text_that_was_searched_before():
    text = "📦 中文 a Zebra, a zebra"
    assert PATTERNS[0].search(text) is None
    assert spans(PrefixedPattern("Zebra", "zeb").finditer(text)) == [(7, 12)]


def test_a_long_text_is_searched_too():
    assert PrefixedPattern("尾声", "尾声").search("文" * 300_000 + "尾声").start() == 300_000
