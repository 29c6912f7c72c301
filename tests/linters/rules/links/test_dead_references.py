"""References between skills: how they are found, renamed and reported, and what a router reaches."""

import json

import pytest

from tests.linters.recorded_cases import FIXTURES

LINES = (FIXTURES / "reference-cases.jsonl").read_text("utf-8").splitlines()
FILES = {case["id"]: case["files"] for case in map(json.loads, LINES)}
TABLE = "| Situation | Skill |\n|---|---|\n"

# The file in `digest`, and a way to refer to the skill `get-news` there.
REFERENCES = [
    ("SKILL.md", "Run `python3 ~/.openclaw/workspace/skills/get-news/scripts/get.py`."),
    ("SKILL.md", "```\npy %USERPROFILE%\\.qclaw\\skills\\get-news\\scripts\\get.py\n```"),
    ("SKILL.md", "运行 `{baseDir}/../get-news/scripts/get.py`。"),
    ("SKILL.md", "Read skills/get-news/SKILL.md."),
    ("SKILL.md", "Then use the `get-news` skill."),
    ("SKILL.md", "然后调用 `get-news` 技能。"),
    ("SKILL.md", "| Skill | For |\n|-|-|\n| `tides` | Sea |\n| `get-news` | News |"),
    ("SKILL.md", "Skills:\n- **tides** — sea\n- **digest** — mail\n- **get-news** — news"),
    ("SKILL.md", "## Which skill\n1. Sea → `tides`\n2. Mail → `digest`\n3. News → `get-news`"),
    ("references/more.md", "Read [the steps](../../get-news/SKILL.md#top)."),
    ("run.sh", 'python3 "$(dirname "$0")/../get-news/scripts/get.py"\r\n'),
    ("scripts/run", 'python3 "$SKILL_DIR/../../get-news/scripts/get.py"'),
    ("scripts/run.py", 'GET = Path.home() / "skills" / "get-news" / "scripts" / "get.py"'),
    ("scripts/run.js", "const get = path.join(home, 'skills', 'get-news', 'scripts', 'get.py');"),
]


@pytest.fixture
def case(workspace):
    def write(name):
        for path, text in FILES[name].items():
            workspace.write(path, text)
        return workspace

    return write


def referring(workspace, file, text):
    workspace.skill("tides")
    workspace.skill("digest", body=text if file == "SKILL.md" else f"See {file}.")
    if file != "SKILL.md":
        workspace.write(f"skills/digest/{file}", text)
    return workspace.path / "skills/digest" / file


def add_news(workspace):
    workspace.skill("get-news")
    workspace.write("skills/get-news/scripts/get.py", "print(1)\n")


@pytest.mark.parametrize(("file", "text"), REFERENCES)
def test_a_reference_is_dead_without_its_skill_follows_a_rename_and_is_listed_by_remove(file, text, workspace):
    path = referring(workspace, file, text)
    [found] = workspace.diagnostics()
    assert (found["rule"], found["path"]) == ("dead-reference", f"skills/digest/{file}")
    add_news(workspace)
    assert workspace.rules() == []
    listed = workspace.run("remove", "get-news", "--dry-run").err
    assert f"will fail without it. Look at `skills/digest/{file}:{found['line']}`" in listed
    before = path.read_bytes()
    assert workspace.run("rename", "get-news", "headlines").code == 0
    assert (path.read_bytes(), workspace.rules()) == (before.replace(b"get-news", b"headlines"), [])


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("SKILL.md", "See https://example.com/skills/get-news/SKILL.md."),
        ("SKILL.md", "Open `node_modules/pack/skills/get-news/SKILL.md`."),
        ("SKILL.md", "Run `skills/get-news-old/../../get-news.py` or `data/get-news/get.py`."),
        ("run.py", 'FOLDERS = ["skills", "get-news"]'),
    ],
)
def test_a_path_that_leads_elsewhere_is_not_renamed(file, text, workspace):
    path = referring(workspace, file, text)
    add_news(workspace)
    before = path.read_bytes()
    assert f"skills/digest/{file}:" in workspace.run("rename", "get-news", "headlines").err
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "text",
    [
        "Run `skills/my-skill/scripts/run.py`.",
        "For example, use the `get-news` skill.",
        "If it is installed, use the `get-news` skill.",
        "Write to `skills/get-news/cache/today.json`.",
        "| Change | Type |\n|-|-|\n| Sea | `tides` |\n| Mail | `digest` |\n| Repair | `fix` |",
        "| Skill | For |\n|-|-|\n| `tides` | Sea |\n| `docs` (MCP) | Manuals |",
        "| Skill | For |\n|-|-|\n| `tides` | Sea |\n| skills/sea-life/tides | Sea |",
        "Helpers:\n- `tides`: sea\n- `digest`: mail\n- `reviewer`: checks",
        "Use **this** skill for mail.",
        "Write it to skills/get-news/SKILL.md.",
        "Run `../.tools/scripts/check.sh`.",
        "```js\n// skills/tides/client.js\n```",
        "Run `bash skills/tides/scripts/script-name.sh`.",
        "Run `${plugin_root}/../get-news/scripts/get.py`.",
        "Use the `get-news` skill or a search.",
        "Wait a minute, or use the `get-news` skill.",
        '```json\n[\n  "skills/get-news/scripts/get.py",\n]\n```',
        "Related Skills: `get-news` (community)",
        "## Related Skills\n- Sea charts and forecasts\n- **Follow-up**: write to them",
        "## Related Skills\n- **Sea Charts**: use the tides skill\n- settings.json\n- `get-news` (personal)",
        "Related Skills: `github-*`, `other-plugin:news`",
    ],
)
def test_what_sends_the_agent_nowhere_is_not_reported(text, workspace):
    referring(workspace, "SKILL.md", text)
    assert workspace.rules() == []


