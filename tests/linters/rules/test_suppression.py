import pytest

BARE = "Triggers: a, b, c. Not for: d."


@pytest.mark.parametrize(
    ("more", "body", "left"),
    [
        ("", "<!-- skill-lint: disable -->\n", []),
        ("# skill-lint: disable=trigger-count\n", "", ["broken-link"]),
        ("", "<!--skill-lint：disable = Trigger-Count，broken-link -- agreed -->\n", []),
        ("", "<!-- skill-lint: disable-next-line=broken-link -->\n", ["trigger-count"]),
        ("", "<!-- skill-lint: disable-line=broken-link --> ", ["trigger-count"]),
        ("", "<!-- skill-lint: disable-line=broken-link -->\n", ["trigger-count", "broken-link"]),
        ("", "`<!-- skill-lint: disable -->`\n```\n# skill-lint: disable\n```\n", ["trigger-count", "broken-link"]),
        ("", "<!-- skill-lint: off -->\n", ["trigger-count", "suppression-invalid", "broken-link"]),
    ],
)
def test_suppression(more, body, left, workspace):
    workspace.skill("a", BARE, more=more, body=body + "[x](gone.md)\n")
    assert workspace.rules() == left


def test_a_comment_above_a_block_description_covers_it(workspace):
    block = "# skill-lint: disable-next-line=trigger-count\ndescription: |\n  One job.\n  " + BARE
    workspace.write("skills/a/SKILL.md", f"---\n{block}\n---\n")
    assert workspace.rules() == []
