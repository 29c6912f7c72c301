"""Who can reach whom, and why not."""

from setup_wizard.core.message import Message
from setup_wizard.planning.access import Access
from setup_wizard.planning.refusals import Refusal
from setup_wizard.ui.terminal import BAD, FAINT, Terminal

MATRIX_AGENTS = 12


def show_matrix(terminal: Terminal, access: Access, first: list[str]) -> None:
    agents = [access.roster.agents[id] for id in dict.fromkeys([*first, *access.roster.agents])]
    shown = agents[:MATRIX_AGENTS]

    def cell(source: str, target: str) -> object:
        return "-" if source == target else Message("doctor.no" if access.blocks(source, target) else "doctor.yes")

    terminal.heading(Message("doctor.matrix"))
    rows = [[source.label, *(cell(source.id, target.id) for target in shown)] for source in shown]
    terminal.table([Message("doctor.corner"), *(agent.name for agent in shown)], rows)
    if len(agents) > len(shown):
        terminal.say(Message("doctor.matrix_cut", shown=len(shown), all=len(agents)), 1, FAINT)


def show_refusals(terminal: Terminal, lead: str, refusals: list[Refusal], indent: int = 1) -> None:
    for refusal in refusals:
        place = refusal.place or Message("doctor.by_default")
        terminal.bullets([Message("doctor.setting", setting=refusal.setting, place=place)], indent, BAD)
        terminal.say(Message("doctor.stops", lead=lead, targets=refusal.targets, why=refusal.why), indent + 1)
        terminal.say(Message("fix", text=refusal.fix), indent + 1)
