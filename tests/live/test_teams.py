"""A chain of two teams in each way, on one gateway, under a model that does what the blocks say."""

import time

import pytest

from setup_wizard.demo.scripted_model import ANSWER
from tests.support.block_follower import chain, follows_block, request, shown
from tests.support.home import NEW
from tests.support.scripts import passed_checks

SENDERS, SPAWNERS = ("main", "writer", "coder"), ("chief", "editor", "checker")
OPTIONS = {"mode": "auto", "isolate": True, "tell_members": True, "stop_echoes": True}
SLOW_SECONDS = 75


@pytest.fixture(scope="module")
def teams(shared_live):
    live = shared_live
    live.edit(lambda config: [live.add_agent(config, agent) for agent in SPAWNERS])
    live.start().model.script = follows_block
    every_team = chain("send", "send", SENDERS, **OPTIONS) | chain("spawn", "spawn", SPAWNERS, **OPTIONS)
    live.result = live.run({"teams": every_team, "widen_visibility": True})
    assert live.result.code == 0, live.result.err
    return live


def test_every_link_passes(teams):
    assert [(test["lead"], test["agent"], test["via"], test["passed"]) for test in teams.result.json["tests"]] == [
        ("main", "writer", "send", True),
        ("writer", "coder", "send", True),
        ("chief", "editor", "spawn", True),
        ("editor", "checker", "spawn", True),
    ]


@pytest.mark.parametrize("member", [*SENDERS[1:], *SPAWNERS[1:]])
def test_a_members_prompt_holds_its_role(teams, member):
    prompt = next(turn.prompt for turn in teams.model.turns if turn.agent == member)
    assert f"Role: Does the work of a {member}" in prompt


def test_an_isolated_member_is_refused_its_leads_history(teams):
    assert teams.refusal("writer", source="coder") and teams.refusal("chief", source="checker")
    assert teams.refusal("coder", source="writer") is None


def test_a_slow_result_climbs_each_chain_to_the_persons_chat(teams):
    def slow(turn):
        reply = follows_block(turn)
        if turn.agent in (SENDERS[-1], SPAWNERS[-1]) and ANSWER in str(reply):
            time.sleep(SLOW_SECONDS)
        return reply

    def has_arrived(lead):
        if list(teams.path.glob(f"workspace-writer/_delegation_result/{tokens['main']}.txt")):
            teams.run_scheduled_jobs()
        return shown(tokens[lead]) in teams.chat(f"agent:{lead}:main")

    teams.model.script, tokens = slow, {}
    for lead in ("main", "chief"):
        tokens[lead], words = request()
        teams.say(f"agent:{lead}:main", words)
    for lead in tokens:
        teams.wait_for(lambda lead=lead: has_arrived(lead), 600, pause=2)


def test_a_spawned_member_that_ignores_its_task_fails(teams):
    teams.model.script = lambda turn: {"content": "Hello"} if turn.agent == "editor" else follows_block(turn)
    result = teams.wizard("test", "editor", "--json")
    (test,) = result.json["tests"]
    assert (result.code, test["failure"]["code"], passed_checks(test)) == (1, "no_token", ["sent"])


@pytest.mark.one_release(NEW)
def test_an_archived_session_is_brought_back(teams):
    def row():
        return teams.call("sessions.describe", key=key)["session"]

    key, teams.model.script = "agent:coder:delegation", follows_block
    if teams.release == NEW:
        assert row()["pinned"]
        teams.call("sessions.patch", key=key, archived=True, expectedSessionId=row()["sessionId"])
    calls = teams.calls_at_rest()
    result = teams.wizard("test", "coder")
    assert result.code == 0, result.err
    if teams.release == NEW:
        assert "had archived" in result.err and (row()["archived"], row()["pinned"]) == (False, True)
        assert len(teams.model.turns) - calls == 4
