"""Runs the rules over a project, and turns their findings into diagnostics."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from linters.base.errors import InputError
from linters.base.source import Source, line_at
from linters.messages import usage as messages
from linters.model.skill import Skill
from linters.project.project import Project, open_project
from linters.project.settings import Settings, find_settings
from linters.rules import active_rules
from linters.rules.base import Finding, Rule
from linters.rules.diagnostic import ERROR, WARNING, Diagnostic


class Report(NamedTuple):
    skills: list[Skill]
    diagnostics: list[Diagnostic]
    baselined: int = 0
    fixed: int = 0

    def fails(self, strict: bool) -> bool:
        return any(strict or diagnostic.severity == ERROR for diagnostic in self.diagnostics)


def lint(paths: list[str], settings: Settings | None = None, pending: Mapping[str, Source] | None = None) -> Report:
    """Checks the skills under `paths`, with the nearest settings file unless `settings` is given.

    `pending` maps a skill file's path to what should be checked in its place. Bad input raises InputError.
    """
    settings = settings or find_settings(paths)
    project = open_project(paths, settings, pending)
    collections = project.selected_collections
    if settings.router and collections and not any(collection.router for collection in collections):
        raise InputError(messages.NO_SUCH_ROUTER.fill(name=settings.router))
    return run_rules(project)


def run_rules(project: Project) -> Report:
    settings = project.settings
    rules = active_rules(settings)
    by_file: dict[str, list[tuple[Rule, Finding]]] = {}
    for collection in project.collections:
        for rule in rules:
            for finding in rule.check(collection):
                if _concerns_selection(finding, project, bool(collection.selected)):
                    by_file.setdefault(finding.source.path, []).append((rule, finding))
    diagnostics = [diagnostic for path in sorted(by_file) for diagnostic in _locate(by_file.pop(path), project)]
    report = Report(project.selected_skills, diagnostics)
    if settings.baseline:
        from linters.rules.baseline import without_baselined

        report = without_baselined(report, settings.baseline)
    return report


def _concerns_selection(finding: Finding, project: Project, collection_is_selected: bool) -> bool:
    selection = project.selection
    if selection.includes(finding.source.path):
        return True
    if finding.involves is None:
        return collection_is_selected and not selection.excludes(finding.source.path)
    return any(map(selection.includes, finding.involves)) and not selection.excludes(finding.source.path)


def _locate(findings: list[tuple[Rule, Finding]], project: Project) -> Iterator[Diagnostic]:
    """Places one file's findings in a single pass over its text, and drops the suppressed ones."""
    findings = sorted(findings, key=lambda pair: pair[1].span.start)
    source = findings[-1][1].source
    text = source.text_through(findings[-1][1].span.start)
    directives = project.directives_in(source)
    line, counted = 1, 0
    first, last, source_line = 0, -1, ""
    for rule, finding in findings:
        start, end = finding.span
        line, counted = line + text.count("\n", counted, start), start
        if directives and any(directive.covers((rule.name, rule.kind_of), line) for directive in directives):
            continue
        if start > last:
            first, last = line_at(text, start)
            source_line = text[first:last]
        yield Diagnostic(
            rule.name,
            WARNING if finding.softened else rule.severity,
            source.path,
            line,
            start - first + 1,
            min(end, last) - first + 1,
            source_line,
            finding.text,
            finding.subject,
            finding.fix,
        )
