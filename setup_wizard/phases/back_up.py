"""Phase 3: no file is written before a copy of it has been made and read back."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from linters.base.errors import LintError
from linters.base.text import Text
from linters.openclaw.config.install import Install
from linters.openclaw.releases import Release
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.files import FileChange
from setup_wizard.core.results import WriteResult
from setup_wizard.core.team import Reason
from setup_wizard.store import backups
from setup_wizard.store.disk import remove_empty_folders, sparing_links
from setup_wizard.store.state import has_unsettled_writes, locked
from setup_wizard.store.transaction import check_unchanged, recover, write_all
from setup_wizard.store.workspace_guard import keep_usable
from setup_wizard.store.write_guard import check_changes, refuse_managed
from setup_wizard.ui.terminal import CAUTION, Terminal
from setup_wizard.workspace.files import NOTES_FILES
from setup_wizard.workspace.personas import PERSONA_FILES

BACKUP_MADE = Text("Backup {id} made and read back: {path}", "备份 {id} 已完成并核对：{path}")
BACKUP_MADE_BRIEFLY = Text("Backup {id} made and read back.", "备份 {id} 已完成并核对。")
WRITE_COUNT = Text("Files changed: {count}.", "已修改 {count} 个文件。")
WRITE_DONE = Text("Wrote {path}", "已写入 {path}")
WRITE_REMOVED = Text("Removed {path}", "已删除 {path}")
WRITE_RECOVERED = Text(
    "An earlier run ended while it was writing. Rolled back: {files}", "上次运行在写入途中结束，已回滚：{files}"
)
WRITE_SIGN_OF_USE = Text(
    "Left the empty folder {path}, or OpenClaw would take this workspace for wiped and stop its agent for a day.",
    "留下了空文件夹 {path}，否则 OpenClaw 会认为这个工作区被清空了，让它的 Agent 停用一天。",
)


class BackedUpWriter:
    """Keeps all the writes of a run, even a resumed one, under one backup, so that one restore undoes it."""

    def __init__(
        self,
        terminal: Terminal,
        install: Install,
        release: Release,
        reason: Reason,
        result: WriteResult,
        backup_id: str | None = None,
    ) -> None:
        self._terminal, self._folder, self._reason = terminal, install.wizard_dir, reason
        self._install, self._release, self._result = install, release, result
        self._backup = next(
            (backup for backup in backups.list_backups(self._folder)[:1] if backup.id == backup_id), None
        )

    @property
    def backup_id(self) -> str | None:
        return self._backup.id if self._backup else None

    def back_up(self, changes: Sequence[FileChange]) -> None:
        """Of several changes to one file, the first holds what is on disk now."""
        refuse_managed(self._install, changes)
        current = list({change.path: change for change in reversed(changes)}.values())[::-1]
        check_unchanged({change.path: change.before for change in current})
        if self._backup and _still_covers(self._backup, current):
            self._backup = backups.extend_backup(self._folder, self._backup, current)
        else:
            self._backup = backups.create_backup(self._folder, self._reason, self._release.version, current)
            made = BACKUP_MADE_BRIEFLY if self._terminal.interactive else BACKUP_MADE
            self._terminal.tell(made.fill(id=self._backup.id, path=self._backup.location))
        self._result.backup = self._backup.id

    def write(self, changes: Sequence[FileChange], unwanted_folders: Sequence[Path] = ()) -> None:
        """`unwanted_folders` go too, if that leaves them empty."""
        if not (changes := sparing_links(changes)):
            return
        # A run's later writes follow from its test and its answers, and were in no plan that could be checked.
        check_changes(self._install, changes)
        self.back_up(changes)
        if self._backup:
            self._backup = backups.note_written(self._folder, self._backup, changes)
        write_all(self._folder, changes)
        self._tell_written([change for change in changes if change.kind != "record"])
        remove_empty_folders(unwanted_folders)
        self._keep_workspaces_usable(changes)

    def write_outcomes(self, changes: Sequence[FileChange]) -> None:
        """A test alone makes no backup, or `restore-backup` would undo that test and not the last real change."""
        if self._backup or any(change.kind != "record" for change in changes):
            self.write(changes)
        else:
            write_all(self._folder, changes)

    def _tell_written(self, changes: Sequence[FileChange]) -> None:
        """A person has just seen the files in the checklist. A log needs each one."""
        if self._terminal.interactive and changes:
            self._terminal.tell(WRITE_COUNT.fill(count=len(changes)))
            return
        for change in changes:
            done = WRITE_REMOVED if change.after is None else WRITE_DONE
            self._terminal.tell(done.fill(path=change.path))

    def _keep_workspaces_usable(self, changes: Sequence[FileChange]) -> None:
        for change in changes:
            is_in_workspace = change.kind == "notes" and change.path.name in (*NOTES_FILES, *PERSONA_FILES)
            if is_in_workspace and (change.after is None or self._reason == "restore"):
                # The files are written by now, so a failure here must not be reported as theirs.
                with contextlib.suppress(OSError):
                    if sign := keep_usable(change.path.parent, self._install.state_dir):
                        self._terminal.tell(WRITE_SIGN_OF_USE.fill(path=sign))


def check_config_unchanged(snapshot: Snapshot) -> None:
    """A plan rests on every file of the config, not only on those that it changes."""
    check_unchanged({path: file.data for path, file in snapshot.config.files.items()})


def settle_earlier_writes(terminal: Terminal, install: Install, dry_run: bool) -> None:
    """Finishes with a run that died while it wrote, before anything is planned on top of its files."""
    if has_unsettled_writes(install.wizard_dir) and not dry_run:
        with locked(install.wizard_dir):
            if put_back := recover(install.wizard_dir):
                terminal.tell(WRITE_RECOVERED.fill(files=put_back), CAUTION)


def _still_covers(backup: backups.Backup, changes: Sequence[FileChange]) -> bool:
    """False once someone else has changed a file, since the backup would then hold no copy of their version."""
    saved = {file.path: file for file in backup.files}
    try:
        return bool(saved) and all(
            change.before == backups.saved_bytes(backup, saved[change.path])
            or change.before == backups.written_bytes(backup, saved[change.path])
            for change in changes
            if change.path in saved
        )
    except LintError:
        return False
