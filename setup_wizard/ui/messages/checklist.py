"""The checklist of Phase 2 and its diffs."""

TEXTS = {
    "checklist.a": ("A. Agents and roles", "A. Agent 与职能"),
    "checklist.b": ("B. How work flows", "B. 任务流转"),
    "checklist.c": ("C. Skills", "C. 技能分配"),
    "checklist.d": ("D. Environment", "D. 环境检测结果"),
    "checklist.e": ("E. Changes", "E. 配置变更"),
    "checklist.f": ("F. Delegation sessions", "F. 委派会话"),
    "checklist.g": ("G. Risks", "G. 风险提示"),
    "checklist.h": ("H. Tests", "H. 测试计划"),
    "checklist.i": ("I. Routing", "I. 委派逻辑"),
    "checklist.lead": ("Lead: {agent}", "主 Agent：{agent}"),
    "checklist.member": ("{name} ({id}): {role}", "{name}（{id}）：{role}"),
    "checklist.with_model": ("{line} [model: {model}]", "{line} [模型：{model}]"),
    "checklist.playbooks": (
        "The lead gets the long-task and plan-mode playbooks in Phase 6.",
        "阶段 6 会给主 Agent 安装 long-task 和 plan-mode 工作手册。",
    ),
    "checklist.file_task": ("Then a task whose result comes back in a file.", "然后再测一个通过文件交回结果的任务。"),
    "checklist.routing": (
        "Written in Phase 6, only if every test passes. With the answers so far:",
        "全部测试通过后，才会在阶段 6 写入。按目前的回答：",
    ),
    "flow.one_way": (
        "One way: from the lead to each agent, by sessions_send",
        "单向：主 Agent 通过 sessions_send 委派给各个 Agent",
    ),
    "skills.added": ("adds {skills}", "追加 {skills}"),
    "skills.replaced": ("REPLACED by {skills}", "替换为 {skills}"),
    "skills.unchanged": ("unchanged", "不变"),
    "risk.mutual": (
        "Team members can message each other, and read each other's history, the lead's included.",
        "团队成员可以互相发消息，也能读到彼此的会话历史，包括主 Agent 的。",
    ),
    "risk.outsiders": (
        "So can these agents outside the team, as your settings stand: {agents}.",
        "按你现有的设置，团队之外的这些 Agent 也可以：{agents}。",
    ),
    "risk.later_agents": (
        "An agent added later joins through `setup-wizard add-agent`. While {setting} is not set, "
        "it has that access at once.",
        "以后新增的 Agent 要用 `setup-wizard add-agent` 加入团队。{setting} 未设置时，它一建好就有上述权限。",
    ),
    "risk.reload": (
        "The gateway reloads its config, and may be away for a few seconds.",
        "网关会重新加载配置，可能有几秒不可用。",
    ),
    "risk.echoes": (
        "The loop guards work only as far as the models obey them.",
        "回环防护的效果取决于模型是否遵守，不能保证杜绝。",
    ),
    "risk.cost": ("The tests spend model calls.", "测试会消耗模型调用。"),
    "risk.no_files": (
        "Result files are not possible for {agents} (no write or read tool, or a sandbox). "
        "The lead reads their history instead.",
        "{agents} 无法使用结果文件（缺少读写工具，或在沙箱里），主 Agent 会改为读取会话历史。",
    ),
    "playbooks.kept": (
        "Your own files are kept, and no playbook replaces them: {files}",
        "这些是你自己的文件，会原样保留，不会被工作手册覆盖：{files}",
    ),
    "playbooks.unrouted": (
        "The playbooks' rows cannot be added to {path}. `skill-lint` shows what it lacks.",
        "无法往 {path} 里添加工作手册的路由行。`skill-lint` 会指出缺少什么。",
    ),
    "diff.masked": (
        "Comments and other values are hidden here, as they may be secrets. The files keep them.",
        "注释和无关的值可能含有密钥，这里不显示；文件里的不受此影响。",
    ),
    "diff.changed": ("Changes: {path}", "修改：{path}"),
    "diff.created": ("New: {path}", "新建：{path}"),
    "diff.deleted": ("Removed: {path}", "删除：{path}"),
    "diff.line": ("{sign}{text}", "{sign}{text}"),
    "diff.own_line": ("(a line of your own, not shown)", "（你自己写的一行，不显示）"),
    "diff.unreadable": (
        "One side cannot be parsed, so no line is shown: any might be a secret.",
        "有一方无法解析，难以判断哪里是密钥，因此不显示具体内容。",
    ),
    "diff.longer": ("... and more lines.", "……其余各行从略。"),
    "ask.confirm": ("Type confirm (or 确认执行) to go ahead:", "确认无误请输入“确认执行”（或 confirm）："),
    "confirm.needed": (
        "Nothing was written: there is no terminal to confirm in. Add --yes.",
        "没有可用于确认的终端，未写入任何内容。请加上 --yes。",
    ),
    "confirm.declined": ("Not confirmed. Nothing was written.", "未确认，没有写入任何内容。"),
    "confirm.dry_run": ("Dry run: nothing was written.", "仅预览：没有写入任何内容。"),
}
