"""What `doctor` finds besides shut gates: a rejected config, an agent that cannot work, a chat with no owner."""

from linters.base.text import Problem, Text

NO_OWNER = Problem(
    "OpenClaw {version} rejects this config: with several agents it needs {setting}, or one marked as the default.",
    "OpenClaw {version} 不接受这份配置：有多个 Agent 时，必须写明 {setting}，或者指定一个默认 Agent。",
    Text(
        "Run `openclaw doctor --fix` if you have just upgraded, else `setup-wizard doctor --fix`. "
        "Setting it by hand moves {agent} away from its workspace.",
        "如果刚升级过，请运行 `openclaw doctor --fix`；否则运行 `setup-wizard doctor --fix`。"
        "不要只手动加上这一项，那会让 {agent} 离开原来的工作区。",
    ),
    code="config.no_owner",
)
TWO_OWNERS = Problem(
    "OpenClaw {version} rejects this config: {setting} conflicts with another default agent, or agents.ownership.",
    "OpenClaw {version} 不接受这份配置：{setting} 与另一个默认 Agent 或 agents.ownership 冲突。",
    Text("Remove {setting}.", "请删掉 {setting}。"),
    code="config.two_owners",
)
KEY_TOO_NEW = Problem(
    "OpenClaw {version} rejects this config: {setting} belongs to later releases.",
    "OpenClaw {version} 不接受这份配置：{setting} 是更新的版本才有的设置。",
    Text("Remove {setting}, or upgrade OpenClaw.", "请删掉 {setting}，或升级 OpenClaw。"),
    code="config.unknown_key",
)
RETIRED_KEY = Problem(
    "OpenClaw {version} rejects this config: it no longer has {setting}.",
    "OpenClaw {version} 不接受这份配置：这个版本已经没有 {setting}。",
    Text(
        "Run `openclaw doctor --fix` if you have just upgraded, else remove session.agentToAgent.",
        "如果刚升级过，请运行 `openclaw doctor --fix`；否则请删掉 session.agentToAgent。",
    ),
    code="config.retired_key",
)
MISPLACED_KEY = Problem(
    "OpenClaw rejects this config: there is no setting {setting}.",
    "OpenClaw 不接受这份配置：没有 {setting} 这项设置。",
    Text("Remove it. What it is meant to do is set in {right}.", "请删掉它。相应的设置应该写在 {right}。"),
    code="config.unknown_key",
)
DEPTH_OUT_OF_RANGE = Problem(
    "OpenClaw rejects this config: {setting} is out of range.",
    "OpenClaw 不接受这份配置：{setting} 超出了范围。",
    Text("Give it a number from 1 to {most}.", "请改成 1 到 {most} 之间的数字。"),
    code="config.out_of_range",
)
SHARED_AGENT_DIR = Problem(
    "OpenClaw rejects this config: {agents} keep their keys and sessions in the same folder.",
    "OpenClaw 不接受这份配置：{agents} 把密钥和会话放在了同一个文件夹里。",
    Text("Remove {setting}, so that each has its own.", "请删掉 {setting}，让它们各用各的。"),
    code="config.shared_agent_dir",
)
REJECTED = Problem(
    "OpenClaw rejects this config. It says: {issue}",
    "OpenClaw 不接受这份配置，它的原话是：{issue}",
    Text(
        "Correct or remove that setting. `openclaw doctor --fix` mends those that an upgrade retired.",
        "请改正或删掉这项设置。因升级而过时的设置，可以用 `openclaw doctor --fix` 修复。",
    ),
    code="config.rejected",
)

