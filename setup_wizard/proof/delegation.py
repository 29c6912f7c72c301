"""One task, handed over by the lead's own call, and what comes of it."""

import time
from collections.abc import Callable

from linters.base.text import Problem, Text
from linters.base.values import Json
from setup_wizard.core.finding import Finding
from setup_wizard.core.outcome import BREAKER_ECHOES, failed
from setup_wizard.gateway import sessions
from setup_wizard.gateway.client import Gateway
from setup_wizard.gateway.history.entries import Entry, entries_of, last_error, with_dropped
from setup_wizard.gateway.history.transcript import agent_of
from setup_wizard.proof.evidence import Evidence, shows_something
from setup_wizard.proof.free_checks import REFUSED
from setup_wizard.proof.model_failures import (
    LEAD_ERROR,
    LEAD_TIMEOUT,
    SEND_ERROR,
    TARGET_ERROR,
    explained,
    is_gateway_notice,
    never_called,
)
from setup_wizard.proof.orders import fresh_token, order_for
from setup_wizard.proof.side_by_side import Waiting
from setup_wizard.proof.trial import Trial

STEP_ASKING = Text("the lead is handing over the task", "主 Agent 正在交出任务")
STEP_WORKING = Text("working on the task", "正在处理任务")
STEP_REPORTING = Text("waiting for the lead to show the result", "等主 Agent 给出结果")
STEP_SETTLING = Text("waiting for both agents to finish talking", "等双方结束对话")
NEVER_ARRIVED = Problem(
    "The hand-over reported success, but the task is not in the session of {agent}.",
    "发送显示成功，但 {agent} 的会话里没有这个任务。",
    Text(
        "The lead's model may have changed the session key, or {agent} is busy. Try again.",
        "可能是主 Agent 的模型改动了 sessionKey，或 {agent} 正忙。请再试一次。",
    ),
    code="never_arrived",
)
WRONG_AGENT = Problem(
    "The lead's model started another agent than {agent}.",
    "主 Agent 的模型启动的不是 {agent}，而是别的 Agent。",
    Text(
        "Try again, or give the lead a model that follows instructions better.",
        "请再试一次，或给主 Agent 换一个更听指令的模型。",
    ),
    code="another_agent",
)


ANSWER_SECONDS = 300.0
QUIET_SECONDS = 5.0
HAND_OVER_SECONDS = 180.0
LOST_SECONDS = 60.0
_LONGEST_ECHO_SECONDS = 90.0


