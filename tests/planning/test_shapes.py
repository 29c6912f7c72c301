"""Several teams, chains and the two ways: what each opens, and what goes when it goes."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from linters.base.errors import LintError
from setup_wizard.planning.consent import needing_consent
from setup_wizard.planning.plan import plan_repair
from tests.support.paper_install import NEW, OLD, PaperInstall, roster, said, team

both_releases = pytest.mark.parametrize("release", [OLD, NEW])
SHUT = {"sessions": {"visibility": "tree"}, "agentToAgent": {"enabled": False}}


def install(release=OLD, agents="main writer coder boss", **settings):
    return PaperInstall(release, roster(release, agents, **settings))


def refusal(home, *teams):
    with pytest.raises(LintError) as raised:
        home.plan(*teams)
    return raised.value


@both_releases
def test_spawning_opens_no_send_gate(release):
    home = install(release, tools=SHUT)
    plan = home.run(team("main", "writer", via="spawn"))
    assert [(change.path[-1], change.after) for change in plan.settings] == [("allowAgents", ["main", "writer"])]
    assert needing_consent(home.snapshot, [team("main", "coder", via="spawn")]) == []
    assert said(plan, "risk.gains") == ["main will be able to start writer for a task."]


@pytest.mark.parametrize(
    ("release", "given"), [(OLD, {"alsoAllow": ["sessions_spawn", "sessions_yield"]}), (NEW, None)]
)
def test_a_spawning_lead_gets_the_tools_that_its_profile_lacks(release, given):
    home = install(release, tools={"profile": "messaging"})
    home.run(team("main", "writer", via="spawn"))
    assert home.entry("main").get("tools") == given


@pytest.mark.parametrize(("release", "depth"), [(OLD, {"maxSpawnDepth": 3}), (NEW, None)])
def test_a_chain_of_spawns_sets_the_depth_and_gives_it_back(release, depth):
    home = install(release)
    original = home.value
    links = [("main", "boss"), ("boss", "writer"), ("writer", "coder")]
    plan = home.run(*(team(lead, member, name=lead, via="spawn") for lead, member in links))
    assert home.access.roster.defaults.get("subagents") == depth
    assert bool(said(plan, "risk.deeper_spawns")) == bool(depth)
    for _, member in links:
        home.remove(member)
    assert home.value == original


def test_a_depth_that_the_person_set_needs_consent():
    home = install(NEW, defaults={"subagents": {"maxSpawnDepth": 1}})
    chain = [team("main", "boss", via="spawn"), team("boss", "writer", name="inner", via="spawn")]
    assert [block.gate for block in needing_consent(home.snapshot, chain)] == ["depth"]


@both_releases
@pytest.mark.parametrize("via", ["spawn", "send"])
def test_a_chain_is_the_same_whichever_of_its_teams_came_first(release, via):
    upper, lower = team("main", "boss", via=via, isolate=True), team("boss", "writer", name="inner", via="spawn")
    downwards, upwards = (install(release, tools={"profile": "minimal"}) for _ in range(2))
    for home, order in ((downwards, (upper, lower)), (upwards, (lower, upper))):
        for each in order:
            home.run(each)
    assert upwards.value == downwards.value


def test_a_lead_above_a_team_lifts_the_persons_depth_only_with_consent():
    home = install(NEW, defaults={"subagents": {"maxSpawnDepth": 1}})
    home.run(team("boss", "writer", name="inner", via="spawn"))
    assert [shut.gate for shut in needing_consent(home.snapshot, [team("main", "boss", via="spawn")])] == ["depth"]


def test_a_cycle_is_refused_with_its_agents():
    home = install()
    home.run(team("main", "writer"), team("writer", "coder", name="b"))
    error = refusal(home, team("coder", "main", name="c", via="spawn"))
    assert error.code == "plan.cycle"
    assert "main → writer" in str(error)


def test_chains_that_no_release_can_run_are_refused():
    assert refusal(install(), team("main", "boss", via="spawn"), team("boss", "writer", name="b")).code == (
        "plan.spawned_cannot_send"
    )
    ids = "abcdefg"
    long = [team(lead, member, name=lead, via="spawn") for lead, member in pairwise(ids)]
    assert refusal(install(NEW, " ".join(ids)), *long).code == "plan.chain_too_deep"
    install(NEW, " ".join(ids)).run(*long[:5])
    boxed = install(agents={"main": {"sandbox": {"mode": "all"}}, "writer": {}})
    assert refusal(boxed, team("main", "writer", via="spawn")).code == "plan.sandbox_cannot_spawn"


def test_a_grant_stays_until_the_last_team_that_needs_it_goes():
    home = install(agents="main writer coder boss bank")
    original = home.value
    home.run(team("main", "writer"))
    plan = home.run(team("boss", "coder", name="second"))
    assert said(plan, "risk.teams_reach_each_other")
    needed_by = {grant.place[-1] if not grant.agent else grant.agent: grant.teams for grant in home.snapshot.grants}
    both = ("default", "second")
    assert needed_by == {"visibility": both, "enabled": both, "allow": both, "main": both[:1], "boss": both[1:]}

    home.remove("writer")
    assert home.value["tools"]["agentToAgent"] == {"enabled": True, "allow": ["boss", "coder"]}
    assert (home.entry("main"), home.notes("main", "TOOLS.md")) == ({"id": "main"}, "")
    home.remove("coder")
    assert (home.value, list(home.files)) == (original, [home.install.config_path])


def test_a_member_of_two_teams_leaves_one_and_is_told_what_stays_open():
    home = install()
    home.run(team("main", "writer", "coder"), team("boss", "writer", name="second"))
    plan = home.remove("writer", "default")
    assert [recorded.team.member_ids for recorded in home.snapshot.teams] == [["coder"], ["writer"]]
    assert said(plan, "remove.open_for_other_teams") == [
        "main can still reach writer, through access that these teams need: second."
    ]


def test_a_former_lead_keeps_nothing():
    home = install(agents="main writer boss", tools={"profile": "minimal"})
    home.run(team("main", "writer"))
    plan = home.run(team("boss", "writer"))
    assert [risk.severity for risk in plan.risks if risk.problem.code == "risk.new_lead"] == ["warning"]
    assert (home.entry("main"), home.notes("main", "TOOLS.md")) == ({"id": "main"}, "")
    assert set(home.value["tools"]["agentToAgent"]["allow"]) == {"boss", "writer"}
    assert home.snapshot.record.former == ("main",)


def test_a_run_for_one_team_does_not_reopen_what_the_person_shut_for_another():
    home = install()
    home.run(team("main", "writer"))
    home.edit(lambda config: config["tools"]["sessions"].update(visibility="self"))
    home.run(team("boss", "coder", name="second", via="spawn"))
    assert home.access.visibility == "self"
    assert [block.gate for block in needing_consent(home.snapshot, [team("main", "writer")])] == ["visibility"]


def test_going_from_send_to_spawn_shuts_the_send_gates_again():
    home = install()
    sending = team("main", "writer", stop_echoes=True)
    home.run(sending)
    home.run(replace(sending, via="spawn"))
    assert set(home.value) == {"agents"}
    assert home.snapshot.teams[0].sessions == {}


def test_a_repair_drops_deleted_agents_and_opens_the_rest():
    home = install()
    home.run(team("main", "writer", "coder"))
    home.edit(lambda config: (config["agents"]["list"].pop(2), config["agents"]["list"][0].pop("subagents")))
    home.apply(plan_repair(home.snapshot, reopen=True))
    assert home.snapshot.teams[0].team.member_ids == ["writer"]
    assert home.access.spawn_list("main") == home.value["tools"]["agentToAgent"]["allow"] == ["main", "writer"]


def test_a_gate_that_was_a_variable_gets_its_variable_back():
    tools = {"sessions": {"visibility": "${V}"}, "deny": ["${T}"]}
    home = install(tools=tools, env={"vars": {"V": "self", "T": "sessions_send"}})
    original = home.value
    home.run(team("main", "writer"))
    assert home.plan(team("main", "writer")).files == []
    home.remove("writer")
    assert home.value == original
