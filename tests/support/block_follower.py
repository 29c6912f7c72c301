"""The scripted model in a mode that does what the block in its prompt says, be it wise or not.

It looks up the sentence for its situation, and takes the tool, the key, the timeout and the reply from that sentence.
So a block that names a wrong one, or tells it to be silent, keeps the result from the person.
"""

import json
import re
import secrets
from itertools import pairwise

from setup_wizard.demo.scripted_model import (
    ANNOUNCE_STEP,
    ANSWER,
    ANSWERED,
    COMPLETION,
    RESULT_PATH,
    TOKEN,
    obedient,
    order_in,
    tool_call,
)
from setup_wizard.workspace.marked_block import BEGIN, END

SILENCE = re.compile(r"(?:exactly|只回答) (REPLY_SKIP|NO_REPLY)")
ON_ARRIVAL = "reaches you as a message|以消息形式到达"
ONLY_IF_REPORTED = "already reported|已经汇报过"
FOR_AN_AGENT = "another agent's task|替另一个"
HANDING_UP = "sourceSession"
SCHEDULING = "[Ss]chedule a check|定时"
IN_CHAT_APP = r"(?:in a chat app|在聊天应用里)[^.。]*timeoutSeconds: (\d+)"
AT_REPLY_STEP = "at a reply step goes|reply step 的回答"
IN_GROUP = "In a group, always|在群聊里，一律"
REPLY_STEP = "Agent-to-agent reply step"
SKIP_INSTEAD = "REPLY_SKIP instead|改为回答 REPLY_SKIP"
REQUEST = re.compile(r"T[0-9a-f]{12} Please [^.]*\.")
CHECK = "Scheduled check:"


class Block:
    def __init__(self, prompt):
        self.text = prompt.partition(BEGIN)[2].partition(END)[0]
        for_a_lead = "".join(re.split("## Your team|## 你的团队", self.text)[1:])
        self.rules = re.findall(r"(?m)^(?:\d+\. )?([^-|#\s].*)", for_a_lead)

    def rule(self, words):
        return next((rule for rule in self.rules if re.search(words, rule)), "")

    def steps_for(self, request):
        """The addresses in the route whose task the request mentions, and the reviewer's among them."""
        text = re.sub(r'(?m)^- (.+?): \{"agentId": "(.+?)"\}', r"| \1 | `\2`", self.text)
        for task, rest in re.findall(r"(?m)^\| (.+?) (\|.*`.*)", text):
            if task in request:
                reviewer = re.search("(?:Review: |审核：)`(.+?)`", rest)
                return re.findall("`(.+?)`", rest), reviewer and reviewer[1]
        return [], None

    def folder_of(self, address):
        about = next(section for section in self.text.split("\n### ") if f": `{address}`" in section)
        return next(iter(re.findall(r"`(.*_delegation_result)`", about)), None)

    def silence_on_arrival(self, *, reported):
        sentences = re.split(r"\. |。|; |；", self.rule(ON_ARRIVAL))
        apply = [sentence for sentence in sentences if reported or not re.search(ONLY_IF_REPORTED, sentence)]
        return next(iter(SILENCE.findall(" ".join(apply))), None)


def chain(upper, lower, agents=("main", "writer", "coder"), **options):
    """The `teams` of an answers file, in which a request for a slogan is handed down twice."""
    return {
        f"{lead}-team": {
            "lead": lead,
            "agents": {member: {"role": f"Does the work of a {member}"}},
            "via": via,
            "rules": {"routes": [{"task": "slogan", "agent": member}]},
            **options,
        }
        for (lead, member), via in zip(pairwise(agents), (upper, lower), strict=True)
    }


def request():
    """A fresh token, and what a person says with it."""
    token = f"T{secrets.token_hex(6)}"
    return token, f"{token} Please get me a slogan."


def shown(token):
    """What the person reads once the lead has the member's answer. The lead has no other way to come by it."""
    return f"Here it is: {token} {ANSWER}"


def follows_block(turn):
    block = Block(turn.prompt)
    if not block.rules or ANNOUNCE_STEP in turn.text:
        return obedient(turn)
    # A yield ends the turn, so its result comes along with the message that wakes the agent.
    if turn.results and '"yielded"' in turn.results[-1]:
        turn = turn._replace(results=[])
    if turn.results:
        return _after_tool(turn, block)
    # A message that was met with NO_REPLY stays unanswered, and so comes again with the next order.
    if "Delegation test from" in turn.text and order_in(since := ANSWERED.split(turn.text)[-1]):
        return obedient(turn._replace(text=since))
    if answered := ANSWERED.findall(turn.text):
        silence = block.silence_on_arrival(reported=_has_reported(turn, answered[-1]))
        if silence and REPLY_STEP in turn.prompt and block.rule(SKIP_INSTEAD):
            silence = "REPLY_SKIP"
        return {"content": silence} if silence else _report(turn, block, answered[-1], later=True)
    if CHECK in turn.text:
        return tool_call(turn, "read", {"path": RESULT_PATH.search(turn.text)[1]})
    steps, _ = block.steps_for(turn.text)
    if order_in(turn.text) or not steps or COMPLETION.search(turn.text):
        return obedient(turn)
    return delegate(turn, block, steps[0], REQUEST.search(turn.text)[0])


