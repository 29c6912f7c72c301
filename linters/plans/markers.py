"""The markers in square brackets that give a step its state."""

import re
from typing import NamedTuple

OPEN, DONE, FAILED, SKIPPED = "open", "done", "failed", "skipped"
VERIFY, FIX = "verify", "fix"

# One level of brackets may stand inside, as in `[✓ wrote rows[0]]`. A link is no marker.
MARKER = r"[*_`\\]*[\[【［]((?:[^\[\]【】［］]|\[[^\[\]]*\])*?)\\?[\]】］](?!\([^()\s]*[./][^()\s]*\))[*_`]*\s*"
_MEANINGS = (
    (r"|[dpｄｐ?？](?:[\s/,+]*[dp?])*", OPEN),
    (r"[✓✔√✅☑].*|x", DONE),
    (r"[✗✘×❌✕✖].*|failed\b.*", FAILED),
    (r"(?:skip(?:ped)?(?![a-z])|跳过).*", SKIPPED),
    (r"verify", VERIFY),
    (r"fix(?:[ -]?\d+)?", FIX),
)


class Markers(NamedTuple):
    state: str | None  # None where there is no marker that is known
    tags: frozenset[str]  # VERIFY and FIX
    first: str | None  # what stands in the first brackets

    @property
    def is_ambiguous(self) -> bool:
        """A task list's `[x]` is a tick, and looks like this format's cross."""
        return self.first in ("x", "X")


def read_markers(text: str) -> Markers:
    """`text` is a step's line after its number. A closing marker outweighs an open one that was left beside it."""
    first, meanings, at = None, [], 0
    while marker := re.compile(MARKER).match(text, at):
        first = marker[1].strip() if first is None else first
        if (meaning := _meaning_of(marker[1])) is None:
            break
        meanings.append(meaning)
        at = marker.end()
    if meanings and (last := re.search(r"(?i)\[(verify|fix)\][*_` ]*$", text)):
        meanings.append(last[1].lower())
    closed = [meaning for meaning in meanings if meaning in (DONE, FAILED, SKIPPED)]
    state = closed[-1] if closed else OPEN if meanings else None
    return Markers(state, frozenset(meanings) & {VERIFY, FIX}, first)


def _meaning_of(content: str) -> str | None:
    return next((meaning for pattern, meaning in _MEANINGS if re.fullmatch(pattern, content.strip().lower())), None)
