"""The requests that were tried, as text and as JSON."""

from collections.abc import Sequence

from linters.base.secrets.masking import masked_line
from linters.base.text import Text
from linters.base.values import Json
from setup_wizard.access.roster import Roster
from setup_wizard.log.report import OUTCOMES, SAID, details_of
from setup_wizard.log.tries import Try
from setup_wizard.ui.team_picture import name_of
from setup_wizard.ui.terminal import BAD, FAINT, FIX, Terminal

REQUEST = Text("You asked {lead}: {request}", "你对 {lead} 说：{request}")
STEP = Text(
    "{number}. {source} -> {target}  {outcome}  ({details})", "{number}. {source} -> {target}  {outcome}（{details}）"
)
KEPT = Text("{lead} handed nothing over.", "{lead} 没有把任务交给别人。")
REPLY = Text("It took {seconds} s. The last reply of {lead}:", "共用了 {seconds} 秒。{lead} 最后的回答：")
MORE_LINES = Text("The rest is in the chat {session}.", "其余内容在对话 {session} 里。")
AS_ROUTED = Text("That is as the route says.", "与任务分配规则一致。")

_LINES_SHOWN = 20


def show_try(terminal: Terminal, roster: Roster, tried: Try) -> None:
    lead = name_of(roster, tried.lead)
    terminal.heading(REQUEST.fill(lead=lead, request=masked_line(tried.request)))
    for number, step in enumerate(tried.steps, 1):
        source, target = name_of(roster, step.source), name_of(roster, step.target)
        how = {"outcome": OUTCOMES[step.outcome], "details": details_of(step._replace(test=False))}
        terminal.show(STEP.fill(number=number, source=source, target=target, **how), 1)
        if step.error:
            terminal.show(SAID.fill(error=step.error), 2, FAINT)
    if not tried.steps:
        terminal.show(KEPT.fill(lead=lead), 1)
    if lines := tried.reply.splitlines():
        terminal.show(REPLY.fill(seconds=round(tried.seconds), lead=lead), 1)
        for line in [*lines[:_LINES_SHOWN], *[MORE_LINES.fill(session=tried.session)] * (len(lines) > _LINES_SHOWN)]:
            terminal.show(line, 2, FAINT)
    if tried.failure:
        terminal.show(tried.failure, 1, BAD)
        terminal.show(FIX.fill(text=tried.failure.next_step), 1)
    elif tried.route:
        terminal.show(AS_ROUTED, 1)


def tries_document(tries: Sequence[Try]) -> dict[str, Json]:
    return {"tries": [_document(tried) for tried in tries]}


def _document(tried: Try) -> dict[str, Json]:
    failure = tried.failure
    return {
        "request": tried.request,
        "expected": tried.route and tried.route.agent,
        "agents": [step.target for step in tried.steps if step.target_session],
        "passed": failure is None,
        "lead": tried.lead,
        "seconds": round(tried.seconds, 1),
        "reply": tried.reply,
        "session_key": tried.session,
        "failure": failure and {"code": failure.code, "message": failure, "fix": failure.next_step},
    }
