"""Runs the demo on a real gateway, and draws the end of its output for each README.

usage: python docs/draw_demo.py     (with `openclaw` on PATH, and the `test` extra installed)
"""

import io
import os
import sys
from html import escape
from pathlib import Path

import pexpect
from rich.cells import cell_len
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from linters.base.text import Message, render
from setup_wizard.demo.sample_install import SAMPLE

PICTURES = {"en": "demo.svg", "zh": "demo.zh-CN.svg"}
COLUMNS, CELL_WIDTH, LINE_HEIGHT, MARGIN = 96, 8, 17, 14


def demo_lines(language):
    """From the test report to the usage guide."""
    arguments = ["demo", "--lang", language, "--yes", "--answers", str(SAMPLE / "answers.yaml")]
    command = str(Path(sys.executable).with_name("setup-wizard"))
    child = pexpect.spawn(command, arguments, env=os.environ | {"TERM": "xterm"}, encoding="utf-8", timeout=600)
    child.setwinsize(50, COLUMNS)
    lines = [Text.from_ansi(line) for line in child.read().split("\r\n")]
    plain = [line.plain for line in lines]
    start, end = (plain.index(render(Message(key), language)) for key in ("report.title", "guide.title"))
    return lines[start : end - 1]


def drawn(lines):
    console, shapes = Console(file=io.StringIO()), []
    for row, line in enumerate(lines, 1):
        column = 0
        for text, style, _ in line.render(console):
            colour = style.color.get_truecolor(MONOKAI).hex if style and style.color else MONOKAI.foreground_color.hex
            width, weight = cell_len(text), "bold" if style and style.bold else "normal"
            if text.strip():
                shapes.append(
                    f'<text x="{MARGIN + column * CELL_WIDTH}" y="{MARGIN + row * LINE_HEIGHT}" fill="{colour}" '
                    f'font-weight="{weight}" xml:space="preserve">{escape(text)}</text>'
                )
            column += width
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" font-family="monospace" font-size="13" '
        f'width="{COLUMNS * CELL_WIDTH + 2 * MARGIN}" height="{len(lines) * LINE_HEIGHT + 3 * MARGIN}">\n'
        f'<rect width="100%" height="100%" rx="8" fill="{MONOKAI.background_color.hex}"/>\n'
        + "\n".join(shapes)
        + "\n</svg>\n"
    )


if __name__ == "__main__":
    for language, name in PICTURES.items():
        Path(__file__).with_name(name).write_text(drawn(demo_lines(language)), "utf-8")
