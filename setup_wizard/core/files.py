"""Changes to files, as values that can be shown, checked, written and reversed."""

from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

FileKind = Literal["config", "notes", "skill", "record"]
FileMode = Annotated[int, Meta(ge=0, le=0o7777)]


class FileChange(Struct, frozen=True):
    """`before` or `after` is None where the file does not exist. `mode` is for a file that is created."""

    path: Path
    before: bytes | None
    after: bytes | None
    kind: FileKind
    mode: FileMode | None = None

    def reversed(self) -> "FileChange":
        return FileChange(self.path, self.after, self.before, self.kind, self.mode)


class FileHistory(NamedTuple):
    """One file of a backup: before its run, as that run left it, and now. None stands for "no such file"."""

    path: Path
    kind: FileKind
    before: bytes | None
    written: bytes | None
    now: bytes | None
    mode: int | None = None

    def changed_to(self, data: bytes | None) -> FileChange:
        return FileChange(self.path, self.now, data, self.kind, self.mode)
