"""How much of each skill reaches the model, once OpenClaw has fitted the list into its share of the prompt."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from linters.openclaw.javascript import WHITE_SPACE, length, locale_order
from linters.openclaw.releases import Limits, Release

# Lengths of OpenClaw's own wording around the list. The live tests compare the outcome with its real prompt.
_SKILL_MARKUP = 65
_DESCRIPTION_MARKUP = 32
_FRAME = {"full": 370, "shortened": 378, "omitted": 363}
_NOTE = {"full": 0, "shortened": 103, "omitted": 101}
_COUNT_NOTE = {"full": 74, "shortened": 115, "omitted": 113}
_OLD_FRAME = {"full": 368, "omitted": 511}
_SHORTEST_CUT, _LONGEST_CUT = 4, 220
_ELLIPSIS = "..."


class Listing(NamedTuple):
    name: str
    description: str
    location: str


class Fit(NamedTuple):
    listed: list[Listing]
    left_out: list[Listing]
    description_chars: int | None  # None where descriptions are whole, 0 where there are none
    wanted_chars: int  # what the whole list would take


def fit_prompt(skills: list[Listing], release: Release, limits: Limits) -> Fit:
    ordered = sorted(skills, key=lambda skill: locale_order(skill.name))
    listed = ordered[: limits.skills_in_prompt]
    bare = [0, *accumulate(_SKILL_MARKUP + _xml_length(skill.name + skill.location) for skill in listed)]

    def size(count: int, form: str, describe: Callable[[str], str] = str) -> int:
        total = bare[count] + _frame(release, form, count, len(ordered))
        if form == "omitted":
            return total
        return total + count * _DESCRIPTION_MARKUP + _xml_length("".join(describe(s.description) for s in listed))

    wanted = size(len(listed), "full")
    if wanted <= limits.prompt_chars:
        return Fit(listed, ordered[len(listed) :], None, wanted)
    count = bisect_right(range(1, len(listed) + 1), limits.prompt_chars, key=lambda count: size(count, "omitted"))
    listed = [skill._replace(description=one_line(skill.description)) for skill in listed[:count]]
    cuts = range(_SHORTEST_CUT, _LONGEST_CUT + 1) if release.shortens_descriptions and count else range(0)
    fitting = bisect_right(
        cuts, limits.prompt_chars, key=lambda cut: size(count, "shortened", lambda text: shorten(text, cut))
    )
    return Fit(listed, ordered[count:], cuts[fitting - 1] if fitting else 0, wanted)


def one_line(description: str) -> str:
    return re.sub(f"[{WHITE_SPACE}]+", " ", description)


def shorten(description: str, most: int) -> str:
    """Cuts a one-line description as the prompt does."""
    if length(description) <= most:
        return description
    kept = description.encode("utf-16-le")[: 2 * (most - len(_ELLIPSIS))].decode("utf-16-le", "ignore")
    return kept.rstrip() + _ELLIPSIS


def _frame(release: Release, form: str, count: int, total: int) -> int:
    if not release.shortens_descriptions:
        return _OLD_FRAME[form]
    return _FRAME[form] + (_COUNT_NOTE[form] + len(f"{count}{total}") if count < total else _NOTE[form])


def _xml_length(text: str) -> int:
    escapes = 4 * text.count("&") + 3 * (text.count("<") + text.count(">")) + 5 * (text.count('"') + text.count("'"))
    return length(text) + escapes
