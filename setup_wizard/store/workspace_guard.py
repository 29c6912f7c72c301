"""OpenClaw 2026.9.6 refuses an agent's turns for a day once its workspace seems to have been wiped."""

from pathlib import Path

from linters.base.atomic import make_folder

_STATE_DATABASE = Path("state", "openclaw.sqlite")  # where it notes the workspaces that it has seen in use
_NOT_CONTENT = {".openclaw", ".DS_Store"}
_SEEDED_FILE = "SOUL.md"
_SIGNS_OF_LIFE = {"BOOTSTRAP.md", "MEMORY.md", "memory"}


def keep_usable(workspace: Path, state_dir: Path) -> Path | None:
    """Call after taking our files out. Returns the empty folder that it left as a sign of use, if one was needed."""
    if not (state_dir / _STATE_DATABASE).exists():
        return None
    names = {path.name for path in workspace.glob("*")}
    if names <= _NOT_CONTENT:
        # Not `memory`, which would make OpenClaw skip the first-run setup of a workspace that it has yet to seed.
        sign = workspace / ".keep"
    elif _SEEDED_FILE in names and names.isdisjoint(_SIGNS_OF_LIFE):
        sign = workspace / "memory"
    else:
        return None
    make_folder(sign)
    return sign
