"""Putting a backup's files back, byte for byte."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from linters.base.errors import InputError, ToolkitError
from linters.base.files import decode, read_file
from linters.base.text import Text
from linters.base.values import Json
from linters.openclaw import config_texts
from linters.openclaw.install import Install, from_home
from linters.openclaw.parsing import parse_json5
from linters.openclaw.releases import Release
from setup_wizard.access.gates import Link
from setup_wizard.core.errors import GatewayError
from setup_wizard.core.files import FileChange
from setup_wizard.core.messages import checklist_texts, restore_texts
from setup_wizard.core.options import Options
from setup_wizard.core.results import WriteResult
from setup_wizard.diagnosis.findings import presumed_team
from setup_wizard.gateway.connection import Connection
from setup_wizard.phases import confirm
from setup_wizard.phases.back_up import BackedUpWriter, settle_earlier_writes
from setup_wizard.phases.detect import find_install, inspect
from setup_wizard.planning.differences import differences
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.proof.reload import confirm_in_force
from setup_wizard.store.backups import MANIFEST_NAME, Backup, list_backups, read_backup, saved_bytes, written_bytes
from setup_wizard.store.other_backups import as_backup, list_other_backups
from setup_wizard.store.state import clear_progress, locked
from setup_wizard.store.write_guard import check_changes
from setup_wizard.ui.diff import show_change
from setup_wizard.ui.prompt import Choice, Prompt
from setup_wizard.ui.prompter import Prompter
from setup_wizard.ui.terminal import CAUTION, FAINT, GOOD

_MOST_PROBES = 20


class Listed(NamedTuple):
    """`differs` is None for a backup that cannot be restored."""

    backup: Backup
    title: Text
    differs: list[object] | None


@dataclass
class RestoreResult(WriteResult):
    """`undoes` are the later changes that go too."""

    files: list[FileChange] = field(default_factory=list)
    undoes: list[object] = field(default_factory=list)
    restored: str | None = None
    gateway_confirmed: bool = False


def list_all(options: Options, prompter: Prompter) -> list[Listed]:
    backups = _all_backups(find_install(options, prompter))
    return [Listed(backup, _title(backup), _what_differs(backup)) for backup in backups]


def restore(options: Options, prompter: Prompter, connection: Connection, named: str | None) -> RestoreResult:
    install, terminal = find_install(options, prompter), prompter.terminal
    settle_earlier_writes(prompter.terminal, install, options.dry_run)
    backup = _choose(options, prompter, install, named)
    changes, later = _changes(backup), _later_changes(backup)
    result = RestoreResult(files=changes, undoes=later)
    with result.keeping_error():
        terminal.heading(_title(backup))
        if not changes:
            terminal.show(restore_texts.NOTHING_TO_DO)
            return result
        terminal.show(checklist_texts.DIFF_MASKED, 1, FAINT)
        for change in changes:
            show_change(terminal, change)
        if later:
            terminal.heading(restore_texts.LATER)
            terminal.bullets(later, colour=CAUTION)
        check_changes(install, changes)
        if not confirm.go_ahead(
            prompter, options.dry_run, restore_texts.ASK_RESTORE, (*confirm.CONFIRMATIONS, "y", "yes", "是")
        ):
            return result

        before = _snapshot(options, connection, install)
        with locked(install.wizard_dir):
            new_folders = [folder for file in backup.files for folder in file.new_folders]
            BackedUpWriter(
                prompter.terminal, install, before.release if before else Release(), "restore", result
            ).write(changes, new_folders)
            clear_progress(install.wizard_dir)
            result.restored = backup.id
            terminal.show(restore_texts.DONE.fill(id=backup.id), colour=GOOD)
            result.gateway_confirmed = _check_gateway(options, prompter, connection, install, before)
    return result


def _all_backups(install: Install) -> list[Backup]:
    """Our own come first: OpenClaw rewrites its copies as it runs, so the newest of all is rarely the one meant."""
    return list_backups(install.wizard_dir) + list_other_backups(install.config_path)


def _choose(options: Options, prompter: Prompter, install: Install, named: str | None) -> Backup:
    backups = {backup.id: backup for backup in _all_backups(install)}
    if named is not None and named.lower() != "latest":
        return backups.get(named) or _at_path(install, from_home(named.strip('"'), install.home, Path.cwd()))
    if not backups:
        raise InputError(restore_texts.NONE)
    if named or prompter.yes or (options.dry_run and not prompter.terminal.interactive):
        return next(iter(backups.values()))
    if not prompter.terminal.interactive:
        raise InputError(restore_texts.WHICH.fill(known=list(backups)))
    choices = [Choice(backup.id, _title(backup)) for backup in backups.values()]
    return backups[prompter.prompt(Prompt(restore_texts.ASK_BACKUP, "one", choices=choices))]


def _at_path(install: Install, path: Path) -> Backup:
    """A file inside one of our backups stands for that whole backup."""
    for folder in (path, path.parent):
        if path.exists() and (
            ((folder / MANIFEST_NAME).is_file() and folder.name.isdigit())
            or folder.parent == install.wizard_dir / "backups"
        ):
            return read_backup(folder, install.config_path.parent)
    if not path.is_file():
        raise InputError(restore_texts.NOT_FOUND.fill(name=path.name))
    return as_backup(path, install.config_path)


def _changes(backup: Backup) -> list[FileChange]:
    if backup.problem:
        raise InputError(backup.problem)
    changes = [
        FileChange(file.path, read_file(file.path), saved_bytes(backup, file), file.kind, file.mode)
        for file in backup.files
    ]
    # With no checksum to go by, a copy must at least read as a config.
    if not backup.ours and not isinstance(
        parse_json5(backup.location, decode(backup.location, changes[0].after or b"")), dict
    ):
        raise InputError(config_texts.NOT_AN_OBJECT.fill(path=backup.location))
    return [change for change in changes if change.before != change.after]


def _what_differs(backup: Backup) -> list[object] | None:
    """None for a backup that cannot be restored."""
    try:
        return [name for change in _changes(backup) for name in differences(change)]
    except InputError:
        return None


def _later_changes(backup: Backup) -> list[object]:
    """What differs from the files as that run left them. For somebody else's copy, that is every difference."""
    later: list[object] = []
    for file in backup.files:
        saved, now = saved_bytes(backup, file), read_file(file.path)
        left = written_bytes(backup, file)
        if now not in (saved, left, None):
            later += differences(FileChange(file.path, left, now, file.kind))
    return later


