"""The roster's side of a plan: new agents, skills and models."""

from collections.abc import Sequence

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.base.values import Json, value_at
from linters.openclaw.config.install import Install
from setup_wizard.access.roster import Agent, Roster
from setup_wizard.core.team import Team
from setup_wizard.planning.agents.ownership import KEEPS_PLACES, pin_workspace, settle_ownership
from setup_wizard.planning.draft import Draft

RELEASE_NEEDED = Problem(
    "The config has no roster, and its form depends on the release. Start the gateway, or give --openclaw-version.",
    "配置里还没有 Agent 列表，而它的写法取决于版本。请启动网关，或给出 --openclaw-version。",
    code="plan.release_needed",
)
RESERVED_ID = Problem(
    "OpenClaw keeps the id `{id}` for itself. Choose another.",
    "`{id}` 是 OpenClaw 保留的 ID，请换一个。",
    code="plan.reserved_id",
)
RENAMES = Text("Gives {names} that name.", "改名为 {names}。")
CHANGES_MODEL = Text("Changes the AI model of {names}.", "更换 {names} 的 AI 模型。")
CHANGES_SKILLS = Text("Changes the skills of {names}.", "调整 {names} 的技能。")

# In the releases with a keyed roster, these name OpenClaw's own helper.
_RESERVED_IDS = ("openclaw", "crestodian")


def complete_roster(draft: Draft, install: Install, teams: Sequence[Team]) -> None:
    """Adds the leads and members that the roster lacks, leaving the agents already there their workspaces and chats."""
    roster = Roster(draft.config)
    first = next(iter(roster.agents.values()))
    wanted = {team.lead: team.lead for team in teams} | {m.id: m.name for team in teams for m in team.members}
    newcomers = {agent: name for agent, name in wanted.items() if agent not in roster.agents}
    needs_owner = draft.release.keyed_roster or value_at(draft.config, "agents", "entries") is not None
    if needs_owner and (reserved := [agent for agent in newcomers if agent in _RESERVED_IDS]):
        raise LintError(RESERVED_ID.fill(id=reserved[0]))
    with draft.described_as(KEEPS_PLACES):
        if not first.path and newcomers:
            # The implicit agent would vanish with the first entry.
            _add(draft, first.id, {} if needs_owner else {"default": True})
        if needs_owner and _must_name_owner(roster, growing=bool(newcomers)):
            settle_ownership(draft, install)
    for new_id, name in newcomers.items():
        _add(draft, new_id, {"name": name, "identity": {"name": name}})
    for agent in (agent for agent in Roster(draft.config).agents.values() if agent.id in newcomers):
        pin_workspace(draft, install, agent)


def _must_name_owner(roster: Roster, *, growing: bool) -> bool:
    """A `default` mark still works, with a warning. Like OpenClaw, we replace it only when the roster changes."""
    is_settled = roster.explicit_ownership and len(roster.agents) > 1
    return roster.lacks_owner or (growing and not is_settled)


def _add(draft: Draft, agent_id: str, entry: dict[str, Json]) -> None:
    listed, keyed = (value_at(draft.config, "agents", key) for key in ("list", "entries"))
    if listed is None and keyed is None and draft.release.keyed_roster is None:
        raise LintError(RELEASE_NEEDED)
    if listed is not None:
        draft.append(("agents", "list"), {"id": agent_id, **entry})
    elif keyed is not None or draft.release.keyed_roster:
        draft.put(("agents", "entries", agent_id), entry)
    else:
        draft.put(("agents", "list"), [{"id": agent_id, **entry}])


def give_name(draft: Draft, agent: Agent, name: str) -> None:
    """Its id stays, since its workspace, chats and sessions go by that."""
    if name != agent.name:
        with draft.described_as(RENAMES):
            draft.put((*agent.path, "name"), name)
            if value_at(agent.entry, "identity", "name") is not None:
                draft.put((*agent.path, "identity", "name"), name)


def give_skills(draft: Draft, roster: Roster, agent: Agent, skills: tuple[str, ...], *, replace: bool = False) -> None:
    """An agent with no list, own or inherited, has every skill. A first entry would take the rest away."""
    current = roster.setting(agent, "skills")
    with draft.described_as(CHANGES_SKILLS):
        if replace:
            if current is None or set(current) != set(skills):
                draft.put((*agent.path, "skills"), list(skills))
        elif current is not None and not set(skills) <= set(current):
            draft.merge((*agent.path, "skills"), list(skills), inherited=current)


def give_model(draft: Draft, roster: Roster, agent: Agent, model: str) -> None:
    """An agent with a model of its own inherits no fallbacks, so those that it had are written out."""
    if not model or roster.unaliased(model) == roster.model(agent):
        return
    path, fallbacks = (*agent.path, "model"), roster.fallbacks(agent)
    with draft.described_as(CHANGES_MODEL):
        draft.put((*path, "primary") if fallbacks or isinstance(agent.entry.get("model"), dict) else path, model)
        if fallbacks:
            draft.put((*path, "fallbacks"), list(fallbacks))
