"""A team as the person described it, and the record that the wizard keeps of it."""

from typing import Literal

from msgspec import Struct

from linters.base.text import Language
from linters.base.values import Json, folded

KINDS = ("writing", "coding", "design", "research", "general")
RESULTS = ("both", "lead", "agent")
MODES = ("poll", "wait")
CONCURRENCY = ("serial", "parallel")
UNMATCHED = ("self", "ask")


class Member(Struct, frozen=True):
    id: str
    name: str
    role: str
    kind: str = "general"
    skills: tuple[str, ...] = ()
    replace_skills: bool = False
    model: str = ""
    vision: bool = False


class Team(Struct, frozen=True):
    lead: str
    members: tuple[Member, ...]
    results: str = "both"
    mode: str = "poll"
    stop_echoes: bool = False
    playbooks: bool = False
    language: Language = "en"

    @property
    def member_ids(self) -> list[str]:
        return [member.id for member in self.members]

    def find(self, typed: str) -> str | None:
        """The id of the member that has this id or this name."""
        ids = {folded(member.name): member.id for member in self.members} | {id: id for id in self.member_ids}
        return ids.get(folded(typed))


class Route(Struct, frozen=True):
    task: str
    agent: str
    note: str = ""


class Rules(Struct, frozen=True):
    routes: tuple[Route, ...]
    unmatched: str = "self"
    concurrency: str = "serial"
    notes: tuple[str, ...] = ()


class Grant(Struct, frozen=True):
    """Access that the wizard gave through one setting, with what it takes to give it back.

    `agent` is whose entry holds the setting, or empty for a global one. None stands for "not set".
    """

    agent: str
    keys: tuple[str, ...]
    original: Json
    written: Json = None
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    inherited: tuple[str, ...] = ()


class Record(Struct, frozen=True):
    """`rules` is None until Phase 6. `opened` says that no agent could reach another before the wizard came."""

    team: Team
    sessions: dict[str, str]
    rules: Rules | None = None
    grants: tuple[Grant, ...] = ()
    opened: bool = False
    poll_only: tuple[str, ...] = ()


class Progress(Struct, frozen=True):
    """A confirmed run that has not reached the end of Phase 6."""

    answers: dict[str, Json]
    assume_defaults: bool
    backup: str | None
    newcomer: str | None = None


Reason = Literal["setup", "add-agent", "remove-agent", "routing", "restore"]
