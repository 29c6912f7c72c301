"""The skills that a page names outside a table: in a list of routes, or in a sentence."""

import re
from collections.abc import Callable, Iterator

from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Span
from linters.model.markdown.mentions import Mention

_NAME = r"[a-z][a-z0-9]{0,40}(?:[-_][a-z0-9]{1,40}){0,9}"
_MARKED = rf"(?:\*\*`|`|\*\*)[/$]?({_NAME})(?:`\*\*|`|\*\*)"
_BULLET = lazy_pattern(r"[ \t>]{0,40}(?:[-*+•]|\d{1,3}[.)])[ \t]+")
_LEADS_AN_ENTRY = lazy_pattern(rf"{_MARKED}(?= ?(?:[:：—–(（]|--? |$))")
_ENDS_AN_ENTRY = lazy_pattern(
    rf"(?:→|->|=>|[:：,，](?:\*\*)?)(?: ?(?:use|load|invoke|使用|加载|调用|用))? ?{_MARKED}(?= ?(?:[.。(（—–]|- |$))"
)
_BEFORE_THE_WORD = lazy_pattern(
    rf"(?:{_MARKED}|(?<![\w`*/:.-])([a-z][a-z0-9]{{0,40}}(?:-[a-z0-9]{{1,40}}){{1,9}})) ?\Z"
)
_AFTER_THE_WORD = lazy_pattern(rf" ?{_MARKED}")
_THE_WORD = PrefixedPattern(r"[Ss]kill(?![\w/'’-]|\.\w)|技能", "skill", "技能")
_IN_CODE = lazy_pattern(rf"`[/$]?(?:[\w-]{{1,40}}:)?({_NAME})`")
_SENDS_THERE = lazy_pattern(
    r"(?i)(?:\b(?:use|invoke|load|call|run|see|read|follow|(?:route|switch|delegate|defer|hand off|refer) to)"
    r"(?: the)? |(?:使用|调用|加载|读取|参见|交给|改用|转到) ?)\Z"
)
_IS_NO_ORDER = lazy_pattern(
    r"(?i)\b(?:if|when|where)\b[^.]{0,80}\b(?:available|installed|present|exists?|have)\b"
    r"|\b(?:examples?|e\.g|such as|optional(?:ly)?|planned|soon|future"
    r"|install|built-in|external|plugin|creates|not use|never|https?)\b"
    r"|例如|比如|示例|可选|安装|内置|如果?有"
)
_STAND_IN = lazy_pattern(
    r"(?:^|[-_])(?:this|that|each|one|any|my|your|some|other|another|existing|new|example|sample|foo|bar|name|x+|[abyz])(?:$|[-_])"
)
_LONG_NAME = lazy_pattern(
    r"(?<![A-Za-z0-9_`*/\\.@:=-])(`|\*\*|)([a-z][a-z0-9]{0,40}(?:-[a-z0-9]{1,40}){1,9})\1(?![A-Za-z0-9_`*/\\-]|\.\w)"
)
_POINTS_AT = lazy_pattern(
    r"(?i)(?:\b(?:use|invoke|load|see|prefer|(?:rout|switch|delegat|defer|refer|hand)\w{0,4}(?: off)? to)(?: the)? "
    r"|(?:用|加载|参见|详见|交给|转到|路由到|→| ->) ?)\Z"
)
_GOES_ON_TO = lazy_pattern(r" ?(?:[,，、+/]|,? ?(?:or|and)|[或和]) ?")
# Otherwise a bare name may be an adjective, as in `use code-review comments`.
_STANDS_ALONE = lazy_pattern(r" ?(?:[^a-z ]|\Z)| (?:skill|instead|first|for|when|if|to|or|and)\b")
_IS_CALLED_A_SKILL = lazy_pattern(r" ?(?:skill\b|技能|→)")
_NEARBY = 200  # characters of a line that are read on each side of a name


def listed_skills(body: str, is_known: Callable[[str], bool], is_router: bool) -> Iterator[Mention]:
    """The entries of each list in which most of the names are those of skills. `body` has its samples blanked."""
    for lead_in, entries in _lists(body):
        # Elsewhere than in a router, a list may mix skills with agents, tools or steps.
        is_of_skills = is_router or (re.search("skill|技能", lead_in) and "agent" not in lead_in)
        for mentions in zip(*entries, strict=True):  # those that lead the entries, then those that end them
            named = list(filter(None, mentions))
            known = {name for name, _ in named if is_known(name)}
            if len(known) > 1 and 2 * len(known) > len({name for name, _ in named}):
                yield from (found for found in named if found.name in known or (is_of_skills and _fits(found, known)))


