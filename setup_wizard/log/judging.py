"""How a hand-over ended, and why."""

from collections.abc import Collection
from typing import NamedTuple

from linters.base.text import Problem, Text
from linters.base.values import Json, text_at
from setup_wizard.access.tools.catalog import WRITE
from setup_wizard.gateway.errors import delegations
from setup_wizard.gateway.errors.matching import errors_in
from setup_wizard.gateway.errors.models import MODEL_FAILED, for_agent
from setup_wizard.gateway.history.entries import last_error, number_at, tool_uses
from setup_wizard.gateway.history.handovers import gives_up
from setup_wizard.gateway.history.transcript import entries_in
from setup_wizard.log.delegation import Ending
from setup_wizard.log.reading import Histories
from setup_wizard.log.shortfall import shortfall, uncollected
from setup_wizard.log.tracing import TracedHandover
from setup_wizard.workspace.delivery import RESULT_FOLDER

REFUSED = Problem(
    "OpenClaw did not take the task.",
    "OpenClaw 没有接受这个任务。",
    Text(
        "`setup-wizard doctor` checks the settings that can refuse it.",
        "`setup-wizard doctor` 会检查可能拒绝它的各项设置。",
    ),
    code="refused",
)
ABSENT_AGENT = Problem(
    "No agent has that id. This release then lets a stand-in answer, with none of an agent's instructions, and "
    "reports success.",
    "没有这个 ID 的 Agent。遇到这种情况，此版本会让一个没有任何工作说明的替身来回答，并报告成功。",
    Text(
        "Correct the id in the lead's instructions, or create the agent with `setup-wizard add-agent ID`.",
        "请改正主 Agent 工作说明里的 ID，或用 `setup-wizard add-agent ID` 新建。",
    ),
    code="unknown_agent",
)
REPORTED_ERROR = Problem(
    "The agent reported that it could not do the task.",
    "对方报告说它没能完成任务。",
    Text(
        "Remove the obstacle that it names, and send the task again.",
        "请解决它提到的问题，再重新发送任务。",
    ),
    code="reported_error",
)
IN_FILE = Problem(
    "The result was handed back as a file.",
    "结果是以文件的形式交回的。",
    code="in_file",
)
LOOP = Problem(
    "The agents keep passing tasks round, with no person asking for it.",
    "没有人要求，Agent 之间却在不断地把任务传来传去。",
    Text(
        "Type /stop in their chats. Run `setup-wizard`, choose “Change how work is handed over” and “Other options of "
        "the team”, and say yes to “Stop the others from reading other chats”, which lets members answer but not "
        "send.",
        "请在它们的对话里输入 /stop。然后请运行 `setup-wizard`，依次选“修改任务的交接方式”和“团队的其他选项”，"
        "对“禁止其他 Agent 查看别的对话”回答“是”，这样成员只能回答，不能再发任务。",
    ),
    code="loop",
)
NO_TRACE = Problem(
    "OpenClaw took the task, but the receiver's chat shows no trace of it, and nothing came back.",
    "OpenClaw 接受了任务，但对方的对话里找不到它，也没有任何结果送回来。",
    Text(
        "Unless that chat was reset or deleted since, the task never arrived: send it again.",
        "除非那个对话后来被重置或删除，否则就是任务没有送到，请重新发送。",
    ),
    code="no_trace",
)
NO_ANSWER = Problem(
    "The agent got the task, and ended its turn without an answer.",
    "对方收到了任务，但没有给出回答就结束了。",
    Text(
        "Its chat {session} shows what it did. Ask it to end each task with a written answer.",
        "可以在它的对话 {session} 里查看它做了什么。请要求它每个任务都以文字回答结束。",
    ),
    code="no_answer",
)
NOT_DELIVERED = Problem(
    "The agent answered, but the answer never reached the agent that asked.",
    "对方已经回答了，但回答没有送到发起任务的 Agent。",
    Text(
        "Do not repeat the task: the chat {session} holds the answer.",
        "不必重做任务：回答就在对话 {session} 里。",
    ),
    code="not_delivered",
)


# How long a message may be on its way: between idle sessions, and to one that is busy.
_IDLE_MILLISECONDS, _BUSY_MILLISECONDS = 15_000, 15 * 60_000
_STOPPED = ("killed", "timeout", "timed_out", "cancelled", "lost")
_FILE_TOOLS = (WRITE, "edit", "apply_patch", "exec")


class Judgement(NamedTuple):
    """`known_at` is when the result or the error was there, and 0 while neither is."""

    outcome: Ending
    cause: Problem | None = None
    error: str = ""
    known_at: int = 0


def judge(handover: TracedHandover, histories: Histories, absent: Collection[str]) -> Judgement:
    """`absent` are agents that do not exist, on a release that lets a nameless one answer in their place."""
    if failure := _failure(handover, histories):
        return failure._replace(cause=failure.cause and for_agent(failure.cause, handover.target))
    if handover.target in absent:
        return Judgement("failed", ABSENT_AGENT)
    if handover.looping:
        return Judgement("looping", LOOP)
    if result := _result(handover, histories):
        cause = _lost_on_the_way(handover, histories, result) if result.outcome == "answered" else None
        return Judgement("lost", cause, known_at=result.known_at) if cause else result
    return Judgement("running") if _is_under_way(handover, histories.now) else _loss(handover)


