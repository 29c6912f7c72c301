"""The role that an existing agent already states, in its config entry or its workspace."""

import re
from collections.abc import Iterator

from linters.base.values import text_at
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.workspace.marked_block import BEGIN, END

LONGEST_ROLE = 200

_FILES = ("IDENTITY.md", "AGENTS.md", "SOUL.md")
_OUR_BLOCK = re.compile(rf"{BEGIN}.*?(?:{END}|\Z)", re.S)
_LABEL = "role|job|scope and trigger|职能|职责|角色|定位"
# "- **Role:** Drafts copy", or a heading with the paragraph under it, as `openclaw agents team create` writes it.
_LABELLED = re.compile(rf"^[ \t>*+-]*(?:{_LABEL})[ \t*]*[:：][ \t*]*([^\s*].*)", re.I | re.M)
_HEADED = re.compile(rf"^#+[ \t]+(?:your )?(?:{_LABEL})[ \t]*\n\s*((?:[^#\n].*\n?)+)", re.I | re.M)
_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=[。！？])")


def stated_role(snapshot: Snapshot, agent: str) -> str:
    """Its first sentence, or nothing. A template's hint in brackets is no role."""
    for text in _statements(snapshot, agent):
        sentence = _SENTENCE_END.split(" ".join(text.split()), maxsplit=1)[0].strip("-*_ ")
        if sentence and not sentence.startswith(("(", "（")):
            return sentence[:LONGEST_ROLE]
    return ""


def _statements(snapshot: Snapshot, agent: str) -> Iterator[str]:
    entry, workspace = snapshot.access.roster.agents[agent].entry, snapshot.workspaces.get(agent)
    yield text_at(entry, "description")
    for path in (workspace / name for name in _FILES) if workspace else ():
        text = _OUR_BLOCK.sub("", (snapshot.read(path) or b"").decode("utf-8-sig", "replace")).replace("\r", "")
        yield from (found[1] for pattern in (_LABELLED, _HEADED) if (found := pattern.search(text)))
    yield text_at(entry, "identity", "theme")
