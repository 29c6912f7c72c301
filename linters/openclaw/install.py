"""Where an install keeps things, worked out as OpenClaw works it out."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from linters.base.values import Json, object_at, text_at

CONFIG_NAME = "openclaw.json"

_VARIABLE = re.compile(r"\$(\$?)\{([A-Z_][A-Z0-9_]*)\}")
_WINDOWS_PATH = re.compile(r"[A-Za-z]:[\\/]|\\\\")


class Install(NamedTuple):
    """`launcher` starts OpenClaw's command line, and is empty where none was found."""

    config_path: Path
    state_dir: Path
    home: Path
    env: Mapping[str, str]
    launcher: tuple[str, ...] = ()
    qclaw: bool = False
    port: int | None = None
    standard_place: bool = True

    @property
    def profile(self) -> str:
        name = self.env.get("OPENCLAW_PROFILE", "").strip() or self.state_dir.name.partition(".openclaw-")[2]
        return "" if name.lower() == "default" else name

    @property
    def wizard_dir(self) -> Path:
        """A folder of our own, because OpenClaw prunes `openclaw.json.bak.*` beside the config."""
        suffix = "" if self.config_path.name == CONFIG_NAME else f"-{self.config_path.name}"
        return self.config_path.parent / f"setup-wizard{suffix}"

    def expanded(self, text: str, config: dict[str, Json]) -> str | None:
        """The text with each `${NAME}` filled in, or None where one of them is not set."""
        names = object_at(config, "env") | object_at(config, "env", "vars") | dict(self.env)
        if any(not escaped and not text_at(names, name) for escaped, name in _VARIABLE.findall(text)):
            return None
        return _VARIABLE.sub(lambda match: match[0][1:] if match[1] else text_at(names, match[2]), text)

    def folder(self, written: str, config: dict[str, Json]) -> Path | None:
        """None for a path that means nothing on this machine."""
        text = self.expanded(written, config)
        if not text or "\0" in text or (os.name != "nt" and _WINDOWS_PATH.match(text)):
            return None
        return from_home(text, self.home, self.home)


def from_home(text: str, home: Path, relative_to: Path) -> Path:
    at_home = text == "~" or text.startswith(("~/", "~\\"))
    return Path(os.path.normpath(home / text[2:] if at_home else relative_to / text))
