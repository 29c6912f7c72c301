"""Backups, writes and stored files."""

from linters.base.text import Problem, Text

STORED_DAMAGED = Problem(
    "{path} is damaged. Move it away and run `setup-wizard` again.",
    "{path} 已损坏。请把它移走，再运行 `setup-wizard`。",
    code="stored.damaged",
)
STORED_WRONG_FIELD = Problem(
    "{path} is damaged: `{field}` holds the wrong kind of value. Correct it, or move the file away, "
    "and run `setup-wizard` again.",
    "{path} 已损坏：`{field}` 的内容不对。请改正它或把文件移走，再运行 `setup-wizard`。",
    code="stored.damaged",
)
STORED_NEWER = Problem(
    "{path} was written by a newer setup-wizard. Upgrade this one.",
    "{path} 是更新版本的 setup-wizard 写的，请先升级。",
    code="stored.newer",
)
DISK_READ_ONLY = Problem(
    "No write permission: {path} is read-only. Make it writable, or run this as the user who runs OpenClaw.",
    "没有写权限：{path} 是只读的。请改为可写，或改用运行 OpenClaw 的用户执行。",
    code="disk.read_only",
)
DISK_FULL = Problem(
    "Not enough disk space at {path}. Free at least {needed} MB.",
    "{path} 的磁盘空间不足，请至少腾出 {needed} MB。",
    code="disk.full",
)
BACKUP_FAILED = Problem(
    "The backup failed at {path}: {reason}. No file was changed without one. "
    "Free some space or mend the permissions, and run this again.",
    "备份失败（{path}）：{reason}。没有备份的文件一律未改动。请腾出空间或修正权限后重新运行。",
    code="backup.failed",
)
BACKUP_MISMATCH = Problem(
    "The backup {path} did not read back as written, so nothing was changed. Check the disk.",
    "备份 {path} 读回的内容与写入的不一致，因此未做任何修改。请检查磁盘。",
    code="backup.mismatch",
)
BACKUP_DAMAGED = Problem(
    "Backup {id} is damaged: {path} is missing or altered. Nothing was restored. "
    "Choose another from `restore-backup --list`.",
    "备份 {id} 已损坏：{path} 丢失或被改动过。没有还原任何文件。请从 `restore-backup --list` 里另选一份。",
    code="backup.damaged",
)
WRITE_LOCKED = Problem(
    "Another setup-wizard or restore-backup is running on {path}. Wait for it to end.",
    "另一个 setup-wizard 或 restore-backup 正在使用 {path}，请等它结束。",
    code="write.locked",
)
WRITE_STALE = Problem(
    "{path} changed after the plan was made. That edit is kept, and the plan was not written. "
    "Run this again for a new one.",
    "计划生成之后，{path} 又被改动了。那次改动已保留，计划没有写入。请重新运行以生成新计划。",
    code="write.stale",
)
WRITE_FAILED = Problem(
    "{path} could not be written: {reason}. The files of this step are as they were. Mend that and run this again.",
    "无法写入 {path}：{reason}。这一步涉及的文件都保持原样。请处理后重新运行。",
    code="write.failed",
)
WRITE_ROLLBACK_FAILED = Problem(
    "{path} could not be put back: {reason}. Mend that; the next run finishes the rollback.",
    "无法还原 {path}：{reason}。请先处理；下次运行会继续回滚。",
    code="write.rollback_failed",
)
WRITE_REJECTED = Problem(
    "OpenClaw rejected the config, so every file was rolled back. It says: {problems}. Mend that and run this again.",
    "OpenClaw 拒绝了这份配置，所有文件都已回滚。它给出的原因：{problems}。请处理后重新运行。",
    code="write.rejected",
)
BACKUP_MADE = Text("Backup {id} made and read back: {path}", "备份 {id} 已完成并核对：{path}")
BACKUP_UNNEEDED = Text("No file changes, so there is nothing to back up.", "没有文件需要修改，无需备份。")
WRITE_DONE = Text("Wrote {path}", "已写入 {path}")
WRITE_REMOVED = Text("Removed {path}", "已删除 {path}")
WRITE_RECOVERED = Text(
    "An earlier run ended while it was writing. Rolled back: {files}", "上次运行在写入途中结束，已回滚：{files}"
)
WRITE_SIGN_OF_USE = Text(
    "Left the empty folder {path}, or OpenClaw would take this workspace for wiped and stop its agent for a day.",
    "留下了空文件夹 {path}，否则 OpenClaw 会认为这个工作区被清空了，让它的 Agent 停用一天。",
)
