"""The scripts and pages that a skill sends the agent to, and does not ship."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice, takewhile

from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Span
from linters.model.markdown.links import broken_links
from linters.model.shipped_files import SCRIPT_EXTENSIONS, ships_a_file_named
from linters.project.collection import Collection
from linters.rules.content.body import OPENING, Body
from linters.rules.content.words import around

_SCRIPT = "|".join(SCRIPT_EXTENSIONS)
_PATH = r"(?:[\w.-]{1,80}[/\\]){0,6}\w[\w.-]{0,80}?"
_END = r"(?![A-Za-z0-9_/*<{-]|\.[A-Za-z])"
_FROM_BASE_DIR = PrefixedPattern(
    rf"\{{baseDir\}}[/\\]({_PATH}\.(?:{_SCRIPT}|md)|(?:scripts|bin)/[\w-]{{1,80}}){_END}", "{baseDir}"
)
_FROM_A_STAND_IN = PrefixedPattern(
    r"(?i:(?:(?<=[<{$])|(?<=<path-to-)|(?<=<this-)|(?<=CLAUDE_))skill[-_ ]?(?:dir(?:ectory)?|path|root|folder)?)"
    rf"[>}}]{{0,2}}\"?/({_PATH}\.(?:{_SCRIPT})){_END}",
    "skill",
)
_FROM_A_ROOT = PrefixedPattern(rf"skills/(?=([\w.-]{{1,100}})/({_PATH}\.(?:{_SCRIPT})){_END})", "skills/")
_SCRIPTS = PrefixedPattern(rf"(scripts[/\\]{_PATH}\.(?:{_SCRIPT})){_END}", "scripts/", "scripts\\")
_PAGES = PrefixedPattern(rf"(references?[/\\]{_PATH}\.md){_END}", "reference")

_STARTS_A_PATH = lazy_pattern(r"(?:^|[^A-Za-z0-9_/\\.}>$~@-])(?:\.[/\\])?\Z")
_RUNNERS = r"\b(?:python[23]?|py|node|bun|tsx|(?:ba|z)?sh|ruby|pwsh|source|File|[Rr]un|[Uu]se|[Ee]xecute)"
_RUNS = lazy_pattern(rf"(?:^\s*(?:\$ )?|`\./|(?:{_RUNNERS}|运行|执行|调用|使用) ?[`\"']?)(?:\.[/\\])?\Z")
_IS_NO_INSTRUCTION = lazy_pattern(
    r"(?i)\b(?:examples?|e\.g|such as|like|would|creat(?:e|es|ed)|generated|optional|planned|todo|touch|mkdir"
    r"|(?:save|write|move|add|output)s?\b[^.]{0,40} (?:to|in|as)"
    r"|if (?:it )?(?:exists|present|available)|does not exist|if it has|if the user (?:needs|wants)|repos? that)\b"
    r"|> ?[\w./{}]+\.\w+$|例如|比如|创建|写入|保存|可选|如果?(?:存在|有)"
    r"|\b(?:foo|bar|xxx?|your|my)[_.-]|/[xyz]\.|\| ?`\./"
)
_IS_MADE_HERE = lazy_pattern(
    r"(?i)(?:\bcreate|\bsave (?:\w+ ){0,2}(?:as|to)|创建|写入|保存为|(?:保存|整理|记录|追加).{0,8}到):? ?[`~/.]{0,3}\Z"
)
# What comes just before a path that is an option's value, or that starts from another skill's folder.
_BELONGS_TO_ANOTHER = lazy_pattern(
    r"(?:--[\w-]+[ =]|\(\"[\w-]{1,60}\", |(?:\w[:-]\w{1,30}[`*]{1,2}|skill|技能)(?:'s| ?[→—+]| ?中?的)? ?\(?)[`\"]?\Z"
)
_NAMES_ITS_SKILL = lazy_pattern(r"(?:`|\w-\w+) skill\b|-skill`|` (?:in|of|from) `\w+-[\w-]+`")
_NAMES_ANOTHER_SKILL = lazy_pattern(r"\bskill `?\w+-\w|\w-\w+`? ?技能")
_IS_NOT_HERE = lazy_pattern(r"(?im)\bupstream\b|^[#* ]+(?:future|planned|roadmap)\b")
_SPEAKS_OF_A_PROJECT = lazy_pattern(r"(?i)\brepo|\bcd \w|\bclone\b|\bcreate an? \w+ script")
_IS_ABOUT_SKILLS = lazy_pattern(
    r"skills?[-_](?:creat|forge|build|writ|mak|develop|templ|review)|^_?template$|(?:creat|writ)\w{0,3}-skill"
)
_WORKS_ELSEWHERE = lazy_pattern(r"git clone |\ncd (?![^\n]{0,200}(?i:skill|baseDir))")
_INTERPRETERS = ("python ", "python3 ", "node ", "bash ")
_BARE_SCRIPT = PrefixedPattern(
    rf"(?<=\n)(?:{'|'.join(_INTERPRETERS)})(?:\./)?(\w[\w.-]{{0,80}}\.(?:{_SCRIPT})){_END}", *_INTERPRETERS
)
_ANY_PROGRAM = lazy_pattern(r"(?:app|main|manage|script|server|setup|index|train|test\w*)\.")
_GETS_CODE_ELSEWHERE = lazy_pattern(
    r"(?i)\bclone\b|\bcd (?![^\n]{0,200}(?:skill|baseDir))|\bwget |\bcurl [^\n]{0,200}-o|github\.com/|<<"
)
_SETS_THE_STAND_IN = lazy_pattern(r"(?i)\bskill_?(?:dir|path|root)=")
_RUNS_A_PATH = lazy_pattern(r"\b(?:python3?|node|bun|tsx|(?:ba)?sh|run) \S{1,150}\Z")
_IS_NOT_SHIPPED = lazy_pattern(r"\.\.|(?:^|/)(?:node_modules|dist|build|\.?venv)/|script[-_]?name")
_FOLDERS_ABOVE = 4
_MOST_PATHS = 500  # that are looked at in one file


def absent_files(body: Body, collection: Collection) -> dict[str, Span]:
    """Each with the place that names it."""
    absent = {path: span for path, span in _absent_paths(body) if not _is_borrowed(body, path, span, collection)}
    for path, span in _absent_scripts(body):
        absent.setdefault(path, span)
    for target, span in broken_links(body.skill.source, body.start):
        if not target.startswith("..") and not target.endswith("/SKILL.md"):  # those lead to other skills
            absent.setdefault(target.removeprefix("{baseDir}/").removeprefix("./").partition("#")[0], span)
    return absent


def _absent_paths(body: Body) -> Iterator[tuple[str, Span]]:
    """Yields each path once. Links are left out: they have a reader of their own."""
    text, folder = body.text, body.skill.folder.path
    seen = set()
    is_about_skills = _IS_ABOUT_SKILLS.search(os.path.basename(folder))  # its paths are samples
    for pattern in (_FROM_BASE_DIR,) if is_about_skills else (_FROM_BASE_DIR, _SCRIPTS, _PAGES):
        works_elsewhere = None
        for mention in islice(pattern.finditer(text, body.start), _MOST_PATHS):
            path = mention[1].replace("\\", "/")
            if path in seen or path.startswith("..") or "node_modules" in path:
                continue
            if os.path.exists(os.path.join(folder, path)) or _IS_MADE_HERE.search(around(text, *mention.span())[0]):
                seen.add(path)
            elif _is_instruction(text, mention, pattern) and (
                pattern is _FROM_BASE_DIR or not body.is_sample(mention.start())
            ):
                seen.add(path)
                if works_elsewhere is None:
                    works_elsewhere = pattern is _SCRIPTS and bool(_WORKS_ELSEWHERE.search(text))
                if pattern is _FROM_BASE_DIR or not (works_elsewhere or _is_anothers(body, path, mention.start())):
                    yield path, Span(*mention.span(1))


def _absent_scripts(body: Body) -> Iterator[tuple[str, Span]]:
    """Those that a command starts from the skill's folder, with neither `{baseDir}` nor `scripts/` at the start."""
    text, folder = body.text, body.skill.folder
    if _IS_ABOUT_SKILLS.search(folder.name):
        return
    seen = set()
    for span in chain(_through_own_folder(body), _by_name_alone(body)):
        path = text[slice(*span)].replace("\\", "/")
        if path in seen or _IS_NOT_SHIPPED.search(path):
            continue
        seen.add(path)
        before, after = around(text, *span, 200)
        is_run = body.is_command(span.start) or _RUNS_A_PATH.search(before)
        if is_run and not os.path.exists(os.path.join(folder.path, path)):
            first = text.find(os.path.basename(path), body.start)
            is_made_here = _IS_NO_INSTRUCTION.search(" ".join(around(text, first, first)))
            if not (is_made_here or _IS_NO_INSTRUCTION.search(before + path + after[:60])):
                yield path, span


