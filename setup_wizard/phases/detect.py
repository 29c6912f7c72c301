"""Phase 0: read the install, ask its gateway, and say what stands in the way. Nothing is written."""

import sys

from linters.base.errors import LintError
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.finding import in_full
from setup_wizard.doctor.checks.retired import migration_findings, retired_keys, retired_roster
from setup_wizard.gateway.address import is_remote
from setup_wizard.gateway.connection import REMOTE
from setup_wizard.phases.back_up import settle_earlier_writes
from setup_wizard.phases.run import Run
from setup_wizard.planning.assessment import SUGGEST_BY_HAND, assess, first_team, scenario
from setup_wizard.store.disk import free_bytes, write_obstacle
from setup_wizard.ui.detection_report import Detection, show_detection, show_summary


def begin(run: Run) -> Detection:
    """Phase 0 of a run. At the prompts it is a few lines."""
    install, terminal = run.install, run.terminal
    run.connection.expects_write = True
    settle_earlier_writes(terminal, install, run.options.dry_run)
    terminal.phase(0)
    detection = detect(run)
    (show_summary if terminal.interactive else show_detection)(terminal, detection)
    # A config that is managed elsewhere is often read-only, and the run can still say what to change in it.
    if detection.obstacle and not install.managed_by:
        raise detection.obstacle
    refuse_remote(detection.snapshot)
    _refuse_retired_roster(detection.snapshot)
    return detection


def open_install(run: Run) -> Snapshot:
    """For a command that may write, and shows no Phase 0."""
    run.connection.expects_write = True
    settle_earlier_writes(run.terminal, run.install, run.options.dry_run)
    refuse_remote(run.snapshot)
    _refuse_retired_roster(run.snapshot)
    return run.snapshot


def detect(run: Run) -> Detection:
    install, snapshot = run.install, run.snapshot
    access, data = snapshot.access, snapshot.config.files[install.config_path].data
    named_lead = access.roster.find(run.prompter.given("lead") or "")
    team = first_team(snapshot, named_lead and named_lead.id)
    findings = assess(snapshot, team)
    obstacle = write_obstacle(install.config_path, len(data)) or write_obstacle(install.wizard_dir / "lock", len(data))
    if obstacle:
        findings.decisions.append(scenario("F", obstacle.text, SUGGEST_BY_HAND))
    for found in migration_findings(snapshot, [*retired_roster(access), *retired_keys(access)]):
        findings.decisions.append(scenario("", found.problem, found.fix)._replace(severity="warning"))
    return Detection(
        snapshot=snapshot,
        python=sys.version.split()[0],
        free_bytes=free_bytes(install.config_path),
        obstacle=obstacle,
        gateway_answers=run.connection.answers if run.connection.enabled else None,
        gateway_state=run.gateway_state,
        lead=team.lead,
        findings=findings,
    )


def _refuse_retired_roster(snapshot: Snapshot) -> None:
    """OpenClaw's migration needs the roster as it was, to tell whose the chats, jobs and workspace are."""
    for found in migration_findings(snapshot, retired_roster(snapshot.access)):
        raise LintError(in_full(found.problem))


def refuse_remote(snapshot: Snapshot) -> None:
    if is_remote(snapshot.config.value):
        raise LintError(REMOTE)
