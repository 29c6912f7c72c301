"""`skill-lint test`: tries the labelled requests, and says which skill took each one that fails."""

import os
from argparse import Namespace
from collections.abc import Iterator

from linters.base.errors import LintError
from linters.base.escaping import printable
from linters.base.paths import ancestors, display_path, is_inside
from linters.base.text import Text, listed
from linters.cli.check import BASELINE, NO_BASELINE, WRITE_BASELINE, WROTE_BASELINE
from linters.cli.console import Console
from linters.cli.options import FORMAT, add_ranking_options, ranking_settings
from linters.cli.parser import Parser
from linters.editing.lookup import NO_SUCH_SKILL
from linters.editing.writer import write_file
from linters.model.names import advise_nearest
from linters.model.skill import Skill
from linters.project.project import Project, open_project
from linters.report import FORMATS, as_json, github, sarif, text
from linters.report.requests import results_as_object, score_lines
from linters.routing.cases import Outcome, Suite, judge_by_words, read_suite, tally
from linters.routing.catalog import Catalogs
from linters.rules.baseline import (
    baseline_replacing,
    earlier_baseline,
    read_baseline,
    without_baselined,
)
from linters.rules.diagnostic import WARNING, Diagnostic, Report
from linters.rules.request_results import diagnostics_of, entries_tried
from linters.rules.requests import MISSED, REQUEST_RULES, UNANSWERED, UNWANTED

ABOUT = Text(
    "Tries the labelled requests in each skill's evals/trigger*.json, and says why each failure fails.\n"
    "By default it compares words, which does not predict a model. Exits with 1 on a failure that no baseline accepts.",
    "测试各技能 evals/trigger*.json 中带标注的请求，并说明每条失败的原因。\n"
    "默认只做字面比较，不预测模型。出现基线之外的失败时以 1 退出。",
)
SKILLS = Text("try only the requests of these skills (default: all)", "只测试这些技能的请求（默认：全部）")
JUDGE = Text(
    "words (default): compare words; openclaw: ask your own model, with one call for each request",
    "words（默认）：字面比较；openclaw：询问你自己的模型，每条请求调用一次",
)
MIN_SCORE = Text(
    "exit with 1 below this share of passing requests, from 0 to 1; with no baseline, the score alone decides",
    "通过率低于此值（0 到 1）时以 1 退出；没有基线时只看得分",
)
AGENT = Text(
    "with --judge openclaw: the agent whose model and account are used",
    "配合 --judge openclaw：用哪个 Agent 的模型和账号",
)
MODEL = Text("with --judge openclaw: another model", "配合 --judge openclaw：改用其他模型")
YES = Text("do not ask before the model is called", "调用模型前不再询问")

BAD_SCORE = Text(
    "`--min-score` is a share from 0 to 1.",
    "`--min-score` 是 0 到 1 之间的比例。",
    Text("For 80%, give 0.8.", "80% 请写成 0.8。"),
)
NEEDS_MODEL = Text(
    "`--agent` and `--model` choose the model that judges.",
    "`--agent` 和 `--model` 用于选择担任评判的模型。",
    Text("Add `--judge openclaw`.", "请加上 `--judge openclaw`。"),
)
NOTHING_TO_TRY = Text(
    "No labelled request was found for {place}.",
    "没有找到 {place} 的标注请求。",
    Text(
        'Put evals/trigger-eval.json in a skill\'s folder, with [{{"query": "the request", "should_trigger": true}}].',
        '请在技能文件夹里添加 evals/trigger-eval.json，内容形如 [{{"query": "请求的原话", "should_trigger": true}}]。',
    ),
)
NOT_RECORDED = Text(
    "The baseline was not written, since some requests got no answer.", "有些请求没有得到回答，所以没有写入基线。"
)
UNTRIED = Text("Skills with no labelled request: {names}.", "没有标注请求的技能：{names}。")
NEVER_OFFERED = Text(
    "Left out, as `disable-model-invocation` hides them from the model: {names}.",
    "设置了 `disable-model-invocation`、模型看不到，因而不测试的技能：{names}。",
)
UNDECIDED = Text("Left out, as labelled neither way: {count}.", "未明确标注、不计入的请求：{count} 条。")
NO_ANSWERS = Text(
    "Left out of the score, as the model gave no answer: {count}.", "模型没有回答、不计入得分的请求：{count} 条。"
)
BASELINED = Text(
    "Failures that the baseline accepts: {count}. New ones: {new}.",
    "基线已记录的失败：{count} 条。新的失败：{new} 条。",
)
TOO_LOW = Text("The score is below the minimum of {least}.", "得分低于要求的 {least}。")
START_A_BASELINE = Text(
    "To accept today's failures and catch new ones, use `--write-baseline FILE`, and from then on `--baseline FILE`.",
    "要接受现有的失败、只拦截新的失败，请先用 `--write-baseline 文件`，之后加上 `--baseline 文件`。",
)
WORDS_ONLY = Text(
    "This compares words. `--judge openclaw` asks your own model, which may choose otherwise.",
    "以上只是字面比较。`--judge openclaw` 会询问你自己的模型，它的选择可能不同。",
)


