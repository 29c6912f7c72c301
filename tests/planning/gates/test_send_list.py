"""From 2026.10.5 a lead's own list lets it send, and nobody reads a history for that."""

from collections import Counter
from itertools import permutations

import pytest

from linters.base.errors import LintError
from linters.base.values import value_at
from linters.openclaw.releases import release_of
from setup_wizard.access.gate_table import SEND_LIST, VISIBILITY
from setup_wizard.access.tools.catalog import CREATE, HISTORY
from setup_wizard.doctor.examination import problems_in
from setup_wizard.doctor.upgrade.forecast import forecast
from setup_wizard.planning.assessment import assess, first_team
from setup_wizard.planning.chats.sight_consent import NoConsentError
from setup_wizard.planning.consent import needing_consent
from setup_wizard.planning.drift import widenings
from setup_wizard.planning.intent import intent_of
from setup_wizard.planning.plan import plan_repair, plan_teams
from tests.support.home import NEWER
from tests.support.paper_install import NEW, PaperInstall, roster, team
from tests.support.sequences import Life

NARROW = {"sessions": {"visibility": "tree"}}


def sending(*targets):
    return {"tools": {"agentToAgent": {"send": list(targets)}}}


def install(main=None, tools=NARROW, release=NEWER, **settings):
    entries = {"main": main or {}, "writer": {}, "coder": {}, "bank": {}}
    return PaperInstall(release, roster(NEW, entries, tools=tools, **settings))


def listed(home, agent="main"):
    return value_at(home.entry(agent), *SEND_LIST)


def links(access, tool="sessions_send"):
    return {pair for pair in permutations(access.roster.agents, 2) if not access.shut_to_send(*pair, tool)}


def gate_problems(home):
    return {found.code: found for found in problems_in(home.snapshot) if found.code.startswith(("gate.", "config."))}


@pytest.mark.parametrize(
    ("main", "tools", "expected"),
    [
        (sending("writer"), NARROW, []),
        (sending("W*"), {"sessions": {"visibility": "self"}}, []),
        (sending("Writer"), NARROW, ["send_list"]),
        (sending(), {}, ["send_list"]),
        ({}, NARROW, ["visibility"]),
        ({}, {}, []),
        (sending("*"), {"agentToAgent": {"enabled": False}}, ["messaging"]),
        (sending("*"), {"agentToAgent": {"allow": ["main"]}}, ["pairs"]),
        (sending("*") | {"sandbox": {"mode": "all"}}, {}, ["sandbox"]),
        ({}, {"gatewayPolicy": {"allow": ["sessions_send"]}}, []),
        ({}, {"gatewayPolicy": {"allow": ["group:sessions", "sessions_*"]}}, ["gateway_policy"]),
        ({}, {"gatewayPolicy": {"allow": []}}, ["gateway_policy"]),
    ],
)
def test_what_stops_a_send(main, tools, expected):
    assert [shut.gate for shut in install(main, tools).access.shut_to_send("main", "writer")] == expected


def test_a_list_neither_gives_nor_takes_reading_and_means_nothing_to_an_older_release():
    assert not links(install(sending("*")).access, HISTORY)
    assert not install(sending(), {}).access.shut_to_send("main", "writer", HISTORY)
    assert not links(install(sending("*"), release=NEW).access)


def test_a_team_gets_a_list_in_place_of_visibility_and_a_removal_takes_it_back():
    home = install()
    with pytest.raises(NoConsentError, match="main could message the chats of writer, coder"):
        home.plan(team("main", "writer", "coder"), consent=False)
    home.run(team("main", "writer", "coder"))
    assert (listed(home), home.value["tools"]) == (["writer", "coder"], NARROW)
    assert (links(home.access), links(home.access, HISTORY)) == ({("main", "writer"), ("main", "coder")}, set())
    assert not gate_problems(home) and not widenings(home.snapshot)
    home.remove("coder")
    assert listed(home) == ["writer"]
    home.remove("writer")
    assert home.entry("main") == {}


