"""Phase 6, against the stand-in gateway."""

from http import HTTPStatus

from setup_wizard.demo.scripted_model import obedient
from tests.support.home import WRITER_ONLY
from tests.support.scripts import only

ROUTED = {**WRITER_ONLY, "rules": {"routes": [{"task": "Bottle slogans", "agent": "writer", "note": "Under 9 words"}]}}


def lead_notes(home):
    return "".join(path.read_text("utf-8") for path in home.workspace("main").glob("*.md"))


def test_the_routes_are_written_only_once_the_team_has_passed(stand_in):
    stand_in.model.script = only("writer", lambda turn: HTTPStatus.BAD_REQUEST)
    assert stand_in.run(ROUTED).code == 1
    assert "Bottle slogans" not in lead_notes(stand_in)

    stand_in.model.script = obedient
    assert stand_in.wizard("test").code == 0
    assert "| Bottle slogans | " in lead_notes(stand_in) and "| Under 9 words |" in lead_notes(stand_in)
    assert not (stand_in.state / "progress.json").exists()


def test_a_restore_takes_the_routes_and_the_playbooks_back(stand_in):
    before = stand_in.files()
    assert stand_in.run({**ROUTED, "playbooks": True}).code == 0
    assert (stand_in.workspace("main") / "skills" / "long-task" / "SKILL.md").exists()
    assert stand_in.restore("--yes").code == 0
    assert {name: data for name, data in stand_in.files().items() if not name.endswith(".keep")} == before


def test_a_restore_takes_the_shared_folder_away(stand_in):
    stand_in.write(".openclaw/state/openclaw.sqlite", b"")
    assert stand_in.run({**WRITER_ONLY, "shared_folder": True}).code == 0
    assert stand_in.restore("--yes").code == 0
    assert [path.name for path in stand_in.workspace("main").iterdir()] == [".keep"]


def test_a_test_writes_no_routes_into_notes_that_were_made_read_only(stand_in):
    assert stand_in.set_up(ROUTED).code == 3
    (notes,) = stand_in.workspace("main").glob("*.md")
    notes.chmod(0o444)
    assert stand_in.wizard("test", "--json").error == "disk.read_only"
    assert "Bottle slogans" not in lead_notes(stand_in)
    notes.chmod(0o644)
    assert stand_in.wizard("test").code == 0
    assert "Bottle slogans" in lead_notes(stand_in)
