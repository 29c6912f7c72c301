"""Teams in the form of an answers file: for `export`, for `--save-answers` and for resuming."""

from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy

from msgspec import to_builtins

from linters.base.values import Json, folded, object_at
from setup_wizard.core.team import DEFAULT_TEAM, Member, Rules, Team
from setup_wizard.interview import questions
from setup_wizard.interview.question import Situation
from setup_wizard.interview.recorded import as_it_is


def as_answers(teams: Sequence[Team], rules: Mapping[str, Rules], created: Collection[str]) -> dict[str, Json]:
    """`rules` is by the team's name. The agents in `created` are made again where they are missing."""
    sections = {team.name: _team_answers(team, rules.get(team.name), created) for team in teams}
    if len(teams) > 1:
        return {"teams": sections}
    ((name, section),) = sections.items()
    return ({} if name == DEFAULT_TEAM else {"team": name}) | section


def with_identities(answers: dict[str, Json], given: dict[str, Json]) -> dict[str, Json]:
    """With what the `given` answers say and no record holds: new leads, new names and personas."""
    sections = {folded(name): team for name, team in given.get("teams", {}).items()}
    for name, team in questions.sections_by_team(answers).items():
        section = sections.get(folded(name), given)
        if "new_lead" in section:
            team["new_lead"] = section["new_lead"]
        written = {folded(key): known for key, known in section.get("agents", {}).items()}
        for agent, known in team["agents"].items():
            said = written.get(agent) or written.get(folded(known.get("name", "")), {})
            known |= {key: said[key] for key in ("name", "persona") if key in said}
    return answers


def without_hand_changes(at: Situation, saved: dict[str, Json]) -> dict[str, Json]:
    """Without what the run had written and the person has changed since, so that resuming does not change it back."""
    answers, recorded = deepcopy(saved), {known.team.name: known.team.members for known in at.snapshot.teams}
    for name, section in questions.sections_by_team(answers).items():
        for member in (member for member in recorded.get(name, ()) if member.id in at.roster.agents):
            given = object_at(section, "agents", member.id)
            written, now = (_member_answers(state, is_created=True) for state in (member, as_it_is(at, member)))
            for key in [key for key in given if given[key] == written.get(key) != now.get(key)]:
                del given[key]
    return answers


def _team_answers(team: Team, rules: Rules | None, created: Collection[str]) -> dict[str, Json]:
    agents = {member.id: _member_answers(member, member.id in created) for member in team.members}
    fields = to_builtins(team) | {"hand_wired": team.hand_wired or None}
    if team.hand_wired:
        # They have no effect on such a team, which gets the defaults once the wizard takes it over.
        del fields["private_chats"], fields["language"]
    if team.via == "spawn":
        # Changing `via` alone then gives a team that sends with the usual care.
        fields |= {"mode": team.mode if team.mode != "poll" else None, "isolate": team.isolate or None}
    how = {question.key: fields[question.key] for question in questions.HOW if fields.get(question.key) is not None}
    return {"lead": team.lead, "agents": agents, **how} | ({"rules": _rules_answers(rules)} if rules else {})


def _member_answers(member: Member, is_created: bool) -> dict[str, Json]:
    fields = to_builtins(member) | {"create": is_created, "name": is_created and member.name}
    answers = {question.key: fields[question.key] for question in questions.MEMBER if fields.get(question.key)}
    return answers | ({"skills": list(member.skills)} if member.skills or member.replace_skills else {})


def _rules_answers(rules: Rules) -> dict[str, Json]:
    rows = (to_builtins(route) | {"then": list(route.then), "examples": list(route.examples)} for route in rules.routes)
    routes = [{key: value for key, value in row.items() if value} for row in rows]
    return {**to_builtins(rules), "routes": routes, "notes": list(rules.notes)}
