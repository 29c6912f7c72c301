"""New agents, new models, and the agents that were there before."""

from pathlib import Path

import pytest

from linters.base.errors import LintError
from setup_wizard.access.chats.bindings import channels_of
from setup_wizard.core.team import Member
from setup_wizard.planning.agents import members
from setup_wizard.workspace.marked_block import BEGIN
from setup_wizard.workspace.stated_roles import stated_role
from tests.support.paper_install import NEW, OLD, PaperInstall, roster, said, team

both_releases = pytest.mark.parametrize("release", [OLD, NEW])
TELEGRAM = {"channels": {"telegram": {"enabled": True}}}


def test_a_first_new_agent_settles_ownership_as_openclaw_does():
    home = PaperInstall(NEW, TELEGRAM)
    plan = home.run(team("main", Member("writer", "写手", "Drafts copy")))
    assert home.value["agents"] == {
        "ownership": "explicit",
        "defaults": {"systemAgent": {"agentId": "main"}, "heartbeat": {"agentId": "main"}},
        "entries": {
            "main": {"workspace": "~/.openclaw/workspace", "subagents": {"allowAgents": ["main", "writer"]}},
            "writer": {"name": "写手", "identity": {"name": "写手"}, "workspace": "~/.openclaw/workspace-writer"},
        },
    }
    assert home.value["bindings"] == [{"agentId": "main", "match": {"channel": "telegram", "accountId": "*"}}]
    assert said(plan, "risk.owner_written_out")


@pytest.mark.parametrize(
    "agents",
    [
        {"entries": {"boss": {}, "helper": {}}},
        {"entries": {"helper": {}, "boss": {"default": True}}},
        {"entries": {"boss": {}}, "ownership": "explicit"},
        {"list": [{"id": "boss"}, {"id": "helper"}]},
    ],
)
def test_the_first_agent_keeps_its_workspace_channel_and_credentials(agents):
    home = PaperInstall(NEW, {"agents": {"defaults": {"workspace": "~/desk"}, **agents}, **TELEGRAM})
    home.run(team("boss", "helper", "painter"))
    access = home.access
    assert (home.entry("boss")["workspace"], channels_of(access, "boss")) == ("~/desk", ["telegram"])
    assert access.roster.defaults["authInheritance"] == {"agentId": "boss"}
    assert access.roster.marked_default is None


def test_a_plan_that_would_move_an_agent_cannot_be_made(monkeypatch):
    monkeypatch.setattr(members, "settle_ownership", lambda draft, _: draft.put(("agents", "ownership"), "explicit"))
    home = PaperInstall(NEW, {"agents": {"entries": {"main": {}}}, **TELEGRAM})
    with pytest.raises(LintError, match="would cost main its workspace, its chat channels"):
        home.plan(team("main", "writer"))


def test_an_id_that_openclaw_reserves_is_refused():
    with pytest.raises(LintError, match="keeps the id `openclaw`"):
        PaperInstall(NEW, {}).plan(team("main", "openclaw"))


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        ({}, {"primary": "acme/c", "fallbacks": ["acme/b"]}),
        ({"model": "acme/d"}, "acme/c"),
        ({"model": {"primary": "acme/d"}}, {"primary": "acme/c"}),
        ({"model": {"fallbacks": ["acme/e"]}}, {"primary": "acme/c", "fallbacks": ["acme/e"]}),
    ],
)
def test_a_new_model_keeps_the_fallbacks_that_the_agent_had(own, expected):
    defaults = {"model": {"primary": "acme/a", "fallbacks": ["acme/b"]}}
    home = PaperInstall(OLD, roster(OLD, {"main": {}, "writer": own}, defaults=defaults))
    home.run(team("main", Member("writer", "writer", "Writes", model="acme/c")))
    assert home.entry("writer")["model"] == expected


@both_releases
def test_a_created_agent_is_always_told_its_job_and_another_only_on_request(release):
    home = PaperInstall(release, roster(release, "main writer"))
    for _ in range(2):
        home.run(team("main", "writer", "painter"))
    assert "Does painter work" in home.notes("painter")
    assert "painter" in home.notes("painter", "IDENTITY.md")
    assert home.notes("writer") == ""
    home.run(team("main", "writer", "painter", tell_members=True))
    assert "Does writer work" in home.notes("writer")
    home.remove("writer")
    assert home.notes("writer") == ""


@both_releases
def test_an_agent_that_serves_one_team_and_leads_two_has_one_block(release):
    home = PaperInstall(release, roster(release, "main boss writer coder"))
    home.run(team("main", "boss", tell_members=True))
    home.run(team("boss", "writer", name="copy"), team("boss", "coder", name="code", via="spawn"))
    block = home.notes("boss", "TOOLS.md") + home.notes("boss")
    assert block.count(BEGIN) == 1
    assert block.index("Does boss work") < block.index("Does writer work") < block.index("Does coder work")


@pytest.mark.parametrize(
    ("entry", "files", "role"),
    [
        ({"description": "Keeps the books. And more."}, {"AGENTS.md": "Role: no"}, "Keeps the books."),
        ({}, {"IDENTITY.md": "\ufeff# Me\r\n- **Role:** Drafts copy\r\n"}, "Drafts copy"),
        ({}, {"SOUL.md": "- **职责**：撰写文案。不发布。\n"}, "撰写文案。"),
        (
            {},
            {"AGENTS.md": "# W\n\n## Scope and trigger\n\nTurns a brief\ninto a draft. More.\n"},
            "Turns a brief into a draft.",
        ),
        ({"identity": {"theme": "careful review"}}, {"IDENTITY.md": "- Role: _(fill this in)_\n"}, "careful review"),
        ({}, {"AGENTS.md": f"{BEGIN}\n- Role: a member's\n<!-- setup-wizard:end -->\n"}, ""),
    ],
)
def test_the_role_that_an_agent_states(entry, files, role):
    home = PaperInstall(NEW, roster(NEW, {"main": {}, "writer": entry}))
    for name, text in files.items():
        home.put(home.snapshot.workspace(home.access, "writer") / name, text.encode())
    assert stated_role(home.snapshot, "writer") == role


def test_a_workspace_under_a_variable_is_written_with_the_variable():
    defaults = {"workspace": "${DESK}/agents/"}
    home = PaperInstall(NEW, {"agents": {"defaults": defaults}, "env": {"DESK": "/srv"}})
    home.run(team("main", "painter"))
    written = home.value["agents"]["entries"]
    assert [entry["workspace"] for entry in written.values()] == ["${DESK}/agents/", "${DESK}/agents/painter"]
    assert Path("/srv/agents/painter/IDENTITY.md") in home.files
