"""How many connections this computer lets one program have, and a server that keeps within that."""

import sys
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream

WANTED = 10_240
"""The most that macOS grants."""
WINDOWS_SELECTS = 512
"""With one more, Python's loop raises an error and stops."""
FOR_THE_TEACHER = 64
"""Kernels, the teacher's pages and the database need some."""
FOR_PAGES = 24
FOR_ARRIVALS = 24
"""Room to come back, or to be told that the server is full."""
IDLE_SECONDS = 5


def most_sockets() -> int:
    """macOS starts a program with 256 open files, and Linux with 1,024, so this asks for more."""
    if sys.platform == "win32":
        return WINDOWS_SELECTS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= WANTED:
        return WANTED
    wanted = WANTED if hard == resource.RLIM_INFINITY else min(WANTED, hard)
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def most_websockets() -> int:
    return most_sockets() - FOR_THE_TEACHER - FOR_PAGES


def most_devices() -> int:
    return most_websockets() - FOR_ARRIVALS


class BoundedServer(HTTPServer):
    """It hangs up on a connection too many, so that those who are in stay in."""

    def initialize(self, *args: Any, **options: Any) -> None:
        # Left open, a browser's idle connections would use up several devices' share.
        options["idle_connection_timeout"] = IDLE_SECONDS
        super().initialize(*args, **options)
        self._most = most_sockets() - FOR_THE_TEACHER
        self._streams: WeakSet[IOStream] = WeakSet()

    def handle_stream(self, stream: IOStream, address: Any) -> None:
        if len(self._streams) >= self._most:
            self._streams = WeakSet(one for one in self._streams if not one.closed())
        if len(self._streams) >= self._most:
            stream.close()
        else:
            self._streams.add(stream)
            super().handle_stream(stream, address)
