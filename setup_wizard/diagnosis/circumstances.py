"""What a config says that bears on an error, without being a fault of its own."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from linters.base.text import Problem, Text
from linters.base.values import dotted, value_at
from setup_wizard.access.channels import channels
from setup_wizard.access.gates import PING_PONG, Access
from setup_wizard.access.reach import Ability, reach
from setup_wizard.core.messages import explain_texts as texts
from setup_wizard.core.messages import failure_texts as failures
from setup_wizard.core.messages import refusal_texts as refusals
from setup_wizard.core.messages import symptom_texts as symptoms
from setup_wizard.diagnosis.intent import Intent
from setup_wizard.diagnosis.mentions import Mentions
from setup_wizard.diagnosis.wider import wider_than_needed
from setup_wizard.planning.snapshot import Snapshot


class Case(NamedTuple):
    snapshot: Snapshot
    access: Access
    intent: Intent
    mentions: Mentions

    @property
    def agents(self) -> list[str]:
        """Those that the text names, or else all."""
        return self.mentions.agents or list(self.access.roster.agents)


def circumstances(case: Case, cause: Problem) -> list[Text]:
    return [note for describe, causes in _DESCRIBERS.items() if cause in causes for note in describe(case)]


def _roster(case: Case) -> Iterator[Text]:
    yield texts.ROSTER.fill(agents=case.access.roster.labels(case.access.roster.agents))


def _channels(case: Case) -> Iterator[Text]:
    names = channels(case.access.config)
    yield texts.CHANNELS.fill(channels=names) if names else texts.NO_CHANNELS


def _models(case: Case) -> Iterator[Text]:
    roster, named = case.access.roster, case.mentions.agents
    models = {agent: roster.model(roster.agents[agent]) for agent in case.agents}
    of_provider = {agent: model for agent, model in models.items() if case.mentions.names(model.partition("/")[0])}
    shown = models if named else of_provider or models
    for model in dict.fromkeys(shown.values()):
        users = roster.labels(agent for agent in shown if shown[agent] == model)
        yield (texts.MODEL if model else texts.DEFAULT_MODEL).fill(agents=users, model=model)


def _missing_key(case: Case) -> Iterator[Text]:
    for agent in case.mentions.agents:
        yield texts.HAS_NO_KEY.fill(agent=case.access.roster.agents[agent].label, id=agent)


def _skill_lists(case: Case) -> Iterator[Text]:
    roster = case.access.roster
    lists = {roster.agents[id].label: roster.setting(roster.agents[id], "skills") for id in case.agents}
    limited = {agent: names for agent, names in lists.items() if names is not None}
    for agent, names in limited.items():
        yield (texts.SKILLS if names else texts.NO_SKILLS).fill(agent=agent, skills=names)
    if not limited:
        yield texts.NO_SKILL_LISTS


def _team_sessions(case: Case) -> Iterator[Text]:
    sessions = {agent: key for known in case.snapshot.teams for agent, key in known.sessions.items()}
    for agent in (agent for agent in case.agents if agent in sessions):
        yield texts.SESSION.fill(agent=case.access.roster.agents[agent].label, key=sessions[agent])


def _stranded_results(case: Case) -> Iterator[Text]:
    if keys := case.mentions.spawned_sessions:
        yield texts.RESULT_IS_IN.fill(keys=keys)


def _late_answers(case: Case) -> Iterator[Text]:
    sends = any(link.via == "send" for link in case.intent.links)
    if sends and case.access.release.version and not case.access.release.pushes_results:
        yield texts.LATE_ANSWERS.fill(version=case.access.release.version)


def _echo_limit(case: Case) -> Iterator[Text]:
    if case.access.could_stop_echoes:
        yield texts.ECHOES_ON.fill(setting=dotted(PING_PONG))
    elif case.access.release.has_ping_pong_limit and value_at(case.access.config, *PING_PONG) == 0:
        yield texts.ECHOES_OFF.fill(setting=dotted(PING_PONG))


def _senders(case: Case) -> Iterator[Text]:
    abilities, roster = reach(case.access), case.access.roster
    senders = [agent for agent in roster.agents if Ability(agent, "message") in abilities]
    yield texts.SENDERS.fill(agents=roster.labels(senders)) if len(senders) > 1 else texts.NO_SENDERS


def _readers(case: Case) -> Iterator[Text]:
    yield from wider_than_needed(case.access, case.intent)


def _sandboxed(case: Case) -> Iterator[Text]:
    if agents := list(filter(case.access.sandboxed, case.agents)):
        yield texts.SANDBOXED.fill(agents=case.access.roster.labels(agents))


def _config_files(case: Case) -> Iterator[Text]:
    yield texts.CONFIG_FILES.fill(files=list(case.snapshot.config.files))


def _no_team(case: Case) -> Iterator[Text]:
    if len(case.access.roster.agents) == 1:
        yield texts.ONE_AGENT
    elif not case.snapshot.teams:
        yield texts.NO_TEAM


_DESCRIBERS: dict[Callable[[Case], Iterator[Text]], tuple[Problem, ...]] = {
    _roster: (refusals.UNKNOWN_AGENT, refusals.INVALID_ID, symptoms.AGENTS_GONE),
    _channels: (refusals.THREAD, refusals.NO_CHANNEL, symptoms.WRONG_AGENT),
    _missing_key: (failures.NO_KEY,),
    _models: (
        failures.NO_KEY, failures.KEY_REFUSED, failures.LOGIN_EXPIRED, failures.BILLING, failures.RATE_LIMIT,
        failures.UNKNOWN_MODEL, failures.MODEL_NOT_ALLOWED, failures.MODEL_WITHOUT_TOOLS, failures.MODEL_UNREACHABLE,
        failures.MODEL_FAILED, symptoms.WRONG_MODEL,
    ),
    _skill_lists: (failures.SKILL_MISSING,),
    _team_sessions: (
        refusals.NO_SESSION, refusals.ARCHIVED, refusals.SELF_SEND, symptoms.INVISIBLE, symptoms.FILE_MISSING,
    ),
    _stranded_results: (refusals.ANNOUNCE,),
    _late_answers: (refusals.TIMEOUT, symptoms.SHORT_TIMEOUT, symptoms.NO_REPLY),
    _senders: (symptoms.CYCLE,),
    _echo_limit: (symptoms.ECHO, symptoms.CYCLE),
    _readers: (symptoms.OVERHEARD,),
    _sandboxed: (failures.NO_DOCKER, refusals.OUTSIDE_WORKSPACE, refusals.SPAWN_SANDBOX),
    _config_files: (failures.INVALID_CONFIG, failures.CONFIG_SYNTAX, failures.EDIT_UNDONE),
    _no_team: (symptoms.NOT_DELEGATING,),
}  # fmt: skip
