"""What one install says about the agents that a text names."""

from collections import defaultdict
from functools import cached_property

from linters.base.values import KeyPath, value_at
from setup_wizard.access.gate_table import PING_PONG
from setup_wizard.access.reach import Ability, Reach, reach
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.tools.catalog import EXEC, READ, WRITE
from setup_wizard.core.finding import Finding
from setup_wizard.doctor.examination import problems_in
from setup_wizard.explain.mentions import Mentions
from setup_wizard.explain.symptoms.symptom import CHAT_FAULTS
from setup_wizard.planning.intent import intent_of


class Context:
    def __init__(self, snapshot: Snapshot, text: str) -> None:
        self.snapshot, self.access = snapshot, snapshot.access
        self.intent = intent_of(snapshot)
        self.mentions = Mentions(text, self.access.roster)
        self.agents = self.mentions.agents or list(self.access.roster.agents)

    @cached_property
    def every_problem(self) -> list[Finding]:
        return problems_in(self.snapshot)

    def problems(self, codes: tuple[str, ...]) -> list[Finding]:
        """The doctor's findings whose codes begin so, less those that are only about agents which are not named."""
        candidates = self.every_problem if codes else []
        return [found for found in candidates if found.code.startswith(codes) and self._bears(found)]

    def _bears(self, found: Finding) -> bool:
        """A chat that goes astray is blamed on the agent that answers, and the finding names the one that should."""
        named = set(self.mentions.agents)
        return not (named and found.agents and named.isdisjoint(found.agents)) or found.code.startswith(CHAT_FAULTS)

    @cached_property
    def shut_routes(self) -> list[Finding]:
        """Where the text says that one agent cannot reach another, that route counts, in a team or not."""
        named, lead = self.mentions.agents, self.access.roster.default.id
        if len(named) > 1:
            leads = (link.lead for link in self.intent.links if link.lead in named and link.member in named)
            lead = next(leads, named[0])
            found = problems_in(self.snapshot, lead)
            return [each for each in found if each.gate and not set(named).isdisjoint(each.agents[1:])]
        if self.intent.links == self.intent.presumed:
            return [each for each in problems_in(self.snapshot, lead) if each.gate and self._bears(each)]
        return []

    @cached_property
    def abilities(self) -> Reach:
        return reach(self.access) | reach(self.access, main_chat=True)

    @cached_property
    def senders(self) -> list[str]:
        return [agent for agent in self.access.roster.agents if Ability(agent, "message") in self.abilities]

    @property
    def echoes_stopped(self) -> bool:
        return self.access.release.has_ping_pong_limit and value_at(self.access.config, *PING_PONG) == 0

    @cached_property
    def withheld_tools(self) -> dict[tuple[KeyPath, str], list[str]]:
        """The agents from which each setting keeps each tool for work."""
        withheld = defaultdict(list)
        for agent in self.agents:
            for tool in (EXEC, READ, WRITE):
                for shut in self.access.policy(agent).withholding(tool):
                    withheld[shut.path, tool].append(agent)
        return withheld
