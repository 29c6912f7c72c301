"""From a file's bytes to its value, with errors that give a place and never the text there."""

from pathlib import Path

import pyjson5

from setup_wizard.core.errors import InputError
from setup_wizard.core.json5_spans import MAX_DEPTH, ScanError, line_and_column, scan
from setup_wizard.core.values import Json

MEGABYTE = 1024 * 1024
MAX_BYTES = 16 * MEGABYTE


def decode(path: Path, data: bytes) -> str:
    """A byte order mark stays in the text, so that it is written back."""
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        raise InputError("file.not_utf8", path=path, line=data.count(b"\n", 0, error.start) + 1) from None


def parse_json5(path: Path, text: str) -> Json:
    try:
        return pyjson5.decode(text, maxdepth=MAX_DEPTH)
    except pyjson5.Json5NestingTooDeep:
        problem = InputError("file.too_deep", path=path, limit=MAX_DEPTH)
    except (pyjson5.Json5Exception, ValueError):
        problem = _syntax_error(path, text)
    # Raised out here because pyjson5's exception quotes the document, and would be kept as the context.
    raise problem


def is_fenced(text: str) -> bool:
    """People copy a file out of a chat with its Markdown fence."""
    return text.lstrip("\ufeff \t\r\n").startswith("```")


def _syntax_error(path: Path, text: str) -> InputError:
    if not text.strip("\ufeff \t\r\n"):
        return InputError("file.empty", path=path)
    if is_fenced(text):
        return InputError("file.fenced", path=path)
    try:
        scan(text)
    except ScanError as error:
        line, column = line_and_column(text, error.offset)
        return InputError("file.syntax", place=f"{path}:{line}:{column}", line=line, column=column)
    return InputError("file.unsupported_value", path=path)
