"""A request that was tried on a lead: who got the work, held against the routes."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from linters.base.text import Problem, Text
from setup_wizard.access.roster import Roster
from setup_wizard.core.team import Route
from setup_wizard.gateway.errors.delegations import SPAWN, UNKNOWN_AGENT
from setup_wizard.log.delegation import Delegation
from setup_wizard.log.report import OUTCOMES, in_order
from setup_wizard.ui.team_picture import name_of
from setup_wizard.workspace.steps import due_steps

_REWORD = Text(
    "Run `setup-wizard` to word the route more like this request, or give the lead a stronger model.",
    "可运行 `setup-wizard`，把任务类型写得更接近这个请求；或者给主 Agent 换一个更强的模型。",
)
_STRONGER = Text(
    "Try again. If it happens often, give the lead a model that follows instructions better.",
    "请再试一次。经常这样的话，请给主 Agent 换一个更听指令的模型。",
)
KEPT = Problem(
    "The lead did not hand this over. It should have gone to {agent}.",
    "主 Agent 没有把它交出去，本该交给 {agent}。",
    _REWORD,
    code="try.not_delegated",
)
WRONG_AGENT = Problem(
    "This went to {got}, and should have gone to {agent}.",
    "任务交给了 {got}，本该交给 {agent}。",
    _REWORD,
    code="try.wrong_agent",
)
SKIPPED = Problem(
    "The step of {agent} was skipped. The route calls for: {steps}.",
    "{agent} 这一步被跳过了。按规则应当是：{steps}。",
    _STRONGER,
    code="try.step_skipped",
)
TOO_MANY = Problem(
    "The work went on to {agent} when it should have come to you. The route calls for: {steps}.",
    "本该交给你的时候，任务又交给了 {agent}。按规则应当是：{steps}。",
    _STRONGER,
    code="try.extra_step",
)
STEP_FAILED = Problem(
    "The task of {agent}: {outcome}. {cause}", "{agent} 的任务：{outcome}。{cause}", code="try.step_failed"
)


class Try(NamedTuple):
    """`route` is the one that has the request among its examples. `reply` is the lead's last."""

    request: str
    lead: str
    route: Route | None
    session: str = ""
    steps: Sequence[Delegation] = ()
    reply: str = ""
    seconds: float = 0
    failure: Problem | None = None


def departure(tried: Try, routes: Sequence[Route], roster: Roster) -> Problem | None:
    """Where the work left its route. Without an example to go by, any route of the first member will do."""
    # A call that was refused and then put right did no harm.
    steps = [step for step in tried.steps if not (step.superseded and step.outcome == "failed")]
    if failed := next((step for step in steps if step.cause and step.outcome != "answered"), None):
        assert failed.cause
        name = name_of(roster, failed.target)
        # The gateway refuses an id that the lead made up as one that is not on its list.
        is_made_up = failed.cause is SPAWN and failed.target and failed.target not in roster.agents
        cause = UNKNOWN_AGENT if is_made_up else failed.cause
        problem = STEP_FAILED.fill(agent=name, outcome=OUTCOMES[failed.outcome], cause=cause)
        return problem.advise(_STRONGER if is_made_up else cause.next_step)
    own = [step for step in steps if step.source_session == tried.session]
    if tried.route:
        return _off_route(own, tried.route, roster)
    problems = [_off_route(own, route, roster) for route in routes if own and route.agent == own[0].target]
    return problems[0] if problems and all(problems) else None


def _off_route(steps: Sequence[Delegation], route: Route, roster: Roster) -> Problem | None:
    got, first = [step.target for step in steps], name_of(roster, route.agent)
    if not got:
        return KEPT.fill(agent=first)
    if got[0] != route.agent:
        return WRONG_AGENT.fill(got=name_of(roster, got[0]), agent=first)
    due = due_steps(route, [step.verdict for step in steps if step.target == route.review])
    # A request for one member may well hold a second task for another.
    for wanted, given in zip_longest(due, got if len(due) > 1 else got[:1]):
        if wanted != given:
            problem = SKIPPED if wanted else TOO_MANY
            return problem.fill(
                agent=name_of(roster, wanted or given), steps=in_order(name_of(roster, id) for id in due)
            )
    return None
