"""What two histories show of one delegation. Only entries that carry its token, or follow one that does, count."""

import json
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from linters.base.values import Json, list_at, text_at, value_at
from setup_wizard.access.tool_policy import SEND, WRITE

_ANNOUNCE = "Agent-to-agent announce step"


class ToolUse(NamedTuple):
    arguments: Json
    result: str
    failed: bool
    position: int


class Send(NamedTuple):
    """The gateway's own answer to the lead's call, as opposed to anything that a model said."""

    status: str
    reply: str
    error: str
    position: int


class Evidence:
    def __init__(self, token: str, lead_key: str, lead: list[Json], target_key: str, target: list[Json]) -> None:
        self.token = token
        self._lead_key, self._target_key = lead_key, target_key
        self._lead = _from_first(lead, token, source="")
        self._target = _from_first(target, token, source=lead_key)
        self._turn = list(takewhile(lambda message: not _is_incoming(message), self._target[1:]))

    @property
    def send(self) -> Send | None:
        sends = [_as_send(use) for use in _tool_uses(self._lead, SEND, self.token)]
        return next((send for send in sends if not send.error), sends[-1] if sends else None)

    @property
    def sent_something_else(self) -> bool:
        return self.send is None and any(_tool_uses(self._lead, SEND, token=""))

    @property
    def arrived(self) -> bool:
        return bool(self._target)

    @property
    def answer(self) -> str:
        """What the target itself said in its turn. The task shows there too, on new releases as `assistant`."""
        return "\n".join(_own_words(self._turn))

    @property
    def target_error(self) -> str:
        return _last_error(self._turn)

    @property
    def target_finished(self) -> bool:
        stopped = any(text_at(message, "stopReason") in ("stop", "error", "aborted") for message in self._turn)
        return stopped or len(self._target) > len(self._turn) + 1

    @property
    def lead_error(self) -> str:
        return _last_error(list(takewhile(lambda message: not _is_incoming(message), self._lead[1:])))

    @property
    def returned_at(self) -> int | None:
        """Where the answer reached the lead: in the tool's result or, after a timeout, as a message."""
        send = self.send
        if send and self.token in send.reply:
            return send.position
        late = (index for index, message in self._from_target() if self.token in _text(message))
        return next(late, None)

    @property
    def lead_reported(self) -> bool:
        position = self.returned_at
        return position is not None and any(_own_words(self._lead[position + 1 :]))

    @property
    def written(self) -> str | None:
        """What the target wrote to a file named for the token, by its own successful call."""
        uses = [use for use in _tool_uses(self._turn, WRITE, self.token) if not use.failed]
        contents = [text_at(use.arguments, "content") for use in uses if self.token in _path_of(use.arguments)]
        return contents[-1] if contents else None

    @property
    def echoes(self) -> int:
        """The gateway hands an answer back to the lead once. Each further hop, either way, is an echo."""
        forwarded = [message for message in self._target[1:] if _source(message) == self._lead_key]
        hops = len([message for message in forwarded if _ANNOUNCE not in _text(message)])
        return hops + max(0, len(list(self._from_target())) - 1)

    @property
    def size(self) -> int:
        return len(self._lead) + len(self._target)

    def _from_target(self) -> Iterator[tuple[int, Json]]:
        return ((index, message) for index, message in enumerate(self._lead) if _source(message) == self._target_key)


def _from_first(messages: list[Json], token: str, source: str) -> list[Json]:
    starts = (
        index
        for index, message in enumerate(messages)
        if _is_incoming(message) and _source(message) == source and token in _text(message)
    )
    return messages[next(starts, len(messages)) :]


def _source(message: Json) -> str:
    between_sessions = text_at(message, "provenance", "kind") == "inter_session"
    return text_at(message, "provenance", "sourceSessionKey") if between_sessions else ""


def _is_incoming(message: Json) -> bool:
    return text_at(message, "role") == "user" or text_at(message, "provenance", "kind") == "inter_session"


def _text(message: Json) -> str:
    parts = (text_at(part, "text") for part in list_at(message, "content") if text_at(part, "type") == "text")
    return text_at(message, "content") or "\n".join(parts)


def _own_words(messages: list[Json]) -> Iterator[str]:
    for message in messages:
        if (
            text_at(message, "role") == "assistant"
            and not (_is_incoming(message) or _error(message))
            and _text(message)
        ):
            yield _text(message)


def _error(message: Json) -> str:
    failed = text_at(message, "stopReason") == "error" or text_at(message, "customType") == "run-failed-before-reply"
    return (text_at(message, "errorMessage") or _text(message) or "error") if failed else ""


def _last_error(messages: list[Json]) -> str:
    """An error that a retry or a fallback model made good does not count."""
    outcomes = [message for message in messages if text_at(message, "role") == "assistant" or _error(message)]
    return _error(outcomes[-1]) if outcomes else ""


def _tool_uses(messages: list[Json], tool: str, token: str) -> Iterator[ToolUse]:
    """A deferred tool is called through a wrapper, and its own call and result come in a `custom` entry."""
    calls: dict[str, Json] = {}
    for position, message in enumerate(messages):
        for entry in (message, *list_at(message, "content")):
            arguments = value_at(entry, "arguments")
            if text_at(entry, "type") == "toolCall" and text_at(entry, "name") == tool and token in str(arguments):
                calls[text_at(entry, "id")] = arguments
            elif text_at(entry, "role") == "toolResult" and text_at(entry, "toolCallId") in calls:
                yield ToolUse(calls.pop(entry["toolCallId"]), _text(entry), bool(entry.get("isError")), position)


def _as_send(use: ToolUse) -> Send:
    try:
        result = json.loads(use.result)
    except ValueError:
        # The history cuts a long result short.
        reply = "" if use.failed else use.result.partition('"reply"')[2]
        return Send("ok" if reply else "error", reply, "" if reply else use.result, use.position)
    status = text_at(result, "status")
    error = "" if status in ("ok", "accepted", "timeout") else text_at(result, "error") or status or use.result
    return Send(status, text_at(result, "reply"), error, use.position)


def _path_of(arguments: Json) -> str:
    return text_at(arguments, "path") or text_at(arguments, "file_path")
