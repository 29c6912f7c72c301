"""From a file's bytes to its value, with errors that give a place and never the text there."""

from pathlib import Path

import pyjson5

from linters.base import file_texts
from linters.base.errors import InputError
from linters.base.values import Json
from linters.openclaw.json5_spans import MAX_DEPTH, ScanError, line_and_column, scan


def parse_json5(path: Path, text: str) -> Json:
    try:
        return pyjson5.decode(text, maxdepth=MAX_DEPTH)
    except pyjson5.Json5NestingTooDeep:
        problem = InputError(file_texts.TOO_DEEP.fill(path=path, limit=MAX_DEPTH))
    except (pyjson5.Json5Exception, ValueError):
        problem = _syntax_error(path, text)
    # Raised out here because pyjson5's exception quotes the document, and would be kept as the context.
    raise problem


def is_fenced(text: str) -> bool:
    """People copy a file out of a chat with its Markdown fence."""
    return text.lstrip("\ufeff \t\r\n").startswith("```")


def _syntax_error(path: Path, text: str) -> InputError:
    if not text.strip("\ufeff \t\r\n"):
        return InputError(file_texts.EMPTY.fill(path=path))
    if is_fenced(text):
        return InputError(file_texts.FENCED.fill(path=path))
    try:
        scan(text)
    except ScanError as error:
        line, column = line_and_column(text, error.offset)
        return InputError(file_texts.SYNTAX.fill(place=f"{path}:{line}:{column}", line=line, column=column))
    return InputError(file_texts.UNSUPPORTED_VALUE.fill(path=path))
