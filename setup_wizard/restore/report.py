"""The list of backups, and what a restore would do."""

from collections.abc import Sequence
from typing import NamedTuple

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from setup_wizard.restore.differences import differences, what_it_did
from setup_wizard.restore.effects import Restoration
from setup_wizard.restore.locating import Places
from setup_wizard.store.backups import Backup
from setup_wizard.store.disk import sparing_links
from setup_wizard.ui.diff import DIFF_MASKED, show_change
from setup_wizard.ui.terminal import CAUTION, FAINT, Terminal

NONE = Problem(
    "There is no backup of this config. If yours is elsewhere, name it with --config.",
    "这份配置没有备份。如果你的配置在别处，请用 --config 指定。",
    code="restore.none",
)
TITLE = Text("{id}  {when}  {why}", "{id}  {when}  {why}")
WITH_SUMMARY = Text("{why}, which {did}", "{why}（那一次{did}）")
REASONS = {
    "setup": Text("before a setup", "配置团队之前"),
    "add-agent": Text("before add-agent", "加入 Agent 之前"),
    "remove-agent": Text("before remove-agent", "移出 Agent 之前"),
    "repair": Text("before doctor --fix", "doctor --fix 修复之前"),
    "routing": Text("before a test", "测试之前"),
    "restore": Text("before a restore", "还原之前"),
    "openclaw": Text("OpenClaw's own copy of the config", "OpenClaw 自己留的配置副本"),
    "by-hand": Text("a copy of the config made by hand", "手动复制的配置副本"),
    "damaged": Text("damaged", "已损坏"),
    "newer": Text("made by a newer setup-wizard", "由更新版本的 setup-wizard 生成"),
    "unreadable": Text("cannot be read by this user", "当前用户无法读取"),
}
DIFFERS = Text("Differs from now: {what}", "与现在的差别：{what}")
SAME = Text("nothing", "没有差别")
UNUSABLE = Text("unknown; it cannot be restored as it is", "未知；它目前无法还原")
LATER = Text("Later changes that this would also undo", "这些后来的改动也会被撤销")
KEPT = Text("What stays", "保留不动的部分")
WARNINGS = Text("Before you agree", "确认之前请留意")


class Listed(NamedTuple):
    """`did` is what its run did. `differs` is None for a backup that cannot be restored."""

    backup: Backup
    did: list[Text]
    differs: list[object] | None


def listed(places: Places, backup: Backup) -> Listed:
    try:
        files = places.of(backup).files
    except LintError:
        return Listed(backup, [], None)
    changes = sparing_links(file.changed_to(file.before) for file in files if file.now != file.before)
    differs = [name for change in changes for name in differences(change)]
    return Listed(backup, what_it_did(files) if backup.ours else [], differs)


def backup_title(places: Places, backup: Backup) -> Text:
    return _title(listed(places, backup))


def _title(row: Listed) -> Text:
    reason = REASONS[row.backup.reason]
    why = WITH_SUMMARY.fill(why=reason, did=row.did) if row.did else reason
    return TITLE.fill(id=row.backup.id, when=row.backup.created, why=why)


def show_backups(terminal: Terminal, rows: Sequence[Listed]) -> None:
    for row in rows:
        terminal.show(_title(row))
        terminal.show(DIFFERS.fill(what=UNUSABLE if row.differs is None else row.differs or SAME), 1, FAINT)
    if not rows:
        terminal.show(NONE)


def show_restoration(terminal: Terminal, restoration: Restoration) -> None:
    """The diffs come first, so that the lists are still on the screen at the prompt."""
    if restoration.plan.files:
        terminal.show(DIFF_MASKED, 1, FAINT)
    for change in restoration.plan.files:
        show_change(terminal, change)
    lists: list[tuple[Text, Sequence[object], str | None]] = [
        (KEPT, restoration.kept, None),
        (LATER, restoration.undoes, CAUTION),
        (WARNINGS, [risk.problem for risk in restoration.plan.risks], CAUTION),
    ]
    for heading, items, colour in lists:
        if items:
            terminal.heading(heading)
            terminal.bullets(items, colour=colour)
