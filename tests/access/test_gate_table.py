"""The planner, the doctor, `detect`, validation and the diff agree, since they read one record of each gate."""

import json
from collections import Counter

import pytest

from linters.base.errors import LintError
from linters.base.secrets.masking import MASK
from setup_wizard.access.gate_table import GATES, gate_at
from setup_wizard.access.validation import validate
from setup_wizard.doctor.checks.links import missing_lead_tools, shut_links
from setup_wizard.planning.assessment import assess, first_team
from setup_wizard.planning.draft import Draft
from setup_wizard.planning.gates.needs import needs_of
from setup_wizard.planning.gates.opening import open_gates
from setup_wizard.planning.intent import intent_of
from setup_wizard.ui.masked_config import masked_json5
from setup_wizard.ui.plain_changes import CHANGES_MORE, plain_changes
from tests.support.paper_install import NEW, OLD, PaperInstall, roster, team
from tests.support.sequences import Life

CHAIN = (team("main", "writer", via="spawn"), team("writer", "coder", via="spawn", name="lower"))


@pytest.fixture(scope="module")
def lives():
    """Each plan of a life, and the install after two more edits by hand."""
    found = []
    for seed in range(120):
        life = Life(seed)
        steps = list(life.steps())
        life.hand_edit()
        life.hand_edit()
        found.append((seed, steps, life.home.snapshot))
    return found


def doctor_finds_shut(snapshot):
    intent = intent_of(snapshot)._replace(written=[])
    found = [
        each for check in (shut_links, missing_lead_tools) for each in check.find(snapshot, snapshot.access, intent)
    ]
    return [each.code for each in found]


def planner_would_open(snapshot):
    teams, access = [known.team for known in snapshot.teams], snapshot.access
    needs, draft = needs_of(teams, access.roster, [each.name for each in teams]), Draft.of(access)
    try:
        open_gates(draft, needs, access, access)
    except LintError:
        return True
    # What no setting opens is refused instead.
    return bool(draft.changes) or any(
        not GATES[shut.gate].opening for need in needs for shut in need.shut_gates(access)
    )


def test_the_doctor_finds_no_shut_link_exactly_when_the_planner_has_nothing_to_open(lives):
    seen = Counter()
    for seed, steps, edited in lives:
        for snapshot in (edited, *(step.before for step in steps)):
            if snapshot.teams:
                codes = doctor_finds_shut(snapshot)
                assert bool(codes) == planner_would_open(snapshot), (seed, codes)
                seen.update(codes or ["open"])
    assert seen["open"] > 100 and {"gate.visibility", "gate.spawn", "gate.deny", "gate.profile"} <= seen.keys()


def test_the_diff_hides_no_value_that_a_plan_writes_and_each_change_has_its_words(lives):
    for seed, steps, _ in lives:
        for step in steps:
            for change in (change for change in step.plan.settings if change.after is not None):
                key = next(key for key in reversed(change.path) if isinstance(key, str))
                assert MASK not in masked_json5(json.dumps({key: change.after})), (seed, change)
                assert change.summary or gate_at(change.path) or change.path[1] in ("list", "entries"), (seed, change)
    assert sum(len(steps) for _, steps, _ in lives) > 200


def test_the_depth_of_a_chain_is_shown_and_said():
    home = PaperInstall(OLD, roster(OLD, "main writer coder"))
    plan = home.plan(*CHAIN)
    (config,) = [change for change in plan.files if change.kind == "config"]
    assert json.loads(masked_json5(config.after.decode()))["agents"]["defaults"] == {"subagents": {"maxSpawnDepth": 2}}
    said = [line.render("en") for line in plain_changes(home.snapshot, plan)]
    assert "Changes how far a task may be passed on." in said and CHANGES_MORE.en not in said


@pytest.mark.parametrize(
    "settings",
    [
        *({"defaults": {"subagents": {"maxSpawnDepth": depth}}} for depth in ("3", True, 2.5, [3])),
        {"session": {"agentToAgent": {"maxPingPongTurns": "0"}}},
        {"tools": {"subagents": {"tools": {"deny": "exec"}}}},
    ],
)
def test_a_gate_of_the_wrong_type_is_refused_by_name(settings):
    snapshot = PaperInstall(OLD, roster(OLD, "main writer", **settings)).snapshot
    with pytest.raises(LintError, match=r"(maxSpawnDepth|maxPingPongTurns|deny) must be a"):
        validate(snapshot.config, snapshot.release)


@pytest.mark.parametrize("release", [OLD, NEW])
def test_detect_proposes_nothing_after_a_working_spawn_setup(release):
    home = PaperInstall(release, roster(release, "main writer coder", tools={"sessions": {"visibility": "tree"}}))
    home.run(team("main", "writer", via="spawn"))
    snapshot = home.snapshot
    found = assess(snapshot, first_team(snapshot))
    assert (found.changes, [each for each in found.decisions if each.severity != "note"]) == ([], [])
    assert "sessions_send" not in " ".join(line.render("en") for line in found.satisfied)
