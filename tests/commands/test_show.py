import pytest

from tests.doctor.checks.test_chats import GROUP, bound, telegram
from tests.doctor.test_checks import KEY, TEAM, new, old, spawns
from tests.doctor.test_files import BROKEN, COMMANDS, OF_MAIN, SHARED, skill, with_files
from tests.support.home import TEAM as ANSWERS


def show(home, install, *arguments):
    home.release, config = install
    home.write(home.config, config)
    return home.wizard("show", "--json", *home.offline, *arguments)


def causes(card):
    return [(skill["name"], skill["code"]) for skill in card["skills"]]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_card_has_chats_model_and_reach_and_changes_nothing(home, language):
    agents = {"main": spawns("helper", workspace="~/w"), "helper": {"model": "small", "name": "小助手"}}
    defaults = {"model": "a/big", "models": {"a/small": {"alias": "small"}}, "subagents": {"model": "a/tiny"}}
    settings = {"channels": telegram("default", "second"), "bindings": [bound("helper", "telegram", peer=GROUP)]}
    install = new(agents, defaults | {"systemAgent": {"agentId": "main"}}, env={"A_KEY": KEY}, **settings)
    result = show(home, install, "--lang", language)
    main, helper = result.json["agents"]
    assert (result.code, main["model"], helper["model"], helper["spawned_model"]) == (0, "a/big", "a/small", "a/tiny")
    assert [(chat["account"], chat["group"], chat["binding"]) for chat in main["chats"] + helper["chats"]] == [
        ("default", None, None),
        ("second", None, None),
        ("default", "-100", "bindings[0]"),
    ]
    assert [(chat["account"], chat["group"]) for chat in result.json["unanswered"]] == [("second", "*")]
    assert (main["spawns"], helper["spawns"], helper["sends"]) == (["helper"], [], ["main"])
    assert all(word in result.err for word in ("小助手 (helper)", "bindings[0]", "a/tiny"))
    assert KEY not in result.out + result.err
    assert list(home.files(with_state=True)) == [".openclaw/openclaw.json"]


def test_one_agent_by_its_name_and_one_that_does_not_exist(home):
    install = old({**TEAM, "helper": {"name": "小助手"}})
    assert [card["id"] for card in show(home, install, "小助手").json["agents"]] == ["helper"]
    result = show(home, install, "nobody")
    assert (result.code, "main, " in result.err) == (2, True)


def test_each_hidden_skill_has_its_cause(home):
    files = (
        BROKEN | skill(OF_MAIN, "mains") | skill(SHARED, "twin") | skill(".openclaw/workspace-helper/skills", "twin")
    )
    files |= skill(SHARED, "unlisted") | skill(SHARED, "off") | skill(SHARED, "shell", COMMANDS)
    files |= skill(SHARED, "manual", more="disable-model-invocation: true\n") | skill(SHARED, "system", os=["aix"])
    files |= skill(SHARED, "keyed", primaryEnv="K", requires={"env": ["K"]})
    files |= skill(SHARED, "program", requires={"bins": ["made-up"]})
    names = ["twin", "off", "shell", "manual", "system", "keyed", "program", "typo"]
    entries = {"off": {"enabled": False}, "keyed": {"apiKey": KEY}}
    install = old({**TEAM, "helper": {"skills": names, "tools": {"deny": ["exec"]}}}, skills={"entries": entries})
    result = show(with_files(home, files), install, "helper")
    [card] = result.json["agents"]
    assert causes(card) == [
        ("keyed", None),
        ("mains", "skill.elsewhere"),
        ("manual", "skill.for_people"),
        ("off", "skill.switched_off"),
        ("program", "skill.unmet"),
        ("shell", "skill.no_tool"),
        ("shorten", "skill.not_loaded"),
        ("system", "skill.unmet"),
        ("twin", "skill.outranked"),
        ("twin", None),
        ("typo", "skill.not_installed"),
        ("unlisted", "skill.not_listed"),
    ]
    assert all(skill["visible"] == (skill["reason"] is None) for skill in card["skills"])
    assert all(skill["reason"] in result.err for skill in card["skills"] if skill["reason"])
    assert all(words in result.err for words in ("program made-up", "system aix", "agents.list[1].tools.deny"))
    assert KEY not in result.out + result.err


@pytest.mark.parametrize(("release", "code"), [(old, None), (new, "skill.no_tool")])
def test_only_the_older_prompt_lists_skills_to_an_agent_that_cannot_read(home, release, code):
    result = show(with_files(home, skill(SHARED, "notes")), release(TEAM, tools={"deny": ["read"]}))
    assert causes(result.json["agents"][0]) == [("notes", code)]


def test_a_paired_wizard_is_not_told_to_pair(stand_in):
    assert stand_in.wizard("log").code == 0
    assert stand_in.wizard("show", "main", "--json").json["unchecked"][0].endswith("it was asked, and did not say.")


def test_the_gateways_word_outranks_the_files(stand_in):
    with_files(stand_in, skill(SHARED, "keyed", requires={"env": ["K"]}) | skill(SHARED, "plain") | BROKEN)
    rows = [
        {"name": "keyed", "eligible": True, "modelVisible": True},
        {"name": "plain", "eligible": False, "missing": {"bins": ["jq"]}},
        {"name": "of-a-plugin", "eligible": True, "modelVisible": True},
    ]
    stand_in.gateway.methods["skills.status"] = lambda agentId: {"skills": rows}

    def shown():
        result = stand_in.wizard("show", "main", "--json")
        return dict(causes(result.json["agents"][0])), result.json["unchecked"]

    codes, unchecked = shown()
    assert (codes["keyed"], codes["plain"], "pairs the wizard" in unchecked[0]) == ("skill.unmet", None, True)
    assert stand_in.run(ANSWERS).code == 0
    codes, unchecked = shown()
    told = {"keyed": None, "plain": "skill.unmet", "of-a-plugin": None, "shorten": "skill.not_loaded"}
    assert (codes.items() >= told.items(), unchecked) == (True, [])
