"""Undo, a month later."""

import pytest

from setup_wizard.demo.throwaway_gateway import running_gateway
from setup_wizard.workspace.marked_block import BEGIN
from tests.support.home import OLD, TEAM
from tests.support.upgrade import config_verdict, upgrade


@pytest.mark.parametrize("release", [OLD], indirect=True)
def test_a_setup_is_undone_after_a_key_change_and_a_real_upgrade(live):
    agents = {"writer": {"role": "Drafts copy"}, "painter": {"role": "Paints", "create": True}}
    with running_gateway(live.install):
        result = live.run({**TEAM, "agents": agents, "stop_echoes": True, "isolate": True})
        assert result.code == 0, result.err
    live.edit(lambda config: config["models"]["providers"]["demo"].update(apiKey="a-later-key"))
    live.write(live.notes, live.notes.read_bytes() + b"\nThe camera is in the hall.\n")
    upgrade(live)
    moved = live.notes.with_name("AGENTS.md")
    assert "entries" in live.value["agents"] and BEGIN in moved.read_text("utf-8")

    exact = live.restore(result.json["backup"], "--exact", "--dry-run", "--json", "--no-gateway")
    assert any(OLD in warning and live.release in warning for warning in exact.json["warnings"])
    undone = live.restore(result.json["backup"], "--yes", "--json", "--no-gateway")
    assert undone.code == 0, undone.err

    config, notes = live.value, moved.read_text("utf-8")
    assert config["models"]["providers"]["demo"]["apiKey"] == "a-later-key"
    assert {agent: sorted(entry) for agent, entry in config["agents"]["entries"].items()} == {
        agent: ["name", "workspace"] for agent in ("main", "writer", "coder")
    }
    assert config["tools"] == {"sessions": {"visibility": "tree"}, "agentToAgent": {"enabled": False}}
    assert not (live.state / "team.json").exists()
    assert "The camera is in the hall." in notes and "Answer briefly." in notes
    assert not [path for path in live.path.glob("**/workspace*/*.md") if BEGIN in path.read_text("utf-8")]
    assert config_verdict(live)["valid"] is True
