import os
import re
import shutil
import time

import pytest

from tests.support.home import NEW, TEAM, WRITER_ONLY
from tests.support.keyboard import Keyboard


def restore(home, *arguments, stdin=""):
    return home.restore(*arguments, "--no-gateway", "--json", stdin=stdin)


def backups(home):
    return restore(home, "--list").json["backups"]


def test_the_backup_is_a_named_copy_where_openclaw_does_not_prune(either):
    original = either.config.read_bytes()
    either.set_up()
    (copy,) = either.path.rglob("openclaw.json.bak.*")
    assert re.fullmatch(r"openclaw\.json\.bak\.\d{14}", copy.name)
    assert copy.parent != either.config.parent
    assert copy.read_bytes() == original


def test_a_file_that_the_wizard_wrote_is_not_called_the_persons_own(listed):
    listed.set_up({"agents": {"poet": {"role": "Writes verse", "name": "Poet", "create": True}}})
    out = listed.restore("latest", "--dry-run", "--no-gateway").out
    assert "IDENTITY.md" in out and "-(this line is not shown)" in out


def test_the_list_says_when_why_and_what_differs(listed):
    listed.set_up()
    (backup,) = backups(listed)
    assert (backup["reason"], backup["damaged"]) == ("setup", False)
    assert {"agents.list.main.subagents", "tools"} <= set(backup["differs"])
    assert f"{backup['id']}  {backup['created'].replace('T', ' ')}  before a setup" in listed.restore("--list").out


def test_each_backup_is_listed_by_what_its_run_did(listed):
    listed.set_up(WRITER_ONLY)
    listed.set_up(TEAM)
    listed.set_up({**TEAM, "agents": {"writer": "Edits copy", "coder": "Writes code"}})
    listed.set_up({**TEAM, "agents": {"writer": "Edits copy", "coder": "Writes code"}, "mode": "wait"})
    listed.wizard("remove-agent", "coder", "--yes", *listed.offline)
    rows, names = backups(listed), listed.access.roster.agents
    assert [row["did"] for row in reversed(rows)] == [
        [f"gave main a team of {names['writer'].name}"],
        [f"added {names['coder'].name} to the team of main"],
        [f"changed the role or settings of {names['writer'].name}"],
        ["changed how the team of main works"],
        [f"took {names['coder'].name} out of the team of main"],
    ]
    assert "before a setup, which changed how the team of main works" in listed.restore("--list").out


def test_a_backup_of_format_1_says_what_its_run_did_too(home):
    home.copy_install("stored-format-1")
    assert backups(home)[0]["did"][0].startswith("gave main a team of")


def test_a_restore_is_itself_undone_by_the_next(either):
    original = either.files()
    either.set_up({**TEAM, "playbooks": True})
    written = either.files()
    for expected in (original, written, original):
        assert restore(either, "--yes", "--widen-visibility").code == 0
        assert either.files() == expected
    assert not (either.path / "work").exists()


def test_backups_made_within_a_second_have_ids_of_their_own(listed):
    states = []
    for role in "abcd":
        states.append(listed.files())
        listed.set_up({"agents": {"writer": role}})
    ids = [backup["id"] for backup in backups(listed)]
    assert len(set(ids)) == 4
    for backup_id, state in zip(ids, reversed(states), strict=True):
        restore(listed, backup_id, "--yes", "--exact")
        assert listed.files() == state


@pytest.mark.parametrize("harm", [b"{ broken", b"\xff\xfe", None], ids=["syntax", "binary", "deleted"])
def test_it_works_on_a_config_that_is_broken_or_gone(listed, harm):
    original = listed.files()
    listed.set_up()
    listed.config.unlink() if harm is None else listed.config.write_bytes(harm)
    assert listed.restore("--yes").code == 0
    assert listed.files() == original
    if harm:
        assert harm in [path.read_bytes() for path in listed.state.rglob("openclaw.json.bak.*")]


