"""How to use the teams, which ends Phase 6."""

from collections.abc import Mapping, Sequence

from setup_wizard.access.roster import Roster
from setup_wizard.core.messages import question_texts, team_texts
from setup_wizard.core.team import Rules, Team
from setup_wizard.ui.team_picture import name_of, route_lines
from setup_wizard.ui.terminal import Terminal


def show_guide(terminal: Terminal, roster: Roster, teams: Sequence[Team], rules: Mapping[str, Rules]) -> None:
    terminal.heading(team_texts.GUIDE_TITLE)
    for team in teams:
        own = rules[team.name]
        terminal.show(team_texts.GUIDE_TEXT.fill(lead=name_of(roster, team.lead), name=team.members[0].name), 1)
        terminal.bullets([*route_lines(team, own), question_texts.CONCURRENCY[own.concurrency], *own.notes])
        if team.playbooks:
            terminal.show(team_texts.GUIDE_PLAYBOOKS, 1)
    terminal.show()
    terminal.show(team_texts.GUIDE_COMMANDS, 1)
