from datetime import timedelta

import pytest

from setup_wizard.gateway.client import RefusedError
from setup_wizard.log import reading
from setup_wizard.log.rows import read_log, recent_failures
from tests.support.histories import Histories
from tests.support.home import NEW, OLD

LEAD, WRITER, CODER, CHILD = "agent:main:main", "agent:writer:work", "agent:coder:work", "agent:writer:subagent:1"


@pytest.fixture(params=[OLD, NEW])
def gateway(request):
    return Histories(request.param)


def log(gateway):
    return read_log(gateway, timedelta(days=1))


def endings(gateway):
    return [(row.outcome, row.cause.code) if row.cause else row.outcome for row in log(gateway).delegations]


def answer(gateway, member, lead, ago, text):
    gateway.add(member, ago, "assistant", text, stopReason="stop")
    gateway.add(lead, ago - 1, "user", text, member)
    gateway.add(lead, ago - 1, "assistant", "Here it is")


def spawn(gateway):
    gateway.use(LEAD, 900, "sessions_spawn", {"task": "Draft"}, {"status": "accepted", "childSessionKey": CHILD})


def test_time_and_tokens_are_those_of_the_turn_on_that_task(gateway):
    gateway.send(LEAD, WRITER, 900, "\n  Draft it\nin detail")
    gateway.add(WRITER, 890, "assistant", "Hm", usage={"totalTokens": 100})
    gateway.add(WRITER, 871, "assistant", "Done", usage={"totalTokens": 20})
    gateway.add(LEAD, 870, "user", "Done", WRITER)
    gateway.add(LEAD, 869, "assistant", "Here it is")
    gateway.add(WRITER, 500, "user", "A person asks")
    gateway.add(WRITER, 499, "assistant", "Hello", usage={"totalTokens": 7})
    (row,) = log(gateway).delegations
    assert (row.task, row.outcome, row.seconds, row.tokens) == ("Draft it", "answered", 30, 120)


def test_the_same_task_twice_has_an_ending_each(gateway):
    gateway.send(LEAD, WRITER, 900, "Draft")
    gateway.add(WRITER, 899, "assistant", stopReason="error", errorMessage="429 rate_limit_error")
    gateway.send(LEAD, WRITER, 800, "Draft")
    answer(gateway, WRITER, LEAD, 790, "Done")
    assert endings(gateway) == [("failed", "model_busy"), "answered"]


@pytest.mark.parametrize(("error", "command"), [("500", "status --agent writer"), ("No API key found", "writer add")])
def test_the_advised_command_has_the_agents_id(gateway, error, command):
    gateway.send(LEAD, WRITER, 900, "Draft")
    gateway.add(WRITER, 899, "assistant", stopReason="error", errorMessage=error)
    (row,) = log(gateway).delegations
    assert all(command in row.cause.render_advice(language) for language in ("en", "zh"))


def test_an_error_that_a_fallback_made_good_is_no_failure(gateway):
    gateway.send(LEAD, WRITER, 900, "Draft")
    gateway.add(WRITER, 899, "assistant", stopReason="error", errorMessage="500")
    gateway.add(WRITER, 898, "user", "Continue where you left off. The previous model attempt failed.", LEAD)
    answer(gateway, WRITER, LEAD, 890, "Done")
    assert endings(gateway) == ["answered"]


def test_work_is_running_while_its_session_is_busy_and_lost_after(gateway):
    gateway.send(LEAD, WRITER, 900, "First")
    gateway.use(LEAD, 800, "sessions_send", {"message": "Queued"}, {"status": "accepted", "sessionKey": WRITER})
    gateway.rows[WRITER]["hasActiveRun"] = True
    assert endings(gateway) == ["running", "running"]
    gateway.rows[WRITER]["hasActiveRun"] = False
    assert endings(gateway) == [("lost", "no_answer"), ("lost", "no_trace")]


def test_an_answer_may_be_on_its_way_for_a_moment(gateway):
    gateway.send(LEAD, WRITER, 9, "Draft")
    gateway.add(WRITER, 2, "assistant", "Done")
    assert endings(gateway) == ["running"]
    gateway.now += 60_000
    assert endings(gateway) == [("lost", "not_delivered")]


def test_a_call_that_still_waits_is_running(gateway):
    gateway.use(LEAD, 100, "sessions_send", {"sessionKey": WRITER, "message": "Draft"}, None)
    gateway.rows[LEAD]["hasActiveRun"] = True
    assert [(row.target, row.outcome) for row in log(gateway).delegations] == [("writer", "running")]


