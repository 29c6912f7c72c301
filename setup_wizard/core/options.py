"""What a command was told on its command line, and the environment that it runs in."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class Options(NamedTuple):
    env: Mapping[str, str]
    config: str | None = None
    answers: Path | None = None
    save_answers: Path | None = None
    yes: bool = False
    dry_run: bool = False
    check: bool = False
    team: str | None = None
    no_gateway: bool = False
    openclaw_version: str | None = None
