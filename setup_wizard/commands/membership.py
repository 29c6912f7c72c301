"""Taking one agent out of the team, with the access that the wizard gave it. The agent itself stays."""

from linters.base.errors import InputError
from linters.base.values import folded, list_at, object_at, text_at
from setup_wizard.access.gates import Access
from setup_wizard.core.messages import run_texts
from setup_wizard.core.team import Progress, Record
from setup_wizard.phases import confirm
from setup_wizard.phases.apply import apply
from setup_wizard.phases.back_up import BackedUpWriter, check_config_unchanged, settle_earlier_writes
from setup_wizard.phases.detect import inspect, refuse_remote
from setup_wizard.planning.plan import Snapshot, plan_removal
from setup_wizard.proof.reload import Expectation
from setup_wizard.run import Run
from setup_wizard.store.state import clear_progress, locked, read_progress, save_progress
from setup_wizard.ui.checklist import show_changes
from setup_wizard.ui.terminal import CAUTION


def remove_agent(run: Run, typed: str) -> None:
    install = run.find_install()
    settle_earlier_writes(run, install)
    snapshot, gateway_state = inspect(run, install)
    refuse_remote(snapshot)
    record = snapshot.record
    if record is None:
        raise InputError(run_texts.NO_TEAM.fill(path=install.config_path))
    member, lead = _member(record, typed), record.team.lead
    plan = plan_removal(snapshot, record, member)
    after = Access(plan.config, snapshot.release)
    present = [agent for agent in dict.fromkeys([member, *record.team.member_ids]) if agent in after.roster.agents]
    expected = Expectation(lead, present) if lead in after.roster.agents else Expectation(after.roster.default.id, [])

    confirm.check_writable(plan.files)
    run.terminal.heading(run_texts.REMOVE_TITLE.fill(agent=member))
    show_changes(run.terminal, plan.settings, plan.files)
    confirm.describe_plan(run, plan)
    if member in expected.targets and not after.blocks(lead, member):
        run.terminal.show(run_texts.REMOVE_STILL_OPEN.fill(agent=member, lead=lead), 1, CAUTION)
    if not confirm.go_ahead(run):
        return
    with locked(install.wizard_dir):
        check_config_unchanged(snapshot)
        writer = BackedUpWriter(run, install, "remove-agent")
        writer.back_up(plan.files)
        _drop_from_unfinished_run(snapshot, record, member)
        apply(run, snapshot, writer, plan.files, expected)
    if not run.link.answers:
        run.terminal.tell(run_texts.NOT_CHECKED.fill(reason=gateway_state), CAUTION)
    run.terminal.show(run_texts.REMOVE_DONE.fill(agent=member))


def _member(record: Record, typed: str) -> str:
    """An agent that has left the team may still hold access that the wizard gave."""
    team = record.team
    wanted = team.find(typed) or folded(typed)
    if wanted == team.lead:
        raise InputError(run_texts.REMOVE_LEAD.fill(id=typed))
    if wanted in team.member_ids or any(wanted in grant.added for grant in record.grants):
        return wanted
    raise InputError(run_texts.REMOVE_NOT_IN_TEAM.fill(id=typed, known=team.member_ids))


def _drop_from_unfinished_run(snapshot: Snapshot, record: Record, member: str) -> None:
    """Otherwise resuming that run would bring the agent back."""
    folder = snapshot.install.wizard_dir
    progress = read_progress(folder)
    if progress is None:
        return
    agents = {id: answers for id, answers in object_at(progress.answers, "agents").items() if id != member}
    if not agents or (progress.newcomer == member and record.rules):
        clear_progress(folder)
        return
    rules, find = dict(object_at(progress.answers, "rules")), record.team.find
    rules["routes"] = [row for row in list_at(rules, "routes") if find(text_at(row, "agent")) != member] or None
    if find(text_at(rules, "unmatched")) == member:
        del rules["unmatched"]
    answers = progress.answers | {"agents": agents, "rules": rules}
    save_progress(folder, Progress(answers, progress.assume_defaults, backup=None))
