"""Phase 1: who each team is and how it works, one question at a time."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from msgspec.structs import replace

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.base.values import dotted
from setup_wizard import playbooks
from setup_wizard.access.roster import Roster
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.finding import in_full
from setup_wizard.core.team import Member, Rules, Team
from setup_wizard.gateway.groups import seen_groups
from setup_wizard.interview import teams
from setup_wizard.interview.agent_names import LEAD_IS_MEMBER, note_new_agents, teams_meant
from setup_wizard.interview.changes import ask_new_name, ask_rule, ask_way
from setup_wizard.interview.members.member_picker import ask_newcomer
from setup_wizard.interview.members.newcomer import newcomer_and_key
from setup_wizard.interview.purpose import Purpose, Wishes
from setup_wizard.interview.question import Situation
from setup_wizard.interview.routing import rules_of, usual_rules
from setup_wizard.interview.skill_inventory import SkillInventory
from setup_wizard.interview.starters import ask_starter
from setup_wizard.phases.run import Run
from setup_wizard.planning.chats.sight_consent import NoConsentError
from setup_wizard.planning.consent import needing_consent
from setup_wizard.planning.drift import DELETED_AGENT, refuse_deleted_lead
from setup_wizard.planning.implied import taken_over
from setup_wizard.planning.plan import Plan, Request, plan_teams
from setup_wizard.ui.prompt import Choice, Prompt
from setup_wizard.ui.prompter import Prompter
from setup_wizard.ui.terminal import PAIR

NO_CONSENT = Problem(
    "These settings stop the team, and are lifted only with your consent: {settings}. Nothing was written. "
    "To consent, answer yes or put `widen_visibility: true` in the answers file.",
    "这些设置挡住了团队，未经你同意不会放开：{settings}。没有写入任何内容。"
    "如果同意，请回答“是”，或在答案文件里写上 `widen_visibility: true`。",
    code="answers.no_consent",
)
ASK_WIDEN = Text(
    "Lift that?\nThe next screen says who gains what, before anything changes.",
    "要放开吗？\n下一屏会先说明谁会多出什么权限，确认后才修改。",
)
ASK_WHOSE_ROLE = Text("Whose job do you want to change?", "要修改谁的职责？")
RESTRICTED = Text(
    "Your settings stop these agents from working together, and that looks deliberate: {settings}",
    "你现在的设置不允许这些 Agent 互相协作，看起来是有意限制的：{settings}",
)


OPENS_CHATS = Text("This way of working opens chats: {gains}.", "这种协作方式会让一些对话被看到：{gains}。")
ASK_OPEN = Text(
    "Allow that?\nThe next screen says who gains what, before anything changes.",
    "允许吗？\n下一屏会先说明谁会多出什么权限，确认后才修改。",
)


def situation(run: Run, snapshot: Snapshot) -> Situation:
    inventory = SkillInventory(snapshot, run.terminal.language)
    groups = cache(partial(seen_groups, run.connection))
    return Situation(run.prompter, snapshot, Roster(snapshot.config.value), inventory, groups)


def interview(at: Situation, purpose: Purpose, waiting: Mapping[str, Rules]) -> Wishes:
    """`waiting` are the rules that an unfinished run has yet to write."""
    if purpose.kind == "set-up" and at.prompter.is_guided and at.snapshot.teams and not purpose.team:
        purpose = purpose._replace(team=teams.which_team(at, [known.team for known in at.snapshot.teams]).name)
    if purpose.is_one_change or (purpose.kind == "add-agent" and at.snapshot.teams):
        return _change_team(at, purpose, waiting)
    is_alone = at.prompter.is_guided and len(at.roster.agents) == 1
    if purpose.kind == "set-up" and is_alone and not at.snapshot.teams and (starter := ask_starter(at)):
        at = dataclasses.replace(at, prompter=Prompter(at.prompter.terminal, starter))
    return _whole_teams(at, purpose, waiting)


def _whole_teams(at: Situation, purpose: Purpose, waiting: Mapping[str, Rules]) -> Wishes:
    sections = teams.sections(at, teams.ask_team_name(at) if purpose.kind == "new-team" else purpose.team)
    for section in sections.values():
        note_new_agents(at, at.prompter.given(*section.path, "agents"))
    new_leads = {name: teams.new_lead(section) for name, section in sections.items()}
    recorded = {known.team.name: known.team for known in at.snapshot.teams}
    asked, newcomers, rules = [], {}, {}
    for name, section in sections.items():
        only = newcomer_and_key(section, purpose.newcomer) if purpose.newcomer is not None else None
        team, newcomers[name] = teams.ask_team(section, name, recorded.get(name), only), next(iter(only or ()), None)
        asked.append(team)
        rules[name] = rules_of(dataclasses.replace(section, in_detail=False), team, usual_rules(at, team, waiting))
    if not all(team.name in recorded and recorded[team.name].hand_wired for team in asked):
        asked = taken_over(asked, at.new_agents.union(at.snapshot.record.created if at.snapshot.record else ()))
    return Wishes(
        [_request(at, team, newcomers[team.name], new_leads[team.name]) for team in asked], rules, at.warnings
    )


def _request(at: Situation, team: Team, newcomer: str | None, new_lead: Member | None = None) -> Request:
    return Request(team, newcomer, playbooks.NAMES if team.playbooks else (), tuple(at.names.items()), new_lead)


def plan_with_consent(prompter: Prompter, snapshot: Snapshot, requests: Sequence[Request]) -> tuple[Plan, bool]:
    """The plan, and whether the person consented. Raises where it opens a chat or lifts their own gate unasked."""
    settings = [dotted(shut.path) for shut in needing_consent(snapshot, [request.team for request in requests])]
    return consented(prompter, partial(plan_teams, snapshot, requests), settings)


def consented(prompter: Prompter, make_plan: Callable[..., Plan], settings: Sequence[str] = ()) -> tuple[Plan, bool]:
    """`make_plan` takes `consent`, and `settings` are the person's own gates that it would lift."""
    given = prompter.given("widen_visibility")
    intro = [RESTRICTED.fill(settings=settings)] if settings else []
    refusal = LintError(NO_CONSENT.fill(settings=settings))
    try:
        plan = make_plan(consent=bool(given))
        if given or not settings:
            return plan, bool(given)
    except NoConsentError as error:
        intro.append(OPENS_CHATS.fill(gains=error.gains))
        refusal = refusal if settings else error
    question = ASK_WIDEN if settings else ASK_OPEN
    asking = given is None and prompter.terminal.interactive
    if asking and prompter.prompt(Prompt(question, "flag", False, key="widen_visibility", intro=intro)):
        return make_plan(consent=True), True
    prompter.typed.pop("widen_visibility", None)
    raise refusal


