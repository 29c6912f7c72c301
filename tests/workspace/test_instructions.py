"""The blocks hold only what is right for an install, and a person's words stay text in them."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec.structs import replace

from setup_wizard.core.team import Member, Route, Rules, Team
from setup_wizard.workspace.lead_block import lead_section
from setup_wizard.workspace.marked_block import BEGIN, END, block_span, with_block, without_block
from setup_wizard.workspace.team_facts import team_facts
from tests.support.paper_install import NEW, OLD, PaperInstall, roster, team

PATH = Path("AGENTS.md")
PIECES = ["|", "\\", "`", "```", "*", "_", "# ", "- ", "1. ", "> ", "\n", "\r", " ", "[a](b)", "<b>", "&amp;", "~~"]
PIECES += [BEGIN, END, "word", "文", "{x}", "===", "---"]
WORDS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join)


def body(text, via="send"):
    writers = Team("main", (Member("writer", text, text),), via=via)
    rules = Rules((Route(text, "writer", text),), notes=(text,))
    home = PaperInstall(OLD, roster(OLD, "main writer"))
    record = home.run(writers).record
    return lead_section([team_facts(home.snapshot, home.access, record, replace(record.teams[0], rules=rules))])


def parsed(markdown):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(markdown)


@settings(deadline=None)
@given(WORDS.filter(str.strip), st.sampled_from(["send", "spawn"]))
def test_no_words_change_the_structure_of_the_block(text, via):
    tokens, plain = parsed(body(text, via)), parsed(body("PLAIN", via))
    assert [token.type for token in tokens] == [token.type for token in plain]
    for token, expected in zip(tokens, plain, strict=True):
        shown = [(child.type, child.content) for child in token.children or ()]
        words = " ".join(text.split())
        assert shown == [(child.type, child.content.replace("PLAIN", words)) for child in expected.children or ()]


@settings(deadline=None)
@given(WORDS, st.sampled_from(["", "# Mine\n", "a\r\nb\r\n", "long\n" * 3000]))
def test_the_block_can_be_found_rewritten_and_taken_out(text, own):
    written = with_block(PATH, own, body(text), 12_000)
    assert block_span(PATH, written)
    assert with_block(PATH, written, body("other"), 12_000) == with_block(PATH, own, body("other"), 12_000)
    assert without_block(PATH, written) == own


def blocks(release, lead=None, settings=None, **options):
    """The lead's and the member's."""
    home = PaperInstall(release, roster(release, {"main": lead or {}, "writer": {}}, **settings or {}))
    home.run(team("main", "writer", tell_members=True, **options))
    return home.notes("main") + home.notes("main", "TOOLS.md"), home.notes("writer")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("mode", ["poll", "wait", "auto"])
def test_where_results_are_pushed_the_lead_skips_only_at_a_reply_step(mode, language):
    sentences = re.split(r"\. |。", blocks(NEW, mode=mode, language=language)[0])
    assert {"reply step" in sentence for sentence in sentences if "_SKIP" in sentence} == {True}


@pytest.mark.parametrize("release", [OLD, NEW])
def test_a_team_that_spawns_hears_nothing_of_sending(release):
    lead, member = blocks(release, via="spawn")
    assert "`sessions_spawn`" in lead and "(`writer`)" in lead and "Does writer work" in member
    assert not [word for word in ("sessions_send", "sessionKey", "_SKIP", "result f") if word in lead + member]


@pytest.mark.parametrize(("release", "scheduler"), [(OLD, "`cron`"), (NEW, "`automations`")])
def test_a_lead_that_polls_is_given_its_releases_scheduler(release, scheduler):
    lead, member = blocks(release)
    assert scheduler in lead and "Result folder" in lead and "result file" in member


@pytest.mark.parametrize("tools", [{"deny": ["cron"]}, {"deny": ["read"]}, {"fs": {"workspaceOnly": True}}])
@pytest.mark.parametrize(("release", "instead"), [(OLD, "timeoutSeconds: 300"), (NEW, "timeoutSeconds: 0")])
def test_a_lead_that_cannot_read_or_schedule_is_not_told_to_poll(release, instead, tools):
    lead, member = blocks(release, {"tools": tools})
    assert instead in lead and "poll" not in lead.lower() and "Result folder" not in lead
    assert "result file" not in member


@pytest.mark.parametrize("denied", [[], ["message"]])
def test_the_block_holds_for_a_chat_app_that_is_connected_later(denied):
    settings = {"channels": {"telegram": {}}, "bindings": [{"agentId": "main", "match": {"channel": "telegram"}}]}
    lead, member = blocks(NEW, {"tools": {"deny": denied}}, mode="auto")
    assert (lead, member) == blocks(NEW, {"tools": {"deny": denied}}, settings, mode="auto")
    assert "but webchat), wait" in lead and "ANNOUNCE_SKIP" in member
    assert ("the `message` tool" in lead) == (not denied)
