"""Asking one question at a time, of the answers file first and then of the person."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from linters.base.errors import InputError
from linters.base.text import Text
from linters.base.values import Json, value_at
from setup_wizard.core.messages import question_texts
from setup_wizard.ui.terminal import BAD, Terminal


class Choice(NamedTuple):
    """One with no value is a heading. `unavailable` says why it cannot be picked."""

    value: str | None
    label: object
    unavailable: object = None


PromptKind = Literal["text", "one", "many", "flag"]


class Prompt(NamedTuple):
    """`check` returns the answer in its normal form, or raises."""

    text: Text
    kind: PromptKind
    default: Json = None
    choices: Sequence[Choice] = ()
    check: Callable[[Json], Json] = lambda answer: answer


class Prompter:
    def __init__(self, terminal: Terminal, answers: dict[str, Json] | None = None, *, yes: bool = False) -> None:
        self.terminal, self.yes = terminal, yes
        self.answers = answers or {}
        self.assume_defaults = answers is not None or not terminal.interactive

    def given(self, *key: str) -> Json:
        return value_at(self.answers, *key)

    def will_ask(self, *key: str) -> bool:
        return self.terminal.interactive and not self.assume_defaults and self.given(*key) is None

    def prompt(self, question: Prompt) -> Json:
        while True:
            try:
                return question.check(self._prompt_once(question))
            except InputError as error:
                self.terminal.tell(error.text, BAD)

    def typed_line(self, text: Text) -> str | None:
        """From the terminal or from a pipe. None where there is nothing to read."""
        if self.terminal.interactive:
            return str(self.prompt(Prompt(text, "text")))
        self.terminal.tell(text)
        return (sys.stdin.readline() if sys.stdin else "") or None

    def _prompt_once(self, question: Prompt) -> Json:
        import questionary

        say, text = self.terminal.text, self.terminal.text(question.text)
        if question.kind == "text":
            # A default that is typed in for the person would have to be deleted first.
            shown = (
                say(question_texts.PROMPT_DEFAULT.fill(text=text, default=question.default))
                if question.default
                else text
            )
            return questionary.text(shown).unsafe_ask().strip() or question.default or ""
        if question.kind == "flag":
            hint = say(question_texts.PROMPT_FLAG_YES if question.default else question_texts.PROMPT_FLAG_NO)
            return questionary.confirm(text, bool(question.default), auto_enter=False, instruction=hint).unsafe_ask()
        ticked = (question.default or ()) if question.kind == "many" else ()
        choices = [
            questionary.Separator(say(label))
            if value is None
            else questionary.Choice(say(label), value, say(why) if why else None, checked=value in ticked)
            for value, label, why in question.choices
        ]
        if question.kind == "many":
            return questionary.checkbox(
                text, choices, instruction=say(question_texts.PROMPT_MANY), pointer=">"
            ).unsafe_ask()
        hint = say(question_texts.PROMPT_ONE)
        return questionary.select(text, choices, question.default, instruction=hint, pointer=">").unsafe_ask()


def named_choices(labels: Mapping[str, Text]) -> list[Choice]:
    return [Choice(value, label) for value, label in labels.items()]
