"""The `restore-backup` command."""

import click

from setup_wizard.cli.common import Cli
from setup_wizard.commands.restore import list_all, restore
from setup_wizard.core.messages import help_texts, restore_texts
from setup_wizard.ui.terminal import FAINT


def main(argv: list[str] | None = None) -> int:
    cli = Cli(argv)

    @click.command("restore-backup", help=cli.help(help_texts.RESTORE))
    @click.argument("backup", required=False)
    @click.option("--list", "only_list", is_flag=True, help=cli.help(help_texts.LIST))
    @cli.options("--answers", "--save-answers", "--check", "--team")
    def restore_backup(backup: str | None, only_list: bool) -> None:
        if only_list:
            _list(cli)
        else:
            _restore(cli, backup)

    return cli.execute(restore_backup)


def _list(cli: Cli) -> None:
    listed = list_all(*cli.start()[:2])
    for _, title, differs in listed:
        cli.terminal.show(title)
        summary = restore_texts.UNUSABLE if differs is None else differs or restore_texts.SAME
        cli.terminal.show(restore_texts.DIFFERS.fill(what=summary), 1, FAINT)
    if not listed:
        cli.terminal.show(restore_texts.NONE)
    rows = [
        {"id": backup.id, "created": backup.created.isoformat(), "reason": backup.reason, "path": str(backup.location)}
        | {"files": [str(file.path) for file in backup.files], "damaged": differs is None, "differs": differs or []}
        for backup, _, differs in listed
    ]
    cli.finish({"backups": rows})


def _restore(cli: Cli, named: str | None) -> None:
    result = restore(*cli.start(), named)
    document = {
        "restored": result.restored,
        "files": [str(file.path) for file in result.files],
        "undoes": result.undoes,
    }
    cli.finish(document | {"gateway_confirmed": result.gateway_confirmed}, result.error, result.backup)
