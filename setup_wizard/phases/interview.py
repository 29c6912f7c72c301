"""Phase 1: who the team is and how it works, one question at a time."""

import difflib
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from linters.base.errors import InputError
from linters.base.text import Text
from linters.base.values import Json, dotted, value_at
from setup_wizard.access.roster import VALID_ID, Roster
from setup_wizard.core.messages import answer_texts, checklist_texts, detect_texts, doctor_texts, question_texts
from setup_wizard.core.team import Team
from setup_wizard.gateway.connection import Connection
from setup_wizard.interview.member_questions import MemberQuestions
from setup_wizard.planning.draft import Draft
from setup_wizard.planning.gate_changes import needing_consent, team_blocks
from setup_wizard.planning.members import complete_roster
from setup_wizard.planning.plan import Snapshot
from setup_wizard.ui.prompter import Choice, Prompter, Question, named_choices
from setup_wizard.ui.terminal import CAUTION


class Interview(NamedTuple):
    team: Team
    consented: bool
    warnings: list[Text]


def interview(prompter: Prompter, connection: Connection, snapshot: Snapshot, newcomer: str | None = None) -> Interview:
    """With a newcomer, the rest of a recorded team stays as it is and is not asked about."""
    roster = snapshot.access.roster
    recorded = snapshot.record.team if snapshot.record else None
    members = MemberQuestions(prompter, connection, snapshot)
    if newcomer and recorded:
        team = _with_newcomer(prompter, roster, recorded, members, newcomer)
    else:
        # An answers file means the same wherever it is used, so only a person is offered their earlier answers.
        earlier = recorded if recorded and not prompter.assume_defaults else Team("", ())
        lead = _ask_lead(prompter, roster, earlier)
        ids = [newcomer] if newcomer else _ask_members(prompter, roster, lead, earlier)
        _key_answers_by_id(prompter, roster)
        _refuse_lead_as_member(lead, ids)
        known = {member.id: member for member in earlier.members}
        language = prompter.given("language") or (recorded.language if recorded else prompter.terminal.language)
        team = replace(
            earlier, lead=lead, members=tuple(members.ask(id, known.get(id)) for id in ids), language=language
        )
        team = _ask_ways_of_working(prompter, snapshot, team)
    return Interview(team, _ask_consent(prompter, snapshot, team), members.warnings)


def existing_agent(roster: Roster, typed: str) -> str:
    agent = roster.find(typed)
    if agent is None:
        near = difflib.get_close_matches(typed.lower(), roster.agents)
        known = [roster.agents[id].label for id in near or roster.agents]
        raise InputError(
            (answer_texts.ONLY_AGENT if len(roster.agents) == 1 else answer_texts.UNKNOWN_AGENT).fill(
                id=typed, known=known
            )
        )
    return agent.id


def existing_or_new_agent(roster: Roster, typed: str) -> str:
    if agent := roster.find(typed):
        return agent.id
    if not VALID_ID.fullmatch(typed.strip().lower()):
        raise InputError(answer_texts.BAD_ID.fill(id=typed))
    return typed.strip().lower()


def _with_newcomer(
    prompter: Prompter, roster: Roster, recorded: Team, questions: MemberQuestions, newcomer: str
) -> Team:
    if recorded.lead not in roster.agents:
        raise InputError(doctor_texts.DRIFT_DELETED_LEAD.fill(agent=recorded.lead))
    _key_answers_by_id(prompter, roster)
    _refuse_lead_as_member(recorded.lead, [newcomer])
    members = {member.id: member for member in recorded.members if member.id in roster.agents}
    members[newcomer] = questions.ask(newcomer, members.get(newcomer))
    return replace(recorded, members=tuple(members.values()))


def _ask_lead(prompter: Prompter, roster: Roster, earlier: Team) -> str:
    default = earlier.lead if earlier.lead in roster.agents else roster.default.id
    if len(roster.agents) == 1 and prompter.given("lead") is None:
        return default
    choices = [Choice(agent.id, agent.label) for agent in roster.agents.values()]
    question = Question(
        ("lead",), question_texts.ASK_LEAD, "one", default, choices, lambda typed: existing_agent(roster, typed)
    )
    return str(prompter.ask(question))


