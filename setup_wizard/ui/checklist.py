"""The checklist of Phase 2, sections A to I."""

from typing import NamedTuple

from linters.base.text import Text
from setup_wizard.core.files import FileChange
from setup_wizard.core.messages import checklist_texts, common_texts, question_texts
from setup_wizard.core.team import Member, Team
from setup_wizard.planning.draft import Change
from setup_wizard.planning.plan import Plan
from setup_wizard.ui.detection_report import show_settings
from setup_wizard.ui.diff import show_change
from setup_wizard.ui.proof_report import session_label, task_for
from setup_wizard.ui.terminal import CAUTION, FAINT, Terminal


class Checklist(NamedTuple):
    team: Team
    lead_label: str
    tested: list[Member]
    environment: list[Text]
    plan: Plan


def show_checklist(terminal: Terminal, checklist: Checklist) -> None:
    team, plan = checklist.team, checklist.plan
    terminal.heading(checklist_texts.SECTION_A)
    terminal.bullets([checklist_texts.LEAD.fill(agent=checklist.lead_label), *map(_member_line, team.members)])
    terminal.heading(checklist_texts.SECTION_B)
    terminal.bullets(
        [checklist_texts.FLOW_ONE_WAY, question_texts.RESULTS[team.results], question_texts.MODES[team.mode]]
    )
    terminal.heading(checklist_texts.SECTION_C)
    terminal.bullets([*map(_skills_line, team.members), *[checklist_texts.PLAYBOOKS] * team.playbooks])
    terminal.heading(checklist_texts.SECTION_D)
    terminal.bullets(checklist.environment)
    terminal.heading(checklist_texts.SECTION_E)
    show_changes(terminal, plan.settings, plan.files)
    terminal.heading(checklist_texts.SECTION_F)
    terminal.bullets([common_texts.PAIR.fill(name=member.name, value=session_label(member)) for member in team.members])
    terminal.heading(checklist_texts.SECTION_G)
    terminal.bullets([risk.problem for risk in plan.risks], colour=CAUTION)
    terminal.heading(checklist_texts.SECTION_H)
    terminal.bullets([common_texts.PAIR.fill(name=member.name, value=task_for(member)) for member in checklist.tested])
    terminal.show(checklist_texts.FILE_TASK, 1)
    terminal.heading(checklist_texts.SECTION_I)
    terminal.show(checklist_texts.ROUTING, 1)
    for change in plan.later_files:
        show_change(terminal, change)


def show_changes(terminal: Terminal, settings: list[Change], files: list[FileChange]) -> None:
    show_settings(terminal, settings)
    if files:
        terminal.show()
        terminal.show(checklist_texts.DIFF_MASKED, 1, FAINT)
    for change in files:
        show_change(terminal, change)


def _member_line(member: Member) -> Text:
    line = checklist_texts.MEMBER.fill(name=member.name, id=member.id, role=member.role)
    return checklist_texts.WITH_MODEL.fill(line=line, model=member.model) if member.model else line


def _skills_line(member: Member) -> Text:
    key = (
        question_texts.SKILLS_REPLACED
        if member.replace_skills
        else question_texts.SKILLS_ADDED
        if member.skills
        else question_texts.SKILLS_UNCHANGED
    )
    return common_texts.PAIR.fill(name=member.name, value=key.fill(skills=member.skills or common_texts.NOTHING))
