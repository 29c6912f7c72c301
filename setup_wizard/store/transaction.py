"""Changing several files, all or none, even if the process dies in between."""

import contextlib
import signal
import threading
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from linters.base.atomic import PRIVATE_FILE, remove_file, remove_leftovers, write_file
from linters.base.errors import ToolkitError
from linters.base.file_errors import reason_for
from linters.base.files import MAX_BYTES, read_file, real_path
from linters.base.permissions import plain_mode
from linters.base.text import Problem, Text
from setup_wizard.core.files import FileChange
from setup_wizard.core.stored import StoredFormat
from setup_wizard.store import sudo
from setup_wizard.store.disk import WRITE_FAILED, in_this_copy, missing_folders, remove_empty_folders, sparing_links
from setup_wizard.store.unconfirmed import mark_unconfirmed

WRITE_STALE = Problem(
    "{path} changed after the plan was made. That edit is kept, and the plan was not written. "
    "Run this again for a new one.",
    "计划生成之后，{path} 又被改动了。那次改动已保留，计划没有写入。请重新运行以生成新计划。",
    code="write.stale",
)
WRITE_ROLLBACK_FAILED = Problem(
    "{path} could not be put back: {reason}. Mend that; the next run finishes the rollback.",
    "无法还原 {path}：{reason}。请先处理；下次运行会继续回滚。",
    code="write.rollback_failed",
)


JOURNAL_NAME = "journal.json"
_JOURNAL_LIMIT = 16 * MAX_BYTES


class _Journal(Struct):
    changes: list[FileChange]
    new_folders: list[Path]
    temporary: bool


_JOURNAL = StoredFormat(_Journal)


def check_unchanged(expected: Mapping[Path, bytes | None]) -> None:
    """The lock keeps out only our own runs. An editor or the gateway may have written since the plan was made."""
    for path, data in expected.items():
        if read_file(path) != data:
            raise ToolkitError(WRITE_STALE.fill(path=path))


def write_all(wizard_dir: Path, changes: Sequence[FileChange]) -> None:
    if changes := sparing_links(changes):
        with _journaled(wizard_dir, changes, temporary=False):
            pass


@contextlib.contextmanager
def written_for_a_moment(wizard_dir: Path, changes: Sequence[FileChange]) -> Iterator[None]:
    with _ending_as_on_ctrl_c(), _journaled(wizard_dir, changes, temporary=True):
        yield


@contextlib.contextmanager
def _ending_as_on_ctrl_c() -> Iterator[None]:
    """A closed terminal or a `kill` would leave the files as they are, until some later command writes."""
    with contextlib.ExitStack() as cleanup:
        for number in (number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")):
            if threading.current_thread() is threading.main_thread() and signal.getsignal(number) == signal.SIG_DFL:
                cleanup.callback(signal.signal, number, signal.signal(number, signal.default_int_handler))
        yield


def recover(wizard_dir: Path) -> list[Path]:
    """Settles the writes of a run that died. Returns the files that were put back."""
    path = wizard_dir / JOURNAL_NAME
    data = read_file(path, _JOURNAL_LIMIT)
    if data is None:
        return []
    stored, here = _JOURNAL.decode(path, data), partial(in_this_copy, stored=path, wizard_dir=wizard_dir)
    changes = [replace(change, path=here(change.path)) for change in stored.changes]
    journal = _Journal(changes, list(map(here, stored.new_folders)), stored.temporary)
    sudo.refuse_foreign_places(path, [change.path for change in changes] + journal.new_folders)
    complete = not journal.temporary and all(read_file(change.path) == change.after for change in journal.changes)
    with reported_as(WRITE_ROLLBACK_FAILED):
        put_back = [] if complete else _roll_back(journal)
        remove_file(path)
    return put_back


@contextlib.contextmanager
def reported_as(problem: Text) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        path = error.filename2 or error.filename or ""
        raise ToolkitError(problem.fill(path=path, reason=reason_for(error))) from None


@contextlib.contextmanager
def _journaled(wizard_dir: Path, changes: Sequence[FileChange], *, temporary: bool) -> Iterator[None]:
    paths = [change.path for change in changes]
    sudo.refuse_overreaching_links(paths)
    check_unchanged({change.path: change.before for change in changes})
    folders = [folder for change in changes for folder in missing_folders(change.path)]
    journal, path, keep = _Journal(list(map(_with_mode, changes)), folders, temporary), wizard_dir / JOURNAL_NAME, False
    try:
        with reported_as(WRITE_FAILED):
            write_file(path, _JOURNAL.encode(journal), PRIVATE_FILE, hand_over=sudo.may_hand_over(wizard_dir, paths))
            if not temporary and any(change.kind == "config" for change in changes):
                mark_unconfirmed(wizard_dir)
            for change in changes:
                check_unchanged({change.path: change.before})
                _put(change)
        keep = not temporary
        yield
    finally:
        with reported_as(WRITE_ROLLBACK_FAILED):
            if not keep:
                _roll_back(journal)
            remove_file(path)


def _roll_back(journal: _Journal) -> list[Path]:
    """A file that someone else has written since is theirs, and is left alone."""
    ours = [change for change in reversed(journal.changes) if read_file(change.path) == change.after]
    for change in journal.changes:
        remove_leftovers(change.path)
    for change in ours:
        _put(replace(change.reversed(), path=real_path(change.path)))
    remove_empty_folders(journal.new_folders)
    return [change.path for change in ours]


def _put(change: FileChange) -> None:
    try:
        if change.after is None:
            remove_file(change.path)
        else:
            write_file(change.path, change.after, change.mode)
    except OSError as error:
        error.filename2 = str(change.path)  # and not the temporary file beside it
        raise


def _with_mode(change: FileChange) -> FileChange:
    """So that a private file is private again if its removal is rolled back."""
    return replace(change, mode=plain_mode(change.path)) if change.after is None and change.path.exists() else change
