"""Why a model failed its part of a test, and the step that helps."""

from linters.base.text import Problem, Text
from setup_wizard.access.gates import TOOL_OF
from setup_wizard.core.finding import Finding
from setup_wizard.core.outcome import failed
from setup_wizard.gateway.errors.matching import errors_in
from setup_wizard.gateway.errors.models import MODEL_ERRORS, MODEL_FAILED, for_agent

UNKNOWN_ERROR = Text(
    "`openclaw models status` checks the model and its key, and `openclaw logs` has the whole error.",
    "`openclaw models status` 可以检查模型和密钥，`openclaw logs` 里有完整的报错。",
)
MORE_TIME = Text(
    "If the model is only slow, raise `timeoutSeconds` of its provider in models.providers: the test waits as long "
    "as that allows. Otherwise try again when the agent is idle, or give it a faster model.",
    "如果只是模型慢，请调高 models.providers 里该服务商的 `timeoutSeconds`，测试会按这个时间等待。"
    "否则请等它空闲时再试，或换一个更快的模型。",
)
CAUSE_AND_STEP = Text("{cause} {step}", "{cause}{step}")
LEAD_ERROR = Problem(
    "The lead's model returned an error: {detail}", "主 Agent 的模型报错：{detail}", UNKNOWN_ERROR, code="lead_error"
)
TARGET_ERROR = Problem(
    "The task arrived, but the model of {agent} returned an error: {detail}",
    "任务已送达，但 {agent} 的模型报错：{detail}",
    UNKNOWN_ERROR,
    code="target_error",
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
LEAD_TIMEOUT = Problem(
    "The lead did not finish its turn in {detail} seconds.",
    "主 Agent 没能在 {detail} 秒内完成这一轮。",
    MORE_TIME,
    code="lead_timeout",
)
TARGET_TIMEOUT = Problem(
    "The task arrived, but {agent} did not answer in {detail} seconds.",
    "任务已送达，但 {agent} 没能在 {detail} 秒内回答。",
    MORE_TIME,
    code="target_timeout",
)
NOT_SENT = Problem(
    "The lead's model never called the tool that hands over this task, whatever it said. Its words: {detail}",
    "不管它怎么说，主 Agent 的模型并没有调用工具把这个任务交出去。它的原话：{detail}",
    Text("Give the lead a model that can call tools.", "请给主 Agent 换一个会调用工具的模型。"),
    code="not_sent",
)
CALL_AS_TEXT = Problem(
    "The lead's model wrote its call as text, so nothing was handed over. Its words: {detail}",
    "主 Agent 的模型把工具调用当成普通文字写了出来，所以任务没有交出去。它的原话：{detail}",
    Text(
        "If you run the model yourself, switch on its server's support for tool calls, with a chat template that has "
        "them (`--jinja` in llama.cpp; for Ollama, an address without /v1). Otherwise give the lead a stronger model.",
        "如果模型是你自己部署的，请打开服务端的工具调用功能，并使用支持工具调用的对话模板"
        "（llama.cpp 加 `--jinja`；Ollama 的地址不要带 /v1）。否则请给主 Agent 换一个更强的模型。",
    ),
    code="not_sent",
)
NO_WORDS = Text("(none)", "（没有）")

_QUOTED_CHARACTERS = 300


def explained(problem: Problem, error: str, agent: str = "") -> Finding:
    """With the cause and the step that go with this error of that agent, where it is a known one."""
    cause = next((for_agent(known.cause, agent) for known in errors_in(error) if known.cause is not MODEL_FAILED), None)
    if cause:
        problem = problem.advise(CAUSE_AND_STEP.fill(cause=cause, step=cause.next_step))
    elif agent and problem.advice is UNKNOWN_ERROR:
        # Without an id, that command checks the default agent, whose model may be another.
        problem = problem.advise(for_agent(MODEL_FAILED, agent).next_step)
    return failed(problem, error)


def is_gateway_notice(words: str) -> bool:
    """For some failures the gateway records no error, and leaves a notice in place of the model's reply."""
    return words.startswith("⚠") and any(known in MODEL_ERRORS for known in errors_in(words))


def never_called(words: str, lead: str = "") -> Finding:
    """`words` are what the lead said in place of a call."""
    if is_gateway_notice(words):
        return explained(LEAD_ERROR, words, lead)
    names_call = any(name in words for name in (*TOOL_OF.values(), "tool_call", "agentId", "sessionKey"))
    is_call = names_call and any(sign in words for sign in "{<(") and '"status"' not in words
    quoted = " ".join(words.split())[:_QUOTED_CHARACTERS]
    return failed(CALL_AS_TEXT if is_call else NOT_SENT, quoted or NO_WORDS)
