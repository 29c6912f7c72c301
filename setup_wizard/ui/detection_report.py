"""The report of Phase 0: the state, the decisions needed, what is satisfied, and current to target."""

from typing import NamedTuple

from setup_wizard.core.errors import WizardError
from setup_wizard.core.message import Message
from setup_wizard.core.parsing import MEGABYTE
from setup_wizard.core.values import Json, dotted, text_at, value_at
from setup_wizard.planning.access import MESSAGING, PAIRS, SANDBOX_CLAMP, SPAWN, VISIBILITY
from setup_wizard.planning.draft import Change
from setup_wizard.planning.findings import Findings, channels
from setup_wizard.planning.plan import Snapshot
from setup_wizard.planning.roster import Agent, Roster
from setup_wizard.ui.messages import LONGEST_LIST, setting_value
from setup_wizard.ui.terminal import CAUTION, FAINT, GOOD, Terminal

_TOOL_KEYS = ("profile", "allow", "alsoAllow", "deny")
_GATES = (VISIBILITY, MESSAGING, PAIRS, SANDBOX_CLAMP, *(("tools", key) for key in _TOOL_KEYS))


class Detection(NamedTuple):
    """`gateway_answers` is None where no gateway was contacted."""

    snapshot: Snapshot
    python: str
    free_bytes: int
    obstacle: WizardError | None
    gateway_answers: bool | None
    gateway_state: Message
    lead: str
    findings: Findings


def show_detection(terminal: Terminal, detection: Detection) -> None:
    config, findings = detection.snapshot.config.value, detection.findings
    terminal.heading(Message("detect.state"))
    for line in environment_lines(detection):
        terminal.say(line, 1)
    roster = Roster(config)
    terminal.say(Message("detect.agents", count=len(roster.agents)), 1)
    for agent in list(roster.agents.values())[:LONGEST_LIST]:
        terminal.say(_agent_line(roster, agent, detection.lead), 2)
    terminal.say(Message("detect.gates"), 1)
    for path in _GATES:
        if path in (VISIBILITY, MESSAGING, PAIRS) or value_at(config, *path) is not None:
            terminal.say(Message("pair", name=dotted(path), value=setting_value(value_at(config, *path))), 2)

    terminal.heading(Message("detect.decisions"))
    for decision in findings.decisions:
        terminal.bullets([decision.finding], colour=CAUTION)
        terminal.say(Message("detect.suggestion", text=decision.suggestion), 2)
    if not findings.decisions:
        terminal.bullets([])
    terminal.heading(Message("detect.satisfied"))
    terminal.bullets(findings.satisfied, colour=GOOD)
    terminal.heading(Message("detect.changes"))
    show_settings(terminal, findings.changes)
    if findings.changes:
        terminal.say(Message("detect.presumed", lead=detection.lead), 1, FAINT)


def environment_lines(detection: Detection) -> list[Message]:
    snapshot = detection.snapshot
    hint = text_at(snapshot.config.value, "meta", "lastTouchedVersion")
    unknown = Message("detect.release_hint", hint=hint) if hint else Message("detect.release_unknown")
    return [
        Message("pair", name="Python", value=detection.python),
        Message(
            "pair", name="QClaw" if snapshot.install.qclaw else "OpenClaw", value=snapshot.release.version or unknown
        ),
        Message("detect.config", files=list(snapshot.config.files)),
        Message("detect.disk", free=detection.free_bytes // MEGABYTE),
        Message("detect.not_writable" if detection.obstacle else "detect.writable"),
        Message("detect.gateway", state=detection.gateway_state),
        Message("detect.channels", channels=channels(snapshot.config.value) or Message("detect.webchat_only")),
    ]


def show_settings(terminal: Terminal, changes: list[Change]) -> None:
    lines = [
        Message(
            "change.merged" if _is_merge(change) else "change",
            setting=dotted(change.path),
            before=setting_value(change.before),
            after=setting_value(change.after),
        )
        for change in changes
    ]
    terminal.bullets(lines)


def settings_document(changes: list[Change]) -> list[dict[str, Json]]:
    return [{"path": dotted(change.path), "current": change.before, "target": change.after} for change in changes]


def detection_document(detection: Detection) -> dict[str, Json]:
    snapshot, findings = detection.snapshot, detection.findings
    config, roster = snapshot.config.value, Roster(snapshot.config.value)
    agents = [
        {"id": agent.id, "name": agent.name}
        | {"allow_agents": roster.setting(agent, *SPAWN), "skills": roster.setting(agent, "skills")}
        for agent in roster.agents.values()
    ]
    return {
        "python": detection.python,
        "openclaw": snapshot.release.version,
        "config": str(snapshot.install.config_path),
        "free_bytes": detection.free_bytes,
        "writable": detection.obstacle is None,
        "gateway_answers": detection.gateway_answers,
        "channels": channels(config),
        "lead": detection.lead,
        "agents": agents,
        "gates": {dotted(path): value_at(config, *path) for path in _GATES},
        "decisions": [decision._asdict() for decision in findings.decisions],
        "satisfied": findings.satisfied,
        "changes": settings_document(findings.changes),
    }


def _is_merge(change: Change) -> bool:
    start = change.before or change.inherited
    return isinstance(change.after, list) and bool(start) and set(start) <= set(change.after)


def _agent_line(roster: Roster, agent: Agent, lead: str) -> Message:
    skills = roster.setting(agent, "skills")
    return Message(
        "detect.agent",
        agent=Message("detect.lead", agent=agent.label) if agent.id == lead else agent.label,
        spawn=setting_value(roster.setting(agent, *SPAWN)),
        skills=Message("detect.all_skills") if skills is None else setting_value(skills),
    )
