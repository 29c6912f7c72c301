"""Making sure that the running gateway uses what the files say. The probe is the judge, never the file."""

import copy
import time
from pathlib import Path
from typing import NamedTuple

from setup_wizard.core.config_edit import file_changes
from setup_wizard.core.errors import GatewayError, WizardError
from setup_wizard.core.files import FileChange
from setup_wizard.core.message import Message
from setup_wizard.core.values import Json, dotted, list_at, object_at, same, text_at, value_at
from setup_wizard.gateway import launcher, probe
from setup_wizard.gateway.client import Gateway
from setup_wizard.phases.run import Run
from setup_wizard.planning.access import SPAWN, Access
from setup_wizard.planning.plan import Snapshot
from setup_wizard.planning.tool_policy import HISTORY
from setup_wizard.store.reading import real_path
from setup_wizard.store.transaction import written_for_a_moment
from setup_wizard.ui.prompter import Question
from setup_wizard.ui.terminal import CAUTION, GOOD

WATCHER_SECONDS = 2.0
RELOAD_SECONDS = 20.0
RESTART_SECONDS = 45.0
_MEANINGLESS_WHEN_EMPTY = ("params", "subagents", "identity", "groupChat", "tools")


class Expectation(NamedTuple):
    """The routes on which the gateway must agree with the files, be they open or shut."""

    lead: str
    targets: list[str]


class RejectedError(WizardError):
    def __init__(self, problems: list[str]) -> None:
        super().__init__("gateway.invalid_config", problems=problems)
        self.problems = problems


def confirm_in_force(run: Run, snapshot: Snapshot, expected: Expectation, earlier_config: dict[str, Json]) -> None:
    run.link.remember_device()
    config = snapshot.config.value
    changed = not same(earlier_config, config)
    # Such an edit may be lost without the probe seeing it: a tool list or the ping-pong limit, say.
    overlooked = changed and snapshot.release.misses_tool_edits and same(*map(_roster_of, (earlier_config, config)))
    reloads = text_at(config, "gateway", "reload", "mode") != "off"
    with run.terminal.working(Message("reload.checking")):
        time.sleep(WATCHER_SECONDS if changed else 0)
        lag = _wait(run, snapshot, expected, RELOAD_SECONDS if changed and reloads and not overlooked else 0)
    if (lag or overlooked) and snapshot.release.misses_tool_edits and reloads:
        lag = _prod(run, snapshot, expected) if _accepts(run, "ask.reload") else lag or [Message("reload.overlooked")]
    if lag and snapshot.install.launcher and not snapshot.install.qclaw and _accepts(run, "ask.restart"):
        with run.terminal.working(Message("reload.restarting")):
            launcher.restart_gateway(snapshot.install)
            lag = _wait(run, snapshot, expected, RESTART_SECONDS)
    while lag:
        what_to_do = Message("reload.qclaw" if snapshot.install.qclaw else "reload.by_hand")
        problem = GatewayError("reload.not_applied", lag=[*lag, *_other_config(run, snapshot)], next=what_to_do)
        if not run.terminal.interactive or run.options.yes:
            raise problem
        run.terminal.tell(problem.message, CAUTION)
        if run.prompter.typed_line(Message("ask.done_or_later")):
            raise problem
        lag = _wait(run, snapshot, expected, RELOAD_SECONDS)
    run.terminal.tell(Message("reload.in_force"), GOOD)


def probe_routes(gateway: Gateway, access: Access, expected: Expectation) -> dict[str, probe.Verdict]:
    """Empty where the config keeps the probe's tool off the HTTP route."""
    if HISTORY in list_at(access.config, "gateway", "tools", "deny"):
        return {}
    return {target: probe.probe(gateway, expected.lead, target) for target in expected.targets}


def route_lag(access: Access, lead: str, verdicts: dict[str, probe.Verdict]) -> list[Message]:
    return [
        Message(
            "lag.still_open" if verdict.allowed else "lag.still_shut", lead=lead, agent=target, refusal=verdict.refusal
        )
        for target, verdict in verdicts.items()
        if verdict.allowed == bool(access.probe_blocks(lead, target))
    ]


def _lag(gateway: Gateway, access: Access, expected: Expectation) -> list[Message]:
    state = probe.config_state(gateway)
    if state.problems:
        raise RejectedError(state.problems)
    lead, targets = expected
    if unknown := sorted({lead, *targets} - probe.workspaces(gateway).keys()):
        return [Message("lag.roster", agents=unknown)]
    lag = route_lag(access, lead, probe_routes(gateway, access, expected))
    spawnable = probe.spawn_targets(gateway, lead)
    if spawnable is not None and set(targets) - spawnable != set(access.unspawnable(lead, targets)):
        lag.append(Message("lag.setting", setting=dotted(SPAWN)))
    return lag or ([Message("lag.revision")] if state.applied is False else [])


def _wait(run: Run, snapshot: Snapshot, expected: Expectation, seconds: float) -> list[Message]:
    """What the gateway still does otherwise than the files say. It may be away for a moment while it reloads."""
    deadline, access = time.monotonic() + seconds, snapshot.access
    while True:
        try:
            lag = _lag(run.link.gateway(), access, expected)
            if not lag or time.monotonic() >= deadline:
                return lag
        except GatewayError as error:
            if time.monotonic() >= deadline or error.message.key not in ("gateway.down", "gateway.dropped"):
                raise
        time.sleep(1)


def _accepts(run: Run, offer: str) -> bool:
    question = Question(("reload",), Message(offer), "flag", run.terminal.interactive, required=True)
    return True if run.options.yes and run.prompter.given("reload") is None else bool(run.prompter.ask(question))


def _prod(run: Run, snapshot: Snapshot, expected: Expectation) -> list[Message]:
    """A roster edit makes such a gateway read the whole file, so the lead's entry gains an empty object for a moment.

    Its own restart call is no help: it comes back with the config that it was first started with.
    """
    wanted, root = copy.deepcopy(snapshot.config.value), snapshot.config.files[snapshot.config.path]
    path = snapshot.access.roster.agents[expected.lead].path
    entry = object_at(wanted, *path) if path else {}
    entry.setdefault(next((key for key in _MEANINGLESS_WHEN_EMPTY if key not in entry), "params"), {})
    # Only the main file is watched.
    changes = {root.path: FileChange(root.path, root.data, root.data + b"\n", "config")}
    changes |= {change.path: change for change in file_changes(snapshot.config, wanted)}
    with run.terminal.working(Message("reload.prodding")):
        with written_for_a_moment(snapshot.install.wizard_dir, list(changes.values())):
            time.sleep(WATCHER_SECONDS)
            _wait(run, snapshot, expected, RELOAD_SECONDS)
        time.sleep(WATCHER_SECONDS)
        return _wait(run, snapshot, expected, 0)


def _other_config(run: Run, snapshot: Snapshot) -> list[Message]:
    theirs = probe.config_state(run.link.gateway()).path
    is_other = theirs and real_path(Path(theirs)) != real_path(snapshot.install.config_path)
    return [Message("lag.other_config", path=theirs)] if is_other else []


def _roster_of(config: dict[str, Json]) -> Json:
    return value_at(config, "agents", "list")
