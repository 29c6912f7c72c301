"""The roster's side of a plan: new agents, skills and models."""

from linters.base.errors import InputError
from linters.base.values import Json, value_at
from setup_wizard.access.roster import Agent, Roster
from setup_wizard.core.messages import plan_texts
from setup_wizard.core.team import Member
from setup_wizard.planning.draft import Draft


def complete_roster(draft: Draft, members: tuple[Member, ...]) -> None:
    """Adds the members that the roster lacks, leaving the agents already there their workspaces and chats."""
    roster = Roster(draft.config)
    first = next(iter(roster.agents.values()))
    newcomers = [member for member in members if member.id not in roster.agents]
    if newcomers and len(roster.agents) == 1 and roster.explicit_ownership:
        raise InputError(plan_texts.SOLE_OWNER.fill(id=newcomers[0].id))
    if not first.path:
        # The implicit agent would vanish with the first entry.
        _add(draft, first.id, {"default": True})
    elif len(roster.agents) + len(newcomers) > 1 and not (roster.marked_default or roster.explicit_ownership):
        _name_an_owner(draft, first, only_agent=len(roster.agents) == 1)
    for member in newcomers:
        _add(draft, member.id, {"name": member.name} if member.name != member.id else {})


def _name_an_owner(draft: Draft, first: Agent, *, only_agent: bool) -> None:
    """The new releases refuse several agents with no owner. The `default` mark keeps workspace and chats in place."""
    keyed = first.path[1] == "entries"
    if (only_agent and keyed) or (draft.release.keyed_roster and not keyed):
        draft.put((*first.path, "default"), True)
    elif draft.release.keyed_roster:
        draft.put(("agents", "ownership"), "explicit")


def _add(draft: Draft, agent_id: str, entry: dict[str, Json]) -> None:
    listed, keyed = (value_at(draft.config, "agents", key) for key in ("list", "entries"))
    if listed is None and keyed is None and draft.release.keyed_roster is None:
        raise InputError(plan_texts.RELEASE_NEEDED)
    if listed is not None:
        draft.append(("agents", "list"), {"id": agent_id, **entry})
    elif keyed is not None or draft.release.keyed_roster:
        draft.put(("agents", "entries", agent_id), entry)
    else:
        draft.put(("agents", "list"), [{"id": agent_id, **entry}])


def give_skills(draft: Draft, roster: Roster, agent: Agent, skills: tuple[str, ...], *, replace: bool = False) -> None:
    """An agent with no list, own or inherited, has every skill. A first entry would take the rest away."""
    current = roster.setting(agent, "skills")
    if replace:
        if current is None or set(current) != set(skills):
            draft.put((*agent.path, "skills"), list(skills))
    elif current is not None and not set(skills) <= set(current):
        draft.merge((*agent.path, "skills"), list(skills), inherited=current)


def give_model(draft: Draft, roster: Roster, agent: Agent, model: str) -> None:
    if model and roster.unaliased(model) != roster.model(agent):
        with_fallbacks = isinstance(agent.entry.get("model"), dict)
        draft.put((*agent.path, "model", "primary") if with_fallbacks else (*agent.path, "model"), model)
