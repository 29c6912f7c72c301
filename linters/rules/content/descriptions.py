"""Rules for skills that tell the model nothing: alike descriptions, unfilled templates and empty bodies."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from linters.base.patterns import lazy_pattern
from linters.base.source import FILE_START
from linters.base.text import Text
from linters.model.skill import Skill
from linters.project.collection import Collection
from linters.rules.diagnostic import WARNING
from linters.rules.examples import NOTES, skill, unquoted
from linters.rules.rule import CONTENT, Finding, rule

SIMILAR_DESCRIPTION = Text(
    "The description says the same as that of `{other}`, so the model cannot tell which to use",
    "描述与 `{other}` 的意思相同，模型分不清该用哪一个",
    Text("Say what sets this skill apart, or keep only one of the two.", "写明这个技能的不同之处，或只保留一个。"),
)
UNFILLED_TEMPLATE = Text(
    "The {key} is a template that nobody filled in, and reaches the model as `{text}`",
    "{key} 是没有填写的模板，模型看到的是 `{text}`",
    Text("Replace it with your own words.", "请换成你自己的文字。"),
)
NO_INSTRUCTIONS = Text(
    "The skill has no instructions, so an agent that picks it learns nothing more",
    "技能没有正文，Agent 选中它之后得不到任何指导",
    Text(
        "Write the steps below the frontmatter, or remove the skill.", "请在 frontmatter 之后写下步骤，或删除这个技能。"
    ),
)


_LEAST_SHARED = 0.8  # of the words that either description has
_MOST_RIVALS = 10  # that are kept for one word, which bounds the comparisons
_WORD = lazy_pattern(r"[^\W\u3400-\u9fff]+|[\u3400-\u9fff]")
_SMALL_WORDS = frozenset(
    {"a", "an", "and", "any", "are", "as", "at", "be", "by", "for", "from", "in", "is", "it", "of", "on", "or", "that"}
    | {"the", "this", "to", "use", "used", "when", "with", "you", "your", "的", "了", "和", "与"}
)


def similar_pairs(skills: Sequence[Skill]) -> Iterator[tuple[Skill, Skill]]:
    """Yields each skill that a model could not tell from an earlier one, with that one."""
    words = {found: _words(found.description) for found in skills}
    frequency = Counter(word for own in words.values() for word in own)
    holders: dict[str, list[Skill]] = {}
    for found, own in words.items():
        # Two sets that share most of their words share one of the rarest few.
        rarest = sorted(sorted(own), key=frequency.__getitem__)[: int(len(own) * (1 - _LEAST_SHARED) + 1.001)]
        rivals = dict.fromkeys(rival for word in rarest for rival in holders.get(word, ()))
        for rival in rivals:
            shared = len(own & words[rival])
            is_close = shared >= _LEAST_SHARED * (len(own) + len(words[rival]) - shared)
            if is_close and not _tells_apart(own ^ words[rival], found, rival):
                yield found, rival
                break
        for word in rarest:
            if len(holders.setdefault(word, [])) < _MOST_RIVALS:
                holders[word].append(found)


def _words(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in set(_WORD.findall(text.lower())) - _SMALL_WORDS)


def _tells_apart(different: frozenset[str], *skills: Skill) -> bool:
    """A word does so if a skill is named after it, or if it is a name, a number or a Chinese word."""
    for found in skills:
        names = re.findall(r"(?<=[^.\s] )[A-Z]\w*|\w*\d\w*", found.description)
        if not different.isdisjoint(_words(" ".join([found.name.replace("_", " "), *names]))):
            return True
    return sum(not word.isascii() for word in different) > 2


_TEMPLATE = lazy_pattern(
    r"""["']?(?:\{\{[^{}]{0,200}\}\}|\$?\{[\w -]{1,60}\}|<[\w -]{1,100}>|\[?(?:TODO|TBD|FIXME)(?:\]|:.*| -.*|\.)?"""
    r"|\[?Replace (?:this )?with (?:a )?description.*|\[?待(?:补充|填写)\]?。?)[\"']?",
    re.DOTALL,
)


