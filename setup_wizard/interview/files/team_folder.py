"""Teams as a folder for another install: every agent with its model and persona, and nothing of this machine."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict

from linters.base.files import decode, real_path
from linters.base.secrets.credentials import find_credentials
from linters.base.secrets.masking import secrets_in
from linters.base.text import Text
from linters.base.values import Json
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.interview.questions import sections_by_team
from setup_wizard.planning.chats.own_chats import chats_of
from setup_wizard.workspace.marked_block import without_block
from setup_wizard.workspace.personas import PERSONA_FILES

TAKEN_OUT = Text(
    "A key or a path of this machine was taken out of: {files}. {mark} stands in its place.",
    "已从这些文件里去掉密钥或本机路径：{files}。原处写着 {mark}。",
)
LINKED = Text("Left out, since they are links to other files: {files}", "这些是指向别处的链接，因此没有导出：{files}")

REMOVED = "[removed]"
_SHORTEST_SECRET = 8
_REST_OF_PATH = r"[^\s`'\"<>|()\[\]，。；：、）]*(?<![.,;:])"
_ROOTS = r"/(?:home|Users|root|Volumes|mnt|media|srv|opt|var|tmp|private|data)/|[A-Za-z]:(?:\\|/(?!/))|\\\\(?=\w+\\)"
_PROSE_KEYS = ("role", "task", "note", "notes", "examples")


class TeamFolder(NamedTuple):
    """`personas` has each file's text by its path within the folder."""

    answers: dict[str, Json]
    personas: dict[str, str]
    cautions: list[Text]


def team_folder(snapshot: Snapshot, answers: dict[str, Json]) -> TeamFolder:
    """`answers` are the plain export, which this completes."""
    roster, teams = snapshot.access.roster, list(sections_by_team(answers).values())
    agents = list(dict.fromkeys(agent for team in teams for agent in (team["lead"], *team["agents"])))
    texts, linked = _persona_texts(snapshot, agents)

    def described(agent: str) -> dict[str, Json]:
        entry, has_persona = roster.agents[agent], any(f"{agent}/{name}" in texts for name in PERSONA_FILES)
        facts = {"name": entry.name, "model": roster.first_model(entry.entry), "persona": f"{agent}/" * has_persona}
        return {key: value for key, value in facts.items() if value}

    for team in teams:
        team["new_lead"] = described(team["lead"])
        team["agents"] = {id: {"create": True} | known | described(id) for id, known in team["agents"].items()}
        if team.get("hand_wired"):
            team["agents"] = {id: _bound_chats(snapshot, id) | known for id, known in team["agents"].items()}
    local = _Local(snapshot, agents)
    clean, personas = local.out_of_prose(answers), {path: local.out_of(text) for path, text in texts.items()}
    changed = ["team.yaml"] * (clean != answers) + [path for path in texts if personas[path] != texts[path]]
    cautions = [TAKEN_OUT.fill(files=changed, mark=REMOVED)] if changed else []
    return TeamFolder(clean, personas, cautions + [LINKED.fill(files=linked)] * bool(linked))


def _bound_chats(snapshot: Snapshot, agent: str) -> dict[str, Json]:
    chats = [{key: value for key, value in asdict(chat).items() if value} for chat in chats_of(snapshot.access, agent)]
    return {"chats": chats} if chats else {}


def _persona_texts(snapshot: Snapshot, agents: Sequence[str]) -> tuple[dict[str, str], list[Path]]:
    """Without the team's block. A link may lead to a memory or a key, so it is only named."""
    texts, linked = {}, []
    for agent in agents:
        workspace = snapshot.workspaces.get(agent)
        for path in (real_path(workspace) / name for name in PERSONA_FILES) if workspace else ():
            if path.is_symlink():
                linked.append(path)
            elif (text := without_block(path, decode(path, snapshot.read(path) or b"").removeprefix("\ufeff"))).strip():
                texts[f"{agent}/{path.name}"] = text
    return texts, linked


class _Local:
    """What belongs to this machine: the keys that its config and environment hold, any other key, and its paths."""

    def __init__(self, snapshot: Snapshot, agents: Sequence[str]) -> None:
        install = snapshot.install
        secrets = {*secrets_in(snapshot.config.value), *secrets_in(dict(install.env))}
        self._secrets = sorted((key for key in secrets if len(key) >= _SHORTEST_SECRET), key=len, reverse=True)
        places = [install.home, install.state_dir, *map(snapshot.workspaces.get, agents)]
        folders = {spelt for path in places if path and path.name for spelt in (str(path), path.as_posix())}
        own = "|".join(map(re.escape, sorted(folders, key=len, reverse=True)))
        self._paths = re.compile(rf"(?:file://|(?<![A-Za-z0-9_.~/]))(?:{own or _ROOTS}|{_ROOTS}){_REST_OF_PATH}")

    def out_of(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, REMOVED)
        pieces, kept_from = [], 0
        for start, end in sorted((start, end) for _, start, end in find_credentials(text)):
            pieces += [text[kept_from:start], REMOVED] * (start >= kept_from)
            kept_from = max(kept_from, end)
        return self._paths.sub(REMOVED, "".join(pieces) + text[kept_from:])

    def out_of_prose(self, value: Json, key: str = "") -> Json:
        if isinstance(value, dict):
            return {name: self.out_of_prose(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [self.out_of_prose(item, key) for item in value]
        return self.out_of(value) if isinstance(value, str) and key in _PROSE_KEYS else value
