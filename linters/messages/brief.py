"""The words of a brief, and what `skill-lint brief` says."""

from linters.base.text import Text
from linters.messages.usage import MEND_IT

TITLE = Text("Task brief", "任务指令")
HEADINGS = {
    "task": Text("Task context", "任务上下文"),
    "earlier_outputs": Text("Earlier outputs", "前序产出"),
    "role_skill": Text("Role instructions", "角色操作规范"),
    "constraints": Text("Constraints", "流转约束"),
}
FIELDS = {
    "task_id": Text("Task ID", "任务ID"),
    "title": Text("Title", "标题"),
    "description": Text("Description", "描述"),
    "must_haves": Text("Must have", "必须完成"),
    "risk_level": Text("Risk level", "风险级别"),
}
CONSTRAINTS = {
    "common": (
        Text("Hand in real work. An empty result is not a result.", "交付的东西要有实质内容，空的不算数。"),
        Text(
            "If you cannot finish, set the task to `failed` and say why.",
            "做不成时，把任务置为 `failed`，并说明为什么。",
        ),
    ),
    "executor": (
        Text(
            "End with a handoff comment of at least 50 characters: your decisions, the pitfalls, and your advice.",
            "收尾时留一条不少于 50 个字符的 handoff 说明：做了哪些决定、遇到哪些坑、有什么建议。",
        ),
        Text("Where the request is unclear, ask the lead before you build.", "要求不明确时，先问负责人再动手。"),
    ),
    "reviewer": (
        Text(
            "Give one verdict: `approved`, `rejected` or `needs_revision`.",
            "结论（verdict）三选一：`approved`、`rejected` 或 `needs_revision`。",
        ),
        Text("When you reject, say exactly what would make it acceptable.", "驳回时，要具体说明怎样改才能通过。"),
    ),
    "planner": (
        Text("Where the request is unclear, ask in a comment on the task.", "要求不明确时，在任务的评论里发问。"),
        Text("Give each subtask an end state that can be checked.", "给每项子任务写明做到什么程度算完成。"),
    ),
}

ABOUT = Text(
    "Prints the brief for a role: the task, earlier outputs, the role's skill and the constraints.\n"
    "Each part's estimated tokens are shown against its budget, on standard error. Nothing is cut.",
    "输出某个角色的任务简报：任务上下文、前序产出、角色技能和约束。\n"
    "各部分的 token 估算值与额度显示在标准错误中；内容不会被截断。",
)
ROLE = Text("the role; an unknown one gets the executor's brief", "角色；未知的角色会得到 executor 的简报")
TASK = Text(
    "YAML or JSON with task_id, title, description, must_haves, risk_level, depends_on_summary",
    "YAML 或 JSON 文件，含 task_id、title、description、must_haves、risk_level、depends_on_summary",
)
TOKENS = Text("Estimated tokens / budget:", "token 估算值 / 额度：")
TOTAL = Text("Total", "合计")
OVER_BUDGET = Text("over budget", "超出额度")

UNKNOWN_ROLE = Text(
    "The role `{role}` is unknown, so this is the executor's brief. Known roles: {known}.",
    "没有 `{role}` 这个角色，已改用 executor 的简报。已有的角色：{known}。",
)
KEYS_LEFT_OUT = Text(
    "These keys of the task are unknown, and are left out of the brief: {keys}.",
    "任务中的这些字段无法识别，没有写入简报：{keys}。",
)
NO_ROLES = Text("none", "无")
NO_FALLBACK = Text(
    "The role `{role}` has no skill, and there is no `executor` to fall back on. Known roles: {known}.",
    "角色 `{role}` 没有对应的技能，也没有 `executor` 可供回退。已有的角色：{known}。",
    Text(
        "Name the ROLE_SKILL_MAP with --role-map, or add the role with `skill-lint new NAME --class A --role ROLE`.",
        "请用 --role-map 指定 ROLE_SKILL_MAP，或用 `skill-lint new 名称 --class A --role 角色` 添加角色。",
    ),
)
SKILL_MISSING = Text(
    "The role `{role}` has the skill `{name}`, and no skill has that name.",
    "角色 `{role}` 对应技能 `{name}`，但没有这个技能。",
    Text(
        "Check --root, and the name in ROLE_SKILL_MAP or the router.",
        "请检查 --root，以及 ROLE_SKILL_MAP 或路由表中的名称。",
    ),
)
SKILL_TWICE = Text(
    "Several collections have a skill `{name}`: {paths}.",
    "多个技能集里都有技能 `{name}`：{paths}。",
    Text("Name one collection with --root.", "请用 --root 指定其中一个技能集。"),
)
SKILL_UNREADABLE = Text(
    "OpenClaw cannot read {path}, the skill of the role `{role}`.",
    "OpenClaw 无法读取角色 `{role}` 的技能 {path}。",
    MEND_IT,
)
_WRITE_A_TASK = Text(
    "Write one field to a line, such as `title: Tidy the report`, with an ASCII colon and a space.",
    "每行写一个字段，如 `title: 整理报告`，冒号用半角，后面加一个空格。",
)
NOT_A_TASK_FILE = Text(
    "{path} does not hold one task's fields.", "{path} 的内容不是一个任务的各个字段。", _WRITE_A_TASK
)
NO_TASK = Text(
    "The task has neither a `title` nor a `description`.", "任务既没有 `title`，也没有 `description`。", _WRITE_A_TASK
)
KEY_TWICE = Text("The task gives `{key}` twice.", "任务中的 `{key}` 出现了两次。", Text("Keep one.", "请只保留一个。"))
CUT_AT_HASH = Text(
    "{path}, line {line}: YAML takes the `#` for the start of a comment, and the rest of the line would be lost.",
    "{path} 第 {line} 行：YAML 把 `#` 当作注释的开头，这一行后面的内容会丢失。",
    Text(
        "Put the value in quotes. If it is a comment, put a space after the `#`.",
        "请给这个值加上英文引号。如果它确实是注释，请在 `#` 后加一个空格。",
    ),
)
