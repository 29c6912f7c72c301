"""Phase 5, against the stand-in gateway."""

from http import HTTPStatus

import pytest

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


def test_a_gate_that_was_shut_again_costs_no_model_call(stand_in):
    assert stand_in.set_up(WRITER_ONLY).code == 3
    stand_in.edit(lambda config: config["tools"]["agentToAgent"].update(enabled=False))
    failure = stand_in.wizard("test", "--json").json["tests"][0]["failure"]
    assert (failure["code"], failure["blocked_by"]) == ("refused", ["tools.agentToAgent.enabled"])
    assert stand_in.model.turns == []
