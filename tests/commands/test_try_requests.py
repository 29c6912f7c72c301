"""`try` on the stand-in, under models that keep to the block and models that do not."""

import threading
from http import HTTPStatus

import pytest

from tests.support.block_follower import follows_block, request, shown
from tests.support.keyboard import CTRL_C, Keyboard
from tests.support.stand_in import Refused
from tests.support.step_follower import article_request, articles, finished, works_in_steps

pytestmark = pytest.mark.parametrize("either", ["keyed"], indirect=True)


@pytest.fixture
def team(stand_in):
    (stand_in.token, stand_in.article), stand_in.slogan = article_request(), request()
    answers = articles(stand_in.article)
    answers["rules"]["routes"].append({"task": "slogan", "agent": "translator", "examples": stand_in.slogan[1]})
    stand_in.write(stand_in.workspace("main") / "BOOTSTRAP.md", "Ask who you are.")
    stand_in.setup = stand_in.run(answers)
    assert stand_in.setup.code == 0, stand_in.setup.err
    stand_in.model.script = works_in_steps()
    return stand_in


def tried(team, *arguments):
    result = team.wizard("try", *arguments, "--json")
    return result.code, [(one["agents"], one["failure"] and one["failure"]["code"]) for one in result.json["tries"]]


def ignoring(words, instead=""):
    def script(turn):
        return works_in_steps()(turn._replace(prompt=turn.prompt.replace(words, instead)))

    return script


def test_each_example_is_tried_and_the_log_shows_its_chain(team):
    assert "setup-wizard try" in team.setup.err and "BOOTSTRAP.md" in team.setup.err
    result = team.wizard("try", "--json")
    article, slogan = result.json["tries"]
    steps = ["writer", "editor", "writer", "editor", "translator"]
    assert (result.code, article["expected"], article["agents"], article["passed"]) == (0, "writer", steps, True)
    assert (article["reply"], slogan["reply"]) == (finished(team.token), shown(team.slogan[0]))
    assert "The last reply of main:" in result.err
    assert "asked for changes" in result.err and "BOOTSTRAP.md" in result.err
    log = team.wizard("log")
    assert log.out.count("One request, in") == 1 and "5 steps: 小作家 -> editor -> 小作家" in log.out


def test_each_way_of_leaving_the_route_fails(team):
    team.model.script = ignoring("Review: `editor`.")
    assert tried(team, team.article) == (1, [(["writer", "translator"], "try.step_skipped")])
    assert tried(team, article_request()[1]) == (1, [(["writer", "translator"], "try.step_skipped")])
    team.model.script = ignoring("at most 2 times")
    assert tried(team, team.article) == (1, [(["writer", "editor", "translator"], "try.step_skipped")])
    team.model.script = ignoring('slogan: {"agentId": "translator"}', 'slogan: {"agentId": "editor"}')
    assert tried(team, team.slogan[1]) == (1, [(["editor"], "try.wrong_agent")])
    team.model.script = lambda _: {"content": "I did it myself."}
    assert tried(team, team.article) == (1, [([], "try.not_delegated")])
    assert tried(team, "Good", "morning") == (0, [([], None)])


def test_work_that_is_refused_three_times_rightly_ends_with_the_person(team):
    team.model.script = works_in_steps(9)
    assert tried(team, team.article) == (0, [(["writer", "editor"] * 3, None)])


def test_a_failed_model_or_a_silent_lead_is_no_pass(team):
    team.model.script = lambda _: HTTPStatus.UNAUTHORIZED
    assert tried(team, "Hello") == (1, [([], "lead_error")])
    team.model.script = lambda turn: {"content": "NO_REPLY"} if "completion" in turn.text else follows_block(turn)
    assert tried(team, team.slogan[1]) == (1, [(["translator"], "try.no_reply")])


def test_a_known_error_of_the_lead_comes_with_its_cause_and_step(team):
    team.model.script = lambda _: HTTPStatus.TOO_MANY_REQUESTS
    (one,) = team.wizard("try", "Hello", "--json").json["tries"]
    assert one["failure"]["code"] == "lead_error"
    assert "turning requests away" in one["failure"]["fix"] and "Wait a few minutes" in one["failure"]["fix"]


def test_the_step_for_a_failed_member_names_it(team):
    team.model.script = lambda turn: follows_block(turn) if turn.agent == "main" else HTTPStatus.BAD_REQUEST
    (one,) = team.wizard("try", team.slogan[1], "--json").json["tries"]
    assert "`openclaw models status --agent translator`" in one["failure"]["fix"]


def test_a_request_may_be_a_markdown_list(team):
    team.model.script = lambda _: {"content": "Done."}
    assert team.wizard("try", "- hello\n- there", "--json").json["tries"][0]["request"] == "- hello\n- there"
    assert team.wizard("try", "hello", "--jsn").code == 2