NO_TOOL = Problem(
    "{agent} fails every turn: {setting} and the other tool settings together leave it no tool.",
    "{agent} 每次回复都会失败：{setting} 和其他工具设置叠加之后，它一个可用的工具都不剩。",
    Text(
        "Add a tool that its profile has, such as read, to {setting}; or remove that list, and use tools.alsoAllow.",
        "请在 {setting} 里加上一个它本来就有的工具（例如 read）；或者删掉这个列表，改用 tools.alsoAllow。",
    ),
    code="agent.no_tool",
)
NO_KNOWN_TOOL = Problem(
    "{setting} leaves {agent} none of OpenClaw's usual tools. Unless one of its entries is a real tool, "
    "{agent} fails every turn.",
    "{setting} 没有给 {agent} 留下任何常用工具。除非列表里有确实存在的工具，否则它每次回复都会失败。",
    Text("Check the names in {setting}, or add read to it.", "请核对 {setting} 里的名字，或在里面加上 read。"),
    code="agent.no_tool",
)
NO_TOOL_WHEN_SPAWNED = Problem(
    "{agent} fails whenever it is spawned: {setting} leaves it no tool that a spawn may have.",
    "{agent} 每次被临时启动都会失败：{setting} 留给它的工具，临时启动时一个都不能用。",
    Text("Add a tool such as read to {setting}.", "请在 {setting} 里加上一个工具，例如 read。"),
    code="agent.no_tool",
)
FEWER_TOOLS = Problem(
    "When {lead} spawns {member}, it works without {tools}: a spawn gets no tool that {setting} keeps from its lead.",
    "{member} 被 {lead} 临时启动时用不了 {tools}：{setting} 不让 {lead} 用的工具，它启动的帮手也不能用。",
    Text(
        "If its tasks need them, give {lead} those tools too, or send to {member} instead.",
        "如果任务需要这些工具，请把它们也给 {lead}，或改用发消息的方式给 {member} 派活。",
    ),
    code="agent.fewer_tools",
)
UNKNOWN_MODEL = Problem(
    "The model of {agents}, {model}, has a provider that is neither in models.providers nor known to be built in. "
    'Unless a plugin adds it, it fails with "Unknown model".',
    "{agents} 的模型是 {model}，但它的服务商既没有写在 models.providers 里，也不是已知的内置服务商。"
    "除非有插件提供它，否则会报 Unknown model。",
    Text(
        "Correct {setting}, or declare {provider} in models.providers. `openclaw models list` shows what there is.",
        "请改正 {setting}，或在 models.providers 里配置 {provider}。`openclaw models list` 可以列出现有的模型。",
    ),
    code="agent.unknown_model",
)
UNLISTED_MODEL = Problem(
    "The model of {agents}, {model}, is not among those listed for {provider}. It works only if the provider knows it.",
    "{agents} 的模型 {model} 不在 {provider} 已配置的模型里。只有服务商认得这个名字，它才能用。",
    Text(
        "Correct {setting}, or add the model to models.providers.{provider}.models.",
        "请改正 {setting}，或把这个模型加入 models.providers.{provider}.models。",
    ),
    code="agent.unlisted_model",
)
NO_CREDENTIALS = Problem(
    "No API key or sign-in was found for {model}, which {agents} will use. The gateway may have one of its own.",
    "{agents} 要用模型 {model}，但没有找到它的 API 密钥或登录信息。网关自己的环境里也可能有。",
    Text(
        'If they fail with "No API key found", give {provider} a key with `openclaw agents add {id}`.',
        "如果它们报 No API key found，请用 `openclaw agents add {id}` 为 {provider} 配置密钥。",
    ),
    code="agent.no_credentials",
)
WORKSPACE_MOVED = Problem(
    "{agent} now works in {new}, away from the memory in {old}, which no agent uses.",
    "{agent} 现在的工作区是 {new}，而记忆还留在 {old}，没有 Agent 在用。",
    Text(
        "Pin its workspace: set {setting} to {old}. First copy over whatever it has written in the new folder.",
        "请固定它的工作区：把 {setting} 设为 {old}。如果它已在新文件夹里写了东西，先复制过去。",
    ),
    code="agent.workspace_moved",
)
WORKSPACE_UNPINNED = Problem(
    "Only the retired mark `default: true` keeps {agent} in {folder}. OpenClaw can forget that mark when it reloads, "
    "and {agent} then works in an empty folder, without its memory.",
    "{agent} 的工作区 {folder} 只靠已停用的 `default: true` 标记维持。OpenClaw 重新加载时可能忘掉这个标记，"
    "{agent} 就会改用一个空文件夹，失去记忆。",
    Text("Pin its workspace: set {setting} to {folder}.", "请固定它的工作区：把 {setting} 设为 {folder}。"),
    code="agent.workspace_unpinned",
)

_CORRECT_BINDING = Text(
    "Change {setting} to one of {known}, or remove that binding.", "请把 {setting} 改成 {known} 之一，或删掉这条绑定。"
)
BINDING_GOES_ELSEWHERE = Problem(
    "A binding gives some chats to {id}, and there is no such agent. They go to {owner} instead.",
    "有一条绑定（bindings）把一些聊天交给 {id}，但没有这个 Agent。这些聊天实际上都到了 {owner} 那里。",
    _CORRECT_BINDING,
    code="channel.unknown_agent",
)
BINDING_GOES_NOWHERE = Problem(
    "A binding gives some chats to {id}, and there is no such agent.",
    "有一条绑定（bindings）把一些聊天交给 {id}，但没有这个 Agent。",
    _CORRECT_BINDING,
    code="channel.unknown_agent",
)
_BIND_CHANNEL = Text(
    'Add to bindings, with the agent that should answer: {{agentId: "{id}", match: {{channel: "{channel}", '
    'accountId: "*"}}}}',
    '请在 bindings 里加上一条，写明由谁来回复：{{agentId: "{id}", match: {{channel: "{channel}", accountId: "*"}}}}',
)
CHANNEL_UNOWNED = Problem(
    "Nobody answers on {channel}: no binding gives the channel an agent, so it has no owner.",
    "{channel} 上的消息没有人回复：没有任何绑定（bindings）把这个渠道交给某个 Agent。",
    _BIND_CHANNEL,
    code="channel.no_owner",
)
CHANNEL_PARTLY_OWNED = Problem(
    "On {channel}, a chat that no binding matches has no owner, and gets no answer.",
    "在 {channel} 上，没有被绑定（bindings）覆盖到的聊天没有人回复。",
    _BIND_CHANNEL,
    code="channel.no_owner",
)
