"""Rules for the skills that OpenClaw goes without, or reads as garbage."""

import os
from collections.abc import Iterator
from functools import partial
from operator import attrgetter

from linters.base.paths import ancestors
from linters.base.source import FILE_START, Source, Span, clean
from linters.base.text import Text, listed
from linters.model.skill import Skill
from linters.openclaw.releases import SKILL_FILE
from linters.openclaw.skills.frontmatter import BLANK_BEFORE_FENCE, NO_OPENING_FENCE
from linters.project.collection import Collection
from linters.project.discovery import ROOT_NAME
from linters.project.loader import SAVE_AS_UTF8, WRONG_FILE_NAME
from linters.rules.diagnostic import ERROR, WARNING
from linters.rules.examples import numbered, skill
from linters.rules.repairs import Fix, add_opening_fence, drop_blank_start, quote_broken_values, rename_file
from linters.rules.rule import NEEDED_BY_OPENCLAW, File, Finding, Option, rule

NOT_LOADED = Text("OpenClaw does not load this skill: {cause}", "OpenClaw 不会加载这个技能：{cause}")
NOT_LOADED_WITH_OTHERS = Text(
    "OpenClaw does not load {count} skills ({names}): {cause}", "OpenClaw 不会加载 {count} 个技能（{names}）：{cause}"
)
NAME_NEEDS_LENIENT_DISK = Text(
    "`{name}` loads on this disk, which ignores letter case, but not on Linux",
    "`{name}` 在不区分大小写的本机磁盘上能加载，在 Linux 上则不能",
    WRONG_FILE_NAME.advice,
)
NOT_UTF8 = Text(
    "The file is not UTF-8 (GBK or “ANSI”, perhaps), so OpenClaw reads garbled text from here on",
    "文件不是 UTF-8 编码（可能是 GBK 或“ANSI”），OpenClaw 从这里起读到的是乱码",
    SAVE_AS_UTF8,
)
DAMAGED = Text(
    "The file is UTF-8, but has damaged characters, which OpenClaw cannot read. This is the first",
    "文件是 UTF-8 编码，但有损坏的字符，OpenClaw 无法读出它们。这是第一处",
    Text(
        "Type them again, or restore an earlier copy. Saving the file as UTF-8 does not bring them back.",
        "请重新输入这些字符，或还原之前的副本。另存为 UTF-8 无法恢复它们。",
    ),
)
NESTED_ON_PURPOSE = Text(
    "OpenClaw does not load this as a skill of its own; only the skill around it, which names it, leads to it",
    "OpenClaw 不会把它当作独立的技能加载；只有写到它的外层技能会读取它",
    Text(
        "If it is only a page of that skill, give it another name, such as `guide.md`. If not, move its folder out.",
        "如果它只是外层技能的一个页面，请换个文件名，如 `guide.md`；否则请把它的文件夹移出来。",
    ),
)
RENAME_OR_PART_ROOTS = Text(
    "Give one of the two another name. If their folders belong to different agents, list each under `roots` in "
    "skill-lint.toml.",
    "给其中一个改名。如果两个文件夹属于不同的 Agent，请在 skill-lint.toml 的 `roots` 中分别列出。",
)
MAY_BE_SHADOWED = Text(
    "`{name}` is a duplicate name: if one agent gets both folders, {other} takes this skill's place",
    "名称 `{name}` 重复：如果两个文件夹给同一个 Agent 使用，{other} 会取代这个技能",
    RENAME_OR_PART_ROOTS,
)


_cause_of_loss = partial(rule, ERROR, profiles=NEEDED_BY_OPENCLAW, kind_of="not-loaded")


def _lost(collection: Collection, rule_name: str) -> list[Skill]:
    return [found for found in collection.selected if found.lost_to == rule_name]


