import pytest

from tests.linters.editing.commands import refusal


@pytest.mark.parametrize(
    ("link", "after"),
    [
        ("[`meeting-notes`](../meeting-notes/SKILL.md)", "[`minutes`](../minutes/SKILL.md)"),
        ("[meeting-notes/SKILL.md](../meeting-notes/SKILL.md)", "[minutes/SKILL.md](../minutes/SKILL.md)"),
        ("[meeting-notes-old](../meeting-notes/SKILL.md)", "[meeting-notes-old](../minutes/SKILL.md)"),
        ("[meeting-notes](SKILL.md)", "[meeting-notes](SKILL.md)"),
    ],
)
def test_a_links_label_is_renamed_only_where_it_is_the_folders_name(team, link, after):
    team.skill("other", body=f"See {link}.\n")
    assert team.run("rename", "meeting-notes", "minutes").code == 0
    assert team.read("skills/other/SKILL.md").endswith(f"See {after}.\n")


def test_links_follow_a_rename_and_prose_is_only_pointed_at(team):
    body = "See [it](../meeting-notes/references/template.md#top), as meeting-notes says.\n"
    team.skill("other", body=body + "\nRelated Skills: [Meeting Notes](../meeting-notes/SKILL.md)\n")
    team.write("skills/other/references/a.md", "[b](../../meeting-notes/SKILL.md)")
    outcome = team.run("rename", "skills/meeting-notes/", "minutes")
    assert team.read("skills/other/SKILL.md").endswith(
        body.replace("../meeting-notes", "../minutes") + "\nRelated Skills: [minutes](../minutes/SKILL.md)\n"
    )
    assert team.read("skills/other/references/a.md") == "[b](../../minutes/SKILL.md)"
    assert "Look at `skills/other/SKILL.md:5`." in outcome.err


@pytest.mark.parametrize(
    ("written", "renamed"),
    [("name: 'old' # ours\n", "name: 'true' # ours\n"), ("name: Old\n", 'name: "true"\n'), ("", "")],
)
def test_the_name_keeps_its_quotes(workspace, written, renamed):
    workspace.write("skills/old/SKILL.md", f"---\n{written}description: About old.\n---\n")
    assert workspace.run("rename", "old", "true").code == 0
    assert workspace.read("skills/true/SKILL.md") == f"---\n{renamed}description: About old.\n---\n"


def test_a_copy_is_renamed_without_the_rows_of_its_original(team):
    team.write("skills/copy/SKILL.md", team.read("skills/copy-editor/SKILL.md"))
    before = team.snapshot()
    assert "may mean any of" in refusal(team, lambda: team.run("remove", "copy-editor", "--yes"))
    assert team.run("rename", "copy", "second-look").code == 0
    assert all(team.snapshot()[name] == data for name, data in before.items() if "/copy/" not in name)


def test_a_file_that_is_not_utf8_is_never_rewritten(team):
    team.write("skills/old/SKILL.md", "---\ndescription: 旧\n---\nRelated Skills: copy-editor\n".encode("gbk"))
    assert "not UTF-8" in refusal(team, lambda: team.run("rename", "copy-editor", "proofs"))


def test_a_rows_slash_command_follows_a_rename(workspace):
    workspace.skill("old")
    table = "| Skill | Command |\n|-|-|\n| {0} | `/{0}` |\n| `/{0}` | `/{0} now`, not `/older` |\n"
    router = workspace.skill("skill-router", body=table.format("old"))
    assert workspace.run("rename", "old", "young").code == 0
    assert router.read_text().endswith(table.format("young"))


def test_a_readme_that_names_the_skill_is_pointed_at(team):
    team.write("README.md", "# Skills\n\nCopy Editor checks texts.\n")
    assert "`README.md:3`" in team.run("rename", "copy-editor", "proofs").err


@pytest.mark.parametrize(
    ("before", "after", "place"),
    [
        ("{agents: {list: [{id: 'a', skills: ['old']}]}}", "{agents: {list: [{skills: ['old', 'young']}]}}", "list.0"),
        ("{agents: {entries: {a: {skills: ['old']}}}}", "{agents: {entries: {a: {skills: ['young']}}}}", "entries.a"),
        ("{agents: {defaults: {skills: ['old']}}}", "{}", "agents.defaults.skills"),
        ("{skills: {entries: {old: {enabled: false}}}}", "{skills: {entries: {old: {}, young: {}}}}", "skills.entries"),
    ],
)
def test_a_rename_does_not_cut_a_skill_off_from_the_config(workspace, before, after, place):
    workspace.skill("old", folder=".openclaw/workspace/skills/old")
    rename = ("rename", "old", "young", "--root", ".openclaw/workspace")
    workspace.write(".openclaw/openclaw.json", before)
    assert place in refusal(workspace, lambda: workspace.run(*rename))
    workspace.write(".openclaw/openclaw.json", after)
    assert workspace.run(*rename).code == 0


