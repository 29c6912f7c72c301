"""A member's own chats: given, kept, exported and given back, while every other chat keeps its agent."""

import random
import shutil

import pytest

from linters.base.errors import LintError
from linters.openclaw.releases import release_of
from setup_wizard.access.chats.bindings import Scope, router_of
from setup_wizard.access.gates import Access
from setup_wizard.access.sight import sight_between_people, sight_gained
from setup_wizard.core.team import Chat, Member
from tests.support.paper_install import NEW, OLD, PaperInstall, roster, said, team

GROUP = {"channel": "telegram", "group": "-100"}
BOT = {"botToken": "1:made-up", "dmPolicy": "allowlist", "allowFrom": ["1"], "groupPolicy": "open"}
TWO_BOTS = {**BOT, "accounts": {"default": {}, "work": {"botToken": "2:made-up"}}}


def bound(agent, account, group=None):
    peer = {"peer": {"kind": "group", "id": group}} if group else {}
    return {"agentId": agent, "match": {"channel": "telegram", "accountId": account, **peer}}


def install(home, release=OLD, telegram=BOT, bindings=None):
    home.release = release
    more = {"bindings": bindings} if bindings else {}
    home.write(home.config, roster(release, "main writer coder", channels={"telegram": telegram}, **more))


def answers(*chats, **more):
    return {"agents": {"writer": {"role": "Drafts copy", "chats": list(chats)}, "coder": "Writes code"}, **more}


def owner(home, group="-100", account="default"):
    return router_of(home.access).route(Scope("telegram", account, "group", group)).agent


def remove(home, agent="writer"):
    return home.wizard("remove-agent", agent, "--yes", "--json", *home.offline)


@pytest.mark.parametrize("release", [OLD, NEW])
@pytest.mark.parametrize("bindings", [None, [bound("coder", "default", "-100")], [bound("coder", "*", "-100")]])
@pytest.mark.parametrize("way_back", ["removal", "empty list", "undo"])
def test_a_group_is_given_and_given_back(home, release, bindings, way_back):
    install(home, release, bindings=bindings)
    earlier = owner(home)
    result = home.set_up(answers(GROUP))
    assert (result.code, owner(home), owner(home, "-200")) == (3, "writer", "main")
    assert f"writer will answer the group -100 of the telegram bot. Until now {earlier} did" in " ".join(
        result.err.split()
    )
    assert not sight_between_people(home.access)
    if way_back == "undo":
        assert home.restore("--yes", *home.offline).code == 0
    else:
        assert (remove(home) if way_back == "removal" else home.set_up(answers())).code in (0, 3)
    assert home.value.get("bindings") == bindings


def test_an_undo_gives_the_chat_back_and_keeps_later_changes(home):
    install(home)
    home.set_up(answers())
    backup = home.set_up(answers(GROUP)).json["backup"]
    later = {"writer": {"role": "Edits"}, "coder": {"chats": [GROUP | {"group": "-200"}]}}
    assert home.set_up({"agents": later}).code == 3
    home.edit(lambda config: config["bindings"].append(bound("coder", "default", "-300")))
    assert home.restore(backup, "--yes", *home.offline).code == 0
    assert [owner(home, group) for group in ("-100", "-200", "-300")] == ["main", "coder", "coder"]
    assert remove(home, "coder").code == 0
    assert home.value["bindings"] == [bound("coder", "default", "-300")]


@pytest.mark.parametrize("is_given_again", [False, True])
def test_undoing_a_removal_returns_the_chat_unless_another_has_it(home, is_given_again):
    install(home)
    home.set_up(answers(GROUP))
    backup = remove(home).json["backup"]
    home.set_up({"agents": {"coder": {"role": "Tests", "chats": [GROUP] * is_given_again}}})
    assert home.restore(backup, "--yes", *home.offline).code == 0
    assert owner(home) == ("coder" if is_given_again else "writer")


def test_a_key_left_out_keeps_the_chat_and_a_change_by_hand_stays(home):
    install(home)
    home.set_up(answers(GROUP))
    again = {"agents": ["writer", "coder"]}
    home.set_up(again)
    assert owner(home) == "writer"
    home.edit(lambda config: config["bindings"][0].update(agentId="coder"))
    home.set_up(again)
    remove(home)
    assert owner(home) == "coder"


def test_an_export_leaves_out_a_chat_that_was_rebound_by_hand(home):
    install(home)
    home.set_up(answers(GROUP, {**GROUP, "group": "-200"}))
    home.edit(lambda config: config["bindings"][0].update(agentId="coder"))
    exported = home.wizard("export", "--json", *home.offline).json
    assert [chat["group"] for chat in exported["agents"]["writer"]["chats"]] == ["-200"]
    home.set_up(exported)
    assert (owner(home), owner(home, "-200")) == ("coder", "writer")


def test_comments_stay_with_their_bindings(home):
    install(home, bindings=[bound("main", "*")])
    home.set_up(answers(GROUP))
    home.edit(lambda config: config["bindings"].append(bound("coder", "default", "-7") | {"comment": "X"}))
    home.write(home.config, home.config.read_text("utf-8").replace('"comment": "X"', '"comment": "X" // mine'))
    remove(home)
    assert '"comment": "X" // mine' in home.config.read_text("utf-8")
    assert [binding["agentId"] for binding in home.value["bindings"]] == ["main", "coder"]


