"""The groups and bots that a member can be given, and why one cannot."""

import difflib
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.base.values import Json, KeyPath, dotted, folded, list_at, object_at
from setup_wizard.access.chats.accounts import ANY, DEFAULT_ACCOUNT, could_be_group, normal_account
from setup_wizard.access.chats.bindings import router_of
from setup_wizard.core.team import Chat
from setup_wizard.interview import readers
from setup_wizard.interview.question import Situation
from setup_wizard.planning.chats.chat_words import scope_in_words
from setup_wizard.planning.chats.own_chats import scope_of
from setup_wizard.ui.prompt import Choice, Prompt
from setup_wizard.ui.terminal import NOTHING

ASK_CHATS = Text(
    "Should {name} answer any of these chats itself?\nA group that is not here needs a message to the bot first.",
    "要让 {name} 直接在哪些聊天里回复吗？\n没列出来的群，请先在群里给机器人发一条消息。",
)
_ANSWERED_BY = Text("{chat} (now: {agent})", "{chat}（现在：{agent}）")
NO_CHANNEL = Problem(
    "{key} names the channel {channel}, which is not set up or is switched off. Set it up in OpenClaw first, or choose "
    "from: {known}.",
    "{key} 里的渠道 {channel} 还没有配置，或已被关闭。请先在 OpenClaw 里配置好，或从这些里选：{known}。",
    code="chats.no_channel",
)
LEFT_OUT = Text(
    "{name} gets no chat on {channel}, which is not set up here. Set it up in OpenClaw, and apply these answers again.",
    "这里还没有配置 {channel}，所以 {name} 暂时没有那里的聊天。请在 OpenClaw 里配置好，再用这份答案运行一次。",
)
NO_ACCOUNT = Problem(
    "{key} needs the `account` of one of the {channel} bots: {known}.",
    "{key} 的 `account` 必须是这些 {channel} 机器人之一：{known}。",
    code="chats.no_account",
)
NO_GROUP = Problem(
    "The `group` of {key} must be one group's id, which on Telegram is a negative number, or the name of a group that "
    "the gateway has seen: {known}.",
    "{key} 的 `group` 必须是某一个群的 ID（Telegram 的群 ID 是负数），或网关见过的群的名字：{known}。",
    code="chats.no_group",
)


def read_chats(value: Json, path: KeyPath) -> list[Json]:
    # A blank `group` must not come to mean the whole bot.
    for index, chat in enumerate(value if isinstance(value, list) else [value]):
        groups = (group for key, group in object_at(chat).items() if readers.letters_of(str(key)) == "group")
        if any(not group or readers.is_blank(group) for group in groups):
            raise LintError(readers.MISSING.fill(key=dotted((*path, index, "group"))))
    keys: dict[str, readers.Reader] = dict.fromkeys(Chat.__struct_fields__, readers.text)
    return list(readers.list_of(readers.section(keys, required=["channel"]))(value, path))


def ask_chats(at: Situation, usual: Sequence[Chat]) -> Sequence[Chat]:
    router, taken = router_of(at.snapshot.access), set(_taken_by_others(at))
    offered = {_key(chat): chat for chat in (*_known_chats(at), *usual) if _key(chat) not in taken}
    choices = []
    for key, chat in offered.items():
        owner = at.roster.names(filter(None, [router.route(scope_of(chat)).agent])) or NOTHING
        choices.append(Choice(key, _ANSWERED_BY.fill(chat=scope_in_words(scope_of(chat), chat.name), agent=owner)))
    if not choices:
        return usual
    prompt = Prompt(ASK_CHATS.fill(name=at.name), "many", list(map(_key, usual)), choices, key=at.key("chats"))
    return [offered[key] for key in at.prompter.prompt(prompt)]


def checked_chats(at: Situation, chats: Sequence[Chat | dict[str, str]]) -> tuple[Chat, ...]:
    found = (
        chat if isinstance(chat, Chat) else _written_chat(at, chat, at.key("chats", index))
        for index, chat in enumerate(chats)
    )
    return tuple({_key(chat): chat for chat in found if chat}.values())


def _written_chat(at: Situation, written: dict[str, str], key: str) -> Chat | None:
    running, channel = router_of(at.snapshot.access).accounts, folded(written["channel"])
    if not (accounts := running.get(channel)):
        if at.agent.id not in at.new_agents or difflib.get_close_matches(channel, running):
            raise LintError(NO_CHANNEL.fill(key=key, channel=channel, known=list(running) or NOTHING))
        # A team from another machine is of use before its chat app is.
        at.warnings.append(LEFT_OUT.fill(name=at.name, channel=channel))
        return None
    account = normal_account(written.get("account", min(accounts) if len(accounts) == 1 else DEFAULT_ACCOUNT))
    if account not in accounts:
        raise LintError(NO_ACCOUNT.fill(key=key, channel=channel, known=list(accounts)))
    chat = Chat(channel, account, written.get("group", ""), written.get("name", ""))
    return _as_group(at, chat, key) if chat.group else chat


def _as_group(at: Situation, chat: Chat, key: str) -> Chat:
    seen = [known for known in at.seen_groups() if (known.channel, known.account) == (chat.channel, chat.account)]
    named = {known.group: known for known in seen if folded(chat.group) in (folded(known.name), folded(known.group))}
    if len(named) == 1:
        return replace(chat, group=min(named), name=chat.name or ("" if chat.group in named else chat.group))
    if named or chat.group == ANY or not could_be_group(chat.channel, chat.group):
        raise LintError(NO_GROUP.fill(key=key, known=[f"{known.name} ({known.group})" for known in seen] or NOTHING))
    return chat


def _known_chats(at: Situation) -> Iterator[Chat]:
    """The groups that the gateway has seen or the config lists, and the bots, where the lead can spare one."""
    running = router_of(at.snapshot.access).accounts
    bots = [Chat(channel, account) for channel, accounts in running.items() for account in accounts]
    for bot in bots:
        listed = object_at(running[bot.channel][bot.account], "groups")
        yield from (replace(bot, group=group) for group in listed if group != ANY)
        yield from (seen for seen in at.seen_groups() if replace(seen, group="", name="") == bot)
    yield from bots if len(bots) > 1 else ()


def _taken_by_others(at: Situation) -> Iterator[str]:
    """As just answered for another member, else as recorded."""
    typed = {key: answer for key, answer in at.prompter.typed.items() if key.endswith(".chats")}
    yield from (chat for key, answer in typed.items() if key != at.key("chats") for chat in list_at(answer))
    for member in (member for known in at.snapshot.teams for member in known.team.members):
        if member.id != at.agent.id and f"agents.{member.id}.chats" not in typed:
            yield from map(_key, member.chats)


def _key(chat: Chat) -> str:
    return f"{chat.channel} {chat.account} {chat.group}"
