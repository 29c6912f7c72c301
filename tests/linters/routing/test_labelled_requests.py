import json

import pytest

YES, NO = "will it rain tomorrow", "book a flight to Oslo"
CASES = [{"query": YES, "should_trigger": True}, {"query": NO, "should_trigger": False}]
FILE = "skills/weather/evals/trigger-eval.json"
WEATHER = "Gives the forecast. Triggers: rain, snow, wind, umbrella, forecast. Not for: tides."
KEY = "sk-ant-api03-" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7" * 3


@pytest.fixture
def skills(workspace):
    workspace.skill("weather", WEATHER)
    workspace.skill("trips", "Plans trips. Triggers: flight, hotel, train, visa, luggage. Not for: commuting.")
    return workspace


def label(workspace, *true, false=(), path=FILE):
    cases = [{"query": query, "should_trigger": query in true} for query in (*true, *false)]
    workspace.write(path, json.dumps(cases, indent=1, ensure_ascii=False))


def result(workspace, *options):
    return json.loads(workspace.run("test", "--format", "json", *options).out)


def tried(workspace, *options):
    found = result(workspace, *options)
    assert found["diagnostics"] == []
    return [(case["skill"], case["query"], case["should_trigger"], case["picked"]) for case in found["cases"]]


@pytest.mark.parametrize(
    "document",
    [
        CASES,
        {"evals": [{"prompt": YES, "shouldTrigger": "yes"}, {"prompt": NO, "Should-Trigger": 0}]},
        {"skill": "old-name", "queries": [{"q": YES, "expect": "trigger"}, {"q": NO, "expect": "no-trigger"}]},
        {"test_cases": [{"prompt": YES, "type": "should_trigger"}, {"prompt": NO, "type": "should_not_trigger"}]},
        [{"prompt": YES, "expected_trigger": True}, {"prompt": NO, "should_not_trigger": True}],
        [{"prompt": "hm", "should_trigger": "ambiguous"}, *CASES],
        {"test_cases": [{"prompt": "hm", "type": "edge_case"}, *CASES]},
        {"threshold": 0.3, "should_trigger": [YES], "near_neighbor": [{"text": NO}]},
        {"trigger": {"positive": [{"prompt": YES}], "negative": [{"prompt": NO}]}},
        {"positive_triggers": [YES], "negative_cases": [NO]},
        [{"input": YES, "expected_skill": "weather"}, {"input": NO, "expected_skill": None}],
        [{"input": YES, "expected_skill": "weather"}, {"input": NO, "expected_skill": "None"}],
        [CASES[0], {**CASES[1], "expected_skill": "trips"}],
        "\ufeff// as typed\r\n" + json.dumps(CASES, indent=2).replace("\n", "\r\n").replace("}\r\n]", "},]"),
    ],
)
def test_each_shape_gives_the_same_cases(skills, document):
    skills.write(FILE, document if isinstance(document, str) else json.dumps(document))
    assert tried(skills) == [("weather", YES, True, "weather"), ("weather", NO, False, "trips")]


@pytest.mark.parametrize("root", [".", "skills", "skills/weather"])
@pytest.mark.parametrize(
    "path",
    [
        "skills/weather/evals/Trigger_Cases.JSON",
        "skills/weather/eval/eval_queries.json",
        "skills/weather/test-prompts.json",
        "evals/weather/trigger_eval.json",
        "evals/fixtures/trigger/weather.json",
    ],
)
def test_each_place_is_found(skills, path, root):
    label(skills, YES, path=path)
    label(skills, NO, path="skills/weather/evals/trigger-results.json")
    label(skills, NO, path="skills/weather/triggers.json")
    assert tried(skills, "--root", root) == [("weather", YES, True, "weather")]


def test_the_expected_skill_outranks_the_files_owner(skills):
    skills.write(FILE, json.dumps({"skill_name": "weather", "cases": [{"query": NO, "expected_skill": "trips"}]}))
    assert tried(skills) == [("trips", NO, True, "trips")]


def test_a_request_for_an_absent_skill_is_not_laid_on_the_files_owner(skills):
    cases = [{"query": YES, "expected_skill": "weather"}, {"query": NO, "expected_skill": "trip"}]
    skills.write(FILE, json.dumps(cases))
    found = result(skills)
    assert [case["query"] for case in found["cases"]] == [YES]
    assert [item["message"] for item in found["diagnostics"]] == [
        "This request is for `trip`, and there is no such skill."
    ]


def test_a_shared_file_names_its_skills_or_speaks_for_all(skills):
    cases = [{**CASES[0], "expected_skill": "kit:weather"}, {"query": NO, "should_trigger": True}]
    skills.write("evals/trigger-eval.json", json.dumps([*cases, {"query": "sing", "should_trigger": False}]))
    assert tried(skills) == [("weather", YES, True, "weather"), (None, NO, True, "trips"), (None, "sing", False, None)]
    assert tried(skills, "weather") == [("weather", YES, True, "weather")]


