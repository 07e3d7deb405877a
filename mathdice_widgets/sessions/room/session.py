"""The session behind a teacher's screens for a room: the projected wall and the private console."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Protocol
from urllib.parse import urlencode, urlsplit

from msgspec import Meta

from mathdice_widgets.classroom.codes import qr_squares
from mathdice_widgets.classroom.game_clock import tick_together
from mathdice_widgets.classroom.levels import apply_room_levels
from mathdice_widgets.classroom.rooms.opening import SHOWN_SECONDS
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.scores import Scores, class_scores
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.progress.next_facts import choose_in_room
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions import playing
from mathdice_widgets.sessions.desk.pin import check_pin, has_pin, set_pin
from mathdice_widgets.sessions.desk.requests import Lock, SetPin, Unlock
from mathdice_widgets.sessions.dispatch import read
from mathdice_widgets.sessions.levels import ChangeLevels, Levels
from mathdice_widgets.sessions.requests import FetchPicture, GoHome, Request
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.sessions.room.console import Console, ConsoleView
from mathdice_widgets.sessions.room.wall import PinState, WallView, WeekCounter, wall_view
from mathdice_widgets.sessions.suggestions import SuggestTopics, suggest
from mathdice_widgets.web.board.words import BOARD_WORDS
from mathdice_widgets.web.bundles import STATIC, Relay
from mathdice_widgets.web.core.words import PICKER_WORDS, PIN_WORDS, WORDS
from mathdice_widgets.web.levels.words import LEVEL_WORDS
from mathdice_widgets.web.room.words import ROOM_WORDS

_RENEW_CODE_SECONDS = 3600
_LINK_VERSION = "1"


class Reachable(Protocol):
    """Whatever serves the pupils' page."""

    @property
    def lan(self) -> bool: ...

    @property
    def by_command(self) -> bool: ...

    def addresses(self, teachers_origin: str) -> list[str]:
        """The addresses at which devices may find the page, the likeliest first."""


class WayIn(View):
    address: str
    others: list[str]
    link: str
    squares: list[str]
    only_here: bool
    lan: bool
    by_command: bool
    tests: int


class Where(Request, frozen=True):
    """Ask how to join. It brings `origin`, as only a browser knows a hub's or Binder's address."""

    reply = WayIn
    origin: Annotated[str, Meta(max_length=300, pattern=r"^https?://[^/?#@\s]+$")]
    test: bool = False


def way_in(room: LiveRoom, server: Reachable | Relay, request: Where) -> WayIn:
    tests = room.rooms.presence(room.id).tests
    if isinstance(server, Relay):
        if (door := room.state.door) is None:
            raise Refusal("not_now")
        # A browser sends no host what follows the #.
        address, keys = f"{server.site}join/", room.keys
        parts = "/".join([_LINK_VERSION, language(), door.public, keys.code, keys.ticket])
        link = f"{address}{'?test=1' if request.test else ''}#{parts}"
        return WayIn(address, [], link, qr_squares(link), False, False, False, tests)
    address, *others = server.addresses(request.origin)
    query = {"code": room.keys.code, "ticket": room.keys.ticket, "language": language()}
    link = f"{address}?{urlencode(query | ({'test': '1'} if request.test else {}))}"
    only_here = urlsplit(address).hostname in ("127.0.0.1", "localhost", "::1")
    return WayIn(
        address, others, link, qr_squares(link), only_here, server.lan, server.by_command, tests
    )


class Watch(Request, frozen=True):
    """Ask for the console's view. It is a reply, so that it never reaches the projected wall."""

    reply = ConsoleView


class LookAtLevels(Request, frozen=True):
    reply = Levels


RoomRequest = (
    playing.PlayingRequest
    | Where
    | Watch
    | LookAtLevels
    | SuggestTopics
    | Unlock
    | SetPin
    | Lock
    | orders.Order
)


