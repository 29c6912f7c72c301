"""The sentences of the lead's block. They are read by a model on every turn, so they are few."""

from linters.base.text import Language

WORDING: dict[Language, dict[str, str]] = {
    "en": {
        "title": "Your team",
        "intro": (
            "setup-wizard rewrites this block; edit outside it. `restore-backup` undoes the setup, from {backups}."
        ),
        "session": "Delegation session of {name}",
        "role": "Role: ",
        "skills": "Skills: ",
        "own_skills": "those it already has",
        "folder": "Result folder: ",
        "no_folder": "No result files: read its answer with `sessions_history`.",
        "poll_only": "Always poll this agent: waiting for it set off an echo loop.",
        "routing": "Routing",
        "columns": "| Task | Agent | sessionKey | Instructions |",
        "unmatched": "Anything else",
        "self": "Do it yourself",
        "ask": "Ask the user",
        "serial": "Several tasks: send the next only when the last is back.",
        "parallel": "Several tasks: send independent ones together, each with a result file of its own.",
        "guards": "How to delegate",
        "poll": (
            "Poll by default: call `sessions_send` with `timeoutSeconds: 10`. A timeout is expected. "
            "Wait (`timeoutSeconds: 60`) only for a one-line question."
        ),
        "wait": (
            "Wait for short tasks: call `sessions_send` with `timeoutSeconds: 120`. "
            "Poll for files and long work: `timeoutSeconds: 10`, and a timeout is expected."
        ),
        "collect": (
            "To poll, name a new `.txt` file in the agent's result folder. Ask for SUCCESS or ERROR on its first line, "
            "a summary on its second, then the reply REPLY_SKIP, and ANNOUNCE_SKIP at the announce step. "
            "Schedule a check every 3 minutes, 5 times at most. An empty file is still being written. "
            "If you never get to read it, use `sessions_history` and tell the user."
        ),
        "end_turn": "End your turn after a send. Take a result only from the tool's response, the file or the history.",
        "skip": (
            "When an agent's reply reaches you as a message, answer exactly REPLY_SKIP; at an announce step, "
            "exactly ANNOUNCE_SKIP. Anything else is forwarded and starts a loop."
        ),
        "breaker": (
            "Breaker: after 2 echoes or repeated results from one agent, stop sending to it, tell the user, "
            "and go on only by polling."
        ),
        "results_both": "Give the user each result here. The full exchange stays in the agent's session.",
        "results_lead": "Give the user each result here, in full.",
        "results_agent": "Tell the user which agent's session holds the result, without repeating it.",
    },
    "zh": {
        "title": "你的团队",
        "intro": "此区块由 setup-wizard 维护，请在区块之外编辑。`restore-backup` 可撤销设置，备份位于 {backups}。",
        "session": "{name} 的委派会话",
        "role": "职能：",
        "skills": "技能：",
        "own_skills": "沿用它已有的技能",
        "folder": "结果目录：",
        "no_folder": "不使用结果文件：用 `sessions_history` 读取它的回答。",
        "poll_only": "对它一律轮询：直接等待曾引发回环。",
        "routing": "委派逻辑",
        "columns": "| 任务类型 | 目标Agent | sessionKey | 特殊指令 |",
        "unmatched": "其他任务",
        "self": "自己处理",
        "ask": "询问用户",
        "serial": "有多个任务时：上一个有了结果，再发下一个。",
        "parallel": "有多个任务时：互不依赖的一起发出，各用各的结果文件。",
        "guards": "委派方法",
        "poll": (
            "默认轮询：调用 `sessions_send` 时设 `timeoutSeconds: 10`，超时是正常的。"
            "只有一句话的小问题才直接等待（`timeoutSeconds: 60`）。"
        ),
        "wait": (
            "短任务直接等待：调用 `sessions_send` 时设 `timeoutSeconds: 120`。文件和耗时任务要轮询："
            "设 `timeoutSeconds: 10`，超时是正常的。"
        ),
        "collect": (
            "轮询时，在对方的结果目录里指定一个新的 `.txt` 文件，要求首行写 SUCCESS 或 ERROR，次行写摘要，"
            "写完回复 REPLY_SKIP，到 announce 步骤回复 ANNOUNCE_SKIP。定时每 3 分钟查一次，至多 5 次。"
            "空文件表示还在写。始终读不到，就用 `sessions_history` 查看并告诉用户。"
        ),
        "end_turn": "发出任务后就结束本轮。结果只认三处：工具的返回、结果文件、会话历史。",
        "skip": (
            "对方的回复以消息形式到达时，只回答 REPLY_SKIP；在 announce 步骤只回答 ANNOUNCE_SKIP。其他内容会被转发，"
            "形成回环。"
        ),
        "breaker": "熔断：同一个 Agent 出现 2 次回弹或重复结果，就停止向它发送，告诉用户，此后只用轮询。",
        "results_both": "在这里把结果告诉用户；完整过程留在对方的会话里。",
        "results_lead": "在这里把完整结果告诉用户。",
        "results_agent": "告诉用户结果在哪个 Agent 的会话里，不必复述。",
    },
}
