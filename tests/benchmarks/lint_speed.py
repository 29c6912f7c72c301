"""Times skill-lint beside bare Python and agnix, and its language server, on skills of about 7 KB.

usage: python -m tests.benchmarks.lint_speed --agnix PATH [--public COLLECTION] [--sizes 100 3000] [--runs 5]

The `teams` layout has a root and a router for each 100 skills, so that all load and every router rule has work.
The `flat` layout has one root, of which OpenClaw would load 200. Needs Linux or macOS.
"""

import argparse
import compileall
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import linters
from tests.support.editor import Editor

PROFILES = ("routing", "all")
EDITS = 40

ENGLISH = ["check", "the", "input", "before", "you", "start", "and", "write", "each", "result", "to", "a", "file"]
CHINESE = ["先检查输入", "再逐项处理", "把结果写入文件", "遇到错误时停止", "向用户说明原因", "保留原始数据"]
METADATA = [
    "",
    "",
    'metadata: {"openclaw":{"emoji":"📦","requires":{"bins":["jq","curl"],"env":["API_KEY"]}}}\n',
    "version: 1.2.0\nmetadata:\n  openclaw:\n    emoji: 📦\n    requires:\n      bins: [jq]\n",
]


def prose(chance, chinese):
    if chinese:
        return "，".join(chance.choices(CHINESE, k=6)) + "。"
    return " ".join(chance.choices(ENGLISH, k=22)).capitalize() + "."


def section(chance, chinese):
    items = "".join(f"- **Step {step}**: {prose(chance, chinese)}\n" for step in range(3))
    code = '```bash\ncurl -s "https://example.com/v1/items?limit=20" | jq ".items[] | .name"\n```\n'
    table = "| Option | Meaning |\n|---|---|\n| `--all` | Every item |\n| `--out` | Where to write |\n"
    link = "See [the guide](https://example.com/guide).\n"
    return f"\n## Part\n\n{prose(chance, chinese)}\n\n{items}\n{chance.choice([code, table, link])}"


def skill_text(number, neighbour, sections):
    """A third are in Chinese; a fifth have Related Skills, a tenth a link to a file, and a twentieth a fault."""
    chinese = number % 3 == 0
    triggers = [f"主题{number}{mark}" if chinese else f"topic {number}{mark}" for mark in "abcde"]
    listed = triggers[: 4 if number % 20 == 7 else 5]
    if chinese:
        description = f"|\n  处理第 {number} 类事务。\n  触发词：{'、'.join(listed)}。\n  不触发：闲聊、翻译。"
    else:
        description = f'"Handles job {number}. Triggers: {", ".join(listed)}. Not for: small talk, translation."'
    chance = random.Random(number)
    text = f"---\nname: job-{number}\ndescription: {description}\n{METADATA[number % 4]}---\n\n# Job {number}\n"
    while len(text.encode()) < 6700:
        text += chance.choice(sections[chinese])
    if number % 10 == 1:
        text += "\nThe detail is in [the reference](references/detail.md).\n"
    if number % 5 == 2:
        text += f"\n## Related Skills\n\n- `job-{neighbour}`: the step before\n"
    return text, f"| Job {number} | `job-{number}` | {', '.join(triggers[:3])} |\n"


def write_collection(top, size, layout):
    chance = random.Random(0)
    sections = [[section(chance, chinese) for _ in range(50)] for chinese in (False, True)]
    per_root = 100 if layout == "teams" else size
    for first in range(0, size, per_root):
        root = top / f"team-{first // per_root}" / "skills"
        count = min(per_root, size - first)
        rows = []
        for number in range(first, first + max(count - 1, 1)):
            text, row = skill_text(number, max(number - 1, first), sections)
            write(root / f"job-{number}" / "SKILL.md", text)
            if "references/" in text:
                write(root / f"job-{number}" / "references" / "detail.md", "# Detail\n")
            rows.append(row)
        if count > 1:
            description = "Finds a skill. Triggers: route, which skill, choose, pick, unsure. Not for: small talk."
            table = "| Situation | Skill | Keywords |\n|---|---|---|\n" + "".join(rows)
            write(
                root / "skill-router" / "SKILL.md",
                f'---\nname: skill-router\ndescription: "{description}"\n---\n{table}',
            )


