"""Giving a lead a request in a chat of its own, and watching until all that it set off has ended."""

import contextlib
import secrets
import time
from collections.abc import Callable
from datetime import timedelta

from linters.base.text import Problem, Text
from setup_wizard.core.errors import GatewayError
from setup_wizard.gateway import sessions
from setup_wizard.gateway.client import Gateway
from setup_wizard.gateway.history.entries import Entry, entries_of, is_silence, last_error, own_words
from setup_wizard.log.delegation import Delegation
from setup_wizard.log.judging import IN_FILE
from setup_wizard.log.rows import read_log
from setup_wizard.log.tries import Try
from setup_wizard.proof import delegation, side_by_side
from setup_wizard.proof.model_failures import LEAD_ERROR, explained, is_gateway_notice

MAY_GO_ON = Text(
    "`setup-wizard log` shows whether a member is still at work.", "`setup-wizard log` 可以查看成员是否还在做。"
)
GOES_ON = Text(
    "The wizard could not stop all of the work, so the agents go on with it and may still use your AI credit. "
    "`setup-wizard log` shows when they have finished.",
    "向导没能停下全部任务，Agent 还会接着做，可能继续消耗模型额度。`setup-wizard log` 可以查看它们做完了没有。",
)
STALLED = Problem(
    "Nothing happened for {seconds} seconds, so the wizard gave up waiting.",
    "{seconds} 秒都没有进展，向导不再等待。",
    MAY_GO_ON,
    code="try.stalled",
)
NO_REPLY = Problem(
    "The lead ended without giving you a result.",
    "主 Agent 结束了，却没有把结果告诉你。",
    Text("`setup-wizard test` checks that results come back.", "`setup-wizard test` 会检查结果能否交回。"),
    code="try.no_reply",
)
STOP_WORD = Problem(
    "OpenClaw took these words as an order to stop, and did not give them to the lead.",
    "OpenClaw 把这句话当成了“停止”指令，没有交给主 Agent。",
    Text("Put the request in a whole sentence.", "请用一句完整的话来提请求。"),
    code="try.command",
)

_LABEL = "setup-wizard try"
# Reading the log lists every session, which is costly for the gateway.
_POLLS_BETWEEN_LOOKS = 2


class LeftRunning(KeyboardInterrupt):
    """Ctrl-C, after which an agent is still at work."""


def watch(gateway: Gateway, tried: Try, patience: float, show: Callable[[list[Delegation]], None]) -> Try:
    """`patience` is the longest that one step may take, in seconds. The reply is not masked yet."""
    key = sessions.order_session_key(tried.lead, ["try", name := secrets.token_hex(3)])
    sessions.create_session(gateway, tried.lead, key, f"{_LABEL} {name}")
    started = changed = time.monotonic()
    run, seen = sessions.start_turn(gateway, key, tried.request), None
    if not run:
        return tried._replace(session=key, failure=STOP_WORD)
    try:
        while time.monotonic() - changed < patience:
            time.sleep(side_by_side.POLL_SECONDS * _POLLS_BETWEEN_LOOKS)
            error = sessions.turn_error(gateway, run)
            steps = _steps(gateway, key, started)
            entries = entries_of(sessions.history(gateway, key).messages)
            if (state := (len(entries), [(step.outcome, step.target_session) for step in steps])) != seen:
                seen, changed = state, time.monotonic()
                show(steps)
                since = max((at for at, entry in enumerate(entries) if _is_midway(entry)), default=0)
                said = [text for text in own_words(entries[since:]) if not is_silence(text)]
                reply = said[-1] if said else ""
                tried = tried._replace(session=key, steps=steps, reply=reply, seconds=changed - started)
            elif error is not None and _is_over(gateway, tried, time.monotonic() - changed):
                notice = tried.reply if is_gateway_notice(tried.reply) else ""
                error = error or gateway.redact(last_error(entries) or notice)
                return tried._replace(failure=_of_the_lead(tried, error))
    except KeyboardInterrupt:
        with contextlib.suppress(GatewayError):
            if not _stop(gateway, key, started):
                raise LeftRunning from None
        raise
    stalled = STALLED.fill(seconds=round(patience))
    return tried._replace(failure=stalled if _stop(gateway, key, started) else stalled.advise(GOES_ON))


def _stop(gateway: Gateway, key: str, started: float) -> bool:
    """Whether all was stopped.

    A spawned run would go on, and wake the lead for the next step. A lasting chat may hold other people's tasks.
    """
    stopped = [sessions.stop_turns(gateway, key)]
    for step in _steps(gateway, key, started):
        if step.outcome == "running" and step.target_session:
            stopped.append(step.via == "spawn" and sessions.stop_turns(gateway, step.target_session))
    return all(stopped)


def _is_midway(entry: Entry) -> bool:
    """What the lead said before a call, or before it was told that a run had ended, was no result."""
    return bool(entry.calls or (entry.kind == "prompt" and entry.completions))


def _steps(gateway: Gateway, key: str, started: float) -> list[Delegation]:
    """The lead's own hand-overs in that chat, and those that they led to."""
    rows = read_log(gateway, timedelta(seconds=time.monotonic() - started, minutes=1)).delegations
    chains = {row.chain for row in rows if row.source_session == key}
    return [row for row in rows if row.chain in chains]


def _is_over(gateway: Gateway, tried: Try, quiet: float) -> bool:
    if any(step.outcome == "running" for step in tried.steps):
        return False
    # A result may still be on its way to a lead that is idle.
    needed = delegation.QUIET_SECONDS if tried.reply or not tried.steps else delegation.LOST_SECONDS
    return quiet >= needed and not any(
        session.busy and session.key == tried.session for session in sessions.listed_sessions(gateway, tried.lead)
    )


def _of_the_lead(tried: Try, error: str) -> Problem | None:
    if error:
        return LEAD_ERROR.fill(detail=error).advise(explained(LEAD_ERROR, error, tried.lead).fix)
    # A lead that polls looks for the file minutes later.
    return None if tried.reply or any(step.cause is IN_FILE for step in tried.steps) else NO_REPLY
