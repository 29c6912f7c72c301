"""The default way to undo, which spares all that was done since, as far as the files can still be read."""

import contextlib
from collections.abc import Mapping
from pathlib import Path

from linters.base.errors import LintError
from linters.base.files import read_file
from linters.base.text import Problem, Text
from linters.base.values import Json, dotted, same
from linters.openclaw.config.reader import Config
from setup_wizard.access.gates import Access
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.config_edit import file_changes
from setup_wizard.core.files import FileChange, FileHistory
from setup_wizard.core.patch import edits_between
from setup_wizard.core.record_format import RECORD
from setup_wizard.core.team import Record
from setup_wizard.restore.choosing import copy_since_last_run, usable_config
from setup_wizard.restore.effects import Restoration, as_plan, upgrade_warning
from setup_wizard.restore.exact import byte_for_byte, files_of_its_time, later_changes, sparing_notes
from setup_wizard.restore.locating import Places
from setup_wizard.restore.merged import plan_undo
from setup_wizard.restore.notes import block_lines, with_own_lines
from setup_wizard.restore.settings import with_fewest_of, without_dropped_settings
from setup_wizard.restore.widening import AccessGuard, Consent
from setup_wizard.store.backups import Backup, list_backups, written_bytes
from setup_wizard.store.state import read_record

NOT_A_RUN = Problem(
    "{id} is a plain copy of the config, so restoring it would also take back what was changed since: {what}. "
    "Nothing was changed. If you want that, run `restore-backup {id} --exact`.",
    "{id} 只是一份配置副本，还原它会把之后的改动也一并撤销：{what}。"
    "没有做任何改动。如果你确实想这样，请运行 `restore-backup {id} --exact`。",
    code="restore.not_a_run",
)
OTHER_RELEASE = Problem(
    "{id} is from another release of OpenClaw, and this one may reject it. Nothing was changed. "
    "To restore it all the same, add --exact, and then run `openclaw doctor --fix`.",
    "{id} 来自另一个版本的 OpenClaw，现在的版本可能不接受它。没有做任何改动。"
    "如果仍要还原，请加上 --exact，之后再运行 `openclaw doctor --fix`。",
    code="restore.other_release",
)
CANNOT_COMPARE = Problem(
    "The config was broken or missing when backup {id} was made, so nothing was changed. "
    "Choose another from `restore-backup --list`, or add --exact to get those very files back.",
    "做备份 {id} 的时候，配置已损坏或丢失，所以没有做任何改动。"
    "请从 `restore-backup --list` 里另选一份，或加上 --exact 原样取回那些文件。",
    code="restore.cannot_compare",
)
NO_CURE = Problem(
    "The config cannot be read, and backup {id} would not mend it, so nothing was changed. "
    "Run `restore-backup latest`, which takes the newest one that does.",
    "配置无法读取，而备份 {id} 修不好它，所以没有做任何改动。"
    "请运行 `restore-backup latest`，它会选用能修好配置的最新备份。",
    code="restore.no_cure",
)
TAKEN_BACK = Text(
    "Took back the run of backup {id}. The later changes are kept.",
    "已撤销备份 {id} 那一次的改动，后来的改动都保留着。",
)
RESCUED = Text(
    "The config could not be read, so it was restored from backup {id}. Your notes are kept.",
    "配置无法读取，因此已从备份 {id} 整份还原。你的笔记都保留着。",
)
FROM_COPY = Text(
    "The config could not be read, so your later settings are taken from {copy}, of {when}. "
    "What you changed after that is only in the broken file.",
    "配置无法读取，所以你后来的设置取自 {copy}（{when}）。在那之后的改动只留在损坏的文件里。",
)
TAKEN_BACK_FROM_COPY = Text(
    "Took back the run of backup {id}. The later changes in {copy} are kept.",
    "已撤销备份 {id} 那一次的改动，{copy} 里后来的改动都保留着。",
)
OWN_LINES_STAY = Text(
    "The lines that were written into the wizard's block in {path} stay, at the end of that file.",
    "{path} 里写在向导区块内的那几行会保留，移到文件末尾。",
)


def sparing_later_changes(places: Places, backup: Backup, consent: Consent, *, is_chosen: bool) -> Restoration:
    """`is_chosen` says that the person picked this very backup, and did not ask to keep anything."""
    if not backup.ours:
        return _plain_copy(places, backup, consent, is_chosen=is_chosen)
    files = places.of(backup).files
    before, written = places.config_before(files), places.config_written(files)
    if not (before and places.is_valid(before)):
        is_broken = not (places.config and places.is_valid(places.config))
        raise LintError((NO_CURE if is_broken else CANNOT_COMPARE).fill(id=backup.id))
    # Only a restore with --exact can have written a config that is not valid.
    written = written if written and places.is_valid(written) else before
    if config := _mended(places, written):
        return _merged(places, backup, config, before, written, consent)
    # A rescue would lose what was set since the run, such as a new key, though a newer copy still holds it.
    copy = copy_since_last_run(places) if places.config is None else None
    config = usable_config(places, copy) if copy else None
    if copy and config and (_replaced(config, written) or _replaced(written, config)):
        merged = _merged(places, backup, config, before, written, consent)
        kept = [FROM_COPY.fill(copy=copy.id, when=copy.created), *merged.kept]
        return merged._replace(outcome=TAKEN_BACK_FROM_COPY.fill(id=backup.id, copy=copy.id), kept=kept)
    return _rescue(places, backup, before, written, consent)


