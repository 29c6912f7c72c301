"""The test report of Phase 5, and the guide that ends Phase 6."""

from linters.base.text import Text
from linters.base.values import Json
from setup_wizard.core.outcome import TASKS, Outcome
from setup_wizard.core.team import Member
from setup_wizard.ui.terminal import BAD, CAUSE, CAUTION, FAINT, FIX, GOOD, PAIR, Terminal

SESSION_LABEL = Text("Tasks delegated to {name}", "委派给{name}的任务记录")
REPORT_TITLE = Text("Delegation test report", "委派测试报告")
LINK = Text("{lead} -> {member}", "{lead} -> {member}")
PASSED, FAILED = Text("passed", "通过"), Text("FAILED", "未通过")
REPORT_IN_BRIEF = Text(
    "{name}: passed. It did the task, and the lead showed the result.",
    "{name}：通过。它完成了任务，主 Agent 也给出了结果。",
)
REPORT_TASK = Text("Task: {task}", "任务：{task}")
REPORT_ANSWER = Text("Answer: {answer}", "回答：{answer}")
CHECK_PASSED, CHECK_FAILED = Text("OK   {check}", "[是] {check}"), Text("FAIL {check}", "[否] {check}")
REPORT_ECHOES = Text("Echoes: {count}", "多余的来回应答：{count} 次")
REPORT_BREAKER = Text(
    "The two agents went on answering each other ({count} echoes), so the test asked the gateway to stop them.",
    "两个 Agent 互相应答个不停（多出 {count} 次），测试已请网关让它们停下。",
)
REPORT_TOTAL = Text("Passed: {passed}/{all}", "通过：{passed}/{all}")
CHECKS = {
    "sent": Text("the lead handed over the task, and it arrived", "主 Agent 交出了任务，并已送达"),
    "executed": Text("the agent answered the task", "成员完成了任务"),
    "returned": Text("the answer came back to the lead", "结果已回到主 Agent"),
    "visible_to_agent": Text("the agent's session shows the exchange", "成员的会话里能看到全过程"),
    "visible_to_lead": Text("the lead's session shows the result", "主 Agent 的会话里能看到结果"),
}
FILE_TASK_ENDS = {
    "file": Text("the result file says SUCCESS", "结果文件里写着 SUCCESS（成功）"),
    "history": Text(
        "no result file is visible here, but the history shows it written with SUCCESS",
        "本机看不到结果文件，但会话历史显示已写入 SUCCESS（成功）",
    ),
    "failed": Text("the file task", "结果能用文件交回"),
}


def session_label(member: Member, label: Text = SESSION_LABEL) -> Text:
    # Older gateways take 64 characters at most.
    return label.fill(name=member.name[:24])


def task_for(member: Member) -> Text:
    return TASKS[member.kind]


def link_names(outcomes: list[Outcome]) -> list[object]:
    """The lead is named only where there are several."""
    if len({outcome.lead for outcome in outcomes}) == 1:
        return [outcome.member.name for outcome in outcomes]
    return [LINK.fill(lead=outcome.lead_name, member=outcome.member.name) for outcome in outcomes]


def verdict_of(outcome: Outcome) -> Text:
    return PASSED if outcome.passed else FAILED


def show_outcomes(terminal: Terminal, outcomes: list[Outcome]) -> None:
    """At the prompts, a test that went well takes one line."""
    if not terminal.interactive:
        terminal.heading(REPORT_TITLE)
    for name, outcome in zip(link_names(outcomes), outcomes, strict=True):
        if terminal.interactive and outcome.passed and not outcome.breaker_tripped:
            terminal.show(REPORT_IN_BRIEF.fill(name=name), 1, GOOD)
        else:
            _show_in_full(terminal, name, outcome)
    passed = sum(outcome.passed for outcome in outcomes)
    terminal.show(REPORT_TOTAL.fill(passed=passed, all=len(outcomes)), 1, _colour(passed == len(outcomes)))


def _show_in_full(terminal: Terminal, link_name: object, outcome: Outcome) -> None:
    member, cause = outcome.member, outcome.cause
    terminal.show(PAIR.fill(name=link_name, value=verdict_of(outcome)), 1, _colour(outcome.passed))
    terminal.show(REPORT_TASK.fill(task=task_for(member)), 2)
    if outcome.answer:
        terminal.show(REPORT_ANSWER.fill(answer=outcome.answer), 2, FAINT)
    checks = [(CHECKS[name], passed) for name, passed in outcome.checks._asdict().items()]
    if file_task := FILE_TASK_ENDS.get(outcome.file_task):
        checks.append((file_task, outcome.file_task != "failed"))
    for check, passed in checks:
        terminal.show((CHECK_PASSED if passed else CHECK_FAILED).fill(check=check), 2, _colour(passed))
    if outcome.echoes:
        echoes = REPORT_BREAKER if outcome.breaker_tripped else REPORT_ECHOES
        terminal.show(echoes.fill(count=outcome.echoes), 2, CAUTION)
    if cause:
        terminal.show(CAUSE.fill(text=cause), 2, BAD)
        terminal.show(FIX.fill(text=cause.next_step), 2)


def outcome_document(outcome: Outcome) -> dict[str, Json]:
    failure, cause = outcome.failure, outcome.cause
    return {
        "agent": outcome.member.id,
        "team": outcome.team,
        "lead": outcome.lead,
        "via": outcome.via,
        "passed": outcome.passed,
        "session_key": outcome.session_key,
        "checks": outcome.checks._asdict(),
        "file_task": outcome.file_task,
        "echoes": outcome.echoes,
        "breaker_tripped": outcome.breaker_tripped,
        "failure": failure
        and cause
        and {
            "code": failure.code,
            "cause": cause,
            "fix": cause.next_step,
            "blocked_by": failure.settings,
        },
    }


def _colour(passed: bool) -> str:
    return GOOD if passed else BAD
