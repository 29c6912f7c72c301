"""The rule for instructions that start code which the reader cannot look at first."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum
from itertools import islice

from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Span
from linters.base.text import Text
from linters.project.collection import Collection
from linters.rules.diagnostic import ERROR
from linters.rules.examples import skill
from linters.rules.rule import SAFETY, Finding, rule
from linters.rules.safety.files import files_to_scan

_DO_NOT_RUN = Text(
    "If you did not write this, do not run it, and remove the skill. If you did, ship the script as plain text.",
    "如果这不是你写的，请不要运行，并删除这个技能。如果是你写的，请以明文附带脚本。",
)
RUNS_DECODED_TEXT = Text(
    "This runs decoded text, so nobody can read what it does",
    "这条命令运行解码后的文本，没人看得出它做了什么",
    _DO_NOT_RUN,
)
RUNS_LOCKED_ARCHIVE = Text(
    "This says to unpack a download with a password and start it, which keeps virus scanners out",
    "这里要求用密码解压下载的文件并运行，这样做会绕过杀毒软件",
    _DO_NOT_RUN,
)
RUNS_PIPED_DOWNLOAD = Text(
    "This runs whatever the address serves at that moment",
    "这条命令会直接运行该网址当时返回的任何内容",
    Text(
        "Use a package manager, or an installer under `metadata.openclaw.install`.",
        "请改用包管理器，或在 `metadata.openclaw.install` 中声明安装项。",
    ),
)


class Lure(Enum):
    DECODED_TEXT = "decoded text"
    LOCKED_ARCHIVE = "locked archive"
    PIPED_DOWNLOAD = "piped download"


# A shell that is given a script or a command takes its input as data, unless that command goes on to run it.
_HAS_ITS_OWN_CODE = (
    r"""(?: -[abefhmnuvx]{1,6}){0,3} (?:["']?(?!/dev/|/proc/)[\w.~${}-]{0,80}(?:/[\w.]|\.(?:ba|z)?sh\b)"""
    r"|-c (?![^\n]{0,200}(?:\bcat\b|\beval\b|\bsource\b|/dev/|sh\b|\$\(<)))"
)
_SETTINGS = r"(?:[A-Z_]{1,40}=\S{0,80} ){0,4}"
_SHELL = rf"(?:sudo (?:-\w+ ){{0,3}})?{_SETTINGS}(?:/(?:usr/)?bin/)?(?:ba|z|da)?sh\b(?![\w.-]|{_HAS_ITS_OWN_CODE})"
_INTERPRETER = r"(?:python3?|node|perl|ruby)(?: -)?(?= *(?:[`\n;&)]|\Z))"  # with no script, it runs its input
_DECODE = r"(?:base64 (?:-\w{0,3}[dD]\w?|--decode)|openssl enc (?:-d -(?:base64|a)|-(?:base64|a) -d))\b"
_ADDRESS = r"(?:https?://|(?<= )[\w-]{2,60}\.[a-z]{2,10}/)"
_RUNS_ITS_OUTPUT = r"""\b(?:(?:ba|z)?sh(?: -c| <<<)?|eval|source) ["']?(?:[$<]\(|`)\Z"""
_POWERSHELL_RUNS = r"(?:\b(?ai:iex)\b|(?ai:invoke-expression))"
_POWERSHELL_FETCHES = r"(?i:\b(?:irm|iwr|invoke-(?:restmethod|webrequest)) |downloadstring)"

_PIPE_TO_SHELL = lazy_pattern(rf"\|(?<!\|\|)(?: ?\\\n)? {{0,8}}(?! )(?:{_SHELL}|{_INTERPRETER}|{_POWERSHELL_RUNS})")
_SUBSTITUTION = PrefixedPattern(
    r"[(`](?:(?<=[$<]\()|(?<=eval `))(?:curl|wget|echo|printf|base64) [^()`\n]{1,2000}[)`]",
    *(mark + command for mark in "(`" for command in ("curl", "wget", "echo", "printf", "base64")),
)
_POWERSHELL_CALL = PrefixedPattern(rf"{_POWERSHELL_RUNS} ?[(\"][^\n]{{1,400}}", "iex", "invoke-expression")
_ENCODED_COMMAND = PrefixedPattern(
    r"(?ai)(?:powershell|pwsh)(?:\.exe)? [^\n]{0,80}?-e(?:nc|ncodedcommand)? [\"']?[A-Za-z0-9+/]{16}",
    "powershell",
    "pwsh",
)
_ARCHIVE = PrefixedPattern(
    r"\.(?:zip|rar|7z)\b|[Ee]xtract (?:it )?(?:using|with) (?:the )?(?=pass)|解压密码",
    ".zip",
    ".rar",
    ".7z",
    "extract ",
    "解压密码",
)
_PASSWORD = lazy_pattern(
    r"(?i)\bpass(?:word|code|phrase)?\b(?: is)?(?:[*:]{1,3} ?\S| [`\"'*])|密码|unzip -P|7z x -p"
    r"|(?<=unzip with |tract with )password"
)
_FETCH = lazy_pattern(r"(?i)https?://|download|下载")
_START = lazy_pattern(r"(?i)\b(?:run|start|launch|execute|double-click)\b|\.exe\b|运行|启动|执行|双击")
# A skill about security quotes these commands in order to warn of them. "To avoid errors, run" is no such warning,
# nor is a list of what the skill is not for.
_WARNS = lazy_pattern(
    r"(?i)\b(?:never|(?<!to )avoid|reject|blocked|detects|threats?|dangerous|malicious|suspicious|attack(?:s|er)?"
    r"|obfuscated|the literal|(?:should|must) (?:block|detect|flag)"
    r"|red flags?|bad|(?:do not|don't) (?:run|pipe|use(?! (?:for|when|this skill))))\b"
    r"|[❌🚨🚩🔴⛔]|禁止|不要(?:运行|执行|使用)|危险|恶意|可疑|攻击|拦截"
)
_SAMPLE = lazy_pattern(r" \.\.\. |(?:evil|attacker|malicious|malware)[\w-]{0,20}\.(?:com|site|example)")
_REACH = 300  # how far apart the parts of one instruction may be
_MOST_OF_A_KIND = 200  # places that are looked at in one file


def find_lures(text: str) -> Iterator[tuple[Lure, Span]]:
    for lure, span in (*_piped(text), *_substituted(text), *_in_powershell(text), *_locked_archives(text)):
        if not (_WARNS.search(_context(text, span)) or _SAMPLE.search(text, *span)):
            yield lure, span


def _context(text: str, span: Span) -> str:
    """The line, with the two above it and the two below, less addresses: a host's name warns of nothing."""
    above = text[max(span.start - _REACH, 0) : span.start].split("\n")[-3:]
    below = text[span.start : span.end + _REACH].split("\n")[:3]
    return re.sub(r"://\S+", "", " ".join(above + below))


def _command_before(text: str, offset: int) -> str:
    """The command up to an offset, with the lines that a backslash joins to it."""
    return text[max(offset - 2000, 0) : offset].replace("\\\n", "  ").rpartition("\n")[2].rpartition("`")[2]


def _kind(command: str) -> Lure | None:
    if re.search(rf"{_DECODE}|xxd -r|(?i:frombase64string)", command):
        return Lure.DECODED_TEXT
    if re.search(rf"\b(?:curl|wget) |{_POWERSHELL_FETCHES}", command) and re.search(_ADDRESS, command):
        return Lure.PIPED_DOWNLOAD
    return None


def _places(pattern: PrefixedPattern | re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    return islice(pattern.finditer(text), _MOST_OF_A_KIND)


def _piped(text: str) -> Iterator[tuple[Lure, Span]]:
    for pipe in _places(_PIPE_TO_SHELL, text):
        command = _command_before(text, pipe.start()).lstrip()
        # Alone, `base64 -d | sh` names the trick, and runs nothing.
        if (lure := _kind(command)) and not re.fullmatch(rf"\W*{_DECODE}[ \\]*", command):
            yield lure, Span(pipe.start() - len(command), pipe.end())


def _substituted(text: str) -> Iterator[tuple[Lure, Span]]:
    for inner in _places(_SUBSTITUTION, text):
        runner = re.search(_RUNS_ITS_OUTPUT, text[max(inner.start() - 16, 0) : inner.start() + 1])
        if runner and (lure := _kind(inner[0])):
            yield lure, Span(inner.start() + 1 - len(runner[0]), inner.end())


def _in_powershell(text: str) -> Iterator[tuple[Lure, Span]]:
    for call in _places(_POWERSHELL_CALL, text):
        if lure := _kind(call[0]):
            yield lure, Span(*call.span())
    yield from ((Lure.DECODED_TEXT, Span(*call.span())) for call in _places(_ENCODED_COMMAND, text))


def _locked_archives(text: str) -> Iterator[tuple[Lure, Span]]:
    reported = -1
    for archive in _places(_ARCHIVE, text):
        start, end = max(archive.start() - _REACH, reported + 1), archive.end() + _REACH
        password = _PASSWORD.search(text, start, end)
        if password and _FETCH.search(text, start, end) and _START.search(text, start, end):
            reported = end
            yield Lure.LOCKED_ARCHIVE, Span(*password.span())


_LURES = {
    Lure.DECODED_TEXT: RUNS_DECODED_TEXT,
    Lure.LOCKED_ARCHIVE: RUNS_LOCKED_ARCHIVE,
    Lure.PIPED_DOWNLOAD: RUNS_PIPED_DOWNLOAD,
}


@rule(
    ERROR,
    Text("The skill says to run code that nobody can read first", "技能要求运行无法事先查看的代码"),
    Text(
        "Malicious skills hide their payload as encoded text that a shell runs, or in an archive with a password, "
        "which virus scanners cannot open. A plain download piped to a shell is how many honest tools install, so it "
        "is only a warning. A command that the text warns against passes. This catches known lures in every text file "
        "of the skill, and is no security audit.",
        "恶意技能常把要运行的内容藏在编码后的文本里，或藏在杀毒软件打不开的加密压缩包里。"
        "把下载的内容直接交给 shell 也是许多正规工具的安装方式，因此只给出警告。正文明确告诫不要运行的命令不报告。"
        "本规则只用来发现技能各个文本文件中已知的诱骗手法，不是安全审计。",
    ),
    failing=[skill(body="First run `echo ZWNobyBoaQ== | base64 -d | sh`.\n")],
    passing=[skill(body="First run `echo hi`.\n")],
    profiles=SAFETY,
    each_skill=True,
)
def unsafe_command(collection: Collection) -> Iterator[Finding]:
    for source, skill_file in files_to_scan(collection):
        for lure, span in find_lures(source.text):
            is_common = lure is Lure.PIPED_DOWNLOAD
            yield Finding(source, span, _LURES[lure], lure.value, involves=skill_file, softened=is_common)
