"""Why OpenClaw rejects a config: the causes that teams run into, and the words of its own validator."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from linters.base.text import Problem, Text
from linters.base.values import KeyPath, dotted, object_at, value_at
from linters.openclaw.config.reader import Config
from linters.openclaw.releases import Release
from setup_wizard.access.gate_table import (
    DEEPEST_SPAWN,
    MESSAGING,
    PAIRS,
    PING_PONG,
    SPAWN_DEPTH,
    SPAWN_LIST,
    VISIBILITY,
)
from setup_wizard.access.gates import Access
from setup_wizard.access.roster import Agent
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.validation import unknown_choices
from setup_wizard.access.workspaces import agent_dir
from setup_wizard.core.finding import Finding, at_setting
from setup_wizard.doctor.check import check
from setup_wizard.doctor.checks.retired import retired_roster
from setup_wizard.planning.agents.ownership import OWNERSHIP, settle_ownership
from setup_wizard.planning.draft import Draft
from setup_wizard.planning.gates.wiring import has_dropped_echo_limit
from setup_wizard.planning.intent import Intent

NO_OWNER = Problem(
    "OpenClaw {version} rejects this config: with several agents it needs {setting}, or one marked as the default.",
    "OpenClaw {version} 不接受这份配置：有多个 Agent 时，必须写明 {setting}，或者指定一个默认 Agent。",
    Text(
        "Run `openclaw doctor --fix` if you have just upgraded, else `setup-wizard doctor --fix`. "
        "Setting it by hand moves {agent} away from its workspace.",
        "如果刚升级过，请运行 `openclaw doctor --fix`；否则运行 `setup-wizard doctor --fix`。"
        "不要只手动加上这一项，那会让 {agent} 离开原来的工作区。",
    ),
    code="config.no_owner",
)
TWO_OWNERS = Problem(
    "OpenClaw {version} rejects this config: {setting} conflicts with another default agent, or agents.ownership.",
    "OpenClaw {version} 不接受这份配置：{setting} 与另一个默认 Agent 或 agents.ownership 冲突。",
    Text("Remove {setting}.", "请删掉 {setting}。"),
    code="config.two_owners",
)
KEY_TOO_NEW = Problem(
    "OpenClaw {version} rejects this config: {setting} belongs to later releases.",
    "OpenClaw {version} 不接受这份配置：{setting} 是更新的版本才有的设置。",
    Text("Remove {setting}, or upgrade OpenClaw.", "请删掉 {setting}，或升级 OpenClaw。"),
    code="config.unknown_key",
)
RETIRED_KEY = Problem(
    "OpenClaw {version} rejects this config: it no longer has {setting}.",
    "OpenClaw {version} 不接受这份配置：这个版本已经没有 {setting}。",
    Text(
        "Run `openclaw doctor --fix` if you have just upgraded, else remove session.agentToAgent.",
        "如果刚升级过，请运行 `openclaw doctor --fix`；否则请删掉 session.agentToAgent。",
    ),
    code="config.retired_key",
)
MISPLACED_KEY = Problem(
    "OpenClaw rejects this config: there is no setting {setting}.",
    "OpenClaw 不接受这份配置：没有 {setting} 这项设置。",
    Text("Remove it. What it is meant to do is set in {right}.", "请删掉它。相应的设置应该写在 {right}。"),
    code="config.unknown_key",
)
DEPTH_OUT_OF_RANGE = Problem(
    "OpenClaw rejects this config: {setting} is out of range.",
    "OpenClaw 不接受这份配置：{setting} 超出了范围。",
    Text("Give it a number from 1 to {most}.", "请改成 1 到 {most} 之间的数字。"),
    code="config.out_of_range",
)
SHARED_AGENT_DIR = Problem(
    "OpenClaw rejects this config: {agents} keep their keys and sessions in the same folder.",
    "OpenClaw 不接受这份配置：{agents} 把密钥和会话放在了同一个文件夹里。",
    Text("Remove {setting}, so that each has its own.", "请删掉 {setting}，让它们各用各的。"),
    code="config.shared_agent_dir",
)
REJECTED = Problem(
    "OpenClaw rejects this config. It says: {issue}",
    "OpenClaw 不接受这份配置，它的原话是：{issue}",
    Text(
        "Correct or remove that setting. `openclaw doctor --fix` mends those that an upgrade retired.",
        "请改正或删掉这项设置。因升级而过时的设置，可以用 `openclaw doctor --fix` 修复。",
    ),
    code="config.rejected",
)


# Where people put a setting that stands elsewhere. AGENT is any agent's entry.
_AGENT = "AGENT"
_OWN_LIST = (_AGENT, *SPAWN_LIST)
_MISPLACED: dict[KeyPath, tuple[str, ...]] = {
    MESSAGING[:2]: ("agentToAgent", "agents.agentToAgent", "agents.defaults.agentToAgent", "AGENT.agentToAgent"),
    MESSAGING: ("session.agentToAgent.enabled",),
    PAIRS: ("session.agentToAgent.allow", "tools.agentToAgent.allowAgents"),
    VISIBILITY: ("sessions", "session.visibility", "tools.visibility", "AGENT.tools.sessions"),
    PING_PONG: ("tools.agentToAgent.maxPingPongTurns",),
    SPAWN_DEPTH: ("AGENT.subagents.maxSpawnDepth",),
    (*SPAWN_DEPTH[:3], "maxConcurrent"): ("AGENT.subagents.maxConcurrent",),
    SPAWN_DEPTH[:3]: ("subagents", "agents.subagents"),
    _OWN_LIST: ("tools.allowAgents", "tools.subagents.allowAgents", "agents.defaults.allowAgents", "AGENT.allowAgents",
                "AGENT.subagents.allow", "AGENT.tools.subagents"),
    ("tools",): ("agents.defaults.tools",),
    ("bindings",): ("agents.bindings", "AGENT.bindings"),
}  # fmt: skip
_UNKNOWN_KEY = re.compile(r'Unrecognized key: "([^"]+)"')


def _make_acceptable(snapshot: Snapshot, draft: Draft) -> None:
    if lacks_owner(snapshot.access):
        settle_ownership(draft, snapshot.install)
    if has_retired_limit(snapshot.access):
        draft.unset(PING_PONG, keep=0)


@check(fix=_make_acceptable)
def known_rejections(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    config, release, roster = snapshot.config, access.release, access.roster
    marked = [agent for agent in roster.agents.values() if agent.entry.get("default") is True]
    if lacks_owner(access) and not retired_roster(access):
        problem = NO_OWNER.fill(version=release.version, agent=roster.default.label)
        yield at_setting(config, OWNERSHIP, problem, "error", fixable=True)
    elif release.keyed_roster and len(marked) + roster.explicit_ownership > 1:
        problem = TWO_OWNERS.fill(version=release.version)
        yield at_setting(config, (*marked[-1].path, "default"), problem, "error", [marked[-1].id])
    if has_retired_limit(access):
        problem = RETIRED_KEY.fill(version=release.version)
        yield at_setting(config, PING_PONG, problem, "error", fixable=True)
    if not 1 <= access.max_spawn_depth <= DEEPEST_SPAWN:
        yield at_setting(config, SPAWN_DEPTH, DEPTH_OUT_OF_RANGE.fill(most=DEEPEST_SPAWN), "error")
    holders: dict[Path, Agent] = {}
    for agent in roster.agents.values():
        if (first := holders.setdefault(agent_dir(snapshot.install, agent), agent)) is not agent:
            path = (*(agent if agent.entry.get("agentDir") else first).path, "agentDir")
            problem = SHARED_AGENT_DIR.fill(agents=[first.label, agent.label])
            yield at_setting(config, path, problem, "error", [first.id, agent.id])


def lacks_owner(access: Access) -> bool:
    return bool(access.release.keyed_roster) and access.roster.lacks_owner


def has_retired_limit(access: Access) -> bool:
    return has_dropped_echo_limit(access.release) and value_at(access.config, *PING_PONG) is not None


def with_verdict(config: Config, access: Access, found: list[Finding], issues: list[str]) -> list[Finding]:
    """The validator outranks what the files suggested. Each of its `issues` is `path: message`."""
    if not issues:
        return [finding for finding in found if not finding.code.startswith("config.")]
    told = [finding.setting for finding in found if finding.severity == "error" and finding.setting]
    rejections = []
    for issue in chain.from_iterable(map(_key_by_key, issues)):
        path = _path_in(issue, access)
        setting = dotted(path)
        if not path or not any(
            other == setting or (len(path) > 1 and other.startswith(f"{setting}.")) for other in told
        ):
            rejections.append(at_setting(config, path, REJECTED.fill(issue=issue), "error"))
    return rejections + found


def _key_by_key(issue: str) -> list[str]:
    """The validator names all the unknown keys of one object in a single issue."""
    place, several, keys = issue.partition("Unrecognized keys: ")
    return [f"{place}Unrecognized key: {key}" for key in re.findall(r'"[^"]+"', keys)] if several else [issue]


def _path_in(issue: str, access: Access) -> KeyPath:
    written, _, message = issue.partition(": ")
    steps = [step for step in re.split(r"[.\[\]]", written) if step not in ("", "<root>")]
    path: KeyPath = tuple(int(step) if step.isdecimal() else step for step in steps)
    # The new releases name an agent by its key, even where the file has a list.
    if path[:2] == ("agents", "entries") and len(path) > 2 and (agent := access.roster.agents.get(str(path[2]))):
        path = (*agent.path, *path[3:])
    return (*path, *_UNKNOWN_KEY.findall(message))


@check()
def keys_too_new(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    release = access.release
    exists: dict[KeyPath, bool] = {
        OWNERSHIP: release.keyed_roster is not False,
        ("session", "communication"): release.has_communication,
        ("tools", "gatewayPolicy"): release.has_gateway_policy,
    }
    for path in exists if release.version else ():
        if not exists[path] and value_at(access.config, *path) is not None:
            yield at_setting(snapshot.config, path, KEY_TOO_NEW.fill(version=release.version), "error")


@check()
def values_not_known(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    for path, problem in unknown_choices(access.config, access.release).items():
        yield at_setting(snapshot.config, path, problem, "warning")


def _misplaced_in(release: Release) -> dict[KeyPath, tuple[str, ...]]:
    """A release that the table does not know may have any of them, and only its own validator can tell."""
    if release.is_beyond_table:
        return {}
    own = "AGENT.tools.agentToAgent"
    inside: dict[KeyPath, str] = {MESSAGING[:2]: own}
    if release.has_send_list or not release.version:
        inside = {MESSAGING: f"{own}.enabled", PAIRS: f"{own}.allow"}
    return _MISPLACED | {right: (*_MISPLACED[right], wrong) for right, wrong in inside.items()}


@check()
def misplaced_keys(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    config, roster = snapshot.config, access.roster
    for right, wrong_places in _misplaced_in(access.release).items():
        for keys in (place.split(".") for place in wrong_places):
            holders = [a.path for a in roster.agents.values() if a.path] if keys[0] == _AGENT else [()]
            for holder in holders:
                path = (*holder, *keys[bool(holder) :])
                if path[-1] in object_at(access.config, *path[:-1]):
                    own = (*(holder or roster.default.path or ("agents", "defaults")), *SPAWN_LIST)
                    problem = MISPLACED_KEY.fill(right=dotted(own if right == _OWN_LIST else right))
                    yield at_setting(config, path, problem, "error")
