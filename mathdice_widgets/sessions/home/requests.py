"""The requests that the home screen can send, and their replies."""

from datetime import date
from typing import Annotated, Any

from msgspec import Meta, field

from mathdice_widgets.classroom.grades import GRADES
from mathdice_widgets.classroom.homework.packing import LONGEST_LINK
from mathdice_widgets.classroom.rewards.album_owners import AlbumOwner
from mathdice_widgets.classroom.rewards.goals import WeekGoal
from mathdice_widgets.engine.views import View
from mathdice_widgets.sessions.albums import AlbumRequest
from mathdice_widgets.sessions.home.family import FamilyRequest
from mathdice_widgets.sessions.home.set_ups import SetUpRequest
from mathdice_widgets.sessions.requests import Printed, Request
from mathdice_widgets.sessions.suggestions import SuggestTopics


class Begin(Request, frozen=True):
    game: str
    players: list[str]
    computers: list[str]
    preset: str
    options: dict[str, Any]
    devices: bool = False
    class_name: str | None = None
    deletions: int | None = None
    """The view's `deletions` when the players were chosen. If it has risen, names may be stale."""
    known: list[Annotated[str, Meta(pattern="^[0-9a-f]{16}$")] | None] = field(default_factory=list)
    """For each player, the id of the returning guest who was tapped, or a new id for a newcomer."""


class BeginToday(Request, frozen=True):
    day: date
    """Today's date in the browser, because the server may be in another time zone."""
    devices: bool = False


class ChooseToday(Request, frozen=True):
    group: Annotated[str, Meta(max_length=200)] | None = None
    grade: Annotated[int, Meta(ge=GRADES[0], le=GRADES[-1])] | None = None


class ClassOffer(View):
    group: str
    labels: list[str | None]
    """For each player, the child in this class whose name matches, or None."""


class ClassOffers(View):
    offers: list[ClassOffer]


class MatchClass(Request, frozen=True):
    """Ask which classes the typed names fit, so that no child plays as a guest by accident."""

    reply = ClassOffers
    players: Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=200)]
    class_name: str | None = None


class WarmUp(Request, frozen=True):
    """Import a game while its players are being chosen."""

    game: str


class Names(View):
    names: list[str]


class ReadNames(Request, frozen=True):
    """Find the players' names in pasted text."""

    reply = Names
    text: Annotated[str, Meta(max_length=20_000)]


class CarryOn(Request, frozen=True):
    game_id: str
    """The id of a game or of a room."""
    console: bool = False


class PutAway(Request, frozen=True):
    game_id: str


class OpenDesk(Request, frozen=True):
    pass


class BeginChallenge(Request, frozen=True):
    code: str
    who: str | None = None
    """A personal code, or a nickname that was given before. With none, one is made up."""
    kept: Annotated[str, Meta(max_length=200_000)] = ""


Fragment = Annotated[str, Meta(max_length=LONGEST_LINK)]


class LinkedChallenge(View):
    title: str


class ReadLink(Request, frozen=True):
    reply = LinkedChallenge
    fragment: Fragment


class Player(View):
    who: str
    animal: int


class OpenLink(Request, frozen=True):
    """Begin a link's challenge, or go on with it."""

    reply = Player
    fragment: Fragment
    who: str | Annotated[int, Meta(ge=0, le=7)]
    """A personal code, a nickname from an earlier visit, or the number of a newcomer's animal."""
    kept: Annotated[str, Meta(max_length=200_000)] = ""


class ChooseLanguage(Request, frozen=True):
    language: str


class Print(Request, frozen=True):
    reply = Printed
    what: str
    preset: str
    seed: Annotated[str, Meta(max_length=20)]
    topic: str = ""


class ClassAlbums(View):
    album_owners: list[AlbumOwner]
    goal: WeekGoal | None


class ListAlbums(Request, frozen=True):
    reply = ClassAlbums
    group: Annotated[str, Meta(max_length=200)]


class Rescue(Request, frozen=True):
    pass


class PutNoticeAway(Request, frozen=True):
    pass


HomeRequest = (
    ChooseLanguage
    | Print
    | OpenDesk
    | BeginChallenge
    | ReadLink
    | OpenLink
    | Begin
    | BeginToday
    | ChooseToday
    | MatchClass
    | SuggestTopics
    | WarmUp
    | CarryOn
    | PutAway
    | ReadNames
    | Rescue
    | PutNoticeAway
    | ListAlbums
    | AlbumRequest
    | SetUpRequest
    | FamilyRequest
)
