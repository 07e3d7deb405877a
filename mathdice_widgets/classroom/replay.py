"""A table's log, played over again to see how the game stood at each event."""

from collections.abc import Iterator
from typing import Any

from mathdice_widgets.classroom.seating import strengths
from mathdice_widgets.classroom.table import SeatAdded, Table
from mathdice_widgets.engine.abilities import WholeClass
from mathdice_widgets.storage.games import MoveRow


class Replay:
    """Reads a log as it grows."""

    def __init__(self, table: Table) -> None:
        self.read = 0
        seats = strengths(seat for seat in table.seats if not seat.late)
        self.state = table.game.start(table.settings, seats)

    def new_events(self, table: Table) -> Iterator[tuple[MoveRow, Any, Any]]:
        """Each row and its event, with the state before it. `state` is then the one after."""
        game = table.game
        for row, event in table.history(self.read):
            self.read += 1
            before = self.state
            if isinstance(event, SeatAdded) and isinstance(game, WholeClass):
                self.state = game.add_seat(before)
            elif isinstance(event, game.event_type):
                self.state = game.apply(before, event, row.game_time)
            yield row, event, before
