"""What a person should know about the teams as a plan leaves them, besides the changes of access."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from linters.base.text import Problem
from linters.base.values import dotted, list_at
from setup_wizard.access.chats.audiences import shut_in_some_chats
from setup_wizard.access.gate_table import PAIRS, SEND_LIST, SPAWN_DEPTH, SPAWN_LIST
from setup_wizard.access.gates import TOOL_OF, Access, Link
from setup_wizard.access.models.keys import has_credentials
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.tools.catalog import EXEC, HISTORY, READ, SEND, WRITE
from setup_wizard.access.validation import unknown_choices
from setup_wizard.core.finding import Finding
from setup_wizard.core.team import Grant, Record, Team
from setup_wizard.planning.gates.needs import TeamNeeds
from setup_wizard.planning.risks.access_risks import advice_to_isolate
from setup_wizard.workspace.delivery import delivery, member_tools, result_folders

FILES_NOT_GUARDED = Problem(
    "Isolation does not guard files. An agent that can read files or run commands can still open another's workspace "
    "and the stored chats, and a memory search finds any chat that is indexed.",
    "隔离不保护文件：能读文件或能运行命令的 Agent，仍然可以打开别的 Agent 的工作区和保存下来的对话；"
    "记忆搜索也能找到已建索引的对话。",
    code="risk.files_not_guarded",
)
STILL_OPEN = Problem(
    "{lead} can still reach {agent}, through access that the wizard did not give. {setting} can limit it.",
    "{lead} 仍然能联系 {agent}：这项权限不是向导给的。可以用 {setting} 加以限制。",
    code="remove.still_open",
)
OPEN_FOR_OTHER_TEAMS = Problem(
    "{lead} can still reach {agent}, through access that these teams need: {teams}.",
    "{lead} 仍然能联系 {agent}，因为这些团队还需要这项权限：{teams}。",
    code="remove.open_for_other_teams",
)
NEW_LEAD = Problem(
    "{new} takes over the team `{team}` from {old}, which loses the access and the instructions that it had as lead.",
    "团队 `{team}` 的主 Agent 将从 {old} 换成 {new}。{old} 作为主 Agent 得到的权限和说明会被收回。",
    code="risk.new_lead",
)
MUTUAL = Problem(
    "Work does not flow one way only: {agents} can reach the lead's chats too.{way_out}",
    "任务并不只是单向流动：{agents} 也能接触主 Agent 的对话。{way_out}",
    code="risk.mutual",
)
OUTSIDERS = Problem(
    "As your settings stand, these agents outside the team can reach its chats: {agents}.",
    "按你现有的设置，团队之外的这些 Agent 可以接触团队的对话：{agents}。",
    code="risk.outsiders",
)
TEAMS_REACH_EACH_OTHER = Problem(
    "The teams {teams} can reach each other, since OpenClaw has one list for all who send. "
    "“A fresh start each time” keeps them apart.",
    "团队 {teams} 之间可以互相联系，因为 OpenClaw 只有一份发消息的名单。改为“每次单独启动”可以把它们分开。",
    code="risk.teams_reach_each_other",
)
LATER_AGENTS = Problem(
    "While {setting} is not set, an agent added later can reach every other at once.",
    "{setting} 未设置时，以后新增的 Agent 一建好就能联系其他所有 Agent。",
    code="risk.later_agents",
)
LATER_AGENTS_OWN_CHATS = Problem(
    "An agent added later can read its own other chats. It joins a team through `setup-wizard add-agent`.",
    "以后新增的 Agent 可以查看它自己的其他对话。要加入团队，请用 `setup-wizard add-agent`。",
    code="risk.later_agents",
)
EASED_FOR_LATER_AGENTS = Problem(
    "{settings} is eased for the lead, and each other agent gets the old limit as its own. "
    "One that you add by hand has no such limit until the wizard runs again.",
    "为了主 Agent，{settings} 被放宽了，原来的限制改写到了其他每个 Agent 名下。你以后手动新增的 Agent，"
    "要等再次运行向导后才有这项限制。",
    code="risk.eased_for_later_agents",
)
DEEPER_SPAWNS = Problem(
    "For every agent, a task may then be handed down {depth} times ({setting}).",
    "此后所有 Agent 的任务都可以逐级转交 {depth} 层（{setting}）。",
    code="risk.deeper_spawns",
)
NO_TOOL = Problem(
    "The settings leave {agents} no tool at all, so OpenClaw will fail every task sent there.",
    "现有设置下 {agents} 一个工具都没有，OpenClaw 会让交给它的每个任务都失败。",
    code="risk.no_tool",
)
SOME_CHATS = Problem(
    "{lead} cannot hand out work for some senders or groups, and that stays so: {settings}.",
    "对部分发送者或群聊，{lead} 不能分派任务，这一点保持不变：{settings}。",
    code="risk.some_chats",
)
FEWER_TOOLS_WHEN_SPAWNED = Problem(
    "When {lead} starts {agents}, they lack some of their tools for files or commands. "
    "With “One lasting chat for each member” they keep those.",
    "由 {lead} 单独启动时，{agents} 会缺少部分读写文件或运行命令的工具。改用“每个成员一个固定对话”则不会。",
    code="risk.fewer_tools_when_spawned",
)
OTHER_MODEL_WHEN_SPAWNED = Problem(
    "When started for a task, {agents} will not use the model chosen here, since `subagents.model` names another.",
    "被单独启动时，{agents} 不会使用这里选定的模型，因为 `subagents.model` 指定了别的模型。",
    code="risk.other_model_when_spawned",
)
SHARED_WORKSPACE = Problem(
    "{lead} shares its workspace with {agents}, so each reads the instructions meant for the other.",
    "{lead} 和 {agents} 共用一个工作区，所以彼此都会读到写给对方的说明。",
    code="risk.shared_workspace",
)
NO_CREDENTIALS = Problem(
    "No key or sign-in was found for the model of {agents}. Without one, a new agent cannot answer.",
    "没有找到 {agents} 所用模型的密钥或登录信息。缺了它，新的 Agent 无法回答。",
    code="risk.no_credentials",
)
OWNER_WRITTEN_OUT = Problem(
    "With several agents, OpenClaw must be told who has what. {agent} keeps its workspace and chats, now by name.",
    "有多个 Agent 时，OpenClaw 需要写明各自的归属。{agent} 的工作区和对话保持不变，只是改为明确写出。",
    code="risk.owner_written_out",
)
NO_FILES = Problem(
    "Result files are not possible for {agents} (a missing tool, a sandbox, or a lead kept to its own workspace). "
    "Their results come back as messages instead.",
    "{agents} 无法使用结果文件（缺少读写工具、在沙箱里，或主 Agent 只能读自己的工作区），结果会改为通过消息交回。",
    code="risk.no_files",
)
ECHOES = Problem(
    "Agents can keep answering each other. The instructions against that work only as far as the models obey them.",
    "Agent 之间可能来回回复个不停。防止这种情况的说明是否有效，取决于模型是否遵守。",
    code="risk.echoes",
)


def team_risks(
    snapshot: Snapshot, after: Access, needs: Sequence[TeamNeeds], grants: Sequence[Grant]
) -> Iterator[Finding]:
    asked = [need for need in needs if need.asked]
    sending = [need.team for need in needs if need.team.via == "send"]
    for need in asked:
        yield from _change_of_lead(snapshot, after, need.team)
        yield from _obstacles(snapshot, after, need)
    if any(need.team.via == "send" for need in asked):
        yield from _shared_gates(after, sending)
        yield Finding(ECHOES, "note")
    yield from (
        Finding(problem, "warning") for problem in unknown_choices(snapshot.config.value, after.release).values()
    )
    if any(need.team.isolate for need in asked):
        yield Finding(FILES_NOT_GUARDED, "note")
    if eased := [dotted(grant.keys) for grant in grants if _eases_tools_for_all(grant)]:
        yield Finding(EASED_FOR_LATER_AGENTS.fill(settings=eased), "note")
    if after.max_spawn_depth > snapshot.access.max_spawn_depth:
        yield Finding(DEEPER_SPAWNS.fill(setting=dotted(SPAWN_DEPTH), depth=after.max_spawn_depth), "note")


def roster_risks(snapshot: Snapshot, after: Access) -> Iterator[Finding]:
    before = snapshot.access.roster
    new_agents = [agent for agent in after.roster.agents if agent not in before.agents]
    if keyless := [agent for agent in new_agents if not has_credentials(snapshot, after, agent)]:
        yield Finding(NO_CREDENTIALS.fill(agents=after.roster.names(keyless)), "warning")
    if after.roster.explicit_ownership and not before.explicit_ownership:
        yield Finding(OWNER_WRITTEN_OUT.fill(agent=before.default.name), "note")


def still_open(after: Access, record: Record, left: Sequence[Team], agent: str) -> Iterator[Finding]:
    """The leads that can go on reaching an agent that has left their teams."""
    agents = after.roster.agents
    for team in (team for team in left if team.lead in agents and agent in agents):
        if after.shut_gates(Link(team.lead, agent, team.via)):
            continue
        ends = dict(zip(("lead", "agent"), after.roster.names([team.lead, agent]), strict=True))
        is_global = team.via == "send" and after.send_targets(team.lead) is None
        keys = PAIRS if is_global else SEND_LIST if team.via == "send" else SPAWN_LIST
        holder = "" if is_global else team.lead
        granted = {name for grant in record.grants if grant.agent == holder for name in grant.teams}
        serving = [known.team.name for known in record.teams if agent in known.team.agent_ids]
        if needing := [name for name in serving if name in granted]:
            yield Finding(OPEN_FOR_OTHER_TEAMS.fill(**ends, teams=needing), "note")
        else:
            yield Finding(STILL_OPEN.fill(**ends, setting=dotted(keys)), "note")


def _change_of_lead(snapshot: Snapshot, after: Access, team: Team) -> Iterator[Finding]:
    earlier = snapshot.record.named(team.name) if snapshot.record else None
    if earlier and earlier.team.lead != team.lead:
        old, new = after.roster.names([earlier.team.lead, team.lead])
        yield Finding(NEW_LEAD.fill(old=old, new=new, team=team.name), "warning")


def _obstacles(snapshot: Snapshot, access: Access, need: TeamNeeds) -> Iterator[Finding]:
    team, names = need.team, access.roster.names
    lead = names([team.lead])
    if toolless := [member for member in team.member_ids if access.toolless(member)]:
        yield Finding(NO_TOOL.fill(agents=names(toolless)), "warning")
    if partial := shut_in_some_chats(access, team.lead, TOOL_OF[team.via]):
        yield Finding(SOME_CHATS.fill(lead=lead, settings=[dotted(shut.path) for shut in partial]), "note")
    if team.via == "spawn":
        yield from _spawn_obstacles(access, need)
    elif delivery(team, snapshot.release) != "push":
        folders = result_folders(snapshot, access, team)
        if without_files := [member.name for member in team.members if member.id not in folders]:
            yield Finding(NO_FILES.fill(agents=without_files), "note")
    own = snapshot.known_workspace(access, team.lead)
    if own and (sharing := [m for m in team.member_ids if snapshot.known_workspace(access, m) == own]):
        yield Finding(SHARED_WORKSPACE.fill(agents=names(sharing), lead=lead), "note")


def _spawn_obstacles(access: Access, need: TeamNeeds) -> Iterator[Finding]:
    team, names = need.team, access.roster.names
    lead = names([team.lead])
    work = {READ, WRITE, EXEC}
    held_back = [m for m in team.member_ids if work & access.tools(m) - member_tools(access, team, m, need.depth)]
    if held_back:
        yield Finding(FEWER_TOOLS_WHEN_SPAWNED.fill(agents=names(held_back), lead=lead), "note")
    chosen = {member.id: access.roster.unaliased(member.model) for member in team.members if member.model}
    if overruled := [member for member in chosen if access.spawned_model(member) != chosen[member]]:
        yield Finding(OTHER_MODEL_WHEN_SPAWNED.fill(agents=names(overruled)), "note")


def _shared_gates(access: Access, sending: Sequence[Team]) -> Iterator[Finding]:
    """The send gates are the same for every agent, so they cannot be opened in one direction or for one team."""
    names, anchor = access.roster.names, sending[0].lead

    def reaches(source: str, target: str) -> bool:
        return source != target and not all(access.shut_to_send(source, target, tool) for tool in (SEND, HISTORY))

    if talkers := [member for team in sending for member in team.member_ids if reaches(member, team.lead)]:
        yield Finding(MUTUAL.fill(agents=names(talkers), way_out=advice_to_isolate(sending)), "note")
    inside = {agent for team in sending for agent in team.agent_ids}
    if outsiders := [agent for agent in access.roster.agents if agent not in inside and reaches(agent, anchor)]:
        yield Finding(OUTSIDERS.fill(agents=names(outsiders)), "note")
    crossing = [pair for pair in combinations(sending, 2) if reaches(*(team.lead for team in pair))]
    if crossing:
        teams = dict.fromkeys(team.name for pair in crossing for team in pair)
        yield Finding(TEAMS_REACH_EACH_OTHER.fill(teams=list(teams)), "warning")
    if access.visibility != "all":
        return
    unlisted = not list_at(access.config, *PAIRS)
    yield Finding(LATER_AGENTS.fill(setting=dotted(PAIRS)) if unlisted else LATER_AGENTS_OWN_CHATS, "note")


def _eases_tools_for_all(grant: Grant) -> bool:
    return not grant.agent and grant.keys != PAIRS and grant.keys[-1] in ("allow", "alsoAllow", "deny")
