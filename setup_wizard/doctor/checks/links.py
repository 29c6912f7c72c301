"""The gates that shut a link which the install is meant to have."""

from collections import defaultdict
from collections.abc import Iterator

from linters.base.text import Problem, Text
from linters.base.values import Json, KeyPath, dotted, list_at, object_at, text_at, value_at
from linters.openclaw.config.variables import is_unresolved
from setup_wizard.access.chats.audiences import shut_in_some_chats
from setup_wizard.access.gate_table import MESSAGING, PAIRS, SEND_LIST, SPAWN_LIST, ShutGate
from setup_wizard.access.gates import TOOL_OF, Access, Link, gate_cause
from setup_wizard.access.roster import normal_id
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.tools.catalog import SEND, SPAWN
from setup_wizard.core.finding import Finding, at_setting, caused_by, error_if
from setup_wizard.core.team import Via
from setup_wizard.doctor.check import check
from setup_wizard.gateway.sessions import order_session_key
from setup_wizard.planning.gates.needs import TeamNeeds, needs_of
from setup_wizard.planning.intent import Intent, takes_chats

UNSET_VARIABLE = Problem(
    "it comes from a variable that is not set here, so only the gateway knows its value.",
    "它的值来自一个这里没有设置的环境变量，只有网关才知道它是什么。",
    Text(
        "Put the variable in the `.env` file beside the config, or check it where the gateway starts.",
        "请把这个变量写进配置文件旁边的 `.env`，或者到启动网关的地方核对。",
    ),
    code="gate.unset_variable",
)
# These two take the code and the advice of their `why`.
STOPPED = {
    "send": Text(
        "{lead} cannot send work to {targets}, because of {setting}: {why}",
        "{lead} 不能把任务发给 {targets}，原因在 {setting}：{why}",
    ),
    "spawn": Text(
        "{lead} cannot spawn {targets}, because of {setting}: {why}",
        "{lead} 不能临时启动 {targets}，原因在 {setting}：{why}",
    ),
}
MAY_BE_STOPPED = {
    "send": Text(
        "A send from {lead} to {targets} can be refused, because of {setting}: {why}",
        "{lead} 把任务发给 {targets} 时可能被拒绝，原因在 {setting}：{why}",
    ),
    "spawn": Text(
        "A spawn of {targets} by {lead} can be refused, because of {setting}: {why}",
        "{lead} 临时启动 {targets} 时可能被拒绝，原因在 {setting}：{why}",
    ),
}
OPENS_MORE = Text(
    "{fix} That opens chats to every agent that {pairs} admits, or to all if it is empty: list there only those who "
    "need it. A team that spawns needs neither setting.",
    "{fix}这会让 {pairs} 里的所有 Agent（列表为空则是全部 Agent）都能读取聊天，请只在其中列出确有需要的。"
    "用临时启动方式的团队不需要这些设置。",
)
ONLY_IF_SENDING = Text(
    "Spawning works. If that is all you use, set tools.agentToAgent.enabled to false. To send as well: {fix}",
    "临时启动没有问题。如果只用这种方式，把 tools.agentToAgent.enabled 设为 false 即可。如果还要发消息：{fix}",
)
REQUIRES_AGENT_ID = Problem(
    "{setting} is on, so a spawn by {lead} is refused unless it names an agent.",
    "{setting} 已打开，{lead} 临时启动帮手时如果没有指名是谁，就会被拒绝。",
    Text(
        "Tell {lead} in its AGENTS.md to give agentId each time. `setup-wizard` writes such instructions.",
        "请在 {lead} 的 AGENTS.md 里要求它每次都写明 agentId。`setup-wizard` 可以帮你写好这些说明。",
    ),
    code="gate.require_agent_id",
)
LEAD_LACKS_TOOL = Text(
    "{setting} keeps {tool} from {lead}, which needs it to bring its team's results back.",
    "{setting} 让 {lead} 用不了 {tool}，而它要靠这个工具把团队的结果带回来。",
)
MISSPELT_AGENT = Problem(
    '"{entry}" in {setting} matches no agent, so {agent} is left out. The list takes plain ids in lower case.',
    '{setting} 里的 "{entry}" 对不上任何 Agent，{agent} 因此被漏掉了。这个列表只认小写的 ID。',
    Text('Write "{id}" there.', '请改写成 "{id}"。'),
    code="gate.misspelt_agent",
)
UNKNOWN_AGENT = Problem(
    "{setting} names agents that do not exist: {entries}.",
    "{setting} 里写了不存在的 Agent：{entries}。",
    Text(
        "Correct each to one of {known}, or create it with `setup-wizard add-agent ID`.",
        "请改成 {known} 之一，或用 `setup-wizard add-agent ID` 新建。",
    ),
    code="gate.unknown_agent",
)
TEST_CHAT_REFUSED = Problem(
    '{setting} refuses the chat in which the wizard tests {lead}, with "send blocked by session policy".',
    '{setting} 会拒绝向导用来测试 {lead} 的对话，报错是 "send blocked by session policy"。',
    Text(
        "To test the team, see that no rule there denies {key}, and that one allows that `rawKeyPrefix`.",
        "要测试团队，请确保其中没有规则拒绝 {key}，并加一条规则，用 `rawKeyPrefix` 允许它。",
    ),
    code="gate.send_policy",
)

