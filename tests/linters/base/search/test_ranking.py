import pytest

from linters.base.search.ranking import Entry, Ranker

ENTRIES = {
    "mail": Entry([("Sorts the inbox and answers letters", 1), ("check email", 1.5)], ["check email"]),
    "trip": Entry([("Books flights and hotels for a trip", 1)], ["track [flight] today"], ["visa forms"], ["day trip"]),
    "claim": Entry([("按发票填写报销单", 1)], vetoes=["工资"]),
    "doubt": Entry([("拿不准时用：不确定", 1)], ["不确定"], vetoes=["确定"]),
    "goals": Entry([("Writes OKRs in C++", 1)]),
}


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("could you check my email", "mail"),
        ("I am booking a flight", "trip"),
        ("ＢＯＯＫ　ＨＯＴＥＬＳ", "trip"),
        ("track BA12 today", "trip"),
        ("today I track", None),
        ("这几张发票怎么报销", "claim"),
        ("请看看inbox里的letters", "mail"),
        ("one OKR", "goals"),
        ("c++", "goals"),
        ("a c", None),
        ("what is the and for", None),
        ("今天天气怎么样", None),
        ("a trip of thought through Kant, Hegel, ethics, logic, art, beauty, freedom, duty, law and mind", None),
        ("", None),
        ("book a day trip", None),
        ("工资能用发票报销吗", None),
        ("我不确定", "doubt"),
        ("本来不确定，现在确定了", None),
    ],
)
def test_what_comes_first(text, first):
    assert Ranker(ENTRIES).rank(text).first == first


def test_a_weightier_passage_wins():
    ranker = Ranker({"a": Entry([("tides", 1), ("moon", 2)]), "b": Entry([("tides", 2), ("moon", 1)])})
    assert [list(ranker.rank(word).fitting) for word in ("moon", "tides")] == [["a", "b"], ["b", "a"]]


def test_a_word_against_decides_between_equals():
    ranker = Ranker({"a": Entry([("weather forecast", 1)], against=["tides"]), "b": Entry([("weather forecast", 1)])})
    assert ranker.rank("weather forecast").first == "a"
    assert ranker.rank("weather forecast and tides").first == "b"


def test_the_reasons_are_in_the_words_of_the_request():
    ranking = Ranker(ENTRIES).rank("Booking hotels with a visa, for a day trip")
    assert list(ranking.vetoed) == ["trip"]
    assert ranking.reasons("trip") == (["Booking", "hotels", "trip"], ["visa", "day"], [], ["day trip"])
    assert Ranker(ENTRIES).rank("用发票来填写报销单吧").reasons("claim").words == ["填写报销单", "发票"]


def test_nothing_to_rank():
    assert Ranker({}).rank("anything").first is None


@pytest.mark.parametrize(
    ("description", "polite", "to_the_point"),
    [
        ("请问我们这个发票怎么报销，帮我一个忙", "请问我们这个怎么", "发票"),
        ("請問我們這個發票怎麼報銷，幫我一個忙", "請問我們這個怎麼", "發票"),
    ],
)
def test_small_words_pick_nothing_in_either_script(description, polite, to_the_point):
    ranker = Ranker({"claim": Entry([(description, 1)])})
    assert (ranker.rank(polite).first, ranker.rank(to_the_point).first) == (None, "claim")
