"""A guided run as far as it goes with no gateway."""

import re

import pytest

from setup_wizard.workspace.marked_block import BEGIN, END
from tests.support.home import NEW, OLD, TEAM, WRITER_ONLY


def notes(home):
    return home.path / "work" / "main" / ("AGENTS.md" if home.release == NEW else "TOOLS.md")


def test_the_phases_run_in_order_and_end_unproved(either):
    result = either.set_up()
    assert result.code == 3
    assert re.findall(r"^Phase (\d)", result.err, re.M) == list("01234")
    assert re.findall(r"^([A-I])\. ", result.err, re.M) == list("ABCDEFGHI")
    assert (result.json["schema"], result.json["tests"]) == (1, [])
    assert "setup-wizard test" in result.err


@pytest.mark.parametrize("typed", ["confirm\n", "确认执行\r\n", " Confirm \n", "“确认执行”\n"])
def test_the_confirmation_words(listed, typed):
    assert listed.wizard("--answers", listed.answers(), *listed.offline, stdin=typed).code == 3


@pytest.mark.parametrize(
    ("arguments", "typed", "code"),
    [([], "yes\n", 1), ([], "确认\n", 1), ([], "\n", 1), ([], "", 2), (["--dry-run", "--yes"], "", 0)],
)
def test_nothing_at_all_is_written_without_them(listed, arguments, typed, code):
    before = sorted(listed.path.rglob("*")), listed.files(with_state=True)
    result = listed.wizard("--answers", listed.answers(), *listed.offline, *arguments, stdin=typed)
    assert result.code == code
    assert re.search(r'^ +\+ +allowAgents: \["main", "writer", "coder"\],$', result.out, re.M)
    assert (sorted(listed.path.rglob("*")), listed.files(with_state=True)) == before


def test_a_second_run_changes_no_byte(either):
    either.set_up()
    before = either.files(with_state=True)
    either.set_up()
    assert either.files(with_state=True) == before


def test_saved_answers_replay_to_the_same_files(either):
    saved = either.path.parent / "saved.yaml"
    rules = {"routes": [{"task": "Slogans: short", "agent": "小作家"}], "unmatched": "ask"}
    either.set_up({**TEAM, "mode": "wait", "rules": rules}, "--save-answers", saved)
    first = either.files()
    either.restore("--yes", "--no-gateway")
    assert either.wizard("--answers", saved, "--yes", *either.offline).code == 3
    assert either.files() == first


def test_answers_are_never_saved_over_the_config(listed):
    before = listed.files()
    assert listed.set_up(TEAM, "--save-answers", listed.config).error == "answers.over_config"
    assert listed.files() == before


def test_an_unfinished_run_resumes_with_its_answers(listed):
    backup = listed.set_up(WRITER_ONLY).json["backup"]
    before = listed.files(with_state=True)
    result = listed.wizard(*listed.offline)
    assert (result.code, "Resuming" in result.err) == (3, True)
    assert f"Phase 3: Back up\nBackup {backup}, of the unfinished run" in result.err
    assert listed.files(with_state=True) == before


@pytest.mark.parametrize("by_hand", [{"model": "acme/text"}, {"name": "Scribe"}, {"skills": ["maps"]}], ids=str)
def test_resuming_keeps_what_was_changed_by_hand_since(listed, by_hand):
    for skill in ("maps", "tides"):
        listed.write(f".openclaw/skills/{skill}/SKILL.md", f"---\nname: {skill}\ndescription: Helps.\n---\nHelp.\n")
    editor = {"role": "Edits", "create": True, "name": "Editor", "model": "acme/eyes"}
    assert listed.set_up({"agents": {"editor": editor | {"skills": ["tides"], "replace_skills": True}}}).code == 3
    listed.edit(lambda config: config["agents"]["list"][-1].update(by_hand))
    before = listed.value
    result = listed.wizard("--yes", *listed.offline)
    assert (result.code, "Resuming" in result.err, listed.value) == (3, True, before), result.err


def test_with_no_terminal_a_missing_answer_is_named(listed):
    result = listed.wizard("--yes", "--json", *listed.offline)
    assert (result.code, result.error) == (2, "answers.missing")
    assert "`agents`" in result.err


def test_one_agent_is_told_how_to_get_another(home):
    home.write(home.config, "{}")
    result = home.set_up({"agents": ["writer"]})
    assert result.code == 2
    assert "setup-wizard add-agent writer" in result.err


def test_test_needs_a_team_and_a_gateway(listed):
    assert listed.wizard("test", "--json").error == "run.no_team"
    listed.set_up()
    result = listed.wizard("test", "--json")
    assert (result.code, result.json["tests"]) == (3, [])


@pytest.mark.parametrize("own", ["# Mine\n", "\ufeff# 我的\r\n\r\n无结尾换行", "x" * 30_000 + "\n"])
def test_the_block_leaves_the_rest_of_the_notes_alone(either, own):
    path = either.write(notes(either), own)
    either.set_up()
    text = path.read_bytes().decode()
    start, end = text.index(BEGIN), text.index(END) + len(END)
    assert "agent:writer:delegation" in text[start:end]
    assert (text[:start] + text[end:]).strip() == own.strip()
    assert start < 100, "a long file is cut in the middle before it reaches the model"
    assert text.count("\r\n") == (text.count("\n") if "\r" in own else 0)


