"""The `*` wildcard of OpenClaw's allow and deny lists."""

from fnmatch import fnmatchcase


def wildcard_matches(pattern: str, name: str) -> bool:
    literal = pattern.strip().lower().replace("[", "[[]").replace("?", "[?]")
    return fnmatchcase(name, literal) if "*" in literal else name == pattern.strip().lower()
