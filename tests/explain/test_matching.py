import json
import textwrap
from collections import Counter

import pytest

from setup_wizard.explain.matching import QUOTED, SYMPTOMS, described_in, quoted_in
from setup_wizard.gateway.errors import install
from setup_wizard.gateway.errors.known import FILLED_IN
from setup_wizard.gateway.errors.models import NO_KEY


def codes(text):
    return [known.cause.code for known in quoted_in(text)] or [cause.code for cause in described_in(text)][:1]


@pytest.mark.parametrize("known", [known for known in QUOTED if known.quotes], ids=lambda known: known.cause.code)
def test_each_quote_gives_its_own_cause_however_it_was_copied(known):
    for quote in (quote.replace(FILLED_IN, " x ") for quote in known.quotes):
        boxed = " │\r\n│ ".join(textwrap.wrap(quote, 11))
        assert quoted_in(quote) == [known], quote
        for copy in (json.dumps({"error": quote}), f"\x1b[31m{quote.upper()}\x1b[0m", boxed):
            assert known in quoted_in(copy), copy


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Subagent announce failed: Error: gateway timeout after 60000ms", "announce"),
        ("sessions_spawn: gateway closed (1008): pairing required\nGateway target: ws://127.0.0.1:1", "pairing"),
        ("gateway closed (1008): unauthorized: device token mismatch (rotate/reissue device token)", "device_token"),
        ("⚠️ Agent failed before reply: All models failed (1): a/b: Unknown model: a/b", "unknown_model"),
        ("Agent failed before reply: OAuth token refresh failed for x: HTTP 401", "model_login"),
        ('SessionWriteLockTimeoutError: session file locked (timeout 10000ms) "status": "error"', "session_locked"),
        ('sessions_send delivery to agent:a:b failed: Session "agent:a:b" is archived. Restore it', "archived"),
        (
            "No callable tools remain after resolving (x); the selected model does not support tools",
            "model_without_tools",
        ),
        ("Skipping invalid skill: file=a/SKILL.md error=File exceeds 256000 bytes", "skill_too_big"),
        ("my agent never answers, the log says: API rate limit reached", "model_busy"),
    ],
)
def test_the_most_specific_match_wins(text, code):
    assert codes(text) == [code]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('Config invalid\n - agents: Unrecognized keys: "ownership", "entries"', install.ROSTER_SHAPE),
        ('Config validation failed: multi-agent rosters require agents.ownership="explicit"', install.OWNERSHIP),
        ("Config invalid\n - tools.agentToAgent.allow.0: Invalid input: expected string", install.INVALID_CONFIG),
        ('No API key found for provider "acme"', NO_KEY),
    ],
)
def test_an_error_of_the_config_or_a_key_gets_its_own_cause(text, cause):
    assert [known.cause for known in quoted_in(text)] == [cause]


def test_errors_far_apart_in_a_log_are_each_explained():
    assert codes("pairing required\n" + "12:00 all is well\n" * 100 + "gateway timeout") == ["unresponsive", "pairing"]


COMPLAINTS = {
    "no_reply": [
        "the writer never gets back to me",
        "they all stop answering",
        "the result never shows up in telegram",
        "I sent it a task and nothing happens",
        "subagent finishes but the result doesn’t come back",
        "文案没有回复",
        "派出去的任务石沉大海",
        "子agent跑完了主agent收不到结果",
        "翻译半天不理我",
    ],
    "not_delegating": [
        "main does everything itself",
        "delegation fails",
        "my agents can't talk to each other",
        "主 Agent 不会把任务交给别人",
        "调用不了子agent",
        "主 Agent 无法通过 sessions_send 向子 Agent 发送消息",
    ],
    "cycle": ["the agents are stuck in an infinite loop", "三个 Agent 把一条消息转来转去"],
    "echo": ["two bots keep thanking each other", "它们一直互相道谢", "两个机器人互相说谢谢", "它俩聊个没完"],
    "forgot": ["after the upgrade main forgot everything", "it asks who it is", "升级以后它失忆了"],
    "wrong_agent": ["the wrong agent answers in Telegram", "飞书的消息都是主 agent 在回"],
    "overheard": ["support can read other people's chats", "它能看到别人的聊天记录"],
    "agents_gone": ["all my other agents disappeared", "其他 Agent 都不见了"],
    "wont_start": ["OpenClaw won't start any more", "改完配置网关起不来"],
    "spending": ["they burn tokens all night", "token 消耗特别快"],
    "said_twice": [
        "I get every reply twice",
        "it answers two times",
        "each result is duplicated",
        "同一条消息回复了两遍",
    ],
    "edit_ignored": ["my config changes keep getting reverted", "配置改了不生效"],
    "wrong_model": ["the subagent uses the wrong model", "子agent用的模型不对"],
    "wrong_role": [
        "the subagent thinks it is the main agent",
        "the coder believes it is the lead",
        "它以为自己是主 agent",
    ],
    "model_failed": ["the translator keeps failing", "文案出错了"],
    "bot_silent": ["our discord bot is online and ignores everyone", "在企微群里艾特它，它不回"],
    "shared_chat": ["my wife and I end up in the same session", "两个同事的聊天内容混在一起"],
    "runaway": ["it calls the same tool over and over", "它反复调用搜索工具"],
    "completion_reports": ["subagent summaries flood my chat", "子代理的汇报一直刷屏"],
    "tools_withheld": ["it says that it has no shell", "它说自己不能读写文件"],
    "skills_outdated": ["the skill only appears in a new chat, not in the existing session", "技能在当前会话里看不到"],
    "not_scheduled": ["my morning reminder never fires", "定时任务不执行"],
    "model_login": ["coder's sign-in has expired", "登录过期了"],
    "skill_missing": ["the writer can't see my new skill", "新装的技能没有加载"],
}


@pytest.mark.parametrize(("code", "text"), [(code, text) for code in COMPLAINTS for text in COMPLAINTS[code]])
def test_a_symptom_in_a_persons_own_words(code, text):
    assert codes(text) == [code]


def test_each_cause_can_be_reached_and_unrelated_ones_have_their_own_codes():
    assert [known for known in QUOTED if not (known.quotes or known.wording or known.cause in SYMPTOMS)] == []
    counts = Counter(cause.code for cause in {known.cause for known in QUOTED})
    assert {code for code, count in counts.items() if count > 1} == {"model_auth", "no_session", "said_twice"}


@pytest.mark.parametrize(
    "text",
    [
        "Everything works, thank you",
        "今天天气很好",
        "TypeError: Cannot read properties of undefined",
        "how do I change an agent's picture",
        "怎么给 Agent 换头像",
        "12:00 cron tick, heartbeat sent\n" * 100,
    ],
    ids=range(6),
)
def test_other_text_is_not_taken_for_a_symptom(text):
    assert codes(text) == []


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("402 Payment Required", "model_billing"),
        ("401 Invalid Authentication", "model_auth"),
        ("主 Agent 的模型报错：401 Authentication Fails", "model_auth"),
        ("主 Agent 的模型报错：400 Bad Request", "model_failed"),
        ("The task arrived, but the model of Writer returned an error: 400 Bad Request", "model_failed"),
    ],
)
def test_a_providers_status_is_known_also_as_the_wizard_quotes_it(text, code):
    assert [known.cause.code for known in quoted_in(text)] == [code]
