"""The errors that OpenClaw gives, in the words of its own source."""

from setup_wizard.core.messages import failure_texts, refusal_texts
from setup_wizard.diagnosis.known import Known, Specificity

_GATES = (
    Known(
        refusal_texts.SPAWN,
        ("agentId is not allowed",),
        gates=("spawn",),
        findings=("gate.misspelt_agent", "gate.unknown_agent", "config.unknown_key"),
    ),
    Known(
        refusal_texts.SPAWN_DEPTH, ("is not allowed at this depth",), gates=("depth",), findings=("config.unknown_key",)
    ),
    Known(
        refusal_texts.SPAWN_SANDBOX,
        ("Sandboxed sessions cannot spawn unsandboxed", 'sandbox="require" needs'),
        gates=("unsandboxed",),
    ),
    Known(
        refusal_texts.VISIBILITY,
        ("visibility is restricted", "Session not visible from session tools"),
        gates=("visibility", "sandbox"),
    ),
    Known(refusal_texts.SANDBOX, ("not visible from this sandboxed",), r"sandboxed sessions_send", gates=("sandbox",)),
    Known(
        refusal_texts.MESSAGING,
        ("Agent-to-agent messaging is disabled", "Set tools.agentToAgent.enabled=true to allow"),
        r"agent.to.agent \w+ is disabled",
        gates=("messaging",),
    ),
    Known(
        refusal_texts.PAIRS,
        ("denied by tools.agentToAgent.allow",),
        r"(denied|forbidden|blocked) by \W?agenttoagent\.allow",
        gates=("pairs",),
        findings=("gate.misspelt_agent", "gate.unknown_agent", "config.unknown_key"),
    ),
    Known(
        refusal_texts.TOOL_MISSING,
        ("Tool not available", "Unknown tool id"),
        r"tool \W?(sessions_\w+|agents_list|subagents|read|write|exec|cron)\W? not found|unknown tool.{0,12}sessions_"
        r"|sessions_\w+.{0,30}(not available|n't available|unavailable|missing from|不可用|不存在)"
        r"|(\bno|n't have|not have|lacks?|没有|找不到).{0,12}sessions_(send|spawn|history)",
        gates=("profile", "allow", "deny", "sender", "group"),
    ),
    Known(
        refusal_texts.NO_TOOLS,
        ("No callable tools remain",),
        unless=(failure_texts.MODEL_WITHOUT_TOOLS,),
        findings=("agent.no_tool",),
    ),
)

_SPAWNING = (
    Known(refusal_texts.SPAWN_BUSY, ("has reached max active children", "sessions_spawn reached tools.swarm.max")),
    Known(
        refusal_texts.SPAWN_NEEDS_ID,
        ("requires explicit agentId", "sessions_spawn requires agentId"),
        findings=("gate.require_agent_id",),
    ),
    Known(
        refusal_texts.SPAWN_OUTSIDE,
        (
            'runtime="acp" is unavailable',
            'is unsupported for runtime="acp"',
            "ACP is disabled by policy",
            "ACP runtime backend is not configured",
            "ACP target agent is not",
            "Sandboxed sessions cannot spawn ACP sessions",
        ),
    ),
    Known(refusal_texts.SPAWN_FORK, ('context="fork" currently requires', 'context="fork" requested but')),
    Known(
        refusal_texts.THREAD,
        (
            "only available on channels that expose thread bindings",
            "requires thread=true",
            "Unable to create or bind a thread",
            "Failed to prepare thread binding",
            "Thread bind failed",
            "Thread bindings are unavailable",
            "Thread bindings are disabled",
            "Thread-bound session spawns are disabled",
            "Thread bindings do not support",
            "thread=true for ACP sessions requires",
            "Could not resolve a…thread spawn",
        ),
        r"thread ?[=:] ?true|subagent_spawning hooks|mode\W{1,3}session\W{1,3}(requires|is only)",
    ),
    Known(
        refusal_texts.SPAWN_FAILED,
        (
            "child session patch failed",
            "Failed to register subagent run",
            "Failed to register ACP run",
            "Context engine subagent preparation failed",
            "Session failed to start",
            "could not read the requester session",
            "could not verify the selected model",
            "Gateway found no active subagent run",
            "Private completion requires an existing requester session",
            "Visible session run failed",
            "Visible run registration failed",
        ),
        specificity=Specificity.GENERAL,
    ),
)

