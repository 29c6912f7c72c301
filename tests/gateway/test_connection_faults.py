"""A port that refuses, stalls, hangs up or is something else. The live tests cut a real gateway's connection."""

import contextlib
import socket
import threading

import pytest

from linters.openclaw.config.reader import read_config
from linters.openclaw.releases import release_of
from setup_wizard.gateway import client
from setup_wizard.gateway.credentials import gateway_credential
from tests.support.home import NEW, WRITER_ONLY
from tests.support.stand_in import Refused


def hang_up(connection):
    connection.close()


def web_page(connection):
    connection.recv(4096)
    connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n")


@pytest.fixture
def serve(own_port):
    def start(behaviour):
        def accept():
            with contextlib.suppress(OSError):
                while True:
                    with own_port.accept()[0] as connection:
                        behaviour(connection)

        own_port.listen()
        if behaviour:
            threading.Thread(target=accept, daemon=True).start()

    return start


@pytest.mark.parametrize(
    ("behaviour", "said"),
    [
        ("refuse", "OpenClaw is not running (127.0.0.1:"),
        (None, "did not answer in time"),
        (hang_up, "dropped the connection"),
        (web_page, "not an OpenClaw gateway"),
    ],
)
def test_the_settings_are_applied_and_said_to_be_unproved(listed, serve, monkeypatch, behaviour, said):
    monkeypatch.setattr(client, "CONNECT_SECONDS", 0.5 if behaviour is None else 10)
    if behaviour != "refuse":
        serve(behaviour)
    result = listed.wizard("--answers", listed.answers(), "--yes", "--json", "--openclaw-version", listed.release)
    assert (result.code, result.error) == (3, "run.unproved")
    assert said in result.json["error"]["message"]
    assert listed.access.shut_to_send("main", "writer") == []
    assert (listed.state / "progress.json").exists()


def test_a_redirect_to_another_port_is_not_followed(listed, serve):
    with socket.create_server(("127.0.0.1", 0)) as elsewhere:
        location = b"Location: ws://127.0.0.1:%d/" % elsewhere.getsockname()[1]

        def redirect(connection):
            connection.recv(4096)
            connection.sendall(b"HTTP/1.1 302 Found\r\n" + location + b"\r\nContent-Length: 0\r\n\r\n")

        serve(redirect)
        assert "not an OpenClaw gateway" in listed.wizard("detect").out
        elsewhere.setblocking(False)
        with pytest.raises(BlockingIOError):
            elsewhere.accept()


def refusing(stand_in, words, times):
    left = [words] * times

    def refuse(method, _):
        if method == "sessions.create" and left:
            raise Refused(left.pop())

    stand_in.gateway.before_call = refuse
    return stand_in.wizard("--answers", stand_in.answers(), "--yes")


@pytest.mark.parametrize(
    "words",
    [
        "Session store changed while preparing its metadata. Retry the request.",
        "history is busy; retry shortly",
    ],
)
def test_a_call_is_repeated_when_a_busy_gateway_asks_for_it(stand_in, words):
    assert refusing(stand_in, words, 3).code == 0


@pytest.mark.parametrize(("words", "times"), [("Not allowed.", 1), ("Session changed; retry.", 10_000)])
def test_another_refusal_or_one_that_lasts_is_reported(stand_in, monkeypatch, words, times):
    monkeypatch.setattr(client, "BUSY_SECONDS", 0.1)
    result = refusing(stand_in, words, times)
    assert result.code == 3 and f"refused sessions.create: {words} Its log" in result.err


def test_no_gateway_contacts_nothing_and_starts_nothing(listed, own_port):
    launcher = listed.write(listed.path.parent / "bin" / "openclaw", '#!/bin/sh\n: > "$HOME/started"\n')
    launcher.chmod(0o755)
    own_port.listen()
    own_port.setblocking(False)
    assert listed.set_up().code == 3
    assert (listed.wizard("doctor", *listed.offline).code, listed.restore("--yes", "--no-gateway").code) == (0, 0)
    assert not (listed.path / "started").exists()
    with pytest.raises(BlockingIOError):
        own_port.accept()


@pytest.mark.parametrize(
    ("auth", "expected"),
    [
        ({"mode": "token", "token": "plain"}, ("token", "plain")),
        ({"mode": "password", "password": "${FROM_DOTENV}", "token": "unused"}, ("password", "dot env")),
        ({"token": {"source": "env", "id": "FROM_DOTENV"}}, ("token", "dot env")),
        ({"token": "$FROM_DOTENV"}, ("token", "dot env")),
        ({"token": {"source": "file", "provider": "vault", "id": "/gateway/token"}}, ("token", "filed")),
        ({"mode": "none", "token": "unused"}, None),
    ],
)
def test_the_gateways_secret_is_resolved(home, auth, expected):
    home.write(".openclaw/.env", '\ufeff# mine\r\nexport FROM_DOTENV="dot env"\r\n')
    home.write("vault.json", {"gateway": {"token": "filed"}})
    config = {"gateway": {"auth": auth}, "secrets": {"providers": {"vault": {"path": "~/vault.json"}}}}
    home.write(".openclaw/openclaw.json", config)
    assert gateway_credential(home.install, read_config(home.install).value, release_of(NEW)) == expected


def test_a_secret_that_cannot_be_resolved_is_asked_for(listed):
    listed.edit(lambda config: config["gateway"]["auth"].update(token={"source": "exec", "id": "token"}))
    assert "Set OPENCLAW_GATEWAY_TOKEN" in listed.wizard("detect").out


@pytest.mark.parametrize(("failures", "code"), [(2, 0), (1000, 3)])
def test_a_probe_that_times_out_inside_a_busy_gateway_is_asked_again(stand_in, monkeypatch, failures, code):
    post, left = client.Gateway._post, iter(range(failures))

    def busy(self, body):
        failed = 500, 1, {"ok": False, "error": {"type": "tool_error", "message": "tool execution failed"}}
        return post(self, body) if next(left, None) is None else failed

    monkeypatch.setattr(client.Gateway, "_post", busy)
    result = stand_in.run(WRITER_ONLY)
    assert result.code == code, result.err


@pytest.mark.parametrize("via", ["send", "spawn"])
def test_a_password_that_no_header_can_hold_only_costs_the_probe(stand_in, via):
    stand_in.edit(lambda config: config["gateway"].update(auth={"mode": "password", "password": "芝麻开门"}))
    result = stand_in.run(WRITER_ONLY | {"via": via})
    assert result.code == 0, result.err
    assert stand_in.wizard("doctor").code == 0
