"""A known error or symptom, in terms of one config."""

from collections.abc import Sequence
from typing import NamedTuple

from linters.base.text import LONGEST_LIST, Problem, Text
from linters.base.values import dotted
from setup_wizard.access.roster import Roster
from setup_wizard.access.tool_catalog import SEND, SPAWN
from setup_wizard.core.messages import explain_texts
from setup_wizard.diagnosis.circumstances import Case, circumstances
from setup_wizard.diagnosis.examination import problems_in
from setup_wizard.diagnosis.intent import intent_of
from setup_wizard.diagnosis.known import Known, Specificity
from setup_wizard.diagnosis.mentions import Mentions
from setup_wizard.diagnosis.problems import Diagnosis
from setup_wizard.diagnosis.refusals import Refusal
from setup_wizard.diagnosis.suspects import Suspects
from setup_wizard.planning.snapshot import Snapshot


class Stop(NamedTuple):
    source: str
    refusal: Refusal
    summary: Text


class Explanation(NamedTuple):
    """`agents` are those that the text names.

    `open_for` are the leads that the config lets through, though the error says that a gate is shut.
    """

    cause: Problem
    agents: Sequence[str] = ()
    stops: Sequence[Stop] = ()
    problems: Sequence[Diagnosis] = ()
    notes: Sequence[Text] = ()
    open_for: Sequence[str] = ()


def explanations(snapshot: Snapshot, recognised: list[Known], text: str) -> list[Explanation]:
    access = snapshot.access
    case = Case(snapshot, access, intent_of(snapshot, access), Mentions(text, access.roster))
    problems = problems_in(snapshot) if any(known.findings for known in recognised) else []
    return [_explanation(case, known, problems) for known in recognised]


def _explanation(case: Case, known: Known, every_problem: list[Diagnosis]) -> Explanation:
    named = case.mentions.agents
    problems = [
        found
        for found in every_problem
        if found.code.startswith(known.findings)
        and not (named and found.agents and set(named).isdisjoint(found.agents))
    ]
    notes = circumstances(case, known.cause)
    if known.specificity <= Specificity.VAGUE and known.findings and not problems:
        notes.insert(0, explain_texts.NOTHING_FOUND)
    explanation = Explanation(known.cause, named, (), problems[:LONGEST_LIST], notes[:LONGEST_LIST])
    return _with_refusals(case, known, explanation) if known.gates else explanation


def _with_refusals(case: Case, known: Known, explanation: Explanation) -> Explanation:
    access, notes = case.access, list(explanation.notes)
    if len(access.roster.agents) == 1 and "profile" not in known.gates:
        return explanation._replace(notes=[*notes, explain_texts.ONE_AGENT])
    suspects = Suspects(case.snapshot.config, access, case.intent.links, known, case.mentions)
    refusals = suspects.refusals()[:LONGEST_LIST]
    open_for = [] if any(source in suspects.leads for source, _ in refusals) else suspects.leads
    if open_for:
        note = explain_texts.ANOTHER_AGENT if refusals else explain_texts.ALREADY_OPEN
        notes.append(note.fill(leads=access.roster.labels(open_for)))
    if open_for and suspects.is_about_a_tool and suspects.tool in (SEND, SPAWN):
        notes.append(explain_texts.NEVER_GIVEN.fill(depth=access.max_spawn_depth))
    further = (block for source, refusal in refusals for block in suspects.next_in_line(source, refusal.targets))
    if not open_for and (settings := list(dict.fromkeys(dotted(block.path) for block in further))):
        notes.append(explain_texts.ALSO_SHUT.fill(settings=settings))
    return explanation._replace(
        stops=[_stop(access.roster, *found) for found in refusals], notes=notes, open_for=open_for
    )


def _stop(roster: Roster, source: str, refusal: Refusal) -> Stop:
    names = {"source": roster.agents[source].label, "targets": roster.labels(refusal.targets)}
    return Stop(source, refusal, explain_texts.STOPS.fill(setting=refusal.setting, why=refusal.why, **names))
