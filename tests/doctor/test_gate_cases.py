"""Settings that stop a delegation in a roundabout way."""

import pytest

from setup_wizard.doctor.examination import problems_in
from setup_wizard.doctor.wider_access import wider_than_needed
from setup_wizard.planning.intent import intent_of
from tests.support.paper_install import NEW, PaperInstall, roster

SPAWNS = {"subagents": {"allowAgents": ["writer"]}}


def found(main=SPAWNS, writer=None, **settings):
    snapshot = PaperInstall(NEW, roster(NEW, {"main": main, "writer": writer or {}}, **settings)).snapshot
    return {each.code: (each.severity, each.setting) for each in problems_in(snapshot)}


def test_an_agents_own_alias_brings_its_providers_policy():
    main = SPAWNS | {"model": "fast", "models": {"rig/m": {"alias": "fast"}}}
    defaults = {"models": {"other/m": {"alias": "fast"}}}
    problems = found(main, defaults=defaults, tools={"byProvider": {"rig": {"deny": ["sessions_spawn"]}}})
    assert problems["gate.deny"] == ("error", "tools.byProvider.rig.deny")


def test_a_member_whose_only_tool_is_message_has_none_as_a_spawn():
    assert found(writer={"tools": {"allow": ["message"]}})["agent.no_tool"][1] == "agents.entries.writer.tools.allow"
    assert "agent.no_tool" not in found(writer={"tools": {"allow": ["message", "read"]}})


@pytest.mark.parametrize(
    ("default", "action", "match", "is_refused"),
    [
        ("deny", "allow", {"channel": "telegram"}, True),
        ("deny", "allow", {"rawKeyPrefix": "agent:main:delegation-test"}, False),
        ("allow", "deny", {"keyPrefix": "Delegation"}, True),
        ("allow", "deny", {"chatType": "group"}, False),
        ("allow", "deny", {"keyPrefix": "cron:"}, False),
    ],
)
def test_a_send_policy_that_refuses_the_test_chat(default, action, match, is_refused):
    policy = {"default": default, "rules": [{"action": action, "match": match}]}
    expected = ("warning", "session.sendPolicy") if is_refused else None
    assert found(session={"sendPolicy": policy}).get("gate.send_policy") == expected


@pytest.mark.parametrize(("visibility", "reads_all"), [("all", True), ("tree", True), ("self", False)])
def test_a_shared_main_session_is_named_with_what_stops_it(visibility, reads_all):
    chats = {"channels": {"telegram": {}}, "bindings": [{"agentId": "main", "match": {"channel": "telegram"}}]}
    config = roster(NEW, {"main": SPAWNS, "writer": {}}, tools={"sessions": {"visibility": visibility}}, **chats)
    snapshot = PaperInstall(NEW, config).snapshot
    wider = wider_than_needed(snapshot.access, intent_of(snapshot))
    said = " ".join(problem.render("en") for problem in wider)
    assert "session.dmScope" in said and said.count('Only "self" stops') == reads_all
