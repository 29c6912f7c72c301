"""Everything that differs between OpenClaw releases, in one table."""

import re
from typing import NamedTuple

from linters.base.values import Json

NEWEST_TESTED = "2026.9.6"

_VERSION = re.compile(r"(?<![\d.])(20\d\d)\.(\d{1,2})\.(\d{1,3})")
_OLD_SESSION_TOOLS = (
    *("sessions_list", "sessions_history", "sessions_send", "sessions_spawn", "sessions_yield"),
    *("subagents", "session_status"),
)
_NEW_SESSION_TOOLS = (
    *_OLD_SESSION_TOOLS,
    *("sessions", "sessions_search", "conversations_list", "conversations_send", "conversations_turn"),
    *("github_identity_status", "github_publish", "agents_wait", "suggest_task", "dismiss_task"),
)


class Release(NamedTuple):
    """The defaults describe an unknown release: every gate counts as shut until the file opens it."""

    version: str | None = None
    has_visibility: bool = True
    default_visibility: str = "tree"
    messaging_by_default: bool = False
    keyed_roster: bool | None = None
    notes_files: tuple[str, ...] = ("AGENTS.md",)
    """The workspace files that reach an agent's prompt, the best place for the team's block first."""
    notes_limit: int = 12_000
    has_ping_pong_limit: bool = False
    misses_tool_edits: bool = False
    """A running gateway takes no notice of a file edit that leaves the roster alone."""
    upkeep_races_sends: bool = False
    """A send during the first upkeep of the target's database can deadlock, and stop all agents until a restart."""
    probe_sees_sandbox: bool = False
    workspace_in_state_dir: bool = True
    port_by_profile: bool = False
    session_tools: tuple[str, ...] = _NEW_SESSION_TOOLS


_CHANGES: list[tuple[tuple[int, ...], dict[str, Json]]] = [
    (
        (0,),
        {
            "has_visibility": False,
            "keyed_roster": False,
            "notes_files": ("TOOLS.md", "AGENTS.md"),
            "has_ping_pong_limit": True,
            "workspace_in_state_dir": False,
            "session_tools": _OLD_SESSION_TOOLS,
        },
    ),
    ((2026, 2, 14), {"has_visibility": True}),
    ((2026, 4, 22), {"misses_tool_edits": True}),
    ((2026, 7), {"misses_tool_edits": False}),
    (
        (2026, 8),
        {
            "keyed_roster": True,
            "notes_files": ("AGENTS.md",),
            "notes_limit": 20_000,
            "has_ping_pong_limit": False,
            "probe_sees_sandbox": True,
            "workspace_in_state_dir": True,
            "port_by_profile": True,
            "session_tools": _NEW_SESSION_TOOLS,
        },
    ),
    ((2026, 8, 2), {"default_visibility": "agent"}),
    ((2026, 9, 2), {"default_visibility": "all", "messaging_by_default": True}),
    ((2026, 9, 6), {"upkeep_races_sends": True}),
]


def version_in(text: str) -> str | None:
    match = _VERSION.search(text)
    return match.group() if match else None


def release_of(version: str | None) -> Release:
    release = Release(version)
    if version:
        number = tuple(map(int, version.split(".")))
        for since, changes in _CHANGES:
            if number >= since:
                release = release._replace(**changes)
    return release
