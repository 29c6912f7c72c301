import json
from http import HTTPStatus

from setup_wizard.demo.scripted_model import ANNOUNCE_STEP, order_in, tool_call
from setup_wizard.log import reading
from tests.support.home import OLD

NEXT_IN_RING = {"writer": "coder", "coder": "main"}
ROUND = "Pass this update on"


def send(agent, chat, task, seconds):
    return {"sessionKey": f"agent:{agent}:{chat}", "message": task, "timeoutSeconds": seconds}


# By the lead's chat. The failure comes last, since the gateway rests a provider that has failed.
ORDERS = {
    "unreported": send("writer", "unreported", "Write a motto", 240),
    "answered": send("writer", "answered", "Write a slogan\nfor a bakery", 240),
    "spawned": {"agentId": "writer", "task": "Write a jingle"},
    "lost": send("writer", "lost", "Say nothing", 0),
    "ring": send("writer", "ring", ROUND, 0),
    "failed": send("coder", "failed", "Break down", 0),
}
ENDINGS = [
    ("main", "coder", "send", "Break down", "failed"),
    ("coder", "main", "send", ROUND, "looping"),
    ("main", "writer", "send", ROUND, "looping"),
    ("writer", "coder", "send", ROUND, "looping"),
    ("main", "writer", "send", "Say nothing", "lost"),
    ("main", "writer", "spawn", "Write a jingle", "answered"),
    ("main", "writer", "send", "Write a motto", "lost"),
    ("main", "writer", "send", "Write a slogan", "answered"),
]


def script(turn):
    if turn.agent == "main" and "Fresh every morning" in f"{turn.text} {turn.results}":
        return {"content": "REPLY_SKIP" if "Write a motto" in turn.prompt else "Here it is."}
    if turn.results or ANNOUNCE_STEP in turn.text:
        return {"content": "ANNOUNCE_SKIP" if ANNOUNCE_STEP in turn.text else "REPLY_SKIP"}
    if turn.agent == "main":
        return tool_call(turn, *order) if (order := order_in(turn.text)) else {"content": "Noted."}
    if ROUND in turn.text:
        return tool_call(turn, "sessions_send", send(NEXT_IN_RING[turn.agent], "ring", ROUND, 0))
    if "Break down" in turn.text:
        return HTTPStatus.BAD_REQUEST
    return {"content": "NO_REPLY" if "Say nothing" in turn.text else "Fresh every morning."}


def open_gates(live, config):
    config["tools"] = {"sessions": {"visibility": "all"}, "agentToAgent": {"enabled": True}}
    live.entry(config, "main")["subagents"] = {"allowAgents": ["writer"]}
    if live.release == OLD:
        config["session"] = {"agentToAgent": {"maxPingPongTurns": 0}}


def test_each_ending_is_shown_as_such_and_doctor_names_the_failure(live, monkeypatch):
    def endings():
        rows = live.wizard("log", "--json").json["delegations"]
        found = [tuple(row[key] for key in ("from", "to", "via", "task", "outcome")) for row in rows]
        return sorted(found, key=lambda row: (row[3], row[0]))

    live.edit(lambda config: open_gates(live, config))
    live.model.script = script
    live.start()
    targets = [order["sessionKey"] for order in ORDERS.values() if "sessionKey" in order]
    for key in (*targets, "agent:coder:ring", "agent:main:ring"):
        live.call("sessions.create", key=key, agentId=key.split(":")[1])
    for chat, order in ORDERS.items():
        run = live.say(f"agent:main:{chat}", json.dumps(order))
        live.wait_for(lambda run=run: live.call("agent.wait", runId=run, timeoutMs=10_000)["status"] == "ok", 300)
        task = order.get("task") or order["message"].splitlines()[0]
        expected = {row for row in ENDINGS if row[3] == task}
        live.wait_for(lambda expected=expected: expected <= set(endings()), 300, pause=2)

    calls = live.calls_at_rest()
    monkeypatch.setattr(reading, "PAGE", 2)
    assert endings() == ENDINGS
    doctor = live.wizard("doctor", "--json")
    errors = [(found["code"], found["agents"]) for found in doctor.json["problems"] if found["severity"] == "error"]
    assert (doctor.code, errors) == (1, [("log.failure", ["main", "coder"])]), doctor.err
    assert len(live.model.turns) == calls
