"""What format 1 stored keeps opening. The fixture is a run's real output, and is never rewritten."""

import json

import pytest

from setup_wizard.core.stored import dumped, loaded, record_from
from setup_wizard.core.team import Member, Record, Route, Rules, Team
from tests.support.home import INSTALLS


@pytest.fixture
def stored(home):
    return home.copy_install("stored-format-1")


@pytest.fixture
def before_the_run():
    return {path.name: path.read_bytes() for path in (INSTALLS / "included" / "parts").iterdir()}


def parts(home):
    return {path.name: path.read_bytes() for path in (home.config.parent / "parts").iterdir()}


def test_the_backup_restores(stored, before_the_run):
    result = stored.restore("20261226063013", "--yes", "--no-gateway", "--json")
    assert (result.code, result.json["undoes"]) == (0, [])
    assert parts(stored) == before_the_run
    assert (stored.config.parent / "workspace" / "TOOLS.md").read_bytes() == b"# My notes\n"


def test_the_record_knows_what_to_take_back(stored, before_the_run):
    assert stored.wizard("remove-agent", "writer", "--yes", *stored.offline).code == 0
    assert parts(stored) == before_the_run


@pytest.mark.parametrize("source", ["progress", "answers"])
def test_the_progress_and_the_answers_give_the_same_plan(stored, source):
    arguments = ["--answers", stored.config.with_name("answers.yaml")] if source == "answers" else []
    result = stored.wizard(*arguments, "--dry-run", "--json", *stored.offline)
    assert (result.code, result.json["changes"]) == (0, [])
    assert "| Slogans | writer | `agent:writer:delegation` | Short |" in result.err
    assert "撰写文案" in result.err and "Wait for short tasks" in result.err


def test_a_routed_record_opens_whole():
    team = Team("main", (Member("writer", "写手", "Copy", skills=("docx",)),))
    rules = Rules((Route("Slogans", "writer", "Short"),), "ask", "parallel", ("Be kind",))
    record = Record(team, {"writer": "agent:writer:delegation"}, rules, poll_only=("writer",))
    assert json.loads(dumped(record))["rules"] == {
        "routes": [{"task": "Slogans", "agent": "writer", "note": "Short"}],
        "unmatched": "ask",
        "concurrency": "parallel",
        "notes": ["Be kind"],
    }
    assert loaded(INSTALLS, dumped(record), record_from) == record


@pytest.mark.parametrize("name", ["team.json", "progress.json"])
@pytest.mark.parametrize(("content", "error"), [('{"format": 2}', "stored.newer"), ('{"form', "stored.damaged")])
def test_a_file_that_cannot_be_read_is_not_overwritten(stored, name, content, error):
    stored.write(stored.state / name, content)
    before = stored.files(with_state=True)
    assert stored.set_up().error == error
    assert stored.files(with_state=True) == before
    assert stored.restore("--yes", "--no-gateway").code == 0
