"""The sessions of Phase 4, and Phase 5 with what it leaves on record: for a setup and for `test` alike."""

from collections.abc import Callable

from linters.base.errors import ToolkitError
from linters.base.text import Problem
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.commands.result import RunResult
from setup_wizard.commands.write import Written
from setup_wizard.core.team import Member, RecordedTeam
from setup_wizard.phases.apply import set_up_sessions
from setup_wizard.phases.prove import prove, with_outcomes
from setup_wizard.phases.run import Run
from setup_wizard.planning.records import record_changes

TESTS_FAILED = Problem(
    "Not every test passed, so Phase 6 did not run. Mend the causes above, then run `setup-wizard test`.",
    "有测试未通过，因此没有进入阶段 6。请按上面的原因处理，再运行 `setup-wizard test`。",
    code="prove.failed",
)


def prove_links(
    run: Run, written: Written, choose: Callable[[Snapshot], list[tuple[RecordedTeam, Member]]], result: RunResult
) -> Snapshot:
    """Returns the install with the outcomes on record. Raises unless every link passed."""
    snapshot = set_up_sessions(run, written.snapshot, written.writer)
    prove(run.terminal, run.connection, snapshot, choose(snapshot), result.outcomes)
    record = with_outcomes(snapshot, result.outcomes)
    if record != snapshot.record:
        written.writer.write_outcomes(record_changes(snapshot, snapshot.access, record))
    if not all(outcome.passed for outcome in result.outcomes):
        raise ToolkitError(TESTS_FAILED)
    return snapshot._replace(record=record)
