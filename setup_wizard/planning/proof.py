"""The result of testing one delegation."""

from typing import NamedTuple

from setup_wizard.core.message import Message
from setup_wizard.core.team import Member
from setup_wizard.planning.known_errors import errors_in

BREAKER_ECHOES = 2


class Checks(NamedTuple):
    sent: bool = False
    executed: bool = False
    returned: bool = False
    visible_to_agent: bool = False
    visible_to_lead: bool = False


class Failure(NamedTuple):
    """`code` names a cause and a fix in the catalog."""

    code: str
    detail: object = ""
    blocked_by: tuple[str, ...] = ()

    def traced(self) -> "Failure":
        """The gateway reports a fault of its own database as if a model had failed."""
        in_database = any(known.code == "database" for known in errors_in(str(self.detail)))
        return self._replace(code="gateway_database") if in_database else self

    def cause(self, agent: str) -> Message:
        return Message(f"cause.{self.code}", agent=agent, detail=self.detail)

    def fix(self, agent: str) -> Message:
        return Message(f"fix.{self.code}", agent=agent)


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


def result_problem(text: str, token: str) -> str | None:
    """Why a result file is no success, as a failure's code."""
    lines = text.lstrip("\ufeff").strip().splitlines()
    if not lines:
        return "file_empty"
    verdict = lines[0].strip(" *#`").upper()
    if verdict.startswith("ERROR"):
        return "file_error"
    if not verdict.startswith("SUCCESS"):
        return "file_malformed"
    return None if token in text else "file_stale"
