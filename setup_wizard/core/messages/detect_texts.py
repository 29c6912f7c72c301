"""The report of Phase 0."""

from linters.base.text import Text

STATE = Text("State", "环境状态")
DECISIONS = Text("Decisions needed", "需要你决定")
SATISFIED = Text("Already satisfied", "已经满足")
CHANGES = Text("Current -> target", "当前值 -> 目标值")
PRESUMED = Text(
    "Worked out with {lead} as the lead. Your answers decide the real plan.",
    "以上按 {lead} 为主 Agent 推算，实际计划以你的回答为准。",
)
SUGGESTION = Text("Suggestion: {text}", "建议：{text}")
RELEASE_UNKNOWN = Text("release unknown", "版本未知")
RELEASE_HINT = Text("release unknown (the config was last written by {hint})", "版本未知（配置最近由 {hint} 写入）")
CONFIG = Text("Config: {files}", "配置：{files}")
DISK = Text("Disk: {free} MB free", "磁盘：剩余 {free} MB")
WRITABLE = Text("Write permission: OK", "写权限：正常")
NOT_WRITABLE = Text("Write permission: cannot write", "写权限：无法写入")
GATEWAY = Text("Gateway: {state}", "网关：{state}")
CHANNELS = Text("Channels: {channels}", "渠道：{channels}")
WEBCHAT_ONLY = Text("webchat only", "仅 webchat")
AGENTS = Text("Agents: {count}", "Agent：{count} 个")
AGENT = Text("{agent}  allowAgents: {spawn}  skills: {skills}", "{agent}  allowAgents：{spawn}  技能：{skills}")
LEAD = Text("{agent} [lead]", "{agent} [主]")
ALL_SKILLS = Text("all", "全部")
GATES = Text("Gates:", "委派相关设置：")
SATISFIED_SET = Text("{setting} is {value}", "{setting} 已是 {value}")
SATISFIED_BY_DEFAULT = Text("{setting} is {value} by default on this release", "此版本的 {setting} 默认就是 {value}")
SATISFIED_SPAWN = Text("allowAgents of {lead} covers {agents}", "{lead} 的 allowAgents 已包含 {agents}")
SATISFIED_PAIRS = Text("tools.agentToAgent.allow shuts out none of them", "tools.agentToAgent.allow 没有挡住任何一方")
SATISFIED_TOOL = Text("{lead} has the sessions_send tool", "{lead} 可以使用 sessions_send 工具")
SATISFIED_SANDBOX = Text("{lead} is not sandboxed", "{lead} 不在沙箱里")
FOUND_ONE_AGENT = Text(
    "There is only one agent, so there is nobody to delegate to.", "只有一个 Agent，没有可以委派的对象。"
)
SUGGEST_ADD_AGENT = Text(
    "add one with `setup-wizard add-agent ID`, with `openclaw agents add ID`, or in the app.",
    "用 `setup-wizard add-agent ID`、`openclaw agents add ID` 或在应用界面里新建一个。",
)
FOUND_OTHER_SPAWN = Text("{setting} also names {entries}.", "{setting} 里还有 {entries}。")
SUGGEST_MERGE = Text(
    "keep them. The team is merged into the list, and nothing is taken out.",
    "保留它们。团队成员会合并进去，不会删除任何条目。",
)
FOUND_RESTRICTION = Text("{setting} looks restricted on purpose: {why}", "{setting} 看起来是有意限制的：{why}")
SUGGEST_CONSENT = Text(
    "have each task started afresh (`via: spawn`), which may not need it lifted. "
    "The wizard asks before it lifts anything (widen_visibility).",
    "改为每个任务单独启动（`via: spawn`），也许就不必放开它。放开任何限制之前，向导都会先征求同意（widen_visibility）。"
    "",
)
SUGGEST_BY_HAND = Text("change that by hand, then run this again.", "手动修改后重新运行。")
FOUND_SKILL_LISTS = Text("These agents have a skills list: {agents}.", "这些 Agent 设有技能列表：{agents}。")
SUGGEST_ADD_SKILLS = Text(
    "add to their lists. One is replaced only if you say so.", "在原列表上追加；只有你同意才会替换。"
)
FOUND_WEBCHAT = Text(
    "Webchat is the only channel. It has no threads, so sessions_spawn cannot keep a session open.",
    "目前只有 webchat 渠道。它没有话题线程，sessions_spawn 无法保持持久会话。",
)
SUGGEST_SESSIONS = Text(
    "nothing to do. The wizard sends to lasting sessions, or starts each task afresh.",
    "无需处理。向导会把任务发到固定的会话，或每个任务单独启动。",
)
FOUND_UNUSUAL_PLACE = Text("The config is not in a usual place: {path}", "配置不在常见位置：{path}")
SUGGEST_PLACE = Text(
    "check that it is the one your gateway uses, and name the same one to restore-backup.",
    "确认网关用的就是它；还原时也要给 restore-backup 指定同一个文件。",
)
FOUND_SHARED_KEY = Text(
    "These providers share one API key: {providers}.", "这些 provider 使用同一个 API 密钥：{providers}。"
)
SUGGEST_SHARED_KEY = Text(
    "remove any that is a duplicate. They share one quota.", "如果是重复条目就删掉；它们共用一份额度。"
)
FOUND_NO_RELEASE = Text(
    "The OpenClaw release is unknown, and its defaults with it.", "OpenClaw 版本未知，因此也不知道各项默认值。"
)
SUGGEST_RELEASE = Text(
    "start the gateway, or give --openclaw-version. Otherwise every setting is written out.",
    "启动网关，或给出 --openclaw-version；否则每项设置都会明确写出。",
)
WORTH_KNOWING = Text("Worth knowing:", "供你参考：")
FOUND = {
    True: Text("{app} {version} is running", "{app} {version} 正在运行"),
    False: Text("{app} {version} does not answer", "{app} {version} 没有响应"),
    None: Text("{app} {version} was not contacted", "没有连接 {app} {version}"),
}
OF_UNKNOWN_VERSION = Text("(version unknown)", "（版本未知）")
YOUR_AGENTS = Text("Your agents (AI assistants): {names}", "你的 Agent（AI 助手）：{names}")
SETTINGS_FILE = Text("Its settings are in {path}", "设置保存在 {path}")
CANNOT_TEST = Text("You can set up a team now, but not test it. {state}", "现在可以设置团队，但没法测试。{state}")
