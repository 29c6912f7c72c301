"""`skill-lint server`: a language server on standard input and output."""

import gc
from argparse import Namespace

from linters.base.errors import InputError
from linters.cli.console import Console
from linters.cli.parser import Parser
from linters.messages import cli as cli_messages
from linters.messages import server as messages
from linters.project.settings import PROFILES, Settings
from linters.project.settings_file import find_settings

ABOUT = messages.ABOUT


def add_arguments(parser: Parser) -> None:
    parser.option("--profile", cli_messages.PROFILE, choices=PROFILES)
    parser.option("--settings", cli_messages.SETTINGS, metavar="FILE")
    parser.option("--stdio", messages.STDIO, action="store_true")


def run(options: Namespace, console: Console) -> int:
    if console.is_interactive:
        raise InputError(messages.STARTED_BY_HAND)
    from linters.server.handlers import serve

    def settings_for(path: str) -> Settings:
        settings = find_settings([path], options.settings)
        return settings._replace(profile=options.profile or settings.profile)

    # Unlike the other commands it runs for hours, and must free what each check leaves behind.
    gc.freeze()
    gc.enable()
    return 0 if serve(settings_for, console.lang) else 1
