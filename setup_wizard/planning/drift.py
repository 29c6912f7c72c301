"""Access that has grown since the teams were set up: a guard that is gone, or a setting that was widened by hand."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.base.values import Json, KeyPath, dotted, value_at
from linters.openclaw.config.variables import as_written, filled, variables_of
from setup_wizard.access.chats.people import DM_SCOPE
from setup_wizard.access.gate_table import (
    MESSAGING,
    PAIRS,
    SHARED_SETTINGS,
    SPAWN_DEPTH,
    VISIBILITY,
    setting_keys,
)
from setup_wizard.access.gates import Access
from setup_wizard.access.reach import gained
from setup_wizard.access.roster import Roster
from setup_wizard.access.sight import sight_gained
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.tools.policy import SPAWNED_SCOPE
from setup_wizard.core.finding import in_full
from setup_wizard.core.team import Grant, Record, Setting, Team
from setup_wizard.planning.draft import Draft
from setup_wizard.planning.gates.grants import entry_depth
from setup_wizard.planning.gates.isolation import SESSION_TOOLS
from setup_wizard.planning.gates.needs import needs_of
from setup_wizard.planning.gates.wiring import rewire

DELETED_LEAD = Problem(
    "The lead, {agent}, is no longer in the roster.",
    "主 Agent {agent} 已不在列表里。",
    Text(
        "Run `setup-wizard` to choose another, or `setup-wizard doctor --fix` to end its team.",
        "请运行 `setup-wizard` 另选一个，或用 `setup-wizard doctor --fix` 解散它的团队。",
    ),
    code="drift.deleted_lead",
)
DELETED_AGENT = Problem(
    "{agent} was deleted from the roster, and is still in a team.",
    "{agent} 已从列表里删除，但还留在团队里。",
    Text(
        "Take it out with `setup-wizard doctor --fix`, or bring it back with `setup-wizard add-agent {agent}`.",
        "可用 `setup-wizard doctor --fix` 把它移出团队，或用 `setup-wizard add-agent {agent}` 加回。",
    ),
    code="drift.deleted_agent",
)
ACCESS_ADDED = Problem(
    "{setting} was changed after the team was set up, and gives {agents} more access than was agreed.",
    "{setting} 在团队搭好之后被改过，{agents} 因此多出了当时没有同意过的权限。",
    Text(
        "Change it back. If it is meant, run `setup-wizard` again and confirm its checklist, which accepts it.",
        "请把它改回去。如果是有意的，请再运行一次 `setup-wizard` 并确认清单，向导就会接受它。",
    ),
    code="drift.access_added",
)
ISOLATION_LOST = Problem(
    "When the team was set up, {setting} kept {agents} out of other chats. It no longer does: "
    "they can now read those chats, or write into them.",
    "搭建团队时，{agents} 接触不到别的聊天，但 {setting} 现在不再拦着：它们可以读取这些聊天，或往里面发消息。",
    Text("`setup-wizard doctor --fix` shuts that again.", "`setup-wizard doctor --fix` 会重新加上限制。"),
    code="drift.isolation_lost",
)

_GATES = (VISIBILITY, MESSAGING, PAIRS, DM_SCOPE)
_OWN_KEYS = setting_keys("agent")
# Stored records do not hold the depth, which would make each one that is set look new.
_GLOBAL_KEYS = [*(path for path in SHARED_SETTINGS if path != SPAWN_DEPTH), DM_SCOPE, (*SPAWNED_SCOPE, "deny")]


class Widening(NamedTuple):
    """A setting, and the agents that can do more for the way it stands now.

    `guard` is the value that a repair puts back. It is None where access was added, since that may be meant.
    """

    path: KeyPath
    agents: tuple[str, ...]
    guard: Json = None

    def problem(self, roster: Roster) -> Problem:
        problem = ACCESS_ADDED if self.guard is None else ISOLATION_LOST
        return problem.fill(setting=dotted(self.path), agents=roster.labels(self.agents))


def refuse_deleted_lead(roster: Roster, team: Team) -> None:
    if team.lead not in roster.agents:
        raise LintError(in_full(DELETED_LEAD.fill(agent=team.lead)))


def widenings(snapshot: Snapshot) -> list[Widening]:
    if not snapshot.record:
        return []
    today, variables = snapshot.access, variables_of(snapshot.config.written, snapshot.install.env)
    found = {
        path: Widening(path, agents, value)
        for path, value in _isolating_settings(snapshot).items()
        if value is not None and (agents := _who_gains(today, path, value))
    }
    agreed = _agreed(snapshot, snapshot.record)
    for place, path in _watched(today):
        value = filled(agreed.get(place), variables)
        if path not in found and (agents := _who_gains(today, path, value)):
            found[path] = Widening(path, agents, _guard(today, path, value))
    return list(found.values())


def unmended(snapshot: Snapshot, after: Access) -> list[Widening]:
    """Those that a plan leaves in place."""
    return [found for found in widenings(snapshot) if found.guard is None or _who_gains(after, found.path, found.guard)]


def with_agreed_settings(snapshot: Snapshot, record: Record, after: Access, *, accepts_added: bool) -> Record:
    """Notes the access that a plan leaves. What was added by hand goes on counting as drift until a run accepts it."""
    added = {found.path for found in unmended(snapshot, after)}
    if record == snapshot.record and after.config == snapshot.config.value and not added:
        return record
    values = _values(after)
    if snapshot.record and not accepts_added:
        agreed = _agreed(snapshot, snapshot.record)
        values |= {place: agreed.get(place) for place, path in _watched(after) if path in added}
    settings = (Setting(place[0], place[1:], value) for place, value in sorted(values.items()) if value is not None)
    return replace(record, agreed=tuple(settings))


def _watched(access: Access) -> Iterator[tuple[tuple[str, ...], KeyPath]]:
    """Each setting by its place in the record, which names an agent by id, and by its path in the config."""
    yield from ((("", *keys), keys) for keys in _GLOBAL_KEYS)
    for agent in (agent for agent in access.roster.agents.values() if agent.path):
        yield from (((agent.id, *keys), (*agent.path, *keys)) for keys in _OWN_KEYS)


def _values(access: Access) -> dict[tuple[str, ...], Json]:
    return {place: as_written(_in_force(access, path)) for place, path in _watched(access)}


def _agreed(snapshot: Snapshot, record: Record) -> dict[tuple[str, ...], Json]:
    """Of a record that has no agreed settings, only those that the wizard wrote are known."""
    if record.agreed is None:
        return _values(snapshot.access) | {grant.place: _granted(grant) for grant in record.grants}
    return {(setting.agent, *setting.keys): setting.value for setting in record.agreed}


def _granted(grant: Grant) -> Json:
    if not (grant.added or grant.removed):
        return grant.written
    start = grant.inherited if grant.original is None else grant.original
    return [entry for entry in (*start, *grant.added) if entry not in grant.removed]


def _isolating_settings(snapshot: Snapshot) -> dict[KeyPath, Json]:
    """What a plan that opens nothing would write: it also guards against an agent that was added by hand since."""
    draft, teams = Draft.of(snapshot.access), [known.team for known in snapshot.teams]
    rewire(draft, snapshot.grants, needs_of(teams, snapshot.access.roster))
    return {change.path: value_at(draft.config, *change.path) for change in draft.changes}


def _guard(today: Access, path: KeyPath, agreed: Json) -> Json:
    """A denial of a session tool that is gone, or a gate that a deletion or an upgrade left to an open default."""
    now = value_at(today.config, *path)
    if path[-1] == "deny":
        lost = [tool for tool in agreed or () if tool in SESSION_TOOLS and tool not in (now or ())]
        return [*(now or ()), *lost] if lost else None
    return agreed if now is None and path in _GATES else None


def _who_gains(today: Access, path: KeyPath, earlier: Json) -> tuple[str, ...]:
    if earlier == _in_force(today, path):
        return ()
    draft = Draft.of(today)
    if earlier is None:
        draft.unset(path, keep=entry_depth(path))
    else:
        draft.put(path, earlier)
    able = [ability.agent for ability in gained(draft.access(), today)]
    return tuple(dict.fromkeys([*able, *(view.agent for view in sight_gained(draft.access(), today))]))


def _in_force(access: Access, path: KeyPath) -> Json:
    """Two gates have a default that differs by release."""
    value, release = value_at(access.config, *path), access.release
    if value is None and release.version and release.has_visibility:
        defaults: dict[KeyPath, Json] = {
            VISIBILITY: release.default_visibility,
            MESSAGING: release.messaging_by_default,
        }
        return defaults.get(path)
    return value
