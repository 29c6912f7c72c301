"""The `setup-wizard` command."""

import sys

import click

from setup_wizard.cli.common import Cli
from setup_wizard.core.errors import InputError
from setup_wizard.core.message import Message
from setup_wizard.core.parsing import MEGABYTE

_LONGEST_PASTE = MEGABYTE


def main(argv: list[str] | None = None) -> int:
    cli = Cli(argv)

    @click.group("setup-wizard", help=cli.help("wizard"), invoke_without_command=True)
    @cli.options()
    def wizard() -> None:
        if click.get_current_context().invoked_subcommand is None:
            from setup_wizard.phases.sequence import set_up

            set_up(cli.start())

    for add_commands in (_inspecting_commands, _team_commands):
        add_commands(cli, wizard)
    return cli.execute(wizard)


def _inspecting_commands(cli: Cli, wizard: click.Group) -> None:
    @wizard.command(help=cli.help("detect"))
    @cli.options()
    def detect() -> None:
        from setup_wizard.phases.detect import detect_alone

        detect_alone(cli.start())

    @wizard.command(help=cli.help("doctor"))
    @click.option("--lead", metavar="ID", help=cli.help("lead"))
    @cli.options()
    def doctor(lead: str | None) -> None:
        from setup_wizard.phases.doctor import examine

        examine(cli.start(), lead)

    @wizard.command(help=cli.help("explain"))
    @click.argument("text", nargs=-1)
    @cli.options()
    def explain(text: tuple[str, ...]) -> None:
        from setup_wizard.phases.explain import explain

        explain(cli.start(), _pasted(cli) if text in ((), ("-",)) else " ".join(text))


def _team_commands(cli: Cli, wizard: click.Group) -> None:
    @wizard.command(help=cli.help("test"))
    @cli.options()
    def test() -> None:
        from setup_wizard.phases.sequence import prove_recorded

        prove_recorded(cli.start())

    @wizard.command("add-agent", help=cli.help("add-agent"))
    @click.argument("agent", metavar="ID")
    @cli.options()
    def add_agent(agent: str) -> None:
        from setup_wizard.phases.sequence import set_up

        set_up(cli.start(), agent)

    @wizard.command("remove-agent", help=cli.help("remove-agent"))
    @click.argument("agent", metavar="ID")
    @cli.options()
    def remove_agent(agent: str) -> None:
        from setup_wizard.phases.remove_agent import remove_agent

        remove_agent(cli.start(), agent)

    @wizard.command(help=cli.help("demo"))
    @cli.options("--config")
    def demo() -> None:
        from setup_wizard.demo.tour import run_demo

        run_demo(cli.chosen(), cli.terminal, cli.document)


def _pasted(cli: Cli) -> str:
    if sys.stdin.isatty():
        cli.terminal.tell(Message("explain.paste", keys="Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"))
    text = sys.stdin.read(_LONGEST_PASTE + 1)
    if len(text) > _LONGEST_PASTE:
        raise InputError("explain.too_long", limit=_LONGEST_PASTE // MEGABYTE)
    if not text.strip():
        raise InputError("explain.empty")
    return text