@pytest.mark.parametrize("part", ["steps/get-news.md", "inner/get-news/STEPS.md", "scripts/get-news.py"])
def test_a_skill_may_call_its_own_part_a_skill(part, workspace):
    referring(workspace, "SKILL.md", "Then use the `get-news` skill.")
    workspace.write(f"skills/digest/{part}", "# News")
    assert workspace.rules() == []


@pytest.mark.parametrize("path", ["agents/planner.md", ".claude/commands/planner.md", ".opencode/agent/planner.md"])
def test_a_router_may_lead_to_an_agent_or_a_command_of_the_project(path, workspace):
    workspace.skill("tides")
    workspace.skill("skill-router", body=TABLE + "| Sea | `tides` |\n| Plans | `planner` |")
    assert workspace.rules() == ["router-unknown-skill"]
    workspace.write(path, "Plan it.")
    assert workspace.rules() == []


def test_a_plugin_may_name_a_skill_of_the_next_plugin_and_an_agent_not_one_of_the_next_agent(workspace):
    workspace.skill("tides", folder="sea/skills/tides", body="Related Skills: `TIDES`, `OLD-MAPS`, `SeaLevel`")
    workspace.skill("old-maps", folder="land/skills/old-maps")
    assert workspace.rules() == []
    workspace.write("sea/SOUL.md", "Be brief.")
    assert workspace.rules() == ["related-unknown"]


def test_related_skills_are_read_from_the_column_that_marks_its_names(workspace):
    table = "## Related skills\n\n| For | Use |\n|-|-|\n| waves, depth | `old-maps` |\n"
    workspace.skill("tides", body=table)
    assert workspace.marked() == [("related-unknown", "old-maps")]


def test_a_submodule_that_is_not_checked_out_may_hold_the_skill(workspace):
    workspace.skill("tides", body="Related Skills: `old-maps`")
    assert workspace.rules() == ["related-unknown"]
    (workspace.path / "skills/old-maps").mkdir()
    assert workspace.rules("--select", "related-unknown") == []


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ('"thanks" / "bye"', []),
        ("**Check-up** `tides`", []),
        ("Start the `tides` sub-agent.", []),
        ("See [Last Steps](#last)", []),
        ("`tides`, old-maps", ["old-maps"]),
    ],
)
def test_a_cell_of_the_router_may_hold_other_words(cell, names, workspace):
    workspace.skill("tides")
    workspace.skill("skill-router", body=TABLE + f"| Sea | `tides` |\n| Done | {cell} |")
    assert [name for _, name in workspace.marked()] == names


@pytest.mark.parametrize("routes", ["Where two fit, `job-1` goes before `job-2`.", TABLE + "| Urgent | `job-1` |"])
def test_a_router_that_chooses_in_another_way_is_partial_until_the_settings_list_exceptions(routes, workspace):
    for number in range(12):
        workspace.skill(f"job-{number}")
    workspace.skill("skill-router", body="Read the description of every skill, and take the nearest.\n\n" + routes)
    assert workspace.rules() == []
    workspace.write("skill-lint.toml", 'unrouted = ["job-0"]')
    assert workspace.rules() == ["router-missing-skill"]


def test_a_script_may_look_before_it_runs(workspace):
    referring(workspace, "run.sh", "[ -f skills/get-news/get.py ] && python3 skills/get-news/get.py")
    assert workspace.rules() == []


