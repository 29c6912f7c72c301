"""The rule for other agents' tools and variables, which OpenClaw does not have."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import islice

from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Span
from linters.base.text import Text
from linters.openclaw.releases import SKILL_FILE
from linters.project.collection import Collection
from linters.rules.content.body import Body, readable_bodies
from linters.rules.content.words import around, find_word
from linters.rules.diagnostic import WARNING
from linters.rules.examples import skill
from linters.rules.rule import CONTENT, Finding, rule

FOREIGN_TOOL = Text(
    "`{name}` belongs to another agent, and OpenClaw does not have it",
    "`{name}` 属于别的 Agent 工具，OpenClaw 没有它",
    Text("Say in plain words what the agent should do.", "直接用文字说明 Agent 该做什么。"),
)
REPLACEABLE_TOOL = FOREIGN_TOOL.advise(Text("Write `{replacement}` in its place.", "请改写为 `{replacement}`。"))
FOREIGN_FOLDER = Text(
    "`{name}` is where another agent keeps this skill, and OpenClaw keeps it elsewhere",
    "`{name}` 是别的 Agent 工具存放本技能的位置，OpenClaw 不放在那里",
    Text("Write `{{baseDir}}` for the skill's own folder.", "技能自己的文件夹请写 `{{baseDir}}`。"),
)
FOREIGN_SANDBOX = Text(
    "`{name}` is a folder of another agent's sandbox, and OpenClaw does not have it",
    "`{name}` 是别的 Agent 工具沙箱里的文件夹，OpenClaw 没有它",
    Text(
        "Use the workspace, or `{{baseDir}}` for the skill's own folder.",
        "请改用工作区；技能自己的文件夹请写 `{{baseDir}}`。",
    ),
)
FOREIGN_MCP_NAME = Text(
    "`{name}` is another agent's name for an MCP tool",
    "`{name}` 是别的 Agent 工具对 MCP 工具的叫法",
    Text("Leave out `mcp__`: OpenClaw writes `server__tool`.", "去掉 `mcp__`：OpenClaw 的写法是 `server__tool`。"),
)
COMMAND_NOT_RUN = Text(
    "Another agent runs a command written as ``!`…` `` and inserts its output, but OpenClaw leaves it as text",
    "别的 Agent 工具会运行写成 ``!`…` `` 的命令并插入输出，OpenClaw 只把它当作文字",
    Text("Tell the agent to run the command.", "请直接写明让 Agent 运行这条命令。"),
)


# Each with what OpenClaw has in its place, if anything.
REPLACEMENTS = {
    "AskUserQuestion": "",
    "TodoWrite": "",
    "TodoRead": "",
    "EnterPlanMode": "",
    "ExitPlanMode": "",
    "NotebookEdit": "edit",
    "MultiEdit": "edit",
    "WebFetch": "web_fetch",
    "WebSearch": "web_search",
    "read_skill_file": "read",
    "subagent_type": "sessions_spawn",
    "Task tool": "sessions_spawn",
    "Agent tool": "sessions_spawn",
    "Skill tool": "",
    "TaskCreate": "",
    "TaskUpdate": "",
    "TeamCreate": "",
    "present_files": "",
    "CLAUDE_PLUGIN_ROOT": "{baseDir}",
    "CLAUDE_SKILL_DIR": "{baseDir}",
    "CLAUDE_PROJECT_DIR": "",
    "CLAUDE_PLUGIN_DATA": "",
    "CODEBUDDY_PLUGIN_ROOT": "{baseDir}",
    "$ARGUMENTS": "",
}
_NAME = PrefixedPattern("|".join(map(re.escape, REPLACEMENTS)), *REPLACEMENTS)
_IS_ABOUT_ANOTHER_AGENT = lazy_pattern(r"(?i)claude[ -]?(?:code|agent|cli)|\bhooks?\b|slash command")
_ALLOWS_FOR_ITS_ABSENCE = lazy_pattern(
    r"(?i)openclaw|claude code|available|equivalent|fall ?back|\b(?:not|never|don't|instead of|such as)\b|e\.g\."
    r"|allowed-?tools|^\W*tools:|❌|<!--|不要|严禁|禁止|不得|不可用|不使用|不用|如果有|等工具|:-"
    r"|\b(?:replac|forbid|avoid|unlike|without|rather than|over\b|than\b|vs\b|no\b)"
    r"|[替取]代|代替|而非|而不是|无需|或直接|停止|改为"
)
_INSERTED_COMMAND = PrefixedPattern(r"!(?:(?<=\n!)|(?<=: !))`[a-z][^`\n]{2,300}`", "!`")
_OTHER_AGENTS = ("claude", "codex", "cursor", "codebuddy", "gemini", "hermes", "trae")
_INSTALLED_FILE = PrefixedPattern(
    rf"((?:~/|\$HOME/)?\.(?:{'|'.join(_OTHER_AGENTS)})/skills/([\w.-]{{1,100}}))/(?=([\w./-]{{0,199}}\w))",
    *(f"{home}.{agent}/" for home in ("~/", "$HOME/", "") for agent in _OTHER_AGENTS),
)
_SANDBOX = PrefixedPattern(r"(?<![\w.])/mnt/(?:user-data|skills)(?=/)", "/mnt/")
_MCP_TOOL = PrefixedPattern(r"\bmcp__[\w-]{1,80}?__(?:[\w-]{1,80}|\*)", "mcp__")
_MOST_PATHS = 200  # that are looked at in one file
_GIVES_A_WAY_ROUND = lazy_pattern(
    r"(?i)equivalent|other (?:runtimes|agents|platforms)|fall ?back|if available|等效|等价"
)
_MAY_BE_ABSENT = lazy_pattern(
    r"(?i)available|fall\s*back|otherwise|optional|prefer|don't|never|\bif\b|可用|可选|否则|如果"
)
_IS_AN_ORDER = lazy_pattern(
    r"(?i)(?:\b(?:us(?:e|es|ing)|call(?:s|ing)?|run|via|with|through|invoke|try|then|create|update|launch|enter)\b"
    r"|用|通过|→|->)[^.。|]{0,40}\Z|^[\s>*`_\d.)-]*\Z|[:：][ *`]*\Z"
)


def foreign_tools(text: str, body_start: int, subject: str) -> Iterator[tuple[str, Span]]:
    """Yields each name once, where the body first relies on it. `subject` is the skill's name and description."""
    names = dict.fromkeys(name[0] for name in _NAME.finditer(text, body_start))
    if not names or _IS_ABOUT_ANOTHER_AGENT.search(subject):
        return
    for name in names:
        replacement = REPLACEMENTS[name]
        if "_" in replacement and replacement in text:  # it names both, for either agent
            continue
        lines = [(mention, *around(text, *mention, 120)) for mention in find_word(text, name, body_start)]
        if any(_GIVES_A_WAY_ROUND.search(before + after) for _, before, after in lines):
            continue
        for mention, before, after in lines:
            if _relies_on(name, before, after[:60]):
                yield name, mention
                break


