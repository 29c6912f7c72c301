"""Remembering the access that the wizard gave, and taking back that much and no more."""

from msgspec.structs import replace

from linters.base.values import KeyPath, list_at, value_at
from setup_wizard.access.gates import PAIRS, SPAWN
from setup_wizard.access.roster import Roster
from setup_wizard.core.team import Grant, Record
from setup_wizard.planning.draft import Change, Draft


def with_grants(earlier: tuple[Grant, ...], changes: list[Change], roster: Roster) -> tuple[Grant, ...]:
    """A grant names its agent by id, because an agent's place in a list can change."""
    owners = {agent.path: agent.id for agent in roster.agents.values()}
    grants = {(grant.agent, grant.keys): grant for grant in earlier}
    for change in changes:
        agent = owners.get(change.path[:3], "")
        keys = tuple(map(str, change.path[3:] if agent else change.path))
        grant = grants.get((agent, keys)) or Grant(agent, keys, change.before, inherited=change.inherited)
        if isinstance(change.after, list):
            before = change.inherited if change.before is None else change.before
            grants[agent, keys] = replace(
                grant,
                added=_without([*grant.added, *_without(change.after, before)], ()),
                removed=_without([*grant.removed, *_without(before, change.after)], ()),
            )
        else:
            grants[agent, keys] = replace(grant, original=change.before, written=change.after)
    return tuple(grants.values())


def take_back_member(draft: Draft, record: Record, member: str) -> tuple[Grant, ...]:
    """Returns the grants that remain."""
    roster, remaining = Roster(draft.config), []
    for grant in record.grants:
        path = _path(grant, roster)
        if path and grant.keys in (SPAWN, PAIRS) and member in grant.added:
            if value_at(draft.config, *path) is not None:
                draft.put(path, [entry for entry in list_at(draft.config, *path) if entry != member])
            grant = replace(grant, added=_without(grant.added, [member]))
        remaining.append(grant)
    # An empty pair list lets everyone through, and it was the wizard that opened the gate in front of it.
    if record.opened and member in roster.agents and not list_at(draft.config, *PAIRS):
        draft.merge(PAIRS, [agent for agent in (record.team.lead, *record.team.member_ids) if agent != member])
        return with_grants(tuple(remaining), [change for change in draft.changes if change.path == PAIRS], roster)
    return tuple(remaining)


def take_back_all(draft: Draft, record: Record) -> None:
    roster = Roster(draft.config)
    for grant in record.grants:
        path = _path(grant, roster)
        current = value_at(draft.config, *path) if path else None
        if isinstance(current, list):
            restored = list(_without([*current, *grant.removed], _without(grant.added, grant.original or ())))
            untouched = set(restored) == set(grant.inherited if grant.original is None else grant.original)
        elif current is not None and current == grant.written:
            restored, untouched = grant.original, True
        else:
            continue
        if untouched and grant.original is None:
            draft.unset(path, keep=len(path) - len(grant.keys))
        else:
            draft.put(path, grant.original if untouched else restored)


def _path(grant: Grant, roster: Roster) -> KeyPath:
    """Empty where the agent that held the setting is gone."""
    if not grant.agent:
        return grant.keys
    agent = roster.agents.get(grant.agent)
    return (*agent.path, *grant.keys) if agent and agent.path else ()


def _without(items: list[str] | tuple[str, ...], unwanted: list[str] | tuple[str, ...]) -> tuple[str, ...]:
    excluded = set(unwanted)
    return tuple(item for item in dict.fromkeys(items) if item not in excluded)
