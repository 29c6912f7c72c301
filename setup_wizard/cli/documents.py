"""The JSON of a run. Programs read these keys, so none is ever renamed."""

from linters.base.values import Json
from setup_wizard.commands.result import RunResult
from setup_wizard.ui.detection_report import settings_document
from setup_wizard.ui.proof_report import outcome_document


def run_document(result: RunResult) -> dict[str, Json]:
    document: dict[str, Json] = {"tests": [outcome_document(outcome) for outcome in result.outcomes]}
    if plan := result.plan:
        files = [str(change.path) for change in plan.files]
        document |= {
            "changes": settings_document(plan.settings),
            "files": files,
            "risks": [risk.problem for risk in plan.risks],
        }
    return document
