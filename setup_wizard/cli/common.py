"""What both commands share: their options, their help in two languages, and the one place that picks an exit code."""

import functools
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from linters.base import file_errors
from linters.base.errors import LintError, ToolkitError
from linters.base.file_errors import reason_for
from linters.base.secrets.masking import mask_values
from linters.base.text import LANGUAGES, Problem, Text, language_of_run
from linters.base.values import Json
from linters.openclaw.releases import version_in
from setup_wizard.cli.wording import context_class, usage_problem
from setup_wizard.core.errors import GatewayError
from setup_wizard.core.options import Options
from setup_wizard.gateway.connection import Connection
from setup_wizard.interview.readers import team_name
from setup_wizard.ui.prompter import Prompter
from setup_wizard.ui.terminal import BAD, CAUTION, Terminal

USAGE_ERROR = Problem(
    "{problem} See `{command} --help`.", "用法有误：{problem} 请查看 `{command} --help`。", code="usage.error"
)
USAGE_VERSION = Problem(
    "--openclaw-version takes a release, such as 2026.9.6.",
    "--openclaw-version 需要一个版本号，例如 2026.9.6。",
    code="usage.version",
)
BROKEN_INSTALL = Problem(
    "Python could not load its package `{module}`, so this installation is incomplete or was made for another system: "
    "{reason}\nInstall the toolkit again in a new virtual environment. This one is {python}",
    "Python 无法加载软件包 `{module}`，说明安装不完整，或与这个系统不匹配：{reason}\n"
    "请新建一个虚拟环境，重新安装本工具。当前使用的是 {python}",
    code="install.broken",
)
CONFIG = Text("The config file, if it is not in a usual place.", "配置文件的路径（不在常见位置时使用）。")
ANSWERS = Text("Take the answers from a YAML or JSON file.", "从 YAML 或 JSON 文件读取答案。")
SAVE_ANSWERS = Text("Write this run's answers to a file, for replay.", "把本次的答案写入文件，便于重放。")
YES = Text(
    "Confirm the changes, and a reload. Never stands in for a consent.",
    "确认变更，并同意重新加载。不能代替对放宽限制的同意。",
)
DRY_RUN = Text("Show what would change, and write nothing.", "只显示将要发生的变更，不写入。")
NO_GATEWAY = Text("Contact no gateway and start no openclaw process.", "不连接网关，也不启动 openclaw 进程。")
OPENCLAW_VERSION = Text("The release to assume when none can be asked.", "问不到版本时，按这个版本处理。")
JSON = Text("Print one JSON document on standard output.", "在标准输出打印一份 JSON。")
LANG = Text("The language. Default: your system's.", "语言，默认跟随系统。")
VERSION = Text("Show the version and exit.", "显示版本后退出。")
HELP = Text("Show this help and exit.", "显示帮助后退出。")
CHECK = Text("As --dry-run, but exit with 1 if anything would change.", "同 --dry-run，但只要有改动就以退出码 1 结束。")
TEAM = Text("The team that is meant, where there are several.", "有多个团队时，指定是哪一个。")
WAS_INTERRUPTED = Problem(
    "Interrupted, and no file is damaged. To go on, run the same command again.",
    "已中断，没有文件损坏。想继续的话，再运行一次刚才的命令就行。",
    code="run.interrupted",
)


if TYPE_CHECKING:
    from setup_wizard.phases.run import Run

DONE, FAILED, BAD_INPUT, UNPROVED, INTERRUPTED = 0, 1, 2, 3, 130

USELESS_OPTION = Problem(
    "{option} would do nothing here. Leave it out; `{command} --help` lists the options.",
    "{option} 在这里不起作用，请去掉它。`{command} --help` 会列出可用的选项。",
    code="usage.useless_option",
)
_FILES_ARE_WHOLE = Text(
    "Each file is whole, and `restore-backup --list` shows the backups.",
    "每个文件都是完整的，`restore-backup --list` 可查看备份。",
)


def _exit_code(error: ToolkitError) -> int:
    return BAD_INPUT if isinstance(error, LintError) else UNPROVED if isinstance(error, GatewayError) else FAILED


def useless_option(flag: str) -> LintError:
    """An option that would do nothing is an error, so that nobody relies on it."""
    return LintError(USELESS_OPTION.fill(option=flag, command=click.get_current_context().command_path))


def typed_path(typed: str) -> Path:
    # Windows' shells leave `~` to the program.
    return Path(os.path.expanduser(typed))  # noqa: PTH111 - pathlib's own raises for an unknown user


