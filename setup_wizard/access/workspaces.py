"""Where each agent works, worked out as OpenClaw works it out."""

from pathlib import Path

from linters.base.errors import LintError
from linters.base.text import Problem
from linters.base.values import text_at
from linters.openclaw.config.install import Install
from linters.openclaw.config.variables import is_unresolved
from linters.openclaw.releases import Release
from setup_wizard.access.roster import Agent, Roster

WORKSPACE_UNKNOWN = Problem(
    "The workspace of {agent} is not a path on this machine, or uses a ${{VARIABLE}} that is not set. "
    "Set the variable, or run this where the gateway runs.",
    "{agent} 的 workspace 不是本机路径，或用到了未设置的 ${{变量}}。请设置该变量，或在网关所在的机器上运行。",
    code="plan.workspace_unknown",
)
WORKSPACE_ELSEWHERE = Problem(
    "The workspace of {agent}, {path}, was not found on this machine; it looks like a container's. Nothing was "
    "written. Set OPENCLAW_WORKSPACE_DIR to the folder that is mounted as .openclaw/workspace, move the workspace "
    "below the config's folder, or run this inside the container. With no container, create that folder first.",
    "在本机没有找到 {agent} 的工作区 {path}，它像是容器里的路径。没有写入任何内容。"
    "请把 OPENCLAW_WORKSPACE_DIR 设为挂载到 .openclaw/workspace 的文件夹、把工作区移到配置所在的文件夹下，"
    "或在容器里运行本命令。如果没有用容器，请先创建这个文件夹。",
    code="plan.workspace_elsewhere",
)


def workspace_of(install: Install, release: Release, roster: Roster, agent: Agent) -> Path:
    folder = _named_workspace(install, release, roster, agent)
    if not install.out_of_reach.isdisjoint((folder, *folder.parents)):
        raise LintError(WORKSPACE_ELSEWHERE.fill(agent=agent.label, path=install.as_gateway_sees(folder).as_posix()))
    return folder


def _named_workspace(install: Install, release: Release, roster: Roster, agent: Agent) -> Path:
    own, shared = text_at(agent.entry, "workspace"), text_at(roster.defaults, "workspace")
    inherits = len(roster.agents) == 1 or (not roster.explicit_ownership and agent.id == roster.first_owner.id)
    if own or shared:
        folder = install.folder(own or shared)
        if folder is None:
            problem = WORKSPACE_ELSEWHERE if install.mounts and not is_unresolved(own or shared) else WORKSPACE_UNKNOWN
            raise LintError(problem.fill(agent=agent.label, path=own or shared))
        return folder if own or inherits else folder / agent.id
    if not inherits:
        return install.state_dir / f"workspace-{agent.id}"
    if install.mounts:
        return install.folder(f"{install.mounts[-1][0]}/workspace") or install.state_dir / "workspace"
    if release.workspace_in_state_dir or install.qclaw:
        override = install.env.get("OPENCLAW_WORKSPACE_DIR", "").strip()
        return Path(override).absolute() if override else install.state_dir / "workspace"
    return install.home / ".openclaw" / (f"workspace-{install.profile}" if install.profile else "workspace")


def unpinned_default(release: Release, roster: Roster) -> Agent | None:
    """The agent whose workspace rests on the retired `default` mark alone.

    A gateway forgets that mark when it reloads, and sometimes as it starts, and then gives the agent an empty folder.
    """
    agent = roster.marked_default if release.keyed_roster and len(roster.agents) > 1 else None
    return agent if agent and not roster.explicit_ownership and not text_at(agent.entry, "workspace") else None


def agent_dir(install: Install, agent: Agent) -> Path:
    """Where OpenClaw keeps an agent's credentials and its own state."""
    return install.folder(text_at(agent.entry, "agentDir")) or install.state_dir / "agents" / agent.id / "agent"
