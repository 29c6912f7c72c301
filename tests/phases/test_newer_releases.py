"""The releases after the last that can be run, on a stand-in built from their documentation, and ones nobody knows."""

import pytest

from linters.base.values import value_at
from setup_wizard.demo.sample_install import create_install
from setup_wizard.demo.scripted_model import Turn, tool_call
from tests.support.home import NEW, NEWER, OLD
from tests.support.stand_in_schema import issues_in

UNHEARD_OF = "2027.3.1"
WRITER = {"agents": {"writer": {"role": "Drafts copy"}}}
NEWCOMER = {"agents": {"writer": {"role": "Drafts copy", "create": True}}}
SENDING = {"via": "send", "widen_visibility": True}
KEYED = {"ownership": "explicit", "entries": {"main": {"workspace": "~/w-main"}, "writer": {"workspace": "~/w-writer"}}}
LISTED = {"list": [{"id": "main", "default": True, "subagents": {"allowAgents": ["writer"]}}, {"id": "writer"}]}
on_a_keyed_install = pytest.mark.parametrize("either", ["keyed"], indirect=True)


def problems(result):
    return [(found["code"], found["setting"]) for found in result.json["problems"] if found["severity"] == "error"]


def doctor(home, release, config):
    home.release = release
    home.write(home.config, config)
    return home.wizard("doctor", "--json", *home.offline)


def with_one_agent(home, release):
    home.release = release
    home.edit(lambda config: config.update(agents={"defaults": {"model": "ollama/m"}}, tools={}, bindings=[]))


@on_a_keyed_install
@pytest.mark.parametrize("way", [{}, *(SENDING | {"mode": mode} for mode in ("poll", "wait", "auto"))])
def test_one_agent_becomes_a_proved_team_on_the_newest_release(stand_in, way):
    with_one_agent(stand_in, NEWER)
    before = stand_in.value
    result = stand_in.run(NEWCOMER | way)
    assert (result.code, [test["passed"] for test in result.json["tests"]]) == (0, [True]), result.err
    assert result.err.count("is newer than") == 1
    assert issues_in(stand_in.value, NEWER) == []
    stand_in.model.await_quiet()
    assert not any("_SKIP" in turn.prompt for turn in stand_in.model.turns)
    assert problems(stand_in.wizard("doctor", "--json")) == []
    assert [row["outcome"] for row in stand_in.wizard("log", "--json").json["delegations"]][:1] == ["answered"]
    assert (stand_in.restore("latest", "--yes").code, stand_in.value) == (0, before)


@pytest.mark.parametrize("way", [{}, SENDING])
def test_a_release_that_nobody_knows_is_treated_as_its_schema_says(stand_in, way):
    """By its number it has no `agents.list`, no heartbeat and an archive of sessions."""
    release, stand_in.gateway.version = stand_in.release, UNHEARD_OF
    with_one_agent(stand_in, release)
    result = stand_in.run(NEWCOMER | way)
    assert (result.code, result.err.count("newer than any")) == (0, 1), result.err
    agents = stand_in.value["agents"]
    assert ("list" in agents, "heartbeat" in agents["defaults"]) == (release == OLD, release == NEW)
    assert "writer" in (stand_in.workspace("main") / "AGENTS.md").read_text("utf-8")
    checked = stand_in.wizard("doctor", "--json")
    assert (problems(checked), len(checked.json["unchecked"])) == ([], 1)
    assert stand_in.restore("latest", "--yes").code == 0


NEW_WORDS = {
    "tools.sessions.visibility": {"tools": {"sessions": {"visibility": "channel"}}},
    "tools.profile": {"tools": {"profile": "office"}},
    "session.communication.send": {"session": {"communication": {"send": "once"}}},
    "agents.defaults.sandbox.mode": {"agents": KEYED | {"defaults": {"sandbox": {"mode": "groups"}}}},
}


@pytest.mark.parametrize("setting", NEW_WORDS)
def test_a_gate_may_hold_a_new_word_only_on_a_release_that_nobody_knows(home, setting):
    config = {"agents": KEYED} | NEW_WORDS[setting]
    assert doctor(home, NEWER, config).error == "config.wrong_type"
    checked = doctor(home, UNHEARD_OF, config)
    unknown = [found["setting"] for found in checked.json["problems"] if found["code"] == "config.unknown_value"]
    assert (checked.code, unknown) == (0, [setting])
    result = home.set_up(WRITER | {"lead": "main"})
    assert (result.code, f"{setting} has a value that this tool does not know" in result.err) == (3, True)
    assert value_at(home.value, *setting.split(".")) == value_at(config, *setting.split("."))
    assert (home.restore("--yes", *home.offline).code, home.value) == (0, config)


