"""The phases in their strict order, for a guided run, `add-agent` and `test`."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from linters.base.errors import InputError, ToolkitError
from setup_wizard import playbooks
from setup_wizard.access.links import links_of
from setup_wizard.core.errors import GatewayError
from setup_wizard.core.messages import (
    checklist_texts,
    doctor_texts,
    drift_texts,
    proof_texts,
    question_texts,
    run_texts,
)
from setup_wizard.core.options import Options
from setup_wizard.core.outcome import Outcome
from setup_wizard.core.results import WriteResult
from setup_wizard.core.team import Member, Progress, RecordedTeam
from setup_wizard.gateway.connection import Connection
from setup_wizard.interview.agent_names import existing_or_new_agent
from setup_wizard.interview.questions import normal_answers
from setup_wizard.interview.saved_answers import answers_of, save_answers
from setup_wizard.phases import confirm
from setup_wizard.phases.apply import apply, set_up_sessions
from setup_wizard.phases.back_up import BackedUpWriter, back_up_run, settle_earlier_writes
from setup_wizard.phases.detect import detect, find_install, inspect, refuse_remote
from setup_wizard.phases.interview import interview
from setup_wizard.phases.prove import prove, with_outcomes
from setup_wizard.phases.route import given_rules, route, rules_as_answers, with_routing
from setup_wizard.planning.gate_changes import Demand
from setup_wizard.planning.links import unproved
from setup_wizard.planning.plan import Plan, Request, plan_teams
from setup_wizard.planning.records import record_changes, without_members
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.proof.reload import confirm_in_force
from setup_wizard.store.state import clear_progress, locked, read_progress, save_private
from setup_wizard.ui.detection_report import show_detection
from setup_wizard.ui.prompter import Prompt, Prompter


@dataclass
class RunResult(WriteResult):
    """`plan` is None where no checklist was shown."""

    plan: Plan | None = None
    outcomes: list[Outcome] = field(default_factory=list)


def set_up(options: Options, prompter: Prompter, connection: Connection, new_agent: str | None = None) -> RunResult:
    result, terminal = RunResult(), prompter.terminal
    with result.keeping_error():
        install = find_install(options, prompter)
        settle_earlier_writes(terminal, install, options.dry_run)
        terminal.phase(0)
        detection = detect(connection, install, options.openclaw_version, prompter.given("lead"))
        snapshot, unfinished = detection.snapshot, read_progress(install.wizard_dir)
        show_detection(terminal, detection)
        if detection.obstacle:
            raise detection.obstacle
        refuse_remote(snapshot)

        terminal.phase(1)
        resumed = unfinished if new_agent is None and unfinished and _resumes(options, prompter, unfinished) else None
        newcomer = existing_or_new_agent(snapshot.access.roster, new_agent) if new_agent is not None else None
        newcomer = resumed.newcomer if resumed else newcomer
        team, consented, warnings = interview(prompter, connection, snapshot, newcomer)
        answers = answers_of(prompter, snapshot, team, consented)
        plan = plan_teams(snapshot, [Request(team, newcomer, playbooks.NAMES if team.playbooks else ())])
        assert plan.record
        record = plan.record.teams[0]
        plan = with_routing(snapshot, plan, replace(record, rules=given_rules(prompter, record, newcomer)), warnings)
        save_answers(options.save_answers, snapshot, answers)
        continued = unfinished if unfinished and (resumed or not plan.files or unfinished.answers == answers) else None
        progress = Progress(answers, prompter.assume_defaults, continued.backup if continued else None, newcomer)

        terminal.phase(2)
        confirm.check_writable(plan.all_files)
        if plan.files or not resumed or options.dry_run:
            result.plan = plan
            confirm.show_plan(terminal, detection, plan, team, _to_test(record, newcomer))
            if not confirm.go_ahead(prompter, options.dry_run):
                return result

        with locked(install.wizard_dir):
            terminal.phase(3)
            writer = BackedUpWriter(
                terminal, install, snapshot.release, "add-agent" if newcomer else "setup", result, progress.backup
            )
            back_up_run(terminal, writer, snapshot, progress, plan.all_files)

            terminal.phase(4)
            snapshot = apply(prompter, connection, snapshot, writer, plan.files, links_of([team]))
            if connection.answers:
                snapshot = set_up_sessions(prompter, connection, snapshot, writer)
                members = unproved(snapshot, snapshot.teams[0])
                snapshot = _prove(prompter, connection, snapshot, members, writer, result)
                _route(options, prompter, snapshot, plan, writer, progress, result)
            elif plan.all_files or unfinished or connection.enabled:
                raise GatewayError(run_texts.UNPROVED.fill(reason=detection.gateway_state))
            else:
                terminal.tell(run_texts.NOTHING_TO_DO)
    return result


def prove_recorded(options: Options, prompter: Prompter, connection: Connection) -> RunResult:
    result, terminal = RunResult(), prompter.terminal
    with result.keeping_error():
        install = find_install(options, prompter)
        settle_earlier_writes(terminal, install, options.dry_run)
        snapshot, gateway_state = inspect(connection, install, options.openclaw_version)
        refuse_remote(snapshot)
        whole, access = snapshot.record, snapshot.access
        if whole is None:
            raise InputError(run_texts.NO_TEAM.fill(path=install.config_path))
        record = whole.teams[0]
        if record.team.lead not in access.roster.agents:
            raise InputError(doctor_texts.in_full(drift_texts.DELETED_LEAD.fill(agent=record.team.lead)))
        if options.dry_run:
            terminal.tell(checklist_texts.CONFIRM_DRY_RUN)
            return result
        if not connection.answers:
            raise GatewayError(run_texts.UNPROVED.fill(reason=gateway_state))

        with locked(install.wizard_dir):
            progress = read_progress(install.wizard_dir)
            if progress and options.answers is None:
                _take_answers(prompter, progress)
            elif record.rules is None or options.answers:
                progress = progress or Progress(prompter.answers, prompter.assume_defaults, None)
            rules = given_rules(prompter, record, progress.newcomer if progress else None)
            connection.remember_device(save_private)
            present = [id for id in record.team.member_ids if id in access.roster.agents]
            # Where the files shut a gate, the test is to say so, and not to wait for the gateway to agree.
            if not Demand(without_members(record.team, set(record.team.member_ids) - set(present))).blocks(access):
                confirm_in_force(prompter, connection, snapshot, links_of([record.team]), earlier_config=access.config)
            writer = BackedUpWriter(
                terminal, install, snapshot.release, "routing", result, progress.backup if progress else None
            )
            snapshot = set_up_sessions(prompter, connection, snapshot, writer)
            snapshot = _prove(prompter, connection, snapshot, list(record.team.members), writer, result)
            if progress:
                plan = with_routing(
                    snapshot, Plan([], [], access.config, snapshot.record, []), replace(record, rules=rules), []
                )
                _route(options, prompter, snapshot, plan, writer, progress, result)
    return result


def _prove(
    prompter: Prompter,
    connection: Connection,
    snapshot: Snapshot,
    members: list[Member],
    writer: BackedUpWriter,
    result: RunResult,
) -> Snapshot:
    prove(prompter.terminal, connection, snapshot, [(snapshot.teams[0], member) for member in members], result.outcomes)
    record = with_outcomes(snapshot, result.outcomes)
    writer.write(record_changes(snapshot, snapshot.access, record))
    if not all(outcome.passed for outcome in result.outcomes):
        raise ToolkitError(proof_texts.TESTS_FAILED)
    return snapshot._replace(record=record)


def _route(
    options: Options,
    prompter: Prompter,
    snapshot: Snapshot,
    plan: Plan,
    writer: BackedUpWriter,
    progress: Progress,
    result: RunResult,
) -> None:
    rules = route(prompter, snapshot, plan, writer, progress.newcomer)
    clear_progress(snapshot.install.wizard_dir)
    save_answers(options.save_answers, snapshot, progress.answers | {"rules": rules_as_answers(rules)})


def _to_test(record: RecordedTeam, newcomer: str | None) -> list[Member]:
    """A newcomer is tested alone only where the rest of the team has passed."""
    return [member for member in record.team.members if record.rules is None or newcomer in (None, member.id)]


def _resumes(options: Options, prompter: Prompter, unfinished: Progress) -> bool:
    """A new answers file starts a new run, unless it asks to resume."""
    wanted = prompter.given("resume")
    if wanted is None:
        asking = prompter.will_ask("resume")
        wanted = prompter.prompt(Prompt(question_texts.ASK_RESUME, "flag", True)) if asking else options.answers is None
    if wanted:
        _take_answers(prompter, unfinished)
        prompter.terminal.tell(run_texts.RESUMING)
    return bool(wanted)


def _take_answers(prompter: Prompter, progress: Progress) -> None:
    prompter.answers = normal_answers(progress.answers)
    prompter.assume_defaults = progress.assume_defaults or not prompter.terminal.interactive
