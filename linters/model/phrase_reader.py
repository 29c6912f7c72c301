"""Reads the trigger list and the exclusion list out of a description, in Chinese or English."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from linters.model.phrase_sentences import Label, may_hold_sentences, read_sentences
from linters.model.phrases import EMPHASIS, first_list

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

# A sentence that leads to a list in quotes needs no colon: `Triggers on phrases like "a", "b"`.
_LEAD_TO_QUOTES = (
    r"(?:^|(?<=[.;!] )|(?<=[\n。；]))(?P<denial>(?:do not|don't|does not|never) |不)?"
    r"(?:(?:also )?trigger(?:s|ed)? (?:on|by|for|when|with|include|phrase|keyword|word)[a-z —]{0,36}?"
    r"|触发[词语](?:包括|如|有) ?)"
    r"""(?=["“「]|(?<= )')"""
)
_AFTER_A_SUMMARY = EMPHASIS + "\n【"

# An editor asks about every description again after each keystroke.
_remembered = lru_cache(maxsize=4096)


class PhraseLists(NamedTuple):
    """Each list maps a phrase's `comparable` form to the phrase as written. None means that there is no list."""

    triggers: dict[str, str] | None
    exclusions: dict[str, str] | None
    summary: str  # what comes before the first list


class PhraseReader:
    def __init__(self, more_trigger_labels: Iterable[str] = (), more_exclusion_labels: Iterable[str] = ()) -> None:
        self._is_trigger_label = {
            **{_bare(label): True for label in (*TRIGGER_LABELS, *more_trigger_labels)},
            **{_bare(label): False for label in (*EXCLUSION_LABELS, *more_exclusion_labels)},
        }
        self._labels_by_last_letter: dict[str, list[str]] = {}
        for label in sorted(self._is_trigger_label, key=len, reverse=True):
            self._labels_by_last_letter.setdefault(label[-1:], []).append(label)

    @_remembered
    def read(self, description: str) -> PhraseLists:
        """Every list, whether a label or a sentence introduces it."""
        labels = self._find_labels(description)
        labelled = _labelled_lists(description, labels)
        if labelled.triggers and labelled.exclusions and not may_hold_sentences(description):
            return labelled
        triggers, exclusions, start = read_sentences(description, labels)
        return PhraseLists(
            triggers or labelled.triggers,
            exclusions or labelled.exclusions,
            description[:start].rstrip(_AFTER_A_SUMMARY),
        )

    def is_trigger_label(self, word: str) -> bool:
        return self._is_trigger_label.get(_bare(word).replace("_", " ").replace("-", " "), False)

    def _find_labels(self, description: str) -> list[Label]:
        # Of the letters, only İ changes length in lower case.
        lowered = description.replace("İ", "I").lower().replace("：", ":").replace("】", ":").replace("’", "'")
        found = []
        colon = lowered.find(":")
        while colon >= 0:
            window = max(colon - 60, 0)
            before = lowered[window:colon].rstrip(EMPHASIS)
            if before.endswith((")", "）")):  # a remark, as in `Triggers (any of these):`
                before = re.sub(r"[(（][^()（）\n]*.\Z", "", before).rstrip(EMPHASIS)
            for label in self._labels_by_last_letter.get(before[-1:], ()):
                if before.endswith(label):
                    start = window + len(before) - len(label)
                    is_inside_word = label.isascii() and lowered[start - 1 : start].encode().isalpha()
                    if not is_inside_word:
                        found.append(Label(start, colon + 1, self._is_trigger_label[label]))
                        break
            colon = lowered.find(":", colon + 1)
        if "not for " in lowered:
            pattern = r"(?:^|(?<=[.;] )|(?<=\n))(?:Not|NOT) for (?!\s*[:：])"
            found += [Label(*label.span(), False) for label in re.finditer(pattern, description)]
        kinds = {label.is_trigger for label in found}
        if len(kinds) < 2 and ("trigger" in lowered or "触发" in lowered):
            labels = [Label(*label.span(), not label["denial"]) for label in re.finditer(_LEAD_TO_QUOTES, lowered)]
            found += [label for label in labels if label.is_trigger not in kinds]
        return sorted(found)


def _labelled_lists(description: str, labels: list[Label]) -> PhraseLists:
    lists: dict[bool, dict[str, str]] = {}
    for index, label in enumerate(labels):
        end = labels[index + 1].start if index + 1 < len(labels) else len(description)
        lists.setdefault(label.is_trigger, {}).update(first_list(description[label.end : end]))
    summary = description[: labels[0].start] if labels else description
    return PhraseLists(lists.get(True), lists.get(False), summary.rstrip(_AFTER_A_SUMMARY))


def _bare(label: str) -> str:
    return label.lower().strip(EMPHASIS + ":：")
