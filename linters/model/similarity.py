"""Finds descriptions that say the same thing."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from linters.base.patterns import lazy_pattern
from linters.model.skill import Skill

_LEAST_SHARED = 0.8  # of the words that either description has
_MOST_RIVALS = 10  # that are kept for one word, which bounds the comparisons
_WORD = lazy_pattern(r"[^\W\u3400-\u9fff]+|[\u3400-\u9fff]")
_SMALL_WORDS = frozenset(
    {"a", "an", "and", "any", "are", "as", "at", "be", "by", "for", "from", "in", "is", "it", "of", "on", "or", "that"}
    | {"the", "this", "to", "use", "used", "when", "with", "you", "your", "的", "了", "和", "与"}
)


def similar_pairs(skills: Sequence[Skill]) -> Iterator[tuple[Skill, Skill]]:
    """Yields each skill that a model could not tell from an earlier one, with that one."""
    words = {skill: _words(skill.description) for skill in skills}
    frequency = Counter(word for found in words.values() for word in found)
    holders: dict[str, list[Skill]] = {}
    for skill, own in words.items():
        # Two sets that share most of their words share one of the rarest few.
        rarest = sorted(sorted(own), key=frequency.__getitem__)[: int(len(own) * (1 - _LEAST_SHARED) + 1.001)]
        rivals = dict.fromkeys(rival for word in rarest for rival in holders.get(word, ()))
        for rival in rivals:
            shared = len(own & words[rival])
            is_close = shared >= _LEAST_SHARED * (len(own) + len(words[rival]) - shared)
            if is_close and not _tells_apart(own ^ words[rival], skill, rival):
                yield skill, rival
                break
        for word in rarest:
            if len(holders.setdefault(word, [])) < _MOST_RIVALS:
                holders[word].append(skill)


def _words(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in set(_WORD.findall(text.lower())) - _SMALL_WORDS)


def _tells_apart(different: frozenset[str], *skills: Skill) -> bool:
    """A word does so if a skill is named after it, or if it is a name, a number or a Chinese word."""
    for skill in skills:
        names = re.findall(r"(?<=[^.\s] )[A-Z]\w*|\w*\d\w*", skill.description)
        if not different.isdisjoint(_words(" ".join([skill.name.replace("_", " "), *names]))):
            return True
    return sum(not word.isascii() for word in different) > 2