_ADDRESSING = (
    Known(
        refusal_texts.BAD_ARGUMENTS,
        (
            "Provide either sessionKey or label",
            "Either sessionKey or label is required",
            "sessions_spawn does not support",
            "is only supported for runtime",
            "Invalid thinking level",
            "cwd override is not supported",
            "is outside configured agent workspaces",
            "sessionId requires messageId",
            "mode must be notify, steer, followup, or resume",
            "Target has no active run that accepts steering",
            "Cannot notify, steer, or resume a missing session",
            "mode=resume returns admission only",
            "Task resume requires",
            "sessions_spawn completionTarget",
            "sessions_spawn collect=true",
            "requires collect=true",
            "tools.swarm.enabled=true",
            "Parameters require visible=true",
            "Parameters unavailable with visible=true",
        ),
        r"validation failed for tool \W{0,2}sessions_",
    ),
    Known(refusal_texts.INVALID_ID, ("Agent IDs must match", "Invalid agent id", "contains invalid agentId")),
    Known(
        refusal_texts.UNKNOWN_AGENT,
        (
            "not in the configured agent registry",
            "Unknown agent id",
            "no longer exists in configuration",
            "not found. Run openclaw agents list",
        ),
        r"agent \W{1,2}[\w-]{1,64}\W{1,2} not found",
        findings=("gate.unknown_agent", "channel.unknown_agent", "drift.deleted"),
    ),
    Known(
        refusal_texts.NO_SESSION,
        ("No session found", "Session not found", "unknown session key", "malformed session key"),
    ),
    Known(refusal_texts.ARCHIVED, ("is archived. Restore it",), r"session.{0,120} is archived"),
    Known(refusal_texts.SELF_SEND, ("cannot target the calling session",)),
    Known(
        refusal_texts.OWNER_LOOKUP,
        (
            "Session ownership could not be verified",
            "Session belongs to agent",
            "target agent ownership is unavailable",
            "ownership lookup failed",
            "because session lookup failed",
        ),
    ),
    Known(refusal_texts.LABEL_TAKEN, ("label already in use",)),
)

_DELIVERY = (
    Known(
        refusal_texts.ANNOUNCE,
        (
            "Subagent announce failed",
            "Subagent announce give up",
            "Subagent announce flow failed",
            "Subagent announce…transient failure",
            "Subagent completion direct announce failed",
            "announce queue drain failed",
            "announce deferred or direct delivery failed",
            "sessions_send announce delivery failed",
            "sessions_send announce flow",
            "requester session could not be woken",
            "requester session abandoned after timeout",
            "requester session is unavailable or replaced",
            "completion agent did not",
        ),
    ),
    Known(
        refusal_texts.SEND_FAILED,
        ("sessions_send delivery to…failed", "sessions_send target run for…failed"),
        specificity=Specificity.GENERAL,
    ),
    Known(refusal_texts.SESSION_LOCKED, ("session file locked",), r"sessionwritelocktimeouterror"),
    Known(
        refusal_texts.INTERRUPTED,
        (
            "Request was aborted",
            "agent run timed out",
            "Request timed out before a response was generated",
            "subagent run lost active execution context",
            "subagent run orphaned",
            "executed before timeout",
        ),
    ),
    Known(refusal_texts.NO_CHANNEL, ("Outbound not configured for channel", "Channel is required")),
    Known(refusal_texts.OUTSIDE_WORKSPACE, ("Path escapes sandbox root",), r"path escapes workspace root"),
)

