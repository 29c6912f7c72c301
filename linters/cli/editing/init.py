"""`skill-lint init`: writes settings and a baseline with which the collection passes today."""

from argparse import Namespace

from linters.base.paths import display_path
from linters.base.text import Text, listed
from linters.cli.console import Console
from linters.cli.editing.proposals import add_consent_options, is_confirmed
from linters.cli.options import ROOT
from linters.cli.parser import Parser
from linters.editing.init import propose_adoption
from linters.editing.writer import apply_changes
from linters.engine import lint
from linters.project.settings import PROFILES, Settings
from linters.report.statistics import count_by_rule, table
from linters.report.text import summary
from linters.rules import active_rules
from linters.rules.diagnostic import ERROR
from linters.rules.requests import REQUEST_RULES

ABOUT = Text(
    "Writes settings and a baseline with which the skills pass today.\n"
    "From then on only new problems fail. Settings that are there already stay as they are.",
    "生成设置和基线，让现有的技能今天就能通过检查。\n此后只有新出现的问题才会报错。已有的设置保持不变。",
)
PROFILE = Text(
    "the profile to write (default: the one that suits the skills)", "要写入的 profile（默认：按技能的情况选择）"
)
ACCEPTS = Text("Findings that {path} will accept: {count}", "将记入 {path} 的问题：{count} 个")
ACCEPTS_REQUESTS = Text(
    "Failures of labelled requests among them: {count}. `skill-lint test --no-baseline` shows them.",
    "其中未通过的标注请求：{count} 条，可用 `skill-lint test --no-baseline` 查看。",
)
ALREADY_SET_UP = Text(
    "The settings and the baseline are there, and the skills pass. Nothing was changed.",
    "设置和基线都已存在，技能也能通过检查。没有做任何改动。",
)
DONE = Text(
    "Wrote {paths}. Keep that with the skills: from now on `skill-lint` fails only on new problems.",
    "已写入 {paths}。请与技能一起保存；此后 `skill-lint` 只会因新出现的问题而报错。",
)
MEND_SOON = Text(
    "Some accepted findings are real faults, such as a skill that does not load or a key in plain sight.",
    "已接受的问题里有真正的故障，例如技能无法加载，或密钥直接写在文件里。",
    Text(
        "See them with `skill-lint --no-baseline --select {rules}`. Add --fix for the safe repairs.",
        "请用 `skill-lint --no-baseline --select {rules}` 查看；加上 --fix 可执行安全的修复。",
    ),
)


def add_arguments(parser: Parser) -> None:
    parser.option("--root", ROOT, metavar="DIR", default=".")
    parser.option("--profile", PROFILE, choices=PROFILES)
    add_consent_options(parser)


def run(options: Namespace, console: Console) -> int:
    proposal, settings_diff, accepted, settings = propose_adoption(options.root, options.profile, console.lang)
    if not proposal.changes:
        console.tell(ALREADY_SET_UP)
        return 0
    console.write_document(settings_diff, is_diff=True)
    baseline = display_path(settings.baseline or "")
    console.tell(ACCEPTS.fill(path=baseline, count=len(accepted.diagnostics)))
    checks = [found for found in accepted.diagnostics if found.rule not in REQUEST_RULES]
    if requests := len(accepted.diagnostics) - len(checks):
        console.tell(ACCEPTS_REQUESTS.fill(count=requests))
    console.write([table(checks, console.style)], is_result=False)
    if not is_confirmed(proposal, options, console):
        return 0 if options.dry_run else 1
    apply_changes(proposal.changes)
    report = lint([options.root], settings, jobs=0)
    console.write([summary(report, console.lang)], is_result=False)
    paths = [display_path(change.path) for change in proposal.changes]
    console.tell(DONE.fill(paths=listed(paths)))
    faults = {rule.name for rule in active_rules(Settings(profile="recommended")) if rule.severity == ERROR}
    if grave := [row.rule for row in count_by_rule(accepted.diagnostics) if row.rule in faults]:
        console.warn(MEND_SOON.fill(rules=",".join(grave)))
    return int(report.fails(settings.strict))