@rule(
    WARNING,
    Text("A model could not tell two descriptions apart", "两条描述让模型无法区分"),
    Text(
        "The model picks a skill by its description. Two are alike when they share 80% of their words, and none of "
        "the others is a name, a number, or a word that one of the skills is named after. Only the skills that "
        "OpenClaw loads from one root and offers to the model are compared.",
        "模型根据描述选择技能。两条描述有 80% 的用词相同，且不同之处不是专名、数字或技能名称中的词时，即视为相同。"
        "只比较 OpenClaw 从同一根目录加载并提供给模型的技能。",
    ),
    failing=[skill(), skill("writer", NOTES.replace("Tidies", "Cleans"))],
    passing=[skill(), skill("writer", "Drafts letters to customers.")],
    profiles=CONTENT,
)
def similar_description(collection: Collection) -> Iterator[Finding]:
    excludes = collection.context.selection.excludes
    offered = [found for found in collection.skills if found.loads and found.is_offered and not excludes(found.path)]
    for found, other in similar_pairs(offered):
        text = SIMILAR_DESCRIPTION.fill(other=other.name)
        yield Finding(found.source, found.value_span("description"), text, involves=(other.path,))


# White space, a list of related skills, a heading, a rule, a comment, or a mark for what is still to be written.
_FILLER = lazy_pattern(
    r"\s+|## (?:Related Skills|相关技能)\n+(?:- `[^`\n]*`\n)*|#{1,6}(?: .{0,120}(?=\n|\Z))?|[-*_]{3,}"
    r"|<!--(?s:.*?)(?:-->|\Z)|\[(?:TODO|TBD)\b[^\]]*\]?|(?:TODO|TBD)(?::.*|(?=\n|\Z))|待(?:补充|填写)。?"
)


def _has_instructions(found: Skill) -> bool:
    text, offset = found.source.text, found.frontmatter.body_start
    while filler := _FILLER.match(text, offset):
        offset = filler.end()
    return offset < len(text)


@rule(
    WARNING,
    Text("The skill has no instructions", "技能没有正文"),
    Text(
        "Below the frontmatter there are only headings, comments and `TODO` marks, as in a skill that `new` has just "
        "made. A command that goes straight to a tool, with `command-dispatch`, needs no instructions and passes.",
        "frontmatter 之后只有标题、注释和 `TODO` 标记，例如 `new` 刚建好的技能。"
        "用 `command-dispatch` 直接调用工具的命令不需要正文，不报告。",
    ),
    failing=[skill(body="# Notes\n\n<!-- Write the steps. -->\n")],
    passing=[skill(body="# Notes\n\nList what is still open.\n")],
    profiles=CONTENT,
    each_skill=True,
)
def empty_body(collection: Collection) -> Iterator[Finding]:
    for found in collection.checked:
        is_dispatched = not {"command-dispatch", "command_dispatch"}.isdisjoint(found.frontmatter.entries)
        if not is_dispatched and not _has_instructions(found):
            yield Finding(found.source, FILE_START, NO_INSTRUCTIONS)


@rule(
    WARNING,
    Text("The name or description is a template that nobody filled in", "名称或描述是没有填写的模板"),
    Text(
        "Such a skill loads, and the model learns nothing of it. With no quotes, YAML takes `{{{{ name }}}}` for a "
        "mapping, which reaches the model as JSON.",
        "这样的技能能加载，但模型对它一无所知。不加引号时，YAML 会把 `{{{{ name }}}}` 当成映射，模型看到的是 JSON。",
    ),
    failing=[unquoted("{{ summary }}")],
    passing=[unquoted("Fills the {{ name }} fields of a letter.")],
    profiles=CONTENT,
    each_skill=True,
)
def unfilled_template(collection: Collection) -> Iterator[Finding]:
    for found in collection.checked:
        for key, read in (("name", found.name), ("description", found.description)):
            span = found.value_span(key)
            if _TEMPLATE.fullmatch(found.frontmatter.head[slice(*span)].strip()):
                yield Finding(found.source, span, UNFILLED_TEMPLATE.fill(key=key, text=read), key)
