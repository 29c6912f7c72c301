"""Making sure that the running gateway uses what the files say. Every command that writes settings ends here."""

import time
from collections.abc import Sequence
from pathlib import Path

from linters.base.errors import ToolkitError
from linters.base.files import real_path
from linters.base.text import Problem, Text
from linters.base.values import dotted, list_at, text_at
from setup_wizard.access.gate_table import SPAWN_LIST
from setup_wizard.access.gates import Access, Link
from setup_wizard.access.models.runtimes import CODEX, runtime_of
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.tools.catalog import HISTORY
from setup_wizard.core.errors import GatewayDownError, GatewayDroppedError, GatewayError, GatewayStalledError
from setup_wizard.gateway import launcher, probe
from setup_wizard.gateway.client import Gateway
from setup_wizard.gateway.connection import Connection
from setup_wizard.proof import overlooked
from setup_wizard.store.state import save_private
from setup_wizard.store.unconfirmed import mark_confirmed, unconfirmed_since
from setup_wizard.ui.prompt import Prompt
from setup_wizard.ui.prompter import Prompter
from setup_wizard.ui.terminal import CAUTION, GOOD

INVALID_CONFIG = Problem(
    "The gateway finds the config invalid: {problems}. Mend that, or run `restore-backup`.",
    "网关认为配置无效：{problems}。请改正，或运行 `restore-backup`。",
    code="gateway.invalid_config",
)
LAG_STILL_SHUT = Text("it refuses {lead} -> {agent} ({refusal})", "它拒绝 {lead} -> {agent}（{refusal}）")
LAG_STILL_OPEN = Text("it still allows {lead} -> {agent}", "它仍然允许 {lead} -> {agent}")
LAG_ROSTER = Text("it does not know {agents}", "它不认识 {agents}")
LAG_SETTING = Text("it has another {setting}", "它使用的 {setting} 与文件不同")
LAG_REVISION = Text("it runs an older revision of the file", "它使用的是文件的旧版本")
LAG_OTHER_CONFIG = Text("it reads its config from {path}", "它读取的配置是 {path}")


WATCHER_SECONDS = 2.0
RELOAD_SECONDS = 20.0
RESTART_SECONDS = 45.0
CODEX_RELOAD_SECONDS = 180.0  # its plugin is loaded anew, and the gateway answers nothing meanwhile
POLL_SECONDS = 1.0

CHECKING = Text("Checking that OpenClaw uses these settings...", "正在确认 OpenClaw 是否已使用这些设置……")
RELOADING = Text("Making OpenClaw reload...", "正在让 OpenClaw 重新加载……")
RESTARTING_CHAT_APPS = Text("Reconnecting the chat apps...", "正在重新连接聊天应用……")
RESTARTING = Text("Restarting OpenClaw...", "正在重启 OpenClaw……")
IN_FORCE = Text("OpenClaw is using these settings.", "OpenClaw 已在使用这些设置。")
NOT_APPLIED = Problem(
    "The running gateway has not applied the config, so a restart is owed: {lag}.\n{next}",
    "运行中的网关还没有应用配置，需要重启：{lag}。\n{next}",
    code="reload.not_applied",
)
UNCONFIRMED = Problem(
    "The settings are written, but the running gateway may still use the old ones, and could not be asked. "
    "{reason}\n{next}",
    "设置已写入，但运行中的网关可能仍在使用旧设置，而且无法向它确认。{reason}\n{next}",
    code="run.unproved",
)
RESTART_BY_HAND = Text(
    "Restart it: `openclaw gateway restart`, or stop it and start it again. After a setup, "
    "go on with `setup-wizard test`.",
    "请重启网关：运行 `openclaw gateway restart`，或停止后再启动。如果是在配置团队，之后用 `setup-wizard test` 继续。",
)
RESTART_QCLAW = Text(
    "Quit QClaw, from its tray icon too, and open it again to restart it. After a setup, "
    "go on with `setup-wizard test`.",
    "请完全退出 QClaw（包括托盘图标）再重新打开。如果是在配置团队，之后用 `setup-wizard test` 继续。",
)
ASK_RESTART = Text("OpenClaw still has the old settings. Restart it now?", "OpenClaw 仍在使用旧设置，现在重启它吗？")
ASK_DONE_OR_LATER = Text(
    "Press Enter when that is done, or type anything to stop here.",
    "完成后请按回车；想先到此为止，随便输入点什么即可。",
)


