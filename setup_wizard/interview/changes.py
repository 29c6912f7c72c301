"""One change to a recorded team, picked from the menu. Each takes at most three questions."""

import dataclasses
from collections.abc import Mapping, Sequence

from msgspec import convert, to_builtins
from msgspec.structs import replace

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.base.values import Json
from setup_wizard.core.team import Route, Rules, Team
from setup_wizard.interview import questions, readers, route_dialogue
from setup_wizard.interview.members.identity import checked_name
from setup_wizard.interview.members.member_picker import agent_choices
from setup_wizard.interview.question import Question, Situation, answer_all
from setup_wizard.interview.recorded import recorded_answers
from setup_wizard.interview.teams import with_given_way
from setup_wizard.ui.prompt import Choice, Prompt, named_choices
from setup_wizard.ui.prompter import Prompter
from setup_wizard.ui.team_picture import OF_TEAM, route_lines

ASK_WHICH_RULE = Text("What do you want to change?", "要改哪一条？")
OTHER_RULES = {
    "add": Text("Add a kind of task", "增加一类任务"),
    "unmatched": Text("Who takes anything else", "其他任务交给谁"),
    "concurrency": Text("Several tasks at once", "同时有多个任务时怎么办"),
    "notes": Text("Other instructions for the lead", "对主 Agent 的其他要求"),
}
ASK_WHICH_PART = Text("What about it?", "改它的什么？")
ROUTE_PARTS = {
    "agent": Text("Who takes it", "交给谁"),
    "task": Text("Which tasks it is for", "适用于哪类任务"),
    "note": Text("What to keep to", "有什么要求"),
    "review": Text("Who checks the work", "由谁检查"),
    "then": Text("Who works on the result next", "之后交给谁接着做"),
    "drop": Text("Drop this line", "删掉这一条"),
}
ASK_TASK = Text("Which kind of task?\nFor example: slogans.", "哪类任务？\n比如：写广告语。")
SOMETHING_NEEDED = Problem("Please type something.", "请输入内容。", code="answers.text_needed")
OTHER_OPTIONS = Text("Other options of the team", "团队的其他选项")
ASK_WHICH_OPTION = Text("Which do you want to answer anew?", "要重新回答哪一项？")
ASK_WHO_IS_RENAMED = Text("Who gets a new name?", "给谁改名字？")
ASK_NEW_NAME = Text("What is {name} called from now on?", "{name} 以后叫什么？")


def ask_rule(at: Situation, tables: Mapping[str, tuple[Team, Rules]]) -> tuple[Team, Rules]:
    """One list holds the lines of every team, which saves asking for the team. `tables` is by the team's name."""
    choices = []
    for name, (team, rules) in tables.items():
        labels = {str(index): line for index, line in enumerate(route_lines(team, rules)[: len(rules.routes)])}
        for key, label in (labels | OTHER_RULES).items():
            choices.append(Choice(f"{key} {name}", OF_TEAM.fill(line=label, team=name) if len(tables) > 1 else label))
    key, name = at.prompter.prompt(Prompt(ASK_WHICH_RULE, "one", None, choices, key="rule")).split(" ", 1)
    team, rules = tables[name]
    at = dataclasses.replace(at.within("rules", key, earlier=to_builtins(rules)), in_detail=True)
    at.answered["team"] = team
    if asked := [question for question in questions.RULES if question.key == key]:
        return team, convert(to_builtins(rules) | {key: answer_all(asked, at)[key]}, Rules)
    routes = list(rules.routes)
    if key == "add":
        task = _ask_text(at, ASK_TASK, "")
        routes.append(Route(task, _ask_agent(at, task, None)))
    else:
        routes[int(key) : int(key) + 1] = _changed_route(at, routes[int(key)], can_drop=len(routes) > 1)
    return team, replace(rules, routes=tuple(routes))


def _changed_route(at: Situation, route: Route, *, can_drop: bool) -> list[Route]:
    team = at.answered["team"]
    left_out = ["drop"] * (not can_drop) + ["agent", "review", "then"] * (len(team.members) == 1)
    choices = [choice for choice in named_choices(ROUTE_PARTS) if choice.value not in left_out]
    part = at.prompter.prompt(Prompt(ASK_WHICH_PART, "one", None, choices, key=at.key("part")))
    if part == "drop":
        return []
    if part == "agent":
        agent = _ask_agent(at, route.task, route.agent)
        return [replace(route, agent=agent, review="" if route.review == agent else route.review)]
    if part == "task":
        # The examples were of the tasks that it was for.
        task = _ask_text(at, ASK_TASK, route.task)
        return [replace(route, task=task, examples=route.examples if task == route.task else ())]
    row = to_builtins(route)
    return [convert(row | {part: route_dialogue.ROUTE_QUESTIONS[part](at, 0, row)}, Route)]


def _ask_agent(at: Situation, task: str, usual: str | None) -> str:
    text = route_dialogue.ASK_ROUTE_AGENT.fill(task=task)
    return str(at.prompter.prompt(Prompt(text, "one", usual, route_dialogue.member_choices(at), key=at.key("agent"))))


def _ask_text(at: Situation, text: Text, usual: str) -> str:
    return str(at.prompter.prompt(Prompt(text, "text", usual, check=_some_text, key=at.key("text"))))


def _some_text(typed: str) -> str:
    if not (text := readers.text(typed, ())):
        raise LintError(SOMETHING_NEEDED)
    return text


def ask_way(at: Situation, team: Team) -> Team:
    """The way itself, or one other answer about how the team works. The rest follows as it would from a file."""
    choices = [*named_choices(questions.ways(at)), Choice("other", OTHER_OPTIONS)]
    way = at.prompter.prompt(Prompt(questions.ASK_WAY, "one", team.via, choices, key="way"))
    answer = _ask_option(at, team) if way == "other" else {"via": way}
    return with_given_way(dataclasses.replace(at, prompter=Prompter(at.prompter.terminal, answer)), team)


def _ask_option(at: Situation, team: Team) -> dict[str, Json]:
    at = dataclasses.replace(at.within(earlier=recorded_answers(at, team)), in_detail=True, answered={"via": team.via})
    offered = {question.key: question for question in questions.HOW if _is_offered(at, question)}
    choices = [
        Choice(key, at.prompter.terminal.text(asked.prompt).partition("\n")[0]) for key, asked in offered.items()
    ]
    key = at.prompter.prompt(Prompt(ASK_WHICH_OPTION, "one", None, choices, key="option"))
    return {key: answer_all([offered[key]], at)[key]}


def _is_offered(at: Situation, question: Question) -> bool:
    applies = question.applies(at) if callable(question.applies) else question.applies
    return applies and question.key != "via" and isinstance(question.prompt, Text)


def ask_new_name(at: Situation, teams: Sequence[Team]) -> Team:
    """Notes the name in the situation, and returns a team that the agent is in."""
    in_teams = {agent: team for team in reversed(teams) for agent in team.agent_ids}
    choices = agent_choices(at, [agent for agent in at.roster.agents if agent not in in_teams])
    agent = at.roster.agents[at.prompter.prompt(Prompt(ASK_WHO_IS_RENAMED, "one", None, choices, key="renamed"))]
    at = dataclasses.replace(at, agent=agent)
    text = ASK_NEW_NAME.fill(name=agent.name)
    at.prompter.prompt(
        Prompt(text, "text", agent.name, check=lambda typed: checked_name(at, _some_text(typed)), key="name")
    )
    return in_teams[agent.id]
