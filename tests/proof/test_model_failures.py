"""The ways in which small and slow models fail, each with its own cause and step."""

import time
from http import HTTPStatus
from unittest import mock

import pytest

from setup_wizard.demo.scripted_model import ANSWER, TOKEN, obedient
from setup_wizard.proof import delegation, orders
from setup_wizard.proof.model_failures import LEAD_ERROR, explained
from tests.support.home import WRITER_ONLY
from tests.support.scripts import only

pytestmark = pytest.mark.parametrize("either", ["keyed"], indirect=True)

SPAWNS = {**WRITER_ONLY, "via": "spawn"}
NO_ROOM = "⚠️ Auto-compaction could not recover this turn. I kept this conversation mapped to the current session."


def failure_of(home, script):
    home.model.script = script
    return home.run(SPAWNS).json["tests"][0]["failure"]


@pytest.mark.parametrize(("agent", "code"), [("main", "lead_error"), ("writer", "target_error")])
def test_a_small_context_is_not_blamed_on_the_key(stand_in, agent, code):
    failure = failure_of(stand_in, only(agent, lambda turn: {"content": NO_ROOM}))
    assert failure["code"] == code
    assert "`contextWindow`" in failure["fix"] and "key" not in failure["fix"]


@pytest.mark.parametrize("agent", ["main", "writer"])
def test_an_unknown_error_leads_to_a_check_of_that_agents_model(stand_in, agent):
    failure = failure_of(stand_in, only(agent, lambda turn: HTTPStatus.BAD_REQUEST))
    assert f"`openclaw models status --agent {agent}`" in failure["fix"]


def test_a_lead_that_cannot_start_its_turn_is_named_each_time_and_not_once_it_is_mended(stand_in):
    def fail_before_reply(sessionKey, **_):
        warning = "⚠️ Agent failed before reply: Unknown model: nosuch/model.\nLogs: openclaw logs --follow"
        history = stand_in.model.histories[sessionKey]
        message = {"role": "assistant", "content": warning, "model": "gateway-injected", "stopReason": "stop"}
        history.append(message | {"timestamp": len(history)})
        stand_in.model.runs["failed"] = ""
        return {"runId": "failed"}

    with mock.patch.dict(stand_in.gateway.methods, {"chat.send": fail_before_reply}):
        for _ in range(2):
            failure = failure_of(stand_in, obedient)
            assert (failure["code"], "Unknown model: nosuch/model" in failure["cause"]) == ("lead_error", True)
    assert failure_of(stand_in, obedient) is None


@pytest.mark.parametrize(
    ("error", "step"),
    [
        ("400 request (5100 tokens) exceeds the available context size (4096 tokens)", "`contextWindow`"),
        ("LLM idle timeout (120s): no response from model", "`timeoutSeconds`"),
        ("Idle-timeout cost-runaway breaker tripped: 5 consecutive idle timeouts", "`timeoutSeconds`"),
        ("Agent failed before reply: stream disconnected before completion: error sending request for url", "proxy"),
        ("HTTP 401: Incorrect API key provided", "Check the key"),
        ("No API key found for provider", "`openclaw models auth --agent main add`"),
        ("Something new", "`openclaw logs`"),
    ],
)
def test_an_error_gets_the_step_for_its_cause(either, error, step):
    assert step in explained(LEAD_ERROR, error, "main").fix.render("en")


@pytest.mark.parametrize(
    ("words", "is_call"),
    [('<tool_call>{"name": "sessions_spawn", "arguments": {}}</tool_call>', True), ("All done, it went well.", False)],
)
def test_a_lead_that_made_no_call_is_quoted(stand_in, words, is_call):
    failure = failure_of(stand_in, only("main", lambda turn: {"content": words}))
    assert (failure["code"], "as text" in failure["cause"]) == ("not_sent", is_call)
    assert words in failure["cause"]


