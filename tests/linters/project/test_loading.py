import os

import pytest

from tests.linters.generated_frontmatter import generated_texts
from tests.linters.recorded_cases import CASES, expected_skills, write_case


@pytest.mark.parametrize("release", ["2026.9.6", "2026.5.7"])
def test_the_report_agrees_with_the_recorded_loader(release, workspace, case_matters):
    for case in CASES:
        write_case(case, workspace.path)
    report = workspace.report("--openclaw-version", release, "--profile", "openclaw")
    loaded = {(skill["name"], skill["description"]) for skill in report["skills"] if skill["loads"]}
    assert loaded == {skill for case in CASES for skill in expected_skills(case, release)}
    errors = [diagnostic["path"] for diagnostic in report["diagnostics"] if diagnostic["severity"] == "error"]
    assert all(errors.count(skill["path"]) == 1 for skill in report["skills"] if not skill["loads"])


def test_only_the_cases_that_lose_words_are_called_truncated(workspace):
    for case in CASES:
        write_case(case, workspace.path)
    found = workspace.diagnostics("--select", "description-truncated")
    assert [diagnostic["path"].split("/")[0] for diagnostic in found] == ["hash-after-space", "lead-exclamation"]


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("", "is empty", 1),
        ("\n\n---\ndescription: x\n---\n", "blank lines", 3),
        ("# Title\n---\ndescription: x\n---\n", "text comes before", 2),
        ("———\ndescription: x\n———\n", "not a frontmatter fence", 1),
        ("---\ndescription: x\n ---\n", "not a frontmatter fence", 3),
        ("---\ndescription: x\n", "no closing", 1),
        ("---\nname: a\ndescription：x\n---\n", "full-width colon", 3),
        ("---\nname: a\ndescription:x\n---\n", "no space after", 3),
        ("---\nname: a\ndescription:\u3000x\n---\n", "no space after", 3),
        ("---\ndescription: |\n\u3000x\n---\n", "full-width or no-break space", 3),
        ("---\ndescription: |\n\tx\n---\n", "tab", 3),
        ("---\nDescription: x\n---\n", "only this `Description`", 2),
        ("---\ndescription: x\ndescription: y\n---\n", "written twice", 3),
        ("---\ndescription: Use when: x\n  or y\n---\n", "colon inside", 2),
        ('---\ndescription: "x\nversion: 1\n---\n', "not closed", 2),
        ('---\ndescription: x\nmetadata: {"a": {"b": 1}\n---\n', "not closed", 3),
        ('---\ndescription: x\nmetadata: {"a": 1, "a": 2}\n---\n', "written twice", 3),
        ('---\ndescription: x\npath: "C:\\Users"\n---\n', "not a YAML escape", 3),
        ("---\ndescription: x\n<<<<<<< HEAD\n---\n", "merge conflict", 3),
        ("---\ndescription: x\n---\n".encode("utf-16"), "UTF-16", 1),
    ],
)
def test_a_dropped_file_gets_one_message_that_names_the_cause(text, cause, line, workspace):
    workspace.write("skills/a/SKILL.md", text)
    [diagnostic] = workspace.diagnostics()
    assert cause in diagnostic["message"]
    assert diagnostic["line"] == line


@pytest.mark.parametrize("release", ["2026.9.6", "2026.5.7"])
def test_every_generated_skill_that_is_dropped_is_reported(release, workspace):
    for number, text in enumerate(generated_texts(150, seed=5)):
        workspace.write(f"skills/{number}/SKILL.md", text)
    report = workspace.report("--openclaw-version", release)
    dropped = {skill["path"] for skill in report["skills"] if not skill["loads"]}
    reported = {found["path"] for found in report["diagnostics"] if "does not load" in found["message"]}
    assert dropped == reported != set()


def test_the_size_limit_is_exact(workspace):
    path = workspace.skill("big")
    path.write_bytes(path.read_bytes().ljust(256_000))
    assert workspace.rules() == []
    path.write_bytes(path.read_bytes() + b" ")
    assert workspace.rules() == ["file-size"]


def test_too_many_skills_is_one_diagnostic(workspace):
    for number in range(305):
        workspace.skill(f"s{number:03}")
    report = workspace.report("--ignore", "prompt-budget")
    assert [skill["loads"] for skill in report["skills"]] == [True] * 200 + [False] * 105
    [diagnostic] = report["diagnostics"]
    assert diagnostic["path"] == "skills/s200/SKILL.md"
    assert "105 skills" in diagnostic["message"]


def test_a_page_of_documentation_is_no_misnamed_skill(workspace):
    workspace.skill("notes")
    workspace.write("docs/skills.md", "# About skills\n")
    workspace.write("skills/notes/references/skill.md", "# About this skill\n")
    assert [skill["path"] for skill in workspace.report()["skills"]] == ["skills/notes/SKILL.md"]


