"""One pupil's device: read its messages, carry out its requests and send it its view."""

import re
from collections.abc import Callable
from typing import NamedTuple, NoReturn

import msgspec

from mathdice_widgets import __version__
from mathdice_widgets.classroom.game_log import Clock
from mathdice_widgets.classroom.rooms import admission, games, naming
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.table import Screen
from mathdice_widgets.engine.own_questions import picture_in
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import spoken
from mathdice_widgets.locales.catalogues import LANGUAGES, speaking
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions import albums, dispatch
from mathdice_widgets.sessions.dispatch import Message
from mathdice_widgets.sessions.pupil import answers, requests
from mathdice_widgets.sessions.pupil.requests import PupilRequest, RoomChange
from mathdice_widgets.sessions.pupil.views import PupilView, own_fields, pupil_view
from mathdice_widgets.sessions.requests import FetchPicture, PictureAddress
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.web.board.words import BOARD_WORDS
from mathdice_widgets.web.bundles import STATIC
from mathdice_widgets.web.core.words import WORDS
from mathdice_widgets.web.pupil.words import PUPIL_WORDS


class Asked(NamedTuple):
    """A request from a device, which waits for `OpenRooms` to carry it out."""

    session: "PupilSession"
    id: str
    request: requests.Hello | RoomChange | albums.OpenAlbum | FetchPicture


class PupilSession(Session):
    """`hear` and `receive` touch no room, so a carrier may call them on any thread."""

    script = STATIC / "pupil.js"
    words = (WORDS, BOARD_WORDS, PUPIL_WORDS)
    requests = PupilRequest

    def __init__(
        self, send: Callable[[Message], None], close: Callable[[], None], clock: Clock
    ) -> None:
        super().__init__()
        self.send, self.close, self._clock = send, close, clock
        self.heard_at = clock()
        self._screen = Screen(clock(), shared=False)
        self.gone = False
        self.draft = self.device = ""
        self._held = ""
        """The id of a paused game in which this device has a move waiting."""
        self.room: LiveRoom | None = None
        self._allowance = requests.Allowance(requests.MOST_AT_ONCE, requests.MOST_A_SECOND, clock)
        self._shown: Message = {}
        self._stamps: tuple[object, object] = (None, None)
        """The versions of what is shared and of what is this seat's, when the view was built."""

    def hear(self) -> bool:
        """Count a message. False means that the device sends so many that it should be cut off."""
        self.heard_at = self._clock()
        self._allowance.spend()
        return self._allowance.left >= -requests.MOST_AT_ONCE

    def receive(self, text: str | bytes) -> Asked | None:
        """Read a message. One that is refused at once, or is only a draft, gives None."""
        request_id = None
        try:
            if len(text) > requests.MOST_CHARACTERS:
                raise Refusal("message_too_big", limit=requests.MOST_CHARACTERS)
            message = _decoded(text)
            if (request_id := dispatch.id_of(message)) is None:
                raise Refusal("not_understood")
            if message.get("version", __version__) != __version__:
                self._refuse_version(message)
            request = dispatch.read(message.get("request"), self.requests)
            if self._allowance.left < 0:
                raise Refusal("too_fast")
        except Refusal as refusal:
            self.send(dispatch.refused(self, request_id, refusal))
            return None
        if isinstance(request, requests.Draft):
            self.draft = request.text
            return None
        return Asked(self, request_id, request)

    def _refuse_version(self, message: Message) -> NoReturn:
        """A static site's page gives its version, since its scripts may not fit another's views."""
        match message:
            case {"version": str(site), "request": {"language": str(language)}} if len(site) < 32:
                if language in LANGUAGES:
                    self.language = language
                is_older = _numbers(site) < _numbers(__version__)
                reason = "site_older" if is_older else "site_newer"
                raise Refusal(reason, site=site, teacher=__version__)
        raise Refusal("not_understood")

    def view(self) -> PupilView:
        assert self.room
        return pupil_view(self.room, self.room.guest_with(self.device))

    def handle(
        self, request: RoomChange | albums.OpenAlbum | FetchPicture, request_id: str
    ) -> View | None:
        if self.room is None:
            raise Refusal("wrong_code")
        match request:
            case requests.PlayOnDevice():
                self._held = ""
                try:
                    return answers.play(self.room, self.device, self._screen, request, request_id)
                except answers.OnHold:
                    self._held = request.game
                    raise
            case requests.Join(who):
                admission.join(self.room, self.device, who)
            case requests.NotMe():
                return _not_me(self.room, self.device, request, self._held)
            case requests.TableAgain(game):
                _play_again(self.room, self.device, game)
            case FetchPicture(picture):
                return PictureAddress(picture_in(self.room.settings, picture))
            case albums.OpenAlbum():
                return _album(self.room, self.device, request)
            case albums.ChooseAnimal():
                with self.room.changing():
                    _album(self.room, self.device, request)
                    self.room.follow()
        return None

    def show(self) -> None:
        """Send the parts of the view that have changed."""
        assert self.room
        room, guest = self.room, self.room.active_guest(self.device)
        spot = guest.spot if guest and not guest.unnamed else None
        table = spot and room.tables[spot[0]]
        again = spot and games.may_play_again(room, spot[0])
        shared = (room.version, table and table.changed.get(None), again)
        stamps = (shared, table.changed.get(spot[1]) if table and spot else None)
        if stamps == self._stamps:
            return
        if table and spot and shared == self._stamps[0]:
            with speaking(self.language):
                view = self._shown | spoken(own_fields(table, spot[1]))
        else:
            view = dispatch.view_of(self)
        whole = view["stage"] != self._shown.get("stage")
        news = {key: part for key, part in view.items() if whole or part != self._shown[key]}
        if "now" in view:
            news["now"] = view["now"]  # Always sent, to correct the device's own countdown.
        self._shown, self._stamps = view, stamps
        if news:
            self.send({"view": news, "whole": whole, "seen": table.position.length if table else 0})


def _decoded(text: str | bytes) -> Message:
    try:
        return msgspec.json.decode(text, type=Message)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal("not_understood") from None


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", version)]


def _album(
    room: LiveRoom, device: str, request: albums.OpenAlbum | albums.ChooseAnimal
) -> View | None:
    if (guest := room.active_guest(device)) is None:
        raise Refusal("not_your_seat")
    if isinstance(request, albums.ChooseAnimal) and request.who in guest.people:
        naming.note_animal(room, guest, request.who)
    own = len(guest.people) == 1 and guest.spot is not None and room.is_finished(guest.spot[0])
    return albums.answer(room.store, request, room.album_owners_at(guest), room.clock(), own=own)


def _not_me(
    room: LiveRoom, device: str, request: requests.NotMe, held: str
) -> requests.WhoPlayed | None:
    with room.changing():
        guest = room.active_guest(device)
        if not guest or room.name_of(guest) != request.name:
            return None
        if request.played is None and (played := naming.games_played(room, guest, held)):
            return requests.WhoPlayed(len(played))
        naming.wrong_name(room, guest.id, request.played or "everything", held)
        return None


def _play_again(room: LiveRoom, device: str, game: str) -> None:
    with room.changing():
        guest = room.guest_with(device)
        if guest is None or guest.removed or guest.spot is None:
            raise Refusal("not_your_seat")
        if room.state.games[guest.spot[0]] == game:  # Otherwise a neighbour has already asked.
            games.play_again(room, guest.spot[0])