class TrialTask:
    def __init__(self, gateway: Gateway, trial: Trial) -> None:
        self._gateway, self._trial = gateway, trial
        self._lead_key, self._open_run = trial.chat_key, ""
        self._messages: dict[str, list[Json]] = {}
        self.token = fresh_token(str(sessions.history(gateway, trial.chat_key).messages))

    @property
    def answer_seconds(self) -> float:
        """How long a turn may take: five minutes, or two calls of a model whose provider is given longer."""
        return max(ANSWER_SECONDS, 2 * self._trial.call_seconds)

    def evidence(self) -> Evidence:
        error = sessions.turn_error(self._gateway, self._open_run) if self._open_run else None
        evidence = Evidence(self.token, self._lead_key, self._trial.untested.session_key, self._read, error or "")
        self._open_run = evidence.receipt.run if evidence.receipt and not evidence.answer else ""
        return evidence

    def hand_over(self, task: Text, wait_seconds: int, remark: Text) -> Waiting[Finding | None]:
        """Returns why the task did not reach the member's session, if it did not."""
        order = order_for(self._trial, task, self.token, wait_seconds, remark)
        error, evidence = yield from self._give(order, wait_seconds)
        # An order that the lead's model failed on is still unanswered in its prompt, and may be obeyed first.
        if evidence.sent_something_else:
            error, evidence = yield from self._give(order, wait_seconds)
        for agent in [*self._trial.leads[1:], self._trial.link.member]:
            if evidence.receipt and not evidence.receipt.error:
                seconds = 0 if evidence.receipt.status == "ok" else HAND_OVER_SECONDS
                evidence = yield from self.until(lambda seen: seen.arrived or bool(seen.run_error), seconds)
            if not evidence.arrived:
                return self._why_not_arrived(evidence, error)
            if not evidence.member_key.startswith(f"agent:{agent}:"):
                return failed(WRONG_AGENT)
            if agent != self._trial.link.member:
                self._lead_key, self._open_run = evidence.member_key, ""
                evidence = yield from self.until(_lead_has_acted, self.answer_seconds)
                error = "" if evidence.lead_finished else None
        return None

    def until(self, done: Callable[[Evidence], bool], seconds: float, step: Text | None = None) -> Waiting[Evidence]:
        deadline = time.monotonic() + seconds
        while not done(evidence := self.evidence()) and time.monotonic() < deadline:
            yield step or _step_of(evidence)
        return evidence

    def await_report(self) -> Waiting[Evidence]:
        """Until the lead has shown the result, or has had it and is idle."""

        def is_over(evidence: Evidence) -> bool:
            since = self.after_return(evidence)
            if since is None:
                # A spawn's completion may still be on its way while both agents are idle.
                return evidence.via == "send" and is_lost(evidence) and self._is_idle(evidence)
            return shows_something(since) or (is_quiet(evidence) and self._is_idle(evidence))

        is_quiet, is_lost = _quiet_timer(QUIET_SECONDS), _quiet_timer(LOST_SECONDS)
        return (yield from self.until(is_over, self.answer_seconds))

    def after_return(self, evidence: Evidence) -> list[Entry] | None:
        since = evidence.after_return()
        if since is None and evidence.via == "spawn":
            delivered = sessions.completion_delivered(self._gateway, evidence.lead_key, evidence.member_key)
            return evidence.after_return(delivered=delivered)
        return since

    def settle(self) -> Waiting[Evidence]:
        """Waits for both sessions to fall quiet, and asks the gateway to end their turns once the breaker trips."""

        def is_over(evidence: Evidence) -> bool:
            if evidence.echoes >= BREAKER_ECHOES:
                for key in (evidence.lead_key, evidence.member_key):
                    sessions.stop_turns(self._gateway, key)
            return is_quiet(evidence) and self._is_idle(evidence)

        is_quiet = _quiet_timer(QUIET_SECONDS)
        return (yield from self.until(is_over, _LONGEST_ECHO_SECONDS, STEP_SETTLING))

    def member_failure(self, evidence: Evidence) -> Finding | None:
        error = evidence.member_error or (evidence.answer if is_gateway_notice(evidence.answer) else "")
        return explained(TARGET_ERROR, self._gateway.redact(error), agent_of(evidence.member_key)) if error else None

    def listed(self, key: str) -> sessions.Session | None:
        found = sessions.listed_sessions(self._gateway, key.split(":")[1])
        return next((session for session in found if session.key == key), None)

    def _read(self, key: str) -> sessions.History:
        history = sessions.history(self._gateway, key)
        self._messages[key] = with_dropped(self._messages.get(key, []), history.messages)
        return history._replace(messages=self._messages[key])

    def _give(self, order: str, wait_seconds: int) -> Waiting[tuple[str | None, Evidence]]:
        """Returns the turn's error: empty where it had none, and None where it did not end in time."""
        # A message that meets a running turn joins it, and its own run ends at once.
        deadline = time.monotonic() + _LONGEST_ECHO_SECONDS
        while (chat := self.listed(self._lead_key)) and chat.busy and time.monotonic() < deadline:
            yield STEP_SETTLING
        earlier = self._read(self._lead_key).messages
        run = sessions.start_turn(self._gateway, self._lead_key, order)
        yield STEP_ASKING
        deadline = time.monotonic() + self.answer_seconds + wait_seconds
        while (error := sessions.turn_error(self._gateway, run)) is None:
            if time.monotonic() > deadline:
                sessions.stop_turns(self._gateway, self._lead_key)
                break
            yield _step_of(self.evidence()) if wait_seconds else STEP_ASKING
        seconds = HAND_OVER_SECONDS if error == "" else 0
        evidence = yield from self.until(
            lambda seen: _lead_has_acted(seen) or bool(self._error_since(earlier)), seconds
        )
        return self._error_since(earlier) or error, evidence

    def _error_since(self, earlier: list[Json]) -> str:
        """Of a turn that failed before its order was written to the history, which 2026.5.7 says ended well."""
        added = entries_of(message for message in self._messages[self._lead_key] if message not in earlier)
        return "" if any(entry.kind == "prompt" for entry in added) else self._gateway.redact(last_error(added))

    def _why_not_arrived(self, evidence: Evidence, turn_error: str | None) -> Finding:
        if receipt := evidence.receipt:
            error = self._gateway.redact(evidence.member_error)
            if receipt.status == "forbidden":
                return failed(REFUSED, error)
            return explained(SEND_ERROR, error, self._trial.link.member) if error else failed(NEVER_ARRIVED)
        if turn_error is None:
            return failed(LEAD_TIMEOUT, round(self.answer_seconds))
        lead = agent_of(evidence.lead_key)
        if error := turn_error or self._gateway.redact(evidence.lead_error):
            return explained(LEAD_ERROR, error, lead)
        return never_called(self._gateway.redact(evidence.lead_words), lead)

    def _is_idle(self, evidence: Evidence) -> bool:
        """Ask this last: listing sessions is costly for the gateway."""
        found = (self.listed(key) for key in (evidence.lead_key, evidence.member_key))
        # The histories are read again, since a turn may have ended while the sessions were listed.
        return not any(session and session.busy for session in found) and self.evidence().size == evidence.size


def _lead_has_acted(evidence: Evidence) -> bool:
    return bool(evidence.receipt) or evidence.lead_finished


def _step_of(evidence: Evidence) -> Text:
    if not evidence.arrived:
        return STEP_ASKING
    return STEP_REPORTING if evidence.member_finished else STEP_WORKING


def _quiet_timer(seconds: float) -> Callable[[Evidence], bool]:
    """The timer says whether the histories that it is shown have stopped growing."""
    size, since = 0, time.monotonic()

    def is_quiet(evidence: Evidence) -> bool:
        nonlocal size, since
        if evidence.size != size:
            size, since = evidence.size, time.monotonic()
        return time.monotonic() - since >= seconds

    return is_quiet
