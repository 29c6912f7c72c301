"""The table of questions, in the order of asking. The prompts, the answers file and the manual all come from it."""

from linters.base.errors import InputError
from linters.base.text import LANGUAGES, Text
from linters.base.values import Json
from setup_wizard.core.messages import answer_texts, question_texts
from setup_wizard.core.team import CONCURRENCY, KINDS, RESULTS
from setup_wizard.interview import member_choices, readers
from setup_wizard.interview.agent_names import existing_agent, members_named
from setup_wizard.interview.question import Question, Situation
from setup_wizard.planning.roles import kind_of
from setup_wizard.ui.prompter import Choice


def section_of(questions: tuple[Question, ...]) -> readers.Reader:
    return readers.section({question.key: question.read for question in questions})


def _others(at: Situation) -> list[Choice]:
    return [Choice(agent.id, agent.label) for agent in at.roster.agents.values() if agent.id != at.answered.get("lead")]


def _accepted(_: Situation, answer: Json) -> Json:
    if not answer:
        raise InputError(answer_texts.ONE_WAY)
    return answer


MEMBER = (
    Question("create", readers.flag, "Creates the agent if the roster lacks it", "It is not created", False),
    Question(
        "name",
        readers.text,
        "The name of an agent that is created",
        "Its id",
        default=lambda at: at.agent.name,
        prompt=Text("{id} is new and will be created. What is its name?", "{id} 还不存在，将会新建。它叫什么名字？"),
        applies=lambda at: at.agent.id not in at.roster.agents,
        check=lambda at, name: at.agent.name if at.agent.id in at.roster.agents else name,
    ),
    Question(
        "role",
        readers.text,
        "Its job, in one sentence",
        "Its name",
        default=lambda at: at.name,
        prompt=Text("What does {name} do, in one sentence?", "用一句话说说，{name} 负责什么？"),
    ),
    Question(
        "kind",
        readers.one_of(KINDS),
        "`writing`, `coding`, `design`, `research` or `general`. It picks the test task",
        "It follows from the role",
        default=lambda at: kind_of(at.answered["role"]),
        prompt=Text("What kind of work is that for {name}?", "{name} 的工作属于哪一类？"),
        kind="one",
        choices=question_texts.KINDS,
    ),
    Question(
        "skills",
        readers.names,
        "Skills to add to its list. Each must be installed and load",
        "Its skills stay as they are",
        default=(),
        kind="many",
        prompt=lambda at: (
            Text(
                "{name} has every skill. Which should the lead count on?",
                "{name} 已拥有全部技能。哪些要特别告诉主 Agent？",
            )
            if member_choices.skill_list(at) is None
            else Text("Which skills should be added to {name}?", "要给 {name} 添加哪些技能？")
        ),
        applies=lambda at: not all(skill.problem for skill in at.inventory.of(at.agent).values()),
        choices=member_choices.skill_choices,
        check=member_choices.checked_skills,
    ),
    Question(
        "replace_skills",
        readers.flag,
        "**Consent** to limit it to `skills`",
        "No",
        default=False,
        prompt=Text(
            "Limit {name} to just these, taking its other skills away?", "让 {name} 只保留这些技能，去掉其余的吗？"
        ),
        kind="flag",
        applies=lambda at: bool(at.answered["skills"]),
        check=lambda at, replace: (
            replace and (bool(at.answered["skills"]) or at.prompter.given(*at.path, "skills") is not None)
        ),
    ),
    Question(
        "vision",
        readers.flag,
        "It must see images, which is checked against its model",
        "No",
        default=False,
        prompt=Text("Must {name} see images?", "{name} 需要看图片吗？"),
        kind="flag",
        check=member_choices.checked_vision,
    ),
    Question(
        "model",
        readers.text,
        "Its model, as `provider/model`",
        "Its model stays as it is",
        default=member_choices.KEEP_MODEL,
        prompt=Text("Which model should {name} use?", "{name} 使用哪个模型？"),
        kind="one",
        applies=lambda at: bool(member_choices.other_models(at, at.answered["vision"])),
        choices=member_choices.model_choices,
        check=member_choices.checked_model,
    ),
)

