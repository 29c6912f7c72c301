"""A run's answers in the form of an answers file, for `--save-answers` and for resuming."""

from pathlib import Path

from msgspec.structs import asdict

from linters.base.errors import InputError
from linters.base.files import real_path
from linters.base.values import Json
from setup_wizard.core.messages import answer_texts
from setup_wizard.core.team import Member, Team
from setup_wizard.interview.answers_file import format_answers
from setup_wizard.planning.snapshot import Snapshot
from setup_wizard.store.state import save_file
from setup_wizard.ui.prompter import Prompter

_NOT_ANSWERS = ("members", "name", "via", "isolate", "tell_members", "hand_wired")


def answers_of(prompter: Prompter, snapshot: Snapshot, team: Team, consented: bool) -> dict[str, Json]:
    existing = snapshot.access.roster.agents
    agents = {member.id: _member_answers(member, is_new=member.id not in existing) for member in team.members}
    answers = {key: value for key, value in asdict(team).items() if key not in _NOT_ANSWERS}
    return {"lead": team.lead, "agents": agents, **answers, "widen_visibility": consented} | {
        key: prompter.given(key) for key in ("rules", "reload") if prompter.given(key) is not None
    }


def save_answers(path: Path | None, snapshot: Snapshot, answers: dict[str, Json]) -> None:
    if path:
        if real_path(path) in map(real_path, snapshot.config.files):
            raise InputError(answer_texts.OVER_CONFIG.fill(path=path))
        save_file(path, format_answers(path, answers))


def _member_answers(member: Member, *, is_new: bool) -> dict[str, Json]:
    answers = asdict(member) | {"skills": list(member.skills), "create": is_new}
    unneeded = {"id"} if is_new else {"id", "name", "create"}
    return {key: value for key, value in answers.items() if key not in unneeded}
