"""The requests that a pupil's device may send, and the limits on their size and rate."""

from typing import Annotated, Any

from msgspec import Meta

from mathdice_widgets.classroom.game_log import Clock
from mathdice_widgets.classroom.rooms.admission import Who
from mathdice_widgets.classroom.rooms.naming import Played
from mathdice_widgets.engine.protocol import MOST_PLAYERS
from mathdice_widgets.engine.views import View
from mathdice_widgets.sessions.albums import ChooseAnimal, OpenAlbum
from mathdice_widgets.sessions.requests import FetchPicture, Request
from mathdice_widgets.sessions.table_views import Response

PING = "."
IDLE_SECONDS = 60
"""A socket is closed if it has been silent for this long, or open this long with no room."""
MOST_CHARACTERS = 4096
MOST_A_SECOND = 30
MOST_AT_ONCE = 100
MOST_DEVICES = 1100
"""The most devices in all rooms. Beyond it, only devices that have already joined get in."""
MOST_CONNECTIONS = 2000
MOST_FOR_ONE_DEVICE = 4
MOST_HELD = 50
"""The most moves that one device can have waiting during a pause."""

Short = Annotated[str, Meta(max_length=64)]


class Hello(Request, frozen=True):
    code: Short
    secret: Annotated[str, Meta(min_length=16, max_length=64)]
    """The device makes this up and keeps it. Sending it again gets the device its seat back."""
    ticket: Short = ""
    test: bool = False
    language: Short = "en"
    game: Short = ""
    """The id of a game for which the device has answers waiting."""
    only_asking: bool = False
    """The device only asks whether it still has a place in the room, and doesn't join."""


class Join(Request, frozen=True):
    who: Annotated[list[Who], Meta(min_length=1, max_length=2)]


class WhoPlayed(View):
    """A question in reply to `NotMe`: did this child play these games? Nothing has changed yet."""

    games: int


class NotMe(Request, frozen=True):
    reply = WhoPlayed
    name: Annotated[str, Meta(max_length=200)]
    """The name that was showing, so that a resent request can't give up a later name."""
    played: Played | None = None


class TableAgain(Request, frozen=True, tag="Again"):
    game: Short


class Receipt(View):
    """What became of an answer that was held up. Its question may no longer be on screen."""

    entry: str
    right: bool | None
    """None if a quiz doesn't say, or if it is neither, as a repeat is: the `response` explains."""
    scores: bool
    """Whether it counted in the game. Otherwise it is only in the child's record."""
    response: Response | None


class PlayOnDevice(Request, frozen=True, tag="Play"):
    reply = Response
    """The reply may also be a `Receipt`, which holds a `Response`."""
    move: dict[str, Any]
    game: Short
    turn: int
    seat: Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)] | None = None
    """The seat whose question the device was showing."""
    who: Short = ""
    """The child who had the device, as its `Supports` said."""
    seen: int = 0
    """How many of the game's events the device had been shown. Each view comes with this count."""
    waited: bool = False
    """Whether it is an answer that had to wait for a new connection."""


class Draft(Request, frozen=True):
    text: Annotated[str, Meta(max_length=250)]


RoomChange = Join | NotMe | TableAgain | PlayOnDevice | ChooseAnimal
PupilRequest = Hello | RoomChange | OpenAlbum | FetchPicture | Draft


class Allowance:
    """A rate limit: it holds up to `most`, and refills at `per_second`."""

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
