"""The wizard's own folder: its lock, the team's record, an unfinished run and its device key."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from linters.base.atomic import PRIVATE_FILE, PRIVATE_FOLDER, give_to_folder_owner, make_folder, remove_file, write_file
from linters.base.errors import ToolkitError
from linters.base.files import read_file
from linters.base.text import Problem
from setup_wizard.core.record_format import RECORD
from setup_wizard.core.stored import PROGRESS
from setup_wizard.core.team import Progress, Record
from setup_wizard.planning.records import RECORD_NAME
from setup_wizard.store.disk import WRITE_FAILED
from setup_wizard.store.transaction import JOURNAL_NAME, reported_as

BACKUP_FAILED = Problem(
    "The backup failed at {path}: {reason}. No file was changed without one. "
    "Free some space or mend the permissions, and run this again.",
    "备份失败（{path}）：{reason}。没有备份的文件一律未改动。请腾出空间或修正权限后重新运行。",
    code="backup.failed",
)


WRITE_LOCKED = Problem(
    "Another setup-wizard or restore-backup is running on {path}. Wait for it to end.",
    "另一个 setup-wizard 或 restore-backup 正在使用 {path}，请等它结束。",
    code="write.locked",
)


PROGRESS_NAME = "progress.json"


@contextlib.contextmanager
def locked(wizard_dir: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    lock = FileLock(wizard_dir / "lock", timeout=0, mode=PRIVATE_FILE)
    with reported_as(BACKUP_FAILED):
        _prepare(wizard_dir)
        try:
            lock.acquire()
        except Timeout:
            raise ToolkitError(WRITE_LOCKED.fill(path=wizard_dir)) from None
    try:
        with contextlib.suppress(OSError):
            give_to_folder_owner(lock.lock_file)
        yield
    finally:
        lock.release()


def has_unsettled_writes(wizard_dir: Path) -> bool:
    return (wizard_dir / JOURNAL_NAME).exists()


def read_record(wizard_dir: Path) -> Record | None:
    return RECORD.read(wizard_dir / RECORD_NAME)


def read_progress(wizard_dir: Path) -> Progress | None:
    return PROGRESS.read(wizard_dir / PROGRESS_NAME)


def save_progress(wizard_dir: Path, progress: Progress) -> None:
    save_private(wizard_dir / PROGRESS_NAME, PROGRESS.encode(progress))


def clear_progress(wizard_dir: Path) -> None:
    with reported_as(WRITE_FAILED):
        remove_file(wizard_dir / PROGRESS_NAME)


def save_private(path: Path, data: bytes) -> None:
    """For a file directly in the wizard's folder."""
    with reported_as(WRITE_FAILED):
        _prepare(path.parent)
    save_file(path, data, PRIVATE_FILE)


def save_file(path: Path, data: bytes, new_mode: int | None = None) -> None:
    """For files that no backup covers. One that already holds these bytes is not touched."""
    if read_file(path) != data:
        with reported_as(WRITE_FAILED):
            write_file(path, data, new_mode)


def discard_result(path: Path) -> None:
    """The folder stays: OpenClaw takes a workspace that is empty again for a wiped one."""
    with contextlib.suppress(OSError):
        remove_file(path)


def _prepare(wizard_dir: Path) -> None:
    """Many people keep OpenClaw's folder in git, and the backups hold their keys."""
    make_folder(wizard_dir, PRIVATE_FOLDER)
    if not (wizard_dir / ".gitignore").exists():
        write_file(wizard_dir / ".gitignore", b"# Backups hold API keys.\n*\n", PRIVATE_FILE)
