"""Which backup is meant."""

import contextlib
from pathlib import Path

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.base.values import same
from linters.openclaw.config.install import Install, from_home
from linters.openclaw.config.reader import Config
from setup_wizard.core.patch import edits_between
from setup_wizard.restore.copies import as_backup, is_clobbered, list_other_backups
from setup_wizard.restore.locating import Places
from setup_wizard.restore.report import NONE, backup_title
from setup_wizard.store.backups import MANIFEST_NAME, Backup, list_backups, read_backup
from setup_wizard.ui.prompt import Choice, Prompt
from setup_wizard.ui.prompter import Prompter

WHICH = Problem(
    "Name a backup, or `latest`. There are: {known}.",
    "请指定一份备份，或写 `latest`。现有：{known}。",
    code="restore.which",
)
NOT_FOUND = Problem(
    "There is no backup {name}. `restore-backup --list` shows them.",
    "没有备份 {name}。`restore-backup --list` 可查看全部备份。",
    code="restore.not_found",
)
ASK_BACKUP = Text("Which backup?", "还原哪一份备份？")
LOSES_LEAST = Text(
    "Your config cannot be read, so a backup replaces it whole, and the settings changed since are lost. "
    "The newest that works is {id}.",
    "现在的配置无法读取，只能整个换成备份里的，那之后改过的设置都会丢失。能用的备份里，最新的是 {id}。",
)
NONE_USABLE = Problem(
    "No backup holds a config that is known to work, so nothing was changed. "
    "To restore one all the same, name it: {known}.",
    "没有哪份备份里的配置确定能用，所以没有做任何改动。如果仍要还原，请指定其中一份：{known}。",
    code="restore.none_usable",
)


def all_backups(install: Install) -> list[Backup]:
    """Our own come first: OpenClaw rewrites its copies as it runs, so the newest of all is rarely the one meant."""
    return list_backups(install.wizard_dir) + list_other_backups(install.config_path)


def means_latest(named: str | None, prompter: Prompter, dry_run: bool) -> bool:
    if named is None:
        return prompter.yes or (dry_run and not prompter.terminal.interactive)
    return named.lower() == "latest"


def chosen(prompter: Prompter, places: Places, named: str | None) -> Backup:
    install = places.install
    backups = {backup.id: backup for backup in all_backups(install)}
    if named is not None:
        return backups.get(named) or _at_path(install, from_home(named.strip('"'), install.home, Path.cwd()))
    if not backups:
        raise LintError(NONE)
    if not prompter.terminal.interactive:
        raise LintError(WHICH.fill(known=list(backups)))
    choices = [Choice(backup.id, backup_title(places, backup)) for backup in backups.values()]
    question = Prompt(ASK_BACKUP, "one", choices=choices)
    by_age = sorted(backups.values(), key=lambda backup: (backup.created, not backup.ours), reverse=True)
    # Somebody who only wants a typing error gone would lose their team with the first in the list.
    if places.config is None and (newest := _first_usable(places, _without_stale_copies(places, by_age))):
        question = question._replace(default=newest.id, intro=[LOSES_LEAST.fill(id=newest.id)])
    return backups[prompter.prompt(question)]


def latest(places: Places) -> Backup:
    """The last run. Where the config is broken, or there was no run, the newest backup that gives a usable config."""
    backups = all_backups(places.install)
    if not backups:
        raise LintError(NONE)
    if backups[0].ours and (backups[0].problem or (places.config and places.is_valid(places.config))):
        return backups[0]
    if places.release.version and backups[0].release not in (None, places.release.version):
        # Since an upgrade, only OpenClaw's own copies are in the form that it now wants.
        last_run = backups[0].created
        backups.sort(key=lambda backup: not (backup.reason == "openclaw" and backup.created >= last_run))
    if usable := _first_usable(places, backups):
        return usable
    raise LintError(NONE_USABLE.fill(known=[backup.id for backup in backups]))


def copy_since_last_run(places: Places) -> Backup | None:
    """The newest copy of the config that works, if somebody else made it after all of our backups."""
    runs, copies = list_backups(places.install.wizard_dir), list_other_backups(places.install.config_path)
    newer = [copy for copy in copies if all(copy.created > run.created for run in runs)]
    return _first_usable(places, _without_stale_copies(places, newer))


def usable_config(places: Places, backup: Backup) -> Config | None:
    with contextlib.suppress(LintError):
        config = places.config_before(places.of(backup).files)
        return config if config and places.is_valid(config) else None
    return None


def _without_stale_copies(places: Places, backups: list[Backup]) -> list[Backup]:
    """A date can mislead: when 2026.5.7 restarts itself, it saves the config that it first started with."""
    if (change := _last_change(places)) is None:
        return backups

    def shows_change(copy: Config | None) -> bool:
        if copy is None:
            return False
        to_before, to_written = (len(list(edits_between(copy.value, config.value))) for config in change)
        return to_written < to_before

    return [backup for backup in backups if backup.ours or shows_change(usable_config(places, backup))]


def _last_change(places: Places) -> tuple[Config, Config] | None:
    """The config before and after the last run that changed it. An upgrade since then leaves nothing to compare."""
    for run in list_backups(places.install.wizard_dir):
        if places.release.version and run.release not in (None, places.release.version):
            break
        if before := usable_config(places, run):
            written = places.config_written(places.of(run).files)
            if written and not same(before.value, written.value):
                return before, written
    return None


def _first_usable(places: Places, backups: list[Backup]) -> Backup | None:
    return next((backup for backup in backups if not is_clobbered(backup) and usable_config(places, backup)), None)


def _at_path(install: Install, path: Path) -> Backup:
    """A file inside one of our backups stands for that whole backup."""
    for folder in (path, path.parent):
        if path.exists() and (
            ((folder / MANIFEST_NAME).is_file() and folder.name.isdigit())
            or folder.parent == install.wizard_dir / "backups"
        ):
            return read_backup(folder, install.config_path.parent)
    if not path.is_file():
        raise LintError(NOT_FOUND.fill(name=path.name))
    return as_backup(path, install.config_path)
