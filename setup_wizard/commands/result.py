"""What a command that changes or tests a team comes to."""

from dataclasses import dataclass, field

from linters.base.text import Problem
from setup_wizard.core.outcome import Outcome
from setup_wizard.core.results import WriteResult
from setup_wizard.planning.plan import Plan

UNPROVED = Problem(
    "The settings are in the files, but delegation is NOT proved, so this run wrote no routes. Gateway: {reason}\n"
    "Once OpenClaw is running, go on with `setup-wizard test`.",
    "设置已经保存，但还没有经过测试，所以这次没有写入任务分配规则。网关：{reason}\n"
    "OpenClaw 运行后，用 `setup-wizard test` 继续。",
    code="run.unproved",
)


@dataclass
class RunResult(WriteResult):
    """`plan` is None where no checklist was shown."""

    plan: Plan | None = None
    outcomes: list[Outcome] = field(default_factory=list)
