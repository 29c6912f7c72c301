import pytest

ROUTER = "skills/skill-router/SKILL.md"
GENERAL = "| Request | Skill |\n|---|---|\n| Sea level | `tides` |\n"
ROW = "| Does one job | `bread` |\n"
NEW_TABLE = "Other skills\n\n| Situation | Skill | Keywords |\n|---|---|---|\n"
NEW_TABLE += "| Does one job | `bread` | bread 1, bread 2, bread 3 |\n"
SPECIAL = [
    "## Score bonus\n\n| Signal | Favoured skills | Bonus |\n|---|---|---|\n| On a boat | tides | +2 |\n",
    "## At sea\n\n| Signal | Skill | By |\n|---|---|---|\n| On a boat | tides | 0.5 |\n",
    "## Worked examples\n\n" + GENERAL,
    "## 冲突时\n\n" + GENERAL,
]


def with_router(workspace, body):
    workspace.skill("tides")
    workspace.skill("bread")
    workspace.skill("skill-router", body=body)


def router_body(workspace):
    return workspace.read(ROUTER).partition("\n---\n")[2]


@pytest.mark.parametrize("command", [["--fix"], ["router"]])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        *((f"{GENERAL}\n{special}", f"{GENERAL}{ROW}\n{special}") for special in SPECIAL),
        (f"## Other\n{GENERAL}## Sea\n{GENERAL}", f"## Other\n{GENERAL}{ROW}## Sea\n{GENERAL}"),
        (
            f"### Sea\n{GENERAL}### Air\n{GENERAL}\nMind the wind.\n\n---\n\n## Notes\n",
            f"### Sea\n{GENERAL}### Air\n{GENERAL}\nMind the wind.\n\n### {NEW_TABLE}\n---\n\n## Notes\n",
        ),
        (
            "| Phase | Skill | Owner |\n|-|-|-|\n| Plan | `tides` | Ops |\n",
            f"| Phase | Skill | Owner |\n|-|-|-|\n| Plan | `tides` | Ops |\n\n## {NEW_TABLE}",
        ),
        (
            "| Skill | Notes | When |\n|-|-|-|\n| `tides` | x | y |\n",
            "| Skill | Notes | When |\n|-|-|-|\n| `tides` | x | y |\n| `bread` |  | Does one job |\n",
        ),
    ],
)
def test_a_row_goes_where_it_claims_nothing(before, after, command, workspace):
    with_router(workspace, before)
    assert workspace.run(*command).code == 0
    assert router_body(workspace) == after


@pytest.mark.parametrize("body", SPECIAL)
def test_with_no_list_of_routes_only_the_router_command_starts_one(body, workspace):
    with_router(workspace, body)
    assert [(found["rule"], found["fixable"]) for found in workspace.diagnostics("--fix")] == [
        ("router-no-table", False)
    ]
    assert router_body(workspace) == body
    assert workspace.run("router").code == 0
    assert router_body(workspace).startswith(body + "\n## Other skills\n")
    assert workspace.rules() == []


def test_a_skill_whose_row_cannot_be_read_gets_no_second_one(workspace):
    with_router(workspace, "| Request | Skill |\n|---|---|\n| Sea | `tides` || Loaves | `bread` |\n")
    before = workspace.snapshot()
    workspace.run("--fix")
    assert "No row is added for `bread`" in workspace.run("router").err
    assert workspace.snapshot() == before


def test_an_exact_name_outranks_another_spelling(workspace):
    workspace.skill("tide-table")
    workspace.skill("Tide Table", folder="skills/zz-old")
    workspace.skill("skill-router", body=GENERAL.replace("tides", "tide-table"))
    only = ("--select", "router-missing-skill")
    assert [found["path"] for found in workspace.diagnostics(*only)] == ["skills/zz-old/SKILL.md"]
    assert workspace.rules("--fix", *only) == workspace.rules("--fix", *only) == []
    assert router_body(workspace).endswith("`tide-table` |\n| Does one job | `Tide Table` |\n")
    assert workspace.run("remove", "tide-table", "--yes").code == 0
    assert router_body(workspace).endswith("|---|\n| Does one job | `Tide Table` |\n")


@pytest.mark.parametrize("name", ["配置向导【入门】", "《论语》精读", "读书·笔记"])
def test_a_name_with_chinese_marks_gets_a_row(name, workspace):
    workspace.skill("tides")
    workspace.skill(name, folder="skills/guide")
    workspace.skill("skill-router", body=GENERAL)
    assert workspace.rules("--fix", "--select", "router-missing-skill") == []
    assert router_body(workspace) == f"{GENERAL}| Does one job | `{name}` |\n"


