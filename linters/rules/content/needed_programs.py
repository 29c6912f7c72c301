"""The programs that a skill cannot work without, and leaves to somebody else to install."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from linters.base.patterns import lazy_pattern
from linters.base.source import Span
from linters.model.shipped_files import has_scripts
from linters.rules.content.body import Body
from linters.rules.content.needed_keys import IS_NEEDED, IS_OPTIONAL
from linters.rules.content.words import around, find_word

_COMMAND = lazy_pattern(r"\n[ \t]{0,8}(?:\$ )?([a-z][a-z0-9_-]{1,40}) (?![=:({])")
# The shell's own words, what any machine with OpenClaw has, the tools that install or build other things, the words
# of a script written inside a command, the tools that a project brings along, and OpenClaw's own.
_ALWAYS_THERE = frozenset(
    """
    alias apk apt apt-get awk base64 basename bash break brew bun bunx cargo case cat cd chmod choco chown clawdbot
    clawdhub clawhub cmp comm command conda cp cron crontab curl cut date dd declare defaults df diff dirname dmesg dnf
    do done du echo elif else env esac eval exec exit export expr fi file find flock for free function gem git go grep
    gunzip gzip head hostname id if ifconfig ip journalctl kill killall launchctl less ln local ls lsof make man mkdir
    mktemp moltbot mount mv nano netstat nice node nohup npm npx open openclaw pacman paste pgrep ping pip pip3 pipx
    pkill pnpm powershell printenv printf process ps pwd python python3 read readlink realpath return rm rmdir scoop scp
    sed seq service set sh shift sleep sort source split ss ssh start stat su sudo sysctl systemctl tail tar tee test
    then time timeout top touch tr trap type ulimit umask uname uniq unset until unzip uptime vi vim wait watch wc wget
    which while who whoami winget xargs yarn yum zip zsh
    and assert async await class const def except from import let or print raise the try var with
    bundle eslint jest nx prettier pytest rake tsc turbo vite vitest
    browser canvas edit gateway message nodes sessions_send sessions_spawn web_fetch web_search write
    """.split()  # noqa: SIM905
)
# A skill whose commands are mostly one of these needs it, whether it says so or not.
_WELL_KNOWN = frozenset({"ffmpeg", "ffprobe", "pandoc", "yt-dlp", "magick", "tesseract", "pdftotext"})
_IS_ABOUT_GITHUB = lazy_pattern(r"(?i)github|pull request|\bPRs?\b")
_INSTALLS = lazy_pattern(
    r"(?:\b(?:brew|apt|apt-get|dnf|yum|pip3?|pipx|uv|npm|pnpm|yarn|bun|cargo|go|gem|conda|winget|choco|scoop|snap)"
    r"(?: -{1,2}[\w-]{1,20}| tool| global){0,3} (?:install|add|i) |\bcurl [^\n|]{1,200}\| ?(?:sudo )?(?:ba)?sh\b"
    r"|\b(?:install|setup|bootstrap)[\w-]{0,20}\.(?:sh|ps1|py)\b|\bnpm link\b|\bmake install\b|\bgit clone )"
)
_HAS_A_STAND_IN = lazy_pattern(
    r"(?i)\b(?:npx|uvx|bunx|pipx run) |not (?:installed|available|found)|unavailable|\bor curl\b|未安装|不可用"
)
_IS_ABOUT_INSTALLING = lazy_pattern(r"(?i)\binstalls?\b|安装")
_IS_A_GUIDE = lazy_pattern(r"(?i)patterns|best.practices|conventions|最佳实践|规范")
_NO_CODE = frozenset({"", "text", "txt", "json", "markdown", "md"})


def needed_programs(body: Body) -> Iterator[tuple[str, Span]]:
    """The program that most of the commands start, if the skill is named after it or says that it needs it."""
    text = body.text
    counts = Counter(name for block in body.shell_blocks for name in _COMMAND.findall(text, *block))
    counts = Counter({name: uses for name, uses in counts.items() if name not in _ALWAYS_THERE})
    for name, uses in counts.most_common(2):
        if 2 * uses < counts.total() or not (_is_said_to_be_needed(name, text) or _is_implied(body, name, uses)):
            continue
        commands = (command for block in body.shell_blocks for command in _COMMAND.finditer(text, *block))
        first = next(command for command in commands if command[1] == name)
        is_a_choice = not _is_named_after(body, name) and body.is_one_of_the_ways(first.start())
        if not (is_a_choice or _is_provided(name, body)):
            yield name, Span(*first.span(1))


def _is_named_after(body: Body, name: str) -> bool:
    return f"-{name}-" in f"-{body.skill.name.lower()}-"


def _is_implied(body: Body, name: str, uses: int) -> bool:
    is_known = name in _WELL_KNOWN or (name == "gh" and _IS_ABOUT_GITHUB.search(body.skill.description))
    if not (is_known or _is_named_after(body, name)) or _teaches_a_language(body, name, uses):
        return False
    return not has_scripts(body.skill)  # a skill that ships code calls that code by its own name


def _is_said_to_be_needed(name: str, text: str) -> bool:
    for mention in find_word(text, name):
        before, after = around(text, *mention)
        is_needed = IS_NEEDED.search(before[-30:]) or IS_NEEDED.search(after[:24])
        if is_needed and not re.search(r"[|#]", before) and not IS_OPTIONAL.search(before + after):
            return True
    return False


def _teaches_a_language(body: Body, name: str, uses: int) -> bool:
    """Such a skill is of use with no program at hand, and its commands are samples among others."""
    samples = sum(language not in _NO_CODE for _, language in body.blocks) - len(body.shell_blocks)
    is_an_aside = name not in body.skill.name and uses < 3 and len(body.text) - body.start > 1500
    return is_an_aside or samples >= len(body.shell_blocks) or bool(_IS_A_GUIDE.search(body.skill.description))


def _is_provided(name: str, body: Body) -> bool:
    """Whether the skill ships, fetches or installs it, looks for it first, or has another way.

    `requires.bins` would hide such a skill from the very agent that is to carry out those steps.
    """
    text = body.text
    marks = [f"alias {name}=", f"{name}() ", f"scripts/{name}", f"bin/{name}", f"./{name}", f"{name}.sh", f"{name}.py"]
    marks += [f"which {name}", f"command -v {name}"]
    if any(mark in text for mark in marks) or _IS_ABOUT_INSTALLING.search(body.skill.description):
        return True
    if any(_HAS_A_STAND_IN.search(name.join(around(text, *mention))) for mention in find_word(text, name)):
        return True
    # A package is often named otherwise than its program, so any such step counts.
    return bool(_INSTALLS.search(text, body.start))
