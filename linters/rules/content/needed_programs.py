"""The programs that a skill cannot work without, and leaves to somebody else to install."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Span
from linters.model.shipped_files import has_code, ships_a_file_named
from linters.rules.content.body import OPENING, Body
from linters.rules.content.needed_keys import IS_NEEDED, IS_OPTIONAL, LISTS_NEEDS
from linters.rules.content.words import around, find_word

_COMMAND = lazy_pattern(r"\n[ \t]{0,8}(?:\$ )?([a-z][a-z0-9_-]{1,40}) (?![=:({]|--help)")
# In a block with no language, only an option shows a command.
_LOOSE_COMMAND = lazy_pattern(r"\n(?:\$ )?([a-z][a-z0-9_-]{1,40})(?: [\w<>.\"/-]{1,40}){0,4} --?[a-z]")
_INLINE_COMMAND = lazy_pattern(r"`(?<=\s`)([a-z][a-z0-9-]{1,40}) (?:[a-z]|--?[a-z])[^`\n]{0,200}`")
_HAS_AN_ARGUMENT = lazy_pattern(r""" [-<"\d]""")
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
    ssh-add ssh-copy-id ssh-keygen
    then time timeout top touch tr trap type ulimit umask uname uniq unset until unzip uptime vi vim wait watch wc wget
    which while who whoami winget xargs yarn yum zip zsh
    and assert async await class const def except from import let or print raise the try var with
    bundle eslint jest nx prettier pytest rake tsc turbo vite vitest
    browser canvas edit gateway message nodes sessions_send sessions_spawn web_fetch web_search write
    """.split()  # noqa: SIM905
)
# A skill whose commands are mostly one of these needs it, whether it says so or not.
_CONVERTERS = ("ffmpeg", "ffprobe", "pandoc", "yt-dlp", "magick", "tesseract", "pdftotext", "osascript")
# These are known to be programs, so it is enough that the skill lists one among its needs.
_KNOWN = (*_CONVERTERS, "jq", "uv", "gh", "docker", "kubectl", "tmux", "adb", "sqlite3", "mcporter")
# These serve other work, so a page that is full of them and runs no script of its own mostly gives advice.
_HELPERS = ("jq", "uv", "docker")
_KNOWN_NAME = PrefixedPattern(rf"(?<![\w./-])(?:{'|'.join(_KNOWN)})(?![\w./-]\w)(?![A-Za-z0-9])", *_KNOWN)
_IS_FOR_ONE_JOB = lazy_pattern(
    r"(?i)\b(?:for|if|when|to|recommended|skill|not|e\.g|pip|python packages?)\b|用于|推荐|时|❌"
)
_IS_CALLED_A_PROGRAM = lazy_pattern(r"(?i)[`*]* ?(?:CLI\b|command[ -]line|binary|命令行)")
_HAS_ANOTHER_WAY = lazy_pattern(r"CLI ?(?:/|and|or) ?(?:REST )?API|\bMCP\b|mcp__")
_PIPES_TO_JQ = lazy_pattern(r"(?m)^[^#\n]{0,300}\| ?jq ")
_GOES_ON_WITHOUT_JQ = lazy_pattern(r"if (?:command -v|which|type) jq|jq [^\n]{0,40}\|\| ?(?:cat|python)|HAS_JQ")
_IS_ABOUT_GITHUB = lazy_pattern(r"(?i)github|pull request|\bPRs?\b")
_INSTALLS = lazy_pattern(
    r"(?:\b(?:brew|apt|apt-get|dnf|yum|pip3?|pipx|uv|npm|pnpm|yarn|bun|cargo|go|gem|conda|winget|choco|scoop|snap)"
    r"(?: -{1,2}[\w-]{1,20}| tool| global){0,3} (?:install|add|i) |\bcurl [^\n|]{1,200}\| ?(?:sudo )?(?:ba)?sh\b"
    r"|\bnpm link\b|\bmake install\b|\bgit clone )"
)
_RUNS_A_SETUP = lazy_pattern(r"\b(?:install|setup|bootstrap)[\w-]{0,20}\.(?:sh|ps1|py)\b")
_HAS_A_STAND_IN = lazy_pattern(
    r"(?i)\b(?:npx|uvx|bunx|pipx run) |not (?:installed|available|found)|unavailable|\bor curl\b|未安装|不可用"
)
_IS_ABOUT_INSTALLING = lazy_pattern(r"(?i)\binstalls?\b|安装")
_MANY_USES = 4
_CHARACTERS_A_USE = 1000  # at most, on a page that is about one program
_MOST_PLACES = 200  # that are looked at in one file


def needed_programs(body: Body) -> dict[str, Span]:
    """Each with the place that shows the need."""
    needed: dict[str, Span] = {}
    commands = _commands(body)
    for name, span in chain(
        _main_programs(body, commands),
        _listed_programs(body),
        _programs_of_main_script(body),
        _busy_programs(body, commands),
    ):
        needed.setdefault(name, span)
    return {name: span for name, span in needed.items() if not _is_provided(name, body)}


def _main_programs(body: Body, commands: list[re.Match[str]]) -> Iterator[tuple[str, Span]]:
    """The program that most of the commands start, if the skill is named after it or says that it needs it."""
    counts = _uses_by_program(commands)
    for name, uses in counts.most_common(2):
        first = next(command for command in commands if command[1] == name)
        is_main = 2 * uses >= counts.total() and first.start() - body.start < 2 * OPENING and not body.is_a_guide
        is_needed = is_main and (_is_said_to_be_needed(name, body) or _is_implied(body, name, uses))
        if is_needed and (_is_named_after(body, name) or not body.is_one_of_the_ways(first.end())):
            yield name, Span(*first.span(1))


def _busy_programs(body: Body, in_blocks: list[re.Match[str]]) -> Iterator[tuple[str, Span]]:
    """A program whose commands fill the page, in blocks or in sentences, is needed whatever the page says."""
    inline = islice(_INLINE_COMMAND.finditer(body.text, body.start), _MOST_PLACES)
    in_sentences = [command for command in inline if body.language_at(command.start()) is None]
    # With no option or argument among them, they may be a list of phrases.
    commands = in_blocks + (in_sentences if any(_HAS_AN_ARGUMENT.search(c[0]) for c in in_sentences) else [])
    counts = _uses_by_program(commands)
    for name, uses in counts.most_common(1):
        first = min(Span(*command.span(1)) for command in commands if command[1] == name)
        fills_the_page = uses >= max(_MANY_USES, len(body.text) / _CHARACTERS_A_USE, 2 * counts.total() / 3)
        if not fills_the_page or first.start - body.start > OPENING or (name in _HELPERS and not body.scripts):
            continue
        is_its_own = name not in _KNOWN and (has_code(body.skill) or ships_a_file_named(body.skill, name))
        has_another_way = _HAS_ANOTHER_WAY.search(body.text) or body.is_one_of_the_ways(first.end)
        if not (is_its_own or has_another_way or body.is_a_guide):
            yield name, first


def _uses_by_program(commands: list[re.Match[str]]) -> Counter[str]:
    return Counter(command[1] for command in commands if command[1] not in _ALWAYS_THERE)


def _commands(body: Body) -> list[re.Match[str]]:
    text = body.text
    if body.shell_blocks or " -" not in text:
        # The lines of a here-document are text.
        blocks = ((start, end if (at := text.find("<<", start, end)) < 0 else at) for start, end in body.shell_blocks)
        return [command for block in blocks for command in _COMMAND.finditer(text, *block)]
    plain = (block for block, language in body.blocks if language in ("", "text"))
    return [command for block in plain for command in _LOOSE_COMMAND.finditer(text, *block)]


def _listed_programs(body: Body) -> Iterator[tuple[str, Span]]:
    for found in islice(_KNOWN_NAME.finditer(body.text, body.start), _MOST_PLACES):
        before, after = around(body.text, *found.span())
        if len(before) > 40 or "|" in before or body.language_at(found.start()) is not None:
            continue
        is_up_front = found.start() - body.start < OPENING
        is_among_needs = LISTS_NEEDS.search(body.lead_in(found.start(), 1))
        # A list at the foot of a page also has what single features use.
        is_central = is_up_front or found[0] == "jq" or found[0] in body.skill.description.lower()
        is_an_item = is_among_needs and is_central and re.match(r"[-*] .*[`[]\Z", before)
        is_stated = is_an_item or ((is_up_front or is_among_needs) and IS_NEEDED.search(before))
        is_limited = IS_OPTIONAL.search(before + after) or _IS_FOR_ONE_JOB.search(before + after)
        if is_stated and not (is_limited or body.is_one_of_the_ways(found.start()) or body.is_a_guide):
            yield found[0], Span(*found.span())


def _programs_of_main_script(body: Body) -> Iterator[tuple[str, Span]]:
    if body.main_script:
        code, first = body.main_script
        is_shell = body.text.endswith(".sh", 0, first.end)
        if is_shell and _PIPES_TO_JQ.search(code) and not _GOES_ON_WITHOUT_JQ.search(code):
            yield "jq", first


def _is_named_after(body: Body, name: str) -> bool:
    return f"-{name}-" in f"-{body.skill.name.lower()}-"


def _is_implied(body: Body, name: str, uses: int) -> bool:
    if name == "uv":
        runs_a_script = any("uv run" in around(body.text, *script.span)[0] for script in body.scripts)
        return runs_a_script and not re.search(r"\bpython3? [\w{~./]", body.text)
    if name in _KNOWN and f"Bash({name}" in body.text[: body.start] and body.text.count("Bash(", 0, body.start) == 1:
        return True  # the one program that its `allowed-tools` names
    length = len(body.text) - body.start
    is_an_aside = (uses < 3 and length > OPENING // 2) or length > uses * OPENING
    if is_an_aside or _HAS_ANOTHER_WAY.search(body.text) or has_code(body.skill):  # its code goes by its own name
        return False
    is_known = name in _CONVERTERS or (name == "gh" and _IS_ABOUT_GITHUB.search(body.skill.description))
    opening = body.text[: body.start + 500]
    is_its_subject = any(_IS_CALLED_A_PROGRAM.match(opening, mention.end) for mention in find_word(opening, name))
    return bool(is_known or is_its_subject or (body.shell_blocks and _is_named_after(body, name)))


def _is_said_to_be_needed(name: str, body: Body) -> bool:
    for mention in find_word(body.text[: body.start + OPENING], name):
        before, after = around(body.text, *mention)
        is_needed = IS_NEEDED.search(before[-30:]) or IS_NEEDED.search(after[:24])
        is_unsure = IS_OPTIONAL.search(before + after) or re.search(r"(?i)\b(?:if|not)\b", before + after)
        if is_needed and not (is_unsure or re.search(r"[|#]", before)) and body.language_at(mention.start) is None:
            return True
    return False


def _is_provided(name: str, body: Body) -> bool:
    """Whether the skill ships, fetches or installs it, looks for it first, or has another way.

    `requires.bins` would hide such a skill from the very agent that is to carry out those steps.
    """
    text = body.text
    marks = [f"alias {name}=", f"{name}() ", f"scripts/{name}", f"bin/{name}", f"./{name}", f"{name}.sh", f"{name}.py"]
    marks += [f"which {name}", f"command -v {name}", f"install {name}"]
    if any(mark in text for mark in marks) or _IS_ABOUT_INSTALLING.search(body.skill.description):
        return True
    lines = [name.join(around(text, *mention)) for mention in find_word(text, name)]
    if any(map(_HAS_A_STAND_IN.search, lines)):
        return True
    if name in _KNOWN:
        return any(re.search(r"(?i)\binstall\b|安装", line) for line in lines) or bool(_RUNS_A_SETUP.search(text))
    # A package is often named otherwise than its program, so any such step counts.
    return bool(_INSTALLS.search(text, body.start) or _RUNS_A_SETUP.search(text, body.start))
