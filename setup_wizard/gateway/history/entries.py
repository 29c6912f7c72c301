"""A history's messages in one form. Only this module knows how each release and each runtime writes them."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from linters.base.values import Json, list_at, text_at, value_at
from linters.openclaw.releases import DISPATCHERS

UNNAMED_CHILD = "?"

# OpenClaw's own word comes first in each of these, and the Claude CLI's after it.
_CALL_PARTS = ("toolCall", "toolcall")
_RESULT_PARTS = ("toolResult", "tool_result")
_TURN_ENDS = ("stop", "length", "error", "aborted", "end_turn", "max_tokens", "stop_sequence")
_CLI_TOOL_PREFIX = "mcp__openclaw__"
_CLI_REPLY_PREFIX = "cli-assistant:"

_SILENCE = re.compile(r"\W*(REPLY_SKIP|ANNOUNCE_SKIP|NO_REPLY)?\W*")
_COMPLETION = re.compile(r"^session_key: (\S+)\n(?:.*\n){0,40}?status: (.*)", re.M)
_COMPLETION_RUN = re.compile(r"announce:(?:v\d+:(agent:[^:]+:\w+:[^:]+))?")

EntryKind = Literal["prompt", "reply", "result", "note"]


class ToolCall(NamedTuple):
    """`stands_for` is the call of the dispatcher through which a deferred tool was used."""

    id: str
    tool: str
    arguments: Json
    stands_for: str


class ToolResult(NamedTuple):
    call_id: str
    text: str
    failed: bool


class Entry(NamedTuple):
    """Times are in milliseconds. A reply is `begun_at` when the model was asked, which may be long before it ends."""

    kind: EntryKind
    text: str
    source: str  # the session that a prompt came from, where it came from one
    source_tool: str
    source_channel: str  # where that session's turn was taken: `webchat`, or a chat app
    run: str
    begun_at: int
    written_at: int
    error: str
    ends_turn: bool
    was_stopped: bool
    tokens: int
    calls: list[ToolCall]
    results: list[ToolResult]
    completions: dict[str, str]  # the spawned sessions whose end this reports, each with its status if it gives one


class ToolUse(NamedTuple):
    """`result` is None while the call is still waiting."""

    arguments: Json
    result: str | None
    failed: bool
    position: int


def entries_of(messages: Iterable[Json]) -> list[Entry]:
    return [_entry(message) for message in messages]


def with_dropped(earlier: list[Json], messages: list[Json]) -> list[Json]:
    """A history has the Claude CLI's calls only from its present CLI session, which a later turn may replace."""
    present = {text_at(message, "__openclaw", "id") for message in messages}
    imported = (message for message in earlier if text_at(message, "__openclaw", "importedFrom"))
    dropped = [message for message in imported if text_at(message, "__openclaw", "id") not in present]
    return sorted([*dropped, *messages], key=lambda message: number_at(message, "timestamp")) if dropped else messages


def number_at(value: Json, *keys: str) -> int:
    found = value_at(value, *keys)
    return int(found) if isinstance(found, int | float) else 0


def written_at(message: Json) -> int:
    """Older releases say only when a message was begun."""
    return number_at(message, "__openclaw", "recordTimestampMs") or number_at(message, "timestamp")


def child_reported_by(run: str) -> str:
    """Newer releases hide a spawned session's report, and only the id of the run that it starts shows it."""
    started = _COMPLETION_RUN.match(run)
    return (started[1] or UNNAMED_CHILD) if started else ""


def is_silence(text: str) -> bool:
    return _SILENCE.fullmatch(text) is not None


def own_words(entries: Iterable[Entry]) -> Iterator[str]:
    """What the session's agent itself said."""
    return (entry.text for entry in entries if entry.kind == "reply" and entry.text and not entry.error)


def last_error(entries: list[Entry]) -> str:
    """An error that a retry or a fallback model made good does not count."""
    return next((entry.error for entry in reversed(entries) if entry.kind == "reply" or entry.error), "")


