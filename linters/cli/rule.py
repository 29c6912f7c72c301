"""`skill-lint rule [NAME]`: explains a rule, or lists them."""

from argparse import Namespace

from linters.cli.console import Console
from linters.cli.parser import Parser
from linters.messages import cli as messages
from linters.report.explain import explain, reference, rule_list
from linters.rules import rule_named

ABOUT = messages.ABOUT_RULE


def add_arguments(parser: Parser) -> None:
    parser.option("name", messages.RULE_NAME, nargs="?", metavar="NAME")
    parser.option("--all", messages.ALL_RULES, action="store_true")


def run(options: Namespace, console: Console) -> int:
    if options.name:
        console.write([explain(rule_named(options.name), console.lang)])
    else:
        console.write([reference(console.lang) if options.all else rule_list(console.lang)])
    return 0
