import json

import pytest

from tests.support.home import OLD, WRITER_ONLY


@pytest.mark.one_release(OLD)
def test_the_demo_proves_its_own_install_and_leaves_this_one_alone(live):
    before = live.files(with_state=True)
    done = live.process(
        "setup-wizard", "demo", "--json", "--answers", live.answers({**WRITER_ONLY, "stop_echoes": True})
    )
    assert done.returncode == 0, done.stderr.decode()
    assert [test["passed"] for test in json.loads(done.stdout)["tests"]] == [True]
    assert live.files(with_state=True) == before
    assert live.model.turns == []
