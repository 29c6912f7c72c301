"""The bot accounts of a chat channel."""

import re

from linters.base.values import Json, list_at, object_at, text_at
from linters.openclaw.releases import Release
from setup_wizard.access.roster import normal_id

DEFAULT_ACCOUNT, ANY = "default", "*"
TELEGRAM, WEB_CHAT = "telegram", "webchat"

_SIGN_IN_KEYS = ("botToken", "tokenFile", "token", "appId", "clientId", "botId", "accessToken", "account", "authDir")
_TELEGRAM_GROUP = re.compile(r"-\d+(:topic:\d+)?")


def normal_account(written: str) -> str:
    """As the router spells it. A name without a Latin letter or a digit is thus the default account."""
    return ANY if written.strip() == ANY else normal_id(written, DEFAULT_ACCOUNT)


def accounts_of(config: dict[str, Json], release: Release, channel: str) -> dict[str, dict[str, Json]]:
    """Each account with its settings, which it inherits from the channel. Those that are switched off are here too."""
    shared = object_at(config, "channels", channel)
    listed = {normal_account(name): shared | object_at(own) for name, own in object_at(shared, "accounts").items()}
    has_own_bot, is_old = signs_in(shared), release.keyed_roster is False
    if channel != TELEGRAM:
        return {DEFAULT_ACCOUNT: shared} | listed if has_own_bot or not listed else listed
    # Telegram makes an account of each one that a binding names. Of those that share a token, the first by name runs.
    named = {account for account, _ in _telegram_bindings(config)}
    if not listed:
        return {min(named if named and is_old else {DEFAULT_ACCOUNT, *named}): shared}
    return {DEFAULT_ACCOUNT: shared} | listed if has_own_bot and (DEFAULT_ACCOUNT in named or not is_old) else listed


def signs_in(settings: dict[str, Json]) -> bool:
    """Whether the config holds the bot's sign-in. Some plugins keep their accounts elsewhere."""
    return any(settings.get(key) for key in _SIGN_IN_KEYS)


def could_be_group(channel: str, group: str) -> bool:
    return channel != TELEGRAM or _TELEGRAM_GROUP.fullmatch(group) is not None


def default_telegram_bot(config: dict[str, Json], release: Release, default_agent: str | None) -> str:
    """The first that is bound to the default agent outranks `defaultAccount`."""
    named = _telegram_bindings(config)
    for account, binding in named:
        is_read = release.keyed_roster is False or text_at(binding, "type") != "acp"
        if is_read and normal_id(text_at(binding, "agentId")) == default_agent:
            return account
    known = {*accounts_of(config, release, TELEGRAM), *(account for account, _ in named)}
    chosen = normal_account(text_at(config, "channels", TELEGRAM, "defaultAccount"))
    return next(account for account in (chosen, DEFAULT_ACCOUNT, min(known)) if account in known)


def _telegram_bindings(config: dict[str, Json]) -> list[tuple[str, Json]]:
    """Those that name an account, each after that account."""
    found = []
    for binding in list_at(config, "bindings"):
        account = text_at(binding, "match", "accountId")
        if text_at(binding, "match", "channel").lower() == TELEGRAM and account not in ("", ANY):
            found.append((normal_account(account), binding))
    return found
