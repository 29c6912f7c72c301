"""How a lead is told to hand work over and to bring the result back: only what holds on this install."""

from collections.abc import Iterator, Sequence

from linters.base.escaping import as_code
from linters.base.text import Language, Text
from setup_wizard.core.outcome import BREAKER_ECHOES
from setup_wizard.workspace.long_results import rules_for_lead
from setup_wizard.workspace.steps import step_rules
from setup_wizard.workspace.team_facts import TeamFacts

# Codex's own prompt prefers its `spawn_agent`, which starts no member. A lead's model can change at any time.
SPAWN = Text(
    "Use `sessions_spawn`, never `spawn_agent`, with `agentId` and a self-contained `task`.",
    "使用 `sessions_spawn`，不要用 `spawn_agent`，写明 `agentId`，把请求和背景都写进 `task`。",
)
STOP_AFTER = Text(
    "For {agent}, add `runTimeoutSeconds: {seconds}`.", "交给 {agent} 时加上 `runTimeoutSeconds: {seconds}`。"
)
OVERDUE_AFTER = Text(
    "If {agent} has no result after {seconds} seconds, tell the user that it is overdue.",
    "{agent} 过了 {seconds} 秒还没有结果，就告诉用户任务已超时。",
)
THEN_YIELD = Text("Then use `sessions_yield`, before replying.", "然后使用 `sessions_yield`，先不要回答。")
THEN_END_TURN = Text(
    "Then tell the user that the work has begun, and end your turn. That is not your final answer.",
    "然后告诉用户任务已经开始，并结束本轮。这还不是最终回答。",
)
ON_COMPLETION = Text(
    "When a result or failure reaches you as a message, always report it.",
    "结果或失败原因以消息形式到达时，一定要汇报。",
)
SHARED_FOLDER = Text(
    "The team hands files on in {folder}. Name a file in a task by its full path.",
    "团队通过 {folder} 交接文件。在任务里提到文件时，写完整路径。",
)
SHUT_OUT = Text(
    "{agents} cannot use that folder: give them the text itself.", "{agents} 用不了这个目录：直接把内容发过去。"
)
SEND = Text(
    "Call `sessions_send`, never `spawn_agent`, with the agent's `sessionKey` and the whole task as `message`: "
    "it sees nothing of this chat.",
    "调用 `sessions_send`（不要用 `spawn_agent`），写明对方的 `sessionKey`，"
    "把完整的任务放进 `message`：对方看不到这里的对话。",
)
DO_NOT_WAIT = Text(
    "Set `timeoutSeconds: 0`, tell the user that the work has begun, and end your turn. Do not check on the agent.",
    "设 `timeoutSeconds: 0`，告诉用户任务已经开始，然后结束本轮，不要去查看进度。",
)
WAIT = Text(
    "Wait for the result with `timeoutSeconds: {wait}`, and report it.",
    "设 `timeoutSeconds: {wait}` 等待结果，然后汇报。",
)
WAIT_IN_CHAT_APP = Text(
    "But in a chat app (any channel but webchat), wait for the result with `timeoutSeconds: {wait}`, and report it.",
    "但在聊天应用里（webchat 以外的任何渠道），要设 `timeoutSeconds: {wait}` 等待结果，然后汇报。",
)
POLL = Text(
    "Poll by default, with `timeoutSeconds: {poll}`. Wait (`timeoutSeconds: {wait}`) for a one-line question, "
    "for an agent with no result folder, and in a chat where you lack `{scheduler}`.",
    "默认轮询，设 `timeoutSeconds: {poll}`。遇到一句话的小问题、对方没有结果目录，或当前聊天里没有 `{scheduler}` 时，"
    "直接等待（`timeoutSeconds: {wait}`）。",
)
POLL_LONG_WORK = Text(
    "For work that takes longer than that, poll, with `timeoutSeconds: {poll}`.",
    "耗时更久的任务改用轮询，设 `timeoutSeconds: {poll}`。",
)
ASK_FOR_FILE = Text(
    "To poll, name a new `.txt` file in the agent's result folder. "
    "Ask for SUCCESS or ERROR on its first line, and the result below.",
    "轮询时，在对方的结果目录里指定一个新的 `.txt` 文件，要求首行写 SUCCESS 或 ERROR，下面写结果。",
)
ASK_FOR_SILENCE = Text(
    "Ask the agent to answer only REPLY_SKIP once the file is written.", "要求对方写完文件后只回答 REPLY_SKIP。"
)
READ_AT_ONCE = Text(
    "Once the agent says that it is done, or the send ends with its answer, read that file at once.",
    "对方一说做完了，或发送结束时它已经回答，就立刻读取该文件。",
)
SCHEDULE_CHECK = Text(
    'If there is no result in it yet, schedule a check with `{scheduler}` (`sessionTarget: "current"`) that reads it '
    "every 3 minutes, 5 times at most, and end your turn. An empty file is still being written. "
    "Report the result, or that none came, and remove the check.",
    '还没有结果时，用 `{scheduler}`（`sessionTarget: "current"`）定时读取该文件，每 3 分钟一次，至多 5 次，'
    "然后结束本轮。空文件表示还在写。读到结果或始终没有结果，都要汇报，并删除定时任务。",
)
NO_RESEND = Text(
    "A send that ends without a result is no failure: the agent works on, so do not send the task again.",
    "发送结束时还没有结果，不算失败：对方会继续做，不要重发。",
)
LOOK_LATER = Text(
    "Tell the user so, and look with `sessions_history` when they next ask.",
    "把情况告诉用户，等用户再问时用 `sessions_history` 查看。",
)
ON_REPLY = Text(
    "When an agent's reply reaches you as a message, report it: the user has not seen it. "
    "Only if you have already reported that result, answer exactly {silence}.",
    "对方的回复以消息形式到达时，要汇报：用户还没有看到它。只有这个结果已经汇报过，才只回答 {silence}。",
)
# NO_REPLY leaves no answer in the history, and the agent's reply would come again with the user's next message.
SKIP_AT_REPLY_STEP = Text(
    "At a reply step, that word is REPLY_SKIP instead.", "如果是在 reply step，则改为回答 REPLY_SKIP。"
)
REPLY_STEP_WITH_MESSAGE = Text(
    "In a chat app, your answer at a reply step goes to the agent and not to the user. "
    "There, report a new result with the `message` tool, naming the user's `channel` and `target`.",
    "在聊天应用里，你在 reply step 的回答只会发给对方，用户看不到。"
    "这时先用 `message` 工具汇报新结果，写明用户的 `channel` 和 `target`。",
)
# Not for a release that ends the turn at that tool: the word would answer the user's next message.
SILENT_AFTER_MESSAGE = Text("Then answer exactly NO_REPLY.", "然后只回答 NO_REPLY。")
GROUP_NEEDS_MESSAGE = Text("In a group, always report in that way.", "在群聊里，一律这样汇报。")
REPLY_STEP_WITHOUT_MESSAGE = Text(
    "In a chat app, your answer at a reply step goes to the agent and not to the user. "
    "There, keep a new result for your next reply to the user, and answer exactly REPLY_SKIP.",
    "在聊天应用里，你在 reply step 的回答只会发给对方，用户看不到。"
    "这时把新结果留到下次回复用户时汇报，并只回答 REPLY_SKIP。",
)
ANNOUNCE_IN_CHAT_APP = Text(
    "At an announce step in a chat app, report a result that is new: only that answer is sent there.",
    "在聊天应用里遇到 announce 步骤，要汇报新结果：只有这一步的回答会发到那里。",
)
ANNOUNCE_IN_WEB_CHAT = Text(
    "At an announce step in the web chat, answer exactly ANNOUNCE_SKIP.",
    "在网页聊天里遇到 announce 步骤，只回答 ANNOUNCE_SKIP。",
)
BREAKER = Text(
    "After {echoes} echoes or repeated results from one agent, stop answering it, and tell the user.",
    "同一个 Agent 出现 {echoes} 次来回应答或重复结果，就不再回应它，并告诉用户。",
)
CALLER_IS_USER = Text(
    "When the task came from another agent, that agent is your user, and gets only the reply that ends your work.",
    "任务来自另一个 Agent 时，它就是你的用户，而且只会收到你做完时的那条回复。",
)
WAIT_FOR_CALLER = Text(
    "For another agent's task, always wait, with `timeoutSeconds: {wait}`.",
    "替另一个 Agent 办事时一律直接等待，设 `timeoutSeconds: {wait}`。",
)
HAND_UP = Text(
    "If another agent sent you the task and the result comes in a later turn, your reply no longer gets there. "
    "Hand it on with `sessions_send` to the task's `sourceSession` (`timeoutSeconds: 0`), "
    "or in the result file if the task named one.",
    "如果任务是另一个 Agent 发来的，而结果到后面的轮次才来，你的回复就传不回去了。"
    "这时用 `sessions_send` 把结果转交给任务的 `sourceSession`（`timeoutSeconds: 0`）；"
    "任务指定了结果文件的，就写进文件。",
)
RESULTS = {
    "both": Text(
        "To report, give the user the result here. The full exchange stays in the agent's session.",
        "汇报时，在这里把结果告诉用户；完整过程留在对方的会话里。",
    ),
    "lead": Text("To report, give the user the result here, in full.", "汇报时，在这里把完整结果告诉用户。"),
    "agent": Text(
        "To report, tell the user which agent's session holds the result, without repeating it.",
        "汇报时，告诉用户结果在哪个 Agent 的会话里，不必复述。",
    ),
}


