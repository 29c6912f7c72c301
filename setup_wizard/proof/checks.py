"""The test of one link: what can be known for free, then a question, and a file task where the lead polls."""

from linters.base.text import Problem, Text, verbatim
from linters.openclaw.releases import Release
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.finding import Finding
from setup_wizard.core.outcome import TASKS, Checks, Outcome, failed
from setup_wizard.gateway.client import Gateway
from setup_wizard.gateway.errors import install
from setup_wizard.gateway.errors.matching import errors_in
from setup_wizard.gateway.history.entries import last_error
from setup_wizard.gateway.history.transcript import agent_of
from setup_wizard.proof.delegation import TrialTask
from setup_wizard.proof.evidence import Evidence, shows_something
from setup_wizard.proof.file_task import run_file_task
from setup_wizard.proof.free_checks import NO_AGENT, block_failure, refusal_of, unreadable_results
from setup_wizard.proof.model_failures import LEAD_ERROR, TARGET_TIMEOUT, explained
from setup_wizard.proof.session_setup import open_test_chat
from setup_wizard.proof.side_by_side import GATEWAY_DATABASE, NOT_RETURNED, Waiting
from setup_wizard.proof.trial import Trial

TASK_QUICK = Text(
    "{token} {task} Answer in one line that starts with {token} .", "{token} {task} 请用一行回答，并以 {token} 开头。"
)
SKIP_REPEATS = Text(
    " If it comes again after you have told me, answer only REPLY_SKIP.",
    "告诉我之后如果它再次到达，只回答 REPLY_SKIP。",
)
TARGET_SILENT = Problem(
    "The task arrived, but the model of {agent} answered nothing.",
    "任务已送达，但 {agent} 的模型没有任何回答。",
    Text("Chat with {agent} to see whether its model works.", "请直接和 {agent} 对话，看看它的模型是否正常。"),
    code="target_silent",
)
NO_TOKEN = Problem(
    "The answer of {agent} lacks this test's token, so it may not be about this task.",
    "{agent} 的回答里没有本次测试的标记，无法确认它答的是这个任务。",
    Text(
        "Try again, or give {agent} a model that follows instructions better.",
        "请再试一次，或给 {agent} 换一个更听指令的模型。",
    ),
    code="no_token",
)
NOT_LISTED = Problem(
    "The gateway does not list the session of {agent}, so the app will not show it.",
    "网关的会话列表里没有 {agent} 的会话，应用界面里也就看不到。",
    Text("`setup-wizard test` creates it again.", "`setup-wizard test` 会重新创建。"),
    code="not_listed",
)
LEAD_SILENT = Problem(
    "The answer came back, but the lead showed nothing of it.",
    "回答已返回，但主 Agent 没有把它显示出来。",
    Text("Check the lead's model, and try again.", "请检查主 Agent 的模型后再试。"),
    code="lead_silent",
)


_SHOWN_CHARACTERS = 120


def run_trial(gateway: Gateway, snapshot: Snapshot, trial: Trial) -> Waiting[Outcome]:
    if trial.link.member not in snapshot.access.roster.agents:
        return trial.untested._replace(failure=failed(NO_AGENT))
    open_test_chat(gateway, trial)
    if failure := refusal_of(gateway, snapshot.access, trial) or unreadable_results(gateway, trial):
        return trial.untested._replace(failure=failure)
    outcome = yield from _ask_question(gateway, snapshot, trial)
    if outcome.passed:
        outcome = yield from _ask_for_file(gateway, trial, outcome, snapshot.release)
    # The gateway reports a fault of its own database as if a model had failed.
    detail = outcome.failure.problem.values["detail"] if outcome.failure else ""
    if any(known.cause is install.DATABASE for known in errors_in(str(detail))):
        return outcome._replace(failure=failed(GATEWAY_DATABASE, detail))
    return outcome


def _ask_question(gateway: Gateway, snapshot: Snapshot, trial: Trial) -> Waiting[Outcome]:
    question = TrialTask(gateway, trial)
    task = TASK_QUICK.fill(token=question.token, task=TASKS[trial.untested.member.kind])
    if failure := (yield from question.hand_over(task, trial.wait_seconds, _remark(trial, snapshot.release))):
        return trial.untested._replace(failure=failure)
    evidence = yield from question.until(lambda seen: seen.member_finished, question.answer_seconds)
    if evidence.member_finished and not evidence.executed:
        # The gateway may try again, or turn to a fallback model.
        evidence = yield from question.settle()
    if evidence.executed:
        evidence = yield from question.await_report()
        # An answer that the lead waited for reaches it again as a message, which is where echoes start.
        if trial.wait_seconds:
            evidence = yield from question.settle()
    checks = _checks(question, evidence)
    return trial.untested._replace(
        session_key=evidence.member_key,
        checks=checks,
        answer=gateway.redact(evidence.answer)[:_SHOWN_CHARACTERS],
        echoes=evidence.echoes,
        failure=_first_failure(gateway, question, evidence, checks)
        or block_failure(gateway, snapshot, trial, evidence.lead_key),
    )


def _ask_for_file(gateway: Gateway, trial: Trial, outcome: Outcome, release: Release) -> Waiting[Outcome]:
    if trial.result_folder is None:
        return outcome._replace(file_task="skipped")
    task = TrialTask(gateway, trial)
    found = yield from run_file_task(task, trial.result_folder, release)
    outcome = outcome._replace(echoes=outcome.echoes + (yield from task.settle()).echoes)
    if isinstance(found, Finding):
        return outcome._replace(file_task="failed", failure=found)
    return outcome._replace(file_task=found)


def _remark(trial: Trial, release: Release) -> Text:
    """A lead with no block has nothing else to tell it how to end an echo."""
    return (
        SKIP_REPEATS if release.has_reply_steps and trial.link.via == "send" and not trial.has_block else verbatim("")
    )


def _checks(question: TrialTask, evidence: Evidence) -> Checks:
    if not evidence.executed:
        return Checks(sent=evidence.arrived)
    since = question.after_return(evidence)
    return Checks(
        sent=True,
        executed=True,
        returned=since is not None,
        visible_to_agent=question.listed(evidence.member_key) is not None,
        visible_to_lead=shows_something(since or []) and question.listed(evidence.lead_key) is not None,
    )


def _first_failure(gateway: Gateway, question: TrialTask, evidence: Evidence, checks: Checks) -> Finding | None:
    if not checks.executed:
        silent = TARGET_SILENT if evidence.member_finished else TARGET_TIMEOUT
        return question.member_failure(evidence) or failed(
            NO_TOKEN if evidence.answer else silent, round(question.answer_seconds)
        )
    if not checks.returned:
        return failed(NOT_RETURNED)
    if not checks.visible_to_agent:
        return failed(NOT_LISTED)
    if checks.visible_to_lead:
        return None
    error = gateway.redact(last_error(question.after_return(evidence) or []))
    return explained(LEAD_ERROR, error, agent_of(evidence.lead_key)) if error else failed(LEAD_SILENT)
