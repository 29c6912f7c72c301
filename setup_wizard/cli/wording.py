"""click's own words, in the language of the run."""

import click

from linters.base.text import Language, Text, verbatim
from setup_wizard.core.messages import help_texts


def context_class(language: Language) -> type[click.Context]:
    class Formatter(click.HelpFormatter):
        def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
            super().write_usage(prog, args, help_texts.USAGE.render(language))

        def write_heading(self, heading: str) -> None:
            super().write_heading(help_texts.HEADINGS.get(heading, verbatim(heading)).render(language))

    class Context(click.Context):
        formatter_class = Formatter

    return Context


def usage_problem(error: click.UsageError) -> Text:
    """In English, click's own sentence says the most."""
    if isinstance(error, click.NoSuchOption):
        what = help_texts.NO_SUCH_OPTION.fill(name=error.option_name)
    elif isinstance(error, click.BadOptionUsage):
        what = help_texts.BAD_VALUE.fill(name=error.option_name)
    elif isinstance(error, click.BadParameter) and error.param:
        name = error.param.opts[0] if isinstance(error.param, click.Option) else error.param.human_readable_name
        what = help_texts.BAD_VALUE.fill(name=name)
    else:
        what = help_texts.NOT_UNDERSTOOD
    return Text("{theirs}", "{ours}").fill(theirs=error.format_message(), ours=what)
