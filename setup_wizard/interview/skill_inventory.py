"""The skills that are really installed for an agent: those on disk, and those that its gateway reports."""

from pathlib import Path
from typing import NamedTuple

from linters.base.values import Json, list_at, object_at, text_at, value_at
from linters.installed import installed_skills
from setup_wizard.access.roster import Agent
from setup_wizard.access.workspaces import workspace_of
from setup_wizard.core.errors import GatewayError
from setup_wizard.planning.plan import Snapshot
from setup_wizard.run import Run
from setup_wizard.store.locating import package_dir


class Skill(NamedTuple):
    """`problem` is why it does not load. `lacks` is what it needs before the agent is offered it."""

    name: str
    description: str
    problem: str = ""
    lacks: tuple[str, ...] = ()


class SkillInventory:
    def __init__(self, run: Run, snapshot: Snapshot) -> None:
        self._run, self._snapshot, self._roster = run, snapshot, snapshot.access.roster
        self._package = package_dir(snapshot.install)
        self._shared: list[Skill] | None = None
        self.sees_bundled = self._package is not None

    def of(self, agent: Agent) -> dict[str, Skill]:
        found = [*self._shared_skills(), *self._own_skills(agent), *self._reported(agent)]
        # Later sources outrank earlier ones, but a broken copy does not hide one that loads.
        return {skill.name: skill for skill in sorted(found, key=lambda skill: not skill.problem)}

    def _shared_skills(self) -> list[Skill]:
        install, config = self._snapshot.install, self._snapshot.config.value
        if self._shared is None:
            extra = (install.folder(str(folder), config) for folder in list_at(config, "skills", "load", "extraDirs"))
            self._shared = [skill for folder in extra if folder for skill in self._in(folder, extra_dir=True)]
            self._shared += self._in(self._package / "skills") if self._package else []
            for folder in (install.state_dir / "skills", install.home / ".agents" / "skills"):
                self._shared += self._in(folder, links_anywhere=True)
        return self._shared

    def _own_skills(self, agent: Agent) -> list[Skill]:
        snapshot = self._snapshot
        if agent.id not in self._roster.agents:
            return []
        workspace = workspace_of(snapshot.install, snapshot.config.value, snapshot.release, self._roster, agent)
        return self._in(workspace / ".agents" / "skills") + self._in(workspace / "skills")

    def _in(self, root: Path, **how: bool) -> list[Skill]:
        found = installed_skills(str(root), self._snapshot.release.version, lang=self._run.terminal.language, **how)
        return [Skill(skill.name, skill.description, skill.reason) for skill in found]

    def _reported(self, agent: Agent) -> list[Skill]:
        """The gateway also knows plugins' skills and what each one lacks, but says nothing of those it dropped."""
        if not self._run.link.usable:
            return []
        is_new = agent.id not in self._roster.agents
        try:
            reply = self._run.link.gateway().call(
                "skills.status", agentId=self._roster.default.id if is_new else agent.id
            )
        except GatewayError:
            return []
        self.sees_bundled = True
        rows = [row for row in list_at(reply, "skills") if not is_new or value_at(row, "bundled")]
        return [Skill(text_at(row, "name"), text_at(row, "description"), lacks=_lacks(row)) for row in rows]


def _lacks(row: Json) -> tuple[str, ...]:
    missing = [str(need) for kind in object_at(row, "missing") for need in list_at(row, "missing", kind)]
    switches = {
        "disabled": f"skills.entries.{text_at(row, 'name')}.enabled",
        "blockedByAllowlist": "skills.allowBundled",
    }
    return (*missing, *(setting for flag, setting in switches.items() if value_at(row, flag)))
