"""`restore-backup --keep-later-changes`, and a byte-for-byte restore after later runs or an upgrade."""

import hashlib
import json

import pytest

from setup_wizard.planning.marked_block import BEGIN
from setup_wizard.store.state import read_record
from tests.support.home import NEW, OLD, TEAM, WRITER_ONLY
from tests.support.keyboard import Keyboard

AGENTS = [{"id": "main", "default": True}, {"id": "writer"}, {"id": "coder"}, {"id": "boss"}]


@pytest.fixture
def plain(home):
    home.write(home.config, {"agents": {"list": AGENTS}, "env": {"API_KEY": "old"}})
    home.notes = home.write(".openclaw/workspace/TOOLS.md", "# Mine\n")
    home.original = home.value
    return home


def restore(home, *arguments):
    return home.restore(*arguments, "--yes", "--json", *home.offline)


def undo(home, backup="latest"):
    result = restore(home, backup, "--keep-later-changes")
    assert result.code == 0, result.err
    return result.json


def change_key(home):
    home.edit(lambda config: config.setdefault("env", {}).update(API_KEY="new"))


def with_block(home):
    return [name for name, data in home.files().items() if BEGIN.encode() in data]


def members(home):
    return {known.team.name: known.team.member_ids for known in read_record(home.state).teams}


def upgrade(home):
    """What 2026.9.6 was seen to do to such an install."""

    def migrate(config):
        entries = {entry.pop("id"): entry for entry in config["agents"].pop("list")}
        entries["main"].pop("default")
        entries["main"]["workspace"] = str(home.notes.parent)
        config["agents"] |= {"entries": entries, "ownership": "explicit"}
        config["meta"] = {"lastTouchedVersion": NEW}
        config.pop("session", None)

    home.edit(migrate)
    home.write(home.notes.with_name("AGENTS.md"), b"## Tools\n\n" + home.notes.read_bytes())
    home.notes.unlink()
    home.release = NEW


def test_the_new_key_and_the_new_notes_stay(plain):
    plain.set_up({**TEAM, "stop_echoes": True, "playbooks": True})
    change_key(plain)
    plain.write(plain.notes, plain.notes.read_bytes() + b"\nThe camera is in the hall.\n")
    result = undo(plain)
    assert plain.value == plain.original | {"env": {"API_KEY": "new"}}
    assert plain.notes.read_text().split("\n") == ["# Mine", "", "The camera is in the hall.", ""]
    assert (result["undoes"], result["kept"], read_record(plain.state)) == ([], [], None)
    assert undo(plain, result["restored"])["files"] == []


def test_yes_alone_is_still_byte_for_byte(plain):
    original = plain.files()
    plain.set_up()
    change_key(plain)
    assert (restore(plain).json["undoes"], plain.files()) == (["env.API_KEY"], original)


@pytest.mark.parametrize("install", ["listed", "keyed", "included"])
def test_with_no_later_change_both_ways_give_the_same_bytes(home, install):
    original = home.copy_install(install).files()
    home.set_up({**TEAM, "agents": {"writer": "Drafts copy"}})
    undo(home)
    assert home.files() == original


def test_comments_that_were_added_since_stay(listed):
    original = listed.value
    listed.set_up()
    listed.write(listed.config, b"// later\n" + listed.config.read_bytes())
    undo(listed)
    assert (listed.value, listed.config.read_bytes().startswith(b"// later\n")) == (original, True)


def test_a_value_that_was_changed_again_is_kept_and_named(plain):
    plain.set_up()
    plain.edit(lambda config: config["tools"]["sessions"].update(visibility="agent"))
    (kept,) = undo(plain)["kept"]
    assert "tools.sessions.visibility was changed again" in kept
    assert plain.value["tools"] == {"sessions": {"visibility": "agent"}}


def test_of_a_list_only_the_runs_entries_go(plain):
    plain.set_up()
    plain.edit(lambda config: config["agents"]["list"][0]["subagents"]["allowAgents"].append("boss"))
    plain.edit(lambda config: config["agents"]["list"].insert(0, {"id": "painter"}))
    undo(plain)
    assert plain.value["agents"]["list"][:2] == [
        {"id": "painter"},
        AGENTS[0] | {"subagents": {"allowAgents": ["boss"]}},
    ]


@pytest.mark.parametrize("release", [OLD, NEW])
@pytest.mark.parametrize("use", [None, "model", "binding"])
def test_an_agent_that_the_run_created_stays_only_if_it_was_put_to_use(home, release, use):
    home.release = release
    home.write(home.config, {"gateway": {"mode": "local"}})
    home.set_up({"agents": {"painter": {"role": "Paints", "create": True}}})
    change_key(home)

    def put_to_use(config):
        if use == "binding":
            config["bindings"] = [{"agentId": "painter", "match": {"channel": "telegram"}}]
        elif use:
            agents = config["agents"]
            (agents["entries"]["painter"] if release == NEW else agents["list"][1])["model"] = "acme/b"

    home.edit(put_to_use)
    kept = undo(home)["kept"]
    assert with_block(home) == []
    if use:
        assert list(home.access.roster.agents) == ["main", "painter"] and "created painter" in kept[0]
        assert home.access.roster.explicit_ownership == (release == NEW)
    else:
        assert (home.value, kept) == ({"gateway": {"mode": "local"}, "env": {"API_KEY": "new"}}, [])