def test_translations_are_each_judged_on_their_own_description(workspace):
    for folder, description, query in (("en", WEATHER, YES), ("zh", "查天气。触发词：下雨、刮风。", "明天会下雨吗")):
        workspace.skill("weather", description, folder=f"{folder}/skills/weather")
        label(workspace, query, path=f"{folder}/{FILE}")
    assert [case[3] for case in tried(workspace)] == ["weather", "weather"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('[{"query": "a" "should_trigger": true}]', "trigger-eval.json:1:16"),
        ('{"about": 1}', "holds no list of labelled requests"),
        ('[{"query": "a"}]', "Item 1 does not say whether"),
        ('[{"query": "a", "should_trigger": "maybe"}]', "Item 1 does not say whether"),
        ('[{"query": 5, "should_trigger": true}, null]', "Item 2 has no request"),
        ("[" * 5000, "nested"),
        ('["下雨"]'.encode("gbk"), "UTF-8"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_named_and_the_others_are_tried(skills, content, said):
    skills.write(FILE, content)
    alone = skills.run("test")
    assert alone.code == 2
    assert said in alone.out
    label(skills, NO, path="skills/trips/evals/trigger.json")
    beside_a_good_one = skills.run("test", "--min-score", "0")
    assert beside_a_good_one.code == 1
    assert "1 of 1 requests pass" in beside_a_good_one.out


@pytest.mark.parametrize("options", [[], ["nope"], ["--min-score", "80"], ["--min-score", "nan"], ["--model", "a/b"]])
def test_bad_usage_and_nothing_to_try_do_not_pass(skills, options):
    if options:
        label(skills, YES)
    outcome = skills.run("test", *options)
    assert (outcome.code, outcome.out) == (2, "")
    assert "help:" in outcome.err


def test_a_failure_says_who_took_the_request_and_what_to_change(skills):
    label(skills, "is there fog on my flight", "fog at the hotel", "tides and rain", "sing", false=["snow tyres"])
    found = result(skills)
    assert [(d["rule"], d["line"], d["message"], d["help"]) for d in found["diagnostics"][::2]] == [
        (
            "request-missed",
            3,
            "`weather` should take this request. `trips` took it, on `flight`. `weather` has none of its words.",
            "In the description in skills/weather/SKILL.md, name this use with words such as `fog`, "
            "or have `trips` exclude it.",
        ),
        (
            "request-missed",
            11,
            "`weather` should take this request. No skill fits it. Its exclusion `tides` holds it back.",
            "Narrow that exclusion in skills/weather/SKILL.md, or correct the label.",
        ),
        (
            "request-unwanted",
            19,
            "`weather` should not take this request. It does, on `snow`.",
            "In the description in skills/weather/SKILL.md, name this kind of request after `Not for:`, with words "
            "such as `tyres`.",
        ),
    ]
    assert found["confused"] == [{"skill": "weather", "picked": "trips", "count": 2}]
    assert "    2  weather -> trips\n\nScore: 0.00 (0 of 5" in skills.run("test").out


@pytest.mark.parametrize(
    ("frontmatter", "said"),
    [
        ("name: weather", "OpenClaw does not load it"),
        ("description: Posts in #news on rain", "OpenClaw cuts its description before `rain`"),
        ("description: 用 API 查天气", "The request is in English, and the description is not"),
    ],
)
def test_a_failure_that_words_would_not_mend(skills, frontmatter, said):
    skills.write("skills/weather/SKILL.md", f"---\n{frontmatter}\n---\n")
    label(skills, YES)
    assert said in result(skills)["diagnostics"][0]["message"]


def test_a_skill_that_only_a_person_starts_is_left_out(skills):
    skills.skill("weather", WEATHER, more="disable-model-invocation: true\n")
    label(skills, YES)
    label(skills, NO, path="skills/trips/evals/trigger.json")
    outcome = skills.run("test")
    assert outcome.code == 0
    assert "hides them from the model: `weather`" in outcome.out


def test_prompts_that_check_answers_are_no_requests(skills):
    label(skills, YES)
    skills.write("skills/trips/test-prompts.json", json.dumps([{"prompt": NO, "expected": "Lists three flights."}]))
    assert tried(skills) == [("weather", YES, True, "weather")]


def test_no_particle_is_offered_as_a_word_for_the_description(skills):
    label(skills, "magla na putu, UV", "magla na moru, UV")
    output = skills.run("test").out
    assert "`magla`" in output and "`UV`" in output and "`na`" not in output


def test_the_minimum_score(skills):
    label(skills, YES, "snow", "wind", "sing")
    assert [skills.run("test", *options).code for options in ([], ["--min-score", "0.75"])] == [1, 0]
    skills.run("test", "--write-baseline", "b.json")
    assert skills.run("test", "--baseline", "b.json", "--min-score", "0.76").code == 1
    label(skills, YES, "snow", "wind", "dance")
    assert skills.run("test", "--baseline", "b.json", "--min-score", "0.5").code == 1


def test_a_worse_description_fails_the_baseline_and_a_better_one_does_not(skills):
    label(skills, YES, "fog at the hotel", "sing")
    skills.write("skill-lint.toml", 'baseline = "b.json"\n')
    assert skills.run("test", "--write-baseline", "b.json").code == skills.run("test").code == 0
    skills.skill("weather", "Fog and more fog. " + WEATHER.replace("snow", "fog"))
    skills.skill("choir", "Triggers: sing.")
    assert skills.run("test").code == 0
    skills.skill("weather", "Helps with things.")
    assert [found["line"] for found in result(skills)["diagnostics"]] == [3]


def test_the_check_and_the_test_share_one_baseline(skills):
    skills.skill("trips", "Plans trips.")
    label(skills, "sing")
    for command in (["test"], [], ["test"]):
        skills.run(*command, "--write-baseline", "b.json")
    assert skills.run("test", "--baseline", "b.json").code == skills.run("--baseline", "b.json").code == 0
    skills.run("--write-baseline", "b.json")
    assert "request-missed" in skills.read("b.json")
    label(skills, YES)
    skills.run("test", "--write-baseline", "b.json")
    assert "request-missed" not in skills.read("b.json")


def test_each_format_marks_the_request_and_shows_no_key(skills):
    label(skills, f"sing\n::error::x {KEY}")
    shown = {name: skills.run("test", "--format", name) for name in ("text", "json", "sarif", "github")}
    skills.run("test", "--write-baseline", "b.json")
    assert KEY[-20:].lower() not in (str(shown) + skills.read("b.json")).lower()
    (annotation,) = shown["github"].out.splitlines()
    assert annotation.startswith(f"::error file={FILE},line=3,col=13,")
    (run,) = json.loads(shown["sarif"].out)["runs"]
    rule = run["tool"]["driver"]["rules"][run["results"][0]["ruleIndex"]]["id"]
    assert rule == "request-missed"
    assert "should_trigger" in skills.run("rule", rule).out


def test_a_new_skill_starts_with_requests_that_pass(skills):
    lists = ["--triggers", "报销、发票、差旅费、报账、垫付", "--not-for", "预算、工资"]
    assert skills.run("new", "claims", "--class", "B", "--summary", "填写报销单", *lists).code == 0
    assert [case[2:] for case in tried(skills)] == [(True, "claims")] * 5 + [(False, None)] * 2


@pytest.mark.parametrize("path", [FILE, "evals/weather/trigger.json", "evals/trigger/weather.json"])
def test_requests_and_their_baseline_follow_a_rename(skills, path):
    own = {"skill": "weather", "cases": [CASES[0], {"query": "sing", "should_trigger": True}]}
    skills.write(path, json.dumps(own))
    other = '[{"query": "weather", "should_trigger": false, "near_miss_of": "kit:weather"}]\r\n'
    skills.write("skills/trips/evals/trigger.json", other)
    skills.run("test", "--write-baseline", "b.json")
    assert skills.run("rename", "weather", "sky", "--baseline", "b.json").code == 0
    assert json.loads(skills.read(path.replace("weather", "sky"))) == {**own, "skill": "sky"}
    assert skills.snapshot()["skills/trips/evals/trigger.json"] == other.replace(":weather", ":sky").encode()
    assert len(tried(skills, "--baseline", "b.json")) == 3


def test_init_accepts_the_failures_of_today_and_a_later_one_keeps_the_gains(skills):
    label(skills, YES, "is it sunny")
    assert "Failures of labelled requests among them: 1." in skills.run("init", "--yes").err
    assert (skills.run("test").code, skills.run("test", "--no-baseline").code) == (0, 1)
    skills.skill("weather", WEATHER.replace("rain,", "sunny,"))
    assert [found["rule"] for found in result(skills)["diagnostics"]] == ["request-missed"]
    skills.run("init", "--yes")
    accepted = json.loads(skills.read("skill-lint-baseline.json"))["accepted"]
    assert [entry["subject"] for entry in accepted] == [f"words: {YES}"]


def test_remove_names_the_requests_that_stay_behind(skills):
    label(skills, YES)
    label(skills, YES, path="evals/weather/trigger.json")
    label(skills, NO, path="evals/trips/trigger.json")
    skills.write("evals/trigger.json", json.dumps([{"query": YES, "expected_skill": "weather"}], indent=1))
    before = {path: data for path, data in skills.snapshot().items() if path.startswith("evals/")}
    told = skills.run("remove", "weather", "--yes").err
    assert "stay outside its folder, at `evals/trigger.json:4`, `evals/weather/trigger.json`." in told
    assert before.items() <= skills.snapshot().items()


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ('[\n{"query": "rain", "should_trigger": True}]', "2:37", "not valid JSON from here on"),
        ("\n", "1:1", "holds no list of labelled requests"),
    ],
)
def test_a_broken_file_is_marked_at_its_fault_and_not_taken_for_a_config(skills, text, place, cause):
    skills.write(FILE, text)
    _, out, err = skills.run("test")
    assert out.startswith(f"{FILE}:{place}: error[request-invalid]")
    assert cause in out
    assert "restore-backup" not in out
    assert "Skills with no labelled request: `trips`." in out + err
