import pytest

SAID = {
    "spawn": ["agentId is not allowed for sessions_spawn (allowed: none)"],
    "unknown_agent": ['Unknown agent id "painter"'],
    "visibility": ['{"status":"forbidden","error":"Session send visibility\n   is restricted. Set ..."}'],
    "sandbox": ["Session not visible from this sandboxed agent session: agent:writer:main"],
    "messaging": ["Agent-to-agent messaging is disabled.", "AGENT-TO-AGENT HISTORY IS DISABLED"],
    "pairs": ["Agent-to-agent history denied by tools.agentToAgent.allow."],
    "tool_missing": ["Tool not available: sessions_history", "Tool sessions_send not found"],
    "thread": ["thread=true is unavailable because no channel plugin registered subagent_spawning hooks."],
    "no_session": ["No session found with label: writer"],
    "invisible": ["它说做完了，可是界面上看不到", "The task ran but is not visible in the UI"],
    "short_timeout": ["sessions_send 过了 10 秒就超时", "sessions_send timed out after 10s"],
    "timeout": ["调用 sessions_send 总是超时", '{"status": "timeout"}'],
    "skill_missing": ["写手说这个技能不存在", "skill docx not found"],
    "unresponsive": ["改完之后网关没反应", "gateway closed (1012): service restart"],
    "garbled": ["交回来的文件全是乱码"],
    "file_missing": ["轮询了五次都没有找到", "polled 5 times, no file"],
    "file_empty": ["结果文件是空的", "the result file is empty"],
    "poll_cost": ["轮询用掉太多 token"],
    "echo": ["两个 Agent 互掐", "it keeps saying ANNOUNCE_SKIP"],
    "invalid_config": ['Invalid config: tools: Unrecognized key: "foo"'],
    "unauthorized": ["unauthorized: gateway token mismatch"],
    "pairing": ["disconnected (1008): pairing required"],
    "database": ['error="Agent database cleanup failed"', "another OpenClaw process owns state-lifecycle"],
    "workspace_vanished": ["OpenClaw workspace appears to have disappeared after a recent initialization: /w"],
    "model_auth": ["401 Incorrect API key provided: sk-canary"],
}


def explain(home, *text, stdin=""):
    return home.wizard("explain", *text, "--json", *home.offline, stdin=stdin)


@pytest.mark.parametrize("code", SAID)
def test_each_known_error_as_an_argument_and_in_a_log(either, code):
    either.set_up()
    for text in SAID[code]:
        for result in (explain(either, text), explain(either, stdin=f"12:00 started\r\n12:01 {text}\r\n")):
            assert (result.code, [match["code"] for match in result.json["matches"]]) == (0, [code])
            assert "canary" not in result.out + result.err


def test_the_answer_is_in_terms_of_this_config(home):
    home.copy_install("keyed")
    (match,) = explain(home, SAID["messaging"][0]).json["matches"]
    assert [refusal["place"] for refusal in match["refusals"]] == [f"{home.config}:17"]
    assert "tools.sessions.visibility" in match["notes"][0]
    home.set_up()
    (match,) = explain(home, SAID["messaging"][0]).json["matches"]
    assert (match["refusals"], "restart" in match["notes"][0]) == ([], True)


def test_with_no_config_the_answer_is_a_general_one(home):
    result = explain(home, SAID["pairs"][0])
    assert (result.code, "general one" in result.err) == (0, True)


@pytest.mark.parametrize(
    ("stdin", "code", "error"),
    [
        ("the printer is on fire", 1, "explain.unknown"),
        ("file poll skill gateway " * 40_000, 1, "explain.unknown"),
        (" \n", 2, "explain.empty"),
        ("x" * (2**20 + 1), 2, "explain.too_long"),
    ],
    ids=["unknown", "long", "blank", "too long"],
)
def test_text_that_it_cannot_explain(listed, stdin, code, error):
    result = explain(listed, stdin=stdin)
    assert (result.code, result.error) == (code, error)
