"""`doctor`'s findings, as text and as JSON. The last line and the exit code follow from the problems alone."""

from collections import defaultdict
from collections.abc import Sequence

from linters.base.errors import ToolkitError
from linters.base.text import Problem, Text
from linters.base.values import Json
from setup_wizard.access.gates import Access
from setup_wizard.core.finding import Finding, in_full
from setup_wizard.doctor.examination import Examination
from setup_wizard.doctor.upgrade.forecast import stops_the_start
from setup_wizard.ui.terminal import BAD, CAUTION, FAINT, FIX, GOOD, Terminal

LINKS = Text("Who delegates to whom", "谁把任务交给谁")
LINK = {
    "send": Text("{lead} sends work to {members}", "{lead} 把任务发给 {members}"),
    "spawn": Text("{lead} spawns {members}", "{lead} 临时启动 {members} 做任务"),
}
PRESUMED = Text(
    "No delegation is set up for {lead}, so this report supposes that it should reach {members}.",
    "还没有给 {lead} 设置委派，所以这里假定它需要联系 {members}。",
)
NO_TEAM = Text(
    "No delegation is set up, which is fine if each agent works alone. `setup-wizard` sets up a team.",
    "还没有设置任何委派。如果每个 Agent 各干各的，这没有问题。`setup-wizard` 可以帮你搭建团队。",
)
MATRIX = Text("Who can reach whom, by the config", "按照配置，谁能联系谁")
CORNER = Text("from \\ to", "发起方 \\ 接收方")
WAYS = {
    (True, True): Text("both", "都可以"),
    (True, False): Text("send", "发消息"),
    (False, True): Text("spawn", "临时启动"),
    (False, False): Text("no", "不行"),
}
MATRIX_CUT = Text(
    "{shown} of {all} agents. --lead ID --json gives every route of any one.",
    "只显示了 {all} 个 Agent 中的 {shown} 个。--lead ID --json 可列出任意一个的全部路径。",
)
PROBLEMS = Text("Problems", "问题")
SEVERITY = {"error": Text("Error: {text}", "错误：{text}"), "warning": Text("Warning: {text}", "提醒：{text}")}
PLACE = Text("At {place}", "位置：{place}")
WIDER = Text("Access wider than the teams need", "超出团队所需的权限")
UNCHECKED = Text("Not checked", "没能检查的")
SHUT = Problem(
    "Delegation is shut for: {agents}. Errors: {count}. {next}",
    "这些 Agent 的委派不通：{agents}。共 {count} 个错误。{next}",
    code="doctor.shut",
)
SENDING_SHUT = Problem(
    "Only sending is shut, for: {agents}. Spawning them works. Errors: {count}. {next}",
    "只是不能给这些 Agent 发消息：{agents}；临时启动它们没有问题。共 {count} 个错误。{next}",
    code="doctor.shut",
)
BROKEN = Problem("Errors: {count}. {next}", "共 {count} 个错误。{next}", code="doctor.errors")
FIX_MENDS = Text(
    "`setup-wizard doctor --fix` mends {count} of them.", "`setup-wizard doctor --fix` 可以修复其中的 {count} 个。"
)
FIX_ASKS = Text(
    "Each has its fix above. `setup-wizard doctor --fix` asks whether to open what was shut on a recorded team.",
    "每个错误的解决办法见上。`setup-wizard doctor --fix` 会询问是否为已记录的团队重新打开被关掉的设置。",
)
SEE_FIXES = Text("Each has its fix above.", "每个错误的解决办法见上。")
RUN_WIZARD = Text(
    "Each has its fix above, and `setup-wizard` can set up a team for you.",
    "每个错误的解决办法见上，也可以运行 `setup-wizard` 让向导来搭建团队。",
)
OPEN = Text(
    "No error was found. `setup-wizard test` proves a recorded team on the gateway.",
    "没有发现错误。`setup-wizard test` 可以在网关上实际验证已记录的团队。",
)
ONLY_WARNINGS = Text("No error was found. Warnings: {count}; see above.", "没有发现错误，有 {count} 条提醒，见上。")
NO_ERROR = Text("No error was found.", "没有发现错误。")
NOT_VALIDATED = Text(
    "OpenClaw's own validator could not be asked, so OpenClaw may still reject this config: run `openclaw config "
    "validate`. What was checked here gave errors: 0, warnings: {count}.",
    "没能请 OpenClaw 自己校验配置，所以它仍可能拒绝这份配置，请运行 `openclaw config validate`。"
    "这里检查过的部分有 0 个错误、{count} 条提醒。",
)
TITLE = Text("What OpenClaw {version} would change", "升级到 OpenClaw {version} 会有什么变化")
BREAKS = Problem(
    "The upgrade would break something: see the errors above ({count}). Deal with them first. Nothing was changed.",
    "升级会导致上面的 {count} 个错误，请先处理。没有做任何改动。",
    code="upgrade.breaks",
)
HOLDS = Text(
    "Nothing that was checked would break. Warnings: {count}. Nothing was changed.",
    "检查过的项目都不会因升级而失效，有 {count} 条提醒。没有做任何改动。",
)
HOLDS_AFTER_MIGRATION = Text(
    "The new release will start only once `openclaw doctor --fix` has run. Nothing else that was checked would break. "
    "Warnings: {count}. Nothing was changed.",
    "升级后必须先运行 `openclaw doctor --fix`，新版本才能启动。其余检查过的项目不会因升级而失效，有 {count} 条提醒。"
    "没有做任何改动。",
)


