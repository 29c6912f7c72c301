"""Access that is wider than the teams need."""

from linters.base.text import Problem, Text

OUTSIDERS = Problem(
    "Outside the team, {agents} can message its members or read their history. To stop that, "
    "limit {setting} to {team}.",
    "团队之外的 {agents} 也能给成员发消息或读取会话历史。不希望这样的话，把 {setting} 限定为 {team}。",
    code="wider.outsiders",
)
NOBODY_SENDS = Problem(
    "{agents} can message other agents or read their history, and no team needs that. To stop it, "
    'set {setting} to "tree". Spawning still works then.',
    '{agents} 能给其他 Agent 发消息或读取它们的会话历史，而没有团队需要这样。不希望这样的话，把 {setting} 设为 "tree"，'
    "临时启动不受影响。",
    code="wider.outsiders",
)
OWN_CHATS = Problem(
    "The chats of {agents} can read one another: from one of them, that agent can look into all its others. {way_out}",
    "{agents} 的各个聊天可以互相读取：在其中一个聊天里，它能翻看自己的其他所有聊天。{way_out}",
    code="wider.own_chats",
)
OTHER_PEOPLES_CHATS = Problem(
    "People talk to {agents} on {channels}, and those chats can read one another: one person can have the agent "
    "look into another person's chat. {way_out}",
    "别人会通过 {channels} 和 {agents} 聊天，而这些聊天可以互相读取：一个人可以让它去翻看另一个人的聊天。{way_out}",
    code="wider.own_chats",
)
AVOID_BY_ISOLATING = Text(
    "To avoid that, run `setup-wizard` with `via: spawn`, or for all but the lead with `isolate: true`.",
    "要避免这一点，请运行 `setup-wizard` 并选 `via: spawn`；选 `isolate: true` 则对主 Agent 以外的都有效。",
)
AVOID_BY_NARROWING = Text('To avoid that, set {setting} to "tree".', '要避免这一点，把 {setting} 设为 "tree"。')
SPAWN_ANY = Problem(
    '{setting} has "*", so {lead} may spawn any agent.',
    '{setting} 里有 "*"，{lead} 可以启动任何 Agent。',
    code="wider.spawn_any",
)
SPAWN_EXTRA = Problem(
    "{setting} names agents outside the team: {entries}.",
    "{setting} 里有团队之外的 Agent：{entries}。",
    code="wider.spawn_extra",
)
STALE = Problem(
    "{setting} has entries that match no agent: {entries}. An agent that is given such an id later has that access.",
    "{setting} 里有对不上任何 Agent 的条目：{entries}。以后如果有 Agent 用了这个 ID，就会直接得到这项权限。",
    code="wider.stale",
)
