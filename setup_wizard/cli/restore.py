"""The `restore-backup` command."""

import click

from setup_wizard.cli.common import Cli
from setup_wizard.core.messages import help_texts


def main(argv: list[str] | None = None) -> int:
    cli = Cli(argv)

    @click.command("restore-backup", help=cli.help(help_texts.RESTORE))
    @click.argument("backup", required=False)
    @click.option("--list", "only_list", is_flag=True, help=cli.help(help_texts.LIST))
    @cli.options("--answers", "--save-answers")
    def restore_backup(backup: str | None, only_list: bool) -> None:
        from setup_wizard.commands.restore import list_all, restore

        if only_list:
            list_all(cli.start())
        else:
            restore(cli.start(), backup)

    return cli.execute(restore_backup)
