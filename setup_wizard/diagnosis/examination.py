"""All that the files say about an install. No gateway is asked and no process is started."""

from typing import NamedTuple

from linters.base.text import Problem, Text
from linters.base.values import dotted
from setup_wizard.access.gates import Access
from setup_wizard.diagnosis.channel_problems import channel_problems
from setup_wizard.diagnosis.drift import drift_in_files
from setup_wizard.diagnosis.intent import Intent, intent_of
from setup_wizard.diagnosis.link_problems import entry_problems, link_problems
from setup_wizard.diagnosis.model_problems import model_problems
from setup_wizard.diagnosis.problems import Diagnosis, errors_first
from setup_wizard.diagnosis.rejections import known_rejections
from setup_wizard.diagnosis.tool_problems import tool_problems
from setup_wizard.diagnosis.workspace_problems import workspace_problems
from setup_wizard.planning.snapshot import Snapshot


class RouteState(NamedTuple):
    """`allowed` and `blocked_by` are about sending. `gateway_allowed` is None where the gateway was not asked."""

    source: str
    target: str
    allowed: bool
    blocked_by: list[str]
    spawn_blocked_by: list[str]
    gateway_allowed: bool | None = None


class Examination(NamedTuple):
    """`unchecked` says what could not be asked. With `upgrade_to`, the rest describes that release's future."""

    access: Access
    intent: Intent
    routes: list[RouteState]
    problems: list[Diagnosis]
    wider: list[Problem]
    unchecked: list[Text]
    upgrade_to: str | None = None

    @property
    def errors(self) -> list[Diagnosis]:
        return [found for found in self.problems if found.severity == "error"]


def problems_in(snapshot: Snapshot, lead: str | None = None) -> list[Diagnosis]:
    access = snapshot.access
    intent = intent_of(snapshot, access, lead)
    return errors_first(
        [
            *known_rejections(snapshot, access),
            *link_problems(snapshot, access, intent),
            *entry_problems(snapshot, access),
            *tool_problems(snapshot, access, intent),
            *model_problems(snapshot, access, intent),
            *workspace_problems(snapshot, access),
            *channel_problems(snapshot.config, access),
            *(drift_in_files(snapshot, access, snapshot.record) if snapshot.record else ()),
        ]
    )


def routes_of(access: Access, intent: Intent) -> list[RouteState]:
    """From each agent that delegates, or else from the default one, to every other."""
    routes = []
    for source in dict.fromkeys(link.lead for link in intent.links) or [access.roster.default.id]:
        for target in (agent for agent in access.roster.agents if agent != source):
            send = [dotted(block.path) for block in access.blocks(source, target)]
            spawn = [dotted(block.path) for block in access.spawn_blocks(source, target)]
            routes.append(RouteState(source, target, not send, send, spawn))
    return routes
