"""From a file's bytes to its value, with errors that give a place and never the text there."""

from pathlib import Path

import pyjson5

from linters.base.errors import LintError
from linters.base.file_errors import FENCED, TOO_DEEP
from linters.base.text import Problem
from linters.base.values import Json
from linters.openclaw.config.json5_spans import MAX_DEPTH, ScanError, line_and_column, scan

EMPTY = Problem(
    "{path} is empty. If it is the config, `restore-backup` can bring an earlier one back.",
    "{path} 是空的。如果是配置文件，可用 `restore-backup` 还原。",
    code="file.empty",
)
SYNTAX = Problem(
    "{place}: not valid JSON5 at line {line}, column {column}. Look there for a missing comma, quote or bracket, "
    "a full-width or curly mark, or a single backslash. `restore-backup` can bring an earlier config back.",
    "{place}：第 {line} 行第 {column} 列有 JSON5 语法错误。请检查那里是否缺少逗号、引号或括号，"
    "是否用了全角标点或单个反斜杠。`restore-backup` 可还原之前的配置。",
    code="file.syntax",
)
UNSUPPORTED_VALUE = Problem(
    "{path} holds a number that is out of range, or half of a \\u surrogate pair. Correct that value.",
    "{path} 里有超出范围的数字，或不成对的 \\u 代理字符。请修正该值。",
    code="file.unsupported_value",
)


def parse_json5(path: Path, text: str) -> Json:
    try:
        return pyjson5.decode(text, maxdepth=MAX_DEPTH)
    except pyjson5.Json5NestingTooDeep:
        problem = LintError(TOO_DEEP.fill(path=path, limit=MAX_DEPTH))
    except (pyjson5.Json5Exception, ValueError):
        problem = _syntax_error(path, text)
    # Raised out here because pyjson5's exception quotes the document, and would be kept as the context.
    raise problem


def is_fenced(text: str) -> bool:
    """People copy a file out of a chat with its Markdown fence."""
    return text.lstrip("\ufeff \t\r\n").startswith("```")


def syntax_fault(text: str) -> int | None:
    """The offset at which the text stops being JSON5."""
    try:
        scan(text)
    except ScanError as error:
        return error.offset
    return None


def _syntax_error(path: Path, text: str) -> LintError:
    if not text.strip("\ufeff \t\r\n"):
        return LintError(EMPTY.fill(path=path))
    if is_fenced(text):
        return LintError(FENCED.fill(path=path))
    if (offset := syntax_fault(text)) is not None:
        line, column = line_and_column(text, offset)
        return LintError(SYNTAX.fill(place=f"{path}:{line}:{column}", line=line, column=column))
    return LintError(UNSUPPORTED_VALUE.fill(path=path))
