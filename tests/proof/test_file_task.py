"""Polling for a result file, as it changes from one look to the next."""

import re
from pathlib import Path

import pytest

from setup_wizard.gateway.evidence import Evidence
from setup_wizard.proof import delegation, file_task


class Writing(delegation.Delegation):
    """A member whose turn is over, and whose file has the next content at each look."""

    def __init__(self, contents):
        super().__init__(None, None, "main", "writer", "agent:writer:delegation")
        self._contents = iter(contents)

    def send(self, task, timeout_seconds):
        self.path = Path(task.values["path"])

    def evidence(self):
        if (content := next(self._contents, None)) is not None:
            self.path.write_text(content.format(token=self.token))
        source = {"kind": "inter_session", "sourceSessionKey": "lead"}
        turn = [{"content": self.token, "provenance": source}, {"role": "assistant", "stopReason": "stop"}]
        return Evidence(self.token, "lead", [], "target", turn)


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(delegation, "POLL_SECONDS", 0)
    monkeypatch.setattr(delegation, "QUIET_SECONDS", 0)


@pytest.mark.parametrize(
    ("contents", "expected"),
    [
        (["", "", "SUCCESS\n{token}"], "file"),
        (["ERROR\n{token} no ink"], "file_error"),
        (["Done! {token}"], "file_malformed"),
        ([], "file_missing"),
    ],
)
def test_the_outcome(tmp_path, contents, expected):
    (tmp_path / "result.txt").write_text("SUCCESS\nof an earlier task")
    found = file_task.run_file_task(Writing(contents), tmp_path)
    assert getattr(found, "code", found) == expected
    kept = [path for path in tmp_path.iterdir() if re.fullmatch(r"T\w+\.txt", path.name)]
    assert len(kept) == (expected in ("file_error", "file_malformed"))


def test_a_file_that_stays_empty_fails_in_the_end(tmp_path, monkeypatch):
    monkeypatch.setattr(file_task, "STILL_WRITING_SECONDS", 0)
    assert file_task.run_file_task(Writing([""]), tmp_path).code == "file_empty"


def test_a_result_in_the_history_is_taken_though_the_turn_shows_no_end(tmp_path):
    class Unseen(Writing):
        def evidence(self):
            assert next(self._contents, None), "looked a second time"
            arguments = {"path": str(self.path), "content": f"SUCCESS\n{self.token}"}
            turn = [
                {"content": self.token, "provenance": {"kind": "inter_session", "sourceSessionKey": "lead"}},
                {"content": [{"type": "toolCall", "id": "1", "name": "write", "arguments": arguments}]},
                {"role": "toolResult", "toolCallId": "1"},
            ]
            return Evidence(self.token, "lead", [], "target", turn)

    assert file_task.run_file_task(Unseen(["one look"]), tmp_path) == "history"
