"""The cause and fix of an error or a symptom, in terms of this person's config. The text is never repeated."""

import contextlib
from collections.abc import Sequence
from typing import NamedTuple

from linters.base.errors import LintError
from linters.base.text import LONGEST_LIST, Problem, Text
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.errors import GatewayError
from setup_wizard.core.finding import Finding
from setup_wizard.explain.context import Context
from setup_wizard.explain.explanation import Explanation, explanation_of
from setup_wizard.explain.matching import SYMPTOMS, described_in, quoted_in
from setup_wizard.explain.near_causes import likeliest
from setup_wizard.explain.report import show_explanations, show_unexplained
from setup_wizard.gateway.connection import Connection
from setup_wizard.gateway.errors.known import Known
from setup_wizard.phases.run import Run
from setup_wizard.planning.intent import intent_of
from setup_wizard.proof.reload import probe_routes, route_lag
from setup_wizard.ui.prompt import Choice, Prompt
from setup_wizard.ui.prompter import Prompter
from setup_wizard.ui.terminal import CAUTION

NO_CONFIG = Text(
    "The answer is a general one, as your config could not be read. {reason}",
    "没能读取你的配置，下面只是一般性的解释。{reason}",
)
NOT_APPLIED = Text(
    "The running gateway has not taken up the file ({lag}). Restart OpenClaw.",
    "正在运行的网关还没有用上这份文件（{lag}）。请重启 OpenClaw。",
)
WHICH = Text("I cannot tell what that is. Is it one of these?", "没能认出这个问题。是下面哪一种吗？")
NONE_OF_THESE = Text("None of these", "都不是")

_MOST_PROBES = 20


class Explained(NamedTuple):
    """Where no cause fits the text, `problems` are the doctor's findings about the agents that it names."""

    explanations: list[Explanation]
    problems: Sequence[Finding] = ()


def explain(run: Run, text: str) -> Explained:
    """It shows what it finds as it goes, since it may ask a question on the way."""
    context = _context(run, text)
    causes = quoted_in(text) or _decided(context, described_in(text))
    problems = [] if causes else _about_named_agents(context)
    show_unexplained(run.terminal, problems)
    found = [_explanation(run, context, known) for known in causes or _decided(context, _chosen_symptom(run.prompter))]
    show_explanations(run.terminal, found)
    return Explained(found, problems)


def _context(run: Run, text: str) -> Context | None:
    try:
        return Context(run.snapshot, text)
    except LintError as error:
        run.terminal.tell(NO_CONFIG.fill(reason=error.text), CAUTION)
        return None


def _decided(context: Context | None, scores: dict[Problem, float]) -> list[Known]:
    if not scores:
        return []
    return [SYMPTOMS[likeliest(context, scores) if context else next(iter(scores))].known]


def _about_named_agents(context: Context | None) -> list[Finding]:
    if not (context and (named := set(context.mentions.agents))):
        return []
    return [found for found in context.every_problem if not named.isdisjoint(found.agents)][:LONGEST_LIST]


def _chosen_symptom(prompter: Prompter) -> dict[Problem, float]:
    if not prompter.is_guided:
        return {}
    offered = {cause.code: cause for cause, symptom in SYMPTOMS.items() if symptom.label}
    choices = [*(Choice(code, SYMPTOMS[cause].label) for code, cause in offered.items()), Choice("", NONE_OF_THESE)]
    chosen = prompter.prompt(Prompt(WHICH, "one", choices=choices))
    return {offered[chosen]: 1} if chosen else {}


def _explanation(run: Run, context: Context | None, known: Known) -> Explanation:
    if context is None:
        return Explanation(known.cause)
    found = explanation_of(context, known)
    lag = _gateway_lag(run.connection, context.snapshot) if found.open_for else []
    return found._replace(notes=[*found.notes, *lag])


def _gateway_lag(connection: Connection, snapshot: Snapshot) -> list[Text]:
    """The only evidence on which a restart is advised: the running gateway refuses what the file allows."""
    access = snapshot.access
    links = intent_of(snapshot).links[:_MOST_PROBES]
    with contextlib.suppress(GatewayError):
        if connection.answers and (lag := route_lag(access, probe_routes(connection.unpaired, access, links))):
            return [NOT_APPLIED.fill(lag=lag)]
    return []
