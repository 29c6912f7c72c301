"""Checks skills, for the command and for other programs: discover, load, check."""

from __future__ import annotations

from collections.abc import Mapping

from linters.base.errors import InputError
from linters.base.source import Source
from linters.messages import usage as messages
from linters.project.project import open_project
from linters.project.settings import Settings
from linters.project.settings_file import find_settings
from linters.rules.diagnostic import Diagnostic, Report
from linters.rules.runner import run_rules

__all__ = ["Diagnostic", "Report", "lint"]


def lint(paths: list[str], settings: Settings | None = None, pending: Mapping[str, Source] | None = None) -> Report:
    """Checks the skills under `paths`, with the nearest settings file unless `settings` is given.

    `pending` maps a path to the text that stands in its place, such as an editor's buffer or a repaired file.
    Bad input raises InputError.
    """
    settings = settings or find_settings(paths)
    project = open_project(paths, settings, pending)
    collections = project.selected_collections
    if settings.router and collections and not any(collection.router for collection in collections):
        raise InputError(messages.NO_SUCH_ROUTER.fill(name=settings.router))
    return run_rules(project)
