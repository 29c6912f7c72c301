"""The log of delegations as text and as JSON."""

from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from linters.base.text import Text
from linters.base.values import Json
from setup_wizard.core.messages import common_texts, log_texts
from setup_wizard.diagnosis.delegation import ENDINGS, Delegation, DelegationLog
from setup_wizard.diagnosis.team_graph import TeamGraph
from setup_wizard.ui.terminal import BAD, CAUTION, FAINT, Terminal

_COLOURS = {"failed": BAD, "lost": CAUTION, "looping": "magenta"}


class LogReport(NamedTuple):
    """`chosen` are the delegations that the options leave. `page` is where it was saved as HTML."""

    log: DelegationLog
    chosen: list[Delegation]
    graph: TeamGraph
    page: Path | None = None

    def name(self, agent: str) -> object:
        return self.graph.names.get(agent, agent) or log_texts.UNKNOWN_TARGET

    def names(self, agents: list[str]) -> list[object]:
        return [self.name(agent) for agent in agents]

    @property
    def period(self) -> Text:
        return log_texts.PERIOD.fill(since=f"{self.log.since:%Y-%m-%d %H:%M}", until=f"{self.log.until:%Y-%m-%d %H:%M}")

    @property
    def counts(self) -> dict[str, Text]:
        counts = Counter(delegation.outcome for delegation in self.chosen)
        return {
            outcome: log_texts.COUNT.fill(outcome=log_texts.OUTCOMES[outcome], count=counts[outcome])
            for outcome in ENDINGS
            if counts[outcome]
        }

    @property
    def nothing(self) -> Text:
        return log_texts.NONE_CHOSEN.fill(count=len(self.log.delegations)) if self.log.delegations else log_texts.NONE


def details_of(delegation: Delegation) -> list[Text]:
    details = [log_texts.WAYS[delegation.via]]
    if delegation.seconds is not None:
        minutes, seconds = divmod(round(delegation.seconds), 60)
        details.append((log_texts.MINUTES if minutes else log_texts.SECONDS).fill(minutes=minutes, seconds=seconds))
    if delegation.tokens:
        details.append(log_texts.TOKENS.fill(count=delegation.tokens))
    if delegation.echoes:
        details.append(log_texts.ECHOES.fill(count=delegation.echoes))
    return details + [log_texts.TEST] * delegation.test


def show_log(terminal: Terminal, report: LogReport) -> None:
    terminal.heading(log_texts.TITLE)
    terminal.show(report.period, colour=FAINT)
    terminal.show()
    last_cause = None
    for delegation in report.chosen:
        row = log_texts.ROW.fill(
            at=f"{delegation.at:%m-%d %H:%M}",
            source=report.name(delegation.source),
            target=report.name(delegation.target),
            outcome=log_texts.OUTCOMES[delegation.outcome],
            details=details_of(delegation),
        )
        terminal.show(row, colour=_COLOURS.get(delegation.outcome, FAINT if delegation.test else None))
        terminal.show(delegation.task, 2)
        if delegation.error:
            terminal.show(log_texts.SAID.fill(error=delegation.error), 2, FAINT)
        if (cause := delegation.cause) and not cause.advice:
            terminal.show(cause, 2, FAINT)
        elif cause:
            terminal.show(common_texts.CAUSE.fill(text=cause), 2)
            if cause != last_cause:
                terminal.show(common_texts.FIX.fill(text=cause.next_step), 2)
            last_cause = cause
    if report.chosen:
        terminal.show()
    terminal.show(list(report.counts.values()) or report.nothing)
    if report.log.cut:
        terminal.show(log_texts.CUT.fill(sessions=report.log.cut), colour=CAUTION)
    if report.page:
        terminal.show(log_texts.SAVED.fill(path=report.page))


def log_document(report: LogReport) -> dict[str, Json]:
    return {
        "since": _stamp(report.log.since),
        "until": _stamp(report.log.until),
        "delegations": [_row_document(delegation) for delegation in report.chosen],
        "cut": report.log.cut,
        "html": str(report.page) if report.page else None,
    }


def _row_document(delegation: Delegation) -> dict[str, Json]:
    cause = delegation.cause
    return {
        "at": _stamp(delegation.at),
        "from": delegation.source,
        "to": delegation.target or None,
        "via": delegation.via,
        "task": delegation.task,
        "outcome": delegation.outcome,
        "test": delegation.test,
        "cause": cause and {"code": cause.code, "message": cause, "fix": cause.advice and cause.next_step},
        "error": delegation.error or None,
        "seconds": delegation.seconds,
        "tokens": delegation.tokens,
        "echoes": delegation.echoes,
        "from_session": delegation.source_session,
        "to_session": delegation.target_session or None,
    }


def _stamp(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds")
