"""`skill-lint new NAME`: asks for what the options leave out, until the skill would pass."""

import unicodedata
from argparse import Namespace
from collections.abc import Callable
from typing import NamedTuple

from linters.base.errors import InputError
from linters.base.escaping import printable
from linters.base.paths import display_path
from linters.base.text import Text
from linters.cli.console import Console
from linters.cli.parser import Parser
from linters.cli.proposals import add_proposal_options, carry_out
from linters.cli.roots import settings_of
from linters.editing.new import Destination, WordingError
from linters.editing.proposal import Proposal
from linters.editing.skill_text import CLASSES, NewSkill
from linters.messages import lifecycle as messages
from linters.model.phrases import split_phrases
from linters.report.text import blocks
from linters.rules.diagnostic import ERROR

ABOUT = messages.ABOUT_NEW


class _Field(NamedTuple):
    option: str
    about: Text
    question: Text


_CLASS = _Field("--class", messages.CLASS, messages.ASK_CLASS)
_ROLE = _Field("--role", messages.ROLE, messages.ASK_ROLE)
_SUMMARY = _Field("--summary", messages.SUMMARY, messages.ASK_SUMMARY)
_TRIGGERS = _Field("--triggers", messages.TRIGGERS, messages.ASK_TRIGGERS)
_NOT_FOR = _Field("--not-for", messages.NOT_FOR, messages.ASK_NOT_FOR)
_FIELDS = {_CLASS: "A|B|C|D", _ROLE: "ROLE", _SUMMARY: "TEXT", _TRIGGERS: "LIST", _NOT_FOR: "LIST"}


def add_arguments(parser: Parser) -> None:
    parser.option("name", messages.NEW_NAME, metavar="NAME")
    for field, metavar in _FIELDS.items():
        parser.option(field.option, field.about, metavar=metavar, dest=field.option)
    parser.option("--related", messages.RELATED, metavar="LIST", default="")
    parser.option("--allow-warnings", messages.ALLOW_WARNINGS, action="store_true")
    add_proposal_options(parser)


def run(options: Namespace, console: Console) -> int:
    destination = Destination(options.root, settings_of(options))
    destination.check_name(options.name)
    form = _Form(options, destination, console)
    while True:
        new = form.fill_in()
        try:
            proposal = _passing_proposal(new, destination, options.allow_warnings, console)
            break
        except WordingError as error:
            if not form.can_be_revised:
                raise
            console.fail(error.text)
            form.reopen()
    done = messages.ADDED.fill(name=new.name, path=display_path(proposal.changes[0].path))
    return carry_out(proposal, destination.collection, done, options, console)


def _passing_proposal(new: NewSkill, destination: Destination, allow_warnings: bool, console: Console) -> Proposal:
    proposal = destination.propose(new)
    added = destination.diagnostics_added(proposal)
    console.write(blocks([found._replace(fix=None) for found in added], console.style), is_result=False)
    if any(found.severity == ERROR or not allow_warnings for found in added):
        raise WordingError(messages.WOULD_NOT_PASS)
    return proposal


class _Form:
    """The answers, from options and questions. A person at a terminal mends a wrong one and keeps the others."""

    def __init__(self, options: Namespace, destination: Destination, console: Console) -> None:
        self._options = options
        self._destination = destination
        self._console = console
        self._answers = {field: given for field in _FIELDS if (given := getattr(options, field.option)) is not None}
        self._earlier: dict[_Field, str] = {}
        self.can_be_revised = False

    def fill_in(self) -> NewSkill:
        name = self._options.name
        if _ROLE in self._answers:
            self._answers.setdefault(_CLASS, "A")
        skill_class = _class_of(self._answer(_CLASS, _class_of))
        if skill_class != "A" and _ROLE in self._answers:
            raise InputError(messages.ROLE_NEEDS_CLASS_A)
        role = self._answer(_ROLE, lambda role: self._destination.check_role(role, name)) if skill_class == "A" else ""
        summary = self._answer(_SUMMARY)
        triggers, exclusions = (_items(self._answer(field)) for field in (_TRIGGERS, _NOT_FOR))
        return NewSkill(name, skill_class, summary, triggers, exclusions, role, self._related())

    def reopen(self) -> None:
        self._earlier = {field: self._answers.pop(field) for field in (_SUMMARY, _TRIGGERS, _NOT_FOR)}

    def _related(self) -> list[str]:
        return [self._destination.name_of_related(name) for name in _items(self._options.related)]

    def _answer(self, field: _Field, check: Callable[[str], object] = str) -> str:
        while True:
            is_asked = field not in self._answers
            answer = " ".join((self._ask(field) if is_asked else self._answers[field]).split())
            try:
                if not answer:
                    raise InputError(messages.EMPTY_ANSWER.fill(option=field.option, what=field.about))
                if any(mark in printable(answer) for mark in "\ufffd\ufffe\uffff\ufeff"):
                    raise InputError(messages.NOT_TEXT.fill(option=field.option))
                check(answer)
            except InputError as error:
                if not (is_asked and self._console.is_interactive):
                    raise
                self._console.fail(error.text)
            else:
                self._answers[field] = answer
                return answer

    def _ask(self, field: _Field) -> str:
        limits = self._destination.collection.settings.conventions
        question = field.question.fill(least=limits.min_triggers, most=limits.max_triggers)
        if earlier := self._earlier.get(field, ""):
            self._console.tell(question)
            question = messages.ENTER_KEEPS.fill(answer=earlier)
        answer = self._console.ask(question)
        if answer is None:
            wanted = [other for other in _FIELDS if other is field or other is not _ROLE]
            missing = [other.option for other in wanted if other not in self._answers]
            raise InputError(messages.NO_ANSWER.fill(options=", ".join(missing)))
        self.can_be_revised = self._console.is_interactive
        return answer or earlier


def _class_of(answer: str) -> str:
    letter = unicodedata.normalize("NFKC", answer).upper().removesuffix("类").strip()
    if letter not in CLASSES:
        raise InputError(messages.BAD_CLASS.fill(answer=answer))
    return letter


def _items(listing: str) -> list[str]:
    return list(split_phrases(listing.rstrip("。.")).values())
