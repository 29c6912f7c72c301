"""Why a delegation is refused, and what has drifted."""

from linters.base.text import Problem, Text

GATES = {
    "visibility": Text(
        'it is not "all", so no agent sees another\'s sessions.',
        '它不是 "all"，Agent 之间看不到彼此的会话。',
        Text('set {setting} to "all".', '把 {setting} 设为 "all"。'),
    ),
    "messaging": Text(
        "messages between agents are switched off.",
        "Agent 之间的消息被关闭了。",
        Text("set {setting} to true.", "把 {setting} 设为 true。"),
    ),
    "pairs": Text(
        "both ends must be in this list, spelled in lower case.",
        "发送方和接收方都必须在这个列表里，且要小写。",
        Text("add {agents} to {setting}.", "把 {agents} 加入 {setting}。"),
    ),
    "sandbox": Text(
        "{lead} is sandboxed, and so sees only its own sessions.",
        "{lead} 在沙箱里，只能看到自己的会话。",
        Text('set {setting} to "all".', '把 {setting} 设为 "all"。'),
    ),
    "profile": Text(
        "this profile leaves {lead} without the delegation tools.",
        "这个 profile 下，{lead} 没有委派工具。",
        Text(
            "add sessions_send and sessions_history to tools.alsoAllow of {lead}.",
            "把 sessions_send 和 sessions_history 加入 {lead} 的 tools.alsoAllow。",
        ),
    ),
    "allow": Text(
        "this list leaves out a delegation tool of {lead}.",
        "这个列表漏掉了 {lead} 需要的委派工具。",
        Text(
            "add sessions_send and sessions_history to {setting}.",
            "把 sessions_send 和 sessions_history 加入 {setting}。",
        ),
    ),
    "deny": Text(
        "this list takes a delegation tool from {lead}.",
        "这个列表禁用了 {lead} 需要的委派工具。",
        Text("take what covers sessions_send out of {setting}.", "从 {setting} 里去掉涵盖 sessions_send 的条目。"),
    ),
    "spawn": Text(
        "it stops sessions_spawn by {lead}, and not sessions_send.",
        "它只挡住 {lead} 的 sessions_spawn，不影响 sessions_send。",
        Text("add {agents} to {setting}.", "把 {agents} 加入 {setting}。"),
    ),
}
MATRIX = Text("Who can reach whom with sessions_send, by the config", "按照配置，谁能用 sessions_send 联系谁")
CORNER = Text("from \\ to", "发送方 \\ 接收方")
YES = Text("yes", "可以")
NO = Text("NO", "不行")
MATRIX_CUT = Text(
    "{shown} of {all} agents. --lead ID --json gives every route of any one.",
    "只显示了 {all} 个 Agent 中的 {shown} 个。--lead ID --json 可列出任意一个的全部路径。",
)
REFUSALS = Text("What refuses {lead}", "是什么挡住了 {lead}")
SETTING = Text("{setting}  ({place})", "{setting}（{place}）")
BY_DEFAULT = Text("not set, so the default applies", "未设置，取默认值")
STOPS = Text("{lead} -> {targets}: {why}", "{lead} -> {targets}：{why}")
DRIFT = Text("Drift from the recorded team", "与已记录团队的偏差")
NO_RECORD = Text("No team is recorded.", "还没有记录团队。")
NO_RELEASE = Text(
    "The release is unknown, so a gate that is not set counts as shut. Give --openclaw-version.",
    "版本未知，未设置的项一律按关闭处理。请给出 --openclaw-version。",
)
WIDER = Text("Access wider than the team needs", "超出团队所需的权限")
SHUT = Problem(
    "Delegation is shut for: {agents}. `setup-wizard` can open it.",
    "这些 Agent 的委派不通：{agents}。`setup-wizard` 可以帮你打通。",
    code="doctor.shut",
)
OPEN = Text(
    "No setting stops {lead} from reaching its team. `setup-wizard test` proves it.",
    "没有设置挡住 {lead} 联系它的团队。`setup-wizard test` 可以实际验证。",
)
DRIFT_DELETED_LEAD = Problem(
    "The lead, {agent}, is no longer in the roster. Run `setup-wizard` to choose another.",
    "主 Agent {agent} 已不在列表里。请运行 `setup-wizard` 另选一个。",
    code="drift.deleted_lead",
)
DRIFT_DELETED_AGENT = Problem(
    "{agent} was deleted from the roster. Run `setup-wizard remove-agent {agent}`, or `add-agent {agent}`.",
    "{agent} 已从列表里删除。请运行 `setup-wizard remove-agent {agent}`，或用 `add-agent {agent}` 加回。",
    code="drift.deleted_agent",
)
DRIFT_LOST_SESSION = Problem(
    "The session {key} of {agent} is lost. `setup-wizard test` creates it again.",
    "{agent} 的会话 {key} 已丢失。`setup-wizard test` 会重新创建。",
    code="drift.lost_session",
)
DRIFT_NOT_APPLIED = Problem(
    "The gateway has not applied the config: {lag}. Restart it.",
    "网关还没有应用配置：{lag}。请重启网关。",
    code="drift.not_applied",
)
DRIFT_BLOCK_MISSING = Problem(
    "The team's block is missing from {path}. `setup-wizard test` writes it again.",
    "{path} 里的团队区块不见了。`setup-wizard test` 会重新写入。",
    code="drift.block_missing",
)
DRIFT_BLOCK_NOT_LOADED = Problem(
    "The team's block is in {path}, which OpenClaw {version} no longer loads. "
    "`setup-wizard test` moves it to AGENTS.md.",
    "团队区块在 {path} 里，而 OpenClaw {version} 已不再加载这个文件。`setup-wizard test` 会把它移到 AGENTS.md。",
    code="drift.block_not_loaded",
)
DRIFT_BLOCK_CUT = Problem(
    "{path} is over {limit} characters, so OpenClaw may cut the team's block. Move the block to the top, "
    "or shorten the file.",
    "{path} 超过了 {limit} 个字符，OpenClaw 可能会截掉团队区块。请把区块移到开头，或缩短文件。",
    code="drift.block_cut",
)
DRIFT_UNPROVED = Problem(
    "The team has not passed its test, and has no routing yet. Run `setup-wizard test`.",
    "团队还没通过测试，也还没有委派规则。请运行 `setup-wizard test`。",
    code="drift.unproved",
)
WIDER_OUTSIDERS = Problem(
    "Outside the team, {agents} can message its members and read their history. To stop that, "
    "limit {setting} to {team}.",
    "团队之外的 {agents} 也能给成员发消息、读取会话历史。不希望这样的话，把 {setting} 限定为 {team}。",
    code="wider.outsiders",
)
WIDER_SPAWN_ANY = Problem(
    '{setting} has "*", so {lead} may spawn any agent.',
    '{setting} 里有 "*"，{lead} 可以启动任何 Agent。',
    code="wider.spawn_any",
)
WIDER_SPAWN_EXTRA = Problem(
    "{setting} names agents outside the team: {entries}.",
    "{setting} 里有团队之外的 Agent：{entries}。",
    code="wider.spawn_extra",
)
WIDER_STALE = Problem(
    "{setting} has entries that match no agent: {entries}.",
    "{setting} 里有对不上任何 Agent 的条目：{entries}。",
    code="wider.stale",
)
