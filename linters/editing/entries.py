"""Takes a skill out of an entry of a list or a table, and leaves alone whatever is prose."""

import re
from collections.abc import Callable

from linters.base.source import Span, TextEdit
from linters.editing.deletions import BRACKETED, SEPARATOR, delete_item, delete_lines
from linters.model.markdown.mentions import Mention, with_markup
from linters.model.markdown.related import RelatedEntry

_MARKS = "`*_/$@"
_LEAD_IN = r"(?i)\W*(?:(?:use|see|load|read|使用|参见|加载|读取|见|用)\W*)?"
_AFTER_A_NAME = re.compile(rf"[`*]*(?: ?(?:skill\b|技能))?(?:{BRACKETED})?")
_SENTENCE_END = r"(?:(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\betc)[.!?](?:\s+|$)|[。！？]\s*)"
_REMARK_MARK = r"\s*(?:[:：—–→]|--?>?\s)"
_PURPOSE = r"\s*(?:(?:for|when|to|if)\b|用于)"
_BULLET = r"(?:[-*+•]|\d+[.)])[ \t]+"


def without_skill(
    text: str, entry: RelatedEntry, is_removed: Callable[[str], bool], whole: Span | None
) -> TextEdit | None:
    """None where the skill is not there, or stands in a sentence. `whole` goes if nothing of the entry is left."""
    if not any(is_removed(name) for name, _ in entry.mentions):
        return None
    items, end = _leading_names(text, entry)
    own = [span for mention, span in items if is_removed(mention.name)]
    if not own:
        return None
    lines = text[slice(*entry.lines)]
    rest = text[end : entry.lines.end if "\n" in lines else entry.names.end]
    if len(own) < len(items):
        is_list = not re.search(r"\w", rest) or re.match(rf"{_SENTENCE_END}|{_REMARK_MARK}|\s*[,，、;；]", rest)
        return delete_item(text, own[0], entry.names) if is_list else None
    is_cell = bool(re.search("[|｜]", lines.replace(text[slice(*entry.names)], "")))
    if (stop := re.match(_SENTENCE_END, rest)) and re.search(r"\w", rest) and not is_cell:
        margin = re.match(rf"[ \t>]*(?:{_BULLET})?", lines)
        return TextEdit(Span(entry.lines.start + (margin.end() if margin else 0), end + stop.end()), "")
    has_own_line = is_cell or bool(re.fullmatch(_BULLET, text[entry.lines.start : entry.names.start]))
    return delete_lines(text, whole) if whole and _only_describes(rest, has_own_line) else None


def _leading_names(text: str, entry: RelatedEntry) -> tuple[list[tuple[Mention, Span]], int]:
    """The names with which an entry starts, parted by separators alone, and where they end."""
    items: list[tuple[Mention, Span]] = []
    end = entry.names.start
    for mention in entry.mentions:
        span = with_markup(text, entry.names, mention)
        gap = text[end : span.start]
        if not (re.fullmatch(rf"{SEPARATOR}[{_MARKS}]*| +", gap) if items else re.fullmatch(_LEAD_IN, gap)):
            break
        items.append((mention, span))
        after = _AFTER_A_NAME.match(text, span.end, entry.names.end)
        end = after.end() if after else span.end
    return items, end


def _only_describes(rest: str, has_own_line: bool) -> bool:
    """Whether what follows a skill's name is at most one sentence about that skill."""
    if not re.search(r"\w", rest):
        return True
    if re.search(rf"{_SENTENCE_END}\W*\w|\n\s*\n|\n\s*{_BULLET}", rest):
        return False
    if has_own_line:
        is_tag = re.fullmatch(r"\s*[^\w\s,，、;；]*\w{1,12}\W*", rest, re.ASCII)
        return bool(is_tag or re.match(f"{_REMARK_MARK}|{_PURPOSE}", rest))
    # After a label, a comma may lead to the next skill.
    return bool(re.match(f"{_REMARK_MARK}|{_PURPOSE}", rest)) and not re.search(r"[,，、;；`*\[]", rest)
