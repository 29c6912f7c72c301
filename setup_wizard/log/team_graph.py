"""The install as a graph: the links that it means, open or shut, and those that it allows without need."""

from collections import defaultdict
from typing import NamedTuple

from linters.base.values import dotted
from setup_wizard.access.gates import Link
from setup_wizard.access.links import spawn_depths
from setup_wizard.access.reach import reach
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.planning.intent import intent_of


class TeamGraph(NamedTuple):
    """`links` has the settings that shut each link. `teams` is what each agent leads, `wide` whom else it reaches."""

    names: dict[str, str]
    teams: dict[str, list[str]]
    links: dict[Link, list[str]]
    wide: dict[str, list[str]]


def team_graph(snapshot: Snapshot) -> TeamGraph:
    access = snapshot.access
    agents, intent = access.roster.agents, intent_of(snapshot)
    depths = spawn_depths(intent.recorded)
    links = {
        link: [dotted(shut.path) for shut in access.shut_gates(link, depths[link.lead] * (link in intent.recorded))]
        for link in intent.links
    }
    teams, reached = defaultdict(list), defaultdict[str, set[str]](set)
    for known in snapshot.teams:
        teams[known.team.lead].append(known.team.name)
    for ability, targets in reach(access).items():
        reached[ability.agent] |= targets - {ability.agent}
    for link in links:
        reached[link.lead].discard(link.member)
    wide = {agent: [other for other in agents if other in reached[agent]] for agent in agents if reached[agent]}
    return TeamGraph({agent.id: agent.name for agent in agents.values()}, dict(teams), links, wide)