def _change_team(at: Situation, purpose: Purpose, waiting: Mapping[str, Rules]) -> Wishes:
    """The rest of the recorded team is not asked about."""
    meant = [known.team for known in teams_meant(at.snapshot, purpose.team or at.prompter.given("team"))]
    if purpose.kind == "routes":
        present = [_present(at, team) for team in meant if _can_work(at.roster, team)] or [_present(at, meant[0])]
        team, rules = ask_rule(at, {team.name: (team, usual_rules(at, team, waiting)) for team in present})
        return Wishes([_request(at, team, "")], {team.name: rules}, at.warnings)
    team = ask_new_name(at, meant) if purpose.kind == "rename" else teams.which_team(at, meant)
    team = _present(at, team, gains_a_member=purpose.kind == "add-agent")
    at = teams.sections(at, team.name)[team.name] if at.prompter.given("teams") else at
    team = ask_way(at, team) if purpose.kind == "way" else teams.with_given_way(at, team)
    known, newcomer = {member.id: member for member in team.members}, ""
    if purpose.kind == "add-agent":
        ((newcomer, key),) = newcomer_and_key(
            at, ask_newcomer(at, team) if purpose.newcomer is None else purpose.newcomer
        ).items()
        if newcomer == team.lead:
            raise LintError(LEAD_IS_MEMBER.fill(id=newcomer))
        team = teams.with_member(team, teams.ask_member(at, newcomer, key, known.get(newcomer)))
    elif purpose.kind == "roles":
        choices = [Choice(member.id, PAIR.fill(name=member.name, value=member.role)) for member in team.members]
        chosen = at.prompter.prompt(Prompt(ASK_WHOSE_ROLE, "one", None, choices, key="member"))
        asked = teams.ask_member(at, chosen, chosen, known[chosen])
        team = teams.with_member(team, replace(known[chosen], role=asked.role, kind=asked.kind))
    rules = rules_of(at, team, usual_rules(at, team, waiting), newcomer)
    return Wishes([_request(at, team, newcomer)], {team.name: rules}, at.warnings)


def _present(at: Situation, team: Team, *, gains_a_member: bool = False) -> Team:
    """Without the members that were deleted from the roster."""
    refuse_deleted_lead(at.roster, team)
    members = tuple(member for member in team.members if member.id in at.roster.agents)
    if not (members or gains_a_member):
        raise LintError(in_full(DELETED_AGENT.fill(agent=team.members[0].id)))
    return replace(team, members=members)


def _can_work(roster: Roster, team: Team) -> bool:
    return team.lead in roster.agents and not roster.agents.keys().isdisjoint(team.member_ids)