def test_a_timeout_is_no_failure_when_the_lead_fetches_the_answer(gateway):
    gateway.send(LEAD, WRITER, 900, "Draft", status="timeout", error="agent run timed out")
    gateway.use(LEAD, 850, "sessions_history", {"sessionKey": WRITER}, {"messages": []})
    gateway.add(WRITER, 800, "assistant", "Done")
    assert endings(gateway) == [("lost", "not_delivered")]
    gateway.use("agent:main:cron:1", 700, "sessions_history", {"sessionKey": WRITER}, {"messages": ["Done"]})
    assert endings(gateway) == ["answered"]


@pytest.mark.parametrize(
    ("content", "ending"),
    [
        ("SUCCESS\nA slogan", ("answered", "in_file")),
        ("ERROR\nNo", ("failed", "reported_error")),
        ("Error: no access", ("failed", "reported_error")),
    ],
)
def test_a_silent_member_may_have_written_a_result_file(gateway, content, ending):
    gateway.send(LEAD, WRITER, 900, "Draft", status="ok", reply="REPLY_SKIP")
    gateway.use(WRITER, 890, "write", {"path": "/w/_delegation_result/1.txt", "content": content}, "Wrote")
    gateway.add(WRITER, 889, "assistant", "REPLY_SKIP")
    assert endings(gateway) == [ending]


def test_a_long_reply_that_the_history_cut_is_an_answer(gateway):
    cut = f'{{\n  "status": "ok",\n  "sessionKey": "{WRITER}",\n  "reply": "A very long\n...(truncated)...'
    gateway.use(LEAD, 900, "sessions_send", {"label": "Writer", "message": "Draft"}, cut)
    assert [(row.target, row.outcome) for row in log(gateway).delegations] == [("writer", "answered")]


def test_a_missing_tool_and_arguments_of_any_shape_fail_cleanly(gateway):
    gateway.use(LEAD, 900, "sessions_send", {"sessionKey": 7, "message": ["x"]}, "Tool sessions_send not found")
    gateway.messages[LEAD][-1]["isError"] = True
    assert endings(gateway) == [("failed", "tool_missing")]


def test_a_stopped_turn_is_a_failure(gateway):
    gateway.send(LEAD, WRITER, 900, "Draft")
    gateway.add(WRITER, 890, "assistant", "Half a", stopReason="aborted")
    assert endings(gateway) == [("failed", "interrupted")]


def test_a_run_that_somebody_killed_is_not_blamed_on_its_model(gateway):
    gateway.send(LEAD, WRITER, 900, "Draft")
    gateway.add(WRITER, 890, "assistant", "", stopReason="error", errorMessage="Subagent run killed.")
    assert endings(gateway) == [("failed", "interrupted")]


def test_a_member_that_sends_its_result_back_makes_no_row_and_no_loop(gateway):
    for ago, task in ((900, "Draft"), (800, "Shorten it")):
        gateway.send(LEAD, WRITER, ago, task)
        gateway.send(WRITER, LEAD, ago - 10, f"Done: {task}")
    assert endings(gateway) == ["answered", "answered"]


def test_two_agents_that_go_on_sending_are_looping(gateway):
    for hop in range(6):
        gateway.send(*((LEAD, WRITER), (WRITER, LEAD))[hop % 2], 900 - hop, f"Thanks {hop}")
    assert endings(gateway) == [("looping", "loop")] * 6


@pytest.mark.parametrize(("last", "is_loop"), [("The update", True), ("Here is the outcome", False)])
def test_a_ring_is_a_loop_at_once_only_if_the_same_task_comes_round(gateway, last, is_loop):
    gateway.send(LEAD, WRITER, 900, "The update")
    gateway.send(WRITER, CODER, 890, "The update")
    gateway.send(CODER, LEAD, 880, last)
    assert [row.outcome == "looping" for row in log(gateway).delegations] == [is_loop] * 3


def test_the_wizards_tests_are_marked_down_a_chain_and_are_no_recent_failure(gateway):
    gateway.send("agent:main:delegation-test-writer", WRITER, 900, "Pass it on")
    gateway.send(WRITER, CODER, 890, "Say the token")
    gateway.send(LEAD, CODER, 800, "Real work")
    assert [row.test for row in log(gateway).delegations] == [True, True, False]
    assert [row.task for row in recent_failures(gateway)] == ["Real work"]


