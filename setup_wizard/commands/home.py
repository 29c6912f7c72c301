"""`setup-wizard` with no command: it resumes a run, offers what can be done with a team, or sets up the first."""

import contextlib

from linters.base.text import Text
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.commands.membership import end_team, remove_agent
from setup_wizard.commands.restore import Wanted, restore
from setup_wizard.commands.result import RunResult
from setup_wizard.commands.setup import set_up
from setup_wizard.commands.test import prove_recorded
from setup_wizard.core.team import Progress
from setup_wizard.interview.agent_names import teams_meant
from setup_wizard.interview.files.saved_answers import without_hand_changes
from setup_wizard.interview.purpose import Purpose
from setup_wizard.interview.questions import normal_answers
from setup_wizard.phases.detect import begin
from setup_wizard.phases.interview import situation
from setup_wizard.phases.run import Run
from setup_wizard.planning.consent import shut_since_setup
from setup_wizard.store.state import read_progress
from setup_wizard.ui.detection_report import Detection
from setup_wizard.ui.prompt import Choice, Prompt, named_choices
from setup_wizard.ui.prompter import GoBack
from setup_wizard.ui.team_picture import name_of, picture

ASK_RESUME = Text("The last run did not finish. Go on from where it stopped?", "上次的设置还没做完，要接着做吗？")
RESUMING = Text("Resuming the unfinished run, with its answers.", "沿用上次的回答，继续未完成的运行。")
ASK_PURPOSE = Text("What would you like to do?", "你想做什么？")
PURPOSES = {
    "routes": Text("Change which tasks go to whom", "修改哪类任务交给谁"),
    "roles": Text("Change a member's job", "修改某个成员的职责"),
    "add-agent": Text("Add an agent to the team", "往团队里加一个 Agent"),
    "remove-agent": Text("Take an agent out of the team", "把一个 Agent 移出团队"),
    "way": Text("Change how work is handed over", "修改任务的交接方式"),
    "rename": Text("Rename an agent", "给 Agent 改名字"),
    "set-up": Text("Change the lead, skills or AI models", "更换主 Agent、技能或 AI 模型"),
    "new-team": Text("Start another team", "再建一个团队"),
    "end-team": Text("End a team", "解散团队"),
    "test": Text("Test that it still works", "测试团队是否还能正常工作"),
    "undo": Text("Undo an earlier change", "撤销之前的改动"),
    "quit": Text("Nothing, thank you", "什么都不做，退出"),
}
ASK_WHO_LEAVES = Text("Who leaves the team? The agent itself is kept.", "把谁移出团队？Agent 本身会保留。")
IN_ONE_LINE = Text("{lead} --> {names}", "{lead} --> {names}")
MORE_TEAMS = Text("... `setup-wizard export` lists every team.", "……完整名单可用 `setup-wizard export` 查看。")


def open_wizard(run: Run) -> RunResult:
    result = RunResult()
    with result.keeping_error():
        detection = begin(run)
        unfinished = read_progress(detection.snapshot.install.wizard_dir)
        names = [known.team.name.lower() for known in detection.snapshot.teams]
        purpose = Purpose(team=run.options.team)
        if unfinished and _resumes(run, detection.snapshot, unfinished):
            purpose = Purpose("add-agent" if unfinished.newcomer else "set-up", None, unfinished.newcomer, resumed=True)
        elif run.prompter.is_guided and names and (run.options.team or names[0]).lower() in names:
            return _from_the_menu(run, detection)
        set_up(run, detection, purpose, result)
    return result


def _resumes(run: Run, snapshot: Snapshot, unfinished: Progress) -> bool:
    """A new answers file starts a new run, unless it asks to resume."""
    prompter = run.prompter
    wanted = prompter.given("resume")
    if wanted is None:
        asking = prompter.will_ask("resume")
        wanted = prompter.prompt(Prompt(ASK_RESUME, "flag", True)) if asking else not run.options.answers
    if wanted:
        answers = without_hand_changes(situation(run, snapshot), unfinished.answers)
        # That run's consent was not for what has been shut since.
        if shut_since_setup(snapshot):
            answers["widen_visibility"] = prompter.given("widen_visibility")
        prompter.answers, prompter.assume_defaults = normal_answers(answers), True
        run.terminal.tell(RESUMING)
    return bool(wanted)


def _from_the_menu(run: Run, detection: Detection) -> RunResult:
    snapshot, prompter = detection.snapshot, run.prompter
    teams = [known.team for known in teams_meant(snapshot, run.options.team)]
    lines = list(picture(snapshot.access.roster, teams))
    rows = max(prompter.room - len(PURPOSES), 2)
    if len(lines) > rows:
        roster = snapshot.access.roster
        lines = [
            IN_ONE_LINE.fill(lead=name_of(roster, team.lead), names=roster.names(team.member_ids)) for team in teams
        ]
    intro = lines if len(lines) <= rows else [*lines[: rows - 1], MORE_TEAMS]
    members = {member.id: member.name for team in teams for member in team.members}
    who_leaves = Prompt(ASK_WHO_LEAVES, "one", None, [Choice(*pair) for pair in members.items()])
    while True:
        prompter.begin_anew(can_leave=False)
        kind = prompter.prompt(Prompt(ASK_PURPOSE, "one", None, named_choices(PURPOSES), intro=intro))
        prompter.begin_anew(can_leave=True)
        with contextlib.suppress(GoBack):
            if kind == "remove-agent":
                result = remove_agent(run, prompter.dialogue(lambda: prompter.prompt(who_leaves)))
            elif kind == "end-team":
                result = end_team(run)
            elif kind == "test":
                result = prove_recorded(run, ())
            elif kind == "undo":
                restored = restore(run, Wanted())
                result = RunResult(restored.backup, restored.error)
            else:
                result = RunResult()
                with result.keeping_error():
                    if kind != "quit":
                        set_up(run, detection, Purpose(kind, run.options.team), result)
            if not isinstance(result.error, GoBack):
                return result