@pytest.mark.parametrize("name", ["openclaw.json.bak.*", "manifest.json"])
@pytest.mark.parametrize("harm", ["cut", "deleted"])
def test_a_damaged_backup_is_refused(listed, name, harm):
    listed.set_up()
    (path,) = listed.state.rglob(name)
    path.unlink() if harm == "deleted" else path.write_bytes(path.read_bytes()[:-3])
    before = listed.files(with_state=True)
    result = restore(listed, "latest", "--yes")
    assert (result.code, result.error) == (2, "backup.damaged")
    assert listed.files(with_state=True) == before
    assert [backup["damaged"] for backup in backups(listed)] == [True]


def test_later_changes_that_would_be_undone_are_named(listed):
    listed.set_up()
    assert restore(listed, "latest", "--exact", "--dry-run").json["undoes"] == []
    listed.edit(lambda config: config["agents"]["list"].append({"id": "painter"}))
    before = listed.files(with_state=True)
    assert restore(listed, "latest", "--exact", "--dry-run").json["undoes"] == ["agents.list.painter"]
    assert listed.files(with_state=True) == before


@pytest.mark.parametrize(
    ("suffix", "reason"),
    [
        ("bak.20260301093000", "by-hand"),
        ("bak", "openclaw"),
        ("bak.2", "openclaw"),
        ("last-good", "openclaw"),
        ("clobbered.2026-03-01T09-30-00-000Z", "openclaw"),
    ],
)
def test_copies_made_by_others_are_offered(listed, suffix, reason):
    copy = listed.write(f"{listed.config}.{suffix}", "{ /* older */ }")
    assert [(backup["id"], backup["reason"]) for backup in backups(listed)] == [(copy.name, reason)]
    assert restore(listed, copy.name, "--yes").code == 0
    assert listed.config.read_bytes() == b"{ /* older */ }"


def test_enter_mends_a_broken_config_and_keeps_the_team(listed):
    listed.set_up()
    good = listed.config.read_bytes()
    listed.write(f"{listed.config}.last-good", good)
    listed.write(listed.config, good + b"{ broken")
    with Keyboard(listed, "restore-backup", "--no-gateway") as person:
        person.answer("Which backup?")
        person.answer("yes", "yes")
        assert person.exit_code() == 0
    person.sees("cannot be read")
    assert listed.config.read_bytes() == good


def test_a_copy_with_a_new_date_and_old_contents_is_passed_over(listed):
    original = listed.config.read_bytes()
    listed.set_up()
    with_team = listed.value
    assert listed.wizard("remove-agent", "writer", "--yes", "--no-gateway").code == 0
    last_run = backups(listed)[0]["id"]
    os.utime(listed.write(f"{listed.config}.last-good", original), (time.time() + 60,) * 2)
    listed.config.write_text("{ broken")
    with Keyboard(listed, "restore-backup", "--no-gateway") as person:
        person.sees(f"works is {last_run}")
    assert restore(listed, "--yes", "--widen-visibility").code == 0
    assert listed.value == with_team


@pytest.mark.parametrize("harm", ["broken", "deleted"])
@pytest.mark.parametrize(("age", "kept"), [(-60, {"env": {"K": "new-key"}}), (60, {})])
def test_undoing_a_run_keeps_the_later_settings_of_a_newer_copy(listed, harm, age, kept):
    original = listed.value
    listed.set_up()
    copy = listed.write(f"{listed.config}.last-good", listed.value | {"env": {"K": "new-key"}})
    os.utime(copy, (time.time() - age,) * 2)
    mode = listed.config.stat().st_mode
    listed.config.unlink() if harm == "deleted" else listed.config.write_text("{ broken")
    result = restore(listed, "--yes")
    assert (result.code, listed.value, listed.config.stat().st_mode) == (0, original | kept, mode)
    assert (copy.name in result.err) == bool(kept) and "new-key" not in result.err


@pytest.mark.parametrize("way", [[], ["--exact"]])
def test_latest_is_never_a_clobbered_or_broken_copy(listed, way):
    good = listed.config.read_bytes()
    listed.write(listed.config, '{"agents": {')
    listed.write(f"{listed.config}.clobbered.2026-12-29T10-00-00-000Z", {"gateway": {"mode": "local", "port": 1}})
    listed.write(f"{listed.config}.bak", '{"agents": ')
    assert restore(listed, "--yes", *way).error == "restore.none_usable"
    os.utime(listed.write(f"{listed.config}.last-good", good), (1e9, 1e9))
    assert restore(listed, "--yes", *way).json["restored"] == "openclaw.json.last-good"
    assert listed.config.read_bytes() == good


