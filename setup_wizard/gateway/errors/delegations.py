"""Causes and fixes of what OpenClaw says when it refuses a send or a spawn, or cannot deliver a result."""

from linters.base.text import Problem, Text
from setup_wizard.gateway.errors.known import Known, Specificity
from setup_wizard.gateway.errors.models import MODEL_WITHOUT_TOOLS

SPAWN = Problem(
    "The agent that tried to start another is not allowed to: its subagents.allowAgents does not name that agent.",
    "发起任务的 Agent 无权启动对方：它的 subagents.allowAgents 名单里没有那个 Agent。",
    Text(
        "Add the other agent's id to the list of the agent that starts it, or run `setup-wizard add-agent ID`.",
        "把对方的 ID 加进发起方的名单，或运行 `setup-wizard add-agent ID`。",
    ),
    code="spawn",
)
SPAWN_DEPTH = Problem(
    "An agent that another one started tried to start a third, and the chain may not be that long.",
    "一个被启动的 Agent 想再启动下一个，但任务不允许转交这么多层。",
    Text(
        "Raise agents.defaults.subagents.maxSpawnDepth to the number of hand-overs in the chain.",
        "把 agents.defaults.subagents.maxSpawnDepth 调到需要转交的层数。",
    ),
    code="spawn_depth",
)
SPAWN_BUSY = Problem(
    "This chat already has as many tasks running as it may have at once.",
    "这个对话同时进行的任务已经达到上限。",
    Text(
        "Wait for one to finish, or raise the limit that the error names (for most, "
        "agents.defaults.subagents.maxChildrenPerAgent).",
        "等其中一个完成，或调高报错里提到的上限（通常是 agents.defaults.subagents.maxChildrenPerAgent）。",
    ),
    code="spawn_busy",
)
SPAWN_NEEDS_ID = Problem(
    "The agent did not say which agent should do the task, and subagents.requireAgentId says that it must.",
    "Agent 没有说明任务交给谁，而 subagents.requireAgentId 要求必须说明。",
    Text(
        "Tell it to pass agentId to sessions_spawn. `setup-wizard` writes the ids into its instructions.",
        "让它调用 sessions_spawn 时带上 agentId。`setup-wizard` 会把各个 ID 写进它的工作说明。",
    ),
    code="spawn_needs_id",
)
SPAWN_SANDBOX = Problem(
    "The task may only go to an agent that runs in a sandbox, and the chosen one does not.",
    "这个任务只能交给在沙箱（隔离环境）里运行的 Agent，而选中的那个不在沙箱里。",
    Text(
        'Give the receiving agent a sandbox too, by setting its sandbox.mode to "all".',
        '让接任务的 Agent 也在沙箱里运行：把它的 sandbox.mode 设为 "all"。',
    ),
    code="spawn_sandbox",
)
SPAWN_OUTSIDE = Problem(
    'The agent asked for an outside coding program (runtime "acp") to do the task, and none may run here.',
    'Agent 想把任务交给外部的编程工具（runtime "acp"），但这里不能运行这类工具。',
    Text(
        "To reach one of your own agents, tell it to leave `runtime` out. An outside program needs the acpx plugin, "
        "its `acp` settings and no sandbox.",
        "如果要交给你自己的 Agent，让它不要填 `runtime`。外部工具需要 acpx 插件和 `acp` 设置，并且不能在沙箱里。",
    ),
    code="spawn_runtime",
)
SPAWN_FORK = Problem(
    'The agent tried to hand over a copy of its whole chat (context "fork"). That works only when it starts itself, '
    "from a chat that is saved.",
    'Agent 想把整段对话复制给对方（context "fork"）。只有启动它自己、并且对话已保存时才能这样做。',
    Text(
        "Tell it to leave `context` out, and to put what the other agent needs to know into the task.",
        "让它不要填 `context`，把对方需要知道的内容直接写进任务。",
    ),
    code="spawn_fork",
)
SPAWN_FAILED = Problem(
    "The task was allowed, but OpenClaw could not start a chat for it. The rest of the error says why.",
    "任务得到了允许，但 OpenClaw 没能为它开启对话。原因写在报错的后半段。",
    Text(
        "Look at `setup-wizard log` before you try again, because the task may have started after all.",
        "重试之前先看一下 `setup-wizard log`，任务也可能其实已经开始了。",
    ),
    code="spawn_failed",
)
BAD_ARGUMENTS = Problem(
    "The model filled in the hand-over wrongly. No setting is at fault.",
    "模型在交接任务时填错了参数，与设置无关。",
    Text(
        "Tell it to give only sessionKey and message to sessions_send, or only agentId and task to sessions_spawn. "
        "`setup-wizard` writes that into its instructions.",
        "让它调用 sessions_send 时只填 sessionKey 和 message，调用 sessions_spawn 时只填 agentId 和 task。"
        "`setup-wizard` 会把这些写进它的工作说明。",
    ),
    code="bad_arguments",
)
INVALID_ID = Problem(
    'That is not an agent\'s id. An id has only lower-case letters, digits, "-" and "_", and is often not the '
    "agent's name.",
    "这不是有效的 Agent ID。ID 只能包含小写字母、数字、“-” 和 “_”，通常和 Agent 的名字不一样。",
    Text(
        "Use the id in place of the name.",
        "请改用 ID，不要用名字。",
    ),
    code="invalid_agent_id",
)
UNKNOWN_AGENT = Problem(
    "No agent has that id: it was deleted, or the id was mistyped.",
    "没有这个 ID 的 Agent：可能已删除，或者写错了。",
    Text(
        "Correct the id, or create the agent with `setup-wizard add-agent ID`.",
        "改正 ID，或用 `setup-wizard add-agent ID` 新建。",
    ),
    code="unknown_agent",
)
VISIBILITY = Problem(
    "The agent cannot see other agents' chats, because tools.sessions.visibility or a sandbox hides them.",
    "这个 Agent 看不到其他 Agent 的对话：被 tools.sessions.visibility 或沙箱挡住了。",
    Text(
        "Change the setting that hides them. `setup-wizard` does it for a team, and first shows what else that lets "
        "through.",
        "修改挡住它的那项设置。`setup-wizard` 可以为团队改好，并会先说明这样做还会放开什么。",
    ),
    code="visibility",
)
SANDBOX = Problem(
    "An agent in a sandbox sees only the chats that it started itself.",
    "沙箱里的 Agent 只能看到自己发起的对话。",
    Text(
        'Set agents.defaults.sandbox.sessionToolsVisibility to "all".',
        '把 agents.defaults.sandbox.sessionToolsVisibility 设为 "all"。',
    ),
    code="sandbox",
)
MESSAGING = Problem(
    "Messages between agents are switched off.",
    "Agent 之间的消息被关闭了。",
    Text(
        "Run `setup-wizard`, or set tools.agentToAgent.enabled to true.",
        "运行 `setup-wizard`，或把 tools.agentToAgent.enabled 设为 true。",
    ),
    code="messaging",
)
PAIRS = Problem(
    "The list tools.agentToAgent.allow lacks the sender or the receiver. It must hold both.",
    "tools.agentToAgent.allow 名单里缺少发送方或接收方，两边都必须在里面。",
    Text(
        "List both agents there by their plain ids, in lower case, or run `setup-wizard add-agent ID`.",
        "把两边的 ID（小写，不加任何前缀）都列进去，或运行 `setup-wizard add-agent ID`。",
    ),
    code="pairs",
)
TOOL_MISSING = Problem(
    "The agent does not have that tool: tools.profile, an allow list or a deny list hides it.",
    "这个 Agent 没有该工具：被 tools.profile、allow 或 deny 名单去掉了。",
    Text(
        "Add the tool to the agent's tools.alsoAllow, and take it out of tools.deny.",
        "把该工具加入这个 Agent 的 tools.alsoAllow，并从 tools.deny 里去掉。",
    ),
    code="tool_missing",
)
NO_TOOLS = Problem(
    "The agent's tools.allow leaves it no tool at all, so each of its turns fails.",
    "这个 Agent 的 tools.allow 名单让它一个工具都不剩，所以每次都会失败。",
    Text(
        "An allow list only narrows the profile. Remove it, or use tools.alsoAllow to add a tool.",
        "allow 名单只能在 profile 的基础上缩小范围。请删掉它；想增加工具请用 tools.alsoAllow。",
    ),
    code="no_tools",
)
INHERITED_TOOLS = Problem(
    "A spawned agent gets no tool that its lead lacks, and none of those on its own list is left. The error's "
    "`inherited tools.allow` are the lead's tools.",
    "被临时启动的 Agent 得不到主 Agent 没有的工具，结果它自己名单上的工具一个都不剩。"
    "报错里的 `inherited tools.allow` 就是主 Agent 的工具。",
    Text(
        "Give the lead those tools too, or use “One lasting chat for each member”. Removing the member's own list does "
        "not give it them.",
        "请把这些工具也给主 Agent，或改用“每个成员一个固定对话”。只删掉成员自己的名单，它还是得不到这些工具。",
    ),
    code="inherited_tools",
)
THREAD = Problem(
    "The agent asked for a lasting sessions_spawn, which needs a chat app with threads. This chat has none that it "
    "may use.",
    "Agent 想用 sessions_spawn 开一个长期对话，这需要聊天软件支持话题，而当前对话没有可用的话题。",
    Text(
        "Have it leave out `thread` and `mode`, or use sessions_send for a lasting chat. `setup-wizard` sets up "
        "either way.",
        "让它不要填 `thread` 和 `mode`；需要长期对话就改用 sessions_send。两种方式 `setup-wizard` 都能配好。",
    ),
    code="thread",
)
NO_SESSION = Problem(
    "The chat that the task was addressed to does not exist: it was deleted, or its key was mistyped.",
    "任务要发往的对话不存在：可能已删除，或者 sessionKey 写错了。",
    Text(
        "A key has the form agent:ID:NAME. `setup-wizard test` creates the team's chats again.",
        "sessionKey 的格式是 agent:ID:名称。`setup-wizard test` 会重新创建团队的对话。",
    ),
    code="no_session",
)
NO_LABEL = Problem(
    "The model filled in `label`, which outranks agentId, and no chat has that label. An agent's name is not a label.",
    "模型填了 `label`，它优先于 agentId，而没有哪个对话用这个标签。Agent 的名字并不是标签。",
    Text(
        "Tell it to leave `label` out, and to give sessionKey in the form agent:ID:NAME. `setup-wizard` writes the "
        "keys into its instructions.",
        "让它不要填 `label`，改填 sessionKey，格式是 agent:ID:名称。`setup-wizard` 会把这些写进它的工作说明。",
    ),
    code="no_session",
)
ARCHIVED = Problem(
    "The receiving chat is archived. OpenClaw does that by itself after 30 days without use.",
    "接收任务的对话已被归档。对话 30 天没有使用，OpenClaw 就会自动归档。",
    Text(
        "`setup-wizard test` brings a team's chats back and keeps them. Any other chat can be taken out of the "
        "archive in OpenClaw's list of chats.",
        "`setup-wizard test` 会找回团队的对话并保留它们。其他对话可以在 OpenClaw 的对话列表里取消归档。",
    ),
    code="archived",
)
SELF_SEND = Problem(
    "The agent addressed the task to the very chat that it is in.",
    "Agent 把任务发给了它自己正在使用的对话。",
    Text(
        "Give it the other agent's key, in the form agent:ID:NAME. `setup-wizard` writes the keys into its "
        "instructions.",
        "告诉它对方的 sessionKey，格式是 agent:ID:名称。`setup-wizard` 会把这些写进它的工作说明。",
    ),
    code="self_send",
)
OWNER_LOOKUP = Problem(
    "OpenClaw could not confirm which agent that chat belongs to, and so refused.",
    "OpenClaw 无法确认那个对话属于哪个 Agent，所以拒绝了。",
    Text(
        "Try once more with the full key, in the form agent:ID:NAME. If it fails again, `openclaw logs` has the "
        "reason.",
        "用完整的 sessionKey（agent:ID:名称）再试一次。如果仍然失败，`openclaw logs` 里有原因。",
    ),
    code="session_owner",
)
LABEL_TAKEN = Problem(
    "Another chat already has the label that the agent chose.",
    "Agent 选用的标签（label）已经被另一个对话用了。",
    Text(
        "Have it choose a new label for each task, or leave `label` out.",
        "让它每个任务换一个标签，或者不填 `label`。",
    ),
    code="label_taken",
)
SESSION_LOCKED = Problem(
    "The receiving chat was busy for so long that the message was dropped.",
    "接收方的对话长时间被占用，这条消息被丢弃了。",
    Text(
        "Send the task again when that agent is free. A chat that is used only for delegated tasks avoids this.",
        "等对方空闲后重新发送。给委派任务单独用一个对话可以避免这个问题。",
    ),
    code="session_locked",
)
QUEUED = Problem(
    "The task had to queue behind other work. A send can then time out, although it is answered later.",
    "任务排在别的工作后面等了很久。这时发送可能会超时，但对方之后仍然会回答。",
    Text(
        "Do not send it again: `setup-wizard log` shows what became of it. One chat does one thing at a time, while "
        "with “A fresh start each time” each task has its own.",
        "不要重发：`setup-wizard log` 会显示它的结果。一个对话同一时间只能做一件事；"
        "改用“每次单独启动”，每个任务都有单独的对话。",
    ),
    code="queued",
)
ANNOUNCE = Problem(
    "The other agent finished its task, but its result was not delivered to the chat that asked for it.",
    "对方已经做完了任务，但结果没有送回发起任务的对话。",
    Text(
        "Do not repeat the task. The result is in that agent's own chat: `setup-wizard log --failed` names it, and "
        "OpenClaw's list of chats opens it.",
        "不必重做任务。结果还在对方自己的对话里：`setup-wizard log --failed` 会给出是哪个对话，"
        "在 OpenClaw 的对话列表里可以打开。",
    ),
    code="announce",
)
SEND_FAILED = Problem(
    "The task was accepted, and the receiving agent then failed at it.",
    "任务已被接收，但对方随后执行失败了。",
    Text(
        "`setup-wizard log --failed` shows the error that it met.",
        "`setup-wizard log --failed` 会显示它遇到的错误。",
    ),
    code="send_failed",
)
INTERRUPTED = Problem(
    "The agent was stopped before it finished: somebody stopped it, its time ran out, or the gateway went away.",
    "Agent 还没做完就被中止了：可能是有人叫停、时间用完，或者网关中途退出。",
    Text(
        "Look in its chat for what was done, then send the rest again. For long tasks, raise "
        "the member's `timeout` if its team gives it one, and otherwise agents.defaults.timeoutSeconds.",
        "先到它的对话里看看做到了哪一步，再把剩下的重新发给它。任务较长时，如果团队给这个成员设了 `timeout`，"
        "请调大它；否则调大 agents.defaults.timeoutSeconds。",
    ),
    code="interrupted",
)
NO_CHANNEL = Problem(
    "There is an answer, but OpenClaw does not know a working chat app to deliver it to.",
    "回答已经有了，但 OpenClaw 不知道该通过哪个可用的聊天软件发出去。",
    Text(
        "Name the channel in the job or message that failed. `openclaw channels status` shows which ones work.",
        "在出错的任务或消息里指定渠道。`openclaw channels status` 会显示哪些渠道可用。",
    ),
    code="no_channel",
)
OUTSIDE_WORKSPACE = Problem(
    "The agent may only use files in its own folder, and that file lies outside it.",
    "这个 Agent 只能使用自己文件夹里的文件，而那个文件在外面。",
    Text(
        "Have results handed back as messages in place of files: run `setup-wizard` again, and it writes instructions "
        "that fit.",
        "让结果以消息而不是文件的形式交回：重新运行 `setup-wizard`，它会写入合适的工作说明。",
    ),
    code="outside_workspace",
)
TIMEOUT = Problem(
    "The agent took longer than timeoutSeconds. That ends only the wait, not its work.",
    "对方用时超过了 timeoutSeconds。超时只结束等待，不会中止它的工作。",
    Text(
        "Do not send the task again: `setup-wizard log` shows what became of it. To wait longer next time, raise "
        "timeoutSeconds.",
        "不要重发任务：`setup-wizard log` 会显示它的结果。下次想多等一会儿，可调大 timeoutSeconds。",
    ),
    code="timeout",
)


