"""The errors of models and their providers."""

from linters.base.text import Problem, Text
from setup_wizard.gateway.errors.known import Known, Specificity

NO_KEY = Problem(
    "The agent has no API key for its model's provider, so the provider was never asked.",
    "这个 Agent 没有它所用模型的 API 密钥，请求根本没有发给模型服务商。",
    Text(
        "Add a key for that agent with `openclaw models auth --agent ID add`, or give it a model that your other "
        "agents use.",
        "用 `openclaw models auth --agent ID add` 给它添加密钥，或者让它改用其他 Agent 正在用的模型。",
    ),
    code="model_auth",
)
KEY_REFUSED = Problem(
    "The model's provider refused the API key.",
    "模型服务商拒绝了 API 密钥。",
    Text(
        "Check the key in your account with that provider, and enter it again in OpenClaw.",
        "请到服务商的账户里核对密钥，然后在 OpenClaw 里重新填写。",
    ),
    code="model_auth",
)
LOGIN_EXPIRED = Problem(
    "The agent's sign-in with the model's provider has expired. A sign-in that was copied between agents stops "
    "working when one of them renews it.",
    "这个 Agent 在模型服务商那里的登录已过期。如果登录信息是从别的 Agent 复制来的，其中一个续期后，其余的就会失效。",
    Text(
        "Sign in again for that agent, with `openclaw models auth --agent ID login`.",
        "用 `openclaw models auth --agent ID login` 为它重新登录。",
    ),
    code="model_login",
)
BILLING = Problem(
    "The account with the model's provider has no credit left.",
    "模型服务商那里的账户余额或额度用完了。",
    Text(
        "Top up the account, or give the agent another provider's model.",
        "请充值，或者给这个 Agent 换一家服务商的模型。",
    ),
    code="model_billing",
)
RATE_LIMIT = Problem(
    "The model's provider is turning requests away for now, because of too many calls or after earlier failures.",
    "模型服务商暂时不接受请求：调用太频繁，或者之前连续出错。",
    Text(
        "Wait a few minutes. If it happens often, run fewer tasks at once or give the agent a fallback model.",
        "请等几分钟。如果经常发生，可减少同时进行的任务，或给这个 Agent 配一个备用模型。",
    ),
    code="model_busy",
)
UNKNOWN_MODEL = Problem(
    "OpenClaw or the provider does not know the model that the agent is set to use.",
    "OpenClaw 或服务商不认识这个 Agent 要用的模型。",
    Text(
        "Choose one that `openclaw models list` shows, and write it as provider/model.",
        "请从 `openclaw models list` 列出的模型里选一个，写成“服务商/模型”的形式。",
    ),
    code="unknown_model",
)
MODEL_NOT_ALLOWED = Problem(
    "The config limits which models may be used, and this one is not among them.",
    "配置限定了可以使用的模型，而这个模型不在其中。",
    Text(
        "Choose one that `openclaw models list` shows, or add this one to the allowed models under agents.defaults.",
        "请从 `openclaw models list` 列出的模型里选一个，或把它加入 agents.defaults 下允许使用的模型。",
    ),
    code="model_not_allowed",
)
MODEL_WITHOUT_TOOLS = Problem(
    "The agent's model cannot use tools, so it can neither hand over a task nor work on files.",
    "这个 Agent 的模型不会使用工具，所以既不能委派任务，也不能处理文件。",
    Text(
        "Give the agent a model that supports tool calls.",
        "给它换一个支持工具调用的模型。",
    ),
    code="model_without_tools",
)
MODEL_UNREACHABLE = Problem(
    "The model's provider could not be reached, or did not answer in time.",
    "连不上模型服务商，或者对方没有及时回应。",
    Text(
        "Check your network, your proxy and the provider's baseUrl. A model on your own computer must be running. "
        "If it is only slow, raise `timeoutSeconds` of its provider in models.providers.",
        "请检查网络、代理和该服务商的 baseUrl。如果模型装在自己的电脑上，请确认它正在运行。"
        "如果只是慢，请调高 models.providers 里该服务商的 `timeoutSeconds`。",
    ),
    code="model_unreachable",
)
CHAT_TOO_LONG = Problem(
    "The agent's instructions and its chat are more than its model's context can hold.",
    "这个 Agent 的工作说明加上对话内容，超过了它的模型的上下文长度。",
    Text(
        "In a long chat, type /compact or /new. If a short one fails too, the context is too small: raise it to "
        "32,000 tokens or more, on the model's server and as its `contextWindow`, or choose another model.",
        "对话很长时，请输入 /compact 或 /new。如果很短的对话也失败，就是上下文太小：请在模型的服务端和它的 "
        "`contextWindow` 里都调到 32000 token 以上，或者换一个模型。",
    ),
    code="context_overflow",
)
EMPTY_ANSWER = Problem(
    "The agent's turn ended without any text to hand back.",
    "Agent 这一轮结束时没有给出任何可以交回的文字。",
    Text(
        "Look in its chat for what it did, and ask it to end each task with a written answer. If it recurs, try "
        "another model.",
        "到它的对话里看看它做了什么，并要求它每个任务都以文字回答结束。如果反复出现，请换一个模型。",
    ),
    code="empty_answer",
)
MODEL_FAILED = Problem(
    "The agent's turn failed before it could answer, most often because its model returned an error.",
    "Agent 还没回答就失败了，多数情况是它的模型返回了错误。",
    Text(
        "`openclaw models status --agent ID` checks its model and key, and `openclaw logs` has the whole error.",
        "`openclaw models status --agent ID` 可以检查它的模型和密钥，`openclaw logs` 里有完整的报错。",
    ),
    code="model_failed",
)


