"""What the agents handed to each other, and what went wrong. It calls no model and changes no setting."""

import re
import unicodedata
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from linters.base.atomic import PRIVATE_FILE, write_file
from linters.base.errors import LintError, ToolkitError
from linters.base.files import MAX_BYTES, read_file
from linters.base.text import Problem, Text
from setup_wizard.access.roster import Roster
from setup_wizard.core.errors import GatewayError
from setup_wizard.gateway.client import Gateway
from setup_wizard.interview.agent_names import existing_agent
from setup_wizard.log.delegation import GONE_WRONG, Delegation, DelegationLog
from setup_wizard.log.page import PAGE_START, log_page
from setup_wizard.log.report import LogReport
from setup_wizard.log.rows import read_log
from setup_wizard.log.team_graph import team_graph
from setup_wizard.phases.run import Run
from setup_wizard.store.disk import WRITE_FAILED
from setup_wizard.store.state import save_private
from setup_wizard.store.transaction import reported_as
from setup_wizard.ui.terminal import FAINT

BAD_PERIOD = Problem(
    "--since takes a number and a unit, such as 30m, 24h or 7d, of at most {days} days.",
    "--since 需要数字加单位，例如 30m（分钟）、24h（小时）或 7d（天），最多 {days} 天。",
    code="log.bad_period",
)
NEEDS_GATEWAY = Problem(
    "The log is read from the running gateway, so leave out --no-gateway.",
    "任务记录要从正在运行的网关读取，请去掉 --no-gateway。",
    code="log.needs_gateway",
)
NEEDS_PAIRING = Problem(
    "To read the log, the wizard must first register with the gateway as a device. Run it once without --dry-run.",
    "要读取任务记录，向导需要先在网关登记为一台设备。请去掉 --dry-run 运行一次。",
    code="log.needs_pairing",
)
OTHER_FILE = Problem(
    "{path} exists and is not a page that this command wrote, so it was left alone. Choose another name.",
    "{path} 已经存在，而且不是本命令生成的网页，所以没有改动它。请换一个文件名。",
    code="log.other_file",
)
READING = Text("Reading the agents' chats from the gateway...", "正在从网关读取 Agent 的对话……")
PAIRED = Text(
    "The wizard has registered with your gateway as a device, which it needs in order to read the chats.",
    "向导已在你的网关登记为一台设备，读取对话需要这一步。",
)


_LONGEST_DAYS = 3650
_UNITS = {
    timedelta(seconds=1): "s|secs?|seconds?|秒",
    timedelta(minutes=1): "m|mins?|minutes?|分钟?",
    timedelta(hours=1): "h|hrs?|hours?|个?小时",
    timedelta(days=1): "d|days?|天",
    timedelta(weeks=1): "w|weeks?|周",
}


class LogQuery(NamedTuple):
    since: str
    agent: str | None
    failed: bool
    html: Path | None


def delegation_log(run: Run, query: LogQuery) -> LogReport:
    period = period_of(query.since)
    if not run.connection.enabled:
        raise LintError(NEEDS_GATEWAY)
    if query.html:
        _refuse_other_file(query.html)
    snapshot = run.snapshot
    log, access = _read(run, period), snapshot.access

    agent = _agent_named(query.agent, access.roster, log.delegations) if query.agent is not None else None
    chosen = [
        row
        for row in log.delegations
        if agent in (None, row.source, row.target) and (row.outcome in GONE_WRONG or not query.failed)
    ]
    report = LogReport(log, chosen, team_graph(snapshot))
    if query.html is None or run.options.dry_run:
        return report
    _save_page(query.html, log_page(report, run.terminal.language))
    return report._replace(page=query.html)


def period_of(typed: str) -> timedelta:
    """As in `24h`, `1.5 days` or `1h30m`."""
    text, seconds = "".join(unicodedata.normalize("NFKC", typed).lower().split()), 0.0
    for unit, names in _UNITS.items():
        part = re.compile(rf"(?<![\d.])(\d{{1,9}}(?:\.\d{{1,9}})?)(?:{names})(?![^\W\d])")
        seconds += sum(map(float, part.findall(text))) * unit.total_seconds()
        text = part.sub("", text)
    if text or not 1 <= seconds <= timedelta(days=_LONGEST_DAYS).total_seconds():
        raise LintError(BAD_PERIOD.fill(days=_LONGEST_DAYS))
    return timedelta(seconds=seconds)


def paired_gateway(run: Run) -> Gateway:
    """The gateway, for a command that reads chats."""
    state, connection = run.gateway_state, run.connection
    if not connection.answers:
        raise ToolkitError(state)
    if not connection.usable:
        raise LintError(NEEDS_PAIRING)
    if not connection.is_paired:
        # Kept first, so that a device that the person has to approve is the same one next time.
        connection.remember_device(save_private)
        connection.gateway().connect()
        run.terminal.tell(PAIRED, FAINT)
    return connection.gateway()


def _read(run: Run, period: timedelta) -> DelegationLog:
    """No setting waits for a proof here, so a gateway that cannot be used is a plain failure."""
    try:
        gateway = paired_gateway(run)
        with run.terminal.working(READING):
            return read_log(gateway, period)
    except GatewayError as error:
        raise ToolkitError(error.text) from None


def _agent_named(typed: str, roster: Roster, delegations: list[Delegation]) -> str:
    """The log can name an agent that the config no longer has."""
    in_log = any(typed.lower() in (row.source, row.target) for row in delegations)
    return typed.lower() if typed and in_log else existing_agent(roster, typed)


def _refuse_other_file(path: Path) -> None:
    existing = read_file(path, limit=8 * MAX_BYTES)
    if existing and not existing.startswith(PAGE_START):
        raise LintError(OTHER_FILE.fill(path=path))


def _save_page(path: Path, page: bytes) -> None:
    _refuse_other_file(path)
    with reported_as(WRITE_FAILED):
        # A file that is replaced keeps its mode.
        if path.exists():
            path.chmod(path.stat().st_mode & PRIVATE_FILE)
        write_file(path, page, PRIVATE_FILE)
