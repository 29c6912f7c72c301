"""Who can reach whom, and why not."""

from linters.base.values import Json
from setup_wizard.access.gates import Access
from setup_wizard.core.messages import common_texts, detect_texts, doctor_texts
from setup_wizard.diagnosis.refusals import Refusal
from setup_wizard.diagnosis.reports import Examination
from setup_wizard.ui.terminal import BAD, CAUTION, FAINT, GOOD, Terminal

MATRIX_AGENTS = 12


def show_examination(terminal: Terminal, found: Examination) -> None:
    access, gateway_state, has_record, lead, members, _, refusals, drift, wider, shut = found
    terminal.show(detect_texts.GATEWAY.fill(state=gateway_state), colour=FAINT)
    if access.release.version is None:
        terminal.show(doctor_texts.NO_RELEASE, colour=CAUTION)
    show_matrix(terminal, access, [lead, *members])
    terminal.heading(doctor_texts.REFUSALS.fill(lead=lead))
    show_refusals(terminal, lead, refusals)
    if not refusals:
        terminal.bullets([])
    terminal.heading(doctor_texts.DRIFT)
    terminal.bullets(drift if has_record or drift else [doctor_texts.NO_RECORD], colour=CAUTION if drift else None)
    terminal.heading(doctor_texts.WIDER)
    terminal.bullets(wider, colour=CAUTION)
    terminal.show()

    if not shut:
        verdict = doctor_texts.OPEN if members else detect_texts.FOUND_ONE_AGENT
        terminal.show(verdict.fill(lead=lead), colour=GOOD if members else None)


def examination_document(found: Examination) -> dict[str, Json]:
    routes = [
        {"from": found.lead, "to": target, "allowed": allowed, "blocked_by": blocked_by, "gateway_allowed": probed}
        for target, allowed, blocked_by, probed in found.routes
    ]
    return {"routes": routes, "refusals": [refusal._asdict() for refusal in found.refusals]} | {
        name: [{"code": note.code.partition(".")[2], "message": note} for note in notes]
        for name, notes in (("drift", found.drift), ("wider", found.wider))
    }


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
