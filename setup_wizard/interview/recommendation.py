"""The way of handing work over that suits an install best, and why."""

import contextlib

from linters.base.errors import InputError
from linters.base.text import Text
from setup_wizard.access.channels import channels_of
from setup_wizard.core.messages import question_texts
from setup_wizard.core.team import Member, Team, Via
from setup_wizard.interview.question import Situation
from setup_wizard.planning.plan import Request, plan_teams


def best_way(at: Situation) -> tuple[Via, Text]:
    """Lasting chats, where they need no gate opened and their results are pushed with no echo. Else a fresh run."""
    access, lead = at.snapshot.access, at.answered["lead"]
    on_channels = lead in access.roster.agents and bool(channels_of(access, lead))
    ways: list[tuple[Via, Text]] = [("spawn", question_texts.WHY_SPAWN), ("send", question_texts.WHY_ONLY_WAY)]
    if access.release.pushes_results and not access.global_blocks() and not on_channels:
        ways = [("send", question_texts.WHY_SEND), ("spawn", question_texts.WHY_ONLY_WAY)]
    members = tuple(Member(agent, at.name_of(agent), at.name_of(agent)) for agent in at.answered["agents"])
    for via, why in ways:
        # A chain or a sandbox can rule a way out.
        with contextlib.suppress(InputError):
            plan_teams(at.snapshot, [Request(Team(lead, members, at.answered["team"], via, "auto"))])
            return via, why
    return ways[0]
