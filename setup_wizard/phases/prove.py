"""Phase 5: a real delegation over each link, judged by what both histories show."""

import functools

from msgspec.structs import replace

from linters.base.text import Text
from linters.base.values import dotted
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.outcome import Outcome
from setup_wizard.core.team import Member, Record, RecordedTeam
from setup_wizard.gateway.connection import Connection
from setup_wizard.proof.checks import run_trial
from setup_wizard.proof.side_by_side import STEP_QUEUED, run_side_by_side
from setup_wizard.proof.trial import Trial, plan_trials
from setup_wizard.ui.progress import progress_lines
from setup_wizard.ui.proof_report import link_names, show_outcomes, verdict_of
from setup_wizard.ui.terminal import CAUTION, Terminal
from setup_wizard.workspace.delivery import fingerprints

COST = Text(
    "Each agent gets a short test task. That takes about {calls} model calls, and sends nothing to a chat channel.",
    "每个 Agent 会收到简短的测试任务，大约调用模型 {calls} 次，不会向任何聊天渠道发消息。",
)
NOTHING_CHANGED = Text(
    "Nothing that the earlier tests depend on has changed, so none is repeated. `setup-wizard test` repeats them.",
    "之前的测试已经通过，相关的设置也没有变化，所以不再重测。想重测请运行 `setup-wizard test`。",
)
SHUT_IN_FILE = Text(
    "The gateway allows this now, but the config shuts {settings}, so it will stop at the next reload. "
    "Run `setup-wizard` again.",
    "网关目前允许委派，但配置里的 {settings} 是关闭的，下次加载后就会失效。请重新运行 `setup-wizard`。",
)
SECOND_TRY = Text(
    "{names} passed at a second try, alone: OpenClaw lost the first result while it was busy with the others. "
    'If results go missing in your chats too, `setup-wizard explain "database cleanup failed"` says what to do.',
    "{names} 是单独重测一次才通过的：第一次的结果在 OpenClaw 忙于其他测试时丢失了。"
    '如果平时聊天也会丢结果，可运行 `setup-wizard explain "database cleanup failed"` 查看办法。',
)
STOP_ECHOES = Text(
    "Each echo costs a model call. Run `setup-wizard`, choose “Change how work is handed over” and “Other options of "
    "the team”, and say yes to “Stop all agents from replying”.",
    "每次多余的应答都会调用一次模型。请运行 `setup-wizard`，依次选“修改任务的交接方式”和“团队的其他选项”，对“禁止所有 "
    "Agent 你一句我一句地互相回复”回答“是”。",
)


def prove(
    terminal: Terminal,
    connection: Connection,
    snapshot: Snapshot,
    chosen: list[tuple[RecordedTeam, Member]],
    outcomes: list[Outcome],
) -> None:
    """Adds to `outcomes` also what was finished before a gateway was lost. A test that fails raises nothing."""
    terminal.phase(5)
    if not chosen:
        terminal.tell(NOTHING_CHANGED)
        return
    trials, gateway = plan_trials(snapshot, chosen), connection.gateway()
    terminal.tell(COST.fill(calls=sum(trial.model_calls for trial in trials)))
    finished: dict[int, Outcome] = {}
    try:
        with progress_lines(terminal, link_names([trial.untested for trial in trials]), STEP_QUEUED) as show:
            for index, news in run_side_by_side(gateway, trials, functools.partial(run_trial, gateway, snapshot)):
                if isinstance(news, Outcome):
                    finished[index] = news
                show(index, verdict_of(news) if isinstance(news, Outcome) else news)
    finally:
        outcomes += [finished[index] for index in sorted(finished)]
    show_outcomes(terminal, outcomes)
    _warn(terminal, snapshot, [trial for index, trial in enumerate(trials) if finished[index].passed], outcomes)


def with_outcomes(snapshot: Snapshot, outcomes: list[Outcome]) -> Record:
    """The record, with what has passed as it now is, and without what has failed."""
    assert snapshot.record
    record = snapshot.record
    for recorded in snapshot.teams:
        tested = {outcome.member.id: outcome for outcome in outcomes if outcome.team == recorded.team.name}
        now = fingerprints(snapshot, recorded)
        proved = {member: digest for member, digest in recorded.proved.items() if member not in tested}
        proved |= {member: now[member] for member, outcome in tested.items() if outcome.passed}
        # In any other mode the breaker has nothing to switch to.
        tripped = [member for member, outcome in tested.items() if outcome.breaker_tripped]
        poll_only = tuple(dict.fromkeys([*recorded.poll_only, *(tripped if recorded.team.mode == "wait" else ())]))
        record = record.with_team(replace(recorded, proved=dict(sorted(proved.items())), poll_only=poll_only))
    return record


def _warn(terminal: Terminal, snapshot: Snapshot, passed: list[Trial], outcomes: list[Outcome]) -> None:
    access = snapshot.access
    if retried := [outcome.member.name for outcome in outcomes if outcome.passed and outcome.is_second_try]:
        terminal.tell(SECOND_TRY.fill(names=retried), CAUTION)
    if access.could_stop_echoes and any(outcome.breaker_tripped for outcome in outcomes):
        terminal.tell(STOP_ECHOES, CAUTION)
    if shut := dict.fromkeys(dotted(gate.path) for trial in passed for gate in access.shut_gates(trial.link)):
        terminal.tell(SHUT_IN_FILE.fill(settings=list(shut)), CAUTION)
