"""`isolate`: takes the session tools from those who only receive work."""

from collections.abc import Sequence

from linters.base.errors import InputError
from setup_wizard.access.gates import Access
from setup_wizard.access.reach import gained
from setup_wizard.access.tool_catalog import READERS, SEND, STATUS
from setup_wizard.core.messages import plan_texts
from setup_wizard.planning.draft import Draft
from setup_wizard.planning.gate_changes import Demand, needed_tools

# Those that a release lacks are denied too, so that an upgrade brings none back.
SESSION_TOOLS = (SEND, *READERS, STATUS, "sessions")


def isolate(draft: Draft, demands: Sequence[Demand], before: Access) -> None:
    """`before` is the config without anything that the wizard opened."""
    isolating = [demand for demand in demands if demand.team.isolate]
    if not isolating:
        return
    opened = draft.access()
    asked = {member for demand in isolating if demand.asked for member in demand.team.member_ids}
    agents = {member for demand in isolating for member in demand.team.member_ids}
    if any(demand.team.via == "send" for demand in isolating):
        senders = {demand.team.lead for demand in demands if demand.team.via == "send"}
        agents |= {ability.agent for ability in gained(before, opened) if ability.action != "spawn"} - senders
    for agent in (agent for agent in opened.roster.agents.values() if agent.id in agents):
        tools = opened.tools(agent.id) | opened.policy(agent.id, main_chat=True).tools
        denied = [tool for tool in SESSION_TOOLS if tool in tools - needed_tools(demands, agent.id)]
        if opened.policy(agent.id).fails_without(denied):
            denied = [tool for tool in denied if tool != STATUS]
        if opened.policy(agent.id).fails_without(denied):
            if agent.id in asked and not opened.toolless(agent.id):
                raise InputError(plan_texts.ISOLATED_WITHOUT_TOOLS.fill(agent=agent.label))
        elif denied:
            draft.merge((*agent.path, "tools", "deny"), denied)
