"""`doctor` and `explain`."""

TEXTS = {
    "gate.visibility": (
        'it is not "all", so no agent sees another\'s sessions.',
        '它不是 "all"，Agent 之间看不到彼此的会话。',
    ),
    "gate.messaging": ("messages between agents are switched off.", "Agent 之间的消息被关闭了。"),
    "gate.pairs": (
        "both ends must be in this list, spelled in lower case.",
        "发送方和接收方都必须在这个列表里，且要小写。",
    ),
    "gate.sandbox": (
        "{lead} is sandboxed, and so sees only its own sessions.",
        "{lead} 在沙箱里，只能看到自己的会话。",
    ),
    "gate.profile": (
        "this profile leaves {lead} without the delegation tools.",
        "这个 profile 下，{lead} 没有委派工具。",
    ),
    "gate.allow": ("this list leaves out a delegation tool of {lead}.", "这个列表漏掉了 {lead} 需要的委派工具。"),
    "gate.deny": ("this list takes a delegation tool from {lead}.", "这个列表禁用了 {lead} 需要的委派工具。"),
    "gate.spawn": (
        "it stops sessions_spawn by {lead}, and not sessions_send.",
        "它只挡住 {lead} 的 sessions_spawn，不影响 sessions_send。",
    ),
    "gate_fix.visibility": ('set {setting} to "all".', '把 {setting} 设为 "all"。'),
    "gate_fix.messaging": ("set {setting} to true.", "把 {setting} 设为 true。"),
    "gate_fix.pairs": ("add {agents} to {setting}.", "把 {agents} 加入 {setting}。"),
    "gate_fix.sandbox": ('set {setting} to "all".', '把 {setting} 设为 "all"。'),
    "gate_fix.profile": (
        "add sessions_send and sessions_history to tools.alsoAllow of {lead}.",
        "把 sessions_send 和 sessions_history 加入 {lead} 的 tools.alsoAllow。",
    ),
    "gate_fix.allow": (
        "add sessions_send and sessions_history to {setting}.",
        "把 sessions_send 和 sessions_history 加入 {setting}。",
    ),
    "gate_fix.deny": (
        "take what covers sessions_send out of {setting}.",
        "从 {setting} 里去掉涵盖 sessions_send 的条目。",
    ),
    "gate_fix.spawn": ("add {agents} to {setting}.", "把 {agents} 加入 {setting}。"),
    "doctor.matrix": ("Who can reach whom with sessions_send, by the config", "按照配置，谁能用 sessions_send 联系谁"),
    "doctor.corner": ("from \\ to", "发送方 \\ 接收方"),
    "doctor.yes": ("yes", "可以"),
    "doctor.no": ("NO", "不行"),
    "doctor.matrix_cut": (
        "{shown} of {all} agents. --lead ID --json gives every route of any one.",
        "只显示了 {all} 个 Agent 中的 {shown} 个。--lead ID --json 可列出任意一个的全部路径。",
    ),
    "doctor.refusals": ("What refuses {lead}", "是什么挡住了 {lead}"),
    "doctor.setting": ("{setting}  ({place})", "{setting}（{place}）"),
    "doctor.by_default": ("not set, so the default applies", "未设置，取默认值"),
    "doctor.stops": ("{lead} -> {targets}: {why}", "{lead} -> {targets}：{why}"),
    "doctor.drift": ("Drift from the recorded team", "与已记录团队的偏差"),
    "doctor.no_record": ("No team is recorded.", "还没有记录团队。"),
    "doctor.no_release": (
        "The release is unknown, so a gate that is not set counts as shut. Give --openclaw-version.",
        "版本未知，未设置的项一律按关闭处理。请给出 --openclaw-version。",
    ),
    "doctor.wider": ("Access wider than the team needs", "超出团队所需的权限"),
    "doctor.shut": (
        "Delegation is shut for: {agents}. `setup-wizard` can open it.",
        "这些 Agent 的委派不通：{agents}。`setup-wizard` 可以帮你打通。",
    ),
    "doctor.open": (
        "No setting stops {lead} from reaching its team. `setup-wizard test` proves it.",
        "没有设置挡住 {lead} 联系它的团队。`setup-wizard test` 可以实际验证。",
    ),
    "drift.deleted_lead": (
        "The lead, {agent}, is no longer in the roster. Run `setup-wizard` to choose another.",
        "主 Agent {agent} 已不在列表里。请运行 `setup-wizard` 另选一个。",
    ),
    "drift.deleted_agent": (
        "{agent} was deleted from the roster. Run `setup-wizard remove-agent {agent}`, or `add-agent {agent}`.",
        "{agent} 已从列表里删除。请运行 `setup-wizard remove-agent {agent}`，或用 `add-agent {agent}` 加回。",
    ),
    "drift.lost_session": (
        "The session {key} of {agent} is lost. `setup-wizard test` creates it again.",
        "{agent} 的会话 {key} 已丢失。`setup-wizard test` 会重新创建。",
    ),
    "drift.not_applied": (
        "The gateway has not applied the config: {lag}. Restart it.",
        "网关还没有应用配置：{lag}。请重启网关。",
    ),
    "drift.block_missing": (
        "The team's block is missing from {path}. `setup-wizard test` writes it again.",
        "{path} 里的团队区块不见了。`setup-wizard test` 会重新写入。",
    ),
    "drift.block_not_loaded": (
        "The team's block is in {path}, which OpenClaw {version} no longer loads. "
        "`setup-wizard test` moves it to AGENTS.md.",
        "团队区块在 {path} 里，而 OpenClaw {version} 已不再加载这个文件。`setup-wizard test` 会把它移到 AGENTS.md。",
    ),
    "drift.block_cut": (
        "{path} is over {limit} characters, so OpenClaw may cut the team's block. Move the block to the top, "
        "or shorten the file.",
        "{path} 超过了 {limit} 个字符，OpenClaw 可能会截掉团队区块。请把区块移到开头，或缩短文件。",
    ),
    "drift.unproved": (
        "The team has not passed its test, and has no routing yet. Run `setup-wizard test`.",
        "团队还没通过测试，也还没有委派规则。请运行 `setup-wizard test`。",
    ),
    "wider.outsiders": (
        "Outside the team, {agents} can message its members and read their history. To stop that, "
        "limit {setting} to {team}.",
        "团队之外的 {agents} 也能给成员发消息、读取会话历史。不希望这样的话，把 {setting} 限定为 {team}。",
    ),
    "wider.spawn_any": (
        '{setting} has "*", so {lead} may spawn any agent.',
        '{setting} 里有 "*"，{lead} 可以启动任何 Agent。',
    ),
    "wider.spawn_extra": (
        "{setting} names agents outside the team: {entries}.",
        "{setting} 里有团队之外的 Agent：{entries}。",
    ),
    "wider.stale": (
        "{setting} has entries that match no agent: {entries}.",
        "{setting} 里有对不上任何 Agent 的条目：{entries}。",
    ),
    "explain.paste": ("Paste the error, then press {keys} on an empty line.", "请粘贴报错内容，然后在空行按 {keys}。"),
    "explain.empty": (
        "There is no text to explain. Give the error as an argument, or on standard input.",
        "没有可解释的内容。请把报错作为参数给出，或从标准输入传入。",
    ),
    "explain.too_long": (
        "The text is past the limit of {limit} MB. Give only the lines around the error.",
        "内容超过了 {limit} MB 的上限，请只给出报错附近的几行。",
    ),
    "explain.unknown": (
        "This is not an error that I know. `setup-wizard doctor` checks every setting.",
        "不认识这条报错。`setup-wizard doctor` 可以检查全部设置。",
    ),
    "explain.no_config": (
        "The answer is a general one, as your config could not be read. {reason}",
        "没能读取你的配置，下面只是一般性的解释。{reason}",
    ),
    "explain.yours": ("In your config:", "在你的配置里："),
    "explain.already_open": (
        "That gate is already open for {lead}. If the error persists, the gateway has not applied the file: "
        "restart it.",
        "对 {lead} 来说这一项已经放开。如果仍然报错，说明网关还没应用这份文件，请重启网关。",
    ),
    "explain.also_shut": ("These would refuse it too: {settings}.", "这些设置同样会挡住委派：{settings}。"),
    "explain.roster": ("The agents are: {agents}.", "现有的 Agent：{agents}。"),
    "explain.skills": ("{agent} has only the skills {skills}.", "{agent} 只有这些技能：{skills}。"),
    "explain.no_skill_lists": (
        "No agent's skills are limited by a list, so the skill is not installed or does not load.",
        "没有 Agent 受技能列表限制，所以是技能没安装或加载失败。",
    ),
    "explain.session": ("The session of {agent} is {key} .", "{agent} 的会话是 {key} 。"),
    "known.spawn": (
        "The lead's subagents.allowAgents does not name that agent.",
        "主 Agent 的 subagents.allowAgents 里没有那个 Agent。",
    ),
    "known_fix.spawn": (
        "Add its id to the list, or run `setup-wizard add-agent ID`.",
        "把它的 ID 加进列表，或运行 `setup-wizard add-agent ID`。",
    ),
    "known.unknown_agent": (
        "That id is not in the roster: it was deleted, or mistyped.",
        "Agent 列表里没有这个 ID：可能已删除，或者写错了。",
    ),
    "known_fix.unknown_agent": (
        "Correct the id, or create the agent with `setup-wizard add-agent ID`.",
        "改正 ID，或用 `setup-wizard add-agent ID` 新建。",
    ),
    "known.visibility": (
        "tools.sessions.visibility, or a sandbox, hides other agents' sessions.",
        "tools.sessions.visibility 或沙箱挡住了其他 Agent 的会话。",
    ),
    "known_fix.visibility": (
        'Run `setup-wizard`, or set tools.sessions.visibility to "all".',
        '运行 `setup-wizard`，或把 tools.sessions.visibility 设为 "all"。',
    ),
    "known.sandbox": (
        "A sandboxed agent sees only the sessions that it started.",
        "沙箱里的 Agent 只能看到自己发起的会话。",
    ),
    "known_fix.sandbox": (
        'Set agents.defaults.sandbox.sessionToolsVisibility to "all".',
        '把 agents.defaults.sandbox.sessionToolsVisibility 设为 "all"。',
    ),
    "known.messaging": ("Messages between agents are switched off.", "Agent 之间的消息被关闭了。"),
    "known_fix.messaging": (
        "Run `setup-wizard`, or set tools.agentToAgent.enabled to true.",
        "运行 `setup-wizard`，或把 tools.agentToAgent.enabled 设为 true。",
    ),
    "known.pairs": (
        "tools.agentToAgent.allow lacks the sender or the receiver.",
        "tools.agentToAgent.allow 里缺少发送方或接收方。",
    ),
    "known_fix.pairs": (
        "List both ids there, in lower case, or run `setup-wizard add-agent ID`.",
        "把两边的 ID 都用小写列进去，或运行 `setup-wizard add-agent ID`。",
    ),
    "known.tool_missing": (
        "A tool profile, allow list or deny list hides the tool from that agent.",
        "工具的 profile、allow 或 deny 列表让那个 Agent 用不了这个工具。",
    ),
    "known_fix.tool_missing": (
        "Add it to the agent's tools.alsoAllow, and take it out of tools.deny.",
        "把它加入该 Agent 的 tools.alsoAllow，并从 tools.deny 里去掉。",
    ),
    "known.thread": (
        "A lasting sessions_spawn needs a channel with threads, and webchat has none.",
        "持久的 sessions_spawn 需要支持话题线程的渠道，webchat 不支持。",
    ),
    "known_fix.thread": (
        "Use sessions_send to a persistent session. `setup-wizard` sets that up.",
        "改用 sessions_send 向持久会话委派，`setup-wizard` 可以配好。",
    ),
    "known.no_session": (
        "No session has that key: it was deleted, or mistyped.",
        "没有这个 sessionKey 对应的会话：可能已删除，或者写错了。",
    ),
    "known_fix.no_session": (
        "`setup-wizard test` creates the team's sessions again.",
        "`setup-wizard test` 会重新创建团队的会话。",
    ),
    "known.invisible": (
        "The task went to a temporary sessionKey, one with :subagent: or :thread: in it.",
        "任务发到了临时的 sessionKey（含有 :subagent: 或 :thread:）。",
    ),
    "known_fix.invisible": (
        "Send to the agent's persistent session, which `setup-wizard` creates.",
        "改发到该 Agent 的持久会话，`setup-wizard` 会创建它。",
    ),
    "known.short_timeout": (
        "A 10-second timeout is expected when polling: the agent goes on working.",
        "轮询模式下 10 秒超时是正常的：对方还在继续工作。",
    ),
    "known_fix.short_timeout": (
        "Nothing is wrong. Poll for the result file, with cron every 3 minutes.",
        "无需修复。用 cron 每 3 分钟轮询一次结果文件即可。",
    ),
    "known.timeout": (
        "The agent took longer than timeoutSeconds. That ends only the wait, not its work.",
        "对方用时超过了 timeoutSeconds。超时只结束等待，不会中止它的工作。",
    ),
    "known_fix.timeout": (
        "Raise timeoutSeconds, or poll for a result file. Do not send the task again.",
        "调大 timeoutSeconds，或改为轮询结果文件；不要重发任务。",
    ),
    "known.skill_missing": (
        "The agent's skills list lacks it, or the skill is not installed or does not load.",
        "该 Agent 的 skills 列表里没有它，或者技能没安装、加载失败。",
    ),
    "known_fix.skill_missing": (
        "Add it with `setup-wizard add-agent ID`. `skill-lint` says why a skill does not load.",
        "用 `setup-wizard add-agent ID` 补上；`skill-lint` 能查出加载失败的原因。",
    ),
    "known.unresponsive": ("The gateway is reloading its config, or restarting.", "网关正在重新加载配置，或正在重启。"),
    "known_fix.unresponsive": (
        "Wait 10 to 20 seconds. If it stays away, `restore-backup` undoes the last change.",
        "等待 10 到 20 秒。如果一直没恢复，用 `restore-backup` 撤销最近的改动。",
    ),
    "known.garbled": (
        "The file was written in one encoding and read in another, such as GBK and UTF-8.",
        "文件写入和读取用的编码不同，例如 GBK 和 UTF-8。",
    ),
    "known_fix.garbled": (
        "Have every agent write UTF-8. On QClaw, give each the qclaw-text-file skill.",
        "让所有 Agent 都写 UTF-8；在 QClaw 上给它们都配上 qclaw-text-file 技能。",
    ),
    "known.file_missing": (
        "No result file after five polls: the agent has probably failed.",
        "轮询五次都没有结果文件：对方多半已经出错。",
    ),
    "known_fix.file_missing": (
        "Read its session with sessions_history. `setup-wizard test` checks that it can write one.",
        "用 sessions_history 查看它的会话；`setup-wizard test` 可以检查它能否写文件。",
    ),
    "known.file_empty": ("An empty result file is still being written.", "结果文件为空，说明对方还在写。"),
    "known_fix.file_empty": ("Wait for the next poll.", "等下一次轮询。"),
    "known.poll_cost": (
        "Each poll is a model turn, and its prompt is long.",
        "每次轮询都是一次模型调用，而提示词太长。",
    ),
    "known_fix.poll_cost": (
        "Have the cron prompt only look for the file and answer FOUND or NOT_FOUND.",
        "让 cron 的提示词只查看文件，并只回答 FOUND 或 NOT_FOUND。",
    ),
    "known.echo": (
        "After a send, the gateway passes each reply on until an agent answers REPLY_SKIP.",
        "发送之后，网关会来回转发双方的回复，直到有一方回答 REPLY_SKIP。",
    ),
    "known_fix.echo": (
        "Poll instead of waiting. `setup-wizard` writes the loop guards for the lead.",
        "改用轮询；`setup-wizard` 会为主 Agent 写入回环防护规则。",
    ),
    "known.invalid_config": (
        "The config has a key or a value that this release does not know.",
        "配置里有此版本不认识的键或值。",
    ),
    "known_fix.invalid_config": (
        "`openclaw config validate` names it. `restore-backup` brings back an earlier config.",
        "`openclaw config validate` 会指出是哪一项；`restore-backup` 可还原之前的配置。",
    ),
    "known.unauthorized": (
        "The client's token or password is not the gateway's.",
        "客户端的 token 或密码与网关的不一致。",
    ),
    "known_fix.unauthorized": (
        "Compare gateway.auth with OPENCLAW_GATEWAY_TOKEN, and restart the gateway after a change.",
        "核对 gateway.auth 和 OPENCLAW_GATEWAY_TOKEN；修改后要重启网关。",
    ),
    "known.pairing": ("The gateway has not approved this device.", "网关还没有批准这台设备。"),
    "known_fix.pairing": (
        "Run `openclaw devices list`, then `openclaw devices approve`.",
        "运行 `openclaw devices list`，再运行 `openclaw devices approve`。",
    ),
    "known.database": (
        "The gateway's own database got stuck. No setting or model is at fault.",
        "网关自己的数据库卡住了，与设置和模型无关。",
    ),
    "known_fix.database": (
        'Restart OpenClaw. If it recurs, set session.maintenance.mode to "warn": old sessions are then kept.',
        '请重启 OpenClaw。如果反复出现，可把 session.maintenance.mode 设为 "warn"（旧会话将不再自动清理）。',
    ),
    "known.workspace_vanished": (
        "OpenClaw saw this agent's workspace in use during the last day, and now finds it empty or as good as new.",
        "OpenClaw 在最近一天内见过这个 Agent 的工作区有内容，现在却发现它空了，或者像全新的一样。",
    ),
    "known_fix.workspace_vanished": (
        "Put its files back. If you emptied it on purpose, create a folder named `memory` in it.",
        "请把文件放回去。如果是有意清空的，请在里面新建一个名为 `memory` 的文件夹。",
    ),
    "known.model_auth": ("The model's provider refused the API key.", "模型的 provider 拒绝了 API 密钥。"),
    "known_fix.model_auth": ("Check that provider's key and quota.", "请检查该 provider 的密钥和额度。"),
}
