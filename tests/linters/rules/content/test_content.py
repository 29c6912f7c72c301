import pytest

from linters.project.settings import PROFILES


def marks(workspace, rule, *more):
    return [mark for _, mark in workspace.marked("--select", rule, *more)]


@pytest.mark.parametrize(
    ("body", "absent"),
    [
        ("```powershell\n.\\scripts\\go.ps1 -All\n```", ["scripts\\go.ps1"]),
        ('Run "{baseDir}/bin/tidy" twice: {baseDir}/bin/tidy.', ["bin/tidy"]),
        ("运行scripts/整理.py，再读 `references/规则.md`。", ["scripts/整理.py", "references/规则.md"]),
        ("See [the guide](guide.md), [terms](LICENSE) and [a page](url).", ["guide.md", "LICENSE"]),
        ("Read [`references/a.md`](./references/a.md).", ["./references/a.md"]),
        ("Run `bash scripts/here.sh`, then `bash scripts/shared.sh`.", []),
        ("Create `references/notes.md`. For example, run `python scripts/any.py`.", []),
        ("```sh\ngit clone https://example.test/tool\n./scripts/build.sh\n```", []),
        ("Run `python ~/tool/scripts/go.py` or `python {baseDir}/scripts/<name>.py`.", []),
        ('Load `read_page("slides", "references/themes.md")`. Prefer "read `references/x.md`".', []),
        ("```groovy\nsh './scripts/build.sh'\n```\n```sh\n#!/bin/sh\npython scripts/pull.py\n```", []),
        ("Take the `slide-maker` skill's\n`references/themes.md`.", []),
        ("**Planned:**\n- `references/sea.md`\n\nFrom upstream:\n`python3 scripts/get.py`", []),
        ("See `references/sea.md` in `old-maps`.\n\n\n- `old-maps` + `references/land.md`", []),
        ("```sh\nnpm run tidy   # node scripts/tidy.js\n```", []),
        ("- `references/sea.md`: del skill old-maps", []),
        ("Load it with `show slides references/layouts.md`.", []),
        ("The generated file is `references/terms.md`.\n```\nscripts/hook.sh\n```", []),
        ("| Rule | Allows |\n|-|-|\n| any | `./scripts/build.sh` |", []),
        ("Save as `{baseDir}/scripts/up.sh`:\n\nThen run `bash {baseDir}/scripts/up.sh`.", []),
        ("整理心得到 `references/notes.md`。\n\n先读 `references/notes.md`。", []),
        ("Create a list with `python scripts/up.py`.\n\nRun `python scripts/up.py`.", ["scripts/up.py"]),
        ("See `slide-maker` → `references/themes.md`, and [it](../slides/SKILL.md).", []),
    ],
)
def test_absent_files(body, absent, workspace):
    workspace.skill("notes", body=body)
    workspace.write("skills/notes/scripts/here.sh", "")
    workspace.write("scripts/shared.sh", "")
    workspace.write("skills/slides/references/layouts.md", "")
    assert marks(workspace, "missing-file", "--profile", "recommended") == absent


def test_a_page_may_belong_to_a_skill_that_is_named_far_above_it(workspace):
    workspace.skill("notes", body="Start with slides." + " Think." * 40 + "\nRead `references/layouts.md`.")
    workspace.skill("slides", folder="skills/office/slides")
    assert marks(workspace, "missing-file") == ["references/layouts.md"]
    workspace.write("skills/office/slides/references/layouts.md", "")
    assert marks(workspace, "missing-file") == []


def test_a_link_is_reported_once_and_by_each_rule_in_every_profile(workspace):
    workspace.skill("notes", body="Read [it](references/a.md) and [the terms](LICENSE), not [this](IMAGE_URL).")
    links = ["references/a.md", "LICENSE"]
    assert workspace.marked() == workspace.marked("--profile", "all") == [("broken-link", link) for link in links]
    for profile in PROFILES:
        for name in ("missing-file", "broken-link"):
            assert marks(workspace, name, "--profile", profile) == links


