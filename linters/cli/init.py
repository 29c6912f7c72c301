"""`skill-lint init`: writes settings and a baseline with which the collection passes today."""

from argparse import Namespace

from linters.base.paths import display_path
from linters.base.text import listed
from linters.cli.console import Console
from linters.cli.parser import Parser
from linters.cli.proposals import add_consent_options, is_confirmed
from linters.editing.adoption import propose_adoption
from linters.editing.writer import apply_changes
from linters.engine import lint
from linters.messages import adoption as messages
from linters.messages.cli import ROOT
from linters.project.settings import PROFILES, Settings
from linters.report.statistics import count_by_rule, table
from linters.report.text import summary
from linters.rules import active_rules
from linters.rules.diagnostic import ERROR

ABOUT = messages.ABOUT


def add_arguments(parser: Parser) -> None:
    parser.option("--root", ROOT, metavar="DIR", default=".")
    parser.option("--profile", messages.PROFILE, choices=PROFILES)
    add_consent_options(parser)


def run(options: Namespace, console: Console) -> int:
    proposal, settings_diff, accepted, settings = propose_adoption(options.root, options.profile, console.lang)
    if not proposal.changes:
        console.tell(messages.ALREADY_SET_UP)
        return 0
    console.write_document(settings_diff, is_diff=True)
    baseline = display_path(settings.baseline or "")
    console.tell(messages.ACCEPTS.fill(path=baseline, count=len(accepted.diagnostics)))
    console.write([table(accepted.diagnostics, console.style)], is_result=False)
    if not is_confirmed(proposal, options, console):
        return 0 if options.dry_run else 1
    apply_changes(proposal.changes)
    report = lint([options.root], settings, jobs=0)
    console.write([summary(report, console.lang)], is_result=False)
    paths = [display_path(change.path) for change in proposal.changes]
    console.tell(messages.DONE.fill(paths=listed(paths)))
    faults = {rule.name for rule in active_rules(Settings(profile="recommended")) if rule.severity == ERROR}
    if grave := [row.rule for row in count_by_rule(accepted.diagnostics) if row.rule in faults]:
        console.warn(messages.MEND_SOON.fill(rules=",".join(grave)))
    return int(report.fails(settings.strict))
