"""Histories in which something looks like a delegation and is not. The live tests supply the real ones."""

import json

import pytest

from setup_wizard.core.messages import proof_texts
from setup_wizard.core.outcome import Failure, result_problem
from setup_wizard.gateway.evidence import Evidence
from setup_wizard.proof.delegation import traced

LEAD, TARGET = "agent:main:test", "agent:writer:delegation"


def said(role, text, source=None):
    provenance = {"provenance": {"kind": "inter_session", "sourceSessionKey": source}} if source else {}
    return {"role": role, "content": [{"type": "text", "text": text}], **provenance}


def sent(token, **result):
    call = {"type": "toolCall", "id": token, "name": "sessions_send", "arguments": {"message": token}}
    return [
        said("user", f"Send {token}"),
        {"role": "assistant", "content": [call]},
        {**said("toolResult", json.dumps(result)), "toolCallId": token},
    ]


def evidence(lead, target):
    return Evidence("T2", LEAD, lead, TARGET, target)


def test_an_earlier_run_proves_nothing():
    seen = evidence(sent("T1", status="ok", reply="T1"), [said("user", "T1", LEAD), said("assistant", "T1")])
    assert (seen.send, seen.arrived, seen.answer, seen.returned_at) == (None, False, "", None)


def test_the_incoming_task_is_not_the_targets_answer():
    seen = evidence(sent("T2", status="ok"), [said("assistant", "T2 task", LEAD)])
    assert (seen.arrived, seen.answer, seen.returned_at) == (True, "", None)


@pytest.mark.parametrize("source", [None, "agent:coder:main"])
def test_a_task_from_somebody_else_did_not_come_from_the_lead(source):
    assert not evidence([], [said("user", "T2 task", source), said("assistant", "T2 done")]).arrived


def test_an_answer_that_comes_after_the_timeout_has_returned():
    lead = [*sent("T2", status="timeout"), said("assistant", "Sent")]
    assert evidence(lead, []).returned_at is None
    late = evidence([*lead, said("user", "T2 done", TARGET), said("assistant", "It is done")], [])
    assert (late.returned_at, late.lead_reported, late.echoes) == (4, True, 0)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("SUCCESS\nT2 fine", None),
        ("\ufeff**Success**\r\nT2", None),
        (" \n", "file_empty"),
        ("ERROR\nT2 SUCCESS was near", "file_error"),
        ("T2\nSUCCESS", "file_malformed"),
        ("SUCCESS\nT1", "file_stale"),
    ],
)
def test_a_result_file(text, problem):
    assert getattr(result_problem(text, "T2"), "code", None) == problem


@pytest.mark.parametrize("cause", [proof_texts.SEND_ERROR, proof_texts.LEAD_ERROR, proof_texts.TARGET_ERROR])
def test_a_stuck_gateway_database_is_not_blamed_on_a_model(cause):
    assert traced(Failure(cause, "Agent database cleanup failed")).code == "gateway_database"
    assert traced(Failure(cause, "429 quota exceeded")).code == cause.code
