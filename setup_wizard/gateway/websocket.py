"""A blocking WebSocket whose bytes are all read and written by one background thread.

The library's own blocking client writes from one thread while another reads, which now and then hangs a TLS socket.
The thread also answers pings between calls: the gateway drops a client that misses one.
"""

import asyncio
import concurrent.futures
import functools
import logging
import ssl
import threading
from collections.abc import Coroutine
from typing import TypeVar

from websockets.asyncio.client import ClientConnection, connect

from setup_wizard.gateway.address import HOST, Address

_T = TypeVar("_T")

# The library would log frames, and the first one holds the secret.
_SILENT = logging.Logger(__name__, level=logging.CRITICAL + 1)


class WebSocket:
    """Raises `TimeoutError` when the given seconds are up."""

    def __init__(self, address: Address, tls: ssl.SSLContext | None, seconds: float) -> None:
        self._connection = _wait_for(_open(address, tls), seconds)

    def send(self, text: str, seconds: float) -> None:
        _wait_for(self._connection.send(text), seconds)

    def receive(self, seconds: float) -> str | bytes:
        return _wait_for(self._connection.recv(), seconds)

    def close(self) -> None:
        _wait_for(self._connection.close(), None)


async def _open(address: Address, tls: ssl.SSLContext | None) -> ClientConnection:
    return await connect(
        f"{'wss' if tls else 'ws'}://{address}",
        # With these two given, no redirect leads the secret elsewhere.
        host=HOST,
        port=address.port,
        ssl=tls,
        proxy=None,
        open_timeout=None,
        close_timeout=1,
        ping_interval=None,
        max_size=None,
        max_queue=None,
        logger=_SILENT,
    )


def _wait_for(work: Coroutine[object, object, _T], seconds: float | None) -> _T:
    future = asyncio.run_coroutine_threadsafe(work, _loop())
    try:
        return future.result(seconds)
    except concurrent.futures.TimeoutError:
        # A class of its own on Python 3.10.
        raise TimeoutError from None
    finally:
        future.cancel()


@functools.cache
def _loop() -> asyncio.AbstractEventLoop:
    # Windows' default loop prints a traceback when the other end resets a connection.
    loop = asyncio.SelectorEventLoop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop
