import os
import subprocess
import sys

import pytest

from linters.editing import writer
from tests.linters.editing.commands import ROUTER, refusal


def test_deleting_needs_an_answer_even_with_no_terminal(team):
    assert "--yes" in refusal(team, lambda: team.run("remove", "expense-claim"))
    team.type("是")
    assert team.run("remove", "expense-claim").code == 0
    assert team.names_in("skills") == ["copy-editor", "meeting-notes", "skill-router"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Related Skills: gone, kept\n", "Related Skills: kept\n"),
        ("**相关技能**：`kept`、`gone`（旧）。\n", "**相关技能**：`kept`。\n"),
        ("Related Skills: `kept`, `gone`, and `gone`\n", "Related Skills: `kept`\n"),
        ("Related Skills: `gone, kept`\n", "Related Skills: `kept`\n"),
        ("Text.\n\nRelated Skills: gone\n\nMore.\n", "Text.\n\nMore.\n"),
        ("Text.\n\n## Related Skills\n\n- `gone`: why\n  and how\n\nuse-it well.\n", "Text.\n\nuse-it well.\n"),
        ("## Related Skills\n- [gone](../gone/SKILL.md)\n- kept\n", "## Related Skills\n- kept\n"),
        ("Text.\n\n## Related Skills\n\n| Skill | Why |\n|---|---|\n| gone | x |\n", "Text.\n"),
        ("## Related Skills\n\nAsk me first.\n\n- gone\n", "## Related Skills\n\nAsk me first.\n"),
        ("Related skills: `gone`. Never delete it all.\n", "Never delete it all.\n"),
        ("相关技能：`kept`、`gone`。先问再删。\n", "相关技能：`kept`。先问再删。\n"),
        ("## Related Skills\n- `gone`. Ask first.\n- kept\n", "## Related Skills\n- Ask first.\n- kept\n"),
        ("## Related Skills\n- Use `gone` for lists, e.g. these.\n- kept\n", "## Related Skills\n- kept\n"),
        ("```\nRelated Skills: gone\n```\n", "```\nRelated Skills: gone\n```\n"),
    ],
)
def test_related_entries_go_and_leave_no_gap(workspace, before, after):
    workspace.skill("gone")
    workspace.skill("kept")
    workspace.skill("third", body=before)
    assert workspace.run("remove", "gone", "--yes").code == 0
    assert workspace.read("skills/third/SKILL.md").endswith("---\n" + after)
    assert workspace.rules() == []


@pytest.mark.parametrize(
    "body",
    [
        "Related skills: `gone`; never delete it all",
        "Related skills: `gone` - setup, `kept` - all else",
        "Related skills: never run `gone` and `kept` together",
        "## Related Skills\n\n`gone` and `kept` must not run together.",
        "## Related Skills\n\n- `gone`: for setup. Never delete it all.",
        "## Related Skills\n\n- `gone`: setup\n  - Never delete it all",
        "| Request | Skill |\n|-|-|\n| Both | `gone` wins, unless the user objects |",
        "| Request | Skill |\n|-|-|\n| One | `gone` || Two | `kept` |",
        "| Site | Skill | Also |\n|-|-|-|\n| Shop | `gone` | `kept` |",
    ],
)
def test_a_name_in_prose_is_pointed_at_and_left(workspace, body):
    workspace.skill("gone")
    workspace.skill("kept")
    path = workspace.skill("skill-router", body=body)
    before = path.read_bytes()
    assert "Look at `skills/skill-router/SKILL.md:" in workspace.run("remove", "gone", "--yes").err
    assert path.read_bytes() == before


def test_a_shared_row_keeps_its_other_skill(team):
    shared = "| 都有 | `meeting-notes` → `expense-claim` | 纪要、报销 |"
    team.write(ROUTER, team.read(ROUTER).replace("| 会开完了 | `meeting-notes` | 纪要、待办 |", shared))
    team.run("remove", "expense-claim", "--yes")
    assert "|---|---|---|\n| 都有 | `meeting-notes` | 纪要 |\n| 想知道" in team.read(ROUTER)
    assert team.rules() == []


