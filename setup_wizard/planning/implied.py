"""The teams of an install that was wired by hand, or by OpenClaw."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import chain, count

from msgspec.structs import replace

from setup_wizard.access.links import links_of, onward_links
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.team import DEFAULT_TEAM, Member, Team, Via
from setup_wizard.planning.intent import written_links
from setup_wizard.workspace.roles import kind_of
from setup_wizard.workspace.stated_roles import stated_role

_LONGEST_STEM = 50


def implied_teams(snapshot: Snapshot) -> list[Team]:
    """Every link that works from its lead's own chat. Those that lead back or sideways get teams of their own, last."""
    access = snapshot.access
    links = [link for link in written_links(access) if not access.shut_gates(link)]
    reached = {link.member for link in links}
    links.sort(key=lambda link: (link.lead != access.roster.default.id, link.lead in reached))
    onward = onward_links(links)
    members: dict[tuple[str, Via, bool], list[Member]] = defaultdict(list)
    for link in sorted(links, key=lambda link: link not in onward):
        agent = access.roster.agents[link.member]
        role = stated_role(snapshot, agent.id) or agent.name
        members[link.lead, link.via, link in onward].append(Member(agent.id, agent.name, role, kind_of(role)))
    teams: dict[str, Team] = {}
    for (lead, via, is_onward), found in members.items():
        stem = lead[:_LONGEST_STEM] + ("" if is_onward else "-peers")
        names = chain([DEFAULT_TEAM, stem, f"{stem}-{via}"], (f"{stem}-{number}" for number in count(2)))
        name = next(name for name in names if name not in teams)
        teams[name] = Team(lead, tuple(found), name, via, hand_wired=True)
    return list(teams.values())


def taken_over(teams: Sequence[Team], created: Collection[str]) -> list[Team]:
    """A team was not wired by hand where the wizard created its agents, so its lead gets a block.

    Links that lead back or sideways stay mere permissions: in a block they would send work round in a circle.
    """
    if all(set(team.agent_ids).isdisjoint(created) for team in teams):
        return list(teams)
    onward = onward_links(links_of(teams))
    return [replace(team, hand_wired=False) if onward.issuperset(links_of([team])) else team for team in teams]
