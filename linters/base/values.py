"""Looking into parsed JSON whose shape is not known."""

import json
import unicodedata
from typing import Any

Json = Any
KeyPath = tuple[str | int, ...]


class Filled(str):
    """A text with its variables filled in. Wherever it is copied to, it still knows how it was written."""

    written: str

    def strip(self, chars: str | None = None, /) -> str:
        stripped = super().strip(chars)
        return self if stripped == self else stripped


def value_at(value: Json, *path: str | int) -> Json:
    """The value at a path, or None where the path leads nowhere."""
    for step in path:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
        else:
            return None
    return value


def object_at(value: Json, *path: str | int) -> dict[str, Json]:
    found = value_at(value, *path)
    return found if isinstance(found, dict) else {}


def list_at(value: Json, *path: str | int) -> list[Json]:
    found = value_at(value, *path)
    return found if isinstance(found, list) else []


def text_at(value: Json, *path: str | int) -> str:
    found = value_at(value, *path)
    return found.strip() if isinstance(found, str) else ""


def same(left: Json, right: Json) -> bool:
    """Equality as JSON sees it: Python's own takes `true` for 1, and NaN for unlike itself."""
    return json.dumps(left, sort_keys=True) == json.dumps(right, sort_keys=True)


def folded(typed: str) -> str:
    """A word without the case, spaces and full-width letters that a keyboard gave it."""
    return unicodedata.normalize("NFKC", typed).strip().lower()


def dotted(path: KeyPath) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")
