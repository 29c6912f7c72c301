"""The risks of a run that goes on to test: its reload, its cost, and a block that would be cut."""

from collections.abc import Iterator, Sequence

from linters.base.text import Problem
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.files import FileChange
from setup_wizard.core.finding import Finding, in_full
from setup_wizard.workspace.files import NOTES_FILES, briefed_agents
from setup_wizard.workspace.marked_block import BLOCK_CUT, is_cut

RELOAD = Problem(
    "The gateway reloads its config. It and its chat apps may be away for a few seconds.",
    "网关会重新加载配置，它和聊天应用可能有几秒不可用。",
    code="risk.reload",
)
COST = Problem("The tests spend model calls.", "测试会消耗模型调用。", code="risk.cost")


def run_risks(written: Snapshot, files: Sequence[FileChange]) -> Iterator[Finding]:
    """Those of a run that goes on to test. `written` is the install as Phase 6 will leave it."""
    if any(change.kind == "config" for change in files):
        yield Finding(RELOAD, "note")
    yield Finding(COST, "note")
    access, briefed = written.access, briefed_agents(written.record) if written.record else []
    agents = (agent for agent in briefed if agent in access.roster.agents)
    limits = {written.workspace(access, agent): written.notes_limit(access, agent) for agent in agents}
    notes = {change.path: change.after for change in files if change.kind == "notes" and change.path.parent in limits}
    for path, data in notes.items():
        if data and path.name in NOTES_FILES and is_cut(path, data.decode(), limits[path.parent]):
            yield Finding(in_full(BLOCK_CUT.fill(path=path, limit=limits[path.parent])), "warning")
