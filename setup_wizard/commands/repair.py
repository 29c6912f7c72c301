"""`doctor --fix`: the safe repairs as a plan, through the checklist and a backup, and then a second examination."""

from dataclasses import dataclass

from linters.base.text import Text
from linters.base.values import dotted
from setup_wizard.access.links import links_of
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.commands.doctor import examination_of
from setup_wizard.commands.result import RunResult
from setup_wizard.commands.write import Write
from setup_wizard.doctor.checks.running import unusable_sessions
from setup_wizard.doctor.examination import Examination, mended_by, repair_plan
from setup_wizard.doctor.gateway import restart_problems
from setup_wizard.phases.apply import set_up_sessions
from setup_wizard.phases.confirm import changes_review
from setup_wizard.phases.detect import open_install
from setup_wizard.phases.run import Run
from setup_wizard.planning.consent import needing_consent
from setup_wizard.ui.prompt import Prompt
from setup_wizard.ui.prompter import Prompter
from setup_wizard.ui.terminal import CAUTION

TO_MEND = Text("What will be mended", "将要修复的问题")
NOTHING_TO_MEND = Text("There is nothing that can be mended safely.", "没有可以安全自动修复的问题。")
ASK_REOPEN = Text(
    "These settings shut a recorded team out, and may be meant to: {settings}. Open them for the team again?",
    "这些设置挡住了已记录的团队，但也可能是有意的：{settings}。要为团队重新打开吗？",
)
LEFT_SHUT = Text(
    "These were shut after the team was set up, and stay so: {settings}. To open them, run this on a terminal "
    "without --yes, or with --answers and `widen_visibility: true`.",
    "这些设置是团队搭好之后被关掉的，保持不变：{settings}。要打开它们，请在终端里不带 --yes 再运行一次，"
    "或用 --answers 给出 `widen_visibility: true`。",
)


@dataclass
class RepairResult(RunResult):
    """`remaining` is the install as the command leaves it."""

    remaining: Examination | None = None


def repair(run: Run) -> RepairResult:
    result, terminal = RepairResult(), run.terminal
    with result.keeping_error():
        snapshot = open_install(run)
        plan = repair_plan(snapshot, reopen=_may_reopen(run.prompter, snapshot))
        sessions = list(unusable_sessions.find(snapshot, run.connection)) if run.connection.is_paired else []
        if mended := [*mended_by(snapshot, plan), *sessions, *restart_problems(snapshot, run.connection)]:
            write = Write(run, plan, "repair", snapshot, result)
            terminal.heading(TO_MEND)
            terminal.bullets([found.problem for found in mended])
            terminal.show()
            files = [change.path for change in plan.files]
            if write.confirm(
                changes_review(terminal, snapshot, write.plan), files or [found.problem for found in mended]
            ):
                with write.carry_out(snapshot.release, links_of(known.team for known in snapshot.teams)) as written:
                    assert written
                    snapshot = set_up_sessions(run, written.snapshot, written.writer) if sessions else written.snapshot
        else:
            terminal.tell(NOTHING_TO_MEND)
        result.remaining = examination_of(snapshot, run.connection, run.gateway_state)
    return result


def _may_reopen(prompter: Prompter, snapshot: Snapshot) -> bool:
    """A gate that the person has shut on a team since is theirs, and `--yes` is no consent to open it."""
    shut_gates = needing_consent(snapshot, [known.team for known in snapshot.teams])
    settings = [dotted(shut.path) for shut in shut_gates]
    if (given := prompter.given("widen_visibility")) or not shut_gates:
        return bool(given)
    if prompter.will_ask("widen_visibility") and not prompter.yes:
        return bool(prompter.prompt(Prompt(ASK_REOPEN.fill(settings=settings), "flag", False)))
    prompter.terminal.tell(LEFT_SHUT.fill(settings=settings), CAUTION)
    return False
