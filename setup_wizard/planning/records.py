"""The record of the teams: how a run changes it, and the files that follow from it."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from setup_wizard.access.gates import Access
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.files import FileChange
from setup_wizard.core.record_format import RECORD
from setup_wizard.core.team import Record, RecordedTeam, Team
from setup_wizard.workspace.delivery import session_key
from setup_wizard.workspace.files import block_changes
from setup_wizard.workspace.roles import carried_over

RECORD_NAME = "team.json"


def with_teams(record: Record, teams: Sequence[Team]) -> Record:
    """Each team takes the place of the one with its name. One that has no members left goes."""
    earlier = _agents(record)
    for team in teams:
        record = record.with_team(recorded_anew(record.named(team.name), team))
    record = replace(record, teams=tuple(recorded for recorded in record.teams if recorded.team.members))
    now = _agents(record)
    return replace(record, former=tuple(dict.fromkeys(a for a in (*record.former, *earlier) if a not in now)))


def with_names(record: Record, names: Mapping[str, str]) -> Record:
    """An agent has one name in all its teams."""

    def renamed(team: Team) -> Team:
        return replace(team, members=tuple(replace(m, name=names.get(m.id, m.name)) for m in team.members))

    return replace(record, teams=tuple(replace(known, team=renamed(known.team)) for known in record.teams))


def without_members(team: Team, agents: Collection[str]) -> Team:
    return replace(team, members=tuple(member for member in team.members if member.id not in agents))


def record_changes(snapshot: Snapshot, access: Access, record: Record | None) -> list[FileChange]:
    """The blocks and the wizard's own record, brought in line with the teams."""
    path = snapshot.install.wizard_dir / RECORD_NAME
    own = FileChange(path, snapshot.read(path), RECORD.encode(record) if record else None, "record", 0o600)
    return block_changes(snapshot, access, record) + [own] * (record != snapshot.record)


def _agents(record: Record) -> dict[str, None]:
    return dict.fromkeys(agent for recorded in record.teams for agent in recorded.team.agent_ids)


def recorded_anew(earlier: RecordedTeam | None, team: Team) -> RecordedTeam:
    """The team with the sessions, rules and proofs that still apply to its members."""
    members = dict.fromkeys(team.member_ids)
    earlier = earlier or RecordedTeam(replace(team, members=()))
    return RecordedTeam(
        team=team,
        sessions={
            member: earlier.sessions.get(member, session_key(member)) for member in members if team.via == "send"
        },
        rules=earlier.rules and carried_over(earlier.rules, earlier.team, team),
        poll_only=tuple(member for member in earlier.poll_only if member in members),
        proved={member: proof for member, proof in earlier.proved.items() if member in members},
    )
