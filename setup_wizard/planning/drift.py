"""Where the files no longer match the recorded team, and where they give more than it needs."""

from collections.abc import Iterator

from setup_wizard.core.message import Message
from setup_wizard.core.team import Record
from setup_wizard.core.values import dotted, list_at
from setup_wizard.planning.access import PAIRS, SPAWN, Access
from setup_wizard.planning.marked_block import is_cut
from setup_wizard.planning.plan import Snapshot, files_with_block
from setup_wizard.planning.roster import normal_id


def drift_in_files(snapshot: Snapshot, access: Access, record: Record) -> Iterator[Message]:
    lead, agents = record.team.lead, access.roster.agents
    for agent in (lead, *record.team.member_ids):
        if agent not in agents:
            yield Message("drift.deleted_lead" if agent == lead else "drift.deleted_agent", agent=agent)
    if lead not in agents:
        return
    holders = files_with_block(snapshot, access, lead)
    if not holders:
        yield Message("drift.block_missing", path=snapshot.workspace(access, lead))
    for path, text in holders.items():
        if snapshot.release.version and path.name not in snapshot.release.notes_files:
            yield Message("drift.block_not_loaded", path=path, version=snapshot.release.version)
        elif is_cut(path, text, snapshot.notes_limit(access, lead)):
            yield Message("drift.block_cut", path=path, limit=snapshot.notes_limit(access, lead))
    if record.rules is None:
        yield Message("drift.unproved")


def wider_than_needed(access: Access, lead: str, members: list[str]) -> Iterator[Message]:
    team, agents = {lead, *members}, access.roster.agents
    if not access.global_blocks() and (outsiders := [id for id in agents if id not in team and access.paired(id)]):
        yield Message("wider.outsiders", agents=outsiders, setting=dotted(PAIRS), team=[lead, *members])
    setting, entries = dotted((*agents[lead].path, *SPAWN)), access.spawn_list(lead)
    if "*" in entries:
        yield Message("wider.spawn_any", setting=setting, lead=lead)
    named = [entry for entry in entries if entry != "*"]
    if extra := [entry for entry in named if normal_id(entry) in agents and normal_id(entry) not in team]:
        yield Message("wider.spawn_extra", setting=setting, entries=extra)
    if stale := [entry for entry in named if normal_id(entry) not in agents]:
        yield Message("wider.stale", setting=setting, entries=stale)
    if stale := [entry for entry in list_at(access.config, *PAIRS) if "*" not in entry and entry.strip() not in agents]:
        yield Message("wider.stale", setting=dotted(PAIRS), entries=stale)
