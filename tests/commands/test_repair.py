import pytest

from tests.support.home import NEW, OLD, ROOT, TEAM, WRITER_ONLY
from tests.support.real_configs import Case


def problems(home):
    found = home.wizard("doctor", "--json", *home.offline).json["problems"]
    return {problem["code"]: problem["fixable"] for problem in found if problem["code"] != "drift.unproved"}


def fix(home, *arguments, **options):
    return home.wizard("doctor", "--fix", "--json", *home.offline, *arguments, **options)


def notes(home):
    return home.path / "work" / "main" / "TOOLS.md"


DAMAGES = {
    "drift.block_missing": lambda home: notes(home).unlink(),
    "drift.block_outdated": lambda home: notes(home).write_bytes(
        notes(home).read_bytes().replace(b"agent:writer", b"x")
    ),
    "drift.guard_dropped": lambda home: home.edit(lambda config: config.pop("session")),
}


@pytest.mark.parametrize("code", DAMAGES)
def test_what_is_called_fixable_is_mended_and_can_be_undone(listed, code):
    listed.set_up(WRITER_ONLY | {"stop_echoes": True})
    DAMAGES[code](listed)
    damaged = listed.files()
    assert problems(listed)[code] is True
    result = fix(listed, "--yes")
    assert (result.code, problems(listed)) == (0, {})
    assert listed.access.shut_to_send("main", "coder")
    assert listed.restore(result.json["backup"], "--yes", *listed.offline).code == 0
    assert listed.files() == damaged


def test_nothing_is_written_without_the_checklist_being_confirmed(listed):
    listed.set_up()
    notes(listed).unlink()
    before = listed.files(with_state=True)
    preview = fix(listed, "--dry-run")
    assert (preview.code, preview.json["files"]) == (1, [str(notes(listed))])
    assert fix(listed, stdin="no\n").code == 1
    assert listed.files(with_state=True) == before


def test_a_gate_that_was_shut_by_hand_needs_consent(listed):
    listed.set_up()
    listed.edit(lambda config: config["tools"]["agentToAgent"].update(enabled=False))
    notes(listed).unlink()
    assert fix(listed, "--yes").code == 1
    assert problems(listed) == {"gate.messaging": False}
    assert fix(listed, "--yes", "--answers", listed.answers(TEAM)).code == 0


def test_with_no_recorded_team_no_gate_is_opened(listed):
    listed.edit(lambda config: config.setdefault("tools", {}).update(agentToAgent={"enabled": True}))
    before = listed.files(with_state=True)
    assert fix(listed, "--yes").error == "doctor.shut"
    assert listed.files(with_state=True) == before


def test_a_deleted_member_leaves_the_team_and_a_deleted_lead_ends_it(listed):
    listed.set_up()
    listed.edit(lambda config: config["agents"]["list"].pop())
    assert (fix(listed, "--yes").code, problems(listed)) == (0, {})
    listed.edit(lambda config: config["agents"]["list"].pop(0))
    assert problems(listed)["drift.deleted_lead"] is True
    assert (fix(listed, "--yes").code, problems(listed)) == (0, {})
    assert not (listed.state / "team.json").exists()


def test_an_agent_is_brought_back_to_its_memory(home):
    home.release = NEW
    home.write(home.config, Case(defaults={"workspace": "~/desk"}).config(NEW))
    home.write("desk/MEMORY.md", "Likes tea.")
    assert (fix(home, "--yes").code, home.value["agents"]["entries"]["main"]) == (0, {"workspace": "~/desk"})


def test_a_team_follows_its_config_to_a_new_release(home):
    home.write(home.config, Case().config(OLD))
    home.set_up(TEAM | {"stop_echoes": True})
    home.release = NEW
    assert problems(home) == dict.fromkeys(["config.no_owner", "config.retired_key", "drift.block_not_loaded"], True)
    assert (fix(home, "--yes").code, problems(home)) == (0, {})
    assert "session" not in home.value
    assert "agent:writer:delegation" in (home.config.parent / "workspace" / "AGENTS.md").read_text("utf-8")


def test_a_config_that_is_managed_elsewhere_is_not_written(listed):
    listed.set_up(WRITER_ONLY | {"stop_echoes": True})
    listed.edit(lambda config: config.pop("session"))
    listed.env["OPENCLAW_NIX_MODE"] = "1"
    before = listed.files()
    assert (fix(listed, "--yes").code, listed.files()) == (2, before)


@pytest.mark.parametrize("more", [{"shared_folder": True}, {}])
def test_a_deleted_lead_is_not_asked_for_its_folder_or_its_runtime(listed, more):
    listed.edit(lambda config: config.update(tools={"toolSearch": True}))
    listed.set_up(TEAM | more)
    listed.edit(lambda config: config["agents"]["list"].pop(0))
    assert (fix(listed, "--yes").code, problems(listed)) == (0, {})


@pytest.mark.parametrize("either", ["keyed"], indirect=True)
def test_the_block_of_an_earlier_release_is_out_of_date_and_none_of_it_stays(stand_in):
    assert stand_in.run({"agents": {"writer": "Writes and edits copy", "coder": "Writes and fixes code"}}).code == 0
    path = stand_in.workspace("main") / "AGENTS.md"
    present, earlier = path.read_bytes(), (ROOT / "fixtures" / "delegation" / "block-69221c2.en.md").read_bytes()
    path.write_bytes(present.partition(b"<!-- setup-wizard:begin")[0] + earlier)
    assert problems(stand_in)["drift.block_outdated"]
    fix(stand_in, "--yes")
    assert path.read_bytes() == present
