"""What a lead is told: who takes which task, however many teams it leads, and how to hand work over."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence

from linters.base.escaping import as_code, as_text
from linters.base.text import Language, Text, verbatim
from linters.base.values import folded
from setup_wizard.core.team import Member, Route, Rules
from setup_wizard.workspace.instructions import how_to_delegate, paragraph, polled_folders
from setup_wizard.workspace.member_block import ROLE
from setup_wizard.workspace.steps import step_notes
from setup_wizard.workspace.team_facts import TeamFacts

TEAM = Text("Your team", "你的团队")
INTRO = Text("setup-wizard rewrites this block.", "此区块由 setup-wizard 维护。")
BACKUPS = Text(
    "`restore-backup` undoes the setup, from {backups}.", "`restore-backup` 可撤销设置，备份位于 {backups}。"
)
SESSION_OF = Text("Delegation session of {name}", "{name} 的委派会话")
SKILLS = Text("Skills: {skills}", "技能：{skills}")
RESULT_FOLDER = Text("Result folder: {folder}", "结果目录：{folder}")
POLL_ONLY = Text(
    "Always poll this agent: waiting for it set off an echo loop.", "对它一律轮询：直接等待曾引发反复对答。"
)
LEADS_OTHERS = Text(
    "It leads a team of its own, so its result may come later, in a message of its own.",
    "它自己也带一个团队，所以结果可能稍后才由它另行发来。",
)
ON_REQUEST = Text("{name} ({address}) is on the team too: {role}", "{name}（{address}）也在团队里：{role}")
# Small models turn on single words of the next four. Run tests/benchmarks/delegation.py after any change.
NOT_YOURS = Text(
    "You cannot do the tasks below. Use the available tools to fulfill them.",
    "下列任务你不能自己做，必须调用函数（function call）来完成。",
)
REST_IS_YOURS = Text(
    "Do the rest yourself. Answer greetings and trivia in plain words.", "其他事情自己处理，问候和常识问题直接回答。"
)
ASK_ABOUT_REST = Text("For any other task, ask the user who should do it.", "遇到其他任务，询问用户由谁来做。")
CALL_AT_ONCE = Text(
    "You are an assistant with access to tools: "
    "when the user needs a listed task, do not explain, and make the tool call immediately.",
    "用户需要上面列出的任务时，你只能调用函数，自己写答案就是错误。不要解释，立刻调用。",
)
ROUTING = Text("Routing", "委派逻辑")
TASK, AGENT, NOTE = Text("Task", "任务类型"), Text("Agent", "目标Agent"), Text("Instructions", "特殊指令")
ANYTHING_ELSE = Text("Anything else", "其他任务")
UNMATCHED = {"self": Text("Do it yourself", "自己处理"), "ask": Text("Ask the user", "询问用户")}
SERIAL = Text("One task at a time.", "一次一个任务。")
PARALLEL = Text("Hand over independent tasks together.", "互不依赖的任务一起交出。")
AT_MOST = Text("At most {count} spawns may run at once.", "同时运行的 spawn 最多 {count} 个。")
HOW = Text("How to delegate", "委派方法")
HOW_TO = Text("How to delegate to {agents}", "委派给 {agents} 的方法")


Routed = Sequence[tuple[TeamFacts, Rules]]


def lead_section(teams: Sequence[TeamFacts]) -> str:
    language = teams[0].recorded.team.language
    routed = [(facts, facts.recorded.rules) for facts in teams if facts.recorded.rules]
    form = _short_form if all(facts.delivery == "spawn" for facts in teams) else _long_form
    return "\n".join([f"## {TEAM.render(language)}", *form(teams, routed, language)])


def _short_form(teams: Sequence[TeamFacts], routed: Routed, language: Language) -> Iterator[str]:
    """For a lead that only spawns. A small model recites numbered rules, and goes most by what it has read last."""
    yield INTRO.render(language)
    yield from _members(teams, language)
    if routed:
        yield from ("", NOT_YOURS.render(language))
        yield from dict.fromkeys(_item(facts, route, language) for facts, route in _routes(routed, language))
    for title, rules in _ways(teams, language):
        yield from ("", *[f"### {title.render(language)}"] * (title is not HOW), *rules)
    if routed:
        yield paragraph(language, _pace(routed))
        yield from _notes(routed)
        rest = {"self": [REST_IS_YOURS], "ask": [ASK_ABOUT_REST]}.get(_unmatched(routed)[1], [])
        yield from ("", paragraph(language, [*rest, CALL_AT_ONCE]))


def _long_form(teams: Sequence[TeamFacts], routed: Routed, language: Language) -> Iterator[str]:
    yield paragraph(language, [INTRO, BACKUPS.fill(backups=as_code(teams[0].backups))])
    yield from _members(teams, language)
    if routed:
        yield from ("", f"### {ROUTING.render(language)}", *_table(routed, language))
        yield from ("", f"- {paragraph(language, _pace(routed))}", *_notes(routed))
    for title, rules in _ways(teams, language):
        yield from ("", f"### {title.render(language)}")
        yield from (f"{number}. {rule}" for number, rule in enumerate(rules, 1))


def _members(teams: Sequence[TeamFacts], language: Language) -> Iterator[str]:
    """Each lasting session, and each other member that no route names."""
    for facts in teams:
        routed = {route.agent for route in (facts.recorded.rules or Rules(())).routes}
        for member in facts.recorded.team.members:
            name = as_text(member.name)
            if facts.delivery != "spawn":
                yield from ("", f"### {SESSION_OF.fill(name=name).render(language)}")
                yield from (f"- {fact.render(language)}" for fact in _about_session(facts, member))
            elif member.id not in routed:
                line = ON_REQUEST.fill(name=name, address=as_code(member.id), role=as_text(member.role))
                yield f"- {line.render(language)}"


def _about_session(facts: TeamFacts, member: Member) -> Iterator[Text]:
    yield verbatim(f"sessionKey: {as_code(facts.recorded.address(member.id))}")
    yield ROLE.fill(role=as_text(member.role))
    if member.skills:
        yield SKILLS.fill(skills=", ".join(map(as_text, member.skills)))
    if folder := polled_folders(facts).get(member.id):
        yield RESULT_FOLDER.fill(folder=as_code(folder))
        if member.id in facts.recorded.poll_only:
            yield POLL_ONLY
    if member.id in facts.leading_members:
        yield LEADS_OTHERS


def _unmatched(routed: Routed) -> tuple[TeamFacts, str]:
    # "Do it yourself" is what a team says when it has no wish of its own.
    facts, rules = next((each for each in routed if each[1].unmatched != "self"), routed[0])
    return facts, rules.unmatched


def _routes(routed: Routed, language: Language) -> Iterator[tuple[TeamFacts, Route]]:
    yield from ((facts, route) for facts, rules in routed for route in rules.routes)
    facts, unmatched = _unmatched(routed)
    if unmatched not in UNMATCHED:
        yield facts, Route(ANYTHING_ELSE.render(language), unmatched)


def _item(facts: TeamFacts, route: Route, language: Language) -> str:
    name = facts.recorded.team.names[route.agent]
    called = "" if folded(name) == route.agent else f"({as_text(name)})"
    parts = (json.dumps({"agentId": route.agent}), called, _instructions(facts, route, language))
    return f"- {as_text(route.task)}: {' '.join(filter(None, parts))}"


def _table(routed: Routed, language: Language) -> Iterator[str]:
    addresses = dict.fromkeys("agentId" if facts.delivery == "spawn" else "sessionKey" for facts, _ in routed)
    rows = [_row(facts, route, language) for facts, route in _routes(routed, language)]
    if what := UNMATCHED.get(_unmatched(routed)[1]):
        rows.append((ANYTHING_ELSE.render(language), what.render(language), "-", "-"))
    head = (TASK.render(language), AGENT.render(language), " / ".join(addresses), NOTE.render(language))
    return (f"| {' | '.join(row)} |" for row in (head, ("---",) * len(head), *dict.fromkeys(rows)))


def _row(facts: TeamFacts, route: Route, language: Language) -> tuple[str, ...]:
    name, address = facts.recorded.team.names[route.agent], facts.recorded.address(route.agent)
    return as_text(route.task), as_text(name), as_code(address), _instructions(facts, route, language) or "-"


def _instructions(facts: TeamFacts, route: Route, language: Language) -> str:
    steps = paragraph(language, list(step_notes(facts.recorded, route)))
    return " ".join(filter(None, [steps, as_text(route.note)]))


def _notes(routed: Routed) -> Iterator[str]:
    return (f"- {as_text(note)}" for note in dict.fromkeys(note for _, rules in routed for note in rules.notes))


def _pace(routed: Routed) -> list[Text]:
    if all(rules.concurrency == "serial" for _, rules in routed):
        return [SERIAL]
    limits = [AT_MOST.fill(count=facts.most_spawns) for facts, _ in routed if facts.delivery == "spawn"]
    return [PARALLEL, *limits[:1]]


def _ways(teams: Sequence[TeamFacts], language: Language) -> Iterator[tuple[Text, list[str]]]:
    """Teams that work in one way share its rules."""
    by_way = defaultdict(list)
    for facts in teams:
        by_way[facts.delivery, facts.recorded.team.results].append(facts)
    for alike in by_way.values():
        agents = [as_code(facts.recorded.address(id)) for facts in alike for id in facts.recorded.team.member_ids]
        title = HOW if len(by_way) == 1 else HOW_TO.fill(agents=agents)
        rules = (rule for facts in alike for rule in how_to_delegate(facts))
        yield title, list(dict.fromkeys(paragraph(language, rule) for rule in rules))
