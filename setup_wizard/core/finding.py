"""One thing that a person should know about an install: its cause, how grave it is, where it stands, and its fix."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeVar

from linters.base.text import Problem, Text
from linters.base.values import KeyPath, dotted
from linters.openclaw.config.reader import Config

Severity = Literal["error", "warning", "note"]
"""An error is certain, and breaks what was set up. What the files cannot settle is a warning. A note needs no step.

A plan's risks are warnings, which the checklist repeats on its last screen, and notes.
"""


class Finding(NamedTuple):
    """`problem` says the cause, and its advice is the fix. `place` is `file:line`, or a folder.

    `fixable` says that `doctor --fix` mends it without further consent. Where a gate refuses a delegation, `gate`
    says why in a clause, and `agents` are the one that is refused and then those that it cannot reach.
    """

    problem: Text
    severity: Severity = "error"
    agents: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    place: str | None = None
    fixable: bool = False
    gate: Problem | None = None

    @property
    def code(self) -> str:
        """Empty where programs are given none."""
        return self.problem.code if isinstance(self.problem, Problem) else ""

    @property
    def fix(self) -> Text:
        return self.problem.next_step

    @property
    def setting(self) -> str | None:
        """The one at `place`."""
        return self.settings[0] if self.settings else None


def at_setting(
    config: Config,
    path: KeyPath,
    problem: Problem,
    severity: Severity,
    agents: Iterable[str] = (),
    *,
    fixable: bool = False,
) -> Finding:
    """A setting that is not in the file gets the place where it would go. The problem may name it as `{setting}`."""
    places = (config.place(path[:length]) for length in range(len(path), -1, -1))
    problem = problem.fill(**{"setting": dotted(path), **problem.values})
    settings = (dotted(path),) if path else ()
    return Finding(problem, severity, tuple(agents), settings, next(filter(None, places), None), fixable)


def caused_by(words: Text, cause: Problem) -> Problem:
    """A sentence about a cause, with that cause's code and next step."""
    return Problem(words.en, words.zh, cause.next_step, code=cause.code)


def error_if(is_certain: object) -> Severity:
    return "error" if is_certain else "warning"


def errors_first(found: Iterable[Finding]) -> list[Finding]:
    return sorted(found, key=lambda finding: finding.severity != "error")


_T = TypeVar("_T", bound=Text)


def in_full(problem: _T) -> _T:
    """With its next step, for the places that show no advice apart."""
    return problem.reworded("{text} {fix}", "{text}{fix}").fill(text=problem, fix=problem.next_step)
