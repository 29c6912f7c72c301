"""Diagnostics and repairs in the protocol's terms: lines from 0, and columns in the units that the editor chose."""

from lsprotocol import types
from pygls.workspace import PositionCodec

from linters.base.escaping import printable
from linters.base.source import Source, TextEdit, line_start
from linters.base.text import Text
from linters.engine import Diagnostic
from linters.rules.diagnostic import ERROR

NAME = "skill-lint"


def range_of(found: Diagnostic, codec: PositionCodec) -> types.Range:
    """A finding that marks no text marks the rest of its line, so that it can be seen and pointed at."""
    end = found.end_column - 1 if found.end_column > found.column else len(found.source_line)
    first, last = (codec.client_num_units(found.source_line[:column]) for column in (found.column - 1, end))
    return types.Range(types.Position(found.line - 1, first), types.Position(found.line - 1, last))


def as_diagnostic(found: Diagnostic, codec: PositionCodec, lang: str) -> types.Diagnostic:
    severity = types.DiagnosticSeverity.Error if found.severity == ERROR else types.DiagnosticSeverity.Warning
    return types.Diagnostic(range_of(found, codec), _message(found.text, lang), severity, found.rule, source=NAME)


def as_failure(problem: Text, lang: str) -> types.Diagnostic:
    first_line = types.Range(types.Position(0, 0), types.Position(1, 0))
    return types.Diagnostic(first_line, _message(problem, lang), types.DiagnosticSeverity.Error, source=NAME)


def as_text_edits(source: Source, edits: tuple[TextEdit, ...], codec: PositionCodec) -> list[types.TextEdit]:
    text = source.text
    newline = "\r\n" if b"\r\n" in source.data else "\n"

    def position(offset: int) -> types.Position:
        column = codec.client_num_units(text[line_start(text, offset) : offset])
        return types.Position(text.count("\n", 0, offset), column)

    return [
        types.TextEdit(types.Range(position(span.start), position(span.end)), replacement.replace("\n", newline))
        for span, replacement in edits
    ]


def _message(text: Text, lang: str) -> str:
    return f"{printable(text.render(lang))}\n{printable(text.render_advice(lang))}".rstrip()
