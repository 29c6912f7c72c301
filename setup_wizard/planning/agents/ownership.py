"""From 2026.8, several agents need `ownership: "explicit"`, under which the first one inherits nothing.

So all that it had by default is first written out as its own, as `openclaw agents add` does.
"""

from linters.base.text import Text
from linters.base.values import text_at, value_at
from linters.openclaw.config.install import Install
from linters.openclaw.config.variables import as_written, filled, variables_of
from setup_wizard.access.chats.bindings import unbound_channels
from setup_wizard.access.roster import IMPLICIT_AGENT, Agent, Roster
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.workspaces import unpinned_default, workspace_of
from setup_wizard.planning.chats.own_chats import add_binding
from setup_wizard.planning.draft import Draft

KEEPS_PLACES = Text(
    "Writes down which agent has which folder and chats, so none moves.",
    "写明每个 Agent 的文件夹和对话归属，保证原有的不变。",
)

OWNERSHIP = ("agents", "ownership")


def settle_ownership(draft: Draft, install: Install) -> None:
    roster = Roster(draft.config)
    owner = roster.first_owner
    pin_workspace(draft, install, owner)
    for duty in _duties(draft, roster, owner):
        if value_at(roster.defaults, duty, "agentId") is None:
            draft.put(("agents", "defaults", duty, "agentId"), owner.id)
    if isinstance(draft.config.get("talk"), dict) and not text_at(draft.config, "talk", "agentId"):
        draft.put(("talk", "agentId"), owner.id)
    _bind_channels(draft, owner)
    for agent in roster.agents.values():
        if "default" in agent.entry:
            draft.unset((*agent.path, "default"), keep=len(agent.path))
    draft.put(OWNERSHIP, "explicit")


def pin_marked_default(draft: Draft, snapshot: Snapshot) -> None:
    """OpenClaw does the same whenever it writes such a config itself."""
    agent = unpinned_default(draft.release, Roster(draft.config))
    if agent and snapshot.known_workspace(draft.access(), agent.id):
        with draft.described_as(KEEPS_PLACES):
            pin_workspace(draft, snapshot.install, agent)


def pin_workspace(draft: Draft, install: Install, agent: Agent) -> None:
    """Writes out the workspace that an agent has by default, in a form that survives a move of the home folder."""
    if text_at(agent.entry, "workspace"):
        return
    roster, variables = Roster(draft.config), variables_of(as_written(draft.config), install.env)
    folder = workspace_of(install, draft.release, roster, agent)
    if shared := text_at(roster.defaults, "workspace"):
        is_inside = folder != install.folder(shared)
        written = filled(f"{as_written(shared).rstrip('/')}/{agent.id}", variables) if is_inside else shared
    else:
        written = install.portable(folder)
    draft.put((*agent.path, "workspace"), written)


def _duties(draft: Draft, roster: Roster, owner: Agent) -> list[str]:
    """The settings under `agents.defaults` that name whose job something is."""
    any_heartbeat = any("heartbeat" in agent.entry for agent in roster.agents.values())
    store = text_at(draft.config, "session", "store")
    applies = {
        "systemAgent": True,
        "heartbeat": draft.release.has_heartbeat and not any_heartbeat and "heartbeat" not in roster.defaults,
        "authInheritance": owner.id != IMPLICIT_AGENT,
        "sessionStore": bool(store) and "{agentId}" not in store,
    }
    return [duty for duty in applies if applies[duty]]


def _bind_channels(draft: Draft, owner: Agent) -> None:
    for channel in unbound_channels(draft.config):
        add_binding(draft, owner.id, {"channel": channel, "accountId": "*"})