GATE_ERRORS = (
    Known(
        SPAWN,
        ("agentId is not allowed",),
        gates=("spawn",),
        findings=("gate.misspelt_agent", "gate.unknown_agent", "config.unknown_key"),
    ),
    Known(
        SPAWN_DEPTH,
        ("is not allowed at this depth",),
        r"not allowed from sub-?agent sessions",
        gates=("depth",),
        findings=("config.unknown_key",),
    ),
    Known(
        SPAWN_SANDBOX,
        ("Sandboxed sessions cannot spawn unsandboxed", 'sandbox="require" needs'),
        gates=("unsandboxed",),
    ),
    Known(
        VISIBILITY,
        ("visibility is restricted", "Session not visible from session tools"),
        gates=("visibility", "sandbox"),
    ),
    Known(SANDBOX, ("not visible from this sandboxed",), r"sandboxed sessions_send", gates=("sandbox",)),
    Known(
        MESSAGING,
        ("Agent-to-agent messaging is disabled", "Set tools.agentToAgent.enabled=true to allow"),
        r"agent.to.agent \w+ is disabled",
        gates=("messaging",),
    ),
    Known(
        PAIRS,
        ("denied by tools.agentToAgent.allow",),
        r"(denied|forbidden|blocked) by \W?agenttoagent\.allow",
        gates=("pairs",),
        findings=("gate.misspelt_agent", "gate.unknown_agent", "config.unknown_key"),
    ),
    Known(
        TOOL_MISSING,
        ("Tool not available", "Unknown tool id"),
        r"tool \W?(sessions_\w+|agents_list|subagents|read|write|exec|cron)\W? not found|unknown tool.{0,12}sessions_"
        r"|sessions_\w+.{0,30}(not available|n't available|unavailable|missing from|不可用|不存在)"
        r"|(\bno|n't have|not have|lacks?|没有|找不到).{0,12}sessions_(send|spawn|history)",
        gates=("profile", "allow", "deny", "sender", "group"),
    ),
    Known(
        NO_TOOLS,
        ("No callable tools remain",),
        unless=(MODEL_WITHOUT_TOOLS, INHERITED_TOOLS),
        findings=("agent.no_tool",),
    ),
    Known(INHERITED_TOOLS, ("inherited tools.allow",), unless=(MODEL_WITHOUT_TOOLS,), findings=("agent.fewer_tools",)),
)

