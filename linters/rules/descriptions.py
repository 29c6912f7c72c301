"""Rules for what a description says: its length, its triggers and its exclusions."""

from collections.abc import Iterator
from operator import attrgetter

from linters.base.text import Text, listed
from linters.model.skill import Skill
from linters.project.collection import Collection
from linters.rules.diagnostic import ERROR, WARNING
from linters.rules.examples import NOTES, skill
from linters.rules.rule import Finding, Option, rule

TOO_LONG = Text(
    "The description has {length} characters, and the limit is {limit}",
    "描述有 {length} 个字符，上限是 {limit}",
    Text("Cut at least {excess}. Detail belongs in the body.", "至少删去 {excess} 个字符，细节请写在正文里。"),
)
NO_TRIGGERS = Text(
    "The description has no trigger list",
    "描述中没有触发词列表",
    Text(
        "Add `Triggers:` and {least} to {most} words or phrases that a request would hold, parted by commas.",
        "加上 `触发词：` 和 {least} 到 {most} 个请求中会出现的词语，用 `、` 分隔。",
    ),
)
TOO_FEW_TRIGGERS = Text(
    "The description needs {least} to {most} distinct triggers, and has {count}: {triggers}",
    "描述需要 {least} 到 {most} 个不同的触发词，现有 {count} 个：{triggers}",
    Text(
        "Add other ways of asking for it. Part them with commas, semicolons, `、` or ` / `.",
        "补充其他说法，用 `、`、逗号、分号或 ` / ` 分隔。",
    ),
)
TOO_MANY_TRIGGERS = TOO_FEW_TRIGGERS.advise(
    Text("Keep the {most} most telling ones.", "只保留最有区分度的 {most} 个。")
)
NO_EXCLUSIONS = Text(
    "The description does not say what must not trigger the skill",
    "描述中没有写明什么情况下不触发",
    Text("Add `Not for:` and the nearest wrong uses.", "加上 `不触发：` 和最容易混淆的场景。"),
)
SHARED_TRIGGER = Text(
    "The trigger `{word}` of `{name}` is also a trigger of {others}",
    "`{name}` 的触发词 `{word}` 同时也是 {others} 的触发词",
    Text("Keep it in one skill, and use a narrower word in the others.", "只在一个技能里保留它，其余改用更具体的词。"),
)
LISTED_AND_EXCLUDED = Text(
    "`{word}` is both a trigger and an exclusion",
    "`{word}` 既是触发词，又在不触发之列",
    Text("Take it out of one list.", "从其中一个列表里删掉它。"),
)


_AGENDA = "Plans a meeting. Triggers: {}, invite, schedule, book a room, topics. Not for: travel."


@rule(
    ERROR,
    Text("The description is over 200 characters", "描述超过 200 个字符"),
    Text(
        "Every description is in every prompt, and all of them share one budget. Characters are code points, with "
        "outer white space trimmed.",
        "每条描述都会进入每一次提示词，并共用同一份额度。字符按码点计数，不含首尾空白。",
    ),
    failing=[
        skill(
            description="Takes the notes of any meeting, however long or untidy they may be, and turns them into "
            f"something that the whole team can read. {NOTES}"
        )
    ],
    passing=[skill()],
    each_skill=True,
    options=(
        Option(
            "limits.description-length",
            attrgetter("conventions.description_length"),
            Text("The most characters", "字符数上限"),
        ),
    ),
)
def description_length(collection: Collection) -> Iterator[Finding]:
    limit = collection.settings.conventions.description_length
    for found in collection.checked:
        if (length := len(found.description)) > limit:
            text = TOO_LONG.fill(length=length, limit=limit, excess=length - limit)
            yield Finding(found.source, found.value_span("description"), text)


