"""A known error or symptom, in terms of one config."""

from collections.abc import Sequence
from typing import NamedTuple

from linters.base.text import LONGEST_LIST, Problem, Text
from linters.base.values import dotted
from setup_wizard.access.tools.catalog import SEND, SPAWN
from setup_wizard.core.finding import Finding
from setup_wizard.explain.config_notes import ONE_AGENT, config_notes
from setup_wizard.explain.context import Context
from setup_wizard.explain.refused_routes import RefusedRoutes
from setup_wizard.explain.symptoms.delegations import NOT_DELEGATING
from setup_wizard.gateway.errors.known import Known

ALREADY_OPEN = Text(
    "The file does not stop {leads} in this way. The error may be older than the file, or come from another agent or "
    "install. `setup-wizard doctor` compares the file with the running gateway.",
    "按现在的文件，{leads} 不会因此被拒绝。这条报错可能发生在修改之前，或者来自别的 Agent、别的安装。"
    "`setup-wizard doctor` 会把文件和正在运行的网关作比较。",
)
ANOTHER_AGENT = Text(
    "This does not stop {leads}, so the error most likely came from an agent named above. Change the setting only if "
    "that agent should hand over tasks too.",
    "{leads} 不受影响，所以报错多半来自上面提到的 Agent。只有当它也需要发任务时，才需要修改这项设置。",
)
NEVER_GIVEN = Text(
    "Whatever the lists say, an agent that another one spawned never has sessions_send, and has no sessions_spawn at "
    "the last step of a chain (here step {depth}). The gateway's HTTP interface gives out neither.",
    "无论名单怎么写，被临时启动的 Agent 都没有 sessions_send；"
    "处在转交的最后一层（这里是第 {depth} 层）时也没有 sessions_spawn。通过网关的 HTTP 接口同样不能使用这两个工具。",
)
ALSO_SHUT = Text("These would refuse it too: {settings}.", "这些设置同样会挡住委派：{settings}。")
CHECKED = Text(
    "These were checked, and show no fault: {topics}. Nothing else was looked at.",
    "已检查这些方面，没有发现问题：{topics}。其他方面没有检查。",
)
# What the doctor's findings with such a code would have been about.
_TOPICS = {
    "config.": Text("known mistakes in the config", "配置里的常见错误"),
    "gate.": Text("the lead's permission to delegate", "主 Agent 的委派权限"),
    "agent.": Text("the agents' models and tools", "各 Agent 的模型和工具"),
    "agent.workspace_": Text("where the workspaces lie", "工作区的位置"),
    "skill.": Text("the installed skills", "已安装的技能"),
    "binding.": Text("the bindings", "绑定（bindings）"),
}


class Explanation(NamedTuple):
    """`agents` are those that the text names.

    `open_for` are the leads that the config lets through, though the error says that a gate is shut.
    """

    cause: Problem
    agents: Sequence[str] = ()
    refusals: Sequence[Finding] = ()
    problems: Sequence[Finding] = ()
    notes: Sequence[Text] = ()
    open_for: Sequence[str] = ()


def explanation_of(context: Context, known: Known) -> Explanation:
    problems = context.problems(known.findings)
    if known.cause is NOT_DELEGATING:
        # What the doctor gives as a warning is an error on a route that the person asks about.
        told = {(found.code, found.agents, found.setting) for found in context.shut_routes}
        problems = context.shut_routes + [
            each for each in problems if (each.code, each.agents, each.setting) not in told
        ]
    notes = config_notes(context, known.cause)
    # Where nobody is meant to delegate, the doctor looks at no gate.
    checked = [code for code in known.findings if code != "gate." or context.intent.links]
    topics = [] if known.quotes or problems else [_TOPICS[code] for code in checked if code in _TOPICS]
    if topics and not any(found.code.startswith(known.findings) for found in context.every_problem):
        notes.append(CHECKED.fill(topics=topics))
    explanation = Explanation(known.cause, context.mentions.agents, (), problems[:LONGEST_LIST], notes[:LONGEST_LIST])
    return _with_refusals(context, known, explanation) if known.gates else explanation


def _with_refusals(context: Context, known: Known, explanation: Explanation) -> Explanation:
    access, notes = context.access, list(explanation.notes)
    if len(access.roster.agents) == 1 and "profile" not in known.gates:
        return explanation._replace(notes=[*notes, ONE_AGENT])
    routes = RefusedRoutes(context.snapshot.config, access, context.intent, known, context.mentions)
    refusals = routes.refusals()[:LONGEST_LIST]
    open_for = [] if any(found.agents[0] in routes.leads for found in refusals) else routes.leads
    if open_for:
        note = ANOTHER_AGENT if refusals else ALREADY_OPEN
        notes.append(note.fill(leads=access.roster.labels(open_for)))
    if open_for and routes.is_about_a_tool and routes.tool in (SEND, SPAWN):
        notes.append(NEVER_GIVEN.fill(depth=access.max_spawn_depth))
    further = (shut for found in refusals for shut in routes.next_in_line(found.agents[0], found.agents[1:]))
    if not open_for and (settings := list(dict.fromkeys(dotted(shut.path) for shut in further))):
        notes.append(ALSO_SHUT.fill(settings=settings))
    return explanation._replace(refusals=refusals, notes=notes, open_for=open_for)
