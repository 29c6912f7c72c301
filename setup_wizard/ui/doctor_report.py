"""Who can reach whom, and why not."""

from setup_wizard.access.gates import Access
from setup_wizard.core.messages import common_texts, doctor_texts
from setup_wizard.diagnosis.refusals import Refusal
from setup_wizard.ui.terminal import BAD, FAINT, Terminal

MATRIX_AGENTS = 12


def show_matrix(terminal: Terminal, access: Access, first: list[str]) -> None:
    agents = [access.roster.agents[id] for id in dict.fromkeys([*first, *access.roster.agents])]
    shown = agents[:MATRIX_AGENTS]

    def cell(source: str, target: str) -> object:
        return "-" if source == target else doctor_texts.NO if access.blocks(source, target) else doctor_texts.YES

    terminal.heading(doctor_texts.MATRIX)
    rows = [[source.label, *(cell(source.id, target.id) for target in shown)] for source in shown]
    terminal.table([doctor_texts.CORNER, *(agent.name for agent in shown)], rows)
    if len(agents) > len(shown):
        terminal.show(doctor_texts.MATRIX_CUT.fill(shown=len(shown), all=len(agents)), 1, FAINT)


def show_refusals(terminal: Terminal, lead: str, refusals: list[Refusal], indent: int = 1) -> None:
    for refusal in refusals:
        place = refusal.place or doctor_texts.BY_DEFAULT
        terminal.bullets([doctor_texts.SETTING.fill(setting=refusal.setting, place=place)], indent, BAD)
        terminal.show(doctor_texts.STOPS.fill(lead=lead, targets=refusal.targets, why=refusal.why), indent + 1)
        terminal.show(common_texts.FIX.fill(text=refusal.fix), indent + 1)
