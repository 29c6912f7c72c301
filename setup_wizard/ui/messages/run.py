"""The course of a run: its phases, its writes, the reload, the sessions and the closing guide."""

TEXTS = {
    "pair": ("{name}: {value}", "{name}：{value}"),
    "bullet": ("- {text}", "- {text}"),
    "nothing": ("none", "无"),
    "not_set": ("(not set)", "（未设置）"),
    "and_more": ("{shown} and {count} more", "{shown} 及另外 {count} 个"),
    "cause": ("Cause: {text}", "原因：{text}"),
    "fix": ("Fix: {text}", "解决：{text}"),
    "phase": ("Phase {number}: {name}", "阶段 {number}：{name}"),
    "phase.0": ("Detect", "环境检测"),
    "phase.1": ("Interview", "规划"),
    "phase.2": ("Confirm", "确认"),
    "phase.3": ("Back up", "备份"),
    "phase.4": ("Apply", "实施"),
    "phase.5": ("Prove", "测试"),
    "phase.6": ("Route", "委派逻辑"),
    "run.resuming": ("Resuming the unfinished run, with its answers.", "沿用上次的回答，继续未完成的运行。"),
    "run.interrupted": (
        "Interrupted. Each file is whole. A run that was confirmed resumes with `setup-wizard`.",
        "已中断，每个文件都是完整的。已确认过的运行可用 `setup-wizard` 继续。",
    ),
    "run.unproved": (
        "The settings are in the files, but delegation is NOT proved. Gateway: {reason}\nOnce it is running, "
        "go on with `setup-wizard test`.",
        "设置已在文件里，但委派尚未验证。网关：{reason}\n网关运行后，用 `setup-wizard test` 继续。",
    ),
    "run.not_checked": ("Not checked on a gateway: {reason}", "未在网关上核实：{reason}"),
    "run.nothing_to_do": (
        "The files already match these answers. No gateway was contacted.",
        "文件已经与这些回答一致。没有连接网关。",
    ),
    "run.no_team": (
        "No team is recorded for {path}. Run `setup-wizard` first.",
        "{path} 还没有记录团队，请先运行 `setup-wizard`。",
    ),
    "backup.made": ("Backup {id} made and read back: {path}", "备份 {id} 已完成并核对：{path}"),
    "backup.unneeded": ("No file changes, so there is nothing to back up.", "没有文件需要修改，无需备份。"),
    "write.done": ("Wrote {path}", "已写入 {path}"),
    "write.removed": ("Removed {path}", "已删除 {path}"),
    "write.recovered": (
        "An earlier run ended while it was writing. Rolled back: {files}",
        "上次运行在写入途中结束，已回滚：{files}",
    ),
    "reload.checking": ("Checking that the gateway uses these settings...", "正在确认网关是否已使用这些设置……"),
    "reload.prodding": ("Making the gateway reload...", "正在让网关重新加载……"),
    "reload.restarting": ("Restarting the gateway...", "正在重启网关……"),
    "reload.in_force": ("The gateway uses these settings.", "网关已在使用这些设置。"),
    "reload.overlooked": (
        "this release overlooks an edit that leaves the roster alone",
        "此版本不会察觉未涉及 Agent 列表的改动",
    ),
    "reload.not_applied": (
        "The running gateway has not applied the config: {lag}.\n{next}",
        "运行中的网关还没有应用配置：{lag}。\n{next}",
    ),
    "reload.by_hand": (
        "Restart it: `openclaw gateway restart`, or stop it and start it again. After a setup, "
        "go on with `setup-wizard test`.",
        "请重启网关：运行 `openclaw gateway restart`，或停止后再启动。如果是在配置团队，"
        "之后用 `setup-wizard test` 继续。",
    ),
    "reload.qclaw": (
        "Quit QClaw, from its tray icon too, and open it again to restart it. After a setup, "
        "go on with `setup-wizard test`.",
        "请完全退出 QClaw（包括托盘图标）再重新打开。如果是在配置团队，之后用 `setup-wizard test` 继续。",
    ),
    "ask.reload": (
        "The gateway has not noticed the change. Make it reload, by touching the config for a moment?",
        "网关没有察觉这次改动。要短暂改动一下配置文件，促使它重新加载吗？",
    ),
    "ask.restart": ("The gateway still has the old settings. Restart it now?", "网关仍在使用旧设置，现在重启它吗？"),
    "ask.done": ("Press Enter when that is done.", "完成后请按回车。"),
    "ask.done_or_later": (
        "Press Enter when that is done, or type anything to stop here.",
        "完成后请按回车；想先到此为止，随便输入点什么即可。",
    ),
    "lag.still_shut": ("it refuses {lead} -> {agent} ({refusal})", "它拒绝 {lead} -> {agent}（{refusal}）"),
    "lag.still_open": ("it still allows {lead} -> {agent}", "它仍然允许 {lead} -> {agent}"),
    "lag.roster": ("it does not know {agents}", "它不认识 {agents}"),
    "lag.setting": ("it has another {setting}", "它使用的 {setting} 与文件不同"),
    "lag.revision": ("it runs an older revision of the file", "它使用的是文件的旧版本"),
    "lag.other_config": ("it reads its config from {path}", "它读取的配置是 {path}"),
    "session.label": ("Tasks delegated to {name}", "委派给{name}的任务记录"),
    "session.test_label": ("Delegation tests", "委派测试记录"),
    "session.created": ('Created the session "{label}": {key}', "已创建会话“{label}”：{key}"),
    "session.by_hand": (
        "This gateway cannot create sessions for us. In the app:\n  1. Switch to {name} and start a new chat.\n  2. "
        'Name it "{label}".\n  3. Send any message in it.',
        "这个网关不支持自动创建会话。请在应用界面里：\n  1. 切换到 {name}，开始一个新对话。\n  2. 把它命名为“{label}”。"
        "\n  3. 在里面随便发一条消息。",
    ),
    "session.needs_person": ("{steps}\nThen run `setup-wizard test`.", "{steps}\n然后运行 `setup-wizard test`。"),
    "session.not_found": (
        "No new session of {name} was found. Did you send a message in it?",
        "没有找到 {name} 的新会话。在里面发过消息了吗？",
    ),
    "guide.routing": ("Routing table", "委派逻辑表"),
    "guide.task": ("Task", "任务类型"),
    "guide.agent": ("Agent", "目标 Agent"),
    "guide.note": ("Instructions", "特殊指令"),
    "guide.unmatched": ("Anything else", "其他任务"),
    "guide.title": ("Using your team", "使用指南"),
    "guide.text": (
        "Tell the lead what you need, and it picks an agent from the table.\n"
        'To choose yourself, say "Have {name} do this".\n'
        "{results}.\n\n"
        "setup-wizard add-agent ID     brings in another agent\n"
        "setup-wizard remove-agent ID  takes one out\n"
        "setup-wizard doctor           says why a delegation is refused\n"
        "restore-backup                undoes this setup",
        "把需求告诉主 Agent，它会照表选人。\n"
        "想自己指定，就说“让 {name} 来做”。\n"
        "{results}。\n\n"
        "setup-wizard add-agent ID     再加入一个 Agent\n"
        "setup-wizard remove-agent ID  移出一个 Agent\n"
        "setup-wizard doctor           查看委派被拒的原因\n"
        "restore-backup                撤销这次设置",
    ),
    "guide.playbooks": (
        "If a chat that is already open does not know the playbooks, type /new in it.",
        "如果已经打开的对话还不认识工作手册，请在里面输入 /new。",
    ),
    "write.sign_of_use": (
        "Left the empty folder {path}, or OpenClaw would take this workspace for wiped and stop its agent for a day.",
        "留下了空文件夹 {path}，否则 OpenClaw 会认为这个工作区被清空了，让它的 Agent 停用一天。",
    ),
    "remove.title": ("Taking {agent} out of the team", "把 {agent} 移出团队"),
    "remove.done": (
        "{agent} is out of the team. The agent and its sessions are still there.",
        "{agent} 已移出团队。Agent 本身和它的会话都还在。",
    ),
    "remove.lead": (
        "{id} is the lead. To change leads, run `setup-wizard` again.",
        "{id} 是主 Agent。要更换主 Agent，请重新运行 `setup-wizard`。",
    ),
    "remove.not_in_team": ("{id} is not in the team. Its members: {known}.", "{id} 不在团队里。团队成员：{known}。"),
    "remove.still_open": (
        "{lead} can still reach {agent}, through access that the wizard did not give. "
        "tools.agentToAgent.allow can limit it.",
        "{lead} 仍然能联系 {agent}：这项权限不是向导给的。可以用 tools.agentToAgent.allow 加以限制。",
    ),
    "demo.intro": (
        "Demo: a sample install in {path}. Your own install is not touched.",
        "演示：示例安装位于 {path}，不会碰你自己的安装。",
    ),
    "demo.starting": (
        "Starting a throwaway OpenClaw {version} gateway with a scripted model...",
        "正在启动临时的 OpenClaw {version} 网关和脚本化模型……",
    ),
    "demo.no_gateway": (
        "The demo's gateway did not start: {log}\nCheck your OpenClaw install, "
        "or run `setup-wizard demo --no-gateway`.",
        "演示用的网关没能启动：{log}\n请检查 OpenClaw 的安装，或运行 `setup-wizard demo --no-gateway`。",
    ),
    "demo.unproved": (
        "The demo ends after Phase 4. The sample's files were changed, but delegation was not proved: no gateway ran,\n"
        "no session was created, and Phases 5 and 6 did not run. With `openclaw` on PATH, the demo runs all seven.",
        "演示到阶段 4 为止。示例文件已修改，但委派未经验证：没有运行网关，没有创建会话，阶段 5 和 6 也没有执行。\n"
        "PATH 里有 `openclaw` 时，演示会走完全部七个阶段。",
    ),
    "demo.done": (
        "End of the demo; the sample is removed. Run `setup-wizard` for your own install.",
        "演示结束，示例已清理。运行 `setup-wizard` 即可配置你自己的安装。",
    ),
}
