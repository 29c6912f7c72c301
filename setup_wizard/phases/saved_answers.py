"""A run's answers in the form of an answers file, for `--save-answers` and for resuming."""

from setup_wizard.core.errors import InputError
from setup_wizard.core.team import Member
from setup_wizard.core.values import Json
from setup_wizard.phases.interview import Interview
from setup_wizard.phases.run import Run
from setup_wizard.planning.plan import Snapshot
from setup_wizard.store.reading import real_path
from setup_wizard.store.state import save_file
from setup_wizard.ui.answers_file import format_answers


def answers_of(run: Run, snapshot: Snapshot, interview: Interview) -> dict[str, Json]:
    team, existing = interview.team, snapshot.access.roster.agents
    agents = {member.id: _member_answers(member, is_new=member.id not in existing) for member in team.members}
    answers = {key: value for key, value in team._asdict().items() if key != "members"}
    return {"lead": team.lead, "agents": agents, **answers, "widen_visibility": interview.consented} | {
        key: run.prompter.given(key) for key in ("rules", "reload") if run.prompter.given(key) is not None
    }


def save_answers(run: Run, snapshot: Snapshot, answers: dict[str, Json]) -> None:
    if path := run.options.save_answers:
        if real_path(path) in map(real_path, snapshot.config.files):
            raise InputError("answers.over_config", path=path)
        save_file(path, format_answers(path, answers))


def _member_answers(member: Member, *, is_new: bool) -> dict[str, Json]:
    answers = member._asdict() | {"skills": list(member.skills), "create": is_new}
    unneeded = {"id"} if is_new else {"id", "name", "create"}
    return {key: value for key, value in answers.items() if key not in unneeded}
