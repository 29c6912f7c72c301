"""What `skill-lint init` says, and the comments in the settings that it writes."""

from linters.base.text import Text

ABOUT = Text(
    "Writes settings and a baseline with which the skills pass today.\n"
    "From then on only new problems fail. Settings that are there already stay as they are.",
    "生成设置和基线，让现有的技能今天就能通过检查。\n此后只有新出现的问题才会报错。已有的设置保持不变。",
)
PROFILE = Text(
    "the profile to write (default: the one that suits the skills)", "要写入的 profile（默认：按技能的情况选择）"
)

AS_ASKED = Text("Which rules run. `skill-lint rule` lists them.", "决定运行哪些规则，可用 `skill-lint rule` 查看。")
FOLLOWS_CONVENTIONS = Text(
    "Every rule runs, since {following} of {total} skills list both triggers and exclusions.",
    "{total} 个技能中有 {following} 个同时写了触发词和不触发词，所以运行全部规则。",
)
OWN_WORDING = Text(
    "The wording of descriptions is not checked: {following} of {total} skills list both triggers and exclusions.",
    "{total} 个技能中只有 {following} 个同时写了触发词和不触发词，所以不检查描述的写法。",
)
HAS_ROUTER = Text(
    "This profile also keeps the router in step with the skills.", "这个 profile 还会检查路由表与技能是否一致。"
)
ROOTS = Text("Each of these folders is checked as one agent's skills.", "每个文件夹都当作一个 Agent 的技能来检查。")
BUNDLED = Text(
    "The skills point at some that OpenClaw ships: {names}.", "这些技能提到了 OpenClaw 自带的技能：{names}。"
)
INSTALLED_AT = Text(
    "Paths count against the prompt budget. With this, every checkout gives the same result.",
    "路径也占用提示词额度。写明安装位置后，仓库放在哪里检查结果都一样。",
)
BASELINE = Text(
    "The findings that are accepted for now. `skill-lint --no-baseline` shows them.",
    "暂时接受的问题，可用 `skill-lint --no-baseline` 查看。",
)

SETTINGS_KEPT = Text("The settings in {path} stay as they are.", "{path} 中已有的设置保持不变。")
ACCEPTS = Text("Findings that {path} will accept: {count}", "将记入 {path} 的问题：{count} 个")
ALREADY_SET_UP = Text(
    "The settings and the baseline are there, and the skills pass. Nothing was changed.",
    "设置和基线都已存在，技能也能通过检查。没有做任何改动。",
)
DONE = Text(
    "Wrote {paths}. Keep that with the skills: from now on `skill-lint` fails only on new problems.",
    "已写入 {paths}。请与技能一起保存；此后 `skill-lint` 只会因新出现的问题而报错。",
)
MEND_SOON = Text(
    "Some accepted findings are real faults, such as a skill that does not load or a key in plain sight.",
    "已接受的问题里有真正的故障，例如技能无法加载，或密钥直接写在文件里。",
    Text(
        "See them with `skill-lint --no-baseline --select {rules}`. Add --fix for the safe repairs.",
        "请用 `skill-lint --no-baseline --select {rules}` 查看；加上 --fix 可执行安全的修复。",
    ),
)

NOT_A_FOLDER = Text(
    "{path} is a file.",
    "{path} 是一个文件。",
    Text("Give --root a folder above skills.", "请给 --root 指定技能的上层文件夹。"),
)
HAS_A_PROFILE = Text(
    "{path} is there already, with the profile `{profile}`. Nothing was changed.",
    "{path} 已经存在，使用的 profile 是 `{profile}`。没有做任何改动。",
    Text("Change `profile` in that file, and run this again.", "请修改该文件中的 `profile` 后重新运行。"),
)
NAME_THE_BASELINE = Text(
    "The baseline's name has no sure place in {path}. Nothing was changed.",
    "无法确定该把基线的文件名写在 {path} 的哪个位置。没有做任何改动。",
    Text(
        "Put `{line}` under `[tool.skill-lint]`, and run this again.",
        "请在 `[tool.skill-lint]` 下写上 `{line}` 后重新运行。",
    ),
)
