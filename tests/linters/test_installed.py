import pytest

from linters.installed import installed_skills
from tests.linters.recorded_cases import CASES, expected_skills, write_case


@pytest.mark.parametrize("release", ["2026.9.6", "2026.5.7"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_agrees_with_the_recorded_loader(case, release, tmp_path):
    write_case(case, tmp_path)
    skills = installed_skills(str(tmp_path), release)
    assert [(skill.name, skill.description) for skill in skills if skill.loads] == expected_skills(case, release)
    assert len(skills) == len(case["files"])
    assert all(bool(skill.reason) != skill.loads for skill in skills)


def test_a_missing_root_has_no_skills(tmp_path):
    assert installed_skills(str(tmp_path / "absent")) == []


def test_a_dropped_skill_has_its_folders_name_and_a_reason_in_the_language(tmp_path):
    write_case({"files": {"notes/SKILL.md": {"text": "---\nname: other\n---\n"}}}, tmp_path)
    [skill] = installed_skills(str(tmp_path), lang="zh")
    assert (skill.name, skill.loads, skill.reason) == ("notes", False, "缺少 `description` 字段")


@pytest.mark.parametrize(("folder", "loads"), [("a/b", True), ("a/b/c", False), ("skills/a/b/c", True)])
def test_an_extra_dir_is_read_two_folders_deep(folder, loads, tmp_path):
    write_case({"files": {f"{folder}/SKILL.md": {"text": "---\ndescription: Deep.\n---\n"}}}, tmp_path)
    assert [skill.loads for skill in installed_skills(str(tmp_path), extra_dir=True)] == [loads]
