"""What only the running gateway shows: its sessions, the last day's tasks, and what it gives each lead."""

from collections import defaultdict
from collections.abc import Iterator

from linters.base.text import Problem, Text
from setup_wizard.access.gates import TOOL_OF
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.finding import Finding, error_if
from setup_wizard.doctor.check import RUN_FIX, gateway_check
from setup_wizard.gateway import probe, sessions
from setup_wizard.gateway.connection import Connection
from setup_wizard.log.delegation import Delegation
from setup_wizard.log.rows import recent_failures
from setup_wizard.planning.intent import intent_of
from setup_wizard.proof.free_checks import unseen_notes

LOST_SESSION = Problem(
    "The session in which {agent} gets its work, {key}, is gone.",
    "{agent} 用来接任务的会话 {key} 不见了。",
    RUN_FIX,
    code="drift.lost_session",
)
ARCHIVED_SESSION = Problem(
    "The session in which {agent} gets its work, {key}, was archived, so every send to it fails.",
    "{agent} 用来接任务的会话 {key} 已被归档，发给它的任务都会失败。",
    Text(
        "`setup-wizard doctor --fix` brings it back, with its history.",
        "`setup-wizard doctor --fix` 会把它连同记录一起恢复。",
    ),
    code="drift.archived_session",
)
UNPINNED_SESSION = Problem(
    "The session in which {agent} gets its work, {key}, will be archived after 30 idle days.",
    "{agent} 用来接任务的会话 {key} 闲置 30 天后会被归档。",
    RUN_FIX,
    code="drift.unpinned_session",
)
BLOCK_UNSEEN = Problem(
    "{reason}",
    "{reason}",
    Text("Write the agent's workspace out in the config.", "请在配置里写明这个 Agent 的工作区。"),
    code="drift.unseen",
)
TOOL_HIDDEN = Problem(
    "The gateway does not give {lead} the tool {tool}, so it cannot delegate to {member}. No setting that this tool "
    "knows explains it.",
    "网关没有给 {lead} 提供 {tool} 工具，所以它无法把任务交给 {member}。本工具认识的设置都不是原因。",
    Text(
        "Look for a plugin or a new setting that limits tools. `/tools` in a chat with {lead} lists what it has.",
        "请检查是否有插件或新的设置限制了工具。在与 {lead} 的聊天里输入 `/tools` 可以查看它现有的工具。",
    ),
    code="agent.tool_hidden",
)
RECENT_FAILURE = Problem(
    "In the last day, {count} of the tasks that {lead} gave to {member} went wrong, the last at {at}. {cause}",
    "过去一天里，{lead} 交给 {member} 的任务有 {count} 个出了问题，最近一次在 {at}。{cause}",
    Text("`setup-wizard log --failed` shows each of them.", "`setup-wizard log --failed` 可以逐个查看。"),
    code="log.failure",
)
AFTER_FAILURE = Text(
    "{fix} `setup-wizard log --failed` shows each of them.", "{fix}`setup-wizard log --failed` 可以逐个查看。"
)


@gateway_check
def unusable_sessions(snapshot: Snapshot, connection: Connection) -> Iterator[Finding]:
    agents, gateway = snapshot.access.roster.agents, connection.gateway()
    running = probe.workspaces(gateway).keys() & agents.keys()
    for agent, key in dict.fromkeys(pair for known in snapshot.teams for pair in known.sessions.items()):
        row = sessions.session_row(gateway, key) if agent in running else None
        if row is not None and (not row or row.get("archived")):
            problem = ARCHIVED_SESSION if row else LOST_SESSION
            yield Finding(problem.fill(agent=agents[agent].label, key=key), "error", (agent,), fixable=True)
        elif row and row.get("pinned") is False and snapshot.release.archives_sessions:
            problem = UNPINNED_SESSION.fill(agent=agents[agent].label, key=key)
            yield Finding(problem, "warning", (agent,), fixable=True)


@gateway_check
def failed_delegations(snapshot: Snapshot, connection: Connection) -> Iterator[Finding]:
    """A link that has answered since, or that only echoed or kept silent, gets a warning."""
    roster, alike = snapshot.access.roster, defaultdict(list)
    for row in recent_failures(connection.gateway()):
        alike[row.source, row.target, row.outcome, row.cause and row.cause.code].append(row)
    for rows in alike.values():
        last = rows[-1]
        problem = RECENT_FAILURE.fill(
            lead=roster.labels([last.source]),
            member=roster.labels([last.target or last.source]),
            count=len(rows),
            at=f"{last.at.astimezone():%m-%d %H:%M}",
            cause=last.cause or last.error,
        )
        if last.cause and last.cause.advice:
            problem = problem.advise(AFTER_FAILURE.fill(fix=last.cause.next_step))
        is_current = not last.superseded and last.outcome != "looping" and not _may_be_silence(last)
        yield Finding(problem, error_if(is_current), tuple(filter(None, (last.source, last.target))))


@gateway_check
def unseen_blocks(snapshot: Snapshot, connection: Connection) -> Iterator[Finding]:
    running = probe.workspaces(connection.gateway())
    for lead in dict.fromkeys(known.team.lead for known in snapshot.teams):
        if lead in running and (unseen := unseen_notes(connection, snapshot, lead)):
            yield Finding(BLOCK_UNSEEN.fill(reason=unseen), "error", (lead,))


@gateway_check
def hidden_tools(snapshot: Snapshot, connection: Connection) -> Iterator[Finding]:
    """A plugin, or a gate that this tool has never heard of, can take a tool that the files leave to a lead."""
    access = snapshot.access
    for link in intent_of(snapshot).links:
        tool = TOOL_OF[link.via]
        if link.lead in access.roster.agents and access.has_tool(link.lead, tool):
            chats = sessions.order_session_key(link.lead, [link.member]), f"agent:{link.lead}:main"
            tools = next(filter(None, (probe.session_tools(connection.gateway(), chat) for chat in chats)), None)
            if tools and tool not in tools:
                lead, member = access.roster.labels(link[:2])
                yield Finding(TOOL_HIDDEN.fill(lead=lead, member=member, tool=tool), "error", link[:2])


def _may_be_silence(row: Delegation) -> bool:
    return row.cause is not None and row.cause.code == "no_answer"