def test_an_export_takes_the_chats_to_another_install(home):
    install(home, telegram=TWO_BOTS)
    home.set_up(answers(GROUP, {"Channel": "Telegram", "account": "WORK"}))
    exported = home.wizard("export", *home.offline).out
    assert "!!" not in exported
    assert home.wizard("export", "--json", *home.offline).json["agents"]["writer"]["chats"] == [
        {"channel": "telegram", "account": "default", "group": "-100"},
        {"channel": "telegram", "account": "work"},
    ]
    shutil.rmtree(home.state)
    install(home, telegram=TWO_BOTS)
    assert home.set_up(exported).code == 3
    assert (owner(home), owner(home, "-5", "work"), owner(home, "-5")) == ("writer", "writer", "main")


@pytest.mark.parametrize(
    ("given", "bindings", "code"),
    [
        (answers({"channel": "feishu"}), None, "chats.no_channel"),
        (answers(GROUP | {"account": "wrok"}), None, "chats.no_account"),
        (answers(GROUP | {"group": "Family"}), None, "chats.no_group"),
        (answers(GROUP | {"group": "*"}), None, "chats.no_group"),
        (answers(GROUP | {"group": ""}), None, "answers.missing"),
        (answers("telegram"), None, "answers.wrong_type"),
        ({"agents": {"writer": {"chats": GROUP}, "coder": {"chats": GROUP}}}, None, "chats.two_owners"),
        (answers(GROUP), [bound("coder", "*", "-100")], "chats.outranked"),
        (
            {"lead": "coder", "agents": {"main": {"chats": GROUP | {"account": "work"}}}},
            None,
            "chats.others_would_move",
        ),
    ],
)
def test_a_chat_that_cannot_be_given_is_refused(home, given, bindings, code):
    install(home, telegram=TWO_BOTS, bindings=bindings)
    before = home.files(with_state=True)
    result = home.set_up(given)
    assert (result.code, result.error, home.files(with_state=True)) == (2, code, before)


def test_a_team_from_elsewhere_is_created_without_the_chats_that_cannot_be(home):
    install(home)
    result = home.set_up({"agents": {"new": {"create": True, "chats": [{"channel": "feishu"}]}}})
    assert (result.code, home.value.get("bindings")) == (3, None)
    assert "gets no chat on feishu" in " ".join(result.err.split())


def test_a_chat_that_goes_back_shows_nobody_more_without_consent(home):
    install(home, telegram=BOT | {"allowFrom": ["1", "2"]})
    assert home.set_up(answers({"channel": "telegram"}, private_chats=False, widen_visibility=True)).code == 3
    assert remove(home).error == "answers.no_consent"
    assert home.run({"widen_visibility": True}, "remove-agent", "writer", *home.offline).code == 0
    assert owner(home) == "main"


def writer(*chats):
    return Member("writer", "writer", "Drafts copy", chats=chats)


def test_a_group_gains_no_sight_through_its_member_without_consent():
    closed = {**BOT, "groupPolicy": "allowlist"}
    paper = PaperInstall(NEW, roster(NEW, "main writer", channels={"telegram": closed}))
    member = writer(Chat("telegram", "default", "-100"))
    with pytest.raises(LintError, match="consent"):
        paper.plan(team("main", member, via="spawn"), consent=False)
    before = paper.access
    paper.run(team("main", member, via="spawn", private_chats=True), consent=False)
    assert not sight_gained(before, paper.access)


def test_the_checklist_says_what_keeps_people_from_an_agent():
    paper = PaperInstall(OLD, roster(OLD, "main writer", channels={"telegram": BOT | {"groups": {"-1": {}}}}))
    assert said(paper.plan(team("main", writer(Chat("telegram", "default", "-100")))), "risk.group_not_admitted")
    assert said(paper.plan(team("main", writer(Chat("telegram", "default")))), "risk.no_chat_left")


@pytest.mark.parametrize("seed", range(60))
def test_no_other_chat_changes_hands(seed):
    pick = random.Random(seed)
    release, groups, accounts = pick.choice([OLD, NEW]), ["-1", "-2", None], ["default", "work"]
    bindings = [
        bound(pick.choice(["main", "writer", "coder"]), pick.choice(accounts), pick.choice(groups))
        for _ in range(pick.randint(1, 5))
    ]
    config = roster(release, "main writer coder", channels={"telegram": TWO_BOTS}, bindings=bindings)
    chats = {Chat("telegram", pick.choice(accounts), pick.choice(groups) or "") for _ in range(2)}
    paper = PaperInstall(release, config)
    try:
        paper.run(team("main", writer(*sorted(chats, key=repr)), "coder", via="spawn", private_chats=True))
    except LintError as error:
        assert error.text.code == "chats.others_would_move"
        return
    before, after = router_of(Access(config, release_of(release))), router_of(paper.access)
    for account in accounts:
        for group in ("-1", "-2", "-3"):
            scope = Scope("telegram", account, "group", group)
            earlier = before.route(scope)
            is_singled_out = earlier.binding and earlier.binding.scope.peer
            is_given = Chat("telegram", account, group) in chats or (
                Chat("telegram", account) in chats and not is_singled_out
            )
            assert after.route(scope).agent == ("writer" if is_given else earlier.agent)
    paper.remove("writer")
    assert paper.value["bindings"] == bindings
