"""What differs between OpenClaw releases, and the limits that they share."""

from __future__ import annotations

import re
from typing import NamedTuple

from linters.base.errors import InputError
from linters.messages import usage as messages

SKILL_FILE = "SKILL.md"


class Limits(NamedTuple):
    """OpenClaw's `skills.limits`, with its defaults."""

    folders_per_parent: int = 300
    skills_per_root: int = 200
    file_bytes: int = 256_000
    skills_in_prompt: int = 150
    prompt_chars: int = 18_000


class Release(NamedTuple):
    version: str
    strict_frontmatter: bool  # exact fences and valid YAML, where older releases fall back to reading lines
    depth: int  # how many folders below a root a skill may be
    scans_whole_tree: bool  # where older releases read only an inner `skills` folder, and in another order
    follows_links_out: bool  # of a root, where the config allows it
    reads_symlinked_file: bool
    reads_hardlinked_file: bool
    shortens_descriptions: bool  # in a full prompt, where older releases leave them all out
    bundled: frozenset[str]


_ALWAYS_BUNDLED = """
    1password apple-notes apple-reminders bear-notes blogwatcher blucli camsnap clawhub coding-agent eightctl gemini
    gh-issues gifgrep github gog goplaces healthcheck himalaya mcporter model-usage nano-pdf node-connect notion
    obsidian openai-whisper openai-whisper-api openhue oracle ordercli peekaboo sag sherpa-onnx-tts skill-creator
    songsee sonoscli spotify-player summarize taskflow taskflow-inbox-triage things-mac tmux trello weather xurl
"""


def _bundled(own: str) -> frozenset[str]:
    return frozenset((_ALWAYS_BUNDLED + own).split())


NEWEST = Release(
    version="2026.9.6",
    strict_frontmatter=True,
    depth=6,
    scans_whole_tree=True,
    follows_links_out=True,
    reads_symlinked_file=True,
    reads_hardlinked_file=False,
    shortens_descriptions=True,
    bundled=_bundled("control-ui diagram-maker meme-maker node-inspect-debugger python-debugpy spike visualize"),
)
OLDEST = Release(
    version="2026.5.7",
    strict_frontmatter=False,
    depth=2,
    scans_whole_tree=False,
    follows_links_out=False,
    reads_symlinked_file=False,
    reads_hardlinked_file=True,
    shortens_descriptions=False,
    bundled=_bundled("bluebubbles discord imsg session-logs slack video-frames voice-call wacli"),
)


def release_for(version: str | None) -> Release:
    """The newest modelled release that is no newer than `version`; the oldest one for anything earlier."""
    if version is None:
        return NEWEST
    return NEWEST if _numbers(version) >= _numbers(NEWEST.version) else OLDEST


def _numbers(version: str) -> tuple[int, ...]:
    match = re.fullmatch(r"v?(\d{4})\.(\d{1,2})\.(\d{1,3})(?:[-+].*)?", version.strip())
    if not match:
        raise InputError(messages.BAD_VERSION.fill(version=version, newest=NEWEST.version, oldest=OLDEST.version))
    return tuple(map(int, match.groups()))
