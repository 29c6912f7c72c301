"""Reading people's files, within the stated limits."""

import os
import stat
from pathlib import Path

from setup_wizard.core.config import Config
from setup_wizard.core.errors import InputError
from setup_wizard.core.parsing import MAX_BYTES, MEGABYTE
from setup_wizard.planning.install import Install


def read_file(path: Path, limit: int = MAX_BYTES) -> bytes | None:
    """None where there is no such file."""
    try:
        status = path.stat()
        # Opening a named pipe would wait for ever.
        if not stat.S_ISREG(status.st_mode):
            raise InputError("file.not_a_file", path=path)
        if status.st_size > limit:
            raise InputError("file.too_large", path=path, limit=limit // MEGABYTE)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise InputError("file.unreadable", path=path, reason=error.strerror) from None


def read_existing(path: Path) -> bytes:
    data = read_file(path)
    if data is None:
        raise InputError("file.missing", path=path)
    return data


def read_config(install: Install) -> Config:
    extra_roots = install.env.get("OPENCLAW_INCLUDE_ROOTS", "").split(os.pathsep)
    roots = [install.config_path.parent, *filter(None, (install.folder(root, {}) for root in extra_roots))]

    def read_include(path: Path) -> bytes:
        if not any(real_path(path).is_relative_to(real_path(root)) for root in roots):
            raise InputError("include.outside", path=path, folder=roots[0])
        return read_existing(path)

    return Config(install.config_path, read_existing(install.config_path), read_include)


def real_path(path: Path) -> Path:
    """Unlike `Path.resolve`, this does not raise on a loop of links."""
    return Path(os.path.realpath(path))
