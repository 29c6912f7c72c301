"""Whether an agent has a tool at all: profiles, allow lists and deny lists, at every level."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from linters.base.values import Json, KeyPath, list_at, object_at, value_at
from setup_wizard.access.patterns import wildcard_matches
from setup_wizard.access.roster import Agent, Roster

SEND, HISTORY, READ, WRITE = "sessions_send", "sessions_history", "read", "write"
SESSIONS_GROUP = "group:sessions"

_GROUPS = {SESSIONS_GROUP: (SEND, HISTORY), "group:openclaw": (SEND, HISTORY), "group:fs": (READ, WRITE)}
_PROFILES = {"minimal": (), "messaging": (SEND, HISTORY)}

Gate = Literal["visibility", "messaging", "pairs", "sandbox", "profile", "allow", "deny", "spawn"]


class Block(NamedTuple):
    """A setting that refuses a delegation. `deliberate` is false where only a default does."""

    gate: Gate
    path: KeyPath
    deliberate: bool = True


def names_tool(entry: str, tool: str) -> bool:
    return tool in _GROUPS.get(entry.strip().lower(), ()) or wildcard_matches(entry, tool)


class ToolPolicy:
    """`by_provider` and `sandboxed` are switches because the gateway's probe does not apply those layers."""

    def __init__(
        self, config: dict[str, Json], roster: Roster, agent: Agent, *, by_provider: bool, sandboxed: bool
    ) -> None:
        self._config, self._sandboxed = config, sandboxed
        own = (*agent.path, "tools")
        # In each layer the agent's own scope comes first.
        self.layers: list[list[KeyPath]] = [[own, ("tools",)] if agent.path else [("tools",)]]
        if by_provider:
            scopes = (self._provider_scope(scope, roster.model(agent)) for scope in self.layers[0])
            self.layers.append([scope for scope in scopes if scope])

    def blocks(self, tool: str) -> list[Block]:
        found = [block for scopes in self.layers for block in self._layer_blocks(scopes, tool)]
        return found + list(self._sandbox_blocks(tool)) if self._sandboxed else found

    def first_set(self, scopes: list[KeyPath], *keys: str) -> KeyPath | None:
        paths = ((*scope, *keys) for scope in scopes)
        return next((path for path in paths if value_at(self._config, *path) is not None), None)

    def _layer_blocks(self, scopes: list[KeyPath], tool: str) -> Iterator[Block]:
        profile = self.first_set(scopes, "profile")
        lacking = profile and tool not in _PROFILES.get(value_at(self._config, *profile), (tool,))
        if profile and lacking and not self._lists(self.first_set(scopes, "alsoAllow"), tool):
            yield Block("profile", profile)
        for scope in scopes:
            if list_at(self._config, *scope, "allow") and not self._lists((*scope, "allow"), tool):
                yield Block("allow", (*scope, "allow"))
            if self._lists((*scope, "deny"), tool):
                yield Block("deny", (*scope, "deny"))

    def _sandbox_blocks(self, tool: str) -> Iterator[Block]:
        allow, extra, deny = (
            self.first_set(self.layers[0], "sandbox", "tools", key) for key in ("allow", "alsoAllow", "deny")
        )
        if allow and list_at(self._config, *allow) and not (self._lists(allow, tool) or self._lists(extra, tool)):
            yield Block("allow", allow)
        if deny and self._lists(deny, tool):
            yield Block("deny", deny)

    def _lists(self, path: KeyPath | None, tool: str) -> bool:
        return path is not None and any(names_tool(entry, tool) for entry in list_at(self._config, *path))

    def _provider_scope(self, scope: KeyPath, model: str) -> KeyPath | None:
        keys = {key.strip().lower(): key for key in object_at(self._config, *scope, "byProvider")}
        key = keys.get(model.lower()) or keys.get(model.lower().partition("/")[0])
        return (*scope, "byProvider", key) if key else None
