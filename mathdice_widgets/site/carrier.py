"""Pass JSON messages between the static site's page and the sessions. It runs in a web worker."""

import sys
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.dispatch import Message
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.sessions.playing import PlayingSession
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.sessions.station import StationSession
from mathdice_widgets.site.auto_backup import AutoBackup
from mathdice_widgets.storage.deletions import scrub_if_due
from mathdice_widgets.storage.store import Store
from mathdice_widgets.web.bundles import Relay

if TYPE_CHECKING:
    from mathdice_widgets.relay.carrier import RelayCarrier

PACKAGE = Path(__file__).parents[1]


SURROUNDINGS = Surroundings(None, serves_lessons=True, whole=True)


class Slot:
    """One place on the page, which shows a navigator's screens one after another.

    The screens are numbered, so that a request from one that has gone can be refused.
    """

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._session: Session | None = None
        self._screen = 0
        self._stale = True

    def _changed(self) -> None:
        self._stale = True

    def news(self) -> Message | None:
        """Return the view if it has changed. A new screen comes with its script and words."""
        session, screen, opening = self._navigator.showing, self._screen, {}
        if session is not self._session:
            script = session.script.relative_to(PACKAGE).as_posix()
            screen, opening = screen + 1, {"script": script, "kit": dispatch.kit_of(session)}
        elif not self._stale:
            return None
        return {"screen": screen, "view": dispatch.view_of(session), **opening}

    def told(self) -> None:
        if (session := self._navigator.showing) is not self._session:
            if self._session:
                self._session.listeners.remove(self._changed)
            session.listeners.append(self._changed)
            self._session, self._screen = session, self._screen + 1
        self._stale = False

    def catch_up(self) -> None:
        session = self._navigator.showing
        if isinstance(session, PlayingSession):
            session.follow()
        elif isinstance(session, HomeSession | StationSession):
            session.changed()

    def respond(self, screen: int, message: Any) -> Message | None:
        session = self._navigator.showing
        if screen != self._screen:  # A second tap on a screen that has just gone.
            return dispatch.refused(session, dispatch.id_of(message), Refusal("not_now"))
        if session.long_jobs:
            # The page fetches the rest of Python when a module is missing. Asking for one of those
            # modules now keeps that from happening halfway through a job.
            import_module("segno")
        return dispatch.respond(session, message)


class Page:
    """All the slots on the page. Slot 0 has the home screen, and a lesson's widgets follow."""

    def __init__(self, store: Store, language: str, relay: Relay | None = None) -> None:
        with speaking(language):
            self._home = Navigator(store, SURROUNDINGS.through(relay), HomeSession)
        self._slots: list[Slot | None] = [Slot(self._home)]
        self._auto_backup = AutoBackup(store)
        self._unanswered: tuple[Any, Message | None] | None = None
        """The last message and its reply, if a missing module kept us from sending the views."""

    def news(self) -> list[Message | None]:
        news = [slot.news() if slot else None for slot in self._slots]
        for slot in filter(None, self._slots):
            slot.told()
        return news

    def answer(self, slot: int, screen: int, message: Any) -> Message:
        """Handle a message, and return its reply with any views that changed.

        After a `ModuleNotFoundError`, the page fetches the rest of Python and sends the message
        again. A request that was already carried out isn't repeated.
        """
        if not self._unanswered or self._unanswered[0] != message:
            self._unanswered = message, self._respond(slot, screen, message)
        answer = {"news": self.news(), "reply": self._unanswered[1]}
        self._unanswered = None
        return answer

    def _respond(self, slot: int, screen: int, message: Any) -> Message | None:
        match message:
            case {"id": asked, "request": {"type": "ShowLesson", "lesson": lesson}}:
                return {"id": asked, "first": self._show_lesson(lesson)}
            case {"request": {"type": "FamilyPost"}}:  # It goes on whichever screen is showing.
                return dispatch.respond(self._home.first, message)
            case {"id": asked, "request": {"type": "KeepCopy", "quietly": quietly}}:
                showing = self._home.showing
                copy = partial(self._auto_backup.copy_if_due, showing, quietly)
                return dispatch.reply(showing, asked, copy)
            case {"request": {"type": "CarryBatch" | "OpenDoor"}}:
                return self._relay_carrier.respond(self._home.first, message)
        shown = self._slots[slot]
        return shown.respond(screen, message) if shown else None

    @cached_property
    def _relay_carrier(self) -> "RelayCarrier":
        # Have the page fetch the rest of Python now, and not halfway through a pupil's move.
        import_module("segno")
        from mathdice_widgets.relay.carrier import RelayCarrier

        return RelayCarrier(partial(Store, self._home.store.folder, wal=False))

    def _show_lesson(self, lesson: str | None) -> int:
        """Replace the open lesson with this one, and return the number of its first slot."""
        from mathdice_widgets.site.lesson_parts import parts_of

        with speaking(self._home.first.language):
            parts = list(parts_of(lesson, self._home.store)) if lesson else []
        first = len(self._slots)
        self._slots[1:] = [*[None] * (first - 1), *map(Slot, parts)]
        self._home.first.changed()  # A lesson may have left a game unfinished.
        return first

    def opening(self) -> str:
        """The page has the home screen's script and kit from the build, and needs only its view."""
        for slot in filter(None, self._slots):
            slot.told()
        return self.catch_up()

    def catch_up(self) -> str:
        """Show what another tab has played."""
        for slot in filter(None, self._slots):
            slot.catch_up()
        return msgspec.json.encode({"news": self.news()}).decode()

    def hear(self, text: str) -> str:
        return msgspec.json.encode(self.answer(*msgspec.json.decode(text))).decode()


def open_page(folder: str, language: str, broker: str = "", site: str = "") -> Page:
    """Open the database without a write-ahead log, so that the page has just one file to save."""
    store = Store(Path(folder), wal=False)
    scrub_if_due(store)
    return Page(store, language, Relay(broker, site) if broker else None)


def failed_as_too_old() -> bool:
    """Whether the last uncaught error was that a newer MathDice wrote the database."""
    error = sys.last_value
    return isinstance(error, Refusal) and error.reason.code == "data_newer"
