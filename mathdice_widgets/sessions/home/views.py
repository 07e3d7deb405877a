"""Gather the data that the home screen shows."""

import time
from collections.abc import Mapping
from datetime import date, datetime
from typing import Any

import msgspec
from babel.dates import format_skeleton

from mathdice_widgets.classroom.binder import on_binder
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.grades import GRADES, grade_of, grade_title
from mathdice_widgets.classroom.lessons import LessonLink, lessons
from mathdice_widgets.classroom.nicknames import nickname
from mathdice_widgets.classroom.question_sets import title_of
from mathdice_widgets.classroom.rewards.album_owners import AlbumOwner, has_albums
from mathdice_widgets.classroom.rewards.animals import name_under_code
from mathdice_widgets.classroom.rewards.goals import WeekGoal, latest_goal
from mathdice_widgets.classroom.rewards.regulars import offered
from mathdice_widgets.classroom.rooms.opening import Gathered, gathered
from mathdice_widgets.classroom.seating import LONGEST_NAME
from mathdice_widgets.classroom.term import term_of
from mathdice_widgets.classroom.today import class_topic, todays_class
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.menus import Choice, Menu, Value
from mathdice_widgets.engine.options import preset_id
from mathdice_widgets.engine.protocol import MOST_PLAYERS, Strength
from mathdice_widgets.engine.registry import games, is_known, stored_as
from mathdice_widgets.engine.views import View
from mathdice_widgets.engine.words import MENU_WORDS
from mathdice_widgets.locales import say, sentence
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.maths.topics import topic_title
from mathdice_widgets.printables.catalogue import USUAL_GRADE, printables
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.home.set_ups import SetUpView, set_up_views
from mathdice_widgets.sessions.menus import GameMenu, game_menu
from mathdice_widgets.sessions.navigation import Surroundings
from mathdice_widgets.sessions.station import is_a_stations
from mathdice_widgets.storage import damage
from mathdice_widgets.storage.animals import AnimalStore
from mathdice_widgets.storage.deletions import DeletionStore
from mathdice_widgets.storage.entries import EntryStore
from mathdice_widgets.storage.games import GameRow, GameStore
from mathdice_widgets.storage.rooms import RoomStore
from mathdice_widgets.storage.store import Store


class OnlyGame(View):
    """The one game that a lesson's `Activity` offers, and the options that the lesson fixes."""

    game: str
    preset: str
    options: dict[str, Value]


class PrintableLink(View):
    what: str
    title: str
    blurb: str
    grades: list[Choice]
    topic_preset: str | None
    """The preset to use when a topic is chosen, or None if this printable takes no topic."""


class OpenRoom(View):
    id: str
    title: str
    topic: str
    code: str


class Unfinished(View):
    """A game that can be resumed."""

    id: str
    title: str
    topic: str
    """It is hidden where it could show what a listed child finds hard."""
    names: list[str]
    answers: int
    """How many have been given, right or wrong."""
    begun: str


class Today(View):
    group: str | None
    grade: int
    grades: list[Choice]
    """It is empty while the class has a plan, which decides the topic."""
    title: str


class RecordsNotice(View):
    text: str
    can_rescue: bool


class HomeView(View):
    notice: RecordsNotice | None
    today: Today | None
    set_ups: list[SetUpView]
    left_station: bool
    """True if the teacher has just unlocked a station, so the page can stop returning to it."""
    games: list[GameMenu]
    only: OnlyGame | None
    lessons: list[LessonLink]
    printables: list[PrintableLink]
    printable_grade: str
    classes: list[tuple[str, list[str]]]
    regulars: list[AlbumOwner]
    """Guests who have played on this device. They are offered when there is no class list."""
    demo: bool
    strengths: list[Choice]
    nicknames: list[str]
    longest_name: int
    binder: bool
    rooms: list[OpenRoom]
    gathered: Gathered | None
    needs_lan: bool
    by_command: bool
    no_server: str
    """A message that says why pupils can't join on their own devices, or "" if they can."""
    unfinished: list[Unfinished]
    goal: WeekGoal | None
    albums: bool
    deletions: int
    """How many names have been deleted. A page forgets the names that it holds when this rises."""


