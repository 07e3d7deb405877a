"""What a room shows on the wall. Nothing in it says who made a mistake, or who is behind."""

from typing import Any, Literal

from mathdice_widgets.classroom.rewards.goals import WeekGoal
from mathdice_widgets.classroom.rooms import ending, naming
from mathdice_widgets.classroom.rooms.dealing import class_total
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.scores import class_scores
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.abilities import LastCall, WholeClass
from mathdice_widgets.reasons import Reason
from mathdice_widgets.sessions.room.table_cards import TableCard, class_progress, table_cards
from mathdice_widgets.sessions.table_views import Named, TableView, standings, table_fields
from mathdice_widgets.web.board.words import BOARD_WORDS

PinState = Literal["open", "locked", "unchosen"]
"""The console's. Like the desk, it opens only once a PIN has been chosen."""


class Arrival(Named):
    animals: list[int]
    seated: bool
    typed: bool
    """Whether there is a name here that the teacher can hide."""


class WallView(TableView):
    """Its `play` and its `seats` are those of the one game that a whole class plays, if it does."""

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
    """It ticks even while no clock runs, to see what the pupils do."""


def wall_view(
    room: LiveRoom,
    week: WeekGoal | None = None,
    *,
    home: bool = False,
    console: bool = False,
    whole: bool = False,
    pin: PinState = "open",
) -> WallView:
    state, tables, total = room.state, room.tables, class_total(room)
    game, playing = room.game, ending.still_playing(room)
    cards = table_cards(room, playing)
    words = room.definition.words if "points" in room.definition.words else BOARD_WORDS
    points = words.counted("points", total).format(count=total)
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
        alone=state.teams is False if room.whole_class else None,
        guests=_arrivals(room),
        total=total,
        before_total=room.definition.words.get("class_total") or BOARD_WORDS["class_total"],
        total_words=BOARD_WORDS["in_all_games"].format(points=points) if state.banked else points,
        goal=state.goal,
        week=week,
        spotlight=state.spotlight,
        over=bool(tables) and not playing,
        all_have_played=ending.all_have_played(room),
        last_call=state.last_call,
        last_call_words=room.definition.words[game.last_call_word]
        if isinstance(game, LastCall)
        else None,
        tables=cards,
        progress=class_progress(room, cards),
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
        fields = table_fields(table, class_scores(room), state.ranking)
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
        "standings": standings(class_scores(room)),
        "winners": None,
        "play": None,
    }