_MODELS = (
    Known(
        failure_texts.NO_KEY,
        (
            "No API key found",
            "No API key resolved for provider",
            "No credentials found for profile",
            "Missing API key for",
            "auth profile is unavailable in this agent",
        ),
    ),
    Known(
        failure_texts.KEY_REFUSED,
        ("Authentication failed", "auth/billing failure", "Re-authenticate the provider"),
        r"(incorrect|invalid).(x-)?api.?key|authentication_error|http 401|401 unauthorized|令牌(已过期|无效)"
        r"|无效的令牌",
        unless=(failure_texts.LOGIN_EXPIRED,),
    ),
    Known(
        failure_texts.LOGIN_EXPIRED,
        (
            "OAuth token refresh failed",
            "refresh_token_reused",
            "Model login expired",
            "Model login failed",
            "accepting your saved login",
            "Your saved login looks expired",
        ),
    ),
    Known(
        failure_texts.BILLING,
        ("run out of credits", "insufficient balance", "looks like a billing issue"),
        r"insufficient.quota|exceeded your current quota|credit balance is too low|余额不足|额度(不足|用完|已用尽)"
        r"|欠费",
    ),
    Known(
        failure_texts.RATE_LIMIT,
        ("API rate limit reached", "temporarily overloaded", "is in cooldown", "No available auth profile for"),
        r"rate.limit(ed|_error| exceeded)|too many requests|http 429|限流|请求过于频繁",
    ),
    Known(
        failure_texts.UNKNOWN_MODEL,
        (
            "Unknown model:",
            "model was not found by the provider",
            "model is unavailable from the provider",
            "sessions_spawn model…is not usable",
        ),
        r"model_not_found|模型不存在",
        unless=(failure_texts.MODEL_NOT_ALLOWED,),
        findings=("agent.unknown_model", "agent.unlisted_model"),
    ),
    Known(failure_texts.MODEL_NOT_ALLOWED, ("model not allowed", "is not allowed. Use /models")),
    Known(failure_texts.MODEL_WITHOUT_TOOLS, ("does not support tools", "requires a tool-capable target model")),
    Known(
        failure_texts.MODEL_UNREACHABLE,
        (
            "LLM request timed out",
            "LLM idle timeout",
            "LLM request failed: connection refused",
            "LLM request failed: network",
            "LLM request failed: DNS lookup",
            "provider endpoint is unreachable",
            "TLS certificate validation rejected the provider",
        ),
    ),
    Known(
        failure_texts.CHAT_TOO_LONG,
        ("Context overflow", "context length exceeded", "prompt is too long", "Model context window too small"),
    ),
    Known(
        failure_texts.EMPTY_ANSWER,
        ("Agent couldn't generate a response", "No visible reply or pending"),
        r"\(no output\)",
    ),
    Known(
        failure_texts.MODEL_FAILED,
        (
            "Agent failed before reply",
            "This turn ended before a reply",
            "LLM request failed",
            "Something went wrong while processing your",
        ),
        r"all models failed",
        Specificity.GENERAL,
        findings=("agent.no_tool", "agent.no_credentials", "agent.unknown_model", "agent.unlisted_model"),
    ),
)

_GATEWAY = (
    Known(failure_texts.NO_DOCKER, ("Sandbox mode requires Docker", "Sandbox image not found")),
    Known(failure_texts.DISK_FULL, ("because the disk is full", "no space left on device")),
    Known(
        failure_texts.RESTARTING,
        ("gateway starting", "service restart", "Gateway is draining"),
        "",
        Specificity.DESCRIBED,
    ),
    Known(
        failure_texts.UNRESPONSIVE,
        ("gateway closed", "gateway timeout"),
        r"(服务|网关|gateway).{0,8}(无响应|没有?响应|没反应)|(gateway|service).{0,30}(unresponsive|not respond)"
        r"|econnrefused \S{0,20}:18789",
        Specificity.GENERAL,
        findings=("config.",),
    ),
    Known(
        failure_texts.PORT_TAKEN,
        ("another gateway instance is already listening",),
        r"eaddrinuse|gateway already running",
    ),
    Known(failure_texts.PROTOCOL, ("protocol mismatch",)),
    Known(
        failure_texts.UNAUTHORIZED,
        (
            "gateway token mismatch",
            "gateway token missing",
            "gateway token not configured",
            "gateway password mismatch",
            "gateway password missing",
            "gateway password not configured",
        ),
    ),
    Known(failure_texts.LOCKED_OUT, ("too many failed authentication attempts",)),
    Known(
        failure_texts.PAIRING,
        (
            "pairing required",
            "pairing approval required",
            "upgrade approval required",
            "device is not approved yet",
            "must be re-approved",
            "missing scope:",
            "device token scope mismatch",
        ),
        r"scope.upgrade",
    ),
    Known(
        failure_texts.DEVICE_TOKEN,
        (
            "device token mismatch",
            "device token rejected",
            "device identity required",
            "requires device identity",
            "bootstrap token invalid or expired",
            "setup code invalid, expired",
        ),
    ),
    Known(failure_texts.SENDER_PAIRING, ("Pairing code:", "access not configured")),
    Known(
        failure_texts.DATABASE,
        ("Agent database cleanup failed", "Agent database execution admission is closed"),
        r"process owns state-lifecycle",
    ),
)

