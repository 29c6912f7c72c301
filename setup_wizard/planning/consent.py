"""Which of the person's own restrictions a run would have to lift."""

from collections.abc import Sequence

from setup_wizard.access.block import Block
from setup_wizard.core.team import Team
from setup_wizard.planning.draft import Draft
from setup_wizard.planning.grants import take_back
from setup_wizard.planning.members import complete_roster
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.planning.wiring import demands_of

# Naming a member is consent to list it in `allowAgents`. The other two cannot be lifted, and the plan refuses them.
_NEVER_ASKED = ("spawn", "spawned", "unsandboxed")


def needing_consent(snapshot: Snapshot, teams: Sequence[Team]) -> list[Block]:
    """What the wizard itself shut, such as its own pair list or an isolated member's tools, is its own to open."""
    draft = Draft(snapshot.config.value, snapshot.release)
    complete_roster(draft, snapshot.install, [member for team in teams for member in team.members])
    today = draft.access()
    take_back(draft, snapshot.grants)
    own, asked = draft.access(), {team.name: team for team in teams}
    everyone = {recorded.team.name: recorded.team for recorded in snapshot.teams} | asked
    blocks = []
    for demand in demands_of(list(everyone.values()), today.roster, asked):
        persons = {block.gate for block in demand.blocks(own) if block.deliberate}.difference(_NEVER_ASKED)
        blocks += [block for block in demand.blocks(today) if demand.asked and block.gate in persons]
    return list(dict.fromkeys(blocks))