_OPTIONS: dict[str, dict[str, Any]] = {
    "--config": {"help": CONFIG, "metavar": "PATH"},
    "--answers": {"help": ANSWERS, "metavar": "FILE", "type": typed_path},
    "--save-answers": {"help": SAVE_ANSWERS, "metavar": "FILE", "type": typed_path},
    "--yes": {"help": YES, "is_flag": True},
    "--dry-run": {"help": DRY_RUN, "is_flag": True},
    "--check": {"help": CHECK, "is_flag": True},
    "--team": {"help": TEAM, "metavar": "NAME"},
    "--no-gateway": {"help": NO_GATEWAY, "is_flag": True},
    "--openclaw-version": {"help": OPENCLAW_VERSION, "metavar": "V"},
    "--json": {"help": JSON, "is_flag": True},
    "--lang": {"help": LANG, "type": click.Choice(LANGUAGES, case_sensitive=False)},
}


class Cli:
    """One invocation. The language is read before the arguments are parsed, because the help needs it."""

    def __init__(self, argv: list[str] | None) -> None:
        self._arguments = arguments = sys.argv[1:] if argv is None else argv
        self.language = language_of_run(arguments)
        self.terminal = Terminal(self.language, json_output="--json" in arguments)
        self._document: dict[str, Json] = {}
        self._given: dict[str, Any] = {}
        self._connection: Connection | None = None

    def help(self, text: Text) -> str:
        return text.render(self.language)

    def options(self, *without: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
        """The shared options, which count the same before and after a subcommand. Those `without` are refused."""

        def decorate(run: Callable[..., None]) -> Callable[..., None]:
            @functools.wraps(run)
            def checked(**arguments: object) -> None:
                for flag in without:
                    if flag.removeprefix("--").replace("-", "_") in self._given:
                        raise useless_option(flag)
                run(**arguments)

            command = click.help_option("--help", "-h", help=self.help(HELP))(checked)
            version = click.version_option(package_name="openclaw-team-toolkit", help=self.help(VERSION))
            command = version(command)
            for flag, settings in reversed(_OPTIONS.items()):
                settings = settings | {"help": self.help(settings["help"]), "hidden": flag in without}
                command = click.option(flag, expose_value=False, callback=self._keep, **settings)(command)
            return command

        return decorate

    def chosen(self) -> Options:
        options = Options(os.environ, **{name: value for name, value in self._given.items() if name in Options._fields})
        options = options._replace(
            dry_run=options.dry_run or options.check, team=options.team and team_name(options.team.strip(), ("--team",))
        )
        if options.openclaw_version is None:
            return options
        if version := version_in(options.openclaw_version):
            return options._replace(openclaw_version=version)
        raise LintError(USAGE_VERSION)

    def start(self) -> "Run":
        from setup_wizard.phases.run import Run

        options, answers = self.chosen(), None
        if options.answers:
            from setup_wizard.interview.files.answers_file import read_answers

            answers = read_answers(options.answers)
        self._connection = Connection(enabled=not options.no_gateway, may_pair=not options.dry_run)
        return Run(options, Prompter(self.terminal, answers, yes=options.yes), self._connection)

    def finish(self, document: dict[str, Json], error: BaseException | None = None, backup: str | None = None) -> None:
        """Takes a command's result as JSON, and how the command ended."""
        self._document = document | ({"backup": backup} if backup else {})
        if error:
            raise error

    def execute(self, command: click.Command) -> int:
        for each in (command, *getattr(command, "commands", {}).values()):
            each.context_class = context_class(self.language)
        code, problem = self._outcome(command)
        if problem:
            problem = mask_values(problem)
            self.terminal.tell("")
            self.terminal.tell(problem, CAUTION if code in (UNPROVED, INTERRUPTED) else BAD)
            self._document["error"] = {
                "code": problem.code if isinstance(problem, Problem) else "failed",
                "message": problem,
            }
        if self._document:
            self.terminal.document(self._document)
        return code

    def _outcome(self, command: click.Command) -> tuple[int, Text | None]:
        try:
            command.main(self._arguments, command.name, standalone_mode=False, windows_expand_args=False)
        except ToolkitError as error:
            return _exit_code(error), error.text
        except click.UsageError as error:
            name = error.ctx.command_path if error.ctx else command.name
            return BAD_INPUT, USAGE_ERROR.fill(problem=usage_problem(error), command=name)
        except (click.Abort, KeyboardInterrupt):
            return INTERRUPTED, WAS_INTERRUPTED
        except OSError as error:
            return FAILED, file_errors.FAILED.fill(path=error.filename or "", reason=reason_for(error))
        except ImportError as error:
            return FAILED, BROKEN_INSTALL.fill(module=error.name or "?", reason=error.msg, python=sys.executable)
        except Exception as error:
            from linters.base.crash_report import report_crash

            return FAILED, report_crash(str(command.name), error).advise(_FILES_ARE_WHOLE)
        finally:
            if self._connection:
                self._connection.close()
        return DONE, None

    def _keep(self, _context: click.Context, option: click.Parameter, value: object) -> None:
        if option.name and value not in (None, False):
            self._given[option.name] = value
