"""Remembering what the wizard did to the gates, and undoing that much and no more."""

from collections.abc import Iterable, Sequence

from linters.base.values import Json, KeyPath, value_at
from setup_wizard.access.gate_table import PAIRS
from setup_wizard.access.roster import Roster
from setup_wizard.core.team import Grant
from setup_wizard.planning.draft import Change, Draft

_ENTRY_DEPTH = 3
"""How many steps of a path lead to an agent's entry."""


def grant_of(change: Change, roster: Roster, teams: tuple[str, ...]) -> Grant:
    """A grant names its agent by id, because an agent's place in a list can change."""
    holder = roster.holder_of(change.path)
    agent, keys = holder.id if holder else "", tuple(map(str, change.path[entry_depth(change.path) :]))
    if not isinstance(change.after, list):
        return Grant(agent, keys, change.before, change.after, teams=teams)
    before = change.inherited if change.before is None else change.before
    added, removed = tuple(sorted(_without(change.after, before))), _without(before, change.after)
    return Grant(agent, keys, change.before, None, added, removed, change.inherited, teams)


def entry_depth(path: KeyPath) -> int:
    """How many steps of the path stay when its setting goes: an agent's entry is never removed with it."""
    return _ENTRY_DEPTH if path[:2] in (("agents", "list"), ("agents", "entries")) else 0


def take_back(draft: Draft, grants: Iterable[Grant]) -> None:
    """What the person changed since, in the same setting, stays."""
    roster = Roster(draft.config)
    for grant in grants:
        path = path_of(grant, roster)
        current = value_at(draft.config, *path) if path else None
        if current is None:
            continue
        restored = _restored_list(grant, current) if isinstance(current, list) else _restored_value(grant, current)
        if restored is None:
            draft.unset(path, keep=entry_depth(path))
        elif restored != [] or path[-1] != "allow" or path == PAIRS:
            # An emptied list of allowed tools would allow them all.
            draft.put(path, restored)


def path_of(grant: Grant, roster: Roster) -> KeyPath:
    """Empty where the agent that held the setting is gone."""
    if not grant.agent:
        return grant.keys
    agent = roster.agents.get(grant.agent)
    return (*agent.path, *grant.keys) if agent and agent.path else ()


def _restored_value(grant: Grant, current: Json) -> Json:
    return grant.original if current == grant.written else current


def _restored_list(grant: Grant, current: list[str]) -> Json:
    restored = _without([*current, *grant.removed], _without(grant.added, grant.original or ()))
    untouched = set(restored) == set(grant.inherited if grant.original is None else grant.original)
    return list(restored) if not untouched else None if grant.original is None else list(grant.original)


def _without(items: Sequence[str], unwanted: Sequence[str]) -> tuple[str, ...]:
    excluded = set(unwanted)
    return tuple(item for item in dict.fromkeys(items) if item not in excluded)
