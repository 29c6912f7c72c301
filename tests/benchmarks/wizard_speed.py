"""Times whole `setup-wizard` processes: `detect` beside OpenClaw's own check, and small rosters beside large ones.

usage: python -m tests.benchmarks.wizard_speed [--runs N]
"""

import argparse
import json
import statistics
import subprocess
import tempfile
from pathlib import Path

from setup_wizard.demo.sample_install import create_install, free_port, scratch_env
from tests.benchmarks.lint_speed import timed
from tests.support.home import NEW, OLD, SCRIPTS, install_openclaw

WIZARD = SCRIPTS / "setup-wizard"
SIZES = (500, 5000)


def measure(command, home, expected_code):
    """Seconds and peak megabytes."""
    quiet = dict.fromkeys(("stdin", "stderr"), subprocess.DEVNULL)
    code, wall, usage = timed(command, env=scratch_env(home), cwd=home, **quiet)
    assert code == expected_code, command
    return wall, usage.ru_maxrss / 1024


def medians(samples):
    return [statistics.median(column) for column in zip(*samples, strict=True)]


def detect_beside_validate(release, runs):
    openclaw = install_openclaw(release)
    commands = [WIZARD, "detect", "--no-gateway"], [openclaw, "config", "validate"]
    with tempfile.TemporaryDirectory() as folder:
        create_install(Path(folder), release, free_port(), free_port())
        # The first round warms the caches of both.
        rounds = [[measure(command, Path(folder), 0)[0] for command in commands] for _ in range(runs + 1)]
    ours, theirs = medians(rounds[1:])
    print(f"| {release} | {ours:.3f} s | {theirs:.2f} s | {ours / theirs:.3f} |")


def run_on_roster(size, arguments, expected_code):
    agents = [f"agent-{number}" for number in range(size)]
    entries = "".join(
        f'      {{ id: "{agent}", name: "助手 {agent}", workspace: "~/work/{agent}" }}, // one of many\n'
        for agent in agents
    )
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "openclaw.json").write_text(f"{{\n  agents: {{\n    list: [\n{entries}    ],\n  }},\n}}\n", "utf-8")
        (home / "two.json").write_text(json.dumps({"agents": agents[-2:]}))
        (home / "all.json").write_text(json.dumps({"agents": agents[1:]}))
        options = ["--config", "openclaw.json", "--no-gateway", "--openclaw-version", OLD]
        return measure([WIZARD, *arguments, *options], home, expected_code)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    runs = parser.parse_args().runs
    print("| Release | `detect --no-gateway` | `openclaw config validate` | Ratio |\n|---|---|---|---|")
    for release in (NEW, OLD):
        detect_beside_validate(release, runs)
    print("\n| Command | 500 agents | 5,000 agents | Time ratio | Memory ratio |\n|---|---|---|---|---|")
    for title, arguments, code in [
        ("`detect`", ["detect"], 0),
        ("`doctor`", ["doctor"], 0),
        ("Phases 0-4, a team of two", ["--answers", "two.json", "--yes"], 3),
        ("Phases 0-4, all in the team", ["--answers", "all.json", "--yes"], 3),
    ]:
        small, large = (medians(run_on_roster(size, arguments, code) for _ in range(runs)) for size in SIZES)
        cells = " | ".join(f"{seconds:.2f} s, {memory:.0f} MB" for seconds, memory in (small, large))
        print(f"| {title} | {cells} | {large[0] / small[0]:.1f} | {large[1] / small[1]:.1f} |")


if __name__ == "__main__":
    main()
