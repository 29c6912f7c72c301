"""Which delegations an install is meant to have. `detect`, `doctor`, `explain`, `log` and `export` all ask here."""

from typing import NamedTuple

from linters.base.values import value_at
from setup_wizard.access.chats.bindings import channels_of
from setup_wizard.access.gate_table import SPAWN_LIST
from setup_wizard.access.gates import Access, Link
from setup_wizard.access.links import links_of, written_for_sending
from setup_wizard.access.roster import Roster
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.tools.catalog import SEND
from setup_wizard.core.team import Via


class Intent(NamedTuple):
    """`written` are the config's own links, and `sending` what it must have meant by send gates that nobody can use.

    A lead that a person names, and that has no links, is `presumed` to delegate to everyone.
    """

    recorded: list[Link]
    written: list[Link]
    sending: list[Link]
    presumed: list[Link]

    @property
    def links(self) -> list[Link]:
        return [link for links in self for link in links]

    @property
    def agents(self) -> list[str]:
        return list(dict.fromkeys(agent for link in self.links for agent in (link.lead, link.member)))

    def leads(self, roster: Roster) -> list[str]:
        """The default agent, where nobody delegates."""
        return list(dict.fromkeys(link.lead for link in self.links)) or [roster.default.id]


def intent_of(snapshot: Snapshot, named_lead: str | None = None) -> Intent:
    access = snapshot.access
    in_config = written_links(access)
    recorded = _recorded_links(snapshot, in_config)
    pairs = {link[:2] for link in recorded}
    written = [link for link in in_config if link[:2] not in pairs]
    listed = [link for link in written if link.member in access.spawn_targets(link.lead)]
    if snapshot.record:
        intent = Intent(recorded, listed, [], [])
    elif sending := _unusable_sending(access, listed):
        intent = Intent([], listed, sending, [])
    else:
        intent = Intent([], written, [], [])
    return intent if named_lead is None else _of_one_lead(intent, named_lead, access)


def _recorded_links(snapshot: Snapshot, in_config: list[Link]) -> list[Link]:
    """A record changes nothing about a hand-wired list, which may well lead back up its own chain."""
    teams, agents = [known.team for known in snapshot.teams], snapshot.access.roster.agents
    by_hand = links_of(team for team in teams if team.hand_wired and team.via == "spawn")
    as_written = set(by_hand).intersection(in_config)
    return [link for link in links_of(teams) if {*link[:2]} <= agents.keys() and link not in as_written]


def _of_one_lead(intent: Intent, lead: str, access: Access) -> Intent:
    """Its own links, or else its routes to everyone. They are spawns unless the config was written for sending."""
    own = Intent(*([link for link in links if link.lead == lead] for links in intent))
    if own.links:
        return own
    via: Via = "send" if written_for_sending(access) else "spawn"
    return own._replace(presumed=[Link(lead, agent, via) for agent in access.roster.agents if agent != lead])


def takes_chats(access: Access, agent: str) -> bool:
    """Whether people start its turns, so that it runs as no other agent's spawn."""
    return agent == access.roster.default.id or bool(channels_of(access, agent))


def _unusable_sending(access: Access, listed: list[Link]) -> list[Link]:
    agents = list(access.roster.agents)
    if len(agents) == 1 or not written_for_sending(access):
        return []
    starters = dict.fromkeys([*(link.lead for link in listed), *(id for id in agents if takes_chats(access, id))])
    if any(not access.shut_to_send(source, target) for source in starters for target in agents if target != source):
        return []
    lead = listed[0].lead if listed else access.roster.default.id
    members = [link.member for link in listed if link.lead == lead] or [agent for agent in agents if agent != lead]
    return [Link(lead, member, "send") for member in list(filter(access.paired, members)) or members]


def written_links(access: Access) -> list[Link]:
    """The links that a config was written for, whether they work or not.

    `allowAgents` and the send lists name them. Else send gates that were written open mean one sending lead.
    """
    sends = written_for_sending(access)
    links = []
    for lead in _with_spawn_lists(access):
        targets = access.spawn_targets(lead) - {lead}
        for member in (agent for agent in access.roster.agents if agent in targets):
            only_sends = sends and access.shut_to_spawn(lead, member) and not access.shut_to_send(lead, member)
            links.append(Link(lead, member, "send" if only_sends else "spawn"))
    spawned = {link[:2] for link in links}
    for lead in _default_first(access):
        targets = (access.send_targets(lead) or frozenset()) - {lead}
        members = (agent for agent in access.roster.agents if agent in targets) if targets else ()
        links += [Link(lead, member, "send") for member in members if (lead, member) not in spawned]
    return links or (_sending_links(access) if sends else [])


def _default_first(access: Access) -> list[str]:
    return list(dict.fromkeys([access.roster.default.id, *access.roster.agents]))


def _with_spawn_lists(access: Access) -> list[str]:
    """A list under `agents.defaults` is taken as meant for the default agent."""
    default, *others = _default_first(access)
    return [default, *(id for id in others if value_at(access.roster.agents[id].entry, *SPAWN_LIST))]


def _sending_links(access: Access) -> list[Link]:
    paired = [agent for agent in _default_first(access) if access.paired(agent)]
    leads = [agent for agent in paired if access.has_tool(agent, SEND)] or paired
    return [Link(leads[0], member, "send") for member in paired if member != leads[0]]
