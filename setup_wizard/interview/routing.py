"""A team's routing rules: from an answers file, from the person, or from a run that has not finished."""

from collections.abc import Mapping

from msgspec import convert, to_builtins
from msgspec.structs import replace

from linters.base.values import Json, list_at, object_at, text_at
from setup_wizard.core.team import UNMATCHED, Progress, RecordedTeam, Rules, Team
from setup_wizard.interview import questions
from setup_wizard.interview.agent_names import team_name
from setup_wizard.interview.question import Situation, answer_all
from setup_wizard.planning.records import without_members
from setup_wizard.ui.prompter import Prompter
from setup_wizard.workspace.roles import carried_over, rules_for


def rules_of(at: Situation, team: Team, usual: Rules, newcomer: str | None = None) -> Rules:
    """`at` is the team's section of the answers. A person is asked only if it is `in_detail`."""
    at = at.within("rules", earlier=to_builtins(usual))
    at.answered["team"] = team
    rules = convert(answer_all(questions.RULES, at), Rules)
    # For a newcomer the file adds to the table. For a whole team it is the table.
    named = {route.agent for route in rules.routes}
    kept = [route for route in usual.routes if newcomer and route.agent not in named]
    return replace(rules, routes=(*kept, *rules.routes))


def usual_rules(at: Situation, team: Team, waiting: Mapping[str, Rules]) -> Rules:
    """Those that wait for Phase 6, else the recorded ones, and a route for each member that joins."""
    recorded = at.snapshot.record.named(team.name) if at.snapshot.record else None
    earlier = recorded and (waiting.get(team.name) or recorded.rules)
    if not (recorded and earlier):
        return rules_for(team, None)
    joining = without_members(team, set(recorded.team.member_ids))
    kept = carried_over(earlier, recorded.team, team)
    return rules_for(joining, kept) if kept.routes else rules_for(team, kept)


def waiting_rules(at: Situation, progress: Progress | None) -> dict[str, Rules]:
    """For each recorded team whose Phase 6 is still owed, the rules that it will be given."""
    saved = questions.sections_by_team(questions.normal_answers(progress.answers)) if progress else {}
    sections = {team_name(at.snapshot, name): section for name, section in saved.items()}
    waiting = {}
    for recorded in at.snapshot.teams:
        team = recorded.team
        if team.name in sections or recorded.rules is None:
            given = {"rules": _for_members(object_at(sections, team.name, "rules"), team)}
            section = Situation(Prompter(at.prompter.terminal, given), at.snapshot, at.roster, at.inventory)
            newcomer = progress.newcomer if progress else None
            waiting[team.name] = rules_of(section, team, _under_saved(recorded, given["rules"], newcomer), newcomer)
    return waiting


def _under_saved(recorded: RecordedTeam, saved: dict[str, Json], newcomer: str | None) -> Rules:
    """The rules that the saved ones are laid over. A saved table that names earlier members needs no filling in."""
    if any(recorded.team.find(row["agent"]) != newcomer for row in saved["routes"]):
        return recorded.rules or Rules(())
    return rules_for(recorded.team, recorded.rules)


def _for_members(rules: dict[str, Json], team: Team) -> dict[str, Json]:
    """An agent may have left the team since."""
    unmatched = text_at(rules, "unmatched")
    return rules | {
        "routes": [_with_present_steps(row, team) for row in list_at(rules, "routes") if team.find(row["agent"])],
        "unmatched": unmatched if unmatched.lower() in UNMATCHED or team.find(unmatched) else None,
    }


def _with_present_steps(row: dict[str, Json], team: Team) -> dict[str, Json]:
    then = [agent for agent in row.get("then", ()) if team.find(agent)]
    return row | {"review": team.find(row.get("review", "")) or "", "then": then}
