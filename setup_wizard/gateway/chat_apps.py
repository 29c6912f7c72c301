"""The chat apps that a gateway runs, and restarting them without restarting the gateway."""

import contextlib
from collections.abc import Sequence
from typing import NamedTuple

from linters.base.values import list_at, object_at, text_at, value_at
from setup_wizard.gateway.client import Gateway, RefusedError
from setup_wizard.gateway.polling import comes_true

IDLE_SECONDS = 60.0
START_SECONDS = 30.0
POLL_SECONDS = 0.5


class ChatApp(NamedTuple):
    """One account on one channel. `started_at` is in seconds since the epoch, and 0 where the plugin does not say."""

    channel: str
    account: str
    started_at: float


def running_apps(gateway: Gateway) -> list[ChatApp]:
    apps = []
    for channel, accounts in object_at(gateway.call("channels.status"), "channelAccounts").items():
        for account in list_at(accounts):
            if value_at(account, "running"):
                started_at = (value_at(account, "lastStartAt") or 0) / 1000
                apps.append(ChatApp(channel, text_at(account, "accountId"), started_at))
    return apps


def becomes_idle(gateway: Gateway) -> bool:
    """Waits for the replies that are under way, which a restart would cut off."""

    def is_idle() -> bool:
        return value_at(gateway.call("gateway.restart.preflight"), "safe") is not False

    return comes_true(is_idle, IDLE_SECONDS, POLL_SECONDS)


def restart_apps(gateway: Gateway, apps: Sequence[ChatApp]) -> list[ChatApp]:
    """Returns those that were stopped and did not come back."""
    stopped = []
    with gateway.as_admin() as admin:
        for app in apps:
            try:
                admin.call("channels.stop", channel=app.channel, accountId=app.account)
            finally:
                # Even an interrupted run must not leave the person's bot switched off.
                if not _starts(admin, app):
                    stopped.append(app)
    return stopped


def _starts(admin: Gateway, app: ChatApp) -> bool:
    """An app that is slow to stop ignores a start, and still counts as running, so its start time is the judge."""

    def has_started() -> bool:
        with contextlib.suppress(RefusedError):
            admin.call("channels.start", channel=app.channel, accountId=app.account)
        same = (now for now in running_apps(admin) if now[:2] == app[:2])
        return any(now.started_at > app.started_at or not now.started_at for now in same)

    return comes_true(has_started, START_SECONDS, POLL_SECONDS)
