"""`skill-lint [PATH...]`: checks skills."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from importlib import import_module

from linters.base.errors import LintError
from linters.base.paths import display_path
from linters.base.text import Text
from linters.cli.console import Console
from linters.cli.options import FORMAT, OPENCLAW_CONFIG, PROFILE, ROLE_MAP, SETTINGS, STRICT
from linters.cli.parser import Parser
from linters.engine import lint
from linters.openclaw.releases import release_of
from linters.project.selection import without_other_files
from linters.project.settings import PROFILES, Settings
from linters.project.settings_file import find_settings
from linters.report import FORMATS
from linters.report.statistics import count_by_rule, table
from linters.report.text import summary
from linters.rules.baseline import baseline_bytes, earlier_baseline
from linters.rules.diagnostic import Report

ABOUT = Text(
    "Checks that OpenClaw loads each skill as it was written, and that descriptions and the router agree.\n"
    "Exits with 0 for no errors, 1 for errors, and 2 for bad usage or no skill found.",
    "检查 OpenClaw 能否按原样加载每个技能，以及描述与路由表是否一致。\n退出码：0 没有错误，1 有错误，"
    "2 用法有误或没有找到技能。",
)
PATHS = Text(
    "a SKILL.md, a skill's folder, or any folder above skills (default: .)",
    "SKILL.md、技能文件夹，或任何上层文件夹（默认：当前文件夹）",
)
SELECT = Text("run only these rules, parted by commas", "只运行这些规则，用逗号分隔")
IGNORE = Text("skip these rules, parted by commas", "跳过这些规则，用逗号分隔")
EXCLUDE = Text("report nothing for paths that match", "不报告匹配的路径")
SKIP_OTHER_FILES = Text(
    "pass over each file that is part of no skill, as a commit hook needs", "跳过不属于任何技能的文件，供提交钩子使用"
)
JOBS = Text("how many processes to use; by default, as suits the cores", "使用几个进程；默认按处理器核数决定")
STATISTICS = Text("show a count for each rule, in place of the findings", "只显示每条规则的问题数量，不逐条列出")
FIX = Text("make the safe repairs", "执行安全的修复")
DIFF = Text("show the safe repairs, and write nothing", "只显示安全的修复，不写入")
BASELINE = Text("leave out the diagnostics recorded in FILE", "不报告 FILE 中已记录的问题")
NO_BASELINE = Text("report what the baseline accepts too", "连基线中已记录的问题也一并报告")
WRITE_BASELINE = Text("record the present diagnostics in FILE", "把现有的问题记录到 FILE")
OPENCLAW_VERSION = Text("whose loader to follow (default: the newest)", "按哪个版本的加载方式检查（默认：最新）")
DIFF_WITH_WRITE_BASELINE = Text(
    "--diff writes nothing, so it cannot go with --write-baseline.",
    "--diff 不写入任何文件，不能与 --write-baseline 同用。",
    Text("Run them one after the other.", "请分两次运行。"),
)
STATISTICS_FORMATS = Text(
    "--statistics goes only with the formats text and json, and not with --diff.",
    "--statistics 只能用于 text 和 json 格式，也不能与 --diff 同用。",
    Text("Run them one after the other.", "请分两次运行。"),
)
WOULD_FIX = Text(
    "--fix would repair {count} and leave {left}. Nothing was written.",
    "--fix 将修复 {count} 个问题，剩余 {left} 个。本次没有写入任何文件。",
)
WROTE_BASELINE = Text("Recorded {count} in {path}.", "已把 {count} 个问题记录到 {path}。")


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s [OPTIONS] [PATH ...]\n       %(prog)s COMMAND ..."
    parser.option("paths", PATHS, nargs="*", metavar="PATH")
    parser.option("--profile", PROFILE, choices=PROFILES)
    parser.option("--format", FORMAT, choices=FORMATS, default="text")
    parser.option("--select", SELECT, metavar="RULES", action="append")
    parser.option("--ignore", IGNORE, metavar="RULES", action="append")
    parser.option("--exclude", EXCLUDE, metavar="PATTERN", action="append")
    parser.option("--skip-other-files", SKIP_OTHER_FILES, action="store_true")
    parser.option("--strict", STRICT, action="store_true")
    parser.option("--statistics", STATISTICS, action="store_true")
    parser.option("--fix", FIX, action="store_true")
    parser.option("--diff", DIFF, action="store_true")
    parser.option("--baseline", BASELINE, metavar="FILE")
    parser.option("--no-baseline", NO_BASELINE, action="store_true")
    parser.option("--write-baseline", WRITE_BASELINE, metavar="FILE")
    parser.option("--role-map", ROLE_MAP, metavar="FILE")
    parser.option("--openclaw-version", OPENCLAW_VERSION, metavar="V")
    parser.option("--openclaw-config", OPENCLAW_CONFIG, metavar="FILE")
    parser.option("--settings", SETTINGS, metavar="FILE")
    parser.option("--jobs", JOBS, metavar="N", type=int, default=0)


def run(options: Namespace, console: Console) -> int:
    if options.diff and options.write_baseline:
        raise LintError(DIFF_WITH_WRITE_BASELINE)
    if options.statistics and (options.diff or options.format not in ("text", "json")):
        raise LintError(STATISTICS_FORMATS)
    if options.write_baseline:
        earlier_baseline(options.write_baseline)  # refuses a file of another kind, before --fix writes
    paths = options.paths or ["."]
    if options.skip_other_files and not (paths := without_other_files(paths)):
        return 0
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
        console.write(import_module(f"linters.report.{FORMATS[options.format]}").render(report, console.style))
    elif options.format == "json":
        console.write_json({"statistics": [row._asdict() for row in count_by_rule(report.diagnostics)]})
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
    from linters.editing.fix import plan_fixes

    changes, after = plan_fixes(report, check)
    for change in changes:
        console.write_document(change.diff(), is_diff=True)
    console.tell(WOULD_FIX.fill(count=after.fixed, left=len(after.diagnostics)))
    return int(bool(changes))


def _fix(check: Callable[..., Report], report: Report) -> Report:
    from linters.editing.fix import plan_fixes
    from linters.editing.writer import apply_changes

    changes, after = plan_fixes(report, check)
    apply_changes(changes)
    # Some findings depend on which files exist, so the disk has the last word. A given file may be renamed.
    return check({})._replace(fixed=after.fixed) if changes else after


def _write_baseline(report: Report, path: str, console: Console) -> Report:
    from linters.editing.writer import write_file

    write_file(path, baseline_bytes(report, path))
    console.tell(WROTE_BASELINE.fill(count=len(report.diagnostics), path=display_path(path)))
    return report._replace(diagnostics=[], baselined=len(report.diagnostics))
