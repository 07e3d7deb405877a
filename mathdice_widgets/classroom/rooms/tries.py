"""A table's tries, each with the round and the turn that it was made in."""

from collections.abc import Iterator
from typing import NamedTuple

from mathdice_widgets.classroom.replay import Replay
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.protocol import Attempt


class Tried(NamedTuple):
    attempt: Attempt
    child: str | None
    round: int
    turn: int


class TryReader:
    """Reads a log as it grows."""

    def __init__(self, table: Table) -> None:
        self._replay = Replay(table)

    def new_tries(self, table: Table) -> Iterator[Tried]:
        game = table.game
        for row, event, before in self._replay.new_events(table):
            if isinstance(event, game.event_type) and (attempt := game.attempt(event)):
                yield Tried(attempt, row.entered_by, len(game.points(before)), game.turn(before))
