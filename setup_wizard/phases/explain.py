"""The cause and fix of a pasted error, in terms of this person's config. The text itself is never repeated."""

from setup_wizard.core.errors import InputError, WizardError
from setup_wizard.core.message import Message
from setup_wizard.core.values import Json
from setup_wizard.phases.detect import inspect
from setup_wizard.phases.run import Run
from setup_wizard.planning.findings import channels, presumed_team
from setup_wizard.planning.known_errors import KnownError, errors_in
from setup_wizard.planning.plan import Snapshot
from setup_wizard.planning.refusals import Refusal, send_refusals, spawn_refusals
from setup_wizard.ui.doctor_report import show_refusals
from setup_wizard.ui.messages import setting_value
from setup_wizard.ui.terminal import CAUTION


def explain(run: Run, text: str) -> None:
    matches: list[dict[str, Json]] = run.document.setdefault("matches", [])
    known_errors, terminal = errors_in(text), run.terminal
    if not known_errors:
        raise WizardError("explain.unknown")
    snapshot = None
    try:
        snapshot, _ = inspect(run, run.find_install())
    except InputError as error:
        terminal.tell(Message("explain.no_config", reason=error.message), CAUTION)

    for known in known_errors:
        cause, fix = Message(f"known.{known.code}"), Message(f"known_fix.{known.code}")
        lead, refusals, notes = _in_this_config(snapshot, known) if snapshot else ("", [], [])
        terminal.heading(Message("cause", text=cause))
        terminal.say(Message("fix", text=fix))
        if refusals or notes:
            terminal.say(Message("explain.yours"))
            show_refusals(terminal, lead, refusals)
        if notes:
            terminal.bullets(notes)
        details = [refusal._asdict() for refusal in refusals]
        matches.append({"code": known.code, "cause": cause, "fix": fix, "refusals": details, "notes": notes})


def _in_this_config(snapshot: Snapshot, known: KnownError) -> tuple[str, list[Refusal], list[Message]]:
    access = snapshot.access
    lead, members = presumed_team(snapshot, access)
    if not known.gates:
        return lead, [], _facts(snapshot, known.code, members)
    others = [agent for agent in access.roster.agents if agent != lead]
    every = send_refusals(snapshot.config, access, lead, others) + spawn_refusals(snapshot.config, access, lead, others)
    causes = [refusal for refusal in every if refusal.gate in known.gates]
    notes = [] if causes else [Message("explain.already_open" if others else "found.one_agent", lead=lead)]
    if next_in_line := [refusal.setting for refusal in every if refusal.gate not in (*known.gates, "spawn")]:
        notes.append(Message("explain.also_shut", settings=next_in_line))
    return lead, causes, notes


def _facts(snapshot: Snapshot, code: str, members: list[str]) -> list[Message]:
    roster, record = snapshot.access.roster, snapshot.record
    agents = [roster.agents[member] for member in members]
    if code == "unknown_agent":
        return [Message("explain.roster", agents=[agent.label for agent in roster.agents.values()])]
    if code == "thread":
        return [Message("detect.channels", channels=channels(snapshot.config.value) or Message("detect.webchat_only"))]
    if code == "skill_missing":
        lists = {agent.label: roster.setting(agent, "skills") for agent in agents}
        limited = [
            Message("explain.skills", agent=name, skills=setting_value(names))
            for name, names in lists.items()
            if names is not None
        ]
        return limited or [Message("explain.no_skill_lists")]
    if code == "model_auth":
        return [Message("pair", name=agent.label, value=roster.model(agent) or Message("not_set")) for agent in agents]
    if code in ("invisible", "no_session", "file_missing") and record:
        return [Message("explain.session", agent=agent, key=key) for agent, key in record.sessions.items()]
    if code in ("timeout", "short_timeout", "echo") and record:
        return [Message(f"mode.{record.team.mode}")]
    return [Message("detect.config", files=list(snapshot.config.files))] if code == "invalid_config" else []
