"""`demo --fetch-openclaw`, with an npm of our own. The live test fetches with the real one."""

import sys

import pytest

from setup_wizard.demo.fetching import cache_folder
from tests.support.home import NEW

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the npm here is a shell script")


def give_npm(home, script):
    npm = home.write(home.path.parent / "bin" / "npm", f"#!/bin/sh\n{script}\n")
    npm.chmod(0o755)


def test_without_npm_the_demo_names_node(home):
    result = home.wizard("demo", "--fetch-openclaw", "--json")
    assert (result.code, result.error) == (2, "demo.no_npm")


def test_a_failed_download_leaves_nothing_that_looks_complete(home):
    home.env["NPM_TOKEN"] = "npm-secret-of-no-registry"
    give_npm(home, 'echo > half; echo "npm error 401 for $NPM_TOKEN" >&2; exit 1')
    result = home.wizard("demo", "--fetch-openclaw", "--json")
    assert (result.code, result.error) == (1, "demo.fetch_failed")
    assert "npm error 401" in result.err and "npm-secret" not in result.out + result.err
    assert list(cache_folder(home.env, NEW).parent.iterdir()) == []


@pytest.mark.parametrize("flags", [["--yes"], ["--fetch-openclaw", "--no-gateway"]])
def test_nothing_is_downloaded_unasked_or_where_no_gateway_is_wanted(home, flags):
    give_npm(home, "exit 1")
    result = home.wizard("demo", *flags)
    assert result.code == 0 and "--fetch-openclaw" in result.out
