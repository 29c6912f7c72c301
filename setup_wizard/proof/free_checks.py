"""The parts of a link's test that cost no model call."""

from itertools import pairwise

from linters.base.text import Problem, Text
from linters.base.values import dotted
from setup_wizard.access.gates import TOOL_OF, Access, Link
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.tools.catalog import READ
from setup_wizard.core.finding import Finding
from setup_wizard.core.outcome import failed
from setup_wizard.gateway import probe, sessions
from setup_wizard.gateway.client import Gateway
from setup_wizard.gateway.connection import Connection
from setup_wizard.proof.reload import probe_routes
from setup_wizard.proof.trial import Trial
from setup_wizard.workspace.files import files_with_block
from setup_wizard.workspace.marked_block import BEGIN, is_cut

NO_AGENT = Problem(
    "{agent} is not in the gateway's roster.",
    "网关的 Agent 列表里没有 {agent}。",
    Text(
        "Create it again with `setup-wizard add-agent`, or drop it with `remove-agent`.",
        "用 `setup-wizard add-agent` 重新创建，或用 `remove-agent` 移出团队。",
    ),
    code="no_agent",
)
REFUSED = Problem(
    "The gateway refuses the delegation: {detail}",
    "网关拒绝了委派：{detail}",
    Text(
        "`setup-wizard doctor` gives each setting's line. `setup-wizard` opens them again.",
        "`setup-wizard doctor` 会指出每项设置所在的行；`setup-wizard` 可以重新放开。",
    ),
    code="refused",
)


NOTES_UNSEEN = Problem(
    "The gateway does not see {path}: it has the lead's workspace at {workspace}. "
    "Set that as the lead's `workspace` and run this again.",
    "网关看不到 {path}：它认为主 Agent 的工作区在 {workspace}。请把该路径写进主 Agent 的 `workspace` 后重新运行。",
    code="notes.unseen",
)
REFUSAL = Text("{refusal} Shut by: {settings}", "{refusal} 相关设置：{settings}")
BLOCK_NOT_INJECTED = Problem(
    "The lead's prompt does not hold the notes about its team, so in your chat it would not know to use {agent}.",
    "主 Agent 的提示词里没有团队说明，所以在你的聊天里它不会想到找 {agent}。",
    Text(
        'Its `contextInjection` is "{detail}". Remove that setting, or make it "always".',
        '它的 `contextInjection` 是 "{detail}"。请删掉这项设置，或改成 "always"。',
    ),
    code="block_not_injected",
)
BLOCK_CUT = Problem(
    "The notes about the team in {detail} are cut or left out of the lead's prompt, so it may not know to use {agent}.",
    "{detail} 里的团队说明没有完整进入主 Agent 的提示词，所以它可能不会想到找 {agent}。",
    Text(
        "Move the setup-wizard block to the top of that file, shorten the workspace's files, "
        "or raise `bootstrapMaxChars` and `bootstrapTotalMaxChars`.",
        "请把 setup-wizard 区块移到该文件开头、精简工作区里的文件，"
        "或调高 `bootstrapMaxChars` 和 `bootstrapTotalMaxChars`。",
    ),
    code="block_cut",
)
CANNOT_READ = Problem(
    "The lead is to collect results from {detail}, but the gateway gives it no tool to read files.",
    "主 Agent 需要到 {detail} 取结果，但网关没有给它读文件的工具。",
    Text(
        "Allow the lead `read`, or give the team “A fresh start each time” (run `setup-wizard`, and choose “Change how "
        "work is handed over”), which needs no files.",
        "请允许主 Agent 使用 `read`，或改成“每次单独启动”（运行 `setup-wizard`，选“修改任务的交接方式”），"
        "那样不需要文件。",
    ),
    code="cannot_read",
)


def refusal_of(gateway: Gateway, access: Access, trial: Trial) -> Finding | None:
    """An old gateway reports a send to a deleted agent as a success, so the roster is asked first."""
    link = trial.link
    if link.member not in probe.workspaces(gateway):
        return failed(NO_AGENT)
    path = [*(Link(lead, member, "spawn") for lead, member in pairwise(trial.leads)), link]
    shut_gates = (shut for depth, step in enumerate(path) for shut in access.shut_gates(step, depth))
    settings = tuple(dict.fromkeys(dotted(shut.path) for shut in shut_gates))
    refusal = _gateway_refusal(gateway, access, path[0], trial.chat_key)
    # No probe can try a spawn's depth or sandbox, or a send list, so there the files count too.
    if not refusal and not (settings and (link.via == "spawn" or not access.probe_judges_sends(link.lead))):
        return None
    detail = REFUSAL.fill(refusal=refusal, settings=settings) if settings else refusal
    return failed(REFUSED, detail, settings)


def unreadable_results(gateway: Gateway, trial: Trial) -> Finding | None:
    """The files have said that the lead's `read` may reach the folder. The gateway says whether it has that tool."""
    tools = probe.session_tools(gateway, trial.chat_key) if trial.result_folder else None
    return failed(CANNOT_READ, trial.result_folder) if tools and READ not in tools else None


def block_failure(gateway: Gateway, snapshot: Snapshot, trial: Trial, lead_key: str) -> Finding | None:
    """Goes by the gateway's own report of the prompt that the lead has just had."""
    if not trial.has_block:
        return None
    access, lead = snapshot.access, trial.link.lead
    holders, report = files_with_block(snapshot, access, lead), sessions.prompt_files(gateway, lead_key)
    injection = access.roster.setting(access.roster.agents[lead], "contextInjection")
    if report is None:
        return failed(BLOCK_NOT_INJECTED, injection) if injection == "never" else None
    for path, text in holders.items():
        held = report.get(path.name)
        if held and held.characters is None:
            return None
        if held and held.characters and not (held.truncated and is_cut(path, text, held.characters)):
            return None
    if not report and injection in ("never", "continuation-skip"):
        return failed(BLOCK_NOT_INJECTED, injection)
    return failed(BLOCK_CUT, list(holders))


def _gateway_refusal(gateway: Gateway, access: Access, link: Link, chat_key: str) -> str:
    if link.via == "spawn":
        targets = probe.spawn_targets(gateway, link.lead)
        if targets is not None and link.member not in targets:
            return "agentId is not allowed for sessions_spawn."
    else:
        verdict = probe_routes(gateway, access, [link]).get(link)
        # A lead can send without the tool that the probe borrows.
        if verdict and not verdict.allowed and verdict.has_tool:
            return verdict.refusal
    tools = probe.session_tools(gateway, chat_key)
    return "" if tools is None or TOOL_OF[link.via] in tools else f"Tool not available: {TOOL_OF[link.via]}"


def unseen_notes(connection: Connection, snapshot: Snapshot, lead: str) -> Problem | None:
    """A gateway that was started with another environment can have the lead's workspace somewhere else."""
    gateway = connection.gateway()
    for path in files_with_block(snapshot, snapshot.access, lead) if gateway.supports("agents.files.get") else ():
        if path.name in snapshot.release.notes_files and BEGIN not in probe.workspace_file(gateway, lead, path.name):
            return NOTES_UNSEEN.fill(path=path, workspace=probe.workspaces(gateway).get(lead, ""))
    return None