def test_an_upgrade_moves_the_block_to_the_file_that_is_loaded(listed):
    old_notes = listed.write(notes(listed), "# Mine\n")
    listed.set_up()
    listed.release = NEW
    listed.set_up()
    assert old_notes.read_text("utf-8") == "# Mine\n"
    assert BEGIN in notes(listed).read_text("utf-8")


def test_half_a_block_is_not_guessed_at(listed):
    listed.write(notes(listed), f"{BEGIN}\nMy own words\n")
    before = listed.files()
    assert listed.set_up().error == "notes.damaged_block"
    assert listed.files() == before


def test_chinese_reaches_the_screen_and_the_notes(listed):
    listed.env["LANG"] = "zh_CN.UTF-8"
    result = listed.set_up()
    assert "阶段 4" in result.err and "Phase" not in result.err
    assert "小作家 的委派会话" in notes(listed).read_text("utf-8")
    assert result.json["error"]["code"] == "run.unproved"


class TestAddAndRemove:
    def add(self, home, agent, answers):
        answers = home.answers({"agents": {agent: answers}, "widen_visibility": True})
        return home.wizard("add-agent", agent, "--answers", answers, "--yes", "--json", *home.offline)

    def remove(self, home, agent):
        return home.wizard("remove-agent", agent, "--yes", "--json", *home.offline)

    @pytest.mark.parametrize("agent", ["Coder", "painter"])
    def test_a_newcomer_joins_and_leaves_no_access_behind(self, either, agent):
        either.set_up(WRITER_ONLY)
        before, tools = notes(either).read_bytes(), either.value["tools"]
        assert self.add(either, agent, {"role": "Paints"}).code == 3
        assert either.access.shut_to_send("main", agent.lower()) == either.access.shut_to_send("main", "writer") == []
        assert "Drafts copy" in notes(either).read_text("utf-8") and "Paints" in notes(either).read_text("utf-8")

        assert self.remove(either, agent).code == 0
        assert (notes(either).read_bytes(), either.value["tools"]) == (before, tools)
        assert either.access.spawn_list("main") == ["main", "writer"]
        assert agent.lower() in either.access.roster.agents

    def test_a_member_of_a_whole_roster_is_shut_out_when_it_leaves(self, either):
        either.set_up()
        self.remove(either, "coder")
        assert [bool(either.access.shut_to_send("main", agent)) for agent in ("writer", "coder")] == [False, True]

    def test_access_that_the_person_gave_stays(self, listed):
        listed.edit(lambda config: config["agents"]["list"][0].update(subagents={"allowAgents": ["coder"]}))
        listed.edit(lambda config: config.update(tools={"agentToAgent": {"enabled": True, "allow": ["main", "coder"]}}))
        listed.set_up()
        result = self.remove(listed, "coder")
        assert listed.access.spawn_list("main") == ["coder", "writer"]
        assert listed.value["tools"]["agentToAgent"]["allow"] == ["main", "coder", "writer"]
        assert "can still reach Coder" in result.err

    def test_a_resumed_run_does_not_bring_a_removed_agent_back(self, listed):
        listed.set_up({**TEAM, "rules": {"routes": [{"task": "Code", "agent": "coder"}], "unmatched": "coder"}})
        self.remove(listed, "coder")
        before = listed.files()
        assert listed.wizard("--yes", *listed.offline).code == 3
        assert listed.files() == before

    @pytest.mark.parametrize(("agent", "error"), [("main", "remove.lead"), ("coder", "remove.not_in_team")])
    def test_only_a_member_can_be_removed(self, listed, agent, error):
        listed.set_up(WRITER_ONLY)
        assert self.remove(listed, agent).error == error

    @pytest.mark.parametrize("agent", ["../up", "a/b", "x" * 65, ""])
    def test_what_is_neither_an_id_nor_a_name_is_refused(self, listed, agent):
        assert listed.wizard(
            "add-agent", agent, "--yes", "--json", "--no-gateway", "--openclaw-version", OLD
        ).error == ("answers.bad_id")

    @pytest.mark.parametrize(
        ("name", "made"),
        [("翻译", "fanyi"), ("Copy Éditor", "copy-editor"), ("Ｗ写手 2", "wxieshou-2"), ("Вера", "agent")],
    )
    def test_an_id_is_made_from_a_name(self, listed, name, made):
        for _ in range(2):
            assert listed.wizard("add-agent", name, "--yes", *listed.offline).code == 3
        agents = listed.access.roster.agents
        assert (list(agents), agents[made].name) == (["main", "writer", "coder", made], name)

    def test_two_names_that_sound_alike_get_two_ids(self, listed):
        listed.wizard("add-agent", "翻译", "--yes", *listed.offline)
        assert listed.wizard("add-agent", "翻一", "--yes", "--json", *listed.offline).error == "answers.likely_typo"
        listed.set_up({"agents": {"翻一": {"create": True}}}, "add-agent", "翻一")
        assert list(listed.access.roster.agents)[-2:] == ["fanyi", "fanyi-2"]
