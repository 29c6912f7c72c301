"""Each way for a delegation to end, in histories that the real gateways wrote."""

from datetime import timedelta

import pytest

from setup_wizard.log.rows import read_log, recent_failures
from tests.support.histories import Histories
from tests.support.home import NEW, OLD

DAY = timedelta(days=1)
ANSWERED, REFUSED_KEY = ("answered", None), ("failed", "model_auth")
SILENT, LATE = ("lost", "no_answer"), ("lost", "not_delivered")
# By the lead's session, in which one thing was tried. `sok`, `sfail`, `sforbid` and `ssilent` are spawns.
ON_BOTH = {
    "ok": ANSWERED,
    "echo": ANSWERED,
    "fail": REFUSED_KEY,
    "failpush": REFUSED_KEY,
    "ghost": ("failed", "unknown_agent"),
    "silent": SILENT,
    "empty": SILENT,
    "skip": SILENT,
    "sok": ANSWERED,
    "sfail": REFUSED_KEY,
    "sforbid": ("failed", "spawn"),
}
# The old release's lead met the pushed result with REPLY_SKIP.
PUSH = {OLD: {"push": ("lost", "not_shown")}, NEW: {"push": ANSWERED}}
ENDINGS = {
    OLD: ON_BOTH | {"typo": ANSWERED, "slow": LATE, "veryslow": LATE, "ssilent": SILENT},
    NEW: ON_BOTH | {"typo": ("failed", "no_session"), "slow": ANSWERED, "veryslow": ANSWERED, "ssilent": REFUSED_KEY},
}


@pytest.fixture(params=[OLD, NEW])
def gateway(request):
    return Histories.recorded(request.param)


def by_session(log):
    return {row.source_session.split(":")[2]: row for row in log.delegations if ":cycle" not in row.source_session}


def test_each_ending_and_its_cause(gateway):
    log = read_log(gateway, DAY)
    endings = {name: (row.outcome, row.cause and row.cause.code) for name, row in by_session(log).items()}
    assert (endings, log.cut) == (ENDINGS[gateway.version] | PUSH[gateway.version], [])
    assert len(log.delegations) == len(endings) + 7


def test_a_cycle_of_three_is_looping_until_its_last_send_fails(gateway):
    rows = [row for row in read_log(gateway, DAY).delegations if ":cycle" in row.source_session]
    assert [row.target for row in rows] == ["writer", "coder", "main"] * 2 + ["writer"]
    assert [row.outcome for row in rows] == ["looping"] * 6 + ["failed"]


def test_a_row_has_the_first_line_the_way_and_the_echoes(gateway):
    rows = by_session(read_log(gateway, DAY))
    assert [row[1:5] for row in (rows["ok"], rows["sok"])] == [
        ("main", "writer", "send", "a slogan"),
        ("main", "writer", "spawn", "spawn slogan"),
    ]
    assert rows["echo"].echoes == {OLD: 4, NEW: 0}[gateway.version]
    assert rows["veryslow"].seconds > 80
    assert "canary" not in repr(rows)


def test_small_pages_give_the_same_log():
    gateway = Histories.recorded(NEW)
    whole, gateway.page = read_log(gateway, DAY), 2
    assert read_log(gateway, DAY) == whole


def test_a_failure_is_superseded_once_its_link_answers_again(gateway):
    failures = {row.source_session: row.superseded for row in recent_failures(gateway)}
    assert (failures["agent:main:fail"], failures["agent:main:sfail"]) == (True, False)
    assert "agent:main:ok" not in failures
