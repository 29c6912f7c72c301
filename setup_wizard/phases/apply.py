"""Phase 4: write the plan, see that the gateway takes it, and set up the delegation sessions."""

from msgspec.structs import replace

from linters.base.errors import ToolkitError
from linters.base.text import LANGUAGES, Problem, render
from setup_wizard.core.errors import GatewayError
from setup_wizard.core.files import FileChange
from setup_wizard.core.messages import gateway_texts, plan_texts, store_texts
from setup_wizard.core.team import Member, Record, RecordedTeam
from setup_wizard.gateway import launcher, probe, sessions
from setup_wizard.gateway.connection import Connection
from setup_wizard.phases.back_up import BackedUpWriter
from setup_wizard.phases.detect import read_again
from setup_wizard.planning.links import lead_session_key
from setup_wizard.planning.marked_block import BEGIN
from setup_wizard.planning.records import record_changes
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.planning.workspace_files import files_with_block
from setup_wizard.proof.reload import Expectation, RejectedError, confirm_in_force
from setup_wizard.store.state import clear_progress
from setup_wizard.store.transaction import write_all
from setup_wizard.ui.checklist import session_label
from setup_wizard.ui.prompter import Prompter


def apply(
    prompter: Prompter,
    connection: Connection,
    snapshot: Snapshot,
    writer: BackedUpWriter,
    files: list[FileChange],
    expected: Expectation,
) -> Snapshot:
    """Returns the install as it is afterwards. If OpenClaw refuses the new config, every file is put back."""
    writer.write(files)
    written = read_again(snapshot)
    try:
        if connection.answers:
            confirm_in_force(prompter, connection, written, expected, earlier_config=snapshot.config.value)
        elif connection.enabled and any(change.kind == "config" for change in files):
            _validate_without_gateway(connection, written)
    except RejectedError as rejection:
        if not any(change.kind == "config" for change in files):
            raise
        # OpenClaw may already have put its last good config in place of ours.
        still_ours = [change.reversed() for change in files if snapshot.read(change.path) == change.after]
        write_all(snapshot.install.wizard_dir, still_ours)
        clear_progress(snapshot.install.wizard_dir)
        raise ToolkitError(store_texts.WRITE_REJECTED.fill(problems=rejection.problems)) from None
    return written


def _validate_without_gateway(connection: Connection, snapshot: Snapshot) -> None:
    if problems := launcher.config_problems(snapshot.install):
        raise RejectedError([connection.redact(problem) for problem in problems])


def set_up_sessions(
    prompter: Prompter, connection: Connection, snapshot: Snapshot, whole: Record, writer: BackedUpWriter
) -> Snapshot:
    record = whole.teams[0]
    gateway, access, lead = connection.gateway(), snapshot.access, record.team.lead
    present = [member for member in record.team.members if member.id in access.roster.agents]
    record = replace(
        record,
        sessions=record.sessions
        | {member.id: _session_for(prompter, connection, record, member) for member in present},
    )
    if gateway.supports("sessions.create"):
        label = render(gateway_texts.SESSION_TEST_LABEL, record.team.language)
        sessions.create_session(gateway, lead, lead_session_key(lead), label)
    writer.write(record_changes(snapshot, access, whole.with_team(record)))
    if problem := unseen_notes(connection, snapshot, lead):
        raise ToolkitError(problem)
    return snapshot._replace(record=whole.with_team(record))


def unseen_notes(connection: Connection, snapshot: Snapshot, lead: str) -> Problem | None:
    """A gateway that was started with another environment can have the lead's workspace somewhere else."""
    gateway = connection.gateway()
    for path in files_with_block(snapshot, snapshot.access, lead) if gateway.supports("agents.files.get") else ():
        if path.name in snapshot.release.notes_files and BEGIN not in probe.workspace_file(gateway, lead, path.name):
            return plan_texts.NOTES_UNSEEN.fill(path=path, workspace=probe.workspaces(gateway).get(lead, ""))
    return None


def _session_for(prompter: Prompter, connection: Connection, record: RecordedTeam, member: Member) -> str:
    gateway, key = connection.gateway(), record.sessions[member.id]
    label = render(session_label(member), record.team.language)
    existing = sessions.persistent_sessions(gateway, member.id)
    labels = {render(session_label(member), language) for language in LANGUAGES}
    found = [s.key for s in existing if s.key == key] or [s.key for s in existing if s.label in labels]
    if found:
        return found[0]
    if not gateway.supports("sessions.create"):
        return _session_made_by_hand(prompter, connection, member, label, {session.key for session in existing})
    sessions.create_session(gateway, member.id, key, label)
    prompter.terminal.tell(gateway_texts.SESSION_CREATED.fill(label=label, key=key))
    return key


def _session_made_by_hand(
    prompter: Prompter, connection: Connection, member: Member, label: str, earlier: set[str]
) -> str:
    steps = gateway_texts.SESSION_BY_HAND.fill(name=member.name, label=label)
    if not prompter.terminal.interactive:
        raise GatewayError(gateway_texts.SESSION_NEEDS_PERSON.fill(steps=steps))
    prompter.terminal.tell(steps)
    while True:
        prompter.typed_line(gateway_texts.ASK_DONE)
        new = [
            s
            for s in sessions.persistent_sessions(connection.gateway(), member.id)
            if s.label == label or s.key not in earlier
        ]
        if new:
            return min(new, key=lambda session: session.label != label).key
        prompter.terminal.tell(gateway_texts.SESSION_NOT_FOUND.fill(name=member.name))
