"""What another release, and its own `openclaw doctor --fix`, would change for these agents."""

import os
from collections.abc import Iterator

from linters.base.text import Problem, Text
from linters.base.values import value_at
from setup_wizard.access.chats.audiences import shut_in_some_chats
from setup_wizard.access.chats.bindings import fallback_owner, unbound_channels
from setup_wizard.access.gate_table import MESSAGING, PING_PONG, SPAWN_DEPTH, VISIBILITY
from setup_wizard.access.gates import TOOL_OF, Access, gate_cause
from setup_wizard.access.links import spawn_depths
from setup_wizard.access.reach import gained
from setup_wizard.access.roster import IMPLICIT_AGENT
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.tools.catalog import CREATE
from setup_wizard.core.finding import Finding, at_setting, error_if, errors_first
from setup_wizard.doctor.checks.chats import stray_bindings
from setup_wizard.doctor.checks.config import has_retired_limit, lacks_owner
from setup_wizard.doctor.checks.retired import retired_keys, retired_roster
from setup_wizard.doctor.checks.tools import withheld_tools
from setup_wizard.doctor.upgrade.skill_forecast import lost_skills
from setup_wizard.planning.intent import Intent
from setup_wizard.workspace.delivery import delivery
from setup_wizard.workspace.files import files_with_block

