"""Runs the rules over a project, and turns their findings into diagnostics."""

from collections.abc import Iterator

from linters.base.source import line_at
from linters.project.project import Project
from linters.project.selection import Selection
from linters.rules import active_rules
from linters.rules.base import Finding, Rule
from linters.rules.baseline import without_baselined
from linters.rules.diagnostic import WARNING, Diagnostic, Report
from linters.rules.repairs import is_harmless
from linters.rules.suppression import read_directives


def run_rules(project: Project) -> Report:
    settings = project.context.settings
    rules = active_rules(settings)
    by_file: dict[str, list[tuple[Rule, Finding]]] = {}
    for collection in project.collections:
        for rule in rules:
            for finding in rule.check(collection):
                if _concerns_selection(finding, project.context.selection, bool(collection.selected)):
                    if finding.fix and not is_harmless(finding.fix, collection):
                        finding = finding._replace(fix=None)
                    by_file.setdefault(finding.source.path, []).append((rule, finding))
    diagnostics = [diagnostic for path in sorted(by_file) for diagnostic in _locate(by_file.pop(path))]
    report = Report(project.selected_skills, diagnostics)
    if settings.baseline:
        report = without_baselined(report, settings.baseline)
    return report


def _concerns_selection(finding: Finding, selection: Selection, collection_is_selected: bool) -> bool:
    if selection.includes(finding.source.path):
        return True
    if finding.involves is None:
        return collection_is_selected and not selection.excludes(finding.source.path)
    return any(map(selection.includes, finding.involves)) and not selection.excludes(finding.source.path)


def _locate(findings: list[tuple[Rule, Finding]]) -> Iterator[Diagnostic]:
    """Places one file's findings in a single pass over its text, and drops the suppressed ones."""
    findings = sorted(findings, key=lambda pair: pair[1].span.start)
    source = findings[-1][1].source
    text = source.text_through(findings[-1][1].span.start)
    directives = read_directives(source)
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
