"""One task, sent by the lead's own `sessions_send`, and what comes of it."""

import json
import secrets
import time
from collections.abc import Callable

from linters.base.text import Text
from setup_wizard.core.messages import failure_texts, proof_texts
from setup_wizard.core.outcome import BREAKER_ECHOES, Failure
from setup_wizard.diagnosis.recognition import errors_in
from setup_wizard.gateway import sessions
from setup_wizard.gateway.client import Gateway
from setup_wizard.gateway.evidence import Evidence
from setup_wizard.planning.links import lead_session_key
from setup_wizard.ui.terminal import Terminal

POLL_SECONDS = 1.0
ANSWER_SECONDS = 180.0
QUIET_SECONDS = 5.0
_ARRIVAL_SECONDS = 30.0
_LONGEST_ECHO_SECONDS = 60.0


class Delegation:
    def __init__(self, gateway: Gateway, terminal: Terminal, lead: str, target: str, target_key: str) -> None:
        self._gateway, self._terminal = gateway, terminal
        self._keys = {lead: lead_session_key(lead), target: target_key}
        self._lead_key, self._target_key = lead_session_key(lead), target_key
        self.token = f"T{secrets.token_hex(6)}"

    def evidence(self) -> Evidence:
        lead, target = (sessions.history(self._gateway, key) for key in (self._lead_key, self._target_key))
        return Evidence(self.token, self._lead_key, lead, self._target_key, target)

    def send(self, task: Text, timeout_seconds: int) -> Failure | None:
        """Has the lead send the task. Returns why it did not reach the target's session, if it did not."""
        arguments = {
            "sessionKey": self._target_key,
            "message": self._terminal.text(task),
            "timeoutSeconds": timeout_seconds,
        }
        order = proof_texts.TASK_ORDER.fill(arguments=json.dumps(arguments, ensure_ascii=False), token=self.token)
        turn_error, evidence = self._give(order)
        # An order that the lead's model failed on is still unanswered in its prompt, and may be obeyed first.
        if evidence.sent_something_else:
            turn_error, evidence = self._give(order)
        send = evidence.send
        if send and not send.error:
            evidence = self.wait_until(lambda seen: seen.arrived, 0 if send.status == "ok" else _ARRIVAL_SECONDS)
        if evidence.arrived:
            return None
        if send:
            code = (
                proof_texts.REFUSED
                if send.status == "forbidden"
                else proof_texts.SEND_ERROR
                if send.error
                else proof_texts.NEVER_ARRIVED
            )
            return Failure(code, self._gateway.redact(send.error))
        if turn_error is None:
            return Failure(proof_texts.LEAD_TIMEOUT)
        error = turn_error or self._gateway.redact(evidence.lead_error)
        return Failure(proof_texts.LEAD_ERROR, error) if error else Failure(proof_texts.NOT_SENT)

    def wait_until(self, done: Callable[[Evidence], bool], seconds: float) -> Evidence:
        deadline = time.monotonic() + seconds
        while not done(evidence := self.evidence()) and time.monotonic() < deadline:
            time.sleep(POLL_SECONDS)
        return evidence

    def target_failure(self, evidence: Evidence) -> Failure | None:
        error = evidence.target_error or (evidence.send.error if evidence.send else "")
        return Failure(proof_texts.TARGET_ERROR, self._gateway.redact(error)) if error else None

    def settle(self) -> Evidence:
        """Waits for both sessions to fall quiet, and asks the gateway to end their turns once the breaker trips."""
        size, quiet_since = 0, time.monotonic()

        def is_quiet(evidence: Evidence) -> bool:
            nonlocal size, quiet_since
            if evidence.echoes >= BREAKER_ECHOES:
                for key in self._keys.values():
                    sessions.stop_turns(self._gateway, key)
            if evidence.size != size:
                size, quiet_since = evidence.size, time.monotonic()
            if time.monotonic() - quiet_since < QUIET_SECONDS:
                return False
            # Listing sessions is costly for the gateway, so it comes last. A turn may have ended just before it.
            return not self._is_busy() and self.evidence().size == size

        return self.wait_until(is_quiet, _LONGEST_ECHO_SECONDS)

    def is_listed(self, agent: str) -> bool:
        return any(session.key == self._keys[agent] for session in sessions.persistent_sessions(self._gateway, agent))

    def _give(self, order: Text) -> tuple[str | None, Evidence]:
        return sessions.take_turn(self._gateway, self._lead_key, self._terminal.text(order)), self.evidence()

    def _is_busy(self) -> bool:
        return any(
            session.busy and session.key == key
            for agent, key in self._keys.items()
            for session in sessions.persistent_sessions(self._gateway, agent)
        )


def traced(failure: Failure) -> Failure:
    """The gateway reports a fault of its own database as if a model had failed."""
    in_database = any(known.cause is failure_texts.DATABASE for known in errors_in(str(failure.detail)))
    return failure._replace(problem=proof_texts.GATEWAY_DATABASE) if in_database else failure


def turn_is_over(evidence: Evidence) -> bool:
    """The gateway answers `ok` or an error only once the target's turn has ended."""
    send = evidence.send
    return evidence.target_finished or bool(send and (send.status == "ok" or send.error))
