"""Triggers and exclusions that a sentence introduces: `Use when the user says "a"`, `当用户提到甲、乙时使用`.

The patterns run over an outline of the description: it is in lower case, and each quotation in it is blanked to
`_QUOTE` and filler, so that what a user might say is never taken for the author's own words.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from linters.base.patterns import lazy_pattern
from linters.model.phrases import BULLET, EMPHASIS, SEPARATORS, TRAILS_OFF, distinct_phrases, first_list, split_phrases

_QUOTE, _FILLER = "\x01", "\x02"
_QUOTATION = lazy_pattern(
    r""""[^"]{1,200}"|“[^“”]{1,200}”|「[^「」]{1,200}」|『[^『』]{1,200}』|‘[^‘’]{1,200}’|«[^«»]{1,200}»"""
    r"|'(?<![A-Za-z0-9]')(?:[^'\n]|(?<=[A-Za-z])'(?=[a-z])){1,200}'(?![A-Za-z0-9])"
)
_BLANKED = lazy_pattern(f"{_QUOTE}{_FILLER}+")
_BRACKETS = r"\([^()\n]{0,300}\)|（[^（）\n]{0,300}）"
_SENTENCE_END = r"[。！？]|[.!?](?<!e\.g\.)(?<!i\.e\.)(?<!\bvs\.)(?!\S)"

_PERSON = r"(?:(?:the|a|your) )?(?:users?|someone|they|people)"
_LIKE = r"(?: (?:things|something|phrases|words|keywords|terms|questions))?(?: (?:like|such as|including))?"
_SPEAKS = rf"(?:explicitly |just )?(?:says?|mentions?|asks? about|talks? about){_LIKE}"
_SPEAKS_ZH = r"用户(?:明确)?(?:说到|说出|说(?!明)|提到|提及|询问|问到|问及)"
_THE_SKILL = r"(?: (?:it|this|this skill|the skill))?"

# Each follows the start of a clause, and is followed by a list.
_TRIGGER_LEAD = (
    r"(?:also |auto-|automatically |always )?"
    rf"(?:(?:trigger(?:s|ed)?|activate[sd]?|invoked?){_THE_SKILL} (?:on|for|by|with|when(?:ever)?|includes?)\b:?"
    r"|keywords?\**:)"
    r"|(?:常见|典型)?触发(?:词|语|条件|场景|任务|关键词)?(?:包括但不限于|包括|例如|如|有):?|关键[词字]\**:"
)
_EXCLUSION_LEAD = (
    rf"(?:(?:do not|don't|never|should not|must not|does not) (?:use|trigger|invoke|activate|load){_THE_SKILL}"
    r"|(?:not to|should not|must not) be (?:used|triggered)"
    rf"|avoid using{_THE_SKILL}|skip{_THE_SKILL}) (?:for|when|if|on|to|with)\b"
    r"|(?:not|never) (?:(?:intended|meant|designed|suitable|suited|ideal|needed|used) )?for\b"
    r"|(?:does not|doesn't) (?:handle|cover|apply to)\b|(?:out of scope|when not to use|not when)\b"
    r"|for(?= [^.;\n]{3,150}, (?:see |(?:use|prefer) (?:the )?`?[\w:-]{1,60}`? (?:skill|instead)|use `?\w{1,30}-\w))"
    r"|(?:但|[本此该] ?(?:技能|skill) ?)?"
    r"(?:不适用于?|不适合|(?:不要|不可|不得|不能|不应|请勿|不)用于|不负责|不处理|不覆盖|不做(?=:)|(?:常见)?误触发如?)"
)
_CLAUSE_START = r"[.;:!?,(\n—–。；，（][ *]{0,4}(?:- |but |and )?"
_LEAD = lazy_pattern(rf"{_CLAUSE_START}(?:(?P<trigger>{_TRIGGER_LEAD})|(?P<exclusion>{_EXCLUSION_LEAD}))")
_SPEECH_LEAD = lazy_pattern(rf"users? {_SPEAKS}\b:?|{_SPEAKS_ZH}:?|或提[到及]")
# In Chinese the refusal may come after the cases that it is about.
_REFUSAL_AFTER = lazy_pattern(
    r"(?:不要|不应|请勿|无需|不)(?:使用|触发|调用)(?:[本此该] ?(?:技能|skill))?(?=[。；;\n]|$)"
    r"|请(?:使用|改用|用) ?`?[a-z]+-[a-z]"
)
_CUE = lazy_pattern(
    rf"\b(?:(?P<speech>says?|saying|asks?|asked|asking|mentions?|mentioned|types?|requests?)|use{_THE_SKILL} "
    r"(?:when|whenever|for|if|with)|be used when|(?:trigger|activate|invoke)[sde]{0,2} (?:on|by|for|when|with)|phrases?"
    r"|responds? to|questions|queries|keywords|natural(?:ly| language)|best for|examples?:|symptoms:"
    r"|usu[aá]rio|utilisateur|nutzer|kullanıcı)"
    r"|(?P<speech_zh>提到|提及|询问|[户生师]说|[户生师]问)|用户|触发|适用于|使用场景|关键词|指令:|口令:"
)

