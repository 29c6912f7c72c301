"""The plan of an undo: settings, record and blocks, in agreement with one another afterwards."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from linters.base.files import decode
from linters.base.text import Text
from linters.base.values import Json, same
from linters.openclaw.config.parsing import parse_json5
from linters.openclaw.config.reader import Config
from setup_wizard.access.gates import Access
from setup_wizard.access.links import links_of
from setup_wizard.access.roster import Roster
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.config_edit import file_changes
from setup_wizard.core.files import FileChange, FileHistory
from setup_wizard.core.record_format import RECORD
from setup_wizard.core.team import Grant, Record, RecordedTeam, Team
from setup_wizard.planning.draft import Draft
from setup_wizard.planning.drift import with_agreed_settings
from setup_wizard.planning.gates.chains import refuse_unworkable
from setup_wizard.planning.gates.needs import needs_of, teams_to_open
from setup_wizard.planning.gates.wiring import rewire
from setup_wizard.planning.records import record_changes
from setup_wizard.restore.chats import undo_chats, without_given_chats
from setup_wizard.restore.notes import may_hold_block, undone_content, with_block_of
from setup_wizard.restore.settings import (
    CHANGED_AGAIN,
    Needs,
    setting_of,
    undone_settings,
    without_created,
    without_dropped_settings,
)
from setup_wizard.restore.teams import undone_teams
from setup_wizard.restore.widening import AccessGuard, Consent
from setup_wizard.workspace.files import NOTES_FILES, briefed_agents

TEAMS_STAY = Text(
    "The access that is needed to hand work to {agents} is kept.",
    "向 {agents} 派任务所需的权限会保留。",
)


_NO_TEAM = Record(())


class Undo(NamedTuple):
    """`kept` says which of the run's changes stay, and why."""

    changes: list[FileChange]
    kept: list[Text]


class _Records(NamedTuple):
    before: Record
    written: Record
    now: Record

    @property
    def has_later_runs(self) -> bool:
        """A test or new routes do not count: they give no access."""
        return (_teams(self.written.teams), self.written.grants) != (_teams(self.now.teams), self.now.grants)


def plan_undo(snapshot: Snapshot, before: Config, written: Config, files: list[FileHistory], consent: Consent) -> Undo:
    records = _records(snapshot, files)
    teams = undone_teams(*records)
    needs = _needs(records, _teams(teams))
    old, ours = Access(before.value, snapshot.release), Access(written.value, snapshot.release)
    if same(written.value, snapshot.config.value) and not records.has_later_runs:
        config, given, kept = before.value, records.before, list[Text]()
    else:
        config, given, kept = _merged_config(snapshot, old, ours, records, teams, needs)
    guard = AccessGuard(old, ours, snapshot.access, _teams(snapshot.teams), consent)
    config, shut = guard.kept_shut(config, _teams(teams))
    config, kept = without_dropped_settings(config, snapshot.release), kept + shut

    access = Access(config, snapshot.release)
    record = _record(records, teams, given, access.roster)
    if records.has_later_runs and teams:
        record = with_agreed_settings(snapshot, record, access, accepts_added=False)
    changes = _config_changes(snapshot, config, files)
    changes += _record_and_blocks(snapshot, access, record, records, files)
    for file in (file for file in files if file.kind == "skill" or (file.kind == "notes" and not may_hold_block(file))):
        if file.before != file.written and not _is_needed(snapshot, access, needs, file):
            changes.append(file.changed_to(undone_content(file)))
            if changes[-1].after == file.now != file.before:
                kept.append(CHANGED_AGAIN.fill(what=file.path))
    return Undo(changes, kept)


def _merged_config(
    snapshot: Snapshot, old: Access, ours: Access, records: _Records, recorded: tuple[RecordedTeam, ...], needs: Needs
) -> tuple[dict[str, Json], Record, list[Text]]:
    """The record has the grants and the chats that stay given."""
    before, written = without_given_chats(old, records.before), without_given_chats(ours, records.written)
    teams, holder = _teams(recorded), snapshot.record or records.written
    config, kept = undone_settings(before, written, snapshot.config.value, needs)
    draft = Draft(config, snapshot.release)
    chats = undo_chats(draft, ours, records.before, replace(holder, teams=recorded))
    grants = _rewired(snapshot, draft, records, teams) if records.has_later_runs else records.before.grants
    config, agents_kept = without_created(before, written, draft.config, needs)
    kept += agents_kept
    if records.has_later_runs and teams:
        kept.append(TEAMS_STAY.fill(agents=Roster(config).labels(_members(teams, config))))
    return _with_agents_in_place(snapshot, old, ours, config), Record(recorded, grants, chats=chats), kept


def _records(snapshot: Snapshot, files: list[FileHistory]) -> _Records:
    now = snapshot.record or _NO_TEAM
    for file in (file for file in files if file.kind == "record"):
        before, written = (RECORD.decode(file.path, data) if data else _NO_TEAM for data in (file.before, file.written))
        return _Records(before, written, now)
    return _Records(now, now, now)


def _teams(recorded: tuple[RecordedTeam, ...]) -> list[Team]:
    return [known.team for known in recorded]


def _members(teams: list[Team], config: Json) -> list[str]:
    return [member for team in teams for member in team.member_ids if member in Roster(config).agents]


def _needs(records: _Records, teams: list[Team]) -> Needs:
    earlier = {member for team in _teams(records.before.teams) for member in team.members}
    equipped = {member.id for team in teams for member in team.members if member not in earlier}
    equipped |= {team.lead for team in teams if team.playbooks}
    granted = [grant for record in records for grant in record.grants] if records.has_later_runs else []
    agents = {
        agent for link in set(links_of(teams)) - set(links_of(_teams(records.before.teams))) for agent in link[:2]
    }
    return Needs(agents, equipped, {setting_of(grant.agent, grant.keys) for grant in granted})


