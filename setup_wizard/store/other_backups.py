"""Copies of the config that the wizard did not make: OpenClaw's own, and those made by hand."""

import re
from datetime import datetime
from pathlib import Path

from linters.base.atomic import PRIVATE_FILE
from linters.base.files import list_folder
from setup_wizard.store.backups import Backup, SavedFile

_BY_OPENCLAW = re.compile(r"bak|bak\.\d{1,3}|last-good|clobbered\..+")


def list_other_backups(config_path: Path) -> list[Backup]:
    """The newest first."""
    prefix = f"{config_path.name}."
    copies = [path for path in list_folder(config_path.parent) if path.name.startswith(prefix) and path.is_file()]
    suffixes = {path: path.name.removeprefix(prefix) for path in copies}
    found = [
        as_backup(path, config_path)
        for path, suffix in suffixes.items()
        if suffix.startswith("bak") or _BY_OPENCLAW.fullmatch(suffix)
    ]
    return sorted(found, key=lambda backup: (backup.created, backup.id), reverse=True)


def as_backup(copy: Path, config_path: Path) -> Backup:
    suffix = copy.name.removeprefix(f"{config_path.name}.")
    try:
        # Such a copy often keeps the config's own modification time, so its name says more.
        created = datetime.strptime(suffix if len(suffix) == len("bak.YYYYMMDDHHMMSS") else "", "bak.%Y%m%d%H%M%S")
    except ValueError:
        created = datetime.fromtimestamp(int(copy.stat().st_mtime))
    reason = "openclaw" if _BY_OPENCLAW.fullmatch(suffix) else "by-hand"
    return Backup(
        copy.name, copy, created, reason, (SavedFile(config_path, "config", copy, mode=PRIVATE_FILE),), ours=False
    )
