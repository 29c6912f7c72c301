"""Why each delegation would be refused, and what has drifted. It changes nothing and calls no model."""

from collections.abc import Iterator

from linters.base.errors import ToolkitError
from linters.base.text import Text
from linters.base.values import dotted
from setup_wizard.access.gates import Access
from setup_wizard.core.errors import GatewayError
from setup_wizard.core.messages import detect_texts, doctor_texts, gateway_texts
from setup_wizard.diagnosis.drift import drift_in_files, wider_than_needed
from setup_wizard.diagnosis.findings import presumed_team
from setup_wizard.diagnosis.refusals import send_refusals, spawn_refusals
from setup_wizard.gateway import probe, sessions
from setup_wizard.phases.apply import unseen_notes
from setup_wizard.phases.detect import inspect
from setup_wizard.phases.interview import existing_agent
from setup_wizard.planning.plan import Snapshot
from setup_wizard.proof.reload import Expectation, probe_routes, route_lag
from setup_wizard.run import Run
from setup_wizard.ui.doctor_report import show_matrix, show_refusals
from setup_wizard.ui.terminal import CAUTION, FAINT, GOOD

_MOST_PROBES = 100


def examine(run: Run, named_lead: str | None) -> None:
    snapshot, gateway_state = inspect(run, run.find_install())
    access, record, terminal = snapshot.access, snapshot.record, run.terminal
    named_lead = named_lead or run.prompter.given("lead")
    lead, members = presumed_team(snapshot, access, existing_agent(access.roster, named_lead) if named_lead else None)
    others = list(dict.fromkeys([*members, *(agent for agent in access.roster.agents if agent != lead)]))

    drift = list(drift_in_files(snapshot, access, record)) if record else []
    verdicts: dict[str, probe.Verdict] = {}
    try:
        if run.link.answers:
            verdicts = probe_routes(run.link.unpaired, access, Expectation(lead, others[:_MOST_PROBES]))
            drift += [doctor_texts.DRIFT_NOT_APPLIED.fill(lag=lag) for lag in route_lag(access, lead, verdicts)]
        if run.link.is_paired:
            drift += _drift_on_gateway(run, snapshot, access)
    except GatewayError as error:
        gateway_state = error.text
    blocks = {agent: access.blocks(lead, agent) for agent in others}
    # A history that is hidden from the lead fails the probe, and says nothing about sending.
    refused = {
        agent for agent, verdict in verdicts.items() if not verdict.allowed and not access.probe_blocks(lead, agent)
    }
    allowed = {agent: not blocks[agent] and agent not in refused for agent in others}
    refusals = send_refusals(snapshot.config, access, lead, others) + spawn_refusals(
        snapshot.config, access, lead, members
    )
    wider = list(wider_than_needed(access, lead, members))

    run.document["routes"] = [
        {
            "from": lead,
            "to": agent,
            "allowed": allowed[agent],
            "blocked_by": [dotted(block.path) for block in blocks[agent]],
        }
        | {"gateway_allowed": verdicts[agent].allowed if agent in verdicts else None}
        for agent in sorted(others, key=_roster_order(access).__getitem__)
    ]
    run.document["refusals"] = [refusal._asdict() for refusal in refusals]
    for name, notes in (("drift", drift), ("wider", wider)):
        run.document[name] = [{"code": getattr(note, "code", "").partition(".")[2], "message": note} for note in notes]

    terminal.show(detect_texts.GATEWAY.fill(state=gateway_state), colour=FAINT)
    if snapshot.release.version is None:
        terminal.show(doctor_texts.NO_RELEASE, colour=CAUTION)
    show_matrix(terminal, access, [lead, *members])
    terminal.heading(doctor_texts.REFUSALS.fill(lead=lead))
    show_refusals(terminal, lead, refusals)
    if not refusals:
        terminal.bullets([])
    terminal.heading(doctor_texts.DRIFT)
    terminal.bullets(drift if record or drift else [doctor_texts.NO_RECORD], colour=CAUTION if drift else None)
    terminal.heading(doctor_texts.WIDER)
    terminal.bullets(wider, colour=CAUTION)
    terminal.show()

    recorded = [record.team.lead, *record.team.member_ids] if record and named_lead is None else []
    shut = [agent for agent in members if not allowed[agent]] + [
        id for id in recorded if id not in access.roster.agents
    ]
    if shut:
        raise ToolkitError(doctor_texts.SHUT.fill(agents=shut))
    terminal.show(
        (doctor_texts.OPEN if members else detect_texts.FOUND_ONE_AGENT).fill(lead=lead),
        colour=GOOD if members else None,
    )


def _roster_order(access: Access) -> dict[str, int]:
    return {agent: index for index, agent in enumerate(access.roster.agents)}


def _drift_on_gateway(run: Run, snapshot: Snapshot, access: Access) -> Iterator[Text]:
    gateway, record = run.link.gateway(), snapshot.record
    state, running = probe.config_state(gateway), probe.workspaces(gateway)
    if state.problems:
        yield gateway_texts.INVALID_CONFIG.fill(problems=state.problems)
    elif state.applied is False:
        yield doctor_texts.DRIFT_NOT_APPLIED.fill(lag=gateway_texts.LAG_REVISION)
    if record is None:
        return
    for agent, key in record.sessions.items():
        is_running = agent in running and agent in access.roster.agents
        if is_running and all(session.key != key for session in sessions.persistent_sessions(gateway, agent)):
            yield doctor_texts.DRIFT_LOST_SESSION.fill(agent=agent, key=key)
    if record.team.lead in running and (problem := unseen_notes(run, snapshot, record.team.lead)):
        yield problem
