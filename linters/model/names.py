"""Matching names as people type them."""

import re
from collections.abc import Collection, Iterable

from linters.base.text import Text

DID_YOU_MEAN = Text("Did you mean `{nearest}`?", "是不是想写 `{nearest}`？")


_MOST_CANDIDATES = 300  # more than OpenClaw loads from a root


def name_key(name: str) -> str:
    """The form in which `Meeting Notes`, `meeting_notes` and `meeting-notes` are one name."""
    return name.lower().replace("_", "-").replace(" ", "-")


def advise_nearest(problem: Text, name: str, known: Collection[str]) -> Text:
    """Makes the problem's next step "did you mean", where a known name is close."""
    if len(known) > _MOST_CANDIDATES:
        return problem
    # Comparing is slow, and a slip of the hand leaves one end of a name alone.
    from difflib import get_close_matches  # which a run with no unknown name does not need

    head, tail = name[:3], name[-3:]
    likely = [other for other in known if (other[:3] == head or other[-3:] == tail) and abs(len(other) - len(name)) < 4]
    close = get_close_matches(name[:100], likely, n=1, cutoff=0.8) if likely else []
    return problem.advise(DID_YOU_MEAN.fill(nearest=close[0])) if close else problem


def language_of(text: str) -> str:
    return "zh" if re.search("[\u3400-\u9fff]", text) else "en"


def main_language(texts: Iterable[str]) -> str:
    return max(("en", "zh"), key=list(map(language_of, texts)).count)
