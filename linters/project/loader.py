"""Reads the skill files of one root, and decides for each whether OpenClaw loads it."""

import codecs
import os
import stat
from collections.abc import Mapping
from typing import NamedTuple

from linters.base.paths import is_inside
from linters.base.source import Source
from linters.base.text import Text
from linters.messages import loading as messages
from linters.model.skill import Skill
from linters.openclaw.folders import Folder
from linters.openclaw.frontmatter import Frontmatter, read_frontmatter
from linters.openclaw.releases import SKILL_FILE
from linters.openclaw.scan import Loss, Scanner

# Without O_NONBLOCK, opening a named pipe waits for a writer.
_READ_ONLY = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


class _OpenedFile(NamedTuple):
    path: str  # on the disk, if it is there
    data: bytes  # up to OpenClaw's size limit
    size: int
    hard_links: int


def load_root(root: Folder, scanner: Scanner, pending: Mapping[str, Source] | None = None) -> list[Skill]:
    """Loads every skill file below `root`. `pending` maps a path to what should be read in that file's place."""
    pending = pending or {}
    stored = {folder: folder.file_path for folder in root.tree() if folder.skill_file}
    for folder, path in stored.items():
        if path in pending:  # which may give the file another name
            folder.skill_file = os.path.basename(pending[path].path)
    skills = [
        _load(folder, loss, scanner, _open(stored[folder], pending, scanner.limits.file_bytes))
        for folder, loss in scanner.scan(root)
    ]
    skills = [skill for skill in skills if skill.folder.skill_file == SKILL_FILE or _is_meant_as_skill(skill, root)]
    _drop_past_limit(skills, scanner.limits.skills_per_root)
    return _drop_shadowed(skills, root)


def _load(folder: Folder, place_loss: Loss | None, scanner: Scanner, file: _OpenedFile | Text) -> Skill:
    data, loss = _readable_part(folder, file, scanner)
    source = Source(folder.file_path, data)
    text = source.text
    invalid_byte = _first_invalid_byte(data) if "\ufffd" in text else None
    frontmatter = read_frontmatter(text, scanner.release, had_bom=data.startswith(codecs.BOM_UTF8))
    if not loss and frontmatter.fault:
        loss = _unreadable_content(data, frontmatter)
    if folder.skill_file != SKILL_FILE and not folder.is_skill and not (loss and loss.rule == "file-size"):
        loss = Loss("file-name", messages.WRONG_FILE_NAME.fill(name=folder.skill_file))
    if place_loss and not (loss and place_loss.rule == "skill-count"):
        loss = place_loss
    return Skill(folder, source, frontmatter, loss, invalid_byte)


def _first_invalid_byte(data: bytes) -> int | None:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        return error.start
    return None


def _open(path: str, pending: Mapping[str, Source], limit: int) -> _OpenedFile | Text:
    """The file, or why it cannot be opened. A pending text gives the content, and the disk gives all else."""
    draft = pending.get(path)
    if draft and not os.path.lexists(path):
        return _OpenedFile(path, draft.data[:limit], len(draft.data), 1)
    try:
        descriptor = os.open(path, _READ_ONLY)
        try:
            status = os.fstat(descriptor)
            if not stat.S_ISREG(status.st_mode):
                return messages.NOT_A_FILE
            data = draft.data[:limit] if draft else os.read(descriptor, min(status.st_size, limit))
        finally:
            os.close(descriptor)
    except OSError as error:
        return messages.FILE_UNREADABLE.fill(reason=error.strerror)
    return _OpenedFile(path, data, len(draft.data) if draft else status.st_size, status.st_nlink)


def _readable_part(folder: Folder, file: _OpenedFile | Text, scanner: Scanner) -> tuple[bytes, Loss | None]:
    """The bytes to check, and why OpenClaw would not read them."""
    if isinstance(file, Text):
        return b"", Loss("not-loaded", file)
    if folder.file_is_link and not scanner.release.reads_symlinked_file:
        return b"", Loss("not-loaded", messages.FILE_IS_LINK)
    if folder.file_is_link and not is_inside(os.path.realpath(file.path), os.path.realpath(folder.path)):
        return b"", Loss("not-loaded", messages.FILE_LINKS_OUTSIDE)
    if file.size > scanner.limits.file_bytes:
        return file.data, Loss("file-size", messages.TOO_LARGE.fill(size=file.size, limit=scanner.limits.file_bytes))
    if file.hard_links > 1 and not scanner.release.reads_hardlinked_file:
        return file.data, Loss("not-loaded", messages.HARD_LINK)
    return file.data, None


def _unreadable_content(data: bytes, frontmatter: Frontmatter) -> Loss:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, b"-\0-\0", b"\0-\0-")):
        return Loss("not-utf8", messages.UTF16)
    if b"\0" in data and not frontmatter.head:
        return Loss("not-utf8", messages.BINARY)
    assert frontmatter.fault
    return Loss("not-loaded", *frontmatter.fault)


def _is_meant_as_skill(skill: Skill, root: Folder) -> bool:
    """Tells a misnamed skill from a page of documentation such as `docs/skills.md`."""
    if (skill.folder.is_skill and skill.lost_to != "nested-skill") or (skill.frontmatter.name and skill.description):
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
