"""Counts the model calls of Phase 5, and times it beside a bare client, on a real gateway with a slow scripted model.

usage: python -m tests.benchmarks.proof_cost [--seconds S] [--runs N] [--via spawn|send]
"""

import argparse
import contextlib
import functools
import json
import os
import statistics
import tempfile
import time
from pathlib import Path

from setup_wizard.demo.scripted_model import TOKEN
from setup_wizard.gateway import sessions
from setup_wizard.gateway.address import Address
from setup_wizard.gateway.client import Gateway
from setup_wizard.gateway.history.entries import entries_of
from setup_wizard.proof.orders import fresh_token
from tests.support.block_follower import follows_block, shown
from tests.support.home import NEW, install_openclaw
from tests.support.live import Live

MEMBERS = [f"member{number}" for number in range(1, 7)]
CHAT = sessions.order_session_key("main", MEMBERS[:1])
DEVICE_KEY = os.urandom(32)


def proof(live, members):
    """A whole `test` command, in a process of its own."""
    result = live.process("setup-wizard", "test", *members)
    assert result.returncode == 0, result.stderr


def connect(live):
    return contextlib.closing(Gateway(Address(live.port), ("token", live.secret), DEVICE_KEY, str))


def bare_client(live, order):
    """Connects, sends the order, and listens until the lead has shown the result. It checks nothing."""
    result = shown(TOKEN.findall(order)[0])
    with connect(live) as gateway:
        sessions.start_turn(gateway, CHAT, order)
        while True:
            frame = json.loads(gateway.connect().receive(120))
            if frame.get("event") == "chat" and frame["payload"]["state"] == "final" and result in str(frame):
                return


def same_order(live):
    """What the proof told the lead for the first member, with a new token. This also pairs the bare client."""
    with connect(live) as gateway:
        messages = sessions.history(gateway, CHAT).messages
    order = next(entry.text for entry in entries_of(messages) if entry.kind == "prompt" and not entry.source)
    return order.replace(TOKEN.findall(order)[0], fresh_token(str(messages)))


def measure(live, work, *arguments):
    """Seconds, and model calls."""
    calls, start = len(live.model.turns), time.monotonic()
    work(live, *arguments)
    seconds = time.monotonic() - start
    # The gateway tidies up after a turn, which would count against whoever comes next.
    time.sleep(1)
    return seconds, len(live.model.turns) - calls


def slow(seconds, turn):
    time.sleep(seconds)
    return follows_block(turn)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="how long the model takes for an answer")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--via", choices=("spawn", "send"), default="spawn")
    options = parser.parse_args()

    answers = {"agents": {member: {"role": "Helps", "create": True} for member in MEMBERS}, "via": options.via}
    answers |= {"mode": "auto", "widen_visibility": True} if options.via == "send" else {}
    with tempfile.TemporaryDirectory() as folder, Live(Path(folder, "home"), NEW, install_openclaw(NEW)) as live:
        # The setup's own test is each agent's first turn, which takes the gateway longer.
        set_up = live.start().run(answers)
        assert set_up.code == 0, set_up.err
        live.model.script = functools.partial(slow, options.seconds)
        pairs = [
            (measure(live, proof, MEMBERS[:1]), measure(live, bare_client, same_order(live)))
            for _ in range(options.runs)
        ]
        six, calls_of_six = measure(live, proof, MEMBERS)
        calls = len(live.model.turns)
        edited = live.run(answers | {"rules": {"routes": [{"task": "All", "agent": MEMBERS[0], "note": "Be brief"}]}})
        assert edited.code == 0, edited.err
        edit_calls = len(live.model.turns) - calls
    proofs, bare_runs = zip(*pairs, strict=True)
    one, bare = (statistics.median(seconds for seconds, _ in column) for column in (proofs, bare_runs))
    print(f"OpenClaw {NEW}, via {options.via}, {options.seconds:g} s an answer, median of {options.runs}")
    print(f"one member {one:.1f} s, a bare client {bare:.1f} s: {one / bare:.2f} times")
    print(f"one member {one:.1f} s, six members (one run) {six:.1f} s: {six / one:.2f} times")
    print(f"model calls a member, at most: {max(calls_of_six / len(MEMBERS), *(calls for _, calls in proofs)):g}")
    print(f"model calls to edit a route's note: {edit_calls}")


if __name__ == "__main__":
    main()