def _own_files_elsewhere(body: Body) -> dict[str, Span]:
    """The folders where another agent would have installed the skill, and where the page looks for its files."""
    paths = list(islice(_INSTALLED_FILE.finditer(body.text, body.start), _MOST_PATHS))
    if not paths or re.search(r"(?i)openclaw|baseDir", body.text):
        return {}
    folder = body.skill.folder
    places: dict[str, Span] = {}
    for path in paths:
        is_own = path[2] == folder.name and ".." not in path[3] and path[3] != SKILL_FILE
        # In a sentence, a path that does not start at the home may be that of a project's own copy.
        is_used = body.is_command(path.start()) or (not path[1].startswith(".") and not _may_be_absent(body, path))
        if is_own and is_used and os.path.exists(os.path.join(folder.path, path[3])):
            places.setdefault(path[1], Span(*path.span(1)))
    return places


def _first_relied_on(pattern: PrefixedPattern, body: Body) -> re.Match[str] | None:
    """A page that has another way says so where it first names the thing."""
    first = pattern.search(body.text, body.start)
    return first if first and not _may_be_absent(body, first) else None


def _may_be_absent(body: Body, found: re.Match[str]) -> bool:
    before, after = around(body.text, *found.span(), 120)
    nearby = body.text[max(found.start() - 120, body.start) : found.end() + 120]
    return bool(_ALLOWS_FOR_ITS_ABSENCE.search(before + after[:60]) or _MAY_BE_ABSENT.search(nearby))


