"""`skill-lint remove NAME`."""

from argparse import Namespace

from linters.cli.console import Console
from linters.cli.parser import Parser
from linters.cli.proposals import add_target_options, carry_out
from linters.cli.roots import settings_of
from linters.editing.lookup import find_target
from linters.editing.remove import propose_removal
from linters.messages import lifecycle as messages
from linters.project.project import Project

ABOUT = messages.ABOUT_REMOVE


def add_arguments(parser: Parser) -> None:
    parser.option("name", messages.SKILL, metavar="NAME")
    add_target_options(parser)


def run(options: Namespace, console: Console) -> int:
    target = find_target(Project([options.root], settings_of(options)), options.name)
    done = messages.REMOVED.fill(name=target.skill.name)
    return carry_out(propose_removal(target), target.collection, done, options, console)
