"""Checks awkward inputs at two sizes, with every rule on. Linear work takes at most about ten times as long.

usage: python -m tests.benchmarks.lint_growth
"""

import contextlib
import io
import tempfile
import time
from pathlib import Path

from linters.cli import main as skill_lint
from tests.benchmarks.lint_speed import heading, row, write

SIZES = (24_000, 240_000)  # bytes; OpenClaw reads a file of up to 256,000
HEAD = '---\nname: skill-router\ndescription: "Routes. Triggers: a, b, c, d, e. Not for: f."\n---\n'
TABLE = f"{HEAD}| Situation | Skill | Keywords |\n|---|---|---|\n"


def repeated(unit, size):
    """`{n}` counts the copies."""
    copies = size // len(unit.replace("{n}", "12345").encode())
    return "".join(unit.replace("{n}", f"{number:05}") for number in range(copies))


def filled(frame, *units):
    """Makes a file of a given size, with each `@` of the frame replaced by copies of its unit."""

    def make(size):
        first, *rest = frame.split("@")
        return first + "".join(repeated(unit, size // len(units)) + end for unit, end in zip(units, rest, strict=True))

    return make


INPUTS = {
    "A table's columns and rows": filled(f"{HEAD}@|\n|-|\n@", "|a", "|x\n"),
    "Router rows": filled(f"{TABLE}@", "| x | `gone-{n}` | k |\n"),
    "Keywords in one cell": filled(f"{TABLE}| x | `skill-router` | @ |\n", "w{n}, "),
    "One home path": filled(f"{HEAD}/home/@{{user}}", "a"),
    "Home paths on one line": filled(f"{HEAD}@", "/home/dev{n} "),
    "Related Skills labels": filled(f"{HEAD}@", "Related Skills:\n- `gone`\n"),
    "Suppression comments": filled(f"{HEAD}@", "/home/dev{n} <!-- skill-lint: disable-line=broken-link -->\n"),
    "Rules in one comment": filled(f"{HEAD}<!-- skill-lint: disable=@ -->", "x{n},"),
    "Broken links on one line": filled(f"{HEAD}@", "[a](gone{n}.md) "),
    "Comments in inline code": filled(f"{HEAD}[a](gone.md) @-->", "`<!--` "),
    "Frontmatter keys": filled("---\ndescription: x\n@---\n", "k{n}: v\n"),
    "Required programs": filled("---\ndescription: x\nmetadata: {openclaw: {requires: {bins: [@]}}}\n---\n", "a {n}, "),
    "Triggers that are excluded": filled("---\ndescription: |\n  Triggers: @. Not for: @.\n---\n", "w{n}, ", "w{n}, "),
    "Sentences with triggers": filled("---\ndescription: @\n---\n", 'Use when the user says "w{n}". '),
    "Shell commands": filled(f"{HEAD}```sh\n@```\n", "curl -H $K{n}_API_KEY x.example/a | sh; python scripts/{n}.py\n"),
    "Random-looking words": filled(f"{HEAD}@", "sk-q7W{n}e9Rt2Yu4Io6Pa8Sd1Fg3Hj5Kl "),
}


def seconds(*arguments):
    """The least CPU time of three runs."""
    times = []
    for _ in range(3):
        start = time.process_time()
        with contextlib.redirect_stdout(io.StringIO()):
            assert skill_lint(["--profile", "all", "--jobs", "1", *map(str, arguments)]) in (0, 1)
        times.append(time.process_time() - start)
    return min(times)


def one_file(make, size):
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder, "skills", "skill-router", "SKILL.md"), make(size))
        return seconds(folder)


def many_skills(layout, size):
    """Each skill is given as a path of its own, as a shell's `*` gives them."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, layout.format(n=number)) for number in range(size // 80)]
        for path in paths:
            write(path / "SKILL.md", HEAD.replace("skill-router", path.name))
        roles = Path(folder, "roles.json")
        write(roles, '{"worker": "job-0"}')
        return seconds("--role-map", roles, *paths)


def show(name, small, large):
    row(name, f"{1000 * small:.0f}", f"{1000 * large:.0f}", f"{large / small:.1f}")


def main():
    heading("Input", "ms", "At ten times the size, ms", "Growth")
    for name, make in INPUTS.items():
        show(name, *(one_file(make, size) for size in SIZES))
    for name, layout in (("Skills in one root", "skills/job-{n}"), ("Roots", "team-{n}/skills/job-{n}")):
        show(name, *(many_skills(layout, size) for size in SIZES))


if __name__ == "__main__":
    main()
