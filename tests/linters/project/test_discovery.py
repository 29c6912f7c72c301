import pytest

TABLE = "| Situation | Skill |\n|---|---|\n"


def loads(workspace, *paths):
    return {skill["path"].removesuffix("/SKILL.md"): skill["loads"] for skill in workspace.report(*paths)["skills"]}


def test_each_skills_folder_of_a_repository_is_a_root_of_its_own(workspace):
    folders = ["skills/notes", ".agents/skills/plans", "a/b/c/d/e/f/skills/notes", ".config/bot/skills/notes"]
    for folder in folders:
        workspace.skill(folder.rpartition("/")[2], folder=folder)
    assert loads(workspace) == dict.fromkeys(folders, True)
    assert workspace.rules() == []


def test_a_repositorys_skills_may_be_in_a_folder_of_any_name(workspace):
    (workspace.path / ".git").mkdir()
    workspace.skill("notes", folder=".bot/team/library/notes")
    assert loads(workspace, "--openclaw-version", "2026.5.7") == {".bot/team/library/notes": True}


def test_a_repository_may_be_a_skill_and_hold_a_skills_folder(workspace):
    workspace.skill("index", folder=".")
    workspace.skill("notes")
    workspace.skill("lost", folder="more/lost")
    assert loads(workspace) == {"SKILL.md": True, "skills/notes": True, "more/lost": False}


@pytest.mark.parametrize("root", ["skills", "library", "."])
@pytest.mark.parametrize("in_git", [True, False])
@pytest.mark.parametrize("given", ["office/notes/SKILL.md", "office/notes", "office/notes/extra.txt"])
def test_changed_files_are_checked_against_the_whole_collection(root, in_git, given, workspace):
    if in_git:
        (workspace.path / ".git").mkdir()
    workspace.skill("skill-router", body=TABLE + "| x | `plans` |\n| y | `gone` |\n", folder=f"{root}/skill-router")
    workspace.skill("plans", "No lists but one. Triggers: notes 1.", folder=f"{root}/plans")
    workspace.skill("notes", body="Related Skills: plans\n", folder=f"{root}/office/notes")
    workspace.write(f"{root}/office/notes/extra.txt", "")
    report = workspace.report(f"{root}/{given}")
    assert [skill["name"] for skill in report["skills"]] == ["notes"]
    found = sorted(diagnostic["rule"] for diagnostic in report["diagnostics"])
    assert found == ["router-missing-skill", "router-unknown-skill", "trigger-collision"]


def test_a_changed_router_brings_up_the_skills_that_it_lacks(workspace):
    workspace.skill("skill-router", body=TABLE)
    workspace.skill("notes")
    assert workspace.rules("skills/skill-router/SKILL.md") == ["router-missing-skill"]


def test_a_skill_given_alone_is_still_nested(workspace):
    workspace.skill("outer")
    workspace.skill("inner", folder="skills/outer/inner")
    assert workspace.rules("skills/outer/inner/SKILL.md") == ["nested-skill"]


def test_a_path_given_twice_is_checked_once(workspace):
    workspace.skill("notes", "Too bare.")
    assert workspace.report("skills", "skills/notes", "./skills/notes/SKILL.md", ".") == workspace.report()


def test_a_link_to_the_skills_folder_is_no_second_collection(workspace, posix):
    workspace.skill("notes")
    (workspace.path / ".agents").mkdir()
    (workspace.path / ".agents/skills").symlink_to("../skills")
    assert loads(workspace) == {"skills/notes": True}


def test_a_workspaces_two_roots_know_each_others_names(workspace):
    workspace.skill("skill-router", body=TABLE + "| x | `plans` |\n")
    workspace.skill("plans", folder=".agents/skills/plans")
    assert workspace.rules("skills") == []


@pytest.mark.parametrize("pattern", ["drafts", "skills/drafts", "skills/drafts/**", "**/drafts/", "skills\\\\dr*"])
def test_excluded_skills_are_not_reported_but_exist(pattern, workspace):
    workspace.write("skill-lint.toml", f'exclude = ["{pattern}"]')
    workspace.skill("notes", body="Related Skills: rough\n")
    workspace.skill("rough", "Too bare.", folder="skills/drafts/rough")
    assert loads(workspace) == {"skills/notes": True}
    assert workspace.rules() == []
    assert workspace.run("skills/drafts/rough/SKILL.md").code == 0


@pytest.mark.parametrize(
    ("path", "cause"), [(".", "No skill was found"), ("gone", "does not exist"), ("a.txt", "not part")]
)
def test_nothing_to_check_is_bad_usage(path, cause, workspace):
    workspace.write("a.txt", "")
    code, out, err = workspace.run(path)
    assert (code, out) == (2, "")
    assert cause in err
