"""A run of labelled requests as diagnostics, and the entries of a baseline that it replaces."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from linters.base.secrets.masking import mask_secrets, mask_values
from linters.base.source import Source, Span
from linters.base.text import Text
from linters.routing.cases import Outcome, Suite
from linters.routing.catalog import Catalogs
from linters.routing.failures import Explainer
from linters.rules.baseline import Key, relative_path
from linters.rules.diagnostic import Diagnostic
from linters.rules.requests import INVALID, MISSED, REQUEST_RULES, UNANSWERED, UNWANTED, RequestRule


def diagnostics_of(suite: Suite, outcomes: list[Outcome], catalogs: Catalogs, judge: str) -> list[Diagnostic]:
    """A subject leaves out which skill took the request, so that a baseline holds until the request passes."""
    explainer = Explainer(suite.cases, is_by_model=judge != "words")
    found = [_placed(INVALID, source, span, text, source.text[slice(*span)]) for source, span, text in suite.faults]
    for outcome in outcomes:
        case, error = outcome.case, outcome.pick.error
        if outcome.pick.was_asked and not outcome.passed:
            rule = UNANSWERED if error else MISSED if case.should_trigger else UNWANTED
            text = error or explainer.explain(outcome, catalogs.seen_from(case.collection))
            found.append(_placed(rule, case.source, case.span, text, f"{judge}: {case.query}"))
    return sorted(found, key=lambda diagnostic: (diagnostic.path, diagnostic.line, diagnostic.column))


def _placed(rule: RequestRule, source: Source, span: Span, text: Text, subject: str) -> Diagnostic:
    starts, lines = _lines(source)
    line = bisect_right(starts, span.start)
    column, end_column = (offset - starts[line - 1] + 1 for offset in span)
    place = (source.path, line, column, end_column, lines[line - 1])
    return Diagnostic(rule.name, rule.severity, *place, mask_values(text), subject)


@lru_cache(maxsize=1)
def _lines(source: Source) -> tuple[list[int], list[str]]:
    starts, masked = [0, *(found.end() for found in re.finditer("\n", source.text))], mask_secrets(source.text)
    return starts, [masked[start : end - 1] for start, end in pairwise([*starts, len(masked) + 1])]


def entries_tried(suite: Suite, judge: str, baseline: str) -> Callable[[Key], bool]:
    """Not those of the check, of the other judge, or of files that were not tried."""
    tried = {relative_path(file, baseline) for file in suite.paths}

    def was_tried(key: Key) -> bool:
        is_this_judges = key[1] in REQUEST_RULES and key[2].startswith(f"{judge}:")
        return key[0] in tried and (is_this_judges or key[1] == INVALID.name)

    return was_tried
