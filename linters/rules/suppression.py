"""Comments that switch rules off: `<!-- skill-lint: disable=RULE -->`, or `# skill-lint: …` in the frontmatter."""

import re
from typing import NamedTuple

from linters.base.source import Source, Span, line_end
from linters.model.markdown.literal import blanked, code_blocks, is_inline_code
from linters.model.names import name_key

_COMMENT = r"(?:<!--|#) *skill-lint *[:：] *([\w-]*)(?: *=)?((?:(?! --|-->).)*)"
_LONGEST_BLOCK = 4000
_ACTIONS = ("disable", "disable-line", "disable-next-line")


class Directive(NamedTuple):
    span: Span
    is_understood: bool
    lines: range | None  # None for the whole file
    rules: list[str]  # empty for every rule

    def covers(self, rule_names: tuple[str, ...], line: int) -> bool:
        names_rule = not self.rules or any(name in self.rules for name in rule_names)
        return self.is_understood and names_rule and (self.lines is None or line in self.lines)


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


def _lines(text: str, comment: re.Match[str], action: str, line: int) -> range | None:
    if action == "disable":
        return None
    end = line_end(text, comment.start())
    if action == "disable-next-line":
        line, end = line + 1, line_end(text, end + 1)
    # No comment can stand inside a YAML block, so one on its key covers all of its lines.
    block = (
        re.compile(r"(?:\n+[ \t].*)+").match(text, end, end + _LONGEST_BLOCK) if comment[0].startswith("#") else None
    )
    return range(line, line + 1 + (block[0].count("\n") if block else 0))
