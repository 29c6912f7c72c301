"""What a run leaves for later: the teams whose Phase 6 is owed."""

import contextlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from linters.base.errors import LintError
from linters.base.values import Json
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.team import Progress, Record, Rules
from setup_wizard.interview.files.saved_answers import as_answers
from setup_wizard.interview.question import Situation
from setup_wizard.interview.routing import waiting_rules
from setup_wizard.store.backups import Backup, list_backups, progress_before
from setup_wizard.store.state import clear_progress, read_progress, save_progress
from setup_wizard.workspace.roles import rules_for


def answers_for(record: Record, rules: Mapping[str, Rules]) -> dict[str, Json]:
    """For the teams that `rules` names. Rules that follow from the roles go unsaid, unless they undo recorded ones."""
    teams = [known for known in record.teams if known.team.name in rules]
    said = {
        known.team.name: rules[known.team.name]
        for known in teams
        if known.rules or rules[known.team.name] != rules_for(known.team, None)
    }
    return as_answers([known.team for known in teams], said, record.created)


def decisions_in(progress: Progress) -> dict[str, Json]:
    """Its answers that are about the run, and no team."""
    return {key: progress.answers[key] for key in ("widen_visibility", "reload") if key in progress.answers}


def keep_waiting(snapshot: Snapshot, progress: Progress | None, waiting: Mapping[str, Rules]) -> None:
    """Saves what is still owed for the snapshot's teams, or that nothing is."""
    folder = snapshot.install.wizard_dir
    if progress and snapshot.record and any(snapshot.record.named(name) for name in waiting):
        answers = answers_for(snapshot.record, waiting) | decisions_in(progress)
        save_progress(folder, replace(progress, answers=answers, backup=None, newcomer=None))
    else:
        clear_progress(folder)


class WaitingHistory(NamedTuple):
    """What waited for Phase 6 before a run, when the next run began, and now."""

    before: Progress | None
    written: Progress | None
    now: Progress | None


def waiting_around(wizard_dir: Path, backup: Backup) -> WaitingHistory:
    now = None
    # One that is damaged must not stop a restore, whose own backup keeps it.
    with contextlib.suppress(LintError):
        now = read_progress(wizard_dir)
    later = [other for other in list_backups(wizard_dir) if other.id > backup.id]
    return WaitingHistory(progress_before(backup, now), progress_before(later[-1], now) if later else now, now)


def take_back_waiting(afterwards: Situation, history: WaitingHistory, *, whole: bool) -> None:
    """Each team that is left gets the routes that waited before the run, unless a later run changed them."""
    before, written, now = (waiting_rules(afterwards, progress) for progress in history)
    chosen = {name: (before if whole or now.get(name) == written.get(name) else now).get(name) for name in before | now}
    if progress := history.now or history.before:
        # Whoever resumes is asked anew before a gate is opened.
        progress = replace(progress, answers={key: value for key, value in progress.answers.items() if key == "reload"})
    keep_waiting(afterwards.snapshot, progress, {name: rules for name, rules in chosen.items() if rules})
