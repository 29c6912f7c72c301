"""Ways in to a gateway, and what happens when it does not take a change."""

import ssl
import threading

import pytest

from setup_wizard.gateway.client import Gateway
from tests.support.home import OLD, WRITER_ONLY
from tests.support.live import WITHOUT_PLUGINS

QUIET_TEAM = {**WRITER_ONLY, "stop_echoes": True}


@pytest.fixture
def up_to_phase_5(monkeypatch):
    """Everything before the proof has used both the WebSocket and the HTTP route."""

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("setup_wizard.commands.test.prove", interrupt)


@pytest.fixture(scope="module")
def guarded(shared_live):
    """A gateway with a password and TLS, whose roster needs no change."""
    live = shared_live
    live.env |= WITHOUT_PLUGINS
    live.secret, live.tls = "open-sesame-4821", True
    live.write(".openclaw/.env", f"GATE_WORD={live.secret}\n")
    auth = {"mode": "password", "password": "${GATE_WORD}"}
    live.edit(lambda config: config["gateway"].update(auth=auth, tls={"enabled": True}))
    live.edit(lambda config: config["agents"]["defaults"].update(subagents={"allowAgents": ["*"]}))
    return live.start()


@pytest.mark.parametrize("install", ["live", "guarded"], ids=["stopped", "running"])
def test_a_config_that_openclaw_rejects_is_not_written(request, release, install):
    live = request.getfixturevalue(install)
    valid = live.config.read_bytes()
    request.addfinalizer(lambda: live.config.write_bytes(valid))
    live.edit(lambda config: config["agents"]["defaults"].update(noSuchSetting=1))
    before = live.config.read_bytes()
    result = live.run(QUIET_TEAM)
    assert (result.code, result.error) == (1, "write.rejected"), result.err
    assert "noSuchSetting" in result.json["error"]["message"]
    assert "nothing was written" in result.json["error"]["message"]
    assert live.config.read_bytes() == before
    assert not (live.state / "team.json").exists()


def test_one_thread_reads_and_writes_a_tls_connection(guarded, monkeypatch):
    """With two, about one connection in a thousand hangs until the gateway gives up on it."""
    threads = set()

    def watched(method):
        def call(*arguments):
            threads.add(threading.current_thread())
            return method(*arguments)

        return call

    for owner, name in [
        (ssl.SSLSocket, "read"),
        (ssl.SSLSocket, "send"),
        (ssl.SSLObject, "read"),
        (ssl.SSLObject, "write"),
    ]:
        monkeypatch.setattr(owner, name, watched(getattr(owner, name)))
    assert "Gateway: answers" in guarded.wizard("detect").out
    assert len(threads) == 1


def test_a_wrong_password_is_named_as_the_cause(guarded, monkeypatch):
    monkeypatch.setitem(guarded.env, "GATE_WORD", "another")
    assert "refused this config's token or password" in guarded.wizard("detect").out


def test_an_edit_to_tools_alone_reaches_the_gateway_or_is_said_not_to(guarded, up_to_phase_5):
    live = guarded
    if live.release == OLD:
        declined = live.run({**QUIET_TEAM, "reload": False})
        assert (declined.code, declined.error) == (3, "reload.not_applied"), declined.err
        assert live.refusal("writer")
        assert "not_applied" in [note["code"] for note in live.wizard("doctor", "--json").json["drift"]]
    result = live.run(QUIET_TEAM)
    assert (result.code, "OpenClaw is using these settings." in result.err) == (130, True), result.err
    assert "sesame" not in result.out + result.err
    assert live.refusal("writer") is None
    assert [route["gateway_allowed"] for route in live.wizard("doctor", "--json").json["routes"]] == [True, False]
    assert live.access.roster.agents["main"].entry.keys() <= {"id", "name", "workspace"}


def test_a_session_made_by_hand_is_found_where_the_gateway_cannot_create_one(guarded, up_to_phase_5, monkeypatch):
    monkeypatch.setattr(Gateway, "supports", lambda self, method: method != "sessions.create")
    answers = {**QUIET_TEAM, "agents": ["coder"]}
    waiting = guarded.run(answers)
    assert (waiting.code, waiting.error) == (3, "session.needs_person"), waiting.err
    assert '"Tasks delegated to Coder"' in waiting.json["error"]["message"]
    assert "lost_session" in [note["code"] for note in guarded.wizard("doctor", "--json").json["drift"]]

    guarded.call("sessions.create", key="agent:coder:by-hand", agentId="coder", label="Tasks delegated to Coder")
    assert guarded.wizard("test").code == 130
    assert "`agent:coder:by-hand`" in guarded.notes.read_text("utf-8")
