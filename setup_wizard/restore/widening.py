"""An undo gives no agent more than it has today, but for the spawning that the undone run itself took away."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.base.values import Json, value_at
from linters.openclaw.releases import Release
from setup_wizard.access.gate_table import MESSAGING, VISIBILITY
from setup_wizard.access.gates import Access
from setup_wizard.access.links import links_of
from setup_wizard.access.reach import gained
from setup_wizard.access.sight import sight_gained
from setup_wizard.core.team import Team
from setup_wizard.planning.chats.sight_words import gains_in_words
from setup_wizard.planning.draft import Draft
from setup_wizard.restore.reversals import AGENTS
from setup_wizard.restore.settings import SettingPath, with_fewest_of

WOULD_WIDEN = Problem(
    "After this undo, {gains}. So nothing was changed. If you want that, run it again with --widen-visibility.",
    "这次撤销之后，{gains}。所以没有做任何改动。如果你确实想这样，请加上 --widen-visibility 再运行一次。",
    code="restore.would_widen",
)
STAYS_SHUT = Text(
    "Kept as now: {settings}. Otherwise {gains}. If you want that, restore this backup with --widen-visibility.",
    "保持现状：{settings}。否则，{gains}。如果你确实想这样，请加上 --widen-visibility 还原这份备份。",
)
COULD_SPAWN = Text("{agent} could hand work to {targets}", "{agent} 能向 {targets} 派任务")
OLD_DEFAULTS = Text(
    "Before that run, OpenClaw kept agents apart unless told otherwise. "
    "This release does not, so the config now says it.",
    "那一次之前，OpenClaw 默认不让 Agent 互相访问。现在的版本不再如此，所以配置里明确写上了这项限制。",
)

Consent = Callable[[list[Text]], bool]
"""Whether the person agrees to these gains. It is asked only where there are some."""


class AccessGuard(NamedTuple):
    """`before` is the access before the run that is undone, and `written` as that run left it."""

    before: Access
    written: Access
    today: Access
    teams_today: Sequence[Team]
    consent: Consent

    def refuse_gains(self, config: dict[str, Json]) -> None:
        if (gains := self._gains(config, self.teams_today)) and not self.consent(gains):
            raise LintError(WOULD_WIDEN.fill(gains=gains))

    def kept_shut(self, config: dict[str, Json], teams: Sequence[Team]) -> tuple[dict[str, Json], list[Text]]:
        """Leaves as they are today the settings that would give more. Raises where that would stop a team."""
        if not self._gains(config, teams):
            return config, []
        as_then, release = self._with_old_defaults(config), self.today.release
        kept = [] if as_then == config else [OLD_DEFAULTS]
        if not (gains := self._gains(as_then, teams)) or self.consent(gains):
            return as_then, kept
        held = with_fewest_of(self.today.config, as_then, lambda tried: not self._gains(tried, teams), _governs_access)
        if held is None or _stops_a_team(Access(as_then, release), Access(held[0], release), teams):
            raise LintError(WOULD_WIDEN.fill(gains=gains))
        return held[0], [*kept, STAYS_SHUT.fill(settings=held[1], gains=gains)]

    def _gains(self, config: dict[str, Json], teams: Sequence[Team]) -> list[Text]:
        after, given_back = Access(config, self.today.release), gained(self.written, self.before)
        gains = gains_in_words(after.roster, sight_gained(self.today, after, self.teams_today, teams))
        for ability, targets in gained(self.today, after).items():
            new = targets - given_back.get(ability, frozenset()) - {ability.agent}
            if ability.action == "spawn" and new:
                gains.append(
                    COULD_SPAWN.fill(agent=after.roster.names([ability.agent]), targets=after.roster.names(sorted(new)))
                )
        return gains

    def _with_old_defaults(self, config: dict[str, Json]) -> dict[str, Json]:
        """A run opens only a gate that is shut. If that one was not set, it was shut by the default of the time."""
        release = self.today.release
        draft, old = Draft(config, release), Release()
        for path, opened, default, shut in (
            (VISIBILITY, "all", release.default_visibility, old.default_visibility),
            (MESSAGING, True, release.messaging_by_default, old.messaging_by_default),
        ):
            before, written, now = (value_at(side, *path) for side in (self.before.config, self.written.config, config))
            if before is None and now is None and written == opened and default != shut:
                draft.put(path, shut)
        return draft.config


def _governs_access(path: SettingPath) -> bool:
    if path[:2] == AGENTS:
        return path[3:4] in (("tools",), ("subagents",), ("sandbox",), ("model",))
    return path[0] in ("tools", "session") or path[:2] == ("agents", "defaults")


def _stops_a_team(wanted: Access, held: Access, teams: Sequence[Team]) -> bool:
    present = (link for link in links_of(teams) if {link.lead, link.member} <= wanted.roster.agents.keys())
    return any(held.shut_gates(link) and not wanted.shut_gates(link) for link in present)
