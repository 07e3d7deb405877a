"""The work loop of the pupils' server: it admits devices, plays their moves and ticks the rooms."""

import logging
import secrets
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from mathdice_widgets.classroom.codes import read_code
from mathdice_widgets.classroom.game_clock import follow_together, tick_together
from mathdice_widgets.classroom.game_log import Clock
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.locales import say
from mathdice_widgets.locales.catalogues import LANGUAGES, SOURCE
from mathdice_widgets.progress.next_facts import choose_in_room
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.albums import OpenAlbum
from mathdice_widgets.sessions.dispatch import Message, refused, reply
from mathdice_widgets.sessions.pupil import requests
from mathdice_widgets.sessions.pupil.answers import OnHold
from mathdice_widgets.sessions.pupil.attendance import Attendance
from mathdice_widgets.sessions.pupil.queues import HeldMoves, Searches
from mathdice_widgets.sessions.pupil.session import Asked, PupilSession
from mathdice_widgets.sessions.requests import FetchPicture
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.room_work import WorkStore
from mathdice_widgets.storage.rooms import Guest, RoomStore, device_hash
from mathdice_widgets.storage.store import Store

TICK_SECONDS = 0.1
KEEP_UP_SECONDS = 0.5
ALBUM_SECONDS = 0.005
ALBUMS_GIVE_WAY_SECONDS = 0.2
"""Albums are opened when no moves are waiting, or on a busy server at least this often."""
LOCK_PATIENCE = 2
"""Children's moves wait this many times longer for a locked database than other work does."""
FREE_WRONG_CODES = 100
WRONG_CODES_A_SECOND = 2

log = logging.getLogger(__name__)


def not_saved(asked: Asked, may_pass: bool = True) -> Message:
    """The reply when saving fails. `again` tells the device to resend the request by itself."""
    again = may_pass and isinstance(asked.request, requests.Hello | requests.PlayOnDevice)
    refusal = refused(asked.session, asked.id, Refusal("not_saved"))
    return refusal | {"again": True} if again else refusal


