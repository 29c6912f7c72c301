"""The guided run as a person meets it, in a terminal of 80 by 24."""

import os
import re

import pytest

from tests.support.home import NEW, NEWER, TEAM, WRITER_ONLY

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
if os.name != "nt":
    from tests.support import guided_runs
    from tests.support.keyboard import CTRL_C, DOWN, ESCAPE, ROWS, SPACE, TAB, Keyboard


def offline(home, *arguments):
    return Keyboard(home, "setup-wizard", *arguments, *home.offline)


def up_to_the_checklist(person):
    for question in ("is the lead?", "Who works for", "be set up?"):
        person.answer(question)
    person.answer("小作家's job?", "Drafts copy")
    person.answer("Coder's job?", "Writes code")


def exported(home):
    return home.wizard("export", "--json", *home.offline).json


@pytest.mark.parametrize("language", ["en", "zh"])
def test_one_agent_becomes_a_proved_team_of_three(stand_in, language):
    stand_in.edit(guided_runs.keep_only_main)
    with Keyboard(stand_in, "setup-wizard", "--lang", language) as person:
        guided_runs.from_one_agent(person, language)
    members = {"en": ["writer", "translator"], "zh": ["xieshou", "fanyi"]}[language]
    assert list(stand_in.access.roster.agents) == ["main", *members]
    assert {turn.agent for turn in stand_in.model.turns} == {"main", *members}


@pytest.mark.parametrize("either", ["keyed"], indirect=True)
@pytest.mark.parametrize(("language", "which", "step"), [("en", 0, "review"), ("zh", 1, "then"), ("zh", 2, "review")])
def test_one_agent_becomes_a_proved_starter_team(stand_in, language, which, step):
    stand_in.edit(guided_runs.keep_only_main)
    with Keyboard(stand_in, "setup-wizard", "--lang", language) as person:
        guided_runs.from_a_starter(person, language, which)
    (route,) = exported(stand_in)["rules"]["routes"]
    assert route[step] and route["task"].isascii() == (language == "en")
    assert len({turn.agent for turn in stand_in.model.turns}) == 3


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_recommended_setup_takes_at_most_eight_answers(stand_in, language):
    with Keyboard(stand_in, "setup-wizard", "--lang", language) as person:
        guided_runs.as_recommended(person, language)
    assert person.answers <= 8
    # Both installs have the gates for sending shut.
    assert (exported(stand_in)["via"], exported(stand_in)["tell_members"]) == ("spawn", True)


def test_the_recommended_team_spawns_even_where_results_are_pushed_and_nothing_need_be_opened(listed):
    listed.release = NEW
    with offline(listed) as person:
        up_to_the_checklist(person)
        person.answer("Type confirm", "confirm")
        assert person.exit_code() == 3
    assert exported(listed)["via"] == "spawn"


def test_escape_goes_back_and_offers_the_answer_again(listed):
    with offline(listed) as person:
        up_to_the_checklist(person)
        person.press(ESCAPE, at="Type confirm")
        person.press(ESCAPE, at="Enter keeps: Writes code")
        person.answer("Enter keeps: Drafts copy", "Writes poems")
        person.answer("Enter keeps: Writes code")
        person.answer("Type confirm", "confirm")
        assert person.exit_code() == 3
    assert [agent["role"] for agent in exported(listed)["agents"].values()] == ["Writes poems", "Writes code"]


@pytest.mark.parametrize(("keys", "code"), [("\x03", 130), ("no\r", 1)])
def test_answers_outlive_an_ending_and_nothing_of_openclaws_is_written(listed, keys, code):
    before = listed.files()
    with offline(listed) as person:
        up_to_the_checklist(person)
        person.press(keys, at="Type confirm")
        assert person.exit_code() == code
    assert listed.files() == before
    with offline(listed) as person:
        person.answer("Your answers from last time")
        person.answer("Coder: Writes code", "confirm")
        assert person.exit_code() == 3
    assert not (listed.state / "typed-answers.json").exists()


def test_a_kept_answer_that_names_a_deleted_agent_is_asked_again(listed):
    stored = listed.path / "typed.json"
    listed.copy_install("typed-answers-format-1")
    listed.edit(lambda config: config["agents"]["list"].pop())
    with offline(listed, "--dry-run", "--save-answers", stored) as person:
        person.answer("Your answers from last time")
        person.answer("Which agents work for", SPACE)
        assert person.exit_code() == 0
    assert '"role": "撰写文案"' in stored.read_text("utf-8")


def test_ctrl_c_before_any_answer_writes_nothing_at_all(listed):
    before = listed.files(with_state=True)
    with offline(listed) as person:
        person.press(CTRL_C, at="is the lead?")
        assert person.exit_code() == 130
    assert "Traceback" not in person.screen
    assert listed.files(with_state=True) == before


