"""`setup-wizard export`: the teams as an answers file, or as a folder for another install. It changes nothing here."""

from pathlib import Path

from msgspec.structs import replace

from linters.base.atomic import remove_file
from linters.base.errors import LintError
from linters.base.files import read_file, real_path
from linters.base.text import Problem, Text
from linters.base.values import Json, folded
from setup_wizard.access.links import links_of
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.team import Team
from setup_wizard.interview.agent_names import UNKNOWN_TEAM
from setup_wizard.interview.files.answers_file import as_yaml, check_target, file_meant, parse_answers, save_answers
from setup_wizard.interview.files.persona_folders import persona_folders_in
from setup_wizard.interview.files.saved_answers import as_answers
from setup_wizard.interview.files.team_folder import team_folder
from setup_wizard.interview.question import Situation
from setup_wizard.interview.recorded import as_it_is
from setup_wizard.interview.routing import usual_rules, waiting_rules
from setup_wizard.phases.interview import situation
from setup_wizard.phases.run import Run
from setup_wizard.planning.implied import implied_teams
from setup_wizard.planning.intent import written_links
from setup_wizard.store.disk import WRITE_FAILED
from setup_wizard.store.state import read_progress, save_file
from setup_wizard.store.sudo import refuse_overreaching_links
from setup_wizard.store.transaction import reported_as
from setup_wizard.ui.prompter import Prompter
from setup_wizard.ui.terminal import CAUTION
from setup_wizard.workspace.personas import PERSONA_FILES

NOTHING_TO_EXPORT = Problem(
    "No team is recorded for {path}, and no agent in it can hand work to another. Run `setup-wizard` to set one up.",
    "{path} 没有记录团队，里面也没有能互相委派任务的 Agent。请运行 `setup-wizard` 建一个。",
    code="export.no_team",
)
NOT_EXPORTED = Text(
    "Left out, since OpenClaw refuses them today: {links}. `setup-wizard doctor` names the setting behind a refusal.",
    "以下委派目前会被 OpenClaw 拒绝，因此没有导出：{links}。原因可用 `setup-wizard doctor` 查看。",
)


DELETED = Text(
    "Left out, since the config no longer has them: {agents}. A team with no lead or no member is left out too.",
    "这些 Agent 已不在配置里，因此没有导出：{agents}。没有主 Agent 或没有成员的团队也不会导出。",
)
WRITTEN = Text("Written to {path}", "已写入 {path}")
READ_FIRST = Text(
    "The personas are the agents' own files, and may say something personal. Read them before you share the folder.",
    "人设是各 Agent 自己的文件，可能写有私人内容。分享这个文件夹之前请先读一遍。",
)
NOT_OURS = Problem(
    "{path} is no part of an earlier export, so nothing was written. Choose an empty folder.",
    "{path} 不属于之前的导出，因此没有写入任何内容。请选一个空文件夹。",
    code="export.over_other_file",
)


def export(run: Run, output: Path | None, *, is_folder: bool = False) -> dict[str, Json]:
    """A dry run prints what it would have written to `output`."""
    snapshot, named = run.snapshot, output
    output = output and file_meant(output, is_folder)
    check_target(output, snapshot.config)
    at = situation(run, snapshot)
    teams = _recorded(at) if snapshot.teams else _implied(snapshot, run.prompter)
    if not teams:
        raise LintError(NOTHING_TO_EXPORT.fill(path=snapshot.install.config_path))
    chosen = [team for team in teams if run.options.team is None or folded(team.name) == folded(run.options.team)]
    if not chosen:
        raise LintError(UNKNOWN_TEAM.fill(name=run.options.team, known=[team.name for team in teams]))
    answers = _as_answers(at, chosen)
    if output and output != named:
        answers = _with_personas(run, output, answers)
    if output and not run.options.dry_run:
        save_answers(output, answers)
        run.terminal.tell(WRITTEN.fill(path=output))
    else:
        run.terminal.file_content(as_yaml(answers))
    return answers


def _with_personas(run: Run, team_file: Path, plain: dict[str, Json]) -> dict[str, Json]:
    """Writes the personas beside the file, and returns the answers that name them."""
    answers, personas, cautions = team_folder(run.snapshot, plain)
    files = {team_file.parent / name: text.encode() for name, text in personas.items()}
    # A file that the team's old persona had would still travel with it.
    stale = {path.with_name(name) for path in files for name in PERSONA_FILES} - files.keys()
    _refuse_other_files(run.snapshot, team_file, [*files, *stale])
    for caution in cautions:
        run.terminal.tell(caution, CAUTION)
    if files and not run.options.dry_run:
        for path, data in files.items():
            save_file(path, data)
        with reported_as(WRITE_FAILED):
            for path in stale:
                remove_file(path)
        run.terminal.tell(READ_FIRST)
    return answers


def _refuse_other_files(snapshot: Snapshot, team_file: Path, paths: list[Path]) -> None:
    """No backup covers them, and the folder may be one that holds the agents' real workspaces."""
    refuse_overreaching_links(paths)
    data, top = read_file(team_file), real_path(team_file.parent)
    ours = persona_folders_in(parse_answers(team_file, data)) if data else set()
    workspaces = set(map(real_path, snapshot.workspaces.values()))
    for path in paths:
        is_elsewhere = real_path(path) != top / path.parent.name / path.name or real_path(path.parent) in workspaces
        if is_elsewhere or (f"{path.parent.name}/" not in ours and read_file(path) is not None):
            raise LintError(NOT_OURS.fill(path=path))


def _as_answers(at: Situation, teams: list[Team]) -> dict[str, Json]:
    snapshot = at.snapshot
    rules = {known.team.name: known.rules for known in snapshot.teams if known.rules}
    rules |= waiting_rules(at, read_progress(snapshot.install.wizard_dir))
    present = {team.name: usual_rules(at, team, rules) for team in teams if team.name in rules}
    return as_answers(teams, present, snapshot.record.created if snapshot.record else ())


def _recorded(at: Situation) -> list[Team]:
    roster, teams = at.roster, [known.team for known in at.snapshot.teams]
    if deleted := sorted({agent for team in teams for agent in team.agent_ids} - roster.agents.keys()):
        at.prompter.terminal.tell(DELETED.fill(agents=deleted), CAUTION)
    present = (_as_it_is(at, team) for team in teams if team.lead in roster.agents)
    return [team for team in present if team.members]


def _as_it_is(at: Situation, team: Team) -> Team:
    return replace(
        team, members=tuple(as_it_is(at, member) for member in team.members if member.id in at.roster.agents)
    )


def _implied(snapshot: Snapshot, prompter: Prompter) -> list[Team]:
    teams = implied_teams(snapshot)
    kept = set(links_of(teams))
    if left_out := [f"{link.lead} → {link.member}" for link in written_links(snapshot.access) if link not in kept]:
        prompter.terminal.tell(NOT_EXPORTED.fill(links=left_out), CAUTION)
    return teams
