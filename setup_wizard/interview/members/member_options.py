"""The role, skills and models that a member can be given, and why one cannot."""

import difflib

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.openclaw.releases import EVER_BUNDLED
from setup_wizard.access.models.declared import could_exist, known_models, sees_images
from setup_wizard.interview.members.skill_groups import GROUPS, SUGGESTED, group_of
from setup_wizard.interview.question import Situation
from setup_wizard.ui.prompt import Choice
from setup_wizard.ui.terminal import NOT_SET, NOTHING, PAIR
from setup_wizard.workspace.roles import kind_of
from setup_wizard.workspace.stated_roles import stated_role

SKILL_GROUPS = {
    "basics": Text("Basics", "基础"),
    "search": Text("Search", "搜索"),
    "documents": Text("Documents", "文档"),
    "creative": Text("Creative", "创作"),
    "communication": Text("Communication", "通信"),
    "knowledge": Text("Knowledge and cloud documents", "知识库与云文档"),
    "information": Text("Information", "信息"),
    "tools": Text("Tools", "工具"),
    "other": Text("Other", "其他"),
}
SKILLS_GROUP = Text("-- {group}", "-- {group}")
SKILLS_SUGGESTED_GROUP = Text("-- {group} (suggested for this role)", "-- {group}（适合这个职能）")
SKILLS_NOT_INSTALLED = Problem(
    "The skill {skill} is not installed for {name}. Install it first, or choose from: {known}.",
    "{name} 没有安装技能 {skill}。请先安装，或从这些里选：{known}。",
    code="skills.not_installed",
)
SKILLS_WILL_NOT_LOAD = Problem(
    "The skill {skill} will not load for {name}: {reason}. `skill-lint` shows how to mend it.",
    "{name} 无法加载技能 {skill}：{reason}。`skill-lint` 会告诉你怎么修。",
    code="skills.will_not_load",
)
SKILLS_NOT_READY = Text(
    "The skill {skill} is kept from {name} until it has: {lacks}.",
    "技能 {skill} 还需要 {lacks}，在此之前 {name} 用不了它。",
)
SKILLS_UNSEEN = Text(
    "The skill {skill} for {name} was not seen on this machine.", "在本机没有看到 {name} 的技能 {skill}。"
)
MODELS_KEEP = Text("Keep {model}", "保持不变（{model}）")
MODELS_UNKNOWN = Problem(
    "The model {model} for {name} is not one that this config has. Write provider/model; it declares: {known}.",
    "配置里没有给 {name} 指定的模型 {model}。请写成 provider/model；已声明的有：{known}。",
    code="models.unknown",
)
MODELS_BLIND = Problem(
    "{name} must see images (vision), but {model} does not declare `image` among its inputs. Models that do: {known}.",
    "{name} 需要看图片（vision），但 {model} 声明的输入里没有 `image`。支持图片的模型：{known}。",
    code="models.blind",
)
MODELS_VISION_UNKNOWN = Text(
    "The config does not declare the model of {name}, so whether it sees images was not checked.",
    "配置里没有声明 {name} 的模型，因此没能确认它能否看图片。",
)


KEEP_MODEL = "-"
_SUMMARY_CHARACTERS = 40


def known_role(at: Situation) -> str:
    """The one that it has in another team, else the one that its own files state, else its name."""
    recorded = (member.role for known in at.snapshot.teams for member in known.team.members if member.id == at.agent.id)
    is_new = at.agent.id in at.new_agents
    return next(recorded, "") or ("" if is_new else stated_role(at.snapshot, at.agent.id)) or at.name


def usual_kind(at: Situation) -> str:
    """One that only followed from the role follows a new role."""
    was_chosen = at.recorded and at.recorded.kind != kind_of(at.recorded.role)
    return at.recorded.kind if at.recorded and was_chosen else kind_of(at.answered["role"])


