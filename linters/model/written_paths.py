"""The paths in a page or a script that may lead into a skill's folder."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Span
from linters.model.markdown.links import may_link_upwards, relative_links
from linters.model.markdown.mentions import Mention

_SLASH = r"(?:/|\\{1,2})"
_STEPS = rf"(?:{_SLASH}[\w.@+-]{{1,100}}){{1,12}}"
_FROM_A_ROOT = PrefixedPattern(rf"""skills(?<![\w.-]skills)["']?({_STEPS})(?:#[\w-]*)?""", "skills")
_UPWARDS = PrefixedPattern(rf"(\.\.(?<![\w.]\.\.){_STEPS})(?:#[\w-]*)?", "../", "..\\")
# A program's `join(home, "skills", "notes")` or `home / "skills" / "notes"`.
_IN_PIECES = PrefixedPattern(
    r"""skills(?<=["'/]skills)["']((?: ?[,/] ?["'][\w.-]{1,100}["']){1,12})""", 'skills"', "skills'"
)
_JOINS = lazy_pattern(r"(?i)join|resolve|path| / ")
# What stands before a folder's name without saying where it is: nothing, `../`, or a variable, whole or as a piece.
_OPEN_START = lazy_pattern(
    r"""(?:(?:\A|[\s`(\[=：（]["']?)(?<![,/] ["'])(?:\.\.?/)*|["']\.\.["'] ?[,/]\s*["']"""
    r"""|(?P<variable>\$\w+|\{[\w.]+\})["']?/(?:\.\./)*|(?P<piece>\w+)(?:\(\)|\[\d\])? ?[,/]\s*["'])\Z"""
)
_ANOTHER_PLACE = lazy_pattern(r"(?i)home|te?mp(?!l)|cache|config|data|out|dest|url")
_LEAD = lazy_pattern(r"""[^\s"'`()<>\[\]=,;|，。：（]{0,200}\Z""")


class WrittenPath(NamedTuple):
    steps: list[Mention]  # each folder's name, and the file's
    span: Span
    is_from_root: bool  # the steps follow a folder named `skills`; if not, they start near the file
    lead: str = ""  # what stands before it, such as `~/.openclaw/workspace/` or `{baseDir}/`


def written_paths(text: str, is_page: bool, has_inner_skills: bool) -> Iterator[WrittenPath]:
    """Web addresses and the skills of installed packages are left out."""
    for pattern in (_FROM_A_ROOT, _UPWARDS) if is_page else (_FROM_A_ROOT, _UPWARDS, _IN_PIECES):
        for path in pattern.finditer(text):
            before = text[max(path.start() - 200, 0) : path.start()].rpartition("\n")[2]
            lead = found[0] if (found := _LEAD.search(before)) else ""
            is_list = pattern is _IN_PIECES and not _JOINS.search(before + path[0])
            if not (is_list or re.search(r"://|node_modules|\.(?:com|ai|io|sh|org|dev)/", lead)):
                steps = _steps(path[1].rstrip("."), path.start(1), r"[\w.@+-]+")
                yield WrittenPath(steps, Span(*path.span()), pattern is not _UPWARDS, lead)
    # Most links stay inside their own skill.
    for target, span in relative_links(text) if is_page and (has_inner_skills or may_link_upwards(text)) else ():
        yield WrittenPath(_steps(target, span.start, r"[^/\\]+"), span, is_from_root=False)


def paths_through(text: str, folder: str) -> Iterator[tuple[Span, str]]:
    """The folder's name and the rest of each path that starts with it, or that gets to it by an unknown way."""
    in_pieces = r"""["'](?: ?[,/]\s*["'][\w./-]{1,100}["']){1,12}"""
    for path in re.finditer(rf"{re.escape(folder)}({_STEPS}|{in_pieces})", text):
        start = _OPEN_START.search(text, max(path.start() - 80, 0), path.start())
        if start and not _ANOTHER_PLACE.search(start["variable"] or start["piece"] or ""):
            yield Span(path.start(), path.start(1)), "/".join(re.findall(r"[\w.@+-]+", path[1].rstrip(".")))


def _steps(path: str, start: int, step: str) -> list[Mention]:
    return [Mention(unquote(found[0]), Span(*found.span()).moved(start)) for found in re.finditer(step, path)]
