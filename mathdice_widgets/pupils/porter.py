"""Carry messages from the web server's loop to the hall, on a thread where waiting harms nobody."""

import logging
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue

from mathdice_widgets.classroom.folder import Folder, data_folder
from mathdice_widgets.classroom.store import StorageTrouble, Store
from mathdice_widgets.locales import say, sentence
from mathdice_widgets.pupils.hall import Asked, Hall

LOOK_EVERY_SECONDS = 0.04
"""How soon the teacher's moves, which are made in another process, reach the devices."""


class Porter:
    """Nothing is started or opened until the first pupil comes."""

    def __init__(self, folder: Folder = None) -> None:
        self.connections = 0
        self._folder = data_folder(folder)
        self._inbox: SimpleQueue[Asked] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="mathdice pupils", daemon=True)

    def carry(self, asked: Asked) -> None:
        self._inbox.put(asked)
        if self._thread.ident is None:
            self._thread.start()

    def _run(self) -> None:
        hall = None
        while True:
            arrived = self._take(None if hall is None or hall.is_empty else LOOK_EVERY_SECONDS)
            try:
                hall = hall or Hall(Store(self._folder))
            except StorageTrouble as trouble:
                logging.getLogger(__name__).error(say(trouble.reason))
                for visit, message in arrived:
                    visit.send({"id": message.id, "refused": sentence("not_saved"), "again": True})
            else:
                hall.work(arrived)

    def _take(self, seconds: float | None) -> list[Asked]:
        arrived = []
        with suppress(Empty):
            arrived.append(self._inbox.get(timeout=seconds))
            for _ in range(self._inbox.qsize()):
                arrived.append(self._inbox.get_nowait())
        return arrived
