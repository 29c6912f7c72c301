"""Phase 1: who the team is and how it works, one question at a time."""

import dataclasses
from typing import NamedTuple

from msgspec import convert
from msgspec.structs import asdict, replace

from linters.base.errors import InputError
from linters.base.text import Text
from linters.base.values import Json, dotted
from setup_wizard.access.roster import Agent
from setup_wizard.core.messages import answer_texts, detect_texts, doctor_texts, drift_texts, gate_texts, question_texts
from setup_wizard.core.team import Member, Team
from setup_wizard.gateway.connection import Connection
from setup_wizard.interview import questions
from setup_wizard.interview.agent_names import members_named
from setup_wizard.interview.question import Situation, answer, answer_all
from setup_wizard.interview.skill_inventory import SkillInventory
from setup_wizard.planning.consent import needing_consent
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.ui.prompter import Prompt, Prompter
from setup_wizard.ui.terminal import CAUTION


class Interview(NamedTuple):
    team: Team
    consented: bool
    warnings: list[Text]


def interview(prompter: Prompter, connection: Connection, snapshot: Snapshot, newcomer: str | None) -> Interview:
    """With a newcomer, the rest of a recorded team stays as it is and is not asked about."""
    roster, recorded = snapshot.access.roster, snapshot.teams[0].team if snapshot.teams else None
    at = Situation(prompter, snapshot, roster, SkillInventory(connection, snapshot, prompter.terminal.language), [])
    if newcomer and recorded:
        if recorded.lead not in roster.agents:
            raise InputError(doctor_texts.in_full(drift_texts.DELETED_LEAD.fill(agent=recorded.lead)))
        members = {member.id: member for member in recorded.members if member.id in roster.agents}
        members[newcomer] = _ask_member(at, newcomer, _key_of(at, recorded.lead, newcomer), members.get(newcomer))
        team = replace(recorded, members=tuple(members.values()))
    else:
        # An answers file means the same wherever it is used, so only a person is offered their earlier answers.
        team = _ask_team(at, None if prompter.assume_defaults else recorded, newcomer)
    return Interview(team, _ask_consent(prompter, snapshot, team), at.warnings)


def _ask_team(at: Situation, earlier: Team | None, newcomer: str | None) -> Team:
    if earlier and earlier.lead in at.roster.agents:
        at.earlier = asdict(earlier) | {"agents": earlier.member_ids}
    lead_question, agents_question = questions.WHO
    lead = at.answered["lead"] = answer(lead_question, at)
    if newcomer:
        keys = {newcomer: _key_of(at, lead, newcomer)}
    elif len(at.roster.agents) == 1 and at.prompter.given("agents") is None:
        keys = _ask_for_new_agent(at, lead)
    else:
        keys = answer(agents_question, at)
    known = {member.id: member for member in earlier.members} if earlier else {}
    members = [_ask_member(at, member, key, known.get(member)) for member, key in keys.items()]
    return convert(answer_all(questions.HOW, at) | {"members": members}, Team)


def _ask_for_new_agent(at: Situation, lead: str) -> dict[str, str]:
    def check(typed: str) -> dict[str, str]:
        return members_named(at.roster, lead, {typed: {"create": True}} if typed else {})

    interactive = at.prompter.terminal.interactive
    return (
        dict(at.prompter.prompt(Prompt(question_texts.ASK_NEW_AGENT, "text", check=check)))
        if interactive
        else check("")
    )


def _key_of(at: Situation, lead: str, newcomer: str) -> str:
    """People write an agent's name, or its id in another case."""
    if newcomer == lead:
        raise InputError(answer_texts.LEAD_IS_MEMBER.fill(id=lead))
    found = {key: at.roster.find(key) for key in at.prompter.given("agents") or ()}
    return next((key for key, agent in found.items() if (agent.id if agent else key.lower()) == newcomer), newcomer)


def _ask_member(team: Situation, member: str, key: str, earlier: Member | None) -> Member:
    agent = team.roster.agents.get(member) or Agent(member, (), {})
    kept: dict[str, Json] = (
        {"role": earlier.role, "skills": earlier.skills, "vision": earlier.vision} if earlier else {}
    )
    at = dataclasses.replace(team, path=(*team.path, "agents", key), earlier=kept, agent=agent, answered={})
    return convert(answer_all(questions.MEMBER, at) | {"id": member}, Member)


def _ask_consent(prompter: Prompter, snapshot: Snapshot, team: Team) -> bool:
    blocks = needing_consent(snapshot, [team])
    consented = prompter.given("widen_visibility")
    if blocks and consented is None and prompter.terminal.interactive:
        for block in blocks:
            why = gate_texts.GATES[block.gate].fill(lead=team.lead)
            prompter.terminal.tell(detect_texts.FOUND_RESTRICTION.fill(setting=dotted(block.path), why=why), CAUTION)
        consented = prompter.prompt(Prompt(question_texts.ASK_WIDEN, "flag", False))
    if blocks and not consented:
        raise InputError(answer_texts.NO_CONSENT.fill(settings=[dotted(block.path) for block in blocks]))
    return bool(consented)
