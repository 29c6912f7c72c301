import json
import shutil

import pytest

from linters.project.settings_file import find_settings

PROSE = "Gives ferry times."


def adopted(workspace, *options):
    outcome = workspace.run("init", "--yes", *options)
    assert outcome.code == 0, outcome.err
    assert workspace.run("--strict").code == 0
    return find_settings(["."])


def test_todays_findings_pass_and_new_ones_fail(workspace):
    workspace.copy_fixture("faulty")
    (workspace.path / "skill-lint.toml").unlink()
    before = workspace.snapshot()
    assert "--no-baseline --select description-truncated,file-name,not-loaded" in workspace.run("init").err
    assert workspace.snapshot().items() > before.items()
    assert workspace.rules("--strict") == [] != workspace.rules("--no-baseline")
    workspace.write("skills/young/SKILL.md", "No frontmatter")
    assert workspace.rules() == ["not-loaded"]


@pytest.mark.parametrize(
    ("description", "router", "profile", "ignores"),
    [(None, False, "all", False), (PROSE, False, "recommended", False), (PROSE, True, "all", True)],
)
def test_the_profile_suits_the_skills(description, router, profile, ignores, workspace):
    workspace.skill("ferry", description)
    if router:
        workspace.skill("skill-router", "Routes.", body="| When | Skill |\n|-|-|\n| Rain | `weather` |\n")
    settings = adopted(workspace)
    assert (settings.profile, bool(settings.ignore), settings.bundled_skills) == (profile, ignores, router)


@pytest.mark.parametrize(
    ("folders", "roots"),
    [
        (["skills/a", ".claude/skills/a"], [".claude/skills", "skills"]),
        (["clerk/a", "cook/a"], ["clerk", "cook"]),
        (["library/x/a", "library/y/b"], ["library"]),
        (["技能/a", ".curated/b"], [".curated", "技能"]),
        (["a", "skills/a"], ["skills"]),
        (["a", "b"], []),
    ],
)
def test_the_roots_are_those_from_which_the_skills_load(folders, roots, workspace):
    for folder in folders:
        workspace.skill(folder[-1], folder=folder)
    assert adopted(workspace).roots == tuple(str(workspace.path / root) for root in roots)
    assert [skill["loads"] for skill in workspace.report()["skills"]] == [True, True]


def test_another_checkout_passes_too(workspace, monkeypatch):
    for number in range(90):
        workspace.skill(f"job-{number}")
    adopted(workspace)
    assert "prompt-budget" in workspace.rules("--no-baseline")
    monkeypatch.chdir(shutil.copytree(workspace.path, workspace.path.with_name("a-much-longer-name" * 5)))
    assert workspace.rules() == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("skill-lint.toml", "\ufeff# Ours\r\n[limits]\r\nmin-triggers = 3\r\n"),
        ("pyproject.toml", "[project]\nname = 'x'\n\n[tool.skill-lint]\nstrict = true\n"),
    ],
)
def test_settings_that_are_there_only_gain_the_baseline(name, text, workspace):
    workspace.skill("ferry", PROSE)
    path = workspace.write(name, text)
    assert adopted(workspace).profile == "routing"
    line = 'baseline = "skill-lint-baseline.json"' + ("\r\n" if "\r" in text else "\n")
    assert path.read_bytes().decode().replace(line, "") == text
    before = workspace.snapshot()
    assert "Nothing was changed" in workspace.run("init").err
    assert workspace.snapshot() == before


def test_nothing_is_written_on_a_dry_run_or_a_no(workspace):
    workspace.skill("ferry", PROSE)
    workspace.type("n")
    assert [workspace.run("init", *options).code for options in (["--dry-run"], [])] == [0, 1]
    assert workspace.names_in(".") == ["skills"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("skill-lint-baseline.json", "{}", "not overwritten"),
        ("pyproject.toml", "[tool.skill-lint.limits]\n", "under `[tool.skill-lint]`"),
        ("skill-lint.toml", "profile = ", "not valid TOML"),
    ],
)
def test_refusals(name, text, cause, workspace):
    workspace.skill("ferry")
    workspace.write(name, text)
    before = workspace.snapshot()
    code, _, err = workspace.run("init")
    assert (code, cause in err, workspace.snapshot()) == (2, True, before)


def rivals(workspace, ferry, tides):
    workspace.skill("ferry", PROSE, folder=ferry, body="Use the `tides` skill first.\n")
    workspace.skill("tides", "Gives high water at the harbour.", folder=tides)
    cases = [{"query": "high water at the harbour for the ferry", "should_trigger": wanted} for wanted in (True, False)]
    workspace.write(f"{ferry}/evals/trigger-eval.json", json.dumps(cases))


@pytest.mark.parametrize("parent", ["skills", "shelf"])
def test_one_skills_settings_leave_it_among_its_siblings(parent, workspace, monkeypatch):
    rivals(workspace, f"{parent}/ferry", f"{parent}/tides")
    monkeypatch.chdir(workspace.path / parent / "ferry")
    adopted(workspace)
    code, out, _ = workspace.run("test", "--format", "json")
    assert (code, [case["picked"] for case in json.loads(out)["cases"]]) == (0, ["tides", "tides"])
    assert workspace.rules("--no-baseline") == []


def test_a_group_inside_a_root_is_judged_as_its_settings_will_have_it(workspace, monkeypatch):
    rivals(workspace, "skills/travel/ferry", "skills/tides")
    monkeypatch.chdir(workspace.path / "skills/travel")
    adopted(workspace)
    assert workspace.run("test").code == 0
