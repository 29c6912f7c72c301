"""Each real release under a version that the table has never heard of."""

import json

import pytest

from linters.openclaw.releases import release_of
from setup_wizard.gateway import launcher
from setup_wizard.gateway.schema import installed_schema
from tests.support.home import NEW
from tests.support.stand_in_schema import KEYS, recorded_from

UNHEARD_OF = "2027.3.1"


def leave_one_agent(config):
    """With no roster to go by, only the schema can tell which of the two to write."""
    config["agents"] = {"defaults": config["agents"]["defaults"] | {"workspace": "~/workspace-main"}}


def test_the_default_setup_the_doctor_and_an_undo(live, release):
    live.env["OPENCLAW_VERSION"] = UNHEARD_OF
    live.edit(leave_one_agent)
    before = live.start().value

    result = live.run({"agents": {"writer": {"role": "Drafts copy", "create": True}}})
    assert (result.code, [test["passed"] for test in result.json["tests"]]) == (0, [True]), result.err
    assert result.err.count(f"{UNHEARD_OF} is newer than any") == 1
    assert ("entries" if release == NEW else "list") in live.value["agents"]

    checked = live.wizard("doctor", "--json")
    assert (checked.code, checked.json["problems"]) == (0, []), checked.err
    (said,) = checked.json["unchecked"]
    assert UNHEARD_OF in said

    undone = live.restore("latest", "--yes", "--json")
    assert (undone.code, undone.json["gateway_confirmed"], live.value) == (0, True, before), undone.err


@pytest.mark.every_plugin
def test_the_table_and_the_stand_in_agree_with_the_real_schema(live, release, monkeypatch):
    document = launcher.config_schema(live.install)
    monkeypatch.setattr(launcher, "config_schema", lambda _: document)
    row, has = release_of(release), installed_schema(live.install).has
    assert row.with_schema(has) == row
    assert release_of(UNHEARD_OF).with_schema(has) == row._replace(version=UNHEARD_OF, notes_files=("AGENTS.md",))
    assert recorded_from(document, release) == json.loads(KEYS.read_text("utf-8"))[release]
