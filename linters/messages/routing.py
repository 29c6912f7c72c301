"""What is wrong with the router, and with other things that point at skills or files."""

from linters.base.text import Text

_CORRECT_OR_DECLARE = Text(
    "Correct or remove the name. If the skill lives elsewhere, list it under `external-skills` in skill-lint.toml.",
    "改正或删除这个名称。如果技能位于别处，请在 skill-lint.toml 的 `external-skills` 中列出。",
)
IS_A_FOLDER = Text(
    "That is a folder's name; the skill in it is named `{actual}`.", "这是文件夹名；其中的技能名为 `{actual}`。"
)
IS_BUNDLED = Text(
    "OpenClaw ships a skill of this name. To count those, set `bundled-skills = true` in skill-lint.toml.",
    "OpenClaw 自带同名技能。要把自带技能算在内，请在 skill-lint.toml 中设置 `bundled-skills = true`。",
)

NO_TABLE = Text(
    "The router has no `|` table with a column of skills, so its routes cannot be checked",
    "路由技能里没有含技能列的 `|` 表格，无法检查路由",
    Text(
        "Write the routes as a table headed `| Situation | Skill | Keywords |`, outside any code block. "
        "Lists, HTML and tabs are not read.",
        "把路由写成表头为 `| 场景 | 技能 | 关键词 |` 的表格，不要放在代码块里。列表、HTML 和制表符不会被读取。",
    ),
)
ROW_NAMES_UNKNOWN = Text(
    "The router leads to `{name}`, and no skill has that name",
    "路由表指向 `{name}`，但没有这个技能",
    _CORRECT_OR_DECLARE,
)
NO_ROW = Text(
    "`{name}` has no row in `{router}`",
    "`{name}` 在 `{router}` 中没有对应的行",
    Text(
        "Add a row. To leave it out on purpose, list it under `unrouted` in skill-lint.toml.",
        "添加一行。如果有意不列入，请在 skill-lint.toml 的 `unrouted` 中列出。",
    ),
)
ROWS_SHARE_A_LINE = Text(
    "Two rows share line {line} of `{router}`, so the one for `{name}` is not part of the table",
    "`{router}` 的第 {line} 行里挤了两行，`{name}` 的那一行因此不在表格里",
    Text("Break the line between the two `|` that meet.", "在相连的两个 `|` 之间换行。"),
)
KEYWORD_DRIFT = Text(
    "The keyword `{word}` is not a trigger of {names}",
    "关键词 `{word}` 不是 {names} 的触发词",
    Text(
        "Use one of the skill's triggers here, or add this word to them.",
        "改用该技能的触发词，或把这个词加入它的触发词。",
    ),
)
DUPLICATE_ROW = Text(
    "A duplicate row: an earlier one already leads to {names}",
    "重复的行：前面已有一行指向 {names}",
    Text("Merge the two rows.", "把两行合并。"),
)
RELATED_UNKNOWN = Text("The related skill `{name}` does not exist", "相关技能 `{name}` 不存在", _CORRECT_OR_DECLARE)
ROLE_NAMES_UNKNOWN = Text(
    "ROLE_SKILL_MAP leads to `{name}`, and no skill has that name",
    "ROLE_SKILL_MAP 指向 `{name}`，但没有这个技能",
    _CORRECT_OR_DECLARE,
)
BROKEN_LINK = Text(
    "The link's target `{target}` does not exist",
    "链接指向的 `{target}` 不存在",
    Text(
        "Add the file, or correct the path. It starts from the skill's folder.",
        "补上文件或改正路径。路径以技能所在文件夹为起点。",
    ),
)
HOME_PATH = Text(
    "`{home}` is one person's home folder",
    "`{home}` 是某个人的主目录",
    Text(
        "Write `{{baseDir}}` for the skill's own folder, or `~` for the home.",
        "技能自己的文件夹请写 `{{baseDir}}`，主目录请写 `~`。",
    ),
)
