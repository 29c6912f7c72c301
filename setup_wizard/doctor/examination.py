"""Runs the checks on an install's files, and plans their repair. No gateway is asked and no process is started."""

from typing import NamedTuple

from linters.base.text import Problem, Text
from linters.base.values import dotted
from setup_wizard.access.gates import Access
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.finding import Finding, errors_first
from setup_wizard.doctor.check import Check, GatewayCheck
from setup_wizard.doctor.checks import (
    chats,
    config,
    drift,
    links,
    models,
    retired,
    roster,
    running,
    skills,
    tools,
    workspaces,
)
from setup_wizard.planning.draft import Draft
from setup_wizard.planning.intent import Intent, intent_of
from setup_wizard.planning.plan import Plan, as_if_written, plan_repair

_MODULES = (config, retired, links, tools, models, workspaces, roster, chats, skills, drift, running)
_DEFINED = [value for module in _MODULES for value in vars(module).values()]
CHECKS = [value for value in _DEFINED if isinstance(value, Check)]
GATEWAY_CHECKS = [value for value in _DEFINED if isinstance(value, GatewayCheck)]


class RouteState(NamedTuple):
    """`allowed` and `blocked_by` are about sending. `gateway_allowed` is None where the gateway was not asked."""

    source: str
    target: str
    allowed: bool
    blocked_by: list[str]
    spawn_blocked_by: list[str]
    gateway_allowed: bool | None = None


class Examination(NamedTuple):
    """`unchecked` says what could not be asked. With `upgrade_to`, the rest describes that release's future.

    `validated` says that OpenClaw's own validator judged the config.
    """

    access: Access
    intent: Intent
    routes: list[RouteState]
    problems: list[Finding]
    wider: list[Problem]
    unchecked: list[Text]
    upgrade_to: str | None = None
    validated: bool = False

    @property
    def errors(self) -> list[Finding]:
        return [found for found in self.problems if found.severity == "error"]


def problems_in(snapshot: Snapshot, lead: str | None = None) -> list[Finding]:
    access = snapshot.access
    intent = intent_of(snapshot, lead)
    return errors_first(found for check in CHECKS for found in check.find(snapshot, access, intent))


def routes_of(access: Access, intent: Intent) -> list[RouteState]:
    """From each agent that delegates, or else from the default one, to every other."""
    routes = []
    for source in intent.leads(access.roster):
        for target in (agent for agent in access.roster.agents if agent != source):
            send = [dotted(shut.path) for shut in access.shut_to_send(source, target)]
            spawn = [dotted(shut.path) for shut in access.shut_to_spawn(source, target)]
            routes.append(RouteState(source, target, not send, send, spawn))
    return routes


def repair_plan(snapshot: Snapshot, *, reopen: bool) -> Plan:
    """Without `reopen`, the gates that the person has shut on a team stay so."""
    draft = Draft.of(snapshot.access)
    # Last first: a workspace must be pinned before the config's own fix takes the mark of the default agent away.
    for check in reversed(CHECKS):
        if check.fix:
            check.fix(snapshot, draft)
    return plan_repair(snapshot, draft, reopen=reopen)


def mended_by(snapshot: Snapshot, plan: Plan) -> list[Finding]:
    """The problems that are gone once the plan is written. A plan that mends none is not worth a write."""
    left = {(found.code, found.agents) for found in problems_in(as_if_written(snapshot, plan))}
    return [found for found in problems_in(snapshot) if (found.code, found.agents) not in left]
