"""The second test: a short timeout, then polling for a result file, with the history as the fallback."""

import time
from pathlib import Path

from linters.base.files import read_file
from setup_wizard.core.messages import proof_texts
from setup_wizard.core.outcome import Failure, result_problem
from setup_wizard.gateway.evidence import Evidence
from setup_wizard.proof import delegation as pace
from setup_wizard.proof.delegation import Delegation, turn_is_over
from setup_wizard.store.state import discard_result

SHORT_TIMEOUT = 10
STILL_WRITING_SECONDS = 20.0


def run_file_task(delegation: Delegation, folder: Path) -> str | Failure:
    """Returns where a good result was found: `file` or `history`."""
    # The name is new for each task, so no file of an earlier one can be taken for its result.
    path = folder / f"{delegation.token}.txt"
    task = proof_texts.TASK_FILE.fill(token=delegation.token, path=path.as_posix())
    if failure := delegation.send(task, SHORT_TIMEOUT):
        return failure
    evidence = _poll(delegation, path)
    on_disk = _content(path)
    text = _result(on_disk, evidence)
    if text is None:
        return delegation.target_failure(evidence) or Failure(proof_texts.FILE_MISSING, path)
    if code := result_problem(text, delegation.token):
        return Failure(code, path)
    discard_result(path)
    return "history" if on_disk is None else "file"


def _poll(delegation: Delegation, path: Path) -> Evidence:
    over_since: float | None = None

    def has_result(evidence: Evidence) -> bool:
        nonlocal over_since
        text = _result(_content(path), evidence)
        problem = proof_texts.FILE_MISSING if text is None else result_problem(text, delegation.token)
        if problem in (None, proof_texts.FILE_ERROR):
            return True
        if over_since is None and turn_is_over(evidence):
            over_since = time.monotonic()
        patience = STILL_WRITING_SECONDS if problem == proof_texts.FILE_EMPTY else pace.QUIET_SECONDS
        return over_since is not None and time.monotonic() - over_since >= patience

    return delegation.wait_until(has_result, pace.ANSWER_SECONDS)


def _result(on_disk: str | None, evidence: Evidence) -> str | None:
    """A gateway in a container writes files that cannot be seen from here."""
    return evidence.written if on_disk is None else on_disk


def _content(path: Path) -> str | None:
    data = read_file(path)
    return None if data is None else data.decode(errors="replace")