def test_a_gate_of_the_wrong_type_is_refused_on_any_release(home):
    config = {"agents": KEYED, "tools": {"sessions": {"visibility": ["all"]}}}
    assert doctor(home, UNHEARD_OF, config).error == "config.wrong_type"


def test_an_unknown_visibility_is_relied_on_neither_to_hide_chats_nor_to_send(home):
    home.release = UNHEARD_OF
    home.write(home.config, {"agents": KEYED} | NEW_WORDS["tools.sessions.visibility"])
    result = home.set_up({"lead": "main", "agents": {"poet": {"create": True}}})
    assert (result.code, home.value["tools"]["agentToAgent"]["allow"]) == (3, ["main", "writer"])
    assert home.set_up(WRITER | SENDING | {"lead": "main"}).code == 3
    assert home.value["agents"]["entries"]["main"]["tools"]["agentToAgent"]["send"] == ["writer"]
    assert home.value["tools"]["sessions"]["visibility"] == "channel"


@on_a_keyed_install
def test_a_key_that_the_schema_lacks_is_never_written(stand_in):
    lookup = stand_in.gateway.methods["config.schema.lookup"]

    def without_the_list(path):
        found = lookup(path)
        return found | {"children": [child for child in found["children"] if child["key"] != "allowAgents"]}

    stand_in.gateway.methods["config.schema.lookup"] = without_the_list
    with_one_agent(stand_in, NEW)
    before = stand_in.files(with_state=True)
    result = stand_in.run(NEWCOMER)
    assert (result.code, result.error, stand_in.files(with_state=True)) == (1, "write.rejected", before)
    assert "agents.entries.main.subagents.allowAgents" in result.err


@on_a_keyed_install
def test_an_old_roster_that_the_validator_takes_is_used_whatever_the_table_says(stand_in):
    stand_in.gateway.version = "2026.10.2"
    stand_in.edit(lambda config: config.update(agents=LISTED, bindings=[]))
    assert stand_in.run(WRITER).code == 0


@on_a_keyed_install
def test_the_schema_of_an_older_command_line_does_not_outrank_the_gateway(stand_in, monkeypatch):
    older = {"properties": {"agents": {"properties": {"list": {}, "defaults": {}}, "additionalProperties": False}}}
    monkeypatch.setattr("setup_wizard.gateway.launcher.config_schema", lambda _: older)
    stand_in.gateway.version = "2026.9.9"
    assert stand_in.wizard("detect", "--json").code == 0
    stand_in.gateway.stop()
    assert stand_in.wizard("detect", "--json", "--openclaw-version", "2026.9.9").error == "config.roster_too_new"


