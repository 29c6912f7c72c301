"""The checklist of Phase 2, sections A to I."""

from typing import NamedTuple

from setup_wizard.core.files import FileChange
from setup_wizard.core.message import Message
from setup_wizard.core.team import Member, Team
from setup_wizard.planning.draft import Change
from setup_wizard.ui.detection_report import show_settings
from setup_wizard.ui.diff import show_change
from setup_wizard.ui.terminal import CAUTION, FAINT, Terminal


class Checklist(NamedTuple):
    """`later_files` are written in Phase 6, and only if the tests pass."""

    team: Team
    lead_label: str
    tested: list[Member]
    environment: list[Message]
    settings: list[Change]
    files: list[FileChange]
    later_files: list[FileChange]
    risks: list[Message]


def session_label(member: Member) -> Message:
    # Older gateways take 64 characters at most.
    return Message("session.label", name=member.name[:24])


def task_for(member: Member) -> Message:
    return Message(f"task.{member.kind}")


def show_checklist(terminal: Terminal, checklist: Checklist) -> None:
    team = checklist.team
    terminal.heading(Message("checklist.a"))
    terminal.bullets([Message("checklist.lead", agent=checklist.lead_label), *map(_member_line, team.members)])
    terminal.heading(Message("checklist.b"))
    terminal.bullets([Message("flow.one_way"), Message(f"results.{team.results}"), Message(f"mode.{team.mode}")])
    terminal.heading(Message("checklist.c"))
    terminal.bullets([*map(_skills_line, team.members), *[Message("checklist.playbooks")] * team.playbooks])
    terminal.heading(Message("checklist.d"))
    terminal.bullets(checklist.environment)
    terminal.heading(Message("checklist.e"))
    show_changes(terminal, checklist.settings, checklist.files)
    terminal.heading(Message("checklist.f"))
    terminal.bullets([Message("pair", name=member.name, value=session_label(member)) for member in team.members])
    terminal.heading(Message("checklist.g"))
    terminal.bullets(checklist.risks, colour=CAUTION)
    terminal.heading(Message("checklist.h"))
    terminal.bullets([Message("pair", name=member.name, value=task_for(member)) for member in checklist.tested])
    terminal.say(Message("checklist.file_task"), 1)
    terminal.heading(Message("checklist.i"))
    terminal.say(Message("checklist.routing"), 1)
    for change in checklist.later_files:
        show_change(terminal, change)


def show_changes(terminal: Terminal, settings: list[Change], files: list[FileChange]) -> None:
    show_settings(terminal, settings)
    if files:
        terminal.say()
        terminal.say(Message("diff.masked"), 1, FAINT)
    for change in files:
        show_change(terminal, change)


def _member_line(member: Member) -> Message:
    line = Message("checklist.member", name=member.name, id=member.id, role=member.role)
    return Message("checklist.with_model", line=line, model=member.model) if member.model else line


def _skills_line(member: Member) -> Message:
    key = "skills.replaced" if member.replace_skills else "skills.added" if member.skills else "skills.unchanged"
    return Message("pair", name=member.name, value=Message(key, skills=member.skills or Message("nothing")))
