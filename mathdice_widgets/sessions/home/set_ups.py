"""The home screen's requests to save, share and play set-ups. Changes need the PIN."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from mathdice_widgets.classroom import set_ups
from mathdice_widgets.classroom.question_sets import same_questions, take_in_set, title_of
from mathdice_widgets.classroom.set_ups import SavedSetUp, SetUpChoices
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.engine.views import View
from mathdice_widgets.engine.words import MENU_WORDS
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions import question_sets
from mathdice_widgets.sessions.desk.pin import check_pin, has_pin, set_pin
from mathdice_widgets.sessions.desk.requests import Address, SetPin, Unlock
from mathdice_widgets.sessions.navigation import Navigator
from mathdice_widgets.sessions.question_sets import SetRequest, Shared
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.storage.set_ups import SetUpStore
from mathdice_widgets.storage.store import Store

LOCKS_AFTER_SECONDS = 120

Text = Annotated[str, Meta(max_length=200)]


class SetUpView(View):
    id: str
    name: str
    about: str
    choices: SetUpChoices
    group: str | None
    children: list[str]
    whole_class: bool
    devices: bool


class Guard(View):
    locked: bool
    has_pin: bool


class AskGuard(Request, frozen=True):
    reply = Guard


class Saving(View):
    taken: bool
    """True if another set-up has that name, in which case nothing was saved."""


class SaveSetUp(Request, frozen=True):
    reply = Saving
    name: Text
    choices: SetUpChoices
    players: Annotated[list[Text], Meta(max_length=200)]
    class_name: Text | None = None
    replace: bool = False


class RenameSetUp(Request, frozen=True):
    id: str
    name: Text


class DeleteSetUp(Request, frozen=True):
    id: str


class PlaySetUp(Request, frozen=True):
    id: str


class ShareSetUp(Request, frozen=True):
    reply = Shared
    id: str
    site: Address = ""


class Received(View):
    choices: SetUpChoices | None
    """None if it has questions to be saved, for which the PIN is needed first."""


class ReadSetUp(Request, frozen=True):
    reply = Received
    text: str = ""
    file: bytes = b""


class OpenStation(Request, frozen=True):
    id: str


class BackToStation(Request, frozen=True):
    """Return a reloaded tab to its locked station. It needs no PIN, because it only locks."""

    id: Text
    game_id: Text | None = None


SetUpRequest = (
    AskGuard
    | Unlock
    | SetPin
    | SaveSetUp
    | RenameSetUp
    | DeleteSetUp
    | PlaySetUp
    | ShareSetUp
    | ReadSetUp
    | OpenStation
    | BackToStation
    | SetRequest
)


def set_up_views(store: Store) -> list[SetUpView]:
    views = []
    for one in set_ups.set_ups(store):
        about = f"{stored_as(one.choices.game).title} · {_maths(store, one.choices)}"
        who = one.group, one.children, one.whole_class
        views.append(SetUpView(one.id, one.name, about, one.choices, *who, one.way.devices))
    return views


def _maths(store: Store, choices: SetUpChoices) -> str:
    maths = str(MENU_WORDS.get(choices.preset, choices.preset))
    with suppress(Refusal):
        maths = title_of(store, str(choices.options.get("topic", ""))) or maths
    return maths


class SetUpJobs:
    def __init__(
        self,
        navigator: Navigator,
        changed: Callable[[], None],
        open_station: Callable[[str, str | None], None],
    ) -> None:
        self._navigator, self._store = navigator, navigator.store
        self._changed, self._open_station = changed, open_station
        self._used_at: float | None = None

    def lock(self) -> None:
        self._used_at = None

    @property
    def _locked(self) -> bool:
        idle = self._used_at is None or time.time() - self._used_at > LOCKS_AFTER_SECONDS
        return idle and has_pin(self._store)

    def answer(self, request: SetUpRequest) -> View | None:
        store = self._store
        match request:
            case AskGuard():
                return Guard(self._locked, has_pin(store))
            case PlaySetUp(set_up_id):
                saved = set_ups.set_up(store, set_up_id)
                self._navigator.begin(saved.plan, saved.way.devices)
            case ShareSetUp(set_up_id, site):
                return _shared(store, set_ups.set_up(store, set_up_id), site)
            case ReadSetUp(text, file):
                return self._receive(set_ups.read_set_up(file or text))
            case _ if isinstance(request, question_sets.AnyonesSetRequest):
                return question_sets.answer(store, request)
            case BackToStation(set_up_id, game_id):
                self._open_station(set_up_id, game_id)
            case Unlock(pin) if has_pin(store):
                check_pin(store, pin)
                self._used_at = time.time()
            case SetPin(pin) if not has_pin(store):
                set_pin(store, pin)
                self._used_at = time.time()
            case _:
                return self._as_the_teacher(request)
        return None

    def _receive(self, sent: set_ups.SentSetUp) -> Received:
        if not sent.own:
            return Received(sent.choices)
        if self._locked and not same_questions(self._store, sent.own):
            return Received(None)
        return Received(set_ups.on_topic(sent.choices, take_in_set(self._store, sent.own)))

    def _as_the_teacher(self, request: SetUpRequest) -> View | None:
        store, now = self._store, time.time()
        if self._locked:
            raise Refusal("pin_needed")
        self._used_at = self._used_at and now
        match request:
            case OpenStation(set_up_id) if has_pin(store):
                self._open_station(set_ups.set_up(store, set_up_id).id, None)
                return None
            case SaveSetUp(name, replace=False) if set_ups.called(store, name):
                return Saving(taken=True)
            case SaveSetUp(name, choices, players, group):
                set_ups.save_set_up(store, name, choices, players, group, now)
            case RenameSetUp(set_up_id, name):
                set_ups.rename_set_up(store, set_up_id, name, now)
            case DeleteSetUp(set_up_id):
                SetUpStore(store).delete(set_up_id)
            case _ if isinstance(request, question_sets.TeachersSetRequest):
                reply = question_sets.answer(store, request)
                self._changed()
                return reply
            case _:
                raise Refusal("pin_needed")
        self._changed()
        return Saving(taken=False) if isinstance(request, SaveSetUp) else None


def _shared(store: Store, saved: SavedSetUp, site: str) -> Shared:
    choices = replace(saved.choices, animals=0) if saved.group else saved.choices
    own, maths = set_ups.set_in(store, choices), _maths(store, choices)
    return question_sets.shared(choices, own, maths, site or store.setting("site"))
