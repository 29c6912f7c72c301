"""Keeping secrets off the screen."""

import re
from collections.abc import Iterable, Iterator

from linters.base.values import Json
from linters.openclaw.json5_spans import COMMENT, Node, scan
from setup_wizard.core.json5_edit import Splice, spliced

MASK = "***"
_SHORTEST_SECRET = 4

_SECRET_KEY = re.compile(
    r"key|token|secret|passw|credential|cookie|authoriz|webhook|^(env|headers|sharedParams)$", re.I
)
_LOOKS_SECRET = re.compile(
    r"(?:(?<=bearer )|(?<=key provided: )|(?<=key: )(?<!unrecognized key: )|(?<=key=)|(?<=token=)|(?<=password=))\S+"
    r"|(?<=://)[^\s/@]+(?=@)"
    r"|\b(?:sk|pk|xox.|ghp)[-_]\S+"
    r"|(?<!\S)[^\s*]*\*{3,}\S*"
    r"|(?<![\w-])(?=[\w-]{0,64}\d)[\w-]{24,}",
    re.I | re.ASCII,
)
# Secrets turn up under any name, and in comments. So a diff shows these settings' values and no others.
_SHOWN_KEYS = frozenset(
    {"$include", "allow", "allowAgents", "alsoAllow", "default", "deny", "enabled", "id", "maxPingPongTurns", "mode"}
    | {"model", "name", "ownership", "port", "primary", "profile", "sessionToolsVisibility", "skills", "visibility"}
    | {"workspace"}
)
_NOT_LINE_END = re.compile(r"[^\r\n]+")


def secrets_in(value: Json, *, secret: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from secrets_in(item, secret=secret or bool(_SECRET_KEY.search(key)))
    elif isinstance(value, list):
        for item in value:
            yield from secrets_in(item, secret=secret)
    elif secret and isinstance(value, str):
        yield value


def redacted(text: str, secrets: Iterable[str], limit: int = 300) -> str:
    """One line of somebody else's text, such as a provider's error, which may quote a key or part of one."""
    for secret in sorted(set(secrets), key=len, reverse=True):
        if len(secret) >= _SHORTEST_SECRET:
            text = text.replace(secret, MASK)
    line = _LOOKS_SECRET.sub(MASK, " ".join(text[: limit * 4].split()))
    return line if len(line) <= limit else line[:limit] + "..."


def masked_json5(text: str) -> str:
    """The same lines, with comments and all values but the team's settings hidden."""
    hidden = list(_hidden_values(text, scan(text), shown=False, secret=False))
    without_values = spliced(text, hidden)
    # Strings are matched too, so that `//` inside one is not taken for a comment.
    strings_and_comments = re.compile(rf"""("(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\]|\\[\s\S])*')|{COMMENT.pattern}""")
    return strings_and_comments.sub(lambda match: match[1] or _NOT_LINE_END.sub("/* ... */", match[0]), without_values)


def _hidden_values(text: str, node: Node, *, shown: bool, secret: bool) -> Iterator[Splice]:
    if node.items is None and (secret or not shown):
        written = text[node.start : node.end]
        if written not in ("true", "false", "null"):
            yield Splice(node.start, node.end, f'"{MASK}"' + "".join(_NOT_LINE_END.sub(" ", written).split(" ")))
    for item in node.items or ():
        if isinstance(item.key, int):
            yield from _hidden_values(text, item.value, shown=shown, secret=secret)
        else:
            under_secret = secret or bool(_SECRET_KEY.search(item.key))
            yield from _hidden_values(text, item.value, shown=item.key in _SHOWN_KEYS, secret=under_secret)