def alias_bomb():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 30)]
    return "\n".join(["---", "l0: &l0 [x]", *levels, "description: *l29", "---"])


BAD_FILES = {
    "binary": (bytes(range(256)) * 100, "binary"),
    "nulls": (b"\0" * 5000, "binary"),
    "brackets": ("---\ndescription: x\nmetadata: " + "[" * 100_000 + "\n---\n", "nested more than 64"),
    "json": ("---\ndescription: x\nmetadata: " + '{"a":' * 30_000 + "\n---\n", "nested more than 64"),
    "dashes": ("---\ndescription: x\nmetadata:\n " + "- " * 100_000 + "x\n---\n", "nested more than 64"),
    "indents": (
        "---\ndescription: x\n" + "".join(" " * n + "a:\n" for n in range(600)) + "---\n",
        "nested more than 64",
    ),
    "alias-bomb": (alias_bomb(), "aliases"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_gets_a_diagnostic_and_the_run_goes_on(kind, workspace):
    content, cause = BAD_FILES[kind]
    workspace.write("skills/bad/SKILL.md", content)
    workspace.skill("good")
    report = workspace.report()
    assert [skill["loads"] for skill in report["skills"]] == [False, True]
    [diagnostic] = report["diagnostics"]
    assert cause in diagnostic["message"]


def test_a_huge_file_is_not_read_to_its_end(workspace):
    os.truncate(workspace.skill("huge"), 20_000_000_000 if os.name == "posix" else 300_000)
    assert workspace.rules() == ["file-size"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: os.mkfifo(path), "not a regular file"),
        (lambda path: path.mkdir(), "not a regular file"),
        (lambda path: path.symlink_to("SKILL.md"), "cannot be read"),
        (lambda path: path.symlink_to("gone.md"), "cannot be read"),
        (lambda path: path.symlink_to("../good/SKILL.md"), "leads out of its folder"),
    ],
)
def test_what_is_no_file_gets_a_diagnostic(make, cause, workspace, posix):
    workspace.skill("good")
    (workspace.path / "skills/odd").mkdir()
    make(workspace.path / "skills/odd/SKILL.md")
    [diagnostic] = workspace.diagnostics()
    assert (diagnostic["rule"], diagnostic["path"]) == ("not-loaded", "skills/odd/SKILL.md")
    assert cause in diagnostic["message"]


@pytest.mark.parametrize(("function", "rule"), [("open", "not-loaded"), ("scandir", "folder-unreadable")])
def test_what_may_not_be_read_gets_a_diagnostic(function, rule, workspace, monkeypatch):
    workspace.skill("good")
    workspace.skill("locked")
    real = getattr(os, function)

    def refuse(path, *arguments, **options):
        # File modes would not stop root, as whom CI often runs.
        if "locked" in str(path):
            raise PermissionError(13, "Permission denied")
        return real(path, *arguments, **options)

    monkeypatch.setattr(os, function, refuse)
    [diagnostic] = workspace.diagnostics()
    assert diagnostic["rule"] == rule
    assert "Permission denied" in diagnostic["message"]


def test_links_in_a_loop_are_reported_and_not_followed(workspace, posix):
    workspace.skill("good")
    for folder, name, target in [("", "self", "self"), ("good", "up", ".."), ("a", "b", "../b"), ("b", "a", "../a")]:
        (workspace.path / "skills" / folder).mkdir(exist_ok=True)
        (workspace.path / "skills" / folder / name).symlink_to(target)
    report = workspace.report()
    assert [skill["name"] for skill in report["skills"]] == ["good"]
    assert {diagnostic["rule"] for diagnostic in report["diagnostics"]} == {"folder-unreadable"}
    assert {"skills/self", "skills/good/up"} < {diagnostic["path"] for diagnostic in report["diagnostics"]}


def test_a_very_deep_folder_is_reported(workspace):
    workspace.skill("good")
    workspace.skill("deep", folder="skills" + "/d" * 70)
    assert workspace.rules() == ["folder-unreadable"]


def test_git_and_node_modules_are_skipped(workspace):
    workspace.skill("good")
    for folder in (".git/x", "node_modules/x", "skills/node_modules/x", "skills/good/node_modules/x"):
        workspace.write(f"{folder}/SKILL.md", "")
    assert len(workspace.report()["skills"]) == 1


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("查询每天的潮汐和水位。".encode()[:-1] + b"?", "The file is UTF-8, but has damaged characters"),
        ("查询每天的潮汐和水位。".encode("gbk"), "The file is not UTF-8"),
    ],
)
def test_damaged_utf8_is_told_from_another_encoding(body, message, workspace):
    workspace.write("skills/tides/SKILL.md", b"---\ndescription: Gives tides.\n---\n" + body)
    (found,) = workspace.diagnostics("--select", "not-utf8")
    assert found["message"].startswith(message)
