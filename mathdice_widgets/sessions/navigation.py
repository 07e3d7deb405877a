"""Which of several screens is showing: a first one, or what was opened from it."""

import time
from collections.abc import Callable
from typing import NamedTuple

from mathdice_widgets.classroom.game_log import Clock
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.rooms.opening import room_for
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.sessions.room.joining import Reachable
from mathdice_widgets.sessions.room.session import RoomSession
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.storage.store import Store


class Surroundings(NamedTuple):
    """What the carrier has to offer."""

    pupils_server: Callable[[], Reachable] | None
    """It may be started when it is first wanted. The static site has none."""
    lets_devices_in: bool = False
    serves_lessons: bool = False
    whole: bool = False
    """Whether games fill the window."""
    by_command: bool = False
    """Whether `mathdice serve` decides who is let in, and not a cell."""


class Navigator:
    def __init__(
        self,
        store: Store,
        surroundings: Surroundings,
        first: Callable[["Navigator"], Session],
        clock: Clock = time.time,
    ) -> None:
        self.store, self.surroundings, self.clock = store, surroundings, clock
        self.listeners: list[Callable[[], None]] = []
        self.showing = self.first = first(self)

    def require_showing(self, session: Session) -> None:
        if session is not self.showing:
            raise Refusal("not_now")  # A double tap starts one game.

    def show(self, session: Session) -> None:
        self.showing = session
        for listener in self.listeners:
            listener()

    def go_home(self) -> None:
        if isinstance(self.showing, RoomSession):
            self.showing.leave()
        self.first.changed()
        self.show(self.first)

    def begin(self, plan: Plan, on_devices: bool) -> None:
        if not on_devices:
            self.play(open_table(self.store, plan))
            return
        self._server()  # Without one, no room is opened.
        self.host(room_for(self.store, plan, self.clock))

    def play(self, table: Table) -> None:
        table.arrive()
        self.show(BoardSession(table, self.go_home, self.surroundings.whole).speak_their_language())

    def host(self, room: LiveRoom, console: bool = False) -> None:
        start_server = self._server()
        if not console:
            orders.arrive(room)
        server, whole = start_server(), self.surroundings.whole
        go_home = None if console else self.go_home
        wall = RoomSession(room, server, go_home, private=console, whole=whole, guarded=True)
        self.show(wall)
        wall.stay()

    def _server(self) -> Callable[[], Reachable]:
        if self.surroundings.pupils_server is None:
            raise Refusal("needs_a_server")
        return self.surroundings.pupils_server
