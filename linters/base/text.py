"""Something to tell a person, in both languages until it is shown, and the language that a run speaks."""

from __future__ import annotations

import locale
import os
import sys
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Final, Literal, TypeVar

from linters.base.values import Filled

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")
LONGEST_LIST = 20

Escape = Callable[[str], str]
_T = TypeVar("_T", bound="Text")


# Not a dataclass: importing that module takes a tenth of the time to check one skill.
class Text:
    """English and Simplified Chinese with the same `{fields}`. `advice` is the next step, where it is shown apart."""

    def __init__(
        self, en: str, zh: str, advice: Text | None = None, values: Mapping[str, object] | None = None
    ) -> None:
        self.en: Final = en
        self.zh: Final = zh
        self.advice: Final = advice
        self.values: Final = values or {}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self.en, self.zh, self.advice))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"

    def fill(self: _T, /, **values: object) -> _T:
        """A value may be another Text, or a list."""
        return self._with("values", values)

    def advise(self: _T, advice: Text) -> _T:
        return self._with("advice", advice)

    def reworded(self: _T, en: str, zh: str) -> _T:
        return self._with("en", en)._with("zh", zh)

    def _with(self: _T, name: str, value: object) -> _T:
        changed = object.__new__(type(self))
        changed.__dict__ = {**self.__dict__, name: value}
        return changed

    def advised_as(self: _T, other: Text) -> _T:
        return self.advise(other.next_step) if other.advice else self

    def render(self, lang: str, escape: Escape = str) -> str:
        """`escape` is applied to the values, which may be somebody else's words, and never to our own."""
        template = self.zh if lang == "zh" else self.en
        if "{" not in template:
            return template
        # A number stays one, for fields such as `{limit:,}`.
        values = self.values.items()
        return template.format_map({name: v if isinstance(v, int) else render(v, lang, escape) for name, v in values})

    @property
    def next_step(self) -> Text:
        """The advice, with this text's values. Empty where there is none."""
        return self.advice._with("values", {**self.values, **self.advice.values}) if self.advice else _NOTHING

    def render_advice(self, lang: str) -> str:
        return self.next_step.render(lang)


class Problem(Text):
    """A text that programs see too. Its code is released, and stays whatever becomes of the wording."""

    def __init__(
        self, en: str, zh: str, advice: Text | None = None, values: Mapping[str, object] | None = None, *, code: str
    ) -> None:
        super().__init__(en, zh, advice, values)
        self.code: Final = code


_NOTHING = Text("", "")
AND_MORE = Text("{shown} and {count} more", "{shown} 及另外 {count} 个")
SENTENCE = Text("{text}.", "{text}。")


def render(value: object, lang: str, escape: Escape = str) -> str:
    if type(value) is str:
        return escape(value)
    if isinstance(value, Text):
        return value.render(lang, escape)
    if not isinstance(value, list | tuple) or hasattr(value, "_fields"):
        return escape(value.written if isinstance(value, Filled) else str(value))
    if len(value) > LONGEST_LIST:
        return AND_MORE.fill(shown=value[:LONGEST_LIST], count=len(value) - LONGEST_LIST).render(lang, escape)
    return ("、" if lang == "zh" else ", ").join(render(item, lang, escape) for item in value)


def verbatim(words: object) -> Text:
    """Words that are the same in both languages, or already in the right one."""
    return Text("{words}", "{words}", values={"words": words})


def listed(words: list[str], most: int = 5) -> Text:
    """Quotes the first few words, and counts the rest."""
    shown = Text("`{en}`", "`{zh}`").fill(en="`, `".join(words[:most]), zh="`、`".join(words[:most]))
    return AND_MORE.fill(shown=shown, count=len(words) - most) if len(words) > most else shown


def language_of_run(arguments: list[str]) -> Language:
    """The last `--lang`, or else the locale's. It is read before the parsing, since help and usage errors need it."""
    words = [word.lower() for argument in arguments for word in argument.split("=", 1)]
    asked = [known for pair in pairwise(words) for known in LANGUAGES if pair == ("--lang", known)]
    return asked[-1] if asked else _locale_language()


def _locale_language() -> Language:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not name and sys.platform == "win32":
        name = locale.getlocale()[0] or ""
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"