class OpenRooms:
    """One thread calls `work` over and over, with whatever has arrived since the last time."""

    def __init__(
        self, store: Store, clock: Clock = time.time, sockets: int = requests.MOST_DEVICES
    ) -> None:
        """`sockets` is how many connections the operating system allows this process."""
        self._sockets = sockets
        self._store, self._clock = store, clock
        self._searches = Searches()
        self._rooms: dict[str, Attendance] = {}
        # Guessing codes is slowed for everybody: addresses can be faked, and a class shares one.
        self._wrong_codes = requests.Allowance(FREE_WRONG_CODES, WRONG_CODES_A_SECOND, clock)
        self._queue: deque[Asked] = deque()
        self._held = HeldMoves()
        self._albums: dict[PupilSession, Asked] = {}
        self._others_wrote = self._ticked_at = self._kept_up_at = self._albums_at = 0.0

    @property
    def is_empty(self) -> bool:
        return not self._rooms and not self._queue

    def work(self, arrived: Sequence[Asked]) -> None:
        with self._surviving():
            self._follow_other_processes()
        moves = self._held.release(arrived)
        for asked in arrived:
            if isinstance(asked.request, requests.Hello):
                self._greet(asked)
            elif isinstance(asked.request, FetchPicture):
                asked.session.send(_answer(asked) or not_saved(asked))
            elif isinstance(asked.request, OpenAlbum):
                if earlier := self._albums.get(asked.session):
                    asked.session.send(refused(asked.session, earlier.id, Refusal("too_fast")))
                self._albums[asked.session] = asked
            else:
                moves.append(asked)
        while self._queue and self._wrong_codes.left >= 1:
            self._greet(self._queue.popleft(), queued=True)
        moves = self._searches.ready(moves)
        replies = self._save_together(moves) if moves else []
        reseated = (
            one.session.room for one in moves if not isinstance(one.request, requests.PlayOnDevice)
        )
        for room in set(filter(None, reseated)):
            with self._surviving():
                choose_in_room(room)
        with self._surviving():
            self._housekeep()
        for attendance in self._rooms.values():
            with self._surviving():
                attendance.show()
        for asked, answer in zip(moves, replies, strict=True):
            if answer is None:
                self._held.hold(asked)
            else:
                asked.session.send(answer)
        if not moves or abs(self._clock() - self._albums_at) >= ALBUMS_GIVE_WAY_SECONDS:
            self._open_albums()

    def _open_albums(self) -> None:
        """Open a few waiting albums, with no lock held. Each reads a child's whole history."""
        began, self._albums_at = time.perf_counter(), self._clock()
        while self._albums and time.perf_counter() - began < ALBUM_SECONDS:
            asked = self._albums.pop(next(iter(self._albums)))
            answer: Message | None = not_saved(asked)
            with self._surviving():
                answer = _answer(asked)
            if answer:
                asked.session.send(answer)

    def _save_together(self, moves: Sequence[Asked]) -> list[Message | None]:
        """Play all the moves in one commit. A commit for each would fall behind on a slow disk."""
        with self._surviving() as errors:
            with self._store.transaction(patience=LOCK_PATIENCE):
                self._follow_other_processes()
                answers = [_answer(asked) for asked in moves]
            return answers  # noqa: RET504 - only once the commit has gone through
        return [not_saved(asked, isinstance(errors[0], StorageTrouble)) for asked in moves]

    @contextmanager
    def _surviving(self) -> Iterator[list[Exception]]:
        """Catch and log any error, put it in the yielded list, and reload the rooms from disk."""
        writes, errors = self._store.writes, list[Exception]()
        try:
            yield errors
        except Exception as error:
            errors.append(error)
            if isinstance(error, StorageTrouble):
                log.error(say(error.reason))
            else:
                log.exception("A pupil's request failed.")
            for attendance in self._rooms.values() if self._store.writes != writes else ():
                self._others_wrote = -1  # In case a room can't be read just now.
                attendance.room.forget()
                with suppress(StorageTrouble):
                    attendance.room.follow()

    def _follow_other_processes(self) -> None:
        if (count := self._store.writes_by_others) != self._others_wrote:
            versions = RoomStore(self._store).versions(self._rooms)
            for lost in self._rooms.keys() - versions:  # The database was replaced or rescued.
                for session in self._rooms.pop(lost).sessions:
                    session.close()
            rooms = [attendance.room for attendance in self._rooms.values()]
            for room in rooms:
                if room.version != versions.get(room.id):
                    room.follow()
            follow_together(self._store, [table for room in rooms for table in room.tables])
            self._others_wrote = count
            if not self._rooms:
                self._expect_pupils()

    def _expect_pupils(self) -> None:
        """Import the latest room's game early, while children are still typing its code."""
        rooms = RoomStore(self._store)
        for keys, state in rooms.recent(most=1):
            if rooms.find(keys.code, self._clock()):
                stored_as(state.game).load_rules()

    def _greet(self, asked: Asked, queued: bool = False) -> None:
        session, request_id, hello = asked
        assert isinstance(hello, requests.Hello)
        if session.gone or session.room:
            return
        session.language = hello.language if hello.language in LANGUAGES else SOURCE
        answer = not_saved(asked)
        with self._surviving():
            found = self._attend(RoomStore(self._store).find(read_code(hello.code), self._clock()))
            device = device_hash(hello.secret)
            if hello.only_asking:
                session.send(_way_back(asked, found.room.guest_with(device) if found else None))
                return
            found = found or self._closed_on(hello.game, device)
            known = found and (
                found.room.guest_with(device)
                or secrets.compare_digest(hello.ticket.encode(), found.room.keys.ticket.encode())
            )
            # Right codes queue too. Otherwise a delay would tell a guesser that a code is wrong.
            if not (known or queued) and (self._queue or self._wrong_codes.left < 1):
                if all(session is not waiting.session for waiting in self._queue):
                    self._queue.append(asked)
                return
            if found is None:
                self._wrong_codes.spend()
                answer = refused(session, request_id, Refusal("wrong_code"))
            elif not found.room.guest_with(device) and self._is_full_for(device):
                answer = refused(session, request_id, Refusal("server_full", limit=self._most))
            else:
                _admit(session, found, device, hello.test)
                answer = {"id": request_id}
        session.send(answer)

    @property
    def _most(self) -> int:
        return min(requests.MOST_DEVICES, self._sockets)

    def _is_full_for(self, device: str) -> bool:
        rooms = self._rooms.values()
        if sum(len(each.sessions) for each in rooms) < self._most:
            return False
        here = {one.device for each in rooms for one in each.sessions if not one.gone}
        return device not in here and len(here) >= self._most

    def _closed_on(self, game: str, device: str) -> Attendance | None:
        """The closed room of this game, if the device was in it. It still takes waiting answers."""
        found = self._attend(WorkStore(self._store).room_of(game)) if game else None
        was_there = found and found.room.state.closed and found.room.guest_with(device)
        return found if was_there else None

    def _attend(self, room_id: str | None) -> Attendance | None:
        if room_id and room_id not in self._rooms:
            self._rooms[room_id] = Attendance(LiveRoom(self._store, room_id, self._clock))
        return self._rooms[room_id] if room_id else None

    def _housekeep(self) -> None:
        now = self._clock()
        if abs(now - self._ticked_at) >= TICK_SECONDS:
            self._ticked_at = now
            tables = [table for each in self._rooms.values() for table in each.room.tables]
            tick_together(self._store, tables)
        if abs(now - self._kept_up_at) >= KEEP_UP_SECONDS and self._rooms:
            self._kept_up_at = now
            with self._store.transaction():
                for room_id, attendance in list(self._rooms.items()):
                    attendance.sessions = [one for one in attendance.sessions if not one.gone]
                    attendance.keep_up()
                    if not attendance.sessions and not self._held.any_in(room_id):
                        del self._rooms[room_id]


def _way_back(asked: Asked, guest: Guest | None) -> Message:
    """Say whether a device has a place in a room. A stranger can't tell if the code is right."""
    if guest and not guest.signed_out:
        return {"id": asked.id}
    return refused(asked.session, asked.id, Refusal("wrong_code"))


def _admit(session: PupilSession, attendance: Attendance, device: str, is_test: bool) -> None:
    attendance.tests += is_test
    attendance.arrivals += 1
    session.room, session.device = attendance.room, device
    attendance.sessions.append(session)
    own = [one for one in attendance.sessions if one.device == device]
    for old in own[: -requests.MOST_FOR_ONE_DEVICE]:
        old.close()
    for table in attendance.room.tables:
        table.look_at_the_clock()


def _answer(asked: Asked) -> Message | None:
    session, request_id, request = asked
    assert not isinstance(request, requests.Hello)
    handle = partial(session.handle, request, request_id)
    try:
        return reply(session, request_id, handle, let_through=(StorageTrouble,))
    except OnHold:
        return None
