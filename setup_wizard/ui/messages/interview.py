"""The questions of Phases 1 and 6, their choices, and what is wrong with an answer."""

TEXTS = {
    "prompt.default": ("{text} [Enter: {default}]", "{text} [回车：{default}]"),
    "prompt.flag_yes": ("(Y/n) ", "（y 是 / n 否，回车为是）"),
    "prompt.flag_no": ("(y/N) ", "（y 是 / n 否，回车为否）"),
    "prompt.one": ("(arrows, then Enter)", "（方向键选择，回车确定）"),
    "prompt.many": ("(Space ticks, Enter goes on)", "（空格勾选，回车继续）"),
    "ask.config": ("Which install?", "使用哪一个安装？"),
    "ask.resume": ("An earlier run did not finish. Resume it?", "上次运行没有完成，要接着做吗？"),
    "ask.lead": ("Which agent leads, and hands out the work?", "哪个是主 Agent，负责分派任务？"),
    "ask.agents": ("Which agents does it delegate to?", "它可以委派给哪些 Agent？"),
    "ask.new_agent": (
        "There is only one agent. Type an id to create a second, such as writer:",
        "目前只有一个 Agent。输入一个 ID 来新建第二个，例如 writer：",
    ),
    "ask.name": ("{id} is new and will be created. What is its name?", "{id} 还不存在，将会新建。它叫什么名字？"),
    "ask.role": ("What does {name} do, in one sentence?", "用一句话说说，{name} 负责什么？"),
    "ask.kind": ("What kind of work is that for {name}?", "{name} 的工作属于哪一类？"),
    "ask.skills": ("Which skills should be added to {name}?", "要给 {name} 添加哪些技能？"),
    "ask.skills_all": (
        "{name} has every skill. Which should the lead count on?",
        "{name} 已拥有全部技能。哪些要特别告诉主 Agent？",
    ),
    "ask.replace_skills": (
        "Limit {name} to just these, taking its other skills away?",
        "让 {name} 只保留这些技能，去掉其余的吗？",
    ),
    "ask.vision": ("Must {name} see images?", "{name} 需要看图片吗？"),
    "ask.model": ("Which model should {name} use?", "{name} 使用哪个模型？"),
    "ask.results": ("Where should results show?", "结果显示在哪里？"),
    "ask.one_way": ("Is one-way delegation all right?", "可以接受单向委派吗？"),
    "ask.mode": ("How should the lead collect results?", "主 Agent 怎样取回结果？"),
    "ask.stop_echoes": (
        "Stop all agents from answering each other's answers (maxPingPongTurns: 0)? It saves model calls.",
        "禁止所有 Agent 互相追着回复（maxPingPongTurns: 0）吗？这样能少花模型调用。",
    ),
    "ask.playbooks": (
        "Install the playbooks for long tasks and planned work in the lead's workspace?",
        "要在主 Agent 的工作区安装“长任务”和“计划模式”两份工作手册吗？",
    ),
    "ask.widen": ("Lift these restrictions for this team?", "同意为这个团队放开这些限制吗？"),
    "ask.route_task": ("Which tasks go to {name}?", "哪类任务交给 {name}？"),
    "ask.route_note": ("Any special instruction for those tasks of {name}?", "{name} 做这类任务时有特殊要求吗？"),
    "ask.more_routes": ("Another kind of task? (Enter for no more)", "还有别的任务类型吗？（没有就直接回车）"),
    "ask.route_agent": ("Who takes: {task}?", "“{task}”交给谁？"),
    "ask.unmatched": ("What about a task that matches none of these?", "都对不上的任务怎么办？"),
    "ask.concurrency": ("What about several tasks at once?", "同时有多个任务时怎么办？"),
    "ask.notes": (
        "Any other instruction for the lead? (Enter for no more)",
        "对主 Agent 还有别的要求吗？（没有就直接回车）",
    ),
    "kind.writing": ("Writing", "写作"),
    "kind.coding": ("Coding", "编程"),
    "kind.design": ("Design", "设计"),
    "kind.research": ("Research", "搜索研究"),
    "kind.general": ("General", "通用"),
    "results.both": (
        "Results show in the lead's chat and in the agent's session",
        "结果在主 Agent 的对话和子 Agent 的会话里都能看到",
    ),
    "results.lead": ("The lead gives you each result in full", "由主 Agent 把完整结果告诉你"),
    "results.agent": (
        "Results stay in the agent's session; the lead points to them",
        "结果留在子 Agent 的会话里，主 Agent 只告诉你位置",
    ),
    "mode.poll": (
        "Poll: send, then look for a result file (fewer echo loops)",
        "异步轮询：发出任务后定时查看结果文件（不易回环）",
    ),
    "mode.wait": (
        "Wait: hold on for short answers (quicker, more echo loops)",
        "直接等待：短任务当场等结果（更快，但较易回环）",
    ),
    "unmatched.self": ("The lead does it", "主 Agent 自己处理"),
    "unmatched.ask": ("The lead asks you", "主 Agent 先问你"),
    "concurrency.serial": ("One task after another", "多个任务逐个执行"),
    "concurrency.parallel": ("Independent tasks in parallel", "互不依赖的任务并行执行"),
    "flow.limits": (
        "Work flows one way: the lead sends it to a persistent session of each agent, and relays between them.\n"
        "That is a routing rule, not a barrier: once the gates are open, team members can reach each other too.",
        "任务是单向流转的：主 Agent 把任务发到各个 Agent 的持久会话，它们之间由主 Agent 中转。\n"
        "这只是委派规则，不是隔离：设置放开后，团队成员之间其实也能互相联系。",
    ),
    "group.basics": ("Basics", "基础"),
    "group.search": ("Search", "搜索"),
    "group.documents": ("Documents", "文档"),
    "group.creative": ("Creative", "创作"),
    "group.communication": ("Communication", "通信"),
    "group.knowledge": ("Knowledge and cloud documents", "知识库与云文档"),
    "group.information": ("Information", "信息"),
    "group.tools": ("Tools", "工具"),
    "group.other": ("Other", "其他"),
    "skills.group": ("-- {group}", "-- {group}"),
    "skills.suggested_group": ("-- {group} (suggested for this role)", "-- {group}（适合这个职能）"),
    "skills.choice": ("{skill}: {about}", "{skill}：{about}"),
    "skills.has": ("{skill} (has it already)", "{skill}（已拥有）"),
    "skills.lacks": ("{skill} (needs {lacks})", "{skill}（还需要 {lacks}）"),
    "skills.broken": ("will not load: {reason}", "无法加载：{reason}"),
    "skills.none_found": ("No skill that loads was found for {name}.", "没有找到 {name} 可用的技能。"),
    "skills.not_installed": (
        "The skill {skill} is not installed for {name}. Install it first, or choose from: {known}.",
        "{name} 没有安装技能 {skill}。请先安装，或从这些里选：{known}。",
    ),
    "skills.will_not_load": (
        "The skill {skill} will not load for {name}: {reason}. `skill-lint` shows how to mend it.",
        "{name} 无法加载技能 {skill}：{reason}。`skill-lint` 会告诉你怎么修。",
    ),
    "skills.not_ready": (
        "The skill {skill} is kept from {name} until it has: {lacks}.",
        "技能 {skill} 还需要 {lacks}，在此之前 {name} 用不了它。",
    ),
    "skills.unseen": (
        "The skill {skill} for {name} was not seen on this machine.",
        "在本机没有看到 {name} 的技能 {skill}。",
    ),
    "models.keep": ("Keep {model}", "保持不变（{model}）"),
    "models.unknown": (
        "The model {model} for {name} is not one that this config has. Write provider/model; it declares: {known}.",
        "配置里没有给 {name} 指定的模型 {model}。请写成 provider/model；已声明的有：{known}。",
    ),
    "models.blind": (
        "{name} must see images (vision), but {model} does not declare `image` among its inputs. Models that do: "
        "{known}.",
        "{name} 需要看图片（vision），但 {model} 声明的输入里没有 `image`。支持图片的模型：{known}。",
    ),
    "models.vision_unknown": (
        "The config does not declare the model of {name}, so whether it sees images was not checked.",
        "配置里没有声明 {name} 的模型，因此没能确认它能否看图片。",
    ),
    "answers.top": ("the whole file", "整个文件"),
    "answers.missing": (
        "The answer `{key}` is missing. Give it in the --answers file, or run this in a terminal.",
        "缺少答案 `{key}`。请写进 --answers 文件，或在终端里运行。",
    ),
    "answers.wrong_type": ("In the answers, {key} must be {expected}.", "答案里的 {key} 必须是{expected}。"),
    "answers.unknown_key": (
        "The answers have an unknown key, {key}. Did you mean: {known}?",
        "答案里有不认识的键 {key}。是不是想写：{known}？",
    ),
    "answers.duplicate": ("The answers give {key} twice. Keep one.", "答案里 {key} 出现了两次，请只保留一个。"),
    "answers.syntax": (
        "{place}: not valid YAML at line {line}, column {column}. Indent with spaces, not tabs, "
        "end each key with a plain colon and a plain space, and quote text that holds `: `.",
        "{place}：第 {line} 行第 {column} 列有 YAML 语法错误。缩进请用空格而不是 Tab；"
        "键后面要用半角冒号加半角空格；含有 `: ` 的文字要加引号。",
    ),
    "answers.not_text": (
        "{path} holds characters that YAML does not allow. Save it as plain UTF-8 text.",
        "{path} 含有 YAML 不允许的字符，请另存为 UTF-8 纯文本。",
    ),
    "answers.too_many_aliases": (
        "{path} is past the limit of {limit} YAML aliases. Write the values out.",
        "{path} 里的 YAML 别名超过了 {limit} 个的上限，请直接写出各个值。",
    ),
    "answers.no_agents": (
        "`agents` needs at least one agent to delegate to.",
        "`agents` 里至少要有一个可委派的 Agent。",
    ),
    "answers.one_agent": (
        "`agents` is missing, and the install has only one agent. Add one with `setup-wizard add-agent ID`, "
        "or in the app.",
        "缺少 `agents`，而且目前只有一个 Agent。请用 `setup-wizard add-agent ID` 或在应用界面里新建一个。",
    ),
    "answers.only_agent": (
        "There is no agent {id}: the only one is {known}. Create it with `setup-wizard add-agent {id}`, "
        "or give it `create: true`.",
        "没有 Agent {id}，目前只有 {known}。请用 `setup-wizard add-agent {id}` 新建，或给它加上 `create: true`。",
    ),
    "answers.unknown_agent": (
        "There is no agent {id}. Did you mean: {known}? To create one, use `setup-wizard add-agent`.",
        "没有 Agent {id}。是不是想写：{known}？要新建请用 `setup-wizard add-agent`。",
    ),
    "answers.bad_id": (
        "`{id}` cannot be an agent's id. Use up to 64 of a-z, 0-9, - and _, starting with a letter or digit.",
        "`{id}` 不能用作 Agent 的 ID。请只用 a-z、0-9、- 和 _，以字母或数字开头，最多 64 个字符。",
    ),
    "answers.lead_is_member": (
        "{id} is the lead, and cannot delegate to itself. Choose another agent.",
        "{id} 是主 Agent，不能委派给自己。请选别的 Agent。",
    ),
    "answers.not_in_team": (
        "In the answers, {key} names {id}, which is not in the team: {known}.",
        "答案里的 {key} 写的是 {id}，它不在团队里。团队成员：{known}。",
    ),
    "answers.one_way": (
        "The wizard sets up one-way delegation only (one_way). Nothing was written. Run it again to accept that.",
        "向导只能配置单向委派（one_way）。没有写入任何内容；如果可以接受，请重新运行。",
    ),
    "answers.no_consent": (
        "These settings stop the team, and are lifted only with your consent: {settings}. Nothing was written. "
        "To consent, answer yes or put `widen_visibility: true` in the answers file.",
        "这些设置挡住了团队，未经你同意不会放开：{settings}。没有写入任何内容。"
        "如果同意，请回答“是”，或在答案文件里写上 `widen_visibility: true`。",
    ),
    "answers.over_config": (
        "{path} is the config. Give --save-answers another file.",
        "{path} 是配置文件，请给 --save-answers 换一个文件。",
    ),
}