def _title(backup: Backup) -> Text:
    return restore_texts.TITLE.fill(id=backup.id, when=backup.created, why=restore_texts.REASONS[backup.reason])


def _snapshot(options: Options, connection: Connection, install: Install) -> Snapshot | None:
    try:
        return inspect(connection, install, options.openclaw_version)[0] if connection.enabled else None
    except InputError:
        return None


def _check_gateway(
    options: Options, prompter: Prompter, connection: Connection, install: Install, before: Snapshot | None
) -> bool:
    was_running = connection.answers
    after = _snapshot(options, connection, install)
    if after is None or not (connection.answers or was_running):
        prompter.terminal.tell(restore_texts.NOT_CHECKED, CAUTION)
        return False
    access, earlier = after.access, before.record if before else None
    lead, members = presumed_team(after._replace(record=earlier or after.record), access)
    targets = list(dict.fromkeys([*members, *(agent for agent in access.roster.agents if agent != lead)]))
    earlier_config: dict[str, Json] = before.config.value if before else {}
    try:
        links = [Link(lead, target, "send") for target in targets[:_MOST_PROBES]]
        confirm_in_force(prompter, connection, after, links, earlier_config)
    except GatewayError as error:
        raise ToolkitError(restore_texts.NOT_TAKEN.fill(reason=error.text)) from None
    return True