WAIT_SECONDS, POLL_SECONDS = 300, 10

Sentences = Sequence[Text]


def how_to_delegate(facts: TeamFacts) -> Iterator[Sentences]:
    """Each item is one rule."""
    team, shared = facts.recorded.team, facts.shared_folder
    yield from _spawning(facts) if team.via == "spawn" else _sending(facts)
    yield from rules_for_lead(facts)
    if limits := list(_time_limits(facts)):
        yield limits
    yield from step_rules(facts.recorded, facts.release)
    if shared and team.lead not in shared.shut_out:
        exceptions = [SHUT_OUT.fill(agents=list(map(as_code, shared.shut_out)))] if shared.shut_out else []
        yield [SHARED_FOLDER.fill(folder=as_code(shared.path.as_posix())), *exceptions]
    yield from _serving_a_lead(facts)
    if team.via == "send" or team.results != "both":
        yield [RESULTS[team.results]]


def paragraph(language: Language, sentences: Sentences) -> str:
    return ("" if language == "zh" else " ").join(sentence.render(language) for sentence in sentences)


def can_stop_in_time(facts: TeamFacts) -> bool:
    """Whether OpenClaw itself ends a task at a member's `timeout`."""
    return facts.delivery == "spawn" and facts.release.spawn_takes_timeout


