"""A real upgrade of a scratch install, and the new release's own word on a config."""

import json
import os
import subprocess

from tests.support.home import NEW, install_openclaw
from tests.support.live import compile_cache


def upgrade(home):
    """Puts the newest release first on the home's PATH and lets it migrate the install. No gateway may be running."""
    launcher = install_openclaw(NEW)
    home.env |= compile_cache(launcher) | {"PATH": os.pathsep.join([str(launcher.parent), os.environ["PATH"]])}
    home.release = NEW
    openclaw(home, "doctor", "--fix", "--non-interactive")


def openclaw(home, *arguments):
    """The standard output of the home's own `openclaw`, which must succeed."""
    done = subprocess.run(
        ["openclaw", *arguments], env=home.env, cwd=home.path, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def config_verdict(home):
    """Has `valid` and `warnings`."""
    return json.loads(openclaw(home, "config", "validate", "--json"))