@pytest.mark.parametrize("mode", ["poll", "wait", "auto"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_block_names_a_word_that_hides_nothing(home, mode, language):
    home.release = NEWER
    home.write(home.config, {"agents": KEYED, "channels": {"telegram": {"enabled": True}}})
    result = home.set_up(WRITER | SENDING | {"mode": mode, "tell_members": True}, "--lang", language, "--dry-run")
    shown = result.out + result.err
    assert "sessions_send" in shown
    assert [word for word in ("REPLY_SKIP", "ANNOUNCE_SKIP", "reply step") if word in shown] == []


@pytest.mark.parametrize(
    ("agents", "setting"),
    [(LISTED, "agents.list"), ({"entries": {"main": {"default": True}, "writer": {}}}, "agents.entries.main.default")],
)
def test_an_old_roster_is_left_to_openclaws_own_migration(home, agents, setting):
    result = doctor(home, NEWER, {"agents": agents})
    assert (result.code, problems(result)) == (1, [("config.needs_migration", setting)])
    assert "openclaw doctor --fix" in result.json["problems"][0]["fix"]
    before = home.files(with_state=True)
    for refused in home.set_up(WRITER), home.wizard("doctor", "--fix", "--yes", "--json", *home.offline):
        assert (refused.code, refused.error, home.files(with_state=True)) == (2, "config.needs_migration", before)
        assert "openclaw doctor --fix" in refused.err


@pytest.mark.parametrize(
    ("config", "setting"),
    [
        ({"agents": {"defaults": {"heartbeat": {"every": "0m"}}}}, "agents.defaults.heartbeat"),
        ({"agents": {"entries": {"main": {"heartbeat": {}}}}}, "agents.entries.main.heartbeat"),
        ({"skills": {"workshop": {}}}, "skills.workshop"),
        ({"surfaces": {"web": {"silentReply": {"internal": "allow"}}}}, "surfaces.web.silentReply.internal"),
        ({"tools": {"toolsBySender": {"*": {}, "id:7": {}, "ann": {}}}}, "tools.toolsBySender.ann"),
    ],
)
def test_a_retired_key_is_foretold_and_then_found(home, config, setting):
    assert problems(doctor(home, NEW, config)) == []
    foretold = home.wizard("doctor", "--upgrade-to", NEWER, "--json", *home.offline).json
    assert [found["setting"] for found in foretold["problems"] if found["code"] == "upgrade.key_retired"] == [setting]
    assert "were not run" in foretold["unchecked"][0]
    last_line = home.wizard("doctor", "--upgrade-to", NEWER, *home.offline).out.splitlines()[-1]
    assert last_line.startswith("The new release will start only once `openclaw doctor --fix` has run.")
    assert problems(doctor(home, NEWER, config)) == [("config.needs_migration", setting)]


def test_the_forecast_from_the_oldest_release_to_the_newest(listed):
    assert listed.set_up(WRITER | SENDING).code == 3
    found = listed.wizard("doctor", "--upgrade-to", NEWER, "--json", *listed.offline).json["problems"]
    messages = {problem["code"]: problem["message"] for problem in found}
    assert {"upgrade.stopover", "upgrade.skip_words_go"} <= messages.keys()
    assert "rejects this config" in messages["upgrade.config_rewritten"]


def test_a_roster_that_must_be_rewritten_is_not_said_to_hold(home):
    home.write(home.config, {"agents": {"list": [{"id": "main"}]}})
    out = home.wizard("doctor", "--upgrade-to", NEWER, *home.offline).out
    assert out.splitlines()[-1].startswith("The new release will start only once")


@pytest.mark.parametrize(
    ("release", "tools", "is_invalid"),
    [
        (NEW, {"agentToAgent": {"send": ["writer"]}}, True),
        (NEWER, {"agentToAgent": {"send": ["writer"]}}, False),
        (NEWER, {"agentToAgent": {"enabled": True}}, True),
        (NEWER, {"sessions": {"visibility": "self"}}, True),
        (UNHEARD_OF, {"sessions": {"visibility": "self"}}, False),
    ],
)
def test_a_key_is_called_invalid_only_where_that_is_known(home, release, tools, is_invalid):
    result = doctor(home, release, {"agents": KEYED | {"entries": {"main": {"tools": tools}, "writer": {}}}})
    assert ("config.unknown_key" in dict(problems(result))) == is_invalid


def test_the_demo_suits_the_newest_release(home):
    create_install(home.path, NEW, 1, 2)
    assert issues_in(home.value, NEWER) == [{"path": "agents.defaults", "message": 'Unrecognized key: "heartbeat"'}]
    create_install(home.path, NEWER, 1, 2)
    assert issues_in(home.value, NEWER) == []
    call = tool_call(Turn("main", "", [], {"tool_search", "dispatch_action"}, "", []), "sessions_spawn", {})
    assert call["tool_calls"][0]["function"]["name"] == "dispatch_action"


@on_a_keyed_install
def test_the_gateway_is_asked_which_tools_a_lead_has(stand_in):
    assert stand_in.run(WRITER).code == 0
    assert problems(stand_in.wizard("doctor", "--json")) == []
    stand_in.gateway.methods["tools.effective"] = lambda sessionKey: {"groups": [{"tools": [{"id": "read"}]}]}
    assert problems(stand_in.wizard("doctor", "--json")) == [("agent.tool_hidden", None)]


@on_a_keyed_install
@pytest.mark.parametrize("has_key_in_file", [True, False])
def test_the_gateway_is_asked_whether_a_model_can_sign_in(stand_in, has_key_in_file):
    def doubts(*arguments):
        return "agent.no_credentials" in stand_in.wizard("doctor", "--json", *arguments).out

    stand_in.edit(lambda config: config["agents"]["defaults"].update(model="openai/gpt-5"))
    if has_key_in_file:
        stand_in.env["OPENAI_API_KEY"], stand_in.gateway.signed_out = "expired", {"openai/gpt-5"}
    assert stand_in.run(WRITER).code == 0
    assert (doubts(), doubts("--no-gateway")) == (has_key_in_file, not has_key_in_file)


@on_a_keyed_install
def test_a_message_too_large_for_a_page_is_fetched_alone(stand_in):
    with_one_agent(stand_in, NEWER)
    obedient = stand_in.model.script

    def wordy(turn):
        reply = obedient(turn)
        return {"content": reply["content"] + " 字" * 100_000} if turn.agent == "writer" else reply

    stand_in.model.script = wordy
    assert stand_in.run(NEWCOMER).code == 0
    assert "chat.message.get" in dict(stand_in.gateway.calls)
