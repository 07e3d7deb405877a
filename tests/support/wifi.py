"""A network that can go quiet, as Wi-Fi does: nothing is refused, and nothing arrives."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Wifi:
    def __init__(self, link):
        self._port = urlsplit(link).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.link = link.replace(f":{self._port}", f":{self._listener.getsockname()[1]}")
        self.up = True
        self.answers_arrive = True
        self._lost = set()
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                device, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self._port))
                for ends in [(device, server, False), (server, device, True)]:
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, is_answer):
        with suppress(OSError):
            while data := source.recv(65536):
                if not self.up or (is_answer and not self.answers_arrive):
                    self._lost.add(source)  # A stream with a hole in it is no use afterwards.
                if source not in self._lost:
                    sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)
