"""Chooses the settings that suit a collection, and accepts what the check and `test` find in it today."""

import json
import os
import re
from typing import NamedTuple

from linters.base.errors import LintError
from linters.base.files import read_input
from linters.base.paths import ancestors, display_path, is_inside
from linters.base.source import Source, Span, TextEdit
from linters.base.text import Text, listed
from linters.editing.changes import FileRevision, patch
from linters.editing.proposal import Proposal
from linters.project.collection import Collection
from linters.project.discovery import ROOT_NAME
from linters.project.project import Project, open_project
from linters.project.settings import SETTINGS_FILE, Settings
from linters.project.settings_file import find_settings, read_settings
from linters.routing.cases import judge_by_words, read_suite
from linters.routing.catalog import Catalogs
from linters.rules.baseline import MOST_BYTES, baseline_bytes, relative_path, without_baselined
from linters.rules.diagnostic import Report
from linters.rules.request_results import diagnostics_of, entries_tried
from linters.rules.runner import run_rules

AS_ASKED = Text("Which rules run. `skill-lint rule` lists them.", "决定运行哪些规则，可用 `skill-lint rule` 查看。")
FOLLOWS_CONVENTIONS = Text(
    "Every rule runs, since {following} of {total} skills list both triggers and exclusions.",
    "{total} 个技能中有 {following} 个同时写了触发词和不触发词，所以运行全部规则。",
)
OWN_WORDING = Text(
    "The wording of descriptions is not checked: {following} of {total} skills list both triggers and exclusions.",
    "{total} 个技能中只有 {following} 个同时写了触发词和不触发词，所以不检查描述的写法。",
)
HAS_ROUTER = Text(
    "This profile also keeps the router in step with the skills.", "这个 profile 还会检查路由表与技能是否一致。"
)
ROOTS = Text("Each of these folders is checked as one agent's skills.", "每个文件夹都当作一个 Agent 的技能来检查。")
BUNDLED = Text(
    "The skills point at some that OpenClaw ships: {names}.", "这些技能提到了 OpenClaw 自带的技能：{names}。"
)
INSTALLED_AT = Text(
    "Paths count against the prompt budget. With this, every checkout gives the same result.",
    "路径也占用提示词额度。写明安装位置后，仓库放在哪里检查结果都一样。",
)
BASELINE = Text(
    "The findings that are accepted for now. `skill-lint --no-baseline` shows them.",
    "暂时接受的问题，可用 `skill-lint --no-baseline` 查看。",
)
SETTINGS_KEPT = Text("The settings in {path} stay as they are.", "{path} 中已有的设置保持不变。")
NOT_A_FOLDER = Text(
    "{path} is a file.",
    "{path} 是一个文件。",
    Text("Give --root a folder above skills.", "请给 --root 指定技能的上层文件夹。"),
)
HAS_A_PROFILE = Text(
    "{path} is there already, with the profile `{profile}`. Nothing was changed.",
    "{path} 已经存在，使用的 profile 是 `{profile}`。没有做任何改动。",
    Text("Change `profile` in that file, and run this again.", "请修改该文件中的 `profile` 后重新运行。"),
)
NAME_THE_BASELINE = Text(
    "The baseline's name has no sure place in {path}. Nothing was changed.",
    "无法确定该把基线的文件名写在 {path} 的哪个位置。没有做任何改动。",
    Text(
        "Put `{line}` under `[tool.skill-lint]`, and run this again.",
        "请在 `[tool.skill-lint]` 下写上 `{line}` 后重新运行。",
    ),
)


BASELINE_FILE = "skill-lint-baseline.json"
_USUAL_PLACE = "~/.openclaw/workspace/skills"
_WORDING_RULES = ("description-length", "trigger-count", "exclusions-missing")
_MENDED_BY_A_NEARER_ROOT = ("duplicate-name", "hidden-folder", "folder-depth", "skill-count")
_RULES_FOR_NAMES = ("router-unknown-skill", "related-unknown")


class Adoption(NamedTuple):
    proposal: Proposal
    settings_diff: str
    accepted: Report  # what the baseline does not hold yet
    settings: Settings


class _Choice(NamedTuple):
    key: str
    value: str | bool | list[str]
    reason: Text


def propose_adoption(folder: str, profile: str | None, lang: str) -> Adoption:
    """Settings that are there stay as they are, and at most gain the name of the baseline."""
    folder = os.path.abspath(folder)
    found = find_settings([folder])
    proposal = Proposal(None)
    if found.file and is_inside(folder, found.base):
        if profile not in (None, found.profile):
            raise LintError(HAS_A_PROFILE.fill(path=display_path(found.file), profile=found.profile))
        file = read_input(found.file)
        proposal.notes.append(SETTINGS_KEPT.fill(path=display_path(found.file)))
        if not found.baseline:
            proposal.edit(file, [_naming_the_baseline(file)])
    elif os.path.isfile(folder):
        raise LintError(NOT_A_FOLDER.fill(path=display_path(folder)))
    else:
        file = _new_settings(folder, profile, lang)
        proposal.create(file)
    # With no lines around, since a pyproject.toml holds more than our settings.
    revisions = [change for change in proposal.changes if isinstance(change, FileRevision)]
    settings_diff = "".join(patch(*revision, context=0) for revision in revisions)
    settings = read_settings(proposal.draft(file))
    project = open_project([folder], settings._replace(baseline=None))
    assert settings.baseline
    return Adoption(proposal, settings_diff, _accept(proposal, project, settings.baseline), settings)


