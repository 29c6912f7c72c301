"""The questions about one member of the team: role, skills, model and vision."""

import difflib
from collections.abc import Callable, Sequence

from linters.base.errors import InputError
from linters.base.text import Text
from linters.openclaw.releases import EVER_BUNDLED
from setup_wizard.access.models import could_exist, known_models, sees_images
from setup_wizard.access.roster import Agent
from setup_wizard.core.messages import common_texts, question_texts
from setup_wizard.core.team import Member
from setup_wizard.gateway.connection import Connection
from setup_wizard.interview.skill_groups import GROUPS, SUGGESTED, group_of
from setup_wizard.interview.skill_inventory import AvailableSkill, SkillInventory
from setup_wizard.planning.plan import Snapshot
from setup_wizard.planning.roles import kind_of
from setup_wizard.ui.prompter import Choice, Prompter, Question, named_choices

_KEEP = "-"


class MemberQuestions:
    def __init__(self, prompter: Prompter, connection: Connection, snapshot: Snapshot) -> None:
        self._prompter, self._terminal = prompter, prompter.terminal
        self._config, self._roster = snapshot.config.value, snapshot.access.roster
        self._inventory = SkillInventory(connection, snapshot, prompter.terminal.language)
        self.warnings: list[Text] = []

    def ask(self, agent_id: str, earlier: Member | None) -> Member:
        agent = self._roster.agents.get(agent_id) or self._ask_about_new_agent(agent_id)
        key, name = ("agents", agent_id), agent.name
        role = self._prompter.ask(
            Question((*key, "role"), question_texts.ASK_ROLE.fill(name=name), "text", earlier.role if earlier else name)
        )
        usual_kind = earlier.kind if earlier and earlier.role == role else kind_of(role)
        kind = self._prompter.ask(
            Question(
                (*key, "kind"),
                question_texts.ASK_KIND.fill(name=name),
                "one",
                usual_kind,
                named_choices(question_texts.KINDS),
            )
        )
        skills, replace = self._ask_skills(agent, kind, earlier.skills if earlier else ())
        model, vision = self._ask_model(agent, earlier.vision if earlier else False)
        return Member(agent_id, name, role, kind, skills, replace, model, vision)

    def _ask_about_new_agent(self, agent_id: str) -> Agent:
        question = Question(("agents", agent_id, "name"), question_texts.ASK_NAME.fill(id=agent_id), "text", agent_id)
        return Agent(agent_id, (), {"name": self._prompter.ask(question)})

    def _ask_skills(self, agent: Agent, kind: str, earlier: tuple[str, ...]) -> tuple[tuple[str, ...], bool]:
        key = ("agents", agent.id)
        asking = self._prompter.will_ask(*key, "skills")
        if not asking and self._prompter.given(*key, "skills") is None:
            return earlier, False
        installed, current = self._inventory.of(agent), self._roster.setting(agent, "skills")
        if asking and all(skill.problem for skill in installed.values()):
            self._terminal.tell(question_texts.SKILLS_NONE_FOUND.fill(name=agent.name))
            return earlier, False

        def checked(names: list[str]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(self._checked_skill(agent, name, installed, current or ()) for name in names))

        text = (question_texts.ASK_SKILLS_ALL if current is None else question_texts.ASK_SKILLS).fill(name=agent.name)
        choices = _skill_choices(installed, kind, current or ()) if asking else []
        skills = self._prompter.ask(Question((*key, "skills"), text, "many", earlier, choices, checked))
        if asking and not skills:
            return (), False
        text = question_texts.ASK_REPLACE_SKILLS.fill(name=agent.name)
        return skills, self._prompter.ask(Question((*key, "replace_skills"), text, "flag", False))

    def _checked_skill(
        self, agent: Agent, typed: str, installed: dict[str, AvailableSkill], current: Sequence[str]
    ) -> str:
        skill = installed.get(typed) or next((s for s in installed.values() if s.name.lower() == typed.lower()), None)
        if skill and skill.problem:
            raise InputError(
                question_texts.SKILLS_WILL_NOT_LOAD.fill(skill=skill.name, name=agent.name, reason=skill.problem)
            )
        if skill and skill.lacks:
            self.warnings.append(
                question_texts.SKILLS_NOT_READY.fill(skill=skill.name, name=agent.name, lacks=skill.lacks)
            )
        if skill:
            return skill.name
        if typed in current or (typed in EVER_BUNDLED and not self._inventory.sees_bundled):
            self.warnings.append(question_texts.SKILLS_UNSEEN.fill(skill=typed, name=agent.name))
            return typed
        near = difflib.get_close_matches(typed, installed) or sorted(installed) or common_texts.NOTHING
        raise InputError(question_texts.SKILLS_NOT_INSTALLED.fill(skill=typed, name=agent.name, known=near))

    def _ask_model(self, agent: Agent, needed_vision: bool) -> tuple[str, bool]:
        key, current = ("agents", agent.id), self._roster.model(agent)
        question = Question((*key, "vision"), question_texts.ASK_VISION.fill(name=agent.name), "flag", needed_vision)
        vision, known = self._prompter.ask(question), known_models(self._config)

        def checked(typed: str) -> str:
            chosen = "" if typed == _KEEP else next((name for name in known if name.lower() == typed.lower()), typed)
            model = self._roster.unaliased(chosen) or current
            if chosen and not could_exist(self._config, model):
                raise InputError(
                    question_texts.MODELS_UNKNOWN.fill(
                        model=typed, name=agent.name, known=known or common_texts.NOTHING
                    )
                )
            if vision and sees_images(self._config, model) is False:
                able = [name for name in known if sees_images(self._config, name)] or common_texts.NOTHING
                raise InputError(question_texts.MODELS_BLIND.fill(model=model, name=agent.name, known=able))
            if vision and sees_images(self._config, model) is None:
                self.warnings.append(question_texts.MODELS_VISION_UNKNOWN.fill(name=agent.name))
            return chosen

        others = [
            name for name in known if name != current and not (vision and sees_images(self._config, name) is False)
        ]
        if self._prompter.will_ask(*key, "model") and not others:
            return self._only_model(checked, agent, vision)
        choices = [
            Choice(_KEEP, question_texts.MODELS_KEEP.fill(model=current or common_texts.NOT_SET)),
            *map(Choice, others, others),
        ]
        text = question_texts.ASK_MODEL.fill(name=agent.name)
        return self._prompter.ask(Question((*key, "model"), text, "one", _KEEP, choices, checked)), vision

    def _only_model(self, checked: Callable[[str], str], agent: Agent, vision: bool) -> tuple[str, bool]:
        """With no other model to pick, a person is told and asked again instead of losing their answers."""
        try:
            return checked(_KEEP), vision
        except InputError as error:
            self._terminal.tell(error.text)
            return self._ask_model(agent, False)


def _skill_choices(installed: dict[str, AvailableSkill], kind: str, current: Sequence[str]) -> list[Choice]:
    groups = {skill.name: group_of(skill.name, skill.description) for skill in installed.values()}
    choices = []
    for group in sorted(GROUPS, key=lambda group: group not in SUGGESTED[kind]):
        skills = [installed[name] for name in sorted(installed) if groups[name] == group]
        if skills:
            heading = question_texts.SKILLS_SUGGESTED_GROUP if group in SUGGESTED[kind] else question_texts.SKILLS_GROUP
            choices.append(Choice(None, heading.fill(group=question_texts.SKILL_GROUPS[group])))
        for skill in skills:
            key = (
                question_texts.SKILLS_HAS
                if skill.name in current
                else question_texts.SKILLS_LACKS
                if skill.lacks
                else question_texts.SKILLS_CHOICE
            )
            label = key.fill(skill=skill.name, about=skill.description[:50], lacks=skill.lacks)
            choices.append(
                Choice(skill.name, label, skill.problem and question_texts.SKILLS_BROKEN.fill(reason=skill.problem))
            )
    return choices