SEND_POLICY = ("session", "sendPolicy")

Stop = tuple[Link, ShutGate, bool]
"""A link, a setting in its way, and whether the config means this very link to work."""


@check()
def shut_links(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    config = snapshot.config
    members: dict[tuple[str, Via, ShutGate, bool], dict[str, None]] = defaultdict(dict)
    for link, shut, is_meant in _stops(access, intent, _recorded_needs(snapshot, intent)):
        is_spare = _has_spawning(access, intent, link) and _is_told_only_to_spawn(snapshot, link.lead)
        is_certain = is_meant and not is_spare and _holds_always(access, link.lead, shut)
        members[link.lead, link.via, shut, is_certain][link.member] = None
    for (lead, via, shut, is_certain), targets in members.items():
        yield _shut_link(snapshot, intent, [Link(lead, member, via) for member in targets], shut, is_certain)
    for lead in dict.fromkeys(link.lead for link in intent.written if link.via == "spawn"):
        if access.requires_agent_id(lead) and not _notes_mention(snapshot, lead, "agentId"):
            path = access.setting_path(lead, "subagents", "requireAgentId")
            problem = REQUIRES_AGENT_ID.fill(setting=dotted(path), lead=access.roster.agents[lead].label)
            yield at_setting(config, path, problem, "warning", [lead])


@check()
def missing_lead_tools(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    """Those that a plan gives a lead besides the one that delegates. Only a send can hand a result up a chain."""
    for need in _recorded_needs(snapshot, intent):
        lead = need.team.lead
        for tool, shut in need.withheld_tools(access):
            if tool != TOOL_OF[need.team.via]:
                why = gate_cause(access, shut, lead, [], tool)
                problem = caused_by(LEAD_LACKS_TOOL, why).fill(lead=access.roster.agents[lead].label, tool=tool)
                yield at_setting(snapshot.config, shut.path, problem, error_if(tool == SEND), [lead])


@check()
def entries_for_nobody(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    """Entries of the lists that name no agent, so that the link which they were meant for is shut."""
    roster, leads = access.roster, {known.team.lead for known in snapshot.teams}
    for path, owner in _lists_of_agents(access).items():
        entries = [entry.strip() for entry in list_at(access.config, *path) if not is_unresolved(entry)]
        unknown = [e for e in entries if "*" not in e and _id_in(e, exact=not owner) not in roster.agents]
        meant = {entry: roster.find(entry.removeprefix("agent:").partition(":")[0]) for entry in unknown}
        for entry, agent in meant.items():
            if agent and agent.id not in entries and "*" not in entries:
                problem = MISSPELT_AGENT.fill(setting=dotted(path), entry=entry, agent=agent.label, id=agent.id)
                yield at_setting(snapshot.config, path, problem, "error", [agent.id])
        if nobody := [entry for entry in unknown if not meant[entry]]:
            is_useless = (
                not access.release.runs_unknown_agents and owner and owner not in leads and len(nobody) == len(entries)
            )
            problem = UNKNOWN_AGENT.fill(setting=dotted(path), entries=nobody, known=list(roster.agents))
            yield at_setting(snapshot.config, path, problem, error_if(is_useless), filter(None, [owner]))


@check()
def refused_test_chats(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    """A rule that denies outranks one that allows, and either outranks the default."""
    policy = object_at(access.config, *SEND_POLICY)
    for lead in intent.leads(access.roster):
        key = order_session_key(lead, [])
        actions = {text_at(rule, "action") for rule in list_at(policy, "rules") if _covers_web_chat(rule, key)}
        if "deny" in (actions or {text_at(policy, "default")}):
            problem = TEST_CHAT_REFUSED.fill(lead=access.roster.agents[lead].label, key=key)
            yield at_setting(snapshot.config, SEND_POLICY, problem, "warning", [lead])


def _covers_web_chat(rule: Json, key: str) -> bool:
    channel, chat_type, prefix, raw_prefix = (
        text_at(rule, "match", name).strip().lower() for name in ("channel", "chatType", "keyPrefix", "rawKeyPrefix")
    )
    has_prefix = key.startswith(prefix) or key.split(":", 2)[2].startswith(prefix)
    return channel in ("", "webchat") and chat_type in ("", "direct") and has_prefix and key.startswith(raw_prefix)


def _lists_of_agents(access: Access) -> dict[KeyPath, str | None]:
    """Each list in use, with the agent that spawns by it. The lists for sending are nobody's."""
    lists: dict[KeyPath, str | None] = {access.setting_path(id, *SPAWN_LIST): id for id in access.roster.agents}
    if value_at(access.config, *MESSAGING) is not False:
        lists[PAIRS] = None
    senders = (agent for agent in access.roster.agents.values() if access.send_targets(agent.id) is not None)
    lists |= {(*agent.path, *SEND_LIST): None for agent in senders}
    return lists


def _id_in(entry: str, *, exact: bool) -> str:
    """OpenClaw reads a Chinese name in `allowAgents` as `main`, which is not what was meant."""
    return normal_id(entry) if entry.isascii() and not exact else entry


def _recorded_needs(snapshot: Snapshot, intent: Intent) -> list[TeamNeeds]:
    leads = {link.lead for link in intent.recorded}
    needs = needs_of([known.team for known in snapshot.teams], snapshot.access.roster)
    return [need for need in needs if need.team.lead in leads]


def _stops(access: Access, intent: Intent, needs: list[TeamNeeds]) -> Iterator[Stop]:
    for need in needs:
        yield from ((link, shut, link.via in (need.team.via, "send")) for link, shut in need.shut_links(access))
    for link in intent.written:
        yield from ((link, shut, True) for shut in access.shut_gates(link))
        if link.via == "send" and link.member in access.spawn_targets(link.lead):
            yield from _other_way(access, link)
    yield from _chain_stops(access, intent)
    # Visibility alone is also set for reading histories, so it does not prove that anyone should send.
    must_send = value_at(access.config, *MESSAGING) or list_at(access.config, *PAIRS)
    for link in intent.sending:
        yield from ((link, shut, bool(must_send)) for shut in access.shut_gates(link))
    for link in intent.presumed:
        if access.shut_to_send(link.lead, link.member):
            yield from ((link, shut, True) for shut in access.shut_gates(link))
            yield from _other_way(access, link) if link.via == "send" else ()
    yield from _clamped_senders(access, intent)
    ways = dict.fromkeys((link.lead, link.via) for link in intent.links)
    partial = {(lead, via): shut_in_some_chats(access, lead, TOOL_OF[via]) for lead, via in ways}
    yield from ((link, shut, False) for link in intent.links for shut in partial[link.lead, link.via])


def _other_way(access: Access, link: Link) -> Iterator[Stop]:
    spawn = link._replace(via="spawn")
    return ((spawn, shut, False) for shut in access.shut_gates(spawn))


def _clamped_senders(access: Access, intent: Intent) -> Iterator[Stop]:
    """An agent that leads nobody, but whose sandbox was given the tool for sending by name."""
    leads = {link.lead for link in intent.links}
    for id in (id for id in intent.agents if id not in leads and not intent.presumed):
        holders = (access.roster.agents[id].entry, access.config)
        lists = (list_at(h, "tools", "sandbox", "tools", key) for h in holders for key in ("allow", "alsoAllow"))
        if access.sandboxed(id) and any(SEND in names for names in lists):
            for link in (Link(id, other, "send") for other in intent.agents if other != id):
                shut = access.shut_gates(link)
                yield from ((link, gate, False) for gate in shut if len(shut) == 1 and gate.gate == "sandbox")


def _chain_stops(access: Access, intent: Intent) -> Iterator[Stop]:
    """What stops a lead only while it runs as a spawn, where no lead above it can reach that member itself."""
    links, written = [*intent.recorded, *intent.written], set(intent.written)
    by_lead, callers, depths = defaultdict(list), defaultdict(list), defaultdict[Link, list[int]](list)
    for link in links:
        by_lead[link.lead].append(link)
        callers[link.member].append(link.lead)
    for starter in [lead for lead in by_lead if takes_chats(access, lead) or not callers[lead]]:
        for link, depth in _shortest_ways(by_lead, starter, len(access.roster.agents)):
            depths[link].append(depth)
    for link in (link for link in links if link in written and any(depths[link])):
        only_spawned = not takes_chats(access, link.lead) and all(
            access.shut_to_send(lead, link.lead) for lead in callers[link.lead]
        )
        always, at_best = access.shut_gates(link), access.shut_gates(link, min(depths[link]))
        deeper = (shut for shut in access.shut_gates(link, max(depths[link])) if shut not in always)
        yield from ((link, shut, only_spawned and shut.gate in (s.gate for s in at_best)) for shut in deeper)


def _shortest_ways(by_lead: dict[str, list[Link]], starter: str, everyone: int) -> Iterator[tuple[Link, int]]:
    """The link by which work from one agent first reaches each other, and how many spawns deep its lead then runs."""
    depths, waiting = {starter: 0}, [starter]
    for lead in waiting:
        for link in by_lead.get(lead, ()) if len(depths) < everyone else ():
            if link.member not in depths:
                depths[link.member] = depths[lead] + 1 if link.via == "spawn" else 0
                waiting.append(link.member)
                yield link, depths[lead]


def _shut_link(snapshot: Snapshot, intent: Intent, links: list[Link], shut: ShutGate, is_certain: bool) -> Finding:
    access, (lead, _, via), targets = snapshot.access, links[0], [link.member for link in links]
    gate = gate_cause(access, shut, lead, targets, TOOL_OF[via])
    why = UNSET_VARIABLE if _is_unknown(access, shut) else gate
    route = (STOPPED if is_certain else MAY_BE_STOPPED)[via]
    names = {"lead": access.roster.agents[lead].label, "targets": access.roster.labels(targets)}
    is_global = why.code in ("gate.visibility", "gate.messaging") and not shut.send_list
    fix = OPENS_MORE.fill(fix=why.next_step, pairs=dotted(PAIRS)) if is_global else why.next_step
    if all(_has_spawning(access, intent, link) for link in links):
        fix = ONLY_IF_SENDING.fill(fix=fix)
    problem = caused_by(route, why).advise(fix).fill(**names, why=why)
    found = at_setting(snapshot.config, shut.path, problem, error_if(is_certain), (lead, *targets))
    return found._replace(gate=gate)


def _has_spawning(access: Access, intent: Intent, link: Link) -> bool:
    """Many configs switch messages on because a guide did, and then only ever spawn."""
    return link in intent.sending and not access.shut_to_spawn(link.lead, link.member)


def _is_told_only_to_spawn(snapshot: Snapshot, lead: str) -> bool:
    return _notes_mention(snapshot, lead, SPAWN) and not _notes_mention(snapshot, lead, SEND)


def _notes_mention(snapshot: Snapshot, agent: str, word: str) -> bool:
    workspace = snapshot.workspaces.get(agent)
    notes = (
        (snapshot.read(workspace / name) for name in (*snapshot.release.notes_files, "SOUL.md")) if workspace else ()
    )
    return any(word.encode() in text for text in notes if text)


def _is_unknown(access: Access, shut: ShutGate) -> bool:
    return is_unresolved(value_at(access.config, *shut.path))


def _holds_always(access: Access, lead: str, shut: ShutGate) -> bool:
    """A `non-main` sandbox spares the main chat, and `"*"` does not mean the agents that a sandbox cannot start."""
    if "sandbox" in shut.path and not access.sandboxed(lead, main_chat=True):
        return False
    return not _is_unknown(access, shut) and not (shut.gate == "unsandboxed" and "*" in access.spawn_list(lead))
