"""The process is killed at every call that changes the disk."""

import itertools
import os
import shutil
import sys

import pytest

from tests.support.home import TEAM

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")

KILLED = 99
CHANGING = {"os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.chmod"}


def dies_at(number, command):
    """Runs the command in a child that ends, with no clean-up, at that call. False if it made fewer."""
    calls = itertools.count(1)

    def watch(event, arguments):
        opens_to_write = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if (opens_to_write or event in CHANGING) and next(calls) == number:
            os._exit(KILLED)

    child = os.fork()
    if child == 0:
        try:
            sys.addaudithook(watch)
            command()
        finally:
            os._exit(0)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == KILLED


def each_death(home, command):
    """Yields after each kill, with the files checked to be whole. Gives what an undisturbed command leaves."""
    start = shutil.copytree(home.path, home.path.with_name("start"))
    old = home.files()
    command()
    new = home.files()
    assert old != new
    for number in itertools.count(1):
        shutil.rmtree(home.path)
        shutil.copytree(start, home.path)
        if not dies_at(number, command):
            assert number > 20
            return
        now = home.files()
        assert all(now.get(name) in (old.get(name), new.get(name)) for name in old | new), number
        yield new


@pytest.fixture
def split(home):
    """Three files change: two of the config's, and the lead's notes."""
    home.copy_install("included").write(".openclaw/workspace/TOOLS.md", "# My notes\n")
    return home


def restore(home):
    return home.restore("latest", "--yes", "--no-gateway")


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
class TestKilled:
    def test_a_setup_is_finished_by_the_next_run_and_undone_by_one_restore(self, split):
        original, arguments = split.files(), ["--answers", split.answers(TEAM), "--yes", *split.offline]
        for finished in each_death(split, lambda: split.wizard(*arguments)):
            assert split.wizard(*arguments).code == 3
            assert split.files() == finished
            assert restore(split).code == 0
            assert split.files() == original

    def test_a_setup_is_rolled_back_by_a_restore(self, split):
        original, arguments = split.files(), ["--answers", split.answers(TEAM), "--yes", *split.offline]
        for _ in each_death(split, lambda: split.wizard(*arguments)):
            restore(split)
            assert split.files() == original

    def test_a_restore_is_finished_by_the_next(self, split):
        backup = split.set_up().json["backup"]
        for finished in each_death(split, lambda: split.restore(backup, "--yes", "--no-gateway")):
            assert split.restore(backup, "--yes", "--no-gateway").code == 0
            assert split.files() == finished

    def test_a_removal_is_finished_by_the_next(self, split):
        split.set_up()
        arguments = ["remove-agent", "coder", "--yes", *split.offline]
        for finished in each_death(split, lambda: split.wizard(*arguments)):
            split.wizard(*arguments)
            assert split.files() == finished
