"""Asking a gateway which settings are in force. None of this calls a model."""

from typing import NamedTuple

from linters.base.values import list_at, text_at, value_at
from setup_wizard.access.tools.catalog import HISTORY
from setup_wizard.core.errors import GatewayError
from setup_wizard.gateway.client import Gateway, RefusedError
from setup_wizard.gateway.sessions import order_session_key
from setup_wizard.workspace.delivery import session_key


class ProbeResult(NamedTuple):
    allowed: bool
    refusal: str = ""
    has_tool: bool = True


class ConfigState(NamedTuple):
    """How the gateway judges the file on disk. `applied` is None on releases that do not say."""

    path: str
    problems: list[str]
    applied: bool | None


def probe(gateway: Gateway, source: str, target: str) -> ProbeResult:
    """Reading a history passes the same gates as a send, which the gateway never allows over HTTP."""
    reply = gateway.tool(HISTORY, order_session_key(source, []), sessionKey=session_key(target), limit=1)
    if not reply.available:
        return ProbeResult(False, f"Tool not available: {HISTORY}", has_tool=False)
    error = text_at(reply.details, "error")
    # The gates are checked before the session is looked up, so a session that is missing got past them.
    if "messages" in reply.details or error.startswith("No session found"):
        return ProbeResult(True)
    return ProbeResult(False, gateway.redact(error))


def spawn_targets(gateway: Gateway, source: str) -> set[str] | None:
    """None where a tool profile hides the list, or it cannot be asked for."""
    if not gateway.can_call_tools:
        return None
    reply = gateway.tool("agents_list", order_session_key(source, []))
    found = {text_at(agent, "id") for agent in list_at(reply.details, "agents") if value_at(agent, "configured")}
    return found if reply.available else None


def session_tools(gateway: Gateway, key: str) -> set[str] | None:
    """None where the gateway cannot say."""
    try:
        groups = list_at(gateway.call("tools.effective", sessionKey=key), "groups")
    except RefusedError:
        return None
    return {text_at(tool, "id") for group in groups for tool in list_at(group, "tools")}


def available_models(gateway: Gateway, agent: str) -> dict[str, bool]:
    """Whether this agent can sign in to each of its models. Empty where the gateway cannot say."""
    try:
        rows = list_at(gateway.call("models.list", agentId=agent, view="configured"), "models")
    except GatewayError:
        return {}
    # With no reason given, "not available" may only mean that it has not found out.
    judged = (row for row in rows if value_at(row, "available") is True or text_at(row, "unavailableReason"))
    return {f"{text_at(row, 'provider')}/{text_at(row, 'id')}".lower(): bool(row.get("available")) for row in judged}


def workspaces(gateway: Gateway) -> dict[str, str]:
    """The roster that the gateway is running, with each agent's workspace."""
    agents = list_at(gateway.call("agents.list"), "agents")
    return {text_at(agent, "id"): text_at(agent, "workspace") for agent in agents}


def agent_names(gateway: Gateway) -> set[str]:
    return {text_at(agent, "name") for agent in list_at(gateway.call("agents.list"), "agents")}


def workspace_file(gateway: Gateway, agent: str, name: str) -> str:
    return text_at(gateway.call("agents.files.get", agentId=agent, name=name), "file", "content")


def config_state(gateway: Gateway) -> ConfigState:
    reply = gateway.call("config.get")
    issues = list_at(reply, "issues") if value_at(reply, "valid") is False else []
    applied = text_at(reply, "appliedConfigHash")
    return ConfigState(
        path=text_at(reply, "path"),
        problems=[gateway.redact(f"{text_at(issue, 'path')}: {text_at(issue, 'message')}") for issue in issues],
        applied=applied == text_at(reply, "configRevisionHash") if applied else None,
    )
