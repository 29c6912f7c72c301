"""The delegations in a history: each call of `sessions_send` or `sessions_spawn`, and the gateway's answer to it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from linters.base.values import Json, text_at, value_at
from setup_wizard.access.gates import TOOL_OF
from setup_wizard.core.team import Via
from setup_wizard.gateway.history.entries import ToolUse, is_silence, tool_uses
from setup_wizard.gateway.history.transcript import AgentTurn, Transcript, agent_of

_NO_TASK_MODES = ("notify", "steer")
# A timeout ends only the caller's wait, though it comes with an error's words.
_TAKEN = ("ok", "accepted", "timeout", "no_reply")
_TEXT_FIELD = re.compile(r'(?:^  |[{,] ?)"(\w+)": ?"((?:[^"\\\n]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*)', re.M)
# How members are told to begin a result when they could not do the task, and how they really write it.
_GIVES_UP = re.compile(r"\W*(?:ERROR(?![A-Z])|(?i:error)[ *`]*(?:[:：\r\n]|\Z))")


class Receipt(NamedTuple):
    """The gateway's own answer to a call, as opposed to anything that a model said. Empty while the call waits."""

    has_come: bool = False
    status: str = ""
    error: str = ""
    reply: str = ""  # empty too where the member answered with a word for silence
    session: str = ""
    run: str = ""
    expects_report: bool = True


@dataclass(eq=False)
class Handover:
    """`position` is that of the receipt among the caller's entries, or of the call while it waits."""

    caller: Transcript
    via: Via
    arguments: Json
    receipt: Receipt
    position: int

    @property
    def calling_turn(self) -> AgentTurn:
        return self.caller.turn_at[self.position]

    @property
    def at(self) -> int:
        position, entries = self.position, self.caller.entries
        while position and entries[position].kind in ("result", "note"):
            position -= 1
        return entries[position].written_at

    @property
    def receipt_at(self) -> int:
        return self.caller.entries[self.position].written_at

    @property
    def task(self) -> str:
        return text_at(self.arguments, "message" if self.via == "send" else "task")

    @property
    def target_key(self) -> str:
        if self.via == "spawn":
            return self.receipt.session
        key = self.receipt.session or text_at(self.arguments, "sessionKey")
        return f"agent:{self.source}:main" if key == "main" else key.strip().lower()

    @property
    def source(self) -> str:
        return agent_of(self.caller.key)

    @property
    def target(self) -> str:
        named = agent_of(self.target_key) or text_at(self.arguments, "agentId").strip().lower()
        return named or (self.source if self.via == "spawn" else "")


def handovers_in(caller: Transcript) -> Iterator[Handover]:
    for via, tool in TOOL_OF.items():
        for use in tool_uses(caller.entries, tool):
            if via == "spawn" or text_at(use.arguments, "mode") not in _NO_TASK_MODES:
                yield Handover(caller, via, use.arguments, receipt_of(use), use.position)


def receipt_of(use: ToolUse) -> Receipt:
    if use.result is None:
        return Receipt()
    # Tool Search ends a call after some seconds, and a person can too. The task itself goes on.
    if use.failed and use.result == "Aborted":
        return Receipt(has_come=True, status="timeout")
    fields = _fields(use.result)
    status, reply = text_at(fields, "status"), text_at(fields, "reply")
    error = "" if status in _TAKEN else text_at(fields, "error")
    # A tool that is missing answers in plain words.
    if status in ("error", "forbidden") or fields is None or (use.failed and status not in _TAKEN):
        error = error or use.result or "error"
    return Receipt(
        has_come=True,
        status=status,
        error=error,
        reply="" if is_silence(reply) else reply,
        session=text_at(fields, "childSessionKey") or text_at(fields, "sessionKey"),
        run=text_at(fields, "runId"),
        expects_report=value_at(fields, "expectsCompletionMessage") is not False,
    )


def gives_up(result: str) -> bool:
    """Whether a member's answer or result file says that it could not do the task."""
    return _GIVES_UP.match(result) is not None


def _fields(result: str) -> Json:
    if not result.lstrip().startswith("{"):
        return None
    try:
        return json.loads(result)
    except (ValueError, RecursionError):  # the history cuts a long result short
        return {name: json.loads(f'"{value}"', strict=False) for name, value in reversed(_TEXT_FIELD.findall(result))}
