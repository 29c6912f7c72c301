"""What is wrong with a skill's `metadata.openclaw`, or missing from it."""

from linters.base.text import Text

TYPE_NAMES = {
    bool: Text("`true` or `false`, with no quotes", "不加引号的 `true` 或 `false`"),
    str: Text("a text", "文本"),
    list: Text("a list", "列表"),
    dict: Text("a mapping", "映射"),
}

UNREADABLE = Text(
    "OpenClaw cannot read this `metadata` as JSON5, so it ignores all of it",
    "OpenClaw 无法按 JSON5 读取这段 `metadata`，整段都不会生效",
    Text(
        "Start the value on the line below `metadata:`, or keep it all on one line with every text in quotes.",
        "把值从 `metadata:` 的下一行写起；或全部写在一行，并给每个文本加引号。",
    ),
)
UNKNOWN_KEY = Text(
    "OpenClaw ignores `{key}`",
    "OpenClaw 不读取 `{key}`",
    Text("It reads only {known} here. Move or remove it.", "这里只有 {known} 会生效。请移走或删除它。"),
)
BELONGS_ELSEWHERE = UNKNOWN_KEY.advise(Text("Write it as `{place}`.", "请写成 `{place}`。"))
WRONG_TYPE = Text(
    "OpenClaw ignores `{key}`, because its value has the wrong form",
    "OpenClaw 不读取 `{key}`，因为它的值形式不对",
    Text("Make it {expected}.", "请改成{expected}。"),
)
NO_SUCH_PLATFORM = Text(
    "`{value}` in `{key}` matches no system",
    "`{key}` 中的 `{value}` 对不上任何系统",
    Text(
        "Write `darwin` for macOS, `win32` for Windows, or `linux`.",
        "macOS 写 `darwin`，Windows 写 `win32`，Linux 写 `linux`。",
    ),
)
_NEVER_MET = Text("`{value}` in `{key}` can never be met", "`{key}` 中的 `{value}` 永远无法满足")
NOT_A_PROGRAM = _NEVER_MET.advise(
    Text("Give the program's name alone, with no path or version.", "只写程序名，不要带路径或版本。")
)
NOT_A_VARIABLE = _NEVER_MET.advise(Text("Give the variable's name alone.", "只写变量名。"))
NOT_A_SETTING = _NEVER_MET.advise(
    Text(
        "Give a path in openclaw.json, such as `browser.enabled`. Files and variables do not go here.",
        "请写 openclaw.json 中的设置路径，如 `browser.enabled`。文件和变量不能写在这里。",
    )
)
UNKNOWN_INSTALLER = Text(
    "OpenClaw drops this installer, because it has none of the kind `{kind}`",
    "OpenClaw 会丢弃这个安装项，因为它没有 `{kind}` 这种安装方式",
    Text(
        "Use one of {known}: `uv` installs from PyPI, and `node` from npm. Or give the step in the body.",
        "请改用 {known} 之一（`uv` 从 PyPI 安装，`node` 从 npm 安装），或把安装步骤写在正文里。",
    ),
)
FAULTY_INSTALLER = Text(
    "OpenClaw drops this installer, because its `{key}` is missing or has a form that it refuses",
    "OpenClaw 会丢弃这个安装项，因为它的 `{key}` 缺失或形式不被接受",
    Text(
        "Each installer is a mapping with a `kind` and one `formula`, `package`, `module` or `url`, with no spaces. "
        "An npm version is exact, and a `sha256` has 64 hexadecimal digits.",
        "每个安装项都是映射，含 `kind` 和一个 `formula`、`package`、`module` 或 `url`，值里不能有空格。"
        "npm 版本必须是确切版本，`sha256` 必须是 64 位十六进制数。",
    ),
)

UNDECLARED_KEY = Text(
    "The skill needs `{name}`, but OpenClaw offers it even where that is not set",
    "这个技能需要 `{name}`，但即使没有设置，OpenClaw 也会启用它",
    Text("List it under `metadata.openclaw.requires.env`.", "把它列在 `metadata.openclaw.requires.env` 中。"),
)
UNDECLARED_PROGRAM = Text(
    "The skill runs `{name}`, but OpenClaw offers it even where that is not installed",
    "这个技能要运行 `{name}`，但即使没有安装，OpenClaw 也会启用它",
    Text("List it under `metadata.openclaw.requires.bins`.", "把它列在 `metadata.openclaw.requires.bins` 中。"),
)
NO_PRIMARY_ENV = Text(
    "A key saved as the skill's `apiKey` reaches no variable, because `primaryEnv` is missing",
    "缺少 `primaryEnv`，保存在该技能 `apiKey` 里的密钥不会传给任何变量",
    Text("Name the variable in `metadata.openclaw.primaryEnv`.", "在 `metadata.openclaw.primaryEnv` 中写上变量名。"),
)