def test_a_member_that_joined_later_can_still_be_reached(plain):
    first = plain.set_up(WRITER_ONLY).json["backup"]
    plain.set_up({"agents": {"coder": "Writes code"}, "widen_visibility": True}, "add-agent", "coder")
    undo(plain, first)
    assert members(plain) == {"default": ["coder"]}
    assert (bool(plain.access.blocks("main", "writer")), plain.access.blocks("main", "coder")) == (True, [])
    assert "agent:writer" not in plain.notes.read_text("utf-8") and "agent:coder" in plain.notes.read_text("utf-8")
    assert plain.wizard("remove-agent", "coder", "--yes", *plain.offline).code == 0
    assert (plain.value, plain.notes.read_text()) == (plain.original, "# Mine\n")


def test_a_removal_is_taken_back(plain):
    plain.set_up()
    plain.wizard("remove-agent", "coder", "--yes", *plain.offline)
    change_key(plain)
    undo(plain)
    assert (members(plain), plain.access.blocks("main", "coder")) == ({"default": ["writer", "coder"]}, [])
    assert plain.value["env"] == {"API_KEY": "new"} and "agent:coder" in plain.notes.read_text("utf-8")


def test_a_playbook_that_was_edited_stays(plain):
    plain.set_up(WRITER_ONLY)
    backup = next(plain.state.glob("backups/*"))
    router, own = (plain.notes.parent / "skills" / name / "SKILL.md" for name in ("skill-router", "long-task"))
    manifest = json.loads((backup / "manifest.json").read_bytes())
    plain.write(backup / "router", "| a |\n")
    digest = hashlib.sha256(b"| a |\n").hexdigest()
    for path, copy, written, now in [
        (router, "router", "| a |\n| ours |\n", "| a |\n| ours |\n| b |\n"),
        (own, None, "Ours\n", "Edited\n"),
    ]:
        name = f"written-{len(manifest['files'])}"
        manifest["files"].append({"path": str(path), "kind": "skill", "copy": copy, "sha256": digest, "written": name})
        plain.write(backup / name, written)
        plain.write(path, now)
    plain.write(backup / "manifest.json", manifest)
    (kept,) = undo(plain)["kept"]
    assert (router.read_text(), own.read_text(), str(own) in kept) == ("| a |\n| b |\n", "Edited\n", True)


def test_a_backup_of_format_1_is_taken_back(home):
    original = home.copy_install("included").value
    home.copy_install("stored-format-1")
    home.write(home.config, home.config.read_text("utf-8").replace("{", '{ env: { API_KEY: "new" },', 1))
    undo(home)
    assert (home.value, with_block(home)) == (original | {"env": {"API_KEY": "new"}}, [])


def test_after_an_upgrade_the_moved_block_and_the_moved_settings_go(plain):
    plain.set_up({**TEAM, "stop_echoes": True})
    upgrade(plain)
    result = undo(plain)
    entries = {"main": {"workspace": str(plain.notes.parent)}, "writer": {}, "coder": {}, "boss": {}}
    assert (plain.value["agents"], plain.value.get("tools")) == ({"entries": entries, "ownership": "explicit"}, None)
    assert (plain.notes.with_name("AGENTS.md").read_text(), plain.notes.exists()) == ("## Tools\n\n# Mine\n", False)
    # With nothing written, this release lets every agent reach every other.
    assert any("boss" in warning and "will be able to" in warning for warning in result["warnings"])


@pytest.mark.parametrize("knows_release", [True, False], ids=["format 2", "format 1"])
def test_a_byte_for_byte_restore_across_an_upgrade_warns_first(plain, knows_release):
    plain.set_up()
    assert not any("may reject" in warning for warning in restore(plain, "--dry-run").json["warnings"])
    if not knows_release:
        (manifest,) = plain.state.rglob("manifest.json")
        plain.write(manifest, json.loads(manifest.read_bytes()) | {"format": 1, "release": None})
    upgrade(plain)
    declined = plain.restore("latest", *plain.offline, stdin="no\n")
    assert "may reject" in declined.out and "--keep-later-changes" in declined.out
    assert (restore(plain).code, with_block(plain)) == (0, [])


def test_restoring_an_older_backup_leaves_no_stray_block(plain):
    original = plain.files()
    first = plain.set_up(WRITER_ONLY).json["backup"]
    plain.set_up({**WRITER_ONLY, "lead": "boss"})
    assert (restore(plain, first).code, plain.files()) == (0, original)


def test_restoring_an_older_backup_brings_back_the_blocks_of_its_time(plain):
    plain.set_up(WRITER_ONLY)
    earlier = plain.files()
    second = plain.set_up(TEAM).json["backup"]
    plain.set_up({**TEAM, "lead": "boss"})
    assert (restore(plain, second).code, plain.files(), members(plain)) == (0, earlier, {"default": ["writer"]})


def test_a_plain_copy_has_no_run_to_take_back(plain):
    copy = plain.write(f"{plain.config}.bak", "{}")
    assert restore(plain, copy, "--keep-later-changes").error == "restore.not_a_run"


@pytest.mark.parametrize(("keys", "key_afterwards"), [("", "new"), ("\x1b[B", "old")], ids=["first", "second"])
def test_at_the_prompt_keeping_them_is_the_first_choice(plain, keys, key_afterwards):
    plain.set_up()
    change_key(plain)
    with Keyboard(plain, "restore-backup", "latest", *plain.offline) as keyboard:
        keyboard.answer("How should it be undone?", keys)
        keyboard.answer("Type yes", "yes")
        assert keyboard.exit_code() == 0
    assert plain.value == plain.original | {"env": {"API_KEY": key_afterwards}}
