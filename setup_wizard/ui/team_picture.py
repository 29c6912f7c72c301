"""Teams drawn in characters that every console shows at the same width."""

from collections.abc import Iterator, Sequence

from linters.base.text import Text
from setup_wizard.access.roster import Roster
from setup_wizard.core.messages import question_texts, team_texts
from setup_wizard.core.team import DEFAULT_TEAM, Rules, Team


def name_of(roster: Roster, agent: str) -> str:
    return roster.agents[agent].name if agent in roster.agents else agent


def team_label(roster: Roster, team: Team) -> Text:
    label = team_texts.LED_BY if team.name == DEFAULT_TEAM else team_texts.NAMED
    return label.fill(team=team.name, lead=name_of(roster, team.lead))


def picture(roster: Roster, teams: Sequence[Team]) -> Iterator[Text]:
    members = {member for team in teams for member in team.member_ids}
    for team in teams:
        lead = name_of(roster, team.lead)
        top = team_texts.PASSES_ON if team.lead in members else team_texts.YOU_AND_LEAD
        line = top.fill(lead=lead)
        yield line if team.name == DEFAULT_TEAM else team_texts.OF_TEAM.fill(line=line, team=team.name)
        yield from (team_texts.BRANCH.fill(name=member.name, role=member.role) for member in team.members)


def route_lines(team: Team, rules: Rules) -> list[Text]:
    names = {member.id: member.name for member in team.members}
    lines = [
        (team_texts.ROUTE_WITH_NOTE if route.note else team_texts.ROUTE).fill(
            task=route.task, name=names[route.agent], note=route.note
        )
        for route in rules.routes
    ]
    other = question_texts.UNMATCHED.get(rules.unmatched) or names[rules.unmatched]
    return [*lines, team_texts.ROUTE.fill(task=team_texts.ANYTHING_ELSE, name=other)]
