"""Making sure that the running gateway uses what the files say. The probe is the judge, never the file."""

import copy
import time
from collections.abc import Sequence
from pathlib import Path

from linters.base.errors import ToolkitError
from linters.base.files import real_path
from linters.base.text import Text
from linters.base.values import Json, dotted, list_at, object_at, same, text_at, value_at
from setup_wizard.access.gates import SPAWN_LIST, Access, Link
from setup_wizard.access.tool_catalog import HISTORY
from setup_wizard.core.config_edit import file_changes
from setup_wizard.core.errors import GatewayDownError, GatewayDroppedError, GatewayError
from setup_wizard.core.files import FileChange
from setup_wizard.core.messages import gateway_texts
from setup_wizard.gateway import launcher, probe
from setup_wizard.gateway.client import Gateway
from setup_wizard.gateway.connection import Connection
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.store.state import save_private
from setup_wizard.store.transaction import written_for_a_moment
from setup_wizard.ui.prompt import Prompt
from setup_wizard.ui.prompter import Prompter
from setup_wizard.ui.terminal import CAUTION, GOOD, Terminal

WATCHER_SECONDS = 2.0
RELOAD_SECONDS = 20.0
RESTART_SECONDS = 45.0
_MEANINGLESS_WHEN_EMPTY = ("params", "subagents", "identity", "groupChat", "tools")


class RejectedError(ToolkitError):
    def __init__(self, problems: list[str]) -> None:
        super().__init__(gateway_texts.INVALID_CONFIG.fill(problems=problems))
        self.problems = problems


def confirm_in_force(
    prompter: Prompter,
    connection: Connection,
    snapshot: Snapshot,
    links: Sequence[Link],
    earlier_config: dict[str, Json],
) -> None:
    """The gateway must agree with the files on these links, be they open or shut."""
    connection.remember_device(save_private)
    config = snapshot.config.value
    changed = not same(earlier_config, config)
    # Such an edit may be lost without the probe seeing it: a tool list or the ping-pong limit, say.
    overlooked = changed and snapshot.release.misses_tool_edits and same(*map(_roster_of, (earlier_config, config)))
    reloads = text_at(config, "gateway", "reload", "mode") != "off"
    with prompter.terminal.working(gateway_texts.RELOAD_CHECKING):
        time.sleep(WATCHER_SECONDS if changed else 0)
        lag = _wait(connection, snapshot, links, RELOAD_SECONDS if changed and reloads and not overlooked else 0)
    if (lag or overlooked) and snapshot.release.misses_tool_edits and reloads and not snapshot.install.managed_by:
        lag = (
            _touch_roster(prompter.terminal, connection, snapshot, links)
            if _accepts(prompter, gateway_texts.ASK_RELOAD)
            else lag or [gateway_texts.RELOAD_OVERLOOKED]
        )
    if (
        lag
        and snapshot.install.launcher
        and not snapshot.install.qclaw
        and _accepts(prompter, gateway_texts.ASK_RESTART)
    ):
        with prompter.terminal.working(gateway_texts.RELOAD_RESTARTING):
            launcher.restart_gateway(snapshot.install)
            lag = _wait(connection, snapshot, links, RESTART_SECONDS)
    while lag:
        what_to_do = gateway_texts.RELOAD_QCLAW if snapshot.install.qclaw else gateway_texts.RELOAD_BY_HAND
        problem = GatewayError(
            gateway_texts.RELOAD_NOT_APPLIED.fill(lag=[*lag, *_other_config(connection, snapshot)], next=what_to_do)
        )
        if not prompter.terminal.interactive or prompter.yes:
            raise problem
        prompter.terminal.tell(problem.text, CAUTION)
        if prompter.typed_line(gateway_texts.ASK_DONE_OR_LATER):
            raise problem
        lag = _wait(connection, snapshot, links, RELOAD_SECONDS)
    prompter.terminal.tell(gateway_texts.RELOAD_IN_FORCE, GOOD)