def tool_uses(entries: list[Entry], tool: str) -> Iterator[ToolUse]:
    """Those that are still waiting come last."""
    waiting: dict[str, ToolUse] = {}
    for position, entry in enumerate(entries):
        for call in entry.calls:
            waiting.pop(call.stands_for, None)
            if call.tool == tool:
                waiting[call.id] = ToolUse(call.arguments, None, False, position)
        for result in entry.results:
            if use := waiting.pop(result.call_id, None):
                yield ToolUse(use.arguments, result.text, result.failed, position)
    yield from waiting.values()


def _entry(message: Json) -> Entry:
    kind, text, stop = _kind(message), _text(message), text_at(message, "stopReason")
    source = text_at(message, "provenance", "sourceSessionKey") if _is_between_sessions(message) else ""
    run = text_at(message, "__openclaw", "runId") or _run_in_key(text_at(message, "idempotencyKey"), kind)
    # The gateway ends the call of a model that is too slow as it does one that a person stops.
    timed_out = stop == "aborted" and "idle timeout" in text_at(message, "errorMessage")
    failed = stop == "error" or timed_out or _says_run_failed(message, text)
    completions = {child: ""} if (child := child_reported_by(run)) else {}
    return Entry(
        kind=kind,
        text=text,
        source=source,
        source_tool=text_at(message, "provenance", "sourceTool"),
        source_channel=text_at(message, "provenance", "sourceChannel"),
        run=run,
        begun_at=number_at(message, "timestamp"),
        written_at=written_at(message),
        error=(text_at(message, "errorMessage") or text or "error") if failed else "",
        ends_turn=stop in _TURN_ENDS,
        was_stopped=stop == "aborted",
        tokens=number_at(message, "usage", "totalTokens"),
        calls=[_call(part) for part in _parts(message, _CALL_PARTS)],
        results=_results(message),
        completions=completions | dict(_COMPLETION.findall(text) if kind == "prompt" else ()),
    )


def _says_run_failed(message: Json, text: str) -> bool:
    """Of a run that failed before its model was asked, 2026.5.7 keeps only a warning that looks like a reply."""
    is_warning = text_at(message, "model") == "gateway-injected" and text.startswith("⚠")
    return is_warning or text_at(message, "customType") == "run-failed-before-reply"


def _run_in_key(key: str, kind: EntryKind) -> str:
    """A prompt names its run only there, and so does a reply of the Claude CLI."""
    if kind == "prompt":
        return key.removesuffix(":user")
    return key.removeprefix(_CLI_REPLY_PREFIX) if key.startswith(_CLI_REPLY_PREFIX) else ""


def _kind(message: Json) -> EntryKind:
    role = text_at(message, "role")
    # The Claude CLI gives a tool's result the user's role.
    if role == "toolResult" or (role == "user" and _parts(message, _RESULT_PARTS)):
        return "result"
    # New releases give another session's message the assistant's role.
    if role == "user" or _is_between_sessions(message):
        return "prompt"
    return "reply" if role == "assistant" else "note"


def _is_between_sessions(message: Json) -> bool:
    return text_at(message, "provenance", "kind") == "inter_session"


def _parts(message: Json, types: tuple[str, ...]) -> list[Json]:
    return [part for part in list_at(message, "content") if text_at(part, "type") in types]


def _text(message: Json, types: tuple[str, ...] = ("text",)) -> str:
    parts = (text_at(part, "text") or text_at(part, "content") for part in _parts(message, types))
    return text_at(message, "content") or "\n".join(parts)


def _call(part: Json) -> ToolCall:
    name, arguments = text_at(part, "name").removeprefix(_CLI_TOOL_PREFIX), value_at(part, "arguments")
    if name in DISPATCHERS:
        name, arguments = text_at(arguments, "id").rpartition(":")[2], value_at(arguments, "args")
    return ToolCall(
        text_at(part, "id"), name, {} if arguments is None else arguments, text_at(part, "parentToolCallId")
    )


def _results(message: Json) -> list[ToolResult]:
    """A result is a message, whose text Codex wraps once more, or else a part that follows its call."""
    holders = [message] if text_at(message, "role") == "toolResult" else _parts(message, _RESULT_PARTS)
    return [
        ToolResult(
            text_at(holder, "toolCallId") or text_at(holder, "tool_use_id"),
            _text(holder, ("text", *_RESULT_PARTS)),
            bool(value_at(holder, "isError") or value_at(holder, "is_error")),
        )
        for holder in holders
    ]
