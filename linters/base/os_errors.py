"""Why the system refused a file operation, in words that a person can act on."""

import errno
import sys
import time
from collections.abc import Callable
from typing import TypeVar

from linters.base import file_texts
from linters.base.text import Text, verbatim

T = TypeVar("T")

# About four seconds in all. A virus scanner lets go well within that.
PAUSES = (0.05, 0.1, 0.2, 0.4, 0.75, 0.75, 0.75, 1.0)
_SHARING_ERRORS = (5, 32, 33)  # Windows: access denied, sharing violation, lock violation


class ExplainedError(PermissionError):
    def __init__(self, path: object, reason: Text) -> None:
        super().__init__(errno.EACCES, reason.render("en"), path)
        self.reason = reason


def reason_for(error: OSError) -> Text:
    if isinstance(error, ExplainedError):
        return error.reason
    return file_texts.SYSTEM_REASONS.get(error.errno or 0, verbatim(error.strerror))


def retry_while_in_use(operation: Callable[..., T], *paths: object) -> T:
    """Windows refuses to move, delete and sometimes to read a file that another program has open."""
    for pause in (*PAUSES, 0):
        try:
            return operation(*paths)
        except PermissionError as error:
            # `open` goes through the C library, which drops Windows' own code.
            if getattr(error, "winerror", None) not in _SHARING_ERRORS and sys.platform != "win32":
                raise
            time.sleep(pause)
    raise ExplainedError(paths[-1], file_texts.IN_USE)
