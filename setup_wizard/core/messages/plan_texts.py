"""Why a plan cannot be made."""

from linters.base.text import Problem, Text

PLAYBOOKS_KEPT = Text(
    "Your own files are kept, and no playbook replaces them: {files}",
    "这些是你自己的文件，会原样保留，不会被工作手册覆盖：{files}",
)
PLAYBOOKS_UNROUTED = Text(
    "The playbooks' rows cannot be added to {path}. `skill-lint` shows what it lacks.",
    "无法往 {path} 里添加工作手册的路由行。`skill-lint` 会指出缺少什么。",
)
DENY_TOO_WIDE = Problem(
    "{setting} denies `{entry}`, which covers the delegation tools and many others. "
    "Replace it with the tools that you mean to deny.",
    "{setting} 禁用了 `{entry}`，其中既有委派工具也有许多别的工具。请把它换成你真正想禁用的工具。",
    code="plan.deny_too_wide",
)
PROFILE_AND_ALLOW = Problem(
    "{setting} hides {tool}, and an `allow` list beside it rules out `alsoAllow`. "
    "Choose a wider profile for the lead, or remove that list.",
    "{setting} 隐藏了 {tool}，而已有的 `allow` 列表使 `alsoAllow` 无法使用。请给主 Agent 换一个更宽的 profile，"
    "或去掉该列表。",
    code="plan.profile_and_allow",
)
RELEASE_NEEDED = Problem(
    "The config has no roster, and its form depends on the release. Start the gateway, or give --openclaw-version.",
    "配置里还没有 Agent 列表，而它的写法取决于版本。请启动网关，或给出 --openclaw-version。",
    code="plan.release_needed",
)
WORKSPACE_UNKNOWN = Problem(
    "The workspace of {agent} is not a path on this machine, or uses a ${{VARIABLE}} that is not set. "
    "Set the variable, or run this where the gateway runs.",
    "{agent} 的 workspace 不是本机路径，或用到了未设置的 ${{变量}}。请设置该变量，或在网关所在的机器上运行。",
    code="plan.workspace_unknown",
)
NOTES_DAMAGED_BLOCK = Problem(
    "{path} must have the line {begin} and after it the line {end}, once each. Put back the missing one, "
    "or remove the block.",
    "{path} 里应当先后各有一行 {begin} 和 {end}。请补回缺少的一行，或删掉整个区块。",
    code="notes.damaged_block",
)
NOTES_UNSEEN = Problem(
    "The gateway does not see {path}: it has the lead's workspace at {workspace}. "
    "Set that as the lead's `workspace` and run this again.",
    "网关看不到 {path}：它认为主 Agent 的工作区在 {workspace}。请把该路径写进主 Agent 的 `workspace` 后重新运行。",
    code="notes.unseen",
)
RESERVED_ID = Problem(
    "OpenClaw keeps the id `{id}` for itself. Choose another.",
    "`{id}` 是 OpenClaw 保留的 ID，请换一个。",
    code="plan.reserved_id",
)
CYCLE = Problem(
    "These teams would hand work round in a circle: {path}. Take one of them out of the team before it.",
    "这些团队会让任务绕成一个圈：{path}。请把其中一个从它前面的团队里去掉。",
    code="plan.cycle",
)
SPAWNED_CANNOT_SEND = Problem(
    "{spawner} spawns {lead}, and a spawned agent cannot send, so {lead} could not reach its team. "
    "Give that team `via: spawn`, or have {spawner} send.",
    "{lead} 是由 {spawner} 单独启动（spawn）的，这样的 Agent 不能发消息，也就联系不上自己的团队。"
    "请把 {lead} 的团队改为 `via: spawn`，或让 {spawner} 改用 `via: send`。",
    code="plan.spawned_cannot_send",
)
CHAIN_TOO_DEEP = Problem(
    "The members of {lead} would be {depth} spawns deep, and OpenClaw allows {limit}. Shorten the chain.",
    "{lead} 的成员会处在第 {depth} 层转交，而 OpenClaw 最多允许 {limit} 层。请缩短这条链。",
    code="plan.chain_too_deep",
)
SANDBOX_CANNOT_SPAWN = Problem(
    "{lead} is sandboxed and so cannot spawn {agents}, outside a sandbox. Sandbox them too, or use `via: send`.",
    "{lead} 在沙箱里，不能单独启动沙箱之外的 {agents}。请把它们也放进沙箱，或改用 `via: send`。",
    code="plan.sandbox_cannot_spawn",
)
ISOLATED_WITHOUT_TOOLS = Problem(
    "`isolate` would take the last tool of {agent}, and OpenClaw then fails its every turn. "
    "Add another to its `tools.allow`, such as `read`.",
    "`isolate` 会拿走 {agent} 的最后一个工具，之后 OpenClaw 会让它的每次回答都失败。"
    "请在它的 `tools.allow` 里另加一个工具，比如 `read`。",
    code="plan.isolated_without_tools",
)
WOULD_WIDEN = Problem(
    "Undoing the wizard's settings would give {agents} more access than now, so nothing was written. "
    "`setup-wizard doctor` shows what changed since the setup.",
    "撤销向导的设置会让 {agents} 得到比现在更多的权限，因此没有写入任何内容。"
    "`setup-wizard doctor` 可以显示设置之后的变化。",
    code="plan.would_widen",
)
WOULD_MOVE = Problem(
    "This change would cost {agent} {things}, so nothing was written. "
    "Make the change to the list of agents with `openclaw agents add`, then run this again.",
    "这项修改会让 {agent} 失去{things}，因此没有写入任何内容。"
    "请先用 `openclaw agents add` 修改 Agent 列表，再重新运行。",
    code="plan.would_move",
)
ITS_PLACE = Text("its place among the agents", "它在 Agent 列表里的位置")
ITS_WORKSPACE = Text("its workspace", "它的工作区")
ITS_MODEL = Text("its model", "它的模型")
ITS_FALLBACKS = Text("its fallback models", "它的备用模型")
ITS_SKILLS = Text("its skills", "它的技能")
ITS_CHANNELS = Text("its chat channels", "它的聊天渠道")
