"""Skills, models and vision, by an answers file and at the prompts."""

import os

import pytest

from tests.support.home import TEAM
from tests.support.keyboard import CTRL_C, DOWN, SPACE, Keyboard


def skill(home, name, folder=".openclaw/skills", description="Does one job"):
    home.write(f"{folder}/{name}/SKILL.md", f"---\nname: {name}\ndescription: {description}\n---\n")


@pytest.fixture
def skilled(listed):
    for name in ("pdf", "docx", "weather"):
        skill(listed, name)
    skill(listed, "poems", "work/writer/skills")
    skill(listed, "lint", "work/coder/skills")
    skill(listed, "broken", description="")
    return listed


def writer_given(home, **answers):
    return home.set_up({"agents": {"writer": answers}})


def writer(home):
    return home.access.roster.agents["writer"].entry


@pytest.mark.parametrize(
    ("inherited", "own", "replace", "expected"),
    [
        (None, None, False, None),
        (["pdf"], None, False, ["pdf", "docx", "poems"]),
        (["pdf"], [], False, ["docx", "poems"]),
        (None, ["weather", "docx"], False, ["weather", "docx", "poems"]),
        (None, ["weather"], True, ["docx", "poems"]),
        (None, None, True, ["docx", "poems"]),
    ],
)
def test_skills_are_added_and_replaced_only_on_consent(skilled, inherited, own, replace, expected):
    def give(config):
        for holder, skills in ((config["agents"]["defaults"], inherited), (config["agents"]["list"][1], own)):
            holder.update({} if skills is None else {"skills": skills})

    skilled.edit(give)
    assert writer_given(skilled, skills=["DOCX", "poems"], replace_skills=replace).code == 3
    assert writer(skilled).get("skills") == expected


@pytest.mark.parametrize(
    ("answers", "error", "named"),
    [
        ({"skills": ["docs"]}, "skills.not_installed", "docx"),
        ({"skills": ["lint"]}, "skills.not_installed", "lint"),
        ({"skills": ["broken"]}, "skills.will_not_load", "description"),
        ({"vision": True}, "models.blind", "acme/eyes"),
        ({"model": "acme/large"}, "models.unknown", "acme/text"),
    ],
)
def test_what_would_not_work_is_caught_before_the_checklist(skilled, answers, error, named):
    result = writer_given(skilled, **answers)
    assert (result.code, result.error) == (2, error)
    assert named in result.json["error"]["message"]
    assert "Phase 2" not in result.err


def test_a_model_that_sees_is_given_and_fallbacks_are_kept(listed):
    listed.edit(lambda config: config["agents"]["list"][1].update(model={"primary": "acme/text", "fallbacks": ["a/b"]}))
    assert writer_given(listed, vision=True, model="acme/eyes").code == 3
    assert writer(listed)["model"] == {"primary": "acme/eyes", "fallbacks": ["a/b"]}


def test_vision_of_an_undeclared_model_is_said_to_be_unchecked(listed):
    result = writer_given(listed, vision=True, model="openai/gpt-5")
    assert any("was not checked" in risk for risk in result.json["risks"])


def test_the_playbooks_join_a_lead_that_has_a_skills_list(listed):
    listed.edit(lambda config: config["agents"]["list"][0].update(skills=["pdf"]))
    result = listed.set_up({**TEAM, "playbooks": True})
    assert {"pdf", "long-task", "plan-mode"} <= set(listed.value["agents"]["list"][0]["skills"])
    assert f"New: {listed.path / 'work/main/skills/long-task/SKILL.md'}" in result.err
    assert not (listed.path / "work" / "main" / "skills").exists(), "they wait for Phase 6"


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
class TestAtThePrompts:
    @pytest.fixture
    def start(self, skilled):
        return lambda *arguments, command="setup-wizard": Keyboard(skilled, command, *arguments, *skilled.offline)

    def test_the_answers_are_saved_and_mean_the_same_in_a_file(self, skilled, start):
        saved = skilled.path.parent / "saved.yaml"
        with start("--save-answers", saved) as person:
            person.answer("Which agent leads")
            person.answer("Which agents does it delegate to?", DOWN + SPACE)
            person.answer("What does 小作家 do", "撰写文案")
            person.answer("What kind of work")
            person.sees("Documents (suggested for this role)")
            person.answer("will not load", SPACE)
            person.answer("Limit 小作家 to just these", "y")
            person.answer("see images?", "y")
            person.answer("Which model")
            person.sees("does not declare `image`")
            person.answer("Which model", DOWN)
            for question in ("results show", "one-way delegation all", "collect results", "Turns: 0", "playbooks"):
                person.answer(question)
            person.answer("Type confirm", "confirm")
            assert person.exit_code() == 3
        assert "lint" not in person.screen
        assert (writer(skilled)["skills"], writer(skilled)["model"]) == (["docx"], "acme/eyes")
        assert skilled.value["tools"]["agentToAgent"]["allow"] == ["main", "writer"]
        typed = skilled.files()

        with start(command="restore-backup") as person:
            person.answer("Which backup?")
            person.answer("Type yes", "yes")
            assert person.exit_code() == 0
        assert "tools" not in skilled.value
        assert skilled.wizard("--answers", saved, "--yes", *skilled.offline).code == 3
        assert skilled.files() == typed

    def test_ctrl_c_ends_the_run_with_130(self, skilled, start):
        before = skilled.files(with_state=True)
        with start() as person:
            person.sees("Which agent leads")
            person.press(CTRL_C)
            assert person.exit_code() == 130
        assert "Traceback" not in person.screen
        assert skilled.files(with_state=True) == before

    def test_an_unfinished_run_is_offered(self, skilled, start):
        skilled.set_up()
        with start() as person:
            person.answer("Resume it?")
            assert person.exit_code() == 3
        assert "Which agent" not in person.screen

    def test_a_lone_agent_is_offered_a_second(self, skilled, start):
        skilled.write(skilled.config, "{}")
        with start("--dry-run") as person:
            person.answer("Type an id", "不行")
            person.sees("cannot be an agent's id")
            person.answer("Type an id", "Painter")
            person.sees("painter is new and will be created")
