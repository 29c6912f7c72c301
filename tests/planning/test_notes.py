"""A person's words stay text in the lead's block."""

from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec.structs import replace

from setup_wizard.core.team import Member, Route, Rules, Team
from setup_wizard.planning.briefing import lead_section
from setup_wizard.planning.facts import team_facts
from setup_wizard.planning.marked_block import BEGIN, END, block_span, with_block, without_block
from tests.support.paper_install import OLD, PaperInstall, roster

PATH = Path("AGENTS.md")
PIECES = ["|", "\\", "`", "```", "*", "_", "# ", "- ", "1. ", "> ", "\n", "\r", " ", "[a](b)", "<b>", "&amp;", "~~"]
PIECES += [BEGIN, END, "word", "文", "{x}", "===", "---"]
WORDS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join)


def body(text):
    team = Team("main", (Member("writer", text, text),))
    rules = Rules((Route(text, "writer", text),), notes=(text,))
    home = PaperInstall(OLD, roster(OLD, "main writer"))
    record = home.run(team).record
    return lead_section(team_facts(home.snapshot, home.access, record, replace(record.teams[0], rules=rules)))


def parsed(markdown):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(markdown)


@settings(deadline=None)
@given(WORDS.filter(str.strip))
def test_no_words_change_the_structure_of_the_block(text):
    tokens, plain = parsed(body(text)), parsed(body("PLAIN"))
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
