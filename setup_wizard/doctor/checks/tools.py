"""Agents that their tool settings leave unable to work."""

from collections.abc import Iterator

from linters.base.text import Problem, Text
from linters.base.values import object_at, value_at
from setup_wizard.access.gates import Access, Link
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.tools.catalog import EXEC, READ, TAKEN_AT_LAUNCH, WRITE
from setup_wizard.core.finding import Finding, at_setting, error_if
from setup_wizard.doctor.check import check
from setup_wizard.planning.intent import Intent

NO_TOOL = Problem(
    "{agent} fails every turn: {setting} and the other tool settings together leave it no tool.",
    "{agent} 每次回复都会失败：{setting} 和其他工具设置叠加之后，它一个可用的工具都不剩。",
    Text(
        "Add a tool that its profile has, such as read, to {setting}; or remove that list, and use tools.alsoAllow.",
        "请在 {setting} 里加上一个它本来就有的工具（例如 read）；或者删掉这个列表，改用 tools.alsoAllow。",
    ),
    code="agent.no_tool",
)
NO_KNOWN_TOOL = Problem(
    "{setting} leaves {agent} none of OpenClaw's usual tools. Unless one of its entries is a real tool, "
    "{agent} fails every turn.",
    "{setting} 没有给 {agent} 留下任何常用工具。除非列表里有确实存在的工具，否则它每次回复都会失败。",
    Text("Check the names in {setting}, or add read to it.", "请核对 {setting} 里的名字，或在里面加上 read。"),
    code="agent.no_tool",
)
NO_TOOL_WHEN_SPAWNED = Problem(
    "{agent} fails whenever it is spawned: {setting} leaves it no tool that a spawn may have.",
    "{agent} 每次被临时启动都会失败：{setting} 留给它的工具，临时启动时一个都不能用。",
    Text("Add a tool such as read to {setting}.", "请在 {setting} 里加上一个工具，例如 read。"),
    code="agent.no_tool",
)
FEWER_TOOLS = Problem(
    "When {lead} spawns {member}, it works without {tools}: a spawn gets no tool that {setting} keeps from its lead.",
    "{member} 被 {lead} 临时启动时用不了 {tools}：{setting} 不让 {lead} 用的工具，它启动的帮手也不能用。",
    Text(
        "If its tasks need them, give {lead} those tools too, or send to {member} instead.",
        "如果任务需要这些工具，请把它们也给 {lead}，或改用发消息的方式给 {member} 派活。",
    ),
    code="agent.fewer_tools",
)


@check()
def missing_tools(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    config, agents = snapshot.config, access.roster.agents
    spawns = [link for link in intent.links if link.via == "spawn"]
    spawned, may_gain = {link.member for link in spawns}, may_have_plugins(snapshot) or "mcp" in access.config
    for id, agent in agents.items():
        own, as_spawn = access.policy(id), access.policy(id, 1)
        if lists := access.toolless(id):
            yield at_setting(config, lists[0].path, NO_TOOL.fill(agent=agent.label), "error", [id])
        elif own.allow_lists and not own.tools and not may_gain:
            yield at_setting(config, own.allow_lists[0].path, NO_KNOWN_TOOL.fill(agent=agent.label), "warning", [id])
        elif id in spawned and as_spawn.fails_without(as_spawn.tools - access.tools(id, 1) | TAKEN_AT_LAUNCH):
            is_only_way = all(access.shut_to_send(link.lead, id) for link in spawns if link.member == id)
            problem = NO_TOOL_WHEN_SPAWNED.fill(agent=agent.label)
            yield at_setting(config, as_spawn.allow_lists[-1].path, problem, error_if(is_only_way), [id])
    for link in spawns:
        if tools := withheld_tools(access, link):
            problem = FEWER_TOOLS.fill(member=agents[link.member].label, lead=agents[link.lead].label, tools=tools)
            shut_gates = access.policy(link.lead).withholding(tools[0])
            yield at_setting(config, shut_gates[0].path, problem, "warning", link[:2])


def withheld_tools(access: Access, link: Link) -> list[str]:
    """The tools for work that a member has, and loses as the spawn of a lead that lacks them."""
    inherits = link.via == "spawn" and access.release.spawns_inherit_tools
    lost = sorted({READ, WRITE, EXEC} & access.tools(link.member) - access.tools(link.lead)) if inherits else []
    if link.member not in access.freed_of_denials(link.lead):
        return lost
    own_denials, policy = (*access.roster.agents[link.lead].path, "tools", "deny"), access.policy(link.lead)
    return [tool for tool in lost if any(shut.path != own_denials for shut in policy.withholding(tool))]


def may_have_plugins(snapshot: Snapshot) -> bool:
    """Besides those that OpenClaw ships. A plugin can add a provider or a tool."""
    config = snapshot.config.value
    plugins = object_at(config, "plugins").keys() - {"enabled"} or (snapshot.install.state_dir / "extensions").is_dir()
    return snapshot.install.qclaw or bool(plugins and value_at(config, "plugins", "enabled") is not False)
