"""From the table of questions to whole teams."""

from msgspec import convert
from msgspec.structs import asdict, replace

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.base.values import folded
from setup_wizard.core.team import DEFAULT_TEAM, Member, Team
from setup_wizard.interview import questions, readers
from setup_wizard.interview.agent_names import (
    LEAD_IS_MEMBER,
    UNKNOWN_TEAM,
    existing_agent,
    existing_or_new_agent,
    team_name,
)
from setup_wizard.interview.question import Situation, answer_all
from setup_wizard.interview.recommendation import can_spawn
from setup_wizard.interview.recorded import as_it_is, recorded_answers
from setup_wizard.ui.prompt import Choice, Prompt
from setup_wizard.ui.team_picture import team_label

ONE_AGENT = Problem(
    "`agents` is missing, and the install has only one agent. Add one with `setup-wizard add-agent ID`, or in the app.",
    "缺少 `agents`，而且目前只有一个 Agent。请用 `setup-wizard add-agent ID` 或在应用界面里新建一个。",
    code="answers.one_agent",
)
WHICH_TEAM = Problem(
    "Several teams could be meant: {known}. Name one with --team.",
    "有多个团队：{known}。请用 --team 指定一个。",
    code="answers.which_team",
)
TEAM_EXISTS = Problem(
    "There is a team {name} already. Choose another name.",
    "已经有团队叫 {name} 了，请换个名字。",
    code="answers.team_exists",
)
NEW_LEAD = Text(
    "The lead {lead} is new, and answers no chat app yet. To talk to it, choose it in OpenClaw's own chat.",
    "主 Agent {lead} 是新建的，还没有接入聊天软件。要和它对话，请在 OpenClaw 自带的聊天界面里选择它。",
)
ASK_TEAM = Text("Which team?", "哪个团队？")
ASK_TEAM_NAME = Text("What is the new team called?", "新团队叫什么名字？")
ASK_SETUP = Text("How shall the team be set up?", "团队怎么设置？")
RECOMMENDED = Text("As recommended", "用推荐设置")
MORE_OPTIONS = Text(
    "More options (skills, AI models, how work is handed over)", "更多选项（技能、AI 模型、任务的交接方式）"
)
WHY_SPAWN = Text(
    "Recommended: a fresh start for each task, so no agent must see other chats.",
    "推荐每个任务单独启动：这样不必让任何 Agent 查看别的对话。",
)
CANNOT_SPAWN = Text(
    "These agents cannot be given a fresh start for each task, so you will be asked how work is handed over.",
    "这些 Agent 无法按任务单独启动，所以稍后会问你任务怎么交给成员。",
)


_OTHER_LEAD = Problem(
    "The answers name {given} as the lead, but {lead} leads this team. Name another team with --team, or change the "
    "lead with `setup-wizard --answers`.",
    "答案里的主 Agent 是 {given}，但这个团队的主 Agent 是 {lead}。请用 --team 指定别的团队，"
    "或用 `setup-wizard --answers` 更换主 Agent。",
    code="answers.other_lead",
)


def sections(at: Situation, named: str | None) -> dict[str, Situation]:
    """Each team of the run by its name, with its section of the answers. `named` is what `--team` says."""
    written = at.prompter.given("teams")
    if written is None:
        name = team_name(at.snapshot, at.prompter.given("team") or named or DEFAULT_TEAM)
        if named and folded(named) != folded(name):
            raise LintError(UNKNOWN_TEAM.fill(name=named, known=[name]))
        return {name: at.within(earlier={})}
    chosen = [name for name in written if named is None or folded(name) == folded(named)]
    if not chosen:
        raise LintError(UNKNOWN_TEAM.fill(name=named, known=list(written)))
    return {team_name(at.snapshot, name): at.within("teams", name, earlier={}) for name in chosen}


