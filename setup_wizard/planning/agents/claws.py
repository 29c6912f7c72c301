"""The entry of an agent that a Claw manages stays as it is, since OpenClaw stops one whose digest differs."""

from msgspec.structs import replace

from linters.base.errors import LintError
from linters.base.text import Problem
from linters.base.values import dotted, list_at, value_at
from setup_wizard.access.claws import claw_agents
from setup_wizard.access.roster import Agent
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.finding import Finding
from setup_wizard.core.team import Record
from setup_wizard.planning.draft import Change, Draft
from setup_wizard.planning.gates.isolation import SESSION_TOOLS

WOULD_EDIT = Problem(
    "A Claw manages {agent}, and OpenClaw can stop such an agent when its settings change. This would change "
    "{setting}, so nothing was written. Choose another lead, leave that agent's name, model and skills as they are, "
    "or make the change in the Claw and run `openclaw claws update`.",
    "{agent} 由 Claw 管理，设置一旦被改动，OpenClaw 可能让它停止工作。这次会改动 {setting}，因此没有写入任何内容。"
    "请换一个主 Agent、不要改它的名字、模型和技能，或者在 Claw 里修改后运行 `openclaw claws update`。",
    code="plan.claw_managed",
)
NOT_ISOLATED = Problem(
    "A Claw manages {agent}, so its settings are left alone, and it keeps these tools for chats: {tools}.",
    "{agent} 由 Claw 管理，所以不改动它的设置，它仍保留这些与对话有关的工具：{tools}。",
    code="risk.claw_not_isolated",
)

_DENIALS = ("tools", "deny")


def leave_claws_alone(snapshot: Snapshot, draft: Draft, record: Record) -> tuple[Record, list[Finding]]:
    """Takes back the denials of `isolate`, which a team can do without, and refuses any other change.

    A setting that an earlier run wrote may still change, since taking it back is what mends the agent.
    """
    earlier = {grant.place for grant in snapshot.grants}
    edits = [
        (agent, change)
        for change in draft.changes
        if (agent := snapshot.access.roster.holder_of(change.path)) and (agent.id, *change.path[3:]) not in earlier
    ]
    managed, risks = claw_agents(snapshot.install) if edits else set(), []
    for agent, change in edits:
        if agent.id in managed:
            risks.append(
                Finding(NOT_ISOLATED.fill(agent=agent.name, tools=_take_back(draft, agent, change)), "warning")
            )
            grants = tuple(grant for grant in record.grants if grant.place != (agent.id, *_DENIALS))
            record = replace(record, grants=grants)
    return record, risks


def _take_back(draft: Draft, agent: Agent, change: Change) -> list[str]:
    """Returns the tools that were to be denied."""
    before, after = list_at(change.before), list_at(change.after)
    added = [tool for tool in after if tool not in before]
    if change.path[3:] != _DENIALS or after != before + added or not set(added) <= set(SESSION_TOOLS):
        raise LintError(WOULD_EDIT.fill(agent=agent.label, setting=dotted(change.path)))
    if change.before is None:
        draft.unset(change.path, keep=len(agent.path) + ("tools" in agent.entry))
    else:
        draft.put(change.path, value_at(agent.entry, *_DENIALS))
    return added
