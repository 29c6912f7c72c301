"""Bad usage, and bad input other than skills."""

from linters.base.text import Text

BAD_VERSION = Text(
    "`{version}` is not an OpenClaw version.",
    "`{version}` 不是 OpenClaw 的版本号。",
    Text("Write it like {newest} or {oldest}.", "请写成 {newest} 或 {oldest} 这样的形式。"),
)
DID_YOU_MEAN = Text("Did you mean `{nearest}`?", "是不是想写 `{nearest}`？")
MEND_IT = Text("`skill-lint` says why. Mend it first.", "运行 `skill-lint` 可查看原因，请先修好它。")
UNKNOWN_RULE = Text(
    "There is no rule named `{name}`",
    "没有名为 `{name}` 的规则",
    Text("`skill-lint rule` lists the rules.", "运行 `skill-lint rule` 可列出全部规则。"),
)
BAD_DIRECTIVE = Text(
    "This comment suppresses nothing",
    "这条注释不会屏蔽任何提示",
    Text(
        "Write `skill-lint: disable=RULE`, `disable-line=RULE` or `disable-next-line=RULE`.",
        "请写成 `skill-lint: disable=规则名`、`disable-line=规则名` 或 `disable-next-line=规则名`。",
    ),
)

_GIVE_A_SKILL = Text(
    "Give a SKILL.md, a skill's folder, or a folder above skills.", "请指定 SKILL.md、技能文件夹，或它们的上层文件夹。"
)
NO_SUCH_PATH = Text("{path} does not exist.", "{path} 不存在。", _GIVE_A_SKILL)
NOT_A_SKILL_PATH = Text("{path} is not part of a skill.", "{path} 不属于任何技能。", _GIVE_A_SKILL)
NO_SKILLS = Text("No skill was found in {paths}.", "在 {paths} 中没有找到技能。", _GIVE_A_SKILL)
NO_SUCH_ROUTER = Text(
    "The settings name `{name}` as the router, and no skill has that name.",
    "设置中的路由技能是 `{name}`，但没有这个技能。",
    Text("Correct or remove the `router` setting.", "请改正或删除设置中的 `router`。"),
)
NO_SUCH_SETTINGS_FOLDER = Text(
    "The settings name the folder {path}, which does not exist.",
    "设置中的文件夹 {path} 不存在。",
    Text(
        "Correct `roots` or `extra-dirs`. Paths start from the settings file's folder.",
        "请改正 `roots` 或 `extra-dirs`。路径以设置文件所在文件夹为起点。",
    ),
)


BAD_TOML = Text(
    "{path} is not valid TOML: {reason}.",
    "{path} 不是合法的 TOML：{reason}。",
    Text(
        'Write each setting as `name = "value"` with ASCII punctuation, and paths with forward slashes.',
        '每项设置写成 `名称 = "值"`，标点用半角，路径用正斜杠。',
    ),
)
UNKNOWN_SETTING = Text(
    "{path}: there is no setting `{key}`.",
    "{path}：没有 `{key}` 这项设置。",
    Text("There are {known}.", "可用的有：{known}。"),
)
BAD_SETTING = Text(
    "{path}: `{key}` must be {expected}.",
    "{path}：`{key}` 必须是{expected}。",
    Text("Correct that value.", "请改正这个值。"),
)
A_TEXT = Text("one line of text in quotes (in a path, write / for \\)", "加引号的一行文本（路径中的 \\ 请写成 /）")
A_LIST = Text(
    'a list of texts, such as ["a", "b"] (in a path, write / for \\)', '文本列表，如 ["a", "b"]（路径中的 \\ 请写成 /）'
)
A_FLAG = Text("true or false, without quotes", "不加引号的 true 或 false")
A_NUMBER = Text("a whole number of 0 or more, without quotes", "不加引号的非负整数")
A_TABLE = Text("a table, under a heading in square brackets", "写在方括号标题下的表")
ONE_OF = Text("one of {choices}", " {choices} 之一")
AT_MOST_MAX_TRIGGERS = Text("no more than `limits.max-triggers`", "不大于 `limits.max-triggers` 的数")

NOT_A_BASELINE = Text(
    "{path} is not a skill-lint baseline.",
    "{path} 不是 skill-lint 的基线文件。",
    Text("Check the path, or make a new one with --write-baseline.", "请检查路径，或用 --write-baseline 另建一个。"),
)
NOT_OVERWRITTEN = Text(
    "{cause} It was not overwritten.",
    "{cause}该文件没有被覆盖。",
    Text("Give the baseline another name, or delete that file first.", "请给基线换一个文件名，或先删除那个文件。"),
)
BASELINE_TOO_NEW = Text(
    "{path} was written by a newer skill-lint.",
    "{path} 是由更新版本的 skill-lint 生成的。",
    Text("Upgrade skill-lint.", "请升级 skill-lint。"),
)
_WRITE_A_ROLE_MAP = Text(
    'Write it out as `ROLE_SKILL_MAP = {{"role": "skill-name"}}`, or the same mapping in JSON or YAML.',
    '请直接写成 `ROLE_SKILL_MAP = {{"角色": "技能名"}}`，或 JSON、YAML 中同样的映射。',
)
NO_ROLE_MAP = Text("{path} has no ROLE_SKILL_MAP.", "{path} 中没有 ROLE_SKILL_MAP。", _WRITE_A_ROLE_MAP)
ROLE_MAP_NOT_LITERAL = Text(
    "{path}, line {line}: ROLE_SKILL_MAP must give each role a skill's name as plain text; the file is never run.",
    "{path} 第 {line} 行：ROLE_SKILL_MAP 中每个角色的值必须是直接写出的技能名；这个文件不会被运行。",
    _WRITE_A_ROLE_MAP,
)

CANNOT_WRITE = Text(
    "{path} cannot be written: {reason}. Nothing was changed.",
    "无法写入 {path}：{reason}。没有做任何改动。",
    Text("Check its folder, its permissions and the free space.", "请检查它所在的文件夹、权限和磁盘空间。"),
)
CANNOT_UNDO = Text(
    "A write failed, and the earlier ones could not all be undone: {reason}. Each file is whole, old or new.",
    "一次写入失败，之前的改动也未能全部撤销：{reason}。每个文件都是完整的，或旧或新。",
    Text(
        "Check the permissions and the free space. `skill-lint` then shows what is out of step.",
        "请检查权限和磁盘空间，再运行 `skill-lint` 查看哪些地方不一致。",
    ),
)
CHANGED_MEANWHILE = Text(
    "{path} changed after it was read. Nothing was changed.",
    "{path} 在读取之后被改动过。本次没有做任何改动。",
    Text("Run the command again.", "请重新运行。"),
)
