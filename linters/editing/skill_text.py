"""The text of a new skill, and of a new router."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from linters.base.text import Text
from linters.editing.scalars import as_scalar
from linters.messages import templates as words
from linters.messages.report import SENTENCE
from linters.model.names import language_of
from linters.model.phrases import comparable, join_phrases
from linters.project.settings import Conventions


class SkillClass(NamedTuple):
    section: Text  # how a new skill's body starts
    table: Text  # the router's section for these skills, where it has none yet
    headings: tuple[str, ...]  # patterns for the heading of such a section, the best first


_LESSONS = "经验|經驗|教训|lesson|experience|practice"
CLASSES = {
    "A": SkillClass(words.ROLE_SECTION, words.ROLE_TABLE, ()),
    "B": SkillClass(words.METHOD_SECTION, words.METHOD_TABLE, ("方法|method",)),
    "C": SkillClass(words.REVIEW_SECTION, words.LESSON_TABLE, ("审查|審查|评审|review", _LESSONS)),
    "D": SkillClass(words.LESSON_SECTION, words.LESSON_TABLE, (_LESSONS,)),
}


class NewSkill(NamedTuple):
    name: str
    skill_class: str
    summary: str
    triggers: Sequence[str]
    exclusions: Sequence[str]
    role: str = ""
    related: Sequence[str] = ()

    @property
    def lang(self) -> str:
        """Labels and headings follow the person's words, whatever language the messages are in."""
        return language_of("".join((self.summary, *self.triggers, *self.exclusions)))


def skill_text(new: NewSkill) -> str:
    parts = [_frontmatter(new, new.lang), f"# {new.name}", CLASSES[new.skill_class].section.render(new.lang)]
    if new.related:
        parts += [words.RELATED.render(new.lang), "\n".join(f"- `{name}`" for name in new.related)]
    return "\n\n".join(parts) + "\n"


def router_text(name: str, lang: str, limits: Conventions, taken: Container[str]) -> str:
    """A router with no tables yet. `taken` holds the `comparable` triggers of the other skills."""
    free = [word for word in words.ROUTER_TRIGGERS.render(lang).split(",") if comparable(word) not in taken]
    count = min(max(limits.min_triggers, Conventions().min_triggers), limits.max_triggers)
    router = NewSkill(name, "", words.ROUTER_SUMMARY.render(lang), free[:count], [words.ROUTER_NOT_FOR.render(lang)])
    return f"{_frontmatter(router, lang)}\n\n{words.ROUTER_BODY.render(lang)}\n"


def _frontmatter(new: NewSkill, lang: str) -> str:
    """In a `|` block, no character has a meaning to YAML."""
    summary = new.summary if new.summary[-1] in "。！？.!?…" else SENTENCE.fill(text=new.summary).render(lang)
    lines = [
        summary,
        words.TRIGGERS.fill(phrases=join_phrases(new.triggers)).render(lang),
        words.NOT_FOR.fill(phrases=join_phrases(new.exclusions)).render(lang),
    ]
    description = "".join(f"  {line}\n" for line in lines)
    return f"---\nname: {as_scalar(new.name)}\ndescription: |\n{description}---"
