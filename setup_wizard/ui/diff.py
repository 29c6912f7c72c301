"""Showing a file's change without showing what else the file holds."""

import difflib
import json
from collections.abc import Iterator

from linters.base.errors import LintError
from linters.base.files import decode
from linters.base.secrets.masking import mask_secrets
from linters.base.text import Text
from linters.openclaw.config.json5_spans import ScanError
from linters.openclaw.config.parsing import parse_json5
from setup_wizard.core.files import FileChange
from setup_wizard.ui.masked_config import masked_json5
from setup_wizard.ui.terminal import BAD, FAINT, GOOD, Terminal
from setup_wizard.workspace.marked_block import BEGIN, END

DIFF_MASKED = Text(
    "Comments and other values are hidden here, as they may be secrets. The files keep them.",
    "注释和无关的值可能含有密钥，这里不显示；文件里的不受此影响。",
)


DIFF_CHANGED = Text("Changes: {path}", "修改：{path}")
DIFF_CREATED = Text("New: {path}", "新建：{path}")
DIFF_DELETED = Text("Removed: {path}", "删除：{path}")
DIFF_LINE = Text("{sign}{text}", "{sign}{text}")
DIFF_HIDDEN_LINE = Text("(this line is not shown)", "（这一行的内容不显示）")
DIFF_UNREADABLE = Text(
    "One side cannot be parsed, so no line is shown: any might be a secret.",
    "有一方无法解析，难以判断哪里是密钥，因此不显示具体内容。",
)
DIFF_LONGER = Text("... and more lines.", "……其余各行从略。")


_CONTEXT = 2
_LONGEST_LINE = 400
_MOST_LINES = 400
# Matching lines takes quadratic time at worst, so a change that is spread wider than this is shown in pieces.
_WINDOW = 2_000
_COLOURS = {"+": GOOD, "-": BAD, "@": "cyan"}

Lines = tuple[list[str], list[object]]
"""The lines that are compared, and what is shown for each."""


def show_change(terminal: Terminal, change: FileChange) -> None:
    existing = DIFF_DELETED if change.after is None else DIFF_CHANGED
    terminal.show((DIFF_CREATED if change.before is None else existing).fill(path=change.path), 1)
    if change.kind == "record" or (change.kind == "skill" and None in (change.before, change.after)):
        return
    try:
        old, new = _config_lines(change) if change.kind == "config" else _markdown_lines(change)
    except (LintError, ScanError):
        terminal.show(DIFF_UNREADABLE, 2, FAINT)
        return
    lines = _unified(old, new, _CONTEXT if change.kind == "config" else 0)
    if change.before is None and change.kind == "notes":
        # Such as a persona, which is nobody's own yet, and which the checklist shows in full.
        lines = (pair for pair in lines if pair[1] is not DIFF_HIDDEN_LINE and pair[1] != "")
    for count, (sign, line) in enumerate(lines):
        if count == _MOST_LINES:
            terminal.show(DIFF_LONGER, 2, FAINT)
            break
        terminal.show(DIFF_LINE.fill(sign=sign, text=line), 2, _COLOURS.get(sign))


def _config_lines(change: FileChange) -> tuple[Lines, Lines]:
    texts = [decode(change.path, data or b"") for data in (change.before, change.after)]
    if any(len(line) > _LONGEST_LINE for text in texts for line in _split(text and masked_json5(text))):
        texts = [text and json.dumps(parse_json5(change.path, text), indent=2, ensure_ascii=False) for text in texts]
    old, new = ((_split(text), list[object](_split(text and masked_json5(text)))) for text in texts)
    return old, new


def _markdown_lines(change: FileChange) -> tuple[Lines, Lines]:
    """People keep passwords in their notes, so of those only the wizard's own block is shown."""

    def lines_of(data: bytes | None) -> Lines:
        lines, inside = _split(decode(change.path, data or b"")), False
        shown: list[object] = []
        for line in lines:
            inside = inside or line.strip("\ufeff \t") == BEGIN
            is_row = change.kind == "skill" and line.lstrip().startswith("|")
            is_shown = inside or is_row or not line.strip()
            shown.append(mask_secrets(line) if is_shown else DIFF_HIDDEN_LINE)
            inside = inside and line.strip() != END
        return lines, shown

    return lines_of(change.before), lines_of(change.after)


def _split(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n") if text else []


def _unified(old: Lines, new: Lines, context: int) -> Iterator[tuple[str, object]]:
    (old_lines, old_shown), (new_lines, new_shown) = old, new
    i = j = 0
    while i < len(old_lines) or j < len(new_lines):
        left, right = old_lines[i : i + _WINDOW], new_lines[j : j + _WINDOW]
        is_last = i + _WINDOW >= len(old_lines) and j + _WINDOW >= len(new_lines)
        if left != right and not is_last:
            left, right = _up_to_last_match(left, right)
        groups = difflib.SequenceMatcher(None, left, right).get_grouped_opcodes(context) if left != right else ()
        for group in groups:
            yield "@", f"@ -{i + group[0][1] + 1} +{j + group[0][3] + 1} @@"
            for tag, i1, i2, j1, j2 in group:
                yield from ((" " if tag == "equal" else "-", line) for line in old_shown[i + i1 : i + i2])
                if tag != "equal":
                    yield from (("+", line) for line in new_shown[j + j1 : j + j2])
        i, j = i + len(left), j + len(right)


def _up_to_last_match(left: list[str], right: list[str]) -> tuple[list[str], list[str]]:
    """What follows the last common line may match something in the next window."""
    *matches, _ = difflib.SequenceMatcher(None, left, right).get_matching_blocks()
    if not matches:
        return left, right
    last = matches[-1]
    return left[: last.a + last.size], right[: last.b + last.size]
