"""The one masker of secrets, for all that either tool shows of somebody else's words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern, places_in
from linters.base.secrets.credentials import key_shapes
from linters.base.text import Text
from linters.base.values import Filled, Json

MASK = "***"
_SHORTEST_SECRET = 4
_T = TypeVar("_T", bound=Text)

SECRET_SETTING = lazy_pattern(
    r"key|token|secret|passw|credential|cookie|authoriz|webhook|^(env|headers|sharedParams)$", re.I
)
_LABEL = PrefixedPattern(
    r"(?:pass(?:word|wd|phrase|code)|(?<![a-z])(?:pwd|pin)|_pass|secret|token|credential|cookie|authorization|bearer"
    r"|(?:api|access|secret|private|app|auth|license)[ _-]?key|_key|(?<=[?&])(?:key|sig|signature)"
    r"|密[码碼钥鑰]|秘钥|金鑰|口令|令牌|验证码|授权码)(?![a-z])"
    r"""[\\"'`*]{0,3}(?:(?P<assigns>[ \t　]{0,8}(?:[:：=＝]|=>|:=)(?![:=>]))(?:\*\*(?!\*))?| is:?| ?[是为為][:：]?)?"""
    r"[ \t　]{0,40}(?P<scheme>(?:bearer|basic|token) )?",
    *("pass", "pwd", "pin", "_pass", "secret", "token", "credential", "cookie", "bearer"),
    *("api", "access", "private", "app", "auth", "license", "_key", "key", "sig"),
    *("密码", "密碼", "密钥", "密鑰", "秘钥", "金鑰", "口令", "令牌", "验证码", "授权码"),
    flags=re.I | re.ASCII,
)
_VALUE = lazy_pattern(
    r"""\\?"([^"\n]{1,400})"|'([^'\n]{1,400})'|`([^`\n]{1,400})`|[“「‘]([^”」’\n]{1,400})[”」’]|([^\s，。；、）`]+)"""
)
# What stands where a secret would: a variable, a blank to fill in, a block that follows, a switch.
_NO_VALUE = lazy_pattern(
    r"""["'`]?(?:\$[{(]|\$[A-Z_]+\b|\$env:|%\w{1,60}%|<[^<>\n]{1,60}>|\{\{|[{\[|>](?=[\s"]|$)|\.\.\.|…|(?i:your)[-_ ]"""
    r"|os\.(?:environ|getenv)|process\.env|(?:true|false|null)\b)"
)
_PROSE = lazy_pattern(r"[A-Za-z][a-z]{0,20},? [A-Za-z]|[\u4e00-\u9fff]")
_NO_WORD = lazy_pattern(r"""["'`“「]?(?=[!-~]{4})(?![-/.,;:()_]|[A-Z_]{1,60}=)[!-~]{0,64}?[\d@#!*]""")
_IN_ADDRESS = PrefixedPattern(
    r"://[^\s/:@]{0,200}:([^\s/]{1,400})@|(?: -u| --user) [^\s:]{1,200}:([^\s\"'`]+)", "://", " -u ", " --user "
)
_WEB_TOKEN = PrefixedPattern(r"(?<![\w-])(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)", "eyJ", flags=re.ASCII)
# Too broad for a skill's own text, where a name or a hash has these forms.
_MAY_BE_SECRET = lazy_pattern(
    r"(?:(?<=bearer )|(?<=key provided: )|(?<=key: )(?<!unrecognized key: )|(?<=key=))\S+"
    r"|(?<=://)[^\s/@]+(?=@)"
    r"|\b(?:sk|pk|xox.|gh[pousr])[-_][!-~]+"
    r"|(?<![\w-])(?=[\w-]{0,64}\d)[\w-]{24,}",
    re.I | re.ASCII,
)
_PARTLY_MASKED = lazy_pattern(r"(?<![\w-])[\w-]*\*{3}[\w*-]*", re.ASCII)


def mask_secrets(text: str, *, spares_prose: bool = False) -> str:
    """Puts a `*` for each character of a key or a labelled value, so that lines and columns stay.

    `spares_prose` is for a description that is passed on, where "Resets a password: asks first" must stay whole.
    """
    if not places_in(text):
        return text
    text = _starred(text, ((start, end) for _, start, end in key_shapes(text)))
    spans = list(_labelled_values(text, spares_prose))
    for pattern in (_IN_ADDRESS, _WEB_TOKEN):
        spans += [span for span in map(_group_span, pattern.finditer(text)) if not _NO_VALUE.match(text, *span)]
    return _starred(text, spans)


def masked_line(text: str, known: Iterable[str] = (), limit: int = 300) -> str:
    """One line of free text, such as a task or a provider's error. Where in doubt it hides, and lengths too."""
    for secret in sorted(set(known), key=len, reverse=True):
        if len(secret) >= _SHORTEST_SECRET:
            text = text.replace(secret, MASK)
    line = mask_secrets(" ".join(text.split()))
    line = _PARTLY_MASKED.sub(MASK, _MAY_BE_SECRET.sub(MASK, line))
    return line if len(line) <= limit else line[:limit] + "..."


def mask_values(text: _T) -> _T:
    """A message with the secrets masked in the words that it quotes."""
    values = {name: _masked_value(value) for name, value in text.values.items()}
    masked = text if values == text.values else text.fill(**values)
    return masked.advise(mask_values(text.advice)) if text.advice and text.advice.values else masked


def secrets_in(value: Json, *, under: str = "") -> Iterator[str]:
    """What a config or an environment holds under names such as `apiKey`."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from secrets_in(item, under=key if SECRET_SETTING.search(key) else under)
    elif isinstance(value, list):
        for item in value:
            yield from secrets_in(item, under=under)
    elif (under and isinstance(value, str)) or (type(value) is int and "passw" in under.lower()):
        yield str(value)


def _masked_value(value: object) -> object:
    if isinstance(value, Text):
        return mask_values(value)
    if type(value) in (list, tuple):
        assert isinstance(value, list | tuple)
        return type(value)(map(_masked_value, value))
    # A value that came from a variable is shown as the variable's name.
    return mask_secrets(value) if isinstance(value, str) and not isinstance(value, Filled) else value


def _labelled_values(text: str, spares_prose: bool) -> Iterator[tuple[int, int]]:
    end = 0
    for label in _LABEL.finditer(text):
        start = label.end()
        if start < end or _NO_VALUE.match(text, start):
            continue
        if label["assigns"]:
            is_secret = not (spares_prose and "=" not in label["assigns"] and _PROSE.match(text, start))
        else:  # "the password is wrong", but "the password is hunter2"
            is_apart = not text[start - 1].isascii() or text[start - 1] in " \t:"
            is_secret = is_apart and bool(_NO_WORD.match(text, start))
        if is_secret and (value := _VALUE.match(text, start)):
            start, end = _group_span(value)
            yield start, end


def _group_span(match: re.Match[str]) -> tuple[int, int]:
    return match.span(match.lastindex or 0)


def _starred(text: str, spans: Iterable[tuple[int, int]]) -> str:
    pieces = []
    copied = 0
    for start, end in sorted(spans):
        start = max(start, copied)
        pieces += [text[copied:start], re.sub(r"[^\r\n]", "*", text[start:end])]
        copied = max(end, copied)
    return "".join(pieces) + text[copied:]