def skill_choices(at: Situation) -> list[Choice]:
    """Those that work and that it lacks, so none for an agent that has every skill. Earlier picks stay on offer."""
    current, earlier = at.roster.setting(at.agent, "skills"), at.earlier.get("skills", ())
    if current is None:
        return []
    usable = [skill for skill in at.inventory.of(at.agent).values() if not (skill.problem or skill.lacks)]
    if all(skill.name in current for skill in usable):
        return []
    offered = sorted(skill for skill in usable if skill.name not in current or skill.name in earlier)
    suited, choices = SUGGESTED[at.answered["kind"]], []
    for group in sorted(GROUPS, key=lambda group: group not in suited):
        if skills := [skill for skill in offered if group_of(skill.name, skill.description) == group]:
            heading = SKILLS_SUGGESTED_GROUP if group in suited else SKILLS_GROUP
            choices.append(Choice(None, heading.fill(group=SKILL_GROUPS[group])))
            choices += [
                Choice(skill.name, PAIR.fill(name=skill.name, value=skill.description[:_SUMMARY_CHARACTERS]))
                for skill in skills
            ]
    return choices


def has_picked_skills(at: Situation) -> bool:
    """In this run, as opposed to having them on record."""
    return at.prompter.given(*at.path, "skills") is not None or bool(at.prompter.typed.get(at.key("skills")))


def is_still_limited(at: Situation) -> bool:
    """The consent was for one list of skills, and does not pass to another."""
    return bool(at.recorded and at.recorded.replace_skills and set(at.recorded.skills) == set(at.answered["skills"]))


def checked_skills(at: Situation, names: list[str] | tuple[str, ...]) -> tuple[str, ...]:
    """Those that were recorded are not looked for again."""
    if names is at.earlier.get("skills"):
        return tuple(names)
    return tuple(dict.fromkeys(_checked_skill(at, name) for name in names))


def _checked_skill(at: Situation, typed: str) -> str:
    installed = at.inventory.of(at.agent)
    skill = installed.get(typed) or next((s for s in installed.values() if s.name.lower() == typed.lower()), None)
    if skill and skill.problem:
        raise LintError(SKILLS_WILL_NOT_LOAD.fill(skill=skill.name, name=at.name, reason=skill.problem))
    if skill and skill.lacks:
        at.warnings.append(SKILLS_NOT_READY.fill(skill=skill.name, name=at.name, lacks=skill.lacks))
    if skill:
        return skill.name
    if typed in (at.roster.setting(at.agent, "skills") or ()) or (
        typed in EVER_BUNDLED and not at.inventory.sees_bundled
    ):
        at.warnings.append(SKILLS_UNSEEN.fill(skill=typed, name=at.name))
        return typed
    near = difflib.get_close_matches(typed, installed) or sorted(installed) or NOTHING
    raise LintError(SKILLS_NOT_INSTALLED.fill(skill=typed, name=at.name, known=near))


def other_models(at: Situation, vision: bool) -> list[str]:
    config = at.snapshot.config.value
    able = (name for name in known_models(config) if not (vision and sees_images(config, name) is False))
    return [name for name in able if name != at.roster.model(at.agent)]


def model_choices(at: Situation) -> list[Choice]:
    keep = MODELS_KEEP.fill(model=at.roster.model(at.agent) or NOT_SET)
    return [Choice(KEEP_MODEL, keep), *(Choice(name, name) for name in other_models(at, at.answered["vision"]))]


def checked_vision(at: Situation, vision: bool) -> bool:
    """With no other model to pick, a person is told at this question, which they can still answer otherwise."""
    if vision and at.prompter.will_ask(*at.path, "model") and not other_models(at, vision):
        _refuse_blind(at, at.roster.model(at.agent))
    return vision


def checked_model(at: Situation, typed: str) -> str:
    config = at.snapshot.config.value
    known = known_models(config)
    chosen = "" if typed == KEEP_MODEL else next((name for name in known if name.lower() == typed.lower()), typed)
    model = at.roster.unaliased(chosen) or at.roster.model(at.agent)
    if chosen and not could_exist(config, model):
        raise LintError(MODELS_UNKNOWN.fill(model=typed, name=at.name, known=known or NOTHING))
    if at.answered["vision"]:
        _refuse_blind(at, model)
        if sees_images(config, model) is None:
            at.warnings.append(MODELS_VISION_UNKNOWN.fill(name=at.name))
    return chosen or (at.recorded.model if at.recorded else "")


def _refuse_blind(at: Situation, model: str) -> None:
    config = at.snapshot.config.value
    if sees_images(config, model) is False:
        able = [name for name in known_models(config) if sees_images(config, name)] or NOTHING
        raise LintError(MODELS_BLIND.fill(model=model, name=at.name, known=able))
