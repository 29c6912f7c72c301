"""What is wrong with an install, or with a setting that the wizard reads."""

from linters.base.text import Problem, Text

NOT_FOUND = Problem(
    "No OpenClaw config was found at {places}. Name yours with --config PATH, or try `setup-wizard demo`.",
    "在 {places} 没有找到 OpenClaw 配置。请用 --config 指定路径，或先试试 `setup-wizard demo`。",
    code="install.not_found",
)
SEVERAL = Problem(
    "There are several installs: {places}. Name one with --config PATH.",
    "发现多个安装：{places}。请用 --config 指定其中一个。",
    code="install.several",
)
CREDENTIAL_KEPT_ELSEWHERE = Problem(
    "{setting} is kept in OpenClaw's secret store, or comes from a command, so the wizard cannot read it. "
    "Set {variable} to its value and try again.",
    "{setting} 保存在 OpenClaw 的密钥库里，或由某个命令提供，向导读不到。请把它的值设到环境变量 {variable} 后重试。",
    code="gateway.no_credential",
)
NOT_ON_LOOPBACK = Problem(
    'No gateway answers at {address}. With gateway.bind "{bind}" this release listens only on that other address, '
    'where the wizard does not send your token. Set gateway.bind to "loopback" while you run it, or use --no-gateway.',
    '{address} 上没有网关响应。gateway.bind 为 "{bind}" 时，此版本只在另一个网络地址上监听，'
    '而向导不会把 token 发到那里。请在运行向导期间把 gateway.bind 改为 "loopback"，或加上 --no-gateway。',
    code="gateway.down",
)
WRONG_TYPE = Problem(
    "{place}: {setting} must be {expected}. Correct it and run this again.",
    "{place}：{setting} 必须是{expected}。请改正后重新运行。",
    code="config.wrong_type",
)
AGENT_WITHOUT_ID = Problem(
    "{place}: {setting} needs an `id`, written out. Give it one.",
    "{place}：{setting} 缺少直接写出的 `id`，请补上。",
    code="config.agent_without_id",
)
TWO_ROSTERS = Problem(
    "{place}: the config has both agents.list and agents.entries. Move every agent into one of them.",
    "{place}：配置里同时有 agents.list 和 agents.entries。请把所有 Agent 合并到其中一个。",
    code="config.two_rosters",
)
DUPLICATE_AGENT = Problem(
    "{place}: {setting} has two agents with the id {id} (case does not count). Rename or remove one.",
    "{place}：{setting} 里有两个 Agent 的 ID 都是 {id}（不区分大小写）。请改名或删掉一个。",
    code="config.duplicate_agent",
)
ROSTER_TOO_NEW = Problem(
    "{place}: OpenClaw {version} refuses {setting}; it knows only agents.list. Upgrade OpenClaw, "
    "or check that this is its config.",
    "{place}：OpenClaw {version} 不接受 {setting}，只认 agents.list。请升级 OpenClaw，或确认配置文件是否选对。",
    code="config.roster_too_new",
)
ROSTER_TOO_OLD = Problem(
    "{place}: OpenClaw {version} reads {setting} only if every id is in lower case, with no spaces. Write them so.",
    "{place}：OpenClaw {version} 只在所有 ID 都是小写且不含空格时才接受 {setting}。请照此改写。",
    code="config.roster_too_old",
)
CANNOT_EDIT = Problem(
    "Changing {settings} in {files} would change something else too, as when one file is included in two places. "
    "Nothing was written. Give each place a file of its own.",
    "在 {files} 里修改 {settings} 会连带改动别处，例如同一个文件被引入了两次。没有写入任何内容。请让每处各用一个文件。",
    code="config.cannot_edit",
)
SUGGEST_UPGRADE = Text(
    "Go on, and let the test decide; or upgrade OpenClaw first.", "可以继续，以测试结果为准；也可以先升级 OpenClaw。"
)
EXPECT_TEXT = Text("text", "文本")
EXPECT_FLAG = Text("true or false", " true 或 false")
EXPECT_LIST = Text("a list in square brackets", "方括号括起的列表")
EXPECT_TEXTS = Text(
    'a list of names in square brackets, such as ["writer"] or ["*"]', '方括号括起的名称列表，例如 ["writer"] 或 ["*"]'
)
EXPECT_OBJECT = Text("an object in curly brackets", "花括号括起的对象")
EXPECT_SECTION = Text(
    "`key: value` lines, each with a plain colon and a space", "若干行 `键: 值`（冒号是半角的，后面有空格）"
)
EXPECT_PORT = Text("a port number, without quotes", "不带引号的端口号")
EXPECT_ONE_OF = Text("one of: {choices}", "以下之一：{choices}")
EXPECT_ALLOW_ALONE = Text(
    "merged into the `allow` beside it, as OpenClaw refuses both in one place",
    "旁边 `allow` 的一部分：OpenClaw 不接受两者并存",
)
