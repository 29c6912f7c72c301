"""Reads the files that steer a run: settings, a baseline, a role map, a task, a plan."""

import os
from pathlib import Path

from linters.base.errors import InputError
from linters.base.files import MEGABYTE, decode, read_file
from linters.base.paths import display_path
from linters.base.source import Source
from linters.base.text import Text

NO_SUCH_FILE = Text("{path} is not a file.", "找不到文件 {path}。", Text("Check the path.", "请检查路径。"))
_CHECK_THE_FILE = Text("Check that it is the right file.", "请确认文件是否选对了。")
INPUT_TOO_LARGE = Text("{path} is over {limit:,} bytes.", "{path} 超过了 {limit:,} 字节。", _CHECK_THE_FILE)
INPUT_TOO_NESTED = Text("{path} is nested too deeply to read.", "{path} 嵌套太深，无法读取。", _CHECK_THE_FILE)
BAD_SYNTAX = Text(
    "{path} is not valid {language}, near line {line}.",
    "{path} 不是合法的 {language}，问题在第 {line} 行附近。",
    Text(
        "Check the quotes, commas, brackets and comments there.",
        "请检查那里的引号、逗号、括号和注释，注意不要用全角符号。",
    ),
)


def read_input(path: str, most_bytes: int = 2 * MEGABYTE) -> Source:
    """Returns a UTF-8 file of a sane size, or raises InputError."""
    place = Path(display_path(path))
    data = read_file(place, most_bytes)
    if data is None:
        raise InputError(NO_SUCH_FILE.fill(path=place))
    decode(place, data)
    return Source(os.path.abspath(path), data)


def bad_syntax(source: Source, language: str, line: int) -> InputError:
    return InputError(BAD_SYNTAX.fill(path=display_path(source.path), language=language, line=line))
