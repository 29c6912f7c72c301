"""Reads the skill files of one root, and decides for each whether OpenClaw loads it."""

from __future__ import annotations

import codecs
import os
import stat
from collections.abc import Mapping

from linters.base.source import Source, clean
from linters.base.text import Text
from linters.messages import loading as messages
from linters.model.skill import Skill
from linters.openclaw.folders import Folder, is_inside
from linters.openclaw.frontmatter import Frontmatter, read_frontmatter
from linters.openclaw.releases import SKILL_FILE
from linters.openclaw.scan import Loss, Scanner

# Without O_NONBLOCK, opening a named pipe waits for a writer.
_READ_ONLY = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


def load_root(root: Folder, scanner: Scanner, pending: Mapping[str, Source] | None = None) -> list[Skill]:
    """Loads every skill file below `root`. `pending` maps a path to what should be read in that file's place."""
    pending = pending or {}
    drafts = {}
    for folder in root.tree() if pending else ():
        if folder.file_path in pending:
            drafts[folder] = pending[folder.file_path]
            folder.skill_file = os.path.basename(drafts[folder].path)
    skills = [_load(folder, loss, scanner, drafts.get(folder)) for folder, loss in scanner.scan(root)]
    skills = [skill for skill in skills if skill.folder.skill_file == SKILL_FILE or _is_meant_as_skill(skill, root)]
    _drop_past_limit(skills, scanner.limits.skills_per_root)
    return _drop_shadowed(skills, root)


def _load(folder: Folder, place_loss: Loss | None, scanner: Scanner, draft: Source | None) -> Skill:
    data, loss = (draft.data, None) if draft else _read(folder, scanner)
    source = Source(folder.file_path, data)
    try:
        text, invalid_byte = data.decode("utf-8"), None
    except UnicodeDecodeError as error:
        text, invalid_byte = data.decode("utf-8", "replace"), error.start
    frontmatter = read_frontmatter(clean(text), scanner.release, had_bom=data.startswith(codecs.BOM_UTF8))
    if not loss and frontmatter.fault:
        loss = _unreadable_content(data, frontmatter)
    if folder.skill_file != SKILL_FILE and not folder.is_skill:
        loss = Loss("file-name", messages.WRONG_FILE_NAME.fill(name=folder.skill_file))
    if place_loss and not (loss and place_loss.rule == "skill-count"):
        loss = place_loss
    return Skill(folder, source, frontmatter, loss, invalid_byte)


def _read(folder: Folder, scanner: Scanner) -> tuple[bytes, Loss | None]:
    """Returns the file's bytes, up to OpenClaw's size limit, and why OpenClaw would not open it."""
    limit = scanner.limits.file_bytes
    try:
        descriptor = os.open(folder.file_path, _READ_ONLY)
        try:
            status = os.fstat(descriptor)
            if not stat.S_ISREG(status.st_mode):
                return b"", Loss("not-loaded", messages.NOT_A_FILE)
            if folder.file_is_link and (cause := _link_fault(folder, scanner)):
                return b"", Loss("not-loaded", cause)
            data = os.read(descriptor, min(status.st_size, limit))
        finally:
            os.close(descriptor)
    except OSError as error:
        return b"", Loss("not-loaded", messages.FILE_UNREADABLE.fill(reason=error.strerror))
    if status.st_size > limit:
        return data, Loss("file-size", messages.TOO_LARGE.fill(size=status.st_size, limit=limit))
    if status.st_nlink > 1 and not scanner.release.reads_hardlinked_file:
        return data, Loss("not-loaded", messages.HARD_LINK)
    return data, None


def _link_fault(folder: Folder, scanner: Scanner) -> Text | None:
    if not scanner.release.reads_symlinked_file:
        return messages.FILE_IS_LINK
    return (
        None
        if is_inside(os.path.realpath(folder.file_path), os.path.realpath(folder.path))
        else messages.FILE_LINKS_OUTSIDE
    )


def _unreadable_content(data: bytes, frontmatter: Frontmatter) -> Loss:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, b"-\0-\0", b"\0-\0-")):
        return Loss("not-utf8", messages.UTF16)
    if b"\0" in data and not frontmatter.head:
        return Loss("not-utf8", messages.BINARY)
    assert frontmatter.fault
    return Loss("not-loaded", *frontmatter.fault)


def _is_meant_as_skill(skill: Skill, root: Folder) -> bool:
    """Tells a misnamed skill from a page of documentation such as `docs/skills.md`."""
    if skill.folder.is_skill or (skill.frontmatter.name and skill.description):
        return True
    stands_as_a_skill = os.path.dirname(skill.folder.path) == root.path and not root.is_skill
    if skill.folder.skill_file.lower() == "skills.md":
        return stands_as_a_skill and root.name == "skills"
    return stands_as_a_skill or bool(skill.description)


def _drop_past_limit(skills: list[Skill], limit: int) -> None:
    loss = Loss("skill-count", messages.TOO_MANY_SKILLS.fill(limit=limit))
    for skill in [skill for skill in skills if skill.loss is None][limit:]:
        skill.loss = loss


def _drop_shadowed(skills: list[Skill], root: Folder) -> list[Skill]:
    """Of skills that share a name, the last one loaded wins. A link to the winner is no second skill."""
    winners = {skill.name: skill for skill in skills if skill.loss is None}
    kept = []
    for skill in skills:
        if skill.loss is None and (winner := winners[skill.name]) is not skill:
            if os.path.realpath(skill.path) == os.path.realpath(winner.path):
                continue
            other = os.path.relpath(winner.path, root.path).replace(os.sep, "/")
            cause = messages.SHADOWED.fill(name=skill.name, other=other)
            skill.loss = Loss("duplicate-name", cause, skill.value_span("name"))
        kept.append(skill)
    return kept