def test_a_router_is_built_from_the_skills_that_load(workspace):
    workspace.skill("notes", "整理纪要。触发词：纪要、待办、议程、录音、总结。不触发：幻灯片。")
    workspace.write("skills/broken/SKILL.md", "No frontmatter")
    workspace.skill("wipe", more="disable-model-invocation: true\n")
    before = workspace.snapshot()
    dry = workspace.run("router", "--dry-run")
    assert (dry.code, "`broken`, which OpenClaw does not load" in dry.err, workspace.snapshot()) == (0, True, before)
    assert workspace.run("router", "--yes").out == dry.out
    assert router_body(workspace).endswith("|---|---|---|\n| 整理纪要 | `notes` | 纪要、待办、议程 |\n")
    assert workspace.rules() == ["not-loaded"]
    assert "no row to add" in workspace.run("router").err


def test_role_skills_get_a_table_of_their_own(workspace):
    workspace.skill("notes")
    workspace.skill("scribe")
    workspace.write("roles.yaml", "minutes: scribe")
    assert workspace.run("router", "--role-map", "roles.yaml").code == 0
    assert "What it does |\n|---|---|---|\n| minutes | `scribe` | Does one job |\n\n## " in router_body(workspace)


@pytest.mark.parametrize(
    ("description", "situation"),
    [
        (
            "Reads **tables** of any size and kind, e.g. `csv` and other files. More.",
            "Reads tables of any size and kind, e.g. csv and other files",
        ),
        (
            "Plans a trip by train, bus or ferry\nfrom one door to another.\nMore.",
            "Plans a trip by train, bus or ferry from one door to another",
        ),
        ("Sonya, the writer. Use for short videos. More.", "Sonya, the writer. Use for short videos"),
        ("Plans trips. It never books them.", "Plans trips"),
        ("Use this skill to plan trips.", "Plan trips"),
        ("Checks " + "long " * 12 + "texts: " + "word " * 60, "Checks " + "long " * 12 + "texts"),
        ("word " * 60, "word " * 39 + "word…"),
    ],
)
def test_a_rows_situation_is_the_first_sentence(description, situation, workspace):
    workspace.skill("notes", description)
    workspace.run("router")
    assert router_body(workspace).endswith(f"|---|---|\n| {situation} | `notes` |\n")


def test_a_router_never_pushes_a_skill_out_of_a_full_root(workspace):
    workspace.skill("tides")
    workspace.write("skill-lint.toml", "limits.skills-per-root = 1")
    code, _, err = workspace.run("router")
    assert (code, "push one out" in err, workspace.names_in("skills")) == (2, True, ["tides"])


def test_no_diff_shows_a_credential_and_no_row_copies_one(workspace):
    key = "ghp_" + "aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cF0iL2oR4"
    workspace.write("skills/a/SKILL.md", f"---\ndescription: Signs in with {key} to #news\n---\n")
    commands = (["--diff"], ["remove", "a", "--dry-run"], ["router"], ["init"])
    shown = "".join(outcome.out + outcome.err for outcome in (workspace.run(*command) for command in commands))
    assert shown.count("Signs in with") >= 3
    assert key[8:] not in shown + workspace.read(ROUTER) + workspace.read("skill-lint-baseline.json")


def test_a_new_table_is_in_the_language_of_most_of_the_router(workspace):
    workspace.skill("tides")
    workspace.skill("skill-router", "Picks a skill, 选技能.", body="Pick one.\nAsk if unsure.\nIt reads 中文 too.\n")
    workspace.run("router")
    assert "## All skills" in router_body(workspace)


@pytest.mark.parametrize("command", ["--fix", "router"])
def test_a_role_row_does_not_fall_into_a_new_table(command, workspace):
    roles = "| Role | Skill |\n|-|-|\n| pilot | `tides` |\n"
    with_router(workspace, roles)
    workspace.skill("scribe")
    workspace.write("roles.yaml", "minutes: scribe")
    assert workspace.run(command, "--role-map", "roles.yaml").code == 0
    assert router_body(workspace) == f"{roles}| minutes | `scribe` |\n\n## {NEW_TABLE}"


def test_a_table_after_a_list_of_routes_does_not_claim_to_hold_all_skills(workspace):
    listing = "- `tides`: sea levels\n- `ferry`: crossings\n"
    with_router(workspace, listing)
    workspace.skill("ferry")
    assert workspace.run("router").code == 0
    assert router_body(workspace) == f"{listing}\n## {NEW_TABLE}"
