"""The scripts and pages of its own that a skill tells the agent to run or read."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import islice

from linters.base.patterns import lazy_pattern
from linters.base.source import Span
from linters.model.shipped_files import SCRIPT_EXTENSIONS

_SCRIPT = "|".join(SCRIPT_EXTENSIONS)
_PATH = r"(?:[\w.-]{1,80}[/\\]){0,6}\w[\w.-]{0,80}?"
_END = r"(?![A-Za-z0-9_/*<{-]|\.[A-Za-z])"
_FROM_BASE_DIR = lazy_pattern(rf"\{{baseDir\}}[/\\]({_PATH}\.(?:{_SCRIPT}|md)|(?:scripts|bin)/[\w-]{{1,80}}){_END}")
_SCRIPTS = lazy_pattern(rf"(scripts[/\\]{_PATH}\.(?:{_SCRIPT})){_END}")
_PAGES = lazy_pattern(rf"(references?[/\\]{_PATH}\.md){_END}")

_STARTS_A_PATH = lazy_pattern(r"(?:^|[^A-Za-z0-9_/\\.}>$~@-])(?:\.[/\\])?\Z")
_RUNNERS = r"\b(?:python[23]?|py|node|bun|tsx|(?:ba|z)?sh|ruby|pwsh|source|File|[Rr]un|[Uu]se|[Ee]xecute)"
_RUNS = lazy_pattern(rf"(?:^\s*(?:\$ )?|`\./|(?:{_RUNNERS}|运行|执行|调用|使用) ?[`\"']?)(?:\.[/\\])?\Z")
_IS_NO_INSTRUCTION = lazy_pattern(
    r"(?i)\b(?:examples?|e\.g|such as|like|would|creat(?:e|es|ed)|optional|planned|todo|touch|mkdir"
    r"|(?:save|write|move|add|output)s?\b[^.]{0,40} (?:to|in|as)|if (?:it )?(?:exists|present|available))\b"
    r"|> ?[\w./{}]+\.\w+$|例如|比如|创建|写入|保存|可选|如果?(?:存在|有)|\b(?:foo|bar|xxx?|your|my)[_.-]"
)
# What comes just before a path that is an option's value, or that starts from another skill's folder.
_BELONGS_TO_ANOTHER = lazy_pattern(
    r"(?:--[\w-]+[ =]|(?:\w[:-]\w{1,30}[`*]{1,2}|skill|技能)(?:'s| ?→| ?中?的)? ?\(?)[`\"]?\Z"
)
_IS_ABOUT_SKILLS = lazy_pattern(r"skills?[-_](?:creat|forge|build|writ|mak|develop|templ)|(?:creat|writ)\w{0,3}-skill")
_WORKS_ELSEWHERE = lazy_pattern(r"git clone |\ncd (?![^\n]{0,200}(?i:skill|baseDir))")
_FOLDERS_ABOVE = 3
_MOST_PATHS = 500  # that are looked at in one file


def absent_files(text: str, body_start: int, folder: str) -> Iterator[tuple[str, Span]]:
    """Yields each path once. Links are left out: they have a reader of their own."""
    seen = set()
    is_about_skills = _IS_ABOUT_SKILLS.search(os.path.basename(folder))  # its paths are samples
    for pattern in (_FROM_BASE_DIR,) if is_about_skills else (_FROM_BASE_DIR, _SCRIPTS, _PAGES):
        works_elsewhere = None
        for mention in islice(pattern.finditer(text, body_start), _MOST_PATHS):
            path = mention[1].replace("\\", "/")
            if path in seen or path.startswith(".."):
                continue
            if os.path.exists(os.path.join(folder, path)):
                seen.add(path)
            elif _is_instruction(text, mention, pattern):
                seen.add(path)
                if works_elsewhere is None:
                    works_elsewhere = pattern is _SCRIPTS and bool(_WORKS_ELSEWHERE.search(text))
                if pattern is _FROM_BASE_DIR or not (works_elsewhere or _is_nearby(path, folder)):
                    yield path, Span(*mention.span(1))


def _is_instruction(text: str, mention: re.Match[str], pattern: re.Pattern[str]) -> bool:
    before = text[max(mention.start() - 200, 0) : mention.start()].rpartition("\n")[2]
    after = text[mention.end() : mention.end() + 200].partition("\n")[0]
    is_link = before.removesuffix("./").endswith(("](", "]: ")) or after.lstrip("`*").startswith("](")
    if is_link or _IS_NO_INSTRUCTION.search(before + mention[0] + after[:60]):
        return False
    if pattern is _FROM_BASE_DIR:
        return True
    if _BELONGS_TO_ANOTHER.search(before[-60:]) and not re.search(r"(?i)this skill|本技能", before):
        return False
    return bool(_STARTS_A_PATH.search(before[-3:]) and (pattern is _PAGES or _RUNS.search(before)))


def _is_nearby(path: str, folder: str) -> bool:
    """Whether the path starts from the plugin or the repository that holds the skill."""
    return any(os.path.exists(os.path.join(folder, *[os.pardir] * up, path)) for up in range(1, _FOLDERS_ABOVE + 1))
