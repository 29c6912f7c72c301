"""Finds keys and tokens in a text by their shape."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern, places_in

_WORD = "[A-Za-z0-9_-]"
_PRIVATE_KEY = r"PRIVATE KEY(?: BLOCK)?-----(?:\\[rn]|[\s\"'+,]){1,20}(?P<secret>[A-Za-z0-9+/]{40}[\w\s+/=\\]*)"
_ASSIGNED = (
    r"""(?:\\?["'])?(?: ?= ?|: ?|, | or | \|\| |:-)\\?["'`]?(?P<secret>[A-Za-z0-9][\w+/=-]{23,200})(?![\w.(/+=-])"""
)

# Each has its kind, its pattern, and the pattern's prefixes.
_FORMS = (
    ("sk-", rf"(?<![A-Za-z0-9])sk-(?P<secret>(?:ant-|proj-|or-v1-)?{_WORD}{{30,400}})", "sk-"),
    ("sk_live_", r"[sr]k_live_(?P<secret>[A-Za-z0-9]{20,200})", "sk_live_", "rk_live_"),
    ("GitHub", r"gh[pousr]_(?P<secret>[A-Za-z0-9]{36,250})", "ghp_", "gho_", "ghu_", "ghs_", "ghr_"),
    ("GitHub", r"github_pat_(?P<secret>\w{60,250})", "github_pat_"),
    ("GitLab", rf"glpat-(?P<secret>{_WORD}{{20,100}})", "glpat-"),
    ("AWS", r"A[KS]IA(?P<secret>[A-Z0-9]{16})\b", "AKIA", "ASIA"),
    ("Tencent Cloud", r"AKID(?P<secret>[A-Za-z0-9]{32})\b", "AKID"),
    ("Alibaba Cloud", r"LTAI(?P<secret>[A-Za-z0-9]{12,24})\b", "LTAI"),
    ("Google", rf"AIza(?P<secret>{_WORD}{{35}})", "AIza"),
    ("Slack", r"xox[abpr]-(?P<secret>\d{8,14}-[A-Za-z0-9-]{20,150})", "xox"),
    ("Slack", r"hooks\.slack\.com/services/T\w{8,12}/B\w{8,12}/(?P<secret>\w{24})", "hooks.slack"),
    ("Feishu", r"/bot/v2/hook/(?P<secret>[0-9a-f-]{36})", "/bot/v2/"),
    ("Telegram", rf"(?<=\d{{8}}):AA(?P<secret>{_WORD}{{33}})", ":AA"),
    ("Hugging Face", r"hf_(?P<secret>[A-Za-z0-9]{34})\b", "hf_"),
    ("npm", r"npm_(?P<secret>[A-Za-z0-9]{36})\b", "npm_"),
    ("Tavily", r"tvly-(?:dev-|prod-)?(?P<secret>[A-Za-z0-9]{32,100})\b", "tvly-"),
    ("PEM", _PRIVATE_KEY, "PRIVATE KEY"),
    ("Bearer", r"Bearer (?!eyJ)(?P<secret>[\w+/=-]{32,200})(?![\w.+/=-])", "Bearer "),
    ("API key", rf"(?:API_?|SECRET_|ACCESS_)KEY{_ASSIGNED}", "API_KEY", "APIKEY", "SECRET_KEY", "ACCESS_KEY"),
    ("API key", rf"api_?[Kk]ey{_ASSIGNED}", "api_key", "apikey"),
    ("secret", rf"(?:SECRET|(?<=_)secret|(?<=[a-z])Secret){_ASSIGNED}", "secret"),
    ("token", rf"(?:API|ACCESS|AUTH|BOT)_TOKEN{_ASSIGNED}", "API_TOKEN", "ACCESS_TOKEN", "AUTH_TOKEN", "BOT_TOKEN"),
)
_KINDS = {PrefixedPattern(*form, flags=re.ASCII): kind for kind, *form in _FORMS}
_STAND_IN = lazy_pattern(
    r"(?i)example|your|here|placeholder|dummy|fake|sample|test|demo|secret|change|replace|redacted|xxxx"
    r"|publishable|550e8400|abc123|abcde|12345|(?-i:a1b2c3)|(.)\1{5}"
)


class Credential(NamedTuple):
    kind: str  # its issuer or its form; never a part of the secret
    start: int
    end: int


def find_credentials(text: str) -> list[Credential]:
    """Those that look real, in order. A stand-in such as `sk-your-key-here` is none."""
    found: dict[int, Credential] = {}
    for credential in key_shapes(text):
        if _looks_random(text[credential.start : credential.end][:80]):
            found.setdefault(credential.end, credential)
    return sorted(found.values(), key=lambda credential: credential.start)


def key_shapes(text: str) -> Iterator[Credential]:
    """All that has the shape of a key, stand-ins too."""
    for pattern in filter(places_in(text).__contains__, _KINDS):
        for match in pattern.finditer(text):
            yield Credential(_KINDS[pattern], *match.span("secret"))


def _looks_random(secret: str) -> bool:
    """Words joined by `-` or `_` have no long run that mixes letters with digits or with the other case."""
    runs = re.findall(r"[A-Za-z0-9+/]{8,}", secret)
    is_mixed = any(len(re.findall(r"\d[A-Za-z]|[A-Za-z]\d|[a-z][A-Z]{2}", run)) > 1 for run in runs)
    return (is_mixed or bool(re.fullmatch("[A-Z2-7]{16}", secret))) and not _STAND_IN.search(secret)
