import pytest
from markdown_it import MarkdownIt

from linters.model.markdown.mentions import read_mentions
from linters.model.markdown.tables import read_tables
from tests.linters.recorded_cases import FIXTURES
from tests.linters.router_layouts import LAYOUTS


def test_cells_are_those_that_a_markdown_parser_finds():
    text = (FIXTURES / "team/skills/skill-router/SKILL.md").read_text("utf-8") + "\n" + LAYOUTS["no outer pipes"]
    tokens = MarkdownIt("commonmark").enable("table").parse(text)
    theirs = [tokens[at + 1].content for at, token in enumerate(tokens) if token.type in ("th_open", "td_open")]
    cells = [cell for table in read_tables(text) for line in (table.header, *table.rows) for cell in line.cells]
    assert [cell.text for cell in cells] == theirs
    assert all(text[slice(*cell.span)] == cell.text for cell in cells)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("`a-b`、`c-d`", ["a-b", "c-d"]),
        ("a-b → c-d or e-f", ["a-b", "c-d", "e-f"]),
        ("`a-b` / **c-d**<br>[e-f](../e-f/)", ["a-b", "c-d", "e-f"]),
        ("`a-b, c-d`", ["a-b", "c-d"]),
        ("a-b 或 c-d", ["a-b", "c-d"]),
        ("`会议纪要`", ["会议纪要"]),
        ("read skills/a-b/SKILL.md", ["a-b"]),
        ("~~old-one~~ `a-b`", ["a-b"]),
        ("**a-b**: unlike `c-d`, it is fast", ["a-b"]),
        ("`a-b` for drafts, notes, plans", ["a-b"]),
        ("[a-b](https://example.com/a-b)", []),
        ("a well-known trick", []),
        ("`run.sh --all`", []),
    ],
)
def test_names_in_a_cell(text, names):
    mentions = read_mentions(text, 0, lambda name: False)
    assert [mention.name for mention in mentions] == names
    assert [text[slice(*mention.span)] for mention in mentions] == names
