"""Sessions, and turns in them."""

import contextlib
import re
import uuid
from typing import Literal, NamedTuple

from linters.base.values import Json, list_at, object_at, text_at, value_at
from setup_wizard.gateway.client import Gateway, RefusedError

# The most that the gateway takes. Without it, each message is cut at 8,000 characters.
_MESSAGE_CHARACTERS = 500_000
_TEST_SESSION = re.compile(r"agent:[^:]+:delegation-test(-[^:]+)?")


class Session(NamedTuple):
    key: str
    label: str
    busy: bool


class History(NamedTuple):
    """`last_run` is empty on releases that do not say."""

    messages: list[Json]
    last_run: str = ""


class PromptFile(NamedTuple):
    """`characters` is None where the runtime loads the file itself, as Codex does, and the gateway cannot count."""

    characters: int | None
    truncated: bool


def listed_sessions(gateway: Gateway, agent: str) -> list[Session]:
    """Those that the app shows, the newest first."""
    rows = list_at(gateway.call("sessions.list", agentId=agent, limit=1000), "sessions")
    return [
        Session(
            text_at(row, "key"), text_at(row, "label") or text_at(row, "displayName"), bool(row.get("hasActiveRun"))
        )
        for row in rows
    ]


def persistent_sessions(gateway: Gateway, agent: str) -> list[Session]:
    """Those that can also be sent to."""
    found = listed_sessions(gateway, agent)
    return [session for session in found if ":subagent:" not in session.key and ":thread:" not in session.key]


def session_state(gateway: Gateway, key: str) -> Literal["live", "archived", "missing"]:
    row = session_row(gateway, key)
    return "missing" if not row else "archived" if row.get("archived") else "live"


def create_session(gateway: Gateway, agent: str, key: str, label: str) -> None:
    try:
        gateway.call("sessions.create", key=key, agentId=agent, label=label)
    except RefusedError as refusal:
        if "label already in use" not in refusal.reason:
            raise
        # Two agents with one name, or two leads of one member, where all labels are kept in one store.
        gateway.call("sessions.create", key=key, agentId=agent, label=f"{label} ({uuid.uuid4().hex[:4]})")


def bring_back(gateway: Gateway, key: str) -> None:
    """Creating an archived session again reports success, and leaves it archived."""
    gateway.call(
        "sessions.patch", key=key, archived=False, expectedSessionId=text_at(session_row(gateway, key), "sessionId")
    )


def keep_session(gateway: Gateway, key: str) -> None:
    """Brings it back from the archive, and pins it, since one that is not pinned goes there after 30 idle days."""
    row = session_row(gateway, key)
    if row.get("archived"):
        bring_back(gateway, key)
    if row.get("pinned") is False:
        gateway.call("sessions.patch", key=key, pinned=True)


def history(gateway: Gateway, key: str) -> History:
    reply = gateway.call("chat.history", sessionKey=key, limit=100, maxChars=_MESSAGE_CHARACTERS)
    return History(messages_in(gateway, key, reply), text_at(reply, "sessionInfo", "lastRunId"))


def messages_in(gateway: Gateway, key: str, page: Json) -> list[Json]:
    """A page holds only a reference to a message that is too large for it. That stays if it cannot be fetched."""
    messages = list_at(page, "messages")
    for index, message in enumerate(messages):
        if is_left_out(message) and (entry := text_at(message, "__openclaw", "id")):
            with contextlib.suppress(RefusedError):
                alone = gateway.call("chat.message.get", sessionKey=key, messageId=entry, maxChars=_MESSAGE_CHARACTERS)
                messages[index] = object_at(alone, "message") or message
    return messages


def is_left_out(message: Json) -> bool:
    return text_at(message, "__openclaw", "reason") == "oversized"


def start_turn(gateway: Gateway, key: str, message: str) -> str:
    """Says something as the web chat does, since results come back to a chat in a way of their own.

    Returns the run. There is none for a word such as "stop", which the gateway acts on by itself.
    """
    started = gateway.call("chat.send", sessionKey=key, message=message, deliver=False, idempotencyKey=uuid.uuid4().hex)
    return text_at(started, "runId")


def turn_error(gateway: Gateway, run: str) -> str | None:
    """Empty where the turn ended well, and None until it has ended."""
    state = gateway.call("agent.wait", runId=run, timeoutMs=0)
    has_ended = text_at(state, "status") in ("ok", "error") or value_at(state, "endedAt")
    return gateway.redact(text_at(state, "error")) if has_ended else None


def stop_turns(gateway: Gateway, key: str) -> bool:
    """Whether the gateway allowed it. 2026.5.7 lets only an administrator stop a run that an agent started."""
    try:
        gateway.call("chat.abort", sessionKey=key)
    except RefusedError:
        return False
    return True


def completion_delivered(gateway: Gateway, parent: str, child: str) -> bool:
    """Whether the gateway's list of tasks, where it has one, says that a spawned run's result was handed back."""
    tasks = list_at(gateway.call("tasks.list", sessionKey=parent), "tasks") if gateway.supports("tasks.list") else []
    return any(text_at(task, "deliveryStatus") == "delivered" for task in tasks if task.get("childSessionKey") == child)


def prompt_files(gateway: Gateway, key: str) -> dict[str, PromptFile] | None:
    """How much of each workspace file the session's last prompt held, by name. None where the gateway cannot say."""
    try:
        rows = list_at(gateway.call("sessions.usage", key=key, includeContextWeight=True), "sessions")
    except RefusedError:
        return None
    files = value_at(rows[0], "contextWeight", "injectedWorkspaceFiles") if rows else None
    if files is None:
        return None
    return {
        text_at(file, "name"): PromptFile(
            None if file.get("injectionStatus") == "native_unverified" else file.get("injectedChars") or 0,
            bool(file.get("truncated")),
        )
        for file in files
        if not file.get("missing")
    }


def session_row(gateway: Gateway, key: str) -> dict[str, Json]:
    if gateway.supports("sessions.describe"):
        return object_at(gateway.call("sessions.describe", key=key), "session")
    rows = list_at(gateway.call("sessions.list", agentId=key.split(":")[1], limit=1000), "sessions")
    return next((row for row in rows if text_at(row, "key") == key), {})


def order_session_key(lead: str, agents_below: list[str]) -> str:
    """Each link is tested in a chat of its own, so that the tests can run side by side."""
    return "-".join([f"agent:{lead}:delegation-test", *agents_below])


def is_test_session(key: str) -> bool:
    """Whether this is a session in which the wizard gives a lead its test orders."""
    return _TEST_SESSION.fullmatch(key) is not None
