import json

import pytest


@pytest.fixture
def bare(workspace):
    for number in range(6):
        workspace.skill(f"job-{number}", "Does a job.")
    workspace.skill("misnamed").rename("skills/misnamed/skill.md")
    return workspace


def test_a_count_for_each_rule_stands_in_place_of_the_findings(bare):
    code, out, _ = bare.run("--statistics")
    assert (code, "SKILL.md:" in out) == (1, False)
    assert [line.split()[:3] for line in out.splitlines()[:3]] == [
        ["6", "error", "exclusions-missing"],
        ["6", "error", "trigger-count"],
        ["1", "error", "file-name"],
    ]
    as_json = json.loads(bare.run("--statistics", "--format", "json").out)
    assert as_json["statistics"][-1] == {"rule": "file-name", "severity": "error", "count": 1, "fixable": 1}
    assert bare.run("--statistics", "--format", "sarif").code == 2


def test_a_long_run_ends_with_the_counts_and_the_next_step(bare):
    counts, _, ending = bare.run().out.rpartition(bare.run("--statistics").out)
    assert counts.count("error[") == 13
    assert "--select file-name" in ending
    assert "skill-lint init" in ending
    assert "Next:" not in bare.run("skills/job-1").out
