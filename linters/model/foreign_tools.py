"""The tools and variables of other agents, which OpenClaw does not have."""

from __future__ import annotations

from collections.abc import Iterator

from linters.base.patterns import lazy_pattern
from linters.base.source import Span
from linters.model.words import find_word

# Each with what OpenClaw has in its place, if anything.
REPLACEMENTS = {
    "AskUserQuestion": "",
    "TodoWrite": "",
    "TodoRead": "",
    "EnterPlanMode": "",
    "ExitPlanMode": "",
    "NotebookEdit": "edit",
    "MultiEdit": "edit",
    "WebFetch": "web_fetch",
    "WebSearch": "web_search",
    "subagent_type": "sessions_spawn",
    "CLAUDE_PLUGIN_ROOT": "{baseDir}",
    "CLAUDE_SKILL_DIR": "{baseDir}",
    "CLAUDE_PROJECT_DIR": "",
    "CODEBUDDY_PLUGIN_ROOT": "{baseDir}",
    "$ARGUMENTS": "",
}
_IS_ABOUT_ANOTHER_AGENT = lazy_pattern(r"(?i)claude[ -]?(?:code|agent|cli)|\bhooks?\b|slash command")
_ALLOWS_FOR_ITS_ABSENCE = lazy_pattern(
    r"(?i)openclaw|claude code|available|equivalent|fall ?back|\b(?:not|never|don't|instead of|such as)\b|e\.g\."
    r"|allowed-?tools|^\W*tools:|❌|<!--|不要|严禁|禁止|不得|不可用|不使用|不用|如果有|等工具|:-"
)


def foreign_tools(text: str, body_start: int, subject: str) -> Iterator[tuple[str, Span]]:
    """Yields each name once, where the body first relies on it. `subject` is the skill's name and description."""
    names = [name for name in REPLACEMENTS if name in text]
    if not names or _IS_ABOUT_ANOTHER_AGENT.search(subject):
        return
    for name in names:
        replacement = REPLACEMENTS[name]
        if "_" in replacement and replacement in text:  # it names both, for either agent
            continue
        for mention in find_word(text, name, body_start):
            before = text[max(mention.start - 120, 0) : mention.start].rpartition("\n")[2]
            after = text[mention.start : mention.end + 60].partition("\n")[0]
            if not (before.endswith((".", "/")) or _ALLOWS_FOR_ITS_ABSENCE.search(before + after)):
                yield name, mention
                break
