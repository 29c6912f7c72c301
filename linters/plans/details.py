"""What the lines of a step say: the steps that it depends on, and a verdict."""

import re
import unicodedata
from typing import NamedTuple

from linters.base.source import Span

STEP_NUMBER = r"[Nn] ?\+ ?\d{1,4}|\d{1,4}(?:\.\d{1,4}){0,8}"
EVERY_EARLIER_STEP = "*"

_LEAD = r"[\s>*_`•+-]*"
_LABEL = (
    r"(?:depend(?:s|ent)?(?:[ _-]?on)?|dependenc(?:y|ies)|deps?)(?![a-z])|依赖(?:于|项|步骤)?|依賴|前置(?:步骤|依赖)"
)
_DEPENDS = rf"(?i)(?:^{_LEAD}|([|｜;；,，。(（\[【]|\. | [-—] )[\s*_]*)(?:{_LABEL})[*_ ]*([:：]?)[*_ ]*([^|｜]*)"
_NUMBER = rf"(?:{STEP_NUMBER})(?!\d)"
_FILLER = r"steps?|步骤|第|步|and|和|与|及|[#\s`*\[\],、;&/+.。]"
_NOTHING = r"(?:none|nothing|no|n/a|无|没有|[-—–/]*$)(?![a-z])"
_EVERYTHING = r"all\b|everything|全部|所有|以上"
_VERDICT = (
    r"(?i)(?:verdict|验证结论)[*_` ]*[:：=][*_` ]*(pass|fail|partial)(?:ed)?(?![a-z])"
    r"(?![*_` ]*(?:[/|]|or |或)[*_` ]*(?:fail|partial))"  # a list of the choices is no verdict
)
_CRITERION = rf"(?i){_LEAD}(?:done when|condition|action|expect\w*|sop|完成标准|完成判据|判据|条件|操作|预期|⚠)"


class Dependency(NamedTuple):
    """One step's number or a range of them, or with neither, words that name no step."""

    first: str
    last: str
    span: Span  # in its line


def plain_number(written: str) -> str:
    """The form in which `02`, `２` and `2` are one number."""
    number = unicodedata.normalize("NFKC", written).upper().replace(" ", "")
    return re.sub(r"\d+", lambda digits: str(int(digits[0])), number)


def read_dependencies(line: str) -> list[Dependency]:
    dependencies = []
    for label in re.finditer(_DEPENDS, line):
        found = _in_value(label[3], label.start(3))
        # In the midst of a line, or with no colon, the word may be plain prose.
        is_surely_a_label = label[2] and not label[1]
        if is_surely_a_label or all(dependency.first for dependency in found):
            dependencies += found
    return dependencies


def _in_value(written: str, start: int) -> list[Dependency]:
    """Reads numbers from the start of the value, up to the first words of another kind."""
    value = "".join(unicodedata.normalize("NFKC", char).lower()[0] for char in written)
    if re.match(rf"[(\[`]*{_NOTHING}", value.strip()):
        return []
    whole = Span(start, start + len(written.rstrip()))
    if re.match(_EVERYTHING, value):
        return [Dependency(EVERY_EARLIER_STEP, EVERY_EARLIER_STEP, whole)]
    ranged = rf"({_NUMBER})(?: *(?:[-–—~]|\.\.|to|至|到) *(?:step *|步骤)?({_NUMBER}))?"
    pattern = re.compile(rf"(?:{_FILLER}|\((?=\d)|(?<=[\d ])\([^()]*\))*{ranged}")
    found, at = [], 0
    while item := pattern.match(value, at):
        span = Span(item.start(1), item.end()).moved(start)
        found.append(Dependency(plain_number(item[1]), plain_number(item[2] or item[1]), span))
        at = item.end()
    return found or [Dependency("", "", whole)]


def read_verdict(line: str, must_lead: bool = False) -> str | None:
    """PASS, FAIL or PARTIAL, unless the line only says what is hoped for. `must_lead` wants it at the line's start."""
    if must_lead:
        verdict = re.match(_VERDICT, line.lstrip(" \t\u3000>*_`•+-#"))
        return verdict[1].upper() if verdict else None
    verdicts = [] if re.match(_CRITERION, line) else re.findall(_VERDICT, line)
    return str(verdicts[-1]).upper() if verdicts else None
