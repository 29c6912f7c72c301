"""The seven phases in their strict order, for a guided run and for `add-agent`."""

import dataclasses
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from linters.base.errors import ToolkitError
from linters.base.text import Problem, Text
from setup_wizard.access.gates import Access
from setup_wizard.access.links import links_of
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.commands.progress import answers_for, decisions_in, keep_waiting
from setup_wizard.commands.result import UNPROVED, RunResult
from setup_wizard.commands.test import prove_links
from setup_wizard.commands.try_requests import offer_to_try
from setup_wizard.commands.write import Write, Written
from setup_wizard.core.errors import GatewayError
from setup_wizard.core.finding import Finding
from setup_wizard.core.team import Member, Progress, Reason, RecordedTeam, Rules
from setup_wizard.interview.files.answers_file import check_target, save_answers
from setup_wizard.interview.files.saved_answers import with_identities
from setup_wizard.interview.purpose import Purpose
from setup_wizard.interview.question import Situation
from setup_wizard.interview.remembering import remembered
from setup_wizard.interview.routing import waiting_rules
from setup_wizard.phases.confirm import checklist_review
from setup_wizard.phases.detect import begin
from setup_wizard.phases.interview import interview, plan_with_consent, situation
from setup_wizard.phases.route import route, with_routing
from setup_wizard.phases.run import Run
from setup_wizard.planning.drift import unmended
from setup_wizard.planning.personas import with_personas
from setup_wizard.planning.plan import Plan, as_if_written
from setup_wizard.store.state import read_progress, save_progress
from setup_wizard.ui.checklist import Checklist
from setup_wizard.ui.detection_report import Detection
from setup_wizard.workspace.delivery import unproved

NOTHING_TO_DO = Text(
    "The files already match these answers. No gateway was contacted.", "文件已经与这些回答一致。没有连接网关。"
)


ACCEPTS_ADDED = Text("{added} Confirming accepts that.", "{added}确认即表示接受。")


class _Agreed(NamedTuple):
    """`rules` are this run's, and `waiting` those of earlier runs that have not reached Phase 6."""

    write: Write
    rules: dict[str, Rules]
    waiting: dict[str, Rules]
    progress: Progress


def add_agent(run: Run, typed: str) -> RunResult:
    result = RunResult()
    with result.keeping_error():
        detection = begin(run)
        set_up(run, detection, Purpose("add-agent", run.options.team, typed), result)
    return result


def set_up(run: Run, detection: Detection, purpose: Purpose, result: RunResult) -> None:
    """Phases 1 to 6."""
    snapshot, folder = detection.snapshot, detection.snapshot.install.wizard_dir
    check_target(run.options.save_answers, snapshot.config)
    run.terminal.phase(1)
    at = situation(run, snapshot)
    agreed = remembered(
        run.prompter,
        folder,
        purpose,
        lambda: _agree(run, at.afresh(), detection, purpose, result),
        may_write=not run.options.dry_run,
    )
    if agreed:
        _carry_out(run, at, purpose, agreed, result)


def _agree(run: Run, at: Situation, detection: Detection, purpose: Purpose, result: RunResult) -> _Agreed | None:
    """Phases 1 and 2. None for a dry run."""
    prompter, snapshot = at.prompter, at.snapshot
    unfinished = read_progress(snapshot.install.wizard_dir)
    waiting = waiting_rules(at, unfinished)
    wishes = interview(at, purpose, waiting)
    plan, consented = plan_with_consent(prompter, snapshot, wishes.requests)
    plan = with_routing(snapshot, with_personas(snapshot, plan, at.personas), wishes.rules)
    added = [found.problem(at.roster) for found in unmended(snapshot, Access(plan.config, snapshot.release))]
    reason: Reason = "add-agent" if purpose.kind == "add-agent" else "setup"
    write = Write(run, _with_surprises(plan, wishes.warnings, added), reason, snapshot, result)
    plan = write.plan

    assert plan.record
    decided = {"widen_visibility": consented} | {
        key: prompter.given(key) for key in ["reload"] if prompter.given(key) is not None
    }
    save_answers(
        run.options.save_answers, with_identities(answers_for(plan.record, wishes.rules), prompter.answers) | decided
    )
    owed = waiting | wishes.rules
    answers = with_identities(answers_for(plan.record, owed), prompter.answers) | decided
    progress = Progress(answers, prompter.assume_defaults, None, wishes.newcomer if len(owed) == 1 else None)
    if unfinished:
        progress = _continuing(progress, unfinished, plan, resumed=purpose.resumed)
    agreed = _Agreed(write, wishes.rules, waiting, progress)

    prompter.terminal.phase(2)
    if purpose.resumed and not plan.files and not run.options.dry_run:
        return agreed
    tested = [member for _, member in _to_test(as_if_written(snapshot, plan), wishes.rules)]
    teams = [known.team for known in plan.record.teams if known.team.name in wishes.rules]
    personas = {agent: persona for agent, persona in at.personas.items() if agent in at.new_agents}
    checklist = Checklist(detection, plan, teams, wishes.rules, tested, personas)
    if write.confirm(checklist_review(prompter, checklist), _files_to_change(agreed, detection)):
        return agreed
    if run.options.check and added:
        raise ToolkitError(added[0])
    return None