def test_a_new_member_and_a_link_that_is_open_take_no_consent_but_a_list_of_the_persons_does():
    for home, member in ((install(), "painter"), (install(sending("writer")), "writer")):
        assert not needing_consent(home.snapshot, [team("main", member)])
        home.run(team("main", member), consent=False)
        assert (listed(home), home.value["tools"]["sessions"]) == ([member], NARROW["sessions"])
    assert [shut.gate for shut in needing_consent(install(sending()).snapshot, [team("main", "x")])] == ["send_list"]


def test_a_list_outlives_its_last_member_where_its_end_would_open_every_agent():
    home = install()
    home.run(team("main", "writer"))
    home.edit(lambda config: config.pop("tools"))
    home.remove("writer")
    assert listed(home) == []


def test_a_middle_lead_may_hand_its_result_up():
    home = install()
    home.run(team("main", "writer"), team("writer", "coder", via="spawn", name="lower"))
    assert links(home.access) == {("main", "writer"), ("writer", "main")}
    home.edit(lambda config: config["agents"]["entries"]["writer"].update(sending()))
    assert gate_problems(home)["gate.send_list"].agents == ("writer", "main")


def test_after_an_upgrade_a_run_gives_the_visibility_back():
    home = install(release=NEW)
    home.run(team("main", "writer"))
    assert links(home.access, HISTORY)
    home.release = NEWER
    home.run(team("main", "writer"), consent=False)
    assert (links(home.access), links(home.access, HISTORY)) == ({("main", "writer")}, set())


def test_the_open_default_is_narrowed_only_where_the_team_is_everybody_or_people_could_read_each_other():
    def after(*members, **settings):
        home = install(tools={}, **settings)
        home.run(team("main", *members, private_chats=True, isolate=True))
        assert {("main", member) for member in members} <= links(home.access)
        return value_at(home.value, *VISIBILITY), listed(home)

    assert after("writer") == (None, None)
    assert after("writer", "coder", "bank") == ("agent", ["writer", "coder", "bank"])
    telegram = {"channels": {"telegram": {"enabled": True}}, "session": {"dmScope": "per-peer"}}
    assert after("writer", **telegram, bindings=[{"agentId": "main", "match": {"channel": "telegram"}}]) == (
        "tree",
        ["writer"],
    )


def test_the_doctor_and_detect_read_a_list_that_was_written_by_hand():
    home = install(sending("writer"))
    snapshot = home.snapshot
    found = first_team(snapshot)
    assert (found.via, found.member_ids, gate_problems(home)) == ("send", ["writer"], {})
    assert assess(snapshot, found).changes == []
    assert list(gate_problems(install(sending("writer", "Coder")))) == ["gate.misspelt_agent"]
    assert not gate_problems(install(sending()))


def test_a_deleted_list_is_put_back_only_with_consent_and_a_wider_one_is_drift():
    home = install()
    home.run(team("main", "writer"))
    home.edit(lambda config: config["agents"]["entries"]["main"].pop("tools"))
    advice = gate_problems(home)["gate.visibility"].fix.render("en")
    assert advice == "Add writer to agents.entries.main.tools.agentToAgent.send."
    assert not plan_repair(home.snapshot).settings
    home.apply(plan_repair(home.snapshot, reopen=True))
    assert listed(home) == ["writer"]
    home.edit(lambda config: config["agents"]["entries"]["main"].update(sending("writer", "bank")))
    assert [(found.path[-1], found.agents) for found in widenings(home.snapshot)] == [("send", ("main",))]


