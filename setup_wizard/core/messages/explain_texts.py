"""What `explain` says of its input, and of the config."""

from linters.base.text import Problem, Text

PASTE = Text("Paste the error, then press {keys} on an empty line.", "请粘贴报错内容，然后在空行按 {keys}。")
EMPTY = Problem(
    "There is no text to explain. Give the error as an argument, or on standard input.",
    "没有可解释的内容。请把报错作为参数给出，或从标准输入传入。",
    code="explain.empty",
)
TOO_LONG = Problem(
    "The text is past the limit of {limit} MB. Give only the lines around the error.",
    "内容超过了 {limit} MB 的上限，请只给出报错附近的几行。",
    code="explain.too_long",
)
UNKNOWN = Problem(
    "This is not an error that I know. `setup-wizard doctor` checks every setting.",
    "不认识这条报错。`setup-wizard doctor` 可以检查全部设置。",
    code="explain.unknown",
)
NO_CONFIG = Text(
    "The answer is a general one, as your config could not be read. {reason}",
    "没能读取你的配置，下面只是一般性的解释。{reason}",
)
YOURS = Text("In your config:", "在你的配置里：")
ALREADY_OPEN = Text(
    "That gate is already open for {lead}. If the error persists, the gateway has not applied the file: restart it.",
    "对 {lead} 来说这一项已经放开。如果仍然报错，说明网关还没应用这份文件，请重启网关。",
)
ALSO_SHUT = Text("These would refuse it too: {settings}.", "这些设置同样会挡住委派：{settings}。")
ROSTER = Text("The agents are: {agents}.", "现有的 Agent：{agents}。")
SKILLS = Text("{agent} has only the skills {skills}.", "{agent} 只有这些技能：{skills}。")
NO_SKILL_LISTS = Text(
    "No agent's skills are limited by a list, so the skill is not installed or does not load.",
    "没有 Agent 受技能列表限制，所以是技能没安装或加载失败。",
)
SESSION = Text("The session of {agent} is {key} .", "{agent} 的会话是 {key} 。")
