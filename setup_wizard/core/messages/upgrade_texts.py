"""What an upgrade would change."""

from linters.base.text import Problem, Text

_MIGRATE = Text(
    "After upgrading, run `openclaw doctor --fix`, then `setup-wizard doctor --fix`. Copy the config first if you "
    "want its comments.",
    "升级后请先运行 `openclaw doctor --fix`，再运行 `setup-wizard doctor --fix`。想保留注释的话，请先把配置复制一份。",
)
_REWRITE = Text(
    "It turns agents.list into agents.entries, sets agents.ownership, drops comments and the allowAgents entries of "
    "agents that are gone, and switches off skills whose programs are missing.",
    "它会把 agents.list 改写成 agents.entries，写上 agents.ownership，删掉注释和 allowAgents 里已不存在的 Agent，"
    "并关闭缺少所需程序的技能。",
)
MUST_MIGRATE = Problem(
    "The new release rejects this config until `openclaw doctor --fix` has rewritten it. {rewrite}",
    "在 `openclaw doctor --fix` 改写这份配置之前，新版本不会接受它。{rewrite}",
    _MIGRATE,
    {"rewrite": _REWRITE},
    code="upgrade.config_rewritten",
)
MAY_MIGRATE = Problem(
    "`openclaw doctor --fix` will rewrite this config. {rewrite}",
    "`openclaw doctor --fix` 会改写这份配置。{rewrite}",
    _MIGRATE,
    {"rewrite": _REWRITE},
    code="upgrade.config_rewritten",
)
STRAY_BINDING = Problem(
    "A binding names {id}, which is no agent. The new release takes no such binding, and cannot mend it.",
    "有一条绑定（bindings）写的是 {id}，但没有这个 Agent。新版本不认这样的绑定，也修不了它。",
    Text("Correct or remove {setting} before upgrading.", "请在升级前改正或删掉 {setting}。"),
    code="upgrade.stray_binding",
)
_PIN = Text("Before upgrading, set {setting} to {old}.", "请在升级前把 {setting} 设为 {old}。")
WORKSPACE_PINNED = Problem(
    "{agent} has the workspace {path} only by default. `openclaw doctor --fix` writes it out; setting "
    "agents.ownership by hand instead moves the agent to an empty folder, away from its memory.",
    "{agent} 的工作区 {path} 只是默认值。`openclaw doctor --fix` 会把它写进配置；"
    "如果改为手动设置 agents.ownership，它会被移到一个空文件夹，找不到原来的记忆。",
    Text("To be safe, set {setting} to {path} now.", "稳妥起见，现在就把 {setting} 设为 {path}。"),
    code="upgrade.workspace_pinned",
)
WORKSPACE_MOVES = Problem(
    "The workspace of {agent} moves from {old} to {new}, and its memory stays behind.",
    "{agent} 的工作区会从 {old} 换到 {new}，记忆不会跟过去。",
    _PIN,
    code="upgrade.workspace_moves",
)
_MARK_DEFAULT = Text("Before upgrading, set {setting} to true.", "请在升级前把 {setting} 设为 true。")
CHANNELS_MOVE = Problem(
    "The chats on {channels} that {agent} answers today will go to {heir}.",
    "{channels} 上现在由 {agent} 回复的聊天，会改由 {heir} 回复。",
    _MARK_DEFAULT,
    code="upgrade.channels_move",
)
CHANNELS_UNOWNED = Problem(
    "The chats on {channels} that {agent} answers today will have no owner, and get no answer.",
    "{channels} 上现在由 {agent} 回复的聊天，将没有人回复。",
    _MARK_DEFAULT,
    code="upgrade.channels_move",
)
GUARD_GOES = Problem(
    "The guard against echoes goes: {setting}, now {turns}, is removed. Agents can then answer each other back and "
    "forth up to five times.",
    "防止来回回复的保护会失效：{setting}（现在是 {turns}）会被删除。之后 Agent 之间最多可能来回回复五轮。",
    Text(
        "Afterwards `setup-wizard doctor --fix` updates their instructions. A team with `via: spawn` has no echoes.",
        "升级后 `setup-wizard doctor --fix` 会更新给它们的说明。改用 `via: spawn` 的团队不会有这个问题。",
    ),
    code="upgrade.guard_goes",
)
DEFAULT_OPENS = Problem(
    "{setting} is not set, and its default opens from {old} to {new}.",
    "{setting} 没有设置，它的默认值会从 {old} 放宽为 {new}。",
    Text("To keep it as it is, set it to {old} before upgrading.", "想保持现状的话，请在升级前把它设为 {old}。"),
    code="upgrade.default_opens",
)
_KEEP_APART = Text(
    "If you do not want that, write out the defaults named above before upgrading.",
    "不希望这样的话，请在升级前把上面提到的默认值写进配置。",
)
REACH_OTHERS = Problem(
    "{agents} will be able to message other agents, or read their chats, where today they cannot.",
    "{agents} 将可以给其他 Agent 发消息或读取它们的聊天记录，而现在是不行的。",
    _KEEP_APART,
    code="upgrade.access_changes",
)
REACH_OWN_CHATS = Problem(
    "The chats of {agents} will be able to read one another: one person can have the agent look into another's chat.",
    "{agents} 的各个聊天将可以互相读取：一个人可以让它去翻看另一个人的聊天。",
    _KEEP_APART,
    code="upgrade.access_changes",
)
LINK_SHUTS = Problem(
    "{lead} will no longer be able to delegate to {member}, because of {setting}.",
    "因为 {setting}，{lead} 将不能再把任务交给 {member}。",
    Text(
        "After upgrading, `setup-wizard doctor` says how to open it.", "升级后 `setup-wizard doctor` 会说明怎么打通。"
    ),
    code="upgrade.link_shuts",
)
SPAWN_LOSES_TOOLS = Problem(
    "When {lead} spawns {member}, it will no longer have {tools}: a spawn gets no tool that its lead lacks.",
    "{member} 被 {lead} 临时启动时，将不再有 {tools}：被启动的一方不能拥有启动方没有的工具。",
    Text(
        "Give {lead} those tools, or send to {member} instead.",
        "请把这些工具也给 {lead}，或改用发消息的方式给 {member} 派活。",
    ),
    code="upgrade.spawn_loses_tools",
)
SPAWN_CHANGES_MODEL = Problem(
    "When it is spawned, {agent} will use the model {new} and no longer {old}: "
    "agents.defaults.subagents.model comes to outrank an agent's own.",
    "{agent} 被临时启动时，模型会从 {old} 变成 {new}：agents.defaults.subagents.model 将优先于 Agent 自己的模型。",
    _PIN,
    code="upgrade.spawn_changes_model",
)
TOOLS_UNREAD = Problem(
    "The TOOLS.md of {agent} will no longer be read.",
    "{agent} 的 TOOLS.md 将不再被读取。",
    Text("`openclaw doctor --fix` merges it into AGENTS.md.", "`openclaw doctor --fix` 会把它并入 AGENTS.md。"),
    code="upgrade.file_unread",
)
BLOCK_MOVES = Problem(
    "The TOOLS.md of {agent}, which holds its team's block, will no longer be read.",
    "{agent} 的 TOOLS.md 将不再被读取，而团队说明就写在里面。",
    Text(
        "`openclaw doctor --fix` merges it into AGENTS.md. Then run `setup-wizard doctor --fix`.",
        "`openclaw doctor --fix` 会把它并入 AGENTS.md，之后请运行 `setup-wizard doctor --fix`。",
    ),
    code="upgrade.file_unread",
)
HEARTBEAT_UNREAD = Problem(
    "The HEARTBEAT.md of {agent} will no longer be read.",
    "{agent} 的 HEARTBEAT.md 将不再被读取。",
    Text(
        "`openclaw doctor --fix` imports it, if the agent has a heartbeat.",
        "如果这个 Agent 开着定时检查（heartbeat），`openclaw doctor --fix` 会把内容导入。",
    ),
    code="upgrade.file_unread",
)
PERSONA_UNREAD = Problem(
    "When it is spawned, {agent} will no longer be given its {name}.",
    "{agent} 被临时启动时，将看不到它的 {name}。",
    Text("Copy what it needs for its tasks into its AGENTS.md.", "请把它做任务需要的内容复制到它的 AGENTS.md。"),
    code="upgrade.file_unread",
)
NOTES_TOO_LONG = Problem(
    "With TOOLS.md merged into it, the AGENTS.md of {agent} will be over {limit} characters, and be cut.",
    "并入 TOOLS.md 之后，{agent} 的 AGENTS.md 会超过 {limit} 个字符，超出的部分会被截掉。",
    Text("Shorten the two files, or raise bootstrapMaxChars.", "请缩短这两个文件，或调高 bootstrapMaxChars。"),
    code="upgrade.notes_too_long",
)
SESSIONS_ARCHIVED = Problem(
    "The sessions in which {agents} get their work will be archived after 30 idle days, and sends then fail.",
    "{agents} 用来接任务的会话，闲置 30 天后会被归档，之后发给它们的任务都会失败。",
    Text(
        "After upgrading, run `setup-wizard doctor --fix` while the gateway runs. It pins them.",
        "升级后请在网关运行时执行 `setup-wizard doctor --fix`，它会把这些会话固定住。",
    ),
    code="upgrade.sessions_archived",
)
RESULTS_PUSHED = Problem(
    "Results will come back to {lead} by themselves, while its block tells it to go and look for them.",
    "任务结果会自动送回给 {lead}，而它的团队说明还在让它自己去查。",
    Text("After upgrading, run `setup-wizard doctor --fix`.", "升级后请运行 `setup-wizard doctor --fix`。"),
    code="upgrade.results_pushed",
)
SKILL_STOPS = Problem(
    "The skill {skill} of {agents} will stop loading: {reason}.",
    "{agents} 的技能 {skill} 将无法加载：{reason}。",
    Text(
        "Mend it first. `skill-lint --profile openclaw --openclaw-version {version}` on its folder says more.",
        "请在升级前修好它。对它的文件夹运行 `skill-lint --profile openclaw --openclaw-version {version}` 可查看详情。",
    ),
    code="upgrade.skill_stops",
)
SKILL_OUT_OF_SIGHT = Text(
    "the new release does not find it there under this name", "新版本在那个位置找不到这个名字的技能"
)
SKILLS_UNBUNDLED = Problem(
    "The new release no longer bundles these skills of {agents}: {skills}.",
    "{agents} 的这些技能，新版本不再自带：{skills}。",
    Text(
        "If you use one, install it or its plugin after upgrading.",
        "如果你在用其中的某个，请在升级后另行安装它或它的插件。",
    ),
    code="upgrade.skills_unbundled",
)

