import socket
from pathlib import Path

import pytest
from hypothesis import settings

from setup_wizard.demo.sample_install import scratch_env
from tests.support.home import Home
from tests.support.stand_in import StandIn

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

LIVE_TESTS = Path(__file__).with_name("live")
SHORT_PAUSES = {
    "gateway.client.PAUSE": 0.01,
    "proof.side_by_side.POLL": 0.01,
    "proof.delegation.QUIET": 0.05,
    "proof.delegation.LOST": 1,
    "proof.reload.WATCHER": 0,
    "proof.reload.POLL": 0.01,
    "proof.reload.RELOAD": 0.2,
    "proof.reload.RESTART": 0.2,
    "proof.overlooked.NOTICE": 0.05,
    "proof.overlooked.POLL": 0.01,
    "gateway.chat_apps.IDLE": 0.1,
    "gateway.chat_apps.START": 0.5,
    "gateway.chat_apps.POLL": 0.01,
}


def pytest_addoption(parser):
    parser.addoption("--live", action="store_true", help="also test against real OpenClaw releases, installed from npm")
    parser.addoption("--thorough", action="store_true", help="run each live test on every release, with every plugin")


def pytest_configure(config):
    config.addinivalue_line("markers", "one_release(version): a slow live test of what does not differ by release")
    config.addinivalue_line("markers", "every_plugin: a live test that needs the oldest release's whole package")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in list(items):
        if LIVE_TESTS in item.path.parents:
            release = item.callspec.params.get("release") if hasattr(item, "callspec") else ""
            chosen = item.get_closest_marker("one_release")
            if chosen and release not in chosen.args and not config.getoption("--thorough"):
                items.remove(item)
            # Tests that share a gateway go to one worker.
            item.add_marker(pytest.mark.xdist_group(f"{item.path.stem}-{release}"))
            item.add_marker(pytest.mark.skipif(not config.getoption("--live"), reason="needs --live"))


@pytest.fixture
def own_port():
    """A loopback socket that is bound and not listening, so that no test can reach another's gateway."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved


@pytest.fixture
def home(tmp_path, own_port):
    """An empty home, with no `openclaw` on its PATH."""
    path = tmp_path / "home"
    path.mkdir()
    port = own_port.getsockname()[1]
    return Home(path, scratch_env(path) | {"PATH": str(tmp_path / "bin"), "OPENCLAW_GATEWAY_PORT": str(port)})


@pytest.fixture
def listed(home):
    return home.copy_install("listed")


@pytest.fixture(params=["listed", "keyed"])
def either(home, request):
    return home.copy_install(request.param)


@pytest.fixture
def stand_in(either, monkeypatch):
    """Either install, with a stand-in gateway as `.gateway` and its scripted model as `.model`."""
    for pause, seconds in SHORT_PAUSES.items():
        monkeypatch.setattr(f"setup_wizard.{pause}_SECONDS", seconds)
    with StandIn(either) as either.gateway:
        either.model = either.gateway.sessions
        yield either
