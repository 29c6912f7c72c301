"""Tells a skill's own statements from the code samples and comments among them."""

from collections.abc import Sequence
from functools import lru_cache

from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Span, line_start

_FENCE = PrefixedPattern(r"(`{3,}|~{3,})(.*)", "```", "~~~")
_BEFORE_A_FENCE = " \t>-*+.0123456789"
_LONGEST_INLINE_CODE = 2000

_for_all_rules = lru_cache(32)  # they ask about the same few pages, one after the other


@_for_all_rules
def code_blocks(text: str, start: int) -> Sequence[Span]:
    """The fenced blocks after `start`. One that is never closed runs to the end."""
    blocks = []
    opened, opening = 0, ""
    for line in _FENCE.finditer(text, start):
        first, (fence, after) = line_start(text, line.start()), line.groups()
        if text[first : line.start()].strip(_BEFORE_A_FENCE):
            continue
        if not opening and "`" not in after:
            opened, opening = first, fence
        elif opening and fence.startswith(opening) and not after.strip():
            blocks.append(Span(opened, line.end()))
            opening = ""
    return [*blocks, Span(opened, len(text))] if opening else blocks


def is_inline_code(text: str, offset: int) -> bool:
    before = text[max(offset - _LONGEST_INLINE_CODE, 0) : offset].rpartition("\n")[2]
    is_open = before.replace("``", "`").count("`") % 2 == 1
    return is_open and "`" in text[offset : offset + _LONGEST_INLINE_CODE].partition("\n")[0]


def blanked(text: str, spans: Sequence[Span]) -> str:
    """Puts spaces in place of ordered spans, so that the rest stays at its offset and on its line."""
    pieces = []
    copied = 0
    for start, end in spans:
        pieces += [text[copied:start], "\n".join([" " * len(line) for line in text[start:end].split("\n")])]
        copied = end
    return "".join(pieces) + text[copied:]


@_for_all_rules
def without_samples(text: str, start: int) -> str:
    """Blanks `text[:start]`, fenced code and HTML comments."""
    text = blanked(text, [Span(0, start), *code_blocks(text, start)])
    comments = []
    while (start := text.find("<!--", start)) >= 0 and (end := text.find("-->", start)) >= 0:
        if is_inline_code(text, start):
            start += len("<!--")
        else:
            comments.append(Span(start, start := end + len("-->")))
    return blanked(text, comments) if comments else text
