"""What a device may send, and the limits on it."""

from typing import Annotated, Any

from msgspec import Meta

from mathdice_widgets.classroom.game_log import Clock
from mathdice_widgets.classroom.rooms.admission import Who
from mathdice_widgets.classroom.rooms.naming import Played
from mathdice_widgets.engine.protocol import MOST_PLAYERS
from mathdice_widgets.engine.views import View
from mathdice_widgets.sessions.albums import ChooseAnimal, OpenAlbum
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.sessions.table_views import Response

MOST_CHARACTERS = 4096
MOST_A_SECOND = 30
MOST_AT_ONCE = 100
MOST_DEVICES = 1100
"""In all rooms. Past it, only a device that has joined already is let in."""
MOST_CONNECTIONS = 2000
MOST_FOR_ONE_DEVICE = 4
MOST_HELD = 50
"""One device's moves, during a pause."""

Short = Annotated[str, Meta(max_length=64)]


class Hello(Request, frozen=True):
    code: Short
    secret: Annotated[str, Meta(min_length=16, max_length=64)]
    """Made up and kept by the device. Showing it again is what leads back to a seat."""
    ticket: Short = ""
    test: bool = False
    language: Short = "en"
    game: Short = ""
    """One for which the device has answers waiting."""
    only_asking: bool = False
    """Whether this device is still somebody's there. It isn't let in."""


class Join(Request, frozen=True):
    who: Annotated[list[Who], Meta(min_length=1, max_length=2)]


class WhoPlayed(View):
    """Nothing has changed, since only the child knows whether these games were theirs."""

    games: int


class NotMe(Request, frozen=True):
    reply = WhoPlayed
    name: Annotated[str, Meta(max_length=200)]
    """The one that was showing, so that a resend gives up no other."""
    played: Played | None = None


class TableAgain(Request, frozen=True, tag="Again"):
    game: Short


class Receipt(View):
    """What became of an answer that was held up. Its pad may have gone."""

    entry: str
    right: bool | None
    """None where only the `response` can say, as for a repeat."""
    scores: bool
    """Whether the game took it. Otherwise it is only in the record."""
    response: Response | None


class PlayOnDevice(Request, frozen=True, tag="Play"):
    reply = Response
    """Or a `Receipt`, which the page unwraps."""
    move: dict[str, Any]
    game: Short
    turn: int
    seat: Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)] | None = None
    """The one whose question the device was showing."""
    who: Short = ""
    """The child who had the device, as its `Supports` said."""
    seen: int = 0
    """How many of the game's events it had been shown, as it was told with its view."""
    waited: bool = False
    """It is an answer that had to wait for a new connection."""


class Draft(Request, frozen=True):
    text: Annotated[str, Meta(max_length=250)]


RoomChange = Join | NotMe | TableAgain | PlayOnDevice | ChooseAnimal
PupilRequest = Hello | RoomChange | OpenAlbum | Draft


class Allowance:
    def __init__(self, most: int, per_second: float, clock: Clock) -> None:
        self._most, self._per_second, self._clock = most, per_second, clock
        self._left, self._at = float(most), clock()

    @property
    def left(self) -> float:
        now = self._clock()
        self._left = min(self._most, self._left + max(now - self._at, 0) * self._per_second)
        self._at = now
        return self._left

    def spend(self) -> None:
        self._left = self.left - 1
