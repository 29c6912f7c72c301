"""Skills that a person installed or listed, and that their agent does not get."""

from collections import defaultdict
from collections.abc import Iterator

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.openclaw.skills.eligibility import UNMET
from linters.openclaw.skills.visibility import NOT_LOADED, OVER_BUDGET, SkillStatus
from setup_wizard.access.gates import Access
from setup_wizard.access.skills import ELSEWHERE, NO_TOOL, NOT_INSTALLED, WILDCARD, InstalledSkills
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.finding import Finding, at_setting, caused_by, error_if
from setup_wizard.doctor.check import check
from setup_wizard.planning.intent import Intent

WILDCARD_LIST = Problem(
    '"*" is no wildcard in {setting}: it matches no skill, so {agents} can see only those that the list names in full.',
    '{setting} 里的 "*" 不是通配符，它匹配不到任何技能，所以 {agents} 只能看到列表里写明全名的技能。',
    Text(
        "Remove {setting}, or put the skills' names in it. An agent with no list, own or in agents.defaults, sees all.",
        "请删掉 {setting}，或在里面逐个写出技能名。自己和 agents.defaults 里都没有列表的 Agent 能看到全部技能。",
    ),
    code="skill.wildcard",
)
HIDDEN = Text("Hidden from {agents}: {skills}. For each, {why}.", "{agents} 用不上技能 {skills}：{why}。")
ONE_HIDDEN = Text("The skill {skills} is hidden from {agents}: {why}.", "{agents} 用不上技能 {skills}：{why}。")

# The other causes are somebody's choice, and only `show` tells of them.
_ACCIDENTS = {cause.code for cause in (NOT_LOADED, UNMET, OVER_BUDGET, ELSEWHERE, NOT_INSTALLED, NO_TOOL)}
_CERTAIN = (NOT_LOADED.code, ELSEWHERE.code)
_SET_ASIDE = ("nested-skill", "hidden-folder")


@check()
def wildcard_lists(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    users = defaultdict(list)
    for agent in access.roster.agents.values():
        if WILDCARD in map(str.strip, access.roster.setting(agent, "skills") or ()):
            users[access.setting_path(agent.id, "skills")].append(agent.id)
    for path, agents in users.items():
        yield at_setting(
            snapshot.config, path, WILDCARD_LIST.fill(agents=access.roster.labels(agents)), "error", agents
        )


@check()
def hidden_skills(snapshot: Snapshot, access: Access, intent: Intent) -> Iterator[Finding]:
    """Agents that miss the same skills for the same cause are named together."""
    try:
        installed = InstalledSkills(snapshot)
    except LintError as error:
        yield Finding(error.text)
        return
    alike: dict[tuple[str, tuple[str, ...], bool], tuple[SkillStatus, list[str]]] = {}
    for agent in access.roster.agents:
        listed = installed.list_of(agent)
        if listed or not all(skill.shipped for skill in installed.on_disk(access.roster.agents[agent])):
            for why, statuses in _accidents(installed.of(agent), listed.names if listed else None).items():
                names = tuple(dict.fromkeys(status.skill.name for status in statuses))
                alike.setdefault((why, names, bool(listed)), (statuses[0], []))[1].append(agent)
    for (_, names, is_listed), ((skill, cause, _), agents) in alike.items():
        assert cause
        problem = caused_by(HIDDEN if len(names) > 1 else ONE_HIDDEN, cause)
        problem = problem.fill(agents=access.roster.labels(agents), skills=names, why=cause)
        severity = error_if(is_listed and cause.code in _CERTAIN)
        if cause.code in (ELSEWHERE.code, NOT_INSTALLED.code):
            yield at_setting(snapshot.config, access.setting_path(agents[0], "skills"), problem, severity, agents)
        else:
            yield Finding(problem, severity, tuple(agents), place=skill.path)


def _accidents(statuses: list[SkillStatus], listed: list[str] | None) -> dict[str, list[SkillStatus]]:
    """By cause. Without a list, the skills that an agent is meant to have are those that the person installed."""
    seen, found = {status.skill.name for status in statuses if not status.skill.loss}, defaultdict(list)
    for status in statuses:
        skill, cause, _ = status
        is_meant = not skill.shipped if listed is None else skill.name in listed
        is_spare = skill.loss and (skill.name in seen or (listed is None and skill.loss.rule in _SET_ASIDE))
        if cause and cause.code in _ACCIDENTS and is_meant and not is_spare:
            found[cause.render("en")].append(status)
    return found
