"""`doctor --fix`: the safe repairs as a plan, through the checklist and a backup, and then a second examination."""

from dataclasses import dataclass

from linters.base.values import dotted
from setup_wizard.access.links import links_of
from setup_wizard.commands.checkup import session_problems
from setup_wizard.commands.doctor import examination_of
from setup_wizard.commands.result import RunResult
from setup_wizard.core.messages import doctor_texts
from setup_wizard.core.options import Options
from setup_wizard.diagnosis.examination import Examination
from setup_wizard.diagnosis.problems import Diagnosis
from setup_wizard.diagnosis.repairs import mended_by, repair_plan
from setup_wizard.gateway.connection import Connection
from setup_wizard.phases import confirm
from setup_wizard.phases.apply import apply, set_up_sessions
from setup_wizard.phases.back_up import BackedUpWriter, check_config_unchanged, settle_earlier_writes
from setup_wizard.phases.detect import find_install, inspect, refuse_remote
from setup_wizard.planning.consent import needing_consent
from setup_wizard.planning.plan import Plan
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.store.state import locked
from setup_wizard.store.write_guard import check_changes, refuse_managed
from setup_wizard.ui.checklist import show_changes
from setup_wizard.ui.prompt import Prompt
from setup_wizard.ui.prompter import Prompter
from setup_wizard.ui.terminal import CAUTION, Terminal


@dataclass
class RepairResult(RunResult):
    """`remaining` is the install as the command leaves it."""

    remaining: Examination | None = None


def repair(options: Options, prompter: Prompter, connection: Connection) -> RepairResult:
    result, terminal = RepairResult(), prompter.terminal
    with result.keeping_error():
        install = find_install(options, prompter)
        settle_earlier_writes(terminal, install, options.dry_run)
        snapshot, gateway_state = inspect(connection, install, options.openclaw_version)
        refuse_remote(snapshot)
        plan = repair_plan(snapshot, reopen=_may_reopen(prompter, snapshot))
        sessions = list(session_problems(snapshot, connection.gateway())) if connection.is_paired else []
        if mended := [*mended_by(snapshot, plan), *sessions]:
            result.plan = plan
            _show_checklist(terminal, snapshot, plan, mended)
            if confirm.go_ahead(prompter, options.dry_run):
                with locked(install.wizard_dir):
                    check_config_unchanged(snapshot)
                    writer = BackedUpWriter(terminal, install, snapshot.release, "setup", result)
                    writer.back_up(plan.files)
                    links = links_of(known.team for known in snapshot.teams)
                    snapshot = apply(prompter, connection, snapshot, writer, plan.files, links)
                    if sessions:
                        snapshot = set_up_sessions(prompter, connection, snapshot, writer)
        else:
            terminal.tell(doctor_texts.NOTHING_TO_MEND)
        result.remaining = examination_of(snapshot, connection, gateway_state)
    return result


def _show_checklist(terminal: Terminal, snapshot: Snapshot, plan: Plan, mended: list[Diagnosis]) -> None:
    cautions = check_changes(snapshot.install, plan.files)
    terminal.heading(doctor_texts.TO_MEND)
    terminal.bullets([found.problem for found in mended])
    if plan.files:
        terminal.heading(doctor_texts.REPAIRS)
        show_changes(terminal, plan.settings, plan.files)
    if risks := [*(risk.problem for risk in plan.risks), *cautions]:
        terminal.heading(doctor_texts.RISKS)
        terminal.bullets(risks, colour=CAUTION)
    refuse_managed(snapshot.install, plan.files, plan.settings)


def _may_reopen(prompter: Prompter, snapshot: Snapshot) -> bool:
    """A gate that the person has shut on a team since is theirs, and `--yes` is no consent to open it."""
    blocks = needing_consent(snapshot, [known.team for known in snapshot.teams])
    settings = [dotted(block.path) for block in blocks]
    if not blocks or prompter.given("widen_visibility"):
        return True
    if prompter.will_ask("widen_visibility") and not prompter.yes:
        return bool(prompter.prompt(Prompt(doctor_texts.ASK_REOPEN.fill(settings=settings), "flag", False)))
    prompter.terminal.tell(doctor_texts.LEFT_SHUT.fill(settings=settings), CAUTION)
    return False