MATRIX_AGENTS = 12
_SHUTTING = ("gate.", "drift.deleted_", "drift.not_applied")


def show_examination(terminal: Terminal, found: Examination) -> None:
    if found.upgrade_to:
        terminal.heading(TITLE.fill(version=found.upgrade_to))
    else:
        _show_links(terminal, found)
        _show_matrix(terminal, found.access, found.intent.agents)
        terminal.heading(PROBLEMS)
    show_problems(terminal, found.problems)
    for title, notes, colour in (
        (WIDER, found.wider, CAUTION),
        (UNCHECKED, found.unchecked, FAINT),
    ):
        if notes:
            terminal.heading(title)
            terminal.bullets(notes, colour=colour)
    if found.errors:
        return
    terminal.show()
    if not (found.upgrade_to or found.validated):
        terminal.show(NOT_VALIDATED.fill(count=len(found.problems)), colour=CAUTION)
    elif found.upgrade_to or found.problems:
        must_migrate = any(map(stops_the_start, found.problems))
        verdict = HOLDS_AFTER_MIGRATION if must_migrate else HOLDS if found.upgrade_to else ONLY_WARNINGS
        terminal.show(verdict.fill(count=len(found.problems)), colour=CAUTION if found.problems else GOOD)
    else:
        terminal.show(OPEN if found.intent.links else NO_ERROR, colour=GOOD)


def show_problems(terminal: Terminal, problems: list[Finding], indent: int = 1) -> None:
    for found in problems:
        line = SEVERITY[found.severity].fill(text=found.problem)
        terminal.bullets([line], indent, BAD if found.severity == "error" else CAUTION)
        if found.place:
            terminal.show(PLACE.fill(place=found.place), indent + 1, FAINT)
        terminal.show(FIX.fill(text=found.fix), indent + 1)
    if not problems:
        terminal.bullets([], indent)


