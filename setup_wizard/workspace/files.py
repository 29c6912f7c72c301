"""Where the blocks go: one to a workspace, with a section for each team that its agent serves or leads."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from linters.base.escaping import as_text
from linters.base.files import decode
from linters.base.text import Text
from setup_wizard.access.gates import Access
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.files import FileChange
from setup_wizard.core.team import Record, Team
from setup_wizard.workspace.delivery import SHARED_FOLDER
from setup_wizard.workspace.lead_block import lead_section
from setup_wizard.workspace.marked_block import block_span, with_block, without_block
from setup_wizard.workspace.member_block import member_section
from setup_wizard.workspace.team_facts import team_facts

NOTES_FILES = ("TOOLS.md", "AGENTS.md")
# The one file that every release gives a spawned run too.
MEMBER_FILE = "AGENTS.md"
IDENTITY_FILE = "IDENTITY.md"
ABOUT_FOLDER = Text(
    "The agents of a team hand files to each other in this folder.", "团队里的 Agent 通过这个目录互相交接文件。"
)


class Section(NamedTuple):
    agent: str
    leads: bool
    text: str


def block_changes(snapshot: Snapshot, access: Access, record: Record | None) -> list[FileChange]:
    """Every block brought in line with the record, which takes those of former leads and members away."""
    agents = dict.fromkeys(agent for known in (snapshot.record, record) if known for agent in briefed_agents(known))
    holders = [path for agent in agents for path in files_with_block(snapshot, access, agent)]
    wanted: dict[Path, str] = {path: without_block(path, _text(snapshot, path)) for path in holders}
    by_workspace = defaultdict(list)
    for section in _sections(snapshot, access, record) if record else ():
        by_workspace[snapshot.workspace(access, section.agent)].append(section)
    for workspace, sections in by_workspace.items():
        names = snapshot.release.notes_files if any(section.leads for section in sections) else (MEMBER_FILE,)
        path = next((workspace / name for name in names if workspace / name in wanted), workspace / names[0])
        body = "\n\n".join(section.text for section in sorted(sections, key=lambda section: section.leads))
        wanted[path] = with_block(path, _text(snapshot, path), body, snapshot.notes_limit(access, sections[0].agent))
    changes = (FileChange(path, snapshot.read(path), text.encode() or None, "notes") for path, text in wanted.items())
    return [change for change in changes if change.before != change.after]


def briefed_agents(record: Record) -> list[str]:
    """Those whose workspace has a block."""
    return list(dict.fromkeys(agent for known in record.teams for agent in _briefed(record, known.team)))


def files_with_block(snapshot: Snapshot, access: Access, agent: str) -> dict[Path, str]:
    present = agent in access.roster.agents
    paths = [snapshot.workspace(access, agent) / name for name in NOTES_FILES] if present else []
    # Decoded leniently only to look for the markers: a file that is not UTF-8 is refused when it must be edited.
    found = ((path, (snapshot.read(path) or b"").decode(errors="replace")) for path in paths)
    return {path: text for path, text in found if block_span(path, text)}


def identity_files(snapshot: Snapshot, access: Access, agents: list[str]) -> Iterator[FileChange]:
    """OpenClaw has a new agent ask who it is unless its workspace has an identity."""
    for agent in agents:
        path = snapshot.workspace(access, agent) / IDENTITY_FILE
        if snapshot.read(path) is None:
            text = f"# {IDENTITY_FILE}\n\n- Name: {as_text(access.roster.agents[agent].name)}\n"
            yield FileChange(path, None, text.encode(), "notes")


def is_unintroduced(snapshot: Snapshot, agent: str) -> bool:
    """OpenClaw has such an agent spend its first chat on asking who it is."""
    workspace = snapshot.workspaces.get(agent)
    return workspace is not None and snapshot.read(workspace / "BOOTSTRAP.md") is not None


def shared_folder_files(snapshot: Snapshot, access: Access, teams: list[Team]) -> Iterator[FileChange]:
    """The folder comes into being with a file that says what it is for, so that an undo can take it away."""
    languages = {team.lead: team.language for team in teams if team.shared_folder}
    paths = {snapshot.workspace(access, lead) / SHARED_FOLDER / "README.md": said for lead, said in languages.items()}
    for path, language in paths.items():
        if snapshot.read(path) is None:
            yield FileChange(path, None, f"{ABOUT_FOLDER.render(language)}\n".encode(), "notes")


def _briefed(record: Record, team: Team) -> list[str]:
    members = [member for member in team.member_ids if team.tell_members or member in record.created]
    return members if team.hand_wired else [team.lead, *members]


def _sections(snapshot: Snapshot, access: Access, record: Record) -> Iterator[Section]:
    led = defaultdict(list)
    for recorded in record.teams:
        team = recorded.team
        briefed = {agent for agent in _briefed(record, team) if agent in access.roster.agents}
        if team.lead not in access.roster.agents or not briefed:
            continue
        facts = team_facts(snapshot, access, record, recorded)
        if team.lead in briefed:
            led[team.lead].append(facts)
        yield from (Section(m.id, False, member_section(facts, m)) for m in team.members if m.id in briefed)
    yield from (Section(lead, True, lead_section(teams)) for lead, teams in led.items())


def _text(snapshot: Snapshot, path: Path) -> str:
    return decode(path, snapshot.read(path) or b"")
