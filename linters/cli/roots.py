"""The options of the commands that work on a collection."""

from argparse import Namespace

from linters.cli.parser import Parser
from linters.messages import cli as messages
from linters.project.settings import Settings
from linters.project.settings_file import find_settings


def add_root_options(parser: Parser, with_role_map: bool = True) -> None:
    parser.option("--root", messages.ROOT, metavar="DIR", default=".")
    parser.option("--settings", messages.SETTINGS, metavar="FILE")
    if with_role_map:
        parser.option("--role-map", messages.ROLE_MAP, metavar="FILE")


def settings_of(options: Namespace) -> Settings:
    files = {name: getattr(options, name, None) for name in ("role_map", "baseline")}
    return find_settings([options.root], options.settings).with_files(**files)
