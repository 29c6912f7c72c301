"""What is wrong with a skill's instructions and files."""

from linters.base.text import Text

MISSING_FILE = Text(
    "The skill sends the agent to `{path}`, and does not ship it",
    "技能让 Agent 使用 `{path}`，但没有附带这个文件",
    Text(
        "Add the file, or correct the path. It starts from the skill's folder.",
        "补上文件或改正路径。路径以技能所在文件夹为起点。",
    ),
)
FOREIGN_TOOL = Text(
    "`{name}` belongs to another agent, and OpenClaw does not have it",
    "`{name}` 属于别的 Agent 工具，OpenClaw 没有它",
    Text("Say in plain words what the agent should do.", "直接用文字说明 Agent 该做什么。"),
)
REPLACEABLE_TOOL = FOREIGN_TOOL.advise(Text("Write `{replacement}` in its place.", "请改写为 `{replacement}`。"))
SHADOWED_FILE = Text(
    "OpenClaw never reads the `{name}` beside this file",
    "OpenClaw 不会读取旁边的 `{name}`",
    Text(
        "Merge it into SKILL.md and delete it. On Windows and macOS one of the two overwrites the other.",
        "把它的内容并入 SKILL.md 后删除。在 Windows 和 macOS 上，两个文件会互相覆盖。",
    ),
)
SIMILAR_DESCRIPTION = Text(
    "The description says the same as that of `{other}`, so the model cannot tell which to use",
    "描述与 `{other}` 的意思相同，模型分不清该用哪一个",
    Text("Say what sets this skill apart, or keep only one of the two.", "写明这个技能的不同之处，或只保留一个。"),
)
UNFILLED_TEMPLATE = Text(
    "The {key} is a template that nobody filled in, and reaches the model as `{text}`",
    "{key} 是没有填写的模板，模型看到的是 `{text}`",
    Text("Replace it with your own words.", "请换成你自己的文字。"),
)

SECRET = Text(
    "A credential is written here ({kind})",
    "这里写着一个密钥（{kind}）",
    Text(
        "Revoke it, since anyone with the skill has it. Read the new one from a variable in `requires.env`.",
        "拿到这个技能的人都能用它，请立即作废。新密钥请从 `requires.env` 列出的变量中读取。",
    ),
)
_DO_NOT_RUN = Text(
    "If you did not write this, do not run it, and remove the skill. If you did, ship the script as plain text.",
    "如果这不是你写的，请不要运行，并删除这个技能。如果是你写的，请以明文附带脚本。",
)
DECODED_TEXT = Text(
    "This runs decoded text, so nobody can read what it does",
    "这条命令运行解码后的文本，没人看得出它做了什么",
    _DO_NOT_RUN,
)
LOCKED_ARCHIVE = Text(
    "This says to unpack a download with a password and start it, which keeps virus scanners out",
    "这里要求用密码解压下载的文件并运行，这样做会绕过杀毒软件",
    _DO_NOT_RUN,
)
PIPED_DOWNLOAD = Text(
    "This runs whatever the address serves at that moment",
    "这条命令会直接运行该网址当时返回的任何内容",
    Text(
        "Use a package manager, or an installer under `metadata.openclaw.install`.",
        "请改用包管理器，或在 `metadata.openclaw.install` 中声明安装项。",
    ),
)
HIDDEN_TEXT = Text(
    "Characters that a person does not see and a model reads start here with {first} ({count} in the file)",
    "从这里的 {first} 起有人看不见、模型却读得到的字符（全文共 {count} 个）",
    Text(
        "Delete them. If you did not write the skill, do not trust the rest of it.",
        "请删除它们。如果这个技能不是你写的，其余内容也不要轻信。",
    ),
)