def copy_sample(collection, top, size, layout):
    """A seeded sample of a collection's SKILL.md files of 4 to 11 KB."""
    files = sorted(path for path in Path(collection).rglob("SKILL.md") if 4000 < path.stat().st_size < 11_000)
    files = list({path.parent.name: path for path in files}.values())
    for number, path in enumerate(random.Random(0).sample(files, size)):
        folder = top / f"team-{number // 100 if layout == 'teams' else 0}" / "skills" / path.parent.name
        folder.mkdir(parents=True)
        shutil.copy(path, folder)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def timed(command, **options):
    """The exit code, wall seconds and resource usage of one process."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, **options)
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, wall, usage


def measure(command, folder):
    """Wall seconds, CPU seconds and peak megabytes of one run."""
    code, wall, usage = timed(command, cwd=folder)
    if code not in (0, 1):
        sys.exit(f"{command[0]} exited with {code}")
    return wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def compare(commands, folder, runs):
    """Medians by tool. The tools take turns, so a busy moment falls on all alike. The first round warms up."""
    rounds = [{tool: measure(command, folder) for tool, command in commands.items()} for _ in range(runs + 1)][1:]
    return {tool: [statistics.median(one[tool][kind] for one in rounds) for kind in range(3)] for tool in commands}


def beside_agnix(agnix, folder, runs):
    """The cells of a row: agnix's seconds, then for each profile ours, their ratio, and our CPU and memory."""
    skill_lint = Path(sys.executable).with_name("skill-lint")
    commands = {profile: [skill_lint, "--profile", profile, "."] for profile in PROFILES}
    medians = compare({**commands, "agnix": [agnix, "--max-files", "1000000", "."]}, folder, runs)
    their_wall, their_cpu, _ = medians.pop("agnix")
    cells = [f"{their_wall:.3f} ({their_cpu:.2f})"]
    for wall, cpu, peak in medians.values():
        cells += [f"{wall:.3f} ({cpu:.2f})", f"{wall / their_wall:.2f}", f"{peak:.0f}"]
    return cells


def beside_python(folder, runs):
    """The cells of a row: the milliseconds of Python with nothing to do, ours, and their ratio."""
    commands = {"python": [sys.executable, "-c", "pass"], "ours": [Path(sys.executable).with_name("skill-lint")]}
    bare, ours = (wall for wall, _, _ in compare(commands, folder, runs).values())
    return f"{1000 * bare:.0f}", f"{1000 * ours:.0f}", f"{ours / bare:.1f}"


def answer_times(folder, profile):
    """Milliseconds from sending an edit to having its findings. Each edit changes a description."""
    path = min(Path(folder).resolve().rglob("SKILL.md"))
    text = path.read_text("utf-8")
    times = []
    with Editor("--profile", profile, cwd=folder) as editor:
        editor.open(path)
        editor.diagnostics(path)
        for number in range(EDITS):
            start = time.perf_counter()
            editor.await_version(editor.type(path, re.sub(r"description: \W*", rf"\g<0>Edit {number} ", text, count=1)))
            times.append(1000 * (time.perf_counter() - start))
    return f"{statistics.median(times):.0f} ({statistics.quantiles(times, n=20)[-1]:.0f})"


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def heading(*titles):
    print()
    row(*titles)
    row(*["---"] * len(titles))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--agnix", required=True)
    parser.add_argument("--public", metavar="COLLECTION", help="a folder of real skills to sample as well")
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 3000])
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    # As pip does on installing.
    compileall.compile_dir(Path(linters.__file__).parent, quiet=1)
    makers = {"generated": write_collection}
    if options.public:
        makers["public"] = partial(copy_sample, options.public)

    heading("Skills", "Bare Python, ms", "`routing`, ms", "Ratio")
    with tempfile.TemporaryDirectory() as folder:
        write_collection(Path(folder), 1, "flat")
        row("1 generated", *beside_python(folder, 5 * options.runs))

    ours = [title for profile in PROFILES for title in (f"`{profile}`, s (CPU)", "Ratio", "MB")]
    heading("Skills", "Layout", "agnix, s (CPU)", *ours)
    for size in options.sizes:
        for layout in ("teams", "flat") if size > 100 else ("flat",):
            for kind, make in makers.items():
                with tempfile.TemporaryDirectory() as folder:
                    make(Path(folder), size, layout)
                    row(f"{size:,} {kind}", layout, *beside_agnix(options.agnix, folder, options.runs))

    heading("An edit among", *(f"`{profile}`, ms: median (95th percentile)" for profile in PROFILES))
    for kind, make in makers.items():
        with tempfile.TemporaryDirectory() as folder:
            make(Path(folder), 200, "flat")
            row(f"200 {kind}", *(answer_times(folder, profile) for profile in PROFILES))


if __name__ == "__main__":
    main()
