"""`restore-backup`."""

from linters.base.text import Problem, Text

TITLE = Text("{id}  {when}  {why}", "{id}  {when}  {why}")
REASONS = {
    "setup": Text("before a setup", "配置团队之前"),
    "add-agent": Text("before add-agent", "加入 Agent 之前"),
    "remove-agent": Text("before remove-agent", "移出 Agent 之前"),
    "routing": Text("before the routing was written", "写入委派规则之前"),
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
DIFFERS_RECORD = Text("the team's record", "团队记录")
DIFFERS_BROKEN = Text("{name} (cannot be parsed)", "{name}（无法解析）")
DIFFERS_COMMENTS = Text("comments or layout of {name}", "{name} 的注释或排版")
NONE = Problem(
    "There is no backup of this config. If yours is elsewhere, name it with --config.",
    "这份配置没有备份。如果你的配置在别处，请用 --config 指定。",
    code="restore.none",
)
WHICH = Problem(
    "Name a backup, or `latest`. There are: {known}.",
    "请指定一份备份，或写 `latest`。现有：{known}。",
    code="restore.which",
)
NOT_FOUND = Problem(
    "There is no backup {name}. `restore-backup --list` shows them.",
    "没有备份 {name}。`restore-backup --list` 可查看全部备份。",
    code="restore.not_found",
)
ASK_BACKUP = Text("Which backup?", "还原哪一份备份？")
ASK_RESTORE = Text(
    "The present files are backed up first. Type yes to restore:", "会先备份现在的文件。确认还原请输入“是”（或 yes）："
)
LATER = Text("Later changes that this would also undo", "这些后来的改动也会被撤销")
NOTHING_TO_DO = Text("The files are already as in this backup.", "文件已经与这份备份一致。")
DONE = Text("Restored backup {id}, byte for byte.", "已逐字节还原备份 {id}。")
NOT_CHECKED = Text(
    "Not checked on a gateway. If one is running, restart it to be sure that it uses these files.",
    "未在网关上核实。如果网关正在运行，请重启它，确保用上还原后的文件。",
)
NOT_TAKEN = Problem("The files are restored. {reason}", "文件已还原。{reason}", code="restore.not_taken")
