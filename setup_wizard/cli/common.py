"""What both commands share: their options, their help in two languages, and the one place that picks an exit code."""

import os
import sys
import traceback
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

import click

from setup_wizard.core import errors
from setup_wizard.core.message import LANGUAGES, Language, Message
from setup_wizard.core.values import Json
from setup_wizard.phases.run import Options, Run
from setup_wizard.planning.releases import version_in
from setup_wizard.ui.messages import render
from setup_wizard.ui.terminal import BAD, CAUTION, Terminal, locale_language


def _file(typed: str) -> Path:
    # Windows' shells leave `~` to the program.
    return Path(os.path.expanduser(typed))  # noqa: PTH111 - pathlib's own raises for an unknown user


_OPTIONS: dict[str, dict[str, Any]] = {
    "--config": {"metavar": "PATH"},
    "--answers": {"metavar": "FILE", "type": _file},
    "--save-answers": {"metavar": "FILE", "type": _file},
    "--yes": {"is_flag": True},
    "--dry-run": {"is_flag": True},
    "--no-gateway": {"is_flag": True},
    "--openclaw-version": {"metavar": "V"},
    "--json": {"is_flag": True},
    "--lang": {"type": click.Choice(LANGUAGES, case_sensitive=False)},
}


class Cli:
    """One invocation. The language is read before the arguments are parsed, because the help needs it."""

    def __init__(self, argv: list[str] | None) -> None:
        self._arguments = arguments = sys.argv[1:] if argv is None else argv
        words = [word.lower() for argument in arguments for word in argument.split("=", 1)]
        named = [value for option, value in pairwise(words) if option == "--lang"]
        self.language: Language = ("zh" if named[-1] == "zh" else "en") if named else locale_language()
        self.terminal = Terminal(self.language, json_output="--json" in arguments)
        self.document: dict[str, Json] = {}
        self._given: dict[str, Any] = {}
        self._run: Run | None = None

    def help(self, name: str) -> str:
        return render(Message(f"help.{name}"), self.language)

    def options(self, *without: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
        """The shared options, which count the same before and after a subcommand."""

        def decorate(command: Callable[..., None]) -> Callable[..., None]:
            command = click.help_option("--help", "-h", help=self.help("help"))(command)
            version = click.version_option(package_name="openclaw-team-toolkit", help=self.help("version"))
            command = version(command)
            for flag, settings in reversed(_OPTIONS.items()):
                if flag not in without:
                    text = self.help(flag.removeprefix("--"))
                    option = click.option(flag, help=text, expose_value=False, callback=self._keep, **settings)
                    command = option(command)
            return command

        return decorate

    def chosen(self) -> Options:
        options = Options(**{name: value for name, value in self._given.items() if name in Options._fields})
        if options.openclaw_version is None:
            return options
        if version := version_in(options.openclaw_version):
            return options._replace(openclaw_version=version)
        raise errors.InputError("usage.version")

    def start(self) -> Run:
        self._run = Run(self.chosen(), self.terminal, os.environ, self.document)
        return self._run

    def execute(self, command: click.Command) -> int:
        code, problem = self._outcome(command)
        if problem:
            self.terminal.tell("")
            self.terminal.tell(problem, CAUTION if code in (errors.UNPROVED, errors.INTERRUPTED) else BAD)
            self.document["error"] = {"code": problem.key, "message": problem}
        if self.document:
            self.terminal.document(self.document)
        return code

    def _outcome(self, command: click.Command) -> tuple[int, Message | None]:
        try:
            command.main(self._arguments, command.name, standalone_mode=False, windows_expand_args=False)
        except errors.WizardError as error:
            return error.exit_code, error.message
        except click.UsageError as error:
            name = error.ctx.command_path if error.ctx else command.name
            return errors.BAD_INPUT, Message("usage.error", problem=error.format_message(), command=name)
        except (click.Abort, KeyboardInterrupt):
            return errors.INTERRUPTED, Message("run.interrupted")
        except OSError as error:
            return errors.FAILED, Message("file.failed", path=error.filename or "", reason=error.strerror)
        except Exception as error:
            # Its text is left out: a library's exception may quote the config, keys and all.
            frame = traceback.extract_tb(error.__traceback__)[-1]
            return errors.FAILED, Message(
                "bug", kind=type(error).__name__, place=f"{Path(frame.filename).name}:{frame.lineno}"
            )
        finally:
            if self._run:
                self._run.link.close()
        return errors.DONE, None

    def _keep(self, _context: click.Context, option: click.Parameter, value: object) -> None:
        if option.name and value not in (None, False):
            self._given[option.name] = value