@pytest.mark.parametrize(
    ("status", "ending"),
    [
        ("completed successfully", "answered"),
        ("failed: Unknown model: a/b", ("failed", "unknown_model")),
        ("timed out", ("failed", "interrupted")),
    ],
)
def test_a_deleted_spawn_is_judged_by_the_report_that_came_in_mid_turn(status, ending):
    gateway = Histories(OLD)
    spawn(gateway)
    assert endings(gateway) == [("lost", "no_trace")]
    gateway.add(LEAD, 880, "user", f"source: subagent\nsession_key: {CHILD}\ntask: Draft\nstatus: {status}\n")
    assert endings(gateway) == [ending]


@pytest.mark.parametrize(("delivery", "ending"), [("delivered", "answered"), ("failed", ("lost", "not_delivered"))])
def test_a_report_that_the_history_hides_is_taken_from_the_gateways_own_record(delivery, ending):
    gateway = Histories(NEW)
    spawn(gateway)
    gateway.add(CHILD, 899, "user", "Draft")
    gateway.add(CHILD, 890, "assistant", "Done")
    gateway.tasks = [{"childSessionKey": CHILD, "status": "completed", "deliveryStatus": delivery}]
    assert endings(gateway) == [ending]


def test_a_spawn_that_ran_out_of_time_has_failed_though_that_was_reported():
    gateway = Histories(NEW)
    spawn(gateway)
    gateway.tasks = [{"childSessionKey": CHILD, "status": "timed_out", "deliveryStatus": "delivered"}]
    assert endings(gateway) == [("failed", "interrupted")]


def test_only_as_many_pages_are_read_as_the_period_needs(gateway, monkeypatch):
    monkeypatch.setattr(reading, "PAGE", 4)
    for hours in range(200, 0, -1):
        gateway.send(LEAD, WRITER, hours * 3600 - 60, f"{hours} hours ago", status="ok", reply="Done")
    found = log(gateway)
    assert ([row.task for row in found.delegations], found.cut) == ([f"{n} hours ago" for n in range(24, 0, -1)], [])
    assert gateway.calls["chat.history"] + gateway.calls["sessions.get"] <= 20


def test_a_history_too_large_for_the_gateway_is_named():
    gateway = Histories(OLD)
    gateway.page = 4
    for ago in (900, 800, 700):
        gateway.send(LEAD, WRITER, ago, f"Task {ago}", status="ok", reply="Done")
    assert (endings(gateway), log(gateway).cut) == (["answered"] * 2, [LEAD])


def test_a_sender_that_was_reset_is_named(gateway):
    gateway.add(WRITER, 900, "user", "Draft", LEAD)
    gateway.add(LEAD, 100, "user", "A new day")
    assert (endings(gateway), log(gateway).cut) == ([], [LEAD])


def test_one_history_that_is_refused_does_not_hide_the_rest(gateway):
    gateway.send(LEAD, WRITER, 900, "Draft", status="ok", reply="Done")
    call = gateway.call

    def refusing(method, **params):
        if WRITER in params.values():
            raise RefusedError(method, {}, "no")
        return call(method, **params)

    gateway.call = refusing
    assert (endings(gateway), log(gateway).cut) == (["answered"], [WRITER])


def test_a_scheduled_run_counts_once_though_it_has_two_keys(gateway):
    job, run = "agent:main:cron:7", "agent:main:cron:7:run:1"
    gateway.send(run, WRITER, 900, "Draft")
    answer(gateway, WRITER, run, 890, "Done")
    del gateway.rows[run]
    gateway.rows[job], gateway.messages[job] = {"key": job}, gateway.messages[run]
    assert (endings(gateway), log(gateway).cut) == (["answered"], [])


@pytest.mark.parametrize(
    ("reply", "ending"), [("**ERROR**: no access", ("failed", "reported_error")), ("Errors found: 2", "answered")]
)
def test_a_member_may_report_that_it_could_not_do_the_task(gateway, reply, ending):
    gateway.send(LEAD, WRITER, 900, "Draft")
    answer(gateway, WRITER, LEAD, 890, reply)
    assert endings(gateway) == [ending]


def test_a_call_that_is_answered_in_plain_words_has_failed(gateway):
    gateway.use(LEAD, 900, "sessions_send", {"sessionKey": WRITER, "message": "Draft"}, "Tool sessions_send not found")
    assert endings(gateway) == [("failed", "tool_missing")]


def test_a_report_counts_though_only_its_sender_names_the_child(gateway):
    spawn(gateway)
    gateway.add(CHILD, 890, "assistant", "Done")
    gateway.add(LEAD, 880, "user", "Done", provenance={"kind": "inter_session", "sourceSessionKey": CHILD})
    gateway.add(LEAD, 879, "assistant", "Here it is")
    assert endings(gateway) == ["answered"]
