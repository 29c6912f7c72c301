"""Why each delegation would be refused, and what has drifted. It changes nothing and calls no model."""

from collections.abc import Iterator

from linters.base.text import Problem
from linters.base.values import dotted
from setup_wizard.access.gates import Access, Link
from setup_wizard.core.errors import GatewayError
from setup_wizard.core.messages import doctor_texts, gateway_texts
from setup_wizard.core.options import Options
from setup_wizard.diagnosis.drift import drift_in_files, wider_than_needed
from setup_wizard.diagnosis.findings import presumed_team
from setup_wizard.diagnosis.refusals import send_refusals, spawn_refusals
from setup_wizard.diagnosis.reports import Examination, RouteState
from setup_wizard.gateway import probe, sessions
from setup_wizard.gateway.connection import Connection
from setup_wizard.interview.agent_names import existing_agent
from setup_wizard.phases.apply import unseen_notes
from setup_wizard.phases.detect import find_install, inspect
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.proof.reload import probe_routes, route_lag
from setup_wizard.ui.prompter import Prompter

_MOST_PROBES = 100


def examine(options: Options, prompter: Prompter, connection: Connection, named_lead: str | None) -> Examination:
    snapshot, gateway_state = inspect(connection, find_install(options, prompter), options.openclaw_version)
    access, record = snapshot.access, next(iter(snapshot.teams), None)
    named_lead = named_lead or prompter.given("lead")
    lead, members = presumed_team(snapshot, access, existing_agent(access.roster, named_lead) if named_lead else None)
    others = list(dict.fromkeys([*members, *(agent for agent in access.roster.agents if agent != lead)]))

    drift = list(drift_in_files(snapshot, access, record)) if record else []
    verdicts: dict[str, probe.Verdict] = {}
    try:
        if connection.answers:
            links = [Link(lead, other, "send") for other in others[:_MOST_PROBES]]
            probed = probe_routes(connection.unpaired, access, links)
            verdicts = {link.member: verdict for link, verdict in probed.items()}
            drift += [doctor_texts.DRIFT_NOT_APPLIED.fill(lag=lag) for lag in route_lag(access, probed)]
        if connection.is_paired:
            drift += _drift_on_gateway(connection, snapshot, access)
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

    routes = [
        RouteState(
            agent,
            allowed[agent],
            [dotted(block.path) for block in blocks[agent]],
            verdicts[agent].allowed if agent in verdicts else None,
        )
        for agent in access.roster.agents
        if agent != lead
    ]
    recorded = [record.team.lead, *record.team.member_ids] if record and named_lead is None else []
    shut = [agent for agent in members if not allowed[agent]] + [
        id for id in recorded if id not in access.roster.agents
    ]
    return Examination(access, gateway_state, record is not None, lead, members, routes, refusals, drift, wider, shut)


def _drift_on_gateway(connection: Connection, snapshot: Snapshot, access: Access) -> Iterator[Problem]:
    gateway, record = connection.gateway(), next(iter(snapshot.teams), None)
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
    if record.team.lead in running and (problem := unseen_notes(connection, snapshot, record.team.lead)):
        yield problem