class RoomSession(playing.PlayingSession):
    script = STATIC / "room.js"
    words = (WORDS, BOARD_WORDS, ROOM_WORDS, PICKER_WORDS, PIN_WORDS, LEVEL_WORDS)
    requests = RoomRequest

    def __init__(
        self,
        room: LiveRoom,
        server: Reachable | Relay,
        go_home: Callable[[], None] | None = None,
        *,
        private: bool = False,
        whole: bool = False,
        guarded: bool = False,
    ) -> None:
        """A `private` session shows the console. If it is `guarded`, the console needs the PIN."""
        super().__init__(go_home, whole)
        self.room, self.server, self._private = room, server, private
        self.relay = server if isinstance(server, Relay) else None
        self._console = Console(room)
        self._guarded, self._unlocked = guarded, False
        self._week = (lambda: None) if private else WeekCounter(room).goal
        self._shown = self._stamp()
        self._levels: object = None
        self._stayed_at = 0.0

    @property
    def definition(self) -> Definition:
        return self.room.definition

    @property
    def tables(self) -> list[Table]:
        return self.room.tables

    @property
    def code(self) -> str:
        return self.room.state.typed_code(self.room.keys.code, self.relay is not None)

    def scores(self) -> Scores:
        return class_scores(self.room)

    def follow(self) -> None:
        self.room.follow()
        self._notice_changes()

    def view(self) -> WallView:
        home = self._go_home is not None
        view = wall_view(self.room, self._week(), self._pin(), home, self._private, self._whole)
        view.code = self.code
        return view

    def handle(self, request: RoomRequest, request_id: str) -> View | None:
        try:
            return self._carry_out(request, request_id)
        finally:
            self._notice_changes()

    def stay(self) -> None:
        """Tell the home screens of other tabs that this room is in use."""
        room, now = self.room, self.room.clock()
        if self._go_home and abs(now - self._stayed_at) > SHOWN_SECONDS / 4:
            room.rooms.show_until(room.id, now + SHOWN_SECONDS)
            self._stayed_at = now

    def _keep_the_code(self) -> None:
        """Keep the room's code from expiring while it is shown, even if the computer has slept."""
        room, now = self.room, self.room.clock()
        if room.keys.code and not room.rooms.find(room.keys.code, now + _RENEW_CODE_SECONDS):
            room.rooms.touch(room.id, now)

    def leave(self) -> None:
        """Leave the room open for the class's next game. This works even if the disk is full."""
        with suppress(Refusal):
            self.room.rooms.show_until(self.room.id, self.room.clock())
        self._go_home = None

    def _pin(self) -> PinState:
        if self._unlocked or not self._guarded:
            return "open"
        return "locked" if has_pin(self.room.store) else "unchosen"

    def _stamp(self) -> object:
        lengths = [table.position.length for table in self.tables]
        return self.room.version, lengths, self._week(), self._pin()

    def _notice_changes(self) -> None:
        if (stamp := self._stamp()) != self._shown:
            self._shown = stamp
            self.changed()

    def _carry_out(self, request: RoomRequest, request_id: str) -> View | None:
        room = self.room
        match request:
            case playing.Tick():
                return self._tick()
            case Unlock(pin) if self._pin() == "locked":
                check_pin(room.store, pin)
                self._unlocked = True
            case SetPin(pin) if self._pin() == "unchosen":
                set_pin(room.store, pin)
                self._unlocked = True
            case Lock():
                self._unlocked = False
            case Unlock() | SetPin():
                raise Refusal("not_now")
            case Watch() | LookAtLevels() | ChangeLevels() | SuggestTopics() if (
                self._pin() != "open"
            ):
                raise Refusal("pin_needed")
            case Watch():
                return self._console.view()
            case LookAtLevels():
                room.follow()
                return self._console.levels()
            case SuggestTopics():
                return suggest(room.store, request, private=True)
            case playing.Play():
                self._apply_levels()
                move = read(request.move, room.game.move_type)
                orders.play_everywhere(room, move, request_id, request.turn)
            case playing.Arrive():
                orders.arrive(room)
            case playing.Pause(paused):
                orders.set_paused(room, paused)
            case Where():
                room.follow()
                return way_in(room, self.server, request)
            case playing.FetchCharts() | FetchPicture() | GoHome():
                return super().handle(request, request_id)
            case _:
                orders.carry_out(room, request)
                self._apply_levels()
        return None

    def _apply_levels(self) -> None:
        """Apply any levels that were changed at the desk, and choose each seat's next facts."""
        room = self.room
        room.follow()
        if room.state.closed:
            return
        if room.levels != self._levels:
            apply_room_levels(room)
            self._levels = room.levels
        choose_in_room(room)

    def _tick(self) -> playing.Time:
        room = self.room
        try:
            self.stay()
            self._keep_the_code()
            self._apply_levels()
            tick_together(room.store, room.tables, take_over=True)
        except Refusal:
            room.forget()
            with suppress(Refusal):
                room.follow()
            raise
        return playing.Time(room.tables[0].position.now if room.tables else 0)
