"""What every phase is given: the options, the terminal, the questions and the way to the gateway."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from linters.base.errors import InputError
from linters.base.text import Text
from linters.base.values import Json, folded
from linters.openclaw.install import Install
from setup_wizard.core.messages import checklist_texts, install_texts, question_texts
from setup_wizard.gateway.link import Link
from setup_wizard.store.locating import find_installs
from setup_wizard.ui.prompter import Choice, Prompter, Question
from setup_wizard.ui.terminal import Terminal


class Options(NamedTuple):
    config: str | None = None
    answers: Path | None = None
    save_answers: Path | None = None
    yes: bool = False
    dry_run: bool = False
    no_gateway: bool = False
    openclaw_version: str | None = None


class Run:
    """`document` collects what `--json` prints at the end, however the run ends."""

    def __init__(
        self, options: Options, terminal: Terminal, env: Mapping[str, str], document: dict[str, Json], answers: Json
    ) -> None:
        self.options, self.terminal, self.env, self.document = options, terminal, env, document
        self.prompter = Prompter(terminal, answers)
        self.link = Link(enabled=not options.no_gateway, may_pair=not options.dry_run)

    def find_install(self) -> Install:
        installs = find_installs(self.options.config or self.prompter.given("config"), self.env)
        by_path = {str(install.config_path): install for install in installs}
        if len(by_path) == 1:
            return installs[0]
        if not self.terminal.interactive:
            raise InputError(install_texts.SEVERAL.fill(places=list(by_path)))
        choices = [Choice(path, path) for path in by_path]
        return by_path[self.prompter.prompt(Question(("config",), question_texts.ASK_CONFIG, "one", choices=choices))]

    def agrees(self, question: Text, words: tuple[str, ...]) -> bool:
        """Whether the person types one of these words, at the terminal or into a pipe."""
        if self.options.yes:
            return True
        self.terminal.tell("")
        typed = self.prompter.typed_line(question)
        if typed is None:
            raise InputError(checklist_texts.CONFIRM_NEEDED)
        return folded(typed).strip("\ufeff \"'“”。.") in words
