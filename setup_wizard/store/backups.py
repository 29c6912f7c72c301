"""The wizard's backups: one private folder a run, with a copy of each file and a manifest."""

import hashlib
import os
import re
import shutil
import stat
from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from linters.base.errors import InputError, ToolkitError
from linters.base.files import read_file
from linters.base.values import Json
from setup_wizard.core.files import FileChange, FileKind
from setup_wizard.core.messages import store_texts
from setup_wizard.core.stored import dumped, loaded
from setup_wizard.store.atomic import PRIVATE_FILE, PRIVATE_FOLDER, make_folder, missing_folders, write_file
from setup_wizard.store.transaction import reported_as

MANIFEST_NAME = "manifest.json"
_STAMP = "%Y%m%d%H%M%S"
_ID = re.compile(r"\d{14}")


class SavedFile(NamedTuple):
    """`copy` is None for a file that did not exist. `written` is a copy of what the run put in its place."""

    path: Path
    kind: FileKind
    copy: Path | None
    sha256: str | None = None
    mode: int | None = None
    written: Path | None = None
    new_folders: tuple[Path, ...] = ()


class Backup(NamedTuple):
    """`files` is empty where the manifest cannot be read."""

    id: str
    location: Path
    created: datetime
    reason: str
    files: tuple[SavedFile, ...]
    ours: bool = True


def list_backups(wizard_dir: Path) -> list[Backup]:
    """The newest first."""
    folders = sorted((wizard_dir / "backups").glob("*"), reverse=True)
    return [read_backup(folder, wizard_dir.parent) for folder in folders if _ID.fullmatch(folder.name)]


def read_backup(folder: Path, base: Path) -> Backup:
    def saved_file(row: dict[str, Json]) -> SavedFile:
        copy, written = (row[key] and folder / row[key] for key in ("copy", "written"))
        new_folders = tuple(base / name for name in row["new_folders"])
        return SavedFile(base / row["path"], row["kind"], copy, row["sha256"], row["mode"], written, new_folders)

    def backup(fields: dict[str, Json]) -> Backup:
        files = tuple(map(saved_file, fields["files"]))
        return Backup(folder.name, folder, datetime.fromisoformat(fields["created"]), fields["reason"], files)

    try:
        return loaded(folder / MANIFEST_NAME, read_file(folder / MANIFEST_NAME) or b"", backup)
    except InputError:
        return Backup(folder.name, folder, datetime.fromtimestamp(folder.stat().st_mtime), "damaged", ())


def saved_bytes(backup: Backup, file: SavedFile) -> bytes | None:
    if file.copy is None:
        return None
    data = read_file(file.copy)
    if data is None or (backup.ours and _digest(data) != file.sha256):
        raise InputError(store_texts.BACKUP_DAMAGED.fill(id=backup.id, path=file.copy))
    return data


def written_bytes(file: SavedFile) -> bytes | None:
    return read_file(file.written) if file.written else None


def create_backup(wizard_dir: Path, reason: str, changes: Sequence[FileChange]) -> Backup:
    with reported_as(store_texts.BACKUP_FAILED):
        make_folder(wizard_dir / "backups", PRIVATE_FOLDER)
        now = datetime.now().replace(microsecond=0)
        backup_id = _next_id(now, list_backups(wizard_dir))
        # The folder gets its name only when it is whole.
        partial = wizard_dir / "backups" / "partial"
        shutil.rmtree(partial, ignore_errors=True)
        try:
            make_folder(partial, PRIVATE_FOLDER)
            _add_files(Backup(backup_id, partial, now, reason, ()), wizard_dir.parent, changes)
            partial.rename(partial.with_name(backup_id))
        finally:
            shutil.rmtree(partial, ignore_errors=True)
    return read_backup(partial.with_name(backup_id), wizard_dir.parent)


def extend_backup(wizard_dir: Path, backup: Backup, changes: Sequence[FileChange]) -> Backup:
    """Brings a later write of the same run under its backup, so that one restore undoes the whole run."""
    with reported_as(store_texts.BACKUP_FAILED):
        _add_files(backup, wizard_dir.parent, changes)
    return read_backup(backup.location, wizard_dir.parent)


def note_written(wizard_dir: Path, backup: Backup, changes: Sequence[FileChange]) -> Backup:
    """Keeps what the run leaves in each file, by which a restore tells it from later changes."""
    after = {change.path: change.after for change in changes}
    files = list(backup.files)
    with reported_as(store_texts.BACKUP_FAILED):
        for index, file in enumerate(files):
            if file.path in after:
                data, copy = after[file.path], backup.location / f"written-{index}"
                write_file(copy, data or b"", _private(file.mode))
                files[index] = file._replace(written=None if data is None else copy)
        _write_manifest(backup._replace(files=tuple(files)), wizard_dir.parent)
    return backup._replace(files=tuple(files))


def _add_files(backup: Backup, base: Path, changes: Sequence[FileChange]) -> None:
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
    mode = stat.S_IMODE(change.path.stat().st_mode)
    write_file(copy, change.before, _private(mode))
    if copy.read_bytes() != change.before:
        raise ToolkitError(store_texts.BACKUP_MISMATCH.fill(path=copy))
    return SavedFile(change.path, change.kind, copy, _digest(change.before), mode)


def _write_manifest(backup: Backup, base: Path) -> None:
    def portable(path: Path) -> str:
        # Relative where it can be, so that a backup follows an install that is moved or copied.
        return (path.relative_to(base) if path.is_relative_to(base) else path).as_posix()

    rows = [
        file._asdict()
        | {"path": portable(file.path), "new_folders": list(map(portable, file.new_folders))}
        | {"copy": file.copy and file.copy.name, "written": file.written and file.written.name}
        for file in backup.files
    ]
    fields = {"created": backup.created.isoformat(), "reason": backup.reason, "files": rows}
    write_file(backup.location / MANIFEST_NAME, dumped(fields), PRIVATE_FILE)


def _next_id(now: datetime, existing: list[Backup]) -> str:
    """Later than every other, even within one second or after the clock was put back."""
    if existing and existing[0].id >= now.strftime(_STAMP):
        now = datetime.strptime(existing[0].id, _STAMP) + timedelta(seconds=1)
    return now.strftime(_STAMP)


def _private(mode: int | None) -> int:
    # Windows has no mode but "read-only", which would keep the copy from being replaced.
    return PRIVATE_FILE if mode is None or os.name == "nt" else mode & PRIVATE_FILE | stat.S_IRUSR


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