def _loss_finding(lost: Skill, fix: Fix | None = None) -> Finding:
    assert lost.loss
    cause = lost.loss.cause
    return Finding(lost.source, lost.loss.span, NOT_LOADED.fill(cause=cause).advised_as(cause), fix=fix)


@rule(
    ERROR,
    Text("OpenClaw drops the file", "OpenClaw 会丢弃这个文件"),
    Text(
        "A skill needs frontmatter that starts on the first line, is valid YAML 1.2 and has a description, in a "
        "regular file that OpenClaw may open. Otherwise the agent never learns of it, and `openclaw skills check` "
        "still exits with 0. The message names the cause. `--fix` quotes a value that breaks the YAML, adds a "
        "missing opening fence, and drops blank lines before it.",
        "技能必须是 OpenClaw 能打开的普通文件，文件头从第一行开始、是合法的 YAML 1.2，并且有 description。"
        "否则 Agent 根本不知道它的存在，而 `openclaw skills check` 仍以 0 退出。提示信息会说明原因。"
        "`--fix` 会给破坏 YAML 的值加引号，补上缺少的开头分隔线，并删除它之前的空行。",
    ),
    failing=[skill(more="usage: Say: tidy my notes\n")],
    passing=[skill(more='usage: "Say: tidy my notes"\n')],
    profiles=NEEDED_BY_OPENCLAW,
)
def not_loaded(collection: Collection) -> Iterator[Finding]:
    for lost in _lost(collection, "not-loaded"):
        fault = lost.frontmatter.fault
        if fault and fault.cause is BLANK_BEFORE_FENCE:
            yield _loss_finding(lost, drop_blank_start(lost))
        elif fault and fault.cause is NO_OPENING_FENCE:
            yield _loss_finding(lost, add_opening_fence(lost))
        else:
            yield _loss_finding(lost, quote_broken_values(lost) if lost.frontmatter.yaml_fault else None)


@_cause_of_loss(
    Text("The file is not named exactly SKILL.md", "文件名不是 SKILL.md"),
    Text(
        "OpenClaw opens only `SKILL.md`. `skill.md` works on Windows and macOS and vanishes on Linux; "
        "`SKILL.md.txt` works nowhere. `--fix` renames the file.",
        "OpenClaw 只打开 `SKILL.md`。`skill.md` 在 Windows 和 macOS 上可用，到了 Linux 就会消失；"
        "`SKILL.md.txt` 在哪里都不可用。`--fix` 会改好文件名。",
    ),
    failing=[skill(path="skills/notes/skill.md")],
    passing=[skill()],
)
def file_name(collection: Collection) -> Iterator[Finding]:
    for lost in _lost(collection, "file-name"):
        yield _loss_finding(lost, rename_file(lost))
    for found in collection.checked:
        if found.folder.skill_file != SKILL_FILE:
            text = NAME_NEEDS_LENIENT_DISK.fill(name=found.folder.skill_file)
            yield Finding(found.source, FILE_START, text, fix=rename_file(found))


@_cause_of_loss(
    Text("A skill lies inside another skill", "技能嵌套在另一个技能里"),
    Text(
        "OpenClaw stops descending at the first folder that has a SKILL.md, even a broken one. Where the outer "
        "skill names the inner one's folder, and so reads it on purpose, this is only a warning.",
        "OpenClaw 遇到第一个含有 SKILL.md 的文件夹就不再深入，即使那个文件有错。"
        "如果外层技能写到了内层的文件夹，说明是有意读取它，则只给出警告。",
    ),
    failing=[skill(), skill("agenda", path="skills/notes/agenda/SKILL.md")],
    passing=[skill(), skill("agenda")],
)
def nested_skill(collection: Collection) -> Iterator[Finding]:
    nested = _lost(collection, "nested-skill")
    by_folder = {found.folder.path: found for found in collection.skills} if nested else {}
    for lost in nested:
        outer = [by_folder[path] for path in ancestors(os.path.dirname(lost.folder.path)) if path in by_folder]
        if any(_names_folder(found, lost.folder.path) for found in outer):
            yield Finding(lost.source, FILE_START, NESTED_ON_PURPOSE, softened=True)
        else:
            yield _loss_finding(lost)


