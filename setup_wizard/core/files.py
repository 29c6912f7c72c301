"""A change to one file, as a value that can be shown, checked, written and reversed."""

from pathlib import Path
from typing import Literal, NamedTuple

FileKind = Literal["config", "notes", "skill", "record"]


class FileChange(NamedTuple):
    """`before` or `after` is None where the file does not exist. `mode` is for a file that is created."""

    path: Path
    before: bytes | None
    after: bytes | None
    kind: FileKind
    mode: int | None = None

    def reversed(self) -> "FileChange":
        return self._replace(before=self.after, after=self.before)
