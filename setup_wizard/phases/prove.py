"""Phase 5: a real delegation to each member, judged by what both histories show."""

from pathlib import Path

from msgspec.structs import replace

from linters.base.errors import ToolkitError
from linters.base.values import dotted, text_at
from setup_wizard.access.gates import Access
from setup_wizard.access.tool_catalog import HISTORY, SEND
from setup_wizard.core.messages import proof_texts
from setup_wizard.core.outcome import Checks, Failure, Outcome
from setup_wizard.core.team import Member
from setup_wizard.gateway import probe, sessions
from setup_wizard.gateway.connection import Connection
from setup_wizard.gateway.evidence import Evidence
from setup_wizard.planning.gate_changes import Demand
from setup_wizard.planning.links import RESULT_FOLDER, lead_session_key, result_folders
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.proof import delegation as pace
from setup_wizard.proof.delegation import Delegation, traced, turn_is_over
from setup_wizard.proof.file_task import run_file_task
from setup_wizard.proof.reload import Expectation, probe_routes
from setup_wizard.ui.checklist import task_for
from setup_wizard.ui.proof_report import show_outcomes
from setup_wizard.ui.terminal import CAUTION, Terminal

WAIT_TIMEOUT = 120


def prove(
    terminal: Terminal, connection: Connection, snapshot: Snapshot, members: list[Member], outcomes: list[Outcome]
) -> None:
    """Adds to `outcomes` as it goes, so that they outlast a gateway that is lost."""
    record = snapshot.teams[0]
    terminal.phase(5)
    terminal.tell(proof_texts.COST.fill(count=len(members)))
    access, workspaces = snapshot.access, probe.workspaces(connection.gateway())
    with_files = result_folders(snapshot, access, record.team)
    unprepared = {record.team.lead, *record.team.member_ids} if _upkeep_races(access) else set()
    for member in members:
        outcome = Outcome(member, record.sessions[member.id])
        if failure := _refusal(connection, access, record.team.lead, member.id, member.id in workspaces):
            outcome = outcome._replace(failure=failure)
        else:
            folder = Path(workspaces[member.id] or snapshot.workspace(access, member.id), RESULT_FOLDER)
            _finish_upkeep(
                terminal, connection, [agent for agent in (record.team.lead, member.id) if agent in unprepared]
            )
            unprepared -= {record.team.lead, member.id}
            outcome = _test(
                terminal, connection, record.team.lead, outcome, folder if member.id in with_files else None
            )
            outcome = outcome._replace(failure=outcome.failure and traced(outcome.failure))
        outcomes.append(outcome)
    show_outcomes(terminal, outcomes)
    if access.could_stop_echoes and any(outcome.breaker_tripped for outcome in outcomes):
        terminal.tell(proof_texts.STOP_ECHOES, CAUTION)
    if not all(outcome.passed for outcome in outcomes):
        raise ToolkitError(proof_texts.TESTS_FAILED)
    if blocks := Demand(replace(record.team, members=tuple(members))).blocks(access):
        terminal.tell(proof_texts.SHUT_IN_FILE.fill(settings=[dotted(block.path) for block in blocks]), CAUTION)


def _refusal(connection: Connection, access: Access, lead: str, member: str, gateway_knows_it: bool) -> Failure | None:
    """What can be known without a model call. An old gateway reports a send to a deleted agent as a success."""
    if member not in access.roster.agents or not gateway_knows_it:
        return Failure(proof_texts.NO_AGENT)
    gateway = connection.gateway()
    verdict = probe_routes(gateway, access, Expectation(lead, [member])).get(member, probe.Verdict(True))
    tools = probe.session_tools(gateway, lead_session_key(lead))
    if verdict.allowed and (tools is None or SEND in tools):
        return None
    settings = tuple(
        dotted(block.path) for block in access.blocks(lead, member) or access.blocks(lead, member, HISTORY)
    )
    refusal = verdict.refusal or f"Tool not available: {SEND}"
    detail = proof_texts.REFUSAL.fill(refusal=refusal, settings=settings) if settings else refusal
    return Failure(proof_texts.REFUSED, detail, settings)


def _upkeep_races(access: Access) -> bool:
    return access.release.upkeep_races_sends and text_at(access.config, "session", "maintenance", "mode") != "warn"


def _finish_upkeep(terminal: Terminal, connection: Connection, agents: list[str]) -> None:
    """One at a time, since one agent's first write can race with another's upkeep too."""
    for agent in agents:
        with terminal.working(proof_texts.UPKEEP):
            sessions.finish_upkeep(connection.gateway(), agent)


def _test(
    terminal: Terminal, connection: Connection, lead: str, outcome: Outcome, result_folder: Path | None
) -> Outcome:
    gateway, member = connection.gateway(), outcome.member
    question, errand = (Delegation(gateway, terminal, lead, member.id, outcome.session_key) for _ in range(2))
    with terminal.working(proof_texts.ASKING.fill(name=member.name)):
        if failure := question.send(
            proof_texts.TASK_QUICK.fill(token=question.token, task=task_for(member)), WAIT_TIMEOUT
        ):
            return outcome._replace(failure=failure)
        question.wait_until(turn_is_over, pace.ANSWER_SECONDS)
        evidence = question.settle()
    executed, returned = question.token in evidence.answer, evidence.returned_at is not None
    checks = Checks(
        sent=evidence.arrived,
        executed=executed,
        returned=executed and returned,
        visible_to_agent=executed and question.is_listed(member.id),
        visible_to_lead=executed and evidence.lead_reported and question.is_listed(lead),
    )
    outcome = outcome._replace(checks=checks, answer=gateway.redact(evidence.answer)[:120], echoes=evidence.echoes)
    if not all(checks):
        return outcome._replace(failure=_first_failure(question, evidence, checks))
    if result_folder is None:
        return outcome._replace(file_task="skipped")

    with terminal.working(proof_texts.TESTING_FILE.fill(name=member.name)):
        found = run_file_task(errand, result_folder)
        outcome = outcome._replace(echoes=outcome.echoes + errand.settle().echoes)
    if isinstance(found, Failure):
        return outcome._replace(file_task="failed", failure=found)
    return outcome._replace(file_task=found)


def _first_failure(delegation: Delegation, evidence: Evidence, checks: Checks) -> Failure:
    if not checks.executed:
        silent = proof_texts.TARGET_SILENT if turn_is_over(evidence) else proof_texts.TARGET_TIMEOUT
        return delegation.target_failure(evidence) or Failure(proof_texts.NO_TOKEN if evidence.answer else silent)
    if not checks.returned:
        return Failure(proof_texts.NOT_RETURNED)
    return Failure(proof_texts.LEAD_SILENT if checks.visible_to_agent else proof_texts.NOT_LISTED)