UNKNOWN_START = Problem(
    "The release that you have now is unknown, so nothing can be compared. Give it with --openclaw-version.",
    "不知道你现在用的是哪个版本，无法比较。请用 --openclaw-version 给出。",
    code="upgrade.unknown_release",
)
NOT_LATER = Problem(
    "{target} is older than your release, {version}. Only upgrades are foretold. To judge this config as another "
    "release would, run `setup-wizard doctor --no-gateway --openclaw-version {target}`.",
    "{target} 比你现在的版本 {version} 更旧，而这里只预测升级。"
    "想看另一个版本如何对待这份配置，请运行 `setup-wizard doctor --no-gateway --openclaw-version {target}`。",
    code="upgrade.not_later",
)
NOT_WITH_FIX = Problem(
    "--upgrade-to changes nothing, so it cannot go with --fix. Run `doctor --fix` after the upgrade.",
    "--upgrade-to 不做任何改动，不能和 --fix 一起用。请在升级之后运行 `doctor --fix`。",
    code="usage.error",
)
GUESSED_START = Text(
    "Which release you have. {version} was assumed, as it last wrote the config.",
    "你现在用的是哪个版本。这里按最后写入配置的 {version} 来算。",
)
NEWER_THAN_TRIED = Text(
    "What changed after {newest}, the newest release that this tool knows.",
    "{newest} 之后的变化：这是本工具了解的最新版本。",
)
TITLE = Text("What OpenClaw {version} would change", "升级到 OpenClaw {version} 会有什么变化")
BREAKS = Problem(
    "The upgrade would break something: see the errors above ({count}). Deal with them first. Nothing was changed.",
    "升级会导致上面的 {count} 个错误，请先处理。没有做任何改动。",
    code="upgrade.breaks",
)
HOLDS = Text(
    "Nothing that was checked would break. Warnings: {count}. Nothing was changed.",
    "检查过的项目都不会因升级而失效，有 {count} 条提醒。没有做任何改动。",
)