_LEAD_IN = lazy_pattern(
    r"[ *:\n]*(?:[-•] |\(?\d{1,2}[.)）] ?|（\d{1,2}）)?(?P<words>(?:when(?:ever)? )?"
    rf"{_PERSON} (?:{_SPEAKS}|(?:asks?|wants?|needs?) (?:to|for))[ :]"
    r"|(?:any )?(?:mentions? of|requests? (?:to|for|like)) "
    r"|their |(?:tasks|requests|questions) (?:involving|about) |(?:keywords|phrases|words|terms) (?:like|such as)[ :]"
    rf"|当?{_SPEAKS_ZH}:?|当?用户(?:要求|请求|需要|想要))?"
)
_LIST_END = lazy_pattern(
    rf"{_BRACKETS}|(?:^|[{SEPARATORS}/:])[ *]{{0,4}}\n(?![\n])|\n{BULLET}|\n[ \t]{{0,40}}(?=[{_QUOTE}{SEPARATORS}/])"
    rf"|(?P<end>{_SENTENCE_END}|\n|[)）])"
)
_ITEM_END = lazy_pattern(rf"{_BRACKETS}|(?P<end>[{SEPARATORS}／｜]|\s[/|]\s|\n{BULLET})")
_AFTER_THE_LIST = lazy_pattern(
    r"(?:等[^，、等]{0,8}?)?时[，,]?(?:自动|立即|必须|应|都|即|优先|请){0,3}(?:使用|触发|激活|调用|启用|$)|等(?:关键[词字]|场景|需求)"
    r"|等[^，、等]{0,8}?时，|时，|请(?:使用|改用|用)|(?:不要|不应|请勿)(?:使用|触发|调用)| [—–] |, (?:see|use|prefer) "
)
_GOES_ON_AS_PROSE = lazy_pattern(
    r"(?:or|and) (?:when|if|any|wants?|needs?|asks?|is|has|requests?|references?|otherwise)\b|or \w+s (?:an?|the|to) "
    r"|(?:when|even|regardless|which|especially|including)\b|\(?\d[.)]|（\d|或者?(?:需要|要求|想|用户)|当?用户|即使"
)
_MOST_WORDS, _MOST_CHINESE = 6, 16  # in an unquoted phrase of a sentence

_SENTENCE_HINT = lazy_pattern(
    r"""["'“「『‘«]|[Uu]ser|用户|ention|equests? |ords (?:like|such)|时[使触激，]|[Nn][Oo][Tt] use|ever """
)


class Label(NamedTuple):
    """Words that introduce a list, which starts at `end`."""

    start: int
    end: int
    is_trigger: bool
    is_prose: bool = False


def may_hold_sentences(description: str) -> bool:
    """False for the plain lists of a description that keeps to the conventions."""
    return bool(_SENTENCE_HINT.search(description))