def test_a_near_miss_is_asked_again_and_the_diffs_are_one_key_away(listed):
    with offline(listed) as person:
        up_to_the_checklist(person)
        person.answer("Type confirm", "确认")
        assert "allowAgents" not in person.screen
        person.press(TAB, at="nothing is lost")
        while "Type confirm" not in person.prompt():
            person.answer("Press Enter for more")
        assert 'allowAgents: ["main", "writer", "coder"]' in person.screen
        person.answer("You --> main", "确认执行")
        assert person.exit_code() == 3
    assert max(map(len, person.screens)) <= ROWS


def test_a_long_checklist_keeps_its_order_and_ends_with_the_changes_and_the_risks(listed):
    listed.edit(lambda config: config["agents"]["list"].append({"id": "support"}))
    with offline(listed, "--answers", listed.answers(TEAM)) as person:
        while "Type confirm" not in person.prompt():
            person.answer("Press Enter for more")
        last = person.prompt()
    assert len(person.screens) > 1 and max(map(len, person.screens)) <= ROWS
    assert all(part in last for part in ("E. Changes", "G. Risks", "support"))
    assert re.findall(r"^([A-I])\. ", person.screen, re.M) == list("ABCDEFGHI")


def test_the_picker_starts_with_nobody_ticked(listed):
    with offline(listed, "--dry-run") as person:
        person.answer("is the lead?")
        person.answer("Who works for", DOWN)
        person.answer("Space ticks")
        person.answer("Nobody is ticked yet", DOWN + SPACE + DOWN + SPACE)
        person.answer("new agent called?", "Coder")
        person.answer("is in the team already", "画家")
        for question in ("One more?", "be set up?", "Coder's job?", "画家's job?"):
            person.answer(question)
        assert person.exit_code() == 0
    assert "画家 (huajia)" in person.screen and "(writer)" not in person.screen


def test_a_role_that_an_agent_states_is_offered(listed):
    listed.write("work/writer/IDENTITY.md", "- **Role:** Polishes prose.\n")
    with offline(listed) as person:
        for question in ("is the lead?", "Who works for", "be set up?"):
            person.answer(question)
        assert "Enter keeps: Polishes prose." in person.prompt()


def test_an_unfinished_run_is_offered(listed):
    listed.set_up()
    with offline(listed) as person:
        person.answer("Go on from where it stopped?")
        assert person.exit_code() == 3
    assert "Which agent" not in person.screen


@pytest.mark.parametrize("either", ["listed"], indirect=True)
def test_other_routes_are_asked_for_only_on_request(stand_in):
    stand_in.set_up(WRITER_ONLY)
    (stand_in.state / "progress.json").unlink()
    with Keyboard(stand_in, "setup-wizard", "test") as person:
        person.answer("Drafts copy -> 小作家", DOWN)
        person.answer("Which tasks go to", "Slogans")
        person.answer("should keep to", "Short")
        person.answer("Another kind of task?")
        person.answer("matches none of these?", DOWN)
        person.answer("several tasks at once?")
        person.answer("Any other instruction", "Be kind")
        person.answer("Any other instruction")
        person.answer("Try the team now?")
        assert person.exit_code() == 0
    routes = [{"task": "Slogans", "agent": "writer", "note": "Short"}]
    assert exported(stand_in)["rules"] == {
        "routes": routes,
        "unmatched": "ask",
        "concurrency": "serial",
        "notes": ["Be kind"],
    }


