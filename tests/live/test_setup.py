"""Phases 0 to 6 by an answers file."""

import shutil

import pytest

from tests.support.home import TEAM

CHECKS = dict.fromkeys(("sent", "executed", "returned", "visible_to_agent", "visible_to_lead"), True)


@pytest.mark.every_plugin
def test_a_refusing_install_is_opened_proved_routed_and_restored(live):
    live.edit(lambda config: live.add_agent(config, "outsider"))
    workspace = live.path / "workspace-main"
    shutil.rmtree(workspace)
    original = live.start().config.read_bytes()
    assert live.refusal("writer") and live.refusal("coder")
    assert live.wizard("doctor", "--lead", "main").code == 1
    assert not live.state.exists()

    routes = [{"task": "Bottle slogans", "agent": "writer", "note": "Under 9 words"}]
    answers = {**TEAM, "playbooks": True, "stop_echoes": True, "rules": {"routes": routes}}
    result = live.run(answers)
    assert result.code == 0, result.err
    assert "Passed: 2/2" in result.err
    assert [(test["agent"], test["checks"], test["file_task"], test["echoes"]) for test in result.json["tests"]] == [
        ("writer", CHECKS, "file", 0),
        ("coder", CHECKS, "file", 0),
    ]
    assert live.refusal("writer") is live.refusal("coder") is None
    assert "agentToAgent.allow" in live.refusal("outsider")
    labels = {row["key"]: row.get("label") for row in live.call("sessions.list", agentId="writer")["sessions"]}
    assert labels["agent:writer:delegation"] == "Tasks delegated to Writer"

    prompt = live.next_prompt()
    assert "| Bottle slogans | Writer | `agent:writer:delegation` | Under 9 words |" in prompt
    assert "<name>long-task</name>" in prompt and "<name>plan-mode</name>" in prompt

    calls = len(live.model.turns)
    doctor = live.wizard("doctor", "--json")
    assert (doctor.code, doctor.json["drift"], len(live.model.turns)) == (0, [], calls)
    again = live.set_up(answers)
    assert (again.code, again.json["files"], "backup" in again.json) == (0, [], False), again.err

    restored = live.restore("--yes", "--json")
    assert (restored.code, restored.json["gateway_confirmed"]) == (0, True), restored.err
    assert live.config.read_bytes() == original
    assert not [path for path in workspace.rglob("*") if path.is_file()] and not (workspace / "skills").exists()
    assert live.refusal("writer")
    # The lead still takes turns, though all that its workspace ever held is gone.
    assert "agent:writer:delegation" not in live.next_prompt()
