"""A run gives the same report on any number of cores."""

import multiprocessing
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, wait

import pytest

from linters.model import shipped_files
from linters.project import loader
from linters.rules import RULES, parallel, runner

START_METHODS = [method for method in ("fork", "spawn") if method in multiprocessing.get_all_start_methods()]
EVERY_RULE = ["--select", ",".join(RULES)]


@pytest.fixture(params=["one root", "several roots"])
def faulty(request, workspace, monkeypatch):
    monkeypatch.setattr(runner, "_SKILLS_PER_TASK", 4)  # so that only the largest root is split
    workspace.copy_fixture("faulty")
    roots = ["skills"] if request.param == "one root" else ["a/skills", "b/skills", "skills"]
    for root in roots:
        for number in range(7):
            body = f"[it](gone.md) /home/dev{number}/x\n\nRelated Skills: job-{number + 1}\n"
            workspace.skill(f"job-{number}", f"Triggers: work, t{number}", body=body, folder=f"{root}/job-{number}")
    workspace.write("roles.json", '{"worker": "job-1", "idler": "job-99"}')
    return workspace


@pytest.mark.parametrize("method", START_METHODS)
def test_the_output_is_the_same(faulty, method, monkeypatch):
    monkeypatch.setattr(parallel, "START_METHOD", method)
    for output in ([], ["--format", "json"], ["--diff"]):
        arguments = [*EVERY_RULE, "--role-map", "roles.json", *output]
        alone = faulty.run(*arguments, "--jobs", 1)
        assert alone.code == 1 and ("lunch-order" if "--diff" in output else "job-3") in alone.out
        assert faulty.run(*arguments, "--jobs", 3) == alone


def test_a_worker_started_afresh_does_its_own_share(faulty, monkeypatch):
    """Were its work or its report not to survive pickling, this process would quietly do it all."""
    monkeypatch.setattr(parallel, "START_METHOD", "spawn")
    monkeypatch.setattr("linters.rules.runner._locate", lambda *_: [])
    submit = ProcessPoolExecutor.submit
    monkeypatch.setattr(ProcessPoolExecutor, "submit", lambda *task: wait([submit(*task)]).done.pop())
    assert faulty.diagnostics(*EVERY_RULE, "--role-map", "roles.json", "--jobs", 2)


@pytest.mark.parametrize("size", [1, 4, 100])
def test_the_output_is_the_same_however_the_work_is_cut(faulty, size, monkeypatch):
    arguments = [*EVERY_RULE, "--role-map", "roles.json", "--format", "json", "--jobs", 1]
    expected = faulty.run(*arguments)
    monkeypatch.setattr(runner, "_SKILLS_PER_TASK", size)
    monkeypatch.setattr(runner, "SKILLS_AT_HAND", size)
    assert faulty.run(*arguments) == expected


@pytest.mark.skipif("fork" not in START_METHODS, reason="a worker that starts afresh would not have the spies")
def test_each_file_is_read_once_among_all_the_processes(workspace, monkeypatch):
    def note_each_call(module, name):
        def noting(path, *arguments):
            with log.open("a") as file:
                print(path, file=file)
            return read(path, *arguments)

        read = getattr(module, name)
        monkeypatch.setattr(module, name, noting)

    for number in range(300):
        workspace.skill(f"job-{number}")
        workspace.write(f"skills/job-{number}/scripts/run.sh", "echo done\n")
    log = workspace.write("read.log", "")
    monkeypatch.setattr(parallel, "START_METHOD", "fork")
    note_each_call(loader, "_open")
    note_each_call(shipped_files, "read_text")
    workspace.run("--jobs", 3)
    read = log.read_text().splitlines()
    assert len(read) == len(set(read)) == 600


def test_bad_input_is_the_same_error(faulty):
    assert faulty.run("--select", "no-such-rule", "--jobs", 2) == faulty.run("--select", "no-such-rule")


def test_a_program_that_calls_lint_gets_no_other_process(workspace):
    for number in range(2000):
        workspace.write(f"skills/s{number}/SKILL.md", "")
    program = "import sys; from linters.engine import lint; lint(['.']); print('multiprocessing' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
