import json

import pytest

SHARING = "Does it. Triggers: shared, {0} 1, {0} 2, {0} 3, {0} 4. Not for: z."


@pytest.fixture
def accepted(workspace):
    workspace.skill("ferry", "Gives ferry times.")
    for name in ("a", "b"):
        workspace.skill(name, SHARING.format(name), body="[x](../ferry/gone.md)\n")
    workspace.skill("skill-router", body="| Skill | Keywords |\n|-|-|\n| `a` | drift |\n")
    workspace.run("--write-baseline", "base.json")
    return workspace


def entries(workspace):
    return json.loads(workspace.read("base.json"))["accepted"]


@pytest.mark.parametrize("old", ["ferry", "a", "b"])
def test_a_baseline_follows_a_rename(old, accepted):
    accepted.write("skill-lint.toml", 'baseline = "base.json"')
    count = len(entries(accepted))
    assert accepted.run("rename", old, "zebra").code == 0
    assert accepted.rules() == []
    assert len(entries(accepted)) == count


def test_a_finding_that_was_not_accepted_stays_new(accepted):
    accepted.skill("ferry", "Gives ferry times.", body="[x](new.md)\n")
    assert "skills/boats/SKILL.md" in accepted.run("rename", "ferry", "boats", "--baseline", "base.json").out
    assert accepted.marked("--baseline", "base.json") == [("broken-link", "new.md")]


def test_a_removed_skills_entries_go(accepted):
    others = [entry for entry in entries(accepted) if "ferry" not in entry["path"]]
    assert accepted.run("remove", "ferry", "--yes", "--baseline", "base.json").code == 0
    assert entries(accepted) == others