def _rewired(snapshot: Snapshot, draft: Draft, records: _Records, teams: list[Team]) -> tuple[Grant, ...]:
    """Later runs share the gates with this one, so these are worked out anew from the teams that stay."""
    now = {team.name: team for team in _teams(records.now.teams)}
    regained = [team.name for team in teams if not _is_within(team, now.get(team.name))]
    roster = Roster(draft.config)
    needs = needs_of(teams, roster, teams_to_open(list(now.values()), teams, roster, regained))
    refuse_unworkable(draft.access(), needs)
    # Where the record was deleted by hand, the run's own still knows what it gave.
    holder = snapshot if snapshot.record else snapshot._replace(record=records.written)
    return rewire(draft, holder.grants, needs)


def _is_within(team: Team, other: Team | None) -> bool:
    """Whether a team needs no access that the other lacks."""
    if other is None or (team.lead, team.via, team.isolate) != (other.lead, other.via, other.isolate):
        return False
    return set(team.member_ids) <= set(other.member_ids)


def _with_agents_in_place(
    snapshot: Snapshot, before: Access, written: Access, config: dict[str, Json]
) -> dict[str, Json]:
    """An agent that is left alone inherits another workspace. Only one that the run itself moved may move back."""
    draft, now = Draft(config, snapshot.release), snapshot.access
    after = draft.access()
    for agent in (agent for agent in after.roster.agents.values() if agent.id in now.roster.agents and agent.path):
        old, ours, present, new = (
            _workspaces(snapshot, access, [agent.id]) for access in (before, written, now, after)
        )
        if present != new and old == ours:
            for workspace in present:
                draft.put((*agent.path, "workspace"), str(snapshot.install.as_gateway_sees(workspace)))
    return draft.config


def _record(records: _Records, teams: tuple[RecordedTeam, ...], given: Record, roster: Roster) -> Record:
    if not records.has_later_runs:
        return replace(records.before, teams=teams)
    created = dict.fromkeys(
        agent for agent in (*records.before.created, *records.now.created) if agent in roster.agents
    )
    in_teams = {agent for team in _teams(teams) for agent in team.agent_ids}
    former = tuple(agent for agent in records.now.former if agent not in in_teams)
    return Record(teams, given.grants, tuple(created), former, chats=given.chats)


def _config_changes(snapshot: Snapshot, config: dict[str, Json], files: list[FileHistory]) -> list[FileChange]:
    """A file that nobody has touched since gets its own bytes back, comments and all."""

    def value_of(path: Path, data: bytes | None) -> Json:
        return parse_json5(path, decode(path, data or b""))

    changes = {change.path: change for change in file_changes(snapshot.config, config)}
    for file in (file for file in files if file.kind == "config" and file.before and file.now == file.written):
        after = changes[file.path].after if file.path in changes else file.now
        if after is None or same(value_of(file.path, after), value_of(file.path, file.before)):
            changes[file.path] = file.changed_to(file.before)
    return list(changes.values())


def _record_and_blocks(
    snapshot: Snapshot, access: Access, record: Record, records: _Records, files: list[FileHistory]
) -> list[FileChange]:
    # Every block goes, wherever an upgrade has put it. Those that the record calls for are then written again.
    own = [file for file in files if may_hold_block(file)]
    workspaces = _workspaces(snapshot, snapshot.access, briefed_agents(snapshot.record or _NO_TEAM))
    briefed = _workspaces(snapshot, access, briefed_agents(record))
    changes = {
        path: FileChange(path, snapshot.read(path), with_block_of(path, snapshot.read(path), None), "notes")
        for folder in sorted((workspaces | {file.path.parent for file in own}) - briefed)
        for path in (folder / name for name in NOTES_FILES)
    }
    changes |= {change.path: change for change in record_changes(snapshot, access, record if record.teams else None)}
    is_as_before = record == records.before
    exact = _untouched(files, is_as_before=is_as_before) if is_as_before or not record.teams else []
    settled = briefed.intersection(file.path.parent for file in exact)
    if is_as_before and records.now == records.written:
        # A block that neither the run nor a later one wrote is still as it was then.
        settled |= briefed - {file.path.parent for file in own}
    changes = {path: change for path, change in changes.items() if path.parent not in settled}
    return list((changes | {file.path: file.changed_to(file.before) for file in exact}).values())


def _untouched(files: list[FileHistory], *, is_as_before: bool) -> list[FileHistory]:
    """Those that can get their own bytes back: nobody has edited them, and they say nothing that is now untrue."""
    notes = [file for file in files if may_hold_block(file)]
    edited = {file.path.parent for file in notes if file.now != file.written}
    notes = [file for file in notes if file.path.parent not in edited and (is_as_before or not _had_block(file))]
    return [file for file in files if file.kind == "record" and is_as_before] + notes


def _workspaces(snapshot: Snapshot, access: Access, agents: Iterable[str]) -> set[Path]:
    known = (snapshot.known_workspace(access, agent) for agent in agents if agent in access.roster.agents)
    return set(filter(None, known))


def _had_block(file: FileHistory) -> bool:
    return with_block_of(file.path, file.before, None) != file.before


def _is_needed(snapshot: Snapshot, access: Access, needs: Needs, file: FileHistory) -> bool:
    """The playbooks of a team that stays, and the identity of an agent that does."""
    if file.kind == "notes":
        return file.before is None and file.path.parent in _workspaces(snapshot, access, access.roster.agents)
    return file.before is None and not _workspaces(snapshot, access, needs.equipped).isdisjoint(file.path.parents)