def _mended(places: Places, written: Config) -> Config | None:
    """Today's config, with each setting that OpenClaw would refuse as the run left it. None if that spares nothing."""
    config = places.config
    if config is None or places.is_valid(config):
        return config

    def with_value(value: dict[str, Json]) -> Config | None:
        with contextlib.suppress(LintError):
            mended = places.config_after(file_changes(config, value))
            return mended if mended and places.is_valid(mended) else None
        return None

    found = with_fewest_of(written.value, config.value, lambda value: with_value(value) is not None)
    return with_value(found[0]) if found and not same(found[0], written.value) else None


def _merged(
    places: Places, backup: Backup, config: Config, before: Config, written: Config, consent: Consent
) -> Restoration:
    placed = places.of(backup)
    snapshot = Snapshot(places.install, config, places.release, _record(places, placed.files), read_file)
    undo = plan_undo(snapshot, before, written, placed.files, consent)
    contents = {path: file.data for path, file in config.files.items()}
    modes = {file.path: file.mode for file in placed.files if file.now is None}
    changes = _config_changes(contents, undo.changes, modes)
    changes += [change for change in undo.changes if change.kind != "config"]
    elsewhere = [change.path for change in changes if places.in_this_copy(change.path, backup) != change.path]
    changes, moved = _keeping_own_lines(places, [change for change in changes if change.path not in elsewhere])
    plan = as_plan(places, changes, placed.new_folders, (), [*placed.homeless, *elsewhere])
    undoes = [] if config is places.config or not places.config else _replaced(places.config, config)
    return Restoration(plan, TAKEN_BACK.fill(id=backup.id), undoes, [*undo.kept, *moved], is_whole=False)


def _rescue(places: Places, backup: Backup, before: Config, written: Config, consent: Consent) -> Restoration:
    """With no config to read, the one that the run left stands for today's access."""
    placed, files = places.of(backup), files_of_its_time(places, backup)
    old, ours = Access(before.value, places.release), Access(written.value, places.release)
    changes = [sparing_notes(file) for file in files]
    record = as_plan(places, changes, (), (), []).record
    teams = [known.team for known in record.teams] if record else []
    value, kept = AccessGuard(old, ours, ours, teams, consent).kept_shut(before.value, teams)
    edits = file_changes(before, without_dropped_settings(value, places.release))
    contents = {change.path: change.after for change in changes if change.kind == "config"}
    others, moved = _keeping_own_lines(places, [change for change in changes if change.kind != "config"])
    changes = _config_changes(contents, edits, {file.path: file.mode for file in files}) + others
    plan = as_plan(places, changes, placed.new_folders, upgrade_warning(places, backup, changes), placed.homeless)
    undoes = later_changes([file for file in files if file.kind in ("config", "record")])
    return Restoration(plan, RESCUED.fill(id=backup.id), undoes, [*kept, *moved])


def _plain_copy(places: Places, backup: Backup, consent: Consent, *, is_chosen: bool) -> Restoration:
    """Such a copy does not say what changed when, so it is restored whole or not at all."""
    whole, now = byte_for_byte(places, backup), places.config
    copy = places.config_after(whole.plan.files)
    if not (now and copy and places.is_valid(now)):
        return whole
    if not is_chosen and (lost := _replaced(now, copy)):
        raise LintError(NOT_A_RUN.fill(id=backup.id, what=lost))
    if upgrade_warning(places, backup, whole.plan.files):
        raise LintError(OTHER_RELEASE.fill(id=backup.id))
    if places.is_valid(copy):
        today, then = Access(now.value, places.release), Access(copy.value, places.release)
        AccessGuard(then, today, today, (), consent).refuse_gains(copy.value)
    return whole


def _replaced(now: Config, other: Config) -> list[object]:
    """The settings that would go or change, apart from OpenClaw's own marks."""
    edits = edits_between(now.value, other.value)
    return list(dict.fromkeys(dotted(e.path) for e in edits if e.op != "add" and e.path[0] not in ("meta", "wizard")))


def _config_changes(
    contents: Mapping[Path, bytes | None], edits: list[FileChange], modes: Mapping[Path, int | None]
) -> list[FileChange]:
    """From what is on the disk to these contents, with the edits that were made to them."""
    wanted = {**contents, **{edit.path: edit.after for edit in edits if edit.kind == "config"}}
    return [FileChange(path, read_file(path), data, "config", modes.get(path)) for path, data in wanted.items()]


def _record(places: Places, files: list[FileHistory]) -> Record | None:
    """Where today's cannot be read, the one that the run left."""
    try:
        return read_record(places.install.wizard_dir)
    except LintError:
        for file in (file for file in files if file.kind == "record"):
            return RECORD.decode(file.path, file.written) if file.written else None
        raise


def _keeping_own_lines(places: Places, changes: list[FileChange]) -> tuple[list[FileChange], list[Text]]:
    """Every block that the wizard wrote is in a backup. Any other line in a block is somebody's note."""
    ours: set[bytes] = set()
    for backup in list_backups(places.install.wizard_dir):
        for file in (file for file in backup.files if file.kind == "notes"):
            with contextlib.suppress(LintError):
                ours.update(line.strip() for line in block_lines(written_bytes(backup, file)))
    spared = [with_own_lines(change, ours) for change in changes]
    return spared, [OWN_LINES_STAY.fill(path=new.path) for old, new in zip(changes, spared, strict=True) if old != new]
