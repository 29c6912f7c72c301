"""One skill file: what was written, and what OpenClaw makes of it."""

from linters.base.source import FILE_START, Source, Span
from linters.base.text import Text
from linters.model.phrases import find_phrase
from linters.model.truncation import find_cut
from linters.openclaw.javascript import trim
from linters.openclaw.skills.folders import Folder
from linters.openclaw.skills.frontmatter import Frontmatter
from linters.openclaw.skills.manifest import is_offered_to_model
from linters.openclaw.skills.scan import Loss

MEND_IT = Text("`skill-lint` says why. Mend it first.", "运行 `skill-lint` 可查看原因，请先修好它。")


class Skill:
    __slots__ = ("cut", "folder", "frontmatter", "invalid_byte", "loss", "name", "source")

    def __init__(
        self, folder: Folder, source: Source, frontmatter: Frontmatter, loss: Loss | None, invalid_byte: int | None
    ) -> None:
        self.folder = folder
        self.source = source
        self.frontmatter = frontmatter
        self.loss = loss
        self.cut = find_cut(frontmatter)
        self.invalid_byte = invalid_byte  # where the file stops being UTF-8
        self.name = frontmatter.name or trim(folder.name)  # what OpenClaw calls it, or would if it loaded

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def loads(self) -> bool:
        return self.loss is None

    @property
    def lost_to(self) -> str:
        """The rule that says why OpenClaw goes without it; empty if it loads."""
        return self.loss.rule if self.loss else ""

    @property
    def description(self) -> str:
        return self.frontmatter.description

    @property
    def written_description(self) -> str:
        """The description as its author meant it, even where OpenClaw cuts it short."""
        return self.cut.written if self.cut else self.description

    @property
    def body(self) -> str:
        """The text below the frontmatter."""
        return self.source.text[self.frontmatter.body_start :].strip("\n")

    @property
    def is_sound(self) -> bool:
        """Whether its content is worth checking: it loads, or only the number of skills keeps it out."""
        return (self.loss is None or self.loss.rule == "skill-count") and self.invalid_byte is None

    @property
    def is_offered(self) -> bool:
        """Whether the model is told of it. If not, only a person can start it."""
        return is_offered_to_model(self.frontmatter)

    def value_span(self, key: str) -> Span:
        """Where a key's text is written, past any `|` and line break."""
        entry = self.frontmatter.entry(key)
        if entry is None:
            return FILE_START
        start, end, head = entry.start, entry.end, self.frontmatter.head
        if head[start : start + 1] in "|>\n" and (newline := head.find("\n", start, end)) >= 0:
            start = next((at for at in range(newline, end) if not head[at].isspace()), end)
        return Span(start, end)

    def phrase_span(self, first: str, last: str = "") -> Span:
        """Where a trigger, or a run of them, is written in the description."""
        whole = self.value_span("description")
        head = self.frontmatter.head
        start = find_phrase(head, first, *whole)
        if start < 0:
            return whole
        last_start = find_phrase(head, last, start, whole.end) if last else -1
        return Span(start, start + len(first) if last_start < 0 else last_start + len(last))
