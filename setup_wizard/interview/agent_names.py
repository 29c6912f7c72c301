"""From what a person typed to an agent's id."""

import difflib

from linters.base.errors import InputError
from linters.base.values import Json, value_at
from setup_wizard.access.roster import VALID_ID, Roster
from setup_wizard.core.messages import answer_texts
from setup_wizard.core.team import Team


def existing_agent(roster: Roster, typed: str) -> str:
    agent = roster.find(typed)
    if agent is None:
        near = difflib.get_close_matches(typed.lower(), roster.agents)
        known = [roster.agents[id].label for id in near or roster.agents]
        problem = answer_texts.ONLY_AGENT if len(roster.agents) == 1 else answer_texts.UNKNOWN_AGENT
        raise InputError(problem.fill(id=typed, known=known))
    return agent.id


def existing_or_new_agent(roster: Roster, typed: str) -> str:
    if agent := roster.find(typed):
        return agent.id
    if not VALID_ID.fullmatch(typed.strip().lower()):
        raise InputError(answer_texts.BAD_ID.fill(id=typed))
    return typed.strip().lower()


def members_named(roster: Roster, lead: str, agents: Json) -> dict[str, str]:
    """Each member's id, with the key under which its answers stand."""
    if not agents:
        raise InputError(answer_texts.ONE_AGENT if len(roster.agents) == 1 else answer_texts.NO_AGENTS)
    members: dict[str, str] = {}
    for typed in agents:
        member = (existing_or_new_agent if value_at(agents, typed, "create") else existing_agent)(roster, typed)
        if member in members:
            raise InputError(answer_texts.DUPLICATE.fill(key=f"agents.{member}"))
        if member == lead:
            raise InputError(answer_texts.LEAD_IS_MEMBER.fill(id=lead))
        members[member] = typed
    return members


def member_of(team: Team, typed: str, key: str) -> str:
    member = team.find(typed)
    if member is None:
        raise InputError(answer_texts.NOT_IN_TEAM.fill(key=key, id=typed, known=team.member_ids))
    return member