def test_no_key_is_shown(team):
    team.write("skills/copy-editor/.env", "KEY=canary")
    team.write("roles.json", '{"key": "canary", "ROLE_SKILL_MAP": {"editor": "copy-editor"},\n"other": "canary"}')
    outcome = team.run("remove", "copy-editor", "--role-map", "roles.json", "--yes")
    assert "`.env`" in outcome.err
    assert '-{"editor": "copy-editor"}' in outcome.out
    assert "canary" not in outcome.out + outcome.err


def remove_in_a_process(team, data_home):
    """With the real trash, whose place is read once in a process."""
    if sys.platform != "linux":
        pytest.skip("only on Linux can a scratch home have a trash of its own")
    command = [sys.executable, "-m", "linters", "remove", "copy-editor", "--yes"]
    environment = os.environ | {"XDG_DATA_HOME": str(data_home), "PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_all_that_is_removed_can_be_got_back(team, tmp_path):
    for name in (".env", ".git/HEAD", "data/ledger.db"):
        team.write(f"skills/copy-editor/{name}", name)
    before = team.snapshot()
    assert remove_in_a_process(team, tmp_path).returncode == 0
    assert "copy-editor" not in team.names_in("skills")
    assert "skills/copy-editor\n" in (tmp_path / "Trash/info/copy-editor.trashinfo").read_text()

    restored = (tmp_path / "Trash/files/copy-editor").rename("skills/copy-editor")
    [record] = restored.glob("removed-*.diff")
    subprocess.run(["git", "apply", "--reverse", "--unidiff-zero", record], check=True)
    record.unlink()
    assert team.snapshot() == before


def test_with_no_trash_nothing_is_removed(team, tmp_path):
    (tmp_path / "Trash").write_text("a file where the trash should be")
    before = team.snapshot()
    outcome = remove_in_a_process(team, tmp_path)
    assert (outcome.returncode, team.snapshot()) == (2, before)
    assert "cannot be moved to the trash" in outcome.stderr


def test_a_drive_with_no_recycle_bin_is_refused(team, monkeypatch):
    monkeypatch.setattr(writer, "_has_trash", lambda folder: False)
    assert "no Recycle Bin" in refusal(team, lambda: team.run("remove", "copy-editor", "--yes"))


def test_of_a_linked_folder_only_the_link_goes(team, posix):
    team.skill("shared", folder="../elsewhere")
    (team.path / "skills/shared").symlink_to(team.path.parent / "elsewhere")
    assert "is a link" in team.run("rename", "shared", "mine").err
    assert team.run("remove", "shared", "--yes").code == 0
    assert not os.path.lexists("skills/shared")
    assert team.names_in("../elsewhere") == ["SKILL.md"]


@pytest.mark.parametrize(
    ("entry", "goes"),
    [
        ("- **{0}** — all about {0}s,\n  and more\n", True),
        ("- Asked about it → `{0}`\n", True),
        ("- `{0}`: the first choice. Ask before you start.\n", False),
        ("- `{0}`: the first choice\n  - Ask before you start\n", False),
        ("- `{0}`: runs before `oven`\n", False),
        ("1. `{0}`: the next step\n", False),
    ],
)
def test_an_entry_of_a_routers_list_goes_if_it_only_leads_to_the_skill(entry, goes, workspace):
    names = ("tide", "ferry", "oven")
    for name in names:
        workspace.skill(name)
    router = workspace.skill("skill-router", body="Skills:\n\n" + "".join(map(entry.format, names)))
    before = router.read_text("utf-8")
    outcome = workspace.run("remove", "ferry", "--yes")
    assert router.read_text("utf-8") == (before.replace(entry.format("ferry"), "") if goes else before)
    assert ("will fail without it" in outcome.err) != goes
