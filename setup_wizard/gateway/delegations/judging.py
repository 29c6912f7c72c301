"""How a hand-over ended, and why."""

import re
from collections.abc import Collection
from typing import NamedTuple

from linters.base.text import Problem
from linters.base.values import Json, text_at, value_at
from setup_wizard.access.tool_catalog import WRITE
from setup_wizard.core.messages import failure_texts, log_texts, refusal_texts
from setup_wizard.diagnosis.delegation import Ending
from setup_wizard.diagnosis.recognition import errors_in
from setup_wizard.gateway.delegations.reading import Histories
from setup_wizard.gateway.delegations.tracing import Handover
from setup_wizard.gateway.delegations.transcript import number_at
from setup_wizard.gateway.history import last_error, tool_uses
from setup_wizard.planning.links import RESULT_FOLDER

# How long a message may be on its way: between idle sessions, and to one that is busy.
_IDLE_MILLISECONDS, _BUSY_MILLISECONDS = 15_000, 15 * 60_000
# How members are told to begin a result when they could not do the task.
_GIVES_UP = re.compile(r"\W*ERROR(?![A-Z])")
_STOPPED = ("killed", "timeout", "timed_out", "cancelled", "lost")
_FILE_TOOLS = (WRITE, "edit", "apply_patch", "exec")


class Verdict(NamedTuple):
    """`known_at` is when the result or the error was there, and 0 while neither is."""

    outcome: Ending
    cause: Problem | None = None
    error: str = ""
    known_at: int = 0


def judge(handover: Handover, histories: Histories, absent: Collection[str]) -> Verdict:
    """`absent` are agents that do not exist, on a release that lets a nameless one answer in their place."""
    if failure := _failure(handover, histories):
        return failure
    if handover.target in absent:
        return Verdict("failed", log_texts.ABSENT_AGENT)
    if handover.looping:
        return Verdict("looping", log_texts.LOOP)
    if result := _result(handover, histories):
        return result
    return Verdict("running") if _is_under_way(handover, histories.now) else _loss(handover)


def _failure(handover: Handover, histories: Histories) -> Verdict | None:
    if handover.refusal:
        return _failed(handover.refusal, log_texts.REFUSED, handover.receipt_at)
    if handover.has_reply or _is_working(handover):
        return None
    row, record = handover.callee.row if handover.callee else None, _record_of(handover, histories)
    messages = handover.work[-1].messages if handover.work else []
    is_last_run = text_at(row, "lastRunId") == text_at(handover.receipt, "runId")
    ended = _ended_at(handover) or handover.returned_at
    errors = (
        last_error(messages),
        text_at(record, "error") if text_at(record, "status") != "completed" else "",
        text_at(row, "lastRunError") if is_last_run else "",
        handover.notice,
    )
    if error := next(filter(None, errors), ""):
        return _failed(error, failure_texts.MODEL_FAILED, ended)
    was_stopped = bool(messages) and text_at(messages[-1], "stopReason") == "aborted"
    statuses = {text_at(row, "status") if _is_last_work(handover) else "", text_at(record, "status")}
    if was_stopped or not statuses.isdisjoint(_STOPPED):
        return Verdict("failed", refusal_texts.INTERRUPTED, known_at=ended)
    return None


def _record_of(handover: Handover, histories: Histories) -> Json:
    return histories.ledger.get(handover.target_key) if handover.via == "spawn" else None


def _failed(error: str, otherwise: Problem, known_at: int) -> Verdict:
    causes = (known.cause for known in errors_in(error) if known.cause is not refusal_texts.SEND_FAILED)
    return Verdict("failed", next(causes, otherwise), error, known_at)


def _result(handover: Handover, histories: Histories) -> Verdict | None:
    if in_file := _result_file(handover):
        return in_file
    answer = handover.work[-1].answer if handover.work else text_at(handover.receipt, "reply")
    if _GIVES_UP.match(answer):
        return Verdict("failed", log_texts.REPORTED_ERROR, answer, _ended_at(handover))
    if handover.has_reply:
        return Verdict("answered", known_at=handover.receipt_at)
    record = _record_of(handover, histories)
    handed_back = any(child.hands_back for child in handover.children)
    if handover.work and not (answer or handed_back):
        return None
    unwanted = value_at(handover.receipt, "expectsCompletionMessage") is False and handover.work
    if handover.returned_at or text_at(record, "deliveryStatus") == "delivered" or unwanted:
        return Verdict("answered", known_at=handover.returned_at or number_at(record, "endedAt") or _ended_at(handover))
    return None


def _result_file(handover: Handover) -> Verdict | None:
    """A member that hands its result back as a file rightly says nothing."""
    messages = [message for turn in handover.work for message in turn.messages]
    uses = (use for tool in _FILE_TOOLS for use in tool_uses(messages, tool) if use.result and not use.failed)
    last = max((use for use in uses if RESULT_FOLDER in str(use.arguments)), key=lambda use: use.position, default=None)
    if last is None:
        return None
    content = text_at(last.arguments, "content")
    if _GIVES_UP.match(content):
        return Verdict("failed", log_texts.REPORTED_ERROR, content, _ended_at(handover))
    return Verdict("answered", log_texts.IN_FILE, known_at=_ended_at(handover))


def _is_under_way(handover: Handover, now: int) -> bool:
    if handover.receipt is None and handover.caller.busy and handover.calling_turn is handover.caller.turns[-1]:
        return True
    if _is_working(handover) or any(_is_working(child) for child in handover.children):
        return True
    quiet = now - max(handover.receipt_at, _ended_at(handover))
    if not handover.work:
        # Its session takes one task at a time, however long those before it take.
        return quiet < _IDLE_MILLISECONDS or bool(handover.callee and handover.callee.busy and _is_queued(handover))
    if handover.work[-1].answer:
        return quiet < (_BUSY_MILLISECONDS if handover.caller.busy else _IDLE_MILLISECONDS)
    return quiet < 0


def _is_queued(handover: Handover) -> bool:
    turns = handover.callee.turns if handover.callee else []
    return not turns or turns[-1].start - handover.at < _BUSY_MILLISECONDS


def _is_last_work(handover: Handover) -> bool:
    return bool(handover.callee and handover.work and handover.callee.turns[-1] is handover.work[-1])


def _is_working(handover: Handover) -> bool:
    return _is_last_work(handover) and bool(handover.callee and handover.callee.busy)


def _ended_at(handover: Handover) -> int:
    """Older releases say when a turn ended only of a session's last one."""
    row = handover.callee.row if handover.callee and _is_last_work(handover) else None
    return max(handover.work[-1].end, number_at(row, "endedAt")) if handover.work else 0


def _loss(handover: Handover) -> Verdict:
    if not handover.work:
        return Verdict("lost", log_texts.NO_TRACE)
    cause = log_texts.NOT_DELIVERED if handover.work[-1].answer else log_texts.NO_ANSWER
    return Verdict("lost", cause.fill(session=handover.target_key), known_at=_ended_at(handover))
