"""An OpenAI-compatible model on loopback that follows a script, so that a real gateway can take turns for free."""

import json
import re
import threading
import uuid
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from linters.base.values import Json

_TOKEN = re.compile(r"\bT[0-9a-f]{12}\b", re.ASCII)
_RESULT_PATH = re.compile(r"`([^`]*_delegation_result/[^`]*)`")
_ANSWER = "A scripted answer."


class Turn(NamedTuple):
    """What a model is asked: the messages and tool results since it last spoke."""

    agent: str
    text: str
    results: list[str]
    tools: set[str]
    prompt: str


Reply = dict[str, Json] | HTTPStatus
Script = Callable[[Turn], Reply]


def obedient(turn: Turn) -> Reply:
    """Does as the wizard's test messages ask, and keeps to the loop guards."""
    if turn.results:
        tokens = _TOKEN.findall(turn.results[-1])
        is_send = "sessionKey" in turn.results[-1]
        return {"content": f"{tokens[0]} came back." if is_send and tokens else "Sent." if is_send else "REPLY_SKIP"}
    if arguments := send_arguments(turn.text):
        return tool_call(turn, "sessions_send", arguments)
    tokens, path = _TOKEN.findall(turn.text), _RESULT_PATH.search(turn.text)
    if tokens and path:
        return tool_call(turn, "write", {"path": path[1], "content": f"SUCCESS\n{tokens[-1]} {_ANSWER}\n"})
    if "announce step" in turn.text:
        return {"content": "ANNOUNCE_SKIP"}
    return {"content": f"{tokens[-1]} {_ANSWER}" if tokens and _ANSWER not in turn.text else "REPLY_SKIP"}


def send_arguments(text: str) -> Json:
    start = text.find('{"sessionKey"')
    return json.JSONDecoder().raw_decode(text, start)[0] if start >= 0 else None


def tool_call(turn: Turn, name: str, arguments: Json) -> Reply:
    """New releases hide most tools behind `tool_call`."""
    if name not in turn.tools:
        name, arguments = "tool_call", {"id": name, "args": arguments}
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"tool_calls": [{"index": 0, "id": uuid.uuid4().hex, "type": "function", "function": function}]}


class ScriptedModel(ThreadingHTTPServer):
    """Serves inside a `with` block. `turns` holds all that it was asked."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script: Script = obedient
        self.turns: list[Turn] = []

    def __enter__(self) -> "ScriptedModel":
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, *_: object) -> None:
        """The gateway hangs up on a turn that it aborts."""


class _Handler(BaseHTTPRequestHandler):
    server: ScriptedModel

    def do_POST(self) -> None:
        turn = _turn_of(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.turns.append(turn)
        reply = self.server.script(turn)
        if isinstance(reply, HTTPStatus):
            error = {"message": f"{reply.phrase} for {self.headers['Authorization']}"}
            self._send(reply, "application/json", json.dumps({"error": error}))
            return
        finish = "tool_calls" if "tool_calls" in reply else "stop"
        choices = ({"delta": {"role": "assistant", **reply}}, {"delta": {}, "finish_reason": finish})
        chunks = (
            json.dumps({"id": "c", "object": "chat.completion.chunk", "choices": [{"index": 0, **choice}]})
            for choice in choices
        )
        self._send(HTTPStatus.OK, "text/event-stream", "".join(f"data: {chunk}\n\n" for chunk in (*chunks, "[DONE]")))

    def log_message(self, *_: object) -> None:
        pass

    def _send(self, status: HTTPStatus, content_type: str, body: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.end_headers()
        self.wfile.write(body.encode())


def _turn_of(request: Json) -> Turn:
    messages = request["messages"]
    spoke_at = max((index for index, message in enumerate(messages) if message["role"] == "assistant"), default=0)
    new, prompt = messages[spoke_at + 1 :], "\n".join(map(_text_of, messages))
    agent = re.search(r"Runtime: .*?agent=([\w-]+)", prompt)
    return Turn(
        agent=agent[1] if agent else "",
        text="\n".join(_text_of(message) for message in new if message["role"] == "user"),
        results=[_text_of(message) for message in new if message["role"] == "tool"],
        tools={tool["function"]["name"] for tool in request.get("tools", [])},
        prompt=prompt,
    )


def _text_of(message: Json) -> str:
    content = message.get("content") or ""
    return content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content)
