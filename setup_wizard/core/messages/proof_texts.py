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
ORDER = Text(
    "Delegation test from setup-wizard. Call the {tool} tool once, with exactly these arguments:\n"
    "{arguments}\n"
    "Do not do the task yourself. When its result comes, now or later, treat it as you would any other, "
    "and keep {token} in what you tell me.{remark}",
    "这是 setup-wizard 的委派测试。请调用一次 {tool} 工具，参数照抄：\n{arguments}\n"
    "不要自己完成这个任务。结果无论现在还是稍后到达，都照平时的做法处理，告诉我时带上 {token} 。{remark}",
)
SKIP_REPEATS = Text(
    " If it comes again after you have told me, answer only REPLY_SKIP.",
    "告诉我之后如果它再次到达，只回答 REPLY_SKIP。",
)
LEAVE_THE_FILE = Text(
    " This once, schedule no check: I read the file myself.", "这一次不要设定时检查，文件由我自己读取。"
)
COST = Text(
    "Each agent gets a short test task. That takes about {calls} model calls, and sends nothing to a chat channel.",
    "每个 Agent 会收到简短的测试任务，大约调用模型 {calls} 次，不会向任何聊天渠道发消息。",
)
NOTHING_CHANGED = Text(
    "Nothing that the earlier tests depend on has changed, so none is repeated. `setup-wizard test` repeats them.",
    "之前的测试已经通过，相关的设置也没有变化，所以不再重测。想重测请运行 `setup-wizard test`。",
)
STEP_QUEUED = Text("waiting for its turn", "排队中")
STEP_PREPARING = Text("preparing the test", "准备测试")
STEP_ASKING = Text("the lead is handing over the task", "主 Agent 正在交出任务")
STEP_WORKING = Text("working on the task", "正在处理任务")
STEP_REPORTING = Text("waiting for the lead to show the result", "等主 Agent 给出结果")
STEP_FILE = Text("writing a result file", "正在写结果文件")
STEP_SETTLING = Text("waiting for both agents to finish talking", "等双方结束对话")
STEP_OF_TEST = Text("the test of {agent} ({step})", "测试 {agent}（{step}）")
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
SECOND_TRY = Text(
    "{names} passed at a second try, alone: OpenClaw lost the first result while it was busy with the others. "
    'If results go missing in your chats too, set session.maintenance.mode to "warn".',
    "{names} 是单独重测一次才通过的：第一次的结果在 OpenClaw 忙于其他测试时丢失了。"
    '如果平时聊天也会丢结果，请把 session.maintenance.mode 设为 "warn"。',
)
STOP_ECHOES = Text(
    "Each echo costs a model call. To stop them on this release, run `setup-wizard` again and accept its offer to "
    "(`stop_echoes: true` in an answers file).",
    "每次多余的应答都会调用一次模型。要在这个版本上杜绝它，请重新运行 `setup-wizard` 并同意关闭来回应答"
    "（答案文件里写 `stop_echoes: true`）。",
)
REPORT_TITLE = Text("Delegation test report", "委派测试报告")
LINK = Text("{lead} -> {member}", "{lead} -> {member}")
PASSED, FAILED = Text("passed", "通过"), Text("FAILED", "未通过")
REPORT_IN_BRIEF = Text(
    "{name}: passed. It did the task, and the lead showed the result.",
    "{name}：通过。它完成了任务，主 Agent 也给出了结果。",
)
REPORT_TASK = Text("Task: {task}", "任务：{task}")
REPORT_ANSWER = Text("Answer: {answer}", "回答：{answer}")
REPORT_CHECK = Text("{mark} {check}", "{mark} {check}")
REPORT_ECHOES = Text("Echoes: {count}", "多余的来回应答：{count} 次")
REPORT_BREAKER = Text(
    "The two agents went on answering each other ({count} echoes), so the test asked the gateway to stop them.",
    "两个 Agent 互相应答个不停（多出 {count} 次），测试已请网关让它们停下。",
)
REPORT_TOTAL = Text("Passed: {passed}/{all}", "通过：{passed}/{all}")
CHECKS = {
    "sent": Text("the lead handed over the task, and it arrived", "主 Agent 交出了任务，并已送达"),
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
    "The lead's model never called the tool that hands over this task, whatever it said.",
    "不管它怎么说，主 Agent 的模型并没有调用工具把这个任务交出去。",
    Text("Give the lead a model that can call tools.", "请给主 Agent 换一个会调用工具的模型。"),
    code="not_sent",
)
SEND_ERROR = Problem(
    "Handing over the task failed: {detail}",
    "交出任务时出错：{detail}",
    Text(
        "Check the model and provider of {agent}, or give the error to `setup-wizard explain`.",
        "请检查 {agent} 的模型和 provider，或把报错交给 `setup-wizard explain`。",
    ),
    code="send_error",
)
NEVER_ARRIVED = Problem(
    "The hand-over reported success, but the task is not in the session of {agent}.",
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
        "Try again. If {agent} is slow, give it a faster model, or let the team spawn (`via: spawn`), "
        "which brings a result back however late.",
        "请再试一次。如果 {agent} 很慢，可以换一个更快的模型，或改成每个任务单独启动（`via: spawn`），"
        "这样结果再晚也能交回。",
    ),
    code="not_returned",
)
WRONG_AGENT = Problem(
    "The lead's model started another agent than {agent}.",
    "主 Agent 的模型启动的不是 {agent}，而是别的 Agent。",
    Text(
        "Try again, or give the lead a model that follows instructions better.",
        "请再试一次，或给主 Agent 换一个更听指令的模型。",
    ),
    code="wrong_agent",
)
BLOCK_NOT_INJECTED = Problem(
    "The lead's prompt does not hold the notes about its team, so in your chat it would not know to use {agent}.",
    "主 Agent 的提示词里没有团队说明，所以在你的聊天里它不会想到找 {agent}。",
    Text(
        'Its `contextInjection` is "{detail}". Remove that setting, or make it "always".',
        '它的 `contextInjection` 是 "{detail}"。请删掉这项设置，或改成 "always"。',
    ),
    code="block_not_injected",
)
BLOCK_CUT = Problem(
    "The notes about the team in {detail} are cut or left out of the lead's prompt, so it may not know to use {agent}.",
    "{detail} 里的团队说明没有完整进入主 Agent 的提示词，所以它可能不会想到找 {agent}。",
    Text(
        "Move the setup-wizard block to the top of that file, shorten the workspace's files, "
        "or raise `bootstrapMaxChars` and `bootstrapTotalMaxChars`.",
        "请把 setup-wizard 区块移到该文件开头、精简工作区里的文件，"
        "或调高 `bootstrapMaxChars` 和 `bootstrapTotalMaxChars`。",
    ),
    code="block_cut",
)
CANNOT_READ = Problem(
    "The lead is to collect results from {detail}, but the gateway gives it no tool to read files.",
    "主 Agent 需要到 {detail} 取结果，但网关没有给它读文件的工具。",
    Text(
        "Allow the lead `read`, or let the team spawn (`via: spawn`), which needs no files.",
        "请允许主 Agent 使用 `read`，或改成每个任务单独启动（`via: spawn`），那样不需要文件。",
    ),
    code="cannot_read",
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
