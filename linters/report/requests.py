"""The score of a run of labelled requests, and the skills that were most often confused."""

from collections.abc import Iterator

from linters.base.escaping import printable
from linters.base.secrets.masking import mask_secrets
from linters.base.text import Text
from linters.base.width import padded, width
from linters.routing.cases import Outcome, confused_pairs, tally

CONFUSED = Text("Most often confused (times, skill meant -> skill picked):", "最常混淆的技能（次数、应选 -> 实选）：")
SCORE = Text(
    "Score: {share} ({passed} of {total} requests pass).", "得分：{share}（{total} 条请求中通过 {passed} 条）。"
)
PICKED = Text(
    "  Picked first where it should be: {share} ({passed} of {total}).",
    "  该选中时排在第一：{share}（{passed}/{total}）。",
)
UNPICKED = Text(
    "  Not picked where it should not be: {share} ({passed} of {total}).",
    "  不该选中时没有被选：{share}（{passed}/{total}）。",
)

_MOST_PAIRS = 5


def score_lines(outcomes: list[Outcome], lang: str) -> Iterator[str]:
    if pairs := confused_pairs(outcomes)[:_MOST_PAIRS]:
        yield CONFUSED.render(lang) + "\n"
        column = max(width(meant) for meant, _, _ in pairs)
        for meant, picked, count in pairs:
            yield printable(f"  {count:3}  {padded(meant, column)} -> {picked}") + "\n"
        yield "\n"
    for text, label in ((SCORE, None), (PICKED, True), (UNPICKED, False)):
        passed, total = tally(outcomes, label)
        if total:
            # Rounded down, so that it can be given as `--min-score`, and one failure never shows as 1.00.
            share = f"{passed * 100 // total / 100:.2f}"
            yield text.fill(share=share, passed=passed, total=total).render(lang) + "\n"


def results_as_object(outcomes: list[Outcome], lang: str) -> dict[str, object]:
    cases = [
        {
            "skill": found.case.skill and found.case.skill.name,
            "query": mask_secrets(found.case.query, spares_prose=True),
            "should_trigger": found.case.should_trigger,
            "picked": found.pick.name,
            "passed": found.passed,
            "error": found.pick.error and found.pick.error.render(lang),
        }
        for found in outcomes
    ]
    return {
        "score": tally(outcomes).share,
        "picked_first": tally(outcomes, True).share,
        "rightly_unpicked": tally(outcomes, False).share,
        "confused": [{"skill": meant, "picked": picked, "count": n} for meant, picked, n in confused_pairs(outcomes)],
        "cases": cases,
    }
