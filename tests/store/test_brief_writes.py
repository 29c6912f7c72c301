"""A write that is meant to last only while the gateway is made to reload."""

import signal
import subprocess
import sys

import pytest

ENDED_MIDWAY = """
import signal, sys
from pathlib import Path
from setup_wizard.core.files import FileChange
from setup_wizard.store.transaction import written_for_a_moment

config, number = Path(sys.argv[1]), getattr(signal, sys.argv[2])
signal.signal(number, signal.SIG_DFL)
with written_for_a_moment(config.parent, [FileChange(config, b"Main", b"Main (reloading)", "config")]):
    print(config.read_text(), flush=True)
    signal.raise_signal(number)
"""


@pytest.mark.parametrize("name", [name for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)])
def test_it_is_taken_back_when_the_process_is_told_to_end(tmp_path, name):
    config = tmp_path / "openclaw.json"
    config.write_bytes(b"Main")
    ended = subprocess.run([sys.executable, "-c", ENDED_MIDWAY, config, name], capture_output=True, check=False)
    assert ended.returncode != 0 and ended.stdout.strip() == b"Main (reloading)"
    assert config.read_bytes() == b"Main"
