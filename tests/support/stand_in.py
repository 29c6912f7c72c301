"""An in-process gateway that speaks OpenClaw's protocol on a loopback port, for tests that need no real one.

It takes its gates from the wizard's own access model, so it can tell nothing about that: the live tests do.
"""

import contextlib
import json
import socket
import threading
import time
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.server import ServerProtocol

from setup_wizard.access.workspaces import workspace_of
from tests.support.stand_in_config import RunningConfig
from tests.support.stand_in_schema import issues_in, keys_of
from tests.support.stand_in_sessions import Sessions, agent_of, text_parts

PAGE_BYTES, OMITTED = 512 * 1024, "[chat.history omitted: message too large]"


class Refused(Exception):
    pass


class StandIn(ThreadingHTTPServer):
    """Serves a home's config inside a `with` block. `calls` holds each RPC; `before_call` sees it first.

    It behaves as the home's release. `version` is another name to give itself, and `signed_out` are models with no key.
    """

    def __init__(self, home):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.home, self.config, self.calls, self.busy = home, RunningConfig(home), [], False
        self.sessions, self.version, self.signed_out = Sessions(home, self.config), None, set()
        self.before_call, self.started, self.connections = lambda method, params: None, time.monotonic(), []
        self.methods = {
            "connect": self._connect,
            "config.get": self._config_state,
            "config.schema.lookup": self._schema_at,
            "models.list": self._models,
            "channels.status": self.config.chat_status,
            "channels.stop": self.config.stop_chat,
            "channels.start": self.config.start_chat,
            "gateway.restart.preflight": lambda: {"safe": not self.busy},
            "device.pair.remove": lambda deviceId: {},
            "agents.list": self._agents,
            "agents.files.get": self._workspace_file,
            "tools.effective": self._effective_tools,
            "sessions.list": self._list,
            "sessions.describe": lambda key: {"session": self.sessions.rows.get(key)},
            "sessions.get": lambda key, limit: {"messages": self.sessions.histories[key][-limit:]},
            "sessions.create": self._create,
            "sessions.patch": self._patch,
            "sessions.usage": self._usage,
            "chat.history": self._history,
            "chat.message.get": self._message,
            "chat.send": lambda **params: self._start(from_chat=True, **params),
            "tasks.list": lambda **_: {"tasks": []},
            "chat.abort": lambda sessionKey: {},
            "agent": lambda **params: self._start(from_chat=False, **params),
            "agent.wait": self._wait,
        }

    def __enter__(self):
        self.home.env["OPENCLAW_GATEWAY_PORT"] = str(self.server_port)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.shutdown()
        self.server_close()
        self.hang_up()

    def restart(self):
        self.started = time.monotonic()
        self.config.load_at_start()
        self.hang_up()

    def hang_up(self):
        for connection in list(self.connections):  # not one that a quick client makes in the meantime
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def answer(self, request):
        method, params = request["method"], request["params"]
        self.calls.append((method, params))
        try:
            self.before_call(method, params)
            if method not in self._offered():
                raise Refused(f"unknown method: {method}")
            outcome = {"ok": True, "payload": self.methods[method](**params)}
        except Refused as refusal:
            outcome = {"ok": False, "error": {"code": "INVALID_REQUEST", "message": str(refusal)}}
        return {"type": "res", "id": request["id"], **outcome}

    def invoke(self, tool, sessionKey, args):
        """None where the tool is hidden."""
        if tool != "sessions_history" or tool not in self.sessions.tools(sessionKey):
            return None
        blocked = self.config.access.shut_to_probe(agent_of(sessionKey), agent_of(args["sessionKey"]))
        return self.sessions.refusal(sessionKey, args["sessionKey"]) if blocked else {"messages": []}

    def _offered(self):
        return [method for method in self.methods if not (method == "tasks.list" and self.sessions.is_newer)]

    def _config_state(self):
        issues = issues_in(self.home.value, self.home.release)
        return {"valid": not issues, "issues": issues, "path": str(self.home.config), **self.config.hashes()}

    def _schema_at(self, path):
        keys = keys_of(self.home.release).get(path)
        children = [{"key": key} for key in keys or ()]
        return {"path": path, "schema": {} if keys is None else {"additionalProperties": False}, "children": children}

    def _models(self, agentId, view):
        roster = self.config.access.roster
        if not self.sessions.is_new or agentId not in roster.agents:
            raise Refused("invalid models.list params")
        provider, _, name = (model := roster.model(roster.agents[agentId])).partition("/")
        refusal = {"available": False, "unavailableReason": "missing-auth"} if model in self.signed_out else {}
        return {"models": [{"id": name, "provider": provider, "available": True} | refusal]}

    def _connect(self, **_):
        return {
            "server": {"version": self.version or self.home.release},
            "features": {"methods": self._offered()},
            "snapshot": {"uptimeMs": int((time.monotonic() - self.started) * 1000)},
        }

    def _agents(self):
        access, install = self.config.access, self.home.install
        return {
            "agents": [
                {
                    "id": id,
                    "name": agent.name,
                    "workspace": str(workspace_of(install, access.release, access.roster, agent)),
                }
                for id, agent in access.roster.agents.items()
            ]
        }

    def _workspace_file(self, agentId, name):
        path = self.home.workspace(agentId) / name
        return {"file": {"content": path.read_text("utf-8")} if path.exists() else {"missing": True}}

    def _effective_tools(self, sessionKey):
        return {"groups": [{"tools": [{"id": tool} for tool in self.sessions.tools(sessionKey)]}]}

    def _list(self, agentId=None, archived=False, **_):
        if archived and not self.sessions.is_new:
            raise Refused("invalid sessions.list params: at root: unexpected property 'archived'")
        rows = [
            row | {"hasActiveRun": self.sessions.is_busy(key)}
            for key, row in list(self.sessions.rows.items())
            if agentId in (None, agent_of(key)) and archived in ("all", row.get("archived", False))
        ]
        return {"sessions": rows}

    def _create(self, key, agentId, label):
        self.sessions.row(key)["label"] = label
        return {"ok": True, "key": key}

    def _patch(self, key, expectedSessionId=None, **changes):
        row = self.sessions.row(key)
        if not self.sessions.is_new or ("archived" in changes and expectedSessionId != row["sessionId"]):
            raise Refused("invalid sessions.patch params")
        row.update(changes)
        return {"ok": True}

    def _usage(self, key, **_):
        files = [
            {"name": path.name, "path": str(path), "rawChars": len(text), "injectedChars": len(text)}
            for path, text in self.sessions.prompt_files.get(key, {}).items()
        ]
        return {"sessions": [{"key": key, "usage": None, "contextWeight": {"injectedWorkspaceFiles": files}}]}

    def _history(self, sessionKey, limit=200, maxChars=8000, **_):
        def cut(value):
            return value | {"text": value["text"][:maxChars]} if "text" in value else value

        messages = json.loads(json.dumps(self.sessions.histories[sessionKey][-limit:]), object_hook=cut)
        for index, message in enumerate(messages) if self.sessions.is_newer else ():
            if len(json.dumps(message)) > PAGE_BYTES:
                marks = {"id": message["__openclaw"]["id"], "truncated": True, "reason": "oversized"}
                messages[index] = message | {"content": text_parts(OMITTED), "__openclaw": marks}
        about = {"sessionInfo": dict(self.sessions.rows.get(sessionKey, {}))} if self.sessions.is_new else {}
        return {"sessionKey": sessionKey, "messages": messages, **about}

    def _message(self, sessionKey, messageId, maxChars):
        history = self.sessions.histories[sessionKey]
        return {"ok": True, "message": next(row for row in history if row["__openclaw"].get("id") == messageId)}

    def _start(self, sessionKey, message, from_chat, **_):
        if self.sessions.row(sessionKey).get("archived"):
            raise Refused(f'Session "{sessionKey}" is archived. Restore it before starting new work.')
        return {"runId": self.sessions.start(sessionKey, message, from_chat=from_chat)}

    def _wait(self, runId, timeoutMs):
        deadline = time.monotonic() + timeoutMs / 1000
        while runId not in self.sessions.runs:
            if time.monotonic() >= deadline:
                return {"status": "timeout"}
            time.sleep(0.005)
        reply = self.sessions.runs[runId]
        return {"status": "error", "error": reply.phrase} if isinstance(reply, HTTPStatus) else {"status": "ok"}


class _Handler(BaseHTTPRequestHandler):
    def handle(self):
        self.server.connections.append(self.connection)
        with contextlib.suppress(OSError):
            if self.connection.recv(1, socket.MSG_PEEK) == b"G":
                self._serve_websocket()
            else:
                super().handle()

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        details = self.server.invoke(**request)
        hidden = {"ok": False, "error": {"message": f"Tool not available: {request['tool']}"}}
        self.send_response(HTTPStatus.OK if details else HTTPStatus.NOT_FOUND)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"ok": True, "result": {"details": details}} if details else hidden).encode())

    def log_message(self, *_):
        pass

    def _serve_websocket(self):
        protocol = ServerProtocol(max_size=None)
        while data := self.connection.recv(65536):
            protocol.receive_data(data)
            for event in protocol.events_received():
                if isinstance(event, Request):
                    protocol.send_response(protocol.accept(event))
                    protocol.send_text(json.dumps({"type": "event", "payload": {"nonce": "n", "ts": 0}}).encode())
                elif isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                    protocol.send_text(json.dumps(self.server.answer(json.loads(bytes(event.data)))).encode())
            replies = protocol.data_to_send()
            self.connection.sendall(b"".join(replies))
            if b"" in replies:
                return
