"""A team that works in steps, exported from one home and applied to a fresh one that has the real Telegram plugin."""

import pytest

from tests.support import guided_runs
from tests.support.block_follower import request
from tests.support.live import Live
from tests.support.long_results import lost_on_the_way
from tests.support.step_follower import article_request, articles, finished, works_in_steps
from tests.support.telegram import SECOND_PERSON

STEPS = ["writer", "editor", "writer", "editor", "translator"]
PERSONA = "Frown at every adverb."


@pytest.fixture(scope="module")
def live(shared_live, tmp_path_factory, openclaw):
    """Of the team's two examples, the block leads the slogan to the wrong member."""
    live, elsewhere = shared_live, tmp_path_factory.mktemp("elsewhere")
    live.right, live.wrong = request()[1], request()[1]
    team, folder = articles() | {"lead": "chief", "new_lead": {"name": "Chief"}}, f"{elsewhere / 'team'}/"
    team["rules"]["routes"] += [
        {"task": "slogan", "agent": "writer", "examples": [live.right]},
        {"task": "Wordplay", "agent": "translator", "examples": [live.wrong]},
    ]
    with Live(elsewhere / "home", live.release, openclaw) as first:
        assert first.set_up(team).code == 3
        first.write(first.workspace("editor") / "AGENTS.md", f"{PERSONA}\n")
        assert first.wizard("export", "--output", folder, *first.offline).code == 0

    live.edit(guided_runs.keep_only_main)
    live.telegram, live.model.script = live.connect_telegram(), works_in_steps()
    # Written before the start, which spares the gateway a reload.
    assert live.wizard("--answers", folder, "--yes", *live.offline).code == 3
    live.edit(lambda config: config["bindings"][0].update(agentId="chief"))
    live.result = live.start().wizard("test", "--json")
    assert live.result.code == 0, live.result.err
    return live


def test_the_team_passes_in_its_new_home_and_keeps_its_personas(live):
    tests = [(test["lead"], test["agent"], test["passed"]) for test in live.result.json["tests"]]
    assert tests == [("chief", agent, True) for agent in ("writer", "editor", "translator")]
    assert PERSONA in next(turn.prompt for turn in live.model.turns if turn.agent == "editor")


def test_try_shows_a_right_and_a_wrong_route(live):
    result = live.wizard("try", "--json")
    tries = [(one["request"], one["expected"], one["agents"], one["passed"]) for one in result.json["tries"]]
    assert tries == [(live.right, "writer", ["writer"], True), (live.wrong, "translator", ["writer"], False)], (
        result.err
    )
    assert (result.code, result.json["tries"][1]["failure"]["code"]) == (1, "try.wrong_agent")


def test_an_article_is_reviewed_sent_back_and_translated_and_reaches_the_person_once(live):
    token, words = article_request()
    live.telegram.say(words)
    assert live.telegram.sees(finished(token), seconds=600), live.telegram.shown()
    live.calls_at_rest()
    assert [text for text in live.telegram.shown() if token in text] == [finished(token)]
    rows = [row for row in live.wizard("log", "--json").json["delegations"] if token in row["task"]]
    assert [(row["to"], row["outcome"]) for row in rows] == [(agent, "answered") for agent in STEPS]
    assert [row["verdict"] for row in rows] == [None, "revise", None, "approved", None]
    assert len({row["chain"] for row in rows}) == 1


def test_a_long_spawned_result_reaches_the_chat_whole(live):
    assert lost_on_the_way(live, SECOND_PERSON) == ([], ["answered"])
