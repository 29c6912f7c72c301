"""The table of questions, in the order of asking. The prompts, the answers file and the manual all come from it."""

from linters.base.errors import LintError
from linters.base.text import LANGUAGES, Problem, Text
from linters.base.values import Json, folded
from setup_wizard.access.sight import sight_between_people
from setup_wizard.core.team import CONCURRENCY, DEFAULT_TEAM, KINDS, MODES, RESULTS, UNMATCHED, VIAS
from setup_wizard.interview import readers, route_dialogue
from setup_wizard.interview.agent_names import existing_agent, member_of, members_named
from setup_wizard.interview.members import chat_options, identity, member_options
from setup_wizard.interview.members.member_picker import agent_choices, pick_members
from setup_wizard.interview.question import Question, Situation
from setup_wizard.interview.recommendation import can_spawn
from setup_wizard.ui.prompt import named_choices
from setup_wizard.ui.team_picture import CONCURRENCY_LABELS, RESULTS_LABELS, UNMATCHED_LABELS

BESIDE_TEAMS = Problem(
    "The answers have `teams`, and beside it {keys}. Move those under the team that they are for.",
    "答案里有 `teams`，旁边又写了 {keys}。请把它们移到所属的团队下面。",
    code="answers.beside_teams",
)
KIND_LABELS = {
    "writing": Text("Writing", "写作"),
    "coding": Text("Coding", "编程"),
    "design": Text("Design", "设计"),
    "research": Text("Research", "搜索研究"),
    "general": Text("General", "通用"),
}
MODE_LABELS = {
    "auto": Text("In the best way that this OpenClaw has", "用你的 OpenClaw 支持的最佳方式"),
    "poll": Text("It looks for them every few minutes: good for long tasks", "每隔几分钟去取一次：适合耗时的任务"),
    "wait": Text("It waits for them: quicker, but a slow task may be missed", "当场等：更快，但太慢的任务可能等不到"),
}
ASK_WAY = Text("How should work be handed over?", "任务怎么交给成员？")
WAYS = {
    "spawn": Text(
        "A fresh start each time: a member does not remember earlier tasks", "每次单独启动：成员不记得之前的任务"
    ),
    "send": Text(
        "One lasting chat for each member: it remembers, but agents must be allowed to see other chats",
        "每个成员一个固定对话：它记得之前的任务，但要允许 Agent 查看别的对话",
    ),
}
SENDS_WITHOUT_READING = Text(
    "One lasting chat for each member: it remembers, and the lead may message it",
    "每个成员一个固定对话：它记得之前的任务，主 Agent 可以给它发消息",
)


def ways(at: Situation) -> dict[str, Text]:
    return WAYS | {"send": SENDS_WITHOUT_READING} if at.snapshot.release.has_send_list else WAYS


def section_of(questions: tuple[Question, ...]) -> readers.Reader:
    return readers.section({question.key: question.read for question in questions})


def _sends(at: Situation) -> bool:
    return bool(at.answered["via"] == "send")


MEMBER = (
    Question("create", readers.flag, "Creates the agent if the roster lacks it", "It is not created", False),
    Question(
        "name",
        readers.text,
        "Its name. An agent that exists is renamed, and keeps its id",
        "Its name stays, or is the one under which it stands",
        check=identity.checked_name,
    ),
    Question(
        "persona",
        identity.read_persona,
        "A folder beside this file with the [persona](sharing.md) of an agent that is created. It means `create`",
        "None",
        check=identity.checked_persona,
    ),
    Question(
        "role",
        readers.text,
        "Its job, in one sentence",
        "The one that it has in another team or that its own files state, else its name",
        default=member_options.known_role,
        basic=True,
        prompt=Text(
            "What is {name}'s job?\nOne sentence, such as: writes articles.",
            "{name} 负责什么？\n一句话就行，比如：写文章。",
        ),
    ),
    Question(
        "kind",
        readers.one_of(KINDS),
        "`writing`, `coding`, `design`, `research` or `general`. It picks the test task",
        "It follows from the role",
        default=member_options.usual_kind,
        kind="one",
        choices=KIND_LABELS,
        prompt=Text(
            "What kind of work is that?\nIt decides {name}'s test task.",
            "这属于哪一类工作？\n它决定给 {name} 出什么测试题。",
        ),
    ),
    Question(
        "skills",
        readers.names,
        "Skills to add to its list. Each must be installed and load",
        "Its skills stay as they are",
        default=(),
        kind="many",
        prompt=Text("Which skills should {name} gain?", "要给 {name} 增加哪些技能？"),
        applies=lambda at: bool(member_options.skill_choices(at)),
        choices=member_options.skill_choices,
        check=member_options.checked_skills,
    ),
    Question(
        "replace_skills",
        readers.flag,
        "**Consent** to limit it to `skills`",
        "No. A recorded consent lasts only while `skills` is the same",
        default=member_options.is_still_limited,
        kind="flag",
        applies=member_options.has_picked_skills,
        prompt=Text(
            "Limit {name} to just these, taking its other skills away?", "让 {name} 只保留这些技能，去掉其余的吗？"
        ),
        check=lambda at, replace: (
            replace and (member_options.has_picked_skills(at) or member_options.is_still_limited(at))
        ),
    ),
    Question(
        "vision",
        readers.flag,
        "It must see images, which is checked against its model",
        "No",
        default=False,
        kind="flag",
        check=member_options.checked_vision,
        prompt=Text("Must {name} be able to look at pictures?", "{name} 需要看图片吗？"),
    ),
    Question(
        "model",
        readers.text,
        "Its model, as `provider/model`",
        "Its model stays as it is",
        default=member_options.KEEP_MODEL,
        kind="one",
        prompt=Text("Which AI model should {name} use?", "{name} 使用哪个 AI 模型？"),
        applies=lambda at: bool(member_options.other_models(at, at.answered["vision"])),
        choices=member_options.model_choices,
        check=member_options.checked_model,
    ),
    Question(
        "timeout",
        readers.seconds,
        "The [seconds that one task may take](routes.md#files-and-time). `0` takes the limit away",
        "No limit of its own",
        default=lambda at: at.recorded.timeout if at.recorded else 0,
    ),
    Question(
        "chats",
        chat_options.read_chats,
        "[Where people talk to it directly](chats.md): a list of `channel`, with an optional `account` and `group`",
        "Its chats stay as they are. `[]` gives them back",
        default=lambda at: at.recorded.chats if at.recorded else (),
        dialogue=chat_options.ask_chats,
        check=chat_options.checked_chats,
    ),
)
NEW_LEAD = tuple(question for question in MEMBER if question.key in ("name", "persona", "vision", "model"))

