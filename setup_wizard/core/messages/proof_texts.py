"""The tests of Phase 5: their tasks, their report, and each failure with its fix."""

from linters.base.text import Problem, Text

TASKS = {
    "writing": Text("Write a one-line slogan for a water bottle.", "给一款水杯写一句广告语。"),
    "coding": Text("What does sum(range(10)) return in Python?", "Python 里 sum(range(10)) 的结果是多少？"),
    "design": Text("Name a three-colour palette for a tea shop.", "为一家茶馆起一个三色配色方案的名字。"),
    "research": Text("Which ocean is the deepest?", "最深的大洋是哪一个？"),
    "general": Text("Say in one sentence what you can help with.", "用一句话说说你能帮上什么忙。"),
}
TASK_QUICK = Text(
    "{token} {task} Answer in one line that starts with {token} .", "{token} {task} 请用一行回答，并以 {token} 开头。"
)
TASK_FILE = Text(
    "{token} Write a text file at `{path}` with two lines: first SUCCESS (or ERROR), then {token} and a few words. "
    "Then answer only REPLY_SKIP, and at an announce step only ANNOUNCE_SKIP.",
    "{token} 请写一个文本文件 `{path}` ，共两行：先写 SUCCESS（失败则写 ERROR），再写 {token} 和一句简短说明。"
    "写完只回答 REPLY_SKIP；到 announce 步骤只回答 ANNOUNCE_SKIP。",
)
TASK_ORDER = Text(
    "Delegation test from setup-wizard. Call the sessions_send tool once, with exactly these arguments:\n"
    "{arguments}\n"
    "Do not do the task yourself. Then say in one line, with {token} in it, what the tool returned. "
    "If the other agent's reply reaches you later as a message, answer only REPLY_SKIP.",
    "这是 setup-wizard 的委派测试。请调用一次 sessions_send 工具，参数照抄：\n{arguments}\n"
    "不要自己完成这个任务。然后用一行说明工具返回了什么，其中要带上 {token} 。"
    "如果对方的回复稍后以消息形式到达，只回答 REPLY_SKIP。",
)
COST = Text(
    "This spends model calls: two short tasks for each of {count} agent(s), about 9 calls an agent, "
    "or up to 20 if they echo.\n"
    "Nothing is delivered to a chat channel.",
    "接下来会消耗模型调用：{count} 个 Agent 各做两个小任务，每个约 9 次调用，出现回弹时可达 20 次。\n"
    "不会向任何聊天渠道发送消息。",
)
UPKEEP = Text("Letting the gateway finish its database upkeep...", "正在等待网关完成数据库维护……")
ASKING = Text("The lead is sending {name} a task...", "主 Agent 正在给 {name} 发送任务……")
TESTING_FILE = Text("Polling for the result file of {name}...", "正在轮询 {name} 的结果文件……")
REFUSAL = Text("{refusal} Shut by: {settings}", "{refusal} 相关设置：{settings}")
TESTS_FAILED = Problem(
    "Not every test passed, so Phase 6 did not run. Mend the causes above, then run `setup-wizard test`.",
    "有测试未通过，因此没有进入阶段 6。请按上面的原因处理，再运行 `setup-wizard test`。",
    code="prove.failed",
)
SHUT_IN_FILE = Text(
    "The gateway allows this now, but the config shuts {settings}, so it will stop at the next reload. "
    "Run `setup-wizard` again.",
    "网关目前允许委派，但配置里的 {settings} 是关闭的，下次加载后就会失效。请重新运行 `setup-wizard`。",
)
STOP_ECHOES = Text(
    "Each echo costs a model call. To stop them on this release, run `setup-wizard` again and accept "
    "maxPingPongTurns: 0 (`stop_echoes: true` in an answers file).",
    "每次回弹都会消耗一次模型调用。要在这个版本上杜绝回弹，请重新运行 `setup-wizard` 并同意设置 "
    "maxPingPongTurns: 0（答案文件里写 `stop_echoes: true`）。",
)
REPORT_TITLE = Text("Delegation test report", "委派测试报告")
REPORT_PASSED = Text("{name}: passed", "{name}：通过")
REPORT_FAILED = Text("{name}: FAILED", "{name}：未通过")
REPORT_TASK = Text("Task: {task}", "任务：{task}")
REPORT_ANSWER = Text("Answer: {answer}", "回答：{answer}")
REPORT_CHECK = Text("{mark} {check}", "{mark} {check}")
REPORT_ECHOES = Text("Echoes: {count}", "回弹：{count} 次")
REPORT_BREAKER = Text(
    "Echoes: {count}. The breaker tripped, so the lead is to poll this agent.",
    "回弹：{count} 次，已熔断：此后主 Agent 对它一律轮询。",
)
REPORT_TOTAL = Text("Passed: {passed}/{all}", "通过：{passed}/{all}")
CHECKS = {
    "sent": Text("the lead's sessions_send arrived", "主 Agent 的 sessions_send 已送达"),
    "executed": Text("the agent answered the task", "子 Agent 完成了任务"),
    "returned": Text("the answer came back to the lead", "结果已回到主 Agent"),
    "visible_to_agent": Text("the agent's session shows the exchange", "子 Agent 的会话里能看到全过程"),
    "visible_to_lead": Text("the lead's session shows the result", "主 Agent 的会话里能看到结果"),
}
FILE_TASK_ENDS = {
    "file": Text("OK   the result file says SUCCESS", "OK   结果文件为 SUCCESS"),
    "history": Text(
        "OK   no result file is visible here, but the history shows it written with SUCCESS",
        "OK   本机看不到结果文件，但会话历史显示已写入 SUCCESS",
    ),
    "failed": Text("FAIL the file task", "FAIL 文件任务"),
    "skipped": Text(
        "--   file task skipped: result files are not possible for this agent",
        "--   已跳过文件任务：这个 Agent 无法使用结果文件",
    ),
    "not_run": Text("--   file task not run", "--   未执行文件任务"),
}
NO_AGENT = Problem(
    "{agent} is not in the gateway's roster.",
    "网关的 Agent 列表里没有 {agent}。",
    Text(
        "Create it again with `setup-wizard add-agent`, or drop it with `remove-agent`.",
        "用 `setup-wizard add-agent` 重新创建，或用 `remove-agent` 移出团队。",
    ),
    code="no_agent",
)
REFUSED = Problem(
    "The gateway refuses the delegation: {detail}",
    "网关拒绝了委派：{detail}",
    Text(
        "`setup-wizard doctor` gives each setting's line. `setup-wizard` opens them again.",
        "`setup-wizard doctor` 会指出每项设置所在的行；`setup-wizard` 可以重新放开。",
    ),
    code="refused",
)
LEAD_ERROR = Problem(
    "The lead's model returned an error: {detail}",
    "主 Agent 的模型报错：{detail}",
    Text(
        "Check the API key, quota and address of the lead's provider.",
        "请检查主 Agent 所用 provider 的密钥、额度和地址。",
    ),
    code="lead_error",
)
GATEWAY_DATABASE = Problem(
    "The gateway's own database got stuck: {detail}",
    "网关自己的数据库卡住了：{detail}",
    Text(
        "Restart OpenClaw: its agents may not answer until you do. Then run `setup-wizard test`.",
        "请重启 OpenClaw（重启前各 Agent 可能都无法回答），再运行 `setup-wizard test`。",
    ),
    code="gateway_database",
)
LEAD_TIMEOUT = Problem(
    "The lead did not finish its turn in time.",
    "主 Agent 没能按时完成这一轮。",
    Text("Check that its model answers, and try again when it is idle.", "请确认它的模型有响应，等它空闲时再试。"),
    code="lead_timeout",
)
NOT_SENT = Problem(
    "The lead's model never called sessions_send with this task, whatever it said.",
    "不管它怎么说，主 Agent 的模型并没有为这个任务调用 sessions_send。",
    Text("Give the lead a model that can call tools.", "请给主 Agent 换一个会调用工具的模型。"),
    code="not_sent",
)
SEND_ERROR = Problem(
    "sessions_send returned an error: {detail}",
    "sessions_send 报错：{detail}",
    Text(
        "Check the model and provider of {agent}, or give the error to `setup-wizard explain`.",
        "请检查 {agent} 的模型和 provider，或把报错交给 `setup-wizard explain`。",
    ),
    code="send_error",
)
NEVER_ARRIVED = Problem(
    "The send reported success, but the task is not in the session of {agent}.",
    "发送显示成功，但 {agent} 的会话里没有这个任务。",
    Text(
        "The lead's model may have changed the session key, or {agent} is busy. Try again.",
        "可能是主 Agent 的模型改动了 sessionKey，或 {agent} 正忙。请再试一次。",
    ),
    code="never_arrived",
)
TARGET_ERROR = Problem(
    "The task arrived, but the model of {agent} returned an error: {detail}",
    "任务已送达，但 {agent} 的模型报错：{detail}",
    Text(
        "Check the model of {agent}, and its provider's API key, quota and address.",
        "请检查 {agent} 的模型，以及其 provider 的密钥、额度和地址。",
    ),
    code="target_error",
)
TARGET_SILENT = Problem(
    "The task arrived, but the model of {agent} answered nothing.",
    "任务已送达，但 {agent} 的模型没有任何回答。",
    Text("Chat with {agent} to see whether its model works.", "请直接和 {agent} 对话，看看它的模型是否正常。"),
    code="target_silent",
)
TARGET_TIMEOUT = Problem(
    "The task arrived, but {agent} did not answer in time.",
    "任务已送达，但 {agent} 没能按时回答。",
    Text("Try again when {agent} is idle, or give it a faster model.", "请等 {agent} 空闲时再试，或换一个更快的模型。"),
    code="target_timeout",
)
NO_TOKEN = Problem(
    "The answer of {agent} lacks this test's token, so it may not be about this task.",
    "{agent} 的回答里没有本次测试的标记，无法确认它答的是这个任务。",
    Text(
        "Try again, or give {agent} a model that follows instructions better.",
        "请再试一次，或给 {agent} 换一个更听指令的模型。",
    ),
    code="no_token",
)
NOT_RETURNED = Problem(
    "{agent} answered, but the answer never reached the lead.",
    "{agent} 回答了，但回答没有回到主 Agent。",
    Text(
        "The lead stopped waiting first. Try again, or give {agent} a faster model.",
        "主 Agent 先停止了等待。请再试一次，或给 {agent} 换一个更快的模型。",
    ),
    code="not_returned",
)
NOT_LISTED = Problem(
    "The gateway does not list the session of {agent}, so the app will not show it.",
    "网关的会话列表里没有 {agent} 的会话，应用界面里也就看不到。",
    Text("`setup-wizard test` creates it again.", "`setup-wizard test` 会重新创建。"),
    code="not_listed",
)
LEAD_SILENT = Problem(
    "The answer came back, but the lead showed nothing of it.",
    "回答已返回，但主 Agent 没有把它显示出来。",
    Text("Check the lead's model, and try again.", "请检查主 Agent 的模型后再试。"),
    code="lead_silent",
)
FILE_MISSING = Problem(
    "{agent} never wrote {detail}, and its history shows no such write.",
    "{agent} 没有写出 {detail}，会话历史里也没有写入记录。",
    Text(
        "Check that the model of {agent} can call tools, and that its workspace is writable.",
        "请确认 {agent} 的模型会调用工具，且它的工作区可写。",
    ),
    code="file_missing",
)
FILE_EMPTY = Problem(
    "The result file {detail} stayed empty.",
    "结果文件 {detail} 一直是空的。",
    Text("Look in the session of {agent} for why it stopped writing.", "请到 {agent} 的会话里查看它为何没写完。"),
    code="file_empty",
)
FILE_ERROR = Problem(
    "{agent} reported ERROR in {detail}.",
    "{agent} 在 {detail} 里报告了 ERROR。",
    Text("That file's second line gives its reason.", "原因见该文件的第二行。"),
    code="file_error",
)
FILE_MALFORMED = Problem(
    "The first line of {detail} is neither SUCCESS nor ERROR.",
    "{detail} 的第一行既不是 SUCCESS 也不是 ERROR。",
    Text(
        "Try again, or give {agent} a model that follows instructions better.",
        "请再试一次，或给 {agent} 换一个更听指令的模型。",
    ),
    code="file_malformed",
)
FILE_STALE = Problem(
    "{detail} lacks this test's token, so it may be an old result.",
    "{detail} 里没有本次测试的标记，可能是旧结果。",
    Text(
        "Try again, and check that nothing else writes to that folder.",
        "请再试一次，并确认没有别的程序往该目录写文件。",
    ),
    code="file_stale",
)
