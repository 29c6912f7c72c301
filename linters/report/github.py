"""The report as workflow commands, which GitHub Actions shows on the changed lines."""

from __future__ import annotations

from collections.abc import Iterator

from linters.base.inputs import display_path
from linters.engine import Report
from linters.report import Style
from linters.report.terminal import printable


def render(report: Report, style: Style) -> Iterator[str]:
    for diagnostic in report.diagnostics:
        properties = {
            "file": display_path(diagnostic.path),
            "line": diagnostic.line,
            "col": diagnostic.column,
            "endColumn": diagnostic.end_column,
            "title": f"skill-lint ({diagnostic.rule})",
        }
        place = ",".join(f"{name}={_escape_property(str(value))}" for name, value in properties.items())
        lines = filter(None, (diagnostic.text.render(style.lang), diagnostic.text.render_advice(style.lang)))
        message = _escape("\n".join(map(printable, lines)))
        yield f"::{diagnostic.severity} {place}::{message}\n"


def _escape(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _escape_property(text: str) -> str:
    return printable(_escape(text)).replace(":", "%3A").replace(",", "%2C")
