"""Links from a skill to files beside it."""

import os
import re
from collections.abc import Iterator
from urllib.parse import unquote

from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Source, Span
from linters.model.markdown.literal import is_inline_code, without_samples

_BASE_DIR = "{baseDir}/"  # OpenClaw's name for the skill's own folder
_TARGET = PrefixedPattern(
    r"\](?:\(|: ) *(?!https?:|#)(<[^<>\n]{1,999}>|(?:[^\s()]|\([^\s()]*\)){1,999})", "](", "]: ", flags=re.ASCII
)
_BLANK_LINE = lazy_pattern(r"\n\s*\n")
_ESCAPE_OR_CLOSED_BRACKETS = lazy_pattern(r"\\.|\[[^\[\]]*\]")


def broken_links(source: Source, body_start: int) -> Iterator[tuple[str, Span]]:
    """Yields each missing target once, with where it is first written."""
    # Most skills have no link that even looks broken, and need no closer reading.
    written = {link[1] for link in _TARGET.finditer(source.text)}
    missing = {target for target in written if _is_missing(target.strip("<>"), source.path)}
    if not missing:
        return
    text = without_samples(source.text, body_start)
    for link in _TARGET.finditer(text):
        if link[1] in missing and _is_link(text, link):
            missing.remove(link[1])
            yield link[1].strip("<>"), Span(*link.span(1))


def relative_links(text: str) -> Iterator[tuple[str, Span]]:
    """Yields the path that each link to a file gives, and where it is written."""
    text = without_samples(text, 0)
    for link in _TARGET.finditer(text):
        path = _path_of(link[1].strip("<>"))
        if path and _is_link(text, link):
            start = link.start(1) + link[1].index(path, len(_BASE_DIR) if link[1].startswith(_BASE_DIR) else 0)
            yield path, Span(start, start + len(path))


def may_link_upwards(text: str) -> bool:
    return any(".." in unquote(link[1]) for link in _TARGET.finditer(text))


def _path_of(target: str) -> str:
    return target.removeprefix(_BASE_DIR).partition("#")[0].partition("?")[0]


def _is_link(text: str, link: re.Match[str]) -> bool:
    """Whether what surrounds `](target` or `]: target` makes a link or a link's definition of it."""
    lines_before = "\n" + text[max(link.start() - 500, 0) : link.start()]
    before = _BLANK_LINE.split(lines_before)[-1].removeprefix("\n")  # in its paragraph
    after = text[link.end() : link.end() + 500]
    if link[0].startswith("]:"):
        return bool(re.search(r"(?:^|\n) {0,3}\[[^^\]]+\Z", before) and re.match(r""" *(?:["'(].*)?(?:\n|\Z)""", after))
    is_closed = re.match(r""" *(?:"[^"]*"|'[^']*')? *\)""", after)
    is_indented_code = before.startswith(("    ", "\t")) and not before.lstrip().startswith(("-", "*"))
    is_open = "[" in _ESCAPE_OR_CLOSED_BRACKETS.sub("", before)
    return bool(is_closed) and is_open and not is_indented_code and not is_inline_code(text, link.start())


def _is_missing(target: str, skill_file: str) -> bool:
    folder = os.path.dirname(skill_file)
    path = _path_of(target)
    if not (_names_a_file(path) or _is_bare_name(path)) or os.path.exists(os.path.join(folder, path)):
        return False
    # A backslash may part folders, as on Windows, or be a Markdown escape.
    other_readings = {unquote(path).replace("\\", meaning) for meaning in ("/", "")} - {path}
    return not any(os.path.exists(os.path.join(folder, other)) for other in other_readings)


def _names_a_file(path: str) -> bool:
    """Leaves out addresses, absolute paths, and stand-ins such as `url` or `{path}`."""
    if path.startswith(("/", "~", "www.")) or "..." in path or not set(":{}<>$*@[]…").isdisjoint(path):
        return False
    stem, _, extension = path.rpartition(".")
    is_extension = extension[:1].isalpha() and extension.isalnum() and extension.isascii() and len(extension) < 9
    return "/" in path or (bool(stem) and is_extension and extension not in ("com", "org", "net", "io", "ai", "cn"))


def _is_bare_name(path: str) -> bool:
    """`LICENSE` or `setup-guide`, but no stand-in such as `url`, `IMAGE_URL`, `link1` or `链接`."""
    stand_in = r"(?i)url|uri|link|href|path|src|source|address|target|placeholder|image|file$|^\w{1,3}$|^(?:text|here)$"
    return path.endswith(("Makefile", "Dockerfile")) or (
        bool(re.fullmatch(r"[A-Za-z][\w-]*", path, re.ASCII)) and not re.search(stand_in, path)
    )
