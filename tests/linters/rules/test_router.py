import pytest

CLEAN = """\
| When | Skill | Keywords |
|---|---|---|
| a | `notes` | notes 1, stray |
| b | `trip-plans` | trip-plans 2 |
"""
GHOST = "| c | `no-such` | x |\n"
TABLE = CLEAN + GHOST

LAYOUTS = {
    "clean": TABLE,
    "crlf": TABLE.replace("\n", "\r\n"),
    "bare": TABLE.replace("`", ""),
    "bold": TABLE.replace("`", "**"),
    "bold code": TABLE.replace("| `", "| **`").replace("` |", "`** |"),
    "links": TABLE.replace("`notes`", "[notes](../notes/SKILL.md)").replace(
        "`trip-plans`", "[出差](../trip-plans/SKILL.md)"
    ),
    "link to nothing": TABLE.replace("`no-such`", "[no-such](../no-such/SKILL.md)"),
    "paths": TABLE.replace("`notes`", "`skills/notes/SKILL.md`"),
    "letter case": TABLE.replace("`notes`", "`Notes`").replace("Skill", "SKILL").replace("notes 1", "Notes 1"),
    "chinese": TABLE.replace("When | Skill | Keywords", "你在做什么 | 推荐Skill | 关键词").replace(", ", "、"),
    "chinese header": TABLE.replace("Skill | Keywords", "**技能名称**（必填） | 触发词"),
    "unnamed column": TABLE.replace("Skill", "Go"),
    "skill first": "| Skill | Keywords |\n|-|-|\n| notes | notes 1 / stray |\n| trip-plans | |\n| no-such |\n",
    "skill last": "| Keywords | Use |\n|-|-|\n| notes 1; stray | notes |\n| - | trip-plans |\n| x | no-such |\n",
    "several": "Skills|Keywords\n-|-\n`notes` + `trip-plans`|trip-plans 1<br>stray\nnotes, no-such|x\n",
    "no outer pipes": TABLE.replace("\n| ", "\n").replace(" |\n", "\n").removeprefix("| "),
    "no rule line": TABLE.replace("|---|---|---|\n", ""),
    "short rule line": TABLE.replace("|---|---|---|", "|:-:|——|"),
    "full-width pipes": TABLE.replace("|", "｜"),
    "blank rows": CLEAN + "\n| | | |\n" + GHOST,
    "title above": "Routes\n" + TABLE,
    "indented": "- Routes:\n" + "".join("    " + line for line in TABLE.splitlines(True)),
    "quoted": "".join("> " + line for line in TABLE.splitlines(True)),
    "escaped pipe": TABLE.replace("| a |", "| a \\| b |"),
    "remarks": TABLE.replace("`notes`", "`notes` (see `tidy`)").replace("`trip-plans`", "先读 trip-plans"),
    "no skill": TABLE + "| d | — | y |\n| e | 直接回答 | z |\n| f | none | |\n| g | Ask the user | |\n| h | N/A | |\n",
    "samples": f"```\n{TABLE.replace('no-such', 'sample')}```\n{CLEAN}<!-- | x | `old` | y | -->\n{GHOST}",
    "people's skills": TABLE + "\n| 人员 | 技能 |\n|-|-|\n| 甲 | python |\n| 乙 | excel |\n",
    "other tables": "| Level | Meaning |\n|-|-|\n| `high` | now |\n\n"
    + TABLE
    + "\n| Skill level | Pay |\n|-|-|\n| junior | 1 |\n\n"
    + "| Tool | Use |\n|-|-|\n| `curl` | notes |\n| `jq` | x |\n| `rg` | y |\n| `fd` | z |\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_findings(layout, workspace):
    workspace.skill("notes")
    workspace.skill("trip-plans")
    workspace.skill("skill-router", body=LAYOUTS[layout])
    assert workspace.marked() == [("router-keyword-drift", "stray"), ("router-unknown-skill", "no-such")]


@pytest.mark.parametrize("body", ["- use `notes`\n", f"```\n{CLEAN}```\n", "When\tSkill\na\tnotes\n"])
def test_routes_that_cannot_be_read_are_one_diagnostic(body, workspace):
    workspace.skill("notes")
    workspace.skill("trip-plans")
    workspace.skill("skill-router", body=body)
    assert workspace.rules() == ["router-no-table"]


def test_a_dropped_skill_or_router_is_one_diagnostic(workspace):
    workspace.skill("notes", more="usage: a: b\n")
    workspace.skill("trip-plans", body="Related Skills: notes\n")
    workspace.skill("skill-router", body=CLEAN)
    assert workspace.rules() == ["not-loaded"]
    workspace.skill("notes")
    workspace.skill("skill-router", more="usage: a: b\n", body=GHOST)
    assert workspace.rules() == ["not-loaded"]


def test_a_row_that_gives_the_folder_is_told_the_name(workspace):
    workspace.skill("minutes", folder="skills/notes")
    workspace.skill("skill-router", body="| Skill |\n|-|\n| notes |\n")
    [diagnostic] = workspace.diagnostics("--ignore", "name-mismatch")
    assert (diagnostic["rule"], "named `minutes`" in diagnostic["help"]) == ("router-unknown-skill", True)


def test_the_settings_name_the_router_and_what_it_leaves_out(workspace):
    for name in ("notes", "inner-a", "inner-b"):
        workspace.skill(name)
    workspace.skill("index", body="| Skill |\n|-|\n")
    assert workspace.rules() == []
    workspace.write("skill-lint.toml", 'router = "index"\nunrouted = ["inner-*"]')
    assert workspace.marked() == [("router-missing-skill", "notes")]
    workspace.write("skill-lint.toml", 'router = "indexx"')
    assert workspace.run().code == 2


def test_roles_may_share_a_skill(workspace):
    workspace.skill("notes")
    workspace.skill("skill-router", body="| Role | Skill |\n|-|-|\n| a | notes |\n| b | notes |\n| b | notes |\n")
    assert [(found["rule"], found["line"]) for found in workspace.diagnostics()] == [("router-duplicate-row", 9)]


@pytest.mark.parametrize(
    ("table", "lines"),
    [
        ("| Request | Skill |\n|-|-|\n| Minutes | notes |\n| Agenda | notes |\n| minutes | notes |\n", [9]),
        ("| Request | Skill | Keywords |\n|-|-|-|\n| Minutes | notes | notes 1 |\n| Agenda | notes | notes 2 |\n", [8]),
    ],
)
def test_a_skill_may_have_several_situations_but_one_row_of_keywords(table, lines, workspace):
    workspace.skill("notes")
    workspace.skill("skill-router", body=table)
    assert [found["line"] for found in workspace.diagnostics("--select", "router-duplicate-row")] == lines
