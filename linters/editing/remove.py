"""Removes a skill: its folder, its router rows, its Related Skills entries and its roles."""

import os
import re
from collections.abc import Callable, Iterator

from linters.base.errors import LintError
from linters.base.escaping import as_cell
from linters.base.file_errors import UNREADABLE
from linters.base.paths import display_path, is_link
from linters.base.source import Source, Span, TextEdit, line_start
from linters.base.text import Text, listed
from linters.editing import role_map_edits
from linters.editing.baseline_edits import follow_folder
from linters.editing.changes import FolderChange, contents_of
from linters.editing.lookup import Target, check_router
from linters.editing.proposal import Proposal
from linters.editing.remaining_mentions import note_leftovers
from linters.editing.request_edits import note_requests_left
from linters.editing.text_edits import BRACKETED, SEPARATOR, delete_item, delete_lines
from linters.model.markdown.mentions import Mention, with_markup
from linters.model.markdown.related import RelatedEntry, RelatedList, read_related_lists
from linters.model.phrases import join_phrases
from linters.model.router import RouterRow, RouteTable, read_router
from linters.model.skill import Skill
from linters.project.references import Form, names_in
from linters.routing.rows import route_to

FOLDER_DELETED = Text(
    "The folder {folder} goes to the trash, with all that is in it: {files}.",
    "文件夹 {folder} 及其全部内容将被移到回收站：{files}。",
)
LINK_DELETED = Text(
    "{folder} is a link. The link goes, and the folder that it leads to stays.",
    "{folder} 是一个链接。只删除链接，它指向的文件夹保持不变。",
)
ROUTER_IS_REQUIRED = Text(
    "The settings name `{name}` as the router.",
    "设置中指定了 `{name}` 为路由技能。",
    Text("Take `router` out of the settings first.", "请先删除设置中的 `router`。"),
)


_MOST_FILES_NAMED = 30
_LIST_ITEM = re.compile(r"(?P<margin> *)[-*+•] +(?P<text>.*(?:\n(?P=margin) +\S.*)*)")


def propose_removal(target: Target) -> Proposal:
    collection, skill = target
    if skill is not collection.router:
        check_router(collection)
    elif collection.settings.router:
        raise LintError(ROUTER_IS_REQUIRED.fill(name=skill.name))
    role_map = collection.context.role_map
    proposal = Proposal(role_map)
    for other in target.others:
        # One edit at a time, each from a fresh reading, since one list may name the skill twice.
        while edits := _next_edits(proposal.draft(other.source), other, target):
            proposal.edit(other.source, edits)
    if role_map:
        role_map_edits.remove_skill(proposal, role_map, target.is_meant_by)
    _delete_folder(proposal, skill)
    follow_folder(proposal, collection.settings.baseline)
    note_requests_left(proposal, target)
    note_leftovers(proposal, target)
    return proposal


def _delete_folder(proposal: Proposal, skill: Skill) -> None:
    """Files other than the skill's own are named and not shown, as they may hold keys."""
    folder = skill.folder.path
    try:
        contents = contents_of(folder)
    except OSError as error:
        raise LintError(UNREADABLE.fill(path=display_path(error.filename or folder), reason=error.strerror)) from None
    proposal.folder = FolderChange(folder, None, contents, proposal.diff())
    if is_link(folder):
        proposal.notes.append(LINK_DELETED.fill(folder=display_path(folder)))
        return
    proposal.deleted.append(skill.source)
    files = listed([file.name.replace(os.sep, "/") for file in contents], _MOST_FILES_NAMED)
    proposal.notes.append(FOLDER_DELETED.fill(folder=display_path(folder), files=files))


def _next_edits(draft: Source, owner: Skill, target: Target) -> list[TextEdit]:
    text, body_start, is_known = draft.text, owner.frontmatter.body_start, target.collection.recognises
    for related in read_related_lists(draft, body_start, is_known):
        for entry in related.entries:
            whole = related.lines if _has_nothing_else(related, text) else entry.lines
            if edit := without_skill(text, entry, target.is_meant_by, whole):
                return [edit]
    for table in read_router(text, body_start, is_known) if owner is target.collection.router else ():
        for route in table.routes:
            entry = RelatedEntry(route.line.span, route.skill_cell.span, route.skills)
            whole_row = None if _serves_others(route, table, target) else route.line.span
            if edit := without_skill(text, entry, target.is_meant_by, whole_row):
                return [edit, *_without_keywords(route, target)]
    for entry in _listed_routes(draft, owner, target) if owner is target.collection.router else ():
        if edit := without_skill(text, entry, target.is_meant_by, entry.lines):
            return [edit]
    return []


def _listed_routes(draft: Source, router: Skill, target: Target) -> Iterator[RelatedEntry]:
    """The router's bullets that name only this skill. A numbered list is one of steps, in which none may just go."""
    references = names_in(draft, router, target.collection)
    for route in (found for found in references if found.form is Form.ROUTE and target.is_meant_by(found.name)):
        item = _LIST_ITEM.match(draft.text, line_start(draft.text, route.span.start))
        if item and sum(item.start() <= found.span.start < item.end() for found in references) == 1:
            mention = Mention(route.name, route.span)
            start = with_markup(draft.text, Span(*item.span("text")), mention).start
            yield RelatedEntry(Span(*item.span()), Span(start, item.end()), [mention])


def _serves_others(route: RouterRow, table: RouteTable, target: Target) -> bool:
    """Whether the row leads to other skills as well: from a later cell, or as a second row on its line."""
    if any(not cell.text for cell in route.line.cells[len(table.table.header.cells) : -1]):
        return True
    # A row that starts with the skill is about that skill, whatever else it names.
    later = route.line.cells[table.skill_column + 1 :] if table.skill_column else []
    names = [found[1] for cell in later if (found := re.match(r"[`*]+([^`*]+)", cell.text))]
    return any(target.collection.recognises(name) and not target.is_meant_by(name) for name in names)


def _has_nothing_else(related: RelatedList, text: str) -> bool:
    """Whether a list is one entry under a bare label. Left alone, the label would take the next paragraph for one."""
    between = text[related.lines.start : related.entries[0].lines.start].split("\n")[1:]
    return len(related.entries) == 1 and all("|" in line or not line.strip() for line in between)


def _without_keywords(route: RouterRow, target: Target) -> list[TextEdit]:
    """In a row that other skills keep, takes out the keywords that led to the removed skill alone."""
    collection, cell = target.collection, route.keyword_cell
    staying = [collection.find(name) for name, _ in route.skills if not target.is_meant_by(name)]
    if not (cell and staying and target.skill in collection.compared):
        return []
    lists = [collection.phrases(skill) for skill in staying if skill and skill in collection.compared]
    shared = {key for found in lists for key in found.triggers or ()}
    gone = set(collection.phrases(target.skill).triggers or ()) - shared
    keywords = route.keywords
    if gone.isdisjoint(keywords):
        return []
    kept = [word for key, word in keywords.items() if key not in gone]
    instead = route_to("", lists[0]).keywords if lists else ()
    return [TextEdit(cell.span, as_cell(join_phrases(kept or instead)))]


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
