"""What a plan changes, in a few sentences that name no setting."""

from collections import defaultdict

from linters.base.text import Text
from setup_wizard.access.gate_table import gate_at
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.planning.plan import Plan, as_if_written

PLAYBOOKS = Text(
    "Gives the lead two guides: long-task and plan-mode.", "给主 Agent 安装两份工作手册：long-task 和 plan-mode。"
)
CREATES = Text("Creates {names}.", "新建 {names}。")
CHANGES_NOTES = Text("Updates the team notes in the instructions of {names}.", "在 {names} 的工作说明里更新团队分工。")
CHANGES_MORE = Text("Changes a further setting, which the details show.", "还会修改别的设置，详见具体改动。")
EVERY_AGENT = Text("every agent", "所有 Agent")


def plain_changes(snapshot: Snapshot, plan: Plan) -> list[Text]:
    before, written = snapshot.access.roster, as_if_written(snapshot, plan)
    after = written.access
    names: dict[Text, dict[str | Text, None]] = defaultdict(dict)
    for agent in after.roster.agents.values():
        if agent.id not in before.agents:
            names[CREATES][agent.name] = None
    for change in plan.settings:
        owner, gate = after.roster.holder_of(change.path), gate_at(change.path)
        is_part_of_creating = owner and owner.id not in before.agents and not gate
        if not is_part_of_creating:
            sentence = change.summary or (gate and gate.change) or CHANGES_MORE
            names[sentence][owner.name if owner else EVERY_AGENT] = None
    folders = {change.path.parent for change in plan.all_files if change.kind == "notes"}
    for agent in after.roster.agents.values() if folders else ():
        if written.workspaces.get(agent.id) in folders:
            names[CHANGES_NOTES][agent.name] = None
    if any(change.kind == "skill" for change in plan.later_files):
        names[PLAYBOOKS] = {}
    return [sentence.fill(names=list(agents)) for sentence, agents in names.items()]
