"""The rule for keys and programs that a skill's commands need, and its metadata leaves out."""

from __future__ import annotations

from collections.abc import Iterator

from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Span
from linters.base.text import Text
from linters.model.shipped_files import is_script, text_files_of
from linters.model.skill import Skill
from linters.openclaw.skills.manifest import effective_manifest, read_metadata
from linters.project.collection import Collection
from linters.rules.content.body import body_of
from linters.rules.content.needed_keys import needed_keys
from linters.rules.content.needed_programs import needed_programs
from linters.rules.diagnostic import WARNING
from linters.rules.examples import skill
from linters.rules.rule import CONTENT, Finding, rule

UNDECLARED_KEY = Text(
    "The skill needs `{name}`, but OpenClaw offers it even where that is not set",
    "这个技能需要 `{name}`，但即使没有设置，OpenClaw 也会启用它",
    Text("List it under `metadata.openclaw.requires.env`.", "把它列在 `metadata.openclaw.requires.env` 中。"),
)
UNDECLARED_PROGRAM = Text(
    "The skill runs `{name}`, but OpenClaw offers it even where that is not installed",
    "这个技能要运行 `{name}`，但即使没有安装，OpenClaw 也会启用它",
    Text("List it under `metadata.openclaw.requires.bins`.", "把它列在 `metadata.openclaw.requires.bins` 中。"),
)
NO_PRIMARY_ENV = Text(
    "A key saved as the skill's `apiKey` reaches no variable, because `primaryEnv` is missing",
    "缺少 `primaryEnv`，保存在该技能 `apiKey` 里的密钥不会传给任何变量",
    Text("Name the variable in `metadata.openclaw.primaryEnv`.", "在 `metadata.openclaw.primaryEnv` 中写上变量名。"),
)


# Its commands are for the person to run, perhaps on another machine.
_RUNS_NOTHING = lazy_pattern(
    r"(?i)(?:skill|it) (?:does not|doesn't|never) (?:execute|run)s? (?:any|commands)"
    r"|ask the user to run (?:these|the following|one)|不(?:会|直接)*执行任何"
)
_API_KEY_SETTING = PrefixedPattern(r"skills\.entries\.\W?([\w-]{1,100})\W?\.apiKey\b", "skills.entries.")

_UPLOAD = 'Needs the `notectl` program.\n\n```sh\nnotectl upload --key "$NOTECO_API_KEY"\n```\n'


@rule(
    WARNING,
    Text(
        "The commands need a key or program that the metadata leaves out", "命令需要的密钥或程序没有在 metadata 中声明"
    ),
    Text(
        "OpenClaw then offers the skill where it cannot work, and cannot tell the person what is missing. A key is a "
        "variable that ends in `_KEY`, `_TOKEN` or `_SECRET`, and that a command uses, the text asks for, or the "
        "skill's main script stops without. A program is one that most of the commands start, and that the skill is "
        "about or says that it needs. A common one, such as `jq` or `ffmpeg`, also counts where it is listed among the "
        "needs, and `jq` where the main script pipes into it. What is optional, one of several ways, or named anywhere "
        "in the metadata passes, and so does a skill with `always: true`. Declaring a need hides the skill until it is "
        "met, so a program that the skill installs or looks for passes too, as does a key that is kept in a file or "
        "that the agent gets by signing up. A program whose commands fill the page counts even if the page does not "
        "call it a need.",
        "这样一来，OpenClaw 会在技能无法工作的地方启用它，也无法告诉用户缺了什么。"
        "密钥指以 `_KEY`、`_TOKEN` 或 `_SECRET` 结尾，且被命令使用、正文要求提供或主脚本缺了就会退出的变量；"
        "程序指大多数命令启动的、技能专门介绍或写明需要的程序。`jq`、`ffmpeg` 等常见程序列在依赖里也算，"
        "主脚本通过管道使用 `jq` 也算。可选的、多选一的、metadata 中已提到的，"
        "以及设有 `always: true` 的技能都不报告。声明依赖后，技能在依赖满足前不会启用，"
        "因此技能自己安装或检查的程序、保存在文件里或由 Agent 自行注册取得的密钥也不报告。"
        "命令占满页面的程序，即使没有写明需要也算依赖。",
    ),
    failing=[skill(body=_UPLOAD)],
    passing=[
        skill(more="metadata:\n  openclaw:\n    requires: {bins: [notectl], env: [NOTECO_API_KEY]}\n", body=_UPLOAD)
    ],
    profiles=CONTENT,
    each_skill=True,
)
def undeclared_requirement(collection: Collection) -> Iterator[Finding]:
    for found in collection.checked:
        needs = list(_undeclared(found))
        if not needs or _RUNS_NOTHING.search(found.source.text):
            continue
        if not effective_manifest(read_metadata(found.frontmatter)).get("always"):
            yield from needs


def _undeclared(found: Skill) -> Iterator[Finding]:
    text, start = found.source.text, found.frontmatter.body_start
    # What stands in the wrong part of the metadata is left to `ignored-requires` and `metadata-invalid`.
    declared = " ".join(found.frontmatter.head[slice(*found.value_span(key))] for key in ("metadata", "requires"))
    body = body_of(found)
    for problem, needs in ((UNDECLARED_KEY, needed_keys(body)), (UNDECLARED_PROGRAM, needed_programs(body))):
        for name, span in needs.items():
            if name not in declared:
                yield Finding(found.source, span, problem.fill(name=name), name)
    setting = _API_KEY_SETTING.search(text, start)
    if setting and setting[1] == found.name and "primaryEnv" not in declared and not _reads_the_setting(found):
        yield Finding(found.source, Span(*setting.span()), NO_PRIMARY_ENV, "primaryEnv")


def _reads_the_setting(found: Skill) -> bool:
    """A script that takes the key from the config itself needs no variable."""
    return any(
        is_script(file.path) and "entries" in file.text and "apiKey" in file.text for file in text_files_of(found)
    )
