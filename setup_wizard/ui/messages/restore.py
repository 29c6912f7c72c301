"""`restore-backup`."""

TEXTS = {
    "restore.title": ("{id}  {when}  {why}", "{id}  {when}  {why}"),
    "reason.setup": ("before a setup", "配置团队之前"),
    "reason.add-agent": ("before add-agent", "加入 Agent 之前"),
    "reason.remove-agent": ("before remove-agent", "移出 Agent 之前"),
    "reason.routing": ("before the routing was written", "写入委派规则之前"),
    "reason.restore": ("before a restore", "还原之前"),
    "reason.openclaw": ("OpenClaw's own copy of the config", "OpenClaw 自己留的配置副本"),
    "reason.by-hand": ("a copy of the config made by hand", "手动复制的配置副本"),
    "reason.damaged": ("damaged", "已损坏"),
    "restore.differs": ("Differs from now: {what}", "与现在的差别：{what}"),
    "restore.same": ("nothing", "没有差别"),
    "restore.unusable": ("unknown; it is damaged and cannot be restored", "未知；它已损坏，无法还原"),
    "differs.record": ("the team's record", "团队记录"),
    "differs.broken": ("{name} (cannot be parsed)", "{name}（无法解析）"),
    "differs.comments": ("comments or layout of {name}", "{name} 的注释或排版"),
    "restore.none": (
        "There is no backup of this config. If yours is elsewhere, name it with --config.",
        "这份配置没有备份。如果你的配置在别处，请用 --config 指定。",
    ),
    "restore.which": (
        "Name a backup, or `latest`. There are: {known}.",
        "请指定一份备份，或写 `latest`。现有：{known}。",
    ),
    "restore.not_found": (
        "There is no backup {name}. `restore-backup --list` shows them.",
        "没有备份 {name}。`restore-backup --list` 可查看全部备份。",
    ),
    "ask.backup": ("Which backup?", "还原哪一份备份？"),
    "ask.restore": (
        "The present files are backed up first. Type yes to restore:",
        "会先备份现在的文件。确认还原请输入“是”（或 yes）：",
    ),
    "restore.later": ("Later changes that this would also undo", "这些后来的改动也会被撤销"),
    "restore.nothing_to_do": ("The files are already as in this backup.", "文件已经与这份备份一致。"),
    "restore.done": ("Restored backup {id}, byte for byte.", "已逐字节还原备份 {id}。"),
    "restore.not_checked": (
        "Not checked on a gateway. If one is running, restart it to be sure that it uses these files.",
        "未在网关上核实。如果网关正在运行，请重启它，确保用上还原后的文件。",
    ),
    "restore.not_taken": ("The files are restored. {reason}", "文件已还原。{reason}"),
}
