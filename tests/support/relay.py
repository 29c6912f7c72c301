"""A loopback relay in front of a gateway, whose connections a test can cut."""

import contextlib
import socket
import threading


class Relay:
    def __init__(self, listener, port):
        self._listener, self._port, self._open, self.passing = listener, port, [], True
        listener.listen()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        for connection in self._open:
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._port))
                self._open += ends
                if not self.passing:
                    self.cut()
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._pass_on, args=pair, daemon=True).start()

    def _pass_on(self, source, sink):
        with contextlib.suppress(OSError), source:
            while data := source.recv(65536):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)