_MIGRATE = Text(
    "After upgrading, run `openclaw doctor --fix`, then `setup-wizard doctor --fix`. Copy the config first if you "
    "want its comments.",
    "升级后请先运行 `openclaw doctor --fix`，再运行 `setup-wizard doctor --fix`。想保留注释的话，请先把配置复制一份。",
)
_FIX_AFTERWARDS = Text(
    "After upgrading, run `setup-wizard doctor --fix`.", "升级后请运行 `setup-wizard doctor --fix`。"
)
_REWRITE = Text(
    "It turns agents.list into agents.entries, sets agents.ownership, drops comments and the allowAgents entries of "
    "agents that are gone, and switches off skills whose programs are missing.",
    "它会把 agents.list 改写成 agents.entries，写上 agents.ownership，删掉注释和 allowAgents 里已不存在的 Agent，"
    "并关闭缺少所需程序的技能。",
)
MUST_MIGRATE = Problem(
    "The new release rejects this config until `openclaw doctor --fix` has rewritten it. {rewrite}",
    "在 `openclaw doctor --fix` 改写这份配置之前，新版本不会接受它。{rewrite}",
    _MIGRATE,
    {"rewrite": _REWRITE},
    code="upgrade.config_rewritten",
)
MAY_MIGRATE = Problem(
    "`openclaw doctor --fix` will rewrite this config. {rewrite}",
    "`openclaw doctor --fix` 会改写这份配置。{rewrite}",
    _MIGRATE,
    {"rewrite": _REWRITE},
    code="upgrade.config_rewritten",
)
KEY_RETIRED = Problem(
    "The new release does not start with {setting} until `openclaw doctor --fix` has converted or removed it.",
    "在 `openclaw doctor --fix` 转换或删掉 {setting} 之前，新版本无法启动。",
    _MIGRATE,
    code="upgrade.key_retired",
)
HEARTBEAT_RETIRED = Problem(
    "The new release does not start with {setting}. `openclaw doctor --fix` turns heartbeats into ordinary scheduled "
    "jobs, which no longer hold back a message that repeats the last one.",
    "配置里有 {setting}，新版本就无法启动。`openclaw doctor --fix` 会把定时检查（heartbeat）改成普通的定时任务，"
    "之后与上一条重复的消息也会照常发出。",
    _MIGRATE,
    code="upgrade.key_retired",
)
STOPOVER = Problem(
    "The new release may refuse to convert settings and data that are as old as those of {version}.",
    "{version} 的设置和数据太旧，新版本可能拒绝转换。",
    Text(
        "Upgrade to 2026.9.5 first, and run `openclaw doctor --fix` there.",
        "请先升级到 2026.9.5，并在该版本上运行 `openclaw doctor --fix`。",
    ),
    code="upgrade.stopover",
)
SKIP_WORDS_GO = Problem(
    "REPLY_SKIP and ANNOUNCE_SKIP will no longer hide a reply, while the team of {lead} is told to answer with them. "
    "People would see those words.",
    "REPLY_SKIP 和 ANNOUNCE_SKIP 将不再隐藏回复，而 {lead} 的团队说明还在要求这样回答，用户会看到这些词。",
    _FIX_AFTERWARDS,
    code="upgrade.skip_words_go",
)
STRAY_BINDING = Problem(
    "A binding names {id}, which is no agent. The new release takes no such binding, and cannot mend it.",
    "有一条绑定（bindings）写的是 {id}，但没有这个 Agent。新版本不认这样的绑定，也修不了它。",
    Text("Correct or remove {setting} before upgrading.", "请在升级前改正或删掉 {setting}。"),
    code="upgrade.stray_binding",
)
_PIN = Text("Before upgrading, set {setting} to {old}.", "请在升级前把 {setting} 设为 {old}。")
WORKSPACE_PINNED = Problem(
    "{agent} has the workspace {path} only by default. `openclaw doctor --fix` writes it out; setting "
    "agents.ownership by hand instead moves the agent to an empty folder, away from its memory.",
    "{agent} 的工作区 {path} 只是默认值。`openclaw doctor --fix` 会把它写进配置；"
    "如果改为手动设置 agents.ownership，它会被移到一个空文件夹，找不到原来的记忆。",
    Text("To be safe, set {setting} to {path} now.", "稳妥起见，现在就把 {setting} 设为 {path}。"),
    code="upgrade.workspace_pinned",
)
WORKSPACE_MOVES = Problem(
    "The workspace of {agent} moves from {old} to {new}, and its memory stays behind.",
    "{agent} 的工作区会从 {old} 换到 {new}，记忆不会跟过去。",
    _PIN,
    code="upgrade.workspace_moves",
)
_MARK_DEFAULT = Text("Before upgrading, set {setting} to true.", "请在升级前把 {setting} 设为 true。")
CHANNELS_MOVE = Problem(
    "The chats on {channels} that {agent} answers today will go to {heir}.",
    "{channels} 上现在由 {agent} 回复的聊天，会改由 {heir} 回复。",
    _MARK_DEFAULT,
    code="upgrade.channels_move",
)
CHANNELS_UNOWNED = Problem(
    "The chats on {channels} that {agent} answers today will have no owner, and get no answer.",
    "{channels} 上现在由 {agent} 回复的聊天，将没有人回复。",
    _MARK_DEFAULT,
    code="upgrade.channels_move",
)
GUARD_GOES = Problem(
    "The guard against echoes goes: {setting}, now {turns}, is removed. Agents can then answer each other back and "
    "forth up to five times.",
    "防止来回回复的保护会失效：{setting}（现在是 {turns}）会被删除。之后 Agent 之间最多可能来回回复五轮。",
    Text(
        "Afterwards `setup-wizard doctor --fix` updates their instructions. A team with “A fresh start each time” has "
        "no echoes.",
        "升级后 `setup-wizard doctor --fix` 会更新给它们的说明。改用“每次单独启动”的团队不会有这个问题。",
    ),
    code="upgrade.guard_goes",
)
DEFAULT_OPENS = Problem(
    "{setting} is not set, and its default opens from {old} to {new}.",
    "{setting} 没有设置，它的默认值会从 {old} 放宽为 {new}。",
    Text("To keep it as it is, set it to {old} before upgrading.", "想保持现状的话，请在升级前把它设为 {old}。"),
    code="upgrade.default_opens",
)
_KEEP_APART = Text(
    "If you do not want that, write out the defaults named above before upgrading.",
    "不希望这样的话，请在升级前把上面提到的默认值写进配置。",
)
REACH_OTHERS = Problem(
    "{agents} will be able to message other agents, or read their chats, where today they cannot.",
    "{agents} 将可以给其他 Agent 发消息或读取它们的聊天记录，而现在是不行的。",
    _KEEP_APART,
    code="upgrade.access_changes",
)
REACH_OWN_CHATS = Problem(
    "The chats of {agents} will be able to read one another: one person can have the agent look into another's chat.",
    "{agents} 的各个聊天将可以互相读取：一个人可以让它去翻看另一个人的聊天。",
    _KEEP_APART,
    code="upgrade.access_changes",
)
SOME_CHATS_SHUT = Problem(
    "{lead} will no longer be able to delegate in some chats, because of {setting}: {why}",
    "{lead} 将不能在某些聊天里委派任务，原因在 {setting}：{why}",
    code="upgrade.some_chats_shut",
)
SEND_LIST_COMES = Problem(
    '{leads} will be able to send without {setting} "all", and so without reading anybody\'s chats.',
    '{leads} 将不再需要 {setting} 为 "all" 就能发消息，也就不必能看到任何人的对话。',
    Text(
        'After the upgrade, set {setting} to "tree" and run `setup-wizard` again, which gives each lead a send list.',
        '升级后把 {setting} 设为 "tree"，再运行一次 `setup-wizard`，它会给每个主 Agent 写好可发送对象的列表。',
    ),
    code="upgrade.send_list",
)
NEW_SESSION_TOOL = Problem(
    "Although isolated, {agents} will get the new tool {tool}.",
    "{agents} 虽然已被隔离，但会得到新工具 {tool}。",
    Text(
        "After the upgrade, run `setup-wizard` again, which denies it.",
        "升级后再运行一次 `setup-wizard`，它会禁用这个工具。",
    ),
    code="upgrade.new_tool",
)
LINK_SHUTS = Problem(
    "{lead} will no longer be able to delegate to {member}, because of {setting}.",
    "因为 {setting}，{lead} 将不能再把任务交给 {member}。",
    Text(
        "After upgrading, `setup-wizard doctor` says how to open it.", "升级后 `setup-wizard doctor` 会说明怎么打通。"
    ),
    code="upgrade.link_shuts",
)
SPAWN_LOSES_TOOLS = Problem(
    "When {lead} spawns {member}, it will no longer have {tools}: a spawn gets no tool that its lead lacks.",
    "{member} 被 {lead} 临时启动时，将不再有 {tools}：被启动的一方不能拥有启动方没有的工具。",
    Text(
        "Give {lead} those tools, or send to {member} instead.",
        "请把这些工具也给 {lead}，或改用发消息的方式给 {member} 派活。",
    ),
    code="upgrade.spawn_loses_tools",
)
SPAWN_CHANGES_MODEL = Problem(
    "When it is spawned, {agent} will use the model {new} and no longer {old}: "
    "agents.defaults.subagents.model comes to outrank an agent's own.",
    "{agent} 被临时启动时，模型会从 {old} 变成 {new}：agents.defaults.subagents.model 将优先于 Agent 自己的模型。",
    _PIN,
    code="upgrade.spawn_changes_model",
)
TOOLS_UNREAD = Problem(
    "The TOOLS.md of {agent} will no longer be read.",
    "{agent} 的 TOOLS.md 将不再被读取。",
    Text("`openclaw doctor --fix` merges it into AGENTS.md.", "`openclaw doctor --fix` 会把它并入 AGENTS.md。"),
    code="upgrade.file_unread",
)
BLOCK_MOVES = Problem(
    "The TOOLS.md of {agent}, which holds its team's block, will no longer be read.",
    "{agent} 的 TOOLS.md 将不再被读取，而团队说明就写在里面。",
    Text(
        "`openclaw doctor --fix` merges it into AGENTS.md. Then run `setup-wizard doctor --fix`.",
        "`openclaw doctor --fix` 会把它并入 AGENTS.md，之后请运行 `setup-wizard doctor --fix`。",
    ),
    code="upgrade.file_unread",
)
HEARTBEAT_UNREAD = Problem(
    "The HEARTBEAT.md of {agent} will no longer be read.",
    "{agent} 的 HEARTBEAT.md 将不再被读取。",
    Text(
        "`openclaw doctor --fix` imports it, if the agent has a heartbeat.",
        "如果这个 Agent 开着定时检查（heartbeat），`openclaw doctor --fix` 会把内容导入。",
    ),
    code="upgrade.file_unread",
)
PERSONA_UNREAD = Problem(
    "When it is spawned, {agent} will no longer be given its {name}.",
    "{agent} 被临时启动时，将看不到它的 {name}。",
    Text("Copy what it needs for its tasks into its AGENTS.md.", "请把它做任务需要的内容复制到它的 AGENTS.md。"),
    code="upgrade.file_unread",
)
NOTES_TOO_LONG = Problem(
    "With TOOLS.md merged into it, the AGENTS.md of {agent} will be over {limit} characters, and be cut.",
    "并入 TOOLS.md 之后，{agent} 的 AGENTS.md 会超过 {limit} 个字符，超出的部分会被截掉。",
    Text("Shorten the two files, or raise bootstrapMaxChars.", "请缩短这两个文件，或调高 bootstrapMaxChars。"),
    code="upgrade.notes_too_long",
)
SESSIONS_ARCHIVED = Problem(
    "The sessions in which {agents} get their work will be archived after 30 idle days, and sends then fail.",
    "{agents} 用来接任务的会话，闲置 30 天后会被归档，之后发给它们的任务都会失败。",
    Text(
        "After upgrading, run `setup-wizard doctor --fix` while the gateway runs. It pins them.",
        "升级后请在网关运行时执行 `setup-wizard doctor --fix`，它会把这些会话固定住。",
    ),
    code="upgrade.sessions_archived",
)
RESULTS_PUSHED = Problem(
    "Results will come back to {lead} by themselves, while its block tells it to go and look for them.",
    "任务结果会自动送回给 {lead}，而它的团队说明还在让它自己去查。",
    _FIX_AFTERWARDS,
    code="upgrade.results_pushed",
)


