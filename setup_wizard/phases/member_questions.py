"""The questions about one member of the team: role, skills, model and vision."""

import difflib
from collections.abc import Callable, Sequence

from setup_wizard.core.errors import InputError
from setup_wizard.core.message import Message
from setup_wizard.core.team import KINDS, Member
from setup_wizard.phases.run import Run
from setup_wizard.phases.skill_inventory import Skill, SkillInventory
from setup_wizard.planning.models import could_exist, known_models, sees_images
from setup_wizard.planning.plan import Snapshot
from setup_wizard.planning.roles import kind_of
from setup_wizard.planning.roster import Agent
from setup_wizard.planning.skill_groups import GROUPS, SUGGESTED, USUALLY_BUNDLED, group_of
from setup_wizard.ui.prompter import Choice, Question, named_choices

_KEEP = "-"


class MemberQuestions:
    def __init__(self, run: Run, snapshot: Snapshot) -> None:
        self._prompter, self._terminal = run.prompter, run.terminal
        self._config, self._roster = snapshot.config.value, snapshot.access.roster
        self._inventory = SkillInventory(run, snapshot)
        self.warnings: list[Message] = []

    def ask(self, agent_id: str, earlier: Member | None) -> Member:
        agent = self._roster.agents.get(agent_id) or self._ask_about_new_agent(agent_id)
        key, name = ("agents", agent_id), agent.name
        role = self._prompter.ask(
            Question((*key, "role"), Message("ask.role", name=name), "text", earlier.role if earlier else name)
        )
        usual_kind = earlier.kind if earlier and earlier.role == role else kind_of(role)
        kind = self._prompter.ask(
            Question((*key, "kind"), Message("ask.kind", name=name), "one", usual_kind, named_choices("kind", KINDS))
        )
        skills, replace = self._ask_skills(agent, kind, earlier.skills if earlier else ())
        model, vision = self._ask_model(agent, earlier.vision if earlier else False)
        return Member(agent_id, name, role, kind, skills, replace, model, vision)

    def _ask_about_new_agent(self, agent_id: str) -> Agent:
        question = Question(("agents", agent_id, "name"), Message("ask.name", id=agent_id), "text", agent_id)
        return Agent(agent_id, (), {"name": self._prompter.ask(question)})

    def _ask_skills(self, agent: Agent, kind: str, earlier: tuple[str, ...]) -> tuple[tuple[str, ...], bool]:
        key = ("agents", agent.id)
        asking = self._prompter.will_ask(*key, "skills")
        if not asking and self._prompter.given(*key, "skills") is None:
            return earlier, False
        installed, current = self._inventory.of(agent), self._roster.setting(agent, "skills")
        if asking and all(skill.problem for skill in installed.values()):
            self._terminal.tell(Message("skills.none_found", name=agent.name))
            return earlier, False

        def checked(names: list[str]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(self._checked_skill(agent, name, installed, current or ()) for name in names))

        text = Message("ask.skills_all" if current is None else "ask.skills", name=agent.name)
        choices = _skill_choices(installed, kind, current or ()) if asking else []
        skills = self._prompter.ask(Question((*key, "skills"), text, "many", earlier, choices, checked))
        if asking and not skills:
            return (), False
        text = Message("ask.replace_skills", name=agent.name)
        return skills, self._prompter.ask(Question((*key, "replace_skills"), text, "flag", False))

    def _checked_skill(self, agent: Agent, typed: str, installed: dict[str, Skill], current: Sequence[str]) -> str:
        skill = installed.get(typed) or next((s for s in installed.values() if s.name.lower() == typed.lower()), None)
        if skill and skill.problem:
            raise InputError("skills.will_not_load", skill=skill.name, name=agent.name, reason=skill.problem)
        if skill and skill.lacks:
            self.warnings.append(Message("skills.not_ready", skill=skill.name, name=agent.name, lacks=skill.lacks))
        if skill:
            return skill.name
        if typed in current or (typed in USUALLY_BUNDLED and not self._inventory.sees_bundled):
            self.warnings.append(Message("skills.unseen", skill=typed, name=agent.name))
            return typed
        near = difflib.get_close_matches(typed, installed) or sorted(installed) or Message("nothing")
        raise InputError("skills.not_installed", skill=typed, name=agent.name, known=near)

    def _ask_model(self, agent: Agent, needed_vision: bool) -> tuple[str, bool]:
        key, current = ("agents", agent.id), self._roster.model(agent)
        question = Question((*key, "vision"), Message("ask.vision", name=agent.name), "flag", needed_vision)
        vision, known = self._prompter.ask(question), known_models(self._config)

        def checked(typed: str) -> str:
            chosen = "" if typed == _KEEP else next((name for name in known if name.lower() == typed.lower()), typed)
            model = self._roster.unaliased(chosen) or current
            if chosen and not could_exist(self._config, model):
                raise InputError("models.unknown", model=typed, name=agent.name, known=known or Message("nothing"))
            if vision and sees_images(self._config, model) is False:
                able = [name for name in known if sees_images(self._config, name)] or Message("nothing")
                raise InputError("models.blind", model=model, name=agent.name, known=able)
            if vision and sees_images(self._config, model) is None:
                self.warnings.append(Message("models.vision_unknown", name=agent.name))
            return chosen

        others = [
            name for name in known if name != current and not (vision and sees_images(self._config, name) is False)
        ]
        if self._prompter.will_ask(*key, "model") and not others:
            return self._only_model(checked, agent, vision)
        choices = [
            Choice(_KEEP, Message("models.keep", model=current or Message("not_set"))),
            *map(Choice, others, others),
        ]
        text = Message("ask.model", name=agent.name)
        return self._prompter.ask(Question((*key, "model"), text, "one", _KEEP, choices, checked)), vision

    def _only_model(self, checked: Callable[[str], str], agent: Agent, vision: bool) -> tuple[str, bool]:
        """With no other model to pick, a person is told and asked again instead of losing their answers."""
        try:
            return checked(_KEEP), vision
        except InputError as error:
            self._terminal.tell(error.message)
            return self._ask_model(agent, False)


def _skill_choices(installed: dict[str, Skill], kind: str, current: Sequence[str]) -> list[Choice]:
    groups = {skill.name: group_of(skill.name, skill.description) for skill in installed.values()}
    choices = []
    for group in sorted(GROUPS, key=lambda group: group not in SUGGESTED[kind]):
        skills = [installed[name] for name in sorted(installed) if groups[name] == group]
        if skills:
            heading = "skills.suggested_group" if group in SUGGESTED[kind] else "skills.group"
            choices.append(Choice(None, Message(heading, group=Message(f"group.{group}"))))
        for skill in skills:
            key = "skills.has" if skill.name in current else "skills.lacks" if skill.lacks else "skills.choice"
            label = Message(key, skill=skill.name, about=skill.description[:50], lacks=skill.lacks)
            choices.append(Choice(skill.name, label, skill.problem and Message("skills.broken", reason=skill.problem)))
    return choices