def add_arguments(parser: Parser) -> None:
    parser.option("skills", SKILLS, nargs="*", metavar="SKILL")
    parser.option("--judge", JUDGE, choices=("words", "openclaw"), default="words")
    parser.option("--min-score", MIN_SCORE, metavar="N", type=float)
    parser.option("--format", FORMAT, choices=FORMATS, default="text")
    parser.option("--baseline", BASELINE, metavar="FILE")
    parser.option("--no-baseline", NO_BASELINE, action="store_true")
    parser.option("--write-baseline", WRITE_BASELINE, metavar="FILE")
    parser.option("--agent", AGENT, metavar="ID")
    parser.option("--model", MODEL, metavar="PROVIDER/MODEL")
    parser.option("--yes", YES, action="store_true")
    add_ranking_options(parser)


def run(options: Namespace, console: Console) -> int:
    settings = ranking_settings(options)
    baseline = None if options.write_baseline or options.no_baseline else settings.baseline
    _check(options, baseline)
    project = open_project([options.root], settings)
    skills = _named_skills(project, options) or project.selected_skills
    suite = read_suite(project, set(skills))
    if not (suite.cases or suite.faults or suite.never_offered):
        raise LintError(NOTHING_TO_TRY.fill(place=options.skills or display_path(os.path.abspath(options.root))))
    catalogs = Catalogs(project, always_cut=options.judge != "words")
    outcomes = _judged(suite, catalogs, project, options, console)
    if outcomes is None:
        return 1
    report = Report([], diagnostics_of(suite, outcomes, catalogs, options.judge))
    if options.write_baseline:
        report = _write_baseline(report, suite, options, console)
    elif baseline:
        report = without_baselined(report, baseline)
    elif options.min_score is not None:
        report = report._replace(diagnostics=list(map(_softened, report.diagnostics)))
    _write(report, outcomes, options, console)
    notes = [*_left_out(suite, skills, outcomes), *_verdict(outcomes, report, options, has_baseline=bool(baseline))]
    console.write((printable(note.render(console.lang)) + "\n" for note in notes), is_result=options.format == "text")
    if catalogs.caution and options.judge == "words":  # before a model is paid for, it comes first
        console.warn(catalogs.caution)
    return int(report.fails(strict=False) or _is_too_low(outcomes, options)) if suite.cases else 2


def _check(options: Namespace, baseline: str | None) -> None:
    """All that can be refused is refused before a model is paid for."""
    if options.min_score is not None and not 0 <= options.min_score <= 1:
        raise LintError(BAD_SCORE)
    if options.judge == "words" and (options.agent or options.model):
        raise LintError(NEEDS_MODEL)
    if options.write_baseline:
        earlier_baseline(options.write_baseline)
    if baseline:
        read_baseline(baseline)


