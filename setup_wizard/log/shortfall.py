"""A result that came back to the agent that asked, and yet did not reach the person whole."""

from linters.base.text import Problem, Text
from linters.openclaw.releases import Release
from setup_wizard.access.tools.catalog import READ, SEND, SPAWN
from setup_wizard.gateway.history.entries import own_words, tool_uses
from setup_wizard.gateway.history.transcript import AgentTurn, agent_of, entries_in
from setup_wizard.log.reading import Histories
from setup_wizard.log.tracing import TracedHandover
from setup_wizard.proof.evidence import shows_something
from setup_wizard.workspace.delivery import RESULT_FOLDER

CUT = Problem(
    "The agent's answer was too long, and OpenClaw passed on only its beginning.",
    "对方的回答太长，OpenClaw 只转交了开头的一部分。",
    Text(
        "The chat {session} holds all of it. Ask for long results as a file; `setup-wizard doctor --fix` tells the "
        "agents so.",
        "完整内容在对话 {session} 里。较长的结果请要求写成文件；`setup-wizard doctor --fix` 会把这一点告诉各个 Agent。",
    ),
    code="cut",
)
NOT_SHOWN = Problem(
    "The answer came back after the lead's turn had ended, and was never sent to the person's chat app.",
    "回答是在主 Agent 那一轮结束之后才回来的，一直没有发到用户的聊天应用里。",
    Text(
        "Ask the lead for it: the chat {session} holds the answer. To prevent this, allow the lead the `message` "
        "tool, or give the team “A fresh start each time”.",
        "直接向主 Agent 要即可：回答就在对话 {session} 里。要避免这种情况，请允许主 Agent 使用 `message` 工具，"
        "或改成“每次单独启动”。",
    ),
    code="not_shown",
)

NOT_REPORTED = Problem(
    "The answer came back, but the agent that asked has said nothing since.",
    "回答已经送回，但发起任务的 Agent 之后什么也没说。",
    Text(
        "Ask it for the result: the chat {session} holds the answer. If this recurs, give it a model that follows "
        "instructions better.",
        "直接向它要结果即可：回答就在对话 {session} 里。如果反复出现，请给它换一个更听指令的模型。",
    ),
    code="not_shown",
)
NOT_COLLECTED = Problem(
    "The agent wrote its result to a file, but the agent that asked never read it.",
    "对方已把结果写进文件，但发起任务的 Agent 一直没有去读。",
    Text(
        "Ask it for the result: the chat {session} names the file. To prevent this, give the team “A fresh start "
        "each time”.",
        "直接向它要结果即可：文件的位置在对话 {session} 里。要避免这种情况，请改成“每次单独启动”。",
    ),
    code="not_shown",
)

_NOT_CHAT_APPS = ("", "webchat", "unknown", "cron", "heartbeat")
# The gateway puts a header before a reply, and a mark after one that it has cut.
_ADDED_CHARACTERS = 1000
_QUOTED_CHARACTERS = 60
# A lead that polls is told to look five times, three minutes apart.
_POLLING_MILLISECONDS = 16 * 60_000


def shortfall(handover: TracedHandover, release: Release, *, in_file: bool) -> Problem | None:
    """For one that was answered."""
    answer = handover.work[-1].answer if handover.work else ""
    turns = handover.caller.turns_from(handover.returned_in) if answer and handover.returned_in else []
    if not in_file and _was_cut(handover, answer, turns[:1], release.reply_limit(handover.via)):
        return CUT.fill(session=handover.target_key)
    if turns and release.has_reply_steps and _came_at_reply_step(handover, turns[0]) and not _was_shown(answer, turns):
        return NOT_SHOWN.fill(session=handover.target_key)
    return NOT_REPORTED.fill(session=handover.target_key) if answer and _was_met_with_silence(handover) else None


def uncollected(handover: TracedHandover, histories: Histories) -> Problem | None:
    """For a result file that the lead named. Its checks may have run in sessions of their own."""
    caller, done = handover.caller, handover.work[-1]
    if caller.busy or histories.now - done.end < _POLLING_MILLISECONDS:
        return None
    if shows_something(entries_in(caller.turns_from(handover.calling_turn)[1:])):
        return None
    chats = (chat for key, chat in histories.transcripts.items() if agent_of(key) == handover.source)
    calls = (call for chat in chats for entry in chat.entries if entry.written_at >= done.start for call in entry.calls)
    was_read = any(call.tool in (READ, "exec") and RESULT_FOLDER in str(call.arguments) for call in calls)
    return None if was_read else NOT_COLLECTED.fill(session=handover.target_key)


def _was_cut(handover: TracedHandover, answer: str, returned_in: list[AgentTurn], limit: int | None) -> bool:
    if limit is None:
        # Where the lead's reply does not go out, the gateway itself sends the person the beginning of the member's.
        said = (words for turn in returned_in for words in own_words(turn.entries))
        return any(words.endswith("…") and len(words) < len(answer) and answer.startswith(words[:-1]) for words in said)
    received = handover.receipt.reply or "".join(turn.prompt for turn in returned_in if handover.via == "send")
    return len(answer) > limit and len(received) < limit + _ADDED_CHARACTERS and answer not in received


def _came_at_reply_step(handover: TracedHandover, turn: AgentTurn) -> bool:
    """In a chat app, what a lead answers to a member's late reply goes back to that member."""
    in_chat_app = handover.work[0].entries[0].source_channel not in _NOT_CHAT_APPS
    is_over = not (handover.caller.busy and turn is handover.caller.turns[-1])
    is_late = handover.via == "send" and not handover.receipt.reply and turn.is_hop
    return is_late and is_over and in_chat_app and handover.parent is None


def _was_met_with_silence(handover: TracedHandover) -> bool:
    """Only where a person asked, and the lead's turn is over. A scheduled job may rightly say nothing."""
    caller, ended = handover.caller, handover.work[-1].end
    if caller.busy or handover.parent or not handover.receipt.expects_report or ":cron:" in caller.key:
        return False
    since = [entry for entry in caller.entries[handover.position + 1 :] if entry.written_at >= ended]
    # A reply of NO_REPLY is left out of the history, which then ends with the result.
    has_ended = any(entry.ends_turn or entry.kind == "prompt" for entry in since)
    return has_ended and not (shows_something(since) or any(entry.calls for entry in since))


def _was_shown(answer: str, turns: list[AgentTurn]) -> bool:
    """It went out through a tool, went on to the next step, or is quoted in a later reply to the person."""
    uses = (use for tool in ("message", SEND, SPAWN) for use in tool_uses(turns[0].entries, tool))
    quoted = (answer[:_QUOTED_CHARACTERS] in turn.answer for turn in turns if not turn.source)
    return any(not use.failed for use in uses) or any(quoted)
