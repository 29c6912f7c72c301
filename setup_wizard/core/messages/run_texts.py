"""The course of a run, and the guide that ends it."""

from linters.base.text import Problem, Text

PHASE = Text("Phase {number}: {name}", "阶段 {number}：{name}")
PHASES = (
    Text("Detect", "环境检测"),
    Text("Interview", "规划"),
    Text("Confirm", "确认"),
    Text("Back up", "备份"),
    Text("Apply", "实施"),
    Text("Prove", "测试"),
    Text("Route", "委派逻辑"),
)
RESUMING = Text("Resuming the unfinished run, with its answers.", "沿用上次的回答，继续未完成的运行。")
INTERRUPTED = Problem(
    "Interrupted. Each file is whole. A run that was confirmed resumes with `setup-wizard`.",
    "已中断，每个文件都是完整的。已确认过的运行可用 `setup-wizard` 继续。",
    code="run.interrupted",
)
UNPROVED = Problem(
    "The settings are in the files, but delegation is NOT proved. Gateway: {reason}\nOnce it is running, "
    "go on with `setup-wizard test`.",
    "设置已在文件里，但委派尚未验证。网关：{reason}\n网关运行后，用 `setup-wizard test` 继续。",
    code="run.unproved",
)
NOT_CHECKED = Text("Not checked on a gateway: {reason}", "未在网关上核实：{reason}")
NOTHING_TO_DO = Text(
    "The files already match these answers. No gateway was contacted.", "文件已经与这些回答一致。没有连接网关。"
)
NO_TEAM = Problem(
    "No team is recorded for {path}. Run `setup-wizard` first.",
    "{path} 还没有记录团队，请先运行 `setup-wizard`。",
    code="run.no_team",
)
GUIDE_ROUTING = Text("Routing table", "委派逻辑表")
GUIDE_TASK = Text("Task", "任务类型")
GUIDE_AGENT = Text("Agent", "目标 Agent")
GUIDE_NOTE = Text("Instructions", "特殊指令")
GUIDE_UNMATCHED = Text("Anything else", "其他任务")
GUIDE_TITLE = Text("Using your team", "使用指南")
GUIDE_TEXT = Text(
    "Tell the lead what you need, and it picks an agent from the table.\n"
    'To choose yourself, say "Have {name} do this".\n'
    "{results}.\n\n"
    "setup-wizard add-agent ID     brings in another agent\n"
    "setup-wizard remove-agent ID  takes one out\n"
    "setup-wizard doctor           says why a delegation is refused\n"
    "restore-backup                undoes this setup",
    "把需求告诉主 Agent，它会照表选人。\n"
    "想自己指定，就说“让 {name} 来做”。\n"
    "{results}。\n\n"
    "setup-wizard add-agent ID     再加入一个 Agent\n"
    "setup-wizard remove-agent ID  移出一个 Agent\n"
    "setup-wizard doctor           查看委派被拒的原因\n"
    "restore-backup                撤销这次设置",
)
GUIDE_PLAYBOOKS = Text(
    "If a chat that is already open does not know the playbooks, type /new in it.",
    "如果已经打开的对话还不认识工作手册，请在里面输入 /new。",
)
REMOVE_TITLE = Text("Taking {agent} out of the team", "把 {agent} 移出团队")
REMOVE_DONE = Text(
    "{agent} is out of the team. The agent and its sessions are still there.",
    "{agent} 已移出团队。Agent 本身和它的会话都还在。",
)
REMOVE_LEAD = Problem(
    "{id} is the lead. To change leads, run `setup-wizard` again.",
    "{id} 是主 Agent。要更换主 Agent，请重新运行 `setup-wizard`。",
    code="remove.lead",
)
REMOVE_NOT_IN_TEAM = Problem(
    "{id} is not in the team. Its members: {known}.", "{id} 不在团队里。团队成员：{known}。", code="remove.not_in_team"
)
