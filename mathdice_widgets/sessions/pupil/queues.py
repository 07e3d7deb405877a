"""Requests that have to wait: moves made during a pause, and slow ones such as hints."""

import time
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from functools import partial

from mathdice_widgets.classroom.table import Table
from mathdice_widgets.progress.next_facts import read_what_they_know
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.dispatch import refused
from mathdice_widgets.sessions.pupil.requests import MOST_HELD, PlayOnDevice
from mathdice_widgets.sessions.pupil.session import Asked

SECONDS_A_TURN = 0.02

Sender = tuple[str, str]
"""A room, and a device in it."""


def _sender(asked: Asked) -> Sender:
    return asked.session.room.id if asked.session.room else "", asked.session.device


def _is_paused(asked: Asked) -> bool:
    room, request = asked.session.room, asked.request
    assert room
    assert isinstance(request, PlayOnDevice)
    paused = (table.id for table in room.tables if table.position.paused)
    return request.game in paused and not room.state.closed


class HeldMoves:
    """Moves that arrived during a pause, and get no reply until play goes on.

    They are kept if their connection drops. After the server restarts, devices send them again.
    """

    def __init__(self) -> None:
        self._held: dict[Sender, dict[str, Asked]] = {}

    def any_in(self, room_id: str) -> bool:
        return any(room == room_id for room, _ in self._held)

    def hold(self, asked: Asked) -> None:
        held = self._held.setdefault(_sender(asked), {})
        if asked.id in held or len(held) < MOST_HELD:
            held[asked.id] = asked
        else:
            asked.session.send(refused(asked.session, asked.id, Refusal("paused")))

    def release(self, arrived: Sequence[Asked]) -> list[Asked]:
        """Take out moves whose pause has ended, and any that a newer move would overtake."""
        senders = set(map(_sender, arrived))
        ready = [
            sender
            for sender, held in self._held.items()
            if sender in senders or not all(map(_is_paused, held.values()))
        ]
        return [asked for sender in ready for asked in self._held.pop(sender).values()]


class Searches:
    """Runs the slow part of requests such as hints before the database is locked."""

    def __init__(self) -> None:
        self._put_off: list[Asked] = []

    def ready(self, arrived: Iterable[Asked]) -> list[Asked]:
        """The requests that can be answered now. Searches that don't fit in this turn wait."""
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
                with suppress(Exception):  # The real move will fail too, and report it.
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
            table, seat = room.tables[guest.spot[0]], guest.spot[1]
            if room.game.may_search(move) or table.would_teach(move, seat):
                return partial(_prepare, table, move, seat, guest.people)
    return None


def _prepare(table: Table, move: object, seat: int, people: Collection[str]) -> None:
    table.warm_caches(move, seat)
    if table.would_teach(move, seat):
        read_what_they_know(table, seat, people)