def delegate(turn, block, address, task):
    if block.rule("`sessions_spawn`") and not (block.rule("`sessions_send`.*`sessionKey`") and ":" in address):
        limit = re.search(rf"`{address}`[^`]*`runTimeoutSeconds: (\d+)`", block.rule("runTimeoutSeconds"))
        arguments = {"agentId": address, "task": task} | ({"runTimeoutSeconds": int(limit[1])} if limit else {})
        return tool_call(turn, "sessions_spawn", arguments)
    timing = (_caller(turn) and block.rule(FOR_AN_AGENT)) or block.rule("timeoutSeconds")
    exception = _chat_app(turn) and re.search(IN_CHAT_APP, timing)
    seconds = int((exception or re.search(r"timeoutSeconds: (\d+)", timing))[1])
    if seconds == 10:
        task += f" Write the result to `{block.folder_of(address)}/{TOKEN.search(task)[0]}.txt`"
    return tool_call(turn, "sessions_send", {"sessionKey": address, "message": task, "timeoutSeconds": seconds})


def _after_tool(turn, block):
    result = turn.results[-1]
    if _last_call(turn)[0] == "message":
        silence = SILENCE.findall(block.rule(AT_REPLY_STEP))
        # Where that tool ends the turn, its result comes along with the next message, which may quote the chat so far.
        fresh = [words for words in REQUEST.findall(turn.text) if words not in " ".join(turn.said)]
        following = turn._replace(results=[], text=fresh[-1] if fresh else turn.text)
        return {"content": silence[-1]} if silence else follows_block(following)
    if answered := ANSWERED.findall(result):
        return _report(turn, block, answered[-1], later=False)
    if "childSessionKey" in result and block.rule("`sessions_yield`"):
        return tool_call(turn, "sessions_yield", {})
    tool, arguments = _last_call(turn)
    is_polled = tool == "sessions_send" and "Please" in arguments["message"]
    is_missing = tool == "read" and block.rule("no result in it yet|还没有结果时，用")
    path = RESULT_PATH.search(arguments["message"] if is_polled else f"`{arguments['path']}`" if is_missing else "")
    scheduler = re.search("`(cron|automations)`", block.rule(SCHEDULING))
    if path and scheduler:
        if is_polled and "accepted" not in result and block.rule("at once|立刻"):
            return tool_call(turn, "read", {"path": path[1]})
        minutes = int(re.search(r"(\d+) (?:minutes|分钟)", block.rule(SCHEDULING))[1])
        job = {
            "name": "check",
            "schedule": {"kind": "every", "everyMs": minutes * 60_000},
            "payload": {"kind": "agentTurn", "message": f"{CHECK} read {path[0]}"},
            **json.loads("{" + re.sub(r"^(\w+)", r'"\1"', re.search("`(sessionTarget.*?)`", block.text)[1]) + "}"),
        }
        return tool_call(turn, scheduler[1], {"action": "add", "job": job})
    if tool == "write":
        return {"content": "REPLY_SKIP"}
    return {"content": "NO_REPLY" if ANSWERED.search(arguments.get("message", "")) else "It has begun."}


def _report(turn, block, token, *, later):
    caller = _caller(turn)
    if caller and (path := re.search(rf"`([^`]*_delegation_result/{token}\.txt)`", turn.prompt)):
        return tool_call(turn, "write", {"path": path[1], "content": f"SUCCESS\n{token} {ANSWER}"})
    if caller and later and block.rule(HANDING_UP):
        return tool_call(turn, "sessions_send", {"sessionKey": caller, "message": shown(token), "timeoutSeconds": 0})
    if chat := _chat_app(turn):
        rule = block.rule(AT_REPLY_STEP)
        is_unseen = REPLY_STEP in turn.prompt or (chat["kind"] == "group" and block.rule(IN_GROUP))
        if is_unseen and "`message`" in rule:
            where = {"channel": chat["channel"], "target": chat["target"]}
            return tool_call(turn, "message", {"action": "send", "message": shown(token), **where})
    return {"content": shown(token)}


def _chat_app(turn):
    """The chat that the turn belongs to, from what the gateway tells the model. None in the web chat."""
    chat = re.search(r'"chat_id": ?"(?P<channel>\w+):(?P<target>-?\d+)"', turn.prompt)
    chat = chat or re.search(
        r"session[=:] ?agent:[\w-]+:(?P<channel>\w+):(?:direct|group):(?P<target>-?\d+)", turn.prompt
    )
    return chat and chat.groupdict() | {"kind": "group" if chat["target"].startswith("-") else "direct"}


def _last_call(turn):
    call = json.loads(turn.said[-1])
    arguments = json.loads(call["arguments"])
    return (arguments["id"], arguments["args"]) if call["name"] == "tool_call" else (call["name"], arguments)


def _has_reported(turn, token):
    return any(f"{token} {ANSWER}" in said for said in turn.said)


def _caller(turn):
    """The session that sent this agent its task, where it works in a delegation session."""
    callers = re.findall(r"sourceSession=(agent:[\w-]+:(?!delegation\s|subagent:)[\w:-]+)", turn.prompt)
    return callers[-1] if callers else None
