"""The checklist of Phase 2 and its diffs."""

from linters.base.text import Problem, Text

SECTION_A = Text("A. Agents and roles", "A. Agent 与职能")
SECTION_B = Text("B. How work flows", "B. 任务流转")
SECTION_C = Text("C. Skills", "C. 技能分配")
SECTION_D = Text("D. Environment", "D. 环境检测结果")
SECTION_E = Text("E. Changes", "E. 配置变更")
SECTION_F = Text("F. Chats for the tasks", "F. 任务对话")
SECTION_G = Text("G. Risks", "G. 风险提示")
SECTION_H = Text("H. Tests", "H. 测试计划")
SECTION_I = Text("I. Routing", "I. 任务分配")
LEAD = Text("Lead: {agent}", "主 Agent：{agent}")
MEMBER = Text("{name} ({id}): {role}", "{name}（{id}）：{role}")
WITH_MODEL = Text("{line} [model: {model}]", "{line} [模型：{model}]")
PLAYBOOKS = Text(
    "Gives the lead two guides: long-task and plan-mode.", "给主 Agent 安装两份工作手册：long-task 和 plan-mode。"
)
ROUTING = Text(
    "Written in Phase 6, only if every test passes. With the answers so far:",
    "全部测试通过后，才会在阶段 6 写入。按目前的回答：",
)
DIFF_MASKED = Text(
    "Comments and other values are hidden here, as they may be secrets. The files keep them.",
    "注释和无关的值可能含有密钥，这里不显示；文件里的不受此影响。",
)
DIFF_CHANGED = Text("Changes: {path}", "修改：{path}")
DIFF_CREATED = Text("New: {path}", "新建：{path}")
DIFF_DELETED = Text("Removed: {path}", "删除：{path}")
DIFF_LINE = Text("{sign}{text}", "{sign}{text}")
DIFF_OWN_LINE = Text("(a line of your own, not shown)", "（你自己写的一行，不显示）")
DIFF_UNREADABLE = Text(
    "One side cannot be parsed, so no line is shown: any might be a secret.",
    "有一方无法解析，难以判断哪里是密钥，因此不显示具体内容。",
)
DIFF_LONGER = Text("... and more lines.", "……其余各行从略。")
ASK_CONFIRM = Text("Type confirm to go ahead, or no to stop.", "没问题请输入“确认执行”，不想继续就输入“取消”。")
CONFIRM_NEEDED = Problem(
    "Nothing was written: there is no terminal to confirm in. Add --yes.",
    "没有可用于确认的终端，未写入任何内容。请加上 --yes。",
    code="confirm.needed",
)
CONFIRM_DECLINED = Problem("Not confirmed. Nothing was written.", "未确认，没有写入任何内容。", code="confirm.declined")
CONFIRM_DRY_RUN = Text("Dry run: nothing was written.", "仅预览：没有写入任何内容。")
CHANGE = Text("{setting}: {before} -> {after}", "{setting}：{before} -> {after}")
CHANGE_MERGED = Text(
    "{setting}: {before} -> {after} (merged, not replaced)", "{setting}：{before} -> {after}（合并，不是替换）"
)
DELIVERIES = {
    "spawn": Text("a fresh start for each task; the lead reports back", "每个任务单独启动，结果由主 Agent 告诉你"),
    "push": Text("members remember tasks; the lead reports back", "成员记得之前的任务，结果由主 Agent 告诉你"),
    "poll": Text("members remember tasks; the lead checks for results", "成员记得之前的任务，主 Agent 定时去取结果"),
    "wait": Text("members remember tasks; the lead waits for results", "成员记得之前的任务，主 Agent 当场等结果"),
}
BRIEF_CHANGES = Text("E. Changes (a backup comes first, so they can be undone)", "E. 改动（先备份，随时可以撤销）")
CHANGES_ALONE = Text("Changes (a backup comes first, so they can be undone)", "改动（先备份，随时可以撤销）")
RISKS_ALONE = Text("Risks", "风险提示")
SMALLER_RISKS = Text("{title} (smaller ones are in the details)", "{title}（次要的见细节）")
ONLY_SMALLER_RISKS = Text("{title}: only small ones, which are in the details", "{title}：只有次要的几条，见细节")
CREATES = Text("Creates {names}.", "新建 {names}。")
CHANGES_NOTES = Text("Updates the team notes in the instructions of {names}.", "在 {names} 的工作说明里更新团队分工。")
CHANGES_REACH = Text("Changes which agents can message and read each other.", "调整哪些 Agent 能互发消息、互看对话。")
CHANGES_ECHOES = Text(
    "Changes how often agents may reply to each other's replies.", "调整 Agent 之间最多能来回回复几次。"
)
CHANGES_DEPTH = Text("Changes how far a task may be passed on.", "调整一个任务最多能转交几层。")
CHANGES_TOOLS = Text("Changes a limit on tools that applies to all agents.", "调整一项对所有 Agent 生效的工具限制。")
CHANGES_OF_AN_AGENT = {
    "subagents": Text("Changes whom {names} may hand work to.", "调整 {names} 可以把任务交给谁。"),
    "tools": Text("Changes which tools {names} may use.", "调整 {names} 能用的工具。"),
    "model": Text("Changes the AI model of {names}.", "更换 {names} 的 AI 模型。"),
    "skills": Text("Changes the skills of {names}.", "调整 {names} 的技能。"),
}
KEEPS_PLACES = Text(
    "Writes down which agent has which folder and chats, so none moves.",
    "写明每个 Agent 的文件夹和对话归属，保证原有的不变。",
)
SESSIONS = Text("one for each member, which you can read too", "每个成员一个，你也能看到")
NO_SESSIONS = Text("none to set up", "不需要另建")
TESTS = Text("a small real task for {names} (uses a little AI credit)", "给 {names} 派一个小任务（会用掉少量模型额度）")
NO_TESTS = Text("none, since all have passed and are unchanged", "不需要，都已通过且没有变化")
BY_ROLE = Text("by each member's job; you can change it after the test", "按各成员的职责分配，测试之后还可以改")
NEAR_MISS = Problem(
    "That was not quite it, and nothing is lost. Please type the whole word.",
    "输入的不太对，不过之前的回答都还在。请完整输入引号里的字。",
    code="confirm.near_miss",
)
ISOLATES = Text(
    "Stops {names} from reading other chats or messaging agents.", "禁止 {names} 查看别的对话、给别的 Agent 发消息。"
)