def test_a_namesake_that_never_loads_keeps_no_row(team):
    team.write("skills/.old/copy-editor/SKILL.md", team.read("skills/copy-editor/SKILL.md"))
    assert team.run("rename", "skills/copy-editor", "proofs").code == 0
    assert team.rules() == ["hidden-folder"]


@pytest.fixture
def gauge(workspace):
    workspace.skill("tide-gauge")
    workspace.skill("other")
    for name in ("scripts/read.sh", "notes.md", "state.json"):
        workspace.write(f"skills/tide-gauge/{name}", "x\n")
    return workspace


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("scripts/a.js", "path.resolve(here, '..', '..', '@', 'scripts', 'read.sh')"),
        ("scripts/a.py", 'HERE.parents[2] / "@" / "scripts/read.sh"'),
        ("scripts/a.py", 'join(root,\n    "@", "SKILL.md")'),
        ("scripts/a.sh", 'sh "$ROOT/@/scripts/read.sh" "${ROOT}"/@/notes.md'),
        ("references/a.md", "Read [`../@/SKILL.md`](../../@/SKILL.md), then [`@/notes.md, part 2`](../../@/notes.md)."),
    ],
)
def test_a_path_with_an_unknown_start_follows_if_the_skill_has_its_file(gauge, file, text):
    gauge.write(f"skills/other/{file}", text.replace("@", "tide-gauge"))
    assert "will fail without it" in gauge.run("remove", "tide-gauge", "--dry-run").err
    assert gauge.run("rename", "tide-gauge", "levels").code == 0
    assert gauge.read(f"skills/other/{file}") == text.replace("@", "levels")


@pytest.mark.parametrize(
    "text",
    [
        "cat $ROOT/tide-gauge/state.json $ROOT/tide-gauge/absent.sh",
        "cat ~/.config/tide-gauge/notes.md $HOME/tide-gauge/notes.md ${TMPDIR}/tide-gauge/notes.md",
        "curl https://example.com/tide-gauge/SKILL.md old-tide-gauge/SKILL.md",
        'join(root, "archive", "tide-gauge", "SKILL.md"); Path.home() / "tide-gauge" / "notes.md"',
    ],
)
def test_a_path_into_another_folder_of_that_name_stays(gauge, text):
    gauge.write("skills/other/scripts/a.sh", text)
    assert gauge.run("rename", "tide-gauge", "levels").code == 0
    assert gauge.read("skills/other/scripts/a.sh") == text


@pytest.mark.parametrize(
    "sentence",
    [
        "For water levels, use @ instead.",
        "Water levels → @; the rest is ours.",
        "只看水位时请用 @。",
        "The @ skill gives levels.",
        "Then hand off to `sea-state`, `wind-map`, or `@` as needed.",
        "@ → wind-map",
    ],
)
def test_a_name_that_is_pointed_at_follows_in_descriptions_and_pages(gauge, sentence):
    def write(name):
        text = sentence.replace("@", name)
        return gauge.skill("other", f"Plans a swim. {text}", body=f"{text}\n").read_bytes()

    renamed = write("levels")
    write("tide-gauge")
    assert "will fail without it" in gauge.run("remove", "tide-gauge", "--dry-run").err
    assert gauge.run("rename", "tide-gauge", "levels").code == 0
    assert gauge.snapshot()["skills/other/SKILL.md"] == renamed


@pytest.mark.parametrize(
    ("own_page", "sentence"),
    [
        ("Reads it.", "Use tide-gauge readings, and see tide-gauge.md or `tide-gauge --help`."),
        ("Reads it.", "Triggers: swim-plan, tide-gauge. Use old-tide-gauge."),
        ("```sh\ntide-gauge read\n```", "Use `tide-gauge` to read the level."),
    ],
)
def test_a_word_or_a_program_of_that_name_stays(gauge, own_page, sentence):
    gauge.skill("tide-gauge", body=own_page)
    page = gauge.skill("other", body=sentence)
    assert "Look at" in gauge.run("rename", "tide-gauge", "levels").err
    assert page.read_text().endswith(sentence)
