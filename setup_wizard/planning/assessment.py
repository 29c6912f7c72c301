"""What Phase 0 makes of an install, before anyone has said who the team is."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.base.values import Json, dotted, object_at, value_at
from setup_wizard.access.chats.bindings import channels
from setup_wizard.access.gate_table import GATES, MESSAGING, SPAWN_LIST, VISIBILITY
from setup_wizard.access.gates import TOOL_OF, Access
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.finding import Finding
from setup_wizard.core.team import Member, Team
from setup_wizard.planning.consent import needing_consent
from setup_wizard.planning.draft import Change, Draft
from setup_wizard.planning.gates.needs import TeamNeeds
from setup_wizard.planning.gates.opening import open_gates
from setup_wizard.planning.intent import intent_of

SUGGEST_BY_HAND = Text("change that by hand, then run this again.", "手动修改后重新运行。")
SUGGEST_UPGRADE = Text(
    "Go on, and let the test decide; or upgrade OpenClaw first.", "可以继续，以测试结果为准；也可以先升级 OpenClaw。"
)
SUGGEST_SPAWN = Text(
    "go on, and let the test decide. The default, “A fresh start each time”, depends least on what this tool knows.",
    "可以继续，以测试结果为准。默认方式“每次单独启动”最不依赖本工具对版本的了解。",
)
SATISFIED_SET = Text("{setting} is {value}", "{setting} 已是 {value}")
SATISFIED_BY_DEFAULT = Text("{setting} is {value} by default on this release", "此版本的 {setting} 默认就是 {value}")
SATISFIED_SPAWN = Text("allowAgents of {lead} covers {agents}", "{lead} 的 allowAgents 已包含 {agents}")
SATISFIED_SEND_LIST = Text(
    "tools.agentToAgent.send of {lead} covers {agents}", "{lead} 的 tools.agentToAgent.send 已包含 {agents}"
)
SATISFIED_PAIRS = Text("tools.agentToAgent.allow shuts out none of them", "tools.agentToAgent.allow 没有挡住任何一方")
SATISFIED_TOOL = Text("{lead} has the {tool} tool", "{lead} 可以使用 {tool} 工具")
SATISFIED_SANDBOX = Text("{lead} is not sandboxed", "{lead} 不在沙箱里")
FOUND_ONE_AGENT = Text(
    "There is only one agent, so there is nobody to delegate to.", "只有一个 Agent，没有可以委派的对象。"
)
SUGGEST_ADD_AGENT = Text(
    "add one with `setup-wizard add-agent ID`, with `openclaw agents add ID`, or in the app.",
    "用 `setup-wizard add-agent ID`、`openclaw agents add ID` 或在应用界面里新建一个。",
)
FOUND_OTHER_SPAWN = Text("{setting} also names {entries}.", "{setting} 里还有 {entries}。")
SUGGEST_MERGE = Text(
    "keep them. The team is merged into the list, and nothing is taken out.",
    "保留它们。团队成员会合并进去，不会删除任何条目。",
)
FOUND_RESTRICTION = Text("{setting} looks restricted on purpose: {why}", "{setting} 看起来是有意限制的：{why}")
SUGGEST_CONSENT = Text(
    "choose “A fresh start each time”, which may not need it lifted. "
    "The wizard asks before it lifts anything (widen_visibility).",
    "选择“每次单独启动”，也许就不必放开它。放开任何限制之前，向导都会先征求同意（widen_visibility）。",
)
FOUND_SKILL_LISTS = Text("These agents have a skills list: {agents}.", "这些 Agent 设有技能列表：{agents}。")
SUGGEST_ADD_SKILLS = Text(
    "add to their lists. One is replaced only if you say so.", "在原列表上追加；只有你同意才会替换。"
)
FOUND_WEBCHAT = Text(
    "Webchat is the only channel. It has no threads, so sessions_spawn cannot keep a session open.",
    "目前只有 webchat 渠道。它没有话题线程，sessions_spawn 无法保持持久会话。",
)
SUGGEST_SESSIONS = Text(
    "nothing to do. The wizard sends to lasting sessions, or starts each task afresh.",
    "无需处理。向导会把任务发到固定的会话，或每个任务单独启动。",
)
FOUND_UNUSUAL_PLACE = Text("The config is not in a usual place: {path}", "配置不在常见位置：{path}")
SUGGEST_PLACE = Text(
    "check that it is the one your gateway uses, and name the same one to restore-backup.",
    "确认网关用的就是它；还原时也要给 restore-backup 指定同一个文件。",
)
FOUND_SHARED_KEY = Text(
    "These providers share one API key: {providers}.", "这些 provider 使用同一个 API 密钥：{providers}。"
)
SUGGEST_SHARED_KEY = Text(
    "remove any that is a duplicate. They share one quota.", "如果是重复条目就删掉；它们共用一份额度。"
)
FOUND_NO_RELEASE = Text(
    "The OpenClaw release is unknown, and its defaults with it.", "OpenClaw 版本未知，因此也不知道各项默认值。"
)
SUGGEST_RELEASE = Text(
    "start the gateway, or give --openclaw-version. Otherwise every setting is written out.",
    "启动网关，或给出 --openclaw-version；否则每项设置都会明确写出。",
)


class Assessment(NamedTuple):
    decisions: list[Finding]
    satisfied: list[Text]
    changes: list[Change]


def scenario(letter: str, found: Text, suggestion: Text) -> Finding:
    """The manual describes the case under this letter, which is its code. A warning is one for the person to decide."""
    problem = Problem("{found}", "{found}", suggestion, code=letter).fill(found=found)
    return Finding(problem, "warning" if letter in ("B", "E", "F") else "note")


def first_team(snapshot: Snapshot, lead: str | None = None) -> Team:
    """The first that the install means, or the first of this lead. It has no members where there is one agent."""
    lead = lead or intent_of(snapshot).leads(snapshot.access.roster)[0]
    intent = intent_of(snapshot, lead)
    links = [link for link in intent.links if link.via == intent.links[0].via]
    members = tuple(Member(link.member, link.member, link.member) for link in links)
    is_hand_wired = any(known.team.hand_wired for known in snapshot.teams if known.team.lead == lead)
    return Team(lead, members, via=links[0].via if links else "spawn", hand_wired=is_hand_wired or bool(intent.written))


def assess(snapshot: Snapshot, team: Team) -> Assessment:
    access = snapshot.access
    decisions = [*_team_decisions(snapshot, access, team), *_install_decisions(snapshot, access)]
    draft = Draft.of(access)
    try:
        if team.members:
            open_gates(draft, [TeamNeeds(team)], access, access)
    except LintError as error:
        decisions.append(scenario("B", error.text, SUGGEST_BY_HAND))
    return Assessment(decisions, list(satisfied(access, team)), draft.changes)


def satisfied(access: Access, team: Team) -> Iterator[Text]:
    """Only of the gates that govern the team's way."""
    lead, members = team.lead, [member for member in team.member_ids if member in access.roster.agents]
    if team.via == "send":
        yield from _open_to_sending(access, lead, members)
    missing = set(access.unspawnable(lead, members))
    if allowed := [member for member in members if member not in missing]:
        yield SATISFIED_SPAWN.fill(lead=lead, agents=allowed)
    if access.has_tool(lead, TOOL_OF[team.via]):
        yield SATISFIED_TOOL.fill(lead=lead, tool=TOOL_OF[team.via])
    if not access.sandboxed(lead):
        yield SATISFIED_SANDBOX.fill(lead=lead)