def examination_error(found: Examination) -> ToolkitError | None:
    if not (errors := found.errors):
        return None
    if found.upgrade_to:
        return ToolkitError(BREAKS.fill(count=len(errors)))
    shutting = [error for error in errors if error.code.startswith(_SHUTTING)]
    shut = dict.fromkeys(id for error in shutting for id in (error.agents[1:] if error.gate else error.agents))
    if fixable := sum(error.fixable for error in errors):
        next_step = FIX_MENDS.fill(count=fixable)
    else:
        next_step = RUN_WIZARD if shut and not found.intent.recorded else SEE_FIXES
    if not fixable and found.intent.recorded and any(error.gate for error in errors):
        next_step = FIX_ASKS
    verdict = _verdict(found, shutting) if shut else BROKEN
    return ToolkitError(verdict.fill(agents=found.access.roster.labels(shut), count=len(errors), next=next_step))


def _verdict(found: Examination, shutting: list[Finding]) -> Problem:
    """A recorded team has its way, and gains nothing by the other one."""
    access = found.access

    def spawning_works(error: Finding) -> bool:
        lead, *members = error.agents
        return all(access.shut_to_send(lead, id) and not access.shut_to_spawn(lead, id) for id in members)

    only_sending = all(error.gate and error.code != "gate.depth" and spawning_works(error) for error in shutting)
    return SENDING_SHUT if only_sending and not found.intent.recorded else SHUT


def examination_document(found: Examination) -> dict[str, Json]:
    routes = [
        {"from": route.source, "to": route.target, "allowed": route.allowed, "blocked_by": route.blocked_by}
        | {"spawn_allowed": not route.spawn_blocked_by, "spawn_blocked_by": route.spawn_blocked_by}
        | {"gateway_allowed": route.gateway_allowed}
        for route in found.routes
    ]
    problems = [
        {"code": each.code, "severity": each.severity, "message": in_full(each.problem)}
        | {"fixable": each.fixable, "fix": each.fix, "agents": each.agents}
        | {"setting": each.setting, "place": each.place}
        for each in found.problems
    ]
    drift = [(each.code, in_full(each.problem)) for each in found.problems if each.code.startswith("drift.")]
    notes = {
        name: [{"code": code.partition(".")[2], "message": message} for code, message in listed]
        for name, listed in (("drift", drift), ("wider", [(note.code, note) for note in found.wider]))
    }
    return {
        "routes": routes,
        "problems": problems,
        "refusals": refusals_document(found.problems),
        **notes,
        "notes": [] if found.intent.links or found.upgrade_to else [NO_TEAM],
        "unchecked": found.unchecked,
        "validated": found.validated,
    }


def refusals_document(findings: Sequence[Finding]) -> list[dict[str, Json]]:
    return [
        {"gate": found.gate.code.removeprefix("gate."), "setting": found.setting, "place": found.place}
        | {"from": found.agents[0], "targets": found.agents[1:], "why": found.gate, "fix": found.gate.next_step}
        for found in findings
        if found.gate
    ]


def _show_links(terminal: Terminal, found: Examination) -> None:
    members, presumed = defaultdict(list), set(found.intent.presumed)
    for link in found.intent.links:
        members[link.lead, PRESUMED if link in presumed else LINK[link.via]].append(link.member)
    labels = found.access.roster.labels
    terminal.heading(LINKS)
    lines = [line.fill(lead=labels([lead]), members=labels(ids)) for (lead, line), ids in members.items()]
    terminal.bullets(lines or [NO_TEAM])


def _show_matrix(terminal: Terminal, access: Access, first: list[str]) -> None:
    agents = [access.roster.agents[id] for id in dict.fromkeys([*first, *access.roster.agents])]
    shown = agents[:MATRIX_AGENTS]

    def cell(source: str, target: str) -> object:
        ways = (not access.shut_to_send(source, target), not access.shut_to_spawn(source, target))
        return "-" if source == target else WAYS[ways]

    if len(agents) > 1:
        terminal.heading(MATRIX)
        rows = [[source.label, *(cell(source.id, target.id) for target in shown)] for source in shown]
        terminal.table([CORNER, *(agent.name for agent in shown)], rows)
    if len(agents) > len(shown):
        terminal.show(MATRIX_CUT.fill(shown=len(shown), all=len(agents)), 1, FAINT)
