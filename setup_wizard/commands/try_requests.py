"""`setup-wizard try`: whether a lead, asked in plain words, hands the work to the right members."""

import contextlib
from collections.abc import Collection, Sequence

from linters.base.errors import LintError, ToolkitError
from linters.base.text import Problem, Text
from linters.base.values import folded
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.commands.log import paired_gateway
from setup_wizard.core.errors import GatewayError
from setup_wizard.core.team import RecordedTeam, Route
from setup_wizard.gateway.client import Gateway
from setup_wizard.interview.agent_names import teams_meant
from setup_wizard.interview.teams import which_team
from setup_wizard.log.delegation import Delegation
from setup_wizard.log.report import in_order
from setup_wizard.log.tries import Try, departure
from setup_wizard.log.try_report import show_try
from setup_wizard.log.watching import GOES_ON, MAY_GO_ON, LeftRunning, watch
from setup_wizard.phases.interview import situation
from setup_wizard.phases.run import Run, read_again
from setup_wizard.planning.drift import refuse_deleted_lead
from setup_wizard.ui.guide import FIRST_CHAT
from setup_wizard.ui.progress import progress_lines
from setup_wizard.ui.prompt import Prompt
from setup_wizard.ui.team_picture import name_of
from setup_wizard.ui.terminal import CAUTION
from setup_wizard.workspace.files import is_unintroduced

NO_REQUEST = Problem(
    'No route has `examples`. Give a request, as in: setup-wizard try "Write me a slogan"',
    '任务分配规则里没有 `examples`。请给出一个请求，例如：setup-wizard try "帮我写一句广告语"',
    code="try.no_request",
)
IS_COMMAND = Problem(
    "OpenClaw takes a message that begins with {sign} as a command. Put the request in plain words.",
    "以 {sign} 开头的消息会被 OpenClaw 当成命令。请用平常的话来提请求。",
    code="try.command",
)
NO_ROUTES = Problem(
    "The team of {lead} has no routes yet. `setup-wizard test` writes them once it has passed.",
    "{lead} 的团队还没有任务分配规则。运行 `setup-wizard test`，通过后就会写入。",
    code="try.no_routes",
)
FAILED = Problem(
    "{failed} of {count} requests did not go as they should.",
    "{count} 个请求里有 {failed} 个不符合预期。",
    code="try.failed",
)
ASK_REQUEST = Text("What would you like to ask the lead for?", "想让主 Agent 做什么？")
OFFER = Text(
    "Try the team now? Type a request, or press Enter to finish.\nThe agents really carry it out, with your AI models.",
    "现在试一试团队吗？输入一个请求，或直接按回车结束。\nAgent 会用你的 AI 模型真的去完成它。",
)
STILL_SET_UP = Text(
    "The team stays set up. To find a cause, run `setup-wizard doctor`.",
    "团队的设置不受影响。要查找原因，请运行 `setup-wizard doctor`。",
)
IS_REAL = Text(
    "The agents really carry out each request, with their tools and models. Nothing is asked in a chat app.",
    "Agent 会用它们的工具和模型真的去完成每个请求。请求不会发到聊天应用里。",
)
THINKING = Text("reading the request", "正在看请求")
HANDED_TO = Text("handed to {steps}", "已交给 {steps}")

_USUAL_PATIENCE, _MARGIN = 900, 60


def try_requests(run: Run, request: str, tries: list[Try]) -> None:
    """Adds each to `tries` as it ends, so that a gateway that is lost takes none of them along."""
    snapshot = run.snapshot
    _try_each(run, snapshot, _chosen(run, snapshot, teams_meant(snapshot, run.options.team), request.strip()), tries)


def offer_to_try(run: Run, team_names: Collection[str]) -> None:
    """Ends a guided Phase 6. The setup is complete by then, so nothing here changes how the command ends."""
    if run.prompter.yes or run.terminal.json_output or not run.connection.answers:
        return
    with contextlib.suppress(KeyboardInterrupt, EOFError):
        if request := str(run.prompter.prompt(Prompt(OFFER, "text", check=lambda typed: _plain(str(typed))))):
            try:
                snapshot = read_again(run.snapshot)
                teams = [known for known in snapshot.teams if known.team.name in team_names]
                _try_each(run, snapshot, _chosen(run, snapshot, teams, request), [])
            except ToolkitError as error:
                run.terminal.tell(error.text, CAUTION)
                run.terminal.tell(STILL_SET_UP)


