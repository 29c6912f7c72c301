"""Phase 5, against the stand-in gateway."""

import threading
import time
from http import HTTPStatus

import pytest

from setup_wizard.demo.scripted_model import ANSWER, obedient, order_in, tool_call
from tests.support.block_follower import chain, follows_block
from tests.support.home import TEAM, WRITER_ONLY
from tests.support.scripts import claims_to_have_sent, only, passed_checks

CHECKS = ["sent", "executed", "returned", "visible_to_agent", "visible_to_lead"]


def failed_test(home, answers=WRITER_ONLY):
    result = home.run(answers)
    assert (result.code, result.error) == (1, "prove.failed"), result.err
    (test,) = result.json["tests"]
    assert not test["passed"]
    return test


def test_each_member_is_proved_in_a_session_of_its_own(stand_in):
    result = stand_in.run(TEAM)
    assert result.code == 0, result.err
    tests = result.json["tests"]
    assert [(test["agent"], passed_checks(test), test["file_task"], test["echoes"]) for test in tests] == [
        ("writer", CHECKS, "file", 0),
        ("coder", CHECKS, "file", 0),
    ]
    assert stand_in.model.rows[tests[1]["session_key"]]["label"] == "Tasks delegated to Coder"
    assert not list(stand_in.path.rglob("_delegation_result/*"))


