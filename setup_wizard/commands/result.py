"""What a command that changes or tests a team comes to."""

from dataclasses import dataclass, field

from setup_wizard.core.outcome import Outcome
from setup_wizard.core.results import WriteResult
from setup_wizard.planning.plan import Plan


@dataclass
class RunResult(WriteResult):
    """`plan` is None where no checklist was shown."""

    plan: Plan | None = None
    outcomes: list[Outcome] = field(default_factory=list)