def home_view(
    store: Store, surroundings: Surroundings, only: OnlyGame | None, left_station: bool
) -> HomeView:
    classes: dict[str, list[str]] = {}
    for child in Children(store).all():
        classes.setdefault(child.group, []).append(child.label)
    has_server, regulars = surroundings.pupils_server is not None, offered(store)
    relayed = surroundings.relay is not None
    notice = None if only else damage.notice(store.folder)
    return HomeView(
        notice=RecordsNotice(say(notice), notice == damage.FOUND) if notice else None,
        today=None if only else _today(store),
        set_ups=[] if only else set_up_views(store),
        left_station=left_station,
        games=[game_menu(game, _offered(game.menu(), has_server)) for game in games()],
        only=only,
        lessons=lessons() if surroundings.serves_lessons else [],
        printables=_printables(),
        printable_grade=USUAL_GRADE,
        classes=list(classes.items()),
        regulars=regulars,
        deletions=DeletionStore(store).count(),
        demo=bool(store.setting("demo")),
        strengths=[Choice(one.value, MENU_WORDS[one]) for one in Strength],
        nicknames=[nickname(seat) for seat in range(MOST_PLAYERS)],
        longest_name=LONGEST_NAME,
        binder=on_binder(),
        rooms=[
            OpenRoom(
                keys.id,
                stored_as(state.game).title,
                _topic_in(state.settings),
                state.typed_code(keys.code, relayed),
            )
            for keys, state in RoomStore(store).recent()
            if has_server and is_known(state.game)
        ],
        gathered=gathered(store, time.time(), relayed) if has_server else None,
        needs_lan=not surroundings.lets_devices_in,
        by_command=surroundings.by_command,
        no_server="" if has_server else sentence("needs_a_server"),
        unfinished=[
            _unfinished(store, row)
            for row in GameStore(store).open_games()
            if is_known(row.game) and not is_a_stations(row)
        ],
        goal=None if only else latest_goal(store),
        albums=bool(classes or regulars) and has_albums(store),
    )


def only_game(game: Definition, preset: str, options: Mapping[str, object]) -> OnlyGame:
    """A teacher's own questions stay in Python, so `own` says only that there are some."""

    def configured(preset: str, options: Mapping[str, object]) -> dict[str, Any]:
        return dict(msgspec.to_builtins(game.rules.configure(preset, options, ())))

    settings = configured(preset, options)
    fixed = {name: settings[name] for name in options if name in settings}
    activities = [one.id for one in game.menu().presets if one.offers]
    if activities and preset_id(preset) not in activities:
        preset = max(
            activities,
            key=lambda one: sum(settings[name] == it for name, it in configured(one, {}).items()),
        )
    return OnlyGame(
        game.name, preset_id(preset), fixed | {"own": True} if options.get("own") else fixed
    )


def _today(store: Store) -> Today:
    group = todays_class(store, now := time.time())
    term, day = term_of(store, group), date.today()
    offered = () if term and not term.is_over(day) else GRADES
    grades = [Choice(grade, grade_title(grade)) for grade in offered]
    title = title_of(store, class_topic(store, group, day, now))
    return Today(group, grade_of(store, group, now), grades, title)


def _offered(menu: Menu, has_server: bool) -> Menu:
    ways = [way for way in menu.ways if has_server or not way.devices]
    return msgspec.structs.replace(menu, ways=ways)


def _printables() -> list[PrintableLink]:
    on_a_topic = {
        one.what: game.topic_preset
        for game in games()
        for one in game.printables()
        if one.takes_topic
    }
    return [
        PrintableLink(one.what, one.title, one.blurb, list(one.grades), on_a_topic.get(one.what))
        for one in printables()
    ]


def _unfinished(store: Store, row: GameRow) -> Unfinished:
    begun = datetime.fromtimestamp(row.started_at)
    when = f"{format_skeleton('MMMEd', begun, locale=language())}, {begun:%H:%M}"
    names = [seat.name for seat in row.seats]
    if row.challenge and names:
        names[0] = name_under_code(store, row.seats) or names[0]
    answers = EntryStore(store).count(row.id)
    return Unfinished(
        row.id, stored_as(row.game).title, _open_topic(store, row), names, answers, when
    )


def _open_topic(store: Store, row: GameRow) -> str:
    """The topic that was chosen on this screen, if the players are the whole class or guests."""
    players = AnimalStore(store).owners(one for seat in row.seats for one in seat.people)
    if row.challenge or any(one.group is not None for one in players.values()):
        return ""
    try:
        return _topic_in(msgspec.json.decode(row.settings, type=dict[str, Any]))
    except msgspec.DecodeError:
        return ""


def _topic_in(settings: dict[str, Any]) -> str:
    """The title of a game's shared topic, or "" if it is from a newer release."""
    try:
        return topic_title(settings.get("topic", ""))
    except Refusal:
        return ""
