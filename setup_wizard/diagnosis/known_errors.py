"""The errors and symptoms that `explain` knows, as OpenClaw words them and as people describe them."""

import re
from typing import NamedTuple

from linters.base.text import Problem
from setup_wizard.core.messages import explain_texts


class KnownError(NamedTuple):
    """`gates` are the kinds of setting that cause it. `unless` names the more exact entries that take its place."""

    cause: Problem
    pattern: str
    gates: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    @property
    def code(self) -> str:
        return self.cause.code


_TIMEOUT = r"(timed? ?out|超时)"
_TEN_SECONDS = r"((?<!\d)10 ?(s\b|s(?=\W)|sec|秒)|timeoutSeconds\W{1,3}10(?!\d))"

KNOWN_ERRORS = (
    KnownError(explain_texts.KNOWN_SPAWN, r"agentId is not allowed", ("spawn",)),
    KnownError(explain_texts.KNOWN_UNKNOWN_AGENT, r"not in the configured agent registry|Unknown agent id"),
    KnownError(explain_texts.KNOWN_VISIBILITY, r"visibility is restricted", ("visibility", "sandbox")),
    KnownError(explain_texts.KNOWN_SANDBOX, r"not visible from this sandboxed|Sandboxed sessions_send", ("sandbox",)),
    KnownError(explain_texts.KNOWN_MESSAGING, r"Agent.to.agent \w+ is disabled", ("messaging",)),
    KnownError(explain_texts.KNOWN_PAIRS, r"denied by tools\.agentToAgent\.allow", ("pairs",)),
    KnownError(
        explain_texts.KNOWN_TOOL_MISSING,
        r"Tool not available|Tool \W?sessions_\w+\W? not found|Unknown tool.{0,12}sessions_",
        ("profile", "allow", "deny"),
    ),
    KnownError(
        explain_texts.KNOWN_THREAD,
        r"thread ?[=:] ?true|subagent_spawning hooks|mode\W{1,3}session\W{1,3}(requires|is only)",
    ),
    KnownError(explain_texts.KNOWN_NO_SESSION, r"No session found|unknown session key"),
    KnownError(
        explain_texts.KNOWN_INVISIBLE,
        r"(UI|界面|页面).{0,8}(看不到|不可见|不显示|找不到)"
        r"|(not|n't|never) (visible|show\w*|see\w*|appear\w*).{0,30}\bUI\b"
        r"|\bUI\b.{0,20}(not|n't) (show|display)|cannot target a thread session",
    ),
    KnownError(
        explain_texts.KNOWN_SHORT_TIMEOUT, rf"{_TEN_SECONDS}.{{0,30}}{_TIMEOUT}|{_TIMEOUT}.{{0,30}}{_TEN_SECONDS}"
    ),
    KnownError(
        explain_texts.KNOWN_TIMEOUT,
        rf"sessions_send.{{0,40}}{_TIMEOUT}|{_TIMEOUT}.{{0,40}}sessions_send|status\W{{1,6}}timeout",
        unless=("short_timeout",),
    ),
    KnownError(
        explain_texts.KNOWN_SKILL_MISSING,
        r"技能.{0,30}(不存在|找不到)|找不到.{0,12}技能|skill.{0,40}(not found|(not|n't) exist)|unknown skill",
    ),
    KnownError(
        explain_texts.KNOWN_UNRESPONSIVE,
        r"(服务|网关|gateway).{0,8}(无响应|没有?响应|没反应)|(gateway|service).{0,30}(unresponsive|not respond)"
        r"|gateway (closed|timeout|starting)|service restart",
    ),
    KnownError(explain_texts.KNOWN_GARBLED, r"乱码|garbled|mojibake"),
    KnownError(
        explain_texts.KNOWN_FILE_MISSING,
        r"轮询.{0,16}(未|没有?)找到|poll.{0,40}(not found|no file|never|n't find)"
        r"|NOT_FOUND ?[×x*] ?5|ENOENT.{0,200}_delegation_result",
    ),
    KnownError(
        explain_texts.KNOWN_FILE_EMPTY,
        r"大小(为|是) ?0|文件.{0,6}(为空|是空)|file.{0,30}(is empty|(size|is|has).{0,6}\b(0|zero)\b)|\b0 bytes",
    ),
    KnownError(explain_texts.KNOWN_POLL_COST, r"(cron|轮询|poll).{0,30}(过多|太多|too (many|much)).{0,6}token"),
    KnownError(
        explain_texts.KNOWN_ECHO,
        r"(ANNOUNCE|REPLY)_SKIP|Agent-to-agent (announce|reply) step|回环|互掐|echo loop|ping.?pong",
    ),
    KnownError(explain_texts.KNOWN_INVALID_CONFIG, r"config (is )?invalid|Invalid config|Unrecognized keys?:"),
    KnownError(explain_texts.KNOWN_UNAUTHORIZED, r"gateway (token|password) (mismatch|missing)"),
    KnownError(explain_texts.KNOWN_PAIRING, r"pairing required"),
    KnownError(explain_texts.KNOWN_DATABASE, r"Agent database cleanup failed|process owns state-lifecycle"),
    KnownError(explain_texts.KNOWN_WORKSPACE_VANISHED, r"workspace appears to have disappeared|WORKSPACE_VANISHED"),
    KnownError(
        explain_texts.KNOWN_MODEL_AUTH, r"Incorrect API key|Authentication failed|auth/billing failure|No API key found"
    ),
)


def errors_in(text: str) -> list[KnownError]:
    """Line breaks count as spaces, because a terminal or a chat window wraps what people copy from it."""
    flat = " ".join(text.split())
    found = [known for known in KNOWN_ERRORS if re.search(known.pattern, flat, re.I | re.ASCII)]
    codes = {known.code for known in found}
    return [known for known in found if not codes.intersection(known.unless)]
