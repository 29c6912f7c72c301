"""The agents of a config, whichever way the release lists them."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from linters.base.values import Json, KeyPath, folded, list_at, object_at, text_at, value_at

IMPLICIT_AGENT = "main"
VALID_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


class Agent(NamedTuple):
    """`path` is where its entry stands, and is empty for the implicit agent of a config with no roster."""

    id: str
    path: KeyPath
    entry: dict[str, Json]

    @property
    def name(self) -> str:
        return text_at(self.entry, "name") or text_at(self.entry, "identity", "name") or self.id

    @property
    def label(self) -> str:
        return self.id if self.name.lower() == self.id else f"{self.name} ({self.id})"


def normal_id(written: str, otherwise: str = IMPLICIT_AGENT) -> str:
    """The id as OpenClaw spells it in session keys. `otherwise` is for one without a Latin letter or a digit."""
    lowered = written.strip().lower()
    if VALID_ID.fullmatch(lowered):
        return lowered
    return re.sub(r"[^a-z0-9_-]+", "-", lowered).strip("-")[:64] or otherwise


class Roster:
    def __init__(self, config: dict[str, Json]) -> None:
        self._config = config
        self.defaults = object_at(config, "agents", "defaults")
        self.agents: dict[str, Agent] = {}
        written: list[tuple[str, KeyPath]] = [
            (key, ("agents", "entries", key)) for key in object_at(config, "agents", "entries")
        ] or [
            (text_at(entry, "id"), ("agents", "list", index))
            for index, entry in enumerate(list_at(config, "agents", "list"))
        ]
        for name, path in written:
            self.agents.setdefault(normal_id(name), Agent(normal_id(name), path, object_at(config, *path)))
        if not self.agents:
            self.agents[IMPLICIT_AGENT] = Agent(IMPLICIT_AGENT, (), {})

    @property
    def explicit_ownership(self) -> bool:
        return text_at(self._config, "agents", "ownership") == "explicit"

    @cached_property
    def marked_default(self) -> Agent | None:
        return next((agent for agent in self.agents.values() if agent.entry.get("default") is True), None)

    @property
    def first_owner(self) -> Agent:
        """The one that has the shared workspace and the unbound chats, until ownership is explicit."""
        return self.marked_default or next(iter(self.agents.values()))

    @property
    def lacks_owner(self) -> bool:
        return len(self.agents) > 1 and not (self.explicit_ownership or self.marked_default)

    @property
    def default(self) -> Agent:
        system_agent = self.agents.get(text_at(self.defaults, "systemAgent", "agentId").lower())
        by_name = self.agents.get(IMPLICIT_AGENT) if self.explicit_ownership else None
        return self.marked_default or system_agent or by_name or next(iter(self.agents.values()))

    def find(self, typed: str) -> Agent | None:
        """An agent by its id in any case, or by a name that only it has."""
        wanted = folded(typed)
        if wanted in self.agents:
            return self.agents[wanted]
        named = [agent for agent in self.agents.values() if wanted in (folded(agent.name), folded(_written_id(agent)))]
        return named[0] if len(named) == 1 else None

    def holder_of(self, path: KeyPath) -> Agent | None:
        """The agent in whose entry a setting stands."""
        return self._by_path.get(path[:3])

    @cached_property
    def _by_path(self) -> dict[KeyPath, Agent]:
        return {agent.path: agent for agent in self.agents.values()}

    def labels(self, ids: Iterable[str]) -> list[str]:
        """Each agent once, as people know it. One that was deleted has only its id."""
        return [self.agents[id].label if id in self.agents else id for id in dict.fromkeys(ids)]

    def names(self, ids: Iterable[str]) -> list[str]:
        """As `labels`, but with an id only where two agents share a name."""
        agents = (self.agents.get(id) or Agent(id, (), {}) for id in dict.fromkeys(ids))
        return [agent.label if self._name_counts[folded(agent.name)] > 1 else agent.name for agent in agents]

    @cached_property
    def _name_counts(self) -> Counter[str]:
        return Counter(folded(agent.name) for agent in self.agents.values())

    def setting(self, agent: Agent, *keys: str) -> Json:
        """An agent's own value, else the one that it inherits from `agents.defaults`."""
        own = value_at(agent.entry, *keys)
        return value_at(self.defaults, *keys) if own is None else own

    def model(self, agent: Agent) -> str:
        return self.first_model(agent.entry, self.defaults)

    def first_model(self, *holders: Json) -> str:
        names = (text_at(holder, "model") or text_at(holder, "model", "primary") for holder in holders)
        return self.unaliased(next(filter(None, names), ""), *holders)

    def fallbacks(self, agent: Agent) -> list[str]:
        """An agent that names a model of its own inherits none."""
        own = value_at(agent.entry, "model", "fallbacks")
        if own is None and not (text_at(agent.entry, "model") or text_at(agent.entry, "model", "primary")):
            return list_at(self.defaults, "model", "fallbacks")
        return list_at(own)

    def unaliased(self, model: str, *holders: Json) -> str:
        """An agent's entry among the `holders` can have aliases of its own, which come first."""
        aliases = [pair for holder in (*holders, self.defaults) for pair in object_at(holder, "models").items()]
        return next(
            (name for name, entry in aliases if model and text_at(entry, "alias").lower() == model.lower()), model
        )


def _written_id(agent: Agent) -> str:
    return text_at(agent.entry, "id")
