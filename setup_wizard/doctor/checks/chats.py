"""Chats that reach no agent, or not the one that was meant."""

import difflib
from collections.abc import Iterator

from linters.base.text import Problem, Text
from linters.base.values import KeyPath, dotted, list_at, object_at, text_at
from linters.openclaw.config.variables import is_unresolved, variables_of
from setup_wizard.access.chats.accounts import ANY, DEFAULT_ACCOUNT, WEB_CHAT, accounts_of, could_be_group, signs_in
from setup_wizard.access.chats.bindings import Binding, Routing, Scope, fallback_owner, router_of, unbound_channels
from setup_wizard.access.gates import Access
from setup_wizard.access.roster import normal_id
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.finding import Finding, at_setting, error_if
from setup_wizard.doctor.check import check
from setup_wizard.planning.chats.chat_words import scope_in_words
from setup_wizard.planning.intent import Intent
from setup_wizard.ui.terminal import NOTHING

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
NO_SUCH_CHANNEL = Problem(
    "{binding} gives {agent} chats on {channel}, which is not set up, so it never matches.{instead}",
    "{binding} 把 {channel} 上的聊天交给 {agent}，但这个渠道没有配置，所以它永远不会生效。{instead}",
    Text(
        "Set {channel} up, correct {setting}, or remove that binding. The channels are: {known}.",
        "请配置 {channel}、改正 {setting}，或删掉这条绑定。现有的渠道：{known}。",
    ),
    code="binding.no_channel",
)
_CORRECT_ACCOUNT = Text(
    'Set {setting} to "{nearest}", or remove that binding. The accounts are: {known}.',
    '请把 {setting} 设为 "{nearest}"，或删掉这条绑定。现有的账号：{known}。',
)
_NO_FREE_ACCOUNT = Text(
    "Remove that binding, or add the account. The accounts are {known}, and each has its agent.",
    "请删掉这条绑定，或添加这个账号。现有的账号（{known}）都已经有 Agent 了。",
)
NO_SUCH_ACCOUNT = Problem(
    "{binding} gives {agent} the account {account}, which {channel} lacks, so it never matches.{instead}",
    "{binding} 把账号 {account} 交给 {agent}，但 {channel} 没有这个账号，所以它永远不会生效。{instead}",
    _CORRECT_ACCOUNT,
    code="binding.no_account",
)
ACCOUNT_LEFT_OUT = Problem(
    "{binding} for {agent} has no accountId, so it means the account `default`, which {channel} lacks. "
    "It never matches.{instead}",
    "给 {agent} 的 {binding} 没有写 accountId，因此只对账号 `default` 有效，而 {channel} 没有这个账号，"
    "所以它永远不会生效。{instead}",
    _CORRECT_ACCOUNT,
    code="binding.no_account",
)
NO_SUCH_GROUP = Problem(
    "{binding} gives {agent} the group {group}, but the id of a Telegram group is a negative number. It never matches.",
    "{binding} 把群 {group} 交给 {agent}，但 Telegram 的群 ID 是一个负数，所以它永远不会生效。",
    Text("Set {setting} to the group's id, such as -1001234567890.", "请把 {setting} 改成群 ID，例如 -1001234567890。"),
    code="binding.no_group",
)
HIDDEN = Problem(
    "{binding} gives {chats} to {agent}, but {winner} comes first and gives the same to {owner}. It never matches.",
    "{binding} 把 {chats} 交给 {agent}，但排在前面的 {winner} 已把它交给了 {owner}，所以它永远不会生效。",
    Text("Remove the one of the two that you do not mean.", "请删掉两条里你不想要的那一条。"),
    code="binding.hidden",
)
_INSTEAD = Text(" {owner} answers on {bots}, which no binding names.", "没有绑定的 {bots} 现在由 {owner} 回复。")
_ADD_BINDINGS = Text(
    "Add to bindings, each with the agent that should answer: {bindings}",
    "请在 bindings 里加上这些，并核对每条由谁来回复：{bindings}",
)
ALL_TO_DEFAULT = Problem(
    "No binding gives an agent to the {channel} bots {accounts}, so {owner} answers on all of them.",
    "{channel} 机器人 {accounts} 都没有绑定（bindings）到某个 Agent，所以全部由 {owner} 回复。",
    _ADD_BINDINGS,
    code="channel.bots_to_default",
)
GROUPS_DROPPED = Problem(
    "No binding names the Telegram account {accounts}, so OpenClaw drops its group messages without a word. "
    "Its private chats go to {owner}.",
    "没有任何绑定（bindings）提到 Telegram 账号 {accounts}，所以 OpenClaw 会悄悄丢掉它的群消息。"
    "它的私聊由 {owner} 回复。",
    _ADD_BINDINGS,
    code="channel.groups_dropped",
)


