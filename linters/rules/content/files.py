"""Rules for the files that a skill sends the agent to and does not ship, or ships and cannot use."""

from __future__ import annotations

import os
from collections.abc import Iterator

from linters.base.patterns import lazy_pattern
from linters.base.source import FILE_START, Span
from linters.base.text import Text
from linters.model.shipped_files import unread_skill_files
from linters.project.collection import Collection
from linters.rules.content.absent_files import absent_files
from linters.rules.content.body import Body, readable_bodies
from linters.rules.content.words import around
from linters.rules.diagnostic import WARNING
from linters.rules.examples import skill
from linters.rules.rule import CONTENT, DEAD_NAMES, File, Finding, rule

MISSING_FILE = Text(
    "The skill sends the agent to `{path}`, and does not ship it",
    "技能让 Agent 使用 `{path}`，但没有附带这个文件",
    Text(
        "Add the file, or correct the path. It starts from the skill's folder.",
        "补上文件或改正路径。路径以技能所在文件夹为起点。",
    ),
)
NOT_EXECUTABLE = Text(
    "The skill runs `{path}` as a program, but the file is not executable",
    "技能把 `{path}` 当作程序直接运行，但这个文件没有执行权限",
    Text(
        "Put its interpreter, such as `bash` or `python3`, before it. Or give it the right with `chmod +x`.",
        "在它前面写上解释器（如 `bash`、`python3`），或用 `chmod +x` 加上执行权限。",
    ),
)
SHADOWED_FILE = Text(
    "OpenClaw never reads the `{name}` beside this file",
    "OpenClaw 不会读取旁边的 `{name}`",
    Text(
        "Merge it into SKILL.md and delete it. On Windows and macOS one of the two overwrites the other.",
        "把它的内容并入 SKILL.md 后删除。在 Windows 和 macOS 上，两个文件会互相覆盖。",
    ),
)


_RUNS_A_SCRIPT = "Run `python3 {baseDir}/scripts/tidy.py`.\n"


@rule(
    WARNING,
    Text(
        "The skill does not ship a script or page that it sends the agent to", "技能没有附带它让 Agent 使用的脚本或页面"
    ),
    Text(
        "The agent fails at that step, or makes up what the file would have said. The rule looks for paths that start "
        "with `{{baseDir}}`, scripts that are run from `scripts/`, and pages in `references/`. It also follows links "
        "inside the skill's folder; where `broken-link` runs too, such a link is reported only there. A file that the "
        "skill says to create passes, and so does one in a folder just above it, or in a skill that it names. A script "
        "also counts where a command starts it through `skills/` and the skill's name, through a stand-in such as "
        "`<skill-dir>`, or by its name alone at the top of the page.",
        "Agent 会在这一步失败，或者自行编造文件的内容。本规则检查以 `{{baseDir}}` 开头的路径、从 `scripts/` "
        "运行的脚本，以及 `references/` 下的页面，还有指向技能文件夹内部的链接"
        "（同时运行 `broken-link` 时，这类链接只由它报告）。"
        "技能要求创建的文件，以及位于上层文件夹或它提到的其他技能中的文件不报告。"
        "命令通过 `skills/` 加技能名、`<skill-dir>` 之类的占位写法，或在页面开头只用文件名启动的脚本也会检查。",
    ),
    failing=[skill(body=_RUNS_A_SCRIPT)],
    passing=[skill(body=_RUNS_A_SCRIPT), File("skills/notes/scripts/tidy.py", 'print("tidy")\n')],
    profiles=DEAD_NAMES,
    yields_to="broken-link",
    each_skill=True,
)
def missing_file(collection: Collection) -> Iterator[Finding]:
    for body in readable_bodies(collection):
        for path, span in absent_files(body, collection).items():
            yield Finding(body.skill.source, span, MISSING_FILE.fill(path=path), path)


_STARTS_A_COMMAND = lazy_pattern(r"""(?:^\s*(?:\$ )?|(?:&&|\|\||\$\() ?)(?:sudo |[A-Z_]{1,40}=[\w./:-]{0,60} )?"?\Z""")
_SAYS_TO_RUN = lazy_pattern(r"(?:\b(?:[Rr]un|[Ee]xecute)|运行|执行)[:：]? ?`\Z")
_RUNS_IT_DIRECTLY = "```sh\n{baseDir}/scripts/tidy.sh\n```\n"
_TIDY = File("skills/notes/scripts/tidy.sh", "#!/bin/sh\necho tidy\n")


@rule(
    WARNING,
    Text("A script that is run as a program is not executable", "直接运行的脚本没有执行权限"),
    Text(
        "On Linux and macOS the command ends with `Permission denied`. A skill that says to run `chmod` passes. "
        "Windows keeps no such right, so there the rule finds nothing.",
        "在 Linux 和 macOS 上，这条命令会以 `Permission denied` 结束。已写明要运行 `chmod` 的技能不报告。"
        "Windows 没有这种权限，因此本规则在 Windows 上不报告任何问题。",
    ),
    failing=[skill(body=_RUNS_IT_DIRECTLY), _TIDY],
    passing=[skill(body=_RUNS_IT_DIRECTLY.replace("{base", "sh {base")), _TIDY],
    profiles=CONTENT,
    each_skill=True,
)
def script_not_executable(collection: Collection) -> Iterator[Finding]:
    if os.name != "posix":
        return
    for body in readable_bodies(collection):
        found = body.skill
        runs = {path: span for path, span in reversed(body.scripts) if _is_run_as_a_program(body, span)}
        for path, span in runs.items():
            if not os.access(os.path.join(found.folder.path, path), os.X_OK) and "chmod " not in body.text:
                yield Finding(found.source, span, NOT_EXECUTABLE.fill(path=path), path)


def _is_run_as_a_program(body: Body, span: Span) -> bool:
    written = body.text[slice(*span)]
    if "/" not in written or written.endswith((".ps1", ".bat", ".cmd")):
        return False
    before, after = around(body.text, *span)
    if body.language_at(span.start) is None:
        return bool(_SAYS_TO_RUN.search(before)) and written.startswith(("./", "{"))
    continues_a_line = body.text.endswith("\\\n", 0, span.start - len(before))
    # A block with no language may be a list of files, so there only an option shows a command.
    is_command = body.is_command(span.start) or (not body.is_sample(span.start) and after.startswith(" --"))
    return is_command and not continues_a_line and bool(_STARTS_A_COMMAND.search(before))


@rule(
    WARNING,
    Text("A `skill.md` beside `SKILL.md` is never read", "`SKILL.md` 旁边的 `skill.md` 不会被读取"),
    Text(
        "Linux keeps the two apart, and OpenClaw opens only `SKILL.md`. An edit to the other file changes nothing.",
        "Linux 把它们当作两个文件，而 OpenClaw 只打开 `SKILL.md`。修改另一个文件不起任何作用。",
    ),
    failing=[skill(), skill(path="skills/notes/skill.md", body="Newer steps.\n")],
    passing=[skill(body="Newer steps.\n")],
    profiles=CONTENT,
    each_skill=True,
)
def shadowed_file(collection: Collection) -> Iterator[Finding]:
    for found in collection.checked:
        for name in unread_skill_files(found.folder.path):
            yield Finding(found.source, FILE_START, SHADOWED_FILE.fill(name=name), name)
