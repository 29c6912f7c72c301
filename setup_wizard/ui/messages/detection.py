"""The report of Phase 0."""

TEXTS = {
    "detect.state": ("State", "环境状态"),
    "detect.decisions": ("Decisions needed", "需要你决定"),
    "detect.satisfied": ("Already satisfied", "已经满足"),
    "detect.changes": ("Current -> target", "当前值 -> 目标值"),
    "detect.presumed": (
        "Worked out with {lead} as the lead. Your answers decide the real plan.",
        "以上按 {lead} 为主 Agent 推算，实际计划以你的回答为准。",
    ),
    "detect.suggestion": ("Suggestion: {text}", "建议：{text}"),
    "detect.release_unknown": ("release unknown", "版本未知"),
    "detect.release_hint": (
        "release unknown (the config was last written by {hint})",
        "版本未知（配置最近由 {hint} 写入）",
    ),
    "detect.config": ("Config: {files}", "配置：{files}"),
    "detect.disk": ("Disk: {free} MB free", "磁盘：剩余 {free} MB"),
    "detect.writable": ("Write permission: OK", "写权限：正常"),
    "detect.not_writable": ("Write permission: cannot write", "写权限：无法写入"),
    "detect.gateway": ("Gateway: {state}", "网关：{state}"),
    "detect.channels": ("Channels: {channels}", "渠道：{channels}"),
    "detect.webchat_only": ("webchat only", "仅 webchat"),
    "detect.agents": ("Agents: {count}", "Agent：{count} 个"),
    "detect.agent": (
        "{agent}  allowAgents: {spawn}  skills: {skills}",
        "{agent}  allowAgents：{spawn}  技能：{skills}",
    ),
    "detect.lead": ("{agent} [lead]", "{agent} [主]"),
    "detect.all_skills": ("all", "全部"),
    "detect.gates": ("Gates:", "委派相关设置："),
    "change": ("{setting}: {before} -> {after}", "{setting}：{before} -> {after}"),
    "change.merged": (
        "{setting}: {before} -> {after} (merged, not replaced)",
        "{setting}：{before} -> {after}（合并，不是替换）",
    ),
    "satisfied.set": ("{setting} is {value}", "{setting} 已是 {value}"),
    "satisfied.by_default": ("{setting} is {value} by default on this release", "此版本的 {setting} 默认就是 {value}"),
    "satisfied.spawn": ("allowAgents of {lead} covers {agents}", "{lead} 的 allowAgents 已包含 {agents}"),
    "satisfied.pairs": ("tools.agentToAgent.allow shuts out none of them", "tools.agentToAgent.allow 没有挡住任何一方"),
    "satisfied.tool": ("{lead} has the sessions_send tool", "{lead} 可以使用 sessions_send 工具"),
    "satisfied.sandbox": ("{lead} is not sandboxed", "{lead} 不在沙箱里"),
    "found.one_agent": (
        "There is only one agent, so there is nobody to delegate to.",
        "只有一个 Agent，没有可以委派的对象。",
    ),
    "suggest.add_agent": (
        "add one with `setup-wizard add-agent ID`, with `openclaw agents add ID`, or in the app.",
        "用 `setup-wizard add-agent ID`、`openclaw agents add ID` 或在应用界面里新建一个。",
    ),
    "found.other_spawn": ("{setting} also names {entries}.", "{setting} 里还有 {entries}。"),
    "suggest.merge": (
        "keep them. The team is merged into the list, and nothing is taken out.",
        "保留它们。团队成员会合并进去，不会删除任何条目。",
    ),
    "found.restriction": ("{setting} looks restricted on purpose: {why}", "{setting} 看起来是有意限制的：{why}"),
    "suggest.consent": (
        "let the wizard lift it for this team only. It asks first (widen_visibility in an answers file).",
        "允许向导只为这个团队放开它。放开前会先征求同意（答案文件里是 widen_visibility）。",
    ),
    "suggest.by_hand": ("change that by hand, then run this again.", "手动修改后重新运行。"),
    "found.skill_lists": ("These agents have a skills list: {agents}.", "这些 Agent 设有技能列表：{agents}。"),
    "suggest.add_skills": (
        "add to their lists. One is replaced only if you say so.",
        "在原列表上追加；只有你同意才会替换。",
    ),
    "found.webchat": (
        "Webchat is the only channel. It has no threads, so sessions_spawn cannot keep a session open.",
        "目前只有 webchat 渠道。它没有话题线程，sessions_spawn 无法保持持久会话。",
    ),
    "suggest.sessions": (
        "delegate with sessions_send to persistent sessions, as the wizard sets up.",
        "用 sessions_send 向持久会话委派，向导正是这样配置的。",
    ),
    "found.unusual_place": ("The config is not in a usual place: {path}", "配置不在常见位置：{path}"),
    "suggest.place": (
        "check that it is the one your gateway uses, and name the same one to restore-backup.",
        "确认网关用的就是它；还原时也要给 restore-backup 指定同一个文件。",
    ),
    "found.shared_key": (
        "These providers share one API key: {providers}.",
        "这些 provider 使用同一个 API 密钥：{providers}。",
    ),
    "suggest.shared_key": (
        "remove any that is a duplicate. They share one quota.",
        "如果是重复条目就删掉；它们共用一份额度。",
    ),
    "found.no_release": (
        "The OpenClaw release is unknown, and its defaults with it.",
        "OpenClaw 版本未知，因此也不知道各项默认值。",
    ),
    "suggest.release": (
        "start the gateway, or give --openclaw-version. Otherwise every setting is written out.",
        "启动网关，或给出 --openclaw-version；否则每项设置都会明确写出。",
    ),
}
