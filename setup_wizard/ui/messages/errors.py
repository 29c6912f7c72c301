"""What went wrong with a file, an option or the gateway, and the next step."""

TEXTS = {
    "bug": (
        "Unexpected {kind} at {place}. Each file is whole, and `restore-backup --list` shows the backups. "
        "Please report this.",
        "在 {place} 出现意外错误 {kind}。每个文件都是完整的，`restore-backup --list` 可查看备份。请反馈这个问题。",
    ),
    "usage.error": ("{problem} See `{command} --help`.", "用法有误：{problem} 请查看 `{command} --help`。"),
    "usage.version": (
        "--openclaw-version takes a release, such as 2026.9.6.",
        "--openclaw-version 需要一个版本号，例如 2026.9.6。",
    ),
    "install.not_found": (
        "No OpenClaw config was found at {places}. Name yours with --config PATH, or try `setup-wizard demo`.",
        "在 {places} 没有找到 OpenClaw 配置。请用 --config 指定路径，或先试试 `setup-wizard demo`。",
    ),
    "install.several": (
        "There are several installs: {places}. Name one with --config PATH.",
        "发现多个安装：{places}。请用 --config 指定其中一个。",
    ),
    "file.missing": (
        "{path} does not exist. Check the path. If a config was deleted, `restore-backup` can bring it back.",
        "{path} 不存在。请检查路径；如果是配置被误删，可用 `restore-backup` 找回。",
    ),
    "file.not_a_file": ("{path} is not an ordinary file. Check the path.", "{path} 不是普通文件，请检查路径。"),
    "file.unreadable": (
        "{path} cannot be read: {reason}. Check its permissions, or run this as the user who runs OpenClaw.",
        "无法读取 {path}：{reason}。请检查权限，或改用运行 OpenClaw 的用户执行。",
    ),
    "file.failed": (
        "{path} could not be used: {reason}. Mend that and run this again.",
        "无法使用 {path}：{reason}。请处理后重新运行。",
    ),
    "file.too_large": (
        "{path} is larger than the limit of {limit} MB. Check that it is the right file.",
        "{path} 超过了 {limit} MB 的上限，请确认文件是否正确。",
    ),
    "file.too_deep": (
        "{path} is nested deeper than the limit of {limit} levels. Flatten it.",
        "{path} 的嵌套超过了 {limit} 层的上限，请减少层级。",
    ),
    "file.not_utf8": (
        "{path} is not UTF-8 text (line {line}); it may have been saved as GBK or UTF-16. Save it as UTF-8.",
        "{path} 不是 UTF-8 文本（第 {line} 行），可能被存成了 GBK 或 UTF-16。请另存为 UTF-8。",
    ),
    "file.empty": (
        "{path} is empty. If it is the config, `restore-backup` can bring an earlier one back.",
        "{path} 是空的。如果是配置文件，可用 `restore-backup` 还原。",
    ),
    "file.fenced": (
        "{path} starts with a Markdown code fence. Remove the ``` lines at its top and bottom.",
        "{path} 以 Markdown 代码围栏开头。请删掉首尾带 ``` 的两行。",
    ),
    "file.syntax": (
        "{place}: not valid JSON5 at line {line}, column {column}. Look there for a missing comma, quote or bracket, "
        "a full-width or curly mark, or a single backslash. `restore-backup` can bring an earlier config back.",
        "{place}：第 {line} 行第 {column} 列有 JSON5 语法错误。请检查那里是否缺少逗号、引号或括号，"
        "是否用了全角标点或单个反斜杠。`restore-backup` 可还原之前的配置。",
    ),
    "file.unsupported_value": (
        "{path} holds a number that is out of range, or half of a \\u surrogate pair. Correct that value.",
        "{path} 里有超出范围的数字，或不成对的 \\u 代理字符。请修正该值。",
    ),
    "config.not_an_object": (
        "{path} is not a config: it must hold one {{ ... }} object.",
        "{path} 不是配置文件：内容必须是一个 {{ ... }} 对象。",
    ),
    "config.wrong_type": (
        "{place}: {setting} must be {expected}. Correct it and run this again.",
        "{place}：{setting} 必须是{expected}。请改正后重新运行。",
    ),
    "config.agent_without_id": (
        "{place}: {setting} needs an `id`, written out. Give it one.",
        "{place}：{setting} 缺少直接写出的 `id`，请补上。",
    ),
    "config.two_rosters": (
        "{place}: the config has both agents.list and agents.entries. Move every agent into one of them.",
        "{place}：配置里同时有 agents.list 和 agents.entries。请把所有 Agent 合并到其中一个。",
    ),
    "config.duplicate_agent": (
        "{place}: {setting} has two agents with the id {id} (case does not count). Rename or remove one.",
        "{place}：{setting} 里有两个 Agent 的 ID 都是 {id}（不区分大小写）。请改名或删掉一个。",
    ),
    "config.roster_too_new": (
        "{place}: OpenClaw {version} refuses {setting}; it knows only agents.list. Upgrade OpenClaw, "
        "or check that this is its config.",
        "{place}：OpenClaw {version} 不接受 {setting}，只认 agents.list。请升级 OpenClaw，或确认配置文件是否选对。",
    ),
    "config.roster_too_old": (
        "{place}: OpenClaw {version} reads {setting} only if every id is in lower case, with no spaces. Write them so.",
        "{place}：OpenClaw {version} 只在所有 ID 都是小写且不含空格时才接受 {setting}。请照此改写。",
    ),
    "config.cannot_edit": (
        "Changing {settings} in {files} would change something else too, as when one file is included in two places. "
        "Nothing was written. Give each place a file of its own.",
        "在 {files} 里修改 {settings} 会连带改动别处，例如同一个文件被引入了两次。没有写入任何内容。"
        "请让每处各用一个文件。",
    ),
    "expect.text": ("text", "文本"),
    "expect.flag": ("true or false", " true 或 false"),
    "expect.list": ("a list in square brackets", "方括号括起的列表"),
    "expect.texts": (
        'a list of names in square brackets, such as ["writer"] or ["*"]',
        '方括号括起的名称列表，例如 ["writer"] 或 ["*"]',
    ),
    "expect.object": ("an object in curly brackets", "花括号括起的对象"),
    "expect.section": (
        "`key: value` lines, each with a plain colon and a space",
        "若干行 `键: 值`（冒号是半角的，后面有空格）",
    ),
    "expect.port": ("a port number, without quotes", "不带引号的端口号"),
    "expect.one_of": ("one of: {choices}", "以下之一：{choices}"),
    "expect.allow_alone": (
        "merged into the `allow` beside it, as OpenClaw refuses both in one place",
        "旁边 `allow` 的一部分：OpenClaw 不接受两者并存",
    ),
    "include.not_a_path": (
        "{path}: $include must be a path or a list of paths. Correct it.",
        "{path}：$include 必须是一个路径或路径列表，请改正。",
    ),
    "include.siblings": (
        "{path}: a file that is included beside other keys must hold an object. Correct the $include.",
        "{path}：与其他键并列引入的文件，内容必须是对象。请改正 $include。",
    ),
    "include.circular": (
        "{parent} includes {path}, which makes a circular $include. Remove one.",
        "{parent} 引入了 {path}，形成了循环 $include。请去掉其中一处。",
    ),
    "include.too_deep": (
        "{path} is past OpenClaw's $include depth limit of {limit}. Include it higher up.",
        "{path} 超过了 OpenClaw 的 $include 层数上限（{limit} 层），请在更上层引入。",
    ),
    "include.too_much": (
        "{path} with its $include files is past the limit of {limit} MB or {count} includes. Include less.",
        "{path} 加上 $include 的文件，超过了 {limit} MB 或 {count} 次引入的上限。请减少引入。",
    ),
    "include.outside": (
        "The $include file {path} is outside {folder}, which OpenClaw refuses. Move it in, "
        "or set OPENCLAW_INCLUDE_ROOTS.",
        "$include 的文件 {path} 不在 {folder} 之内，OpenClaw 会拒绝。请把它移进来，或设置 OPENCLAW_INCLUDE_ROOTS。",
    ),
    "plan.deny_too_wide": (
        "{setting} denies `{entry}`, which covers the delegation tools and many others. "
        "Replace it with the tools that you mean to deny.",
        "{setting} 禁用了 `{entry}`，其中既有委派工具也有许多别的工具。请把它换成你真正想禁用的工具。",
    ),
    "plan.profile_and_allow": (
        "{setting} hides {tool}, and an `allow` list beside it rules out `alsoAllow`. "
        "Choose a wider profile for the lead, or remove that list.",
        "{setting} 隐藏了 {tool}，而已有的 `allow` 列表使 `alsoAllow` 无法使用。请给主 Agent 换一个更宽的 profile，"
        "或去掉该列表。",
    ),
    "plan.sole_owner": (
        "A second agent would move this install's workspace and chats (agents.ownership is explicit). "
        "Run `openclaw agents add {id}` first.",
        "agents.ownership 是 explicit，直接添加第二个 Agent 会改变现有工作区和聊天的归属。"
        "请先运行 `openclaw agents add {id}`。",
    ),
    "plan.release_needed": (
        "The config has no roster, and its form depends on the release. Start the gateway, or give --openclaw-version.",
        "配置里还没有 Agent 列表，而它的写法取决于版本。请启动网关，或给出 --openclaw-version。",
    ),
    "plan.workspace_unknown": (
        "The workspace of {agent} is not a path on this machine, or uses a ${{VARIABLE}} that is not set. "
        "Set the variable, or run this where the gateway runs.",
        "{agent} 的 workspace 不是本机路径，或用到了未设置的 ${{变量}}。请设置该变量，或在网关所在的机器上运行。",
    ),
    "notes.damaged_block": (
        "{path} must have the line {begin} and after it the line {end}, once each. Put back the missing one, "
        "or remove the block.",
        "{path} 里应当先后各有一行 {begin} 和 {end}。请补回缺少的一行，或删掉整个区块。",
    ),
    "notes.unseen": (
        "The gateway does not see {path}: it has the lead's workspace at {workspace}. "
        "Set that as the lead's `workspace` and run this again.",
        "网关看不到 {path}：它认为主 Agent 的工作区在 {workspace}。请把该路径写进主 Agent 的 `workspace` 后重新运行。",
    ),
    "stored.damaged": (
        "{path} is damaged. Move it away and run `setup-wizard` again.",
        "{path} 已损坏。请把它移走，再运行 `setup-wizard`。",
    ),
    "stored.newer": (
        "{path} was written by a newer setup-wizard. Upgrade this one.",
        "{path} 是更新版本的 setup-wizard 写的，请先升级。",
    ),
    "disk.read_only": (
        "No write permission: {path} is read-only. Make it writable, or run this as the user who runs OpenClaw.",
        "没有写权限：{path} 是只读的。请改为可写，或改用运行 OpenClaw 的用户执行。",
    ),
    "disk.full": (
        "Not enough disk space at {path}. Free at least {needed} MB.",
        "{path} 的磁盘空间不足，请至少腾出 {needed} MB。",
    ),
    "backup.failed": (
        "The backup failed at {path}: {reason}. No file was changed without one. "
        "Free some space or mend the permissions, and run this again.",
        "备份失败（{path}）：{reason}。没有备份的文件一律未改动。请腾出空间或修正权限后重新运行。",
    ),
    "backup.mismatch": (
        "The backup {path} did not read back as written, so nothing was changed. Check the disk.",
        "备份 {path} 读回的内容与写入的不一致，因此未做任何修改。请检查磁盘。",
    ),
    "backup.damaged": (
        "Backup {id} is damaged: {path} is missing or altered. Nothing was restored. "
        "Choose another from `restore-backup --list`.",
        "备份 {id} 已损坏：{path} 丢失或被改动过。没有还原任何文件。请从 `restore-backup --list` 里另选一份。",
    ),
    "write.locked": (
        "Another setup-wizard or restore-backup is running on {path}. Wait for it to end.",
        "另一个 setup-wizard 或 restore-backup 正在使用 {path}，请等它结束。",
    ),
    "write.stale": (
        "{path} changed after the plan was made. That edit is kept, and the plan was not written. "
        "Run this again for a new one.",
        "计划生成之后，{path} 又被改动了。那次改动已保留，计划没有写入。请重新运行以生成新计划。",
    ),
    "write.failed": (
        "{path} could not be written: {reason}. The files of this step are as they were. Mend that and run this again.",
        "无法写入 {path}：{reason}。这一步涉及的文件都保持原样。请处理后重新运行。",
    ),
    "write.rollback_failed": (
        "{path} could not be put back: {reason}. Mend that; the next run finishes the rollback.",
        "无法还原 {path}：{reason}。请先处理；下次运行会继续回滚。",
    ),
    "write.rejected": (
        "OpenClaw rejected the config, so every file was rolled back. It says: {problems}. "
        "Mend that and run this again.",
        "OpenClaw 拒绝了这份配置，所有文件都已回滚。它给出的原因：{problems}。请处理后重新运行。",
    ),
    "gateway.answers": ("answers", "有响应"),
    "gateway.not_asked": ("not contacted (--no-gateway)", "未连接（--no-gateway）"),
    "gateway.down": (
        "No gateway is listening on {address}. Start OpenClaw (`openclaw gateway`), or open QClaw.",
        "{address} 上没有网关。请启动 OpenClaw（`openclaw gateway`），或打开 QClaw。",
    ),
    "gateway.stalled": (
        "The gateway at {address} did not answer in time. Wait a moment, or restart it.",
        "{address} 上的网关没有及时响应。请稍等，或重启网关。",
    ),
    "gateway.dropped": (
        "The gateway at {address} dropped the connection. It may be restarting: wait a moment.",
        "{address} 上的网关断开了连接，可能正在重启，请稍等。",
    ),
    "gateway.not_openclaw": (
        "What answers at {address} is not an OpenClaw gateway. Check gateway.port.",
        "{address} 上响应的不是 OpenClaw 网关，请检查 gateway.port。",
    ),
    "gateway.unauthorized": (
        "The gateway at {address} refused this config's token or password. Check gateway.auth, "
        "and that this is its config.",
        "{address} 上的网关不接受这份配置里的 token 或密码。请检查 gateway.auth，并确认配置文件是否选对。",
    ),
    "gateway.pairing": (
        "The gateway wants this device approved. Run `openclaw devices list`, "
        "then `openclaw devices approve` for setup-wizard.",
        "网关要求先批准本设备。请运行 `openclaw devices list`，再用 `openclaw devices approve` 批准 setup-wizard。",
    ),
    "gateway.rate_limited": (
        "The gateway is limiting requests. Try again in {seconds} seconds.",
        "网关正在限流，请 {seconds} 秒后再试。",
    ),
    "gateway.refused": (
        "The gateway refused {method}: {reason}. Its log says more.",
        "网关拒绝了 {method}：{reason}。详情见网关日志。",
    ),
    "gateway.no_credential": (
        "{setting} has no value here. Set {variable} and try again.",
        "这里取不到 {setting} 的值。请设置 {variable} 后再试。",
    ),
    "gateway.remote": (
        "This config points to a remote gateway (gateway.mode), whose own config decides. "
        "Run setup-wizard on that machine.",
        "这份配置指向远程网关（gateway.mode 为 remote），起作用的是那边的配置。请在那台机器上运行 setup-wizard。",
    ),
    "gateway.invalid_config": (
        "The gateway finds the config invalid: {problems}. Mend that, or run `restore-backup`.",
        "网关认为配置无效：{problems}。请改正，或运行 `restore-backup`。",
    ),
}
