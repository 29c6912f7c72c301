"""The result of testing one delegation."""

from typing import NamedTuple

from linters.base.text import Problem, Text
from setup_wizard.core.team import Member, Via

BREAKER_ECHOES = 2


class Checks(NamedTuple):
    sent: bool = False
    executed: bool = False
    returned: bool = False
    visible_to_agent: bool = False
    visible_to_lead: bool = False


class Failure(NamedTuple):
    problem: Problem
    detail: object = ""
    blocked_by: tuple[str, ...] = ()

    @property
    def code(self) -> str:
        return self.problem.code

    def cause(self, agent: str) -> Text:
        return self.problem.fill(agent=agent, detail=self.detail)


class Outcome(NamedTuple):
    """`file_task` is `file` or `history`, for where the result was found, or `failed`, `skipped` or `not_run`."""

    team: str
    lead: str
    lead_name: str
    via: Via
    member: Member
    session_key: str
    checks: Checks = Checks()
    failure: Failure | None = None
    answer: str = ""
    file_task: str = "not_run"
    echoes: int = 0
    is_second_try: bool = False

    @property
    def passed(self) -> bool:
        return all(self.checks) and self.failure is None

    @property
    def breaker_tripped(self) -> bool:
        return self.echoes >= BREAKER_ECHOES
