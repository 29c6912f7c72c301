"""The two output streams. Results go to standard output, unless that is kept for JSON."""

import contextlib
import io
import json
import os
import shutil
import sys
from collections.abc import Iterator, Sequence

import click

from linters.base.escaping import printable
from linters.base.text import AND_MORE, LONGEST_LIST, Language, Text, render
from linters.base.values import Json
from linters.openclaw.config.variables import as_written

PAIR = Text("{name}: {value}", "{name}：{value}")
BULLET = Text("- {text}", "- {text}")
NOTHING = Text("none", "无")
NOT_SET = Text("(not set)", "（未设置）")
CAUSE = Text("Cause: {text}", "原因：{text}")
FIX = Text("Fix: {text}", "解决：{text}")


PHASE = Text("Phase {number}: {name}", "阶段 {number}：{name}")
PHASES = (
    Text("Detect", "环境检测"),
    Text("Interview", "规划"),
    Text("Confirm", "确认"),
    Text("Back up", "备份"),
    Text("Apply", "实施"),
    Text("Prove", "测试"),
    Text("Route", "分配任务"),
)


GOOD, BAD, CAUTION, FAINT = "green", "red", "yellow", "bright_black"


def setting_value(value: object) -> object:
    if isinstance(value, list) and len(value) > LONGEST_LIST:
        return AND_MORE.fill(shown=setting_value(value[:LONGEST_LIST]), count=len(value) - LONGEST_LIST)
    return NOT_SET if value is None else json.dumps(as_written(value), ensure_ascii=False)


class Terminal:
    def __init__(self, language: Language, *, json_output: bool = False) -> None:
        self.language, self.json_output = language, json_output
        self._colour = False if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" else None
        self._captured: list[str] | None = None
        self.since_prompt: list[str] = []
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")

    @property
    def interactive(self) -> bool:
        return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())

    @property
    def width(self) -> int:
        return shutil.get_terminal_size().columns

    @property
    def height(self) -> int:
        return shutil.get_terminal_size().lines

    def text(self, value: object) -> str:
        return render(value, self.language, printable)

    def show(self, value: object = "", indent: int = 0, colour: str | None = None, *, bold: bool = False) -> None:
        self._write(value, indent, colour, err=self.json_output, bold=bold)

    def heading(self, value: object, indent: int = 0) -> None:
        self.show()
        self._write(value, indent, None, err=self.json_output, bold=True)

    def bullets(self, values: Sequence[object], indent: int = 1, colour: str | None = None) -> None:
        for value in values or [NOTHING]:
            self.show(BULLET.fill(text=value), indent, colour if values else FAINT)

    def tell(self, value: object, colour: str | None = None) -> None:
        """Progress and errors."""
        self._write(value, 0, colour, err=True)

    def phase(self, number: int) -> None:
        self.tell("")
        self._write(PHASE.fill(number=number, name=PHASES[number]), 0, "cyan", err=True, bold=True)

    def table(self, header: Sequence[object], rows: Sequence[Sequence[object]]) -> None:
        from rich import box
        from rich.console import Console
        from rich.table import Table
        from rich.text import Text

        table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 2))
        for title in header:
            table.add_column(Text(self.text(title)), overflow="fold")
        for row in rows:
            table.add_row(*(Text(self.text(cell)) for cell in row))
        Console(stderr=self.json_output, width=None if self.interactive else 200).print(table)

    @contextlib.contextmanager
    def working(self, value: object) -> Iterator[None]:
        """A spinner on a terminal, and a line anywhere else."""
        if not sys.stderr.isatty():
            self.tell(value)
            yield
            return
        from rich.console import Console
        from rich.text import Text

        with Console(stderr=True).status(Text(self.text(value)), spinner="line"):
            yield

    def file_content(self, content: str) -> None:
        """For `> file`. It is sent as UTF-8, since Windows would write a redirected text in its own code page."""
        if not self.json_output:
            is_bytes = not sys.stdout.isatty() and hasattr(sys.stdout, "buffer")
            click.echo(content.encode() if is_bytes else content, nl=False)

    def document(self, fields: dict[str, Json]) -> None:
        """Escaped to ASCII, so that it is the same JSON on every console."""
        if self.json_output:
            click.echo(json.dumps({"schema": 1, **fields}, indent=2, default=self.text))

    @contextlib.contextmanager
    def capturing(self) -> Iterator[list[str]]:
        """Holds back the lines that are written meanwhile, for `replay`."""
        outer, self._captured = self._captured, []
        try:
            yield self._captured
        finally:
            self._captured = outer

    def replay(self, line: str, *, err: bool = False) -> None:
        if self._captured is None:
            click.echo(line, err=err or self.json_output, color=self._colour)
            self.since_prompt.append(line)
        else:
            self._captured.append(line)

    def _write(self, value: object, indent: int, colour: str | None, *, err: bool, bold: bool = False) -> None:
        lines = ["  " * indent + line for line in self.text(value).split("\n")]
        if (sys.stderr if err else sys.stdout).isatty():
            from setup_wizard.ui.wrapping import wrapped

            # A console moves to the next row by itself when the last column is filled.
            lines = [part for line in lines for part in wrapped(line, self.width - 1)]
        for line in lines:
            self.replay(click.style(line, fg=colour, bold=bold or None) if colour or bold else line, err=err)
