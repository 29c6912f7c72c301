"""The config without one run's share in it, whichever way its roster is written now."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from linters.base.text import Text
from linters.base.values import Json, dotted, list_at, object_at, same, value_at
from linters.openclaw.releases import Release
from setup_wizard.access.gate_table import PING_PONG
from setup_wizard.access.roster import IMPLICIT_AGENT, Roster
from setup_wizard.planning.draft import Draft
from setup_wizard.planning.gates.wiring import has_dropped_echo_limit
from setup_wizard.restore.reversals import AGENTS, Reversal, reversals, reverted

CHANGED_AGAIN = Text(
    "{what} was changed again later, so the later version is kept.",
    "{what} 后来又被改过，保留后来的内容。",
)
AGENT_STAYS = Text(
    "That run created {agent}, which is kept because it was changed or put to use since.",
    "{agent} 是那一次创建的，但后来被修改过或已有别的用途，所以保留。",
)
OWNER_STAYS = Text(
    "{settings} are kept: they hold the remaining agents in their workspaces and chats.",
    "保留 {settings}：留下来的 Agent 靠这些设置留在各自的工作区和聊天里。",
)


SettingPath = tuple[str, ...]

_ACCESS = ("tools", "subagents")
_NAMING_AGENTS = ("agentId", "allowAgents", "broadcast")


class Needs(NamedTuple):
    """What the teams that stay rely on.

    `agents` are those of their later links, and `equipped` those whose skills and model stay too. `settings` are
    left for the caller to work out from the teams.
    """

    agents: Collection[str]
    equipped: Collection[str]
    settings: Collection[SettingPath]


def setting_of(agent: str, keys: tuple[str, ...]) -> SettingPath:
    return (*AGENTS, agent, *keys) if agent else keys


def undone_settings(before: Json, written: Json, now: Json, needs: Needs) -> tuple[dict[str, Json], list[Text]]:
    """The agents that the run created are still in it: see `without_created`. Also returns what stays, and why."""
    old, ours, present = map(_keyed, (before, written, now))
    for agent in _created(old, ours):
        # Whether or not such an agent stays, only its access is taken back setting by setting.
        value_at(old, *AGENTS)[agent] = _identity(value_at(ours, *AGENTS, agent))
    steps = [step for step in reversals(old, ours, present) if not _is_left(step.path, needs)]
    steps = [step for step in steps if not _settles_owner(step.path)]
    return _shaped(reverted(present, steps, old), now, before), list(_changed_again(steps, now))


def without_created(before: Json, written: Json, now: Json, needs: Needs) -> tuple[dict[str, Json], list[Text]]:
    """Takes out the agents that the run created, and then what it wrote so that there could be several."""
    old, ours, present = map(_keyed, (before, written, now))
    agents, in_use, kept = value_at(present, *AGENTS), set(_named_agents(present)), []
    for agent in (agent for agent in _created(old, ours) if agent in agents):
        is_unchanged = same(agents[agent], _identity(value_at(ours, *AGENTS, agent)))
        if is_unchanged and agent not in in_use and agent not in needs.agents and len(agents) > 1:
            del agents[agent]
        else:
            kept.append(AGENT_STAYS.fill(agent=Roster(now).agents[agent].label))
    created = {(*AGENTS, agent) for agent in _created(old, ours)}
    steps = [
        step for step in reversals(old, ours, present) if _settles_owner(step.path) and step.path[:3] not in created
    ]
    # These settings hold together: with half of them gone, an agent would move or OpenClaw would refuse the config.
    if agents.keys() <= object_at(old, *AGENTS).keys() and all(step.revert for step in steps):
        present = reverted(present, steps, old)
    elif steps:
        kept.append(OWNER_STAYS.fill(settings=list(dict.fromkeys(_name(s.path, now) for s in steps))))
    return _shaped(present, now, before), kept


def with_fewest_of(
    source: Json,
    config: Json,
    is_acceptable: Callable[[dict[str, Json]], bool],
    may_take: Callable[[SettingPath], bool] = lambda _: True,
) -> tuple[dict[str, Json], list[str]] | None:
    """The config with as few of the settings of `source` as make it acceptable, and their names. None if none do."""
    theirs, ours = _keyed(source), _keyed(config)

    def with_steps(steps: list[Reversal]) -> dict[str, Json]:
        return _shaped(reverted(ours, steps, theirs), config, source)

    taken = [step for step in reversals(theirs, ours, ours) if may_take(step.path)]
    if not is_acceptable(with_steps(taken)):
        return None
    for step in reversed(taken.copy()):
        if is_acceptable(with_steps(fewer := [other for other in taken if other is not step])):
            taken = fewer
    return with_steps(taken), list(dict.fromkeys(_name(step.path, config) for step in taken))


def without_dropped_settings(config: dict[str, Json], release: Release) -> dict[str, Json]:
    """OpenClaw refuses a config with a setting that only an earlier release knew."""
    draft = Draft(config, release)
    if has_dropped_echo_limit(release) and value_at(config, *PING_PONG) is not None:
        draft.unset(PING_PONG, keep=0)
    return draft.config


def without_agents(config: Json, agents: Collection[str]) -> dict[str, Json]:
    keyed = _keyed(config)
    keyed["agents"]["entries"] = _without(keyed["agents"]["entries"], agents)
    return _shaped(keyed, config, config)


def _keyed(config: Json) -> dict[str, Json]:
    """With no roster, the implicit agent has an empty entry."""
    entries = {agent.id: _without(agent.entry, ("id",)) for agent in Roster(config).agents.values()}
    return {**config, "agents": _without(object_at(config, "agents"), ("list",)) | {"entries": entries}}


def _shaped(keyed: dict[str, Json], now: Json, before: Json) -> dict[str, Json]:
    """The reverse of `_keyed`, in the form and the spelling that the config has now."""
    entries, section = value_at(keyed, *AGENTS), _without(keyed["agents"], ("entries",))
    known = Roster(before).agents | Roster(now).agents
    paths = [agent.path for config in (now, before) for agent in Roster(config).agents.values() if agent.path]
    was_implicit = not all(agent.path for config in (now, before) for agent in Roster(config).agents.values())
    if entries != {IMPLICIT_AGENT: {}} or not was_implicit or "ownership" in section:
        spelt = {id: known[id].entry.get("id") or (known[id].path or (id,))[-1] for id in entries}
        if paths and paths[0][1] == "list":
            section["list"] = [{"id": spelt[id], **entry} for id, entry in entries.items()]
        else:
            section["entries"] = {spelt[id]: entry for id, entry in entries.items()}
    return keyed | {"agents": section} if section or "agents" in before else _without(keyed, ("agents",))


def _created(old: Json, ours: Json) -> list[str]:
    return [agent for agent in value_at(ours, *AGENTS) if agent not in value_at(old, *AGENTS)]


def _identity(entry: dict[str, Json]) -> dict[str, Json]:
    return _without(entry, _ACCESS)


def _without(holder: dict[str, Json], keys: Collection[str]) -> dict[str, Json]:
    return {key: value for key, value in holder.items() if key not in keys}


def _is_left(path: SettingPath, needs: Needs) -> bool:
    is_equipment = path[:2] == AGENTS and path[3:4] in (("skills",), ("model",))
    return path in needs.settings or (is_equipment and path[2] in needs.equipped)


def _settles_owner(path: SettingPath) -> bool:
    if path[:2] == AGENTS:
        return path[3:] in (("default",), ("workspace",))
    return path[-1] == "agentId" or path in (("agents", "ownership"), ("bindings",))


def _named_agents(value: Json, *, naming: bool = False) -> Iterator[str]:
    """The agents that a binding, a duty or another agent's list still names."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _named_agents(item, naming=naming or key in _NAMING_AGENTS)
    elif isinstance(value, list):
        for item in value:
            yield from _named_agents(item, naming=naming)
    elif naming and isinstance(value, str):
        yield value.lower()


def _changed_again(steps: list[Reversal], now: Json) -> Iterator[Text]:
    return (CHANGED_AGAIN.fill(what=_name(step.path, now)) for step in steps if step.revert is None)


def _name(path: SettingPath, now: Json) -> str:
    is_listed = path[:2] == AGENTS and list_at(now, "agents", "list")
    return dotted(("agents", "list", *path[2:]) if is_listed else path)
