"""Help and progress for `skill-lint` and `skill-lint rule`, and the options that other commands share."""

from linters.base.text import Text

USAGE = Text("usage: ", "用法： ")
OPTIONS = Text("arguments and options", "参数与选项")
COMMON_OPTIONS = Text("options of every command", "通用选项")
COMMANDS = Text("commands", "子命令")
LANG = Text("the language of messages (default: the locale's)", "提示信息的语言（默认跟随系统）")
VERSION = Text("show the version", "显示版本")
HELP = Text("show this help", "显示本帮助")
SEE_HELP = Text("See `{command} --help`.", "请查看 `{command} --help --lang zh`。")

# By the pattern of what argparse says.
ARGPARSE_ERRORS = {
    "unrecognized arguments: (?P<words>.*)": Text(
        "Unknown option or argument: {words}", "无法识别的选项或参数：{words}"
    ),
    "the following arguments are required: (?P<names>.*)": Text("Missing: {names}", "缺少参数：{names}"),
    "argument (?P<name>.*?): expected one argument": Text("{name} needs a value.", "{name} 后面需要一个值。"),
    r"argument (?P<name>.*?): invalid choice: (?P<value>.*) \(choose from (?P<choices>.*)\)": Text(
        "{name} cannot be {value}; it takes {choices}.", "{name} 不能是 {value}，可选值：{choices}。"
    ),
}

ABOUT_CHECK = Text(
    "Checks that OpenClaw loads each skill as it was written, and that descriptions and the router agree.\n"
    "Exits with 0 for no errors, 1 for errors, and 2 for bad usage or no skill found.",
    "检查 OpenClaw 能否按原样加载每个技能，以及描述与路由表是否一致。\n退出码：0 没有错误，1 有错误，"
    "2 用法有误或没有找到技能。",
)
PATHS = Text(
    "a SKILL.md, a skill's folder, or any folder above skills (default: .)",
    "SKILL.md、技能文件夹，或任何上层文件夹（默认：当前文件夹）",
)
PROFILE = Text(
    "openclaw: only what OpenClaw needs; routing (default): that and the conventions for descriptions and routers; "
    "recommended: that and faults in the content; all: every rule",
    "openclaw：只查 OpenClaw 的要求；routing（默认）：再加描述和路由的写法约定；"
    "recommended：OpenClaw 的要求加内容问题；all：全部规则",
)
FORMAT = Text("how to write the report (default: text)", "报告的格式（默认：text）")
SELECT = Text("run only these rules, parted by commas", "只运行这些规则，用逗号分隔")
IGNORE = Text("skip these rules, parted by commas", "跳过这些规则，用逗号分隔")
EXCLUDE = Text("report nothing for paths that match", "不报告匹配的路径")
JOBS = Text("how many processes to use; by default, as suits the cores", "使用几个进程；默认按处理器核数决定")
STRICT = Text("exit with 1 for warnings too", "有警告时也以 1 退出")
STATISTICS = Text("show a count for each rule, in place of the findings", "只显示每条规则的问题数量，不逐条列出")
FIX = Text("make the safe repairs", "执行安全的修复")
DIFF = Text("show the safe repairs, and write nothing", "只显示安全的修复，不写入")
BASELINE = Text("leave out the diagnostics recorded in FILE", "不报告 FILE 中已记录的问题")
NO_BASELINE = Text("report what the baseline accepts too", "连基线中已记录的问题也一并报告")
WRITE_BASELINE = Text("record the present diagnostics in FILE", "把现有的问题记录到 FILE")
ROLE_MAP = Text("a Python, JSON or YAML file with ROLE_SKILL_MAP", "含有 ROLE_SKILL_MAP 的 Python、JSON 或 YAML 文件")
OPENCLAW_VERSION = Text("whose loader to follow (default: the newest)", "按哪个版本的加载方式检查（默认：最新）")
OPENCLAW_CONFIG = Text(
    "an openclaw.json, for its limits and the skills that live elsewhere", "openclaw.json，用于读取上限和位于别处的技能"
)
ROOT = Text(
    "the folder that holds the skills, or one above it (default: .)", "存放技能的文件夹或其上层（默认：当前文件夹）"
)
SETTINGS = Text("the settings (default: the nearest skill-lint.toml)", "设置文件（默认：最近的 skill-lint.toml）")

DIFF_WITH_WRITE_BASELINE = Text(
    "--diff writes nothing, so it cannot go with --write-baseline.",
    "--diff 不写入任何文件，不能与 --write-baseline 同用。",
    Text("Run them one after the other.", "请分两次运行。"),
)
STATISTICS_FORMATS = Text(
    "--statistics goes only with the formats text and json, and not with --diff.",
    "--statistics 只能用于 text 和 json 格式，也不能与 --diff 同用。",
    Text("Run them one after the other.", "请分两次运行。"),
)
WOULD_FIX = Text(
    "--fix would repair {count} and leave {left}. Nothing was written.",
    "--fix 将修复 {count} 个问题，剩余 {left} 个。本次没有写入任何文件。",
)
WROTE_BASELINE = Text("Recorded {count} in {path}.", "已把 {count} 个问题记录到 {path}。")

ABOUT_RULE = Text("Explains a rule, with a failing and a passing example.", "解释一条规则，并给出不通过和通过的示例。")
RULE_NAME = Text("the rule; without it, all are listed", "规则名；不填则列出全部规则")
ALL_RULES = Text("print the whole reference, as Markdown", "以 Markdown 输出完整的规则手册")
