"""The operating system's limit on open connections, and an HTTP server that stays within it."""

import sys
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream

WANTED = 10_240
"""The most that macOS grants."""
WINDOWS_SELECTS = 512
"""The most sockets that select() takes on Windows. With more, Python's event loop crashes."""
FOR_THE_TEACHER = 64
"""Reserved for kernels, the teacher's pages and the database."""
FOR_PAGES = 24
FOR_ARRIVALS = 24
"""Reserved so that a device can reconnect, or be told that the server is full."""
IDLE_SECONDS = 5


def most_sockets() -> int:
    """Raise the limit on open files, which starts at only 256 on macOS, and return it."""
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
    """An HTTP server that closes new connections when it is full, to protect the existing ones."""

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
