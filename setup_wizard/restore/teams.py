"""The teams without one run's share in them."""

from msgspec.structs import asdict, replace

from setup_wizard.core.team import Member, Record, RecordedTeam, Team
from setup_wizard.planning.records import recorded_anew
from setup_wizard.restore.chats import without_contested_chats


def undone_teams(before: Record, written: Record, now: Record) -> tuple[RecordedTeam, ...]:
    names = dict.fromkeys(recorded.team.name for record in (before, now) for recorded in record.teams)
    teams = (_undone(before.named(name), written.named(name), now.named(name)) for name in names)
    return without_contested_chats(tuple(recorded for recorded in teams if recorded and recorded.team.members), now)


def _undone(before: RecordedTeam | None, written: RecordedTeam | None, now: RecordedTeam | None) -> RecordedTeam | None:
    if now == written:
        return before
    # A team that was since dissolved, started anew or given another lead is the later run's.
    if before == written or now is None or written is None or now.team.lead != written.team.lead:
        return now
    earlier = before or RecordedTeam(replace(written.team, members=()))
    team = _undone_team(earlier.team, written.team, now.team)
    rules_from = earlier if before and now.rules == written.rules else now
    merged = RecordedTeam(rules_from.team, earlier.sessions | now.sessions, rules_from.rules, now.poll_only, now.proved)
    return recorded_anew(merged, team)


def _undone_team(before: Team, written: Team, now: Team) -> Team:
    old, ours, present = (_by_id(team) for team in (before, written, now))
    chosen = (_undone_member(old.get(id), ours.get(id), present.get(id)) for id in old | present)
    members = tuple(filter(None, chosen))
    # A later member joined the team as it then was, with its lead and its way of working.
    if present.keys() - ours.keys():
        return replace(now, members=tuple(member for member in members if member.id != now.lead))
    options = {key: getattr(before, key) for key, value in asdict(now).items() if value == getattr(written, key)}
    team = replace(now, **options)
    return replace(team, members=tuple(member for member in members if member.id != team.lead))


def _undone_member(before: Member | None, written: Member | None, now: Member | None) -> Member | None:
    """One that a later run changed stays so, but for the chats that this run gave or took."""
    if now == written:
        return before
    if now is None or written is None:
        return now
    earlier = before.chats if before else ()
    kept = (chat for chat in now.chats if chat in earlier or chat not in written.chats)
    return replace(now, chats=tuple(dict.fromkeys([*kept, *(chat for chat in earlier if chat not in written.chats)])))


def _by_id(team: Team) -> dict[str, Member]:
    return {member.id: member for member in team.members}
