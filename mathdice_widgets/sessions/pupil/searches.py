"""Requests that take a search, such as hints. They are worked out before the database is locked."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.pupil.requests import PlayOnDevice
from mathdice_widgets.sessions.pupil.session import Asked

SECONDS_A_TURN = 0.02


class Searches:
    def __init__(self) -> None:
        self._put_off: list[Asked] = []

    def ready(self, arrived: Iterable[Asked]) -> list[Asked]:
        """What can be answered quickly now. One device's requests stay in their order.

        When the searches have had their time, the rest wait for a later call.
        """
        asking, self._put_off = [*self._put_off, *arrived], []
        ready, behind, spent = [], set(), 0.0
        for asked in asking:
            search = _search_for(asked)
            if asked.session in behind or (search and spent > SECONDS_A_TURN):
                behind.add(asked.session)
                self._put_off.append(asked)
                continue
            if search:
                began = time.perf_counter()
                with suppress(Exception):  # It will fail again in earnest, and be reported then.
                    search()
                spent += time.perf_counter() - began
            ready.append(asked)
        return ready


def _search_for(asked: Asked) -> Callable[[], None] | None:
    session, _, request = asked
    room = session.room
    guest = room and room.guest_with(session.device)
    if room and room.tables and guest and guest.spot and isinstance(request, PlayOnDevice):
        with suppress(Refusal):
            move = dispatch.read(request.move, room.game.move_type)
            if room.game.may_search(move):
                return partial(room.tables[guest.spot[0]].warm_caches, move, guest.spot[1])
    return None
