"""Times `setup-wizard log --html` on 200 and on 2,000 delegations, against a stand-in gateway on loopback.

usage: python -m tests.benchmarks.log_speed [--runs N]
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from setup_wizard.demo.sample_install import scratch_env
from tests.support.histories import Histories
from tests.support.home import Home
from tests.support.stand_in import StandIn

SIZES = (200, 2000)
LEAD, WRITER = "agent:main:main", "agent:writer:work"


def histories_of(release, size):
    """One lead's chat holds them all. Of each ten, two are spawns, one fails and one is lost."""
    histories = Histories(release)
    for number in range(size):
        ago, task, answer = 60 + (size - number) * 40, f"Task {number}\n" + "Details. " * 50, f"Answer {number}."
        if number % 5 == 0:
            child = f"agent:coder:subagent:{number}"
            histories.use(LEAD, ago, "sessions_spawn", {"task": task}, {"status": "accepted", "childSessionKey": child})
            histories.add(child, ago - 1, "user", task)
            histories.add(child, ago - 9, "assistant", answer)
            histories.add(LEAD, ago - 10, "user", f"session_key: {child}\nstatus: completed successfully")
            histories.add(LEAD, ago - 11, "assistant", answer)
            continue
        histories.send(LEAD, WRITER, ago, task)
        if number % 10 == 1:
            histories.add(WRITER, ago - 9, "assistant", stopReason="error", errorMessage=f"HTTP 429 on call {number}")
            continue
        histories.add(WRITER, ago - 9, "assistant", answer)
        if number % 10 != 2:
            histories.add(LEAD, ago - 10, "user", answer, WRITER)
            histories.add(LEAD, ago - 11, "assistant", answer)
    return histories


def seconds_for(install, size, runs):
    """The median for a whole process, and for the command alone, without Python's start."""
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder), scratch_env(Path(folder))).copy_install(install)
        with StandIn(home) as gateway:
            gateway.methods |= histories_of(home.release, size).methods
            arguments = ("log", "--json", "--html", home.path / "log.html")
            outcomes = [row["outcome"] for row in home.wizard(*arguments).json["delegations"]]
            assert (len(outcomes), outcomes.count("answered")) == (size, size * 8 // 10)
            ways = (lambda: home.process("setup-wizard", *arguments, check=True), lambda: home.wizard(*arguments))
            return home.release, [statistics.median(elapsed(way) for _ in range(runs)) for way in ways]


def elapsed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    print("| Paged as | Timed | 200, s | 2,000, s | Growth (aim: at most 12) |\n|---|---|---|---|---|")
    for install in ("keyed", "listed"):
        (release, small), (_, large) = (seconds_for(install, size, runs) for size in SIZES)
        for name, few, many in zip(("Whole process", "Without start-up"), small, large, strict=True):
            print(f"| {release} | {name} | {few:.2f} | {many:.2f} | {many / few:.1f} |")


if __name__ == "__main__":
    main()
