"""Reads the trigger list and the exclusion list out of a description, in Chinese or English."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

TRIGGER_LABELS = (
    *("触发", "触发词", "触发语", "触发关键词", "触发关键字", "触发短语", "触发条件", "触发场景", "触发示例", "觸發詞"),
    *("触发词包括", "触发语包括", "触发场景包括", "triggered by"),
    *(f"trigger {noun}{verb}" for noun in ("words", "phrases", "keywords", "terms") for verb in ("", " include")),
    *(f"trigger{s}{ending}" for s in ("", "s") for ending in ("", " on", " for", " when", " include")),
)
EXCLUSION_LABELS = (
    *("不触发", "不触发词", "不触发条件", "不触发场景", "不觸發", "不觸發詞", "排除词", "不适用", "不适用于", "不用于"),
    *("不要触发", "不应触发", "不会触发", "禁止触发", "避免触发", "请勿触发", "勿触发", "非触发词"),
    *("not for", "exclusions", "anti-triggers", "negative triggers"),
    *(f"{denial} use {ending}" for denial in ("do not", "don't") for ending in ("for", "when")),
    *(
        f"{denial} trigger{ending}"
        for denial in ("do not", "don't", "does not", "should not", "must not", "never")
        for ending in ("", " on", " for", " when")
    ),
)

_EMPHASIS = "*_ \t\u3000"
_QUOTES = "\"'`“”‘’「」『』"
_SEPARATORS = "、，,；;"
_EDGES = _EMPHASIS + _QUOTES + "\n\xa0…"
_FILLERS = frozenset({"", "-", "—", "etc", "etc.", "等", "等等", "..."})
_PLACEHOLDERS = frozenset({"无", "none", "n/a", "tbd", "待补充"})  # these stand for an empty list

_ENCLOSED = (
    r""""[^"\n]*"|`[^`\n]*`|(?<!\w)'[^'\n]*'(?!\w)|\([^()\n]*\)"""
    r"|“[^“”\n]*”|「[^「」\n]*」|（[^（）\n]*）"
)
_NEEDS_CARE = re.compile(r"""["“「`'(（/／|｜\n]""")
_SENTENCE_END = re.compile(r"[。！？.!?](?<![.!?](?=\S))")
# A sentence that leads to a list in quotes needs no colon: `Triggers on phrases like "a", "b"`.
_LEAD_TO_QUOTES = (
    r"(?:^|(?<=[.;!] )|(?<=[\n。；]))(?P<denial>(?:do not|don't|does not|never) |不)?"
    r"(?:(?:also )?trigger(?:s|ed)? (?:on|by|for|when|with|include|phrase|keyword|word)[a-z —]{0,36}?"
    r"|触发[词语](?:包括|如|有) ?)"
    r"""(?=["“「]|(?<= )')"""
)
_BULLET = r"[ \t]*(?:[-*•]|\d+[.)])[ \t]"


class PhraseLists(NamedTuple):
    """Each list maps a phrase's `comparable` form to the phrase as written. None means that its label is absent."""

    triggers: dict[str, str] | None
    exclusions: dict[str, str] | None
    summary: str  # what comes before the first label


