"""The files that the safety rules read."""

from __future__ import annotations

from collections.abc import Iterator

from linters.base.source import Source
from linters.model.shipped_files import text_files_of
from linters.project.collection import Collection


def files_to_scan(collection: Collection) -> Iterator[tuple[Source, tuple[str]]]:
    """Each text file of each skill, with the skill's own file, whose check covers it."""
    for found in collection.selected:
        yield found.source, (found.path,)
        for source in text_files_of(found):
            yield source, (found.path,)
