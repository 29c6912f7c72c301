"""The stored form of the teams' record. Format 1 held one team, which sent."""

from msgspec import Struct
from msgspec.structs import replace

from linters.base.values import Json
from setup_wizard.core.stored import StoredFormat, converted
from setup_wizard.core.team import Grant, Record, RecordedTeam, Rules, Team


class _Format1(Struct, forbid_unknown_fields=True):
    """`opened` said that no agent could reach another before. The grants tell as much."""

    team: Team
    sessions: dict[str, str]
    rules: Rules | None
    grants: tuple[Grant, ...]
    opened: bool
    poll_only: tuple[str, ...]


def _from_format_1(fields: dict[str, Json]) -> Record:
    old = converted(fields, _Format1)
    ordered = sorted(old.grants, key=lambda grant: grant.place)
    grants = tuple(replace(grant, added=tuple(sorted(grant.added)), teams=(old.team.name,)) for grant in ordered)
    # Format 1 kept the access of an agent that a later run left out, for `remove-agent` to take back.
    named = (agent for grant in grants if grant.keys[-1] == "allowAgents" for agent in (grant.agent, *grant.added))
    former = tuple(dict.fromkeys(agent for agent in named if agent not in old.team.agent_ids))
    return Record((RecordedTeam(old.team, old.sessions, old.rules, old.poll_only),), grants, former=former)


RECORD = StoredFormat(Record, _from_format_1)
