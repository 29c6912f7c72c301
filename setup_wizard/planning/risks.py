"""What a person should know before agreeing to a plan."""

from collections.abc import Iterator

from linters.base.text import Text
from setup_wizard.access.gates import PAIRS, Access
from setup_wizard.core.files import FileChange
from setup_wizard.core.messages import doctor_texts, plan_texts
from setup_wizard.core.team import Team
from setup_wizard.planning.marked_block import is_cut
from setup_wizard.planning.plan import Snapshot, result_folders


def risks_of(snapshot: Snapshot, access: Access, team: Team, files: list[FileChange]) -> Iterator[Text]:
    inside = {team.lead, *team.member_ids}
    yield plan_texts.RISK_MUTUAL
    if outsiders := [agent for agent in access.roster.agents if agent not in inside and access.paired(agent)]:
        yield plan_texts.RISK_OUTSIDERS.fill(agents=outsiders)
    yield plan_texts.RISK_LATER_AGENTS.fill(setting=".".join(PAIRS))
    yield plan_texts.RISK_RELOAD
    yield plan_texts.RISK_ECHOES
    yield plan_texts.RISK_COST
    folders = result_folders(snapshot, access, team)
    if without_files := [member.name for member in team.members if member.id not in folders]:
        yield plan_texts.RISK_NO_FILES.fill(agents=without_files)
    limit = snapshot.notes_limit(access, team.lead)
    notes = {change.path: change.after.decode() for change in files if change.kind == "notes" and change.after}
    yield from (
        doctor_texts.DRIFT_BLOCK_CUT.fill(path=path, limit=limit) for path in notes if is_cut(path, notes[path], limit)
    )
