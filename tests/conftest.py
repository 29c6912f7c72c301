from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

LIVE_TESTS = Path(__file__).with_name("live")


def pytest_addoption(parser):
    parser.addoption("--live", action="store_true", help="also test against real OpenClaw releases, installed from npm")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--live"):
        return
    for item in items:
        if LIVE_TESTS in item.path.parents:
            item.add_marker(pytest.mark.skip(reason="needs --live"))
