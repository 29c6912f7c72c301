"""One problem at one place, as every report shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from linters.base.text import Text

if TYPE_CHECKING:
    from linters.rules.repairs import Fix

ERROR = "error"
WARNING = "warning"


class Diagnostic(NamedTuple):
    """Lines and columns start at 1, and columns count code points. It marks one line at most."""

    rule: str
    severity: str
    path: str
    line: int
    column: int
    end_column: int
    source_line: str
    text: Text
    subject: str = ""
    fix: Fix | None = None
