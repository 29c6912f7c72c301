"""An agent that has been moved away from its memory, or may be."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.base.values import text_at
from setup_wizard.access.gates import Access
from setup_wizard.access.roster import IMPLICIT_AGENT, Agent, Roster
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.workspaces import unpinned_default, workspace_of
from setup_wizard.core.finding import Finding, at_setting, error_if
from setup_wizard.doctor.check import check
from setup_wizard.planning.agents.ownership import pin_marked_default
from setup_wizard.planning.draft import Draft
from setup_wizard.planning.intent import Intent

WORKSPACE_MOVED = Problem(
    "{agent} now works in {new}, away from the memory in {old}, which no agent uses.",
    "{agent} 现在的工作区是 {new}，而记忆还留在 {old}，没有 Agent 在用。",
    Text(
        "Pin its workspace: set {setting} to {old}. First copy over whatever it has written in the new folder.",
        "请固定它的工作区：把 {setting} 设为 {old}。如果它已在新文件夹里写了东西，先复制过去。",
    ),
    code="agent.workspace_moved",
)
WORKSPACE_UNPINNED = Problem(
    "Only the retired mark `default: true` keeps {agent} in {folder}. OpenClaw can forget that mark when it reloads, "
    "and {agent} then works in an empty folder, without its memory.",
    "{agent} 的工作区 {folder} 只靠已停用的 `default: true` 标记维持。OpenClaw 重新加载时可能忘掉这个标记，"
    "{agent} 就会改用一个空文件夹，失去记忆。",
    Text("Pin its workspace: set {setting} to {folder}.", "请固定它的工作区：把 {setting} 设为 {folder}。"),
    code="agent.workspace_unpinned",
)


_MEMORY = ("MEMORY.md", "memory.md", "memory")


class LeftMemory(NamedTuple):
    """The workspace that a lone agent would have, which holds a memory and is now nobody's."""

    folder: Path
    agent: Agent
    has_new_memory: bool


def _pin_workspace(snapshot: Snapshot, draft: Draft) -> None:
    left = left_memory(snapshot)
    if left and not left.has_new_memory:
        draft.put((*left.agent.path, "workspace"), snapshot.install.portable(left.folder))
    if memory_at_risk(snapshot):
        pin_marked_default(draft, snapshot)


@check(fix=_pin_workspace)
def moved_workspaces(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    config, workspaces = snapshot.config, snapshot.workspaces
    if left := left_memory(snapshot):
        agent, is_clear = left.agent, not left.has_new_memory
        problem = WORKSPACE_MOVED.fill(agent=agent.label, old=left.folder, new=workspaces[agent.id])
        yield at_setting(config, (*agent.path, "workspace"), problem, error_if(is_clear), [agent.id], fixable=is_clear)
    elif at_risk := memory_at_risk(snapshot):
        problem = WORKSPACE_UNPINNED.fill(agent=at_risk.label, folder=workspaces[at_risk.id])
        yield at_setting(config, (*at_risk.path, "workspace"), problem, "warning", [at_risk.id], fixable=True)


def memory_at_risk(snapshot: Snapshot) -> Agent | None:
    agent = unpinned_default(snapshot.release, snapshot.access.roster)
    folder = agent and snapshot.workspaces.get(agent.id)
    return agent if folder and _has_memory(folder) else None


def left_memory(snapshot: Snapshot) -> LeftMemory | None:
    roster = snapshot.access.roster
    lone = Roster({"agents": {"defaults": roster.defaults}})
    try:
        folder = workspace_of(snapshot.install, snapshot.release, lone, lone.default)
    except LintError:
        return None
    if not _has_memory(folder) or folder in snapshot.workspaces.values():
        return None
    agent = roster.agents.get(IMPLICIT_AGENT, roster.default)
    now = None if text_at(agent.entry, "workspace") else snapshot.workspaces.get(agent.id)
    return LeftMemory(folder, agent, _has_memory(now)) if now else None


def _has_memory(folder: Path) -> bool:
    try:
        return any((folder / name).exists() for name in _MEMORY)
    except OSError:
        return False
