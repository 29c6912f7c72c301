"""Phases 0 to 6 at the prompts, in a terminal of 80 by 24."""

import pytest

from tests.support import guided_runs
from tests.support.home import NEW, OLD
from tests.support.keyboard import Keyboard


@pytest.mark.one_release(NEW)
def test_one_agent_becomes_a_proved_starter_team_in_chinese(live):
    live.edit(guided_runs.keep_only_main)
    live.edit(lambda config: config.pop("tools", None))
    with Keyboard(live.start(), "setup-wizard", "--lang", "zh", timeout=400) as person:
        guided_runs.from_a_starter(person, "zh")
    prompt = live.next_prompt()
    assert "写文章或帖子" in prompt and "Answer briefly." in prompt


@pytest.mark.one_release(OLD)
def test_three_agents_take_the_recommended_setup_and_a_newcomer(live):
    with Keyboard(live.start(), "setup-wizard", timeout=400) as person:
        guided_runs.as_recommended(person, "en")
    assert person.answers <= 8
    assert '- Writes articles: {"agentId": "writer"}' in live.next_prompt()
    assert live.refusal("writer"), "no agent has gained sight of another's chats"

    before = live.notes.read_bytes()
    added = live.run({"agents": {"画家": {"role": "设计海报"}}}, "add-agent", "画家")
    assert [(test["agent"], test["passed"]) for test in added.json["tests"]] == [("huajia", True)], added.err
    assert '- 设计海报: {"agentId": "huajia"} (画家)' in live.notes.read_text("utf-8")
    assert live.wizard("remove-agent", "画家", "--yes").code == 0
    assert live.notes.read_bytes() == before
