"""What Phase 0 makes of an install, before anyone has said who the team is."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from setup_wizard.core.errors import InputError
from setup_wizard.core.message import Message
from setup_wizard.core.values import Json, dotted, object_at, text_at, value_at
from setup_wizard.planning.access import MESSAGING, SPAWN, VISIBILITY, Access
from setup_wizard.planning.draft import Change, Draft
from setup_wizard.planning.opening import needing_consent, open_gates, team_blocks
from setup_wizard.planning.plan import Snapshot
from setup_wizard.planning.tool_policy import SEND

_NOT_CHANNELS = ("defaults", "modelByChannel", "webchat")


class Decision(NamedTuple):
    """`scenario` is the letter under which the manual describes the case, where it has one."""

    scenario: str
    finding: Message
    suggestion: Message


class Findings(NamedTuple):
    decisions: list[Decision]
    satisfied: list[Message]
    changes: list[Change]


def presumed_team(snapshot: Snapshot, access: Access, lead: str | None = None) -> tuple[str, list[str]]:
    """The recorded team as far as it still exists, else the default agent and everyone else."""
    agents, team = access.roster.agents, snapshot.record.team if snapshot.record else None
    if team and team.lead in agents and lead in (None, team.lead):
        return team.lead, [member for member in team.member_ids if member in agents]
    lead = lead or access.roster.default.id
    return lead, [agent for agent in agents if agent != lead]


def assess(snapshot: Snapshot, access: Access, lead: str, members: list[str]) -> Findings:
    decisions = [*_team_decisions(snapshot, access, lead, members), *_install_decisions(snapshot, access)]
    draft = Draft(access.config, access.release)
    try:
        if members:
            open_gates(draft, lead, members)
    except InputError as error:
        decisions.append(Decision("B", error.message, Message("suggest.by_hand")))
    return Findings(decisions, list(satisfied(access, lead, members)), draft.changes)


def satisfied(access: Access, lead: str, members: list[str]) -> Iterator[Message]:
    shut = {block.path for block in access.global_blocks()}
    for path, value in ((VISIBILITY, '"all"'), (MESSAGING, "true")):
        if path not in shut:
            key = "satisfied.by_default" if value_at(access.config, *path) is None else "satisfied.set"
            yield Message(key, setting=dotted(path), value=value)
    missing = set(access.unspawnable(lead, members))
    if allowed := [member for member in members if member not in missing]:
        yield Message("satisfied.spawn", lead=lead, agents=allowed)
    if members and all(map(access.paired, [lead, *members])):
        yield Message("satisfied.pairs")
    if access.has_tool(lead, SEND):
        yield Message("satisfied.tool", lead=lead)
    if not access.sandboxed(lead):
        yield Message("satisfied.sandbox", lead=lead)


def channels(config: dict[str, Json]) -> list[str]:
    entries = object_at(config, "channels").items()
    return [name for name, entry in entries if name not in _NOT_CHANNELS and value_at(entry, "enabled") is not False]


def providers_sharing_a_key(config: dict[str, Json]) -> list[list[str]]:
    by_key = defaultdict(list)
    for name, provider in object_at(config, "models", "providers").items():
        if key := value_at(provider, "apiKey"):
            by_key[repr(key)].append(name)
    return [names for names in by_key.values() if len(names) > 1]


def is_remote(config: dict[str, Json]) -> bool:
    return text_at(config, "gateway", "mode") == "remote"


def _team_decisions(snapshot: Snapshot, access: Access, lead: str, members: list[str]) -> Iterator[Decision]:
    roster = access.roster
    if len(roster.agents) == 1:
        yield Decision("", Message("found.one_agent"), Message("suggest.add_agent"))
    team = set(members)
    if others := [entry for entry in access.spawn_list(lead) if entry != "*" and entry.lower() not in team]:
        setting = dotted((*roster.agents[lead].path, *SPAWN))
        yield Decision("A", Message("found.other_spawn", setting=setting, entries=others), Message("suggest.merge"))
    for block in needing_consent(team_blocks(access, lead, members), snapshot.record):
        finding = Message("found.restriction", setting=dotted(block.path), why=Message(f"gate.{block.gate}", lead=lead))
        yield Decision("B", finding, Message("suggest.consent"))
    if limited := [member for member in members if roster.setting(roster.agents[member], "skills") is not None]:
        yield Decision("D", Message("found.skill_lists", agents=limited), Message("suggest.add_skills"))


def _install_decisions(snapshot: Snapshot, access: Access) -> Iterator[Decision]:
    if not channels(access.config):
        yield Decision("C", Message("found.webchat"), Message("suggest.sessions"))
    if not snapshot.install.standard_place:
        yield Decision("E", Message("found.unusual_place", path=snapshot.install.config_path), Message("suggest.place"))
    for names in providers_sharing_a_key(access.config):
        yield Decision("", Message("found.shared_key", providers=names), Message("suggest.shared_key"))
    if snapshot.release.version is None:
        yield Decision("", Message("found.no_release"), Message("suggest.release"))
