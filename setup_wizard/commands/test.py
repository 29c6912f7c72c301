"""`setup-wizard test`: Phase 5 for the recorded teams, then Phase 6 where it is still owed."""

import dataclasses
from collections.abc import Callable, Sequence
from functools import partial

from linters.base.errors import LintError, ToolkitError
from linters.base.text import Problem
from setup_wizard.access.links import links_of
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.commands.membership import NOT_IN_TEAM
from setup_wizard.commands.progress import answers_for, keep_waiting
from setup_wizard.commands.result import UNPROVED, RunResult
from setup_wizard.commands.try_requests import offer_to_try
from setup_wizard.commands.write import Write, Written
from setup_wizard.core.errors import GatewayError
from setup_wizard.core.team import Member, RecordedTeam, Rules
from setup_wizard.interview import teams
from setup_wizard.interview.agent_names import teams_meant
from setup_wizard.interview.files.answers_file import check_target, save_answers
from setup_wizard.interview.question import Situation
from setup_wizard.interview.routing import rules_of, usual_rules, waiting_rules
from setup_wizard.phases.apply import set_up_sessions
from setup_wizard.phases.confirm import CONFIRM_DRY_RUN
from setup_wizard.phases.detect import open_install
from setup_wizard.phases.interview import situation
from setup_wizard.phases.prove import prove, with_outcomes
from setup_wizard.phases.route import route, with_routing
from setup_wizard.phases.run import Run
from setup_wizard.planning.drift import refuse_deleted_lead
from setup_wizard.planning.plan import Plan
from setup_wizard.planning.records import record_changes
from setup_wizard.store.state import read_progress
from setup_wizard.workspace.delivery import unproved

TESTS_FAILED = Problem(
    "Not every test passed, so Phase 6 did not run. Mend the causes above, then run `setup-wizard test`.",
    "有测试未通过，因此没有进入阶段 6。请按上面的原因处理，再运行 `setup-wizard test`。",
    code="prove.failed",
)
NOT_TESTED = UNPROVED.reworded(
    "Nothing was tested. Gateway: {reason}\nOnce OpenClaw is running, run `setup-wizard test` again.",
    "这次没能测试。网关：{reason}\nOpenClaw 运行后，请再运行 `setup-wizard test`。",
)


def prove_recorded(run: Run, named: Sequence[str]) -> RunResult:
    result = RunResult()
    with result.keeping_error():
        snapshot = open_install(run)
        chosen = _chosen(snapshot, run.options.team, named)
        check_target(run.options.save_answers, snapshot.config)
        if run.options.dry_run:
            run.terminal.tell(CONFIRM_DRY_RUN)
        elif not run.connection.answers:
            raise GatewayError(NOT_TESTED.fill(reason=run.gateway_state))
        else:
            routed = _prove_and_route(run, situation(run, snapshot), chosen, result)
            if routed and run.prompter.is_guided:
                offer_to_try(run, routed)
    return result


def prove_links(
    run: Run, written: Written, choose: Callable[[Snapshot], list[tuple[RecordedTeam, Member]]], result: RunResult
) -> Snapshot:
    """The sessions and Phase 5, for a setup too. Returns the install with the outcomes on record, if all passed."""
    snapshot = set_up_sessions(run, written.snapshot, written.writer)
    prove(run.terminal, run.connection, snapshot, choose(snapshot), result.outcomes)
    record = with_outcomes(snapshot, result.outcomes)
    if record != snapshot.record:
        written.writer.write_outcomes(record_changes(snapshot, snapshot.access, record))
    if not all(outcome.passed for outcome in result.outcomes):
        raise ToolkitError(TESTS_FAILED)
    return snapshot._replace(record=record)


def _chosen(snapshot: Snapshot, team_name: str | None, named: Sequence[str]) -> dict[str, list[str]]:
    """The members to test, by team."""
    meant = [known.team for known in teams_meant(snapshot, team_name)]
    for typed in named:
        if not any(team.find(typed) for team in meant):
            known = [member for team in meant for member in team.member_ids]
            raise LintError(NOT_IN_TEAM.fill(id=typed, known=known))
    chosen = {team.name: [id for id in team.member_ids if not named or id in map(team.find, named)] for team in meant}
    for team in meant:
        if chosen[team.name]:
            refuse_deleted_lead(snapshot.access.roster, team)
    return {name: members for name, members in chosen.items() if members}


def _prove_and_route(run: Run, at: Situation, chosen: dict[str, list[str]], result: RunResult) -> list[str]:
    """Returns the teams that got their routes."""
    prompter, snapshot = at.prompter, at.snapshot
    progress = read_progress(snapshot.install.wizard_dir)
    waiting = waiting_rules(at, progress)
    if run.options.answers:
        waiting |= _given_rules(at, run.options.team, waiting)
    if progress and run.options.answers is None:
        prompter.answers = {"reload": progress.answers.get("reload")}
        prompter.assume_defaults |= progress.assume_defaults
    # What it writes was confirmed by the run that it goes on with.
    write = Write(run, Plan([], [], snapshot.config.value, snapshot.record, []), "routing", snapshot, result)
    links = links_of(known.team for known in snapshot.teams if known.team.name in chosen)
    with write.carry_out(snapshot.release, links, continues=progress.backup if progress else None) as written:
        assert written
        snapshot = prove_links(run, written, partial(_members, chosen=chosen), result)
        passed = (known.team.name for known in snapshot.teams if not unproved(snapshot, known))
        if rules := {name: waiting[name] for name in passed if name in chosen and name in waiting}:
            plan = with_routing(snapshot, write.plan._replace(record=snapshot.record), rules)
            at = dataclasses.replace(at, snapshot=snapshot)
            rules = route(at, plan, rules, written.writer, ask=prompter.is_guided)
            keep_waiting(snapshot, progress, {name: theirs for name, theirs in waiting.items() if name not in rules})
            assert snapshot.record
            save_answers(run.options.save_answers, answers_for(snapshot.record, rules))
    return list(rules)


def _given_rules(at: Situation, team_name: str | None, waiting: dict[str, Rules]) -> dict[str, Rules]:
    sections = teams.sections(at, team_name)
    recorded = [known.team for known in at.snapshot.teams if known.team.name in sections]
    return {team.name: rules_of(sections[team.name], team, usual_rules(at, team, waiting)) for team in recorded}


def _members(snapshot: Snapshot, chosen: dict[str, list[str]]) -> list[tuple[RecordedTeam, Member]]:
    return [
        (known, member)
        for known in snapshot.teams
        for member in known.team.members
        if member.id in chosen.get(known.team.name, ())
    ]
