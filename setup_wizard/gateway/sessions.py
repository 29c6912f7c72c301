"""Sessions, and turns in them."""

import contextlib
import time
import uuid
from typing import NamedTuple

from linters.base.values import Json, list_at, text_at, value_at
from setup_wizard.gateway.client import Gateway, RefusedError

TURN_SECONDS = 300
UPKEEP_SECONDS = 4.0
_WAIT_MILLISECONDS = 10_000


class Session(NamedTuple):
    key: str
    label: str
    busy: bool


def persistent_sessions(gateway: Gateway, agent: str) -> list[Session]:
    """Those that the UI shows and that can be sent to, the newest first."""
    found = (
        Session(
            text_at(row, "key"), text_at(row, "label") or text_at(row, "displayName"), bool(row.get("hasActiveRun"))
        )
        for row in _session_rows(gateway, agent)
    )
    return [session for session in found if ":subagent:" not in session.key and ":thread:" not in session.key]


def _session_rows(gateway: Gateway, agent: str) -> list[Json]:
    return list_at(gateway.call("sessions.list", agentId=agent, limit=1000), "sessions")


def create_session(gateway: Gateway, agent: str, key: str, label: str) -> None:
    try:
        gateway.call("sessions.create", key=key, agentId=agent, label=label)
    except RefusedError as refusal:
        if "label already in use" not in refusal.reason:
            raise
        # Two agents with one name, on a release that keeps all labels in one store.
        gateway.call("sessions.create", key=key, agentId=agent, label=f"{label} ({agent})")


def history(gateway: Gateway, key: str) -> list[Json]:
    return list_at(gateway.call("chat.history", sessionKey=key, limit=100), "messages")


def take_turn(gateway: Gateway, key: str, message: str) -> str | None:
    """Returns the turn's error, empty where it had none, or None where it did not end in time."""
    started = gateway.call("agent", sessionKey=key, message=message, deliver=False, idempotencyKey=uuid.uuid4().hex)
    deadline = time.monotonic() + TURN_SECONDS
    while time.monotonic() < deadline:
        ended = gateway.call("agent.wait", runId=text_at(started, "runId"), timeoutMs=_WAIT_MILLISECONDS)
        if text_at(ended, "status") in ("ok", "error"):
            return gateway.redact(text_at(ended, "error"))
        if value_at(ended, "endedAt"):
            break
    stop_turns(gateway, key)
    return None


def finish_upkeep(gateway: Gateway, agent: str) -> None:
    """Starts the upkeep of an agent's database with a command that needs no model. Its end cannot be seen."""
    # A session of its own, since the command would reach the model with that session's next turn.
    key = f"agent:{agent}:upkeep-{uuid.uuid4().hex[:8]}"
    with contextlib.suppress(RefusedError):
        sent = gateway.call(
            "chat.send", sessionKey=key, message="/whoami", deliver=False, idempotencyKey=uuid.uuid4().hex
        )
        gateway.call("agent.wait", runId=text_at(sent, "runId"), timeoutMs=_WAIT_MILLISECONDS)
        time.sleep(UPKEEP_SECONDS)
        for row in _session_rows(gateway, agent):
            if text_at(row, "key") == key:
                gateway.call("sessions.patch", key=key, archived=True, expectedSessionId=text_at(row, "sessionId"))


def stop_turns(gateway: Gateway, key: str) -> None:
    with contextlib.suppress(RefusedError):
        gateway.call("chat.abort", sessionKey=key)
