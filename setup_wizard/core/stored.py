"""The JSON that the wizard stores, decoded against its types. Every later release must go on reading it."""

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from linters.base.errors import LintError
from linters.base.files import read_file
from linters.base.text import Problem
from linters.base.values import Json
from setup_wizard.core.team import Progress

STORED_NEWER = Problem(
    "{path} was written by a newer setup-wizard. Upgrade this one.",
    "{path} 是更新版本的 setup-wizard 写的，请先升级。",
    code="stored.newer",
)


STORED_DAMAGED = Problem(
    "{path} is damaged. Move it away and run `setup-wizard` again.",
    "{path} 已损坏。请把它移走，再运行 `setup-wizard`。",
    code="stored.damaged",
)
STORED_WRONG_FIELD = Problem(
    "{path} is damaged: `{field}` holds the wrong kind of value. Correct it, or move the file away, "
    "and run `setup-wizard` again.",
    "{path} 已损坏：`{field}` 的内容不对。请改正它或把文件移走，再运行 `setup-wizard`。",
    code="stored.damaged",
)


T = TypeVar("T")


class StoredFormat(Generic[T]):
    """One kind of file. `earlier` reads the fields of its formats 1, 2 and so on; today's is the one after them."""

    def __init__(self, kind: type[T], *earlier: Callable[[Json], T]) -> None:
        self._readers: list[Callable[[Json], T]] = [*earlier, partial(converted, kind=kind)]

    def encode(self, value: T) -> bytes:
        fields = {"format": len(self._readers), **msgspec.to_builtins(value, enc_hook=Path.as_posix)}
        # A file's name may hold bytes that are no text. They are stored as JSON's own escapes.
        return (json.dumps(fields, indent=2, ensure_ascii=False) + "\n").encode(errors="backslashreplace")

    def read(self, path: Path) -> T | None:
        """None where there is no such file."""
        data = read_file(path)
        return None if data is None else self.decode(path, data)

    def decode(self, path: Path, data: bytes) -> T:
        try:
            fields = json.loads(data)
            number = fields.pop("format", None) if isinstance(fields, dict) else None
            if type(number) is int and number > len(self._readers):
                raise LintError(STORED_NEWER.fill(path=path))
            if type(number) is int and number > 0:
                return self._readers[number - 1](fields)
            problem = STORED_WRONG_FIELD.fill(path=path, field="format")
        except (ValueError, msgspec.ValidationError, RecursionError) as error:
            # Only the place is taken from msgspec's words, which may quote a value.
            place = re.search(r"at `\$\.([\w.\[\]]+)`$", str(error))
            problem = STORED_WRONG_FIELD if place else STORED_DAMAGED
            problem = problem.fill(path=path, field=place and place[1])
        raise LintError(problem)


def converted(fields: Json, kind: type[T]) -> T:
    return msgspec.convert(fields, kind, dec_hook=_path)


def _path(_kind: type, written: Json) -> Path:
    if "\0" in written:
        raise ValueError("not a path")
    return Path(written)


def _progress_from_format_1(fields: Json) -> Progress:
    """Writes out what a missing key meant when the run was confirmed."""
    old = converted(fields, Progress)
    meant = {"via": "send", "isolate": False, "tell_members": False, "private_chats": False}
    if "teams" not in old.answers:
        return replace(old, answers=meant | old.answers)
    teams = converted(old.answers["teams"], dict[str, dict[str, Json]])
    return replace(old, answers=old.answers | {"teams": {name: meant | team for name, team in teams.items()}})


PROGRESS = StoredFormat(Progress, _progress_from_format_1)