SPAWN_ERRORS = (
    Known(SPAWN_BUSY, ("has reached max active children", "sessions_spawn reached tools.swarm.max")),
    Known(
        SPAWN_NEEDS_ID,
        ("requires explicit agentId", "sessions_spawn requires agentId"),
        findings=("gate.require_agent_id",),
    ),
    Known(
        SPAWN_OUTSIDE,
        (
            'runtime="acp" is unavailable',
            'is unsupported for runtime="acp"',
            "ACP is disabled by policy",
            "ACP runtime backend is not configured",
            "ACP target agent is not",
            "Sandboxed sessions cannot spawn ACP sessions",
        ),
    ),
    Known(SPAWN_FORK, ('context="fork" currently requires', 'context="fork" requested but')),
    Known(
        THREAD,
        (
            "only available on channels that expose thread bindings",
            "requires thread=true",
            "Unable to create or bind a thread",
            "Failed to prepare thread binding",
            "Thread bind failed",
            "Thread bindings are unavailable",
            "Thread bindings are disabled",
            "Thread-bound session spawns are disabled",
            "Thread bindings do not support",
            "thread=true for ACP sessions requires",
            "Could not resolve a…thread spawn",
        ),
        r"thread ?[=:] ?true|subagent_spawning hooks|mode\W{1,3}session\W{1,3}(requires|is only)",
    ),
    Known(
        SPAWN_FAILED,
        (
            "child session patch failed",
            "Failed to register subagent run",
            "Failed to register ACP run",
            "Context engine subagent preparation failed",
            "Session failed to start",
            "could not read the requester session",
            "could not verify the selected model",
            "Gateway found no active subagent run",
            "Private completion requires an existing requester session",
            "Visible session run failed",
            "Visible run registration failed",
        ),
        specificity=Specificity.GENERAL,
    ),
)

