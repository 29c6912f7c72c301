"""Rules for frontmatter that loads, but not as it was written."""

import re
from collections.abc import Callable, Iterator

from linters.base.secrets.masking import mask_secrets
from linters.base.source import Span
from linters.base.text import Text
from linters.model.truncation import WRITE_A_BLOCK
from linters.openclaw.skills.frontmatter import Frontmatter
from linters.openclaw.skills.manifest import MANIFEST_KEYS, effective_requires, read_metadata
from linters.project.collection import Collection
from linters.rules.diagnostic import ERROR, WARNING
from linters.rules.examples import skill, unquoted
from linters.rules.repairs import move_triggers, quote_description
from linters.rules.rule import NEEDED_BY_OPENCLAW, Finding, rule

READ_AS_JSON = Text(
    "YAML takes the description for a list or mapping, so the model gets it as JSON: {start}",
    "YAML 把描述当成了列表或映射，模型看到的是 JSON：{start}",
    WRITE_A_BLOCK,
)
PATH_READ_AS_ESCAPES = Text(
    "Inside double quotes, this path's backslashes are read as escapes such as a tab or a line break",
    "在双引号里，这个路径的反斜杠会被当作制表符、换行之类的转义",
    Text("Use single quotes, or forward slashes.", "改用英文单引号，或改用正斜杠。"),
)
TRIGGERS_KEY_IGNORED = Text(
    "OpenClaw ignores the `{key}` key, so the model never sees these triggers",
    "OpenClaw 不读取 `{key}` 字段，模型看不到这些触发词",
    Text("Move them into the description, after `Triggers:`.", "把它们移到描述里，写在 `触发词：` 之后。"),
)
REQUIRES_MISPLACED = Text(
    "OpenClaw ignores `{key}`, and offers the skill even where what it needs is missing",
    "OpenClaw 不读取 `{key}`，即使缺少依赖也会启用这个技能",
    Text("Move it to `metadata.openclaw.requires`.", "把它移到 `metadata.openclaw.requires`。"),
)
REQUIRES_NOT_A_MAPPING = Text(
    "OpenClaw ignores `{key}`, because it is not a mapping",
    "OpenClaw 不读取 `{key}`，因为它不是映射",
    Text(
        "List what is needed under `bins`, `anyBins`, `env` or `config`.",
        "把依赖列在 `bins`、`anyBins`、`env` 或 `config` 之下。",
    ),
)
METADATA_UNREADABLE = Text(
    "OpenClaw cannot read this `metadata` as JSON5, so it ignores the `requires` in it",
    "OpenClaw 无法按 JSON5 读取这段 `metadata`，其中的 `requires` 不会生效",
    Text(
        "Start the value on the line below `metadata:`, or keep it all on one line with every text in quotes.",
        "把值从 `metadata:` 的下一行写起；或全部写在一行，并给每个文本加引号。",
    ),
)
NAME_MISMATCH = Text(
    "The skill is named `{name}`, but its folder is `{folder}`",
    "技能名称是 `{name}`，文件夹名却是 `{folder}`",
    Text("Rename one to match the other.", "把两者改成一致。"),
)

_WHEN_TO_USE = ("when_to_use", "when-to-use", "read_when")


@rule(
    ERROR,
    Text("OpenClaw reads less of the description than was written", "OpenClaw 读到的描述比写下的少"),
    Text(
        "In an unquoted value, YAML takes ` #` as the start of a comment, and a first word with `!` or `&` as a tag "
        "or an anchor. An unindented line such as `Use when: …` becomes another key. 2026.5.7 also keeps only a "
        "description's first line when any of the YAML is broken. `--fix` quotes the value, unless what follows "
        "a `#` may be a comment.",
        "在未加引号的值里，YAML 把 ` #` 当作注释的开头，把以 `!` 或 `&` 开头的第一个词当作标签或锚点。"
        "没有缩进的 `触发词: …` 之类的行会变成另一个字段。"
        "此外，只要 YAML 有一处错误，2026.5.7 就只保留描述的第一行。`--fix` 会给值加上引号，"
        "但 `#` 后面可能是注释时不会改动。",
    ),
    failing=[unquoted("Posts the minutes to #general on Fridays.")],
    passing=[skill(description="Posts the minutes to #general on Fridays.")],
    profiles=NEEDED_BY_OPENCLAW,
    each_skill=True,
)
def description_truncated(collection: Collection) -> Iterator[Finding]:
    for found in collection.checked:
        if found.cut:
            fix = quote_description(found) if found.cut.is_mended_by_quotes else None
            yield Finding(found.source, found.cut.lost, found.cut.cause, fix=fix)


