"""Why a plan cannot be made, and the risks of one that can."""

from linters.base.text import Problem, Text

RISK_MUTUAL = Text(
    "Team members can message each other, and read each other's history, the lead's included.",
    "团队成员可以互相发消息，也能读到彼此的会话历史，包括主 Agent 的。",
)
RISK_OUTSIDERS = Text(
    "So can these agents outside the team, as your settings stand: {agents}.",
    "按你现有的设置，团队之外的这些 Agent 也可以：{agents}。",
)
RISK_LATER_AGENTS = Text(
    "An agent added later joins through `setup-wizard add-agent`. While {setting} is not set, "
    "it has that access at once.",
    "以后新增的 Agent 要用 `setup-wizard add-agent` 加入团队。{setting} 未设置时，它一建好就有上述权限。",
)
RISK_RELOAD = Text(
    "The gateway reloads its config, and may be away for a few seconds.", "网关会重新加载配置，可能有几秒不可用。"
)
RISK_ECHOES = Text(
    "The loop guards work only as far as the models obey them.", "回环防护的效果取决于模型是否遵守，不能保证杜绝。"
)
RISK_COST = Text("The tests spend model calls.", "测试会消耗模型调用。")
RISK_NO_FILES = Text(
    "Result files are not possible for {agents} (no write or read tool, or a sandbox). "
    "The lead reads their history instead.",
    "{agents} 无法使用结果文件（缺少读写工具，或在沙箱里），主 Agent 会改为读取会话历史。",
)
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
SOLE_OWNER = Problem(
    "A second agent would move this install's workspace and chats (agents.ownership is explicit). "
    "Run `openclaw agents add {id}` first.",
    "agents.ownership 是 explicit，直接添加第二个 Agent 会改变现有工作区和聊天的归属。"
    "请先运行 `openclaw agents add {id}`。",
    code="plan.sole_owner",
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
