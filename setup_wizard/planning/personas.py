"""Personas go only into the workspaces that a plan creates, and are named as instructions from elsewhere."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from linters.base.text import Problem
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.files import FileChange
from setup_wizard.core.finding import Finding
from setup_wizard.planning.plan import Plan, as_if_written
from setup_wizard.workspace.files import block_changes
from setup_wizard.workspace.marked_block import without_block
from setup_wizard.workspace.personas import PERSONA_FILES, Persona

FROM_ELSEWHERE = Problem(
    "{names} will follow instructions from elsewhere ({files}). Read them in the details, unless you trust their "
    "author.",
    "{names} 会遵照来自别处的指令（{files}）。除非你信任它们的作者，否则请先在细节里读一遍。",
    code="risk.persona",
)
NOT_COPIED = Problem(
    "No persona is copied for {names}: a workspace that is there already keeps its own.",
    "没有给 {names} 复制人设：已有的工作区会保留它自己的。",
    code="risk.persona_not_copied",
)

_SIGNS_OF_USE = (*PERSONA_FILES, "USER.md", "TOOLS.md", "MEMORY.md", "BOOTSTRAP.md")


def with_personas(snapshot: Snapshot, plan: Plan, personas: Mapping[str, Persona]) -> Plan:
    if not personas:
        return plan
    access, taken = as_if_written(snapshot, plan).access, snapshot.workspaces.values()
    copies: dict[Path, bytes] = {}
    given = []
    for agent, persona in personas.items():
        folder = snapshot.workspace(access, agent)
        if folder not in taken and all(snapshot.read(folder / name) is None for name in _SIGNS_OF_USE):
            given.append(agent)
            copies |= {folder / name: without_block(folder / name, text).encode() for name, text in persona.items()}
    files = {change.path: change for change in plan.files}
    files |= {path: FileChange(path, None, data, "notes") for path, data in copies.items()}
    copied = as_if_written(snapshot, plan._replace(files=list(files.values())))
    for change in block_changes(copied, access, plan.record):
        files[change.path] = replace(change, before=snapshot.read(change.path))

    risks, names = list(plan.risks), access.roster.names
    if given:
        file_names = sorted({path.name for path in copies})
        risks.insert(0, Finding(FROM_ELSEWHERE.fill(names=names(given), files=file_names), "warning"))
    if left := [agent for agent in personas if agent not in given]:
        risks.append(Finding(NOT_COPIED.fill(names=names(left)), "note"))
    return plan._replace(files=list(files.values()), risks=risks)
