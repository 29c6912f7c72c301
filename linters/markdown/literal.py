"""Tells a skill's own statements from the code samples and comments among them."""

from __future__ import annotations

import re

_CODE_OR_COMMENT = re.compile(
    r"(?m)^[ \t>]*(?:[-*+] +|\d+\. +)?(?P<fence>`{3,}(?=[^`\n]*$)|~{3,}).*"
    r"(?:\n(?![ \t>]*(?P=fence)[`~]*[ \t]*$).*)*\n?.*"
    r"|(?P<inline>(?<!`)(?P<ticks>`{1,2})(?!`).*?(?<!`)(?P=ticks)(?!`))"
    r"|(?P<comment><!--(?s:.*?)(?:-->|\Z))"
)


def without_samples(text: str, start: int, *, keep_inline_code: bool = True, keep_comments: bool = False) -> str:
    """Blanks `text[:start]`, fenced code and comments. The rest stays at its offset."""

    def blank(match: re.Match[str]) -> str:
        if (match["inline"] and keep_inline_code) or (match["comment"] and keep_comments):
            return match[0]
        return "\n".join(" " * len(line) for line in match[0].split("\n"))

    body = text[start:]
    if "```" in body or "~~~" in body or "<!--" in body or not keep_inline_code:
        body = _CODE_OR_COMMENT.sub(blank, body)
    return "\n" * min(start, len(text)) + body
