"""What the roster lacks: an agent whose folders and backup remain, or one to take the jobs that name none."""

from collections.abc import Iterator
from pathlib import Path

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.base.values import object_at
from setup_wizard.access.chats.bindings import router_of
from setup_wizard.access.gates import Access
from setup_wizard.access.roster import Agent, Roster
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.workspaces import workspace_of
from setup_wizard.core.finding import Finding, at_setting
from setup_wizard.doctor.check import check
from setup_wizard.planning.intent import Intent
from setup_wizard.restore.copies import list_other_backups

LEFT_ROSTER = Problem(
    "{agents} is no longer among the agents, but {copy} still has it, and its files remain in {folders}.",
    "{agents} 已不在 Agent 名单里，但 {copy} 里还有它，它的文件也还留在 {folders}。",
    Text(
        "If it was lost by accident, `restore-backup {copy}` shows what would change and brings it back. If you "
        "removed it, move those folders away.",
        "如果是误删的，`restore-backup {copy}` 会先列出改动，再把它找回来。如果是你有意删除的，把这些文件夹移走即可。",
    ),
    code="agent.left_roster",
)
NO_SYSTEM_AGENT = Problem(
    "{setting} names no agent, so a scheduled job or a heartbeat that names none has no owner, and fails.",
    "{setting} 没有指定 Agent，没写明 Agent 的定时任务和心跳就没有归属，会失败。",
    Text(
        'If you use those, set {setting} to an agent, such as "{id}". It also gets the chats that no binding matches.',
        '如果你用到它们，请把 {setting} 设为某个 Agent，例如 "{id}"。没有绑定的聊天也会由它回答。',
    ),
    code="agent.no_system_agent",
)

_SYSTEM_AGENT = ("agents", "defaults", "systemAgent", "agentId")


@check()
def ownerless_jobs(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    """Only where there may be jobs: people ask for them in a chat. A chat without an owner is the graver finding."""
    router, roster = router_of(access), access.roster
    has_jobs = router.chats or "cron" in access.config or (snapshot.install.state_dir / "cron").is_dir()
    if has_jobs and roster.explicit_ownership and router.fallback is None and all(chat.agent for chat in router.chats):
        yield at_setting(snapshot.config, _SYSTEM_AGENT, NO_SYSTEM_AGENT.fill(id=roster.default.id), "warning")


@check()
def lost_agents(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    """A recorded agent that is gone is drift. Each other one is named with the newest copy that has it."""
    known = {*access.roster.agents, *(id for recorded in snapshot.teams for id in recorded.team.agent_ids)}
    for copy in list_other_backups(snapshot.install.config_path):
        roster = Roster(object_at(snapshot.stored(snapshot.install.config_path.with_name(copy.id))))
        for agent in roster.agents.values():
            if agent.path and agent.id not in known and (folders := _remains(snapshot, roster, agent)):
                known.add(agent.id)
                problem = LEFT_ROSTER.fill(agents=agent.label, copy=copy.id, folders=folders)
                yield at_setting(snapshot.config, ("agents",), problem, "warning", [agent.id])


def _remains(snapshot: Snapshot, roster: Roster, agent: Agent) -> list[Path]:
    """None where another agent has taken its workspace over, as after a change of id."""
    folders = [snapshot.install.state_dir / "agents" / agent.id]
    try:
        folders.append(workspace_of(snapshot.install, snapshot.release, roster, agent))
        is_taken = folders[-1] in snapshot.workspaces.values()
        return [] if is_taken else [folder for folder in folders if folder.is_dir()]
    except (LintError, OSError):
        return []
