"""Where a backup's files belong in the install as it is now, which may have been copied or moved since."""

import contextlib
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from linters.base.errors import LintError
from linters.base.files import read_existing, read_file
from linters.openclaw.config.install import Install
from linters.openclaw.config.reader import Config
from linters.openclaw.releases import Release
from setup_wizard.access.roster import Roster
from setup_wizard.access.validation import validate
from setup_wizard.access.workspaces import workspace_of
from setup_wizard.core.files import FileChange, FileHistory
from setup_wizard.planning.records import RECORD_NAME
from setup_wizard.restore.copies import refuse_unless_config
from setup_wizard.store import sudo
from setup_wizard.store.backups import MANIFEST_NAME, Backup, SavedFile, saved_bytes, written_bytes
from setup_wizard.store.disk import in_this_copy
from setup_wizard.workspace.files import NOTES_FILES
from setup_wizard.workspace.marked_block import BEGIN


class Placed(NamedTuple):
    """`homeless` are the files that have no place in this install. `new_folders` are those that the run made."""

    files: list[FileHistory]
    homeless: list[Path]
    new_folders: list[Path]


class Places:
    def __init__(self, install: Install, release: Release) -> None:
        # Outside a container, a workspace that is gone only leaves its files homeless.
        self.install = install if install.mounts else install._replace(out_of_reach=frozenset())
        self.release = release
        self._placed: dict[Path, Placed] = {}

    @cached_property
    def config(self) -> Config | None:
        return self.config_with({})

    @cached_property
    def workspaces(self) -> dict[str, Path]:
        return self.workspaces_in(self.config)

    def config_with(self, replaced: Mapping[Path, bytes | None]) -> Config | None:
        """The config as it would be with these files in place of those on the disk. None where it cannot be read."""

        def read(path: Path) -> bytes:
            return replaced[path] or b"" if path in replaced else read_existing(path)

        try:
            return Config(self.install.config_path, read(self.install.config_path), read, self.install.env)
        except LintError:
            return None

    def config_before(self, files: Iterable[FileHistory]) -> Config | None:
        return self.config_with({file.path: file.before for file in files})

    def config_written(self, files: Iterable[FileHistory]) -> Config | None:
        return self.config_with({file.path: file.written for file in files})

    def config_after(self, changes: Iterable[FileChange]) -> Config | None:
        return self.config_with({change.path: change.after for change in changes})

    def is_valid(self, config: Config) -> bool:
        """Whether its settings have the right types. The roster may be written either way."""
        try:
            validate(config, self.release._replace(keyed_roster=None))
        except LintError:
            return False
        return True

    def workspaces_in(self, config: Config | None) -> dict[str, Path]:
        roster, found = Roster(config.value if config else {}), {}
        for agent in roster.agents.values() if config else ():
            with contextlib.suppress(LintError):
                found[agent.id] = workspace_of(self.install, self.release, roster, agent)
        return found

    def in_this_copy(self, path: Path, backup: Backup) -> Path:
        wizard_dir = self.install.wizard_dir
        return in_this_copy(path, wizard_dir / "backups" / backup.id, wizard_dir) if backup.ours else path

    def of(self, backup: Backup) -> Placed:
        if backup.problem:
            raise LintError(backup.problem)
        if backup.location not in self._placed:
            placed = self._place(backup)
            if not backup.ours:
                refuse_unless_config(backup.location, placed.files[0].before or b"", self.install.config_path)
            self._placed[backup.location] = placed
        return self._placed[backup.location]

    def _place(self, backup: Backup) -> Placed:
        placed, written = Placed([], [], []), {file: written_bytes(backup, file) for file in backup.files}
        configs = {
            file: self._config_place(self.in_this_copy(file.path, backup)) for file in written if file.kind == "config"
        }
        then = {path: written[file] for file, path in configs.items() if path}
        for file in backup.files:
            if file.kind == "record":
                path: Path | None = self.install.wizard_dir / RECORD_NAME
            else:
                path = configs[file] if file in configs else self._workspace_place(backup, file, then)
            if path is None or any(known.path == path for known in placed.files):
                placed.homeless.append(file.path)
                continue
            folders = path.parents[: len(file.new_folders)]
            sudo.refuse_overreaching_links([path])
            if backup.ours:
                sudo.refuse_foreign_places(backup.location / MANIFEST_NAME, [path])
            placed.new_folders.extend(folder for folder in folders if not self._holds_install(folder))
            placed.files.append(
                FileHistory(path, file.kind, saved_bytes(backup, file), written[file], read_file(path), file.mode)
            )
        return placed

    def _config_place(self, path: Path) -> Path | None:
        """A file that is included from outside the config's folder may have moved with the home."""
        included = list(self.config.files) if self.config else []
        if path in included or path.is_relative_to(self.install.config_path.parent):
            return path
        namesakes = [other for other in included if other.name == path.name]
        return namesakes[0] if len(namesakes) == 1 else path if path.parent.is_dir() else None

    def _workspace_place(self, backup: Backup, file: SavedFile, then: Mapping[Path, bytes | None]) -> Path | None:
        path = self.in_this_copy(file.path, backup)
        skills = (folder for folder in path.parents if file.kind == "skill" and folder.name == "skills")
        folder = next(skills, path).parent
        inside = path.relative_to(folder)
        if not (folder in self.workspaces.values() and folder.is_dir()):
            folder = self._followed(backup, folder, self.workspaces_in(self.config_with(then)))
        # A restore may have removed the folder itself. One that went with a whole home is not made again.
        is_near = self._is_at_home(folder) or folder.parent.is_dir() or file.written is None
        return folder / inside if is_near else None

    def _followed(self, backup: Backup, folder: Path, then: dict[str, Path]) -> Path:
        """What has become of a workspace. `then` has each agent's, as the config of that time names it here."""
        agent = self._agent_of(folder, then)
        if agent is None:
            return folder
        named, now = (
            self.in_this_copy(place, backup) for place in (then[agent], self.workspaces.get(agent, then[agent]))
        )
        # An agent that was only pointed at another folder has left these files behind.
        return now if now.is_dir() and (not named.is_dir() or has_block(now)) else named

    def _agent_of(self, folder: Path, then: dict[str, Path]) -> str | None:
        """A folder in a former home is known by the longest path from the home that it ends in."""
        matches = {agent: len(folder.parts) for agent, workspace in then.items() if workspace == folder}
        for agent, workspace in () if matches or self._is_at_home(folder) else then.items():
            for root in (self.install.home, self.install.config_path.parent):
                steps = workspace.relative_to(root).parts if workspace.is_relative_to(root) else None
                if steps is not None and folder.parts[len(folder.parts) - len(steps) :] == steps:
                    matches[agent] = max(len(steps), matches.get(agent, 0))
        return max(matches, key=matches.__getitem__, default=None)

    def _is_at_home(self, folder: Path) -> bool:
        return folder.is_relative_to(self.install.home) or folder.is_relative_to(self.install.config_path.parent)

    def _holds_install(self, folder: Path) -> bool:
        return self.install.home.is_relative_to(folder)


def has_block(workspace: Path) -> bool:
    return any(BEGIN.encode() in (read_file(workspace / name) or b"") for name in NOTES_FILES)
