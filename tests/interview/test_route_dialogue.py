"""A route's review and later steps, at the prompts and in a file."""

import pytest

from tests.support.keyboard import DOWN, SPACE, Keyboard

pytestmark = pytest.mark.parametrize("either", ["keyed"], indirect=True)


def exported(home):
    return home.wizard("export", "--json").json


def test_a_review_and_a_later_step_are_two_questions(stand_in):
    stand_in.set_up({"agents": {"writer": "Drafts copy", "coder": "Writes code"}})
    (stand_in.state / "progress.json").unlink()
    with Keyboard(stand_in, "setup-wizard", "test") as person:
        for question, keys in [
            *[("Hand out tasks like this?", DOWN), ("Which tasks go to", ""), ("should keep to", "")],
            *[("Should somebody check", DOWN), ("Who works on the result next?", SPACE), ("Which tasks go to", "-")],
            *[("Another kind", ""), ("matches none", ""), ("at once?", ""), ("other instruction", "")],
            ("Try the team now?", ""),
        ]:
            person.answer(question, keys)
        assert person.exit_code() == 0
    route = {"task": "Drafts copy", "agent": "writer", "review": "coder", "then": ["coder"]}
    assert exported(stand_in)["rules"]["routes"] == [route]


def test_steps_files_and_time_are_kept_when_left_out(stand_in):
    route = {"task": "Copy", "agent": "writer", "review": "coder", "then": ["coder"], "examples": ["A slogan, please"]}
    typed = route | {"review": "CODER", "then": "coder", "examples": "A slogan, please"}
    agents = {"writer": {"timeout": "90 s"}, "coder": {}}
    assert stand_in.run({"agents": agents, "shared_folder": True, "rules": {"routes": [typed]}}).code == 0
    assert stand_in.run({"agents": ["writer", "coder"]}).code == 0
    kept = exported(stand_in)
    assert (kept["rules"]["routes"], kept["agents"]["writer"]["timeout"], kept["shared_folder"]) == ([route], 90, True)


@pytest.mark.parametrize(
    ("member", "route", "words"),
    [({}, {"review": "writer"}, "its own work"), ({}, {"then": ["ghost"]}, "ghost"), ({"timeout": -5}, {}, "seconds")],
)
def test_what_cannot_work_is_refused(either, member, route, words):
    routes = [{"task": "Copy", "agent": "writer", **route}]
    result = either.set_up({"agents": {"writer": member}, "rules": {"routes": routes}})
    assert result.code == 2 and words in result.json["error"]["message"]