MODEL_ERRORS = (
    Known(
        NO_KEY,
        (
            "No API key found",
            "No API key resolved for provider",
            "No credentials found for profile",
            "Missing API key for",
            "auth profile is unavailable in this agent",
        ),
    ),
    Known(
        KEY_REFUSED,
        ("Authentication failed", "auth/billing failure", "Re-authenticate the provider"),
        r"(incorrect|invalid).(x-)?api.?key|authentication_error|http 401|401 unauthorized|令牌(已过期|无效)"
        r"|无效的令牌|(^|error: |报错：)401 ",
        unless=(LOGIN_EXPIRED,),
    ),
    Known(
        LOGIN_EXPIRED,
        (
            "OAuth token refresh failed",
            "refresh_token_reused",
            "Model login expired",
            "Model login failed",
            "accepting your saved login",
            "Your saved login looks expired",
        ),
        findings=("agent.stale_sign_in",),
    ),
    Known(
        BILLING,
        ("run out of credits", "insufficient balance", "looks like a billing issue"),
        r"insufficient.quota|exceeded your current quota|credit balance is too low|余额不足|额度(不足|用完|已用尽)"
        r"|欠费|http 402|402 payment required|(^|error: |报错：)402 ",
    ),
    Known(
        RATE_LIMIT,
        ("API rate limit reached", "temporarily overloaded", "is in cooldown", "No available auth profile for"),
        r"rate.limit(ed|_error| exceeded)|too many requests|http 429|限流|请求过于频繁",
    ),
    Known(
        UNKNOWN_MODEL,
        (
            "Unknown model:",
            "model was not found by the provider",
            "model is unavailable from the provider",
            "sessions_spawn model…is not usable",
        ),
        r"model_not_found|模型不存在",
        unless=(MODEL_NOT_ALLOWED,),
        findings=("agent.unknown_model", "agent.unlisted_model"),
    ),
    Known(MODEL_NOT_ALLOWED, ("model not allowed", "is not allowed. Use /models")),
    Known(MODEL_WITHOUT_TOOLS, ("does not support tools", "requires a tool-capable target model")),
    Known(
        MODEL_UNREACHABLE,
        (
            "LLM request timed out",
            "LLM idle timeout",
            "Idle-timeout cost-runaway breaker tripped",
            "LLM request failed: connection refused",
            "LLM request failed: network",
            "LLM request failed: DNS lookup",
            "provider endpoint is unreachable",
            "TLS certificate validation rejected the provider",
        ),
        r"error sending request for url",
    ),
    Known(
        CHAT_TOO_LONG,
        (
            "Context overflow",
            "context length exceeded",
            "prompt is too long",
            "Model context window too small",
            "Auto-compaction could not recover this turn",
            "Context limit exceeded",
        ),
        r"exceeds the available context size|maximum context length",
    ),
    Known(
        EMPTY_ANSWER,
        ("Agent couldn't generate a response", "No visible reply or pending"),
        r"\(no output\)",
    ),
    Known(
        MODEL_FAILED,
        (
            "Agent failed before reply",
            "This turn ended before a reply",
            "LLM request failed",
            "Something went wrong while processing your",
        ),
        r"all models failed|model (of .{1,80} )?returned an error|的模型(报错|返回了错误)",
        Specificity.GENERAL,
        findings=("agent.no_tool", "agent.no_credentials", "agent.unknown_model", "agent.unlisted_model"),
    ),
)


def for_agent(cause: Problem, agent: str) -> Problem:
    """With the agent's id in the command that it advises, since a person may know that agent only by its name."""
    if not (agent and cause.advice and cause in (NO_KEY, LOGIN_EXPIRED, MODEL_FAILED)):
        return cause
    en, zh = (words.replace("--agent ID", "--agent {id}") for words in (cause.advice.en, cause.advice.zh))
    return cause.advise(Text(en, zh).fill(id=agent))
