"""Reads the files that steer a run: settings, a baseline, a role map, a task, a plan, an OpenClaw config."""

from __future__ import annotations

import os

from linters.base.errors import InputError
from linters.base.source import Source
from linters.messages import usage as messages


def read_input(path: str, most_bytes: int = 2_000_000) -> Source:
    """Returns a UTF-8 file of a sane size, or raises InputError."""
    if not os.path.isfile(path):
        raise InputError(messages.NO_SUCH_FILE.fill(path=display_path(path)))
    try:
        with open(path, "rb") as file:
            data = file.read(most_bytes + 1)
        if len(data) > most_bytes:
            raise InputError(messages.INPUT_TOO_LARGE.fill(path=display_path(path), limit=most_bytes))
        data.decode("utf-8")
    except OSError as error:
        raise InputError(messages.CANNOT_READ.fill(path=display_path(path), reason=error.strerror)) from None
    except UnicodeDecodeError:
        raise InputError(messages.INPUT_NOT_UTF8.fill(path=display_path(path))) from None
    return Source(os.path.abspath(path), data)


def bad_syntax(source: Source, language: str, line: int) -> InputError:
    return InputError(messages.BAD_SYNTAX.fill(path=display_path(source.path), language=language, line=line))


def display_path(path: str, cwd: str | None = None) -> str:
    """A path as people see it: from the current folder where it lies below that, and with forward slashes."""
    return path.removeprefix(os.path.join(cwd or os.getcwd(), "")).replace(os.sep, "/")