@pytest.mark.parametrize("direction", ["send", "receive"])
def test_the_default_for_communication_is_named_and_never_lifted(direction):
    home = install(tools={}, session={"communication": {direction: "never"}})
    with pytest.raises(LintError, match=rf"session\.communication\.{direction}.*A fresh start each time"):
        home.plan(team("main", "writer"))
    assert gate_problems(home) == {}, "agents that are no team raise no alarm"
    assert home.plan(team("main", "writer", via="spawn")).settings
    home.edit(lambda config: config["session"].update(communication={direction: "ask"}))
    home.run(team("main", "writer"))
    assert gate_problems(home)["gate.communication"].severity == "warning"
    home.edit(lambda config: config["session"].update(communication={direction: "never"}))
    assert gate_problems(home)["gate.communication"].severity == "error"


def test_the_gateways_own_list_of_tools_is_never_lifted():
    with pytest.raises(LintError, match=r"Add sessions_spawn to tools\.gatewayPolicy\.allow, and restart"):
        install(tools={"gatewayPolicy": {"allow": ["read"]}}).plan(team("main", "writer", via="spawn"))


def test_a_sender_under_any_tool_policy_cannot_have_a_member_spawned():
    tools, main = {"toolsBySender": {"*": {"deny": ["exec"]}}}, {"subagents": {"allowAgents": ["writer"]}}
    assert list(gate_problems(install(main, tools))) == ["gate.limited_sender"]
    assert not gate_problems(install(main, tools, NEW))


@pytest.mark.parametrize(("release", "is_denied"), [(NEW, False), (NEWER, True)])
def test_an_isolated_member_creates_no_session_where_it_could(release, is_denied):
    home = install(release=release)
    home.run(team("main", "writer", isolate=True))
    assert (CREATE in home.entry("writer")["tools"]["deny"]) == is_denied


def test_a_member_that_is_freed_of_its_leads_denials_loses_no_tool():
    def codes(**subagents):
        main = {"tools": {"deny": ["exec"]}, "subagents": {"allowAgents": ["writer"], **subagents}}
        return [found.code for found in problems_in(install(main).snapshot) if found.code == "agent.fewer_tools"]

    assert (codes(), codes(delegateToolsTo=["writer"])) == (["agent.fewer_tools"], [])


def test_over_seeded_lives_teams_work_nobody_gains_unasked_and_visibility_is_never_opened():
    seen = Counter()
    for seed in range(80):
        life = Life(seed, NEW)
        life.home.release = NEWER
        for step in life.steps():
            before, after = step.before.access, step.after.access
            assert after.visibility != "all" or before.visibility == "all", seed
            new = links(after) - links(before) - links(before, HISTORY)
            # Under `all`, a lead may already have had that sight through a run that it starts.
            had_runs = {lead for lead in before.roster.agents if before.spawn_targets(lead) - {lead}}
            had_sight = had_runs if before.visibility == "all" else ()
            gains = {pair for pair in new if pair[1] in before.roster.agents and pair[0] not in had_sight}
            assert not gains or (step.consent and step.kind != "remove_agent"), seed
            for each in (request.team for request in step.requests if request.team.via == "send"):
                assert {(each.lead, member) for member in each.member_ids} <= links(after), seed
                seen[after.send_targets(each.lead) is not None] += 1
            assert not step.requests or plan_teams(step.after, step.requests).files == [], seed
        assert not {"plan.would_widen", "plan.would_move"} & set(life.refusals), seed
    assert min(seen[True], seen[False]) > 15


def test_the_forecast_knows_the_new_gates_and_tools():
    home = install(release=NEW, tools=NARROW | {"toolsBySender": {"*": {"deny": ["exec"]}}})
    home.run(team("main", "writer", isolate=True), team("main", "coder", via="spawn", name="other"))
    now = home.snapshot
    found = forecast(now, now._replace(release=release_of(NEWER)), intent_of(now))
    told = {each.code: each.agents for each in found}
    assert told["upgrade.some_chats_shut"] == told["upgrade.send_list"] == ("main",)
    assert told["upgrade.new_tool"] == ("writer",) and "upgrade.link_shuts" not in told