def test_a_script_that_another_skill_lacks_is_reported(workspace):
    referring(workspace, "SKILL.md", "Run `skills/tides/scripts/gone.py`.")
    assert workspace.marked() == [("dead-reference", "skills/tides/scripts/gone.py")]


def test_a_rename_rewrites_installed_paths_and_names_places_by_the_new_folder(case):
    workspace = case("rename-breaks-paths")
    told = workspace.run("rename", "fetch", "download", "--yes").err
    assert sum(data.count(b"/download/scripts/get.py") for data in workspace.snapshot().values()) == 3
    assert ("`skills/download/SKILL.md:3`" in told, "skills/fetch/" in told) == (True, False)


def test_a_script_that_is_not_utf8_is_listed_and_left_alone(workspace):
    data = "rem 新闻\r\npy ..\\get-news\\scripts\\get.py\r\n".encode("gbk")
    path = referring(workspace, "run.bat", data)
    add_news(workspace)
    assert "skills/digest/run.bat:2" in workspace.run("rename", "get-news", "headlines").err
    assert (path.read_bytes(), workspace.rules()) == (data, ["dead-reference"])


def test_dead_names_are_found_in_the_profile_that_init_chooses(case):
    assert case("router-unchecked-after-init").marked() == [("router-unknown-skill", "trips")]


def test_a_second_router_is_checked(case):
    marks = case("second-router").marked("--profile", "all")
    assert marks == [("dead-reference", "slides"), ("dead-reference", "ghost-writer")]


def test_a_router_with_only_weights_is_one_finding(case):
    assert case("router-only-weights").rules() == ["router-no-table"]


def test_no_row_is_written_in_another_language_than_its_table(case):
    workspace = case("fix-row-wrong-language")
    assert workspace.run("--diff").out == ""
    workspace.skill("packing", "整理行李。触发词：行李、打包、清单、出差、旅行。不触发：订票。")
    assert "+| 整理行李 | 行李、打包、清单 | packing |" in workspace.run("--diff").out


def test_a_flat_repository_is_one_root_with_its_inner_skills(case):
    report = case("flat-repo-with-inner-skills").report("--profile", "all")
    assert [found["rule"] for found in report["diagnostics"]] == ["duplicate-name"]
    assert sum(skill["loads"] for skill in report["skills"]) == 2


def test_a_missing_opening_fence_is_added(case):
    workspace = case("no-opening-fence")
    assert "+---\n name: notes\n" in workspace.run("--diff").out
    assert workspace.rules("--fix", "--profile", "openclaw") == []


@pytest.mark.parametrize(
    "body",
    [
        "- **sea-tides** — sea\n- **bread** — loaves\n- **old-maps** — maps\n- **gone-away** — nothing",
        "For the sea, use `sea-tides`. Load `bread` for loaves, and `old-maps` for maps. Else use `gone-away`.",
        TABLE
        + "| a | `home:sea-tides` |\n| b | `home:bread` |\n| c | `old-maps` |\n| d | gone-away |\n| e | `/help` |",
        "```\n├─ sea → sea-tides\n├─ loaves → bread\n└─ maps → old-maps\n```\nOtherwise load `gone-away`.",
    ],
)
def test_a_router_may_be_a_list_prose_or_a_diagram(body, workspace):
    for name in ("sea-tides", "bread", "old-maps", "trips"):
        workspace.skill(name)
    workspace.skill("skill-router", body=body)
    assert workspace.marked() == [("router-unknown-skill", "gone-away"), ("router-missing-skill", "trips")]


def test_a_skill_is_reached_through_a_second_router(workspace):
    workspace.skill("skill-router", body=TABLE + "| Work | `office` |")
    workspace.skill("office", body=TABLE + "| Minutes | `notes` |\n\nRelated Skills: trips")
    workspace.skill("notes")
    workspace.skill("trips")
    assert workspace.marked() == [("router-missing-skill", "trips")]


def test_a_partial_router_is_one_warning_and_adding_rows_keeps_its_baseline(workspace):
    rows = [f"| Job {number} | `job-{number}` |\n" for number in range(12)]
    for number in range(12):
        workspace.skill(f"job-{number}")
    workspace.skill("skill-router", body=TABLE + rows[0])
    [found] = workspace.diagnostics()
    assert (found["severity"], found["fixable"], "1 of 12" in found["message"]) == ("warning", False, True)
    workspace.run("--write-baseline", "b.json")
    for count in (1, 4, 10):
        workspace.skill("skill-router", body=TABLE + "".join(rows[:count]))
        assert workspace.rules("--baseline", "b.json") == []
    workspace.skill("skill-router", body=TABLE + "".join(rows[1:]))
    assert workspace.marked("--baseline", "b.json") == [("router-missing-skill", "job-0")]
