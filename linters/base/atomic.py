"""Writing one file so that it is always whole: the old one or the new one."""

from __future__ import annotations

import contextlib
import errno
import os
import re
import stat
import sys

StrPath = str | os.PathLike[str]
PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700


def write_file(path: StrPath, data: bytes, new_mode: int | None = None, *, owner_matters: bool = True) -> None:
    """Writes through a link, and keeps the owner and mode. `new_mode` is for a file that does not exist yet.

    Only root can give a file away, so somebody else's file is refused while `owner_matters`. Raises OSError.
    """
    target = os.path.realpath(path)
    folder = os.path.dirname(target)
    make_folder(folder)
    existing = os.stat(target) if os.path.exists(target) else None
    # Replacing needs only the folder's permission; a file that was made read-only should stay as it is.
    if existing and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), target)
    mode = stat.S_IMODE(existing.st_mode) if existing else new_mode
    temporary = f"{_temporary_stem(target)}{os.urandom(6).hex()}.tmp"
    first_mode = 0o666 if mode is None else PRIVATE_FILE
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, first_mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(*(() if owner_matters else (PermissionError,))):
            give_to_owner(temporary, existing or os.stat(folder), required=existing is not None)
        if mode is not None:
            os.chmod(temporary, mode)
        os.replace(temporary, target)
    finally:
        with contextlib.suppress(FileNotFoundError):
            os.remove(temporary)
    _sync_folder(folder)


def remove_leftovers(path: StrPath) -> None:
    """Clears away what a process that died while it wrote this file has left beside it."""
    folder, stem = os.path.split(_temporary_stem(os.path.realpath(path)))
    for name in os.listdir(folder) if os.path.isdir(folder) else ():
        if re.fullmatch(rf"{re.escape(stem)}([0-9a-f]{{12}}|setup-wizard)\.tmp", name):
            os.remove(os.path.join(folder, name))


def make_folder(path: StrPath, mode: int = 0o777) -> None:
    if not os.path.isdir(path):
        parent = os.path.dirname(os.path.abspath(path))
        make_folder(parent)
        os.makedirs(path, mode, exist_ok=True)
        give_to_owner(path, os.stat(parent))


def give_to_owner(path: StrPath, like: os.stat_result, *, required: bool = False) -> None:
    """Under sudo, a file left to root would lock the gateway out of it."""
    if sys.platform != "win32" and (required or os.geteuid() == 0):
        own = os.stat(path)
        if (own.st_uid, own.st_gid) != (like.st_uid, like.st_gid):
            os.chown(path, like.st_uid, like.st_gid)


def _temporary_stem(target: str) -> str:
    folder, name = os.path.split(target)
    return os.path.join(folder, f".{name[:50]}.")


def _sync_folder(folder: str) -> None:
    # Windows cannot open a folder, and some network file systems cannot sync one.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
