"""A count for each rule, and the step to take next."""

from typing import NamedTuple

from linters.base.text import Text
from linters.report.style import RED, YELLOW, OutputStyle, paint
from linters.rules import RULES
from linters.rules.diagnostic import ERROR, WARNING, Diagnostic, Report

START_WITH = Text(
    "Next: `skill-lint --select {rule}` shows that rule alone, and `skill-lint rule {rule}` explains it.",
    "下一步：用 `skill-lint --select {rule}` 单独查看这条规则，用 `skill-lint rule {rule}` 查看说明。",
)
OR_INIT = Text(
    "{step}\nTo accept these findings for now and fail only on new ones, run `skill-lint init`.",
    "{step}\n如果想暂时接受这些问题、只拦下新出现的，请运行 `skill-lint init`。",
)


class RuleCount(NamedTuple):
    rule: str
    severity: str  # the gravest of its findings
    count: int  # type: ignore[assignment]  # it is the key in JSON, and hides `tuple.count`
    fixable: int


def count_by_rule(diagnostics: list[Diagnostic]) -> list[RuleCount]:
    """Errors come first, and of those the most frequent."""
    by_rule: dict[str, list[Diagnostic]] = {}
    for diagnostic in diagnostics:
        by_rule.setdefault(diagnostic.rule, []).append(diagnostic)
    counts = [
        RuleCount(
            rule,
            ERROR if any(diagnostic.severity == ERROR for diagnostic in found) else WARNING,
            len(found),
            sum(diagnostic.fix is not None for diagnostic in found),
        )
        for rule, found in by_rule.items()
    ]
    return sorted(counts, key=lambda row: (row.severity != ERROR, -row.count, row.rule))


def table(diagnostics: list[Diagnostic], style: OutputStyle) -> str:
    counts = count_by_rule(diagnostics)
    digits = len(str(max((row.count for row in counts), default=0)))
    letters = max((len(row.rule) for row in counts), default=0)
    lines = [
        f"{count:{digits}}  {paint(f'{severity:7}', RED if severity == ERROR else YELLOW, style.colour)}  "
        f"{rule:{letters}}  {'[*] ' if fixable else ''}{RULES[rule].summary.render(style.lang)}\n"
        for rule, severity, count, fixable in counts
    ]
    return "".join(lines) + "\n" if lines else ""


def next_step(report: Report) -> Text:
    """A skill that OpenClaw drops matters more than any number of conventions."""
    rules = [row.rule for row in count_by_rule(report.diagnostics)]
    first = next((rule for rule in rules if "not-loaded" in (rule, RULES[rule].kind_of)), rules[0])
    step = START_WITH.fill(rule=first)
    return step if report.baselined else OR_INIT.fill(step=step)