def _ask_members(prompter: Prompter, roster: Roster, lead: str, earlier: Team) -> list[str]:
    others = [agent for agent in roster.agents.values() if agent.id != lead]

    def resolved(answer: Json) -> list[str]:
        if not answer:
            raise InputError(answer_texts.NO_AGENTS)
        creates = {typed: value_at(answer, typed, "create") for typed in answer}
        return [
            (existing_or_new_agent if create else existing_agent)(roster, typed) for typed, create in creates.items()
        ]

    if not others and prompter.given("agents") is None:
        if not prompter.terminal.interactive:
            raise InputError(answer_texts.ONE_AGENT)
        return [prompter.prompt(Question(("agents",), question_texts.ASK_NEW_AGENT, "text", check=_new_id(roster)))]
    default = (earlier.member_ids or [agent.id for agent in others]) if prompter.terminal.interactive else None
    choices = [Choice(agent.id, agent.label) for agent in others]
    return list(
        prompter.ask(Question(("agents",), question_texts.ASK_AGENTS, "many", default, choices, resolved, True))
    )


def _new_id(roster: Roster) -> Callable[[str], str]:
    def check(typed: str) -> str:
        if not typed:
            raise InputError(answer_texts.ONE_AGENT)
        new_id = existing_or_new_agent(roster, typed)
        _refuse_lead_as_member(roster.default.id, [new_id])
        return new_id

    return check


def _key_answers_by_id(prompter: Prompter, roster: Roster) -> None:
    """People write an agent's name, or its id in another case."""
    by_id: dict[str, Json] = {}
    for typed, answers in (prompter.given("agents") or {}).items():
        agent = roster.find(typed)
        agent_id = agent.id if agent else typed.lower()
        if agent_id in by_id:
            raise InputError(answer_texts.DUPLICATE.fill(key=f"agents.{agent_id}"))
        by_id[agent_id] = answers
    prompter.answers["agents"] = by_id


def _refuse_lead_as_member(lead: str, members: list[str]) -> None:
    if lead in members:
        raise InputError(answer_texts.LEAD_IS_MEMBER.fill(id=lead))


def _ask_ways_of_working(prompter: Prompter, snapshot: Snapshot, team: Team) -> Team:
    ask = prompter.ask
    results = ask(
        Question(("results",), question_texts.ASK_RESULTS, "one", team.results, named_choices(question_texts.RESULTS))
    )
    if prompter.will_ask("one_way"):
        prompter.terminal.tell(checklist_texts.FLOW_LIMITS)
    if not ask(Question(("one_way",), question_texts.ASK_ONE_WAY, "flag", True)):
        raise InputError(answer_texts.ONE_WAY)
    mode = ask(Question(("mode",), question_texts.ASK_MODE, "one", team.mode, named_choices(question_texts.MODES)))
    if snapshot.access.could_stop_echoes or prompter.given("stop_echoes"):
        # Recommended to a person, but a global setting is not changed for a file that does not ask for it.
        default = prompter.will_ask("stop_echoes")
        team = replace(
            team, stop_echoes=ask(Question(("stop_echoes",), question_texts.ASK_STOP_ECHOES, "flag", default))
        )
    playbooks = ask(Question(("playbooks",), question_texts.ASK_PLAYBOOKS, "flag", team.playbooks))
    return replace(team, results=results, mode=mode, playbooks=playbooks)


def _ask_consent(prompter: Prompter, snapshot: Snapshot, team: Team) -> bool:
    draft = Draft(snapshot.config.value, snapshot.release)
    complete_roster(draft, team.members)
    blocks = needing_consent(team_blocks(draft.access(), team.lead, team.member_ids), snapshot.record)
    if not blocks:
        return bool(prompter.given("widen_visibility"))
    if prompter.terminal.interactive and prompter.given("widen_visibility") is None:
        for block in blocks:
            why = doctor_texts.GATES[block.gate].fill(lead=team.lead)
            prompter.terminal.tell(detect_texts.FOUND_RESTRICTION.fill(setting=dotted(block.path), why=why), CAUTION)
    if not prompter.ask(Question(("widen_visibility",), question_texts.ASK_WIDEN, "flag", False, required=True)):
        raise InputError(answer_texts.NO_CONSENT.fill(settings=[dotted(block.path) for block in blocks]))
    return True
