import pytest
from markdown_it import MarkdownIt

from linters.model.markdown.mentions import read_mentions
from linters.model.markdown.tables import read_tables
from tests.linters.recorded_cases import FIXTURES

CLEAN = """\
| When | Skill | Keywords |
|---|---|---|
| a | `notes` | notes 1, stray |
| b | `trip-plans` | trip-plans 2 |
"""


GHOST = "| c | `no-such` | x |\n"


TABLE = CLEAN + GHOST


LAYOUTS = {
    "clean": TABLE,
    "crlf": TABLE.replace("\n", "\r\n"),
    "bare": TABLE.replace("`", ""),
    "bold": TABLE.replace("`", "**"),
    "bold code": TABLE.replace("| `", "| **`").replace("` |", "`** |"),
    "links": TABLE.replace("`notes`", "[notes](../notes/SKILL.md)").replace(
        "`trip-plans`", "[出差](../trip-plans/SKILL.md)"
    ),
    "link to nothing": TABLE.replace("`no-such`", "[no-such](../no-such/SKILL.md)"),
    "paths": TABLE.replace("`notes`", "`skills/notes/SKILL.md`"),
    "letter case": TABLE.replace("`notes`", "`Notes`").replace("Skill", "SKILL").replace("notes 1", "Notes 1"),
    "chinese": TABLE.replace("When | Skill | Keywords", "你在做什么 | 推荐Skill | 关键词").replace(", ", "、"),
    "chinese header": TABLE.replace("Skill | Keywords", "**技能名称**（必填） | 触发词"),
    "unnamed column": TABLE.replace("Skill", "Go"),
    "skill first": "| Skill | Keywords |\n|-|-|\n| notes | notes 1 / stray |\n| trip-plans | |\n| no-such |\n",
    "skill last": "| Keywords | Use |\n|-|-|\n| notes 1; stray | notes |\n| - | trip-plans |\n| x | no-such |\n",
    "several": "Skills|Keywords\n-|-\n`notes` + `trip-plans`|trip-plans 1<br>stray\nnotes, no-such|x\n",
    "no outer pipes": TABLE.replace("\n| ", "\n").replace(" |\n", "\n").removeprefix("| "),
    "no rule line": TABLE.replace("|---|---|---|\n", ""),
    "short rule line": TABLE.replace("|---|---|---|", "|:-:|——|"),
    "full-width pipes": TABLE.replace("|", "｜"),
    "blank rows": CLEAN + "\n| | | |\n" + GHOST,
    "title above": "Routes\n" + TABLE,
    "indented": "- Routes:\n" + "".join("    " + line for line in TABLE.splitlines(True)),
    "quoted": "".join("> " + line for line in TABLE.splitlines(True)),
    "escaped pipe": TABLE.replace("| a |", "| a \\| b |"),
    "remarks": TABLE.replace("`notes`", "`notes` (see `tidy`)").replace("`trip-plans`", "先读 trip-plans"),
    "no skill": TABLE + "| d | — | y |\n| e | 直接回答 | z |\n| f | none | |\n| g | Ask the user | |\n| h | N/A | |\n",
    "samples": f"```\n{TABLE.replace('no-such', 'sample')}```\n{CLEAN}<!-- | x | `old` | y | -->\n{GHOST}",
    "people's skills": TABLE + "\n| 人员 | 技能 |\n|-|-|\n| 甲 | python |\n| 乙 | excel |\n",
    "other tables": "| Level | Meaning |\n|-|-|\n| `high` | now |\n\n"
    + TABLE
    + "\n| Skill level | Pay |\n|-|-|\n| junior | 1 |\n\n"
    + "| Tool | Use |\n|-|-|\n| `curl` | notes |\n| `jq` | x |\n| `rg` | y |\n| `fd` | z |\n",
}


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