def _plain(request: str) -> str:
    request = request.strip()
    if request.startswith(("/", "!")):
        raise LintError(IS_COMMAND.fill(sign=request[0]))
    return request


def _try_each(run: Run, snapshot: Snapshot, chosen: Sequence[Try], tries: list[Try]) -> None:
    for tried in chosen:
        _plain(tried.request)
    roster, terminal = snapshot.access.roster, run.terminal
    try:
        gateway = paired_gateway(run)
        terminal.tell(IS_REAL)
        for lead in dict.fromkeys(tried.lead for tried in chosen):
            if is_unintroduced(snapshot, lead):
                terminal.tell(FIRST_CHAT.fill(lead=roster.agents[lead].name), CAUTION)
        for tried in chosen:
            tries.append(_carry_out(run, snapshot, gateway, tried))
            show_try(terminal, roster, tries[-1])
    except GatewayError as error:
        raise ToolkitError(error.text) from None
    except LeftRunning:
        terminal.tell(GOES_ON, CAUTION)
        raise
    except KeyboardInterrupt:
        terminal.tell(MAY_GO_ON)
        raise
    if failed := sum(tried.failure is not None for tried in tries):
        raise ToolkitError(FAILED.fill(failed=failed, count=len(tries)))


def _chosen(run: Run, snapshot: Snapshot, teams: Sequence[RecordedTeam], request: str) -> list[Try]:
    for known in teams:
        refuse_deleted_lead(snapshot.access.roster, known.team)
    if not any(known.rules for known in teams):
        raise LintError(NO_ROUTES.fill(lead=teams[0].team.lead))
    examples = [
        Try(words, known.team.lead, route) for known in teams for route in _routes([known]) for words in route.examples
    ]
    if not (request or examples) and run.terminal.interactive:
        request = str(run.prompter.prompt(Prompt(ASK_REQUEST, "text")))
    if not (request or examples):
        raise LintError(NO_REQUEST)
    matching = [example for example in examples if not request or folded(example.request) == folded(request)]
    return matching or [Try(request, _lead_meant(run, snapshot, teams), None)]


def _lead_meant(run: Run, snapshot: Snapshot, teams: Sequence[RecordedTeam]) -> str:
    """People talk to the top of a chain."""
    members = {member for known in teams for member in known.team.member_ids}
    tops = [known.team for known in teams if known.team.lead not in members] or [known.team for known in teams]
    return which_team(situation(run, snapshot), list({team.lead: team for team in tops}.values())).lead


def _routes(teams: Sequence[RecordedTeam]) -> list[Route]:
    return [route for known in teams if known.rules for route in known.rules.routes]


def _carry_out(run: Run, snapshot: Snapshot, gateway: Gateway, tried: Try) -> Try:
    roster, led = snapshot.access.roster, [known for known in snapshot.teams if known.team.lead == tried.lead]
    patience = max(_USUAL_PATIENCE, *(member.timeout + _MARGIN for known in led for member in known.team.members))
    with progress_lines(run.terminal, roster.names([tried.lead]), THINKING) as update:

        def show(steps: list[Delegation]) -> None:
            names = [name_of(roster, step.target) for step in steps if step.target_session]
            update(0, HANDED_TO.fill(steps=in_order(names)) if names else THINKING)

        tried = watch(gateway, tried, patience, show)
    redact = run.connection.redact_whole
    tried = tried._replace(request=redact(tried.request), reply=redact(tried.reply))
    off_route = departure(tried, _routes(led), roster)
    # A lead that failed or stalled may have had no chance to keep to its route.
    has_failed_step = any(step.outcome == "failed" for step in tried.steps)
    return tried._replace(failure=off_route or tried.failure if has_failed_step else tried.failure or off_route)