def _continuing(progress: Progress, unfinished: Progress, plan: Plan, *, resumed: bool) -> Progress:
    """A run that only goes on with an unfinished one shares its backup."""
    if resumed:
        return replace(progress, backup=unfinished.backup, assume_defaults=unfinished.assume_defaults)
    is_same_run = not plan.files or unfinished.answers == progress.answers
    return replace(progress, backup=unfinished.backup) if is_same_run else progress


def _with_surprises(plan: Plan, warnings: Sequence[Text], added: Sequence[Problem]) -> Plan:
    surprises = (*warnings, *(ACCEPTS_ADDED.fill(added=problem) for problem in added))
    return plan._replace(risks=[*plan.risks, *(Finding(text, "warning") for text in surprises)])


def _carry_out(run: Run, at: Situation, purpose: Purpose, agreed: _Agreed, result: RunResult) -> None:
    """Phases 3 to 6."""
    snapshot, (write, rules, _, progress) = at.snapshot, agreed

    def save_for_resuming(backup_id: str | None) -> None:
        if write.plan.all_files:
            save_progress(snapshot.install.wizard_dir, replace(progress, backup=backup_id))

    links = links_of(known.team for known in as_if_written(snapshot, write.plan).teams if known.team.name in rules)
    with write.carry_out(snapshot.release, links, save_for_resuming, continues=progress.backup) as written:
        assert written
        ask = run.terminal.interactive and not progress.assume_defaults and not purpose.is_one_change
        is_routed = _prove_and_route(run, at, agreed, written, result, ask=ask)
    if ask and is_routed:
        offer_to_try(run, rules)


def _prove_and_route(
    run: Run, at: Situation, agreed: _Agreed, written: Written, result: RunResult, *, ask: bool
) -> bool:
    """The sessions of Phase 4, and Phases 5 and 6. False where there was nothing to do."""
    (write, rules, waiting, progress), (writer, _, snapshot) = agreed, written
    plan, terminal = write.plan, run.terminal
    if run.connection.answers:
        snapshot = prove_links(run, written, partial(_to_test, rules=rules), result)
    elif not (plan.all_files or waiting.keys() & rules.keys() or run.connection.enabled):
        terminal.tell(NOTHING_TO_DO)
        return False
    elif not (plan.all_files and _needs_no_test(at.snapshot, agreed)):
        raise GatewayError(UNPROVED.fill(reason=run.gateway_state))

    rules = route(
        dataclasses.replace(at, snapshot=snapshot, roster=snapshot.access.roster), plan, rules, writer, ask=ask
    )
    keep_waiting(snapshot, progress, {name: theirs for name, theirs in waiting.items() if name not in rules})
    assert snapshot.record
    answers = with_identities(answers_for(snapshot.record, rules), run.prompter.answers)
    save_answers(run.options.save_answers, answers | decisions_in(progress))
    return True


def _to_test(snapshot: Snapshot, rules: dict[str, Rules]) -> list[tuple[RecordedTeam, Member]]:
    """The run's teams, and those down their chains of spawns, since a lead that is spawned has other tools."""
    teams = [known for known in snapshot.teams if known.team.name in rules]
    for above in teams:  # which grows, down to the end of each chain
        spawned = above.team.member_ids if above.team.via == "spawn" else ()
        below = (known for known in snapshot.teams if known.team.lead in spawned and not known.team.hand_wired)
        teams += [known for known in below if known not in teams]
    return [(known, member) for known in snapshot.teams if known in teams for member in unproved(snapshot, known)]


def _needs_no_test(snapshot: Snapshot, agreed: _Agreed) -> bool:
    """Whether only the words change, for teams that have passed before."""
    plan, rules, waiting = agreed.write.plan, agreed.rules, agreed.waiting
    if plan.settings or waiting.keys() & rules.keys():
        return False
    return not (plan.files and _to_test(as_if_written(snapshot, plan), rules))


def _files_to_change(agreed: _Agreed, detection: Detection) -> list[object]:
    """Routes that already wait for a gateway are no change while there is none. Nor is the wizard's own record."""
    plan, rules, waiting = agreed.write.plan, agreed.rules, agreed.waiting
    still_waiting = not detection.gateway_answers and all(waiting.get(name) == rules[name] for name in rules)
    files = plan.files if still_waiting else plan.all_files
    return list(dict.fromkeys(change.path for change in files if change.kind != "record"))
