"""The wizard's backups: one private folder a run, with a copy of each file and a manifest."""

import contextlib
import hashlib
import os
import re
import shutil
import stat
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple, cast

from msgspec import Meta, Struct
from msgspec.structs import replace

from linters.base.atomic import PRIVATE_FILE, PRIVATE_FOLDER, make_folder, write_file
from linters.base.errors import LintError, ToolkitError
from linters.base.file_errors import UNREADABLE, retry_while_in_use
from linters.base.files import list_folder, read_file
from linters.base.permissions import plain_mode
from linters.base.text import Problem, Text
from setup_wizard.core.files import FileChange, FileKind, FileMode
from setup_wizard.core.stored import PROGRESS, STORED_NEWER, StoredFormat, converted
from setup_wizard.core.team import Progress, Reason
from setup_wizard.store import sudo
from setup_wizard.store.disk import missing_folders
from setup_wizard.store.state import BACKUP_FAILED, PROGRESS_NAME
from setup_wizard.store.transaction import reported_as

BACKUP_MISMATCH = Problem(
    "The backup {path} did not read back as written, so nothing was changed. Check the disk.",
    "备份 {path} 读回的内容与写入的不一致，因此未做任何修改。请检查磁盘。",
    code="backup.mismatch",
)
BACKUP_DAMAGED = Problem(
    "Backup {id} is damaged: {path} is missing or altered. Nothing was restored. "
    "Choose another from `restore-backup --list`.",
    "备份 {id} 已损坏：{path} 丢失或被改动过。没有还原任何文件。请从 `restore-backup --list` 里另选一份。",
    code="backup.damaged",
)


MANIFEST_NAME = "manifest.json"
_PROGRESS_COPY = "progress-before"
_STAMP = "%Y%m%d%H%M%S"
_ID = re.compile(r"\d{14}")


class SavedFile(Struct, frozen=True):
    """`copy` is None for a file that did not exist. `written` is a copy of what the run put in its place."""

    path: Path
    kind: FileKind
    copy: Path | None
    sha256: str | None = None
    mode: FileMode | None = None
    written: Path | None = None
    new_folders: tuple[Path, ...] = ()


class _Manifest(Struct):
    created: Annotated[datetime, Meta(tz=False)]
    reason: Reason
    files: Annotated[tuple[SavedFile, ...], Meta(min_length=1)]
    release: Annotated[str, Meta(pattern=r"^\d{4}\.\d\d?\.\d{1,3}$")] | None = None


# Format 1 lacks `release`, and formats 1 and 2 the reason "repair".
_MANIFEST = StoredFormat(_Manifest, partial(converted, kind=_Manifest), partial(converted, kind=_Manifest))


class Backup(NamedTuple):
    """Where the manifest cannot be read, `problem` says why and `files` is empty."""

    id: str
    location: Path
    created: datetime
    reason: str
    files: tuple[SavedFile, ...]
    ours: bool = True
    problem: Text | None = None
    release: str | None = None


def list_backups(wizard_dir: Path) -> list[Backup]:
    """The newest first."""
    folders = sorted(list_folder(wizard_dir / "backups"), reverse=True)
    return [read_backup(folder, wizard_dir.parent) for folder in folders if _ID.fullmatch(folder.name)]


def read_backup(folder: Path, base: Path) -> Backup:
    path = folder / MANIFEST_NAME
    try:
        manifest = _MANIFEST.decode(path, read_file(path) or b"")
    except LintError as error:
        reason = {STORED_NEWER.code: "newer", UNREADABLE.code: "unreadable"}.get(error.code)
        problem = error.text if reason else BACKUP_DAMAGED.fill(id=folder.name, path=path)
        modified = datetime.fromtimestamp(int(folder.lstat().st_mtime))
        return Backup(folder.name, folder, modified, reason or "damaged", (), problem=problem)
    files = tuple(_with_paths(file, base.joinpath, folder) for file in manifest.files)
    return Backup(folder.name, folder, manifest.created, manifest.reason, files, release=manifest.release)


def saved_bytes(backup: Backup, file: SavedFile) -> bytes | None:
    if file.copy is None:
        return None
    sudo.refuse_overreaching_links([file.copy])
    data = read_file(file.copy)
    if data is None or (backup.ours and _digest(data) != file.sha256):
        raise LintError(BACKUP_DAMAGED.fill(id=backup.id, path=file.copy))
    return data


def written_bytes(backup: Backup, file: SavedFile) -> bytes | None:
    """What the run left in the file. It backs up early what it may write late, or never."""
    if file.written:
        sudo.refuse_overreaching_links([file.written])
        return read_file(file.written)
    was_removed = backup.ours and _written_copy(backup, backup.files.index(file)).exists()
    return None if was_removed else saved_bytes(backup, file)


def progress_before(backup: Backup, otherwise: Progress | None) -> Progress | None:
    """What waited for Phase 6 when the backup was made. `otherwise` is for a backup that does not say."""
    path = backup.location / _PROGRESS_COPY
    with contextlib.suppress(LintError):
        if backup.ours and (data := read_file(path)) is not None:
            return PROGRESS.decode(path, data) if data else None
    return otherwise


