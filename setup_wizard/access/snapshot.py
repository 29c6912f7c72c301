"""An install as it was read: all that planning may know."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from linters.base.errors import LintError
from linters.base.values import Json
from linters.openclaw.config.install import Install
from linters.openclaw.config.parsing import parse_json5
from linters.openclaw.config.reader import Config
from linters.openclaw.config.variables import filled, variables_of
from linters.openclaw.releases import Release
from setup_wizard.access.gates import Access
from setup_wizard.access.workspaces import workspace_of
from setup_wizard.core.team import Grant, Record, RecordedTeam

ReadFile = Callable[[Path], bytes | None]


class _Read(NamedTuple):
    install: Install
    config: Config
    release: Release
    record: Record | None
    read: ReadFile
    signs_in: Callable[[str, str], bool | None] = lambda _agent, _model: None
    skill_rows: Callable[[str], list[Json] | None] = lambda _agent: None


class Snapshot(_Read):
    """`read` gives any other file's bytes, or None where there is no such file.

    `signs_in` says whether an agent can use a model, as the gateway sees it, or None where only the files can tell.
    `skill_rows` is the gateway's status of an agent's skills, likewise.
    """

    # A named tuple cannot cache, but its subclass can.
    @cached_property
    def access(self) -> Access:
        return Access(self.config.value, self.release)

    @property
    def teams(self) -> tuple[RecordedTeam, ...]:
        return self.record.teams if self.record else ()

    @property
    def grants(self) -> tuple[Grant, ...]:
        """With their variables filled in, like the config that they are compared with."""
        variables = variables_of(self.config.written, self.install.env)
        return tuple(_filled(grant, variables) for grant in (self.record.grants if self.record else ()))

    @cached_property
    def workspaces(self) -> dict[str, Path]:
        """By agent, without those whose path means nothing on this machine."""
        found = {agent: self.known_workspace(self.access, agent) for agent in self.access.roster.agents}
        return {agent: folder for agent, folder in found.items() if folder}

    def workspace(self, access: Access, agent: str) -> Path:
        return workspace_of(self.install, self.release, access.roster, access.roster.agents[agent])

    def known_workspace(self, access: Access, agent: str) -> Path | None:
        """None where its path means nothing on this machine."""
        try:
            return self.workspace(access, agent)
        except LintError:
            return None

    def stored(self, path: Path) -> Json:
        """One of OpenClaw's files other than the config. It goes without those that it cannot read."""
        try:
            return parse_json5(path, (self.read(path) or b"{}").decode(errors="replace"))
        except LintError:
            return None

    def notes_limit(self, access: Access, agent: str) -> int:
        limit = access.roster.setting(access.roster.agents[agent], "bootstrapMaxChars")
        return limit if isinstance(limit, int) else self.release.notes_limit


def _filled(grant: Grant, variables: dict[str, str]) -> Grant:
    lists = {name: tuple(filled(list(getattr(grant, name)), variables)) for name in ("added", "removed", "inherited")}
    return replace(grant, original=filled(grant.original, variables), **lists)
