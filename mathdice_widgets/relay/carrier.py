"""Give each socket that the teacher's page bridges a pupil's session, and run the rooms for them.

It has no thread: the page sends a batch whenever a device speaks, and several times a second.
"""

import time
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

import msgspec
from msgspec.structs import replace

from mathdice_widgets.classroom.codes import read_code
from mathdice_widgets.classroom.game_log import Clock
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.engine.views import View
from mathdice_widgets.relay.requests import (
    BridgeRequest,
    Carried,
    CarryBatch,
    Doorway,
    Happening,
    OpenDoor,
)
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.dispatch import Message
from mathdice_widgets.sessions.pupil.open_rooms import OpenRooms
from mathdice_widgets.sessions.pupil.requests import IDLE_SECONDS, PING, Hello
from mathdice_widgets.sessions.pupil.session import Asked, PupilSession
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.storage.people import new_id
from mathdice_widgets.storage.rooms import RoomStore
from mathdice_widgets.storage.store import Store


class _Bridge:
    """One of the teacher's pages, and the devices that are connected through it."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sockets: dict[int, tuple[PupilSession, str, float]] = {}
        """Each one's session, the id of the room whose key opened it, and when that was."""
        self.outbox: list[Happening] = []
        self.number, self.reply, self.heard_at = -1, Carried([], busy=False), clock()

    def hear(self, happening: Happening, code_of: Callable[[str], str]) -> Asked | None:
        socket, kind, text = happening
        if kind == "opened":
            send, close = partial(self._send, socket), partial(self.close, socket)
            self._sockets[socket] = PupilSession(send, close, self._clock), text, self._clock()
            return None
        if kind == "closed" or socket not in self._sockets:
            self.close(socket)
            return None
        session, room_id, _ = self._sockets[socket]
        if not session.hear():
            self.close(socket)
            return None
        asked = None if text == PING else session.receive(text)
        if asked and isinstance(hello := asked.request, Hello):
            # One room's link must be no way to guess at another's short code.
            fits = read_code(hello.code) == code_of(room_id)
            return asked if fits else asked._replace(request=replace(hello, code=""))
        return asked

    def _send(self, socket: int, message: Message) -> None:
        if socket in self._sockets:
            self.outbox.append((socket, "said", msgspec.json.encode(message).decode()))

    def close(self, socket: int) -> None:
        if known := self._sockets.pop(socket, None):
            known[0].gone = True
        self.outbox.append((socket, "closed", ""))

    def close_the_idle(self) -> None:
        for socket, (session, _, opened_at) in list(self._sockets.items()):
            if self._clock() - (session.heard_at if session.room else opened_at) > IDLE_SECONDS:
                self.close(socket)

    @property
    def is_forgotten(self) -> bool:
        return not self._sockets and self._clock() - self.heard_at > IDLE_SECONDS


class RelayCarrier:
    """It has a connection of its own, so to a wall its commits are like another process's."""

    def __init__(self, connect: Callable[[], Store], clock: Clock = time.time) -> None:
        self.id = new_id()
        self._connect, self._clock = connect, clock
        self._bridges: dict[str, _Bridge] = {}

    @cached_property
    def _store(self) -> Store:
        return self._connect()

    @cached_property
    def _rooms(self) -> OpenRooms:
        return OpenRooms(self._store, self._clock)

    @staticmethod
    def is_for(message: object) -> bool:
        match message:
            case {"id": str(), "request": {"type": "CarryBatch" | "OpenDoor"}}:
                return True
        return False

    def respond(self, screen: Session, message: Any) -> Message:
        """`screen` gives a refusal its language."""
        return dispatch.reply(screen, message["id"], partial(self._handle, message["request"]))

    def _handle(self, sent: object) -> View:
        request = dispatch.read(sent, BridgeRequest)
        return self._carry(request) if isinstance(request, CarryBatch) else self._open_door(request)

    def _open_door(self, request: OpenDoor) -> Doorway:
        if not RoomStore(self._store).has(request.room):
            return Doorway(None, "", "")
        room = LiveRoom(self._store, request.room, self._clock)
        if request.door and not room.state.closed:
            with room.changing():
                room.save(door=room.state.door or request.door)
        return Doorway(room.state.door, room.keys.code, room.keys.ticket)

    def _code_of(self, room_id: str) -> str:
        rooms = RoomStore(self._store)
        return rooms.load(room_id)[1].code if rooms.has(room_id) else ""

    def _carry(self, batch: CarryBatch) -> Carried:
        rooms = self._rooms
        bridge = self._bridges.get(batch.page) or _Bridge(self._clock)
        self._bridges[batch.page], bridge.heard_at = bridge, self._clock()
        if batch.number <= bridge.number:
            return bridge.reply
        arrived = [bridge.hear(happening, self._code_of) for happening in batch.happenings]
        for page, each in list(self._bridges.items()):
            each.close_the_idle()
            if each.is_forgotten:
                del self._bridges[page]
        rooms.work([asked for asked in arrived if asked])
        bridge.reply = Carried(bridge.outbox, busy=not rooms.is_empty)
        bridge.number, bridge.outbox = batch.number, []
        return bridge.reply