def read_sentences(description: str, labels: list[Label]) -> tuple[dict[str, str], dict[str, str], int]:
    """Returns the triggers, the exclusions, and where the summary before them ends."""
    outline = _outline(description)
    found: dict[bool, dict[int, list[str]]] = {True: {}, False: {}}
    starts = [label.start for label in labels[:1]]
    unclaimed = list(outline) if _QUOTE in outline else []
    for label, end in _lists(description, outline, labels):
        if phrases := _phrases(description, outline, label, end):
            found[label.is_trigger][label.start] = phrases
            starts.append(_sentence_start(outline, label.start) if label.is_prose else label.start)
        if unclaimed and not label.is_trigger:
            unclaimed[label.start : end] = " " * (end - label.start)
    for start, phrases in _cued_quotations(description, "".join(unclaimed)) if unclaimed else ():
        found[True].setdefault(start, []).extend(phrases)
        starts.append(start)
    if not starts:
        return {}, {}, len(description)
    triggers, exclusions = (
        distinct_phrases([phrase for _, phrases in sorted(found[kind].items()) for phrase in phrases])
        for kind in (True, False)
    )
    # A description that is one sentence about its triggers is its own summary.
    return triggers, exclusions, min(filter(None, starts), default=labels[0].start if labels else len(description))


def _outline(description: str) -> str:
    blanked = _QUOTATION.sub(_blank, description.replace(_QUOTE, " "))
    # Of the letters, only İ changes length in lower case.
    return blanked.replace("İ", "I").lower().replace("：", ":").replace("’", "'")


def _blank(quotation: re.Match[str]) -> str:
    """A full stop inside the quotes ends the sentence where a capital follows, as in American usage."""
    after = quotation.string[quotation.end() : quotation.end() + 2]
    ends_sentence = quotation[0][-2] in ".?!" and after[:1].isspace() and after[1:].isupper()
    return _QUOTE + _FILLER * (len(quotation[0]) - 2) + ("." if ends_sentence else _FILLER)


def _sentence_start(outline: str, offset: int) -> int:
    window = max(offset - 200, 0)
    return max(window, *(outline.rfind(mark, window, offset) + 1 for mark in ("。", "；", "\n", ". ", "; ")))


def _prose_labels(outline: str) -> Iterator[Label]:
    for lead in _LEAD.finditer("\n" + outline):  # the first clause has no mark before it
        start, end = lead.span("trigger" if lead["trigger"] else "exclusion")
        yield Label(start - 1, end - 1, bool(lead["trigger"]), is_prose=True)
    if "user" in outline or not outline.isascii():
        yield from (Label(*lead.span(), True, is_prose=True) for lead in _SPEECH_LEAD.finditer(outline))
    if not outline.isascii():
        for refusal in _REFUSAL_AFTER.finditer(outline):
            start = _sentence_start(outline, refusal.start())
            yield Label(start, start, False, is_prose=True)


def _lists(description: str, outline: str, labels: list[Label]) -> Iterator[tuple[Label, int]]:
    """Each label with the end of its list. Only a true label or a refusal cuts into another's list."""
    prose = list(_prose_labels(outline))
    taken = {offset for label in labels for offset in range(label.start, label.end)} if prose else set()
    ordered = sorted([*labels, *(label for label in prose if label.end - 1 not in taken)])
    cuts = iter([label.start for label in ordered if not (label.is_prose and label.is_trigger)])
    cut = end = -1
    for label in ordered:
        if label.start >= end:
            while cut < label.end + (label.start == label.end) and cut < len(outline):
                cut = next(cuts, len(outline))
            end = _list_end(description, outline, label, cut)
            yield label, end


