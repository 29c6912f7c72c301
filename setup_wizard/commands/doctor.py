"""`doctor`: what is wrong with an install, or what an upgrade would change. It writes nothing and calls no model."""

import contextlib

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.base.values import text_at
from linters.openclaw.releases import NEWEST_READ, NEWEST_TRIED, number, release_of, version_in
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.finding import errors_first
from setup_wizard.doctor.examination import Examination, problems_in, routes_of
from setup_wizard.doctor.gateway import with_gateway, with_validator
from setup_wizard.doctor.upgrade.forecast import forecast
from setup_wizard.doctor.wider_access import wider_than_needed
from setup_wizard.gateway.connection import Connection
from setup_wizard.interview.agent_names import existing_agent
from setup_wizard.phases.run import Run
from setup_wizard.planning.intent import intent_of

CHECKING = Text("Checking...", "正在检查……")
NO_RELEASE = Text(
    "The release is unknown, so a gate that is not set counts as shut. Give --openclaw-version.",
    "版本未知，未设置的项一律按关闭处理。请给出 --openclaw-version。",
)
UNKNOWN_START = Problem(
    "The release that you have now is unknown, so nothing can be compared. Give it with --openclaw-version.",
    "不知道你现在用的是哪个版本，无法比较。请用 --openclaw-version 给出。",
    code="upgrade.unknown_release",
)
NOT_LATER = Problem(
    "{target} is older than your release, {version}. Only upgrades are foretold. To judge this config as another "
    "release would, run `setup-wizard doctor --no-gateway --openclaw-version {target}`.",
    "{target} 比你现在的版本 {version} 更旧，而这里只预测升级。"
    "想看另一个版本如何对待这份配置，请运行 `setup-wizard doctor --no-gateway --openclaw-version {target}`。",
    code="upgrade.not_later",
)
GUESSED_START = Text(
    "Which release you have. {version} was assumed, as it last wrote the config.",
    "你现在用的是哪个版本。这里按最后写入配置的 {version} 来算。",
)
READ_NOT_RUN = Text(
    "Whether the releases after {tried} do as their documentation says: it was read, and they were not run.",
    "{tried} 之后的版本是否与其文档一致：这些版本只查阅过文档，没有实际运行过。",
)
BEYOND_TABLE = Text(
    "What changed after {newest}, the newest release that this tool knows.",
    "{newest} 之后的变化：这是本工具了解的最新版本。",
)


def examine(run: Run, typed_lead: str | None) -> Examination:
    snapshot, gateway_state = run.snapshot, run.gateway_state
    typed_lead = typed_lead or run.prompter.given("lead")
    lead = existing_agent(snapshot.access.roster, typed_lead) if typed_lead else None
    with run.terminal.working(CHECKING) if run.connection.enabled else contextlib.nullcontext():
        return examination_of(snapshot, run.connection, gateway_state, lead)


def examination_of(
    snapshot: Snapshot, connection: Connection, gateway_state: Text, lead: str | None = None
) -> Examination:
    access, release = snapshot.access, snapshot.release
    intent = intent_of(snapshot, lead)
    # Naming one lead does not make outsiders of the other teams.
    wider = list(wider_than_needed(access, intent_of(snapshot) if lead else intent))
    doubt = release.caution if release.version else NO_RELEASE
    found = Examination(
        access, intent, routes_of(access, intent), problems_in(snapshot, lead), wider, [doubt] if doubt else []
    )
    found = with_gateway(with_validator(found, snapshot, connection), snapshot, connection, gateway_state)
    return found._replace(problems=errors_first(found.problems))


def foretell(run: Run, typed_version: str) -> Examination:
    target = release_of(typed_version)
    now = run.snapshot
    version = now.release.version or version_in(text_at(now.config.value, "meta", "lastTouchedVersion"))
    if version is None or target.version is None:
        raise LintError(UNKNOWN_START)
    if number(target.version) < number(version):
        raise LintError(NOT_LATER.fill(target=target.version, version=version))
    unchecked: list[Text] = [] if now.release.version else [GUESSED_START.fill(version=version)]
    if target.is_newer_than_tried:
        unchecked.append(READ_NOT_RUN.fill(tried=NEWEST_TRIED))
    if target.is_beyond_table:
        unchecked.append(BEYOND_TABLE.fill(newest=NEWEST_READ))
    now, then = now if now.release.version else now._replace(release=release_of(version)), now._replace(release=target)
    intent, after = intent_of(now), then.access
    return Examination(
        after, intent, routes_of(after, intent), forecast(now, then, intent), [], unchecked, target.version
    )
