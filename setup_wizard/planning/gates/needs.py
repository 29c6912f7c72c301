"""What a team needs of the gates. The planner opens what is shut here, and the doctor and `detect` report it."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from linters.openclaw.releases import Release
from setup_wizard.access.gate_table import ShutGate
from setup_wizard.access.gates import TOOL_OF, Access, Link
from setup_wizard.access.links import chained_links, links_of, spawn_depths
from setup_wizard.access.roster import Roster
from setup_wizard.access.tools.catalog import HISTORY, SEND, SPAWN, YIELD
from setup_wizard.core.team import Team


class TeamNeeds(NamedTuple):
    """A team whose agents all exist, with the depth at which its lead runs, and the leads that send work to that lead.

    Only a team that the run was `asked` for is opened. Any other keeps what is open for it today.
    """

    team: Team
    depth: int = 0
    asked: bool = True
    senders_above: tuple[str, ...] = ()

    def lead_tools(self, release: Release) -> tuple[str, ...]:
        """The first is the one that delegates."""
        via = self.team.via
        if self.team.hand_wired:
            return (TOOL_OF[via],)
        if via == "send":
            # History is how a lead collects a late result, and how the gateway is probed. A send list gives none.
            return (SEND,) if release.has_send_list else (SEND, HISTORY)
        # Its own turn is over before a spawned member is done, so only a send can hand that result up.
        return (SPAWN, YIELD, SEND) if self.senders_above else (SPAWN, YIELD)

    @property
    def hand_ups(self) -> list[Link]:
        return [Link(self.team.lead, above, "send") for above in self.senders_above if not self.team.hand_wired]

    @property
    def sent_to(self) -> list[str]:
        return [link.member for link in (*links_of([self.team]), *self.hand_ups) if link.via == "send"]

    def shut_links(self, access: Access) -> Iterator[tuple[Link, ShutGate]]:
        """The members of a team that sends are listed for a spawn too, in case the lead tries that."""
        for link in links_of([self.team]):
            yield from ((link, shut) for shut in access.shut_gates(link, self.depth))
            if link.via == "send" and not self.team.hand_wired:
                spawn = link._replace(via="spawn")
                yield from ((spawn, shut) for shut in access.shut_gates(spawn) if shut.gate == "spawn")
        # Every other gate on a send is the same in both directions, or is about the lead's tools.
        for link in self.hand_ups:
            yield from ((link, shut) for shut in access.shut_by_send_list(link.lead, link.member))

    def withheld_tools(self, access: Access) -> Iterator[tuple[str, ShutGate]]:
        policy = access.policy(self.team.lead, self.depth)
        return ((tool, shut) for tool in self.lead_tools(access.release) for shut in policy.withholding(tool))

    def shut_gates(self, access: Access) -> list[ShutGate]:
        return list(dict.fromkeys(shut for _, shut in (*self.shut_links(access), *self.withheld_tools(access))))


def needs_of(teams: Sequence[Team], roster: Roster, asked: Collection[str] = ()) -> list[TeamNeeds]:
    """Leaves out the agents that were deleted from the roster."""
    led = (team for team in teams if team.lead in roster.agents)
    present = [replace(team, members=tuple(m for m in team.members if m.id in roster.agents)) for team in led]
    links = chained_links(present)
    depths, sends = spawn_depths(links), [link for link in links if link.via == "send"]
    return [
        TeamNeeds(
            team,
            0 if team.hand_wired else depths[team.lead],
            team.name in asked,
            tuple(s.lead for s in sends if s.member == team.lead),
        )
        for team in present
        if team.members
    ]


def teams_to_open(earlier: Sequence[Team], teams: Sequence[Team], roster: Roster, named: Collection[str]) -> set[str]:
    """Those that a run names, and each other that needs more because the run puts a lead above it."""
    found, had = set(named), {need.team.name: need for need in needs_of(earlier, roster)}
    for need in needs_of(teams, roster):
        old = had.get(need.team.name, need)
        if need.depth > old.depth or not set(need.hand_ups) <= set(old.hand_ups):
            found.add(need.team.name)
    return found


def needed_tools(needs: Sequence[TeamNeeds], agent: str, release: Release) -> set[str]:
    return {tool for need in needs if need.team.lead == agent for tool in need.lead_tools(release)}
