"""A project's labelled requests as cases to try, and what came of each."""

from collections import Counter
from typing import NamedTuple

from linters.base.errors import LintError
from linters.base.files import read_input
from linters.base.source import FILE_START, Source, Span
from linters.base.text import Text
from linters.model.names import advise_nearest
from linters.model.skill import Skill
from linters.project.collection import Collection
from linters.project.project import Project
from linters.routing.catalog import Catalogs
from linters.routing.labelled import LabelledRequest, read_requests
from linters.routing.request_files import Place, find_request_files

UNKNOWN_SKILL = Text(
    "This request is for `{name}`, and there is no such skill.",
    "这条请求属于 `{name}`，但没有这个技能。",
    Text("Correct the name, or remove the request.", "请改正名称，或删除这条请求。"),
)


class Case(NamedTuple):
    query: str
    should_trigger: bool
    skill: Skill | None  # None for a request that is labelled for the collection as a whole
    collection: Collection
    source: Source
    span: Span


class Fault(NamedTuple):
    """What keeps a file, or a request in it, from being tried."""

    source: Source
    span: Span
    text: Text


class Suite(NamedTuple):
    cases: list[Case]
    faults: list[Fault]
    paths: list[str]  # the files that were tried whole
    never_offered: set[str]  # skills that only a person can start, whose requests are left out
    undecided: int


class Pick(NamedTuple):
    """A judge's answer to one request."""

    name: str | None = None
    remark: str = ""  # a model's own reason
    error: Text | None = None
    was_asked: bool = True


class Outcome(NamedTuple):
    case: Case
    pick: Pick

    @property
    def passed(self) -> bool | None:
        """None where the judge gave no answer."""
        if self.pick.error:
            return None
        is_picked = self.pick.name == self.case.skill.name if self.case.skill else self.pick.name is not None
        return is_picked == self.case.should_trigger


class Tally(NamedTuple):
    passed: int
    total: int

    @property
    def share(self) -> float | None:
        return self.passed / self.total if self.total else None


def judge_by_words(cases: list[Case], catalogs: Catalogs) -> list[Outcome]:
    return [Outcome(case, Pick(catalogs.seen_from(case.collection).ranker.rank(case.query).first)) for case in cases]


def tally(outcomes: list[Outcome], should_trigger: bool | None = None) -> Tally:
    """Of the cases with that label, or of all. One with no answer is not counted."""
    results = Counter(found.passed for found in outcomes if should_trigger in (None, found.case.should_trigger))
    return Tally(results[True], results[True] + results[False])


def confused_pairs(outcomes: list[Outcome]) -> list[tuple[str, str, int]]:
    """The skill that was meant, the one that took its request, and how often; the most frequent first."""
    pairs = Counter(
        (case.skill.name, pick.name)
        for case, pick in outcomes
        if case.should_trigger and case.skill and pick.name and pick.name != case.skill.name
    )
    return [(*pair, count) for pair, count in sorted(pairs.items(), key=lambda item: (-item[1], item[0]))]


def read_suite(project: Project, skills: set[Skill]) -> Suite:
    """The cases of these skills. Those of a collection as a whole come only with all of its skills."""
    suite = Suite([], [], [], set(), 0)
    for place in find_request_files(project):
        is_whole = place.skill in skills if place.skill else skills.issuperset(place.collection.compared)
        if place.skill and not is_whole:
            continue
        cases, faults, undecided = _read(place, project)
        for case in (case for case in cases if is_whole or case.skill in skills):
            if case.skill and not case.skill.is_offered:
                suite.never_offered.add(case.skill.name)
            else:
                suite.cases.append(case)
        if is_whole:
            suite.faults.extend(faults)
            suite.paths.append(place.path)
            suite = suite._replace(undecided=suite.undecided + undecided)
    return suite


def _read(place: Place, project: Project) -> tuple[list[Case], list[Fault], int]:
    try:
        source = read_input(place.path)
        read = read_requests(source)
    except LintError as error:
        return [], [Fault(Source(place.path, b""), FILE_START, error.text)], 0
    cases, faults = [], [Fault(source, span, text) for text, span in read.faults]
    # A skill's own file may call it by a name that it no longer has, but then not by its present one too.
    is_current = place.skill and any(_named(request, place.collection) is place.skill for request in read.requests)
    for request in read.requests:
        is_anothers = is_current and request.skill and request.should_trigger
        if owner := _owner(request, place._replace(skill=None) if is_anothers else place, project):
            cases.append(Case(request.query, request.should_trigger, *owner, source, request.span))
        else:
            text = advise_nearest(UNKNOWN_SKILL.fill(name=request.skill), request.skill, place.collection.by_name)
            faults.append(Fault(source, request.span, text))
    return cases, faults, read.undecided


def _owner(request: LabelledRequest, place: Place, project: Project) -> tuple[Skill | None, Collection] | None:
    for collection in (place.collection, *project.selected_collections) if request.skill else ():
        if named := _named(request, collection):
            return named, collection
    only = place.collection.skills[0] if len(place.collection.skills) == 1 else None
    skill = place.skill or only
    return (skill, place.collection) if skill or not request.skill else None


def _named(request: LabelledRequest, collection: Collection) -> Skill | None:
    """A plugin's name may stand before the skill's."""
    return collection.find(request.skill.rpartition(":")[2])