def probe_routes(gateway: Gateway, access: Access, links: Sequence[Link]) -> dict[Link, probe.Verdict]:
    """Whether each lead may send to its member. Empty where the config keeps the probe's tool off the HTTP route."""
    if HISTORY in list_at(access.config, "gateway", "tools", "deny"):
        return {}
    return {link: probe.probe(gateway, link.lead, link.member) for link in links}


def route_lag(access: Access, verdicts: dict[Link, probe.Verdict]) -> list[Text]:
    return [
        (gateway_texts.LAG_STILL_OPEN if verdict.allowed else gateway_texts.LAG_STILL_SHUT).fill(
            lead=link.lead, agent=link.member, refusal=verdict.refusal
        )
        for link, verdict in verdicts.items()
        if verdict.allowed == bool(access.probe_blocks(link.lead, link.member))
    ]


def _lag(gateway: Gateway, access: Access, links: Sequence[Link]) -> list[Text]:
    state = probe.config_state(gateway)
    if state.problems:
        raise RejectedError(state.problems)
    agents = access.roster.agents
    links = [link for link in links if link.lead in agents and link.member in agents]
    if unknown := sorted({agent for link in links for agent in link[:2]} - probe.workspaces(gateway).keys()):
        return [gateway_texts.LAG_ROSTER.fill(agents=unknown)]
    lag = route_lag(access, probe_routes(gateway, access, links))
    for lead in dict.fromkeys(link.lead for link in links):
        members, spawnable = {link.member for link in links if link.lead == lead}, probe.spawn_targets(gateway, lead)
        if spawnable is not None and members & spawnable != members & access.spawn_targets(lead):
            return [*lag, gateway_texts.LAG_SETTING.fill(setting=dotted(SPAWN_LIST))]
    return lag or ([gateway_texts.LAG_REVISION] if state.applied is False else [])


def _wait(connection: Connection, snapshot: Snapshot, links: Sequence[Link], seconds: float) -> list[Text]:
    """What the gateway still does otherwise than the files say. It may be away for a moment while it reloads."""
    deadline, access = time.monotonic() + seconds, snapshot.access
    while True:
        try:
            lag = _lag(connection.gateway(), access, links)
            if not lag or time.monotonic() >= deadline:
                return lag
        except (GatewayDownError, GatewayDroppedError):
            if time.monotonic() >= deadline:
                raise
        time.sleep(1)


def _accepts(prompter: Prompter, offer: Text) -> bool:
    if (given := prompter.given("reload")) is not None:
        return bool(given)
    return prompter.yes or (prompter.terminal.interactive and prompter.prompt(Prompt(offer, "flag", True)))


def _touch_roster(terminal: Terminal, connection: Connection, snapshot: Snapshot, links: Sequence[Link]) -> list[Text]:
    """A roster edit makes such a gateway read the whole file, so one entry gains an empty object for a moment.

    Its own restart call is no help: it comes back with the config that it was first started with.
    """
    wanted, root = copy.deepcopy(snapshot.config.value), snapshot.config.files[snapshot.config.path]
    path = snapshot.access.roster.default.path
    entry = object_at(wanted, *path) if path else {}
    entry.setdefault(next((key for key in _MEANINGLESS_WHEN_EMPTY if key not in entry), "params"), {})
    # Only the main file is watched.
    changes = {root.path: FileChange(root.path, root.data, root.data + b"\n", "config")}
    changes |= {change.path: change for change in file_changes(snapshot.config, wanted)}
    with terminal.working(gateway_texts.RELOAD_PRODDING):
        with written_for_a_moment(snapshot.install.wizard_dir, list(changes.values())):
            time.sleep(WATCHER_SECONDS)
            _wait(connection, snapshot, links, RELOAD_SECONDS)
        time.sleep(WATCHER_SECONDS)
        return _wait(connection, snapshot, links, 0)


def _other_config(connection: Connection, snapshot: Snapshot) -> list[Text]:
    theirs = probe.config_state(connection.gateway()).path
    is_other = theirs and real_path(Path(theirs)) != real_path(snapshot.install.config_path)
    return [gateway_texts.LAG_OTHER_CONFIG.fill(path=theirs)] if is_other else []


def _roster_of(config: dict[str, Json]) -> Json:
    return value_at(config, "agents", "list")
