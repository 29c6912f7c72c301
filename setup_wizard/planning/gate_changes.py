"""Opens the gates that stop a team, and no others."""

from linters.base.errors import InputError
from linters.base.values import KeyPath, dotted, list_at
from setup_wizard.access.gates import MESSAGING, PAIRS, SANDBOX_CLAMP, SPAWN, VISIBILITY, Access
from setup_wizard.access.tool_policy import HISTORY, SEND, SESSIONS_GROUP, Block, names_tool
from setup_wizard.core.messages import plan_texts
from setup_wizard.core.team import Record
from setup_wizard.planning.draft import Draft

# History is how the lead collects a late result, and how the gateway is probed.
LEAD_TOOLS = (SEND, HISTORY)
_OPEN_VALUES: dict[KeyPath, object] = {VISIBILITY: "all", MESSAGING: True, SANDBOX_CLAMP: "all"}


def team_blocks(access: Access, lead: str, members: list[str]) -> list[Block]:
    found = (block for member in members for tool in LEAD_TOOLS for block in access.blocks(lead, member, tool))
    return list(dict.fromkeys(found))


def needing_consent(blocks: list[Block], record: Record | None) -> list[Block]:
    """The person's own restrictions. A pair list that the wizard wrote is its own to extend."""
    ours = record is not None and any(grant.keys == PAIRS and not grant.original for grant in record.grants)
    return [block for block in blocks if block.deliberate and not (ours and block.gate == "pairs")]


def nobody_delegates(access: Access) -> bool:
    return bool(access.global_blocks()) or not any(access.has_tool(agent, SEND) for agent in access.roster.agents)


def open_gates(draft: Draft, lead: str, members: list[str]) -> None:
    before = draft.access()
    team = [lead, *members]
    if missing := before.unspawnable(lead, members):
        draft.merge((*before.roster.agents[lead].path, *SPAWN), missing, inherited=before.spawn_list(lead))
    for block in team_blocks(before, lead, members):
        if block.path in _OPEN_VALUES:
            draft.put(block.path, _OPEN_VALUES[block.path])
    if list_at(draft.config, *PAIRS):
        draft.merge(PAIRS, [agent for agent in team if not before.paired(agent)])
    elif len(team) < len(before.roster.agents) and nobody_delegates(before):
        draft.merge(PAIRS, team)
    for tool in LEAD_TOOLS:
        for block in before.policy(lead).blocks(tool):
            _lift(draft, lead, block, tool)
    _keep_from_others(draft, before, lead)


def _lift(draft: Draft, lead: str, block: Block, tool: str) -> None:
    if block.gate == "allow":
        draft.merge(block.path, [tool])
    elif block.gate == "deny":
        entries = list_at(draft.config, *block.path)
        kept = [entry for entry in entries if not names_tool(entry, tool)]
        draft.put(block.path, kept)
        for entry in entries:
            if names_tool(entry, tool):
                draft.merge(block.path, [name for name in _spelled_out(draft, block.path, entry) if name != tool])
    else:
        _extend_profile(draft, lead, block.path, tool)


def _spelled_out(draft: Draft, path: KeyPath, entry: str) -> list[str]:
    """The tools that a deny entry stands for, so that the others among them stay denied."""
    written = entry.strip().lower()
    if written == SESSIONS_GROUP:
        return list(draft.release.session_tools)
    if "*" in written or written.startswith("group:"):
        if not written.startswith("session"):
            raise InputError(plan_texts.DENY_TOO_WIDE.fill(setting=dotted(path), entry=entry))
        return [name for name in draft.release.session_tools if names_tool(entry, name)]
    return []


def _extend_profile(draft: Draft, lead: str, profile: KeyPath, tool: str) -> None:
    access = draft.access()
    policy = access.policy(lead)
    scopes = next(layer for layer in policy.layers if profile[:-1] in layer)
    in_force = policy.first_set(scopes, "alsoAllow")
    for scope in scopes:
        # OpenClaw refuses `allow` and `alsoAllow` in one scope, and an agent's own `alsoAllow` hides the global one.
        if not list_at(draft.config, *scope, "allow"):
            draft.merge((*scope, "alsoAllow"), [tool], inherited=list_at(draft.config, *in_force) if in_force else [])
            return
        if in_force == (*scope, "alsoAllow"):
            break
    raise InputError(plan_texts.PROFILE_AND_ALLOW.fill(setting=dotted(profile), tool=tool))


def _keep_from_others(draft: Draft, before: Access, lead: str) -> None:
    """A global tool list was eased for the lead's sake: each other agent gets the restriction as its own."""
    after = draft.access()
    for agent in after.roster.agents.values():
        gained = [tool for tool in LEAD_TOOLS if after.has_tool(agent.id, tool) and not before.has_tool(agent.id, tool)]
        if gained and agent.id != lead:
            draft.merge((*agent.path, "tools", "deny"), gained)