@pytest.mark.parametrize(("seconds", "code"), [(None, "lead_timeout"), (900, None)])
def test_a_slow_model_gets_the_time_that_its_provider_allows(stand_in, monkeypatch, seconds, code):
    def slow(turn):
        time.sleep(0.5 * (len(stand_in.model.turns) == 1))
        return obedient(turn)

    def allow(config):
        for provider in config["models"]["providers"].values():
            provider.update({"timeoutSeconds": seconds} if seconds else {})

    stand_in.edit(allow)
    monkeypatch.setattr(delegation, "ANSWER_SECONDS", 0)
    assert (failure_of(stand_in, slow) or {}).get("code") == code


@pytest.mark.parametrize(
    ("history", "code"), [([], "send_error"), ([{"role": "user", "content": "x"}], "target_error")]
)
def test_a_spawn_that_failed_before_its_model_was_asked_is_not_waited_on(stand_in, monkeypatch, history, code):
    def spawn(key, agentId, task):
        stand_in.model.histories[child := f"agent:{agentId}:subagent:1"] = history
        stand_in.model.runs["run"] = HTTPStatus.TOO_MANY_REQUESTS
        return {"status": "accepted", "childSessionKey": child, "runId": "run"}

    monkeypatch.setattr(stand_in.model, "_sessions_spawn", spawn)
    failure = failure_of(stand_in, obedient)
    assert (failure["code"], "Wait a few minutes" in failure["fix"]) == (code, True)


@pytest.mark.parametrize("tries", [1, 5])
def test_a_member_whose_model_was_cut_off_for_its_slowness_is_told_so(stand_in, monkeypatch, tries):
    """As 2026.9.6 records it: each try is aborted, and of the whole run it says only that it failed."""
    cut_off = {"role": "assistant", "content": [], "stopReason": "aborted"}
    cut_off["errorMessage"] = "LLM idle timeout (120s): no response from model"

    def spawn(key, agentId, task):
        stand_in.model.histories[child := f"agent:{agentId}:subagent:1"] = [{"role": "user"}, *[cut_off] * tries]
        return {"status": "accepted", "childSessionKey": child, "runId": "run"}

    def wait(runId, timeoutMs):
        return {"status": "error", "error": "failed"} if runId == "run" and tries == 5 else usual(runId, timeoutMs)

    usual, stand_in.gateway.methods["agent.wait"] = stand_in.gateway.methods["agent.wait"], wait
    monkeypatch.setattr(stand_in.model, "_sessions_spawn", spawn)
    failure = failure_of(stand_in, obedient)
    assert (failure["code"], "idle timeout" in failure["cause"]) == ("target_error", True)
    assert "`timeoutSeconds`" in failure["fix"] and "key" not in failure["fix"]


def test_a_lead_whose_runtime_loads_its_own_notes_has_its_block(stand_in):
    notes = {"name": "AGENTS.md", "injectionStatus": "native_unverified", "injectedChars": None, "truncated": None}
    usage = {"sessions": [{"contextWeight": {"injectedWorkspaceFiles": [notes]}}]}
    stand_in.gateway.methods["sessions.usage"] = lambda **_: usage
    assert failure_of(stand_in, obedient) is None


def test_a_lead_that_fails_while_it_reports_is_not_called_silent(stand_in):
    script = only("main", lambda turn: HTTPStatus.TOO_MANY_REQUESTS if ANSWER in turn.text else obedient(turn))
    failure = failure_of(stand_in, script)
    assert (failure["code"], "Wait a few minutes" in failure["fix"]) == ("lead_error", True)


def test_a_token_that_was_copied_loosely_counts(stand_in):
    def loose(turn):
        token = TOKEN.findall(turn.text)[-1]
        return {"content": f"**{token[:-4].upper()} {token[-4:]}** {ANSWER}"}

    assert failure_of(stand_in, only("writer", loose)) is None


def test_no_token_of_an_earlier_test_is_used_again(either, monkeypatch):
    digits = iter([0, 1])
    monkeypatch.setattr(orders.secrets, "choice", lambda words: "Tiger")
    monkeypatch.setattr(orders.secrets, "randbelow", lambda limit: next(digits))
    assert orders.fresh_token("Tiger1000 came back.") == "Tiger1001"
