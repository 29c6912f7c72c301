"""What OpenClaw itself adds to `doctor`'s reading of the files: its validator, and the running gateway."""

from linters.base.text import Problem, Text
from setup_wizard.access.gates import Link
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.errors import GatewayError
from setup_wizard.core.finding import Finding
from setup_wizard.doctor.checks.config import with_verdict
from setup_wizard.doctor.examination import GATEWAY_CHECKS, Examination
from setup_wizard.gateway.connection import Connection
from setup_wizard.proof.reload import probe_routes, restart_owed, route_lag

NO_VALIDATOR = Text(
    "OpenClaw's own validator could not be asked, so only the settings for delegation were checked. "
    "`openclaw config validate` checks them all.",
    "没能请 OpenClaw 自己校验配置，所以只检查了与委派有关的设置。`openclaw config validate` 可以检查全部。",
)
NO_GATEWAY = Text(
    "The settings in force, the sessions and the last day's log. Gateway: {state}",
    "实际生效的设置、会话，以及过去一天的记录。网关：{state}",
)
NOT_PAIRED = Text(
    "The sessions and the last day's log, since the wizard has not been paired with this gateway. "
    "Running `setup-wizard log` once does that.",
    "会话和过去一天的记录：向导还没有与这个网关配对。运行一次 `setup-wizard log` 即可完成配对。",
)
NOT_APPLIED = Problem(
    "The gateway has not applied the config: {lag}.",
    "网关还没有应用配置：{lag}。",
    Text(
        "Restart it: `openclaw gateway restart`, or quit QClaw and open it again.",
        "请重启网关：运行 `openclaw gateway restart`，或退出 QClaw 再打开。",
    ),
    code="drift.not_applied",
)


_MOST_PROBES = 100


def with_validator(found: Examination, snapshot: Snapshot, connection: Connection) -> Examination:
    issues = connection.config_problems(snapshot.config.written)
    if issues is None:
        return found._replace(unchecked=[*found.unchecked, NO_VALIDATOR])
    return found._replace(problems=with_verdict(snapshot.config, found.access, found.problems, issues), validated=True)


def with_gateway(found: Examination, snapshot: Snapshot, connection: Connection, state: Text) -> Examination:
    """What was learnt before a gateway went away is kept."""
    unchecked = NO_GATEWAY.fill(state=state)
    try:
        if connection.answers:
            found, unchecked = _probed(found, connection), NOT_PAIRED
            if not any(problem.code == NOT_APPLIED.code for problem in found.problems):
                found = found._replace(problems=[*found.problems, *restart_problems(snapshot, connection)])
        if connection.is_paired:
            for check in GATEWAY_CHECKS:
                found = found._replace(problems=[*found.problems, *check.find(snapshot, connection)])
            return found
    except GatewayError as error:
        unchecked = NO_GATEWAY.fill(state=error.text)
    return found._replace(unchecked=[*found.unchecked, unchecked])


def restart_problems(snapshot: Snapshot, connection: Connection) -> list[Finding]:
    lag = restart_owed(connection, snapshot)
    return [Finding(NOT_APPLIED.fill(lag=lag), "error", fixable=True)] if lag else []


def _probed(found: Examination, connection: Connection) -> Examination:
    """The links that are meant come first, in case the roster is too large to probe whole."""
    access, meant = found.access, set(found.intent.links)
    links = sorted(
        (Link(route.source, route.target, "send") for route in found.routes), key=lambda link: link not in meant
    )
    verdicts = probe_routes(connection.unpaired, access, links[:_MOST_PROBES])
    # A history that the files hide from the lead fails the probe, and says nothing about sending.
    refused = [link for link in verdicts if not verdicts[link].allowed and not access.shut_to_probe(*link[:2])]
    routes = []
    for route in found.routes:
        link = Link(route.source, route.target, "send")
        probed = verdicts[link].allowed if link in verdicts else None
        routes.append(route._replace(allowed=route.allowed and link not in refused, gateway_allowed=probed))
    problems = list(found.problems)
    if lag := route_lag(access, verdicts):
        shut = tuple(link.member for link in refused if link in meant)
        problems.append(Finding(NOT_APPLIED.fill(lag=lag), "error", shut))
    return found._replace(routes=routes, problems=problems)
