import multiprocessing
import os
import subprocess
import sys

import pytest

from linters.rules import parallel
from linters.rules.parallel import map_in_processes


@pytest.fixture(autouse=True, params=[m for m in ("fork", "spawn") if m in multiprocessing.get_all_start_methods()])
def start_method(request, monkeypatch):
    monkeypatch.setattr(parallel, "START_METHOD", request.param)


@pytest.fixture
def items(tmp_path):
    """Makes items for `eval`. The first, which is this process's own, lasts until a worker has begun one."""
    begun = f"__import__('pathlib').Path({str(tmp_path / 'begun')!r})"
    wait = f"any({begun}.exists() or __import__('time').sleep(0.01) for _ in range(6000))"
    is_here = f"__import__('os').getpid() == {os.getpid()}"
    return lambda *pairs: [wait, *(f"{here} if {is_here} else {begun}.touch() or {there}" for here, there in pairs)]


def test_the_items_are_shared_and_the_results_keep_their_order(items):
    pairs = [(number, f"__import__('time').sleep(0.1) or -{number}") for number in range(2, 30)]
    results = map_in_processes(eval, items(*pairs), 2)
    assert list(map(abs, results)) == list(range(1, 30))
    assert results[1] == 2 and results[-1] == -29
    assert multiprocessing.active_children() == []


def test_an_error_is_raised_here_and_printed_nowhere(items, capfd):
    for failing in (["int('x')", "1"], items((1, "int('x')"))):
        with pytest.raises(ValueError, match="'x'"):
            map_in_processes(eval, failing, 2)
        assert multiprocessing.active_children() == []
    assert capfd.readouterr() == ("", "")


def test_the_work_of_a_process_that_dies_is_done_here(items, capfd):
    dies = "__import__('time').sleep(0.1) or __import__('os')._exit(9)"
    assert map_in_processes(eval, items(*[(2, dies)] * 20), 3) == [True, *[2] * 20]
    assert multiprocessing.active_children() == []
    assert capfd.readouterr() == ("", "")


def test_no_worker_outlives_a_parent_that_is_killed():
    program = (
        f"from linters.rules import parallel; parallel.START_METHOD = {parallel.START_METHOD!r}; "
        """parallel.map_in_processes(eval, ["__import__('os')._exit(9)", "1", "2"], 3)"""
    )
    # A worker holds the output open, so this returns only when all have ended.
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60).returncode == 9


def test_the_work_of_a_process_that_cannot_start_is_done_here(monkeypatch):
    def refuse(_):
        raise OSError("too many processes")

    monkeypatch.setattr("multiprocessing.process.BaseProcess.start", refuse)
    assert map_in_processes(int, ["1", "2", "3"], 3) == [1, 2, 3]