def _through_own_folder(body: Body) -> Iterator[Span]:
    """After `skills/` and its name, or after the page's own stand-in, such as `<skill-dir>`."""
    for mention in islice(_FROM_A_ROOT.finditer(body.text, body.start), _MOST_PATHS):
        if mention[1] == body.skill.folder.name:
            yield Span(*mention.span(2))
    mentions = list(islice(_FROM_A_STAND_IN.finditer(body.text, body.start), _MOST_PATHS))
    if mentions and not _SETS_THE_STAND_IN.search(body.text):
        yield from (Span(*mention.span(1)) for mention in mentions)


def _by_name_alone(body: Body) -> Iterator[Span]:
    """As in `python tidy.py`. Only an opening command counts, since later ones often run a project's files."""
    commands = _BARE_SCRIPT.finditer(body.text, body.start)
    absent = [
        Span(*command.span(1))
        for command in takewhile(lambda command: command.start() - body.start <= OPENING, commands)
        if body.text.find(command[1], body.start) == command.start(1)  # one named before may have been explained
        and not (_ANY_PROGRAM.match(command[1]) or ships_a_file_named(body.skill, command[1]))
    ]
    if absent and not (body.is_a_guide or _GETS_CODE_ELSEWHERE.search(body.text)):
        yield from absent