def ask_team(at: Situation, name: str, recorded: Team | None, only: dict[str, str] | None = None) -> Team:
    """`only` gives the members, with the key of each one's answers, where they are not asked for."""
    at.earlier = recorded_answers(at, recorded)
    if not (
        only
        or at.prompter.terminal.interactive
        or at.prompter.given(*at.path, "agents")
        or at.roster.agents.keys() - {at.roster.default.id}
    ):
        raise LintError(ONE_AGENT)
    at.answered["team"] = name
    answer_all([questions.LEAD] if only else [questions.LEAD, questions.AGENTS], at)
    members = at.answered.setdefault("agents", only or {})
    if at.answered["lead"] in members:
        raise LintError(LEAD_IS_MEMBER.fill(id=at.answered["lead"]))
    at.in_detail = at.prompter.is_guided and (recorded is not None or _wants_more_options(at))
    known = {member.id: member for member in recorded.members} if recorded else {}
    asked = [ask_member(at, member, key, known.get(member)) for member, key in members.items()]
    return convert(answer_all(questions.HOW, at) | {"name": name, "members": asked}, Team)


def with_given_way(at: Situation, team: Team) -> Team:
    """The recorded team, working as the answers file says. Nothing is asked."""
    if (lead := at.prompter.given(*at.path, "lead")) and existing_agent(at.roster, lead) != team.lead:
        raise LintError(_OTHER_LEAD.fill(given=lead, lead=team.lead))
    if not at.prompter.answers:
        return team
    way = answer_all(questions.HOW, at.within(earlier=recorded_answers(at, team)))
    return convert(asdict(team) | way, Team)


def ask_member(team: Situation, member: str, key: str, recorded: Member | None) -> Member:
    recorded = recorded and as_it_is(team, recorded)
    kept = {"role": recorded.role, "skills": recorded.skills, "vision": recorded.vision} if recorded else {}
    at = team.within("agents", key, earlier=kept)
    at.agent, at.recorded = at.roster.agents[member], recorded
    return convert(answer_all(questions.MEMBER, at) | {"id": member}, Member)


def new_lead(team: Situation) -> Member | None:
    """The lead as `new_lead` describes it, where that creates it."""
    typed = team.prompter.given(*team.path, "lead")
    if not typed or team.prompter.given(*team.path, "new_lead") is None or team.roster.find(typed):
        return None
    at = team.within("new_lead", earlier={})
    at.agent = at.roster.agents[existing_or_new_agent(at, typed)]
    at.warnings.append(NEW_LEAD.fill(lead=at.prompter.given(*at.path, "name") or at.agent.name))
    return convert(answer_all(questions.NEW_LEAD, at) | {"id": at.agent.id, "role": ""}, Member)


def with_member(team: Team, member: Member) -> Team:
    return replace(team, members=tuple({known.id: known for known in (*team.members, member)}.values()))


def which_team(at: Situation, teams: list[Team]) -> Team:
    if len(teams) == 1:
        return teams[0]
    by_name = {team.name: team for team in teams}
    if not at.prompter.terminal.interactive:
        raise LintError(WHICH_TEAM.fill(known=list(by_name)))
    choices = [Choice(team.name, team_label(at.roster, team)) for team in teams]
    return by_name[at.prompter.prompt(Prompt(ASK_TEAM, "one", None, choices, key="team"))]


def ask_team_name(at: Situation) -> str:
    def check(typed: str) -> str:
        name = readers.team_name(typed, ("team",))
        if any(folded(known.team.name) == folded(name) for known in at.snapshot.teams):
            raise LintError(TEAM_EXISTS.fill(name=name))
        return str(name)

    return str(at.prompter.prompt(Prompt(ASK_TEAM_NAME, "text", check=check, key="team")))


def _wants_more_options(at: Situation) -> bool:
    choices = [Choice("recommended", RECOMMENDED), Choice("more", MORE_OPTIONS)]
    why = WHY_SPAWN if can_spawn(at) else CANNOT_SPAWN
    prompt = Prompt(ASK_SETUP, "one", "recommended", choices, key=at.key("setup"), intro=[why])
    return bool(at.prompter.prompt(prompt) == "more")
