"""The summary of a run, and the words around a rule's explanation."""

from linters.base.text import Text

SKILLS = Text("{count} skill{s}", "{count} 个技能")
ERRORS = Text("{count} error{s}", "{count} 个错误")
WARNINGS = Text("{count} warning{s}", "{count} 个警告")
CHECKED = Text(
    "Checked {skills}; OpenClaw loads {loading}. {outcome}", "已检查 {skills}，OpenClaw 可加载 {loading} 个。{outcome}"
)
CLEAN = Text("No problems.", "没有问题。")
FOUND = Text("Found {errors} and {warnings}.", "发现 {errors}、{warnings}。")
FIXED = Text("Repaired {count}.", "已修复 {count} 个。")
FIXABLE = Text("[*] --fix can repair {count}; --diff shows how.", "[*] --fix 可修复其中 {count} 个；--diff 可预览。")
BASELINED = Text("{count} more in the baseline.", "另有 {count} 个已记录在基线中。")
START_WITH = Text(
    "Next: `skill-lint --select {rule}` shows that rule alone, and `skill-lint rule {rule}` explains it.",
    "下一步：用 `skill-lint --select {rule}` 单独查看这条规则，用 `skill-lint rule {rule}` 查看说明。",
)
OR_INIT = Text(
    "{step}\nTo accept these findings for now and fail only on new ones, run `skill-lint init`.",
    "{step}\n如果想暂时接受这些问题、只拦下新出现的，请运行 `skill-lint init`。",
)

SENTENCE = Text("{text}.", "{text}。")
SEVERITY_AND_PROFILES = Text(
    "Severity: {severity}. Profiles: {profiles}.", "级别：{severity}。所属 profile：{profiles}。"
)
OPTIONS_HEAD = Text("| Setting | Default | Meaning |\n|---|---|---|\n", "| 设置 | 默认值 | 含义 |\n|---|---|---|\n")
KIND_OF = Text("A kind of `{name}`.", "属于 `{name}` 的一种。")
FAILING = Text("Fails:", "不通过：")
PASSING = Text("Passes:", "通过：")
COPIES = Text("(for n from 1 to {count})", "（n 从 1 到 {count}）")
SAVED_AS = Text("(saved as {encoding})", "（以 {encoding} 编码保存）")
LINK_TO = Text("(a symbolic link to `{target}`)", "（指向 `{target}` 的符号链接）")
PADDING = Text("({size:,} bytes of prose)", "（{size:,} 字节的正文）")
REFERENCE_HEAD = Text(
    "# skill-lint rules\n\n"
    "`skill-lint rule NAME` prints one rule, and `skill-lint rule --all` prints this page. "
    "Each example fails or passes the rule that it stands under.\n\n"
    "| Rule | Severity | Profiles | Finds |\n|---|---|---|---|\n",
    "# skill-lint 规则\n\n"
    "`skill-lint rule 规则名` 显示一条规则，`skill-lint rule --all` 输出本页。各示例的通过与否只针对它所在的规则。\n\n"
    "| 规则 | 级别 | Profile | 检查内容 |\n|---|---|---|---|\n",
)
