"""Teams as the person described them, and the record that the wizard keeps of them."""

from functools import cached_property
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from linters.base.text import Language
from linters.base.values import Json, folded

Via = Literal["send", "spawn"]
Mode = Literal["poll", "wait", "auto"]

DEFAULT_TEAM = "default"
VIAS: tuple[Via, ...] = get_args(Via)
MODES: tuple[Mode, ...] = get_args(Mode)
KINDS = ("writing", "coding", "design", "research", "general")
RESULTS = ("both", "lead", "agent")
CONCURRENCY = ("serial", "parallel")
UNMATCHED = ("self", "ask")


class Chat(Struct, frozen=True, omit_defaults=True):
    """A group of a bot, or with no `group` the whole bot. `name` is the group's, and only for people to read."""

    channel: str
    account: str
    group: str = ""
    name: str = ""


class Member(Struct, frozen=True):
    id: str
    name: str
    role: str
    kind: str = "general"
    skills: tuple[str, ...] = ()
    replace_skills: bool = False
    model: str = ""
    vision: bool = False
    timeout: int = 0
    chats: tuple[Chat, ...] = ()


class Team(Struct, frozen=True, dict=True):
    """A `hand_wired` team is recorded and tested, but gets no block, and only the access that its way must have."""

    lead: str
    members: tuple[Member, ...]
    name: str = DEFAULT_TEAM
    via: Via = "send"
    mode: Mode = "poll"
    isolate: bool = False
    tell_members: bool = False
    results: str = "both"
    stop_echoes: bool = False
    playbooks: bool = False
    language: Language = "en"
    hand_wired: bool = False
    private_chats: bool = False
    shared_folder: bool = False

    @property
    def member_ids(self) -> list[str]:
        return [member.id for member in self.members]

    @property
    def agent_ids(self) -> list[str]:
        return [self.lead, *self.member_ids]

    @cached_property
    def names(self) -> dict[str, str]:
        return {member.id: member.name for member in self.members}

    def find(self, typed: str) -> str | None:
        """The id of the member that has this id or this name."""
        return self._ids_by_name.get(folded(typed))

    @cached_property
    def _ids_by_name(self) -> dict[str, str]:
        return {folded(member.name): member.id for member in self.members} | {id: id for id in self.member_ids}


class Route(Struct, frozen=True):
    """`review` judges the work of `agent`, and each member in `then` takes the result in turn."""

    task: str
    agent: str
    note: str = ""
    review: str = ""
    then: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()

    @property
    def steps(self) -> tuple[str, ...]:
        """Who gets the work, in order, when none of it is sent back."""
        return (self.agent, *filter(None, [self.review]), *self.then)


class Rules(Struct, frozen=True, dict=True):
    routes: tuple[Route, ...]
    unmatched: str = "self"
    concurrency: str = "serial"
    notes: tuple[str, ...] = ()

    def routes_through(self, agent: str) -> list[Route]:
        return self._routes_by_agent.get(agent, [])

    @cached_property
    def _routes_by_agent(self) -> dict[str, list[Route]]:
        routes: dict[str, list[Route]] = {}
        for route in self.routes:
            for agent in set(route.steps):
                routes.setdefault(agent, []).append(route)
        return routes


class RecordedTeam(Struct, frozen=True):
    """`sessions` is empty for a team that spawns, and `rules` is None until Phase 6.

    `proved` has, for each member that passed its test, the fingerprint of the link as it was then.
    """

    team: Team
    sessions: dict[str, str] = {}
    rules: Rules | None = None
    poll_only: tuple[str, ...] = ()
    proved: dict[str, str] = {}

    def __post_init__(self) -> None:
        members = set(self.team.member_ids)
        if self.team.via == "send" and not members <= self.sessions.keys():
            raise ValueError("a member has no session")
        if self.rules and not {agent for route in self.rules.routes for agent in route.steps} <= members:
            raise ValueError("a route names no member")
        if self.rules and self.rules.unmatched not in members.union(UNMATCHED):
            raise ValueError("other tasks go to no member")

    def address(self, member: str) -> str:
        """What the lead's call names it by: its id for a spawn, its session for a send."""
        return member if self.team.via == "spawn" else self.sessions[member]


class Grant(Struct, frozen=True):
    """What the wizard did to one setting, for which teams, and what it takes to undo that.

    `agent` is whose entry holds the setting, or empty for a global one. None stands for "not set".
    """

    agent: str
    keys: tuple[str, ...]
    original: Json
    written: Json = None
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    inherited: tuple[str, ...] = ()
    teams: tuple[str, ...] = ()

    @property
    def place(self) -> tuple[str, ...]:
        return (self.agent, *self.keys)


class GivenChat(Struct, frozen=True):
    """A chat that the wizard bound. `taken_from` is whom its binding named before, and empty if it had none."""

    chat: Chat
    agent: str
    taken_from: str = ""


class Setting(Struct, frozen=True):
    """`agent` is whose entry holds it, or empty for a global one."""

    agent: str
    keys: tuple[str, ...]
    value: Json


class Record(Struct, frozen=True):
    """`created` are the agents that the wizard made, and `former` those that a run left out of their last team.

    `agreed` are the settings of access as the last confirmed run left them, where that is known.
    """

    teams: tuple[RecordedTeam, ...]
    grants: tuple[Grant, ...] = ()
    created: tuple[str, ...] = ()
    former: tuple[str, ...] = ()
    agreed: tuple[Setting, ...] | None = None
    chats: tuple[GivenChat, ...] = ()

    def named(self, name: str) -> RecordedTeam | None:
        return next((recorded for recorded in self.teams if recorded.team.name == name), None)

    def with_team(self, recorded: RecordedTeam) -> "Record":
        teams = {known.team.name: known for known in (*self.teams, recorded)}
        return replace(self, teams=tuple(teams.values()))


class Progress(Struct, frozen=True):
    """A confirmed run that has not reached the end of Phase 6."""

    answers: dict[str, Json]
    assume_defaults: bool
    backup: str | None
    newcomer: str | None = None


Reason = Literal["setup", "add-agent", "remove-agent", "routing", "repair", "restore"]