def _fits(mention: Mention, known: set[str]) -> bool:
    """Among names of several words, a single word is more often a step or a tool."""
    return "-" in mention.name or any("-" not in name for name in known)


def _lists(body: str) -> Iterator[tuple[str, list[tuple[Mention | None, Mention | None]]]]:
    """Each list, with the line before it in lower case."""
    lead_in = ""
    entries: list[tuple[Mention | None, Mention | None]] = []
    for line in re.finditer(r"(?m)^.*\S", body):
        if bullet := _BULLET.match(body, *line.span()):
            leading = _LEADS_AN_ENTRY.match(body, bullet.end(), line.end())
            ending = _ENDS_AN_ENTRY.search(body, bullet.end(), line.end())
            entries.append((_mention(leading) if leading else None, _mention(ending) if ending else None))
        elif not line[0][0].isspace():
            if entries:
                yield lead_in.lower(), entries
            lead_in, entries = line[0], []
    yield lead_in.lower(), entries


def may_name_a_skill(text: str) -> bool:
    return any(_words_beside_a_name(text))


def _words_beside_a_name(text: str) -> Iterator[re.Match[str]]:
    for word in _THE_WORD.finditer(text):
        before = text[max(word.start() - 80, 0) : word.start()].removesuffix(" ").rpartition(" ")[2]
        if "-" in before[1:] or before.endswith(("`", "*")) or _AFTER_THE_WORD.match(text, word.end()):
            yield word


def skills_in_sentences(body: str, is_known: Callable[[str], bool]) -> Iterator[Mention]:
    """As in "use the `notes` skill". A name that no skill has counts only where the sentence sends the agent there."""
    for word in _words_beside_a_name(body):
        start = max(word.start() - _NEARBY, 0)
        before = _BEFORE_THE_WORD.search(body, max(word.start() - 80, 0), word.start())
        if named := before or _AFTER_THE_WORD.match(body, word.end()):
            mention = _mention(named)
            lead = body[start : min(named.start(), word.start())].rpartition("\n")[2]
            is_order = named[1] and _SENDS_THERE.search(lead[-30:])
            if is_known(mention.name) or (is_order and is_meant(body, mention)):
                yield mention


def skills_in_code(body: str, is_known: Callable[[str], bool]) -> Iterator[Mention]:
    """In a router, a skill's name in backticks is a route wherever it stands, and so is what it says to use."""
    for code in _IN_CODE.finditer(body):
        mention = _mention(code)
        is_order = _SENDS_THERE.search(body[max(code.start() - 30, 0) : code.start()])
        looks_like_a_skill = "-" in mention.name and code[0] == f"`{mention.name}`"
        if is_known(mention.name) or (is_order and looks_like_a_skill and is_meant(body, mention)):
            yield mention


def pointers_to(text: str, name: str) -> Iterator[Mention]:
    """As in `For tides, use sea-level or tide-gauge` and `Tides → tide-gauge`. One word is too often no name."""
    last_end = None
    for found in _LONG_NAME.finditer(text):
        start, end = found.span()
        goes_on = last_end is not None and _GOES_ON_TO.fullmatch(text, last_end, start)
        is_pointed_at = goes_on or _POINTS_AT.search(text, max(start - 30, 0), start)
        if (is_pointed_at and (found[1] or _STANDS_ALONE.match(text, end))) or _IS_CALLED_A_SKILL.match(text, end):
            last_end = end
            if found[2] == name:
                yield _mention(found)


def is_meant(text: str, mention: Mention) -> bool:
    """False for a stand-in such as `my-skill`, and where the line gives an example or allows for a missing skill."""
    start, end = mention.span
    before = text[max(start - _NEARBY, 0) : start].rpartition("\n")[2]
    after = text[end : end + _NEARBY].partition("\n")[0]
    return not (_STAND_IN.search(mention.name) or _IS_NO_ORDER.search(f"{before} {after}"))


def _mention(found: re.Match[str]) -> Mention:
    group = found.lastindex or 0
    return Mention(found[group], Span(*found.span(group)))
