"""What the linter says to people. Each module here is the catalog of one topic, in both languages."""

from __future__ import annotations

LANGUAGES = ("en", "zh")


class Text:
    """One sentence in English and Simplified Chinese, with `{fields}` and, for a problem, the next step."""

    __slots__ = ("advice", "en", "values", "zh")

    def __init__(self, en: str, zh: str, advice: Text | None = None, values: dict[str, object] | None = None) -> None:
        self.en = en
        self.zh = zh
        self.advice = advice
        self.values = values or {}

    def fill(self, **values: object) -> Text:
        """Returns this text with its fields given. A value may be another Text."""
        return Text(self.en, self.zh, self.advice, values)

    def advise(self, advice: Text) -> Text:
        """Returns this text with another next step."""
        return Text(self.en, self.zh, advice, self.values)

    def advised_as(self, other: Text) -> Text:
        """Returns this text with the next step of another."""
        return self.advise(other.advice.fill(**other.values)) if other.advice else self

    def render(self, lang: str) -> str:
        return self._format(self.values, lang)

    def render_advice(self, lang: str) -> str:
        return self.advice._format({**self.values, **self.advice.values}, lang) if self.advice else ""

    def _format(self, values: dict[str, object], lang: str) -> str:
        template = self.zh if lang == "zh" else self.en
        if "{" not in template:
            return template
        if Text in map(type, values.values()):
            values = {name: value.render(lang) if isinstance(value, Text) else value for name, value in values.items()}
        return template.format_map(values)


class LintError(Exception):
    """Bad usage or input. The command prints the text and its advice, and exits with 2."""

    def __init__(self, text: Text) -> None:
        super().__init__(f"{text.render('en')} {text.render_advice('en')}".rstrip())
        self.text = text


def verbatim(words: str) -> Text:
    """Words that are the same in both languages, or already in the right one."""
    return Text("{words}", "{words}", values={"words": words})


def listed(words: list[str], most: int = 5) -> Text:
    """Quotes the first few words, and counts the rest."""
    shown = words[:most]
    values: dict[str, object] = {"en": "`, `".join(shown), "zh": "`、`".join(shown), "rest": len(words) - most}
    if len(words) > most:
        return Text("`{en}` and {rest} more", "`{zh}` 及另外 {rest} 个", values=values)
    return Text("`{en}`", "`{zh}`", values=values)
