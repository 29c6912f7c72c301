"""Phases 0 to 6 at the prompts, and the team's changes in the days after."""

import pytest

from tests.support.home import NEW, OLD
from tests.support.keyboard import DOWN, SPACE, Keyboard

pytestmark = pytest.mark.one_release(NEW)


@pytest.fixture(scope="module")
def team(shared_live):
    """A person has put `writer` in the team, and left `coder` out."""
    assert shared_live.start().refusal("writer")
    with Keyboard(shared_live, "setup-wizard", timeout=240) as person:
        person.answer("Which agent leads")
        person.answer("Which agents does it delegate to?", DOWN + SPACE)
        person.answer("What does Writer do", "Drafts copy")
        for question in ("kind of work", "has every skill", "see images?", "results show?", "all right?", "collect"):
            person.answer(question)
        if shared_live.release == OLD:
            person.answer("maxPingPongTurns: 0")
        person.answer("Install the playbooks")
        if shared_live.release != OLD:
            person.answer("Lift these restrictions", "y")
        person.answer("Type confirm", "确认执行")
        person.sees("Passed: 1/1")
        person.answer("Which tasks go to Writer?", "Slogans")
        person.answer("those tasks of Writer?")
        person.answer("Another kind of task?")
        person.answer("matches none of these?", DOWN)
        person.answer("several tasks at once?")
        person.answer("Any other instruction")
        assert person.exit_code() == 0
    return shared_live


def test_the_lead_is_told_what_the_person_typed(team):
    prompt = team.next_prompt()
    assert "| Slogans | Writer |" in prompt and "| Anything else | Ask the user |" in prompt
    assert "Answer briefly." in prompt


def test_the_agent_that_was_left_out_is_still_refused(team):
    assert team.refusal("writer") is None
    assert team.refusal("coder") and team.refusal("main", source="coder")


def test_a_newcomer_is_created_tested_routed_and_taken_out_again(team):
    before = team.notes.read_bytes()
    painter = {"agents": {"painter": {"name": "画家", "role": "设计海报"}}}
    added = team.run(painter, "add-agent", "painter", "--lang", "zh")
    assert added.code == 0, added.err
    assert [(test["agent"], test["passed"]) for test in added.json["tests"]] == [("painter", True)]
    assert "| 设计海报 | 画家 | `agent:painter:delegation` |" in team.notes.read_text("utf-8")

    removed = team.wizard("remove-agent", "painter", "--yes")
    assert removed.code == 0, removed.err
    assert team.refusal("painter") and team.refusal("writer") is None
    assert team.notes.read_bytes() == before
