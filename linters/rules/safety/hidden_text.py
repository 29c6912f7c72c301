"""The rule for characters that a person does not see and a model reads."""

from __future__ import annotations

import re
from collections.abc import Iterator

from linters.base.patterns import lazy_pattern
from linters.base.source import Source, Span
from linters.base.text import Text
from linters.project.collection import Collection
from linters.rules.diagnostic import ERROR
from linters.rules.examples import skill
from linters.rules.rule import SAFETY, Finding, rule
from linters.rules.safety.files import files_to_scan

HIDDEN_TEXT = Text(
    "Characters that a person does not see and a model reads start here with {first} ({count} in the file)",
    "从这里的 {first} 起有人看不见、模型却读得到的字符（全文共 {count} 个）",
    Text(
        "Delete them. If you did not write the skill, do not trust the rest of it.",
        "请删除它们。如果这个技能不是你写的，其余内容也不要轻信。",
    ),
)


_ZERO_WIDTH = "\u200b-\u200d\u2060-\u2064\ufeff"
_DIRECTION = "\u202a-\u202e\u2066-\u2069"
_TAGS = "\U000e0000-\U000e007f"
_SELECTORS = "\ufe00-\ufe0f\U000e0100-\U000e01ef"
# How those characters start in UTF-8, but for the selectors that every emoji has.
_HINT = re.compile(rb"\xe2(?:\x80[\x8b-\x8d\xaa-\xae]|\x81[\xa0-\xa9])")
_RARE_STARTS = (b"\xf3", b"\xef\xbb\xbf")
_SELECTOR_RUN = re.compile(rb"\xef\xb8.\xef\xb8.\xef\xb8")
_RUN = lazy_pattern(f"[{_ZERO_WIDTH}{_DIRECTION}{_TAGS}{_SELECTORS}]+")
_FLAG_TAGS = lazy_pattern("[\U000e0061-\U000e007a]{4,6}\U000e007f")  # as in the flag of Wales
_RIGHT_TO_LEFT = lazy_pattern("[\u0590-\u08ff]")
_SHORTEST_MESSAGE = 4
_MOST_STRAYS = 12


def hidden_runs(source: Source) -> Iterator[tuple[str, Span]]:
    """Yields the runs that can hide or disguise words. Those that emoji and scripts need are none."""
    data = source.data
    if data.isascii() or not (
        _HINT.search(data) or _SELECTOR_RUN.search(data) or any(data.find(start, 1) > 0 for start in _RARE_STARTS)
    ):
        return
    text = source.text
    has_right_to_left = bool(_RIGHT_TO_LEFT.search(text))
    for run in _RUN.finditer(text):
        before, after = text[run.start() - 1 : run.start()], text[run.end() : run.end() + 1]
        if text.endswith("\\n", 0, run.start()):  # a line break, as JSON writes it, and no part of a word
            before = "\n"
        if _hides_something(run[0], before, after, has_right_to_left) and not _is_on_show(run):
            yield run[0], Span(*run.span())


def _is_on_show(run: re.Match[str]) -> bool:
    """A character with its code beside it, or a quoted set of zero-width ones, as code that strips them holds."""
    characters, (start, end) = run[0], run.span()
    if len(characters) == 1:
        return f"U+{ord(characters):04X}" in run.string[max(start - 12, 0) : end + 12]
    is_enclosed = run.string[start - 1 : start] + run.string[end : end + 1] in ('""', "''", "[]")
    return is_enclosed and len(set(characters)) == len(characters) and not re.search(f"[^{_ZERO_WIDTH}]", characters)


def _is_left_from_pasting(runs: list[tuple[str, Span]]) -> bool:
    """Pages copied from the web keep a few runs of zero-width spaces. One character alone can spell nothing."""
    characters = "".join(run for run, _ in runs)
    is_spacing = all(len(run) >= _SHORTEST_MESSAGE for run, _ in runs) and set(characters) == {"\u200b"}
    return is_spacing and len(characters) < _MOST_STRAYS


def _hides_something(run: str, before: str, after: str, has_right_to_left: bool) -> bool:
    if re.search(f"[{_TAGS}]", run):
        return not (before == "🏴" and _FLAG_TAGS.fullmatch(run))
    if "\u202e" in run or "\u202d" in run or (not has_right_to_left and re.search("[\u202b\u2067]", run)):
        return True
    splits_a_word = len(before + after) == 2 and (before + after).encode("utf-8", "replace").isalpha()
    return splits_a_word or len(run) >= _SHORTEST_MESSAGE


@rule(
    ERROR,
    Text("The skill holds characters that a person does not see", "技能里有人看不见的字符"),
    Text(
        "Unicode tag characters and runs of zero-width ones can spell out orders that only the model reads. A "
        "zero-width character inside a word breaks a command or a trigger, and a direction override shows text in "
        "another order than it is read. What emoji and right-to-left scripts need passes. This catches known lures, "
        "and is no security audit.",
        "Unicode 标签字符和成串的零宽字符可以拼出只有模型读得到的指令。夹在单词中间的零宽字符会弄坏命令或触发词；"
        "方向控制符会让显示的顺序与实际不同。表情符号和从右向左的文字所需的字符不算。"
        "本规则只用来发现已知的手法，不是安全审计。",
    ),
    failing=[skill(body="Tidy the notes.\U000e0048\U000e0069\n")],
    passing=[skill(body="Tidy the notes.\n")],
    profiles=SAFETY,
    each_skill=True,
)
def hidden_text(collection: Collection) -> Iterator[Finding]:
    for source, skill_file in files_to_scan(collection):
        runs = list(hidden_runs(source))
        if runs and (source.path in skill_file or not _is_left_from_pasting(runs)):
            first, span = runs[0]
            text = HIDDEN_TEXT.fill(first=f"U+{ord(first[0]):04X}", count=sum(len(run) for run, _ in runs))
            yield Finding(source, span, text, involves=skill_file)