def _list_end(description: str, outline: str, label: Label, limit: int) -> int:
    for mark in _LIST_END.finditer(outline, label.end - 1 if label.end > label.start else label.end, limit):
        is_wrapped_line = mark[0] == "\n" and description[mark.end() : mark.end() + 40].lstrip(" ")[:1].islower()
        is_numbering = mark[0] in ".)）" and re.search(r"\s\d\Z", outline[max(mark.start() - 2, 0) : mark.start()])
        if mark["end"] and not (is_wrapped_line or is_numbering):
            limit = mark.start() + (outline[mark.start() - 1] == _FILLER)
            break
    if label.is_prose and not label.is_trigger and (pause := re.compile("[;；]").search(outline, label.end, limit)):
        return pause.start()
    return limit


def _phrases(description: str, outline: str, label: Label, end: int) -> list[str]:
    lead_in = _LEAD_IN.match(outline, label.end, end)
    assert lead_in  # every part of it is optional
    quotations = outline.count(_QUOTE, label.end, end)
    if not (label.is_prose or quotations > 1 or (lead_in["words"] and lead_in.end() < end)):
        full_stop = description[end : end + 1] in (".", "。")  # with it, the `?` of a last item is part of that item
        return list(first_list(description[label.end : end + full_stop]).values())
    after = _AFTER_THE_LIST.search(outline, lead_in.end(), end)
    bare_end = after.start() if after else end
    phrases = []
    for start, stop in _items(outline, lead_in.end(), end):
        if _QUOTE in outline[start:stop]:
            phrases += _quoted(description, outline, start, stop)
        elif start < bare_end:
            bare = _bare_phrases(description, outline, start, min(stop, bare_end), bool(quotations) or label.is_prose)
            is_long = label.is_trigger and label.is_prose and any(map(_is_long, bare))
            if is_long or (not bare and phrases):
                bare_end = start
            else:
                phrases += bare
    return phrases if quotations or len(phrases) > 1 or not (label.is_prose and label.is_trigger) else []


def _items(outline: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for mark in _ITEM_END.finditer(outline, start, end):
        if mark["end"]:
            if outline[start : mark.start()].strip():
                yield start, mark.start()
            start = mark.end()
    yield start, end


def _bare_phrases(description: str, outline: str, start: int, end: int, may_be_prose: bool) -> list[str]:
    """The phrase in an unquoted item, or the two in `a or b`. Empty where the sentence has moved on."""
    if may_be_prose and _GOES_ON_AS_PROSE.match(outline[start:end].lstrip()):
        return []
    lead_in = _LEAD_IN.match(outline, start, end)
    assert lead_in
    item = " ".join(description[lead_in.end() : end].split()).strip(EMPHASIS).removesuffix(" keywords")
    item = TRAILS_OFF.sub("", item)
    parts = re.split(r"(?:^| )or |^and\b|或者?", item) if may_be_prose and "(" not in item else [item]
    return [phrase for part in parts for phrase in split_phrases(part).values()]


def _is_long(phrase: str) -> bool:
    return phrase.count(" ") >= _MOST_WORDS or len(phrase.encode("utf-8", "replace")) - len(phrase) > 2 * _MOST_CHINESE


def _quoted(description: str, outline: str, start: int, end: int) -> list[str]:
    phrases = []
    for blanked in _BLANKED.finditer(outline, start, end):
        if quotation := _QUOTATION.match(description, blanked.start()):
            phrases.append(" ".join(quotation[0][1:-1].split()).rstrip(",，.。"))
    return phrases


def _cued_quotations(description: str, outline: str) -> Iterator[tuple[int, list[str]]]:
    """The quotations of each sentence that is about what a user says, with where the sentence starts."""
    start = 0
    for mark in re.finditer(rf"{_SENTENCE_END}|\n\n|\Z", outline):
        last = outline.rfind(_QUOTE, start, mark.start())
        cues = list(_CUE.finditer(outline, start, last)) if last >= 0 else []
        if cues:
            phrases = _quoted(description, outline, cues[0].end(), mark.start())
            is_speech = (cues[-1]["speech"] or cues[-1]["speech_zh"]) and last - cues[-1].end() < 6
            if len(phrases) > 1 or is_speech:
                yield start, phrases
        start = mark.end()
