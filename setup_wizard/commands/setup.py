"""The phases in their strict order, for a guided run, `add-agent` and `test`."""

from typing import NamedTuple

from msgspec.structs import replace

from linters.base.errors import InputError
from linters.base.text import Text
from linters.openclaw.install import Install
from setup_wizard import playbooks
from setup_wizard.core.errors import GatewayError
from setup_wizard.core.files import FileChange
from setup_wizard.core.messages import checklist_texts, doctor_texts, question_texts, run_texts
from setup_wizard.core.team import Member, Progress, Record
from setup_wizard.interview.answers_schema import normal_answers
from setup_wizard.interview.saved_answers import answers_of, save_answers
from setup_wizard.phases import confirm
from setup_wizard.phases.apply import apply, set_up_sessions
from setup_wizard.phases.back_up import BackedUpWriter, back_up_run, settle_earlier_writes
from setup_wizard.phases.detect import detect, inspect, refuse_remote, report
from setup_wizard.phases.interview import existing_or_new_agent, interview
from setup_wizard.phases.prove import prove
from setup_wizard.phases.route import given_rules, route, routing_changes, rules_as_answers
from setup_wizard.planning.gate_changes import team_blocks
from setup_wizard.planning.plan import Plan, Snapshot, as_if_written, plan_team
from setup_wizard.proof.reload import Expectation, confirm_in_force
from setup_wizard.run import Run
from setup_wizard.store.state import clear_progress, locked, read_progress, save_private
from setup_wizard.ui.prompter import Question


class _Intent(NamedTuple):
    """What the answers come to. `later` is written in Phase 6."""

    plan: Plan
    record: Record
    later: list[FileChange]
    warnings: list[Text]
    progress: Progress
    resumed: bool


def set_up(run: Run, new_agent: str | None = None) -> None:
    terminal, install = run.terminal, _begin(run)
    terminal.phase(0)
    detection = detect(run, install)
    snapshot, unfinished = detection.snapshot, read_progress(install.wizard_dir)
    report(run, detection)
    refuse_remote(snapshot)

    terminal.phase(1)
    plan, record, later, warnings, progress, resumed = _find_intent(run, snapshot, unfinished, new_agent)

    terminal.phase(2)
    confirm.check_writable([*plan.files, *later])
    if plan.files or not resumed or run.options.dry_run:
        confirm.show_plan(run, detection, plan, record.team, _to_test(record, progress.newcomer), later, warnings)
        if not confirm.go_ahead(run):
            return

    with locked(install.wizard_dir):
        terminal.phase(3)
        writer = back_up_run(run, snapshot, progress, [*plan.files, *later])

        terminal.phase(4)
        snapshot = apply(run, snapshot, writer, plan.files, Expectation(record.team.lead, record.team.member_ids))
        if run.link.answers:
            _prove_and_route(run, snapshot, record, writer, progress)
        elif plan.files or later or unfinished or run.link.enabled:
            raise GatewayError(run_texts.UNPROVED.fill(reason=detection.gateway_state))
        else:
            terminal.tell(run_texts.NOTHING_TO_DO)


def prove_recorded(run: Run) -> None:
    install = _begin(run)
    snapshot, gateway_state = inspect(run, install)
    refuse_remote(snapshot)
    record, access = snapshot.record, snapshot.access
    if record is None:
        raise InputError(run_texts.NO_TEAM.fill(path=install.config_path))
    if record.team.lead not in access.roster.agents:
        raise InputError(doctor_texts.DRIFT_DELETED_LEAD.fill(agent=record.team.lead))
    if run.options.dry_run:
        run.terminal.tell(checklist_texts.CONFIRM_DRY_RUN)
        return
    if not run.link.answers:
        raise GatewayError(run_texts.UNPROVED.fill(reason=gateway_state))

    with locked(install.wizard_dir):
        progress = read_progress(install.wizard_dir)
        if progress and run.options.answers is None:
            _take_answers(run, progress)
        elif record.rules is None or run.options.answers:
            progress = progress or Progress(run.prompter.answers, run.prompter.assume_defaults, None)
        given_rules(run.prompter, record, progress.newcomer if progress else None)
        run.link.remember_device(save_private)
        lead, present = record.team.lead, [id for id in record.team.member_ids if id in access.roster.agents]
        # Where the files shut a gate, the test is to say so, and not to wait for the gateway to agree.
        if not team_blocks(access, lead, present):
            confirm_in_force(run, snapshot, Expectation(lead, present), earlier_config=access.config)
        writer = BackedUpWriter(run, install, "routing", progress.backup if progress else None)
        _prove_and_route(run, snapshot, record, writer, progress, everyone=True)


def _begin(run: Run) -> Install:
    run.document["tests"] = []
    install = run.find_install()
    settle_earlier_writes(run, install)
    return install


def _find_intent(run: Run, snapshot: Snapshot, unfinished: Progress | None, new_agent: str | None) -> _Intent:
    resumed = unfinished if new_agent is None and unfinished and _resumes(run, unfinished) else None
    newcomer = existing_or_new_agent(snapshot.access.roster, new_agent) if new_agent is not None else None
    newcomer = resumed.newcomer if resumed else newcomer
    answered = interview(run, snapshot, newcomer)
    team, answers = answered.team, answers_of(run, snapshot, answered.team, answered.consented)
    plan, record = plan_team(snapshot, team, newcomer, playbooks.NAMES if team.playbooks else ())
    routed = replace(record, rules=given_rules(run.prompter, record, newcomer))
    later, warnings = routing_changes(as_if_written(snapshot, plan, record), routed)
    save_answers(run, snapshot, answers)
    continued = unfinished if unfinished and (resumed or not plan.files or unfinished.answers == answers) else None
    progress = Progress(answers, run.prompter.assume_defaults, continued.backup if continued else None, newcomer)
    return _Intent(plan, record, later, [*answered.warnings, *warnings], progress, resumed is not None)


def _prove_and_route(
    run: Run,
    snapshot: Snapshot,
    record: Record,
    writer: BackedUpWriter,
    progress: Progress | None,
    *,
    everyone: bool = False,
) -> None:
    """With no `progress`, Phase 6 is not owed."""
    newcomer = progress.newcomer if progress else None
    snapshot, record = set_up_sessions(run, snapshot, record, writer)
    run.terminal.phase(5)
    outcomes = prove(run, snapshot, record, _to_test(record, None if everyone else newcomer))
    if progress:
        run.terminal.phase(6)
        rules = route(run, snapshot, record, outcomes, writer, newcomer)
        clear_progress(snapshot.install.wizard_dir)
        save_answers(run, snapshot, progress.answers | {"rules": rules_as_answers(rules)})


def _to_test(record: Record, newcomer: str | None) -> list[Member]:
    """A newcomer is tested alone only where the rest of the team has passed."""
    return [member for member in record.team.members if record.rules is None or newcomer in (None, member.id)]


def _resumes(run: Run, unfinished: Progress) -> bool:
    """A new answers file starts a new run, unless it asks to resume."""
    wanted = run.prompter.ask(Question(("resume",), question_texts.ASK_RESUME, "flag", run.options.answers is None))
    if wanted:
        _take_answers(run, unfinished)
        run.terminal.tell(run_texts.RESUMING)
    return bool(wanted)


def _take_answers(run: Run, progress: Progress) -> None:
    run.prompter.answers = normal_answers(progress.answers)
    run.prompter.assume_defaults = progress.assume_defaults or not run.terminal.interactive
