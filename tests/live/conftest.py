import subprocess
from pathlib import Path

import pytest

RELEASES = ["2026.9.6", "2026.5.7"]
INSTALLER = Path(__file__).parents[2] / ".ci" / "install-openclaw"


@pytest.fixture(scope="session", params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in RELEASES])
def release(request):
    return request.param


@pytest.fixture(scope="session")
def openclaw(release):
    """The launcher of this release. Its npm package is in `../node_modules/openclaw` from the launcher's folder."""
    return Path(subprocess.run([INSTALLER, release], check=True, stdout=subprocess.PIPE, text=True).stdout.strip())