@pytest.mark.parametrize(
    ("description", "body", "names"),
    [
        ("Sorts.", "先用WebSearch搜索，再处理 $ARGUMENTS。WebSearch", ["WebSearch", "$ARGUMENTS"]),
        ("Sorts.", "Use WebFetch, which is web_fetch here.", []),
        ("Sorts.", "Use AskUserQuestion if it is available.", []),
        ("Sorts.", "Use `TodoWrite`.\n\nFor `TodoWrite`, take the local equivalent.", []),
        ("Sorts.", "It is quicker than WebFetch, and the wrapper sets `CLAUDE_PLUGIN_ROOT` itself.", []),
        ("Sorts.", "Changes:\n!`git diff`\nDone!`ls` is enough.", ["!`git diff`"]),
        ("Sorts.", "It looks things up using Noteco WebSearch.", []),
        ("Sorts.", 'Start it with subagent_type: "helper".', ["subagent_type"]),
        ("Sorts.", "Count each `subagent_type` in the log.\n- TodoWrite state", []),
        ("Sorts.", "Call MyWebSearchClient.", []),
        ("Writes plugins for Claude Code.", "Paths start at ${CLAUDE_PLUGIN_ROOT}.", []),
    ],
)
def test_foreign_tools(description, body, names, workspace):
    workspace.skill("notes", description, body=body)
    assert marks(workspace, "foreign-tool") == names


@pytest.mark.parametrize(
    ("first", "second", "is_similar"),
    [
        ("Sorts receipts.", "sorts the receipt", True),
        ("整理会议纪要并提取待办事项。", "整理会议的纪要，并提取待办事项", True),
        ("Sorts {} receipts by month, shop, amount, tax rate, currency and project.", ("paper", "printed"), True),
        ("Sorts {} receipts by month, shop, amount, tax rate, currency and project.", ("Danish", "Polish"), False),
        ("Sorts {} receipts by month, shop, amount, tax rate, currency and project.", ("hotel", "taxi"), False),
        ("Sorts receipts.", "Pays invoices.", False),
    ],
)
def test_similar_descriptions(first, second, is_similar, workspace):
    descriptions = (first, second) if isinstance(second, str) else map(first.format, second)
    for name, description in zip(("hotel", "taxi"), descriptions, strict=True):
        workspace.skill(name, description)
    assert workspace.rules("--select", "similar-description") == ["similar-description"] * is_similar


@pytest.mark.parametrize(
    ("value", "read"),
    [
        ("{{ name }}", '{"{ name }":null}'),
        ('"{{summary}}"', "{{summary}}"),
        ('"[TODO: say what it does]"', "[TODO: say what it does]"),
        ("<one line>", "<one line>"),
    ],
)
def test_an_unfilled_template_is_shown_as_the_model_gets_it(value, read, workspace):
    workspace.write("skills/notes/SKILL.md", f"---\nname: notes\ndescription: {value}\n---\n")
    report = workspace.report("--select", "unfilled-template")
    assert report["skills"][0]["description"] == read
    assert [found["message"].endswith(f"`{read}`") for found in report["diagnostics"]] == [True]


@pytest.mark.parametrize("description", ["TODO lists for a team.", "{{a}} and {{b}} fields, filled in."])
def test_a_description_may_speak_of_templates(description, workspace):
    workspace.skill("notes", description)
    assert workspace.rules("--select", "unfilled-template") == []


@pytest.mark.parametrize(
    ("body", "is_empty"),
    [
        ("", True),
        ("# 笔记\r\n\r\n<!-- 写下\n做法 -->\n---\n[TODO: the steps]\n待补充。", True),
        ("# Notes\n\n## Related Skills\n\n- `slides`\n", True),
        ("# Notes\n<!-- a note -->Sort them.", False),
        ("# Notes " + "Its line breaks were lost. " * 9, False),
        ("TODO lists go first.", False),
        ("```sh\n# tidy\n```", False),
    ],
)
def test_a_body_with_no_instructions(body, is_empty, workspace):
    workspace.skill("notes", body=body)
    workspace.skill("direct", more="command-dispatch: tool\ncommand-tool: exec\n", body="")
    assert workspace.rules("--select", "empty-body") == ["empty-body"] * is_empty


