"""One skill file: what was written, and what OpenClaw makes of it."""

from __future__ import annotations

from linters.openclaw.frontmatter import Frontmatter
from linters.openclaw.javascript import trim
from linters.openclaw.scan import Loss
from linters.source import FILE_START, Source, Span
from linters.walk import Folder


class Skill:
    __slots__ = ("folder", "frontmatter", "invalid_byte", "loss", "name", "source")

    def __init__(
        self, folder: Folder, source: Source, frontmatter: Frontmatter, loss: Loss | None, invalid_byte: int | None
    ) -> None:
        self.folder = folder
        self.source = source
        self.frontmatter = frontmatter
        self.loss = loss
        self.invalid_byte = invalid_byte  # where the file stops being UTF-8
        self.name = frontmatter.name or trim(folder.name)  # what OpenClaw calls it, or would if it loaded

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def loads(self) -> bool:
        return self.loss is None

    @property
    def description(self) -> str:
        return self.frontmatter.description

    @property
    def is_sound(self) -> bool:
        """Whether its content is worth checking: it loads, or only the number of skills keeps it out."""
        return (self.loss is None or self.loss.rule == "skill-count") and self.invalid_byte is None

    def value_span(self, key: str) -> Span:
        entry = self.frontmatter.entry(key)
        return entry.span if entry else FILE_START
