"""A team goes from the oldest release to the newest, through OpenClaw's own `doctor --fix`."""

import json

import pytest

from setup_wizard.demo.throwaway_gateway import running_gateway
from tests.support.home import NEW, OLD, WRITER_ONLY
from tests.support.upgrade import openclaw, upgrade


def as_it_grew(config):
    """No agent is marked as the default, the first has no workspace of its own, and `main` is not the first."""
    main, writer, _ = config["agents"]["list"]
    config["agents"]["list"] = [{"id": "boss"}, writer, main]
    config["channels"] = {"telegram": {"enabled": True}}


def loaded_skills(home):
    return {
        skill["name"] for skill in json.loads(openclaw(home, "skills", "list", "--json", "--agent", "boss"))["skills"]
    }


@pytest.mark.one_release(OLD)
@pytest.mark.every_plugin
def test_every_change_is_foretold_and_the_team_passes_afterwards(live):
    if live.release != OLD:
        pytest.skip("there is no later release")
    live.edit(as_it_grew)
    workspace = live.write(".openclaw/workspace/MEMORY.md", "Likes tea.").parent
    live.write(workspace / "HEARTBEAT.md", "- Check the mail\n")
    live.write(workspace / "skills/loose/SKILL.md", "---\ndescription: Works.\ntags: [a\n---\n")
    live.write(workspace / "skills/sound/SKILL.md", "---\ndescription: Works.\n---\n")
    live.write("workspace-writer/TOOLS.md", "The printer is upstairs.\n")
    with running_gateway(live.install):
        assert live.run(WRITER_ONLY | {"lead": "boss", "mode": "auto", "stop_echoes": True}).code == 0
        forecast = live.wizard("doctor", "--upgrade-to", NEW, "--json").json["problems"]
    skills = loaded_skills(live)

    upgrade(live)

    def foretold(code, field="agents"):
        return [problem[field] for problem in forecast if problem["code"] == f"upgrade.{code}"]

    agents = live.value["agents"]
    assert (foretold("config_rewritten", "setting"), "list" in agents) == (["agents.list"], False)
    assert (foretold("workspace_pinned"), agents["entries"]["boss"]["workspace"]) == ([["boss"]], str(workspace))
    assert (foretold("channels_move"), agents["defaults"]["systemAgent"]) == ([["boss"]], {"agentId": "main"})
    assert (len(foretold("guard_goes")), "agentToAgent" in live.value.get("session", {})) == (1, False)
    merged = [workspace / "TOOLS.md", live.path / "workspace-writer" / "TOOLS.md"]
    assert sorted(foretold("file_unread", "place")) == sorted(map(str, [*merged, workspace / "HEARTBEAT.md"]))
    assert not any(path.exists() for path in merged)
    [stops], [unbundled] = foretold("skill_stops", "message"), foretold("skills_unbundled", "message")
    lost = skills - loaded_skills(live)
    assert {"loose", "slack"} <= lost
    assert [name for name in lost if name not in stops + unbundled] == []

    with running_gateway(live.install):
        assert {row["id"]: row["workspace"] for row in live.call("agents.list")["agents"]}["boss"] == str(workspace)
        assert foretold("workspace_moves") == []
        before = live.wizard("doctor", "--json").json["problems"]
        assert {(problem["code"], problem["fixable"]) for problem in before} == {
            ("drift.block_outdated", True),
            ("drift.guard_dropped", True),
            ("drift.unpinned_session", True),
            ("skill.not_loaded", False),
        }
        assert foretold("results_pushed") == foretold("sessions_archived") == [["boss"]]
        fixed = live.wizard("doctor", "--fix", "--yes", "--json")
        left = [(problem["code"], "loose" in problem["message"]) for problem in fixed.json["problems"]]
        assert (fixed.code, left) == (0, [("skill.not_loaded", True)]), fixed.err
        tested = live.wizard("test", "--json")
        assert (tested.code, [test["passed"] for test in tested.json["tests"]]) == (0, [True]), tested.err
