"""May A reach B, and which settings stop it? Detection, planning, `doctor` and `explain` all ask here."""

from linters.base.values import Json, list_at, value_at
from linters.openclaw.releases import Release
from setup_wizard.access.patterns import wildcard_matches
from setup_wizard.access.roster import Agent, Roster, normal_id
from setup_wizard.access.tool_policy import HISTORY, SEND, Block, ToolPolicy

VISIBILITY = ("tools", "sessions", "visibility")
MESSAGING = ("tools", "agentToAgent", "enabled")
PAIRS = ("tools", "agentToAgent", "allow")
SANDBOX_CLAMP = ("agents", "defaults", "sandbox", "sessionToolsVisibility")
SPAWN = ("subagents", "allowAgents")
PING_PONG = ("session", "agentToAgent", "maxPingPongTurns")


class Access:
    def __init__(self, config: dict[str, Json], release: Release) -> None:
        self.config, self.release = config, release
        self.roster = Roster(config)
        self._pairs = {entry.strip() for entry in list_at(config, *PAIRS)}
        self._pair_patterns = [entry for entry in self._pairs if "*" in entry]

    def blocks(self, source: str, target: str, tool: str = SEND) -> list[Block]:
        """Every setting that refuses the tool, called by one agent on another's session."""
        return self._blocks(source, target, tool, by_provider=True, sandboxed=self.sandboxed(source))

    def probe_blocks(self, source: str, target: str) -> list[Block]:
        """What the gateway's probe meets. It has no model, and on older releases no sandbox."""
        sandboxed = self.sandboxed(source) and self.release.probe_sees_sandbox
        return self._blocks(source, target, HISTORY, by_provider=False, sandboxed=sandboxed)

    def global_blocks(self) -> list[Block]:
        visibility, messaging = value_at(self.config, *VISIBILITY), value_at(self.config, *MESSAGING)
        found = []
        if self.release.has_visibility and (visibility or self.release.default_visibility) != "all":
            found.append(Block("visibility", VISIBILITY, deliberate=visibility is not None))
        if not (self.release.messaging_by_default if messaging is None else messaging):
            found.append(Block("messaging", MESSAGING, deliberate=messaging is not None))
        return found

    def paired(self, agent: str) -> bool:
        """An exact entry must match in case too; a wildcard need not."""
        listed = not self._pairs or agent in self._pairs
        return listed or any(wildcard_matches(pattern, agent) for pattern in self._pair_patterns)

    def sandboxed(self, agent: str) -> bool:
        """`non-main` counts: it covers every chat but one, the test session among them."""
        return self.roster.setting(self.roster.agents[agent], "sandbox", "mode") in ("all", "non-main")

    def policy(self, agent: str) -> ToolPolicy:
        return self._policy(self.roster.agents[agent], by_provider=True, sandboxed=self.sandboxed(agent))

    def has_tool(self, agent: str, tool: str) -> bool:
        return not self.policy(agent).blocks(tool)

    @property
    def could_stop_echoes(self) -> bool:
        return self.release.has_ping_pong_limit and value_at(self.config, *PING_PONG) != 0

    def spawn_list(self, source: str) -> list[str]:
        return list(self.roster.setting(self.roster.agents[source], *SPAWN) or ())

    def unspawnable(self, source: str, targets: list[str]) -> list[str]:
        entries = [entry.strip() for entry in self.spawn_list(source)]
        allowed = {normal_id(entry) for entry in entries if entry}
        return [] if "*" in entries else [target for target in targets if target not in allowed]

    def _policy(self, agent: Agent, *, by_provider: bool, sandboxed: bool) -> ToolPolicy:
        return ToolPolicy(self.config, self.roster, agent, by_provider=by_provider, sandboxed=sandboxed)

    def _blocks(self, source: str, target: str, tool: str, *, by_provider: bool, sandboxed: bool) -> list[Block]:
        found = self.global_blocks()
        if not (self.paired(source) and self.paired(target)):
            found.append(Block("pairs", PAIRS))
        if sandboxed and value_at(self.config, *SANDBOX_CLAMP) != "all":
            found.append(Block("sandbox", SANDBOX_CLAMP))
        policy = self._policy(self.roster.agents[source], by_provider=by_provider, sandboxed=sandboxed)
        return found + policy.blocks(tool)