_ROUTE_KEYS: dict[str, readers.Reader] = {
    **dict.fromkeys(("task", "agent", "note", "review"), readers.text),
    "then": readers.names,
    "examples": readers.list_of(readers.text),
}
_ROUTE = readers.section(_ROUTE_KEYS, required=("task", "agent"))
RULES = (
    Question(
        "routes",
        readers.list_of(_ROUTE),
        "A list of `task` and `agent`, each with an optional `note`, [`review`, `then` and `examples`](routes.md)",
        "Each member that joins gets one from its role",
        dialogue=route_dialogue.ask_routes,
        check=lambda at, rows: [route_dialogue.checked_route(at, row) for row in rows or at.earlier["routes"]],
    ),
    Question(
        "unmatched",
        readers.text,
        "Who takes any other task: `self`, `ask` or a member",
        "`self`",
        kind="one",
        prompt=Text("What about a task that matches none of these?", "都对不上的任务怎么办？"),
        choices=lambda at: [*named_choices(UNMATCHED_LABELS), *route_dialogue.member_choices(at)],
        check=lambda at, who: (
            folded(who) if folded(who) in UNMATCHED else member_of(at.answered["team"], who, at.key("unmatched"))
        ),
    ),
    Question(
        "concurrency",
        readers.one_of(CONCURRENCY),
        "`serial` or `parallel`",
        "`serial`",
        kind="one",
        prompt=Text("What about several tasks at once?", "同时有多个任务时怎么办？"),
        choices=CONCURRENCY_LABELS,
    ),
    Question(
        "notes",
        readers.list_of(readers.text),
        "More instructions for the lead. `[]` clears them",
        "None",
        dialogue=route_dialogue.ask_notes,
    ),
)

LEAD = Question(
    "lead",
    readers.text,
    "Who delegates",
    "The install's default agent",
    default=lambda at: at.snapshot.access.roster.default.id,
    kind="one",
    basic=True,
    choices=lambda at: agent_choices(at, []),
    prompt=Text(
        "Which agent is the lead?\nYou talk to it, and it hands out the work.",
        "谁来当主 Agent？\n你只需要和它聊天，由它把任务分给别人。",
    ),
    applies=lambda at: len(at.roster.agents) > 1,
    check=lambda at, typed: existing_agent(at.roster, typed),
)
AGENTS = Question(
    "agents",
    readers.agents(section_of(MEMBER)),
    "Who is delegated to: ids or names, each with the keys below, or a plain list",
    "It is required for a new team",
    basic=True,
    dialogue=pick_members,
    check=members_named,
)

