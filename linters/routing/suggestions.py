"""Which words of a failed request are worth putting into a description."""

import math
from collections import Counter, defaultdict
from functools import cached_property

from linters.base.search.ranking import Ranker
from linters.base.search.terms import wording_of
from linters.model.skill import Skill
from linters.routing.cases import Case

MOST_WORDS = 4
_LEAST_OWN_SHARE = 1 / 3  # of the requests that have the word
_VAGUE = """
    actually add again already always anything around back between big come current directly even ever every
    everything exactly feel few find first given going good instead keep know last look make never new next now people
    put real right same say see show small something start still sure take tell thing think three time today told try
    turn two way week well whole without work year
    一直 一些 一样 不是 不会 不能 不知 为什 今天 什么 但是 其他 到底 可以 可能 如何 如果 差不 不多
    已经 应该 怎么 感觉 所有 最近 没有 现在 知道 自己 觉得 还是 问题 需要 能不 看下 出现
    不會 為什 已經 應該 感覺 沒有 現在 覺得 還是 問題 出現
"""


class Suggester:
    """Most words of one request are about its occasion. Those about the skill recur, in its requests or on its page."""

    def __init__(self, cases: list[Case]) -> None:
        self._cases = cases

    @cached_property
    def _vague(self) -> set[str]:
        return {term.form for word in _VAGUE.split() for term in wording_of(word).terms}

    @cached_property
    def _counts(self) -> dict[tuple[Skill | None, bool], Counter[str]]:
        """How many requests of each skill and label have each term."""
        counts: defaultdict[tuple[Skill | None, bool], Counter[str]] = defaultdict(Counter)
        for case in self._cases:
            counts[case.skill, case.should_trigger].update({term.form for term in wording_of(case.query).terms})
        return counts

    @cached_property
    def _in_true_requests(self) -> Counter[str]:
        total: Counter[str] = Counter()
        for (_, should_trigger), count in self._counts.items():
            total.update(count if should_trigger else ())
        return total

    def to_add(self, case: Case, skill: Skill, ranker: Ranker[str]) -> list[str]:
        wanted, unwanted, page = self._counts[skill, True], self._counts[skill, False], skill.body.casefold()
        worth = {}
        for form in self._lacking(case, skill.name, ranker):
            times = wanted[form] - unwanted[form] + math.log2(max(page.count(form), 1))
            if times >= 2 and wanted[form] >= _LEAST_OWN_SHARE * self._in_true_requests[form]:
                worth[form] = times * ranker.rarity(form)
        return _best(case, worth)

    def to_exclude(self, case: Case, name: str, ranker: Ranker[str]) -> list[str]:
        """None that a true request of the skill has. Two characters are taken for a word only where they recur."""
        wanted, unwanted = self._counts[case.skill, True], self._counts[case.skill, False]
        worth = {}
        for form in self._lacking(case, name, ranker):
            times = unwanted[form] + ranker.is_known(form)
            if not wanted[form] and (form.isascii() or times >= 2):
                worth[form] = times * ranker.rarity(form)
        return _best(case, worth)

    def cut_off(self, case: Case, skill: Skill, ranker: Ranker[str]) -> list[str]:
        """Those that the author wrote and the model does not get."""
        written = {term.form for term in wording_of(skill.written_description).terms}
        lacking = self._lacking(case, skill.name, ranker)
        return _best(case, {form: ranker.rarity(form) for form in lacking if form in written})

    def _lacking(self, case: Case, name: str, ranker: Ranker[str]) -> list[str]:
        forms = (term.form for term in wording_of(case.query).terms if term.is_word)
        words = (form for form in forms if len(form) > 1 and not form.isdigit() and form not in self._vague)
        return [form for form in words if not (_is_a_particle(form, case.query) or ranker.worth(form, name))]


def _is_a_particle(form: str, request: str) -> bool:
    """Two small letters are grammar in most languages. `CI` and `PR` are not."""
    return len(form) == 2 and form.isascii() and form.upper() not in request


def _best(case: Case, worth: dict[str, float]) -> list[str]:
    best = sorted(worth, key=lambda form: -worth[form])[:MOST_WORDS]
    return wording_of(case.query).words_for({form: worth[form] for form in best})
