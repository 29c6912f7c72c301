"""Rules for what a skill or a role map points at."""

import os
import re
from collections.abc import Iterator
from operator import attrgetter

from linters.base.patterns import lazy_pattern
from linters.base.source import Source
from linters.base.text import Text
from linters.model.markdown.links import broken_links
from linters.model.markdown.mentions import Mention
from linters.model.markdown.related import read_related
from linters.model.names import advise_nearest, name_key
from linters.model.skill import Skill
from linters.project.collection import Collection
from linters.rules.diagnostic import ERROR, WARNING
from linters.rules.examples import role_map, skill
from linters.rules.rule import File, Finding, Option, rule

IS_A_FOLDER = Text(
    "That is a folder's name; the skill in it is named `{actual}`.", "这是文件夹名；其中的技能名为 `{actual}`。"
)
IS_BUNDLED = Text(
    "OpenClaw ships a skill of this name. To count those, set `bundled-skills = true` in skill-lint.toml.",
    "OpenClaw 自带同名技能。要把自带技能算在内，请在 skill-lint.toml 中设置 `bundled-skills = true`。",
)
CORRECT_OR_DECLARE = Text(
    "Correct or remove the name. If the skill lives elsewhere, list it under `external-skills` in skill-lint.toml.",
    "改正或删除这个名称。如果技能位于别处，请在 skill-lint.toml 的 `external-skills` 中列出。",
)
RELATED_UNKNOWN = Text("The related skill `{name}` does not exist", "相关技能 `{name}` 不存在", CORRECT_OR_DECLARE)
ROLE_NAMES_UNKNOWN = Text(
    "ROLE_SKILL_MAP leads to `{name}`, and no skill has that name",
    "ROLE_SKILL_MAP 指向 `{name}`，但没有这个技能",
    CORRECT_OR_DECLARE,
)
BROKEN_LINK = Text(
    "The link's target `{target}` does not exist",
    "链接指向的 `{target}` 不存在",
    Text(
        "Add the file, or correct the path. It starts from the skill's folder.",
        "补上文件或改正路径。路径以技能所在文件夹为起点。",
    ),
)


ELSEWHERE = (
    Option("external-skills", attrgetter("external_skills"), Text("Skills that live elsewhere", "位于别处的技能")),
    Option(
        "bundled-skills",
        attrgetter("bundled_skills"),
        Text("Count those that OpenClaw ships", "把 OpenClaw 自带的技能算在内"),
    ),
    Option("extra-dirs", attrgetter("extra_dirs"), Text("More folders of skills", "其他技能文件夹")),
)


_SAYS_WHAT_IT_IS = lazy_pattern(
    r"[`*]* ?\((?:MCP|(?:sub)?agent|tool|built|community|upstream|third|external|personal|global|[\w-]+-skills\))"
    r"|: \[[^\]\n]{0,200}\](?!\()"
)
_ENDS_A_PHRASE = r"[A-Za-z] [a-z]+ and [a-z]+\Z"  # as in "quick sums and checks"
_HOSTS = (".claude", ".opencode", ".github")
_MARKS_OF_A_WORKSPACE = ("SOUL.md", "IDENTITY.md", ".git")
_OTHER_KINDS = ("agents", "agent", "commands", "command")


def _is_part_of_a_path(mention: Mention, text: str, collection: Collection) -> bool:
    """A path goes by the folder's name, and may pass through one that only groups skills."""
    if text.startswith("/SKILL.md", mention.span.end):
        return collection.recognises(mention.name)
    return mention.name == "skills" or text.endswith("/", 0, mention.span.start)


def _folders_of_other_kinds(root: str) -> list[str]:
    """Those of agents and commands: beside the root, and in each host's folder of the same project."""
    beside = os.path.dirname(root)
    project = os.path.dirname(beside) if os.path.basename(beside).startswith(".") else beside
    homes = dict.fromkeys([beside, *(os.path.join(project, host) for host in _HOSTS)])
    return [os.path.join(home, kind) for home in homes if os.path.isdir(home) for kind in _OTHER_KINDS]


def _is_something_else(mention: Mention, source: Source, collection: Collection) -> bool:
    name, root = mention.name, collection.root.path
    if name.isdecimal() or name.startswith("mcp__") or _SAYS_WHAT_IT_IS.match(source.text, mention.span.end):
        return True
    group = os.path.join(root, name, "")
    folders = (os.path.dirname(source.path), *_folders_of_other_kinds(root))
    return any(os.path.exists(os.path.join(folder, f"{name}.md")) for folder in folders) or (
        os.path.isdir(group)
        and (any(folder.startswith(group) for folder in collection.skill_folders) or _is_a_submodule(group))
    )


def _is_a_submodule(folder: str) -> bool:
    """A plain clone leaves the folder of one empty."""
    return os.access(folder, os.R_OK) and not os.listdir(folder)


def _is_in_another_plugin(name: str, collection: Collection) -> bool:
    """The plugins of one repository are installed side by side, as the roots of several agents are not."""
    name = name_key(name)
    if name in collection.by_folder or name not in collection.folder_names_of_run:
        return False
    home = os.path.dirname(collection.root.path)
    is_an_agents = os.path.basename(home).startswith((".", "workspace")) or os.path.dirname(home).endswith("agents")
    stands_alone = is_an_agents or any(os.path.exists(os.path.join(home, mark)) for mark in _MARKS_OF_A_WORKSPACE)
    return not stands_alone or os.path.isdir(os.path.join(home, ".claude-plugin"))


