"""The questions of Phases 1 and 6, and their choices."""

from linters.base.text import Problem, Text

SKILLS_ADDED = Text("adds {skills}", "追加 {skills}")
SKILLS_REPLACED = Text("REPLACED by {skills}", "替换为 {skills}")
SKILLS_UNCHANGED = Text("unchanged", "不变")
PROMPT_DEFAULT = Text("{text} [Enter: {default}]", "{text} [回车：{default}]")
PROMPT_FLAG_YES = Text("(Y/n) ", "（y 是 / n 否，回车为是）")
PROMPT_FLAG_NO = Text("(y/N) ", "（y 是 / n 否，回车为否）")
PROMPT_ONE = Text("(arrows, then Enter)", "（方向键选择，回车确定）")
PROMPT_MANY = Text("(Space ticks, Enter goes on)", "（空格勾选，回车继续）")
ASK_CONFIG = Text("Which install?", "使用哪一个安装？")
ASK_RESUME = Text("An earlier run did not finish. Resume it?", "上次运行没有完成，要接着做吗？")
ASK_NEW_AGENT = Text(
    "There is only one agent. Type an id to create a second, such as writer:",
    "目前只有一个 Agent。输入一个 ID 来新建第二个，例如 writer：",
)
ASK_WIDEN = Text("Lift these restrictions for this team?", "同意为这个团队放开这些限制吗？")
ASK_ROUTE_TASK = Text("Which tasks go to {name}?", "哪类任务交给 {name}？")
ASK_ROUTE_NOTE = Text("Any special instruction for those tasks of {name}?", "{name} 做这类任务时有特殊要求吗？")
ASK_MORE_ROUTES = Text("Another kind of task? (Enter for no more)", "还有别的任务类型吗？（没有就直接回车）")
ASK_ROUTE_AGENT = Text("Who takes: {task}?", "“{task}”交给谁？")
ASK_UNMATCHED = Text("What about a task that matches none of these?", "都对不上的任务怎么办？")
ASK_CONCURRENCY = Text("What about several tasks at once?", "同时有多个任务时怎么办？")
ASK_NOTES = Text(
    "Any other instruction for the lead? (Enter for no more)", "对主 Agent 还有别的要求吗？（没有就直接回车）"
)
KINDS = {
    "writing": Text("Writing", "写作"),
    "coding": Text("Coding", "编程"),
    "design": Text("Design", "设计"),
    "research": Text("Research", "搜索研究"),
    "general": Text("General", "通用"),
}
RESULTS = {
    "both": Text(
        "Results show in the lead's chat and in the agent's session", "结果在主 Agent 的对话和子 Agent 的会话里都能看到"
    ),
    "lead": Text("The lead gives you each result in full", "由主 Agent 把完整结果告诉你"),
    "agent": Text(
        "Results stay in the agent's session; the lead points to them",
        "结果留在子 Agent 的会话里，主 Agent 只告诉你位置",
    ),
}
MODES = {
    "poll": Text(
        "Poll: send, then look for a result file (fewer echo loops)", "异步轮询：发出任务后定时查看结果文件（不易回环）"
    ),
    "wait": Text(
        "Wait: hold on for short answers (quicker, more echo loops)", "直接等待：短任务当场等结果（更快，但较易回环）"
    ),
}
UNMATCHED = {"self": Text("The lead does it", "主 Agent 自己处理"), "ask": Text("The lead asks you", "主 Agent 先问你")}
CONCURRENCY = {
    "serial": Text("One task after another", "多个任务逐个执行"),
    "parallel": Text("Independent tasks in parallel", "互不依赖的任务并行执行"),
}
SKILL_GROUPS = {
    "basics": Text("Basics", "基础"),
    "search": Text("Search", "搜索"),
    "documents": Text("Documents", "文档"),
    "creative": Text("Creative", "创作"),
    "communication": Text("Communication", "通信"),
    "knowledge": Text("Knowledge and cloud documents", "知识库与云文档"),
    "information": Text("Information", "信息"),
    "tools": Text("Tools", "工具"),
    "other": Text("Other", "其他"),
}
SKILLS_GROUP = Text("-- {group}", "-- {group}")
SKILLS_SUGGESTED_GROUP = Text("-- {group} (suggested for this role)", "-- {group}（适合这个职能）")
SKILLS_CHOICE = Text("{skill}: {about}", "{skill}：{about}")
SKILLS_HAS = Text("{skill} (has it already)", "{skill}（已拥有）")
SKILLS_LACKS = Text("{skill} (needs {lacks})", "{skill}（还需要 {lacks}）")
SKILLS_BROKEN = Text("will not load: {reason}", "无法加载：{reason}")
SKILLS_NOT_INSTALLED = Problem(
    "The skill {skill} is not installed for {name}. Install it first, or choose from: {known}.",
    "{name} 没有安装技能 {skill}。请先安装，或从这些里选：{known}。",
    code="skills.not_installed",
)
SKILLS_WILL_NOT_LOAD = Problem(
    "The skill {skill} will not load for {name}: {reason}. `skill-lint` shows how to mend it.",
    "{name} 无法加载技能 {skill}：{reason}。`skill-lint` 会告诉你怎么修。",
    code="skills.will_not_load",
)
SKILLS_NOT_READY = Text(
    "The skill {skill} is kept from {name} until it has: {lacks}.",
    "技能 {skill} 还需要 {lacks}，在此之前 {name} 用不了它。",
)
SKILLS_UNSEEN = Text(
    "The skill {skill} for {name} was not seen on this machine.", "在本机没有看到 {name} 的技能 {skill}。"
)
MODELS_KEEP = Text("Keep {model}", "保持不变（{model}）")
MODELS_UNKNOWN = Problem(
    "The model {model} for {name} is not one that this config has. Write provider/model; it declares: {known}.",
    "配置里没有给 {name} 指定的模型 {model}。请写成 provider/model；已声明的有：{known}。",
    code="models.unknown",
)
MODELS_BLIND = Problem(
    "{name} must see images (vision), but {model} does not declare `image` among its inputs. Models that do: {known}.",
    "{name} 需要看图片（vision），但 {model} 声明的输入里没有 `image`。支持图片的模型：{known}。",
    code="models.blind",
)
MODELS_VISION_UNKNOWN = Text(
    "The config does not declare the model of {name}, so whether it sees images was not checked.",
    "配置里没有声明 {name} 的模型，因此没能确认它能否看图片。",
)
