"""Taking one agent out of the team, with the access that the wizard gave it. The agent itself stays."""

from linters.base.errors import InputError
from linters.base.values import folded, list_at, object_at, text_at
from setup_wizard.access.gates import Link
from setup_wizard.commands.setup import RunResult
from setup_wizard.core.messages import run_texts
from setup_wizard.core.options import Options
from setup_wizard.core.team import Progress, Record, RecordedTeam
from setup_wizard.gateway.connection import Connection
from setup_wizard.phases import confirm
from setup_wizard.phases.apply import apply
from setup_wizard.phases.back_up import BackedUpWriter, check_config_unchanged, settle_earlier_writes
from setup_wizard.phases.detect import find_install, inspect, refuse_remote
from setup_wizard.planning.plan import plan_removal
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.store.state import clear_progress, locked, read_progress, save_progress
from setup_wizard.ui.checklist import show_changes
from setup_wizard.ui.prompter import Prompter
from setup_wizard.ui.terminal import CAUTION


def remove_agent(options: Options, prompter: Prompter, connection: Connection, typed: str) -> RunResult:
    result = RunResult()
    with result.keeping_error():
        install = find_install(options, prompter)
        settle_earlier_writes(prompter.terminal, install, options.dry_run)
        snapshot, gateway_state = inspect(connection, install, options.openclaw_version)
        refuse_remote(snapshot)
        if snapshot.record is None:
            raise InputError(run_texts.NO_TEAM.fill(path=install.config_path))
        record = snapshot.teams[0]
        member, lead = _member(snapshot.record, typed), record.team.lead
        plan = plan_removal(snapshot, member)
        expected = [Link(lead, agent, record.team.via) for agent in record.team.member_ids]

        confirm.check_writable(plan.files)
        prompter.terminal.heading(run_texts.REMOVE_TITLE.fill(agent=member))
        show_changes(prompter.terminal, plan.settings, plan.files)
        result.plan = plan
        prompter.terminal.bullets([risk.problem for risk in plan.risks], colour=CAUTION)
        if not confirm.go_ahead(prompter, options.dry_run):
            return result
        with locked(install.wizard_dir):
            check_config_unchanged(snapshot)
            writer = BackedUpWriter(prompter.terminal, install, snapshot.release, "remove-agent", result)
            writer.back_up(plan.files)
            _drop_from_unfinished_run(snapshot, record, member)
            apply(prompter, connection, snapshot, writer, plan.files, expected)
        if not connection.answers:
            prompter.terminal.tell(run_texts.NOT_CHECKED.fill(reason=gateway_state), CAUTION)
        prompter.terminal.show(run_texts.REMOVE_DONE.fill(agent=member))
    return result


def _member(record: Record, typed: str) -> str:
    """An agent that has left the team is no error: it may still hold access."""
    team = record.teams[0].team
    wanted = team.find(typed) or folded(typed)
    if wanted == team.lead:
        raise InputError(run_texts.REMOVE_LEAD.fill(id=typed))
    if wanted in team.member_ids or wanted in record.former:
        return wanted
    raise InputError(run_texts.REMOVE_NOT_IN_TEAM.fill(id=typed, known=team.member_ids))


def _drop_from_unfinished_run(snapshot: Snapshot, record: RecordedTeam, member: str) -> None:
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