def _open_to_sending(access: Access, lead: str, members: list[str]) -> Iterator[Text]:
    closed = {shut.path for shut in access.shut_to_all()}
    for path, value in ((VISIBILITY, '"all"'), (MESSAGING, "true")):
        if path not in closed:
            key = SATISFIED_BY_DEFAULT if value_at(access.config, *path) is None else SATISFIED_SET
            yield key.fill(setting=dotted(path), value=value)
    if listed := [member for member in members if member in (access.send_targets(lead) or ())]:
        yield SATISFIED_SEND_LIST.fill(lead=lead, agents=listed)
    if members and all(map(access.paired, [lead, *members])):
        yield SATISFIED_PAIRS


def providers_sharing_a_key(config: dict[str, Json]) -> list[list[str]]:
    by_key = defaultdict(list)
    for name, provider in object_at(config, "models", "providers").items():
        if key := value_at(provider, "apiKey"):
            by_key[repr(key)].append(name)
    return [names for names in by_key.values() if len(names) > 1]


def _team_decisions(snapshot: Snapshot, access: Access, team: Team) -> Iterator[Finding]:
    roster, lead, members = access.roster, team.lead, team.member_ids
    if len(roster.agents) == 1:
        yield scenario("", FOUND_ONE_AGENT, SUGGEST_ADD_AGENT)
    inside = set(team.agent_ids)
    if others := [entry for entry in access.spawn_list(lead) if entry != "*" and entry.lower() not in inside]:
        setting = dotted((*roster.agents[lead].path, *SPAWN_LIST))
        yield scenario("A", FOUND_OTHER_SPAWN.fill(setting=setting, entries=others), SUGGEST_MERGE)
    for shut in needing_consent(snapshot, [team]):
        finding = FOUND_RESTRICTION.fill(setting=dotted(shut.path), why=GATES[shut.gate].why.fill(lead=lead))
        yield scenario("B", finding, SUGGEST_CONSENT)
    if limited := [member for member in members if roster.setting(roster.agents[member], "skills") is not None]:
        yield scenario("D", FOUND_SKILL_LISTS.fill(agents=limited), SUGGEST_ADD_SKILLS)


def _install_decisions(snapshot: Snapshot, access: Access) -> Iterator[Finding]:
    if not channels(access.config):
        yield scenario("C", FOUND_WEBCHAT, SUGGEST_SESSIONS)
    if not snapshot.install.standard_place:
        yield scenario("E", FOUND_UNUSUAL_PLACE.fill(path=snapshot.install.config_path), SUGGEST_PLACE)
    for names in providers_sharing_a_key(access.config):
        yield scenario("", FOUND_SHARED_KEY.fill(providers=names), SUGGEST_SHARED_KEY)
    if caution := snapshot.release.caution:
        yield scenario("", caution, SUGGEST_SPAWN if snapshot.release.is_newer_than_tried else SUGGEST_UPGRADE)
    if snapshot.release.version is None:
        yield scenario("", FOUND_NO_RELEASE, SUGGEST_RELEASE)
