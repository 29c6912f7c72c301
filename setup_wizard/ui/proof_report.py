"""The test report of Phase 5, and the guide that ends Phase 6."""

from setup_wizard.core.message import Message
from setup_wizard.core.team import UNMATCHED, Rules, Team
from setup_wizard.core.values import Json
from setup_wizard.planning.proof import Outcome
from setup_wizard.ui.checklist import task_for
from setup_wizard.ui.terminal import BAD, CAUTION, FAINT, GOOD, Terminal


def show_outcomes(terminal: Terminal, outcomes: list[Outcome]) -> None:
    terminal.heading(Message("report.title"))
    for outcome in outcomes:
        _show_outcome(terminal, outcome)
    passed = sum(outcome.passed for outcome in outcomes)
    terminal.say()
    terminal.say(Message("report.total", passed=passed, all=len(outcomes)), 1, GOOD if passed == len(outcomes) else BAD)


def _show_outcome(terminal: Terminal, outcome: Outcome) -> None:
    member, failure = outcome.member, outcome.failure
    terminal.say(
        Message("report.passed" if outcome.passed else "report.failed", name=member.name), 1, _colour(outcome.passed)
    )
    terminal.say(Message("report.task", task=task_for(member)), 2)
    if outcome.answer:
        terminal.say(Message("report.answer", answer=outcome.answer), 2, FAINT)
    for name, passed in outcome.checks._asdict().items():
        terminal.say(
            Message("report.check", mark="OK  " if passed else "FAIL", check=Message(f"check.{name}")),
            2,
            _colour(passed),
        )
    terminal.say(
        Message(f"file_task.{outcome.file_task}"),
        2,
        {"failed": BAD, "file": GOOD, "history": GOOD}.get(outcome.file_task),
    )
    key = "report.breaker" if outcome.breaker_tripped else "report.echoes"
    terminal.say(Message(key, count=outcome.echoes), 2, CAUTION if outcome.breaker_tripped else None)
    if failure:
        terminal.say(Message("cause", text=failure.cause(member.name)), 2, BAD)
        terminal.say(Message("fix", text=failure.fix(member.name)), 2)


def outcome_document(outcome: Outcome) -> dict[str, Json]:
    name, failure = outcome.member.name, outcome.failure
    return {
        "agent": outcome.member.id,
        "passed": outcome.passed,
        "session_key": outcome.session_key,
        "checks": outcome.checks._asdict(),
        "file_task": outcome.file_task,
        "echoes": outcome.echoes,
        "breaker_tripped": outcome.breaker_tripped,
        "failure": failure
        and {
            "code": failure.code,
            "cause": failure.cause(name),
            "fix": failure.fix(name),
            "blocked_by": failure.blocked_by,
        },
    }


def show_guide(terminal: Terminal, team: Team, rules: Rules) -> None:
    names = {member.id: member.name for member in team.members}
    unmatched = Message(f"unmatched.{rules.unmatched}") if rules.unmatched in UNMATCHED else names[rules.unmatched]
    terminal.heading(Message("guide.routing"))
    rows: list[list[object]] = [[route.task, names[route.agent], route.note] for route in rules.routes]
    terminal.table(
        [Message("guide.task"), Message("guide.agent"), Message("guide.note")],
        [*rows, [Message("guide.unmatched"), unmatched, ""]],
    )
    terminal.bullets([Message(f"concurrency.{rules.concurrency}"), *rules.notes])
    terminal.heading(Message("guide.title"))
    terminal.say(Message("guide.text", name=team.members[0].name, results=Message(f"results.{team.results}")), 1)
    if team.playbooks:
        terminal.say(Message("guide.playbooks"), 1)


def _colour(passed: bool) -> str:
    return GOOD if passed else BAD
