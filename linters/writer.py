"""The only code in the linter that writes. A file is replaced whole or not at all, and so is a set of changes."""

from __future__ import annotations

import contextlib
import difflib
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from linters.inputs import shown
from linters.messages import LintError
from linters.messages import usage as say
from linters.source import Source


class Change(NamedTuple):
    """One file, edited, renamed or both. `before` is None for a new file, and `after` for a deleted one."""

    before: Source | None
    after: Source | None

    @property
    def path(self) -> str:
        return next(side.path for side in (self.after, self.before) if side)

    def diff(self) -> str:
        """A patch that `git apply` takes."""
        old, new = (shown(side.path) if side else None for side in self)
        header = f"diff --git a/{old or new} b/{new or old}\n"
        if old and new and old != new:
            header += f"rename from {old}\nrename to {new}\n"
        elif not (old and new):
            header += "new file mode 100644\n" if new else "deleted file mode 100644\n"
        texts = (side.data.decode("utf-8", "replace") if side else "" for side in self)
        old_lines, new_lines = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in texts)
        lines = difflib.unified_diff(
            old_lines, new_lines, f"a/{old}" if old else "/dev/null", f"b/{new}" if new else "/dev/null"
        )
        return header + "".join(
            line if line[-1] == "\n" else line + "\n\\ No newline at end of file\n" for line in lines
        )


def apply_changes(changes: Sequence[Change]) -> None:
    """Makes every change, or none. Raises LintError if a file is no longer as it was read, or cannot be written."""
    with contextlib.ExitStack() as undo:
        for change in changes:
            with _explaining_failure(change.path):
                _check_is_current(change)
                _apply(change, undo)
        undo.pop_all()


def write_file(path: str, data: bytes) -> None:
    with _explaining_failure(path):
        _replace(path, data)


@contextlib.contextmanager
def _explaining_failure(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LintError(say.CANNOT_WRITE.fill(path=shown(path), reason=error.strerror)) from None


def _check_is_current(change: Change) -> None:
    before, after = change
    if before:
        with open(before.path, "rb") as file:
            if file.read() != before.data:
                raise LintError(say.CHANGED_MEANWHILE.fill(path=shown(before.path)))
    if after and os.path.lexists(after.path) and not (before and os.path.samefile(before.path, after.path)):
        raise LintError(say.CHANGED_MEANWHILE.fill(path=shown(after.path)))


def _apply(change: Change, undo: contextlib.ExitStack) -> None:
    before, after = change
    if before and after:
        if before.path != after.path:
            os.rename(before.path, after.path)
            undo.callback(os.rename, after.path, before.path)
        if before.data != after.data:
            _replace(after.path, after.data)
            undo.callback(_replace, after.path, before.data)
    elif after:
        _make_folder(os.path.dirname(after.path), undo)
        _replace(after.path, after.data)
        undo.callback(os.remove, after.path)
    elif before:
        os.remove(before.path)
        undo.callback(_replace, before.path, before.data)


def _make_folder(path: str, undo: contextlib.ExitStack) -> None:
    if not os.path.isdir(path):
        _make_folder(os.path.dirname(path), undo)
        os.mkdir(path)
        undo.callback(os.rmdir, path)


def _replace(path: str, data: bytes) -> None:
    """Writes through a link, and keeps the file's owner and mode."""
    path = os.path.realpath(path)
    temporary = os.path.join(os.path.dirname(path), f".skill-lint-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if os.path.exists(path):
                _copy_ownership(path, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, path)
    finally:
        with contextlib.suppress(FileNotFoundError):
            os.remove(temporary)


def _copy_ownership(original: str, copy: str) -> None:
    # Replacing needs only the folder's permission; a file that was made read-only should stay as it is.
    os.close(os.open(original, os.O_WRONLY))
    if hasattr(os, "chown"):
        status = os.stat(original)
        with contextlib.suppress(PermissionError):
            os.chown(copy, status.st_uid, status.st_gid)
    shutil.copymode(original, copy)
