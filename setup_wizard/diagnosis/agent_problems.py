"""Why an agent cannot take a turn, or takes it without its memory."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from linters.base.text import Problem
from linters.base.values import KeyPath, list_at, object_at, text_at, value_at
from linters.openclaw.variables import is_unresolved
from setup_wizard.access.gates import Access
from setup_wizard.access.roster import IMPLICIT_AGENT, Agent, Roster
from setup_wizard.access.workspaces import workspace_of
from setup_wizard.core.messages import install_problem_texts as texts
from setup_wizard.diagnosis.intent import Intent
from setup_wizard.diagnosis.problems import Diagnosis, at_setting, error_if
from setup_wizard.planning.credentials import has_credentials, provider_entry
from setup_wizard.planning.snapshot import Snapshot

# The first words of the providers that some release serves without a declaration.
_BUILT_IN_PROVIDERS = """
    amazon anthropic apple arcee aws azure bedrock byteplus bytedance cerebras chutes claude clawrouter cloudflare codex
    copilot dashscope deepinfra deepseek doubao fireworks gemini github google groq huggingface kilocode kimi litellm
    lmstudio microsoft minimax mistral modelstudio moonshot moonshotai nvidia ollama openai opencode openrouter qianfan
    qwen qwencloud sglang stepfun synthetic tencent together venice vercel vllm volcengine xai xiaomi z z.ai zai
"""
_MEMORY = ("MEMORY.md", "memory.md", "memory")


class LeftMemory(NamedTuple):
    """The workspace that a lone agent would have, which holds a memory and is now nobody's."""

    folder: Path
    agent: Agent
    has_new_memory: bool


def agent_problems(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Diagnosis]:
    config, roster, at_work = snapshot.config, access.roster, set(intent.agents)
    by_model: dict[tuple[KeyPath, str, Problem, bool], list[str]] = defaultdict(list)
    for agent in roster.agents.values():
        for block in access.toolless(agent.id)[:1]:
            yield at_setting(config, block.path, texts.NO_TOOL.fill(agent=agent.label), "error", [agent.id])
        model, path = roster.model(agent), access.setting_path(agent.id, "model")
        if doubt := _doubt_about(snapshot, agent, model):
            is_certain = doubt is texts.UNKNOWN_MODEL and not roster.fallbacks(agent) and _knows_all_providers(snapshot)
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
    if left := left_memory(snapshot, access):
        agent, now = left.agent, snapshot.known_workspace(access, left.agent.id)
        problem = texts.WORKSPACE_MOVED.fill(agent=agent.label, old=left.folder, new=now)
        found = at_setting(config, (*agent.path, "workspace"), problem, error_if(not left.has_new_memory), [agent.id])
        yield found._replace(fixable=not left.has_new_memory)


def left_memory(snapshot: Snapshot, access: Access) -> LeftMemory | None:
    roster = access.roster
    lone = Roster({"agents": {"defaults": roster.defaults}})
    shared = text_at(roster.defaults, "workspace")
    if shared and snapshot.install.folder(shared) is None:
        return None
    folder = workspace_of(snapshot.install, snapshot.release, lone, lone.default)
    if not _has_memory(folder) or any(snapshot.known_workspace(access, agent) == folder for agent in roster.agents):
        return None
    agent = roster.agents.get(IMPLICIT_AGENT, roster.default)
    if text_at(agent.entry, "workspace"):
        return None
    return LeftMemory(folder, agent, _has_memory(snapshot.workspace(access, agent.id)))


def _has_memory(folder: Path) -> bool:
    try:
        return any((folder / name).exists() for name in _MEMORY)
    except OSError:
        return False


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


def _knows_all_providers(snapshot: Snapshot) -> bool:
    """The config declares its providers itself, and no plugin can add one."""
    config = snapshot.config.value
    plugins = object_at(config, "plugins").keys() - {"enabled"} or (snapshot.install.state_dir / "extensions").is_dir()
    may_add = snapshot.install.qclaw or (plugins and value_at(config, "plugins", "enabled") is not False)
    return bool(object_at(config, "models", "providers")) and not may_add
