"""What two histories show of one delegation. Only entries that carry its token, or follow one that does, count."""

import json
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from linters.base.values import Json, text_at
from setup_wizard.access.tool_catalog import SEND, WRITE
from setup_wizard.gateway.history import ToolUse, is_incoming, last_error, own_words, source_of, text_of, tool_uses

_ANNOUNCE = "Agent-to-agent announce step"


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
        self._turn = list(takewhile(lambda message: not is_incoming(message), self._target[1:]))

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
        return "\n".join(own_words(self._turn))

    @property
    def target_error(self) -> str:
        return last_error(self._turn)

    @property
    def target_finished(self) -> bool:
        stopped = any(text_at(message, "stopReason") in ("stop", "error", "aborted") for message in self._turn)
        return stopped or len(self._target) > len(self._turn) + 1

    @property
    def lead_error(self) -> str:
        return last_error(list(takewhile(lambda message: not is_incoming(message), self._lead[1:])))

    @property
    def returned_at(self) -> int | None:
        """Where the answer reached the lead: in the tool's result or, after a timeout, as a message."""
        send = self.send
        if send and self.token in send.reply:
            return send.position
        late = (index for index, message in self._from_target() if self.token in text_of(message))
        return next(late, None)

    @property
    def lead_reported(self) -> bool:
        position = self.returned_at
        return position is not None and any(own_words(self._lead[position + 1 :]))

    @property
    def written(self) -> str | None:
        """What the target wrote to a file named for the token, by its own successful call."""
        uses = [use for use in _tool_uses(self._turn, WRITE, self.token) if not use.failed]
        contents = [text_at(use.arguments, "content") for use in uses if self.token in _path_of(use.arguments)]
        return contents[-1] if contents else None

    @property
    def echoes(self) -> int:
        """The gateway hands an answer back to the lead once. Each further hop, either way, is an echo."""
        forwarded = [message for message in self._target[1:] if source_of(message) == self._lead_key]
        hops = len([message for message in forwarded if _ANNOUNCE not in text_of(message)])
        return hops + max(0, len(list(self._from_target())) - 1)

    @property
    def size(self) -> int:
        return len(self._lead) + len(self._target)

    def _from_target(self) -> Iterator[tuple[int, Json]]:
        return ((index, message) for index, message in enumerate(self._lead) if source_of(message) == self._target_key)


def _from_first(messages: list[Json], token: str, source: str) -> list[Json]:
    starts = (
        index
        for index, message in enumerate(messages)
        if is_incoming(message) and source_of(message) == source and token in text_of(message)
    )
    return messages[next(starts, len(messages)) :]


def _tool_uses(messages: list[Json], tool: str, token: str) -> Iterator[ToolUse]:
    return (use for use in tool_uses(messages, tool) if use.result is not None and token in str(use.arguments))


def _as_send(use: ToolUse) -> Send:
    text = use.result or ""
    try:
        result = json.loads(text)
    except ValueError:
        # The history cuts a long result short.
        reply = "" if use.failed else text.partition('"reply"')[2]
        return Send("ok" if reply else "error", reply, "" if reply else text, use.position)
    status = text_at(result, "status")
    error = "" if status in ("ok", "accepted", "timeout") else text_at(result, "error") or status or text
    return Send(status, text_at(result, "reply"), error, use.position)


def _path_of(arguments: Json) -> str:
    return text_at(arguments, "path") or text_at(arguments, "file_path")
