"""Runs the rules over a project, and turns their findings into diagnostics."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from linters.base.secrets.masking import mask_secrets, mask_values
from linters.base.source import line_at
from linters.model.shipped_files import SKILLS_AT_HAND
from linters.project.collection import Batch, Collection
from linters.project.project import Project
from linters.project.selection import Selection
from linters.rules import RULES, active_rules
from linters.rules.baseline import without_baselined
from linters.rules.diagnostic import WARNING, CheckedSkill, Diagnostic, Report
from linters.rules.parallel import START_METHOD, map_in_processes, process_count
from linters.rules.repairs import is_harmless
from linters.rules.rule import Finding, Rule
from linters.rules.suppression import Suppressions, read_directives

# With fewer skills, a process takes longer to start than it saves.
_SKILLS_PER_PROCESS = 250 if START_METHOD == "fork" else 1000
_SKILLS_PER_TASK = 100
_RANK = {name: rank for rank, name in enumerate(RULES)}


class _Part(NamedTuple):
    """Work on one collection."""

    collection: int
    size: int  # in skills
    skills: slice  # of the selected ones, for the rules that judge each by itself
    compares: bool  # whether it runs the other rules too


def run_rules(project: Project, jobs: int = 1) -> Report:
    """The report is the same for any number of processes. With 0, the number suits the cores and the work."""
    parts = list(_parts(project))
    processes = process_count(jobs, sum(part.size for part in parts) // _SKILLS_PER_PROCESS)
    reports = map_in_processes(partial(_check_task, project), _tasks(parts), processes)
    diagnostics = [found for report in reports for found in report.diagnostics]
    diagnostics.sort(key=lambda found: (found.path, found.line, found.column, _RANK[found.rule]))
    report = Report(sorted(skill for report in reports for skill in report.skills), diagnostics)
    baseline = project.context.settings.baseline
    return without_baselined(report, baseline) if baseline else report


def _parts(project: Project) -> Iterator[_Part]:
    """A small collection is loaded by the process that checks it. A large one is loaded here, for all to share."""
    for number, collection in enumerate(project.collections):
        size = sum(bool(folder.skill_file) for folder in collection.root.tree())
        if size <= 2 * _SKILLS_PER_TASK:
            yield _Part(number, size, slice(None), compares=True)
            continue
        yield _Part(number, 0, slice(0), compares=True)
        for first in range(0, len(collection.selected), _SKILLS_PER_TASK):
            skills = slice(first, first + _SKILLS_PER_TASK)
            yield _Part(number, len(collection.selected[skills]), skills, compares=False)


def _tasks(parts: list[_Part]) -> list[list[_Part]]:
    """Small parts go together, since each task is a message between processes."""
    tasks: list[list[_Part]] = []
    room = 0
    for part in parts:
        if room <= 0:
            tasks.append([])
            room = _SKILLS_PER_TASK
        tasks[-1].append(part)
        room -= part.size
    return tasks


def _check_task(project: Project, task: list[_Part]) -> Report:
    rules = active_rules(project.context.settings)
    for_each, comparing = ([rule for rule in rules if rule.each_skill is kind] for kind in (True, False))
    report = Report([], [])
    for part in task:
        collection = project.collections[part.collection]
        skills = collection.selected[part.skills]
        # All rules see a few skills before any sees the next few, so each file is read and searched once.
        for first in range(0, len(skills), SKILLS_AT_HAND):
            report.diagnostics.extend(_check(Batch(collection, skills[first : first + SKILLS_AT_HAND]), for_each))
        if part.compares:
            report.diagnostics.extend(_check(collection, comparing))
        for skill in skills:
            description = mask_secrets(skill.description, spares_prose=True)
            report.skills.append(CheckedSkill(skill.path, skill.loads, skill.name, description))
    return report


def _check(collection: Collection, rules: list[Rule]) -> Iterator[Diagnostic]:
    by_file: dict[str, list[tuple[Rule, Finding]]] = {}
    for rule in rules:
        for finding in rule.check(collection):
            if _concerns_selection(finding, collection.context.selection, bool(collection.selected)):
                if finding.fix and not is_harmless(finding.fix, collection):
                    finding = finding._replace(fix=None)
                by_file.setdefault(finding.source.path, []).append((rule, finding))
    for findings in by_file.values():
        yield from _locate(findings, collection.root.path)


def _concerns_selection(finding: Finding, selection: Selection, collection_is_selected: bool) -> bool:
    if selection.includes(finding.source.path):
        return True
    if finding.involves is None:
        return collection_is_selected and not selection.excludes(finding.source.path)
    return any(map(selection.includes, finding.involves)) and not selection.excludes(finding.source.path)


def _locate(findings: list[tuple[Rule, Finding]], root: str) -> Iterator[Diagnostic]:
    """Places one file's findings in a single pass over its text, and drops the suppressed and the doubled ones."""
    findings = sorted(findings, key=lambda pair: pair[1].span.start)
    source = findings[-1][1].source
    text = source.text
    suppressions = Suppressions(read_directives(source))
    marked = {(rule.name, finding.span) for rule, finding in findings}
    line, counted = 1, 0
    first, last, source_line = 0, -1, ""
    for rule, finding in findings:
        start, end = finding.span
        line, counted = line + text.count("\n", counted, start), start
        if suppressions.cover((rule.name, rule.kind_of), line) or (rule.yields_to, finding.span) in marked:
            continue
        if start > last:
            first, last = line_at(text, start)
            source_line = mask_secrets(text[first:last])
        yield Diagnostic(
            rule.name,
            WARNING if finding.softened else rule.severity,
            source.path,
            line,
            start - first + 1,
            min(end, last) - first + 1,
            source_line,
            mask_values(finding.text),
            finding.subject,
            finding.fix,
            finding.secret_hash,
            finding.stands_for,
            root,
        )