@pytest.mark.parametrize(
    ("script", "code", "checks"),
    [
        (only("main", claims_to_have_sent), "not_sent", []),
        (only("main", lambda turn: HTTPStatus.BAD_REQUEST), "lead_error", []),
        (only("writer", lambda turn: HTTPStatus.BAD_REQUEST), "target_error", ["sent"]),
        (only("writer", lambda turn: {"content": ""}), "target_silent", ["sent"]),
        (only("writer", lambda turn: {"content": "Good morning"}), "no_token", ["sent"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failure_has_its_own_cause(stand_in, script, code, checks):
    stand_in.model.script = script
    test = failed_test(stand_in)
    assert (test["failure"]["code"], passed_checks(test)) == (code, checks)


def test_one_member_failing_does_not_fail_another(stand_in):
    stand_in.model.script = only("writer", lambda turn: HTTPStatus.BAD_REQUEST)
    result = stand_in.run(TEAM)
    assert (result.code, [test["passed"] for test in result.json["tests"]]) == (1, [False, True])


@pytest.mark.parametrize("either", ["keyed"], indirect=True)
@pytest.mark.parametrize(("losses", "code"), [(1, 0), (2, 1)])
def test_a_result_that_a_busy_gateway_lost_is_asked_for_once_more(stand_in, monkeypatch, losses, code):
    hand_back, lost = stand_in.model._hand_back, []

    def losing(lead, member, reply):
        if "writer" in member and len(lost) < losses:
            lost.append(reply)
        else:
            hand_back(lead, member, reply)

    monkeypatch.setattr(stand_in.model, "_hand_back", losing)
    result = stand_in.run({**TEAM, "mode": "auto"})
    failures = [test["failure"] and test["failure"]["code"] for test in result.json["tests"]]
    assert (result.code, failures) == (code, ["not_returned" if code else None, None])
    assert ("passed at a second try" in result.err) == (code == 0)


def test_a_gate_that_was_shut_again_costs_no_model_call(stand_in):
    assert stand_in.set_up(WRITER_ONLY).code == 3
    stand_in.edit(lambda config: config["tools"]["agentToAgent"].update(enabled=False))
    failure = stand_in.wizard("test", "--json").json["tests"][0]["failure"]
    assert (failure["code"], failure["blocked_by"]) == ("refused", ["tools.agentToAgent.enabled"])
    assert stand_in.model.turns == []


WAYS = [{"via": "spawn"}, {"mode": "auto"}, {"mode": "wait"}]
each_way = pytest.mark.parametrize("way", WAYS, ids=lambda way: next(iter(way.values())))


@each_way
def test_each_way_passes_under_a_model_that_follows_the_block(stand_in, way):
    stand_in.model.script = follows_block
    result = stand_in.run({**TEAM, **way})
    assert result.code == 0, result.err
    assert {(test["lead"], test["via"], test["echoes"]) for test in result.json["tests"]} == {
        ("main", way.get("via", "send"), 0)
    }


def test_members_are_tested_side_by_side(stand_in):
    both_at_work = threading.Barrier(2, timeout=30)

    def script(turn):
        if turn.agent != "main":
            both_at_work.wait()
        return obedient(turn)

    stand_in.model.script = script
    assert stand_in.run({**TEAM, "via": "spawn"}).code == 0
    assert len(stand_in.model.turns) == 8


def test_a_spawned_member_that_ignores_its_task_fails(stand_in):
    stand_in.model.script = only("writer", lambda turn: {"content": "Good morning"})
    test = failed_test(stand_in, {**WRITER_ONLY, "via": "spawn"})
    assert (test["failure"]["code"], passed_checks(test)) == ("no_token", ["sent"])


def test_a_lead_that_spawns_itself_has_not_reached_the_member(stand_in):
    def astray(turn):
        order = order_in(turn.text)
        is_order = order and turn.text.startswith("Delegation test")
        return tool_call(turn, order[0], order[1] | {"agentId": "main"}) if is_order else obedient(turn)

    stand_in.model.script = astray
    assert failed_test(stand_in, {**WRITER_ONLY, "via": "spawn"})["failure"]["code"] == "another_agent"


@each_way
def test_a_lead_that_keeps_the_result_from_the_person_fails(stand_in, way):
    def silent(turn):
        reply = obedient(turn)
        return {"content": "NO_REPLY"} if "came back" in reply.get("content", "") else reply

    stand_in.model.script = silent
    test = failed_test(stand_in, {**WRITER_ONLY, **way})
    assert (test["failure"]["code"], passed_checks(test)) == ("lead_silent", CHECKS[:4])


@each_way
def test_a_token_far_into_a_long_answer_counts(stand_in, way):
    def wordy(turn):
        reply = obedient(turn)
        return {"content": "word " * 4000 + reply["content"]} if ANSWER in reply.get("content", "") else reply

    stand_in.model.script = only("writer", wordy)
    assert stand_in.run({**WRITER_ONLY, **way}).code == 0


def test_an_answer_that_outlasts_the_leads_wait_counts(stand_in):
    def impatient(turn):
        order = order_in(turn.text)
        return tool_call(turn, order[0], order[1] | {"timeoutSeconds": 0}) if order else follows_block(turn)

    stand_in.model.script = only("main", impatient)
    assert stand_in.run({**WRITER_ONLY, "mode": "wait"}).code == 0


def test_a_lead_that_calls_the_tool_twice_has_set_off_no_echo(stand_in):
    def twice(turn):
        reply = obedient(turn)
        return {"tool_calls": reply["tool_calls"] * 2} if "tool_calls" in reply else reply

    stand_in.model.script = only("main", twice)
    (test,) = stand_in.run({**WRITER_ONLY, "mode": "wait"}).json["tests"]
    assert (test["passed"], test["echoes"]) == (True, 0)


def test_a_block_that_the_prompt_does_not_hold_fails(stand_in):
    stand_in.edit(lambda config: config["agents"].setdefault("defaults", {}).update(contextInjection="never"))
    failure = failed_test(stand_in)["failure"]
    assert failure["code"] == "block_not_injected" and "contextInjection" in failure["fix"]


def test_a_stuck_gateway_database_is_not_blamed_on_a_model(stand_in):
    stand_in.gateway.methods["agent.wait"] = lambda **_: {"status": "error", "error": "Agent database cleanup failed"}
    stand_in.model.script = lambda turn: {"content": ""}
    assert failed_test(stand_in)["failure"]["code"] == "gateway_database"


def test_a_proved_team_is_not_called_unproved_while_its_gateway_is_down(stand_in):
    assert stand_in.run(WRITER_ONLY).code == 0
    result = stand_in.wizard("test", "--json", *stand_in.offline)
    assert (result.code, result.error) == (3, "run.unproved")
    assert result.json["error"]["message"].startswith("Nothing was tested.")


def test_a_chinese_report_marks_its_checks_in_chinese(stand_in):
    stand_in.model.script = only("writer", lambda turn: HTTPStatus.BAD_REQUEST)
    report = stand_in.run(WRITER_ONLY, "--lang", "zh").err
    assert "[是] 主 Agent 交出了任务" in report and "[否] 成员完成了任务" in report


def test_only_links_that_changed_are_tested_again(stand_in):
    assert stand_in.run(TEAM).code == 0
    calls = len(stand_in.model.turns)
    noted = {**TEAM, "rules": {"routes": [{"task": "Copy", "agent": "writer", "note": "Keep it short"}]}}
    result = stand_in.run(noted)
    assert (result.code, result.json["tests"], len(stand_in.model.turns)) == (0, [], calls)

    coder = {"role": "Writes code", "model": "acme/eyes"}
    result = stand_in.run({**noted, "agents": {**TEAM["agents"], "coder": coder}})
    assert [test["agent"] for test in result.json["tests"]] == ["coder"], result.err


def test_a_team_is_tested_again_from_the_top_when_a_lead_is_put_above_it(stand_in):
    def tested(teams):
        result = stand_in.run({"teams": teams})
        assert result.code == 0, result.err
        return [(test["lead"], test["agent"]) for test in result.json["tests"]]

    above = {"upper": {"lead": "main", "agents": ["writer"]}}
    assert tested({"lower": {"lead": "writer", "agents": ["coder"]}}) == [("writer", "coder")]
    assert sorted(tested(above)) == [("main", "writer"), ("writer", "coder")]
    assert tested(above) == []


def test_a_link_that_has_failed_since_is_tested_again(stand_in):
    assert stand_in.run(TEAM).code == 0
    stand_in.model.script = only("writer", lambda turn: HTTPStatus.BAD_REQUEST)
    assert stand_in.wizard("test").code == 1
    assert [test["agent"] for test in stand_in.run(TEAM).json["tests"]] == ["writer"]


def test_a_spawned_lead_is_tested_as_a_spawned_run(stand_in):
    result = stand_in.run({"teams": chain("spawn", "spawn"), "widen_visibility": True})
    assert result.code == 0, result.err
    lower = result.json["tests"][1]
    assert (lower["lead"], lower["agent"]) == ("writer", "coder")
    assert stand_in.model.rows[lower["session_key"]]["spawnedBy"].startswith("agent:writer:subagent:")

    stand_in.edit(lambda config: config["agents"]["defaults"].update(subagents={"maxSpawnDepth": 1}))
    upper, lower = stand_in.wizard("test", "--json").json["tests"]
    assert upper["passed"] and lower["failure"]["blocked_by"] == ["agents.defaults.subagents.maxSpawnDepth"]


@pytest.mark.parametrize(
    ("method", "step"), [("sessions.create", "setting up the session of"), ("agent.wait", "handing over the task")]
)
def test_a_gateway_that_dies_is_named_with_the_step(stand_in, method, step):
    stand_in.gateway.before_call = lambda called, _: called == method and stand_in.gateway.stop()
    result = stand_in.run(WRITER_ONLY)
    assert (result.code, result.error) == (3, "gateway.died")
    assert step in result.err and "is not running" not in result.err


def test_a_gateway_that_comes_back_at_once_has_still_lost_the_test(stand_in):
    def restart(method, _):
        if method == "agent.wait":
            stand_in.gateway.before_call, stand_in.gateway.started = lambda *_: None, time.monotonic() + 1
            stand_in.gateway.hang_up()

    stand_in.gateway.before_call = restart
    result = stand_in.run(WRITER_ONLY)
    assert (result.code, result.error) == (3, "gateway.restarted")


def test_sessions_are_pinned_and_brought_back_where_the_release_archives(stand_in):
    assert stand_in.run(WRITER_ONLY).code == 0
    session, archives = stand_in.model.rows["agent:writer:delegation"], stand_in.model.is_new
    assert session.get("pinned", False) == archives
    for row in stand_in.model.rows.values() if archives else ():
        row.update(archived=True, pinned=False)
    result = stand_in.wizard("test")
    assert (result.code, "had archived" in result.err, "Created" in result.err) == (0, archives, False)
    assert session.get("pinned", False) == archives