HOW = (
    Question(
        "via",
        readers.one_of(VIAS),
        "`spawn` a fresh run for each task, or `send` to a lasting session of each member",
        "`spawn`",
        default="spawn",
        basic=lambda at: at.prompter.is_guided and not can_spawn(at),
        kind="one",
        choices=ways,
        prompt=ASK_WAY,
    ),
    Question(
        "mode",
        readers.one_of(MODES),
        "Means `via: send`, unless `via` is given: `poll` for a result file, `wait` for the answer, or `auto`, "
        "which takes pushed results where the release has them",
        "`poll`",
        default="poll",
        kind="one",
        choices=MODE_LABELS,
        applies=_sends,
        prompt=Text("How should the lead get the results?", "主 Agent 怎样拿到结果？"),
    ),
    Question(
        "isolate",
        readers.flag,
        "Takes the session tools from members, and from outsiders that the change would let see more",
        "Yes for a team that sends",
        default=_sends,
        kind="flag",
        prompt=Text(
            "Stop the others from reading other chats or messaging each other?",
            "禁止其他 Agent 查看别的对话、互相发消息吗？",
        ),
    ),
    Question(
        "private_chats",
        readers.flag,
        "[Keeps the people in a chat app from reading one another](teams.md#keeping-people-apart), where they could",
        "Yes",
        default=True,
        kind="flag",
        applies=lambda at: bool(sight_between_people(at.snapshot.access)),
        prompt=Text(
            "People who talk to your agents can ask for each other's chats. Stop that?",
            "和你的 Agent 聊天的人，现在可以问出彼此的对话。要禁止吗？",
        ),
    ),
    Question(
        "tell_members",
        readers.flag,
        "Puts each member's role into its own workspace. Always so for an agent that the wizard creates",
        "Yes",
        default=True,
        kind="flag",
        prompt=Text(
            "Add a short note about its job to each member's instructions?", "在每个成员的工作说明里写明它的职责吗？"
        ),
    ),
    Question(
        "results",
        readers.one_of(RESULTS),
        "Where results show: `lead`, `agent` or `both`",
        "`both`",
        default="both",
        kind="one",
        choices=RESULTS_LABELS,
        applies=_sends,
        prompt=Text("Where do you want to read the results?", "你想在哪里看结果？"),
    ),
    Question(
        "stop_echoes",
        readers.flag,
        "Sets `session.agentToAgent.maxPingPongTurns: 0`, on releases that have it",
        "It is not set",
        default=False,
        kind="flag",
        applies=lambda at: _sends(at) and at.snapshot.access.could_stop_echoes,
        prompt=Text(
            "Stop all agents from replying to each other's replies?\nThat chatter costs money.",
            "禁止所有 Agent 你一句我一句地互相回复吗？\n这种闲聊很费钱。",
        ),
    ),
    Question(
        "shared_folder",
        readers.flag,
        "Gives the team [one folder](routes.md#files-and-time) in which it hands files on",
        "No",
        default=False,
    ),
    Question(
        "playbooks",
        readers.flag,
        "Installs the [playbooks](playbooks.md) in the lead's workspace. `false` removes none",
        "No",
        default=False,
        kind="flag",
        prompt=Text(
            "Give the lead two guides, for long tasks and for planning before it acts?",
            "给主 Agent 装两份工作手册（做长任务、先计划再动手）吗？",
        ),
    ),
    Question(
        "language",
        readers.one_of(LANGUAGES),
        "`en` or `zh`, for what is written into the workspaces",
        "The run's",
        default=lambda at: at.prompter.given("language") or at.prompter.terminal.language,
    ),
    Question(
        "hand_wired",
        readers.flag,
        "The team is recorded and tested, but no notes are written for it. `export` sets it, and `false` ends it",
        "No",
        False,
    ),
)

TEAM = (
    Question(
        "team",
        readers.team_name,
        "The team's name. A run changes this team, and leaves the others",
        "`--team`, else `default`",
    ),
    LEAD,
    Question(
        "new_lead",
        section_of(NEW_LEAD),
        "Creates the lead if the roster lacks it, with a `name`, `persona`, `vision` and `model` as an agent has them",
        "It is not created",
    ),
    AGENTS,
    *HOW,
    Question("rules", section_of(RULES), "The routing rules, with the keys below", "Each has its default"),
)

RUN = (
    Question(
        "teams",
        readers.teams(section_of(TEAM[1:])),
        "Several teams, each under its name with the keys of a team",
        "The file is one team",
    ),
    Question(
        "widen_visibility",
        readers.flag,
        "**Consent** to let an agent or a person see a chat, or to lift a gate that you shut",
        "No",
    ),
    Question(
        "reload",
        readers.flag,
        "Lets the wizard reload the gateway and restart its chat apps, or the gateway itself",
        "Yes; the gateway itself only under `--yes`",
    ),
    Question("resume", readers.flag, "Resumes an unfinished run in place of this file", "No"),
    Question("config", readers.text, "As `--config`", "The config is looked for"),
    Question(
        "schema", readers.text, "Ignored, so that the output of `export --json` is an answers file", "Nothing changes"
    ),
)


KEYS = (*(question.key for question in (*TEAM, *MEMBER, *RULES, *RUN)), *_ROUTE_KEYS)


def sections_by_team(answers: dict[str, Json]) -> dict[str, dict[str, Json]]:
    """Answers in their normal form are one team's, or have several under `teams`."""
    return dict(answers.get("teams") or {answers.get("team", DEFAULT_TEAM): answers})


def normal_answers(value: Json) -> dict[str, Json]:
    if isinstance(value, dict) and value.get("one_way") in (True, "true"):
        # Stored answers may hold this key, which never had another usable value.
        value = {key: answer for key, answer in value.items() if key != "one_way"}
    answers: dict[str, Json] = section_of((*TEAM, *RUN))({} if value in (None, "") else value, ())
    beside = [question.key for question in TEAM if question.key in answers and question.key != "language"]
    if "teams" in answers and beside:
        raise LintError(BESIDE_TEAMS.fill(keys=beside))
    return answers