_SPAWNED_PERSONA = ("SOUL.md", "IDENTITY.md")


def forecast(now: Snapshot, then: Snapshot, intent: Intent) -> list[Finding]:
    """The two snapshots differ only in their release. An error is something that breaks or is lost."""
    before, after = now.access, then.access
    found = [*_gates(now, before, after, intent), *_workspaces(now, then), *_teams(now, before, after, intent)]
    if after.release.keyed_roster and not before.release.keyed_roster:
        found = [*_migration(now, before, after), *found, *_retired_files(now, before, after, intent)]
    return errors_first(
        [
            *found,
            *_retired_settings(now, before, after),
            *_new_gates(now, after, intent),
            *_new_tools(now, after),
            *lost_skills(now, then),
        ]
    )


def stops_the_start(found: Finding) -> bool:
    """Until OpenClaw's migration has run. Every such upgrade needs that, so it is only a warning."""
    return found.code == KEY_RETIRED.code or found.problem.en == MUST_MIGRATE.en


def _retired_settings(now: Snapshot, before: Access, after: Access) -> Iterator[Finding]:
    if before.release.needs_stopover and not after.release.reads_roster_list:
        yield Finding(STOPOVER.fill(version=before.release.version), "warning")
    # From a release with only the list, the roster's migration is told in full.
    for path in [*(retired_roster(after) if before.release.keyed_roster else ()), *retired_keys(after)]:
        yield at_setting(now.config, path, HEARTBEAT_RETIRED if path[-1] == "heartbeat" else KEY_RETIRED, "warning")


