"""The rule for paths that work only in one person's account."""

from __future__ import annotations

from collections.abc import Iterator

from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Span
from linters.base.text import Text
from linters.project.collection import Collection
from linters.rules.content.body import Body, readable_bodies
from linters.rules.content.words import around
from linters.rules.diagnostic import WARNING
from linters.rules.examples import skill
from linters.rules.rule import Finding, rule

HOME_PATH = Text(
    "`{home}` is one person's home folder",
    "`{home}` 是某个人的主目录",
    Text(
        "Write `{{baseDir}}` for the skill's own folder, or `~` for the home.",
        "技能自己的文件夹请写 `{{baseDir}}`，主目录请写 `~`。",
    ),
)

_PERSON = r"(\w[\w.~-]*)(?![\w.~{<$*-])"  # the whole name, unless it runs into a stand-in
_POSIX = PrefixedPattern(
    r"/(?:(?<![A-Za-z0-9_.~/}>)\]-]/)|(?<=file:///))"
    rf"(?:(?:home|(?:mnt/[a-z]/)?Users)/{_PERSON}|(?<!:/)root(?=/[\w.]))",  # `:/root` is the inside of a container
    *("/home/", "/mnt/", "/Users/", "/root"),
)
_WINDOWS = PrefixedPattern(rf":(?<=\b[A-Za-z]:)\\{{1,2}}Users\\{{1,2}}{_PERSON}", ":\\Users", ":\\\\Users")
_LONGEST_NAME = 255  # of a folder
_NOBODY = lazy_pattern(
    r"(?i:(?:your?|my|some|example|test|demo|old|new|other)?[_-]?(?:user|one)?[_-]?(?:name)?\d?|me|x+|foo|\w*用户名?|你的\w*"
    r"|shared|public|default|linuxbrew|runner|node|workspace|openclaw|\w*user(?:name)?|your\w*|alice|bob|j(?:ohn|ane)?[._]?doe|john|jane"
    r"|zhangsan|张三)|[A-Z]+_[A-Z_]+"
)
# The accounts of servers and containers. Their paths are often right where they are meant, on that other machine.
_SERVICE_ACCOUNT = lazy_pattern(
    r"(?i)root|ubuntu|debian|admin|pi|app|deploy|dev|developer|git|www|vagrant|vscode|coder|jovyan|agent|bot|sandbox|claude"
)
_INTO_THE_AGENTS_FILES = lazy_pattern(r"[/\\]{1,2}(?:\.(?:openclaw|qclaw|clawdbot|claude|agents)|clawd|openclaw)\b")
_IS_NO_INSTRUCTION = lazy_pattern(
    r"(?i)\b(?:e\.g|such as|like|example:|never|avoid|don't|do not|instead of|wrong|bad|hard-?cod\w+"
    r"|ssh|scp|rsync|docker)(?!\w)|^#{2,6} |[@/][\w.-]+:\Z"
    r"|[❌✗]|例如|比如|不要|禁止|错误|硬编码"
)
_INTRODUCES_A_SAMPLE = lazy_pattern(r"(?i)\b(?:output|response|returns|example|wrong|bad)\b|❌|输出|返回|示例|错误")


def home_paths(body: Body) -> Iterator[tuple[str, Span]]:
    """Yields each home folder once, with where the skill first relies on it."""
    text = body.text
    seen = set()
    for pattern in (_POSIX, _WINDOWS):
        for path in pattern.finditer(text):
            start = path.start() - (pattern is _WINDOWS)  # the drive's letter
            home = text[start : path.end()].rstrip(".")
            person = (path[1] or "root").rstrip(".")[:_LONGEST_NAME]
            span = Span(start, start + len(home))
            if home not in seen and not _NOBODY.fullmatch(person) and _is_relied_on(body, span, person):
                seen.add(home)
                yield home, span


def _is_relied_on(body: Body, span: Span, person: str) -> bool:
    before, after = around(body.text, *span)
    if _IS_NO_INSTRUCTION.search(before) or after[1:4] == "...":
        return False
    is_own = bool(_INTO_THE_AGENTS_FILES.match(after))
    if not is_own and _SERVICE_ACCOUNT.fullmatch(person):
        return False
    if body.language_at(span.start) is None:
        return True
    if before.lstrip().startswith(("//", "#")) or body.language_at(span.start) == "dockerfile":
        return False
    if body.is_command(span.start):
        return True
    # In code or settings, a path elsewhere than into the agent's files shows what the person is to fill in.
    return (is_own or not body.is_sample(span.start)) and not _INTRODUCES_A_SAMPLE.search(body.lead_in(span.start, 6))


@rule(
    WARNING,
    Text("A path leads into one person's home folder", "路径指向某个人的主目录"),
    Text(
        "Such a path works on one machine only, and gives away a user name. Stand-ins such as `/home/user` pass, as do "
        "samples of output and paths on another machine. An account of servers and containers, such as `root` or "
        "`ubuntu`, counts only where the path leads into an agent's own files. Each home folder is reported once a "
        "file.",
        "这样的路径只在一台机器上有效，还会暴露用户名。`/home/user` 之类的占位写法、输出示例和其他机器上的路径不算。"
        "`root`、`ubuntu` 等服务器或容器常用的账户，只有路径指向 Agent 自己的文件时才算。"
        "同一个主目录在每个文件中只报告一次。",
    ),
    failing=[skill(body="Run `/home/dev42/skills/notes/tidy.sh`.\n")],
    passing=[skill(body="Run `{baseDir}/tidy.sh`.\n")],
    each_skill=True,
)
def home_path(collection: Collection) -> Iterator[Finding]:
    for body in readable_bodies(collection):
        for home, span in home_paths(body):
            yield Finding(body.skill.source, span, HOME_PATH.fill(home=home), home)
