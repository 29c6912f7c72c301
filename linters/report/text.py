"""The report for people: each diagnostic with its source line and a next step, then a summary."""

from __future__ import annotations

import os
from collections.abc import Iterator

from linters.engine import Diagnostic, Report
from linters.inputs import shown
from linters.messages import Text
from linters.messages import report as say
from linters.report import Style
from linters.report.terminal import BLUE, BOLD, CYAN, RED, YELLOW, paint, printable, width
from linters.rules.base import ERROR

_EXCERPT_WIDTH = 100
_LEAD_WIDTH = 40  # how much of a long line is kept before the mark


def render(report: Report, style: Style) -> Iterator[str]:
    cwd = os.getcwd()
    for diagnostic in report.diagnostics:
        yield _block(diagnostic, shown(diagnostic.path, cwd), style)
    yield summary(report, style.lang)


def _block(diagnostic: Diagnostic, path: str, style: Style) -> str:
    lang, colour, _ = style
    tint = RED if diagnostic.severity == ERROR else YELLOW
    place = paint(f"{printable(path)}:{diagnostic.line}:{diagnostic.column}:", BOLD, colour)
    label = paint(f"{diagnostic.severity}[{diagnostic.rule}]", tint, colour)
    block = f"{place} {label}{' [*]' if diagnostic.fix else ''} {printable(diagnostic.text.render(lang))}\n"
    number = str(diagnostic.line)
    margin = " " * len(number)
    if diagnostic.end_column > diagnostic.column:
        line, carets = _excerpt(diagnostic)
        gutter = paint(f"{margin} |", BLUE, colour)
        block += f"{gutter}\n{paint(f'{number} |', BLUE, colour)} {line}\n{gutter} {paint(carets, tint, colour)}\n"
    if advice := diagnostic.text.render_advice(lang):
        block += f"{margin} = {paint('help:', CYAN, colour)} {printable(advice)}\n"
    return block + "\n"


def _excerpt(diagnostic: Diagnostic) -> tuple[str, str]:
    """The source line, cut to a width that does not wrap, and the carets that go under it."""
    line, start, end = diagnostic.source_line, diagnostic.column - 1, diagnostic.end_column - 1
    before = printable(line[max(start - _EXCERPT_WIDTH, 0) : start])
    marked = printable(line[start : min(end, start + _EXCERPT_WIDTH)])
    after = printable(line[end : end + _EXCERPT_WIDTH])
    lead, length = width(before), width(marked)
    if lead + length + width(after) > _EXCERPT_WIDTH:
        if lead > _LEAD_WIDTH:
            before = "..." + _fitting(before[::-1], _LEAD_WIDTH)[::-1]
            lead = width(before)
        rest = _fitting(marked + after, _EXCERPT_WIDTH - lead)
        length = min(length, width(rest))
        marked, after = rest, "..." if len(rest) < len(marked + after) else ""
    return before + marked + after, " " * lead + "^" * max(length, 1)


def _fitting(text: str, cells: int) -> str:
    """The longest start of the text that fits."""
    text = text[:cells]
    while (excess := width(text) - cells) > 0:
        text = text[: -((excess + 1) // 2)]
    return text


def summary(report: Report, lang: str) -> str:
    errors = report.errors
    counts = {
        "skills": _counted(len(report.skills), say.SKILLS),
        "loading": sum(skill.loads for skill in report.skills),
        "errors": _counted(errors, say.ERRORS),
        "warnings": _counted(len(report.diagnostics) - errors, say.WARNINGS),
    }
    lines = [(say.FOUND if report.diagnostics else say.CLEAN).fill(**counts)]
    fixable = sum(diagnostic.fix is not None for diagnostic in report.diagnostics)
    for count, text in ((report.fixed, say.FIXED), (fixable, say.FIXABLE), (report.baselined, say.BASELINED)):
        if count:
            lines.append(text.fill(count=count))
    return "".join(line.render(lang) + "\n" for line in lines)


def _counted(count: int, noun: Text) -> Text:
    return noun.fill(count=count, s="" if count == 1 else "s")