@rule(
    WARNING,
    Text("OpenClaw reads the description differently from how it looks", "OpenClaw 读到的描述与看上去的不一样"),
    Text(
        "A description that YAML takes for a list or a mapping reaches the model as JSON. Inside double quotes, "
        "the `\\t` and `\\n` of a Windows path become a tab and a line break.",
        "被 YAML 当成列表或映射的描述，会以 JSON 的形式交给模型。双引号里 Windows 路径中的 `\\t`、`\\n"
        "` 会变成制表符和换行。",
    ),
    failing=[skill(description="Files the notes in D:\\team\\notes.")],
    passing=[unquoted("'Files the notes in D:\\team\\notes.'")],
    profiles=NEEDED_BY_OPENCLAW,
    each_skill=True,
)
def description_garbled(collection: Collection) -> Iterator[Finding]:
    for found in collection.checked:
        entry = found.frontmatter.entries.get("description")
        if entry is None:
            continue
        written = found.frontmatter.head[entry.start : entry.end]
        if not isinstance(entry.value, str):
            if isinstance(entry.value, list | dict) and found.description != written:
                yield Finding(found.source, entry.key, READ_AS_JSON.fill(start=mask_secrets(found.description)[:40]))
        elif ":\\" in written and written[0] == '"':
            path = re.search(r"\b[A-Za-z]:\\[A-Za-z0]", written)
            if path and path[0] not in found.description:
                span = Span(entry.start + path.start(), entry.start + path.end())
                yield Finding(found.source, span, PATH_READ_AS_ESCAPES)


@rule(
    WARNING,
    Text("Triggers are in a key that OpenClaw ignores", "触发词写在了 OpenClaw 不读取的字段里"),
    Text(
        "The model sees a skill's name, description and path, and nothing else. A `triggers:` key has no effect. "
        "`--fix` moves a list of plain words to the end of the description. `metadata.triggers`, `when_to_use` and "
        "`read_when` have none either, and are left for you to move.",
        "模型只能看到技能的名称、描述和路径。`triggers:` 字段不起作用。`--fix` 会把普通词语的列表移到描述末尾。"
        "`metadata.triggers`、`when_to_use` 和 `read_when` 同样不起作用，需要手动移动。",
    ),
    failing=[skill(description="Tidies meeting notes.", more="triggers: [minutes, recap]\n")],
    passing=[skill()],
    profiles=NEEDED_BY_OPENCLAW,
    each_skill=True,
)
def ignored_triggers(collection: Collection) -> Iterator[Finding]:
    is_trigger_label = collection.context.phrase_reader.is_trigger_label
    keys = {key for found in collection.checked for key in found.frontmatter.entries}
    for key in sorted(filter(is_trigger_label, keys)):
        for found in collection.checked:
            entry = found.frontmatter.entries.get(key)
            if entry and found.is_offered and not (found.cut and entry.key_start in range(*found.cut.lost)):
                # Two repairs of one description would overlap, so a second key waits for the next round.
                is_first = key == min(filter(is_trigger_label, found.frontmatter.entries))
                fix = move_triggers(found, key, collection) if is_first else None
                yield Finding(found.source, entry.key, TRIGGERS_KEY_IGNORED.fill(key=key), key, fix)
    for found in collection.checked:
        for key, span in _other_trigger_keys(found.frontmatter, is_trigger_label) if found.is_offered else ():
            yield Finding(found.source, span, TRIGGERS_KEY_IGNORED.fill(key=key), key)


def _other_trigger_keys(frontmatter: Frontmatter, is_label: Callable[[str], bool]) -> Iterator[tuple[str, Span]]:
    """Other agents' keys for when to use a skill, and a list directly under `metadata`. Neither has a repair."""
    for key in _WHEN_TO_USE:
        if (entry := frontmatter.entries.get(key)) and entry.value:
            yield key, entry.key
    entry = frontmatter.entry("metadata")
    if entry and "trigger" in frontmatter.head and isinstance(metadata := read_metadata(frontmatter), dict):
        for key, value in metadata.items():
            if value and is_label(key):
                start = frontmatter.head.find(key, entry.key.end)
                yield f"metadata.{key}", Span(start, start + len(key)) if start >= 0 else entry.key


