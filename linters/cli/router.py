"""`skill-lint router`: creates or completes the router."""

import os
from argparse import Namespace

from linters.base.paths import display_path
from linters.cli.console import Console
from linters.cli.parser import Parser
from linters.cli.proposals import add_proposal_options, carry_out
from linters.cli.roots import settings_of
from linters.editing.lookup import choose_root
from linters.editing.routing import propose_router
from linters.messages import lifecycle as messages
from linters.project.project import open_project

ABOUT = messages.ABOUT_ROUTER


def add_arguments(parser: Parser) -> None:
    add_proposal_options(parser)


def run(options: Namespace, console: Console) -> int:
    settings = settings_of(options)
    root = choose_root(os.path.abspath(options.root), open_project([options.root], settings))
    collection = next(found for found in open_project([root], settings).collections if found.root.path == root)
    proposal = propose_router(collection)
    if not proposal.changes:
        for note in (*proposal.notes, messages.NO_ROW_TO_ADD):
            console.tell(note)
        return 0
    done = messages.ROUTED.fill(path=display_path(proposal.changes[0].path))
    return carry_out(proposal, collection, done, options, console)
