"""Which of the person's own restrictions a run would have to lift."""

from collections.abc import Iterator, Sequence

from setup_wizard.access.gate_table import GATES, PAIRS, ShutGate
from setup_wizard.access.gates import Access
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.team import Team
from setup_wizard.planning.agents.members import complete_roster
from setup_wizard.planning.draft import Draft
from setup_wizard.planning.gates.grants import take_back
from setup_wizard.planning.gates.needs import TeamNeeds, needs_of, teams_to_open

_ShutOut = tuple[ShutGate, tuple[str, ...]]
"""A setting in a team's way and, where it is a list of agents, whose entry it lacks."""


def needing_consent(snapshot: Snapshot, teams: Sequence[Team]) -> list[ShutGate]:
    """What the person wrote to restrict these teams, and what was shut on a recorded team since it was set up.

    What the wizard itself shut, such as an isolated member's tools, is its own to open.
    """
    draft = Draft.of(snapshot.access)
    complete_roster(draft, snapshot.install, teams)
    today = draft.access()
    take_back(draft, snapshot.grants)
    own, earlier = draft.access(), [recorded.team for recorded in snapshot.teams]
    everyone = list({team.name: team for team in (*earlier, *teams)}.values())
    asked = teams_to_open(earlier, everyone, today.roster, [team.name for team in teams])
    closed = {(shut.path, agents) for shut, agents in shut_since_setup(snapshot)}
    found = []
    for need in (each for each in needs_of(everyone, today.roster, asked) if each.asked):
        # Naming a new member is consent to list it in `allowAgents`.
        written = {shut.gate for shut in need.shut_gates(own) if shut.deliberate} - {"spawn"}
        for shut, agents in _shut_out(need, today):
            if shut.gate in written or (shut.path, agents) in closed:
                found.append(shut)
    return [shut for shut in dict.fromkeys(found) if GATES[shut.gate].opening]


def shut_since_setup(snapshot: Snapshot) -> list[_ShutOut]:
    """A team is recorded with its gates open, so whatever stands in its way now was edited or deleted since."""
    access = snapshot.access
    needs = needs_of([known.team for known in snapshot.teams], access.roster)
    return [found for need in needs for found in _shut_out(need, access)]


def _shut_out(need: TeamNeeds, access: Access) -> Iterator[_ShutOut]:
    yield from ((shut, ()) for _, shut in need.withheld_tools(access))
    for link, shut in need.shut_links(access):
        if shut.path == PAIRS:
            yield from ((shut, (agent,)) for agent in link[:2] if not access.paired(agent))
        else:
            yield shut, link[:2] if GATES[shut.gate].opening == "list_agents" or shut.send_list else ()
