"""The session behind the home screen. It starts and resumes games, and opens the other screens."""

import time
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from mathdice_widgets.classroom.binder import on_binder
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.class_lists.matching import suggest_classes
from mathdice_widgets.classroom.class_lists.rosters import pasted_names
from mathdice_widgets.classroom.homework.codes import read_link, title_of
from mathdice_widgets.classroom.homework.family import Family
from mathdice_widgets.classroom.homework.playing import (
    animal_name,
    animal_of,
    begin_challenge,
    go_on_with_challenge,
    read_who,
)
from mathdice_widgets.classroom.homework.words import FAMILY_WORDS
from mathdice_widgets.classroom.nicknames import nickname
from mathdice_widgets.classroom.papers import note_printable
from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.classroom.question_lists import with_own_questions
from mathdice_widgets.classroom.question_sets import is_set, question_set
from mathdice_widgets.classroom.rescue import rescue
from mathdice_widgets.classroom.rewards.album_owners import album_owners
from mathdice_widgets.classroom.rewards.goals import class_goal
from mathdice_widgets.classroom.rewards.regulars import offered, open_for_regulars
from mathdice_widgets.classroom.rooms.opening import close_room
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.classroom.today import (
    choose_today,
    class_topic,
    to_play,
    todays_class,
    todays_plan,
    todays_table,
)
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.registry import game_called
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.printables.catalogue import printable
from mathdice_widgets.printables.own_sheets import own_sheet
from mathdice_widgets.printables.words import PAPER_WORDS
from mathdice_widgets.progress.next_facts import todays_steps
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions import albums
from mathdice_widgets.sessions.desk.session import DeskSession
from mathdice_widgets.sessions.home import family, requests
from mathdice_widgets.sessions.home.requests import HomeRequest
from mathdice_widgets.sessions.home.set_ups import SetUpJobs
from mathdice_widgets.sessions.home.views import HomeView, OnlyGame, home_view, only_game
from mathdice_widgets.sessions.navigation import Navigator
from mathdice_widgets.sessions.requests import Printed
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.sessions.station import StationSession
from mathdice_widgets.sessions.suggestions import SuggestTopics, suggest
from mathdice_widgets.storage import damage
from mathdice_widgets.storage.deletions import DeletionStore
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.language import choose_language, read_language
from mathdice_widgets.storage.rooms import RoomStore
from mathdice_widgets.storage.store import Store
from mathdice_widgets.web.board.words import BOARD_WORDS
from mathdice_widgets.web.bundles import STATIC
from mathdice_widgets.web.core.words import PICKER_WORDS, PIN_WORDS, WORDS
from mathdice_widgets.web.home.words import HOME_WORDS, SET_UP_WORDS