def _relies_on(name: str, before: str, after: str) -> bool:
    """A variable has to be expanded, and a tool called for. To name one, as a comparison does, harms nothing."""
    if before.endswith((".", "/")) or _ALLOWS_FOR_ITS_ABSENCE.search(before + name + after):
        return False
    if name.isupper():
        return name.startswith("$") or before.endswith(("$", "${", "$env:"))
    if re.search(r"[a-z] [A-Z][a-z]+ \Z", before):
        return False  # a vendor's service, as in "the Acme WebSearch API"
    if name == "subagent_type":
        return bool(re.match(r"""["`]? ?[=:] ?["'`\w]""", after))
    is_a_noun = re.match(r"[`*]* (?:state|results?|output|history|calls)\b", after) or "about to" in before
    return not is_a_noun and (after.startswith("(") or bool(_IS_AN_ORDER.search(before)))


@rule(
    WARNING,
    Text("The skill relies on another agent's tool or variable", "技能依赖别的 Agent 工具才有的功能或变量"),
    Text(
        "Skills written for Claude Code name tools such as `TodoWrite` and `AskUserQuestion`, and variables such as "
        "`${{CLAUDE_PLUGIN_ROOT}}`. An OpenClaw agent has no such tool, and the variable is empty. Nor does it "
        "find the skill's files under `.claude/skills` or `.cursor/skills`, a folder `/mnt/user-data`, or an MCP tool "
        "whose name starts with `mcp__`. A skill about that "
        "other agent passes, and so does one that allows for the tool's absence, or names it without calling for it.",
        "为 Claude Code 写的技能会用到 `TodoWrite`、`AskUserQuestion` 等工具和 `${{CLAUDE_PLUGIN_ROOT}}` 等变量。"
        "OpenClaw 的 Agent 没有这些工具，这些变量也是空的，"
        "在 `.claude/skills`、`.cursor/skills` 下找不到技能的文件，"
        "也没有 `/mnt/user-data` 文件夹和以 `mcp__` 开头的 MCP 工具。专门介绍那个工具的技能，"
        "以及已写明替代办法或只是提到名称的技能不报告。",
    ),
    failing=[skill(body="Get the agenda with WebFetch.\n")],
    passing=[skill(body="Get the agenda with `web_fetch`.\n")],
    profiles=CONTENT,
    each_skill=True,
)
def foreign_tool(collection: Collection) -> Iterator[Finding]:
    for body in readable_bodies(collection):
        found = body.skill
        subject = f"{found.name} {found.description}"
        for name, span in foreign_tools(found.source.text, found.frontmatter.body_start, subject):
            problem = REPLACEABLE_TOOL if REPLACEMENTS[name] else FOREIGN_TOOL
            yield Finding(found.source, span, problem.fill(name=name, replacement=REPLACEMENTS[name]), name)
        inserted = _INSERTED_COMMAND.search(found.source.text, found.frontmatter.body_start)
        if inserted and not _IS_ABOUT_ANOTHER_AGENT.search(subject):
            yield Finding(found.source, Span(*inserted.span()), COMMAND_NOT_RUN, "!")
        for pattern, problem in ((_SANDBOX, FOREIGN_SANDBOX), (_MCP_TOOL, FOREIGN_MCP_NAME)):
            if (first := _first_relied_on(pattern, body)) and not _IS_ABOUT_ANOTHER_AGENT.search(subject):
                yield Finding(found.source, Span(*first.span()), problem.fill(name=first[0]), first[0])
        for name, span in _own_files_elsewhere(body).items():
            yield Finding(found.source, span, FOREIGN_FOLDER.fill(name=name), name)