@pytest.mark.parametrize("either", ["keyed"], indirect=True)
class TestTheMenu:
    ROUTES, ROLES, ADD, REMOVE, WAY, RENAME, SETTINGS, NEW_TEAM, END, TEST, UNDO, QUIT = range(12)

    @pytest.fixture
    def team(self, stand_in):
        self.original = stand_in.config.read_bytes()
        assert stand_in.run({**WRITER_ONLY, "via": "spawn"}).code == 0
        stand_in.model.turns.clear()
        return stand_in

    def choose(self, team, purpose):
        person = Keyboard(team, "setup-wizard")
        person.answer("--> 小作家", DOWN * purpose)
        assert len(person.screens[0]) <= ROWS
        return person

    def confirm(self, person):
        while "Type confirm" not in person.prompt():
            person.answer("Press Enter for more")
        person.answer("Type confirm", "confirm")

    def change(self, team, purpose, *answers):
        with self.choose(team, purpose) as person:
            for question, keys in answers:
                person.answer(question, keys)
            self.confirm(person)
            assert person.exit_code() == 0, person.screen
        assert person.answers <= 5, person.screen
        return person

    def test_a_route_is_changed_with_no_model_call(self, team):
        self.change(
            team, self.ROUTES, ("want to change?", ""), ("Which tasks it is for", ""), ("Which kind", "Slogans")
        )
        assert (exported(team)["rules"]["routes"][0]["task"], team.model.turns) == ("Slogans", [])

    def test_one_route_of_many_gets_a_reviewer_and_the_others_stay(self, team):
        routes = [{"task": f"Tasks of kind {number}", "agent": "writer", "note": "Short"} for number in range(8)]
        team.run({"agents": {"writer": {}, "coder": {}}, "rules": {"routes": routes}})
        steps = ("want to change?", DOWN * 2), ("Who checks", DOWN * 3), ("somebody check", DOWN)
        person = self.change(team, self.ROUTES, *steps)
        routes[2]["review"] = "coder"
        assert exported(team)["rules"]["routes"] == routes
        assert "kind 5" not in person.screen.partition("I. Routing")[2].partition("Type confirm")[0]

    def test_the_way_is_changed_and_proved(self, team):
        self.change(team, self.WAY, ("handed over?", DOWN), ("Lift that?", "y"))
        assert (exported(team)["via"], {turn.agent for turn in team.model.turns}) == ("send", {"main", "writer"})

    @pytest.mark.parametrize(("release", "needs_sight"), [(NEW, True), (NEWER, False)])
    def test_lasting_chats_are_said_to_need_sight_only_where_they_do(self, team, release, needs_sight):
        team.release = release
        with Keyboard(team, "setup-wizard") as person:
            person.answer("--> 小作家", DOWN * self.WAY)
            assert ("must be allowed to see" in " ".join(person.prompt().split())) == needs_sight

    def test_one_other_option_is_changed(self, team):
        self.change(team, self.WAY, ("handed over?", DOWN * 2), ("answer anew?", DOWN), ("short note", "y"))
        assert exported(team)["tell_members"] is True

    def test_an_agent_is_renamed(self, team):
        self.change(team, self.RENAME, ("new name?", DOWN), ("from now on?", "诗人"))
        assert (team.access.roster.agents["writer"].name, team.model.turns) == ("诗人", [])
        assert "诗人" in (team.workspace("main") / "AGENTS.md").read_text("utf-8")

    @pytest.mark.parametrize("purpose", [ROUTES, ROLES, WAY])
    def test_a_team_whose_last_member_was_deleted_is_not_offered_for_a_change(self, team, purpose):
        team.edit(lambda config: config["agents"]["entries"].pop("writer"))
        with self.choose(team, purpose) as person:
            assert person.exit_code() == 2
        assert "writer was deleted from the roster" in person.screen

    def test_a_team_is_ended(self, team):
        team.run({"agents": ["writer", "coder"]})
        self.change(team, self.END)
        assert team.config.read_bytes() == self.original
        assert b"setup-wizard:begin" not in b"".join(team.files().values())

    def test_a_role_is_changed_and_its_route_follows(self, team):
        with self.choose(team, self.ROLES) as person:
            person.answer("Whose job")
            person.answer("Enter keeps: Drafts copy", "Writes poems")
            self.confirm(person)
            assert person.exit_code() == 0
        assert exported(team)["rules"]["routes"] == [{"task": "Writes poems", "agent": "writer"}]

    def test_an_agent_is_added_and_alone_tested(self, team):
        with self.choose(team, self.ADD) as person:
            person.answer("Who joins")
            person.answer("job?", "Writes code")
            self.confirm(person)
            person.answer("Hand out tasks like this?")
            person.answer("Try the team now?")
            assert person.exit_code() == 0
        assert {turn.agent for turn in team.model.turns} == {"main", "coder"}

    def test_another_team_leaves_the_first(self, team):
        with self.choose(team, self.NEW_TEAM) as person:
            person.answer("new team called?", "Default")
            person.answer("already", "研发")
            person.answer("is the lead?", DOWN)
            person.answer("Who works for", DOWN)
            person.answer("Which agents work for", DOWN + SPACE)
            person.answer("be set up?")
            person.answer("job?")
            self.confirm(person)
            person.answer("Hand out tasks like this?")
            person.answer("Try the team now?")
            assert person.exit_code() == 0
        teams = exported(team)["teams"]
        assert {name: (one["lead"], *one["agents"]) for name, one in teams.items()} == {
            "default": ("main", "writer"),
            "研发": ("writer", "coder"),
        }

    def test_escape_returns_to_it_and_an_agent_is_removed(self, team):
        with self.choose(team, self.SETTINGS) as person:
            person.press(ESCAPE, at="is the lead?")
            person.answer("What would you like to do?", DOWN * self.REMOVE)
            person.answer("Who leaves")
            self.confirm(person)
            assert person.exit_code() == 0
        assert team.config.read_bytes() == self.original

    def test_it_tests_and_undoes(self, team):
        with self.choose(team, self.TEST) as person:
            assert person.exit_code() == 0
        assert {turn.agent for turn in team.model.turns} == {"main", "writer"}
        with self.choose(team, self.UNDO) as person:
            person.answer("Which backup?")
            person.answer("yes", "yes")
            assert person.exit_code() == 0
        assert team.config.read_bytes() == self.original
