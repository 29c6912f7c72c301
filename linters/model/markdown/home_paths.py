"""Paths into one person's home folder."""

import re
from collections.abc import Iterator

from linters.base.source import Source, Span

# Each pattern starts with a plain character, which `re` finds fast; what must not come before it is checked after it.
_HINT = re.compile(rb"/(?:home|root|Users)/")
_PERSON = r"(\w[\w.~-]*)(?![\w.~{<$*-])"  # the whole name, unless it runs into a stand-in
_POSIX = (
    r"/(?:(?<![A-Za-z0-9_.~/}>)\]-]/)|(?<=file:///))"
    rf"(?:(?:home|(?:mnt/[a-z]/)?Users)/{_PERSON}|(?<!:/)root(?=/[\w.]))"  # `:/root` is the inside of a container
)
_WINDOWS = rf":(?<=\b[A-Za-z]:)\\{{1,2}}Users\\{{1,2}}{_PERSON}"
_LONGEST_NAME = 255  # of a folder
_NOBODY = (
    r"(?:your?|my|some|example|test|demo)?[_-]?(?:user|one)?[_-]?(?:name)?\d?|me|x+|foo|\w*用户名?|你的\w*"
    r"|shared|public|default|linuxbrew|runner|node"
)


def home_paths(source: Source) -> Iterator[tuple[str, Span]]:
    """Yields each home folder once, with where it is first written."""
    patterns = [_POSIX] if _HINT.search(source.data) else []
    if b"\\" in source.data and b"\\Users" in source.data:
        patterns.append(_WINDOWS)
    for pattern in patterns:
        text = source.text
        seen = set()
        for path in re.finditer(pattern, text):
            start = path.start() - (pattern is _WINDOWS)  # the drive's letter
            home = text[start : path.end()].rstrip(".")
            person = (path[1] or "root").rstrip(".").lower()
            if home not in seen and not re.fullmatch(_NOBODY, person[:_LONGEST_NAME]):
                yield home, Span(start, start + len(home))
            seen.add(home)
