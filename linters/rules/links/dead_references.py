"""The rule for names and paths that lead to no skill, in any page or script."""

import os
import re
from collections.abc import Iterator

from linters.base.source import Source, line_at
from linters.base.text import Text
from linters.model.markdown.mentions import Mention
from linters.model.named_skills import is_meant
from linters.model.shipped_files import SCRIPT_EXTENSIONS, is_page, is_script, text_files_of
from linters.model.skill import Skill
from linters.model.written_paths import WrittenPath
from linters.project.collection import Collection
from linters.project.references import Form, Reference, references_in
from linters.rules.content.words import around
from linters.rules.diagnostic import WARNING
from linters.rules.examples import skill
from linters.rules.links.references import CORRECT_OR_DECLARE, ELSEWHERE, is_unknown, unknown_skill
from linters.rules.rule import DEAD_NAMES, File, Finding, rule

NAMES_UNKNOWN = Text(
    "This sends the agent to `{name}`, and no skill has that name",
    "这里让 Agent 使用 `{name}`，但没有这个技能",
    CORRECT_OR_DECLARE,
)
PATH_TO_UNKNOWN = Text(
    "This path leads into `{name}`, and no skill has that folder",
    "这个路径指向 `{name}`，但没有哪个技能在这个文件夹里",
    CORRECT_OR_DECLARE,
)
IS_ITS_OWN = Text(
    "This skill has that file itself. Correct the folder's name, or start a page's path with `{{baseDir}}`.",
    "这个文件就在本技能里。请改正文件夹名；页面里的路径也可以用 `{{baseDir}}` 开头。",
)
PATH_TO_NOTHING = Text(
    "The skill in `{name}` has no `{path}`",
    "`{name}` 里的技能没有 `{path}`",
    Text("Add the file, or correct the path.", "补上文件或改正路径。"),
)

# What a skill ships, as against what it writes while it runs.
_SHIPPED = rf"SKILL\.md|references?/.+\.md|(?:(?:scripts|bin)/.*)?[^/]+\.(?:{'|'.join(SCRIPT_EXTENSIONS)})"
# Their names and paths are samples, or history.
_IS_NO_INSTRUCTION = (
    r"(?i)(?:^|[/_.-])(?:tests?|spec|evals?|examples?|fixtures?|templates?|readme|changelog|archived?)[/_.-]"
)
_LEADS_TO_A_ROOT = r"(?:^|^\.|^\$\w+|\}|\.(?:openclaw|qclaw|agents|claude|codex)|workspace[\w-]*|clawd)[/\\]*\Z"
# In a script, a comment is not run, and a quoted path alone on its line is an item of data.
_INERT_LINE = r"""\s*(?:#|//|\*|["'][^\s"']+["'],$)"""
_LOOKS_FIRST = r"(?i)exists|is_?file|\[ -[efx] |candidates"  # a script that copes without the file
_STAND_IN_FILE = r"(?:^|/)(?:(?:script|file)[-_]?name|(?:my|your)[-_]\w+|foo|xxx?)\.\w+$"
_GIVES_ANOTHER_WAY = r"\bor (?:use |call )?(?:the )?\W*\0|\0\W*(?:skill|技能) ?(?:or\b|或)"
_AROUND = 400
_SAYS_TO_READ = r"(?i)\b(?:read|see|load|follow)\b|\]\(|读|参见|加载"
_RUNS_FETCH = "Run `python3 skills/fetch/scripts/get.py`.\n"


@rule(
    WARNING,
    Text("A page or script refers to a skill that does not exist", "页面或脚本引用了不存在的技能"),
    Text(
        "The agent or the script fails at that step. This often follows from renaming or deleting a skill by hand. "
        "The rule reads a skill's file, its scripts and the pages that it names, for paths into a skill's folder, "
        "such as `skills/fetch/get.py` or `../fetch/SKILL.md`. In pages it also reads sentences such as “use the "
        "`fetch` skill”, and in SKILL.md alone, tables and lists of skills. Stand-ins, examples, tests and skills that "
        "are called optional pass. A name is reported once for each skill. Declare skills that live elsewhere as for "
        "`router-unknown-skill`.",
        "Agent 或脚本会在这一步失败，手动给技能改名或删除技能后常会这样。本规则在技能文件、它的脚本和它写到的页面中"
        "查找指向技能文件夹的路径，如 `skills/fetch/get.py`、`../fetch/SKILL.md`；在页面中还会读取"
        "“使用 `fetch` 技能”这样的句子，技能表格和列表则只在 SKILL.md 中读取。"
        "占位名、示例、测试和注明可选的技能不报告。"
        "同一个名称在每个技能中只报告一次。位于别处的技能，声明方法同 `router-unknown-skill`。",
    ),
    failing=[skill(body=_RUNS_FETCH)],
    passing=[skill(body=_RUNS_FETCH), skill("fetch"), File("skills/fetch/scripts/get.py", 'print("got")\n')],
    profiles=DEAD_NAMES,
    yields_to="broken-link",
    each_skill=True,
    options=ELSEWHERE,
)
def dead_reference(collection: Collection) -> Iterator[Finding]:
    for found in collection.checked:
        seen = set()
        for source in _instructions_of(found):
            for reference in references_in(source, found, collection):
                finding = _finding(reference, source, found, collection)
                if finding and finding.subject not in seen:
                    seen.add(finding.subject)
                    if not _has_its_own_rule(reference, source, found, collection):
                        yield finding