class RejectedError(ToolkitError):
    def __init__(self, problems: list[str]) -> None:
        super().__init__(INVALID_CONFIG.fill(problems=problems))
        self.problems = problems


def confirm_in_force(prompter: Prompter, connection: Connection, snapshot: Snapshot, links: Sequence[Link]) -> bool:
    """Sees that the whole config holds, in the chat apps too, or raises. False where no gateway runs.

    The gateway must also agree with the files on these links, be they open or shut.
    """
    terminal, install = prompter.terminal, snapshot.install
    if not connection.has_answered:
        if connection.refusal and unconfirmed_since(install.wizard_dir):
            raise GatewayError(UNCONFIRMED.fill(reason=connection.refusal.text, next=_how_to_restart(snapshot)))
        return False
    connection.remember_device(save_private)
    is_reloading = unconfirmed_since(install.wizard_dir) and _reload_mode(snapshot) != "off"
    has_codex = any(runtime_of(snapshot.access, agent) == CODEX for agent in snapshot.access.roster.agents)
    seconds = CODEX_RELOAD_SECONDS if has_codex else RELOAD_SECONDS
    lag = _bring_up_to_date(prompter, connection, snapshot, links, seconds if is_reloading else 0)
    if lag and install.launcher and not install.qclaw and _accepts_restart(prompter):
        with terminal.working(RESTARTING):
            launcher.restart_gateway(install)
        lag = _bring_up_to_date(prompter, connection, snapshot, links, RESTART_SECONDS)
    while lag:
        lag += _other_config(connection, snapshot)
        problem = GatewayError(NOT_APPLIED.fill(lag=lag, next=_how_to_restart(snapshot)))
        if not terminal.interactive or prompter.yes:
            raise problem
        terminal.tell(problem.text, CAUTION)
        if prompter.typed_line(ASK_DONE_OR_LATER):
            raise problem
        lag = _bring_up_to_date(prompter, connection, snapshot, links, RESTART_SECONDS)
    mark_confirmed(install.wizard_dir)
    terminal.tell(IN_FORCE, GOOD)
    return True


def restart_owed(connection: Connection, snapshot: Snapshot) -> list[Text]:
    """Why a running gateway may hold older settings, even where no probe shows it. Changes nothing."""
    if not connection.answers:
        return []
    state = probe.config_state(connection.gateway()) if connection.is_paired else None
    if state and state.applied is not None:
        return [] if state.applied or state.problems else [LAG_REVISION]
    if not snapshot.release.misses_tool_edits:
        # With reloading off, it has the config of its start.
        return overlooked.unseen_edit(connection, snapshot) if _reload_mode(snapshot) == "off" else []
    in_chat = overlooked.old_in_chat(connection.gateway(), snapshot) if connection.is_paired else []
    return overlooked.unseen_edit(connection, snapshot) + in_chat


def probe_routes(gateway: Gateway, access: Access, links: Sequence[Link]) -> dict[Link, probe.ProbeResult]:
    """Whether each lead may send to its member. Empty where the probe's tool cannot be called over HTTP.

    A link that the probe would misjudge is left out.
    """
    if not gateway.can_call_tools or HISTORY in list_at(access.config, "gateway", "tools", "deny"):
        return {}
    return {
        link: probe.probe(gateway, link.lead, link.member) for link in links if access.probe_judges_sends(link.lead)
    }


def route_lag(access: Access, verdicts: dict[Link, probe.ProbeResult]) -> list[Text]:
    return [
        (LAG_STILL_OPEN if verdict.allowed else LAG_STILL_SHUT).fill(
            lead=link.lead, agent=link.member, refusal=verdict.refusal
        )
        for link, verdict in verdicts.items()
        if verdict.allowed == bool(access.shut_to_probe(link.lead, link.member))
    ]


