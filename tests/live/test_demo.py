import json
import os

import pytest

from setup_wizard.demo.fetching import cache_folder
from tests.support.home import OLD, WRITER_ONLY, Home


@pytest.mark.one_release(OLD)
def test_the_demo_fetches_openclaw_proves_its_own_install_and_leaves_this_one_alone(live, tmp_path):
    before = live.files(with_state=True)
    # npm needs this machine's own settings to find its registry.
    env = {**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache"), "OPENCLAW_CONFIG_PATH": str(live.config)}
    answers = live.answers({**WRITER_ONLY, "via": "spawn"})
    arguments = ["--fetch-openclaw", "--openclaw-version", live.release, "--json", "--answers", answers]
    done = Home(live.path, env).process("setup-wizard", "demo", *arguments)
    assert done.returncode == 0, done.stderr.decode()
    assert [test["passed"] for test in json.loads(done.stdout)["tests"]] == [True]
    assert cache_folder(env, live.release).is_dir()
    assert live.files(with_state=True) == before
    assert live.model.turns == []
