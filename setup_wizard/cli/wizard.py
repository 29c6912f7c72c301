"""The `setup-wizard` command."""

import sys

import click

from linters.base.errors import InputError
from linters.base.files import MEGABYTE
from setup_wizard.cli.common import Cli
from setup_wizard.core.messages import explain_texts, help_texts

_LONGEST_PASTE = MEGABYTE


def main(argv: list[str] | None = None) -> int:
    cli = Cli(argv)

    @click.group("setup-wizard", help=cli.help(help_texts.WIZARD), invoke_without_command=True)
    @cli.options()
    def wizard() -> None:
        if click.get_current_context().invoked_subcommand is None:
            from setup_wizard.commands.setup import set_up

            set_up(cli.start())

    for add_commands in (_inspecting_commands, _team_commands):
        add_commands(cli, wizard)
    return cli.execute(wizard)


def _inspecting_commands(cli: Cli, wizard: click.Group) -> None:
    @wizard.command(help=cli.help(help_texts.DETECT))
    @cli.options()
    def detect() -> None:
        from setup_wizard.phases.detect import detect_alone

        detect_alone(cli.start())

    @wizard.command(help=cli.help(help_texts.DOCTOR))
    @click.option("--lead", metavar="ID", help=cli.help(help_texts.LEAD))
    @cli.options()
    def doctor(lead: str | None) -> None:
        from setup_wizard.commands.doctor import examine

        examine(cli.start(), lead)

    @wizard.command(help=cli.help(help_texts.EXPLAIN))
    @click.argument("text", nargs=-1)
    @cli.options()
    def explain(text: tuple[str, ...]) -> None:
        from setup_wizard.commands.explain import explain

        explain(cli.start(), _pasted(cli) if text in ((), ("-",)) else " ".join(text))


def _team_commands(cli: Cli, wizard: click.Group) -> None:
    @wizard.command(help=cli.help(help_texts.TEST))
    @cli.options()
    def test() -> None:
        from setup_wizard.commands.setup import prove_recorded

        prove_recorded(cli.start())

    @wizard.command("add-agent", help=cli.help(help_texts.ADD_AGENT))
    @click.argument("agent", metavar="ID")
    @cli.options()
    def add_agent(agent: str) -> None:
        from setup_wizard.commands.setup import set_up

        set_up(cli.start(), agent)

    @wizard.command("remove-agent", help=cli.help(help_texts.REMOVE_AGENT))
    @click.argument("agent", metavar="ID")
    @cli.options()
    def remove_agent(agent: str) -> None:
        from setup_wizard.commands.membership import remove_agent

        remove_agent(cli.start(), agent)

    @wizard.command(help=cli.help(help_texts.DEMO))
    @cli.options("--config")
    def demo() -> None:
        from setup_wizard.demo.tour import run_demo

        run_demo(cli.chosen(), cli.terminal, cli.document)


def _pasted(cli: Cli) -> str:
    if sys.stdin.isatty():
        cli.terminal.tell(explain_texts.PASTE.fill(keys="Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"))
    text = sys.stdin.read(_LONGEST_PASTE + 1)
    if len(text) > _LONGEST_PASTE:
        raise InputError(explain_texts.TOO_LONG.fill(limit=_LONGEST_PASTE // MEGABYTE))
    if not text.strip():
        raise InputError(explain_texts.EMPTY)
    return text