def _names_folder(found: Skill, inner: str) -> bool:
    path = os.path.relpath(inner, found.folder.path).replace(os.sep, "/")
    return os.fsencode(path if "/" in path else f"{path}/") in found.source.data


@_cause_of_loss(
    Text("A skill lies in a hidden folder", "技能位于隐藏文件夹中"),
    Text(
        "Below a skills root, OpenClaw skips every folder whose name starts with a dot.",
        "在技能根目录之下，OpenClaw 会跳过所有以点开头的文件夹。",
    ),
    failing=[skill(path="skills/.drafts/notes/SKILL.md")],
    passing=[skill(path="skills/drafts/notes/SKILL.md")],
)
def hidden_folder(collection: Collection) -> Iterator[Finding]:
    return map(_loss_finding, _lost(collection, "hidden-folder"))


@_cause_of_loss(
    Text("A skill lies too many folders deep", "技能所在的文件夹层级太深"),
    Text(
        "2026.9.6 looks 6 folders below a root, or 2 below one of `extraDirs` that is not named `skills`. "
        "2026.5.7 looks 2 below any root.",
        "2026.9.6 在根目录下查找 6 层；对名称不是 `skills` 的 `extraDirs` 目录只查找 2 层。2026.5.7 一律只查找 2 层。",
    ),
    failing=[skill(path="skills/a/b/c/d/e/f/notes/SKILL.md")],
    passing=[skill(path="skills/office/notes/SKILL.md")],
)
def folder_depth(collection: Collection) -> Iterator[Finding]:
    return map(_loss_finding, _lost(collection, "folder-depth"))


@_cause_of_loss(
    Text("A root holds more skills than OpenClaw loads", "根目录中的技能超过 OpenClaw 的加载上限"),
    Text(
        "OpenClaw loads the first 200 skills of a root, in order of path, and looks at the first 300 folders inside "
        "any one folder. The diagnostic stands on the first skill that is lost; `--format json` shows them all.",
        "OpenClaw 按路径顺序加载一个根目录的前 200 个技能，且每个文件夹下只查看前 300 个子文件夹。"
        "提示标在第一个丢失的技能上；`--format json` 会列出全部。",
    ),
    failing=[numbered(201)],
    passing=[numbered(200)],
)
def skill_count(collection: Collection) -> Iterator[Finding]:
    excludes = collection.context.selection.excludes
    lost = [found for found in collection.skills if found.lost_to == "skill-count"]
    lost = [found for found in lost if not excludes(found.path)]
    if lost and lost[0].loss:
        cause = lost[0].loss.cause
        text = NOT_LOADED_WITH_OTHERS.fill(count=len(lost), names=listed([s.name for s in lost]), cause=cause)
        yield Finding(lost[0].source, FILE_START, text.advised_as(cause), str(len(lost)), involves=None)


@_cause_of_loss(
    Text("The file is over 256,000 bytes", "文件超过 256,000 字节"),
    Text(
        "OpenClaw does not read a larger SKILL.md at all. Files beside it may be of any size.",
        "SKILL.md 超过这个大小，OpenClaw 就完全不读。同一文件夹里的其他文件不受此限。",
    ),
    failing=[skill()._replace(padding=256_000)],
    passing=[skill(), File("skills/notes/references/detail.md", padding=256_000)],
)
def file_size(collection: Collection) -> Iterator[Finding]:
    return map(_loss_finding, _lost(collection, "file-size"))