def polled_folders(facts: TeamFacts) -> dict[str, str]:
    """The result folders of the members that the lead is told to poll."""
    return facts.result_folders if facts.delivery in ("poll", "wait") and facts.can_schedule else {}


def waits_in_turn(facts: TeamFacts) -> bool:
    """Whether a short task's result comes back in the turn that sent it."""
    if facts.delivery == "poll":
        return bool(polled_folders(facts)) or not facts.release.pushes_results
    return facts.delivery == "wait"


def _spawning(facts: TeamFacts) -> Iterator[Sentences]:
    yield [SPAWN]
    # The tool's own answer tells a model to ignore a completion that comes after its final answer.
    yield [THEN_YIELD if _lead_has(facts, "sessions_yield") else THEN_END_TURN]
    yield [ON_COMPLETION]


def _time_limits(facts: TeamFacts) -> Iterator[Text]:
    sentence = STOP_AFTER if can_stop_in_time(facts) else OVERDUE_AFTER
    for member in facts.recorded.team.members:
        if member.timeout:
            yield sentence.fill(agent=as_code(member.id), seconds=member.timeout)


def _sending(facts: TeamFacts) -> Iterator[Sentences]:
    """What holds in a chat app is always said, since one can be connected long after the block was written."""
    pushes = facts.release.pushes_results
    seconds = {"wait": WAIT_SECONDS, "poll": POLL_SECONDS}
    yield [SEND]
    if polled_folders(facts):
        scheduler = facts.release.scheduler_tool
        if facts.delivery == "poll":
            yield [POLL.fill(scheduler=scheduler, **seconds)]
        else:
            yield [WAIT.fill(**seconds), POLL_LONG_WORK.fill(**seconds)]
        yield [ASK_FOR_FILE, *([] if pushes else [ASK_FOR_SILENCE])]
        yield [READ_AT_ONCE, SCHEDULE_CHECK.fill(scheduler=scheduler)]
    elif waits_in_turn(facts):
        yield [WAIT.fill(**seconds)]
    else:
        yield [DO_NOT_WAIT, *([WAIT_IN_CHAT_APP.fill(**seconds)] if facts.can_wait else [])]
    must_look = not pushes and _lead_has(facts, "sessions_history")
    yield [NO_RESEND, *([LOOK_LATER] if must_look else [])]
    yield from _answering_replies(facts)


def _answering_replies(facts: TeamFacts) -> Iterator[Sentences]:
    pushes = facts.release.pushes_results
    if not facts.release.has_reply_steps:
        yield [ON_REPLY.fill(silence="NO_REPLY")]
        return
    if pushes:
        yield [ON_REPLY.fill(silence="NO_REPLY"), SKIP_AT_REPLY_STEP]
    else:
        yield [ON_REPLY.fill(silence="REPLY_SKIP")]
    if _lead_has(facts, "message"):
        on_old_releases = [SILENT_AFTER_MESSAGE, GROUP_NEEDS_MESSAGE]
        yield [REPLY_STEP_WITH_MESSAGE, *([] if pushes else on_old_releases)]
    else:
        yield [REPLY_STEP_WITHOUT_MESSAGE]
    # The announce step falls to whoever was sent to, and a member that leads may send its result up.
    if facts.leading_members:
        yield [ANNOUNCE_IN_CHAT_APP, *([] if pushes else [ANNOUNCE_IN_WEB_CHAT])]
    yield [BREAKER.fill(echoes=BREAKER_ECHOES)]


def _serving_a_lead(facts: TeamFacts) -> Iterator[Sentences]:
    if facts.reached_by:
        wait = WAIT_FOR_CALLER.fill(wait=WAIT_SECONDS)
        yield [CALLER_IS_USER, *([wait] if facts.delivery != "spawn" and facts.can_wait else [])]
    if "send" in facts.reached_by and _lead_has(facts, "sessions_send"):
        yield [HAND_UP]


def _lead_has(facts: TeamFacts, tool: str) -> bool:
    return tool in facts.tools[facts.recorded.team.lead]