@rule(
    WARNING,
    Text("`requires` is where OpenClaw ignores it", "`requires` 写在了 OpenClaw 不读取的位置"),
    Text(
        "OpenClaw holds a skill back until the programs and variables under `metadata.openclaw.requires` are there "
        "(`metadata.clawdbot` is its older name). Anywhere else, `requires` has no effect. Metadata that starts on "
        "the `metadata:` line with a colon in it must also end there, and be valid JSON5.",
        "只有 `metadata.openclaw.requires`（旧名 `metadata.clawdbot`）中列出的程序和变量，"
        "OpenClaw 才会在启用技能前检查。"
        "写在别处的 `requires` 不起作用。如果 `metadata:` 这一行里还有冒号，整个值必须写在这一行内，"
        "并且是合法的 JSON5。",
    ),
    failing=[skill(more="requires:\n  bins: [pandoc]\n")],
    passing=[skill(more="metadata:\n  openclaw:\n    requires:\n      bins: [pandoc]\n")],
    profiles=NEEDED_BY_OPENCLAW,
    each_skill=True,
)
def ignored_requires(collection: Collection) -> Iterator[Finding]:
    for found in collection.checked:
        if "requires" in found.frontmatter.head and (problem := _why_requires_is_ignored(found.frontmatter)):
            yield Finding(found.source, problem[0], problem[1])


def _why_requires_is_ignored(frontmatter: Frontmatter) -> tuple[Span, Text] | None:
    metadata = read_metadata(frontmatter)
    if effective_requires(metadata):
        return None
    top_level = frontmatter.entries.get("requires")
    if top_level and _has_content(top_level.value):
        return top_level.key, REQUIRES_MISPLACED.fill(key="requires")
    entry = frontmatter.entry("metadata")
    if entry and metadata is None and "requires" in frontmatter.head[entry.start : entry.end]:
        return entry.key, METADATA_UNREADABLE
    holders = {key: other.value for key, other in frontmatter.entries.items()} | {"metadata": metadata}
    if isinstance(metadata, dict):
        holders |= {f"metadata.{key}": value for key, value in metadata.items()}
    for key, holder in holders.items():
        if isinstance(holder, dict) and _has_content(holder.get("requires")):
            is_in_place = key.removeprefix("metadata.") in MANIFEST_KEYS and "." in key
            is_wrong_shape = is_in_place and not isinstance(holder["requires"], dict)
            text = REQUIRES_NOT_A_MAPPING if is_wrong_shape else REQUIRES_MISPLACED
            return _requires_span(frontmatter, key.partition(".")[0]), text.fill(key=f"{key}.requires")
    return None


def _has_content(value: object) -> bool:
    return any(value.values()) if isinstance(value, dict) else bool(value)


def _requires_span(frontmatter: Frontmatter, top_key: str) -> Span:
    entry = frontmatter.entry(top_key)
    start = max(frontmatter.head.find("requires", entry.start if entry else 0), 0)
    return Span(start, start + len("requires"))


@rule(
    WARNING,
    Text("A skill's name differs from its folder's", "技能名称与文件夹名不一致"),
    Text(
        "OpenClaw knows a skill by its `name`, while people go by the folder. A router row or an agent's `skills` "
        "list that gives the folder's name finds nothing.",
        "OpenClaw 按 `name` 识别技能，而人们看的是文件夹名。路由表或 Agent 的 `skills` 列表若写成文件夹名，"
        "就找不到它。",
    ),
    failing=[skill("minutes", path="skills/notes/SKILL.md")],
    passing=[skill()],
    each_skill=True,
)
def name_mismatch(collection: Collection) -> Iterator[Finding]:
    for found in collection.checked:
        # A repository that is one skill may be checked out under any name.
        if found.frontmatter.name not in ("", found.folder.name) and found.folder is not collection.root:
            text = NAME_MISMATCH.fill(name=found.name, folder=found.folder.name)
            yield Finding(found.source, found.value_span("name"), text)
