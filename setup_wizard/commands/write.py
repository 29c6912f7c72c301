"""The one way in which a plan gets written: check, confirm, lock, back up, write, and see that it is in force."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from linters.base.atomic import PRIVATE_FILE
from linters.base.errors import LintError, ToolkitError
from linters.base.files import read_file
from linters.base.text import Problem, Text
from linters.base.values import dotted
from linters.openclaw.config.variables import as_written
from linters.openclaw.releases import Release
from setup_wizard.access.gates import Link
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.commands.result import RunResult
from setup_wizard.core.finding import Finding
from setup_wizard.core.team import Reason
from setup_wizard.gateway.launcher import config_problems
from setup_wizard.phases.apply import see_in_force
from setup_wizard.phases.back_up import BackedUpWriter, check_config_unchanged
from setup_wizard.phases.confirm import Review, go_ahead
from setup_wizard.phases.run import Run, read_again
from setup_wizard.planning.plan import Plan
from setup_wizard.proof.reload import RejectedError
from setup_wizard.store.locating import package_version
from setup_wizard.store.state import PROGRESS_NAME, clear_progress, locked, save_file
from setup_wizard.store.transaction import write_all
from setup_wizard.store.write_guard import check_changes

WRITE_REJECTED = Problem(
    "OpenClaw rejected the config, so every file was rolled back. It says: {problems}. Mend that and run this again.",
    "OpenClaw 拒绝了这份配置，所有文件都已回滚。它给出的原因：{problems}。请处理后重新运行。",
    code="write.rejected",
)
DRAFT_REJECTED = Problem(
    "OpenClaw would reject the new config, so nothing was written. It says: {problems}. Mend that and run this again. "
    "`openclaw doctor --fix` mends the settings that an upgrade retired.",
    "OpenClaw 不会接受修改后的配置，所以没有写入任何内容。它给出的原因：{problems}。请处理后重新运行。"
    "因升级而过时的设置，可以用 `openclaw doctor --fix` 修复。",
    code="write.rejected",
)
NO_SUCH_SETTING = Problem(
    "This OpenClaw does not have {settings}, which the plan needs, so nothing was written. "
    "Choose other answers, or upgrade this tool.",
    "这个 OpenClaw 没有 {settings}，而本次改动需要它，所以没有写入任何内容。请换一种回答，或升级本工具。",
    code="write.rejected",
)
JUDGING = Text("OpenClaw is checking the new config...", "OpenClaw 正在校验修改后的配置……")
WOULD_CHANGE = Problem(
    "A run would change these files: {files}", "运行后这些文件会有改动：{files}", code="check.would_change"
)
BACKUP_UNNEEDED = Text("No file changes, so there is nothing to back up.", "没有文件需要修改，无需备份。")
BACKUP_SHARED = Text(
    "Backup {id}, of the unfinished run, covers this one too.", "沿用上次没做完时的备份 {id}，用它也能撤销这一次。"
)


class Written(NamedTuple):
    """`writer` brings later writes of the same run under its backup. `in_force` is False where no gateway runs."""

    writer: BackedUpWriter
    in_force: bool
    snapshot: Snapshot


class Write:
    """Making one checks that the plan's files may be written. `confirm` comes next, and then `carry_out`.

    `earlier` is the install that the plan rests on. Only a restore can do without one.
    """

    def __init__(self, run: Run, plan: Plan, reason: Reason, earlier: Snapshot | None, result: RunResult) -> None:
        self._run, self._reason, self._earlier, self._result = run, reason, earlier, result
        surprises = [Finding(text, "warning") for text in check_changes(run.install, plan.all_files)]
        self.plan = plan._replace(risks=[*plan.risks, *surprises])
        self.is_written = self._even_if_rejected = False

    def confirm(
        self, review: Review, would_change: Sequence[object] | None = None, *, even_if_rejected: bool = False
    ) -> bool:
        """False for a dry run. `--check` fails on `would_change`, which is the plan's files unless it is given.

        A config that OpenClaw refuses is not written, or else is put back, unless `even_if_rejected`.
        """
        self._result.plan, self._even_if_rejected = self.plan, even_if_rejected
        with self._judged():
            if go_ahead(self._run, self.plan, review):
                return True
        files = [change.path for change in self.plan.files] if would_change is None else list(would_change)
        if self._run.options.check and files:
            raise ToolkitError(WOULD_CHANGE.fill(files=files))
        return False

    @contextlib.contextmanager
    def carry_out(
        self,
        release: Release,
        links: Sequence[Link],
        save_waiting: Callable[[str | None], None] = lambda _backup_id: None,
        *,
        continues: str | None = None,
    ) -> Iterator[Written | None]:
        """The lock is held until the block ends. None is for a restore that has brought back a broken config.

        `save_waiting` is given the backup's id before the first write, and `continues` names the backup of an
        unfinished run.
        """
        run, folder = self._run, self._run.install.wizard_dir
        with locked(folder):
            self._announce(3)
            if self._earlier:
                check_config_unchanged(self._earlier)
            writer = BackedUpWriter(run.terminal, run.install, release, self._reason, self._result, continues)
            if self.plan.all_files:
                writer.back_up(self.plan.all_files)
                if continues and writer.backup_id == continues and self._has_phases:
                    run.terminal.tell(BACKUP_SHARED.fill(id=continues))
            elif self._has_phases:
                run.terminal.tell(BACKUP_UNNEEDED)
            waiting = read_file(folder / PROGRESS_NAME)
            save_waiting(writer.backup_id)

            self._announce(4)
            try:
                writer.write(self.plan.files, self.plan.emptied_folders)
                self.is_written = True
                written = self._in_force(writer, links)
            except RejectedError as rejection:
                if self._even_if_rejected or not self._changes_config:
                    raise
                self._roll_back(waiting)
                raise ToolkitError(WRITE_REJECTED.fill(problems=rejection.problems)) from None
            except ToolkitError:
                # A setup is resumed from what it saved. Any other run that could not write has changed nothing.
                if not (self.is_written or self._has_phases):
                    self._wait_again(waiting)
                raise
            yield written

    @contextlib.contextmanager
    def _judged(self) -> Iterator[None]:
        """OpenClaw's validator takes seconds, so it works while the person reads the checklist."""
        run, connection = self._run, self._run.connection
        if self._even_if_rejected or run.options.dry_run or not (self._changes_config and connection.enabled):
            yield
            return
        with connection.judging(run.install, as_written(self.plan.config)) as verdict:
            yield
            with run.terminal.working(JUDGING) if run.install.launcher else contextlib.nullcontext():
                problems = verdict()
                if problems and self._judges_otherwise_than_the_gateway():
                    problems = None
        if problems:
            raise ToolkitError(DRAFT_REJECTED.fill(problems=problems))
        # A gateway in a container has no command line here, but can still say which keys it knows.
        if problems is None and connection.can_ask:
            settings = [(change.path, change.after) for change in self.plan.settings]
            if lacking := connection.schema().lacking(settings):
                raise ToolkitError(NO_SUCH_SETTING.fill(settings=list(map(dotted, lacking))))

    def _judges_otherwise_than_the_gateway(self) -> bool:
        """The command line may be another release, or lack the variables and plugins that the gateway has."""
        connection, install = self._run.connection, self._run.install
        if not (self._earlier and connection.can_ask) or connection.config_problems(self._earlier.config.written):
            return False
        return package_version(install) not in (None, self._earlier.release.version) or bool(config_problems(install))

    @property
    def _has_phases(self) -> bool:
        return self._reason in ("setup", "add-agent")

    @property
    def _changes_config(self) -> bool:
        return any(change.kind == "config" for change in self.plan.files)

    def _announce(self, phase: int) -> None:
        if self._has_phases:
            self._run.terminal.phase(phase)

    def _in_force(self, writer: BackedUpWriter, links: Sequence[Link]) -> Written | None:
        run, snapshot = self._run, self._read_afterwards()
        if snapshot is None:
            return None
        return Written(writer, see_in_force(run, snapshot, links), snapshot)

    def _read_afterwards(self) -> Snapshot | None:
        if self._earlier and self._reason != "restore":
            return read_again(self._earlier)
        # A restore can bring back another address or token, so the gateway is greeted anew.
        try:
            return self._run.inspect()[0]
        except LintError:
            return None

    def _roll_back(self, waiting: bytes | None) -> None:
        # OpenClaw may already have put its last good config in place of ours.
        ours = [change for change in self.plan.files if read_file(change.path) == change.after]
        write_all(self._run.install.wizard_dir, [change.reversed() for change in ours])
        self.is_written = False
        self._wait_again(waiting)

    def _wait_again(self, waiting: bytes | None) -> None:
        folder = self._run.install.wizard_dir
        if waiting is None:
            clear_progress(folder)
        else:
            save_file(folder / PROGRESS_NAME, waiting, PRIVATE_FILE)
