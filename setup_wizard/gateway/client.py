"""The connection to a gateway: RPC over its WebSocket, and tool calls over HTTP."""

import contextlib
import http.client
import json
import os
import re
import ssl
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from websockets.exceptions import InvalidStatus, WebSocketException

from linters.base.text import Problem
from linters.base.values import Json, list_at, object_at, text_at, value_at
from linters.openclaw.releases import version_in
from setup_wizard.core.errors import GatewayDownError, GatewayDroppedError, GatewayError, GatewayStalledError
from setup_wizard.gateway.address import HOST, NOT_OPENCLAW, Address
from setup_wizard.gateway.handshake import ADMIN_SCOPES, DEVICE_KEY_BYTES, SCOPES, connect_params
from setup_wizard.gateway.websocket import WebSocket

STALLED = Problem(
    "The gateway at {address} did not answer in time. Wait a moment, or restart it.",
    "{address} 上的网关没有及时响应。请稍等，或重启网关。",
    code="gateway.stalled",
)
DROPPED = Problem(
    "The gateway at {address} dropped the connection. It may be restarting: wait a moment.",
    "{address} 上的网关断开了连接，可能正在重启，请稍等。",
    code="gateway.dropped",
)
UNAUTHORIZED = Problem(
    "The gateway at {address} refused this config's token or password. Check gateway.auth, "
    "and that this is its config.",
    "{address} 上的网关不接受这份配置里的 token 或密码。请检查 gateway.auth，并确认配置文件是否选对。",
    code="gateway.unauthorized",
)
PAIRING = Problem(
    "The gateway wants this device approved. Run `openclaw devices list`, "
    "then `openclaw devices approve` for setup-wizard.",
    "网关要求先批准本设备。请运行 `openclaw devices list`，再用 `openclaw devices approve` 批准 setup-wizard。",
    code="gateway.pairing",
)
RATE_LIMITED = Problem(
    "The gateway is limiting requests. Try again in {seconds} seconds.",
    "网关正在限流，请 {seconds} 秒后再试。",
    code="gateway.rate_limited",
)
REFUSED = Problem(
    "The gateway refused {method}: {reason}. Its log says more.",
    "网关拒绝了 {method}：{reason}。详情见网关日志。",
    code="gateway.refused",
)


CONNECT_SECONDS = 15.0
# While it searches its plugins for a model that does not exist, 2026.5.7 answers nothing: 95 seconds on a busy machine.
CALL_SECONDS = 180.0
BUSY_SECONDS = 30.0
PAUSE_SECONDS = 1.0
_START_UP_SECONDS = 60.0
_LONGEST_RETRY_AFTER = 15
# The tools that the wizard calls only read. On a slow machine they time out inside a gateway that is starting a turn.
_WHILE_BUSY = (http.HTTPStatus.TOO_MANY_REQUESTS, http.HTTPStatus.INTERNAL_SERVER_ERROR)
_TOOL_RETRIES = 2
_CLOCK_SLACK = 0.5


class RefusedError(GatewayError):
    """The gateway answered a call with an error."""

    def __init__(self, method: str, error: Json, reason: str) -> None:
        super().__init__(REFUSED.fill(method=method, reason=reason.removesuffix(".")))
        self.kind, self.reason = text_at(error, "details", "code") or text_at(error, "code"), reason
        # A busy gateway often asks for another try in its words alone.
        self.retryable = value_at(error, "retryable") is True or bool(re.search(r"(?i)[.;] retry\b", reason))


class ToolReply(NamedTuple):
    """`available` is false where a profile or a list hides the tool from that agent."""

    available: bool
    details: dict[str, Json]


