"""Where the files no longer match the recorded team, and where they give more than it needs."""

from collections.abc import Iterator

from linters.base.text import Problem
from linters.base.values import dotted, list_at
from setup_wizard.access.gates import PAIRS, SPAWN_LIST, Access
from setup_wizard.access.roster import normal_id
from setup_wizard.core.messages import doctor_texts
from setup_wizard.core.team import RecordedTeam
from setup_wizard.planning.marked_block import is_cut
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.planning.workspace_files import files_with_block


def drift_in_files(snapshot: Snapshot, access: Access, record: RecordedTeam) -> Iterator[Problem]:
    lead, agents = record.team.lead, access.roster.agents
    for agent in (lead, *record.team.member_ids):
        if agent not in agents:
            yield (doctor_texts.DRIFT_DELETED_LEAD if agent == lead else doctor_texts.DRIFT_DELETED_AGENT).fill(
                agent=agent
            )
    if lead not in agents:
        return
    holders = files_with_block(snapshot, access, lead)
    if not holders:
        yield doctor_texts.DRIFT_BLOCK_MISSING.fill(path=snapshot.workspace(access, lead))
    for path, text in holders.items():
        if snapshot.release.version and path.name not in snapshot.release.notes_files:
            yield doctor_texts.DRIFT_BLOCK_NOT_LOADED.fill(path=path, version=snapshot.release.version)
        elif is_cut(path, text, snapshot.notes_limit(access, lead)):
            yield doctor_texts.DRIFT_BLOCK_CUT.fill(path=path, limit=snapshot.notes_limit(access, lead))
    if record.rules is None:
        yield doctor_texts.DRIFT_UNPROVED


def wider_than_needed(access: Access, lead: str, members: list[str]) -> Iterator[Problem]:
    team, agents = {lead, *members}, access.roster.agents
    if not access.global_blocks() and (outsiders := [id for id in agents if id not in team and access.paired(id)]):
        yield doctor_texts.WIDER_OUTSIDERS.fill(agents=outsiders, setting=dotted(PAIRS), team=[lead, *members])
    setting, entries = dotted((*agents[lead].path, *SPAWN_LIST)), access.spawn_list(lead)
    if "*" in entries:
        yield doctor_texts.WIDER_SPAWN_ANY.fill(setting=setting, lead=lead)
    named = [entry for entry in entries if entry != "*"]
    if extra := [entry for entry in named if normal_id(entry) in agents and normal_id(entry) not in team]:
        yield doctor_texts.WIDER_SPAWN_EXTRA.fill(setting=setting, entries=extra)
    if stale := [entry for entry in named if normal_id(entry) not in agents]:
        yield doctor_texts.WIDER_STALE.fill(setting=setting, entries=stale)
    if stale := [entry for entry in list_at(access.config, *PAIRS) if "*" not in entry and entry.strip() not in agents]:
        yield doctor_texts.WIDER_STALE.fill(setting=dotted(PAIRS), entries=stale)
