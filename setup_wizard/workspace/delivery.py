"""How each link of a team carries work and results, and whether it is still as it was when it passed its test."""

import hashlib
import json
from pathlib import Path
from typing import Literal, NamedTuple

from linters.base.values import value_at
from linters.openclaw.releases import Release
from setup_wizard.access.gates import Access, Link
from setup_wizard.access.links import links_of, spawn_depths
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.tools.catalog import READ, WRITE
from setup_wizard.core.team import Member, RecordedTeam, Team

RESULT_FOLDER = "_delegation_result"
SHARED_FOLDER = "team-files"

Delivery = Literal["spawn", "push", "poll", "wait"]


class SharedFolder(NamedTuple):
    """`shut_out` are the agents of the team that cannot both read and write there."""

    path: Path
    shut_out: list[str]


def session_key(agent: str) -> str:
    return f"agent:{agent}:delegation"


def delivery(team: Team, release: Release) -> Delivery:
    if team.via == "spawn":
        return "spawn"
    if team.mode == "auto":
        return "push" if release.pushes_results else "poll"
    return team.mode


def member_tools(access: Access, team: Team, member: str, lead_depth: int = 0) -> frozenset[str]:
    """The tools that a member has while it works for this team."""
    if team.via == "send":
        return access.tools(member)
    tools = access.tools(member, lead_depth + 1)
    return tools & access.policy(team.lead).tools if access.release.spawns_inherit_tools else tools


def result_folders(snapshot: Snapshot, access: Access, team: Team) -> dict[str, str]:
    """Result files need a member that may write and a lead that may read there. Neither is granted for their sake."""
    if not access.has_tool(team.lead, READ) or access.sandboxed(team.lead):
        return {}
    folders = {
        member: snapshot.workspace(access, member) / RESULT_FOLDER
        for member in team.member_ids
        if member in access.roster.agents
        and WRITE in member_tools(access, team, member)
        and not access.sandboxed(member)
    }
    confines = snapshot.workspace(access, team.lead) if _keeps_to_its_workspace(access, team.lead) else None
    readable = {member: path for member, path in folders.items() if confines in (None, *path.parents)}
    return {member: snapshot.install.as_gateway_sees(path).as_posix() for member, path in readable.items()}


def shared_folder(snapshot: Snapshot, access: Access, lead: str, tools: dict[str, frozenset[str]]) -> SharedFolder:
    """`tools` is by agent of the team. No tool is granted and no confinement lifted for the folder's sake."""
    path = snapshot.workspace(access, lead) / SHARED_FOLDER

    def reaches(agent: str) -> bool:
        is_confined = _keeps_to_its_workspace(access, agent) and snapshot.workspace(access, agent) not in path.parents
        return {READ, WRITE} <= tools[agent] and not (is_confined or access.sandboxed(agent))

    return SharedFolder(snapshot.install.as_gateway_sees(path), [agent for agent in tools if not reaches(agent)])


def _keeps_to_its_workspace(access: Access, agent: str) -> bool:
    holders = (access.roster.agents[agent].entry, access.config)
    values = (value_at(holder, "tools", "fs", "workspaceOnly") for holder in holders)
    return next((value for value in values if value is not None), False) is True


def fingerprints(snapshot: Snapshot, recorded: RecordedTeam) -> dict[str, str]:
    """For each member, a digest of what its test depends on. Roles, routes and other members are no part of it."""
    access, team = snapshot.access, recorded.team
    if team.lead not in access.roster.agents:
        return {}
    depth = spawn_depths(links_of(known.team for known in snapshot.teams))[team.lead]
    shared = [snapshot.release.version, delivery(team, snapshot.release), depth, _facts_of(snapshot, access, team.lead)]
    digests = {}
    for member in (member for member in team.member_ids if member in access.roster.agents):
        gates = sorted(shut.gate for shut in access.shut_gates(Link(team.lead, member, team.via), depth))
        tools = sorted(member_tools(access, team, member, depth))
        model = access.spawned_model(member) if team.via == "spawn" else ""
        facts = [shared, gates, tools, model, _facts_of(snapshot, access, member), recorded.sessions.get(member)]
        digests[member] = hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]
    return digests


def unproved(snapshot: Snapshot, recorded: RecordedTeam) -> list[Member]:
    now = fingerprints(snapshot, recorded)
    return [member for member in recorded.team.members if now.get(member.id, "") != recorded.proved.get(member.id)]


def _facts_of(snapshot: Snapshot, access: Access, agent_id: str) -> list[object]:
    roster = access.roster
    agent = roster.agents[agent_id]
    return [
        agent_id,
        roster.model(agent),
        sorted(access.tools(agent_id)),
        access.sandboxed(agent_id),
        _keeps_to_its_workspace(access, agent_id),
        roster.setting(agent, "contextInjection"),
        str(snapshot.known_workspace(access, agent_id)),
    ]
