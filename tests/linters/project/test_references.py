def test_a_link_into_an_inner_skill_is_followed(workspace):
    workspace.skill("suite", body="Read [the steps](notes/references/steps.md).\n")
    workspace.skill("notes", folder="skills/suite/notes")
    assert len(workspace.diagnostics("--select", "dead-reference")) == 1