@check()
def unanswered_chats(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    config, roster = snapshot.config, access.roster
    for index, agent in stray_bindings(access).items():
        owner = None if access.release.keyed_roster else roster.default.label
        problem = BINDING_GOES_ELSEWHERE if owner else BINDING_GOES_NOWHERE
        problem = problem.fill(id=agent, owner=owner, known=list(roster.agents))
        yield at_setting(config, ("bindings", index, "agentId"), problem, "error")
    if roster.explicit_ownership and fallback_owner(access) is None:
        bound = {text_at(binding, "match", "channel").lower() for binding in list_at(access.config, "bindings")}
        for channel in unbound_channels(access.config):
            # Bindings for single chats or accounts may be all that the person wants answered.
            problem = CHANNEL_PARTLY_OWNED if channel.lower() in bound else CHANNEL_UNOWNED
            problem = problem.fill(channel=channel, id=roster.default.id)
            yield at_setting(config, ("channels", channel), problem, error_if(channel.lower() not in bound))


@check()
def idle_bindings(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    """One on a channel or an account that is switched off is left in peace."""
    router = router_of(access)
    answering = {chat.agent for chat in router.chats}
    for binding in router.bindings:
        if any(is_unresolved(text_at(access.config, *binding.path, "match", key)) for key in ("channel", "accountId")):
            continue
        if router.scopes_of(binding):
            yield from _never_chosen(snapshot, access, binding)
        elif binding.scope.channel in router.accounts:
            yield from _missing_account(snapshot, access, binding)
        elif not _may_be_there(snapshot, binding.scope.channel):
            problem = _about(access, binding, NO_SUCH_CHANNEL, known=list(router.accounts) or NOTHING)
            is_cut_off = _unbound(access) and normal_id(binding.agent) not in answering
            yield _at(snapshot, binding, ("channel",), problem, is_certain=is_cut_off)


@check()
def unbound_bots(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    router = router_of(access)
    owner = access.roster.labels(filter(None, [router.fallback]))
    for channel, accounts in router.accounts.items():
        # A bot with a binding for one group is meant to be quiet in the others.
        bound = {chat.scope.account for chat in router.chats if chat.binding and chat.scope.channel == channel}
        unbound = [bot.scope.account for bot in _unbound(access, channel) if not _is_empty(snapshot, bot.scope)]
        bots = [account for account in unbound if account not in bound]
        in_groups = (account for account in bots if accounts[account].get("groupPolicy") != "disabled")
        dropped = [account for account in in_groups if router.drops_groups(Scope(channel, account))]
        if dropped or (len(bots) > 1 and len(access.roster.agents) > 1):
            # All of them, since a binding to the default agent makes its bot Telegram's default.
            bindings = _bindings_for(access, channel, unbound)
            problem = GROUPS_DROPPED if dropped else ALL_TO_DEFAULT
            problem = problem.fill(accounts=dropped or bots, bindings=bindings, channel=channel, owner=owner)
            yield at_setting(snapshot.config, ("channels", channel, "accounts"), problem, "warning")


def _is_empty(snapshot: Snapshot, bot: Scope) -> bool:
    """OpenClaw's migration moves shared settings into an account `default`, which then has no token and is no bot."""
    accounts = router_of(snapshot.access).accounts[bot.channel]
    variables = variables_of(snapshot.config.value, snapshot.install.env)
    has_token = signs_in(accounts[bot.account]) or any(name.startswith(f"{bot.channel.upper()}_") for name in variables)
    return bot.account == DEFAULT_ACCOUNT and not has_token and any(map(signs_in, accounts.values()))


def _never_chosen(snapshot: Snapshot, access: Access, binding: Binding) -> Iterator[Finding]:
    router, scope = router_of(access), binding.scope
    if (
        scope.group not in (None, ANY)
        and not is_unresolved(scope.peer)
        and not could_be_group(scope.channel, scope.peer)
    ):
        problem = _about(access, binding, NO_SUCH_GROUP, group=scope.peer)
        yield _at(snapshot, binding, ("peer", "id"), problem, is_certain=True)
    # A binding for a whole channel also waits for the bots that are yet to come.
    scopes = [scope] if scope == scope.whole_account else router.scopes_of(binding)
    each_role: list[tuple[str, ...]] = [(role,) for role in scope.roles] or [()]
    winners = [router.route(each._replace(roles=roles)) for each in scopes for roles in each_role]
    winner = winners[0]
    if winner.binding and all(w.binding and normal_id(w.binding.agent) != normal_id(binding.agent) for w in winners):
        values = {"winner": dotted(winner.binding.path), "owner": access.roster.labels([winner.binding.agent])}
        problem = _about(access, binding, HIDDEN, chats=scope_in_words(scope), **values)
        yield _at(snapshot, binding, (), problem, is_certain=True)


def _missing_account(snapshot: Snapshot, access: Access, binding: Binding) -> Iterator[Finding]:
    channel, account = binding.scope[:2]
    settings, known = object_at(access.config, "channels", channel), list(router_of(access).accounts[channel])
    is_listed = object_at(settings, "accounts") or signs_in(settings)
    if not (known and is_listed) or account in accounts_of(access.config, access.release, channel):
        return
    unbound = _unbound(access, channel)
    free = [chat.scope.account for chat in unbound] or known
    is_named = text_at(access.config, *binding.path, "match", "accountId")
    nearest = difflib.get_close_matches(account, free, 1, 0)[0] if is_named or len(known) == 1 else ANY
    problem = _about(access, binding, NO_SUCH_ACCOUNT if is_named else ACCOUNT_LEFT_OUT, nearest=nearest, known=known)
    if not (unbound or binding.scope.kind or binding.scope.guild or binding.scope.team):
        problem = problem.advise(_NO_FREE_ACCOUNT)
    # Otherwise it may be the remains of a bot that is gone, or its agent answers all the same.
    is_misled = any(chat.agent != normal_id(binding.agent) for chat in unbound)
    yield _at(snapshot, binding, ("accountId",), problem, is_certain=is_misled)


def _may_be_there(snapshot: Snapshot, channel: str) -> bool:
    """A plugin or a variable can set a channel up without a word under `channels`."""
    config = snapshot.config.value
    plugins = [*object_at(config, "plugins", "entries"), *object_at(config, "plugins", "installs")]
    variables = [*snapshot.install.env, *object_at(config, "env"), *object_at(config, "env", "vars")]
    return (
        channel in (WEB_CHAT, *map(str.lower, object_at(config, "channels")))
        or any(channel in plugin.lower() for plugin in plugins)
        or any(name.startswith(f"{channel.upper()}_") for name in variables)
    )


def _unbound(access: Access, channel: str | None = None) -> list[Routing]:
    """The bots that fall to the default agent."""
    router = router_of(access)
    names = [channel] if channel else router.accounts
    bots = (router.route(Scope(name, account)) for name in names for account in router.accounts.get(name, ()))
    return [bot for bot in bots if bot.agent and not bot.binding]


def _bindings_for(access: Access, channel: str, accounts: list[str]) -> str:
    """One text, so that it can be pasted in any language. A bot is often named after its agent."""
    bindings = []
    for account in accounts:
        agent = max((id for id in access.roster.agents if id in account), key=len, default=fallback_owner(access))
        bindings.append(f'{{agentId: "{agent}", match: {{channel: "{channel}", accountId: "{account}"}}}}')
    return ", ".join(bindings)


def _about(access: Access, binding: Binding, problem: Problem, **values: object) -> Problem:
    channel, router = binding.scope.channel, router_of(access)
    bots = [scope_in_words(bot.scope) for bot in _unbound(access, channel if channel in router.accounts else None)]
    return problem.fill(
        binding=dotted(binding.path),
        agent=access.roster.labels([binding.agent]),
        channel=channel,
        account=text_at(access.config, *binding.path, "match", "accountId"),
        instead=_INSTEAD.fill(owner=access.roster.labels([router.fallback or ""]), bots=bots) if bots else "",
        **values,
    )


def _at(snapshot: Snapshot, binding: Binding, keys: KeyPath, problem: Problem, *, is_certain: object) -> Finding:
    path = (*binding.path, "match", *keys)
    return at_setting(snapshot.config, path, problem, error_if(is_certain), [normal_id(binding.agent)])


def stray_bindings(access: Access) -> dict[int, str]:
    """By their place in the list. With no roster, OpenClaw takes any id."""
    named = (text_at(binding, "agentId") for binding in list_at(access.config, "bindings"))
    return {
        index: agent
        for index, agent in enumerate(named)
        if agent and access.roster.default.path and not is_unresolved(agent)
        if normal_id(agent) not in access.roster.agents
        # Old configs bind `main` for the default agent, whatever its id, and the old releases read it so.
        if agent != "main" or access.release.keyed_roster
    }
