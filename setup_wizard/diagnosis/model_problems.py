"""Agents whose model may not answer: it is unknown, or has no key."""

from collections import defaultdict
from collections.abc import Iterator

from linters.base.text import Problem
from linters.base.values import KeyPath, list_at, object_at, text_at
from linters.openclaw.variables import is_unresolved
from setup_wizard.access.gates import Access
from setup_wizard.access.roster import Agent
from setup_wizard.core.messages import install_problem_texts as texts
from setup_wizard.diagnosis.intent import Intent
from setup_wizard.diagnosis.problems import Diagnosis, at_setting, error_if
from setup_wizard.diagnosis.tool_problems import may_have_plugins
from setup_wizard.planning.credentials import has_credentials, provider_entry
from setup_wizard.planning.snapshot import Snapshot

# The first words of the providers that some release serves without a declaration.
_BUILT_IN_PROVIDERS = """
    amazon anthropic apple arcee aws azure bedrock byteplus bytedance cerebras chutes claude clawrouter cloudflare codex
    copilot dashscope deepinfra deepseek doubao fireworks gemini github google groq huggingface kilocode kimi litellm
    lmstudio microsoft minimax mistral modelstudio moonshot moonshotai nvidia ollama openai opencode openrouter qianfan
    qwen qwencloud sglang stepfun synthetic tencent together venice vercel vllm volcengine xai xiaomi z z.ai zai
"""


def model_problems(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Diagnosis]:
    config, roster, at_work = snapshot.config, access.roster, set(intent.agents)
    declares_all = bool(object_at(access.config, "models", "providers")) and not may_have_plugins(snapshot)
    by_model: dict[tuple[KeyPath, str, Problem, bool], list[str]] = defaultdict(list)
    for agent in roster.agents.values():
        model, path = roster.model(agent), access.setting_path(agent.id, "model")
        if doubt := _doubt_about(snapshot, agent, model):
            is_certain = doubt is texts.UNKNOWN_MODEL and not roster.fallbacks(agent) and declares_all
            by_model[path, model, doubt, is_certain and agent.id in at_work].append(agent.id)
        if doubt is not texts.UNKNOWN_MODEL and not has_credentials(snapshot, access, agent.id):
            by_model[path, model, texts.NO_CREDENTIALS, False].append(agent.id)
        chosen = roster.setting(agent, "subagents", "model")
        spawn_model = roster.unaliased(text_at(chosen) or text_at(chosen, "primary"))
        if agent.id in at_work and (doubt := _doubt_about(snapshot, agent, spawn_model)):
            by_model[access.setting_path(agent.id, "subagents", "model"), spawn_model, doubt, False].append(agent.id)
    for (path, model, problem, is_certain), agents in by_model.items():
        problem = problem.fill(
            agents=roster.labels(agents), model=model, provider=model.partition("/")[0], id=agents[0]
        )
        yield at_setting(config, path, problem, error_if(is_certain), agents)


def _doubt_about(snapshot: Snapshot, agent: Agent, model: str) -> Problem | None:
    provider, _, name = model.partition("/")
    if not name or is_unresolved(model):
        return None
    is_built_in = provider.lower().partition("-")[0] in _BUILT_IN_PROVIDERS.split()
    entry = provider_entry(snapshot, agent, provider.lower())
    if is_built_in or entry is None:
        return None if is_built_in else texts.UNKNOWN_MODEL
    # OpenClaw passes a name that is not listed on to the provider, which may well know it.
    listed = [text_at(known, "id").lower() for known in list_at(entry, "models")]
    return texts.UNLISTED_MODEL if listed and not {name.lower(), model.lower()}.intersection(listed) else None
