"""The folders that `persona` names beside an answers file. Nothing outside that file's own folder is read."""

from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from linters.base.errors import LintError
from linters.base.files import decode, list_folder, read_file, real_path
from linters.base.text import Problem
from linters.base.values import Json, object_at
from setup_wizard.interview.questions import sections_by_team
from setup_wizard.workspace.personas import PERSONA_FILES, Persona

OUTSIDE = Problem(
    "The persona {path} leads outside {folder}, so it was not read. Copy its files into that folder.",
    "人设 {path} 指向 {folder} 之外，因此没有读取。请把它的文件复制到这个文件夹里。",
    code="answers.persona_outside",
)
NO_PERSONA = Problem(
    "The persona {path} is no folder with one of {files}. Correct `persona`, or remove it.",
    "人设 {path} 不是含有 {files} 之一的文件夹。请改正或删掉 `persona`。",
    code="answers.no_persona",
)

LARGEST_FILE = 1024 * 1024


def with_persona_texts(answers: dict[str, Json], folder: Path) -> dict[str, Json]:
    """Puts the texts in place of each folder's name."""
    for agent in _agents_in(answers):
        if isinstance(agent.get("persona"), str):
            agent["persona"] = _read(folder, agent["persona"])
    return answers


def persona_folders_in(answers: dict[str, Json]) -> set[str]:
    return {agent["persona"] for agent in _agents_in(answers) if isinstance(agent.get("persona"), str)}


def _agents_in(answers: dict[str, Json]) -> Iterator[dict[str, Json]]:
    for team in sections_by_team(answers).values():
        yield object_at(team, "new_lead")
        yield from object_at(team, "agents").values()


def _read(top: Path, written: str) -> Persona:
    # Read the Windows way everywhere, since the folder may come from there.
    relative = PureWindowsPath(written)
    if relative.anchor or "\0" in written:
        raise LintError(OUTSIDE.fill(path=written, folder=top))
    folder = _inside(top, top.joinpath(*relative.parts))
    names = {name.lower(): name for name in PERSONA_FILES}
    paths = [path for path in list_folder(folder) if path.name.lower() in names] if folder.is_dir() else []
    if not paths:
        raise LintError(NO_PERSONA.fill(path=folder, files=PERSONA_FILES))
    texts = ((path, decode(path, read_file(_inside(top, path), LARGEST_FILE) or b"")) for path in paths)
    return {names[path.name.lower()]: text.removeprefix("\ufeff") for path, text in texts if text.strip()}


def _inside(top: Path, path: Path) -> Path:
    if not real_path(path).is_relative_to(real_path(top)):
        raise LintError(OUTSIDE.fill(path=path, folder=top))
    return path
