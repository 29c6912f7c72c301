"""What is wrong with an answer."""

from linters.base.text import Problem, Text

TOP = Text("the whole file", "整个文件")
MISSING = Problem(
    "The answer `{key}` is missing. Give it in the --answers file, or run this in a terminal.",
    "缺少答案 `{key}`。请写进 --answers 文件，或在终端里运行。",
    code="answers.missing",
)
WRONG_TYPE = Problem(
    "In the answers, {key} must be {expected}.", "答案里的 {key} 必须是{expected}。", code="answers.wrong_type"
)
UNKNOWN_KEY = Problem(
    "The answers have an unknown key, {key}. Did you mean: {known}?",
    "答案里有不认识的键 {key}。是不是想写：{known}？",
    code="answers.unknown_key",
)
DUPLICATE = Problem(
    "The answers give {key} twice. Keep one.", "答案里 {key} 出现了两次，请只保留一个。", code="answers.duplicate"
)
SYNTAX = Problem(
    "{place}: not valid YAML at line {line}, column {column}. Indent with spaces, not tabs, "
    "end each key with a plain colon and a plain space, and quote text that holds `: `.",
    "{place}：第 {line} 行第 {column} 列有 YAML 语法错误。缩进请用空格而不是 Tab；"
    "键后面要用半角冒号加半角空格；含有 `: ` 的文字要加引号。",
    code="answers.syntax",
)
NOT_TEXT = Problem(
    "{path} holds characters that YAML does not allow. Save it as plain UTF-8 text.",
    "{path} 含有 YAML 不允许的字符，请另存为 UTF-8 纯文本。",
    code="answers.not_text",
)
TOO_MANY_ALIASES = Problem(
    "{path} is past the limit of {limit} YAML aliases. Write the values out.",
    "{path} 里的 YAML 别名超过了 {limit} 个的上限，请直接写出各个值。",
    code="answers.too_many_aliases",
)
NO_AGENTS = Problem(
    "`agents` needs at least one agent to delegate to.",
    "`agents` 里至少要有一个可委派的 Agent。",
    code="answers.no_agents",
)
ONE_AGENT = Problem(
    "`agents` is missing, and the install has only one agent. Add one with `setup-wizard add-agent ID`, or in the app.",
    "缺少 `agents`，而且目前只有一个 Agent。请用 `setup-wizard add-agent ID` 或在应用界面里新建一个。",
    code="answers.one_agent",
)
ONLY_AGENT = Problem(
    "There is no agent {id}: the only one is {known}. Create it with `setup-wizard add-agent {id}`, "
    "or give it `create: true`.",
    "没有 Agent {id}，目前只有 {known}。请用 `setup-wizard add-agent {id}` 新建，或给它加上 `create: true`。",
    code="answers.only_agent",
)
UNKNOWN_AGENT = Problem(
    "There is no agent {id}. Did you mean: {known}? To create one, use `setup-wizard add-agent`.",
    "没有 Agent {id}。是不是想写：{known}？要新建请用 `setup-wizard add-agent`。",
    code="answers.unknown_agent",
)
BAD_ID = Problem(
    "`{id}` cannot be an agent's id. Use up to 64 of a-z, 0-9, - and _, starting with a letter or digit.",
    "`{id}` 不能用作 Agent 的 ID。请只用 a-z、0-9、- 和 _，以字母或数字开头，最多 64 个字符。",
    code="answers.bad_id",
)
LEAD_IS_MEMBER = Problem(
    "{id} is the lead, and cannot delegate to itself. Choose another agent.",
    "{id} 是主 Agent，不能委派给自己。请选别的 Agent。",
    code="answers.lead_is_member",
)
NOT_IN_TEAM = Problem(
    "In the answers, {key} names {id}, which is not in the team: {known}.",
    "答案里的 {key} 写的是 {id}，它不在团队里。团队成员：{known}。",
    code="answers.not_in_team",
)
ONE_WAY = Problem(
    "The wizard sets up one-way delegation only (one_way). Nothing was written. Run it again to accept that.",
    "向导只能配置单向委派（one_way）。没有写入任何内容；如果可以接受，请重新运行。",
    code="answers.one_way",
)
NO_CONSENT = Problem(
    "These settings stop the team, and are lifted only with your consent: {settings}. Nothing was written. "
    "To consent, answer yes or put `widen_visibility: true` in the answers file.",
    "这些设置挡住了团队，未经你同意不会放开：{settings}。没有写入任何内容。"
    "如果同意，请回答“是”，或在答案文件里写上 `widen_visibility: true`。",
    code="answers.no_consent",
)
OVER_CONFIG = Problem(
    "{path} is the config. Give --save-answers another file.",
    "{path} 是配置文件，请给 --save-answers 换一个文件。",
    code="answers.over_config",
)
