"""Says why a labelled request failed, and what its maintainer can change."""

import re

from linters.base.paths import display_path
from linters.base.search.ranking import Ranking, Reasons
from linters.base.text import Text, listed
from linters.model.names import language_of
from linters.model.skill import Skill
from linters.routing.cases import Case, Outcome
from linters.routing.catalog import Catalog
from linters.routing.suggestions import MOST_WORDS, Suggester

MISSED = Text("`{skill}` should take this request. {pick} {cause}", "这条请求应该交给 `{skill}`。{pick}{cause}")
UNWANTED = Text("`{skill}` should not take this request. {pick}", "这条请求不该交给 `{skill}`。{pick}")
MISSED_BY_ALL = Text(
    "A skill should take this request. {pick}",
    "这条请求应该有技能来接。{pick}",
    Text(
        "Put its main words into the description of the skill that is meant, and name that one under `expected_skill`.",
        "请把它的关键词写进对应技能的描述，并在 `expected_skill` 中写明是哪个技能。",
    ),
)
TOOK_IT = Text("`{name}` took it, on {words}.", "`{name}` 凭 {words} 接走了它。")
TAKES_IT = Text("It does, on {words}.", "但它凭 {words} 被选中了。")
NONE_FITS = Text("No skill fits it.", "没有技能对得上。")
MODEL_PICKED = Text("The model picked `{name}`{remark}", "模型选了 `{name}`{remark}")
MODEL_PICKED_NONE = Text("The model picked no skill{remark}", "模型没有选任何技能{remark}")
REMARK, NO_REMARK = Text(": “{words}”", "：“{words}”"), Text(".", "。")

HAS_NO_WORD = Text("`{skill}` has none of its words.", "`{skill}` 的描述里没有这条请求的任何词。")
HAS_ONLY = Text("`{skill}` has only {words}.", "`{skill}` 只对上了 {words}。")
HAS_AND_EXCLUDES = Text("{has} What it excludes has {words}.", "{has}它的排除项里有 {words}。")
ADD_WORDS = Text(
    "In the description in {path}, name this use with words such as {add}{or_else}.",
    "请在 {path} 的描述里写上这种用法，可以用 {add} 之类的词{or_else}。",
)
ADD_TRIGGER = Text(
    "The description in {path} does not name this use. Add it in the request's own words, as a trigger{or_else}.",
    "{path} 的描述没有提到这种用法。请用请求里的原话把它写成触发词{or_else}。",
)
OR_EXCLUDE = Text(", or have `{name}` exclude it", "，或让 `{name}` 排除这类请求")
OR_NARROW = Text(", or take {words} out of what it excludes", "，或把 {words} 从它的排除项里去掉")
CHINESE, ENGLISH = Text("Chinese", "中文"), Text("English", "英文")
OTHER_LANGUAGE = Text(
    "The request is in {language}, and the description is not.",
    "请求是{language}的，而描述不是。",
    Text(
        "Add {language} triggers in {path}. A model may manage without them, which `--judge openclaw` shows.",
        "请在 {path} 里加上{language}触发词。模型也许不需要它们，可以用 `--judge openclaw` 验证。",
    ),
)
VETOED = Text(
    "Its exclusion {words} holds it back.",
    "它被自己的排除项 {words} 挡住了。",
    Text("Narrow that exclusion in {path}, or correct the label.", "请在 {path} 里缩小这条排除项，或改正标注。"),
)
CUT_OFF = Text(
    "OpenClaw cuts its description before {words}.",
    "OpenClaw 会在 {words} 之前截断它的描述。",
    Text(
        "Move those words to the start of the description in {path}. `skill-lint` says why it is cut.",
        "请把这些词移到 {path} 描述的开头。运行 `skill-lint` 可以看到截断的原因。",
    ),
)
NOT_LOADED = Text(
    "OpenClaw does not load it: {reason}.",
    "OpenClaw 不会加载它：{reason}。",
    Text("Run `skill-lint {path}`, and mend what it reports.", "请运行 `skill-lint {path}`，并修正它报告的问题。"),
)
LEFT_OUT = Text(
    "The prompt has no room for it.",
    "提示词里放不下这个技能。",
    Text(
        "Remove some skills. `skill-lint rule prompt-budget` has the limits.",
        "请删减技能。额度见 `skill-lint rule prompt-budget`。",
    ),
)
EXCLUDE_IT = Text(
    "In the description in {path}, name this kind of request after `Not for:`{such_as}.{or_else}",
    "请在 {path} 描述的“不触发：”后写上这类请求{such_as}。{or_else}",
)
SUCH_AS = Text(", with words such as {add}", "，可以用 {add} 之类的词")
OR_STRENGTHEN = Text(
    " If it is for `{name}`, which came a close second, make it a trigger there.",
    "如果它该交给紧随其后的 `{name}`，请把它写成那个技能的触发词。",
)