def _migration(now: Snapshot, before: Access, after: Access) -> Iterator[Finding]:
    config, roster = now.config, before.roster
    if roster.default.path:
        problem = (
            MUST_MIGRATE if lacks_owner(after) or has_retired_limit(after) or retired_roster(after) else MAY_MIGRATE
        )
        yield at_setting(config, ("agents", "list"), problem, "warning")
    for index, agent in stray_bindings(after).items():
        yield at_setting(config, ("bindings", index, "agentId"), STRAY_BINDING.fill(id=agent), "error")
    owner = roster.default
    if len(roster.agents) > 1 and not value_at(owner.entry, "workspace"):
        problem = WORKSPACE_PINNED.fill(agent=owner.label, path=now.known_workspace(before, owner.id))
        yield at_setting(config, (*owner.path, "workspace"), problem, "warning", [owner.id])
    # With no agent marked as the default, the migration gives the unbound chats to `main`, or to nobody.
    heir = fallback_owner(after) or (IMPLICIT_AGENT if IMPLICIT_AGENT in roster.agents else None)
    if heir != owner.id and (channels := unbound_channels(before.config)):
        problem = CHANNELS_MOVE if heir else CHANNELS_UNOWNED
        problem = problem.fill(channels=channels, agent=owner.label, heir=heir and roster.agents[heir].label)
        yield at_setting(config, (*owner.path, "default"), problem, "error", [owner.id])
    if (turns := value_at(before.config, *PING_PONG)) is not None:
        yield at_setting(config, PING_PONG, GUARD_GOES.fill(turns=turns), "warning")


