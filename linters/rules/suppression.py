"""Comments that switch rules off: `<!-- skill-lint: disable=RULE -->`, or `# skill-lint: …` in the frontmatter."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from linters.base.source import Source, Span
from linters.model.markdown.literal import blanked, code_blocks, is_inline_code
from linters.model.names import name_key

_COMMENT = r"(?:<!--|#) *skill-lint *[:：] *([\w-]*)(?: *=)?((?:(?! --|-->).)*)"
_LONGEST_BLOCK = 4000
_EVERY_LINE = 0
_ACTIONS = ("disable", "disable-line", "disable-next-line")


class Directive(NamedTuple):
    span: Span
    is_understood: bool
    lines: Sequence[int]
    rules: list[str]  # empty for every rule

    def applies_to(self, rule_names: tuple[str, ...]) -> bool:
        return self.is_understood and (not self.rules or any(name in self.rules for name in rule_names))


class Suppressions:
    """What one file's directives switch off. They are gone through once for each rule, not for each finding."""

    def __init__(self, directives: list[Directive]) -> None:
        self._directives = directives
        self._lines_by_rule: dict[tuple[str, ...], set[int]] = {}

    def cover(self, rule_names: tuple[str, ...], line: int) -> bool:
        if not self._directives:
            return False
        if rule_names not in self._lines_by_rule:
            applying = (directive for directive in self._directives if directive.applies_to(rule_names))
            self._lines_by_rule[rule_names] = {line for directive in applying for line in directive.lines}
        return not self._lines_by_rule[rule_names].isdisjoint((line, _EVERY_LINE))


def read_directives(source: Source) -> list[Directive]:
    if b"skill-lint" not in source.data:
        return []
    text = source.text
    text = blanked(text, code_blocks(text, 0))
    directives = []
    line, counted = 1, 0
    for comment in re.finditer(_COMMENT, text):
        line, counted = line + text.count("\n", counted, comment.start()), comment.start()
        action = name_key(comment[1])
        # `# skill-lint: a guide` is a heading.
        is_meant = not comment[0].startswith("#") or action.startswith(("dis", "ignore"))
        if is_meant and not is_inline_code(text, comment.start()):
            rules = [name_key(name) for name in re.findall(r"[^\s,，、;\[\]]+", comment[2])]
            span = Span(comment.start(), comment.start() + len(comment[0].rstrip()))
            directives.append(Directive(span, action in _ACTIONS, _lines(text, comment, action, line), rules))
    return directives


def _lines(text: str, comment: re.Match[str], action: str, line: int) -> Sequence[int]:
    if action == "disable":
        return [_EVERY_LINE]
    skipped = int(action == "disable-next-line")
    # No comment can stand inside a YAML block, so one on its key covers all of its lines.
    below = text[comment.end() : comment.end() + _LONGEST_BLOCK] if comment[0].startswith("#") else ""
    block = re.match(r".*" + r"\n.*" * skipped + r"((?:\n+[ \t].*)+)", below)
    return range(line + skipped, line + skipped + 1 + (block[1].count("\n") if block else 0))
