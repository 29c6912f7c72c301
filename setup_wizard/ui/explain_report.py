"""The causes of a pasted error."""

from linters.base.values import Json
from setup_wizard.core.messages import common_texts, explain_texts
from setup_wizard.diagnosis.reports import Explanation
from setup_wizard.ui.doctor_report import show_refusals
from setup_wizard.ui.terminal import Terminal


def show_explanations(terminal: Terminal, explanations: list[Explanation]) -> None:
    for cause, lead, refusals, notes in explanations:
        terminal.heading(common_texts.CAUSE.fill(text=cause))
        terminal.show(common_texts.FIX.fill(text=cause.next_step))
        if refusals or notes:
            terminal.show(explain_texts.YOURS)
            show_refusals(terminal, lead, refusals)
        if notes:
            terminal.bullets(notes)


def explanations_document(explanations: list[Explanation]) -> dict[str, Json]:
    matches = [
        {"code": cause.code, "cause": cause, "fix": cause.next_step}
        | {"refusals": [refusal._asdict() for refusal in refusals], "notes": notes}
        for cause, _, refusals, notes in explanations
    ]
    return {"matches": matches}