def _named_skills(project: Project, options: Namespace) -> list[Skill]:
    skills = []
    for name in options.skills:
        folder = os.path.abspath(name)
        found = [skill for collection in project.collections if (skill := collection.find(name))]
        found = found or [skill for skill in project.selected_skills if is_inside(skill.path, folder)]
        if not found:
            problem = NO_SUCH_SKILL.fill(name=name, root=options.root)
            raise LintError(advise_nearest(problem, name, [skill.name for skill in project.selected_skills]))
        skills += found
    return skills


def _judged(
    suite: Suite, catalogs: Catalogs, project: Project, options: Namespace, console: Console
) -> list[Outcome] | None:
    if options.judge == "openclaw" and suite.cases:
        from linters.cli.model_calls import ask_model

        return ask_model(suite.cases, catalogs, project.context.settings, options, console)
    return judge_by_words(suite.cases, catalogs)


def _write_baseline(report: Report, suite: Suite, options: Namespace, console: Console) -> Report:
    path = options.write_baseline
    if any(found.rule == UNANSWERED.name for found in report.diagnostics):
        console.warn(NOT_RECORDED)
        return report
    write_file(path, baseline_replacing(report.diagnostics, path, entries_tried(suite, options.judge, path)))
    console.tell(WROTE_BASELINE.fill(count=len(report.diagnostics), path=display_path(path)))
    return report._replace(diagnostics=[], baselined=len(report.diagnostics))


def _softened(found: Diagnostic) -> Diagnostic:
    return found._replace(severity=WARNING) if found.rule in (MISSED.name, UNWANTED.name) else found


def _is_too_low(outcomes: list[Outcome], options: Namespace) -> bool:
    score = tally(outcomes).share
    return score is not None and options.min_score is not None and score < options.min_score


def _write(report: Report, outcomes: list[Outcome], options: Namespace, console: Console) -> None:
    style = console.style
    if options.format == "json":
        diagnostics = [as_json.as_object(found, style.lang) for found in report.diagnostics]
        results = results_as_object(outcomes, style.lang)
        console.write_json({"judge": options.judge, **results, "diagnostics": diagnostics})
        return
    if options.format == "sarif":
        console.write(sarif.render(report, style, REQUEST_RULES))
    elif options.format == "github":
        console.write(github.render(report, style))
    else:
        console.write(text.blocks(report.diagnostics, style))
    console.write(score_lines(outcomes, style.lang), is_result=options.format == "text")


def _left_out(suite: Suite, skills: list[Skill], outcomes: list[Outcome]) -> Iterator[Text]:
    tried = {case.skill for case in suite.cases}
    offered = [skill for skill in skills if skill.loads and skill.is_offered and skill not in tried]
    with_faults = {folder for fault in suite.faults for folder in ancestors(fault.source.path)}
    untried = [skill.name for skill in offered if skill.folder.path not in with_faults]
    if untried and None not in tried:
        yield UNTRIED.fill(names=listed(list(dict.fromkeys(untried))))
    if suite.never_offered:
        yield NEVER_OFFERED.fill(names=listed(sorted(suite.never_offered)))
    if suite.undecided:
        yield UNDECIDED.fill(count=suite.undecided)
    if unanswered := sum(found.passed is None for found in outcomes):
        yield NO_ANSWERS.fill(count=unanswered)


def _verdict(outcomes: list[Outcome], report: Report, options: Namespace, has_baseline: bool) -> Iterator[Text]:
    if report.baselined:
        yield BASELINED.fill(count=report.baselined, new=len(report.diagnostics))
    if _is_too_low(outcomes, options):
        yield TOO_LOW.fill(least=options.min_score)
    failures = [found for found in report.diagnostics if found.rule in (MISSED.name, UNWANTED.name)]
    if failures and not has_baseline and options.min_score is None:
        yield START_A_BASELINE
    if failures and options.judge == "words":
        yield WORDS_ONLY
