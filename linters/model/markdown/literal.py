"""Tells a skill's own statements from the code samples and comments among them."""

from collections.abc import Iterator

from linters.base.source import Span, line_end, line_start

_BEFORE_A_FENCE = " \t>-*+.0123456789"
_LONGEST_INLINE_CODE = 2000


def code_blocks(text: str, start: int) -> list[Span]:
    """The fenced blocks after `start`. One that is never closed runs to the end."""
    blocks = []
    opened, opening = 0, ""
    for at in sorted([*_first_on_each_line(text, "```", start), *_first_on_each_line(text, "~~~", start)]):
        first, last = line_start(text, at), line_end(text, at)
        if text[first:at].strip(_BEFORE_A_FENCE):
            continue
        after = text[at:last].lstrip(text[at])
        fence = text[at : last - len(after)]
        if not opening and "`" not in after:
            opened, opening = first, fence
        elif opening and fence.startswith(opening) and not after.strip():
            blocks.append(Span(opened, last))
            opening = ""
    return [*blocks, Span(opened, len(text))] if opening else blocks


def _first_on_each_line(text: str, mark: str, start: int) -> Iterator[int]:
    at = text.find(mark[0], start)  # one character is found far faster than three, and most texts have no `~`
    while at >= 0 and (at := text.find(mark, at)) >= 0:
        yield at
        at = line_end(text, at)


def is_inline_code(text: str, offset: int) -> bool:
    before = text[max(offset - _LONGEST_INLINE_CODE, 0) : offset].rpartition("\n")[2]
    is_open = before.replace("``", "`").count("`") % 2 == 1
    return is_open and "`" in text[offset : offset + _LONGEST_INLINE_CODE].partition("\n")[0]


def blanked(text: str, spans: list[Span]) -> str:
    """Puts spaces in place of ordered spans, so that the rest stays at its offset and on its line."""
    pieces = []
    copied = 0
    for start, end in spans:
        pieces += [text[copied:start], "\n".join([" " * len(line) for line in text[start:end].split("\n")])]
        copied = end
    return "".join(pieces) + text[copied:]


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
