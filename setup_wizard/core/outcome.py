"""The result of testing one delegation."""

from typing import NamedTuple

from linters.base.text import Problem, Text
from setup_wizard.core.messages import proof_texts
from setup_wizard.core.team import Member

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

    member: Member
    session_key: str
    checks: Checks = Checks()
    failure: Failure | None = None
    answer: str = ""
    file_task: str = "not_run"
    echoes: int = 0

    @property
    def passed(self) -> bool:
        return all(self.checks) and self.failure is None

    @property
    def breaker_tripped(self) -> bool:
        return self.echoes >= BREAKER_ECHOES


def result_problem(text: str, token: str) -> Problem | None:
    """Why a result file is no success."""
    lines = text.lstrip("\ufeff").strip().splitlines()
    if not lines:
        return proof_texts.FILE_EMPTY
    verdict = lines[0].strip(" *#`").upper()
    if verdict.startswith("ERROR"):
        return proof_texts.FILE_ERROR
    if not verdict.startswith("SUCCESS"):
        return proof_texts.FILE_MALFORMED
    return None if token in text else proof_texts.FILE_STALE
