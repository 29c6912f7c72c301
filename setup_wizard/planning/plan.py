"""The plan: what the checklist shows is what gets written."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from linters.base.files import decode
from linters.base.text import Text
from linters.base.values import Json
from linters.openclaw.config import Config
from linters.openclaw.install import Install
from linters.openclaw.releases import Release
from setup_wizard.access.gates import PING_PONG, Access
from setup_wizard.access.roster import Roster
from setup_wizard.access.tool_policy import READ, WRITE
from setup_wizard.access.workspaces import workspace_of
from setup_wizard.core.config_edit import file_changes
from setup_wizard.core.files import FileChange
from setup_wizard.core.stored import RECORD
from setup_wizard.core.team import Record, Team
from setup_wizard.planning import gate_changes, grants, members
from setup_wizard.planning.draft import Change, Draft
from setup_wizard.planning.marked_block import block_span, with_block, without_block
from setup_wizard.planning.notes import notes_body
from setup_wizard.planning.roles import carried_over

RECORD_NAME = "team.json"
RESULT_FOLDER = "_delegation_result"
NOTES_FILES = ("TOOLS.md", "AGENTS.md")

ReadFile = Callable[[Path], bytes | None]


class Snapshot(NamedTuple):
    """An install as it was read. `read` gives any other file's bytes, or None where there is no such file."""

    install: Install
    config: Config
    release: Release
    record: Record | None
    read: ReadFile

    @property
    def access(self) -> Access:
        return Access(self.config.value, self.release)

    def workspace(self, access: Access, agent: str) -> Path:
        return workspace_of(self.install, self.release, access.roster, access.roster.agents[agent])

    def notes_limit(self, access: Access, agent: str) -> int:
        limit = access.roster.setting(access.roster.agents[agent], "bootstrapMaxChars")
        return limit if isinstance(limit, int) else self.release.notes_limit


class Plan(NamedTuple):
    """All that a run writes: `files` in Phase 4, and `later_files` in Phase 6 if the tests pass."""

    settings: list[Change]
    files: list[FileChange]
    config: dict[str, Json]
    later_files: tuple[FileChange, ...] = ()
    risks: tuple[Text, ...] = ()

    @property
    def all_files(self) -> list[FileChange]:
        return [*self.files, *self.later_files]


def session_key(agent: str) -> str:
    return f"agent:{agent}:delegation"


def lead_session_key(lead: str) -> str:
    return f"agent:{lead}:delegation-test"


def plan_team(
    snapshot: Snapshot, team: Team, newcomer: str | None = None, lead_skills: tuple[str, ...] = ()
) -> tuple[Plan, Record]:
    """With a newcomer, the other members' skills and models are left as they now are."""
    draft, earlier = Draft(snapshot.config.value, snapshot.release), snapshot.record or Record(team, {})
    members.complete_roster(draft, team.members)
    roster = Roster(draft.config)
    for member in team.members:
        if newcomer in (None, member.id):
            members.give_model(draft, roster, roster.agents[member.id], member.model)
            members.give_skills(draft, roster, roster.agents[member.id], member.skills, replace=member.replace_skills)
    members.give_skills(draft, roster, roster.agents[team.lead], lead_skills)

    other_changes = {change.path for change in draft.changes}
    gate_changes.open_gates(draft, team.lead, team.member_ids)
    if team.stop_echoes and snapshot.access.could_stop_echoes:
        draft.put(PING_PONG, 0)
    access_changes = [change for change in draft.changes if change.path not in other_changes]

    record = replace(
        earlier,
        team=team,
        sessions={member: earlier.sessions.get(member, session_key(member)) for member in team.member_ids},
        rules=earlier.rules and carried_over(earlier.rules, earlier.team, team),
        grants=grants.with_grants(earlier.grants, access_changes, roster),
        opened=earlier.opened or gate_changes.nobody_delegates(snapshot.access),
    )
    return _plan(snapshot, draft, record), record


def as_if_written(snapshot: Snapshot, plan: Plan) -> Snapshot:
    written = {change.path: change.after for change in plan.files}
    return snapshot._replace(
        config=snapshot.config.with_files(
            {change.path: change.after or b"" for change in plan.files if change.kind == "config"}
        ),
        read=lambda path: written[path] if path in written else snapshot.read(path),
    )


def plan_removal(snapshot: Snapshot, record: Record, member: str) -> Plan:
    draft = Draft(snapshot.config.value, snapshot.release)
    team = replace(record.team, members=tuple(other for other in record.team.members if other.id != member))
    if not team.members:
        grants.take_back_all(draft, record)
        return _plan(snapshot, draft, None)
    remaining = replace(
        record,
        team=team,
        sessions={other: record.sessions[other] for other in team.member_ids},
        rules=record.rules and carried_over(record.rules, record.team, team),
        grants=grants.take_back_member(draft, record, member),
        poll_only=tuple(other for other in record.poll_only if other != member),
    )
    return _plan(snapshot, draft, remaining)


def _plan(snapshot: Snapshot, draft: Draft, record: Record | None) -> Plan:
    files = file_changes(snapshot.config, draft.config) + record_changes(snapshot, draft.access(), record)
    return Plan(draft.changes, files, draft.config)


def record_changes(snapshot: Snapshot, access: Access, record: Record | None) -> list[FileChange]:
    """The lead's block and the wizard's own record, brought in line with a team."""
    path = snapshot.install.wizard_dir / RECORD_NAME
    wanted = dict(_notes(snapshot, access, record))
    changes = [FileChange(notes, snapshot.read(notes), data, "notes") for notes, data in wanted.items()]
    changes.append(FileChange(path, snapshot.read(path), RECORD.encode(record) if record else None, "record", 0o600))
    return [change for change in changes if change.before != change.after]


def files_with_block(snapshot: Snapshot, access: Access, lead: str) -> dict[Path, str]:
    paths = [snapshot.workspace(access, lead) / name for name in NOTES_FILES] if lead in access.roster.agents else []
    # Decoded leniently only to look for the markers: a file that is not UTF-8 is refused when it must be edited.
    found = ((path, (snapshot.read(path) or b"").decode(errors="replace")) for path in paths)
    return {path: text for path, text in found if block_span(path, text)}


def _notes(snapshot: Snapshot, access: Access, record: Record | None) -> Iterator[tuple[Path, bytes | None]]:
    leads = [known.team.lead for known in (snapshot.record, record) if known]
    holders = [path for lead in leads for path in files_with_block(snapshot, access, lead)]
    for path in holders:
        yield path, without_block(path, decode(path, snapshot.read(path) or b"")).encode() or None
    if record and record.team.lead in access.roster.agents:
        lead = record.team.lead
        loaded = [snapshot.workspace(access, lead) / name for name in snapshot.release.notes_files]
        path = next((path for path in loaded if path in holders), loaded[0])
        body = notes_body(record, result_folders(snapshot, access, record.team), str(snapshot.install.wizard_dir))
        text = decode(path, snapshot.read(path) or b"")
        yield path, with_block(path, text, body, snapshot.notes_limit(access, lead)).encode()


def result_folders(snapshot: Snapshot, access: Access, team: Team) -> dict[str, str]:
    """Result files need a member that may write and a lead that may read. Neither is granted for their sake."""
    if not access.has_tool(team.lead, READ):
        return {}
    return {
        member: (snapshot.workspace(access, member) / RESULT_FOLDER).as_posix()
        for member in team.member_ids
        if member in access.roster.agents and access.has_tool(member, WRITE) and not access.sandboxed(member)
    }
