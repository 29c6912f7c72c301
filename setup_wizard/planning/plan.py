"""The plan: what the checklist shows is what gets written.

Every plan ends in `_plan`, which names each change of access, and refuses to move an agent or to show anybody a chat
without consent.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from linters.base.values import Json
from setup_wizard.access.gates import Access
from setup_wizard.access.roster import Roster
from setup_wizard.access.sight import sight_gained
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.config_edit import file_changes
from setup_wizard.core.files import FileChange
from setup_wizard.core.finding import Finding
from setup_wizard.core.team import Member, Record, Team
from setup_wizard.planning import records
from setup_wizard.planning.agents import members
from setup_wizard.planning.agents.claws import leave_claws_alone
from setup_wizard.planning.agents.losses import refuse_losses
from setup_wizard.planning.agents.ownership import pin_marked_default
from setup_wizard.planning.chats.own_chats import chat_risks, earlier_owners, settle_chats
from setup_wizard.planning.chats.private_chats import make_chats_private, risks_between_people
from setup_wizard.planning.chats.sight_consent import NoConsentError, guard_new_agents, guard_spawned_runs
from setup_wizard.planning.consent import needing_consent
from setup_wizard.planning.draft import Change, Draft
from setup_wizard.planning.drift import with_agreed_settings
from setup_wizard.planning.gates.chains import refuse_unworkable
from setup_wizard.planning.gates.guards import bystanders, keep_guards, keep_pair_list, only_narrow
from setup_wizard.planning.gates.needs import TeamNeeds, needs_of, teams_to_open
from setup_wizard.planning.gates.wiring import has_dropped_echo_limit, rewire
from setup_wizard.planning.risks import team_risks, work_risks
from setup_wizard.planning.risks.access_risks import access_changes
from setup_wizard.planning.risks.runtime_risks import open_codex_chats, runtime_risks
from setup_wizard.workspace.files import identity_files, shared_folder_files
from setup_wizard.workspace.personas import renamed_identities


class Request(NamedTuple):
    """One team of a run. With a newcomer, the other members' skills and models are left as they now are.

    `names` are those that the answers give, by id. `new_lead` describes a lead that is to be created.
    """

    team: Team
    newcomer: str | None = None
    lead_skills: tuple[str, ...] = ()
    names: tuple[tuple[str, str], ...] = ()
    new_lead: Member | None = None


class Plan(NamedTuple):
    """All that a run writes: `files` in Phase 4, and `later_files` in Phase 6 if the tests pass.

    `record` is the one that Phase 4 writes, and None once no team is left. `emptied_folders` go if nothing is
    left in them.
    """

    settings: list[Change]
    files: list[FileChange]
    config: dict[str, Json]
    record: Record | None
    risks: list[Finding]
    later_files: tuple[FileChange, ...] = ()
    emptied_folders: tuple[Path, ...] = ()

    @property
    def all_files(self) -> list[FileChange]:
        return [*self.files, *self.later_files]


def plan_teams(snapshot: Snapshot, requests: Sequence[Request], *, consent: bool = False) -> Plan:
    """A team that no request names keeps the access that it has, and is given only what a new chain takes."""
    draft, teams = Draft.of(snapshot.access), [request.team for request in requests]
    before = draft.access()
    members.complete_roster(draft, snapshot.install, teams)
    roster, names = Roster(draft.config), dict(pair for request in requests for pair in request.names)
    for agent, name in names.items():
        members.give_name(draft, roster.agents[agent], name)
    for team, newcomer, lead_skills, _, new_lead in requests:
        members.give_model(draft, roster, roster.agents[team.lead], new_lead.model if new_lead else "")
        for member in (member for member in team.members if newcomer in (None, member.id)):
            members.give_model(draft, roster, roster.agents[member.id], member.model)
            members.give_skills(draft, roster, roster.agents[member.id], member.skills, replace=member.replace_skills)
        members.give_skills(draft, roster, roster.agents[team.lead], lead_skills)

    record = records.with_names(records.with_teams(snapshot.record or Record(()), teams), names)
    created = [agent for agent in roster.agents if agent in record.created or agent not in before.roster.agents]
    asked = [member for request in requests for member in request.team.members if request.newcomer in (None, member.id)]
    record = settle_chats(draft, replace(record, created=tuple(created)), asked)
    return _opened(snapshot, draft, before, record, requests, consent=consent, accepts_added=True)


def plan_repair(snapshot: Snapshot, draft: Draft | None = None, *, reopen: bool = False) -> Plan:
    """The recorded teams on today's config and release, without the agents that were deleted.

    `draft` holds the caller's own repairs. `reopen` is the person's consent, without which a shut gate stays shut.
    """
    draft = draft or Draft.of(snapshot.access)
    before = draft.access()
    teams = []
    for team in (recorded.team for recorded in snapshot.teams):
        gone = {agent for agent in team.agent_ids if agent not in before.roster.agents}
        present = records.without_members(team, set(team.member_ids) if team.lead in gone else gone)
        teams.append(replace(present, stop_echoes=team.stop_echoes and not has_dropped_echo_limit(snapshot.release)))
    record = settle_chats(draft, records.with_teams(snapshot.record or Record(()), teams))
    is_free = reopen or not needing_consent(snapshot, [recorded.team for recorded in snapshot.teams])
    requests = [Request(team) for team in teams if team.members] if is_free else []
    return _opened(snapshot, draft, before, record, requests, consent=reopen)


def plan_removal(
    snapshot: Snapshot, agents: Sequence[str], team_name: str | None = None, *, consent: bool = False
) -> Plan:
    """Takes the agents out of the named team, or of all. No agent gains any access by it.

    Only a chat that goes back to another agent can need `consent`.
    """
    draft = Draft.of(snapshot.access)
    before = draft.access()
    teams = [known.team for known in snapshot.teams if set(agents).intersection(known.team.member_ids)]
    left = [team for team in teams if team_name in (None, team.name)]
    record = records.with_teams(snapshot.record or Record(()), [records.without_members(t, agents) for t in left])
    chats, record = record.chats, settle_chats(draft, record)
    grants = rewire(draft, snapshot.grants, needs_of([known.team for known in record.teams], before.roster))
    record = replace(record, grants=grants, former=tuple(other for other in record.former if other not in agents))
    risks = [*keep_pair_list(draft, before), *only_narrow(draft, before), *guard_spawned_runs(draft, before)]
    if record.chats != chats:
        concerned = [*left, *(known.team for known in record.teams)]
        risks += make_chats_private(draft, before, [TeamNeeds(team, asked=False) for team in concerned])
    risks += [risk for agent in agents for risk in team_risks.still_open(draft.access(), record, left, agent)]
    return _plan(snapshot, draft, before, record, risks, (), consent=consent)


def _opened(
    snapshot: Snapshot,
    draft: Draft,
    before: Access,
    record: Record,
    requests: Sequence[Request],
    *,
    consent: bool = False,
    accepts_added: bool = False,
) -> Plan:
    today = draft.access()
    earlier, recorded = [known.team for known in snapshot.teams], [known.team for known in record.teams]
    asked = teams_to_open(earlier, recorded, today.roster, [request.team.name for request in requests])
    needs = needs_of(recorded, today.roster, asked)
    refuse_unworkable(today, needs)
    record = replace(record, grants=rewire(draft, snapshot.grants, needs))
    leaving = set(record.former).difference(snapshot.record.former if snapshot.record else ())
    risks, wired = keep_pair_list(draft, today), draft.access()
    teams = [need.team for need in needs]
    # Gates come before denials, each of which can cost an agent its runtime's own tools.
    risks += make_chats_private(draft, before, needs)
    risks += guard_new_agents(draft, before, needs)
    risks += keep_guards(draft, today, leaving, bystanders(earlier, teams, today.roster.agents))
    risks += guard_spawned_runs(draft, before)
    if draft.access() is not wired:
        # A denial that stays is the person's own, so a grant in the same list now starts from it.
        record = replace(record, grants=rewire(draft, snapshot._replace(record=record).grants, needs))
    risks += team_risks.team_risks(snapshot, draft.access(), needs, record.grants)
    return _plan(snapshot, draft, before, record, risks, requests, consent=consent, accepts_added=accepts_added)


def _plan(
    snapshot: Snapshot,
    draft: Draft,
    before: Access,
    record: Record,
    risks: list[Finding],
    requests: Sequence[Request],
    *,
    consent: bool = False,
    accepts_added: bool = False,
) -> Plan:
    if draft.changes:
        pin_marked_default(draft, snapshot)
    record, spared = leave_claws_alone(snapshot, draft, record)
    after, teams = draft.access(), [recorded.team for recorded in record.teams]
    _refuse_unasked_losses(snapshot, before, after, record, requests)
    today, earlier = snapshot.access, [recorded.team for recorded in snapshot.teams]
    if not consent and (sight := sight_gained(today, after, earlier, teams)):
        raise NoConsentError(after.roster, sight, sends=any(request.team.via == "send" for request in requests))

    kept = with_agreed_settings(snapshot, record, after, accepts_added=accepts_added) if record.teams else None
    new_agents = [agent for agent in after.roster.agents if agent not in before.roster.agents]
    files = [
        *file_changes(snapshot.config, draft.config),
        *identity_files(snapshot, after, new_agents),
        *renamed_identities(snapshot, after),
        *shared_folder_files(snapshot, after, [request.team for request in requests]),
        *records.record_changes(snapshot, after, kept),
    ]
    risks = [
        *chat_risks(today, after, snapshot.record, record),
        *risks_between_people(today, after, earlier, teams),
        *access_changes(today, after, teams),
        *team_risks.roster_risks(snapshot, after),
        *work_risks.unmet_wishes(snapshot, after, record),
        *work_risks.left_behind(snapshot, record),
        *risks,
        *spared,
        *runtime_risks(today, after, [request.team for request in requests]),
        *open_codex_chats(snapshot, after, files),
    ]
    return Plan(draft.changes, files, draft.config, kept, risks)


def _refuse_unasked_losses(
    snapshot: Snapshot, before: Access, after: Access, record: Record, requests: Sequence[Request]
) -> None:
    asked = [member for request in requests for member in request.team.members]
    new_skills = {member.id for member in asked if member.skills or member.replace_skills}
    new_skills |= {request.team.lead for request in requests if request.lead_skills}
    new_model, new_chats = {m.id for m in asked if m.model}, earlier_owners(before, snapshot.record, record)
    refuse_losses(snapshot, before, after, new_model=new_model, new_skills=new_skills, new_chats=new_chats)


def as_if_written(snapshot: Snapshot, plan: Plan) -> Snapshot:
    written = {change.path: change.after for change in plan.files}
    return snapshot._replace(
        config=snapshot.config.with_files(
            {change.path: change.after or b"" for change in plan.files if change.kind == "config"}
        ),
        record=plan.record,
        read=lambda path: written[path] if path in written else snapshot.read(path),
    )