ADDRESS_ERRORS = (
    Known(
        BAD_ARGUMENTS,
        (
            "Provide either sessionKey or label",
            "Either sessionKey or label is required",
            "sessions_spawn does not support",
            "is only supported for runtime",
            "Invalid thinking level",
            "cwd override is not supported",
            "is outside configured agent workspaces",
            "sessionId requires messageId",
            "mode must be notify, steer, followup, or resume",
            "Target has no active run that accepts steering",
            "Cannot notify, steer, or resume a missing session",
            "mode=resume returns admission only",
            "Task resume requires",
            "sessions_spawn completionTarget",
            "sessions_spawn collect=true",
            "requires collect=true",
            "tools.swarm.enabled=true",
            "Parameters require visible=true",
            "Parameters unavailable with visible=true",
        ),
        r"validation failed for tool \W{0,2}sessions_",
    ),
    Known(INVALID_ID, ("Agent IDs must match", "Invalid agent id", "contains invalid agentId")),
    Known(
        UNKNOWN_AGENT,
        (
            "not in the configured agent registry",
            "Unknown agent id",
            "no longer exists in configuration",
            "not found. Run openclaw agents list",
        ),
        r"agent \W{1,2}[\w-]{1,64}\W{1,2} not found",
        findings=("gate.unknown_agent", "channel.unknown_agent", "drift.deleted"),
    ),
    Known(
        NO_SESSION,
        ("No session found", "Session not found", "unknown session key", "malformed session key"),
        unless=(NO_LABEL,),
    ),
    Known(NO_LABEL, ("No session found with label",)),
    Known(ARCHIVED, ("is archived. Restore it",), r"session.{0,120} is archived"),
    Known(SELF_SEND, ("cannot target the calling session",)),
    Known(
        OWNER_LOOKUP,
        (
            "Session ownership could not be verified",
            "Session belongs to agent",
            "target agent ownership is unavailable",
            "ownership lookup failed",
            "because session lookup failed",
        ),
    ),
    Known(LABEL_TAKEN, ("label already in use",)),
)

