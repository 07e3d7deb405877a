"""The view of a room that is projected on the wall. It never shows who erred or who is behind."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from typing import Any, Literal

from mathdice_widgets.classroom.levels import table_alias, topic_of
from mathdice_widgets.classroom.rewards.goals import WeekGoal, class_goal
from mathdice_widgets.classroom.rooms import games, naming
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.scores import class_scores
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.abilities import LastCall, SmallTables, WholeClass
from mathdice_widgets.engine.views import View
from mathdice_widgets.reasons import Reason
from mathdice_widgets.sessions import table_views
from mathdice_widgets.storage.animals import AnimalStore
from mathdice_widgets.storage.entries import OWN_STEPS
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.web.board.words import BOARD_WORDS

COUNT_SECONDS = 2

PinState = Literal["open", "locked", "unchosen"]
"""Whether the console is open. Like the desk, it stays shut until a PIN has been chosen."""


class Arrival(table_views.Named):
    animals: list[int]
    seated: bool
    typed: bool
    """Whether there is a name here that the teacher can hide."""


class TableCard(View):
    """One small table, as the wall shows it."""

    seats: list[table_views.SeatView]
    progress: Reason | None
    begun: bool
    over: bool
    deserted: bool
    extra: bool
    winners: tuple[int, ...]
    play: Any
    """The game's `table_view`."""


class WallView(table_views.TableView):
    """`play` and `seats` are filled in only when the whole class plays one game."""

    title: str
    code: str
    stage: Literal["lobby", "playing", "closed"]
    whole_class: bool
    deals: int
    locked: bool
    check_names: bool | None
    to_check: int
    ranking: bool
    one_side: bool
    """Nobody plays against anybody, so there is no ranking to turn off."""
    alone: bool | None
    guests: list[Arrival]
    total: int
    before_total: str
    total_words: str
    goal: int
    week: WeekGoal | None
    """A check has none: its count would be a verdict, and reaching it would set off a fanfare."""
    spotlight: tuple[str, ...]
    over: bool
    all_have_played: bool
    last_call: bool
    last_call_words: str | None
    tables: list[TableCard]
    progress: Reason | None
    home: bool
    console: bool
    pin: PinState
    whole: bool
    live: bool
    """Whether the page keeps ticking while no clock runs, to see what the pupils do."""


def wall_view(
    room: LiveRoom, week: WeekGoal | None, pin: PinState, home: bool, console: bool, whole: bool
) -> WallView:
    state, tables, total = room.state, room.tables, games.class_total(room)
    game, playing = room.game, games.still_playing(room)
    cards = _table_cards(room, playing)
    own = room.definition.words
    points = (own if "points" in own else BOARD_WORDS).counted("points", total).format(count=total)
    return WallView(
        **_play(room, [tables[number] for number in playing]),
        title=room.definition.title,
        code=room.keys.code,
        stage="closed" if state.closed else "playing" if tables else "lobby",
        whole_class=room.whole_class,
        deals=state.deals,
        locked=state.locked,
        check_names=None if state.nicknames_only else state.check_names,
        to_check=sum(naming.is_to_check(room, guest) for guest in room.present),
        ranking=state.ranking,
        one_side=game.one_side,
        alone=state.teams is False if room.whole_class and not game.is_a_check else None,
        guests=_arrivals(room),
        total=total,
        before_total=own.get("class_total") or BOARD_WORDS["class_total"],
        total_words=BOARD_WORDS["in_all_games"].format(points=points) if state.banked else points,
        goal=state.goal,
        week=None if tables and game.is_a_check else week,
        spotlight=state.spotlight,
        over=bool(tables) and not playing,
        all_have_played=games.all_have_played(room),
        last_call=state.last_call,
        last_call_words=own[game.last_call_word] if isinstance(game, LastCall) else None,
        tables=cards,
        progress=_class_progress(room, cards),
        home=home,
        console=console,
        pin=pin,
        whole=whole,
        live=True,
    )


def _arrivals(room: LiveRoom) -> list[Arrival]:
    typed = set(naming.can_be_hidden(room, (one for guest in room.present for one in guest.people)))
    return [
        Arrival(
            one.id,
            room.name_of(one),
            animals=[room.animal_of(person) for person in one.people],
            seated=one.spot is not None,
            typed=not typed.isdisjoint(one.people),
        )
        for one in room.present
    ]


def _play(room: LiveRoom, playing: list[Table]) -> dict[str, Any]:
    state, tables = room.state, room.tables
    paused = not state.closed and any(table.position.paused for table in playing)
    if tables and isinstance(room.game, WholeClass):
        [table] = tables
        play = room.game.wall_view(table.state, state.ranking)
        fields = table_views.table_fields(table, class_scores(room), state.ranking)
        return fields | {"id": room.id, "play": play, "paused": paused}
    return {
        "id": room.id,
        "game": state.game,
        "turn": 0,
        "paused": paused,
        "paused_by": next(filter(None, (table.position.paused_by for table in playing)), None),
        "running": any(table.running for table in tables),
        "now": 0,
        "seats": [],
        "standings": table_views.standings(class_scores(room)),
        "winners": None,
        "steps": [],
        "today": (state.seed or "").startswith(OWN_STEPS),
        "play": None,
    }


def _table_cards(room: LiveRoom, playing: Collection[int]) -> list[TableCard]:
    """A card for each table. `playing` are those that are neither finished nor deserted."""
    game, ranking, discreet = room.game, room.state.ranking, _has_own_levels(room)
    small = game if isinstance(game, SmallTables) else None
    cards = []
    for number, table in enumerate(room.tables):
        outcome, alias = game.outcome(table.state), table_alias(room, number)
        card = TableCard(
            seats=[table_views.SeatView(alias, [], None, number)]
            if alias
            else table_views.seat_views(table),
            progress=small.progress(table.state) if small else None,
            begun=game.turn(table.state) > 0,
            over=outcome is not None,
            deserted=outcome is None and number not in playing,
            extra=number in room.state.replayed,
            winners=outcome.winners if outcome and ranking and not alias else (),
            play=small.table_view(table.state, ranking, discreet) if small else None,
        )
        cards.append(card)
    return cards


def _class_progress(room: LiveRoom, cards: list[TableCard]) -> Reason | None:
    if not isinstance(room.game, SmallTables):
        return None
    there = [one.state for one, card in zip(room.tables, cards, strict=True) if not card.deserted]
    return room.game.class_progress(there)


def _has_own_levels(room: LiveRoom) -> bool:
    """Whether any table has its own level. The wall then hides all maths, to single out none."""
    game, topic = room.game, topic_of(room.settings)
    return isinstance(game, SmallTables) and any(
        topic_of(table.settings) != topic or game.shows_a_level(table.state)
        for table in room.tables
    )


class WeekCounter:
    """The week's goal of the class that most of a room is in.

    It is counted only every few seconds, because that reads the whole week and the wall's view
    changes several times a second.
    """

    def __init__(self, room: LiveRoom) -> None:
        self._room = room
        self._counted: object = None
        self._goal: WeekGoal | None = None

    def goal(self) -> WeekGoal | None:
        room = self._room
        if (now := (room.version, room.clock() // COUNT_SECONDS)) != self._counted:
            self._counted = now
            with suppress(StorageTrouble):
                owners = AnimalStore(room.store).owners(room.names).values()
                groups = Counter(one.group for one in owners if one.group is not None)
                group = max(groups, key=groups.__getitem__, default=None)
                self._goal = class_goal(room.store, group, room.clock())
        return self._goal
