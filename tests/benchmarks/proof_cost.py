"""Counts the model calls of Phase 5, and times one member beside six, on a real gateway with a slow scripted model.

usage: python -m tests.benchmarks.proof_cost [--seconds S] [--runs N]
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from tests.support.block_follower import follows_block
from tests.support.home import NEW, install_openclaw
from tests.support.live import Live

MEMBERS = [f"member{number}" for number in range(1, 7)]


def measure(live, members):
    """Seconds for a whole `test` command, and model calls for each member."""
    calls, start = len(live.model.turns), time.monotonic()
    result = live.wizard("test", *members)
    seconds = time.monotonic() - start
    assert result.code == 0, result.out + result.err
    return seconds, (len(live.model.turns) - calls) / len(members)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="how long the model takes for an answer")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()

    def slow(turn):
        time.sleep(options.seconds)
        return follows_block(turn)

    answers = {
        "agents": {member: {"role": "Helps", "create": True} for member in MEMBERS},
        "mode": "auto",
        "widen_visibility": True,
    }
    with tempfile.TemporaryDirectory() as folder, Live(Path(folder, "home"), NEW, install_openclaw(NEW)) as live:
        # The setup's own test is each agent's first turn, which takes the gateway longer.
        set_up = live.start().run(answers)
        assert set_up.code == 0, set_up.err
        live.model.script = slow
        rounds = [(measure(live, MEMBERS[:1]), measure(live, MEMBERS)) for _ in range(options.runs)]
        calls = len(live.model.turns)
        edited = live.run(answers | {"rules": {"routes": [{"task": "All", "agent": MEMBERS[0], "note": "Be brief"}]}})
        assert edited.code == 0, edited.err
        edit_calls = len(live.model.turns) - calls
    one, six = (statistics.median(seconds for seconds, _ in column) for column in zip(*rounds, strict=True))
    print(f"OpenClaw {NEW}, mode auto, {options.seconds:g} s an answer, median of {options.runs}")
    print(f"one member {one:.1f} s, six members {six:.1f} s: {six / one:.2f} times")
    print(f"model calls a member, at most: {max(calls for pair in rounds for _, calls in pair):g}")
    print(f"model calls to edit a route's note: {edit_calls}")


if __name__ == "__main__":
    main()
