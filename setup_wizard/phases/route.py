"""Phase 6: which work goes to whom, written where the lead reads it."""

from msgspec.structs import asdict, replace

from linters.base.text import Text
from linters.base.values import Json, folded
from setup_wizard.core.messages import plan_texts, question_texts
from setup_wizard.core.team import UNMATCHED, RecordedTeam, Route, Rules
from setup_wizard.interview.agent_names import member_of
from setup_wizard.phases.back_up import BackedUpWriter
from setup_wizard.planning.plan import Plan, as_if_written
from setup_wizard.planning.records import record_changes
from setup_wizard.planning.risks import Risk, run_risks
from setup_wizard.planning.roles import rules_for
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.ui.prompter import Choice, Prompt, Prompter, named_choices
from setup_wizard.ui.proof_report import show_guide


def route(
    prompter: Prompter,
    snapshot: Snapshot,
    plan: Plan,
    writer: BackedUpWriter,
    newcomer: str | None,
) -> Rules:
    assert snapshot.record
    record = snapshot.teams[0]
    prompter.terminal.phase(6)
    rules = _ask_rules(prompter, record, newcomer)
    record = replace(record, rules=rules)
    # The block follows what was answered and observed since the checklist. The rest is written as planned.
    skills = [change for change in plan.later_files if change.kind == "skill"]
    writer.write([*record_changes(snapshot, snapshot.access, snapshot.record.with_team(record)), *skills])
    show_guide(prompter.terminal, record.team, rules)
    return rules


def with_routing(snapshot: Snapshot, plan: Plan, routed: RecordedTeam, warnings: list[Text]) -> Plan:
    """Completes a plan with what Phase 6 writes, and with its risks."""
    assert plan.record
    written, team, record = as_if_written(snapshot, plan), routed.team, plan.record.with_team(routed)
    later = record_changes(written, written.access, record)
    if team.playbooks:
        from setup_wizard.playbooks.pack import plan_pack

        skills = written.workspace(written.access, team.lead) / "skills"
        pack = plan_pack(skills, team.language, snapshot.release.version, snapshot.read)
        later += pack.changes
        warnings += [plan_texts.PLAYBOOKS_KEPT.fill(files=pack.kept)] if pack.kept else []
        warnings += [plan_texts.PLAYBOOKS_UNROUTED.fill(path=pack.unrouted)] if pack.unrouted else []
    risks = [*plan.risks, *run_risks(written, [*plan.files, *later]), *map(Risk, warnings)]
    return plan._replace(later_files=tuple(later), risks=risks)


def given_rules(prompter: Prompter, record: RecordedTeam, newcomer: str | None) -> Rules:
    """The rules that are known without asking: the answers file's, over the recorded ones and the defaults."""
    team, rules = record.team, rules_for(record.team, record.rules)
    if rows := prompter.given("rules", "routes"):
        routes = [Route(**row | {"agent": member_of(team, row["agent"], "rules.routes")}) for row in rows]
        # For a newcomer the file adds to the table. For a whole team it is the table.
        named = {route.agent for route in routes}
        kept = [route for route in rules.routes if newcomer and route.agent not in named]
        rules = replace(rules, routes=(*kept, *routes))
    if typed := prompter.given("rules", "unmatched"):
        word = folded(typed)
        rules = replace(rules, unmatched=word if word in UNMATCHED else member_of(team, typed, "rules.unmatched"))
    notes = prompter.given("rules", "notes")
    concurrency = prompter.given("rules", "concurrency") or rules.concurrency
    return replace(rules, concurrency=concurrency, notes=rules.notes if notes is None else tuple(notes))


def rules_as_answers(rules: Rules) -> dict[str, Json]:
    routes = [{key: value for key, value in asdict(route).items() if value} for route in rules.routes]
    return asdict(rules) | {"routes": routes, "notes": list(rules.notes)}


def _ask_rules(prompter: Prompter, record: RecordedTeam, newcomer: str | None) -> Rules:
    team, rules = record.team, given_rules(prompter, record, newcomer)
    only_newcomer = newcomer and record.rules
    if prompter.will_ask("rules", "routes"):
        names = {member.id: member.name for member in team.members if not only_newcomer or member.id == newcomer}
        asked = [
            _ask_route(prompter, route, names[route.agent]) if route.agent in names else route for route in rules.routes
        ]
        rules = replace(rules, routes=tuple(asked))
    if only_newcomer:
        return rules
    members = [Choice(member.id, member.name) for member in team.members]
    if prompter.will_ask("rules", "routes"):
        while task := prompter.prompt(Prompt(question_texts.ASK_MORE_ROUTES, "text")):
            agent = prompter.prompt(Prompt(question_texts.ASK_ROUTE_AGENT.fill(task=task), "one", None, members))
            rules = replace(rules, routes=(*rules.routes, Route(task, agent)))
    if prompter.will_ask("rules", "unmatched"):
        choices = [*named_choices(question_texts.UNMATCHED), *members]
        question = Prompt(question_texts.ASK_UNMATCHED, "one", rules.unmatched, choices)
        rules = replace(rules, unmatched=prompter.prompt(question))
    choices = named_choices(question_texts.CONCURRENCY)
    question = Prompt(question_texts.ASK_CONCURRENCY, "one", rules.concurrency, choices)
    rules = replace(
        rules, concurrency=prompter.prompt(question) if prompter.will_ask("rules", "concurrency") else rules.concurrency
    )
    if prompter.will_ask("rules", "notes"):
        while note := prompter.prompt(Prompt(question_texts.ASK_NOTES, "text")):
            rules = replace(rules, notes=tuple(dict.fromkeys([*rules.notes, note])))
    return rules


def _ask_route(prompter: Prompter, route: Route, name: str) -> Route:
    task = prompter.prompt(Prompt(question_texts.ASK_ROUTE_TASK.fill(name=name), "text", route.task))
    note = prompter.prompt(Prompt(question_texts.ASK_ROUTE_NOTE.fill(name=name), "text", route.note))
    return Route(task, route.agent, note)
