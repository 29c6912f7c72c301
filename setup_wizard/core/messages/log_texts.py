"""The log of delegations, in the terminal and as a page."""

from linters.base.text import Problem, Text

HELP = Text(
    "Show what your agents handed to each other, and what went wrong. Calls no model.",
    "查看 Agent 之间交接了哪些任务、哪里出了问题。不调用模型。",
)
HELP_SINCE = Text(
    "How far back to look, such as 30m, 24h (the default) or 7d.", "查看多久以内的记录，例如 30m、24h（默认）或 7d。"
)
HELP_AGENT = Text("Only tasks from or to this agent.", "只看这个 Agent 发出或收到的任务。")
HELP_FAILED = Text("Only tasks that failed, were lost or went round in a loop.", "只看失败、丢失或绕圈的任务。")
HELP_HTML = Text("Also save the teams and the tasks as a web page.", "同时把团队和任务保存成一个网页。")
BAD_PERIOD = Problem(
    "--since takes a number and a unit, such as 30m, 24h or 7d, of at most {days} days.",
    "--since 需要数字加单位，例如 30m（分钟）、24h（小时）或 7d（天），最多 {days} 天。",
    code="log.bad_period",
)
NEEDS_GATEWAY = Problem(
    "The log is read from the running gateway, so leave out --no-gateway.",
    "任务记录要从正在运行的网关读取，请去掉 --no-gateway。",
    code="log.needs_gateway",
)
NEEDS_PAIRING = Problem(
    "To read the log, the wizard must first register with the gateway as a device. Run it once without --dry-run.",
    "要读取任务记录，向导需要先在网关登记为一台设备。请去掉 --dry-run 运行一次。",
    code="log.needs_pairing",
)
OTHER_FILE = Problem(
    "{path} exists and is not a page that this command wrote, so it was left alone. Choose another name.",
    "{path} 已经存在，而且不是本命令生成的网页，所以没有改动它。请换一个文件名。",
    code="log.other_file",
)
READING = Text("Reading the agents' chats from the gateway...", "正在从网关读取 Agent 的对话……")
PAIRED = Text(
    "The wizard has registered with your gateway as a device, which it needs in order to read the chats.",
    "向导已在你的网关登记为一台设备，读取对话需要这一步。",
)
REFUSED = Problem(
    "OpenClaw did not take the task.",
    "OpenClaw 没有接受这个任务。",
    Text(
        "`setup-wizard doctor` checks the settings that can refuse it.",
        "`setup-wizard doctor` 会检查可能拒绝它的各项设置。",
    ),
    code="refused",
)
ABSENT_AGENT = Problem(
    "No agent has that id. This release then lets a stand-in answer, with none of an agent's instructions, and "
    "reports success.",
    "没有这个 ID 的 Agent。遇到这种情况，此版本会让一个没有任何工作说明的替身来回答，并报告成功。",
    Text(
        "Correct the id in the lead's instructions, or create the agent with `setup-wizard add-agent ID`.",
        "请改正主 Agent 工作说明里的 ID，或用 `setup-wizard add-agent ID` 新建。",
    ),
    code="unknown_agent",
)
REPORTED_ERROR = Problem(
    "The agent reported that it could not do the task.",
    "对方报告说它没能完成任务。",
    Text(
        "Remove the obstacle that it names, and send the task again.",
        "请解决它提到的问题，再重新发送任务。",
    ),
    code="reported_error",
)
IN_FILE = Problem(
    "The result was handed back as a file.",
    "结果是以文件的形式交回的。",
    code="in_file",
)
LOOP = Problem(
    "The agents keep passing tasks round, with no person asking for it.",
    "没有人要求，Agent 之间却在不断地把任务传来传去。",
    Text(
        "Type /stop in their chats. Then run `setup-wizard` with `isolate: true`, which lets members answer but not "
        "send.",
        "请在它们的对话里输入 /stop，再用 `isolate: true` 运行 `setup-wizard`，这样成员只能回答，不能再发任务。",
    ),
    code="cycle",
)
NO_TRACE = Problem(
    "OpenClaw took the task, but the receiver's chat shows no trace of it, and nothing came back.",
    "OpenClaw 接受了任务，但对方的对话里找不到它，也没有任何结果送回来。",
    Text(
        "Unless that chat was reset or deleted since, the task never arrived: send it again.",
        "除非那个对话后来被重置或删除，否则就是任务没有送到，请重新发送。",
    ),
    code="no_trace",
)
NO_ANSWER = Problem(
    "The agent got the task, and ended its turn without an answer.",
    "对方收到了任务，但没有给出回答就结束了。",
    Text(
        "Its chat {session} shows what it did. Ask it to end each task with a written answer.",
        "可以在它的对话 {session} 里查看它做了什么。请要求它每个任务都以文字回答结束。",
    ),
    code="no_answer",
)
NOT_DELIVERED = Problem(
    "The agent answered, but the answer never reached the agent that asked.",
    "对方已经回答了，但回答没有送到发起任务的 Agent。",
    Text(
        "Do not repeat the task: the chat {session} holds the answer.",
        "不必重做任务：回答就在对话 {session} 里。",
    ),
    code="not_delivered",
)
TITLE = Text("Tasks between your agents", "Agent 之间的任务记录")
PERIOD = Text("From {since} to {until}", "{since} 至 {until}")
NONE = Text(
    "No agent handed a task to another in this time. A longer `--since` looks further back.",
    "这段时间里，Agent 之间没有交接任务。把 `--since` 加长可以查看更早的记录。",
)
NONE_CHOSEN = Text(
    "None of the {count} tasks in this time is of the kind that you asked for.",
    "这段时间里共有 {count} 个任务，没有符合条件的。",
)
CUT = Text(
    "Some tasks may be missing. These chats were reset, deleted or too large for the gateway to give in full: "
    "{sessions}.",
    "记录可能不全。这些对话已被重置、删除，或者大到网关无法完整提供：{sessions}。",
)
SAVED = Text(
    "The page is saved as {path}. Keys are hidden in it; the first line of each task is not.",
    "网页已保存到 {path}。其中的密钥已隐藏，但每个任务的第一行会显示出来。",
)
ROW = Text("{at}  {source} -> {target}  {outcome}  ({details})", "{at}  {source} -> {target}  {outcome}（{details}）")
COUNT = Text("{outcome}: {count}", "{outcome} {count}")
UNKNOWN_TARGET = Text("(no agent named)", "（未指明 Agent）")
SECONDS = Text("{seconds} s", "{seconds} 秒")
MINUTES = Text("{minutes} min {seconds} s", "{minutes} 分 {seconds} 秒")
TOKENS = Text("{count:,} tokens", "用了 {count:,} token")
ECHOES = Text("further replies: {count}", "之后又互相回复 {count} 次")
TEST = Text("a test by the wizard", "向导的测试")
SAID = Text("Error: {error}", "报错：{error}")
TEAMS = Text("Teams", "团队")
TIMELINE = Text("Timeline", "时间线")
ONLY_WRONG = Text("Show only what went wrong", "只看出问题的")
LEADS = Text("leads {teams}", "带领 {teams}")
NOT_DRAWN = Text("The picture shows {shown} of {count} agents.", "图中只画出了 {count} 个 Agent 中的 {shown} 个。")
SHUT_LINK = Text(
    "{source} cannot reach {target}. In the way: {settings}.", "{source} 联系不上 {target}。挡住它的设置：{settings}。"
)
WIDE_LINK = Text(
    "{source} can also reach {targets}, which no team needs.", "{source} 还能联系 {targets}，但团队并不需要。"
)
FOOTER = Text(
    "Made by `setup-wizard log`. Keys are hidden; the first line of each task is not.",
    "由 `setup-wizard log` 生成。密钥已隐藏，但每个任务的第一行会显示出来。",
)
OUTCOMES = {
    "answered": Text("answered", "已回答"),
    "running": Text("running", "进行中"),
    "failed": Text("failed", "失败"),
    "lost": Text("lost", "丢失"),
    "looping": Text("looping", "绕圈"),
}
WAYS = {"send": Text("sent", "发消息"), "spawn": Text("spawned", "临时启动")}
LINK_STATES = {
    "open": Text("open", "畅通"),
    "shut": Text("shut", "不通"),
    "wide": Text("open, but no team needs it", "畅通，但团队不需要"),
}