def _gates(now: Snapshot, before: Access, after: Access, intent: Intent) -> Iterator[Finding]:
    defaults = {
        VISIBILITY: (f'"{before.visibility}"', f'"{after.visibility}"'),
        MESSAGING: (str(before.messaging).lower(), str(after.messaging).lower()),
        SPAWN_DEPTH: (str(before.max_spawn_depth), str(after.max_spawn_depth)),
    }
    for path, (old, new) in defaults.items():
        if old != new:
            yield at_setting(now.config, path, DEFAULT_OPENS.fill(old=old, new=new), "warning")
    gains = [ability for ability in gained(before, after) if ability.action != "spawn"]
    for own_chats, problem in ((False, REACH_OTHERS), (True, REACH_OWN_CHATS)):
        if agents := tuple(dict.fromkeys(ability.agent for ability in gains if ability.own_chats == own_chats)):
            problem = problem.fill(agents=before.roster.labels(agents))
            yield at_setting(now.config, VISIBILITY, problem, "warning", agents)
    depths = spawn_depths(intent.links)
    for link in intent.links:
        depth = depths[link.lead]
        for shut in () if before.shut_gates(link, depth) else after.shut_gates(link, depth):
            lead, member = before.roster.labels(link[:2])
            yield at_setting(now.config, shut.path, LINK_SHUTS.fill(lead=lead, member=member), "error", link[:2])


def _new_gates(now: Snapshot, after: Access, intent: Intent) -> Iterator[Finding]:
    before, labels = now.access, now.access.roster.labels
    for lead, via in dict.fromkeys((link.lead, link.via) for link in intent.links):
        already = {shut.path for shut in shut_in_some_chats(before, lead, TOOL_OF[via])}
        for shut in (shut for shut in shut_in_some_chats(after, lead, TOOL_OF[via]) if shut.path not in already):
            why = gate_cause(after, shut, lead, [], TOOL_OF[via])
            problem = SOME_CHATS_SHUT.fill(lead=labels([lead]), why=why).advise(why.next_step)
            yield at_setting(now.config, shut.path, problem, "warning", [lead])
    senders = list(dict.fromkeys(link.lead for link in intent.links if link.via == "send"))
    if senders and after.release.has_send_list and not before.release.has_send_list and after.visibility == "all":
        yield at_setting(now.config, VISIBILITY, SEND_LIST_COMES.fill(leads=labels(senders)), "warning", senders)


