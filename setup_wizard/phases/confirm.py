"""Phase 2: show all that will change, and go on only when the person says so."""

from collections.abc import Sequence

from linters.base.errors import InputError, ToolkitError
from linters.base.text import Text
from linters.base.values import folded
from setup_wizard.access.gates import Access
from setup_wizard.core.files import FileChange
from setup_wizard.core.messages import checklist_texts
from setup_wizard.core.team import Member, Team
from setup_wizard.diagnosis.findings import satisfied
from setup_wizard.planning.plan import Plan
from setup_wizard.store.disk import write_obstacle
from setup_wizard.ui.checklist import Checklist, show_checklist
from setup_wizard.ui.detection_report import Detection, environment_lines
from setup_wizard.ui.prompter import Prompter
from setup_wizard.ui.terminal import Terminal

CONFIRMATIONS = ("confirm", "确认执行")


def show_plan(terminal: Terminal, detection: Detection, plan: Plan, team: Team, tested: list[Member]) -> None:
    snapshot = detection.snapshot
    before, after = snapshot.access, Access(plan.config, snapshot.release)
    existing = [member for member in team.member_ids if member in before.roster.agents]
    checklist = Checklist(
        team=team,
        lead_label=after.roster.agents[team.lead].label,
        tested=tested,
        environment=[*environment_lines(detection), *satisfied(before, team.lead, existing)],
        plan=plan,
    )
    show_checklist(terminal, checklist)


def check_writable(changes: Sequence[FileChange]) -> None:
    for change in changes:
        if obstacle := write_obstacle(change.path, len(change.after or b"")):
            raise obstacle


def go_ahead(
    prompter: Prompter,
    dry_run: bool,
    question: Text = checklist_texts.ASK_CONFIRM,
    words: tuple[str, ...] = CONFIRMATIONS,
) -> bool:
    """False for a dry run. The word may come from the terminal or from a pipe."""
    if dry_run:
        prompter.terminal.tell(checklist_texts.CONFIRM_DRY_RUN)
    elif not prompter.yes:
        prompter.terminal.tell("")
        typed = prompter.typed_line(question)
        if typed is None:
            raise InputError(checklist_texts.CONFIRM_NEEDED)
        if folded(typed).strip("\ufeff \"'“”。.") not in words:
            raise ToolkitError(checklist_texts.CONFIRM_DECLINED)
    return not dry_run
