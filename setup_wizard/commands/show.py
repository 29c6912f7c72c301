"""`show`: one card for each agent, from the facts that `doctor` checks. It writes nothing and calls no model."""

import contextlib

from linters.base.text import Text
from setup_wizard.access.skills import InstalledSkills
from setup_wizard.commands.doctor import CHECKING, NO_RELEASE
from setup_wizard.interview.agent_names import existing_agent
from setup_wizard.phases.run import Run
from setup_wizard.ui.agent_cards import Card, card_of

SKILLS_FROM_FILES = Text(
    "The skills were worked out from the files, with this terminal's programs and variables; the gateway may have "
    "others. Gateway: {state}",
    "技能是根据文件以及当前终端的程序和环境变量推算的，网关那边可能不同。网关：{state}",
)
NOT_PAIRED = Text(
    "it was not asked. Running `setup-wizard log` once pairs the wizard with it.",
    "没能问到。运行一次 `setup-wizard log` 即可让向导与它配对。",
)
DID_NOT_SAY = Text("it was asked, and did not say.", "问过了，但它没有提供技能清单。")
NO_WORKSPACE = Text(
    "The skills in the workspace of {agents}, which is not a folder that this machine can read.",
    "{agents} 工作区里的技能：这个工作区不是本机能读取的文件夹。",
)
NO_PACKAGE = Text(
    "OpenClaw's own skills were not found, so they are not listed, and their share of the prompt is an estimate.",
    "没有找到 OpenClaw 自带的技能，所以没有列出它们，它们占用的提示词额度是估算的。",
)


def show_agents(run: Run, typed_agent: str | None) -> tuple[list[Card], list[Text]]:
    """The cards, and what could not be checked."""
    snapshot = run.snapshot
    roster, release, installed = snapshot.access.roster, snapshot.release, InstalledSkills(snapshot)
    agents = [existing_agent(roster, typed_agent)] if typed_agent else list(roster.agents)
    with run.terminal.working(CHECKING) if run.connection.can_ask else contextlib.nullcontext():
        cards = [card_of(snapshot.access, agent, installed.with_those_of_others(agent)) for agent in agents]
    unchecked: list[Text | None] = [release.caution if release.version else NO_RELEASE]
    if any(snapshot.skill_rows(agent) is None for agent in agents):
        why = DID_NOT_SAY if run.connection.is_paired else NOT_PAIRED
        unchecked.append(SKILLS_FROM_FILES.fill(state=why if run.connection.answers else run.gateway_state))
        unchecked.append(None if installed.package else NO_PACKAGE)
        if remote := [agent for agent in agents if agent not in snapshot.workspaces]:
            unchecked.append(NO_WORKSPACE.fill(agents=roster.labels(remote)))
    return cards, list(filter(None, unchecked))
