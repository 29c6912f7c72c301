"""Finds skill names in a table cell or a list: in backticks, in bold, as links or bare."""

import re
from collections.abc import Callable
from typing import NamedTuple

from linters.base.patterns import lazy_pattern
from linters.base.source import Span

_ONE_NAME = lazy_pattern(r"(`|\*\*)([a-z0-9-]+)\1(?:\Z|:| - )")
_ITEM = (
    r"~~.*?~~|<br */?>|[(（][^()（）]*[)）]"
    r"|[*_]{0,3}\[\[(?P<wiki>[^\[\]]+)\]\][*_]{0,3}"
    r"|[*_]{0,3}\[(?P<label>[^\[\]]*)\]\((?P<target>[^()\s]*)[^()]*\)[*_]{0,3}"
    r"|[*_]{0,3}`+(?P<code>[^`]+)`+[*_]{0,3}"
    r"|(?P<emphasis>\*{1,3}|__)(?P<bold>[^*`\[]+?)(?P=emphasis)"
    r"|(?P<bare>(?:(?!\s(?:or|and|then|[-—–])\s)[^~<>(（`*\[、，,；;：:+&→/|])+)"
    r"|\s(?:or|and|then)\s|(?P<remark>\s[-—–]\s|[:：])"
)
_SLUG = r"[a-z0-9]+(?:[-_.][a-z0-9]+)*"
_NO_SKILL = frozenset({"none", "n", "a", "na", "tbd", "todo", "self", "any", "all", "etc", "or", "and", "skill", "无"})
_MOST_CHARACTERS = 2000  # of one cell or entry
_TRIMMED = " \t\u3000*_`\"'“”「」.。\\"


class Mention(NamedTuple):
    name: str
    span: Span  # of the name alone, without its markup


def read_mentions(text: str, start: int, is_known: Callable[[str], bool]) -> list[Mention]:
    """`text` stands at `start` in its file. A bare word counts only if it is known or looks like a name."""
    if (simple := _ONE_NAME.match(text)) and simple[2] not in _NO_SKILL:
        return [Mention(simple[2], Span(start + simple.start(2), start + simple.end(2)))]
    mentions: list[Mention] = []
    has_markup = "`" in text or "**" in text or "](" in text
    for item in re.finditer(_ITEM, text[:_MOST_CHARACTERS]):
        if item["remark"] and mentions:
            break
        group = _naming_group(item, is_known)
        if group is None:
            continue
        for name in _names_in(item[group], group, is_known):
            at = start + item.start(group) + item[group].rindex(name)
            is_prose = name.lower() in _NO_SKILL or (group == "bare" and "-" not in name and has_markup)
            if is_known(name) or not is_prose:
                mentions.append(Mention(name, Span(at, at + len(name))))
    return mentions


def with_markup(text: str, within: Span, mention: Mention) -> Span:
    """A mention with its backticks, its link or its path. Where several names share those, the name alone."""
    for item in re.compile(_ITEM).finditer(text, *within):
        if item.start() <= mention.span.start < item.end():
            is_shared = item["bare"] or re.search(r"[、，,]| [/+] ", item["code"] or item["bold"] or "")
            return mention.span if is_shared else Span(*item.span())
    return mention.span


def _naming_group(item: re.Match[str], is_known: Callable[[str], bool]) -> str | None:
    if item["target"] is None:
        return next((group for group in ("code", "bold", "bare", "wiki") if item[group]), None)
    label = item["label"].strip(_TRIMMED)
    if item["target"].startswith(("http://", "https://")):  # it says itself that it lives elsewhere
        return "label" if is_known(label) else None
    names_a_folder = item["target"].lower().endswith("/skill.md")
    return "target" if names_a_folder and not (is_known(label) or re.fullmatch(_SLUG, label)) else "label"


def _names_in(written: str, group: str, is_known: Callable[[str], bool]) -> list[str]:
    name = written.strip(_TRIMMED)
    if is_known(name):
        return [name]
    if group == "code" and is_known(unqualified := name.rpartition(":")[2]):  # `plugin:name`
        return [unqualified]
    *folders, file = name.replace("\\", "/").split("/")
    if folders and file.lower() == "skill.md":
        return folders[-1].split()[-1:]
    if group == "bare":
        return _bare_names(name, is_known)
    names = [part.strip(_TRIMMED).lstrip("/$@") for part in re.split(r"[、，,]| [/+] ", name)]
    return [name for name in names if is_known(name) or _is_marked_name(name, group)]


def _bare_names(phrase: str, is_known: Callable[[str], bool]) -> list[str]:
    words = re.findall(r"[A-Za-z0-9][A-Za-z0-9_.-]*[A-Za-z0-9]", phrase)
    words = [word for word in words if re.search("[A-Za-z]", word) and not word.lower().endswith(".md")]
    if len(words) == 1 and not any(map(str.isalpha, phrase.replace(words[0], ""))):
        return words if "-" in words[0] or is_known(words[0]) or re.fullmatch(_SLUG, words[0]) else []
    if all(map(is_known, words)) or (not phrase.isascii() and all("-" in word for word in words)):
        return words
    return [word for word in words if "-" in word and is_known(word)]


def _is_marked_name(name: str, group: str) -> bool:
    if group == "code":
        return bool(re.fullmatch(r"\w[\w:-]*", name))
    return bool(re.fullmatch(r"[A-Za-z0-9][\w-]*(?: [A-Z][\w-]*){0,3}", name, re.ASCII))