class HomeSession(Session):
    script = STATIC / "home.js"
    words = (
        WORDS,
        BOARD_WORDS,
        HOME_WORDS,
        PAPER_WORDS,
        PICKER_WORDS,
        PIN_WORDS,
        SET_UP_WORDS,
        FAMILY_WORDS,
    )
    requests = HomeRequest

    def __init__(
        self,
        navigator: Navigator,
        only: OnlyGame | None = None,
        left_station: bool = False,
        own: object = None,
    ) -> None:
        """With `only`, it shows just one game's options, as an `Activity` in a lesson does.

        `own` is that lesson's questions, which every game begun here asks.
        """
        super().__init__()
        self._own = own
        self._navigator, self._only, self._left_station = navigator, only, left_station
        self._set_ups = SetUpJobs(navigator, self.changed, self._open_station)

    def view(self) -> HomeView:
        return home_view(
            self._navigator.store, self._navigator.surroundings, self._only, self._left_station
        )

    def _open_station(self, set_up_id: str, game_id: str | None) -> None:
        navigator = self._navigator

        def leave() -> None:
            navigator.first = HomeSession(navigator, left_station=True)
            navigator.go_home()

        StationSession(navigator, set_up_id, leave).open(game_id)

    def handle(self, request: HomeRequest, request_id: str) -> View | None:
        if not isinstance(request, family.FamilyPost):
            self._navigator.require_showing(self)
        try:
            reply = self._answer(request)
        except StorageTrouble as trouble:
            if trouble.reason.code == "data_damaged":
                self.changed()
            raise
        if self._navigator.showing is not self:
            # Lock the set-ups, because the next person to see the home screen may be a child.
            self._set_ups.lock()
        return reply

    def _answer(self, request: HomeRequest) -> View | None:
        navigator, store = self._navigator, self._navigator.store
        match request:
            case requests.WarmUp(game):
                game_called(game).load_rules()
            case requests.PutAway(room_id) if RoomStore(store).has(room_id):
                close_room(LiveRoom(store, room_id))
                self.changed()
            case requests.PutAway(game_id):
                GameStore(store).close_game(game_id, time.time())
                self.changed()
            case requests.CarryOn(room_id, console) if RoomStore(store).has(room_id):
                navigator.host(LiveRoom(store, room_id), console)
            case requests.CarryOn(game_id):
                navigator.play(Table(store, game_id))
            case requests.ChooseLanguage(code):
                choose_language(store.folder, code)
                with speaking(read_language(code)):
                    navigator.first = HomeSession(navigator, self._only, own=self._own)
                navigator.go_home()
            case requests.Print(topic=topic) if is_set(topic):
                return Printed(own_sheet(question_set(store, topic)))
            case requests.Print(what, preset, seed, topic):
                pages = printable(what, preset, seed, topic=topic)
                note_printable(store, what, preset, seed, topic)
                return Printed(pages)
            case requests.Rescue():
                if damage.notice(store.folder) == damage.FOUND:
                    rescue(store)
                self.changed()
            case requests.PutNoticeAway():
                if damage.notice(store.folder) != damage.FOUND:
                    damage.leave_notice(store.folder, None)
                self.changed()
            case requests.ReadNames(text):
                return requests.Names(pasted_names(text))
            case requests.OpenDesk():
                navigator.show(DeskSession(navigator, guarded=True, go_home=navigator.go_home))
            case requests.BeginChallenge(code, str(who), kept):
                navigator.play(go_on_with_challenge(store, code, who, kept))
            case requests.BeginChallenge(code):
                navigator.play(begin_challenge(store, code, None))
            case requests.ReadLink(fragment):
                return requests.LinkedChallenge(title_of(read_link(fragment, store)))
            case requests.OpenLink(fragment, chosen, kept):
                code = read_link(fragment, store).code
                who = animal_name(chosen) if isinstance(chosen, int) else read_who(chosen)
                navigator.play(table := go_on_with_challenge(store, code, who, kept))
                return requests.Player(who, animal_of(who) or table.animals[0])
            case (
                family.OpenFamily()
                | family.BeginAtHome()
                | family.MarkSent()
                | family.RemoveCard()
                | family.SendEverything()
                | family.FamilyPost()
            ):
                return family.answer(navigator, request)
            case requests.MatchClass(players, group):
                fitting = suggest_classes(store, players, group)
                return requests.ClassOffers([requests.ClassOffer(*one) for one in fitting])
            case SuggestTopics():
                return suggest(store, request, private=False)
            case albums.FetchAlbums():
                return albums.albums_part()
            case requests.ListAlbums(group):
                children = Children(store).of_class(group)
                listed = album_owners(store, (child.id for child in children))
                goal = class_goal(store, children[0].group)
                return requests.ClassAlbums(list(listed.values()), goal)
            case albums.OpenAlbum(who) | albums.ChooseAnimal(who):
                known = any(one.id == who for one in offered(store)) or Family(store).member(who)
                listed = album_owners(store, [who if known else Children(store).get(who).id])
                return albums.answer(store, request, listed, time.time())
            case requests.ChooseToday(group, grade):
                choose_today(store, group, grade, time.time())
                self.changed()
            case requests.BeginToday(day, devices=True):
                navigator.begin(_today_on_devices(store, day), on_devices=True)
            case requests.BeginToday(day):
                navigator.play(todays_table(store, day, time.time()))
            case requests.Begin(deletions=int(seen)) if seen < DeletionStore(store).count():
                self.changed()
                raise Refusal("names_are_stale")
            case requests.Begin(players=names, known=tapped) if not (
                request.devices or on_binder()
            ):
                navigator.play(open_for_regulars(store, _plan(request, self._own), names, tapped))
            case requests.Begin():
                navigator.begin(_plan(request, self._own), request.devices)
            case _:
                return self._set_ups.answer(request)
        return None


def for_one_game(
    game: Definition, preset: str, options: Mapping[str, object]
) -> Callable[[Navigator], HomeSession]:
    """What makes the first screen of a lesson's `Activity`. It refuses bad options at once."""
    if game.takes_own:
        options = with_own_questions(options)
    return partial(HomeSession, only=only_game(game, preset, options), own=options.get("own"))


def _plan(request: requests.Begin, own: object) -> Plan:
    names = request.players
    if on_binder():
        names = [nickname(seat) for seat in range(len(names))]
    options = request.options | ({"own": own} if own else {})
    teams = options.pop("teams", None)
    game = game_called(request.game).name
    return Plan(game, names, teams, request.computers, request.preset, options, request.class_name)


def _today_on_devices(store: Store, day: date) -> Plan:
    group = todays_class(store, now := time.time())
    topic = class_topic(store, group, day, now)
    children = [child.id for child in Children(store).of_class(group)] if group else []
    steps = todays_steps(store, children, topic, now).values()
    return todays_plan(
        group, to_play(store, group, topic, day), day, (step.topic for step in steps)
    )
