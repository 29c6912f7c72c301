import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linters.model.phrase_reader import PhraseReader, _labelled_lists

READER = PhraseReader()


def triggers(description):
    return list((READER.read(description).triggers or {}).values())


def exclusions(description):
    return list((READER.read(description).exclusions or {}).values())


@pytest.mark.parametrize(
    "sentence",
    [
        'Use when the user says "ferry", "last boat" or "crossing".',
        'Use this skill when someone asks to "ferry", "last boat", "crossing", or wants a ticket for the weekend.',
        'Also use when the user mentions "ferry," "last boat," or "crossing." It prints "done" and "failed".',
        "Use when asked for 'ferry', 'last boat' or 'crossing'.",
        "Use when the user says things like “ferry”, “last boat”, “crossing”.",
        'Takes questions about the sea (e.g., "ferry", "last boat", "crossing").',
        'Use when: (1) the user says "ferry" or "last boat", (2) a mail mentions "crossing".',
        'Use when the user says "ferry",\n"last\nboat" or\n"crossing".',
        "Triggers on ferry, last boat, crossing.",
        "Triggers on mentions of ferry, last boat, or crossing.",
        "Triggers include ferry, last boat, crossing.",
        "Invoke for ferry, last boat, and crossing.",
        "Keywords: ferry, last boat, crossing",
        "Use when the user mentions ferry, last boat or crossing, or needs to get to the island by night.",
        "Use when users ask about ferry, last boat, crossing — even in passing.",
        'Trigger when: the user says "ferry", "last boat", "crossing".',
        'Responds to "ferry", "last boat", "crossing".',
    ],
)
def test_english_sentences_introduce_triggers(sentence):
    assert triggers(f"Gives times. {sentence}") == ["ferry", "last boat", "crossing"]


@pytest.mark.parametrize(
    "sentence",
    [
        '当用户说"渡轮"、"末班船"、"船期"时使用。',
        "支持的指令：「渡轮」「末班船」「船期」。",
        "用户询问“渡轮”“末班船”“船期”时触发。",
        '触发语："渡轮""末班船""船期"。',
        "触发场景：用户说「渡轮」、「末班船」或「船期」，或者需要出海时。",
        "当用户提到渡轮、末班船、船期时使用此技能。",
        "当用户提到渡轮、末班船或船期等关键词时自动触发。",
        "触发条件：用户提到渡轮、末班船、船期",
        "触发词包括但不限于：渡轮、末班船、船期。",
        "TRIGGER when: (1) 用户提及'渡轮''末班船''船期'等关键词，(2) 用户需要订票。",
    ],
)
def test_chinese_sentences_introduce_triggers(sentence):
    assert triggers(f"查询班次。{sentence}") == ["渡轮", "末班船", "船期"]
    assert READER.read(f"查询班次。{sentence}").summary == "查询班次。"


@pytest.mark.parametrize(
    "description",
    [
        "Use when the user wants to plan a trip by sea.",
        'Prints "on time" or "late" for each boat.',
        "Saves the downloads triggered on load, then sorts them.",
        "Finds keywords, topics and gaps.",
        'Do not use when the user says "train" or "bus".',
        "Reads the user's notes and the team's plans.",
        "整理用户说明、用户问题和反馈。",
    ],
)
def test_other_sentences_introduce_none(description):
    assert triggers(description) == []


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Do NOT use for trains or buses.", ["trains", "buses"]),
        ("Gives times (not for trains) and fares.", ["trains"]),
        ("Not intended for trains, buses.", ["trains", "buses"]),
        ("Never use this skill for trains; use when the user says 'ferry'.", ["trains"]),
        ('Don\'t use when the user says "train" or "bus".', ["train", "bus"]),
        ("Skip for trains.", ["trains"]),
        ("For trains, see rail-times.", ["trains"]),
        ("不适用于火车、公交。", ["火车", "公交"]),
        ("查船期，不负责订票。", ["订票"]),
        ("火车或公交请使用 rail-times。", ["火车", "公交"]),
        ("当用户询问火车时，不要使用本技能。", ["火车"]),
        ("Helps to avoid queues. Not a booking desk.", []),
        ('Use when the user says "not for me" or "do not use for long".', []),
    ],
)
def test_exclusions_in_prose(sentence, expected):
    assert exclusions(f"Gives times. {sentence}") == expected


def test_a_refusal_ends_a_labelled_list():
    lists = READER.read("Triggers: ferry, boat; do not use for trains.")
    assert (list(lists.triggers), list(lists.exclusions)) == (["ferry", "boat"], ["trains"])


PIECES = [
    *"\"'“”「」(),.;:\n、。 ",
    "Triggers: ",
    "Not for ",
    "user says ",
    "用户说",
    "时使用",
    "不触发",
    "a",
    "İ",
    "\x01",
]


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_a_labelled_list_is_never_lost(description):
    labelled, lists = _labelled_lists(description, READER._find_labels(description)), READER.read(description)
    assert bool(lists.triggers) >= bool(labelled.triggers)
    assert bool(lists.exclusions) >= bool(labelled.exclusions)
    assert description.startswith(lists.summary)


@pytest.mark.parametrize("stop", ".。")
def test_the_last_item_keeps_its_question_mark(stop):
    lists = READER.read(f"Triggers: user manual, why?{stop}\nNot for: chat.")
    assert list(lists.triggers.values()) == ["user manual", "why?"]


@pytest.mark.parametrize(
    ("sentence", "last"),
    [
        ("Use when the user says 'ferry', 'last boat', or similar.", "last boat"),
        ("Triggers: ferry, last boat, and so on.", "last boat"),
        ("Triggers: ferry, last boat or similar requests.", "last boat"),
        ("Triggers: ferry, or similar boats.", "similar boats"),
        ("Triggers: ferry, similar.", "similar"),
    ],
)
def test_words_with_which_a_list_trails_off_are_no_trigger(sentence, last):
    assert triggers(f"Gives times. {sentence}") == ["ferry", last]
