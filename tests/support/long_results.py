"""A member whose result has 20,000 characters, and a lead that collects it. Both go by their blocks."""

import json
import re

from setup_wizard.demo.scripted_model import ANSWER, TOKEN, tool_call
from setup_wizard.workspace.marked_block import BEGIN, END
from tests.support.block_follower import follows_block, request, shown

LINES = [f"Line {number:03} of a result that is far too long for a reply" for number in range(400)]
LONG = "\n".join(LINES)
_FILE = re.compile(r"In the file <(.+?)>")


def with_long_result(token):
    written = []

    def script(turn):
        block = turn.prompt.partition(BEGIN)[2].partition(END)[0]
        news = turn.results[-1] if turn.results and '"yielded"' not in turn.results[-1] else turn.text
        if turn.agent == "writer":
            if turn.results and written:
                return {"content": f"{token} {ANSWER} In the file <{written[-1]}>"}
            reply = follows_block(turn)
            if "tool_calls" in reply:
                return _with_report(reply, ANSWER, f"{ANSWER}\n{LONG}")
            if token not in TOKEN.findall(reply["content"]):
                return reply
            if folder := re.search(r"(?:longer result to a new file in|更长的结果请写进) `(.+?)`", block):
                written.append(f"{folder[1]}/long-{token}.txt")
                return tool_call(turn, "write", {"path": written[-1], "content": f"{token} {ANSWER}\n{LONG}"})
            return {"content": f"{token} {ANSWER}\n{LONG}"}
        path = _FILE.search(news)
        if path and not any(path[1] in said for said in turn.said) and re.search("read all of it|完整读取", block):
            return tool_call(turn, "read", {"path": path[1]})
        # The lead passes on the lines that it was given, and no others.
        report = "\n".join([shown(token), *(line for line in LINES if line in news)])
        return _with_report(follows_block(turn), shown(token), report)

    return script


def lost_on_the_way(live, person):
    """The lines that never reach that person's chat, and what the log says of the task."""
    token, words = request()
    live.model.script = with_long_result(token)
    live.telegram.say(words, person)
    assert live.telegram.sees(LINES[-1], person, 300), live.telegram.shown(person)
    live.calls_at_rest()
    received, rows = "\n".join(live.telegram.shown(person)), live.wizard("log", "--json").json["delegations"]
    return [line for line in LINES if line not in received], [row["outcome"] for row in rows if token in row["task"]]


def _with_report(reply, short, report):
    if "content" in reply:
        return {"content": reply["content"].replace(short, report)}
    function = reply["tool_calls"][0]["function"]
    function["arguments"] = function["arguments"].replace(short, json.dumps(report)[1:-1])
    return reply
