"""A rule's own text and examples as Markdown, for `skill-lint rule` and for the rule reference."""

import json

from linters.messages import report as messages
from linters.project.settings import Settings
from linters.rules import RULES
from linters.rules.base import File, Rule


def explain(rule: Rule, lang: str) -> str:
    facts = messages.SEVERITY_AND_PROFILES.fill(severity=rule.severity, profiles=rule.profiles)
    kind = " " + messages.KIND_OF.fill(name=rule.kind_of).render(lang) if rule.kind_of else ""
    parts = [
        f"## {rule.name}",
        messages.SENTENCE.fill(text=rule.summary).render(lang) + " " + facts.render(lang) + kind,
        rule.explanation.render(lang),
        *([_options(rule, lang)] if rule.options else []),
        messages.FAILING.render(lang),
        _example(rule.failing, lang),
        messages.PASSING.render(lang),
        _example(rule.passing, lang),
    ]
    return "\n\n".join(parts) + "\n"


def rule_list(lang: str) -> str:
    return "".join(f"{rule.name:24}{rule.severity:9}{rule.summary.render(lang)}\n" for rule in RULES.values())


def reference(lang: str) -> str:
    index = messages.REFERENCE_HEAD.render(lang) + "".join(_index_row(rule, lang) for rule in RULES.values())
    return "\n".join([index, *(explain(rule, lang) for rule in RULES.values())])


def _index_row(rule: Rule, lang: str) -> str:
    profiles = ", ".join(rule.profiles)
    return f"| [{rule.name}](#{rule.name}) | {rule.severity} | {profiles} | {rule.summary.render(lang)} |\n"


def _options(rule: Rule, lang: str) -> str:
    rows = (
        f"| `{key}` | `{json.dumps(read(Settings()))}` | {about.render(lang)} |" for key, read, about in rule.options
    )
    return messages.OPTIONS_HEAD.render(lang) + "\n".join(rows)


def _example(files: list[File], lang: str) -> str:
    return "```text\n" + "\n".join(_file(file, lang) for file in files) + "```"


def _file(file: File, lang: str) -> str:
    notes = [
        (file.copies > 1, messages.COPIES.fill(count=file.copies)),
        (file.encoding != "utf-8", messages.SAVED_AS.fill(encoding=file.encoding.upper())),
        (file.link_to, messages.LINK_TO.fill(target=file.link_to)),
    ]
    title = " ".join([file.path, *(note.render(lang) for applies, note in notes if applies)])
    padding = messages.PADDING.fill(size=file.padding).render(lang) + "\n" if file.padding else ""
    return f"==> {title}\n{_visible(file.text)}{padding}"


def _visible(text: str) -> str:
    return "".join(letter if letter.isprintable() or letter == "\n" else f"<U+{ord(letter):04X}>" for letter in text)
