"""argparse, speaking either language.

The wizard uses click. The linter runs at every commit, where importing click would more than double its time.
"""

import argparse
import re
from collections.abc import Mapping
from functools import partial
from importlib import import_module
from typing import Any, NoReturn

from linters.base.errors import InputError
from linters.base.text import LANGUAGES, Text, verbatim
from linters.messages import cli as messages

_FORMATTER = partial(argparse.RawDescriptionHelpFormatter, width=100, max_help_position=30)


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, about: Text, lang: str, commands: Mapping[str, str]) -> None:
        super().__init__(prog, description=about.render(lang), formatter_class=_FORMATTER, add_help=False)
        self.allow_abbrev = False
        self._lang = lang
        self._commands = commands
        self._own = self.add_argument_group(messages.OPTIONS.render(lang))
        self._common = self.add_argument_group(messages.COMMON_OPTIONS.render(lang))
        self._common.add_argument("--lang", type=str.lower, choices=LANGUAGES, help=messages.LANG.render(lang))
        self._common.add_argument("--version", action=_ShowVersion, nargs=0, help=messages.VERSION.render(lang))
        self._common.add_argument("-h", "--help", action="help", help=messages.HELP.render(lang))

    def option(self, name: str, about: Text, **details: Any) -> None:
        """Adds an option or a positional argument. `details` are those of `add_argument`."""
        self._own.add_argument(name, help=about.render(self._lang), **details)

    def format_help(self) -> str:
        text = super().format_help().replace("usage: ", messages.USAGE.render(self._lang), 1)
        if self._commands:
            text += f"\n{messages.COMMANDS.render(self._lang)}:\n"
        for name, module in self._commands.items():
            text += f"  {name:10}{import_module(module).ABOUT.render(self._lang).splitlines()[0]}\n"
        return text

    def error(self, message: str) -> NoReturn:
        problem = verbatim(message)
        for pattern, text in messages.ARGPARSE_ERRORS.items():
            if match := re.fullmatch(pattern, message, re.DOTALL):
                problem = text.fill(**match.groupdict())
        raise InputError(problem.advise(messages.SEE_HELP.fill(command=self.prog)))


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        from linters.base.version import version

        print("skill-lint", version())
        parser.exit()
