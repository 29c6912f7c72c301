"""`skill-lint plan FILE [--finished]`: checks a plan.md."""

from argparse import Namespace

from linters.cli.console import Console
from linters.cli.parser import Parser
from linters.messages import plans as messages
from linters.messages.cli import FORMAT, STRICT
from linters.plans.checks import check_plan, open_plan
from linters.plans.markers import DONE, FAILED, OPEN, SKIPPED
from linters.report import github
from linters.report.as_json import as_object
from linters.report.text import blocks, outcome
from linters.rules.diagnostic import Report

ABOUT = messages.ABOUT


def add_arguments(parser: Parser) -> None:
    parser.option("file", messages.FILE, metavar="FILE")
    parser.option("--finished", messages.FINISHED, action="store_true")
    parser.option("--strict", STRICT, action="store_true")
    parser.option("--format", FORMAT, choices=("text", "json", "github"), default="text")


def run(options: Namespace, console: Console) -> int:
    plan = open_plan(options.file)
    report = Report([], check_plan(plan, options.finished))
    if options.format == "json":
        steps = [{"number": step.number, "line": step.line.number, "state": step.markers.state} for step in plan.steps]
        diagnostics = [as_object(found, console.lang) for found in report.diagnostics]
        console.write_json({"steps": steps, "verdict": plan.verdict, "diagnostics": diagnostics})
    elif options.format == "github":
        console.write(github.render(report, console.style))
    else:
        states = [step.markers.state for step in plan.steps]
        counts = {state: states.count(state) for state in (DONE, FAILED, SKIPPED, OPEN)}
        summary = messages.SUMMARY.fill(
            verdict=plan.verdict or messages.NONE_YET, outcome=outcome(report.diagnostics), **counts
        )
        console.write([*blocks(report.diagnostics, console.style), summary.render(console.lang) + "\n"])
    return int(report.fails(options.strict))
