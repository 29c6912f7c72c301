"""The two output streams, with the language and colour that suit them."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterable
from itertools import pairwise

from linters.messages import LANGUAGES, Text
from linters.report import Style
from linters.report.terminal import BLUE, CYAN, GREEN, RED, paint, printable


class Console:
    def __init__(self, arguments: list[str]) -> None:
        # The language is needed before parsing, for help and usage errors.
        words = [word for argument in arguments for word in argument.split("=", 1)]
        asked = [value for option, value in pairwise(words) if option == "--lang" and value in LANGUAGES]
        self.lang = asked[-1] if asked else _locale_language()
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # With PYTHONUNBUFFERED, which many CI images set, each diagnostic would be a system call.
                stream.reconfigure(errors="backslashreplace", write_through=stream is sys.stderr)
        is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
        self.style = Style(self.lang, _wants_colour(), ascii_only=not is_utf8)

    def write(self, blocks: Iterable[str]) -> None:
        """Results, to standard output."""
        sys.stdout.writelines(blocks)

    def write_diff(self, diff: str) -> None:
        """To a terminal as safe text; to a file or a pipe as the exact bytes of a patch."""
        if not sys.stdout.isatty():
            sys.stdout.flush()
            sys.stdout.buffer.write(diff.encode("utf-8", "surrogateescape"))
            return
        for line in diff.replace("\r\n", "\n").removesuffix("\n").split("\n"):
            tint = {"+": GREEN, "-": RED, "@": BLUE}.get(line[:1])
            print(paint(printable(line), tint or "", self.style.colour and tint is not None))

    def tell(self, text: Text) -> None:
        """Progress, to standard error."""
        sys.stdout.flush()
        print(printable(text.render(self.lang)), file=sys.stderr)

    def fail(self, text: Text) -> None:
        colour = self.style.colour and sys.stderr.isatty()
        print(paint("error:", RED, colour), printable(text.render(self.lang)), file=sys.stderr)
        if advice := text.render_advice(self.lang):
            print(paint("help:", CYAN, colour), printable(advice), file=sys.stderr)


def _locale_language() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not name and sys.platform == "win32":
        import locale

        name = locale.getlocale()[0] or ""
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def _wants_colour() -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not sys.stdout.isatty():
        return False
    # The old Windows console prints escape codes as they are; the terminals that take them say who they are.
    return sys.platform != "win32" or any(map(os.environ.get, ("WT_SESSION", "TERM_PROGRAM", "TERM")))
