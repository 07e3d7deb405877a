"""Move between screens: from a first one, such as home, to a game, a room or the desk."""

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
from mathdice_widgets.sessions.room.session import Reachable, RoomSession
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.storage.store import Store
from mathdice_widgets.web.bundles import Relay


class Surroundings(NamedTuple):
    """What the host (the kiosk, a notebook or the static site) is able to do."""

    pupils_server: Callable[[], Reachable | Relay] | None
    """Returns the pupils' way in, starting a server if necessary. A site with no relay has none."""
    lets_devices_in: bool = False
    serves_lessons: bool = False
    whole: bool = False
    """Whether games fill the window."""
    by_command: bool = False
    """Whether network access was set when the server started, and not by a notebook cell."""
    relay: Relay | None = None

    def through(self, relay: Relay | None) -> "Surroundings":
        """A relay takes the place of any other way in."""
        if relay is None:
            return self
        return self._replace(pupils_server=lambda: relay, lets_devices_in=True, relay=relay)


class Navigator:
    """Holds the session that is showing, and calls its listeners when another takes its place."""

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
        self.first.relay = surroundings.relay

    def require_showing(self, session: Session) -> None:
        if session is not self.showing:
            # The screen has gone already. This keeps a double tap from starting two games.
            raise Refusal("not_now")

    def show(self, session: Session) -> None:
        self.showing, session.relay = session, self.surroundings.relay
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
        # Refuse before the room is created, if there is no server for pupils to join.
        self._server()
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

    def _server(self) -> Callable[[], Reachable | Relay]:
        if self.surroundings.pupils_server is None:
            raise Refusal("needs_a_server")
        return self.surroundings.pupils_server
