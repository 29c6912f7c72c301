"""A question as data, and the one way in which any of them is answered."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from linters.base.errors import InputError
from linters.base.text import Text
from linters.base.values import Json, dotted
from setup_wizard.access.roster import Agent, Roster
from setup_wizard.core.messages import answer_texts
from setup_wizard.interview.readers import Reader
from setup_wizard.interview.skill_inventory import SkillInventory
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.ui.prompter import Choice, Prompt, Prompter, PromptKind, named_choices


@dataclass
class Situation:
    """What a question may go by. `path` is the section of the answers file, and `answered` its answers so far.

    `earlier` holds what was recorded for that section, and `agent` is set for the questions about one member.
    """

    prompter: Prompter
    snapshot: Snapshot
    roster: Roster
    inventory: SkillInventory
    warnings: list[Text]
    path: tuple[str, ...] = ()
    earlier: Mapping[str, Json] = field(default_factory=dict)
    agent: Agent = field(default_factory=lambda: Agent("", (), {}))
    answered: dict[str, Json] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return str(self.answered.get("name") or self.agent.name)


_T = TypeVar("_T")
Derived: TypeAlias = _T | Callable[[Situation], _T]


@dataclass(frozen=True)
class Question:
    """`read` is its type in an answers file. `meaning` and `left_out` are its row in the manual.

    `default` stands where nobody is asked, and a person is offered `suggested`. `check` returns an answer in its
    normal form, or raises. One with no `prompt` is never asked; a `required` one is asked even beside an answers file.
    """

    key: str
    read: Reader
    meaning: str
    left_out: str
    default: Derived[Json] = None
    prompt: Derived[Text] | None = None
    kind: PromptKind = "text"
    choices: Derived[Sequence[Choice] | Mapping[str, Text]] = ()
    suggested: Derived[Json] = None
    applies: Derived[bool] = True
    check: Callable[[Situation, Json], Json] = lambda _, answer: answer
    required: bool = False


def answer_all(questions: Sequence[Question], situation: Situation) -> dict[str, Json]:
    for question in questions:
        situation.answered[question.key] = answer(question, situation)
    return situation.answered


def answer(question: Question, situation: Situation) -> Json:
    """From the answers file, else from the person, else what was recorded, else the default."""
    prompter, key = situation.prompter, (*situation.path, question.key)

    def derived(value: Json) -> Json:
        return value(situation) if callable(value) else value

    def check(value: Json) -> Json:
        return question.check(situation, value)

    if (given := prompter.given(*key)) is not None:
        return check(given)
    default = situation.earlier.get(question.key, derived(question.default))
    may_ask = prompter.will_ask(*key) or (question.required and prompter.terminal.interactive)
    if may_ask and question.prompt and derived(question.applies):
        if question.suggested is not None and question.key not in situation.earlier:
            default = derived(question.suggested)
        text, choices = derived(question.prompt), derived(question.choices)
        choices = named_choices(choices) if isinstance(choices, Mapping) else choices
        text = text.fill(name=situation.name, id=situation.agent.id, **text.values)
        return prompter.prompt(Prompt(text, question.kind, default, choices, check))
    if default is None and question.required:
        raise InputError(answer_texts.MISSING.fill(key=dotted(key)))
    return check(default)
