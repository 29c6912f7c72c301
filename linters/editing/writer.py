"""The only code in the linter that writes. A file is replaced whole or not at all, and so is a set of changes."""

import contextlib
import os
import shutil
import stat
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from linters.base import atomic
from linters.base.errors import InputError
from linters.base.os_errors import reason_for, retry_while_in_use
from linters.base.paths import display_path, is_link
from linters.editing.changes import FileRevision, FolderChange, contents_of
from linters.messages import usage as messages

# In a shared checkout, a colleague's file is ours to edit too.
_write = partial(atomic.write_file, owner_matters=False)


def apply_changes(changes: Sequence[FileRevision | FolderChange]) -> list[str]:
    """Makes every change, or none. Raises InputError if a file is no longer as it was read, or cannot be written.

    Returns the places where a deleted folder was put aside, and could then not be emptied.
    """
    put_aside = []
    with _explaining_failed_undo(), contextlib.ExitStack() as undo:
        for change in changes:
            with _explaining_failure(change.path):
                if isinstance(change, FileRevision):
                    _check_is_current(change)
                    _apply(change, undo)
                elif change.new_path:
                    _move_folder(change, change.new_path, undo)
                else:
                    # Deleting cannot be undone, so it waits until all else has been done.
                    put_aside.append(_temporary_beside(change.path))
                    _move_folder(change, put_aside[-1], undo)
        undo.pop_all()
    return [path for path in put_aside if not _delete_folder(path)]


def write_file(path: str, data: bytes) -> None:
    with _explaining_failure(path):
        _write(path, data)


@contextlib.contextmanager
def _explaining_failure(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(messages.CANNOT_WRITE.fill(path=display_path(path), reason=reason_for(error))) from None


@contextlib.contextmanager
def _explaining_failed_undo() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(messages.CANNOT_UNDO.fill(reason=reason_for(error))) from None


def _check_is_current(change: FileRevision) -> None:
    before, after = change
    if before:
        with open(before.path, "rb") as file:
            if file.read() != before.data:
                raise InputError(messages.CHANGED_MEANWHILE.fill(path=display_path(before.path)))
    _check_is_free(after.path, before.path if before else None)


def _check_is_free(target: str, origin: str | None) -> None:
    """Windows and macOS find the origin itself under a name that differs only in letter case."""
    if os.path.lexists(target) and not (origin and os.path.samefile(origin, target)):
        raise InputError(messages.CHANGED_MEANWHILE.fill(path=display_path(target)))


def _apply(change: FileRevision, undo: contextlib.ExitStack) -> None:
    before, after = change
    if before is None:
        _make_folder(os.path.dirname(after.path), undo)
        _write(after.path, after.data)
        undo.callback(atomic.remove_file, after.path)
        return
    if before.path != after.path:
        _move(before.path, after.path, undo)
    if before.data != after.data:
        _write(after.path, after.data)
        undo.callback(_write, after.path, before.data)


def _move_folder(change: FolderChange, target: str, undo: contextlib.ExitStack) -> None:
    if change.new_path is None and contents_of(change.path) != change.contents:
        raise InputError(messages.CHANGED_MEANWHILE.fill(path=display_path(change.path)))
    _check_is_free(target, change.path)
    _move(change.path, target, undo)


def _delete_folder(path: str) -> bool:
    """Of a linked folder, only the link goes."""
    with contextlib.suppress(OSError):
        if is_link(path):
            os.unlink(path)
        else:
            if sys.platform == "win32":  # which deletes no read-only file, and git makes many
                for file in contents_of(path):
                    if not is_link(os.path.join(path, file.name)):
                        os.chmod(os.path.join(path, file.name), stat.S_IWRITE)
            shutil.rmtree(path)
    return not os.path.lexists(path)


def _move(path: str, new_path: str, undo: contextlib.ExitStack) -> None:
    # Some disks that ignore letter case report success for a change of case alone, and keep the old name.
    detour = [_temporary_beside(path)] if path.lower() == new_path.lower() else []
    for origin, target in pairwise([path, *detour, new_path]):
        retry_while_in_use(os.rename, origin, target)
        undo.callback(retry_while_in_use, os.rename, target, origin)


def _temporary_beside(path: str) -> str:
    return os.path.join(os.path.dirname(path), f".skill-lint-{os.urandom(6).hex()}.tmp")


def _make_folder(path: str, undo: contextlib.ExitStack) -> None:
    if not os.path.isdir(path):
        _make_folder(os.path.dirname(path), undo)
        os.mkdir(path)
        undo.callback(os.rmdir, path)
