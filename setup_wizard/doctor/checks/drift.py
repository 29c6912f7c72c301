"""Where the files no longer match the recorded teams."""

from collections.abc import Iterator
from pathlib import Path

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.base.values import value_at
from setup_wizard.access.gate_table import PING_PONG
from setup_wizard.access.gates import Access
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.finding import Finding, at_setting, error_if
from setup_wizard.core.team import Record
from setup_wizard.doctor.check import RUN_FIX, check
from setup_wizard.planning.draft import Draft
from setup_wizard.planning.drift import DELETED_AGENT, DELETED_LEAD, widenings
from setup_wizard.planning.intent import Intent
from setup_wizard.workspace.files import block_changes, briefed_agents, files_with_block
from setup_wizard.workspace.marked_block import BEGIN, BLOCK_CUT, is_cut

BLOCK_MISSING = Problem(
    "The block that tells {agent} about its team is missing from {path}.",
    "{path} 里写给 {agent} 的团队说明不见了。",
    RUN_FIX,
    code="drift.block_missing",
)
BLOCK_NOT_LOADED = Problem(
    "{agent} does not see its team's block: it is in {path}, which OpenClaw {version} no longer loads.",
    "{agent} 看不到团队说明：说明写在 {path} 里，而 OpenClaw {version} 已不再读取这个文件。",
    Text("`setup-wizard doctor --fix` moves it to AGENTS.md.", "`setup-wizard doctor --fix` 会把它移到 AGENTS.md。"),
    code="drift.block_not_loaded",
)
BLOCK_NOT_INJECTED = Problem(
    '{agent} does not see its team\'s block: {setting} is "never", which keeps workspace files out of every prompt.',
    '{agent} 看不到团队说明：{setting} 是 "never"，工作区里的文件都不会交给模型。',
    Text('Remove {setting}, or set it to "always".', '请删掉 {setting}，或把它设为 "always"。'),
    code="drift.block_not_injected",
)
BLOCK_OUTDATED = Problem(
    "The team's block in {path} is not what this release and these settings call for.",
    "{path} 里的团队说明，与现在的版本和设置已经对不上了。",
    RUN_FIX,
    code="drift.block_outdated",
)
BLOCK_UNREADABLE = Problem(
    "The team's blocks could not be checked. {reason}",
    "没能检查团队说明。{reason}",
    Text("Then run `setup-wizard doctor` again.", "处理后请再运行 `setup-wizard doctor`。"),
    code="drift.block_unreadable",
)
GUARD_REMOVED = Problem(
    "{setting} is no longer 0, so agents can again answer each other back and forth, at a model call each time.",
    "{setting} 不再是 0，Agent 之间又可能来回互相回复，每次都要花一次模型调用。",
    RUN_FIX,
    code="drift.guard_dropped",
)
GUARD_DROPPED = Problem(
    "The upgrade dropped the guard against echoes: OpenClaw {version} has no {setting}. "
    "Only their instructions now keep agents from answering each other back and forth.",
    "升级去掉了防止来回回复的保护：OpenClaw {version} 没有 {setting}。现在只能靠 Agent 遵守说明来避免反复互相回复。",
    Text(
        "`setup-wizard doctor --fix` brings those instructions up to date. A team with “A fresh start each time” has "
        "no echoes.",
        "`setup-wizard doctor --fix` 会更新这些说明。改用“每次单独启动”的团队不会有这个问题。",
    ),
    code="drift.guard_dropped",
)
UNPROVED = Problem(
    "The team of {lead} has not passed its test, and has no routing yet.",
    "{lead} 的团队还没通过测试，也还没有委派规则。",
    Text("Run `setup-wizard test`.", "请运行 `setup-wizard test`。"),
    code="drift.unproved",
)