def is_unknown(mention: Mention, source: Source, collection: Collection) -> bool:
    """Whether no skill has the name, and it is not that of a family of skills, a tool, a command or a page."""
    name, text = mention.name, source.text
    if collection.knows(name) or text.startswith("*`", mention.span.end):
        return False
    if text.startswith("/", mention.span.end) and _is_part_of_a_path(mention, text, collection):
        return False
    if _is_something_else(mention, source, collection) or _is_in_another_plugin(name, collection):
        return False
    if text.endswith(("`/", "`@"), 0, mention.span.start):
        mark = text[mention.span.start - 2 : mention.span.start]
    elif ":" in name:
        mark = f"`{name.rpartition(':')[0]}:"
    else:
        return True
    # `/ship` and `plugin:ship` are a host's, unless the page writes the skills that are here in that way too.
    names = set(re.findall(rf"{re.escape(mark)}([\w-]+)", text))
    return 2 * sum(map(collection.knows, names)) >= len(names)


def unknown_skill(problem: Text, name: str, collection: Collection) -> Text:
    """Fills in a message about a name that no skill has, with the most useful next step."""
    text = problem.fill(name=name)
    if found := collection.by_folder.get(name_key(name)):
        return text.advise(IS_A_FOLDER.fill(actual=found.name))
    if name in collection.context.release.bundled:
        return text.advise(IS_BUNDLED)
    return advise_nearest(text, name, collection.by_name)


@rule(
    WARNING,
    Text("A Related Skills entry does not exist", "“相关技能”中列出的技能不存在"),
    Text(
        "Entries are read from the line, list or table that follows `Related Skills` or `相关技能`. Declare skills "
        "that live elsewhere as for `router-unknown-skill`.",
        "条目取自 `相关技能` 或 `Related Skills` 之后的那一行、列表或表格。位于别处的技能，"
        "声明方法同 `router-unknown-skill`。",
    ),
    failing=[skill(body="Related Skills: slides\n")],
    passing=[skill(body="Related Skills: slides\n"), skill("slides")],
    each_skill=True,
    options=ELSEWHERE,
)
def related_unknown(collection: Collection) -> Iterator[Finding]:
    for found in collection.checked:
        mentions = read_related(found.source, found.frontmatter.body_start, collection.recognises)
        # Words with capitals are mostly a topic or a label, unless the list writes skills that are here so too.
        writes_titles = any(name != name.lower() and collection.knows(name) for name, _ in mentions)
        for name, span in mentions:
            is_a_label = re.search(r"\.|[a-z][A-Z]", name) or (name != name.lower() and not writes_titles)
            is_prose = is_a_label or re.search(_ENDS_A_PHRASE, found.source.text[max(span.start - 40, 0) : span.end])
            if not is_prose and is_unknown(Mention(name, span), found.source, collection):
                yield Finding(found.source, span, unknown_skill(RELATED_UNKNOWN, name, collection), name)


@rule(
    ERROR,
    Text("ROLE_SKILL_MAP names a skill that does not exist", "ROLE_SKILL_MAP 指向不存在的技能"),
    Text(
        "The engine would fail when it starts that role. Name the Python, JSON or YAML file with `--role-map` or "
        "the `role-map` setting. It is parsed, never run. A program looks these names up, so they must be exact.",
        "引擎启动该角色时会出错。用 `--role-map` 或设置 `role-map` 指定 Python、JSON 或 YAML 文件；"
        "文件只会被解析，不会被运行。这些名称由程序查找，必须完全一致。",
    ),
    failing=[skill(), *role_map("minutes")],
    passing=[skill(), *role_map("notes")],
    options=(Option("role-map", attrgetter("role_map"), Text("The file that holds the map", "含有该映射的文件")),),
)
def role_map_unknown(collection: Collection) -> Iterator[Finding]:
    context = collection.context
    # The map belongs to the whole run, so it is checked once, with the largest collection.
    if not context.role_map or not collection.is_largest:
        return
    skills = [found for other in collection.peers for found in other.skills]
    names = {name for found in skills for name in (found.name, found.folder.name)}
    names.update(skill.name for root in context.settings.roots for skill in context.loaded_from(root))
    for role, name, _, span in context.role_map.entries:
        if name not in names and name_key(name) not in context.external_names:
            text = unknown_skill(ROLE_NAMES_UNKNOWN, name, collection)
            yield Finding(context.role_map.source, span, text, f"{role}: {name}", involves=None)


@rule(
    WARNING,
    Text("A link leads to a file that does not exist", "链接指向不存在的文件"),
    Text(
        "The agent follows a skill's links for the detail. Relative links and images are checked from the skill's "
        "folder, and so is a name with no extension, such as `LICENSE`. Web addresses, absolute paths and code samples "
        "are not.",
        "Agent 会顺着技能里的链接去读细节。相对路径的链接、图片，以及 `LICENSE` 这类没有扩展名的名称，"
        "都以技能所在文件夹为起点检查；网址、绝对路径和代码示例不检查。",
    ),
    failing=[skill(body="Use [the template](template.md).\n")],
    passing=[skill(body="Use [the template](template.md).\n"), File("skills/notes/template.md", "# Minutes\n")],
    each_skill=True,
)
def broken_link(collection: Collection) -> Iterator[Finding]:
    for found in collection.checked:
        broken = list(broken_links(found.source, found.frontmatter.body_start))
        # A link to a skill that does not exist is reported by the rule for its router row or Related Skills entry.
        reported = _unknown_names_in(found, collection) if any("../" in target for target, _ in broken) else set()
        for target, span in broken:
            if reported.isdisjoint(target.split("/")):
                yield Finding(found.source, span, BROKEN_LINK.fill(target=target), target)


def _unknown_names_in(found: Skill, collection: Collection) -> set[str]:
    mentions = read_related(found.source, found.frontmatter.body_start, collection.recognises)
    if found is collection.router:
        mentions += [mention for route in collection.routes for mention in route.skills]
    return {name for name, _ in mentions if not collection.knows(name)}
