"""The skills that are really installed for an agent: those on disk, and those that its gateway reports."""

from typing import NamedTuple

from linters.base.values import Json, list_at, object_at, text_at, value_at
from setup_wizard.access.roster import Agent
from setup_wizard.access.skills import InstalledSkills
from setup_wizard.access.snapshot import Snapshot


class AvailableSkill(NamedTuple):
    """`problem` is why it does not load. `lacks` is what it needs before the agent is offered it."""

    name: str
    description: str
    problem: str = ""
    lacks: tuple[str, ...] = ()


class SkillInventory:
    def __init__(self, snapshot: Snapshot, language: str) -> None:
        self._language = language
        self._snapshot, self._roster = snapshot, snapshot.access.roster
        self._installed = InstalledSkills(snapshot)
        self.sees_bundled = self._installed.package is not None

    def of(self, agent: Agent) -> dict[str, AvailableSkill]:
        on_disk = (
            AvailableSkill(skill.name, skill.description, skill.loss.cause.render(self._language) if skill.loss else "")
            for skill in self._installed.on_disk(agent)
        )
        # Later sources outrank earlier ones, but a broken copy does not hide one that loads.
        found = sorted([*on_disk, *self._reported(agent)], key=lambda skill: not skill.problem)
        return {skill.name: skill for skill in found}

    def _reported(self, agent: Agent) -> list[AvailableSkill]:
        """The gateway also knows plugins' skills and what each one lacks, but says nothing of those it dropped."""
        is_new = agent.id not in self._roster.agents
        rows = self._snapshot.skill_rows(self._roster.default.id if is_new else agent.id)
        if rows is None:
            return []
        self.sees_bundled = True
        rows = [row for row in rows if not is_new or value_at(row, "bundled")]
        return [AvailableSkill(text_at(row, "name"), text_at(row, "description"), lacks=_lacks(row)) for row in rows]


def _lacks(row: Json) -> tuple[str, ...]:
    missing = [str(need) for kind in object_at(row, "missing") for need in list_at(row, "missing", kind)]
    switches = {
        "disabled": f"skills.entries.{text_at(row, 'name')}.enabled",
        "blockedByAllowlist": "skills.allowBundled",
    }
    return (*missing, *(setting for flag, setting in switches.items() if value_at(row, flag)))
