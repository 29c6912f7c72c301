"""One router table, in the ways that people write it."""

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
