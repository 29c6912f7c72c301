"""What the linter writes into a skill and a router."""

from linters.base.text import Text

TRIGGERS = Text("Triggers: {phrases}.", "触发词：{phrases}。")
NOT_FOR = Text("Not for: {phrases}.", "不触发：{phrases}。")
RELATED = Text("## Related Skills", "## 相关技能")

ROLE_SECTION = Text(
    "## How this role works\n\n<!-- What it does first, what it hands over, and whom it asks. -->",
    "## 工作方式\n\n<!-- 这个角色先做什么、交付什么、有疑问找谁。 -->",
)
METHOD_SECTION = Text(
    "## Steps\n\n<!-- The method, one step to a line. -->", "## 步骤\n\n<!-- 写下做法，每行一步。 -->"
)
REVIEW_SECTION = Text(
    "## What to check\n\n<!-- Each check, and what counts as a pass. -->",
    "## 检查项\n\n<!-- 逐项写明查什么、怎样算通过。 -->",
)
LESSON_SECTION = Text(
    "## Lessons\n\n<!-- What happened, and what to do next time. -->",
    "## 经验\n\n<!-- 发生过什么，下次该怎么做。 -->",
)

ROUTER_SUMMARY = Text("Finds the skill that suits a task", "为手头的任务挑选技能")
# More than are needed, so that those which another skill has can be passed over.
ROUTER_TRIGGERS = Text(
    "which skill,find a skill,pick a skill,list my skills,skill routing,skill index,skill table,right skill,any skill",
    "用哪个技能,查找技能,挑选技能,有哪些技能,技能路由,技能目录,技能清单,合适的技能,推荐技能",
)
ROUTER_NOT_FOR = Text("a task whose skill is already known", "技能已经选定")
ROUTER_BODY = Text(
    "# Skill router\n\nFind the row nearest to the request, and read that skill first. If none is near, use none.",
    "# 技能路由\n\n找到与请求最接近的一行，先读那个技能再动手；都不沾边就直接做。",
)
ROLE_TABLE = Text(
    "## Roles\n\n| Role | Skill | What it does |\n|---|---|---|",
    "## 角色规范\n\n| 角色 | 技能 | 职责 |\n|---|---|---|",
)
METHOD_TABLE = Text(
    "## Methods\n\n| Situation | Skill | Keywords |\n|---|---|---|",
    "## 方法论\n\n| 场景 | 技能 | 关键词 |\n|---|---|---|",
)
LESSON_TABLE = Text(
    "## Experience and review\n\n| Situation | Skill | Keywords |\n|---|---|---|",
    "## 经验与审查\n\n| 场景 | 技能 | 关键词 |\n|---|---|---|",
)
ALL_SKILLS = Text("All skills", "全部技能")
OTHER_SKILLS = Text("Other skills", "其他技能")
HEADER = Text("| Situation | Skill |\n|---|---|", "| 场景 | 技能 |\n|---|---|")
HEADER_WITH_KEYWORDS = Text(
    "| Situation | Skill | Keywords |\n|---|---|---|", "| 场景 | 技能 | 关键词 |\n|---|---|---|"
)