_LATIN_WORD = re.compile("[A-Za-z]{2,}")
_FEW_WORDS = 8
_CLOSE_SECOND = 0.8  # of the first one's score


class Explainer:
    def __init__(self, cases: list[Case], is_by_model: bool) -> None:
        self._is_by_model = is_by_model
        self._suggester = Suggester(cases)

    def explain(self, outcome: Outcome, catalog: Catalog) -> Text:
        case, name = outcome.case, outcome.pick.name
        ranking = catalog.ranker.rank(case.query)
        pick = self._pick(outcome, ranking)
        if name and not case.should_trigger:
            return UNWANTED.fill(skill=name, pick=pick).advise(self._unwanted(case, name, ranking, catalog))
        if case.skill is None:
            return MISSED_BY_ALL.fill(pick=pick)
        cause = self._cause(case, case.skill, name, ranking, catalog)
        path = display_path(case.skill.path)
        return MISSED.fill(skill=case.skill.name, pick=pick, cause=cause, path=path).advise(cause.next_step)

    def _pick(self, outcome: Outcome, ranking: Ranking[str]) -> Text:
        name, remark = outcome.pick.name, outcome.pick.remark
        if self._is_by_model:
            said = REMARK.fill(words=remark) if remark else NO_REMARK
            return MODEL_PICKED.fill(name=name, remark=said) if name else MODEL_PICKED_NONE.fill(remark=said)
        if name is None:
            return NONE_FITS
        text = TOOK_IT if outcome.case.should_trigger else TAKES_IT
        return text.fill(name=name, words=_shown(deciding_words(ranking.reasons(name))))

    def _cause(self, case: Case, skill: Skill, taker: str | None, ranking: Ranking[str], catalog: Catalog) -> Text:
        if skill.loss:
            return NOT_LOADED.fill(reason=skill.loss.cause)
        if skill.name not in catalog.offers:
            return LEFT_OUT
        reasons = ranking.reasons(skill.name)
        if reasons.vetoes:
            return VETOED.fill(words=_shown(reasons.vetoes))
        is_cut = catalog.offers[skill.name].description != skill.written_description
        if is_cut and (lost := self._suggester.cut_off(case, skill, catalog.ranker)):
            return CUT_OFF.fill(words=_shown(lost))
        if language := _lacking_language(case.query, skill.description):
            return OTHER_LANGUAGE.fill(language=language)
        # One Chinese character in common tells a reader nothing.
        words, against = ([word for word in found if len(word) > 1] for found in (reasons.words, reasons.against))
        has = (HAS_ONLY if words else HAS_NO_WORD).fill(skill=skill.name, words=_shown(words))
        or_else: Text | str = OR_EXCLUDE.fill(name=taker) if taker else ""
        if against:
            has = HAS_AND_EXCLUDES.fill(has=has, words=_shown(against))
            or_else = OR_NARROW.fill(words=_shown(against))
        add = self._suggester.to_add(case, skill, catalog.ranker)
        return has.advise((ADD_WORDS if add else ADD_TRIGGER).fill(add=_shown(add), or_else=or_else))

    def _unwanted(self, case: Case, name: str, ranking: Ranking[str], catalog: Catalog) -> Text:
        add = self._suggester.to_exclude(case, name, catalog.ranker)
        scores = ranking.fitting if case.skill and not self._is_by_model else {}
        close = [other for other, score in scores.items() if other != name and score >= _CLOSE_SECOND * scores[name]]
        or_else = OR_STRENGTHEN.fill(name=close[0]) if close else ""
        path = display_path((case.skill or catalog.offers[name].skill).path)
        return EXCLUDE_IT.fill(path=path, such_as=SUCH_AS.fill(add=_shown(add)) if add else "", or_else=or_else)


def _lacking_language(request: str, description: str) -> Text | None:
    """A Chinese description may hold a few English terms, and still say nothing to an English request."""
    if language_of(request) == "zh":
        return CHINESE if language_of(description) != "zh" else None
    is_english = _LATIN_WORD.search(request) and len(_LATIN_WORD.findall(description)) < _FEW_WORDS
    return ENGLISH if is_english and language_of(description) == "zh" else None


def deciding_words(reasons: Reasons) -> list[str]:
    """The whole triggers, and then the request's other words."""
    triggers = " ".join(reasons.phrases).casefold()
    return [*reasons.phrases, *(word for word in reasons.words if word.casefold() not in triggers)]


def _shown(words: list[str]) -> Text:
    return listed(words[:MOST_WORDS])
