"""The cause and fix of a pasted error, in terms of this person's config. The text itself is never repeated."""

from linters.base.errors import InputError
from linters.base.text import Text
from setup_wizard.access.channels import channels
from setup_wizard.access.tool_catalog import SEND, SPAWN
from setup_wizard.core.messages import common_texts, detect_texts, explain_texts, question_texts
from setup_wizard.core.options import Options
from setup_wizard.diagnosis.findings import presumed_team
from setup_wizard.diagnosis.known import Known
from setup_wizard.diagnosis.recognition import recognised_in
from setup_wizard.diagnosis.refusals import Refusal, refusals_of
from setup_wizard.diagnosis.reports import Explanation
from setup_wizard.gateway.connection import Connection
from setup_wizard.phases.detect import find_install, inspect
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.ui.prompter import Prompter
from setup_wizard.ui.terminal import CAUTION, setting_value


def explain(options: Options, prompter: Prompter, connection: Connection, text: str) -> list[Explanation]:
    known_errors = recognised_in(text)
    try:
        snapshot = (
            inspect(connection, find_install(options, prompter), options.openclaw_version)[0] if known_errors else None
        )
    except InputError as error:
        snapshot = None
        prompter.terminal.tell(explain_texts.NO_CONFIG.fill(reason=error.text), CAUTION)
    return [
        Explanation(known.cause, *(_in_this_config(snapshot, known) if snapshot else ("", [], [])))
        for known in known_errors
    ]


def _in_this_config(snapshot: Snapshot, known: Known) -> tuple[str, list[Refusal], list[Text]]:
    access = snapshot.access
    lead, members = presumed_team(snapshot, access)
    if not known.gates:
        return lead, [], _facts(snapshot, known.cause.code, members)
    others = [agent for agent in access.roster.agents if agent != lead]
    every = [found for tool in (SEND, SPAWN) for found in refusals_of(snapshot.config, access, lead, others, tool)]
    causes = [refusal for refusal in every if refusal.gate in known.gates]
    notes = [] if causes else [(explain_texts.ALREADY_OPEN if others else detect_texts.FOUND_ONE_AGENT).fill(lead=lead)]
    if next_in_line := [refusal.setting for refusal in every if refusal.gate not in (*known.gates, "spawn")]:
        notes.append(explain_texts.ALSO_SHUT.fill(settings=next_in_line))
    return lead, causes, notes


def _facts(snapshot: Snapshot, code: str, members: list[str]) -> list[Text]:
    roster, record = snapshot.access.roster, next(iter(snapshot.teams), None)
    agents = [roster.agents[member] for member in members]
    if code == "unknown_agent":
        return [explain_texts.ROSTER.fill(agents=[agent.label for agent in roster.agents.values()])]
    if code == "thread":
        return [detect_texts.CHANNELS.fill(channels=channels(snapshot.config.value) or detect_texts.WEBCHAT_ONLY)]
    if code == "skill_missing":
        lists = {agent.label: roster.setting(agent, "skills") for agent in agents}
        limited = [
            explain_texts.SKILLS.fill(agent=name, skills=setting_value(names))
            for name, names in lists.items()
            if names is not None
        ]
        return limited or [explain_texts.NO_SKILL_LISTS]
    if code == "model_auth":
        return [
            common_texts.PAIR.fill(name=agent.label, value=roster.model(agent) or common_texts.NOT_SET)
            for agent in agents
        ]
    if code in ("invisible", "no_session", "file_missing") and record:
        return [explain_texts.SESSION.fill(agent=agent, key=key) for agent, key in record.sessions.items()]
    if code in ("timeout", "short_timeout", "echo") and record:
        return [question_texts.MODES[record.team.mode]]
    return [detect_texts.CONFIG.fill(files=list(snapshot.config.files))] if code == "invalid_config" else []
