import pytest

from linters.model.phrase_reader import PhraseReader

THREE = ["纪要", "action items", "待办"]


@pytest.mark.parametrize(
    "description",
    [
        "整理。触发词：纪要、action items、待办。不触发：闲聊。",
        "整理。\n触发词:纪要，action items，待办\n不触发: 闲聊",
        "整理。**触发词**：纪要；action items；待办。**不触发**：闲聊",
        "整理。**触发词：** 纪要 / action items / 待办 **不触发：** 闲聊",
        "整理。触发词 ： “纪要”“action items”“待办”；不触发词：闲聊。另见别处、其他。",
        "整理。触发词：「纪要」、「action items」、「待办」。不适用：闲聊",
        "整理。触发词：纪要、\naction items、待办、纪要。\n不触发：闲聊",
        "整理。\n触发词：\n- 纪要\n- action items\n- 待办\n不触发：\n- 闲聊",
        "整理。不触发：闲聊。触发词：纪要、action items、待办、等等。",
        "整理。【触发词】纪要/action items/待办【禁止触发】：闲聊",
        "Tidies. Triggers: 纪要, action items, 待办. Should not trigger on: 闲聊.",
        "Tidies. Triggers: 纪要, action items, 待办. Not for: 闲聊.",
        "Tidies. **Triggers** (any one): 纪要, action items, 待办. Not for (ever): 闲聊.",
        "整理。触发条件（满足其一）：纪要、action items、待办。不触发：闲聊",
        "Tidies. TRIGGERS: 纪要; action items; Action  Items; 待办; Do not trigger: 闲聊",
        'Tidies. Triggers on "纪要", "action items" or "待办". Not for 闲聊.',
        'Tidies. Triggers on phrases like "纪要", "action items", "待办". Do not trigger on "闲聊".',
        "Tidies. Trigger when the user says '纪要', 'action items' or '待办'. Don't use when: 闲聊",
        "Tidies. Trigger phrases include: 纪要, action items, 待办. Not for: 闲聊",
        "整理。触发词包括“纪要”、“action items”、“待办”。不触发：闲聊",
        "Tidies. Trigger words: `纪要`, `action items`, and `待办`. Don’t trigger: 闲聊",
        "Tidies. Triggers: [纪要, action items, 待办]\nNOT for: 闲聊",
    ],
)
def test_lists_are_read_in_every_spelling(description):
    triggers, exclusions, summary = PhraseReader().read(description)
    assert [" ".join(word.lower().split()) for word in triggers.values()] == THREE
    assert list(exclusions) == ["闲聊"]
    assert summary in ("整理。", "Tidies.")


@pytest.mark.parametrize(
    ("listing", "triggers"),
    [
        ("CI/CD, node.js, .env, v1.2", ["CI/CD", "node.js", ".env", "v1.2"]),
        ('"well, then", "what now?", it\'s late', ["well, then", "what now?", "it's late"]),
        ("export (csv, xlsx), import", ["export (csv, xlsx)", "import"]),
        ("ＰＤＦ、pdf", ["pdf"]),
        ("none, TODO", ["none", "TODO"]),
        ("None", []),
        ("", []),
    ],
)
def test_what_is_one_trigger(listing, triggers):
    assert list(PhraseReader().read(f"Triggers: {listing}").triggers.values()) == triggers


@pytest.mark.parametrize(
    "description",
    [
        "Retriggers: a, b",
        "Do not trigger: a, b",
        "不触发词：甲、乙",
        "It triggers a build.",
        'Triggers builds named "a", "b".',
        'Never trigger on "a".',
    ],
)
def test_what_is_no_trigger_list(description):
    assert PhraseReader().read(description).triggers is None
