"""The lead's routes and rules, and what a plan says about routes, files and time."""

import pytest
from msgspec.structs import replace

from setup_wizard.core.team import Member, Route, Rules
from setup_wizard.phases.route import with_routing
from setup_wizard.workspace.roles import rules_for
from tests.support.paper_install import NEW, OLD, PaperInstall, roster, said, team

SPAWNS = team("main", "writer", "coder", via="spawn", tell_members=True)


def routed(*teams, release=NEW, entries="main writer coder", rules=None, **settings):
    home = PaperInstall(release, roster(release, entries, **settings))
    home.first_plan = plan = home.plan(*teams)
    chosen = {each.name: rules_for(each, None) for each in teams} | (rules or {})
    plan = with_routing(home.snapshot, plan, chosen)
    home.apply(plan._replace(files=plan.all_files))
    home.block = home.notes("main") + home.notes("main", "TOOLS.md")
    return home


@pytest.mark.parametrize("language", ["en", "zh"])
def test_two_members_cost_at_most_700_characters(language):
    members = (Member("writer", "Quill", "Writes and edits copy"), Member("coder", "Byte", "Writes and fixes code"))
    block = routed(replace(SPAWNS, members=members, language=language)).block
    assert len(block) <= 700 and '- Writes and edits copy: {"agentId": "writer"} (Quill)' in block
    assert "`spawn_agent`" in block and "REVISE" not in block


def test_a_member_without_a_route_can_still_be_named():
    block = routed(SPAWNS, rules={"default": Rules((Route("Slogans", "writer"),))}).block
    assert "coder (`coder`) is on the team too: Does coder work" in block


@pytest.mark.parametrize(
    ("unmatched", "words"),
    [("self", "the rest yourself"), ("ask", "ask the user"), ("coder", '- Anything else: {"agentId": "coder"}')],
)
def test_two_teams_that_spawn_share_a_list_and_one_answer_for_the_rest(unmatched, words):
    first, second = team("main", "writer", via="spawn"), team("main", "coder", via="spawn", name="code")
    block = routed(first, second, rules={"code": Rules((Route("Bugs", "coder", "Be brief"),), unmatched)}).block
    assert '- Does writer work: {"agentId": "writer"}\n- Bugs: {"agentId": "coder"} Be brief\n' in block
    assert (block.count("`sessions_spawn`"), block.count(words), "yourself" in block) == (1, 1, unmatched == "self")


def test_teams_that_work_in_two_ways_share_a_table():
    first, second = team("main", "writer", via="spawn"), team("main", "coder", via="send", name="code")
    block = routed(first, second, rules={"code": Rules((Route("Bugs", "coder"),), "ask")}).block
    assert [block.count(words) for words in ("| Task |", "| Anything else |", "Ask the user", "| Bugs |")] == [1] * 4
    assert (block.count("Use `sessions_spawn`"), block.count("Call `sessions_send`")) == (1, 1)
    assert "Do it yourself" not in block


@pytest.mark.parametrize(("defaults", "most"), [({}, 5), ({"subagents": {"maxChildrenPerAgent": 2}}, 2)])
def test_tasks_side_by_side_keep_to_the_gateways_limit(defaults, most):
    rules = {"default": replace(rules_for(SPAWNS, None), concurrency="parallel")}
    assert f"At most {most} spawns may run at once." in routed(SPAWNS, rules=rules, defaults=defaults).block


@pytest.mark.parametrize(
    ("release", "via", "stops"),
    [(OLD, "spawn", True), (NEW, "spawn", True), ("2026.7.35", "spawn", False), (NEW, "send", False)],
)
def test_a_time_limit_is_passed_on_or_said_to_stop_nothing(release, via, stops):
    home = routed(team("main", Member("writer", "Quill", "Writes", timeout=90), via=via), release=release)
    assert ("For `writer`, add `runTimeoutSeconds: 90`." in home.block) == stops
    assert ("after 90 seconds" in home.block) == bool(said(home.first_plan, "risk.timeout")) == (not stops)


@pytest.mark.parametrize(
    "entry", [{"tools": {"fs": {"workspaceOnly": True}}}, {"tools": {"deny": ["write"]}}, {"sandbox": {"mode": "all"}}]
)
def test_whoever_cannot_reach_the_shared_folder_is_named(entry):
    home = routed(replace(SPAWNS, shared_folder=True), entries={"main": {}, "writer": {}, "coder": entry})
    folder = home.snapshot.workspace(home.access, "main") / "team-files"
    assert folder / "README.md" in home.files
    assert [folder.as_posix() in home.notes(agent) for agent in ("main", "writer", "coder")] == [True, True, False]
    assert said(home.first_plan, "risk.shared_folder")[0].startswith("coder cannot use")


def test_a_removal_names_what_mentions_the_member():
    routes = (Route("Slogans", "writer", review="coder"), Route("Bugs", "coder"))
    home = routed(SPAWNS, rules={"default": Rules(routes, notes=("急事先问Coder", "Use the decoder"))})
    plan = home.remove("coder")
    (gone,), (shorter,), (words,) = (said(plan, f"remove.{code}") for code in ("routes", "steps", "mentioned"))
    assert "Bugs" in gone and "Slogans" in shorter and "急事先问Coder" in words and "decoder" not in words
    assert plan.record.teams[0].rules.routes == (Route("Slogans", "writer"),)
    assert "REVISE" not in home.notes("main")


def test_no_word_for_silence_is_ordered_where_it_would_show():
    home = routed(replace(SPAWNS, via="send", mode="auto"), release="2026.9.8")
    both = home.block + home.notes("writer")
    assert "`sessions_send`" in both and not [word for word in ("_SKIP", "reply step", "announce") if word in both]
