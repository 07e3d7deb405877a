"""The pupils' HTTP and websocket routes. They need no login, and none of them takes a file path."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.ioloop import IOLoop
from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from mathdice_widgets.engine.registry import is_known, stored_as
from mathdice_widgets.locales import sentence
from mathdice_widgets.locales.catalogues import LANGUAGES, speaking
from mathdice_widgets.server.pupil_page import (
    EXTRA_SCRIPTS,
    Served,
    extra_script,
    game_script,
    page,
)
from mathdice_widgets.server.socket_limits import most_websockets
from mathdice_widgets.server.worker import Worker
from mathdice_widgets.sessions.pupil import requests
from mathdice_widgets.sessions.pupil.requests import IDLE_SECONDS, PING
from mathdice_widgets.sessions.pupil.session import PupilSession
from mathdice_widgets.storage.language import teachers_language

JOIN = "join"
MOST_UNSENT = 200


def routes(base_url: str, worker: Worker, on_play: Callable[[], None] = lambda: None) -> list[Any]:
    join = re.escape(base_url + JOIN)
    return [
        (f"{join}/?", _File, {"worker": worker}),
        (f"{join}/(game|{'|'.join(EXTRA_SCRIPTS)})", _File, {"worker": worker}),
        (f"{join}/ping", _Ping),
        (f"{join}/socket", _Socket, {"worker": worker, "on_play": on_play, "sockets": {}}),
    ]


class _File(RequestHandler):
    def initialize(self, worker: Worker) -> None:
        self._folder = worker.folder

    def _file(self, script: str | None) -> Served:
        asked = self.get_query_argument("language", "")
        language = asked if asked in LANGUAGES else teachers_language(self._folder)
        if script != "game":
            return extra_script(script, language) if script else page(language)
        if not is_known(name := self.get_query_argument("name", "")):
            raise HTTPError(404)
        return game_script(stored_as(name), language)

    @allow_unauthenticated
    def get(self, script: str | None = None) -> None:
        file = self._file(script)
        self.set_header("Content-Type", f"{file.kind}; charset=utf-8")
        self.set_header("Content-Security-Policy", file.policy)
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(file.zipped)
        else:
            self.finish(file.plain)


class _Ping(RequestHandler):
    @allow_unauthenticated
    def get(self) -> None:
        self.set_status(204)
        self.set_header("Cache-Control", "no-store")


class _Socket(WebSocketHandler):
    def initialize(
        self, worker: Worker, on_play: Callable[[], None], sockets: dict["_Socket", None]
    ) -> None:
        """`sockets` is shared by all connections. It holds the open ones, oldest first."""
        self._worker, self._on_play, self._sockets = worker, on_play, sockets
        self._loop = IOLoop.current()
        self._unsent = 0
        self._session = PupilSession(
            self._send_soon, partial(worker.do_on, self._loop, self.close), time.time
        )

    @property
    def max_message_size(self) -> int:
        return 16 * requests.MOST_CHARACTERS

    @allow_unauthenticated
    async def get(self, *args: Any, **kwargs: Any) -> None:
        await super().get(*args, **kwargs)

    def open(self, *args: str, **kwargs: str) -> None:
        self._sockets[self] = None
        self._watch = self._loop.call_later(IDLE_SECONDS, self._close_if_idle)
        self.set_nodelay(True)
        if len(self._sockets) > min(requests.MOST_CONNECTIONS, most_websockets()):
            # The server is full. The newcomer may be a child who is reconnecting, so drop the
            # oldest connection that hasn't joined a room.
            outside = next(one for one in self._sockets if one._session.room is None)
            outside.close(1013)
            outside.on_close()

    def _close_if_idle(self) -> None:
        self._watch = self._loop.call_later(IDLE_SECONDS, self._close_if_idle)
        if self._session.room is None or time.time() - self._session.heard_at > IDLE_SECONDS:
            self.close()

    def on_close(self) -> None:
        self._session.gone = True
        if self in self._sockets:
            del self._sockets[self]
            self._loop.remove_timeout(self._watch)

    def on_message(self, message: str | bytes) -> None:
        session = self._session
        if not session.hear():
            with speaking(session.language):
                self.close(1008, sentence("too_fast"))
        elif message == PING:
            self._send(PING.encode())
        elif asked := session.receive(message):
            if session.room:
                self._on_play()
            self._worker.carry(asked)

    def _send_soon(self, message: dict[str, Any]) -> None:
        self._worker.do_on(self._loop, partial(self._send, msgspec.json.encode(message)))

    def _send(self, message: bytes) -> None:
        """Send without waiting. A device that is far behind is closed, and reconnects."""
        if self._unsent > MOST_UNSENT:
            self.close()
            return
        with suppress(WebSocketClosedError):
            self.write_message(message).add_done_callback(self._sent)
            self._unsent += 1

    def _sent(self, writing: Any) -> None:
        self._unsent -= 1
        if not writing.cancelled():
            # Read the exception, so that asyncio doesn't log a socket that was simply closed.
            writing.exception()
