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
NOT_A_CONFIG = Problem(
    "{path} is not an OpenClaw config, so nothing was restored. `restore-backup --list` shows the backups.",
    "{path} 不是 OpenClaw 的配置文件，没有还原任何内容。`restore-backup --list` 可查看全部备份。",
    code="restore.not_a_config",
)

KEEP_LATER_HELP = Text(
    "Take back only what that run wrote, and keep what was changed since.", "只撤销那一次写入的内容，保留之后的改动。"
)
ASK_HOW = Text(
    "Things have changed since this backup. How should it be undone?", "这份备份之后又有过改动。要怎么撤销？"
)
CHANGED_SINCE = Text("Changed since: {what}", "之后改动过的：{what}")
HOW_KEEP = Text("Take back only that run, and keep the later changes", "只撤销那一次的改动，保留后来的改动")
HOW_EXACT = Text("Put everything back as it was, the later changes too", "全部恢复成当时的样子，后来的改动也撤销")
KEPT = Text("What stays", "保留不动的部分")
WARNINGS = Text("Before you agree", "确认之前请留意")
NOTHING_TO_TAKE_BACK = Text("Nothing of that run is left to take back.", "那一次写入的内容里，已经没有可撤销的了。")
TAKEN_BACK = Text(
    "Took back the run of backup {id}. The later changes are kept.",
    "已撤销备份 {id} 那一次的改动，后来的改动都保留着。",
)
NOT_A_RUN = Problem(
    "{id} is a plain copy of the config, which does not say what a run wrote. Restore it without "
    "--keep-later-changes, or choose a backup that setup-wizard made.",
    "{id} 只是一份配置副本，看不出某一次写入了什么。请去掉 --keep-later-changes 再还原，或改选 setup-wizard 做的备份。",
    code="restore.not_a_run",
)
CANNOT_COMPARE = Problem(
    "The config of backup {id} cannot be read as it was then, so its run cannot be told from later changes. "
    "Restore it without --keep-later-changes.",
    "读不出备份 {id} 当时的配置，分不清哪些是那一次写的、哪些是后来改的。请去掉 --keep-later-changes 再还原。",
    code="restore.cannot_compare",
)
CHANGED_AGAIN = Text(
    "{what} was changed again later, so the later version is kept.",
    "{what} 后来又被改过，保留后来的内容。",
)
AGENT_STAYS = Text(
    "That run created {agent}, which is kept because it was changed or put to use since.",
    "{agent} 是那一次创建的，但后来被修改过或已有别的用途，所以保留。",
)
OWNER_STAYS = Text(
    "{settings} are kept: they hold the remaining agents in their workspaces and chats.",
    "保留 {settings}：留下来的 Agent 靠这些设置留在各自的工作区和聊天里。",
)
TEAMS_STAY = Text(
    "The access that is needed to hand work to {agents} is kept.",
    "向 {agents} 派任务所需的权限会保留。",
)
ACROSS_UPGRADE = Text(
    "This backup is from OpenClaw {then}, and you now have {now}, which may reject the config of that time and "
    "not start. {way_out}",
    "这份备份来自 OpenClaw {then}，而现在是 {now}。现在的版本可能不接受当时的配置，因而无法启动。{way_out}",
)
EARLIER_RELEASE = Text("of an earlier release", "的较早版本")
KEEP_LATER_INSTEAD = Text(
    "`restore-backup --keep-later-changes` avoids that.", "改用 `restore-backup --keep-later-changes` 可以避免。"
)
MIGRATE_AFTERWARDS = Text("If so, run `openclaw doctor --fix`.", "如果遇到这种情况，请运行 `openclaw doctor --fix`。")
LEFT_ALONE = Text(
    "Not restored, because they lie in a folder that is gone or that belongs to another install: {files}",
    "以下文件所在的文件夹已不存在，或属于另一份安装，因此不还原：{files}",
)
WORKSPACE_UNPINNED = Text(
    "The restored config does not name the folder of {agent}, so this OpenClaw may give it an empty one. "
    "If it then seems to have lost its memory, run `setup-wizard doctor --fix`.",
    "恢复后的配置没有写明 {agent} 的文件夹，这个版本的 OpenClaw 可能会给它换一个空的。"
    "如果它之后像是失忆了，请运行 `setup-wizard doctor --fix`。",
)
WORKSPACE_CHANGES = Text(
    "{agent} will work in {then} and no longer in {now}. Its memory and files are not moved.",
    "{agent} 的工作区会从 {now} 变成 {then}，它的记忆和文件不会跟着搬过去。",
)
AGENTS_GO = Text(
    "{agents} will no longer be in OpenClaw. Their own files stay on the disk.",
    "OpenClaw 里将不再有 {agents}。它们自己的文件仍留在磁盘上。",
)
