"""The `setup-wizard try` command."""

import re

import click

from linters.base.text import Text
from setup_wizard.cli.common import Cli

TRY = Text(
    "Give the lead a request in plain words, and see who gets the work. With none, try each route's examples.",
    "用平常的话给主 Agent 提一个请求，看任务交给了谁。不给请求时，逐个试各条规则里的例子。",
)


class _TakingLists(click.Command):
    """A request that begins as a Markdown list does is no option. The space that hides its dash is stripped later."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, [f" {word}" if re.match(r"-+\s", word) else word for word in args])


def try_command(cli: Cli, wizard: click.Group) -> None:
    @wizard.command("try", cls=_TakingLists, help=cli.help(TRY))
    @click.argument("request", nargs=-1)
    @cli.options("--save-answers", "--check", "--dry-run", "--no-gateway")
    def try_(request: tuple[str, ...]) -> None:
        from setup_wizard.commands.try_requests import try_requests
        from setup_wizard.log.tries import Try
        from setup_wizard.log.try_report import tries_document

        tries: list[Try] = []
        try:
            try_requests(cli.start(), " ".join(request), tries)
        finally:
            cli.finish(tries_document(tries))
