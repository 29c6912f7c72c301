"""Regular expressions that are compiled at first use. Compiling all of them would be a fifth of a small run's time."""

import re
from typing import Any, cast


def lazy_pattern(pattern: str, flags: int = 0) -> re.Pattern[str]:
    return cast(re.Pattern[str], _LazyPattern(pattern, flags))


class _LazyPattern:
    def __init__(self, pattern: str, flags: int) -> None:
        self._arguments = pattern, flags

    def __getattr__(self, name: str) -> Any:
        """Keeps the compiled pattern's method, so that later calls cost no more than they would on that."""
        setattr(self, name, attribute := getattr(re.compile(*self._arguments), name))
        return attribute