def _new_tools(now: Snapshot, after: Access) -> Iterator[Finding]:
    before, labels = now.access, now.access.roster.labels
    isolated = dict.fromkeys(agent for known in now.teams if known.team.isolate for agent in known.team.member_ids)
    present = (agent for agent in isolated if agent in before.roster.agents)
    if able := [agent for agent in present if CREATE in after.tools(agent) - before.tools(agent)]:
        yield Finding(NEW_SESSION_TOOL.fill(agents=labels(able), tool=CREATE), "warning", tuple(able))


def _workspaces(now: Snapshot, then: Snapshot) -> Iterator[Finding]:
    before, after = now.access, then.access
    for agent in before.roster.agents.values():
        old, new = now.known_workspace(before, agent.id), then.known_workspace(after, agent.id)
        if old and old != new:
            path = (*(agent.path or ("agents", "defaults")), "workspace")
            problem = WORKSPACE_MOVES.fill(agent=agent.label, old=old, new=new)
            yield at_setting(now.config, path, problem, error_if(os.path.isdir(old)), [agent.id])  # noqa: PTH112


def _retired_files(now: Snapshot, before: Access, after: Access, intent: Intent) -> Iterator[Finding]:
    spawned = {link.member for link in intent.links if link.via == "spawn"}
    for agent in before.roster.agents.values():
        folder = now.known_workspace(before, agent.id)
        if folder is None:
            continue
        names = ("TOOLS.md", "AGENTS.md", "HEARTBEAT.md", *_SPAWNED_PERSONA)
        held = {name: (now.read(folder / name) or b"").decode(errors="replace").strip() for name in names}
        limit = now._replace(release=after.release).notes_limit(after, agent.id)
        changes = []
        if held["TOOLS.md"]:
            has_block = folder / "TOOLS.md" in files_with_block(now, before, agent.id)
            changes.append(("TOOLS.md", BLOCK_MOVES if has_block else TOOLS_UNREAD))
            if len(held["TOOLS.md"]) + len(held["AGENTS.md"]) > limit:
                changes.append(("AGENTS.md", NOTES_TOO_LONG))
        if held["HEARTBEAT.md"]:
            changes.append(("HEARTBEAT.md", HEARTBEAT_UNREAD))
        changes += [(name, PERSONA_UNREAD) for name in _SPAWNED_PERSONA if held[name] and agent.id in spawned]
        for name, problem in changes:
            problem = problem.fill(agent=agent.label, name=name, limit=limit)
            yield Finding(problem, "warning", (agent.id,), place=str(folder / name))


def _teams(now: Snapshot, before: Access, after: Access, intent: Intent) -> Iterator[Finding]:
    labels = before.roster.labels
    for team in (known.team for known in now.teams if known.team.via == "send" and not known.team.hand_wired):
        if after.release.archives_sessions and not before.release.archives_sessions:
            yield Finding(SESSIONS_ARCHIVED.fill(agents=labels(team.member_ids)), "warning", (team.lead,))
        if delivery(team, before.release) != delivery(team, after.release):
            yield Finding(RESULTS_PUSHED.fill(lead=labels([team.lead])), "warning", (team.lead,))
        if before.release.has_reply_steps and not after.release.has_reply_steps:
            yield Finding(SKIP_WORDS_GO.fill(lead=labels([team.lead])), "warning", (team.lead,))
    for link in intent.links:
        if (lost := withheld_tools(after, link)) and not withheld_tools(before, link):
            problem = SPAWN_LOSES_TOOLS.fill(member=labels([link.member]), lead=labels([link.lead]), tools=lost)
            yield Finding(problem, "error", link[:2])
    for member in dict.fromkeys(link.member for link in intent.links if link.via == "spawn"):
        if (old := before.spawned_model(member)) != (new := after.spawned_model(member)):
            path = (*before.roster.agents[member].path, "subagents", "model")
            problem = SPAWN_CHANGES_MODEL.fill(agent=labels([member]), old=old, new=new)
            yield at_setting(now.config, path, problem, "warning", [member])
