"""The errors that `explain` knows, each with its fix."""

from linters.base.text import Problem, Text

PASTE = Text("Paste the error, then press {keys} on an empty line.", "请粘贴报错内容，然后在空行按 {keys}。")
EMPTY = Problem(
    "There is no text to explain. Give the error as an argument, or on standard input.",
    "没有可解释的内容。请把报错作为参数给出，或从标准输入传入。",
    code="explain.empty",
)
TOO_LONG = Problem(
    "The text is past the limit of {limit} MB. Give only the lines around the error.",
    "内容超过了 {limit} MB 的上限，请只给出报错附近的几行。",
    code="explain.too_long",
)
UNKNOWN = Problem(
    "This is not an error that I know. `setup-wizard doctor` checks every setting.",
    "不认识这条报错。`setup-wizard doctor` 可以检查全部设置。",
    code="explain.unknown",
)
NO_CONFIG = Text(
    "The answer is a general one, as your config could not be read. {reason}",
    "没能读取你的配置，下面只是一般性的解释。{reason}",
)
YOURS = Text("In your config:", "在你的配置里：")
ALREADY_OPEN = Text(
    "That gate is already open for {lead}. If the error persists, the gateway has not applied the file: restart it.",
    "对 {lead} 来说这一项已经放开。如果仍然报错，说明网关还没应用这份文件，请重启网关。",
)
ALSO_SHUT = Text("These would refuse it too: {settings}.", "这些设置同样会挡住委派：{settings}。")
ROSTER = Text("The agents are: {agents}.", "现有的 Agent：{agents}。")
SKILLS = Text("{agent} has only the skills {skills}.", "{agent} 只有这些技能：{skills}。")
NO_SKILL_LISTS = Text(
    "No agent's skills are limited by a list, so the skill is not installed or does not load.",
    "没有 Agent 受技能列表限制，所以是技能没安装或加载失败。",
)
SESSION = Text("The session of {agent} is {key} .", "{agent} 的会话是 {key} 。")
KNOWN_SPAWN = Problem(
    "The lead's subagents.allowAgents does not name that agent.",
    "主 Agent 的 subagents.allowAgents 里没有那个 Agent。",
    Text(
        "Add its id to the list, or run `setup-wizard add-agent ID`.",
        "把它的 ID 加进列表，或运行 `setup-wizard add-agent ID`。",
    ),
    code="spawn",
)
KNOWN_UNKNOWN_AGENT = Problem(
    "That id is not in the roster: it was deleted, or mistyped.",
    "Agent 列表里没有这个 ID：可能已删除，或者写错了。",
    Text(
        "Correct the id, or create the agent with `setup-wizard add-agent ID`.",
        "改正 ID，或用 `setup-wizard add-agent ID` 新建。",
    ),
    code="unknown_agent",
)
KNOWN_VISIBILITY = Problem(
    "tools.sessions.visibility, or a sandbox, hides other agents' sessions.",
    "tools.sessions.visibility 或沙箱挡住了其他 Agent 的会话。",
    Text(
        'Run `setup-wizard`, or set tools.sessions.visibility to "all".',
        '运行 `setup-wizard`，或把 tools.sessions.visibility 设为 "all"。',
    ),
    code="visibility",
)
KNOWN_SANDBOX = Problem(
    "A sandboxed agent sees only the sessions that it started.",
    "沙箱里的 Agent 只能看到自己发起的会话。",
    Text(
        'Set agents.defaults.sandbox.sessionToolsVisibility to "all".',
        '把 agents.defaults.sandbox.sessionToolsVisibility 设为 "all"。',
    ),
    code="sandbox",
)
KNOWN_MESSAGING = Problem(
    "Messages between agents are switched off.",
    "Agent 之间的消息被关闭了。",
    Text(
        "Run `setup-wizard`, or set tools.agentToAgent.enabled to true.",
        "运行 `setup-wizard`，或把 tools.agentToAgent.enabled 设为 true。",
    ),
    code="messaging",
)
KNOWN_PAIRS = Problem(
    "tools.agentToAgent.allow lacks the sender or the receiver.",
    "tools.agentToAgent.allow 里缺少发送方或接收方。",
    Text(
        "List both ids there, in lower case, or run `setup-wizard add-agent ID`.",
        "把两边的 ID 都用小写列进去，或运行 `setup-wizard add-agent ID`。",
    ),
    code="pairs",
)
KNOWN_TOOL_MISSING = Problem(
    "A tool profile, allow list or deny list hides the tool from that agent.",
    "工具的 profile、allow 或 deny 列表让那个 Agent 用不了这个工具。",
    Text(
        "Add it to the agent's tools.alsoAllow, and take it out of tools.deny.",
        "把它加入该 Agent 的 tools.alsoAllow，并从 tools.deny 里去掉。",
    ),
    code="tool_missing",
)
KNOWN_THREAD = Problem(
    "A lasting sessions_spawn needs a channel with threads, and webchat has none.",
    "持久的 sessions_spawn 需要支持话题线程的渠道，webchat 不支持。",
    Text(
        "Use sessions_send to a persistent session. `setup-wizard` sets that up.",
        "改用 sessions_send 向持久会话委派，`setup-wizard` 可以配好。",
    ),
    code="thread",
)
KNOWN_NO_SESSION = Problem(
    "No session has that key: it was deleted, or mistyped.",
    "没有这个 sessionKey 对应的会话：可能已删除，或者写错了。",
    Text("`setup-wizard test` creates the team's sessions again.", "`setup-wizard test` 会重新创建团队的会话。"),
    code="no_session",
)
KNOWN_INVISIBLE = Problem(
    "The task went to a temporary sessionKey, one with :subagent: or :thread: in it.",
    "任务发到了临时的 sessionKey（含有 :subagent: 或 :thread:）。",
    Text(
        "Send to the agent's persistent session, which `setup-wizard` creates.",
        "改发到该 Agent 的持久会话，`setup-wizard` 会创建它。",
    ),
    code="invisible",
)
KNOWN_SHORT_TIMEOUT = Problem(
    "A 10-second timeout is expected when polling: the agent goes on working.",
    "轮询模式下 10 秒超时是正常的：对方还在继续工作。",
    Text(
        "Nothing is wrong. Poll for the result file, with cron every 3 minutes.",
        "无需修复。用 cron 每 3 分钟轮询一次结果文件即可。",
    ),
    code="short_timeout",
)
KNOWN_TIMEOUT = Problem(
    "The agent took longer than timeoutSeconds. That ends only the wait, not its work.",
    "对方用时超过了 timeoutSeconds。超时只结束等待，不会中止它的工作。",
    Text(
        "Raise timeoutSeconds, or poll for a result file. Do not send the task again.",
        "调大 timeoutSeconds，或改为轮询结果文件；不要重发任务。",
    ),
    code="timeout",
)
KNOWN_SKILL_MISSING = Problem(
    "The agent's skills list lacks it, or the skill is not installed or does not load.",
    "该 Agent 的 skills 列表里没有它，或者技能没安装、加载失败。",
    Text(
        "Add it with `setup-wizard add-agent ID`. `skill-lint` says why a skill does not load.",
        "用 `setup-wizard add-agent ID` 补上；`skill-lint` 能查出加载失败的原因。",
    ),
    code="skill_missing",
)
KNOWN_UNRESPONSIVE = Problem(
    "The gateway is reloading its config, or restarting.",
    "网关正在重新加载配置，或正在重启。",
    Text(
        "Wait 10 to 20 seconds. If it stays away, `restore-backup` undoes the last change.",
        "等待 10 到 20 秒。如果一直没恢复，用 `restore-backup` 撤销最近的改动。",
    ),
    code="unresponsive",
)
KNOWN_GARBLED = Problem(
    "The file was written in one encoding and read in another, such as GBK and UTF-8.",
    "文件写入和读取用的编码不同，例如 GBK 和 UTF-8。",
    Text(
        "Have every agent write UTF-8. On QClaw, give each the qclaw-text-file skill.",
        "让所有 Agent 都写 UTF-8；在 QClaw 上给它们都配上 qclaw-text-file 技能。",
    ),
    code="garbled",
)
KNOWN_FILE_MISSING = Problem(
    "No result file after five polls: the agent has probably failed.",
    "轮询五次都没有结果文件：对方多半已经出错。",
    Text(
        "Read its session with sessions_history. `setup-wizard test` checks that it can write one.",
        "用 sessions_history 查看它的会话；`setup-wizard test` 可以检查它能否写文件。",
    ),
    code="file_missing",
)
KNOWN_FILE_EMPTY = Problem(
    "An empty result file is still being written.",
    "结果文件为空，说明对方还在写。",
    Text("Wait for the next poll.", "等下一次轮询。"),
    code="file_empty",
)
KNOWN_POLL_COST = Problem(
    "Each poll is a model turn, and its prompt is long.",
    "每次轮询都是一次模型调用，而提示词太长。",
    Text(
        "Have the cron prompt only look for the file and answer FOUND or NOT_FOUND.",
        "让 cron 的提示词只查看文件，并只回答 FOUND 或 NOT_FOUND。",
    ),
    code="poll_cost",
)
KNOWN_ECHO = Problem(
    "After a send, the gateway passes each reply on until an agent answers REPLY_SKIP.",
    "发送之后，网关会来回转发双方的回复，直到有一方回答 REPLY_SKIP。",
    Text(
        "Poll instead of waiting. `setup-wizard` writes the loop guards for the lead.",
        "改用轮询；`setup-wizard` 会为主 Agent 写入回环防护规则。",
    ),
    code="echo",
)
KNOWN_INVALID_CONFIG = Problem(
    "The config has a key or a value that this release does not know.",
    "配置里有此版本不认识的键或值。",
    Text(
        "`openclaw config validate` names it. `restore-backup` brings back an earlier config.",
        "`openclaw config validate` 会指出是哪一项；`restore-backup` 可还原之前的配置。",
    ),
    code="invalid_config",
)
KNOWN_UNAUTHORIZED = Problem(
    "The client's token or password is not the gateway's.",
    "客户端的 token 或密码与网关的不一致。",
    Text(
        "Compare gateway.auth with OPENCLAW_GATEWAY_TOKEN, and restart the gateway after a change.",
        "核对 gateway.auth 和 OPENCLAW_GATEWAY_TOKEN；修改后要重启网关。",
    ),
    code="unauthorized",
)
KNOWN_PAIRING = Problem(
    "The gateway has not approved this device.",
    "网关还没有批准这台设备。",
    Text(
        "Run `openclaw devices list`, then `openclaw devices approve`.",
        "运行 `openclaw devices list`，再运行 `openclaw devices approve`。",
    ),
    code="pairing",
)
KNOWN_DATABASE = Problem(
    "The gateway's own database got stuck. No setting or model is at fault.",
    "网关自己的数据库卡住了，与设置和模型无关。",
    Text(
        'Restart OpenClaw. If it recurs, set session.maintenance.mode to "warn": old sessions are then kept.',
        '请重启 OpenClaw。如果反复出现，可把 session.maintenance.mode 设为 "warn"（旧会话将不再自动清理）。',
    ),
    code="database",
)
KNOWN_WORKSPACE_VANISHED = Problem(
    "OpenClaw saw this agent's workspace in use during the last day, and now finds it empty or as good as new.",
    "OpenClaw 在最近一天内见过这个 Agent 的工作区有内容，现在却发现它空了，或者像全新的一样。",
    Text(
        "Put its files back. If you emptied it on purpose, create a folder named `memory` in it.",
        "请把文件放回去。如果是有意清空的，请在里面新建一个名为 `memory` 的文件夹。",
    ),
    code="workspace_vanished",
)
KNOWN_MODEL_AUTH = Problem(
    "The model's provider refused the API key.",
    "模型的 provider 拒绝了 API 密钥。",
    Text("Check that provider's key and quota.", "请检查该 provider 的密钥和额度。"),
    code="model_auth",
)
