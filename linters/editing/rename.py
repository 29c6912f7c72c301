"""Renames a skill: its folder, its `name`, and all that leads to it."""

import os
import re
from collections.abc import Iterator

from linters.base.errors import LintError
from linters.base.paths import display_path, is_link
from linters.base.source import Source, Span, TextEdit, line_at
from linters.base.text import Text, listed
from linters.base.values import list_at, object_at
from linters.editing import role_map_edits
from linters.editing.baseline_edits import follow_folder
from linters.editing.changes import FolderChange
from linters.editing.lookup import CHOOSE_ANOTHER, ROUTERS_NAME, Target, check_editable, check_new_name, check_router
from linters.editing.proposal import CANNOT_EDIT, Proposal
from linters.editing.remaining_mentions import editable_files, note_leftovers
from linters.editing.request_edits import follow_requests
from linters.editing.text_edits import as_scalar
from linters.model.names import name_key
from linters.model.router import read_router
from linters.model.skill import MEND_IT, Skill
from linters.openclaw.releases import NEWEST
from linters.openclaw.skills.frontmatter import read_frontmatter
from linters.openclaw.skills.manifest import effective_manifest, read_metadata
from linters.project.references import Form

FOLDER_RENAMED = Text("The folder {old} becomes {new}.", "文件夹 {old} 将改名为 {new}。")
SAME_NAME = Text("The skill is named `{name}` already.", "这个技能已经叫 `{name}` 了。", CHOOSE_ANOTHER)
LINKED_FOLDER = Text(
    "{folder} is a link, so others may use the same skill.",
    "{folder} 是一个链接，别处可能也在用这个技能。",
    Text("Rename it where it really is.", "请到它实际所在的位置改名。"),
)
MEND_FIRST = Text("OpenClaw cannot read {path}.", "OpenClaw 无法读取 {path}。", MEND_IT)
ROUTER_KEEPS_ITS_NAME = Text(
    "`{name}` is the router, which is found by its name.",
    "`{name}` 是路由技能，它是按名称查找的。",
    Text(
        'First put `router = "{new}"` in skill-lint.toml, then rename it.',
        '请先在 skill-lint.toml 中写上 `router = "{new}"`，再改名。',
    ),
)


CONFIG_NEEDS_THE_NAME = Text(
    "{path} names `{old}` at {places}, so under a new name the skill would lose its agents or its settings. "
    "Nothing was changed.",
    "{path} 的 {places} 里写着 `{old}`，改名后这个技能会从 Agent 的列表中消失，或丢掉它的设置。没有做任何改动。",
    Text(
        "Add `{new}` beside it there, rename the skill, and then take `{old}` out.",
        "请先在那里照样加上 `{new}`，再给技能改名，最后删掉 `{old}`。",
    ),
)

_SLASH_COMMAND = re.compile(r"`/([\w-]+)[` ]")
_LINK_LABEL = re.compile(r"\[[`*]*([^\[\]`*/]{1,100})(?:/[^\[\]\s]{0,200}|[`*]*)\]\(")


def propose_rename(target: Target, new: str) -> Proposal:
    collection, skill = target
    parent = os.path.dirname(skill.folder.path)
    _check(target, new, parent)
    _check_config(target, new)
    role_map = collection.context.role_map
    proposal = Proposal(role_map)
    _rename_in_own_file(proposal, skill, new)
    for source, owner in editable_files(target):
        proposal.edit(source, _renamed_references(proposal.draft(source), owner, target, new))
    if skill.folder.name != new:
        proposal.folder = FolderChange(skill.folder.path, os.path.join(parent, new))
        proposal.notes.append(
            FOLDER_RENAMED.fill(old=display_path(skill.folder.path), new=display_path(os.path.join(parent, new)))
        )
    if role_map:
        role_map_edits.rename_skill(proposal, role_map, target.is_meant_by, new)
    follow_requests(proposal, target, new)
    follow_folder(proposal, collection.settings.baseline)
    note_leftovers(proposal, target, new)
    return proposal


def _check(target: Target, new: str, parent: str) -> None:
    collection, skill = target
    check_new_name(new, parent, collection, renamed=skill)
    check_router(collection)
    if skill.name == skill.folder.name == new:
        raise LintError(SAME_NAME.fill(name=new))
    if is_link(skill.folder.path):
        raise LintError(LINKED_FOLDER.fill(folder=display_path(skill.folder.path)))
    if skill.frontmatter.fault or skill.lost_to == "file-size":
        raise LintError(MEND_FIRST.fill(path=display_path(skill.path)))
    check_editable(skill, collection)
    becomes_router = new == name_key(collection.settings.router_name)
    if skill is collection.router and not becomes_router:
        raise LintError(ROUTER_KEEPS_ITS_NAME.fill(name=skill.name, new=new))
    if becomes_router and not read_router(skill.source.text, skill.frontmatter.body_start, collection.recognises):
        raise LintError(ROUTERS_NAME.fill(name=new))


def _check_config(target: Target, new: str) -> None:
    """An agent's `skills` list and a skill's keys and switch go by its name."""
    collection, skill = target
    config = collection.context.config_for(collection.root.path)
    if config is None:
        return
    agents = object_at(config.value, "agents")
    holders = {
        "defaults": agents.get("defaults"),
        **{f"entries.{key}": entry for key, entry in object_at(agents, "entries").items()},
        **{f"list.{index}": entry for index, entry in enumerate(list_at(agents, "list"))},
    }
    names = {f"agents.{key}.skills": list_at(holder, "skills") for key, holder in holders.items()}
    if not effective_manifest(read_metadata(skill.frontmatter)).get("skillKey"):
        names["skills.entries"] = list(object_at(config.value, "skills", "entries"))
    if places := [place for place, found in names.items() if skill.name in found and new not in found]:
        path = display_path(str(config.path))
        raise LintError(CONFIG_NEEDS_THE_NAME.fill(path=path, old=skill.name, new=new, places=listed(places)))


def _rename_in_own_file(proposal: Proposal, skill: Skill, new: str) -> None:
    """Its `name`, and a title that is the name alone."""
    text = skill.source.text
    edits = []
    if skill.frontmatter.name:
        start, end = skill.value_span("name")
        written = text[start:end].rstrip()
        edits.append(TextEdit(Span(start, start + len(written)), as_scalar(new, like=written)))
    if title := re.compile(rf"\s*# +({re.escape(skill.name)}) *(?:\n|\Z)").match(text, skill.frontmatter.body_start):
        edits.append(TextEdit(Span(*title.span(1)), new))
    proposal.edit(skill.source, edits)
    edited = read_frontmatter(proposal.draft(skill.source).text, NEWEST)
    if (edited.name or new, edited.description) != (new, read_frontmatter(text, NEWEST).description):
        raise LintError(CANNOT_EDIT.fill(path=display_path(skill.path)))


def _renamed_references(draft: Source, owner: Skill, target: Target, new: str) -> Iterator[TextEdit]:
    text, folder = draft.text, target.skill.folder
    labels = {label.end(): label for label in _LINK_LABEL.finditer(text)}
    for reference in target.references_in(draft, owner):
        yield TextEdit(reference.span, new)
        label = labels.get(reference.written.span.start) if reference.written else None
        if label and label[1] == folder.name:
            yield TextEdit(Span(*label.span(1)), new)
        if reference.form is Form.ROUTE:  # a row may give the skill's slash command in another cell
            commands = _SLASH_COMMAND.finditer(text, *line_at(text, reference.span.start))
            yield from (TextEdit(Span(*found.span(1)), new) for found in commands if target.is_meant_by(found[1]))
