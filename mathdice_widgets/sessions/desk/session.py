"""The session behind the teacher's desk. It checks the PIN, and locks again when left idle."""

import time
from collections.abc import Callable
from typing import get_args

from mathdice_widgets import __version__
from mathdice_widgets.classroom.binder import on_binder
from mathdice_widgets.classroom.homework.words import CARD_WORDS
from mathdice_widgets.engine.views import View
from mathdice_widgets.progress.words import CHECK_WORDS, FACT_WORDS, GRADEBOOK_WORDS
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.desk.checks import StartCheck
from mathdice_widgets.sessions.desk.jobs import DeskJobs
from mathdice_widgets.sessions.desk.next_tab import FindOut, finding_out
from mathdice_widgets.sessions.desk.pin import check_pin, has_pin, set_pin
from mathdice_widgets.sessions.desk.post import DeskPost, exchange
from mathdice_widgets.sessions.desk.requests import (
    DeskRequest,
    Lock,
    Look,
    Restore,
    SetPin,
    StartPractice,
    Unlock,
    Upload,
)
from mathdice_widgets.sessions.desk.sharing import KeepInStep, TakeLetter
from mathdice_widgets.sessions.desk.views import DeskView
from mathdice_widgets.sessions.navigation import Navigator
from mathdice_widgets.sessions.requests import GoHome
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.web.bundles import STATIC
from mathdice_widgets.web.core.words import PICKER_WORDS, PIN_WORDS, WORDS
from mathdice_widgets.web.desk.words import DESK_WORDS, PLAN_WORDS
from mathdice_widgets.web.levels.words import LEVEL_WORDS

LOCKS_AFTER_SECONDS = 600


class DeskSession(Session):
    script = STATIC / "desk.js"
    words = (
        WORDS,
        GRADEBOOK_WORDS,
        FACT_WORDS,
        CHECK_WORDS,
        DESK_WORDS,
        PLAN_WORDS,
        PICKER_WORDS,
        PIN_WORDS,
        LEVEL_WORDS,
        CARD_WORDS,
    )
    requests = DeskRequest
    long_jobs = tuple(
        set(get_args(DeskRequest))
        - {GoHome, Lock, Unlock, SetPin, StartCheck, StartPractice, FindOut}
    )

    def __init__(
        self, navigator: Navigator, guarded: bool, go_home: Callable[[], None] | None = None
    ) -> None:
        super().__init__()
        self._navigator, self._store, self._go_home = navigator, navigator.store, go_home
        self._demo = bool(self._store.setting("demo"))
        self._guarded = guarded and not self._demo and not on_binder()
        self._lock()

    def _lock(self) -> None:
        """Lock the desk, and forget any files that were uploaded."""
        self._used_at: float | None = None
        self._jobs = DeskJobs(self._store)

    @property
    def _locked(self) -> bool:
        idle = self._used_at is None or time.time() - self._used_at > LOCKS_AFTER_SECONDS
        return self._guarded and idle

    def view(self) -> DeskView:
        return DeskView(
            locked=self._locked,
            guarded=self._guarded,
            has_pin=has_pin(self._store),
            locks_after=LOCKS_AFTER_SECONDS,
            demo=self._demo,
            binder=on_binder(),
            home=self._go_home is not None,
            version=__version__,
        )

    def handle(self, request: DeskRequest, request_id: str) -> View | None:
        self._navigator.require_showing(self)
        try:
            return self._guard(request)
        finally:
            self.changed()

    def _guard(self, request: DeskRequest) -> View | None:
        match request:
            case GoHome() if self._go_home:
                self._lock()
                self._go_home()
            case Lock():
                self._lock()
            case Unlock(pin) if has_pin(self._store):
                check_pin(self._store, pin)
                self._used_at = time.time()
            case SetPin(pin) if not (self._locked and has_pin(self._store)):
                set_pin(self._store, pin)
                self._used_at = time.time()
            case Upload(purpose="backup") | Restore() if self._locked and not has_pin(self._store):
                # When a browser has erased its data there is no PIN, so restoring a backup is
                # allowed. The backup's PIN then becomes the desk's.
                reply = self._jobs.answer(request)
                if isinstance(request, Restore) and request.pin:
                    self._guard(SetPin(request.pin))
                return reply
            case _ if self._locked:
                raise Refusal("desk_locked")
            case DeskPost():  # Nobody taps for it, so it doesn't keep the desk unlocked.
                return exchange(self._store, request)
            case KeepInStep() | TakeLetter():  # Nor do these.
                return self._jobs.answer(request)
            case Look(unasked=True):
                return self._jobs.answer(request)
            case FindOut():
                self._navigator.begin(finding_out(self._store, request), request.devices)
                self._lock()
            case StartCheck():
                self._navigator.begin(request.plan(self._store), request.devices)
                self._lock()
            case StartPractice():
                self._navigator.begin(self._jobs.plan(request), request.devices)
                self._lock()
            case _:
                self._used_at = time.time()
                return self._jobs.answer(request)
        return None