def _lost_on_the_way(handover: TracedHandover, histories: Histories, result: Judgement) -> Problem | None:
    in_file = result.cause is IN_FILE
    # A lead that named a result file collects it by itself, at a later check.
    if in_file and RESULT_FOLDER in handover.task:
        return None if handover.test else uncollected(handover, histories)
    return shortfall(handover, histories.release, in_file=in_file)


def _failure(handover: TracedHandover, histories: Histories) -> Judgement | None:
    if handover.receipt.error:
        return _failed(handover.receipt.error, REFUSED, handover.receipt_at)
    if handover.receipt.reply or _is_working(handover):
        return None
    row, record = handover.callee.row if handover.callee else None, _record_of(handover, histories)
    entries = handover.work[-1].entries if handover.work else []
    is_last_run = text_at(row, "lastRunId") == handover.receipt.run
    ended = _ended_at(handover) or handover.returned_at
    errors = (
        last_error(entries),
        text_at(record, "error") if text_at(record, "status") != "completed" else "",
        text_at(row, "lastRunError") if is_last_run else "",
        handover.notice,
    )
    if error := next(filter(None, errors), ""):
        ran_out_of_time = handover.notice.startswith("timed out")
        return _failed(error, delegations.INTERRUPTED if ran_out_of_time else MODEL_FAILED, ended)
    was_stopped = bool(entries) and entries[-1].was_stopped
    statuses = {text_at(row, "status") if _is_last_work(handover) else "", text_at(record, "status")}
    if was_stopped or not statuses.isdisjoint(_STOPPED):
        return Judgement("failed", delegations.INTERRUPTED, known_at=ended)
    return None


def _record_of(handover: TracedHandover, histories: Histories) -> Json:
    return histories.ledger.get(handover.target_key) if handover.via == "spawn" else None


def _failed(error: str, otherwise: Problem, known_at: int) -> Judgement:
    causes = (known.cause for known in errors_in(error) if known.cause is not delegations.SEND_FAILED)
    return Judgement("failed", next(causes, otherwise), error, known_at)


def _result(handover: TracedHandover, histories: Histories) -> Judgement | None:
    if in_file := _result_file(handover):
        return in_file
    answer = handover.work[-1].answer if handover.work else handover.receipt.reply
    if gives_up(answer):
        return Judgement("failed", REPORTED_ERROR, answer, _ended_at(handover))
    if handover.receipt.reply:
        return Judgement("answered", known_at=handover.receipt_at)
    record = _record_of(handover, histories)
    handed_back = any(child.hands_back for child in handover.children)
    if handover.work and not (answer or handed_back):
        return None
    unwanted = not handover.receipt.expects_report and handover.work
    if handover.returned_at or text_at(record, "deliveryStatus") == "delivered" or unwanted:
        return Judgement(
            "answered", known_at=handover.returned_at or number_at(record, "endedAt") or _ended_at(handover)
        )
    return None


def _result_file(handover: TracedHandover) -> Judgement | None:
    """A member that hands its result back as a file rightly says nothing."""
    entries = entries_in(handover.work)
    uses = (use for tool in _FILE_TOOLS for use in tool_uses(entries, tool) if use.result and not use.failed)
    last = max((use for use in uses if RESULT_FOLDER in str(use.arguments)), key=lambda use: use.position, default=None)
    if last is None:
        return None
    content = text_at(last.arguments, "content")
    if gives_up(content):
        return Judgement("failed", REPORTED_ERROR, content, _ended_at(handover))
    return Judgement("answered", IN_FILE, known_at=_ended_at(handover))


def _is_under_way(handover: TracedHandover, now: int) -> bool:
    is_waiting = not handover.receipt.has_come and handover.caller.busy
    if is_waiting and handover.calling_turn is handover.caller.turns[-1]:
        return True
    if _is_working(handover) or any(_is_working(child) for child in handover.children):
        return True
    quiet = now - max(handover.receipt_at, _ended_at(handover))
    if not handover.work:
        # Its session takes one task at a time, however long those before it take.
        return quiet < _IDLE_MILLISECONDS or bool(handover.callee and handover.callee.busy and _is_queued(handover))
    if handover.work[-1].answer:
        return quiet < (_BUSY_MILLISECONDS if handover.caller.busy else _IDLE_MILLISECONDS)
    return quiet < 0


def _is_queued(handover: TracedHandover) -> bool:
    turns = handover.callee.turns if handover.callee else []
    return not turns or turns[-1].start - handover.at < _BUSY_MILLISECONDS


def _is_last_work(handover: TracedHandover) -> bool:
    return bool(handover.callee and handover.work and handover.callee.turns[-1] is handover.work[-1])


def _is_working(handover: TracedHandover) -> bool:
    return _is_last_work(handover) and bool(handover.callee and handover.callee.busy)


def _ended_at(handover: TracedHandover) -> int:
    """Older releases say when a turn ended only of a session's last one."""
    row = handover.callee.row if handover.callee and _is_last_work(handover) else None
    return max(handover.work[-1].end, number_at(row, "endedAt")) if handover.work else 0


def _loss(handover: TracedHandover) -> Judgement:
    if not handover.work:
        return Judgement("lost", NO_TRACE)
    cause = NOT_DELIVERED if handover.work[-1].answer else NO_ANSWER
    return Judgement("lost", cause.fill(session=handover.target_key), known_at=_ended_at(handover))
