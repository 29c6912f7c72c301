"""`skill-lint rename OLD NEW`."""

from argparse import Namespace

from linters.cli.console import Console
from linters.cli.parser import Parser
from linters.cli.proposals import add_target_options, carry_out
from linters.cli.roots import settings_of
from linters.editing.lookup import find_target
from linters.editing.rename import propose_rename
from linters.messages import lifecycle as messages
from linters.project.project import Project

ABOUT = messages.ABOUT_RENAME


def add_arguments(parser: Parser) -> None:
    parser.option("old", messages.SKILL, metavar="OLD")
    parser.option("new", messages.NEW_NAME, metavar="NEW")
    add_target_options(parser)


def run(options: Namespace, console: Console) -> int:
    target = find_target(Project([options.root], settings_of(options)), options.old)
    done = messages.RENAMED.fill(old=target.skill.name, new=options.new)
    return carry_out(propose_rename(target, options.new), target.collection, done, options, console)
