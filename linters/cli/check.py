"""`skill-lint [PATH...]`: checks skills."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from importlib import import_module

from linters.base.errors import InputError
from linters.base.paths import display_path
from linters.cli.console import Console
from linters.cli.parser import Parser
from linters.engine import lint
from linters.messages import cli as messages
from linters.openclaw.releases import release_of
from linters.project.settings import PROFILES, Settings
from linters.project.settings_file import find_settings
from linters.report import FORMATS
from linters.report.statistics import count_by_rule, table
from linters.report.text import summary
from linters.rules.baseline import baseline_bytes, earlier_baseline
from linters.rules.diagnostic import Report

ABOUT = messages.ABOUT_CHECK


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s [OPTIONS] [PATH ...]\n       %(prog)s COMMAND ..."
    parser.option("paths", messages.PATHS, nargs="*", metavar="PATH")
    parser.option("--profile", messages.PROFILE, choices=PROFILES)
    parser.option("--format", messages.FORMAT, choices=FORMATS, default="text")
    parser.option("--select", messages.SELECT, metavar="RULES", action="append")
    parser.option("--ignore", messages.IGNORE, metavar="RULES", action="append")
    parser.option("--exclude", messages.EXCLUDE, metavar="PATTERN", action="append")
    parser.option("--strict", messages.STRICT, action="store_true")
    parser.option("--statistics", messages.STATISTICS, action="store_true")
    parser.option("--fix", messages.FIX, action="store_true")
    parser.option("--diff", messages.DIFF, action="store_true")
    parser.option("--baseline", messages.BASELINE, metavar="FILE")
    parser.option("--no-baseline", messages.NO_BASELINE, action="store_true")
    parser.option("--write-baseline", messages.WRITE_BASELINE, metavar="FILE")
    parser.option("--role-map", messages.ROLE_MAP, metavar="FILE")
    parser.option("--openclaw-version", messages.OPENCLAW_VERSION, metavar="V")
    parser.option("--openclaw-config", messages.OPENCLAW_CONFIG, metavar="FILE")
    parser.option("--settings", messages.SETTINGS, metavar="FILE")
    parser.option("--jobs", messages.JOBS, metavar="N", type=int, default=0)


def run(options: Namespace, console: Console) -> int:
    if options.diff and options.write_baseline:
        raise InputError(messages.DIFF_WITH_WRITE_BASELINE)
    if options.statistics and (options.diff or options.format not in ("text", "json")):
        raise InputError(messages.STATISTICS_FORMATS)
    if options.write_baseline:
        earlier_baseline(options.write_baseline)  # refuses a file of another kind, before --fix writes
    paths = options.paths or ["."]
    settings = _with_options(find_settings(paths, options.settings), options)
    if (release := release_of(settings.openclaw_version)).caution:
        console.warn(release.caution)
    check = partial(lint, paths, settings, jobs=options.jobs)
    report = check()
    if options.diff:
        return max(_show_fixes(check, report, console), int(report.fails(settings.strict)))
    if options.fix:
        report = _fix(check, report)
    if options.write_baseline:
        report = _write_baseline(report, options.write_baseline, console)
    if not options.statistics:
        style = console.style._replace(jobs=options.jobs)
        console.write(import_module(f"linters.report.{FORMATS[options.format]}").render(report, style))
    elif options.format == "json":
        console.write_json({"statistics": [asdict(row) for row in count_by_rule(report.diagnostics)]})
    else:
        console.write([table(report.diagnostics, console.style), summary(report, console.lang)])
    return int(report.fails(settings.strict))


def _with_options(settings: Settings, options: Namespace) -> Settings:
    """Options replace the settings, but `--ignore` and `--exclude` add to them."""
    files = {name: getattr(options, name) for name in ("baseline", "role_map", "openclaw_config")}
    settings = settings.with_files(**files)._replace(
        profile=options.profile or settings.profile,
        openclaw_version=options.openclaw_version or settings.openclaw_version,
        strict=options.strict or settings.strict,
        select=_rule_names(options.select) or settings.select,
        ignore=_rule_names(options.ignore) + settings.ignore,
        exclude=(*(options.exclude or ()), *settings.exclude),
    )
    return settings._replace(baseline=None) if options.write_baseline or options.no_baseline else settings


def _rule_names(values: list[str] | None) -> tuple[str, ...]:
    return tuple(" ".join(values or ()).replace(",", " ").replace("，", " ").split())


def _show_fixes(check: Callable[..., Report], report: Report, console: Console) -> int:
    from linters.editing.fixes import plan_fixes

    changes, after = plan_fixes(report, check)
    for change in changes:
        console.write_document(change.diff(), is_diff=True)
    console.tell(messages.WOULD_FIX.fill(count=after.fixed, left=len(after.diagnostics)))
    return int(bool(changes))


def _fix(check: Callable[..., Report], report: Report) -> Report:
    from linters.editing.fixes import plan_fixes
    from linters.editing.writer import apply_changes

    changes, after = plan_fixes(report, check)
    apply_changes(changes)
    # Some findings depend on which files exist, so the disk has the last word. A given file may be renamed.
    return check({})._replace(fixed=after.fixed) if changes else after


def _write_baseline(report: Report, path: str, console: Console) -> Report:
    from linters.editing.writer import write_file

    write_file(path, baseline_bytes(report, path))
    console.tell(messages.WROTE_BASELINE.fill(count=len(report.diagnostics), path=display_path(path)))
    return report._replace(diagnostics=[], baselined=len(report.diagnostics))
