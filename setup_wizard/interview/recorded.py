"""What is on record of a team, as the answers that stand where none is given."""

from msgspec.structs import asdict, replace

from linters.base.values import Json
from setup_wizard.access.chats.bindings import router_of
from setup_wizard.core.team import Member, Team
from setup_wizard.interview.question import Situation
from setup_wizard.planning.chats.own_chats import scope_of


def recorded_answers(at: Situation, team: Team | None) -> dict[str, Json]:
    """Without those that the answers file overrules by another key."""
    answers: dict[str, Json] = {}
    if team:
        answers = asdict(team) | {"agents": [id for id in team.member_ids if id in at.roster.agents] or None}
        if team.lead not in at.roster.agents:
            del answers["lead"]
        if at.prompter.given("language"):
            del answers["language"]
        if team.via == "spawn" and not team.isolate:
            # That was no choice against isolation, which the team gets if it comes to send.
            del answers["isolate"]
    return answers | ({"via": "send"} if at.prompter.given(*at.path, "mode") else {})


def as_it_is(at: Situation, member: Member) -> Member:
    """Without a name, a model, skills or chats that were changed by hand since, so that they are not changed back."""
    roster, router = at.roster, router_of(at.snapshot.access)
    agent = roster.agents[member.id]
    current = roster.setting(agent, "skills")
    return replace(
        member,
        name=agent.name,
        model=member.model if roster.unaliased(member.model) == roster.model(agent) else "",
        skills=tuple(skill for skill in member.skills if current is None or skill in current),
        replace_skills=member.replace_skills and current is not None and set(current) == set(member.skills),
        chats=tuple(chat for chat in member.chats if router.route(scope_of(chat)).agent == member.id),
    )