_CONFIG = (
    Known(
        failure_texts.WORKSPACE_VANISHED,
        ("workspace appears to have disappeared",),
        r"workspace_vanished",
        findings=("agent.workspace_moved",),
    ),
    Known(
        failure_texts.INVALID_CONFIG,
        ("Config invalid", "Invalid config", "Config validation failed", "Legacy config keys detected"),
        r"config is invalid|unrecognized keys?:|invalid input: expected",
        Specificity.GENERAL,
        findings=("config.",),
    ),
    Known(failure_texts.CONFIG_SYNTAX, ("JSON5 parse failed",), r"json5: invalid"),
    Known(
        failure_texts.OWNERSHIP,
        (
            "multi-agent rosters require agents.ownership",
            "must contain at most one default=true entry",
            "cannot be combined with a legacy default=true marker",
        ),
        findings=("config.no_owner", "config.two_owners"),
    ),
    Known(
        failure_texts.ROSTER_SHAPE,
        wording=r"agents: unrecognized keys?: [^:]{0,60}\b(entries|list|ownership)\b",
        findings=("config.",),
    ),
    Known(failure_texts.NO_AGENTS, ("must contain at least one configured agent", "No agents configured")),
    Known(
        failure_texts.NO_OWNER,
        ("has no explicit owner",),
        r"agentselectionrequirederror",
        findings=("channel.", "config.no_owner"),
    ),
    Known(failure_texts.SHARED_AGENT_DIR, ("Duplicate agentDir detected",)),
    Known(failure_texts.START_BLOCKED, ("Gateway start blocked",)),
    Known(failure_texts.MISSING_VARIABLE, ("Missing env var",)),
    Known(
        failure_texts.EDIT_UNDONE,
        ("Config auto-restored from", "Config write rejected", "original saved as .clobbered"),
        findings=("config.",),
    ),
    Known(failure_texts.NEWER_CONFIG, ("Config was last written by a newer", "config was written by version")),
    Known(failure_texts.INSTRUCTIONS_CUT, ("truncating in injected context",), findings=("drift.block_cut",)),
)

_SKILLS = (
    Known(
        failure_texts.SKILL_MISSING,
        ("Skill not found",),
        r"技能.{0,30}(不存在|找不到|没有?加载|加载不|不生效|用不了)|(找不到|看不到|用不了).{0,12}技能"
        r"|skill.{0,40}(not found|(not|n't) (exist|(auto-)?load|show|appear|visible|reflected))"
        r"|unknown skill|n't (see|find).{0,30}skill",
        unless=(failure_texts.PLUGIN_SKILL,),
    ),
    Known(
        failure_texts.SKILL_INVALID,
        (
            "Skipping invalid skill",
            "failed to parse skill",
            "failed to read skill",
            "failed to open skill file",
            "invalid frontmatter",
        ),
        unless=(failure_texts.SKILL_TOO_BIG,),
    ),
    Known(failure_texts.SKILL_LINK, ("Skipping escaped skill path", "Could not resolve skill path")),
    Known(failure_texts.SKILL_TOO_BIG, ("due to oversized SKILL.md",), r"skill\.md.{0,40}exceeds \d+ bytes"),
    Known(failure_texts.TOO_MANY_SKILLS, ("Skills truncated", "truncating discovery", "reached its discovery limit")),
    Known(
        failure_texts.PLUGIN_SKILL,
        (
            "plugin skill path not found",
            "plugin skill name collision",
            "plugin skill SKILL.md is not a regular file",
            "plugin skill skipped because",
            "plugin skill symlink",
        ),
    ),
)

KNOWN_ERRORS = (*_GATES, *_SPAWNING, *_ADDRESSING, *_DELIVERY, *_MODELS, *_GATEWAY, *_CONFIG, *_SKILLS)
