"""Taking one agent out of a team, with the access that the wizard gave it. The agent itself stays."""

from linters.base.errors import InputError, ToolkitError
from linters.base.values import folded
from setup_wizard.access.links import links_of
from setup_wizard.commands.progress import keep_waiting
from setup_wizard.commands.result import RunResult
from setup_wizard.core.messages import run_texts
from setup_wizard.core.options import Options
from setup_wizard.core.team import Team
from setup_wizard.gateway.connection import Connection
from setup_wizard.interview.agent_names import teams_meant
from setup_wizard.interview.question import Situation
from setup_wizard.interview.routing import waiting_rules
from setup_wizard.interview.teams import which_team
from setup_wizard.phases.apply import apply
from setup_wizard.phases.back_up import BackedUpWriter, check_config_unchanged
from setup_wizard.phases.confirm import review_changes
from setup_wizard.phases.detect import open_install
from setup_wizard.phases.interview import situation
from setup_wizard.planning.plan import as_if_written, plan_removal
from setup_wizard.planning.risks import Risk
from setup_wizard.store.state import locked, read_progress
from setup_wizard.store.write_guard import check_changes
from setup_wizard.ui.prompter import Prompter
from setup_wizard.ui.team_picture import name_of
from setup_wizard.ui.terminal import CAUTION


def remove_agent(options: Options, prompter: Prompter, connection: Connection, typed: str) -> RunResult:
    result, terminal = RunResult(), prompter.terminal
    with result.keeping_error():
        snapshot, gateway_state = open_install(options, prompter, connection)
        install, at = snapshot.install, situation(prompter, connection, snapshot)
        member, team = _membership(at, typed, options.team)
        plan = plan_removal(snapshot, member, team.name if team else None)
        surprises = [Risk(text, grave=True) for text in check_changes(install, plan.files)]
        result.plan = plan = plan._replace(risks=[*plan.risks, *surprises])
        name = name_of(at.roster, member)
        terminal.heading(run_texts.REMOVE_TITLE.fill(agent=name))
        if not review_changes(prompter, snapshot, plan, options.dry_run):
            if options.check and plan.files:
                raise ToolkitError(run_texts.WOULD_CHANGE.fill(files=[change.path for change in plan.files]))
            return result

        with locked(install.wizard_dir):
            check_config_unchanged(snapshot)
            writer = BackedUpWriter(terminal, install, snapshot.release, "remove-agent", result)
            writer.back_up(plan.files)
            _drop_from_unfinished_run(situation(prompter, connection, as_if_written(snapshot, plan)), member)
            links = [
                link for link in links_of([team] if team else []) if {link.lead, link.member} <= at.roster.agents.keys()
            ]
            apply(prompter, connection, snapshot, writer, plan.files, links)
        if not connection.answers:
            terminal.tell(run_texts.NOT_CHECKED.fill(reason=gateway_state), CAUTION)
        terminal.show(run_texts.REMOVE_DONE.fill(agent=name))
    return result


def _membership(at: Situation, typed: str, team_name: str | None) -> tuple[str, Team | None]:
    """An agent that has left its team is no error: it may still hold access."""
    meant = [known.team for known in teams_meant(at.snapshot, team_name)]
    agent = at.roster.find(typed)
    wanted = next(filter(None, (team.find(typed) for team in meant)), agent.id if agent else folded(typed))
    if holding := [team for team in meant if wanted in team.member_ids]:
        return wanted, which_team(at, holding)
    if any(team.lead == wanted for team in meant):
        raise InputError(run_texts.REMOVE_LEAD.fill(id=typed))
    if at.snapshot.record and wanted in at.snapshot.record.former:
        return wanted, None
    raise InputError(
        run_texts.REMOVE_NOT_IN_TEAM.fill(id=typed, known=[id for team in meant for id in team.member_ids])
    )


def _drop_from_unfinished_run(afterwards: Situation, member: str) -> None:
    """Otherwise resuming that run would bring the agent back."""
    if progress := read_progress(afterwards.snapshot.install.wizard_dir):
        # A run that only brought this agent into a finished team has nothing left to do.
        owed = (
            None
            if progress.newcomer == member and all(known.rules for known in afterwards.snapshot.teams)
            else progress
        )
        keep_waiting(afterwards.snapshot, owed, waiting_rules(afterwards, owed))
