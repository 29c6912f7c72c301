"""An editor's side of the Language Server Protocol. It shares no code with the server, which it runs as a process."""

import json
import queue
import subprocess
import sys
import threading
from itertools import count

PATIENCE = 120  # seconds
MODERN = {"workspace": {"workspaceEdit": {"documentChanges": True, "resourceOperations": ["rename"]}}}


class Editor:
    def __init__(self, *arguments, capabilities=MODERN, cwd=None):
        command = [sys.executable, "-m", "linters", "server", *arguments]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=cwd)
        self.opened = set()
        self.shown = {}  # the latest diagnostics, by URI
        self.requests = []  # the server's own
        self._messages = queue.SimpleQueue()
        self._numbers = count(1)
        threading.Thread(target=self._read, daemon=True).start()
        start = {"processId": None, "rootUri": None, "capabilities": capabilities}
        self.capabilities = self.request("initialize", start)["capabilities"]
        self.notify("initialized", {})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self.process:
            self.process.kill()

    def notify(self, method, params=None, **more):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def request(self, method, params=None):
        number = next(self._numbers)
        self.notify(method, params, id=number)
        answer = self._until(lambda message: message.get("id") == number)
        assert "error" not in answer, answer
        return answer["result"]

    def open(self, path, text=None):
        text = path.read_bytes().decode("utf-8-sig") if text is None else text
        document = {"uri": path.as_uri(), "languageId": "markdown", "version": 0, "text": text}
        self.opened.add(path)
        self.notify("textDocument/didOpen", {"textDocument": document})

    def type(self, path, text):
        """Replaces the text, and returns its version."""
        document = {"uri": path.as_uri(), "version": next(self._numbers)}
        self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}]})
        return document["version"]

    def await_version(self, version):
        self._until(lambda message: message.get("params", {}).get("version") == version)

    def save(self, path):
        self.notify("textDocument/didSave", {"textDocument": {"uri": path.as_uri()}})

    def close(self, path):
        self.opened.remove(path)
        self.notify("textDocument/didClose", {"textDocument": {"uri": path.as_uri()}})

    def hover(self, path, line, character):
        place = {"textDocument": {"uri": path.as_uri()}, "position": {"line": line, "character": character}}
        return self.request("textDocument/hover", place)

    def actions(self, path, first_line=0, last_line=999):
        lines = {"start": {"line": first_line, "character": 0}, "end": {"line": last_line, "character": 0}}
        asked = {"textDocument": {"uri": path.as_uri()}, "range": lines, "context": {"diagnostics": []}}
        return self.request("textDocument/codeAction", asked)

    def diagnostics(self, path):
        self.hover(path, 0, 0)  # which is answered only once all that came before it is checked
        return self.shown.get(path.as_uri(), [])

    def rules(self, path):
        return [found.get("code") for found in self.diagnostics(path)]

    def _until(self, is_awaited):
        while True:
            message = self._messages.get(timeout=PATIENCE)
            assert message, "the server has gone"
            if message.get("method") == "textDocument/publishDiagnostics":
                self.shown[message["params"]["uri"]] = message["params"]["diagnostics"]
            elif "method" in message:
                self.requests.append(message)
            if is_awaited(message):
                return message

    def _read(self):
        stream = self.process.stdout
        while header := stream.readline():
            while stream.readline().strip():
                pass
            self._messages.put(json.loads(stream.read(int(header.split(b":")[1]))))
        self._messages.put(None)