def _is_instruction(text: str, mention: re.Match[str], pattern: PrefixedPattern) -> bool:
    before, after = around(text, *mention.span(), 200)
    is_link = before.removesuffix("./").endswith(("](", "]: ")) or after.lstrip("`*").startswith("](")
    if is_link or _IS_NO_INSTRUCTION.search(before + mention[0] + after[:60]):
        return False
    if pattern is _FROM_BASE_DIR:
        return True
    if pattern is _SCRIPTS and "  # " in before:
        return False  # a remark on what another command does
    if pattern is _SCRIPTS and not (before + after).strip() and not mention.string.endswith("sh\n", 0, mention.start()):
        return False  # alone on its line, it is an entry in a list of files
    if _BELONGS_TO_ANOTHER.search(before[-60:]) and not re.search(r"(?i)this skill|本技能", before):
        return False
    return bool(_STARTS_A_PATH.search(before[-3:]) and (pattern is _PAGES or _RUNS.search(before)))


def _is_anothers(body: Body, path: str, offset: int) -> bool:
    """Whether the path starts from the plugin or repository that holds the skill, or from a skill just named."""
    lead = body.text[max(offset - 160, body.start) : offset]
    starts = [os.path.join(*[os.pardir] * up) for up in range(1, _FOLDERS_ABOVE + 1)]
    starts += [os.path.join(os.pardir, word) for word in set(re.findall(r"[a-z][a-z0-9-]+", lead))]
    is_there = any(os.path.exists(os.path.join(body.skill.folder.path, start, path)) for start in starts)
    nearby = "\n".join(lead.split("\n")[-2:]) + around(body.text, offset, offset, 120)[1]
    if path.startswith("scripts/") and not os.path.isdir(os.path.join(body.skill.folder.path, "scripts")):
        # A skill with no scripts of its own often works on a project that has some.
        is_far_down = offset - body.start > OPENING
        is_in_passing = is_far_down or (body.language_at(offset) is None and len(body.text) > 2 * OPENING)
        is_there = is_there or is_in_passing or path.count("/") > 1 or bool(_SPEAKS_OF_A_PROJECT.search(nearby))
    return is_there or bool(_NAMES_ITS_SKILL.search(nearby) or _IS_NOT_HERE.search(lead))


def _is_borrowed(body: Body, path: str, span: Span, collection: Collection) -> bool:
    """Whether a skill that the page names ships the file, or the line says that it is another skill's."""
    if body.text.endswith(("{baseDir}/", "{baseDir}\\"), 0, span.start):
        return False
    named = filter(None, map(collection.by_folder.get, _words_of(body)))
    says_so = _NAMES_ANOTHER_SKILL.search(" ".join(around(body.text, *span, 200)))
    return bool(says_so) or any(os.path.exists(os.path.join(other.folder.path, path)) for other in named)


@lru_cache(1)
def _words_of(body: Body) -> frozenset[str]:
    return frozenset(re.findall(r"[a-z][a-z0-9-]+", body.text))
