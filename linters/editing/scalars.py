"""Writes a name into YAML, JSON or Python so that it is read back as text."""

import re

_READ_AS_ANOTHER_TYPE = ("true", "false", "null", "yes", "no", "on", "off", "y", "n")


def as_scalar(name: str, like: str = "") -> str:
    """In the quotes that `like` has, or with none where YAML needs none. The name holds no quote or backslash."""
    if like[-1:] in ("'", '"'):
        return like[-1] + name + like[-1]
    is_plain = re.fullmatch(r"[^\W\d][\w-]*", name) and name.lower() not in _READ_AS_ANOTHER_TYPE
    return name if is_plain else f'"{name}"'
