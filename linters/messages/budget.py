"""What does not fit in the model's context."""

from linters.base.text import Text

_MAKE_ROOM = Text(
    "Shorten descriptions, give the agent fewer skills, or raise `skills.limits.maxSkillsPromptChars` in OpenClaw.",
    "缩短描述、减少该 Agent 的技能，或调高 OpenClaw 的 `skills.limits.maxSkillsPromptChars`。",
)

TOO_MANY_TOKENS = Text(
    "The file has about {tokens:,} tokens, and the limit is {limit:,}",
    "文件约有 {tokens:,} 个 token，上限是 {limit:,}",
    Text(
        "Move the detail to files in `references/`, and link to them.",
        "把细节移到 `references/` 下的文件里，再加上链接。",
    ),
)
ROLE_TOO_LONG = Text(
    "This role skill puts about {tokens:,} tokens into each brief, and the limit is {limit:,}",
    "这个角色技能会给每份任务简报增加约 {tokens:,} 个 token，上限是 {limit:,}",
    Text(
        "Keep what the role needs for every task, and move the rest to another skill.",
        "只保留该角色每次任务都用得到的内容，其余移到别的技能里。",
    ),
)
DESCRIPTION_CUT = Text(
    "The skills need {wanted:,} characters of a prompt budget of {limit:,}, "
    "so this description is cut to {kept}{effect}",
    "技能列表需要 {wanted:,} 个字符，提示词额度只有 {limit:,}，这条描述会被截到 {kept} 个字符{effect}",
    _MAKE_ROOM,
)
TRIGGERS_LOST = Text(" and loses the triggers {triggers}", "，并丢失触发词 {triggers}")
TRIGGERS_KEPT = Text("; its triggers stay", "，触发词仍然保留")
NO_DESCRIPTIONS = Text(
    "The skills need {wanted:,} characters of a prompt budget of {limit:,}, so every description and trigger is cut",
    "技能列表需要 {wanted:,} 个字符，提示词额度只有 {limit:,}，所有描述和触发词都会被去掉",
    _MAKE_ROOM,
)
LEFT_OUT = Text(
    "The prompt budget is {places} skills and {limit:,} characters, so {count} are left out: {names}",
    "提示词额度是 {places} 个技能、{limit:,} 个字符，有 {count} 个技能不会列出：{names}",
    _MAKE_ROOM,
)
BOTH = Text(
    "The prompt budget is {places} skills and {limit:,} characters, so every description and trigger is cut, "
    "and {count} skills are left out: {names}",
    "提示词额度是 {places} 个技能、{limit:,} 个字符，所有描述和触发词都会被去掉，另有 {count} 个技能不会列出：{names}",
    _MAKE_ROOM,
)