def test_a_plain_copy_that_nobody_chose_takes_back_no_key(listed):
    listed.edit(lambda config: config.update(env={"K": "old-key"}))
    copy = listed.write(f"{listed.config}.bak", listed.config.read_bytes())
    listed.edit(lambda config: config.update(env={"K": "new-key"}))
    refused = restore(listed, "--yes")
    assert (refused.code, refused.error, listed.value["env"]) == (2, "restore.not_a_run", {"K": "new-key"})
    assert "env.K" in refused.err and "-key" not in refused.err
    assert (restore(listed, copy.name, "--yes").code, listed.value["env"]) == (0, {"K": "old-key"})


def test_a_plain_copy_opens_no_chat_unasked(listed):
    open_gates = {"sessions": {"visibility": "all"}, "agentToAgent": {"enabled": True}}
    copy = listed.write(f"{listed.config}.bak", listed.value | {"tools": open_gates})
    assert restore(listed, copy.name, "--yes").error == "restore.would_widen"
    assert restore(listed, copy.name, "--yes", "--widen-visibility").code == 0


def test_a_copy_that_is_no_config_is_refused(listed):
    original = listed.config.read_bytes()
    assert restore(listed, listed.write("letter.txt", "Dear all"), "--yes").code == 2
    assert listed.config.read_bytes() == original


def test_a_path_into_a_backup_restores_every_file_of_that_run(listed):
    original = listed.files()
    listed.set_up()
    assert restore(listed, next(listed.state.rglob("openclaw.json.bak.*")), "--yes").code == 0
    assert listed.files() == original


@pytest.mark.parametrize(
    ("arguments", "stdin", "code", "error"),
    [
        (["latest"], "no\n", 1, "confirm.declined"),
        (["latest"], "", 2, "confirm.needed"),
        ([], "yes\n", 2, "restore.which"),
        (["--exact", "--keep-later-changes", "--yes"], "", 2, "usage.error"),
        (["20200101000000", "--yes"], "", 2, "restore.not_found"),
    ],
)
def test_nothing_is_restored_unasked(listed, arguments, stdin, code, error):
    listed.set_up()
    before = listed.files(with_state=True)
    result = restore(listed, *arguments, stdin=stdin)
    assert (result.code, result.error) == (code, error)
    assert listed.files(with_state=True) == before


def test_a_backup_follows_an_install_that_was_moved(home):
    original = home.copy_install("included").config.with_name("parts").joinpath("lead.json5").read_bytes()
    home.set_up(WRITER_ONLY)
    moved = shutil.move(home.config.parent, home.path / "elsewhere")
    assert restore(home, "--yes", "--config", moved).code == 0
    assert (moved / "parts" / "lead.json5").read_bytes() == original
    assert not home.config.parent.exists()


@pytest.mark.parametrize(
    ("has_run", "own_files", "left"),
    [
        (False, [], []),
        (True, [], [".keep"]),
        (True, ["AGENTS.md"], []),
        (True, ["AGENTS.md", "SOUL.md"], ["memory"]),
        (True, ["AGENTS.md", "SOUL.md", "BOOTSTRAP.md"], []),
        (True, ["AGENTS.md", "SOUL.md", "MEMORY.md"], []),
    ],
)
def test_no_workspace_is_left_that_openclaw_would_take_for_wiped(home, has_run, own_files, left):
    home.release = NEW
    entries = {"main": {"default": True, "workspace": "~/desk"}, "writer": {}}
    home.write(home.config, {"agents": {"entries": entries}})
    for name in own_files:
        home.write(f"desk/{name}", "# Mine\n")
    if has_run:
        home.write(".openclaw/state/openclaw.sqlite", b"")
    original = home.files()
    assert home.set_up(WRITER_ONLY).code == 3
    restored = restore(home, "--yes")
    assert (restored.code, home.files()) == (0, original)
    assert [path.name for path in (home.path / "desk").glob("*") if path.is_dir()] == left
    assert ("Left the empty folder" in restored.err) == bool(left)