def _lag(gateway: Gateway, access: Access, links: Sequence[Link]) -> list[Text]:
    state = probe.config_state(gateway)
    if state.problems:
        raise RejectedError(state.problems)
    agents = access.roster.agents
    links = [link for link in links if link.lead in agents and link.member in agents]
    if unknown := sorted({agent for link in links for agent in link[:2]} - probe.workspaces(gateway).keys()):
        return [LAG_ROSTER.fill(agents=unknown)]
    lag = route_lag(access, probe_routes(gateway, access, links))
    for lead in dict.fromkeys(link.lead for link in links):
        members, spawnable = {link.member for link in links if link.lead == lead}, probe.spawn_targets(gateway, lead)
        if spawnable is not None and members & spawnable != members & access.spawn_targets(lead):
            return [*lag, LAG_SETTING.fill(setting=dotted(SPAWN_LIST))]
    return lag or ([LAG_REVISION] if state.applied is False else [])


def _wait(connection: Connection, snapshot: Snapshot, links: Sequence[Link], seconds: float) -> list[Text]:
    """What the gateway still does otherwise than the files say. It may be away for a moment while it reloads."""
    deadline, access = time.monotonic() + seconds, snapshot.access
    while True:
        try:
            lag = _lag(connection.gateway(), access, links)
            if not lag or time.monotonic() >= deadline:
                return lag
        except (GatewayDownError, GatewayDroppedError, GatewayStalledError):
            if time.monotonic() >= deadline:
                raise
        time.sleep(POLL_SECONDS)


def _bring_up_to_date(
    prompter: Prompter, connection: Connection, snapshot: Snapshot, links: Sequence[Link], seconds: float
) -> list[Text]:
    """All that can be done short of restarting the gateway. Returns what still lags."""
    if snapshot.release.misses_tool_edits:
        return _prod_old_gateway(prompter, connection, snapshot, links, seconds)
    with prompter.terminal.working(CHECKING):
        time.sleep(WATCHER_SECONDS if seconds else 0)
        return _wait(connection, snapshot, links, seconds) or restart_owed(connection, snapshot)


def _prod_old_gateway(
    prompter: Prompter, connection: Connection, snapshot: Snapshot, links: Sequence[Link], seconds: float
) -> list[Text]:
    terminal, install, gateway = prompter.terminal, snapshot.install, connection.gateway()
    # In the mode `restart` it may come back with the config that it was first started with.
    may_prod = prompter.given("reload") is not False and not install.managed_by
    may_prod = may_prod and _reload_mode(snapshot) not in ("off", "restart")
    with terminal.working(CHECKING):
        _wait(connection, snapshot, (), seconds)
        lag = _wait(connection, snapshot, links, seconds if _reload_mode(snapshot) == "restart" else 0)
        in_chat = overlooked.old_in_chat(gateway, snapshot)
        lag += overlooked.unseen_edit(connection, snapshot)
    # An edit by hand that a chat app has missed may have been overlooked too. QClaw's apps are its own to restart.
    if not may_prod or not (lag or (in_chat and not install.qclaw)):
        return lag + in_chat
    with terminal.working(RELOADING):
        if not overlooked.force_reload(gateway, snapshot):
            return lag + in_chat
        lag = _wait(connection, snapshot, links, 0)
    in_chat = overlooked.old_in_chat(gateway, snapshot)
    if lag or not in_chat or install.qclaw:
        return lag + in_chat
    with terminal.working(RESTARTING_CHAT_APPS):
        return overlooked.restart_chat_apps(gateway, snapshot)


def _accepts_restart(prompter: Prompter) -> bool:
    if (given := prompter.given("reload")) is not None:
        return bool(given)
    return prompter.yes or (prompter.terminal.interactive and prompter.prompt(Prompt(ASK_RESTART, "flag", True)))


def _how_to_restart(snapshot: Snapshot) -> Text:
    return RESTART_QCLAW if snapshot.install.qclaw else RESTART_BY_HAND


def _reload_mode(snapshot: Snapshot) -> str:
    return text_at(snapshot.config.value, "gateway", "reload", "mode")


def _other_config(connection: Connection, snapshot: Snapshot) -> list[Text]:
    theirs = probe.config_state(connection.gateway()).path
    is_other = theirs and real_path(snapshot.install.folder(theirs) or Path(theirs)) != real_path(
        snapshot.install.config_path
    )
    return [LAG_OTHER_CONFIG.fill(path=theirs)] if is_other else []