def create_backup(wizard_dir: Path, reason: Reason, release: str | None, changes: Sequence[FileChange]) -> Backup:
    with reported_as(BACKUP_FAILED):
        make_folder(wizard_dir / "backups", PRIVATE_FOLDER)
        now = datetime.now().replace(microsecond=0)
        backup_id = _next_id(now, list_backups(wizard_dir))
        # The folder gets its name only when it is whole.
        unfinished = wizard_dir / "backups" / "partial"
        shutil.rmtree(unfinished, ignore_errors=True)
        try:
            make_folder(unfinished, PRIVATE_FOLDER)
            _add_files(Backup(backup_id, unfinished, now, reason, (), release=release), wizard_dir.parent, changes)
            _write(unfinished / _PROGRESS_COPY, _progress_bytes(wizard_dir), PRIVATE_FILE, [wizard_dir / PROGRESS_NAME])
            retry_while_in_use(os.rename, unfinished, unfinished.with_name(backup_id))
        finally:
            shutil.rmtree(unfinished, ignore_errors=True)
    return read_backup(unfinished.with_name(backup_id), wizard_dir.parent)


def extend_backup(wizard_dir: Path, backup: Backup, changes: Sequence[FileChange]) -> Backup:
    """Brings a later write of the same run under its backup, so that one restore undoes the whole run."""
    with reported_as(BACKUP_FAILED):
        _add_files(backup, wizard_dir.parent, changes)
    return read_backup(backup.location, wizard_dir.parent)


def note_written(wizard_dir: Path, backup: Backup, changes: Sequence[FileChange]) -> Backup:
    """Keeps what the run leaves in each file, by which a restore tells it from later changes."""
    after = {change.path: change.after for change in changes}
    files = list(backup.files)
    with reported_as(BACKUP_FAILED):
        for index, file in enumerate(files):
            if file.path in after:
                data, copy = after[file.path], _written_copy(backup, index)
                _write(copy, data or b"", _private(file.mode), [file.path])
                files[index] = replace(file, written=None if data is None else copy)
        _write_manifest(backup._replace(files=tuple(files)), wizard_dir.parent)
    return backup._replace(files=tuple(files))


def _progress_bytes(wizard_dir: Path) -> bytes:
    sudo.refuse_overreaching_links([wizard_dir / PROGRESS_NAME])
    return read_file(wizard_dir / PROGRESS_NAME) or b""


def _add_files(backup: Backup, base: Path, changes: Sequence[FileChange]) -> None:
    sudo.refuse_overreaching_links(change.path for change in changes)
    files = {file.path: file for file in backup.files}
    for change in changes:
        if change.path not in files:
            files[change.path] = _save(backup, change, len(files))
    _write_manifest(backup._replace(files=tuple(files.values())), base)


def _save(backup: Backup, change: FileChange, index: int) -> SavedFile:
    if change.before is None:
        return SavedFile(change.path, change.kind, None, new_folders=tuple(missing_folders(change.path)))
    copy = backup.location / f"{change.path.name}.bak.{backup.id}"
    if copy.exists():
        copy = copy.with_name(f"{index}-{copy.name}")
    mode = plain_mode(change.path)
    _write(copy, change.before, _private(mode), [change.path])
    if read_file(copy) != change.before:
        raise ToolkitError(BACKUP_MISMATCH.fill(path=copy))
    return SavedFile(change.path, change.kind, copy, _digest(change.before), mode)


def _write_manifest(backup: Backup, base: Path) -> None:
    def portable(path: Path) -> Path:
        # Relative where it can be, so that a backup follows an install that is moved or copied.
        return path.relative_to(base) if path.is_relative_to(base) else path

    files = tuple(_with_paths(file, portable, Path()) for file in backup.files)
    manifest = _Manifest(backup.created, cast(Reason, backup.reason), files, backup.release)
    _write(backup.location / MANIFEST_NAME, _MANIFEST.encode(manifest), PRIVATE_FILE, [f.path for f in backup.files])


def _write(path: Path, data: bytes, mode: int, about: list[Path]) -> None:
    write_file(path, data, mode, hand_over=sudo.may_hand_over(path.parent, about))


def _with_paths(file: SavedFile, place: Callable[[Path], Path], folder: Path) -> SavedFile:
    copy, written = (name and folder / name.name for name in (file.copy, file.written))
    new_folders = tuple(map(place, file.new_folders))
    return replace(file, path=place(file.path), copy=copy, written=written, new_folders=new_folders)


def _written_copy(backup: Backup, index: int) -> Path:
    """For a file that the run removed, this is there and empty, and the manifest does not name it."""
    return backup.location / f"written-{index}"


def _next_id(now: datetime, existing: list[Backup]) -> str:
    """Later than every other, even within one second or after the clock was put back."""
    for backup in existing:
        # A folder whose name is no date cannot clash with one.
        with contextlib.suppress(ValueError, OverflowError):
            now = max(now, datetime.strptime(backup.id, _STAMP) + timedelta(seconds=1))
    return now.strftime(_STAMP)


def _private(mode: int | None) -> int:
    # Windows has no mode but "read-only", which would keep the copy from being replaced.
    return PRIVATE_FILE if mode is None or os.name == "nt" else mode & PRIVATE_FILE | stat.S_IRUSR


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
