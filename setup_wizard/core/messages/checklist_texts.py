"""The checklist of Phase 2 and its diffs."""

from linters.base.text import Problem, Text

SECTION_A = Text("A. Agents and roles", "A. Agent 与职能")
SECTION_B = Text("B. How work flows", "B. 任务流转")
SECTION_C = Text("C. Skills", "C. 技能分配")
SECTION_D = Text("D. Environment", "D. 环境检测结果")
SECTION_E = Text("E. Changes", "E. 配置变更")
SECTION_F = Text("F. Delegation sessions", "F. 委派会话")
SECTION_G = Text("G. Risks", "G. 风险提示")
SECTION_H = Text("H. Tests", "H. 测试计划")
SECTION_I = Text("I. Routing", "I. 委派逻辑")
LEAD = Text("Lead: {agent}", "主 Agent：{agent}")
MEMBER = Text("{name} ({id}): {role}", "{name}（{id}）：{role}")
WITH_MODEL = Text("{line} [model: {model}]", "{line} [模型：{model}]")
PLAYBOOKS = Text(
    "The lead gets the long-task and plan-mode playbooks in Phase 6.",
    "阶段 6 会给主 Agent 安装 long-task 和 plan-mode 工作手册。",
)
FILE_TASK = Text("Then a task whose result comes back in a file.", "然后再测一个通过文件交回结果的任务。")
ROUTING = Text(
    "Written in Phase 6, only if every test passes. With the answers so far:",
    "全部测试通过后，才会在阶段 6 写入。按目前的回答：",
)
FLOW_ONE_WAY = Text(
    "One way: from the lead to each agent, by sessions_send", "单向：主 Agent 通过 sessions_send 委派给各个 Agent"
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
ASK_CONFIRM = Text("Type confirm (or 确认执行) to go ahead:", "确认无误请输入“确认执行”（或 confirm）：")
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