def _instructions_of(found: Skill) -> Iterator[Source]:
    """Its own file, its scripts, and the pages that it names."""
    yield found.source
    for source in text_files_of(found):
        inner = source.path.removeprefix(found.folder.path).replace(os.sep, "/")
        is_read = is_page(source.path) and os.path.basename(inner) in found.source.text
        if (is_read or is_script(source.path)) and not re.search(_IS_NO_INSTRUCTION, inner):
            yield source


def _has_its_own_rule(reference: Reference, source: Source, owner: Skill, collection: Collection) -> bool:
    is_in_router = owner is collection.router and reference.form is not Form.PATH
    return source.path == owner.path and (is_in_router or reference.form is Form.RELATED)


def _finding(reference: Reference, source: Source, owner: Skill, collection: Collection) -> Finding | None:
    name = reference.name
    if reference.written is None:
        # A table in a side page is more often a survey of other people's work than a router.
        is_survey = reference.form is Form.ROUTE and source.path != owner.path
        if is_survey or not is_dead_name(reference, source, owner, collection):
            return None
        return Finding(source, reference.span, unknown_skill(NAMES_UNKNOWN, name, collection), name)
    if not (_is_dead_path(reference, collection) and _is_followed(reference, reference.written, source, owner)):
        return None
    span = reference.written.span
    if reference.folder in collection.skill_folders:
        text = PATH_TO_NOTHING.fill(name=name, path=reference.inside)
        return Finding(source, span, text, f"{name}/{reference.inside}")
    is_own = reference.inside != "SKILL.md" and os.path.exists(os.path.join(owner.folder.path, reference.inside))
    text = PATH_TO_UNKNOWN.fill(name=name)
    return Finding(source, span, text.advise(IS_ITS_OWN) if is_own else text, name)


def is_dead_name(reference: Reference, source: Source, owner: Skill, collection: Collection) -> bool:
    """Every name in the router's own tables must exist. Elsewhere the benefit of the doubt goes to the author."""
    name = reference.name
    if not is_unknown(Mention(name, reference.span), source, collection) or _is_its_own_part(name, owner):
        return False
    if collection.router and source.path == collection.router.path and reference.span in collection.route_spans:
        return not _is_a_remark(reference, source.text)
    is_plain = re.fullmatch(r"[a-z][a-z0-9-]*", name) and is_meant(source.text, Mention(name, reference.span))
    before, after = around(source.text, *reference.span, 20)
    is_one_way = reference.form is Form.SENTENCE and re.search(_GIVES_ANOTHER_WAY, f"{before}\0{after}")
    return bool(is_plain and not is_one_way) and not _lives_elsewhere(name, collection)


def _is_a_remark(reference: Reference, text: str) -> bool:
    """A cell may hold more than names: a request in quotes, a link within the page, or words beside a name."""
    before, after = around(text, *reference.span, 200)
    before, after = before.rpartition("|")[2], after.partition("|")[0]
    if after.startswith("](#") or ("-" not in reference.name and before.endswith((", ", "+ ", '"', "“", "「"))):
        return True
    is_beside_code = "`" in before + after and before.count("`") % 2 == 0 and not after.startswith("](")
    return is_beside_code and not before.rstrip(" *").endswith((",", "、", "/", "+", "→"))


def _is_its_own_part(name: str, owner: Skill) -> bool:
    """A large skill may call its own pages, scripts and folders skills."""
    inner = (source.path.removeprefix(owner.folder.path) for source in text_files_of(owner))
    is_a_folder = os.path.isdir(os.path.join(owner.folder.path, name))
    return is_a_folder or any(name in os.path.splitext(path)[0].split(os.sep) for path in inner)


def _is_followed(reference: Reference, path: WrittenPath, source: Source, owner: Skill) -> bool:
    """Whether the agent or a script would go there, and look in this collection."""
    text, start = source.text, reference.span.start
    if path.is_from_root:
        # A bare path to a SKILL.md is more often where one is to be written.
        before = text[max(start - 80, 0) : start].rpartition("\n")[2]
        is_read = reference.inside != "SKILL.md" or re.search(_SAYS_TO_READ, before)
        is_ours = bool(is_read and re.search(_LEADS_TO_A_ROOT, path.lead)) and "skill" not in owner.folder.name
    else:
        is_ours = (
            reference.inside.startswith(("SKILL.md", "reference", "scripts/")) and "plugin" not in path.lead.lower()
        )
    line, nearby = text[slice(*line_at(text, start))], text[max(start - _AROUND, 0) : start + _AROUND]
    if is_page(source.path):
        is_inert = line.lstrip().startswith(("//", '"'))
    else:
        is_inert = bool(re.match(_INERT_LINE, line) or re.search(_LOOKS_FIRST, nearby))
    is_a_stand_in = re.search(_STAND_IN_FILE, reference.inside)
    return is_ours and not (is_inert or is_a_stand_in) and is_meant(text, Mention(reference.name, reference.span))


def _is_dead_path(reference: Reference, collection: Collection) -> bool:
    if not re.fullmatch(_SHIPPED, reference.inside) or os.path.exists(os.path.join(reference.folder, reference.inside)):
        return False
    if reference.folder in collection.skill_folders:
        return True
    if reference.name.startswith(".") or reference.name in ("scripts", "references", "assets", "bin", "lib"):
        return False
    return not (collection.knows(reference.name) or _lives_elsewhere(reference.name, collection))


def _lives_elsewhere(name: str, collection: Collection) -> bool:
    """OpenClaw ships it, or another root of the repository has such a folder."""
    return name in collection.context.release.bundled or name in collection.folder_names_of_run