class Gateway:
    """Connects on first use, and once more when a connection is lost. `redact` cleans whatever it says."""

    def __init__(
        self,
        address: Address,
        credential: tuple[str, str] | None,
        device_key: bytes | None,
        redact: Callable[[str], str],
        scopes: Sequence[str] = SCOPES,
    ) -> None:
        self.address, self.redact = address, redact
        self._credential, self._device_key, self._scopes = credential, device_key, scopes
        self._device_id = ""
        self._socket: WebSocket | None = None
        self._hello: Json = None
        self._greeted_at: float | None = None
        self.restarts = 0
        self.started_at = 0.0  # of its process, in seconds since the epoch; 0 until it has said

    @property
    def version(self) -> str | None:
        return version_in(text_at(self._hello, "server", "version"))

    @property
    def can_call_tools(self) -> bool:
        """Those calls carry the secret in an HTTP header, which cannot hold a password in Chinese."""
        return not self._credential or max(self._credential[1]) <= "\xff"

    def supports(self, method: str) -> bool:
        self.connect()
        return method in list_at(self._hello, "features", "methods")

    def connect(self) -> WebSocket:
        deadline = time.monotonic() + _START_UP_SECONDS
        while self._socket is None:
            try:
                self._shake_hands()
            except RefusedError as refusal:
                if refusal.kind != "UNAVAILABLE" or time.monotonic() > deadline:
                    raise _connect_error(self.address, refusal) from None
                time.sleep(PAUSE_SECONDS)
        return self._socket

    def close(self) -> None:
        if self._socket:
            self._socket.close()
            self._socket = None

    @contextlib.contextmanager
    def as_admin(self) -> Iterator["Gateway"]:
        """A second connection with the admin scope. Its key is never stored, and its device is unpaired at the end."""
        admin = Gateway(self.address, self._credential, os.urandom(DEVICE_KEY_BYTES), self.redact, ADMIN_SCOPES)
        with contextlib.closing(admin):
            admin.connect()
            try:
                yield admin
            finally:
                # Not repeated if the gateway hangs up, since connecting would pair the device again.
                with contextlib.suppress(GatewayError), admin._failures():
                    admin._request(admin.connect(), "device.pair.remove", {"deviceId": admin._device_id}, CALL_SECONDS)

    def call(self, method: str, **params: Json) -> Json:
        """Every call that the wizard makes is safe to repeat."""
        deadline = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                return self._call_reconnecting(method, params)
            except RefusedError as refusal:
                if not refusal.retryable or time.monotonic() > deadline:
                    raise
            time.sleep(PAUSE_SECONDS)

    def _call_reconnecting(self, method: str, params: Json) -> Json:
        try:
            with self._failures():
                return self._request(self.connect(), method, params, CALL_SECONDS)
        except GatewayDroppedError:
            with self._failures():
                return self._request(self.connect(), method, params, CALL_SECONDS)

    def tool(self, name: str, session_key: str, **args: Json) -> ToolReply:
        body = json.dumps({"tool": name, "sessionKey": session_key, "args": args})
        status, retry_after, reply = self._post(body)
        for _ in range(_TOOL_RETRIES):
            if status not in _WHILE_BUSY or retry_after > _LONGEST_RETRY_AFTER:
                break
            time.sleep(retry_after * PAUSE_SECONDS)
            status, retry_after, reply = self._post(body)
        if status == http.HTTPStatus.TOO_MANY_REQUESTS:
            raise GatewayError(RATE_LIMITED.fill(seconds=retry_after))
        if status == http.HTTPStatus.UNAUTHORIZED:
            raise GatewayError(UNAUTHORIZED.fill(address=self.address))
        reason = text_at(reply, "error", "message")
        if status != http.HTTPStatus.OK and not reason.startswith("Tool not available"):
            raise RefusedError(name, value_at(reply, "error"), self.redact(reason) or f"HTTP {status}")
        return ToolReply(status == http.HTTPStatus.OK, object_at(reply, "result", "details"))

    def _post(self, body: str) -> tuple[int, int, Json]:
        headers = {"Content-Type": "application/json"}
        if self._credential:
            headers["Authorization"] = f"Bearer {self._credential[1]}"
        with self._failures():
            if tls := self._tls():
                connection: http.client.HTTPConnection = http.client.HTTPSConnection(
                    HOST, self.address.port, timeout=CALL_SECONDS, context=tls
                )
            else:
                connection = http.client.HTTPConnection(HOST, self.address.port, timeout=CALL_SECONDS)
            with contextlib.closing(connection):
                connection.request("POST", "/tools/invoke", body, headers)
                response = connection.getresponse()
                wait = response.getheader("Retry-After", "")
                is_json = "json" in response.getheader("Content-Type", "")
                return response.status, int(wait) if wait.isdigit() else 1, json.load(response) if is_json else None

    def _shake_hands(self) -> None:
        with self._failures(), contextlib.ExitStack() as on_failure:
            socket = WebSocket(self.address, self._tls(), CONNECT_SECONDS)
            on_failure.callback(socket.close)
            challenge = json.loads(socket.receive(CONNECT_SECONDS))["payload"]
            params = connect_params(challenge, self._credential, self._device_key, self._scopes)
            self._device_id = text_at(params, "device", "id")
            self._hello = self._request(socket, "connect", params, CONNECT_SECONDS)
            self._socket = socket
            on_failure.pop_all()
        now, uptime = time.monotonic(), value_at(self._hello, "snapshot", "uptimeMs")
        if self._greeted_at and isinstance(uptime, int) and uptime / 1000 < now - self._greeted_at - _CLOCK_SLACK:
            self.restarts += 1
        self._greeted_at = now
        self.started_at = time.time() - uptime / 1000 if isinstance(uptime, int) else 0.0

    def _request(self, socket: WebSocket, method: str, params: Json, seconds: float) -> Json:
        request_id, deadline = uuid.uuid4().hex, time.monotonic() + seconds
        socket.send(json.dumps({"type": "req", "id": request_id, "method": method, "params": params}), seconds)
        while time.monotonic() < deadline:
            frame = json.loads(socket.receive(deadline - time.monotonic()))
            if text_at(frame, "type") == "res" and frame["id"] == request_id:
                if frame["ok"]:
                    return frame.get("payload")
                raise RefusedError(method, frame.get("error"), self.redact(text_at(frame, "error", "message")))
        raise TimeoutError

    def _tls(self) -> ssl.SSLContext | None:
        if self.address.certificate is None:
            return None
        # The certificate itself is the anchor, whatever name it was issued for.
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname = False
        context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
        context.load_verify_locations(self.address.certificate)
        return context

    @contextlib.contextmanager
    def _failures(self) -> Iterator[None]:
        dropped = GatewayDroppedError(DROPPED.fill(address=self.address))
        foreign = GatewayError(NOT_OPENCLAW.fill(address=self.address))
        try:
            yield
        except ConnectionRefusedError:
            failure: GatewayError = GatewayDownError(self.address.why_silent)
        except TimeoutError:
            failure = GatewayStalledError(STALLED.fill(address=self.address))
        except InvalidStatus as error:
            # A gateway that is starting answers 503.
            failure = dropped if error.response.status_code >= http.HTTPStatus.INTERNAL_SERVER_ERROR else foreign
        except (OSError, WebSocketException, http.client.HTTPException):
            failure = dropped
        except (ValueError, LookupError, TypeError):
            failure = foreign
        else:
            return
        self.close()
        raise failure


def _connect_error(address: Address, refusal: RefusedError) -> GatewayError:
    if refusal.kind.startswith("AUTH_"):
        return GatewayError(UNAUTHORIZED.fill(address=address))
    if refusal.kind in ("PAIRING_REQUIRED", "NOT_PAIRED"):
        return GatewayError(PAIRING)
    return refusal
