import json
import subprocess
import sys

import pytest


@pytest.fixture(autouse=True)
def scratch_home(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))


@pytest.fixture
def root(tmp_path):
    return tmp_path / "工作区" / "skills"


@pytest.fixture
def lint(root, tmp_path):
    """Runs `skill-lint --strict` on the root, and gives its exit code and the rules that it reported."""

    def run(*options):
        command = [sys.executable, "-m", "linters", "--strict", "--format", "json", *options, str(root)]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
        return done.returncode, sorted(found["rule"] for found in json.loads(done.stdout)["diagnostics"])

    return run