DELIVERY_ERRORS = (
    Known(
        ANNOUNCE,
        (
            "Subagent announce failed",
            "Subagent announce give up",
            "Subagent announce flow failed",
            "Subagent announce…transient failure",
            "Subagent completion direct announce failed",
            "announce queue drain failed",
            "announce deferred or direct delivery failed",
            "sessions_send announce delivery failed",
            "sessions_send announce flow",
            "requester session could not be woken",
            "requester session abandoned after timeout",
            "requester session is unavailable or replaced",
            "completion agent did not",
        ),
    ),
    Known(
        SEND_FAILED,
        ("sessions_send delivery to…failed", "sessions_send target run for…failed"),
        specificity=Specificity.GENERAL,
    ),
    Known(QUEUED, ("lane wait exceeded",), specificity=Specificity.GENERAL),
    Known(SESSION_LOCKED, ("session file locked",), r"sessionwritelocktimeouterror"),
    Known(
        INTERRUPTED,
        (
            "Request was aborted",
            "agent run timed out",
            "Request timed out before a response was generated",
            "subagent run lost active execution context",
            "subagent run orphaned",
            "Subagent run killed",
            "executed before timeout",
        ),
    ),
    Known(NO_CHANNEL, ("Outbound not configured for channel", "Channel is required", "Unknown channel:")),
    Known(OUTSIDE_WORKSPACE, ("Path escapes sandbox root",), r"path escapes workspace root"),
)
