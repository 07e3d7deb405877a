"""The thread that handles pupils' messages, so that the web server never waits for the database.

It takes all the waiting messages, has the rooms save them in one commit, and passes the replies
back to the web server's event loop.
"""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

from tornado.ioloop import IOLoop

from mathdice_widgets.locales import say
from mathdice_widgets.server.socket_limits import most_devices
from mathdice_widgets.sessions.pupil.open_rooms import OpenRooms, not_saved
from mathdice_widgets.sessions.pupil.session import Asked
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.folder import Folder, data_folder
from mathdice_widgets.storage.local import open_store

LOOK_EVERY_SECONDS = 0.04
"""How soon the teacher's moves, which are made in another process, reach the devices."""

DOZE_SECONDS = 0.25
MOST_IN_A_COMMIT = 100
LONGEST_REST_SECONDS = 0.008
"""A rest after each commit lets other processes write, and gathers more moves for the next."""


class Worker:
    def __init__(self, folder: Folder = None) -> None:
        self.folder = data_folder(folder)
        self._inbox: SimpleQueue[Asked] = SimpleQueue()
        self._outbox: dict[IOLoop, list[Callable[[], None]]] = {}
        self._thread = threading.Thread(target=self._run, name="mathdice pupils", daemon=True)
        self._thread.start()

    def carry(self, asked: Asked) -> None:
        self._inbox.put(asked)

    def do_on(self, loop: IOLoop, action: Callable[[], None]) -> None:
        """Have `loop` run `action`. This thread's calls are batched, as waking a loop is slow."""
        if threading.current_thread() is self._thread:
            self._outbox.setdefault(loop, []).append(action)
        else:
            action()

    def _deliver(self) -> None:
        while self._outbox:
            loop, actions = self._outbox.popitem()
            loop.add_callback(_do_all, actions)

    def _run(self) -> None:
        rooms = None
        while True:
            arrived = self._take(
                LOOK_EVERY_SECONDS if rooms and not rooms.is_empty else DOZE_SECONDS
            )
            try:
                rooms = rooms or OpenRooms(open_store(self.folder), sockets=most_devices())
            except StorageTrouble as trouble:
                for asked in arrived:
                    logging.getLogger(__name__).error(say(trouble.reason))
                    asked.session.send(not_saved(asked))
                self._deliver()
            else:
                began = time.monotonic()
                rooms.work(arrived)
                self._deliver()
                time.sleep(min(time.monotonic() - began, LONGEST_REST_SECONDS))

    def _take(self, seconds: float) -> list[Asked]:
        arrived = []
        with suppress(Empty):
            arrived.append(self._inbox.get(timeout=seconds))
            for _ in range(min(self._inbox.qsize(), MOST_IN_A_COMMIT - 1)):
                arrived.append(self._inbox.get_nowait())
        return arrived


def _do_all(actions: list[Callable[[], None]]) -> None:
    for action in actions:
        action()