@pytest.mark.parametrize(
    ("body", "is_direct"),
    [
        ("```bash\ncd x && ./scripts/tidy.sh\n./scripts/tidy.sh -a\n```", True),
        ("```sh\nN=$(~/.openclaw/skills/notes/scripts/tidy.sh)\n```", True),
        ("运行 `{baseDir}/scripts/tidy.sh`。", True),
        ("```sh\nN=$(bash scripts/tidy.sh)\nbash \\\n  scripts/tidy.sh\n```", False),
        ("```sh\nchmod +x scripts/*.sh\nscripts/tidy.sh\n```", False),
        ("The work is in `scripts/tidy.sh`.\n```\nscripts/tidy.sh   tidies\n```", False),
        ("```sh\n~/other/scripts/tidy.sh\n```", False),
    ],
)
def test_a_script_that_is_run_as_a_program(body, is_direct, workspace, posix):
    workspace.skill("notes", body=body)
    workspace.write("skills/notes/scripts/tidy.sh", "echo tidy\n")
    assert workspace.rules("--select", "script-not-executable") == ["script-not-executable"] * is_direct


@pytest.mark.parametrize(
    ("line", "is_ignored"),
    [
        ("disableModelInvocation: yes", True),
        ("user-invokable: false", True),
        ("Metadata: {}", True),
        ("commandArgMode: raw", True),
        ("user_invocable: true", False),
        ("command_dispatch: tool", False),
        ("commands: [tidy]", False),
        ("disable-model-invocation: true\ndisable_model_invocation: true", False),
    ],
)
def test_a_misspelt_key_counts_where_it_would_change_something(line, is_ignored, workspace):
    workspace.skill("notes", more=line + "\n")
    assert marks(workspace, "misspelt-key") == [line.partition(":")[0]] * is_ignored


def test_a_skill_that_another_reads_by_its_path_can_be_reached(workspace):
    workspace.skill("notes", more="disable-model-invocation: yes\nuser-invocable: 'off'\n")
    assert workspace.rules("--select", "unreachable-skill") == ["unreachable-skill"]
    workspace.skill("slides", body="Read `../notes/SKILL.md` first.")
    assert workspace.rules("--select", "unreachable-skill") == []


@pytest.mark.parametrize(
    ("body", "homes"),
    [
        ("Run `/root/.openclaw/go.sh` and `/home/ubuntu/clawd/go.sh`.", ["/root", "/home/ubuntu"]),
        ("Keys are in /root/.ssh, and the site in /home/deploy/site.", []),
        ("/home/alice/x /Users/johndoe/x /home/JUMP_USER/x C:\\Users\\YourName\\x", []),
        ("Never write /Users/dev42/x.\n```sh\nssh box ls /home/dev42/x\n```", []),
        ('Output:\n```json\n{"path": "/Users/dev42/a.png"}\n```', []),
        ("### No access to /Users/dev42\nMove /Users/olduser (example: /home/dev43/x).", []),
        ("```dockerfile\nRUN mkdir /home/coder/.openclaw\n```", []),
        ("```sh\n# /Users/dev42/a.key\nrun -v ./a.json:/home/dev42/a.json\n```", []),
        ('```json\n{"root": "/home/dev42/notes", "own": "/home/dev43/.openclaw/x"}\n```', ["/home/dev43"]),
        ("It lies in /home/openclaw/.openclaw or /home/workspace/bin.", []),
        ("A path such as /Users/dev42/a.\nRead /Users/dev42/notes.", ["/Users/dev42"]),
    ],
)
def test_a_home_path_counts_where_the_skill_relies_on_it(body, homes, workspace):
    workspace.skill("notes", body=body)
    assert marks(workspace, "home-path") == homes


def test_the_body_of_a_file_that_does_not_load_is_checked_too(workspace):
    workspace.write("skills/notes/SKILL.md", "# Notes\nUse WebFetch.\nRun `{baseDir}/go.sh` in /home/dev42/notes.\n")
    assert workspace.rules("--profile", "all") == ["not-loaded", "foreign-tool", "missing-file", "home-path"]


@pytest.mark.parametrize(
    ("body", "absent"),
    [
        ("Run `python3 scripts/go.py`.", ["scripts/go.py"]),
        ("In the shop's repository:\nRun `python3 scripts/go.py`.", []),
        ("Run `bash scripts/release/go.sh`.", []),
        pytest.param("Think first. " * 400 + "\nRun `python3 scripts/go.py`.", [], id="in passing"),
        pytest.param("Think first. " * 200 + "\n```sh\npython3 scripts/go.py\n```", [], id="far down"),
        ("See [tides](sea/tides/SKILL.md).", []),
    ],
)
def test_a_skill_with_no_scripts_may_run_those_of_a_project(body, absent, workspace):
    workspace.skill("notes", body=body)
    assert marks(workspace, "missing-file") == absent


