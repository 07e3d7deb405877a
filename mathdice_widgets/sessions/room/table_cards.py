"""Each small table, as the wall shows it."""

from collections.abc import Collection
from typing import Any

from mathdice_widgets.classroom.levels import topic_of
from mathdice_widgets.classroom.rooms.levels import table_alias
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.engine.abilities import SmallTables
from mathdice_widgets.engine.views import View
from mathdice_widgets.reasons import Reason
from mathdice_widgets.sessions.table_views import SeatView, seat_views


class TableCard(View):
    seats: list[SeatView]
    progress: Reason | None
    begun: bool
    over: bool
    deserted: bool
    extra: bool
    winners: tuple[int, ...]
    play: Any
    """The game's `table_view`."""


def table_cards(room: LiveRoom, playing: Collection[int]) -> list[TableCard]:
    """`playing` are the tables that are neither finished nor deserted."""
    game, ranking, discreet = room.game, room.state.ranking, _has_own_levels(room)
    small = game if isinstance(game, SmallTables) else None
    cards = []
    for number, table in enumerate(room.tables):
        outcome, alias = game.outcome(table.state), table_alias(room, number)
        card = TableCard(
            seats=[SeatView(alias, [], None, number)] if alias else seat_views(table),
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


def class_progress(room: LiveRoom, cards: list[TableCard]) -> Reason | None:
    if not isinstance(room.game, SmallTables):
        return None
    there = [one.state for one, card in zip(room.tables, cards, strict=True) if not card.deserted]
    return room.game.class_progress(there)


def _has_own_levels(room: LiveRoom) -> bool:
    """Then no table's maths is shown, since the one that went without would stand out."""
    game, topic = room.game, topic_of(room.settings)
    return isinstance(game, SmallTables) and any(
        topic_of(table.settings) != topic or game.shows_a_level(table.state)
        for table in room.tables
    )
