"""Skills, models and vision, by an answers file and at the prompts."""

import os

import pytest

from tests.support.home import TEAM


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


def test_a_plugins_skill_can_be_given_with_no_gateway_to_ask(skilled):
    skill(skilled, "feishu-doc", ".openclaw/plugin-skills")
    assert writer_given(skilled, skills=["feishu-doc"], replace_skills=True).code == 3
    assert writer(skilled)["skills"] == ["feishu-doc"]


def test_the_playbooks_join_a_lead_that_has_a_skills_list(listed):
    listed.edit(lambda config: config["agents"]["list"][0].update(skills=["pdf"]))
    result = listed.set_up({**TEAM, "playbooks": True})
    assert {"pdf", "long-task", "plan-mode"} <= set(listed.value["agents"]["list"][0]["skills"])
    assert f"New: {listed.path / 'work/main/skills/long-task/SKILL.md'}" in result.err
    assert not (listed.path / "work" / "main" / "skills").exists(), "they wait for Phase 6"


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_more_options_are_saved_and_mean_the_same_in_a_file(skilled):
    from tests.support.keyboard import DOWN, SPACE, Keyboard

    saved = skilled.path.parent / "saved.yaml"
    skilled.edit(lambda config: config["agents"]["list"][1].update(skills=["weather"]))
    with Keyboard(skilled, "setup-wizard", "--save-answers", saved, *skilled.offline) as person:
        person.answer("is the lead?")
        person.answer("Who works for")
        person.answer("be set up?", DOWN)
        person.answer("小作家's job?", "撰写文案")
        person.answer("What kind of work")
        offered = person.prompt()
        person.answer("Documents (suggested for this role)", SPACE)
        person.answer("Limit 小作家 to just these", "y")
        person.answer("look at pictures?", "y")
        person.answer("Which AI model")
        person.answer("does not declare `image`", DOWN)
        # An agent that has every skill is not asked about skills.
        for question in ("Coder's job?", "What kind of work", "look at pictures?", "Which AI model"):
            person.answer(question)
        person.answer("How should work be handed over?", DOWN)
        for question in (
            "get the results?",
            "reading other chats",
            "short note",
            "read the results?",
            "replies?",
            "two guides",
        ):
            person.answer(question)
        person.answer("Allow that?", "y")
        while "Type confirm" not in person.prompt():
            person.answer("Press Enter for more")
        person.answer("Type confirm", "confirm")
        assert person.exit_code() == 3
    assert [name for name in ("lint", "broken", "weather", "poems") if name in offered] == ["poems"]
    assert (writer(skilled)["skills"], writer(skilled)["model"]) == (["docx"], "acme/eyes")
    assert "sessions_history" in writer(skilled)["tools"]["deny"]
    typed = skilled.files()

    assert skilled.restore("--yes", "--no-gateway").code == 0
    assert "tools" not in skilled.value
    assert skilled.wizard("--answers", saved, "--yes", *skilled.offline).code == 3
    assert skilled.files() == typed
