"""What OpenClaw makes of the top of a SKILL.md: the fences, the YAML, its repair, and the line-by-line fallback."""

import re
from typing import NamedTuple

from linters.base.source import FILE_START, Span, line_at, line_end, line_start
from linters.base.text import Text
from linters.messages import frontmatter as messages
from linters.openclaw.javascript import WHITE_SPACE, to_string, trim
from linters.openclaw.releases import Release
from linters.openclaw.yaml_block import Entry, read_mapping, unquote
from linters.openclaw.yaml_scalars import YamlError

_FENCE = "---"
_REPAIRED_KEY = r"""(["']?)(description|summary|read_when)\1:\s*(\S.*)"""


class Fault(NamedTuple):
    cause: Text
    span: Span = FILE_START


class Frontmatter:
    """`fault` says why OpenClaw drops the file. `yaml_fault` is set too where an old release reads past bad YAML."""

    __slots__ = ("body_start", "description", "entries", "fault", "head", "name", "start", "yaml_fault")

    def __init__(self, head: str = "", start: int = 0, body_start: int = 0, fault: Fault | None = None) -> None:
        self.head = head  # the file's clean text, up to the closing fence
        self.start = start
        self.body_start = body_start
        self.fault = fault
        self.yaml_fault: Fault | None = None
        self.entries: dict[str, Entry] = {}
        self.name = ""
        self.description = ""

    def field(self, key: str) -> str:
        """A key's value as OpenClaw has it: always text, and empty if there is none."""
        entry = self.entries.get(key)
        if entry is None or entry.value is None:
            return self._line_value(key)
        if isinstance(entry.value, str):
            return trim(entry.value)
        if isinstance(entry.value, list | dict) and self.is_read_as_one_line(key):
            return trim(self.head[entry.start : line_end(self.head, entry.start)])
        return to_string(entry.value)

    def is_read_as_one_line(self, key: str) -> bool:
        """A second colon on the key's own line makes OpenClaw take that line, and not the parsed list or mapping."""
        key_end = self.entries[key].key_end
        rest = self.head[key_end : line_end(self.head, key_end)]
        return rest.startswith(":") and ":" in rest[1:] and self.head[key_end - len(key) - 1] == "\n"

    def entry(self, key: str) -> Entry | None:
        """Where a key is written, even in a block that is not valid YAML."""
        if key in self.entries or not (lines := self._lines_of(key)):
            return self.entries.get(key)
        last = lines[-1]
        return Entry(last.start(), last.start() + len(key), *last.span(1), None)

    def _lines_of(self, key: str) -> list[re.Match[str]]:
        if key + ":" not in self.head:
            return []
        pattern = re.compile(rf"(?m)^{re.escape(key)}:[ \t]*(.*)((?:\n[ \t].*(?:\n(?:[ \t].*|$))*)?)")
        return list(pattern.finditer(self.head, self.start))

    def _line_value(self, key: str) -> str:
        values = (unquote(trim(line[1])) if trim(line[1]) else trim(line[2]) for line in reversed(self._lines_of(key)))
        return trim(next(filter(None, values), ""))


def read_frontmatter(text: str, release: Release, had_bom: bool = False) -> Frontmatter:
    """Reads the clean text of a SKILL.md."""
    if had_bom and not release.skips_bom:
        return Frontmatter(fault=Fault(messages.BOM.fill(version=release.version)))
    frontmatter = _between_exact_fences(text) if release.exact_fences else _between_loose_fences(text)
    if frontmatter.fault:
        return frontmatter
    try:
        if frontmatter.head[frontmatter.start :].strip():
            repairing = {"quote_description": _read_with_literal_description, "quote_broken_line": _read_with_repairs}
            frontmatter.entries = repairing.get(release.bad_yaml, read_mapping)(frontmatter.head, frontmatter.start)
    except YamlError as error:
        frontmatter.yaml_fault = Fault(error.cause, Span(error.offset, line_end(text, error.offset)))
    frontmatter.name = frontmatter.field("name")
    frontmatter.description = frontmatter.field("description")
    if frontmatter.yaml_fault and (release.bad_yaml != "read_lines" or not frontmatter.description):
        frontmatter.fault = frontmatter.yaml_fault
    elif not frontmatter.description:
        frontmatter.fault = _why_no_description(frontmatter)
    return frontmatter


