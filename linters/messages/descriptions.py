"""What is wrong with frontmatter that loads."""

from linters.base.text import Text

_QUOTE = Text("Put the whole description in quotes.", "给整条描述加上英文引号。")
_WRITE_A_BLOCK = Text(
    "Write `description: |`, with all of the text indented below it.", "写成 `description: |`，全部文字缩进写在下方。"
)

CUT_AT_HASH = Text(
    "OpenClaw reads the description only up to this `#`, which starts a YAML comment",
    "OpenClaw 只读到这个 `#` 之前：YAML 把后面的内容当作注释",
    Text(
        "Put the whole description in quotes. If this is a comment, give it an unindented line of its own.",
        "给整条描述加上英文引号。如果这确实是注释，请顶格单独写一行。",
    ),
)
CUT_LEADING_MARK = Text(
    "OpenClaw drops the description's first word, because `{mark}` has a meaning in YAML",
    "OpenClaw 会丢掉描述的第一个词，因为 `{mark}` 在 YAML 中有特殊含义",
    _QUOTE,
)
CUT_AFTER_FIRST_LINE = Text(
    "OpenClaw reads only the description's first line, because {cause}",
    "OpenClaw 只读取描述的第一行，原因是：{cause}",
)
CUT_AT_KEY = Text(
    "OpenClaw's description ends before this line: it is not indented, so YAML takes it for another key",
    "OpenClaw 读到的描述在这一行之前就结束了：这一行没有缩进，被 YAML 当成了另一个字段",
    _WRITE_A_BLOCK,
)
READ_AS_JSON = Text(
    "YAML takes the description for a list or mapping, so the model gets it as JSON: {start}",
    "YAML 把描述当成了列表或映射，模型看到的是 JSON：{start}",
    _WRITE_A_BLOCK,
)
PATH_READ_AS_ESCAPES = Text(
    "Inside double quotes, this path's backslashes are read as escapes such as a tab or a line break",
    "在双引号里，这个路径的反斜杠会被当作制表符、换行之类的转义",
    Text("Use single quotes, or forward slashes.", "改用英文单引号，或改用正斜杠。"),
)
TRIGGERS_KEY_IGNORED = Text(
    "OpenClaw ignores the `{key}` key, so the model never sees these triggers",
    "OpenClaw 不读取 `{key}` 字段，模型看不到这些触发词",
    Text("Move them into the description, after `Triggers:`.", "把它们移到描述里，写在 `触发词：` 之后。"),
)
REQUIRES_MISPLACED = Text(
    "OpenClaw ignores `{key}`, and offers the skill even where what it needs is missing",
    "OpenClaw 不读取 `{key}`，即使缺少依赖也会启用这个技能",
    Text("Move it to `metadata.openclaw.requires`.", "把它移到 `metadata.openclaw.requires`。"),
)
REQUIRES_NOT_A_MAPPING = Text(
    "OpenClaw ignores `{key}`, because it is not a mapping",
    "OpenClaw 不读取 `{key}`，因为它不是映射",
    Text(
        "List what is needed under `bins`, `anyBins`, `env` or `config`.",
        "把依赖列在 `bins`、`anyBins`、`env` 或 `config` 之下。",
    ),
)
METADATA_UNREADABLE = Text(
    "OpenClaw cannot read this `metadata` as JSON5, so it ignores the `requires` in it",
    "OpenClaw 无法按 JSON5 读取这段 `metadata`，其中的 `requires` 不会生效",
    Text(
        "Start the value on the line below `metadata:`, or keep it all on one line with every text in quotes.",
        "把值从 `metadata:` 的下一行写起；或全部写在一行，并给每个文本加引号。",
    ),
)
NAME_MISMATCH = Text(
    "The skill is named `{name}`, but its folder is `{folder}`",
    "技能名称是 `{name}`，文件夹名却是 `{folder}`",
    Text("Rename one to match the other.", "把两者改成一致。"),
)

TOO_LONG = Text(
    "The description has {length} characters, and the limit is {limit}",
    "描述有 {length} 个字符，上限是 {limit}",
    Text("Cut at least {excess}. Detail belongs in the body.", "至少删去 {excess} 个字符，细节请写在正文里。"),
)
NO_TRIGGERS = Text(
    "The description has no trigger list",
    "描述中没有触发词列表",
    Text(
        "Add `Triggers:` and {least} to {most} words or phrases that a request would hold, parted by commas.",
        "加上 `触发词：` 和 {least} 到 {most} 个请求中会出现的词语，用 `、` 分隔。",
    ),
)
TOO_FEW_TRIGGERS = Text(
    "The description needs {least} to {most} distinct triggers, and has {count}: {triggers}",
    "描述需要 {least} 到 {most} 个不同的触发词，现有 {count} 个：{triggers}",
    Text(
        "Add other ways of asking for it. Part them with commas, semicolons, `、` or ` / `.",
        "补充其他说法，用 `、`、逗号、分号或 ` / ` 分隔。",
    ),
)
TOO_MANY_TRIGGERS = TOO_FEW_TRIGGERS.advise(
    Text("Keep the {most} most telling ones.", "只保留最有区分度的 {most} 个。")
)
NO_EXCLUSIONS = Text(
    "The description does not say what must not trigger the skill",
    "描述中没有写明什么情况下不触发",
    Text("Add `Not for:` and the nearest wrong uses.", "加上 `不触发：` 和最容易混淆的场景。"),
)
SHARED_TRIGGER = Text(
    "The trigger `{word}` of `{name}` is also a trigger of {others}",
    "`{name}` 的触发词 `{word}` 同时也是 {others} 的触发词",
    Text("Keep it in one skill, and use a narrower word in the others.", "只在一个技能里保留它，其余改用更具体的词。"),
)
LISTED_AND_EXCLUDED = Text(
    "`{word}` is both a trigger and an exclusion",
    "`{word}` 既是触发词，又在不触发之列",
    Text("Take it out of one list.", "从其中一个列表里删掉它。"),
)
