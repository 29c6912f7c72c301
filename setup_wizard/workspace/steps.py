"""Routes with a review or later steps: what the lead and each member are told, and the order that follows from it."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from linters.base.escaping import as_code, as_text
from linters.base.text import Text
from linters.openclaw.releases import Release
from setup_wizard.core.team import RecordedTeam, Route

Verdict = Literal["approved", "revise"]
MOST_RETURNS = 2

REVIEWED_BY = Text("Review: {agent}.", "审核：{agent}。")
THEN_TO = Text("Then: {agents}.", "之后：{agents}。")
IN_STEPS = Text(
    "Where a task has Review or Then, the first result is not the end. Hand it to each of those agents in that order, "
    "one at a time and in the same way, with the user's request and the whole latest work. Skip none. "
    "Report only the last result, once, or a step that failed.",
    "写有“审核”或“之后”的任务，拿到第一个结果还没有结束。要用同样的方法依次交给这些 Agent，一次一个，"
    "每次都附上用户的请求和最新的完整成果，一步也不能省。只汇报最后的结果（一次），或失败的那一步。",
)
HANDED_ON = Text("A result that you have handed on counts as reported.", "已经交给下一步的结果，算作汇报过。")
# 2026.5.7 sends a member's own words to the chat app when the turn that they woke ends with no reply.
SAY_WHO_IS_NEXT = Text(
    "After handing a result on, do not call `sessions_yield`: tell the user in one line who has the work now, "
    "and end your turn.",
    "把结果交给下一步之后，不要调用 `sessions_yield`：用一句话告诉用户现在轮到谁，然后结束本轮。",
)
REVIEW = Text(
    "Ask the reviewer to begin with APPROVED or REVISE, and to give reasons. On REVISE, give the first agent its work "
    "and the reasons, and have the new work reviewed. Send work back at most {count} times: then stop, and give the "
    "user the work with the objections.",
    "请审核者以 APPROVED 或 REVISE 开头，并说明理由。遇到 REVISE，把成果和理由交回第一个 Agent，改好后再审核。"
    "最多退回 {count} 次：之后就停下，把成果连同反对意见交给用户。",
)
AS_AUTHOR = Text(
    "{task}: {reviewer} reviews your work. If it comes back with reasons, hand back the whole corrected work.",
    "{task}：你的成果由 {reviewer} 审核。被退回时，按理由修改，交回完整的新版本。",
)
AS_REVIEWER = Text(
    "{task}: you review the work of {author}. Begin your reply with APPROVED or REVISE, and give your reasons. "
    "Do not rewrite the work.",
    "{task}：你审核 {author} 的成果。回复以 APPROVED 或 REVISE 开头，再说明理由，不要自己改写。",
)
AS_LATER_STEP = Text(
    "{task}: you get the work of {earlier}. Do your part on it, and hand back the whole of it.",
    "{task}：你会收到 {earlier} 的成果。在它的基础上完成你的部分，交回完整的成果。",
)

# Models put a label, a heading's marks or the first line of a result file before the word.
_VERDICT = re.compile(r"\W*(?:(?:SUCCESS|verdict|结论)\W*)*(approved|revise)(?![a-z])", re.I)


def verdict_in(answer: str) -> Verdict | None:
    found = _VERDICT.match(answer)
    return found and ("approved" if found[1].lower() == "approved" else "revise")


def due_steps(route: Route, verdicts: Sequence[Verdict | None]) -> list[str]:
    """Who must get the work, in order, given what the reviewer said in each round."""
    if not route.review:
        return list(route.steps)
    refusals = next((count for count, verdict in enumerate(verdicts) if verdict != "revise"), len(verdicts))
    rounds = [route.agent, route.review] * (min(refusals, MOST_RETURNS) + 1)
    return rounds if refusals > MOST_RETURNS else [*rounds, *route.then]


def step_notes(recorded: RecordedTeam, route: Route) -> Iterator[Text]:
    """For the route's line in the lead's block."""
    if route.review:
        yield REVIEWED_BY.fill(agent=as_code(recorded.address(route.review)))
    if route.then:
        yield THEN_TO.fill(agents=[as_code(recorded.address(agent)) for agent in route.then])


def step_rules(recorded: RecordedTeam, release: Release) -> Iterator[list[Text]]:
    routes = recorded.rules.routes if recorded.rules else ()
    if any(route.review or route.then for route in routes):
        if recorded.team.via == "send":
            yield [IN_STEPS, HANDED_ON]
        else:
            yield [IN_STEPS] if release.pushes_results else [IN_STEPS, SAY_WHO_IS_NEXT]
    if any(route.review for route in routes):
        yield [REVIEW.fill(count=MOST_RETURNS)]


def parts_of(recorded: RecordedTeam, member: str) -> Iterator[Text]:
    names = recorded.team.names
    for route in recorded.rules.routes_through(member) if recorded.rules else ():
        task = as_text(route.task)
        if route.review and member == route.agent:
            yield AS_AUTHOR.fill(task=task, reviewer=as_text(names[route.review]))
        if member == route.review:
            yield AS_REVIEWER.fill(task=task, author=as_text(names[route.agent]))
        for earlier, later in zip((route.agent, *route.then), route.then, strict=False):
            if member == later:
                yield AS_LATER_STEP.fill(task=task, earlier=as_text(names[earlier]))