def _between_exact_fences(text: str) -> Frontmatter:
    opening_end = text.find("\n")
    if opening_end < 0 or text[:opening_end].rstrip(WHITE_SPACE) != _FENCE:
        return Frontmatter(fault=_why_no_opening_fence(text))
    closing = opening_end
    while (closing := text.find("\n---", closing)) >= 0:
        closing_end = line_end(text, closing + 1)
        if not trim(text[closing + 4 : closing_end]):
            return Frontmatter(text[: max(closing, opening_end + 1)], opening_end + 1, closing_end + 1)
        closing = closing_end
    return Frontmatter(fault=_why_no_closing_fence(text))


def _between_loose_fences(text: str) -> Frontmatter:
    if not text.startswith(_FENCE):
        return Frontmatter(fault=_why_no_opening_fence(text))
    closing = text.find("\n---", 3)
    if closing < 0:
        return Frontmatter(fault=_why_no_closing_fence(text))
    # The block starts after the fourth character, whatever that is.
    return Frontmatter("---\n" + text[4:closing], 4, line_end(text, closing + 1) + 1)


def _read_with_repairs(head: str, start: int) -> dict[str, Entry]:
    """Takes a free-text field's line literally where the YAML breaks on it."""
    literal_lines: set[int] = set()
    first_error = None
    while True:
        try:
            return read_mapping(head, start, literal_lines)
        except YamlError as error:
            line = _repairable_line(head, error)
            if line is None or line in literal_lines or len(literal_lines) == 3:
                # Lines that hang under a repaired one are the same mistake, not a new one.
                raise first_error if first_error and error.cause is messages.BAD_INDENT else error from None
            literal_lines.add(line)
            first_error = error


def _repairable_line(head: str, error: YamlError) -> int | None:
    if error.noticed_at < 0 or head.startswith("\n", error.noticed_at):
        return None
    start = line_start(head, error.noticed_at)
    field = re.fullmatch(_REPAIRED_KEY, head[start : line_end(head, start)])
    if not field or re.fullmatch(r"[|>](?:[1-9][+-]?|[+-][1-9]?)?", trim(field[3])) or start > error.offset:
        return None
    return (
        start
        if field[2] == "description" or (error.cause is messages.COLON_IN_VALUE and ": " in trim(field[3]))
        else None
    )


def _read_with_literal_description(head: str, start: int) -> dict[str, Entry]:
    """Takes the description's line literally, wherever the YAML breaks."""
    try:
        return read_mapping(head, start)
    except YamlError:
        line = re.search(r"""(?m)^(["']?)description\1:[ \t]*(?![|>][1-9+-]{0,2}[ \t]*$)\S""", head)
        if not line:
            raise
        return read_mapping(head, start, {line.start()})


def _why_no_opening_fence(text: str) -> Fault:
    if not trim(text):
        return Fault(messages.EMPTY_FILE)
    fence = re.search(r"(?m)^[^\S\n]*---[^\S\n]*\n(?=\s*[\w-]+[:：])", text[:4000])
    if fence and fence.start() + fence[0].index(_FENCE) > 0:
        start = fence.start() + fence[0].index(_FENCE)
        return Fault(
            messages.TEXT_BEFORE_FENCE if trim(text[:start]) else messages.BLANK_BEFORE_FENCE, Span(start, start + 3)
        )
    return Fault(messages.BAD_FENCE if text[0] in "-—–－+" else messages.NO_FRONTMATTER, line_at(text, 0))


def _why_no_closing_fence(text: str) -> Fault:
    near_miss = re.search(r"\n[^\S\n]*(?:--|[—–－]|\.\.\.)", text[:4000])
    if near_miss:
        return Fault(messages.BAD_FENCE, line_at(text, near_miss.start() + 1))
    return Fault(messages.NO_CLOSING_FENCE, Span(0, 3))


def _why_no_description(frontmatter: Frontmatter) -> Fault:
    if entry := frontmatter.entry("description"):
        return Fault(messages.EMPTY_DESCRIPTION, entry.key)
    near_miss = re.search(r"(?im)^[ \t]*(desc\w*|描述)[:：]", frontmatter.head)
    if near_miss:
        return Fault(messages.MISSPELT_DESCRIPTION.fill(key=near_miss[1]), Span(*near_miss.span(1)))
    return Fault(messages.NO_DESCRIPTION, Span(0, 3))
