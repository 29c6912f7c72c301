"""Where an install has drifted from its recorded teams, in the files or on the gateway."""

from linters.base.text import Problem, Text

_RUN_FIX = Text("Run `setup-wizard doctor --fix`.", "请运行 `setup-wizard doctor --fix`。")

DELETED_LEAD = Problem(
    "The lead, {agent}, is no longer in the roster.",
    "主 Agent {agent} 已不在列表里。",
    Text(
        "Run `setup-wizard` to choose another, or `setup-wizard doctor --fix` to end its team.",
        "请运行 `setup-wizard` 另选一个，或用 `setup-wizard doctor --fix` 解散它的团队。",
    ),
    code="drift.deleted_lead",
)
DELETED_AGENT = Problem(
    "{agent} was deleted from the roster, and is still in a team.",
    "{agent} 已从列表里删除，但还留在团队里。",
    Text(
        "Take it out with `setup-wizard doctor --fix`, or bring it back with `setup-wizard add-agent {agent}`.",
        "可用 `setup-wizard doctor --fix` 把它移出团队，或用 `setup-wizard add-agent {agent}` 加回。",
    ),
    code="drift.deleted_agent",
)
BLOCK_MISSING = Problem(
    "The block that tells {agent} about its team is missing from {path}.",
    "{path} 里写给 {agent} 的团队说明不见了。",
    _RUN_FIX,
    code="drift.block_missing",
)
BLOCK_NOT_LOADED = Problem(
    "{agent} does not see its team's block: it is in {path}, which OpenClaw {version} no longer loads.",
    "{agent} 看不到团队说明：说明写在 {path} 里，而 OpenClaw {version} 已不再读取这个文件。",
    Text("`setup-wizard doctor --fix` moves it to AGENTS.md.", "`setup-wizard doctor --fix` 会把它移到 AGENTS.md。"),
    code="drift.block_not_loaded",
)
BLOCK_NOT_INJECTED = Problem(
    '{agent} does not see its team\'s block: {setting} is "never", which keeps workspace files out of every prompt.',
    '{agent} 看不到团队说明：{setting} 是 "never"，工作区里的文件都不会交给模型。',
    Text('Remove {setting}, or set it to "always".', '请删掉 {setting}，或把它设为 "always"。'),
    code="drift.block_not_injected",
)
BLOCK_CUT = Problem(
    "{path} is over {limit} characters, so OpenClaw may cut the team's block.",
    "{path} 超过了 {limit} 个字符，团队说明可能被 OpenClaw 截掉。",
    Text("Move the block to the top, or shorten the file.", "请把团队说明移到文件开头，或缩短文件。"),
    code="drift.block_cut",
)
BLOCK_OUTDATED = Problem(
    "The team's block in {path} is not what this release and these settings call for.",
    "{path} 里的团队说明，与现在的版本和设置已经对不上了。",
    _RUN_FIX,
    code="drift.block_outdated",
)
BLOCK_UNREADABLE = Problem(
    "The team's blocks could not be checked. {reason}",
    "没能检查团队说明。{reason}",
    Text("Then run `setup-wizard doctor` again.", "处理后请再运行 `setup-wizard doctor`。"),
    code="drift.block_unreadable",
)
GUARD_REMOVED = Problem(
    "{setting} is no longer 0, so agents can again answer each other back and forth, at a model call each time.",
    "{setting} 不再是 0，Agent 之间又可能来回互相回复，每次都要花一次模型调用。",
    _RUN_FIX,
    code="drift.guard_dropped",
)
GUARD_DROPPED = Problem(
    "The upgrade dropped the guard against echoes: OpenClaw {version} has no {setting}. "
    "Only their instructions now keep agents from answering each other back and forth.",
    "升级去掉了防止来回回复的保护：OpenClaw {version} 没有 {setting}。现在只能靠 Agent 遵守说明来避免反复互相回复。",
    Text(
        "`setup-wizard doctor --fix` brings those instructions up to date. A team with `via: spawn` has no echoes.",
        "`setup-wizard doctor --fix` 会更新这些说明。改用 `via: spawn` 的团队不会有这个问题。",
    ),
    code="drift.guard_dropped",
)
UNPROVED = Problem(
    "The team of {lead} has not passed its test, and has no routing yet.",
    "{lead} 的团队还没通过测试，也还没有委派规则。",
    Text("Run `setup-wizard test`.", "请运行 `setup-wizard test`。"),
    code="drift.unproved",
)

LOST_SESSION = Problem(
    "The session in which {agent} gets its work, {key}, is gone.",
    "{agent} 用来接任务的会话 {key} 不见了。",
    _RUN_FIX,
    code="drift.lost_session",
)
ARCHIVED_SESSION = Problem(
    "The session in which {agent} gets its work, {key}, was archived, so every send to it fails.",
    "{agent} 用来接任务的会话 {key} 已被归档，发给它的任务都会失败。",
    Text(
        "`setup-wizard doctor --fix` brings it back, with its history.",
        "`setup-wizard doctor --fix` 会把它连同记录一起恢复。",
    ),
    code="drift.archived_session",
)
UNPINNED_SESSION = Problem(
    "The session in which {agent} gets its work, {key}, will be archived after 30 idle days.",
    "{agent} 用来接任务的会话 {key} 闲置 30 天后会被归档。",
    _RUN_FIX,
    code="drift.unpinned_session",
)
NOT_APPLIED = Problem(
    "The gateway has not applied the config: {lag}.",
    "网关还没有应用配置：{lag}。",
    Text(
        "Restart it: `openclaw gateway restart`, or quit QClaw and open it again.",
        "请重启网关：运行 `openclaw gateway restart`，或退出 QClaw 再打开。",
    ),
    code="drift.not_applied",
)
BLOCK_UNSEEN = Problem(
    "{reason}",
    "{reason}",
    Text("Write the agent's workspace out in the config.", "请在配置里写明这个 Agent 的工作区。"),
    code="drift.unseen",
)
RECENT_FAILURE = Problem(
    "In the last day, {count} of the tasks that {lead} gave to {member} went wrong, the last at {at}. {cause}",
    "过去一天里，{lead} 交给 {member} 的任务有 {count} 个出了问题，最近一次在 {at}。{cause}",
    Text("`setup-wizard log --failed` shows each of them.", "`setup-wizard log --failed` 可以逐个查看。"),
    code="log.failure",
)
AFTER_FAILURE = Text(
    "{fix} `setup-wizard log --failed` shows each of them.", "{fix}`setup-wizard log --failed` 可以逐个查看。"
)
