import os
import random

import pytest

from tests.linters import edit_properties as edits

NAMES = ["notes", "tide-table", "Tide Table", "tide_table", "review", "报销", "a.b", "x"]
DESCRIPTIONS = [
    '"Does {n}. Triggers: {n} a, {n} b, {n} c, {n} d, {n} e. Not for: z."',
    "Use when: {n}",
    "Post {n} to #all",
    "Does {n}",
]
PROSE = "Never delete the database without asking"
RELATED = [
    "Related skills: `{a}`. {prose}.",
    "**相关技能**：`{a}`、`{b}`。{prose}。",
    "Related skills: `{a}`; {prose}",
    "Related skills: {prose}, then read `{a}`.",
    "## Related Skills\n\n- `{a}`: why\n- `{b}`. {prose}.",
    "## Related Skills\n\n- `{a}` — for setup. {prose}.\n- **{b}**",
    "## Related Skills\n\n- `{a}`\n  - {prose}",
    "## Related Skills\n\n`{a}` and `{b}` clash, so {prose}.",
    "## Related Skills\n\n| Skill | Why |\n|---|---|\n| `{a}` | setup |\n\n{prose}.",
]
TABLES = [
    "| Request | Skill |\n|---|---|\n| One | `{a}` |",
    "## Writing\n\n| 场景 | 技能 | 关键词 |\n|---|---|---|\n| One | {a} | w |",
    "## Score bonus\n\n| Signal | Skill | Bonus |\n|---|---|---|\n| One | `{a}` | +2 |",
    "| Request | Skill |\n|---|---|\n| One | `{a}` || Two | `{b}` |",
    "| Request | Skill |\n|---|---|\n| One | `{a}`, but {prose} |",
    "> ｜ Request ｜ Skill ｜\n> ｜ One ｜ `{a}` → `{b}` ｜",
    "- For one, use `{a}`. {prose}.",
    "```\nan open block",
]


def generate(workspace, chance):
    names = chance.sample(NAMES, chance.randint(3, 6))

    def filled(templates, count):
        parts = chance.sample(templates, count)
        return "\n\n".join(part.format(a=chance.choice(names), b=chance.choice(names), prose=PROSE) for part in parts)

    for number, name in enumerate([*names, "skill-router"][: len(names) + (chance.random() < 0.8)]):
        body = filled(TABLES, chance.randint(1, 3)) if name == "skill-router" else filled(RELATED, 1)
        text = f"---\nname: {name}\ndescription: {chance.choice(DESCRIPTIONS).format(n=number)}\n---\n{body}\n"
        data = chance.choice(["", "", "", "\n", "\ufeff"]) + text.replace("\n", chance.choice(["\n", "\r\n"]))
        file = chance.choice(["SKILL.md"] * 4 + ["skill.md"])
        place = chance.choice(["here"] * 6 + ["hard link", "linked file", "linked folder", "linked group"])
        if place == "here":
            workspace.write(f"skills/s{number}/{file}", data)
            continue
        outside = workspace.write(f"../outside/{number}/s{number}/{file}", data)
        link = workspace.path / f"skills/s{number}" / (file if place in ("hard link", "linked file") else "")
        link.parent.mkdir(parents=True, exist_ok=True)
        target = {"linked folder": outside.parent, "linked group": outside.parent.parent}.get(place, outside)
        (os.link if place == "hard link" else os.symlink)(target, link)
    workspace.skill("plain")


def prose_by_file():
    return {path: data.count(PROSE.encode()) for path, data in edits.contents().items() if path.endswith(".md")}


@pytest.mark.parametrize("seed", range(40))
def test_no_edit_does_damage(seed, workspace, posix):
    chance = random.Random(seed)
    generate(workspace, chance)
    outside = edits.contents("../outside")
    edits.check_fix()
    edits.check_router()
    edits.check_init()
    edits.check_rename(*chance.choice(edits.loading_skills()))
    for skill in workspace.report()["skills"]:
        folder, before = skill["path"].rpartition("/")[0], prose_by_file()
        edits.check_remove(folder)
        assert prose_by_file().items() <= before.items()
    assert edits.contents("../outside") == outside
