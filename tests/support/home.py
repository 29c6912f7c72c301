"""A scratch home with an OpenClaw install in it, and the commands run against it."""

import contextlib
import io
import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pyjson5

from linters.openclaw.config.reader import read_config
from linters.openclaw.releases import release_of
from setup_wizard.access.gates import Access
from setup_wizard.access.workspaces import workspace_of
from setup_wizard.cli import restore, wizard
from setup_wizard.store.locating import find_installs

ROOT = Path(__file__).parents[2]
INSTALLS = ROOT / "fixtures" / "installs"
SCRIPTS = Path(sysconfig.get_path("scripts"))
OLD, NEW = "2026.5.7", "2026.9.6"
NEWER = "2026.11.12"  # known from its documentation, and run only as a stand-in
# The barest team that sends: it opens three settings, and changes nothing else.
SENDS = {"via": "send", "isolate": False, "tell_members": False, "widen_visibility": True}
TEAM = {"agents": {"writer": {"role": "Drafts copy"}, "coder": {"role": "Writes code"}}, **SENDS}
WRITER_ONLY = {**TEAM, "agents": {"writer": {"role": "Drafts copy"}}}


def install_openclaw(release, *options):
    """The launcher of this release. Its npm package is in `../node_modules/openclaw` from the launcher's folder."""
    return Path(subprocess.check_output([ROOT / ".ci" / "install-openclaw", release, *options], text=True).strip())


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def error(self):
        return self.json.get("error", {}).get("code")


class Home:
    def __init__(self, path, env, release=OLD):
        self.path, self.env, self.release = path, env, release
        self.config = path / ".openclaw" / "openclaw.json"

    @property
    def state(self):
        return self.config.parent / "setup-wizard"

    @property
    def value(self):
        return read_config(self.install).value

    @property
    def install(self):
        return find_installs(str(self.config), self.env)[0]

    @property
    def access(self):
        return Access(self.value, release_of(self.release))

    @property
    def offline(self):
        return ["--no-gateway", "--openclaw-version", self.release]

    def workspace(self, agent):
        access = self.access
        return workspace_of(self.install, access.release, access.roster, access.roster.agents[agent])

    def copy_install(self, name):
        shutil.copytree(INSTALLS / name, self.config.parent, dirs_exist_ok=True)
        self.release = NEW if name == "keyed" else OLD
        return self

    def write(self, name, content):
        text = json.dumps(content, indent=2, ensure_ascii=False) if isinstance(content, dict) else content
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def edit(self, change):
        """Rewrites the config as plain JSON, the way OpenClaw's own writes do."""
        value = pyjson5.decode(self.config.read_text("utf-8"))
        change(value)
        self.write(self.config, value)

    def answers(self, answers=TEAM):
        """Kept beside the home, so that it is no part of `files`."""
        return self.write(self.path.parent / "answers.yaml", answers)

    def files(self, *, with_state=False):
        paths = (path for path in self.path.rglob("*") if path.is_file())
        return {
            path.relative_to(self.path).as_posix(): path.read_bytes()
            for path in paths
            if with_state or self.state not in path.parents
        }

    def run(self, answers, *arguments):
        return self.wizard(*arguments, "--answers", self.answers(answers), "--yes", "--json")

    def set_up(self, answers=TEAM, *arguments):
        return self.run(answers, *self.offline, *arguments)

    def wizard(self, *arguments, stdin=""):
        return self._call(wizard.main, arguments, stdin)

    def restore(self, *arguments, stdin=""):
        return self._call(restore.main, arguments, stdin)

    def process(self, command, *arguments, **options):
        """Runs an installed command in a process of its own. Its output is left as bytes."""
        argv = [SCRIPTS / command, *arguments]
        return subprocess.run(argv, env=self.env, cwd=self.path, capture_output=True, **{"input": b"", **options})

    def _call(self, main, arguments, stdin):
        out, err = io.StringIO(), io.StringIO()
        with (
            mock.patch.dict(os.environ, self.env, clear=True),
            mock.patch("sys.stdin", io.StringIO(stdin)),
            contextlib.redirect_stdout(out),
            contextlib.redirect_stderr(err),
        ):
            code = main([str(argument) for argument in arguments])
        assert "Please report this" not in err.getvalue(), err.getvalue()
        return Result(code, out.getvalue(), err.getvalue())
