"""Inputs near the limit of a file's size are read whole. `tests/benchmarks/lint_growth.py` times them."""

TITLES = "| Note " * 5000


def test_a_router_with_thousands_of_columns(workspace):
    workspace.skill("notes")
    rows = "|" + " |" * 5000 + " `notes` |\n" + "|" + " |" * 5000 + " `gone` |\n" + "| short\n" * 5000
    workspace.skill("skill-router", body=f"{TITLES}| Skill |\n|---|\n{rows}\n{TITLES}|\n|---|\n" + "| short\n" * 5000)
    assert workspace.marked("--ignore", "file-tokens") == [("router-unknown-skill", "gone")]


def test_a_very_long_home_path(workspace):
    name = "a" * 100_000
    workspace.skill("notes", body=f"/home/{name}{{user}} and /Users/{name}/notes\n")
    assert workspace.marked("--select", "home-path") == [("home-path", f"/Users/{name}")]


def test_each_of_many_related_labels_has_its_own_entries(workspace):
    workspace.skill("notes", body="".join(f"Related Skills:\n- `gone-{number}`\n" for number in range(5000)))
    assert len(workspace.rules("--select", "related-unknown")) == 5000


def test_thousands_of_suppression_comments(workspace):
    lines = [f"/home/dev{number}x <!-- skill-lint: disable-line=home-path -->\n" for number in range(4000)]
    lines[1234] = lines[1234].replace("=home-path", "=broken-link")
    workspace.skill("notes", body="".join(lines))
    assert workspace.marked("--select", "home-path") == [("home-path", "/home/dev1234x")]
