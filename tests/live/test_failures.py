"""The report fails, with the right cause, when a model or a setting does."""

import itertools
import re
from http import HTTPStatus

import pytest

from setup_wizard.demo.scripted_model import obedient, order_in, tool_call
from setup_wizard.gateway.client import Gateway
from setup_wizard.gateway.errors.models import UNKNOWN_MODEL
from tests.support.home import NEW, OLD, WRITER_ONLY
from tests.support.relay import Relay
from tests.support.scripts import TOKEN, claims_to_have_sent, only, passed_checks


@pytest.fixture(scope="module")
def unproved(shared_live):
    assert shared_live.set_up({**WRITER_ONLY, "stop_echoes": True, "mode": "wait"}).code == 3
    return shared_live.start()


@pytest.fixture
def team(unproved):
    """Set up while no gateway ran. Phase 6 is owed again after each test."""
    owed = {path: path.read_bytes() for path in (unproved.notes, *unproved.state.glob("*.json"))}
    unproved.model.script = obedient
    yield unproved
    for path, data in owed.items():
        path.write_bytes(data)


def failed_test(team, script=obedient):
    team.model.script = script
    result = team.wizard("test", "--json")
    assert (result.code, result.error) == (1, "prove.failed"), result.err
    assert "Passed: 0/1" in result.err and "Phase 6:" not in result.err
    assert "### Routing" not in team.notes.read_text("utf-8")
    assert "sample-key" not in result.out + result.err
    (test,) = result.json["tests"]
    assert not test["passed"]
    return test


def test_a_lead_that_only_claims_to_have_sent(team):
    test = failed_test(team, only("main", claims_to_have_sent))
    assert (test["failure"]["code"], passed_checks(test)) == ("not_sent", [])


def test_a_lead_that_sends_to_another_session(team):
    def astray(turn):
        order = order_in(turn.text)
        if not order:
            return obedient(turn)
        return tool_call(turn, "sessions_send", order[1] | {"sessionKey": "agent:coder:main"})

    test = failed_test(team, only("main", astray))
    assert (test["failure"]["code"], passed_checks(test)) == ("refused", [])


def test_a_target_whose_model_returns_errors(team):
    test = failed_test(team, only("writer", lambda turn: HTTPStatus.BAD_REQUEST))
    assert (test["failure"]["code"], passed_checks(test)) == ("target_error", ["sent"])


@pytest.mark.one_release(NEW)
def test_a_stale_result_file(team):
    def writes(turn):
        path = re.search(r"`(.*_delegation_result.*?)`", turn.text)
        content = "SUCCESS\nT000000000000 from last week\n"
        return tool_call(turn, "write", {"path": path[1], "content": content}) if path else obedient(turn)

    test = failed_test(team, only("writer", writes))
    assert (test["failure"]["code"], test["file_task"]) == ("file_stale", "failed")


@pytest.mark.one_release(OLD)
def test_a_lead_whose_model_returns_errors_and_is_then_mended(team):
    test = failed_test(team, only("main", lambda turn: HTTPStatus.BAD_REQUEST))
    assert (test["failure"]["code"], passed_checks(test)) == ("lead_error", [])
    # The mended lead first obeys the order that it failed on.
    off_topic = only("writer", lambda turn: {"content": "Hello"} if TOKEN.search(turn.text) else obedient(turn))
    test = failed_test(team, off_topic)
    assert (test["failure"]["code"], passed_checks(test)) == ("no_token", ["sent"])


@pytest.mark.one_release(OLD)
@pytest.mark.parametrize("agent", ["main", "writer"])
def test_a_model_that_does_not_exist(team, agent):
    team.edit_and_wait(lambda config: team.entry(config, agent).update(model="nosuch/model"))
    try:
        failure = failed_test(team)["failure"]
    finally:
        team.edit_and_wait(lambda config: team.entry(config, agent).pop("model"))
    assert UNKNOWN_MODEL.next_step.render("en") in failure["fix"], failure


def test_a_gate_that_is_shut_again(team):
    def switch(enabled):
        team.edit_and_wait(lambda config: config["tools"]["agentToAgent"].update(enabled=enabled))

    switch(False)
    calls = team.calls_at_rest()
    try:
        failure = failed_test(team)["failure"]
    finally:
        switch(True)
    assert (failure["code"], failure["blocked_by"]) == ("refused", ["tools.agentToAgent.enabled"])
    assert len(team.model.turns) == calls


def test_models_that_do_not_fall_silent_trip_the_breaker_where_replies_echo(team):
    def limit_echoes(turns):
        if team.release == OLD:
            team.edit_and_wait(lambda config: config["session"]["agentToAgent"].update(maxPingPongTurns=turns))

    def chatty(turn):
        reply = obedient(turn)
        is_silent = reply.get("content") == "REPLY_SKIP"
        return {"content": "Thanks! Anything else?"} if is_silent and next(echoes) < 3 else reply

    echoes, team.model.script = itertools.count(), chatty
    limit_echoes(3)
    try:
        result = team.wizard("test", "--json")
    finally:
        limit_echoes(0)
    (test,) = result.json["tests"]
    # 2026.9.6 gives the web chat a reply once, whatever the lead says to it.
    can_echo = team.release == OLD
    assert (result.code, test["passed"], test["breaker_tripped"]) == (0, True, can_echo), result.err
    is_advised = "Stop all agents from replying" in " ".join(result.err.split())
    assert ("Always poll this agent" in team.notes.read_text("utf-8")) == is_advised == can_echo


@pytest.mark.one_release(NEW)
def test_a_connection_lost_during_the_proof(team, own_port, monkeypatch):
    relay, call, stays_down = Relay(own_port, team.port), Gateway.call, [True, False]

    def cut_before_a_wait(self, method, **params):
        if method == "agent.wait" and stays_down:
            relay.passing = not stays_down.pop(0)
            relay.cut()
        return call(self, method, **params)

    monkeypatch.setitem(team.env, "OPENCLAW_GATEWAY_PORT", str(own_port.getsockname()[1]))
    monkeypatch.setattr(Gateway, "call", cut_before_a_wait)
    lost = team.wizard("test", "--json")
    assert (lost.code, lost.error) == (3, "gateway.dropped"), lost.err
    assert "### Routing" not in team.notes.read_text("utf-8")

    # The second cut is survived. As when the gateway is in a container, its files cannot be seen from here.
    relay.passing = True
    monkeypatch.setattr("setup_wizard.proof.file_task.read_file", lambda path: None)
    resumed = team.wizard("test", "--json")
    assert (resumed.code, stays_down) == (0, []), resumed.err
    assert resumed.json["tests"][0]["file_task"] == "history"
    assert "### Routing" in team.notes.read_text("utf-8")