_ROUTE = readers.section(dict.fromkeys(("task", "agent", "note"), readers.text), required=("task", "agent"))
RULES = (
    Question(
        "routes",
        readers.list_of(_ROUTE),
        "A list of `task`, `agent` and an optional `note`",
        "The recorded ones stay, and a member with none gets one from its role",
    ),
    Question(
        "unmatched", readers.text, "Who takes any other task: `self`, `ask` or a member", "As recorded, else `self`"
    ),
    Question("concurrency", readers.one_of(CONCURRENCY), "`serial` or `parallel`", "As recorded, else `serial`"),
    Question("notes", readers.list_of(readers.text), "More instructions for the lead", "The recorded ones stay"),
)

WHO = (
    Question(
        "lead",
        readers.text,
        "Who delegates",
        "The install's default agent",
        default=lambda at: at.roster.default.id,
        prompt=Text("Which agent leads, and hands out the work?", "哪个是主 Agent，负责分派任务？"),
        kind="one",
        choices=_others,
        applies=lambda at: len(at.roster.agents) > 1,
        check=lambda at, typed: existing_agent(at.roster, typed),
    ),
    Question(
        "agents",
        readers.agents(section_of(MEMBER)),
        "Who is delegated to: ids or names, each with the keys below, or a plain list",
        "It is required",
        prompt=Text("Which agents does it delegate to?", "它可以委派给哪些 Agent？"),
        kind="many",
        choices=_others,
        required=True,
        suggested=lambda at: [choice.value for choice in _others(at)],
        check=lambda at, agents: members_named(at.roster, at.answered["lead"], agents),
    ),
)

HOW = (
    Question(
        "results",
        readers.one_of(RESULTS),
        "Where results show: `lead`, `agent` or `both`",
        "`both`",
        default="both",
        prompt=Text("Where should results show?", "结果显示在哪里？"),
        kind="one",
        choices=question_texts.RESULTS,
    ),
    Question(
        "one_way",
        readers.flag,
        "Accepts that work flows from the lead only. `false` ends the run",
        "Yes",
        default=True,
        prompt=Text("Is one-way delegation all right?", "可以接受单向委派吗？"),
        kind="flag",
        check=_accepted,
    ),
    Question(
        "mode",
        readers.one_of(tuple(question_texts.MODES)),
        "`poll` for a result file, or `wait` for the answer",
        "`poll`",
        default="poll",
        prompt=Text("How should the lead collect results?", "主 Agent 怎样取回结果？"),
        kind="one",
        choices=question_texts.MODES,
    ),
    # Suggested to a person, but a global setting is not changed for a file that does not ask for it.
    Question(
        "stop_echoes",
        readers.flag,
        "Sets `session.agentToAgent.maxPingPongTurns: 0`, on releases that have it",
        "That setting stays as it is",
        default=False,
        prompt=Text(
            "Stop all agents from answering each other's answers (maxPingPongTurns: 0)? It saves model calls.",
            "禁止所有 Agent 互相追着回复（maxPingPongTurns: 0）吗？这样能少花模型调用。",
        ),
        kind="flag",
        suggested=True,
        applies=lambda at: at.snapshot.access.could_stop_echoes,
    ),
    Question(
        "playbooks",
        readers.flag,
        "Installs the [playbooks](playbooks.md) in the lead's workspace",
        "None is installed or removed",
        default=False,
        prompt=Text(
            "Install the playbooks for long tasks and planned work in the lead's workspace?",
            "要在主 Agent 的工作区安装“长任务”和“计划模式”两份工作手册吗？",
        ),
        kind="flag",
    ),
    Question(
        "language",
        readers.one_of(LANGUAGES),
        "`en` or `zh`, for what is written into the workspaces",
        "As recorded, else the run's",
        default=lambda at: at.snapshot.teams[0].team.language if at.snapshot.teams else at.prompter.terminal.language,
    ),
)

RUN = (
    Question("rules", section_of(RULES), "The routing rules, with the keys below", "The recorded ones stay"),
    Question("widen_visibility", readers.flag, "**Consent** to lift any gate that the config shuts explicitly", "No"),
    Question(
        "reload",
        readers.flag,
        "Makes the gateway reload or restart, if it has not taken the change",
        "Yes under `--yes`",
    ),
    Question("resume", readers.flag, "Resumes an unfinished run in place of this file", "No"),
    Question("config", readers.text, "As `--config`", "The config is looked for"),
)


def normal_answers(value: Json) -> dict[str, Json]:
    answers: dict[str, Json] = section_of((*WHO, *HOW, *RUN))({} if value in (None, "") else value, ())
    return answers
