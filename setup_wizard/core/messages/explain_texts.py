"""What `explain` says of its input, and of the config."""

from linters.base.text import Problem, Text

PASTE = Text(
    "Paste the error or describe the problem, then press {keys} on an empty line.",
    "请粘贴报错内容或描述问题，然后在空行按 {keys}。",
)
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
    "This is not an error or a problem that I know. `setup-wizard doctor` checks every setting, and `setup-wizard "
    "log` shows what became of each task.",
    "没能认出这条报错或这个问题。`setup-wizard doctor` 可以检查全部设置，`setup-wizard log` 可以查看每个任务的结果。",
    code="explain.unknown",
)
NO_CONFIG = Text(
    "The answer is a general one, as your config could not be read. {reason}",
    "没能读取你的配置，下面只是一般性的解释。{reason}",
)
YOURS = Text("In your config:", "在你的配置里：")
STOPS = Text(
    "{setting} stops {source} from reaching {targets}: {why}", "{setting} 挡住了 {source} 联系 {targets}：{why}"
)
ALREADY_OPEN = Text(
    "The file does not stop {leads} in this way. The error may be older than the file, or come from another agent or "
    "install. `setup-wizard doctor` compares the file with the running gateway.",
    "按现在的文件，{leads} 不会因此被拒绝。这条报错可能发生在修改之前，或者来自别的 Agent、别的安装。"
    "`setup-wizard doctor` 会把文件和正在运行的网关作比较。",
)
ANOTHER_AGENT = Text(
    "This does not stop {leads}, so the error most likely came from an agent named above. Change the setting only if "
    "that agent should hand over tasks too.",
    "{leads} 不受影响，所以报错多半来自上面提到的 Agent。只有当它也需要发任务时，才需要修改这项设置。",
)
NOT_APPLIED = Text(
    "The running gateway has not taken up the file ({lag}). Restart OpenClaw.",
    "正在运行的网关还没有用上这份文件（{lag}）。请重启 OpenClaw。",
)
NEVER_GIVEN = Text(
    "Whatever the lists say, an agent that another one spawned never has sessions_send, and has no sessions_spawn at "
    "the last step of a chain (here step {depth}). The gateway's HTTP interface gives out neither.",
    "无论名单怎么写，被临时启动的 Agent 都没有 sessions_send；"
    "处在转交的最后一层（这里是第 {depth} 层）时也没有 sessions_spawn。通过网关的 HTTP 接口同样不能使用这两个工具。",
)
ALSO_SHUT = Text("These would refuse it too: {settings}.", "这些设置同样会挡住委派：{settings}。")
NOTHING_FOUND = Text("Nothing in the files would cause this.", "没有在配置文件里发现会导致这种情况的问题。")
ONE_AGENT = Text(
    "There is only one agent. `setup-wizard` can create others for it to work with.",
    "目前只有一个 Agent。`setup-wizard` 可以新建其他 Agent 和它协作。",
)
NO_TEAM = Text(
    "The wizard has set up no team here, so your agents may never have been told who does what.",
    "向导还没有在这里建立团队，你的 Agent 可能根本不知道谁负责什么。",
)
ROSTER = Text("The agents are: {agents}.", "现有的 Agent：{agents}。")
CHANNELS = Text("These chat apps are connected: {channels}.", "已连接的聊天软件：{channels}。")
NO_CHANNELS = Text("No chat app is connected, so there is only the web chat.", "没有连接任何聊天软件，只有网页对话。")
MODEL = Text("The model of {agents} is {model}.", "{agents} 使用的模型是 {model}。")
DEFAULT_MODEL = Text(
    "No model is set for {agents}, so OpenClaw's default is used.",
    "{agents} 没有设置模型，使用的是 OpenClaw 的默认模型。",
)
HAS_NO_KEY = Text(
    "It is {agent} that has no key. To add one, run `openclaw models auth --agent {id} add`.",
    "缺少密钥的是 {agent}。运行 `openclaw models auth --agent {id} add` 可以添加。",
)
SKILLS = Text("{agent} has only these skills: {skills}.", "{agent} 只有这些技能：{skills}。")
NO_SKILLS = Text(
    "{agent} has an empty `skills` list, which means no skill at all.",
    "{agent} 的 `skills` 名单是空的，表示一个技能都没有。",
)
NO_SKILL_LISTS = Text(
    "No list limits the skills here, so the skill is not installed or does not load.",
    "这里没有用名单限制技能，所以是技能没安装或加载失败。",
)
SESSION = Text("The chat in which {agent} takes tasks is {key} .", "{agent} 接收任务的对话是 {key} 。")
RESULT_IS_IN = Text("The result is in the chat {keys} .", "结果在对话 {keys} 里。")
LATE_ANSWERS = Text(
    "OpenClaw {version} drops an answer to sessions_send that comes late: within a minute of the end of the wait, it "
    "stops looking. With `via: spawn`, or with result files, an answer comes back however late.",
    "OpenClaw {version} 会丢掉来得晚的回答：等待结束后最多一分钟，它就不再转交了。"
    "改用 `via: spawn` 或结果文件，再晚也能收到。",
)
ECHOES_ON = Text(
    "The gateway forwards replies here. Setting {setting} to 0 stops that.",
    "这里的网关会转发双方的回复。把 {setting} 设为 0 可以关掉。",
)
ECHOES_OFF = Text(
    "{setting} is already 0, so the gateway forwards no replies. What goes round are fresh sends, which `isolate: "
    "true` stops.",
    "{setting} 已经是 0，网关不会转发回复。传来传去的是新发出的任务，用 `isolate: true` 可以制止。",
)
SENDERS = Text("These agents can all send to each other: {agents}.", "这些 Agent 都可以互相发任务：{agents}。")
NO_SENDERS = Text(
    "No two agents can send to each other. If they share a group chat, they may be answering each other's messages "
    "there.",
    "没有哪两个 Agent 可以互相发任务。如果它们在同一个群里，可能是在群里互相回复。",
)
SANDBOXED = Text("These agents run in a sandbox: {agents}.", "这些 Agent 在沙箱里运行：{agents}。")
CONFIG_FILES = Text("The config is in {files}.", "配置文件：{files}。")
