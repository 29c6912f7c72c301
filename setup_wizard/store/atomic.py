"""Writing one file so that it is always whole: the old one or the new one."""

import contextlib
import os
import stat
import sys
from collections.abc import Iterable
from pathlib import Path

from linters.base.files import real_path

PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700


def write_file(path: Path, data: bytes, new_mode: int | None = None) -> None:
    """Writes through a link, and keeps the owner and mode. `new_mode` is for a file that does not exist yet."""
    target = real_path(path)
    make_folder(target.parent)
    existing = target.stat() if target.exists() else None
    mode = stat.S_IMODE(existing.st_mode) if existing else new_mode
    temporary = temporary_for(target)
    temporary.unlink(missing_ok=True)
    try:
        with open(
            temporary, "xb", opener=lambda name, flags: os.open(name, flags, PRIVATE_FILE if mode else 0o666)
        ) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        give_to_owner(temporary, existing or target.parent.stat(), required=existing is not None)
        if mode is not None:
            temporary.chmod(mode)
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
    _sync_folder(target.parent)


def temporary_for(path: Path) -> Path:
    """A fixed name, so that the run after a crash can clear it away."""
    target = real_path(path)
    return target.with_name(f".{target.name}.setup-wizard.tmp")


def make_folder(path: Path, mode: int = 0o777) -> None:
    if not path.is_dir():
        make_folder(path.parent)
        path.mkdir(mode, exist_ok=True)
        give_to_owner(path, path.parent.stat())


def missing_folders(path: Path) -> list[Path]:
    """The folders that writing this file would create, the innermost first."""
    return [folder for folder in path.parents if not os.path.lexists(folder)]


def remove_empty_folders(folders: Iterable[Path]) -> None:
    for folder in sorted(folders, key=lambda folder: len(folder.parts), reverse=True):
        with contextlib.suppress(OSError):
            folder.rmdir()


def give_to_owner(path: Path, like: os.stat_result, *, required: bool = False) -> None:
    """Under sudo, a file left to root would lock the gateway out of it."""
    if sys.platform != "win32" and (required or os.geteuid() == 0):
        own = path.stat()
        if (own.st_uid, own.st_gid) != (like.st_uid, like.st_gid):
            os.chown(path, like.st_uid, like.st_gid)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some network file systems cannot sync one.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