class PhraseReader:
    def __init__(self, more_trigger_labels: Iterable[str] = (), more_exclusion_labels: Iterable[str] = ()) -> None:
        self._is_trigger_label = {
            **{_bare(label): True for label in (*TRIGGER_LABELS, *more_trigger_labels)},
            **{_bare(label): False for label in (*EXCLUSION_LABELS, *more_exclusion_labels)},
        }
        self._labels_by_last_letter: dict[str, list[str]] = {}
        for label in sorted(self._is_trigger_label, key=len, reverse=True):
            self._labels_by_last_letter.setdefault(label[-1:], []).append(label)

    def read(self, description: str) -> PhraseLists:
        labels = self._find_labels(description)
        lists: dict[bool, dict[str, str]] = {}
        for index, (_, start, is_trigger) in enumerate(labels):
            end = labels[index + 1][0] if index + 1 < len(labels) else len(description)
            lists.setdefault(is_trigger, {}).update(_first_list(description[start:end]))
        summary = description[: labels[0][0]] if labels else description
        return PhraseLists(lists.get(True), lists.get(False), summary.rstrip(_EMPHASIS + "\n【"))

    def is_trigger_label(self, word: str) -> bool:
        return self._is_trigger_label.get(_bare(word).replace("_", " ").replace("-", " "), False)

    def _find_labels(self, description: str) -> list[tuple[int, int, bool]]:
        """Where each label starts, where its list starts, and whether it is a trigger label."""
        # Of the letters, only İ changes length in lower case.
        lowered = description.replace("İ", "I").lower().replace("：", ":").replace("】", ":").replace("’", "'")
        found = []
        colon = lowered.find(":")
        while colon >= 0:
            window = max(colon - 60, 0)
            before = lowered[window:colon].rstrip(_EMPHASIS)
            for label in self._labels_by_last_letter.get(before[-1:], ()):
                if before.endswith(label):
                    start = window + len(before) - len(label)
                    is_inside_word = label.isascii() and lowered[start - 1 : start].encode().isalpha()
                    if not is_inside_word:
                        found.append((start, colon + 1, self._is_trigger_label[label]))
                        break
            colon = lowered.find(":", colon + 1)
        if "not for " in lowered:
            pattern = r"(?:^|(?<=[.;] )|(?<=\n))(?:Not|NOT) for (?!\s*[:：])"
            found += [(*label.span(), False) for label in re.finditer(pattern, description)]
        kinds = {is_trigger for _, _, is_trigger in found}
        if len(kinds) < 2 and ("trigger" in lowered or "触发" in lowered):
            labels = [(*label.span(), not label["denial"]) for label in re.finditer(_LEAD_TO_QUOTES, lowered)]
            found += [label for label in labels if label[2] not in kinds]
        return sorted(found)


def _bare(label: str) -> str:
    return label.lower().strip(_EMPHASIS + ":：")


def comparable(phrase: str) -> str:
    """The form in which two phrases are the same: letter case, width and spacing aside."""
    key = unicodedata.normalize("NFKC", phrase).casefold()
    return " ".join(key.split()) if "  " in key or not key.isprintable() else key


def find_phrase(text: str, phrase: str, start: int = 0, end: int | None = None) -> int:
    """Like `str.find`, but prefers a place where the phrase is a whole item of a list."""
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
        pattern = rf"{_ENCLOSED}|([{_SEPARATORS}／｜]|\s[/|]\s|\n{_BULLET}|(?<=[\"”'])\s+(?:or|and)\s+(?=[\"“']))"
        text = re.sub(
            pattern, lambda match: "\0" if match[1] else match[0], re.sub(r"(?<=[”」])\s*(?=[“「])", "、", text)
        )
        if "\0" not in text and text.count("/") > 1:  # one slash is part of a word, as in CI/CD
            text = text.replace("/", "\0")
    else:
        for separator in _SEPARATORS:
            text = text.replace(separator, "\0")
    phrases = [phrase.strip(_EDGES) for phrase in text.split("\0")]
    if phrases[-1].startswith(("or ", "and ")):
        phrases[-1] = phrases[-1].split(" ", 1)[1].strip(_EDGES)
    found = {key: phrase for phrase in phrases if (key := comparable(phrase)) not in _FILLERS}
    return {} if _PLACEHOLDERS.issuperset(found) else found


def join_phrases(phrases: Sequence[str]) -> str:
    """Writes a list, with quotes around each phrase that would otherwise part it or end it."""
    needs_quotes = rf"[{_SEPARATORS}／｜。！？]|\s[/|]\s|/.*/|[.!?]\s|\.$|^(?:or|and) |^[\[【]"
    written = [f'"{phrase}"' if re.search(needs_quotes, phrase) else phrase for phrase in phrases]
    return (", " if all(map(str.isascii, phrases)) else "、").join(written)


def _first_list(text: str) -> dict[str, str]:
    """The list at the start of `text`. It runs to the end of its sentence, or of a line that does not go on."""
    text = text.lstrip(_EMPHASIS + ":：").rstrip().removesuffix("【")
    if _NEEDS_CARE.search(text):
        goes_on = rf"(?:^|[{_SEPARATORS}/])\s*\n|\n{_BULLET}|\n[ \t]*(?=[a-z{_SEPARATORS}/])"
        marks = re.finditer(rf"{_ENCLOSED}|^\s*\n{_BULLET}|{goes_on}|(\n|{_SENTENCE_END.pattern})", text)
        end = next((mark for mark in marks if mark[1]), None)
    else:
        end = _SENTENCE_END.search(text)
    listing = text[: end.start()] if end else text
    return split_phrases(listing[1:-1] if listing[:1] + listing[-1:] in ("[]", "【】") else listing)
