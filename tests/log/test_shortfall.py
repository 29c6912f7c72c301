"""Results that reached the lead and not the person, or not whole."""

from datetime import timedelta

import pytest

from setup_wizard.log.rows import read_log
from tests.support.histories import Histories
from tests.support.home import NEW, OLD

LEAD, WRITER, CHILD = "agent:main:main", "agent:writer:work", "agent:writer:subagent:1"
FILE = "/writer/_delegation_result/a.txt"
LONG = "A line of the result.\n" * 1000
CUT = {NEW: LONG[:4095] + "…", OLD: LONG[:8000] + "\n...(truncated)..."}


def ending(gateway):
    (row,) = read_log(gateway, timedelta(days=1)).delegations
    return (row.outcome, row.cause.code) if row.cause else row.outcome


def sent(release, answer, channel="webchat", **receipt):
    gateway = Histories(release)
    gateway.send(LEAD, WRITER, 900, "Draft", **receipt)
    gateway.messages[WRITER][0]["provenance"]["sourceChannel"] = channel
    gateway.add(WRITER, 890, "assistant", answer, stopReason="stop")
    return gateway


def late(release, channel):
    gateway = sent(release, "A slogan", channel)
    gateway.add(LEAD, 889, "user", "A slogan", WRITER)
    return gateway


def spawned(release):
    gateway = Histories(release)
    gateway.use(LEAD, 900, "sessions_spawn", {"task": "Draft"}, {"status": "accepted", "childSessionKey": CHILD})
    gateway.add(CHILD, 899, "user", "Draft")
    gateway.add(CHILD, 890, "assistant", LONG, stopReason="stop")
    gateway.add(LEAD, 889, "user", "A task has ended", provenance={"kind": "inter_session", "sourceSessionKey": CHILD})
    gateway.add(LEAD, 889, "assistant", "Here it is", stopReason="stop")
    return gateway


@pytest.mark.parametrize("release", [OLD, NEW])
def test_a_reply_that_was_cut_is_lost_whether_waited_for_or_not(release):
    assert ending(sent(release, LONG, status="ok", reply=CUT[release])) == ("lost", "cut")
    gateway = sent(release, LONG)
    gateway.add(LEAD, 889, "user", CUT[release], WRITER)
    assert ending(gateway) == ("lost", "cut")


@pytest.mark.parametrize("answer", [LONG, LONG[:4096], "And so on…"], ids=len)
def test_a_reply_that_came_whole_is_answered(answer):
    assert ending(sent(NEW, answer, status="ok", reply=answer)) == "answered"


def test_a_long_spawned_result_is_cut_on_the_old_release():
    assert [ending(spawned(release)) for release in (OLD, NEW)] == [("lost", "cut"), "answered"]


def test_a_spawned_result_that_the_gateway_sent_in_the_leads_place_is_cut():
    gateway = spawned(NEW)
    gateway.add(LEAD, 888, "assistant", CUT[NEW], stopReason="stop")
    assert ending(gateway) == ("lost", "cut")


@pytest.mark.parametrize("release", [OLD, NEW])
@pytest.mark.parametrize(("channel", "expected"), [("telegram", ("lost", "not_shown")), ("webchat", "answered")])
def test_a_report_at_a_reply_step_never_reaches_a_chat_app(release, channel, expected):
    gateway = late(release, channel)
    gateway.add(LEAD, 888, "assistant", "Here: A slogan", stopReason="stop")
    gateway.add(LEAD, 500, "user", "Good morning")
    gateway.add(LEAD, 499, "assistant", "Good morning", stopReason="stop")
    assert ending(gateway) == expected
    gateway.add(LEAD, 400, "user", "Is it done?")
    gateway.add(LEAD, 399, "assistant", "Yes: A slogan", stopReason="stop")
    assert ending(gateway) == "answered"


@pytest.mark.parametrize(("failed", "expected"), [(False, "answered"), (True, ("lost", "not_shown"))])
def test_a_report_through_the_message_tool_counts_if_it_went_out(failed, expected):
    gateway = late(NEW, "telegram")
    gateway.use(LEAD, 888, "message", {"message": "Here it is"}, {"ok": not failed})
    gateway.messages[LEAD][-1]["isError"] = failed
    assert ending(gateway) == expected


@pytest.mark.parametrize(
    ("task", "expected"), [("Draft", ("lost", "not_shown")), (f"Write {FILE}", ("answered", "in_file"))]
)
def test_a_result_file_is_lost_too_unless_the_lead_polls_for_it(task, expected):
    gateway = Histories(NEW)
    gateway.send(LEAD, WRITER, 900, task)
    gateway.messages[WRITER][0]["provenance"]["sourceChannel"] = "telegram"
    gateway.use(WRITER, 891, "write", {"path": FILE, "content": LONG}, "Written")
    gateway.add(WRITER, 890, "assistant", "It is in the file", stopReason="stop")
    gateway.add(LEAD, 889, "user", "It is in the file", WRITER)
    assert ending(gateway) == expected


def test_a_release_without_reply_steps_shows_a_late_result():
    gateway = late("2026.11.12", "telegram")
    gateway.add(LEAD, 888, "assistant", "Here it is", stopReason="stop")
    assert ending(gateway) == "answered"


@pytest.mark.parametrize("release", [OLD, NEW])
@pytest.mark.parametrize(
    "reply", [None, {"text": "NO_REPLY", "stopReason": "stop"}, {"stopReason": "error", "errorMessage": "HTTP 429"}]
)
def test_a_result_of_which_the_lead_says_nothing_is_lost(release, reply):
    gateway = late(release, "webchat")
    if reply:
        gateway.add(LEAD, 888, "assistant", **reply)
    assert ending(gateway) == ("lost", "not_shown")
    gateway.rows[LEAD]["hasActiveRun"] = True
    assert ending(gateway) == "answered"


@pytest.mark.parametrize("sign", [None, "read", "report"])
def test_a_result_file_is_lost_once_the_time_for_polling_has_passed_with_no_sign_of_it(sign):
    gateway = Histories(NEW)
    gateway.send(LEAD, WRITER, 2000, f"Write {FILE}")
    gateway.use(WRITER, 1991, "write", {"path": FILE, "content": LONG}, "Written")
    gateway.add(WRITER, 1990, "assistant", "REPLY_SKIP", stopReason="stop")
    gateway.add(LEAD, 1989, "assistant", "It has begun.", stopReason="stop")
    if sign == "read":
        gateway.use("agent:main:cron:check", 1800, "read", {"path": FILE}, LONG)
    if sign == "report":
        gateway.add(LEAD, 1800, "assistant", "Here it is", stopReason="stop", __openclaw={"runId": "check"})
    assert ending(gateway) == (("answered", "in_file") if sign else ("lost", "not_shown"))
