"""Which language a command speaks."""

import locale
import os
import sys
from itertools import pairwise

from linters.base.text import LANGUAGES, Language


def language_of_run(arguments: list[str]) -> Language:
    """The last `--lang`, or else the locale's. It is read before the parsing, since help and usage errors need it."""
    words = [word.lower() for argument in arguments for word in argument.split("=", 1)]
    asked = [known for pair in pairwise(words) for known in LANGUAGES if pair == ("--lang", known)]
    return asked[-1] if asked else _locale_language()


def _locale_language() -> Language:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not name and sys.platform == "win32":
        name = locale.getlocale()[0] or ""
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"
