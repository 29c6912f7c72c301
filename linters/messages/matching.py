"""What `skill-lint match` says."""

from linters.base.text import Text
from linters.messages.usage import MEND_IT

ABOUT = Text(
    "Lists the skills that a request's words trigger, and those that an exclusion holds back.\n"
    "This matches words and does not predict a model, which may choose otherwise. Exits with 1 if no skill fires.",
    "列出一句请求会触发哪些技能，以及哪些被“不触发”的词挡住。\n"
    "这只是字面匹配，不预测模型；模型的选择可能不同。没有技能被触发时以 1 退出。",
)
REQUEST = Text("the request, as someone would put it", "请求的原话")

FIRES = Text("Triggered:", "会触发：")
HELD_BACK = Text("Held back by an exclusion:", "被“不触发”的词挡住：")
EXCLUDED_BY = Text("{triggers}, but not for {exclusions}", "{triggers}，但不触发 {exclusions}")
NONE_FIRES = Text("No skill is triggered by these words.", "这些词没有触发任何技能。")
DOES_NOT_LOAD = Text(
    "The words of `{name}` match, but OpenClaw does not load {path}.",
    "`{name}` 的触发词能对上，但 OpenClaw 不会加载 {path}。",
    MEND_IT,
)
WITHOUT_TRIGGERS = Text(
    "Skills with no trigger list cannot be matched: {names}.", "以下技能没有触发词列表，无法匹配：{names}。"
)
EMPTY_REQUEST = Text(
    "The request is empty.", "请求是空的。", Text("Give its words, in quotes.", "请写出请求的原话，并加上引号。")
)
