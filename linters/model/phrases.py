"""Lists of phrases, such as triggers: splitting, comparing, finding and writing them."""

import re
import unicodedata
from collections.abc import Sequence

from linters.base.patterns import lazy_pattern

EMPHASIS = "*_ \t\u3000"
_QUOTES = "\"'`“”‘’「」『』"
SEPARATORS = "、，,；;"
_EDGES = EMPHASIS + _QUOTES + "\n\xa0…"
_FILLERS = frozenset({"", "-", "—", "etc", "etc.", "等", "等等", "..."})
_PLACEHOLDERS = frozenset({"无", "none", "n/a", "tbd", "待补充"})  # these stand for an empty list
_FARTHEST = 4000  # so that finding each phrase of a huge list stays linear

_ENCLOSED = (
    r""""[^"\n]*"|`[^`\n]*`|(?<!\w)'[^'\n]*'(?!\w)|\([^()\n]*\)"""
    r"|“[^“”\n]*”|「[^「」\n]*」|（[^（）\n]*）"
)
_NEEDS_CARE = lazy_pattern(r"""["“「`'(（/／|｜\n]""")
_SENTENCE_END = lazy_pattern(r"[。！？.!?](?<![.!?](?=\S))")
TRAILS_OFF = lazy_pattern(r"(?:^| )(?:or|and) (?:similar(?: phrases| phrasings?| requests)?|the like|so on)$")
BULLET = r"[ \t]*(?:[-*•]|\d+[.)])[ \t]"


def comparable(phrase: str) -> str:
    """The form in which two phrases are the same: letter case, width and spacing aside."""
    key = unicodedata.normalize("NFKC", phrase).casefold()
    return " ".join(key.split()) if "  " in key or not key.isprintable() else key


def find_phrase(text: str, phrase: str, start: int = 0, end: int | None = None) -> int:
    """Like `str.find`, but prefers a place where the phrase is a whole item of a list. It gives up far from `start`."""
    end = min(len(text) if end is None else end, start + _FARTHEST)
    first = at = text.find(phrase, start, end)
    while at >= 0:
        after = at + len(phrase)
        before = text[max(at - 20, start) : at].rstrip(" ")
        if not (before[-1:].isalnum() or text[after : after + 20].lstrip(" ")[:1].isalnum()):
            return at
        at = text.find(phrase, at + 1, end)
    return first


def split_phrases(text: str) -> dict[str, str]:
    """Splits a list at its separators, other than those inside quotes or brackets."""
    if _NEEDS_CARE.search(text):
        pattern = rf"{_ENCLOSED}|([{SEPARATORS}／｜]|\s[/|]\s|\n{BULLET}|(?<=[\"”'])\s+(?:or|and)\s+(?=[\"“']))"
        text = re.sub(
            pattern, lambda match: "\0" if match[1] else match[0], re.sub(r"(?<=[”」])\s*(?=[“「])", "、", text)
        )
        if "\0" not in text and text.count("/") > 1:  # one slash is part of a word, as in CI/CD
            text = text.replace("/", "\0")
    else:
        for separator in SEPARATORS:
            text = text.replace(separator, "\0")
    phrases = [phrase.strip(_EDGES) for phrase in text.split("\0")]
    phrases[-1] = TRAILS_OFF.sub("", phrases[-1]).strip(_EDGES)
    if phrases[-1].startswith(("or ", "and ")):
        phrases[-1] = phrases[-1].split(" ", 1)[1].strip(_EDGES)
    return distinct_phrases(phrases)


def distinct_phrases(phrases: Sequence[str]) -> dict[str, str]:
    """The phrases by their `comparable` form, less the words that only fill a list."""
    found = {key: phrase for phrase in phrases if (key := comparable(phrase)) not in _FILLERS}
    return {} if _PLACEHOLDERS.issuperset(found) else found


def join_phrases(phrases: Sequence[str]) -> str:
    """Writes a list, with quotes around each phrase that would otherwise part it or end it."""
    needs_quotes = rf"[{SEPARATORS}／｜。！？]|\s[/|]\s|/.*/|[.!?]\s|\.$|^(?:or|and) |^[\[【]"
    written = [f'"{phrase}"' if re.search(needs_quotes, phrase) else phrase for phrase in phrases]
    return (", " if all(map(str.isascii, phrases)) else "、").join(written)


def first_list(text: str) -> dict[str, str]:
    """The list at the start of `text`. It runs to the end of its sentence, or of a line that does not go on."""
    text = text.lstrip(EMPHASIS + ":：").rstrip().removesuffix("【")
    if _NEEDS_CARE.search(text):
        goes_on = rf"(?:^|[{SEPARATORS}/])\s*\n|\n{BULLET}|\n[ \t]*(?=[a-z{SEPARATORS}/])"
        marks = re.finditer(rf"{_ENCLOSED}|^\s*\n{BULLET}|{goes_on}|(\n|{_SENTENCE_END.pattern})", text)
        end = next((mark for mark in marks if mark[1]), None)
    else:
        end = _SENTENCE_END.search(text)
    listing = text[: end.start()] if end else text
    return split_phrases(listing[1:-1] if listing[:1] + listing[-1:] in ("[]", "【】") else listing)
