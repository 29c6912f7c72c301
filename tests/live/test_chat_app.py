"""What the commands say, held against a person's chat on the real Telegram plugin. The tests run in their order."""

import json
import secrets
import threading

import pytest

from setup_wizard.demo.scripted_model import ANSWER, tool_call
from setup_wizard.workspace.instructions import WAIT_SECONDS
from tests.support.block_follower import follows_block, request, shown
from tests.support.home import OLD, TEAM
from tests.support.long_results import lost_on_the_way
from tests.support.telegram import FIRST_PERSON, GROUP, SECOND_PERSON

ROUTES = {"routes": [{"task": "slogan", "agent": "writer"}]}
ANSWERS = {**TEAM, "mode": "auto", "tell_members": True, "stop_echoes": True, "rules": ROUTES}


@pytest.fixture(scope="module")
def live(shared_live):
    live = shared_live
    live.telegram = live.connect_telegram()
    live.start()
    assert not is_open_in_chat(live, "writer")
    live.model.script = follows_block
    live.setup = live.run(ANSWERS)
    assert live.setup.code == 0, live.setup.err
    return live


def is_open_in_chat(live, member):
    """Has the lead read that member's session, in a turn that the person starts on Telegram."""
    word, results = secrets.token_hex(4), []

    def script(turn):
        if word not in turn.prompt:
            return follows_block(turn)
        if not turn.results or "sessions_history" not in turn.said[-1]:
            return tool_call(turn, "sessions_history", {"sessionKey": f"agent:{member}:delegation", "limit": 1})
        results.append(turn.results[-1])
        return {"content": f"Looked {word}"}

    live.model.script = script
    live.telegram.say(f"Look {word}")
    assert live.telegram.sees(f"Looked {word}")
    assert "forbidden" in results[0] or "messages" in results[0], results
    return "forbidden" not in results[0]


def times_shown(live, script, chat=FIRST_PERSON):
    token, words = request()
    live.model.script = script
    live.telegram.say(words, group=chat if chat == GROUP else None)
    assert live.telegram.sees(shown(token), chat), (live.telegram.shown(chat), live.model.turns[-1].text)
    live.calls_at_rest()
    assert not [text for text in live.telegram.shown(chat) if "_SKIP" in text or "NO_REPLY" in text]
    return live.telegram.shown(chat).count(shown(token))


def test_a_setup_opens_the_gate_in_the_chat(live):
    assert is_open_in_chat(live, "writer")
    doctor = live.wizard("doctor", "--json")
    assert doctor.code == 0, doctor.out


def test_a_result_that_outlasts_the_wait_reaches_the_chat_once(live):
    lead_gave_up = threading.Event()

    def late(turn):
        reply = follows_block(turn)
        if turn.agent == "writer" and ANSWER in str(reply):
            lead_gave_up.wait(60)
        elif turn.agent == "main" and "content" in reply:
            lead_gave_up.set()
        elif turn.agent == "writer":
            live.run_scheduled_jobs()
        return json.loads(json.dumps(reply).replace(f'Seconds\\": {WAIT_SECONDS}', 'Seconds\\": 1'))

    assert times_shown(live, late) == 1


@pytest.mark.parametrize("chat", [FIRST_PERSON, GROUP])
def test_a_sent_result_reaches_the_chat_once(live, chat):
    assert times_shown(live, follows_block, chat) == 1


def test_a_long_result_reaches_the_chat_whole(live):
    assert lost_on_the_way(live, SECOND_PERSON) == ([], ["answered"])


def who_answers(live, chat):
    word = secrets.token_hex(4)

    def script(turn):
        if word not in turn.text or turn.results:
            return follows_block(turn) if word not in turn.prompt else {"content": "NO_REPLY"}
        reply = f"{word} {turn.agent}"
        if chat < 0 and live.release == OLD:
            return tool_call(turn, "message", {"action": "send", "message": reply})
        return {"content": reply}

    live.model.script = script
    live.telegram.say(word, group=chat if chat < 0 else None)
    assert live.telegram.sees(word, chat)
    return next(text for text in live.telegram.shown(chat) if word in text).split()[-1]


def test_a_bound_group_is_answered_by_its_member_and_no_other_chat_is(live):
    # By the name under which the gateway has seen it.
    chats = [{"channel": "telegram", "group": "Group"}]
    bound = live.run({**ANSWERS, "agents": {"writer": {}, "coder": {"chats": chats}}})
    assert bound.code == 0, bound.err
    assert [who_answers(live, chat) for chat in (GROUP, GROUP - 1, FIRST_PERSON)] == ["coder", "main", "main"]


def test_a_removal_shuts_the_gate_in_the_chat_and_gives_the_group_back(live):
    assert is_open_in_chat(live, "coder")
    removed = live.wizard("remove-agent", "coder", "--yes")
    assert removed.code == 0, removed.err
    assert not is_open_in_chat(live, "coder")
    assert who_answers(live, GROUP) == "main"


def test_an_undo_shuts_the_gate_in_the_chat(live):
    restored = live.restore(live.setup.json["backup"], "--yes")
    assert restored.code == 0, restored.err
    assert not is_open_in_chat(live, "writer")


def test_no_device_of_the_wizard_keeps_the_admin_scope(live):
    assert len(live.admin_devices()) == 1
