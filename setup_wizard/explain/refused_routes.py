"""Which agent met a refusal, and at which setting. The error seldom says, so the likeliest routes are tried first."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from linters.base.text import Text
from linters.base.values import dotted
from linters.openclaw.config.reader import Config
from setup_wizard.access.chats.audiences import shut_in_some_chats
from setup_wizard.access.gate_table import GATES, ShutGate
from setup_wizard.access.gates import Access, gate_cause
from setup_wizard.access.tools.catalog import SEND, SPAWN
from setup_wizard.core.finding import Finding
from setup_wizard.explain.mentions import Mentions
from setup_wizard.gateway.errors.known import Known
from setup_wizard.planning.intent import Intent

STOPS = Text(
    "{setting} stops {source} from reaching {targets}: {why}", "{setting} 挡住了 {source} 联系 {targets}：{why}"
)


SPAWN_GATES = [name for name, gate in GATES.items() if gate.way == "spawn"]

Routes = list[tuple[str, str]]


class RefusedRoutes:
    def __init__(self, config: Config, access: Access, intent: Intent, known: Known, mentions: Mentions) -> None:
        self._config, self._access, self._links = config, access, intent.links
        self._gates, self._mentions = known.gates, mentions
        self.is_about_a_tool = "profile" in known.gates
        self.leads = intent.leads(access.roster)
        usual_tool = SPAWN if known.gates[0] in SPAWN_GATES else SEND
        self.tool = (self.is_about_a_tool and mentions.tool) or usual_tool

    def refusals(self) -> list[Finding]:
        for routes in self._routes_by_likelihood():
            refused = defaultdict(list)
            for source, target in dict.fromkeys(routes):
                shut_gates = self._shut_gates(source, target) if source != target else []
                for shut in (shut for shut in shut_gates if shut.gate in self._gates):
                    refused[source, shut].append(target)
            if refused:
                return [self._refusal(shut, source, targets) for (source, shut), targets in refused.items()]
        return []

    def next_in_line(self, source: str, targets: Sequence[str]) -> list[ShutGate]:
        """What would refuse the same call once this error's cause is gone."""
        found = (shut for target in targets for shut in self._all_shut_gates(source, target))
        return list(dict.fromkeys(shut for shut in found if shut.gate not in self._gates))

    def _refusal(self, shut: ShutGate, source: str, targets: list[str]) -> Finding:
        roster, setting = self._access.roster, dotted(shut.path)
        gate = gate_cause(self._access, shut, source, targets, self.tool)
        summary = STOPS.fill(
            setting=setting, why=gate, source=roster.agents[source].label, targets=roster.labels(targets)
        )
        place = self._config.place(shut.path)
        return Finding(summary.advise(gate.next_step), "error", (source, *targets), (setting,), place, gate=gate)

    def _routes_by_likelihood(self) -> Iterator[Routes]:
        agents, named = list(self._access.roster.agents), self._mentions.agents
        meant = self._meant_routes()
        from_named = [route for route in meant if route[0] in named]
        to_named = [(lead, agent) for lead in self.leads for agent in named]
        by_named = [(agent, lead) for agent in named for lead in self.leads]
        yield from (from_named, by_named, to_named) if self.is_about_a_tool else (to_named, from_named)
        yield meant
        yield [(lead, agent) for lead in self.leads for agent in agents]
        # Nobody wants a member to spawn its lead, while many a member tries to send to it.
        targets = named if self._gates[0] in SPAWN_GATES else self.leads
        yield [(agent, target) for agent in named for target in targets]
        yield [(agent, target) for agent in agents for target in targets]

    def _meant_routes(self) -> Routes:
        """Only a lead that is itself a member can be too deep."""
        meant = [(link.lead, link.member) for link in self._links]
        members = {member for _, member in meant} if "depth" in self._gates else set()
        return [route for route in meant if route[0] in members] or meant

    def _shut_gates(self, source: str, target: str) -> list[ShutGate]:
        access = self._access
        if self.is_about_a_tool:
            return access.policy(source).withholding(self.tool) + shut_in_some_chats(access, source, self.tool)
        return self._all_shut_gates(source, target) if source in self._callers else []

    @cached_property
    def _callers(self) -> set[str]:
        """A refused spawn lists whom its caller may start. Where that fits nobody, the file has changed since."""
        agents, allowed = set(self._access.roster.agents), self._mentions.allowed_targets
        if allowed is None:
            return agents
        fitting = {agent for agent in agents if self._access.spawn_targets(agent) - {agent} == allowed - {agent}}
        return fitting if allowed and fitting else fitting | set(self.leads)

    def _all_shut_gates(self, source: str, target: str) -> list[ShutGate]:
        if self.tool != SPAWN:
            return self._access.shut_to_send(source, target)
        return self._access.shut_to_spawn(source, target, self._access.max_spawn_depth if "depth" in self._gates else 0)