def test_a_reply_keeps_its_long_paragraphs_and_its_indentation(team):
    reply = f"{'绿茶很好喝。' * 100}\n\nif thirsty:\n    drink()"
    team.model.script = lambda _: {"content": reply}
    assert team.wizard("try", "Hello", "--json").json["tries"][0]["reply"] == reply


def test_no_key_of_the_request_or_the_reply_is_shown(team):
    token, body = team.value["gateway"]["auth"]["token"], "MIIEow+IBAAKC/AQEA7bq+3kQ9zX/v1LmN8p+R2sT5u/W0yB4cD+6eFG8h"
    team.model.script = lambda _: {"content": f"{token}\n-----BEGIN PRIVATE KEY-----\n{body}\n"}
    result = team.wizard("try", f"Is {token} still good?", "--json")
    assert result.json["tries"][0]["request"] == "Is *** still good?"
    assert not [secret for secret in (token, body[:20]) if secret in result.out + result.err]


@pytest.mark.parametrize("is_refused", [False, True])
def test_ctrl_c_stops_the_member_too_or_says_that_it_goes_on(team, monkeypatch, is_refused):
    release = threading.Event()

    def abort(**params):
        if is_refused and ":subagent:" in params["sessionKey"]:
            raise Refused("unauthorized")
        return {}

    team.gateway.methods["chat.abort"] = abort

    def slow_member(turn):
        return follows_block(turn) if turn.agent == "main" or release.wait(30) else {"content": "Late."}

    def interrupt(names):
        raise KeyboardInterrupt

    team.model.script = slow_member
    monkeypatch.setattr("setup_wizard.commands.try_requests.in_order", interrupt)
    result = team.wizard("try", team.slogan[1])
    release.set()
    stopped = [params["sessionKey"].split(":")[1] for method, params in team.gateway.calls if method == "chat.abort"]
    assert (result.code, stopped) == (130, ["main", "translator"]) and "setup-wizard log" in result.err
    assert "run the same command again" in result.err and ("could not stop" in result.err) == is_refused


def test_an_id_that_the_lead_made_up_is_not_blamed_on_the_settings(team):
    refusal = {"status": "forbidden", "error": "agentId is not allowed for sessions_spawn (allowed: translator)"}
    team.model._sessions_spawn = lambda *_, **__: refusal
    team.model.script = ignoring('slogan: {"agentId": "translator"}', 'slogan: {"agentId": "nobody"}')
    result = team.wizard("try", team.slogan[1])
    assert result.code == 1 and "No agent has that id" in result.out
    assert "handed to nobody" not in result.err and "add-agent" not in result.out


def test_a_word_that_stops_a_chat_is_no_request(team):
    team.gateway.methods["chat.send"] = lambda **_: {"ok": True, "aborted": False, "runIds": []}
    assert tried(team, "停止") == (1, [([], "try.command")])


def test_what_cannot_be_tried_is_refused_before_any_model_is_called(stand_in):
    assert stand_in.run({"agents": ["writer"]}).code == 0
    stand_in.model.turns.clear()
    for arguments, code in ([], "try.no_request"), (["/reset"], "try.command"), (["--dry-run"], "usage.useless_option"):
        result = stand_in.wizard("try", *arguments, "--json")
        assert (result.code, result.error) == (2, code)
    assert not stand_in.model.turns


class TestTheOfferThatEndsPhase6:
    @pytest.fixture
    def waiting(self, stand_in):
        """A team that `test` takes through Phases 5 and 6, as a person's run."""
        stand_in.set_up({"agents": {"writer": "slogan"}})
        (stand_in.state / "progress.json").unlink()
        stand_in.model.script = follows_block
        return stand_in

    def test_a_request_goes_by_the_routes_just_written(self, waiting):
        token, words = request()
        with Keyboard(waiting, "setup-wizard", "test") as person:
            person.answer("Hand out tasks like this?")
            person.answer("Try the team now?", "/reset")
            person.answer("as a command", words)
            assert person.exit_code() == 0
        person.sees(shown(token))

    @pytest.mark.parametrize("is_interrupted", [False, True])
    def test_a_failure_or_ctrl_c_leaves_the_setup_a_success(self, waiting, is_interrupted):
        with Keyboard(waiting, "setup-wizard", "test") as person:
            person.answer("Hand out tasks like this?")
            person.prompt()
            waiting.model.script = lambda _: HTTPStatus.UNAUTHORIZED
            person.press(CTRL_C if is_interrupted else "Hello\r", at="Try the team now?")
            assert person.exit_code() == 0
        assert ("The team stays set up" in person.screen) != is_interrupted

    @pytest.mark.parametrize("flag", ["--yes", "--json", "--answers"])
    def test_it_never_holds_up_a_script(self, waiting, flag):
        answers = [waiting.answers({"agents": {"writer": "slogan"}})] * (flag == "--answers")
        with Keyboard(waiting, "setup-wizard", "test", flag, *answers, timeout=40) as person:
            if not answers:
                person.answer("Hand out tasks like this?")
            assert person.exit_code() == 0
        person.sees("setup-wizard try")
