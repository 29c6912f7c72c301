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
    Text("Route", "分配任务"),
)
RESUMING = Text("Resuming the unfinished run, with its answers.", "沿用上次的回答，继续未完成的运行。")
INTERRUPTED = Problem(
    "Interrupted, and no file is damaged. Run `setup-wizard` again to go on.",
    "已中断，没有文件损坏。再次运行 `setup-wizard` 就能继续。",
    code="run.interrupted",
)
UNPROVED = Problem(
    "The settings are in the files, but delegation is NOT proved, so this run wrote no routes. Gateway: {reason}\n"
    "Once OpenClaw is running, go on with `setup-wizard test`.",
    "设置已经保存，但还没有经过测试，所以这次没有写入任务分配规则。OpenClaw：{reason}\n"
    "OpenClaw 运行后，用 `setup-wizard test` 继续。",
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
WOULD_CHANGE = Problem(
    "A run would change these files: {files}", "运行后这些文件会有改动：{files}", code="check.would_change"
)
NOTHING_TO_EXPORT = Problem(
    "No team is recorded for {path}, and no agent in it can hand work to another. Run `setup-wizard` to set one up.",
    "{path} 没有记录团队，里面也没有能互相委派任务的 Agent。请运行 `setup-wizard` 建一个。",
    code="export.no_team",
)
NOT_EXPORTED = Text(
    "Left out, since OpenClaw would refuse them in a team, or they would send work round in a circle: {links}. "
    "`setup-wizard doctor` names the setting behind a refusal.",
    "以下委派没有导出，因为放进团队后会被 OpenClaw 拒绝，或者会让任务绕回原处：{links}。"
    "被拒绝的原因可用 `setup-wizard doctor` 查看。",
)