@check()
def deleted_agents(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    agents, teams = access.roster.agents, [known.team for known in snapshot.teams]
    leads = {team.lead for team in teams}
    for agent in dict.fromkeys(agent for team in teams for agent in team.agent_ids if agent not in agents):
        problem = (DELETED_LEAD if agent in leads else DELETED_AGENT).fill(agent=agent)
        yield at_setting(snapshot.config, ("agents",), problem, "error", [agent], fixable=True)


def _put_guards_back(snapshot: Snapshot, draft: Draft) -> None:
    for widened in widenings(snapshot):
        if widened.guard is not None:
            draft.put(widened.path, widened.guard)


@check(fix=_put_guards_back)
def widened_access(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    for widened in widenings(snapshot):
        problem, fixable = widened.problem(access.roster), widened.guard is not None
        yield at_setting(snapshot.config, widened.path, problem, "error", widened.agents, fixable=fixable)


@check()
def stale_blocks(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    if not snapshot.record:
        return
    leads, blocks = {known.team.lead for known in snapshot.teams}, list[Finding]()
    try:
        for agent in briefed_agents(snapshot.record):
            if agent in access.roster.agents:
                blocks += _block_problems(snapshot, access, agent, agent in leads)
        yield from blocks or _outdated_blocks(snapshot, access, snapshot.record)
    except LintError as error:
        yield Finding(BLOCK_UNREADABLE.fill(reason=error.text), "warning")


@check()
def dropped_echo_guard(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    guarded = [known.team.lead for known in snapshot.teams if known.team.stop_echoes and known.team.via == "send"]
    if not guarded:
        return
    was_set = any(grant.keys == PING_PONG for grant in snapshot.grants)
    if access.could_stop_echoes:
        yield at_setting(snapshot.config, PING_PONG, GUARD_REMOVED, "warning", guarded, fixable=True)
    elif was_set and access.release.version and value_at(access.config, *PING_PONG) is None:
        problem = GUARD_DROPPED.fill(version=access.release.version)
        yield at_setting(snapshot.config, PING_PONG, problem, "warning", guarded, fixable=True)


@check()
def unproved_teams(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    for known in snapshot.teams:
        lead = access.roster.agents.get(known.team.lead)
        if lead and known.rules is None and not known.team.hand_wired:
            yield Finding(UNPROVED.fill(lead=lead.label), "warning", (lead.id,))


def _block_problems(snapshot: Snapshot, access: Access, agent: str, leads: bool) -> Iterator[Finding]:
    """A lead without its block does not know its team. A member without its own still does what it is sent."""
    roster, release, severity = access.roster, snapshot.release, error_if(leads)
    label, limit = roster.agents[agent].label, snapshot.notes_limit(access, agent)
    if roster.setting(roster.agents[agent], "contextInjection") == "never":
        path = access.setting_path(agent, "contextInjection")
        yield at_setting(snapshot.config, path, BLOCK_NOT_INJECTED.fill(agent=label), severity, [agent])
    holders = files_with_block(snapshot, access, agent)
    if not holders:
        folder = snapshot.workspace(access, agent)
        yield Finding(BLOCK_MISSING.fill(agent=label, path=folder), severity, (agent,), place=str(folder), fixable=True)
    for file, text in holders.items():
        if release.version and file.name not in release.notes_files:
            problem = BLOCK_NOT_LOADED.fill(agent=label, path=file, version=release.version)
            yield _at_block(problem, file, text, agent)._replace(severity=severity, fixable=True)
        elif is_cut(file, text, limit):
            found = _at_block(BLOCK_CUT.fill(path=file, limit=limit), file, text, agent)
            yield found._replace(fixable=not text.lstrip("\ufeff").startswith(BEGIN))


def _outdated_blocks(snapshot: Snapshot, access: Access, record: Record) -> Iterator[Finding]:
    """What a block should say depends on the release, and on the agent's tools and channels."""
    for change in block_changes(snapshot, access, record) if snapshot.release.version else ():
        text = (change.before or b"").decode(errors="replace")
        yield _at_block(BLOCK_OUTDATED.fill(path=change.path), change.path, text)._replace(fixable=True)


def _at_block(problem: Problem, file: Path, text: str, *agents: str) -> Finding:
    line = text.partition(BEGIN)[0].count("\n") + 1
    return Finding(problem, "warning", agents, place=f"{file}:{line}")