@rule(
    ERROR,
    Text("The description does not list 5 to 8 distinct triggers", "描述中没有列出 5 到 8 个不同的触发词"),
    Text(
        "Triggers are the words of a request that should bring the skill to mind. They follow a label such as "
        "`Triggers:` or `触发词：`, or words such as `Triggers on`, `Use when the user says` or `当用户说`. Commas, "
        "semicolons, `、`, ` / ` or quotes part them, up to the end of the sentence. The triggers of all "
        "its lists count together. A skill with `disable-model-invocation: true` needs none.",
        "触发词是请求中应当让模型想到这个技能的词。它们写在 `触发词：`、`Triggers:` 等标签之后，"
        "或 `当用户说`、`Use when the user says` 等说法之后，用逗号、分号、`、`、` / ` 或引号分隔，到句末为止。"
        "描述里各处的触发词合并计数。"
        "设有 `disable-model-invocation: true` 的技能不需要触发词。",
    ),
    failing=[skill(description="整理会议纪要。触发词：纪要、议程。不触发：幻灯片。")],
    passing=[skill(description="整理会议纪要。触发词：纪要、议程、待办、会议记录、会后总结。不触发：幻灯片。")],
    each_skill=True,
    options=(
        Option(
            "limits.min-triggers", attrgetter("conventions.min_triggers"), Text("The fewest triggers", "触发词数量下限")
        ),
        Option(
            "limits.max-triggers", attrgetter("conventions.max_triggers"), Text("The most triggers", "触发词数量上限")
        ),
        Option("labels.triggers", attrgetter("trigger_labels"), Text("More labels for triggers", "更多触发词标签")),
    ),
)
def trigger_count(collection: Collection) -> Iterator[Finding]:
    least, most = collection.settings.conventions.min_triggers, collection.settings.conventions.max_triggers
    for found in collection.checked:
        triggers = collection.phrases(found).triggers
        if least <= len(triggers or ()) <= most or not found.is_offered:
            continue
        if not triggers:
            yield Finding(found.source, found.value_span("description"), NO_TRIGGERS.fill(least=least, most=most))
            continue
        words = list(triggers.values())
        problem = TOO_FEW_TRIGGERS if len(words) < least else TOO_MANY_TRIGGERS
        text = problem.fill(count=len(words), least=least, most=most, triggers=listed(words, most + 2))
        yield Finding(found.source, found.phrase_span(words[0], words[-1]), text)


@rule(
    ERROR,
    Text("The description does not say what must not trigger it", "描述中没有写明什么情况下不触发"),
    Text(
        "Naming the nearest wrong uses keeps a skill from taking its neighbours' work. They follow a label such as "
        "`Not for:`, `Do not trigger:` or `不触发：`, or stand in a sentence: `Do not use for trains`, `(not for "
        "cakes)`, `For slides, see decks`, `不适用于火车`. A skill with `disable-model-invocation: true` needs none.",
        "写明最容易混淆的场景，技能才不会抢走别的技能的工作。它们写在 `不触发：`、`Not for:` 或 `Do not trigger:` "
        "等标签之后，也可以写成句子，如 `不适用于火车`、`Do not use for trains`。"
        "设有 `disable-model-invocation: true` 的技能不需要写。",
    ),
    failing=[skill(description=NOTES.removesuffix(" Not for: slides."))],
    passing=[skill()],
    each_skill=True,
    options=(
        Option(
            "labels.exclusions", attrgetter("exclusion_labels"), Text("More labels for exclusions", "更多不触发标签")
        ),
    ),
)
def exclusions_missing(collection: Collection) -> Iterator[Finding]:
    for found in collection.checked:
        if found.is_offered and not collection.phrases(found).exclusions:
            yield Finding(found.source, found.value_span("description"), NO_EXCLUSIONS)


@rule(
    WARNING,
    Text(
        "Two skills share a trigger, or one both lists and excludes it",
        "两个技能有相同的触发词，或同一个词既触发又排除",
    ),
    Text(
        "The model cannot tell from a shared word which skill is meant. Letter case and character width make no "
        "difference. One skill may exclude another's trigger: that is what exclusions are for.",
        "遇到共用的词，模型分不清该用哪个技能。比较时不区分大小写和全角半角。"
        "一个技能排除另一个技能的触发词是正常用法。",
    ),
    failing=[skill(), skill("planning", _AGENDA.format("agenda"))],
    passing=[skill(), skill("planning", _AGENDA.format("kick-off"))],
)
def trigger_collision(collection: Collection) -> Iterator[Finding]:
    first_owner: dict[str, Skill] = {}
    later_owners: dict[str, list[tuple[Skill, str]]] = {}
    for found in collection.compared:
        triggers, exclusions, _ = collection.phrases(found)
        excluded = exclusions if exclusions and found.is_offered else {}
        for key, word in (triggers or {}).items():
            # Copies of one skill, past the number that OpenClaw loads, are no rivals.
            if first_owner.setdefault(key, found).name != found.name:
                later_owners.setdefault(key, []).append((found, word))
            if key in excluded:
                yield Finding(found.source, found.phrase_span(word), LISTED_AND_EXCLUDED.fill(word=word), key)
    for key, owners in later_owners.items():
        last, word = owners.pop()
        others = [first_owner[key], *(owner for owner, _ in owners)]
        if sum(owner.is_offered for owner in (last, *others)) < 2:
            continue
        text = SHARED_TRIGGER.fill(word=word, name=last.name, others=listed([other.name for other in others]))
        yield Finding(last.source, last.phrase_span(word), text, key, involves=tuple(other.path for other in others))
