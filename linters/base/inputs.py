"""Reads the files that steer a run: settings, a baseline, a role map, a task, a plan, an OpenClaw config."""

from __future__ import annotations

import os

from linters.base.errors import InputError
from linters.base.paths import display_path
from linters.base.source import Source
from linters.base.text import Text

NO_SUCH_FILE = Text("{path} is not a file.", "找不到文件 {path}。", Text("Check the path.", "请检查路径。"))
CANNOT_READ = Text(
    "{path} cannot be read: {reason}.",
    "无法读取 {path}：{reason}。",
    Text("Check its permissions.", "请检查它的权限。"),
)
_CHECK_THE_FILE = Text("Check that it is the right file.", "请确认文件是否选对了。")
INPUT_TOO_LARGE = Text("{path} is over {limit:,} bytes.", "{path} 超过了 {limit:,} 字节。", _CHECK_THE_FILE)
INPUT_TOO_NESTED = Text("{path} is nested too deeply to read.", "{path} 嵌套太深，无法读取。", _CHECK_THE_FILE)
INPUT_NOT_UTF8 = Text(
    "{path} is not UTF-8 text.", "{path} 不是 UTF-8 文本。", Text("Save it as UTF-8.", "请另存为 UTF-8。")
)
BAD_SYNTAX = Text(
    "{path} is not valid {language}, near line {line}.",
    "{path} 不是合法的 {language}，问题在第 {line} 行附近。",
    Text(
        "Check the quotes, commas, brackets and comments there.",
        "请检查那里的引号、逗号、括号和注释，注意不要用全角符号。",
    ),
)


def read_input(path: str, most_bytes: int = 2_000_000) -> Source:
    """Returns a UTF-8 file of a sane size, or raises InputError."""
    if not os.path.isfile(path):
        raise InputError(NO_SUCH_FILE.fill(path=display_path(path)))
    try:
        with open(path, "rb") as file:
            data = file.read(most_bytes + 1)
        if len(data) > most_bytes:
            raise InputError(INPUT_TOO_LARGE.fill(path=display_path(path), limit=most_bytes))
        data.decode("utf-8")
    except OSError as error:
        raise InputError(CANNOT_READ.fill(path=display_path(path), reason=error.strerror)) from None
    except UnicodeDecodeError:
        raise InputError(INPUT_NOT_UTF8.fill(path=display_path(path))) from None
    return Source(os.path.abspath(path), data)


def bad_syntax(source: Source, language: str, line: int) -> InputError:
    return InputError(BAD_SYNTAX.fill(path=display_path(source.path), language=language, line=line))
