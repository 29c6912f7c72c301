"""Phase 2: show all that will change, and go on only when the person says so."""

from collections.abc import Iterator, Sequence

from linters.base.errors import ToolkitError
from linters.base.text import Text
from setup_wizard.access.gates import PAIRS, Access
from setup_wizard.core.files import FileChange
from setup_wizard.core.messages import checklist_texts, doctor_texts, plan_texts
from setup_wizard.core.team import Member, Team
from setup_wizard.diagnosis.findings import satisfied
from setup_wizard.planning.marked_block import is_cut
from setup_wizard.planning.plan import Plan, Snapshot, result_folders
from setup_wizard.run import Run
from setup_wizard.store.disk import write_obstacle
from setup_wizard.ui.checklist import Checklist, show_checklist
from setup_wizard.ui.detection_report import Detection, environment_lines, settings_document

CONFIRMATIONS = ("confirm", "确认执行")


def show_plan(
    run: Run,
    detection: Detection,
    plan: Plan,
    team: Team,
    tested: list[Member],
    later: list[FileChange],
    warnings: list[Text],
) -> None:
    snapshot = detection.snapshot
    before, after = snapshot.access, Access(plan.config, snapshot.release)
    existing = [member for member in team.member_ids if member in before.roster.agents]
    checklist = Checklist(
        team=team,
        lead_label=after.roster.agents[team.lead].label,
        tested=tested,
        environment=[*environment_lines(detection), *satisfied(before, team.lead, existing)],
        settings=plan.settings,
        files=plan.files,
        later_files=later,
        risks=[*_risks(snapshot, after, team, [*plan.files, *later]), *warnings],
    )
    show_checklist(run.terminal, checklist)
    describe_plan(run, plan)
    run.document["risks"] = checklist.risks


def describe_plan(run: Run, plan: Plan) -> None:
    run.document["changes"] = settings_document(plan.settings)
    run.document["files"] = [str(change.path) for change in plan.files]


def check_writable(changes: Sequence[FileChange]) -> None:
    for change in changes:
        if obstacle := write_obstacle(change.path, len(change.after or b"")):
            raise obstacle


def go_ahead(run: Run, question: Text = checklist_texts.ASK_CONFIRM, words: tuple[str, ...] = CONFIRMATIONS) -> bool:
    """False for a dry run."""
    if run.options.dry_run:
        run.terminal.tell(checklist_texts.CONFIRM_DRY_RUN)
        return False
    if not run.agrees(question, words):
        raise ToolkitError(checklist_texts.CONFIRM_DECLINED)
    return True


def _risks(snapshot: Snapshot, access: Access, team: Team, files: list[FileChange]) -> Iterator[Text]:
    inside = {team.lead, *team.member_ids}
    yield plan_texts.RISK_MUTUAL
    if outsiders := [agent for agent in access.roster.agents if agent not in inside and access.paired(agent)]:
        yield plan_texts.RISK_OUTSIDERS.fill(agents=outsiders)
    yield plan_texts.RISK_LATER_AGENTS.fill(setting=".".join(PAIRS))
    yield plan_texts.RISK_RELOAD
    yield plan_texts.RISK_ECHOES
    yield plan_texts.RISK_COST
    folders = result_folders(snapshot, access, team)
    if without_files := [member.name for member in team.members if member.id not in folders]:
        yield plan_texts.RISK_NO_FILES.fill(agents=without_files)
    limit = snapshot.notes_limit(access, team.lead)
    notes = {change.path: change.after.decode() for change in files if change.kind == "notes" and change.after}
    yield from (
        doctor_texts.DRIFT_BLOCK_CUT.fill(path=path, limit=limit) for path in notes if is_cut(path, notes[path], limit)
    )