@_cause_of_loss(
    Text("Two skills of one root have the same name", "同一根目录下有两个技能同名"),
    Text(
        "OpenClaw keeps the one whose path sorts last. This often follows from copying a skill's folder. Where the "
        "two lie in different folders, and the root is only a guess or too large for one agent, each folder may be a "
        "root of its own, so this is only a warning.",
        "OpenClaw 只保留路径排序靠后的那个。复制技能文件夹后忘记改名时常会这样。"
        "如果两个技能在不同的文件夹里，而根目录只是推测出来的或大到一个 Agent 装不下，"
        "它们可能分属不同的 Agent，因此只给出警告。",
    ),
    failing=[skill(), skill(path="skills/notes-copy/SKILL.md")],
    passing=[skill(), skill("notes-copy")],
    options=(
        Option("roots", attrgetter("roots"), Text("The folders that are roots of their own", "各自作为根目录的文件夹")),
    ),
)
def duplicate_name(collection: Collection) -> Iterator[Finding]:
    shadowed = [found for found in collection.skills if found.lost_to == "duplicate-name"]
    winners = {found.name: found for found in collection.skills if found.loads} if shadowed else {}
    for lost in shadowed:
        winner = winners[lost.name]
        finding = _loss_finding(lost)._replace(involves=(winner.path,))
        if os.path.dirname(lost.folder.path) == os.path.dirname(winner.folder.path):
            yield finding
        elif _is_surely_one_root(collection):
            yield finding._replace(text=finding.text.advise(RENAME_OR_PART_ROOTS))
        else:
            other = os.path.relpath(winner.path, collection.root.path).replace(os.sep, "/")
            yield finding._replace(text=MAY_BE_SHADOWED.fill(name=lost.name, other=other), softened=True)


def _is_surely_one_root(collection: Collection) -> bool:
    """A `skills` folder is one, unless it holds more than an agent could load, as a registry's does."""
    is_loadable = len(collection.skills) <= collection.context.limits.skills_per_root
    return collection.root.path in collection.settings.roots or (collection.root.name == ROOT_NAME and is_loadable)


@rule(
    ERROR,
    Text("The file is not UTF-8 text", "文件不是 UTF-8 文本"),
    Text(
        "OpenClaw reads every skill as UTF-8. One saved as GBK loads, with its Chinese turned to garbage. One saved "
        "as UTF-16 does not load.",
        "OpenClaw 一律按 UTF-8 读取技能。存成 GBK 的文件能加载，但中文全是乱码；存成 UTF-16 的文件无法加载。",
    ),
    failing=[skill(description="整理会议纪要。")._replace(encoding="gbk")],
    passing=[skill(description="整理会议纪要。")],
    profiles=NEEDED_BY_OPENCLAW,
)
def not_utf8(collection: Collection) -> Iterator[Finding]:
    yield from map(_loss_finding, _lost(collection, "not-utf8"))
    for found in collection.selected:
        if found.invalid_byte is not None and found.loads:
            start = len(clean(found.source.data[: found.invalid_byte].decode()))
            yield Finding(found.source, Span(start, start + 1), DAMAGED if _is_mostly_utf8(found) else NOT_UTF8)


def _is_mostly_utf8(found: Skill) -> bool:
    """In another encoding, few of the characters outside ASCII happen to be valid."""
    wide = [character for character in found.source.text if not character.isascii()]
    return 4 * wide.count("\ufffd") < len(wide)


@rule(
    WARNING,
    Text("A folder cannot be searched for skills", "无法在某个文件夹中查找技能"),
    Text(
        "The folder may not be read, is a symbolic link in a loop, or is more than 64 levels deep. Whatever it "
        "holds is not checked.",
        "该文件夹没有读取权限、是构成循环的符号链接，或深度超过 64 层。其中的内容不会被检查。",
    ),
    failing=[skill(), File("skills/all", link_to=".")],
    passing=[skill()],
    profiles=NEEDED_BY_OPENCLAW,
)
def folder_unreadable(collection: Collection) -> Iterator[Finding]:
    for folder in collection.root.tree():
        if folder.trouble:
            yield Finding(Source(folder.path, b""), FILE_START, folder.trouble)