def _accept(proposal: Proposal, project: Project, path: str) -> Report:
    report = run_rules(project)
    suite = read_suite(project, set(project.selected_skills))
    if suite.cases or suite.faults:
        catalogs = Catalogs(project)
        report.diagnostics.extend(diagnostics_of(suite, judge_by_words(suite.cases, catalogs), catalogs, "words"))
    data = baseline_bytes(report, path, entries_tried(suite, "words", path))
    if not os.path.lexists(path):
        proposal.create(Source(path, data))
        return report
    earlier = read_input(path, MOST_BYTES)
    new = without_baselined(report, path) if earlier.data else report
    if new.diagnostics or not earlier.data:
        proposal.edit(earlier, [TextEdit(Span(0, len(earlier.text)), data.decode())])
    return new


def _naming_the_baseline(file: Source) -> TextEdit:
    line = f'baseline = "{BASELINE_FILE}"\n'
    header = re.search(r"""(?im)^\s*\[\s*tool\.["']?skill[-_]lint["']?\s*\].*\n""", file.text)
    edit = TextEdit(Span(header.end(), header.end()) if header else Span(0, 0), line)
    if not read_settings(file.edited([edit])).baseline:
        raise LintError(NAME_THE_BASELINE.fill(path=display_path(file.path), line=line.strip()))
    return edit


def _new_settings(folder: str, profile: str | None, lang: str) -> Source:
    path = os.path.join(folder, SETTINGS_FILE)
    blank = Settings(folder, path)
    roots = sorted({root for found in open_project([folder], blank).selected_collections for root in _roots(found)})
    # A declared root is never searched for others, and one above the folder is not ours to name.
    roots = [root for root in roots if root != folder and is_inside(root, folder)]
    roots = [root for root in roots if not any(other != root and is_inside(other, root) for other in roots)]
    project = open_project([folder], blank._replace(roots=tuple(roots)))
    choices = [_Choice("profile", profile, AS_ASKED)] if profile else _profile(project)
    if roots:
        choices.append(_Choice("roots", [relative_path(root, path) for root in roots], ROOTS))
    if bundled := _bundled_names(project):
        choices.append(_Choice("bundled-skills", True, BUNDLED.fill(names=listed(bundled, 3))))
    if not any(os.path.basename(above).startswith((".openclaw", ".qclaw")) for above in ancestors(folder)):
        choices.append(_Choice("installed-at", _USUAL_PLACE, INSTALLED_AT))
    choices.append(_Choice("baseline", BASELINE_FILE, BASELINE))
    lines = (f"# {why.render(lang)}\n{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value, why in choices)
    return Source(path, "\n".join(lines).encode("utf-8", "replace"))


def _roots(collection: Collection) -> set[str]:
    """A folder that is not named `skills` may hold several agents' roots, which shows in skills that get lost."""
    root = collection.root
    if root.name == ROOT_NAME or root.skill_file:
        return {root.path}
    skills = [skill for skill in collection.skills if skill.lost_to != "nested-skill"]
    parents = {os.path.dirname(skill.folder.path) for skill in skills}
    if any(skill.lost_to in _MENDED_BY_A_NEARER_ROOT for skill in skills):
        return parents
    return {os.path.commonpath(list(parents))} if parents else set()


def _profile(project: Project) -> list[_Choice]:
    """The conventions are checked where most skills keep to them, and the router's rules where there is one."""
    collections = project.selected_collections
    lists = [found.phrases(skill) for found in collections for skill in found.checked]
    counts = {"following": sum(bool(found.triggers and found.exclusions) for found in lists), "total": len(lists)}
    if 2 * counts["following"] > counts["total"]:
        return [_Choice("profile", "all", FOLLOWS_CONVENTIONS.fill(**counts))]
    own_wording = OWN_WORDING.fill(**counts)
    if any(found.route_tables for found in collections):
        return [_Choice("profile", "all", HAS_ROUTER), _Choice("ignore", list(_WORDING_RULES), own_wording)]
    return [_Choice("profile", "recommended", own_wording)]


def _bundled_names(project: Project) -> list[str]:
    """The skills that ship with OpenClaw, and that these ones point at."""
    context = project.context
    report = run_rules(Project(context.selection.paths, context.settings._replace(select=_RULES_FOR_NAMES)))
    return sorted({found.subject for found in report.diagnostics} & context.release.bundled)