@pytest.mark.parametrize(
    ("body", "folders"),
    [
        ('```sh\nnode "$HOME/.claude/skills/notes/go.js"\n```', ["$HOME/.claude/skills/notes"]),
        ("```sh\nnode ~/.codex/skills/other/go.js\ncat ~/.claude/skills/notes/cache.json\n```", []),
        ("```sh\nnode ~/.claude/skills/notes/go.js\n```\nIn OpenClaw, use the workspace.", []),
    ],
)
def test_a_script_is_not_where_another_agent_would_install_it(body, folders, workspace):
    workspace.skill("notes", body=body)
    workspace.write("skills/notes/go.js", "")
    assert marks(workspace, "foreign-tool") == folders


@pytest.mark.parametrize(
    ("body", "names"),
    [
        ("Hand each page to a helper with the Task tool.", ["Task tool"]),
        ("Use TaskCreate for each page.", ["TaskCreate"]),
        ("Use the Task tool, or `sessions_spawn` here.", []),
        ("Put the minutes in `/mnt/user-data/outputs`.", ["/mnt/user-data"]),
        ("Put the minutes in /mnt/user-data/outputs, if that exists.", []),
        ("The disk is at /mnt/backup/notes, and the copy at /srv/mnt/skills/notes.", []),
        ("Call `mcp__diary__list`, then `mcp__diary__add`.", ["mcp__diary__list"]),
        ("Prefer the `mcp__diary__*` tools.\n" + "Think. " * 40 + "\nCall `mcp__diary__add`.", []),
        ("Such names have the form `mcp__<server>__<tool>`.", []),
        ("```sh\nnode .cursor/skills/notes/lib/go.js\n```", [".cursor/skills/notes"]),
        ("```sh\ncd ~/.claude/skills/notes/lib\n```", ["~/.claude/skills/notes"]),
        ("Start `~/.claude/skills/notes/lib/go.js`.", ["~/.claude/skills/notes"]),
        ("A project keeps its copy as `.claude/skills/notes/lib/go.js`.", []),
        ("```sh\ncp SKILL.md ~/.claude/skills/notes/SKILL.md\n```", []),
    ],
)
def test_another_agents_helpers_folders_and_names_for_mcp_tools(body, names, workspace):
    workspace.skill("notes", body=body)
    workspace.write("skills/notes/lib/go.js", "")
    assert marks(workspace, "foreign-tool") == names


@pytest.mark.parametrize(
    ("body", "absent"),
    [
        ("```sh\nnode ~/.openclaw/skills/notes/lib/sort.js\n```", ["lib/sort.js"]),
        ("```sh\nnode skills/notes/lib/go.js\nnode skills/slides/lib/sort.js\n```", []),
        ("Run `python3 <skill-dir>/sort.py` twice: `python3 <skill-dir>/sort.py`.", ["sort.py"]),
        ('```sh\nbash "$SKILL_DIR/sort.sh"\n```', ["sort.sh"]),
        ('```sh\nSKILL_DIR=~/slides\nbash "$SKILL_DIR/sort.sh"\n```', []),
        ("```sh\nnode skills/notes/dist/sort.js\n```", []),
        ("This table comes from `skills/notes/table.py`.", []),
        ("Create `sort.py`.\n```sh\npython skills/notes/sort.py\n```", []),
        ("```sh\npython3 sort.py --all\nnode go.js\npython manage.py check\n```", ["sort.py"]),
        ("```sh\ncd ~/diary\npython3 sort.py\n```", []),
        pytest.param("Think first. " * 200 + "\n```sh\npython3 sort.py\n```", [], id="far down"),
    ],
)
def test_a_script_that_is_started_without_base_dir(body, absent, workspace):
    workspace.skill("notes", body=body)
    workspace.write("skills/notes/lib/go.js", "")
    assert marks(workspace, "missing-file") == absent
